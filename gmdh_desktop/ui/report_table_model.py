"""A Qt table model of a `ReportTable`."""

from numbers import Real
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QWidget

from gmdh_desktop.common.elements import ReportTable
from gmdh_desktop.common.formatting import format_table_cell
from gmdh_desktop.ui.widgets.text import format_tooltip
from gmdh_engine.i18n import format_number

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_DISPLAY, _TOOLTIP = Qt.ItemDataRole.DisplayRole.value, Qt.ItemDataRole.ToolTipRole.value
_ALIGNMENT, _FONT = Qt.ItemDataRole.TextAlignmentRole.value, Qt.ItemDataRole.FontRole.value
_ALIGN_LEFT = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter).value
_ALIGN_RIGHT = (Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter).value
_TYPE_SAMPLE_ROWS = 24
_MAX_TEXT_LENGTH = 1_000


class ReportTableModel(QAbstractTableModel):
    """Formats cells lazily. The row `highlighted_row` is bold, and each column's best cell has a star."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.report_table = ReportTable("", ("",), ((),))
        self.highlighted_row: int | None = None
        self._bold_font = QFont(parent.font())
        self._bold_font.setBold(True)
        self._numeric_cache: dict[int, bool] = {}

    def set_report_table(self, report_table: ReportTable, highlighted_row: int | None) -> None:
        self.beginResetModel()
        self.report_table, self.highlighted_row, self._numeric_cache = report_table, highlighted_row, {}
        self.endResetModel()

    def is_numeric(self, column_index: int) -> bool:
        if column_index not in self._numeric_cache:
            cells = self.report_table.columns[column_index][:_TYPE_SAMPLE_ROWS]
            self._numeric_cache[column_index] = any(isinstance(cell, Real) for cell in cells)
        return self._numeric_cache[column_index]

    def format_cell(self, row: int, column_index: int) -> str:
        formats = self.report_table.formats
        cell = format_table_cell(
            self.report_table.columns[column_index][row], formats[column_index] if formats else ""
        )
        best_rows = self.report_table.best_rows
        marker = "★ " if best_rows and best_rows[column_index] == row else ""
        return self._get_left_padding(column_index) + marker + cell[:_MAX_TEXT_LENGTH]

    def format_heading(self, column_index: int) -> str:
        return self._get_left_padding(column_index) + self.report_table.header[column_index]

    def _get_left_padding(self, column_index: int) -> str:
        """Return an em space for a text column that follows a right-aligned numeric column."""
        return "\N{EM SPACE}" * (
            column_index > 0 and not self.is_numeric(column_index) and self.is_numeric(column_index - 1)
        )

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.report_table.row_count

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.report_table.header)

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role == _DISPLAY:
            return self.format_cell(index.row(), index.column())
        if role == _ALIGNMENT:
            return _ALIGN_RIGHT if self.is_numeric(index.column()) else _ALIGN_LEFT
        if role == _FONT and index.row() == self.highlighted_row:
            return self._bold_font
        if role == _TOOLTIP and (text := self.data(index)):
            cell = self.report_table.columns[index.column()][index.row()]
            return format_tooltip(format_number(cell, ".15g") if isinstance(cell, float) else text.strip())
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.report_table.header):
            return None
        if role == _ALIGNMENT:
            return _ALIGN_RIGHT if self.is_numeric(section) else _ALIGN_LEFT
        if role == _TOOLTIP:
            hints = self.report_table.hints
            return format_tooltip((hints[section] if hints else "") or self.report_table.header[section])
        return self.format_heading(section) if role == _DISPLAY else None
