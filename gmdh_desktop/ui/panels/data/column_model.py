"""Item model with one row per table column: check box, kind, missing count and histogram."""

from collections.abc import Iterator
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from gmdh_desktop.preprocessing.editing import get_edits
from gmdh_desktop.tables.summary import MAX_HISTOGRAM_BINS, ColumnSummary, summarize_column
from gmdh_desktop.tables.table import KINDS, Column, Table
from gmdh_desktop.tables.units import append_unit
from gmdh_desktop.ui.panels.data.config_updates import replace_inputs
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.theme import get_colours, load_icon
from gmdh_desktop.ui.widgets import tables as role
from gmdh_desktop.ui.widgets.tables import ROOT, ModelIndex
from gmdh_desktop.ui.widgets.text import format_tooltip
from gmdh_engine.i18n import format_number, make_plural_text, tr
from gmdh_engine.monitor import Monitor

NAME, KIND, MISSING, HISTOGRAM = range(4)
_CELLS_PER_BATCH = 200_000
_DEFAULT_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_CHECKABLE_FLAGS = _DEFAULT_FLAGS | Qt.ItemFlag.ItemIsUserCheckable


class ColumnModel(QAbstractTableModel):
    """`columns` holds the columns whose names match the filter. A worker thread computes `summaries`."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.columns: list[Column] = []
        self.summaries: dict[str, ColumnSummary] = {}
        self._filter_text = ""
        self._definitions: dict[str, str] = {}
        self._inputs: set[str] = set()
        self._role_labels: dict[str, str] = {}
        self._headers = (tr("Input"), tr("Kind"), tr("Gaps"), "")
        self._bold_font = QFont()
        self._bold_font.setBold(True)
        self._muted_colour, self._accent_colour, self._warning_colour = map(
            QColor, (get_colours().muted, get_colours().accent, get_colours().warning)
        )
        self._icons = {
            True: load_icon("target", get_colours().accent),
            False: load_icon("absent"),
        }  # Replace the check box.
        session.table_changed.connect(self._show_table)
        session.setup_changed.connect(self._show_setup)
        self._show_table()
        self._show_setup()

    def set_filter(self, text: str) -> None:
        assert self._session.table is not None
        self.beginResetModel()
        self._filter_text = text
        self.columns = [c for c in self._session.table.columns if text.casefold() in c.name.casefold()]
        self.endResetModel()

    def can_be_input(self, column: Column) -> bool:
        setup = self._session.setup
        if setup is None or column.kind == "label" or column.name == setup.target:
            return False
        return column.kind != "date" if setup.task == "forecast" else column.name != setup.group

    def set_checked(self, columns: list[Column], checked: bool) -> None:
        table, setup = self._session.table, self._session.setup
        if table is not None and setup is not None:
            names = {column.name for column in columns if self.can_be_input(column)}
            self._session.set_setup(
                replace_inputs(table, setup, self._inputs | names if checked else self._inputs - names)
            )

    def is_checked(self, column: Column) -> bool:
        return column.name in self._inputs and self.can_be_input(column)

    def rowCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def columnCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self._headers)

    def headerData(self, section: int, orientation: Qt.Orientation, item_role: int = role.DISPLAY) -> Any:
        if item_role == role.ALIGNMENT:
            return role.RIGHT if section == MISSING else role.LEFT
        if item_role == role.DISPLAY and orientation == Qt.Orientation.Horizontal:
            return self._headers[section]
        return None

    def flags(self, index: ModelIndex) -> Qt.ItemFlag:
        return (
            _CHECKABLE_FLAGS
            if index.column() == NAME and self.can_be_input(self.columns[index.row()])
            else _DEFAULT_FLAGS
        )

    def data(self, index: ModelIndex, item_role: int = role.DISPLAY) -> Any:
        column, section = self.columns[index.row()], index.column()
        if item_role == role.DISPLAY:
            return self._format_cell(column, section)
        if item_role == role.CHECK_STATE and section == NAME and self.can_be_input(column):
            return Qt.CheckState.Checked if column.name in self._inputs else Qt.CheckState.Unchecked
        if item_role == role.DECORATION and section == NAME and not self.can_be_input(column):
            return self._icons[column.name in self._role_labels]
        if item_role == role.FONT and section == NAME and column.name in self._role_labels:
            return self._bold_font
        if item_role == role.FOREGROUND:
            if section == NAME:
                return (
                    None
                    if column.name in self._inputs or column.name in self._role_labels
                    else self._muted_colour
                )
            return self._accent_colour if section == KIND else self._warning_colour
        if item_role == role.ALIGNMENT and section == MISSING:
            return role.RIGHT
        if item_role == role.TOOLTIP:
            is_kind_cell = section == KIND and column.name not in self._definitions
            return format_tooltip(
                tr("Click to correct the kind.") if is_kind_cell else self._format_tooltip(column)
            )
        return None

    def setData(self, index: ModelIndex, value: Any, item_role: int = role.DISPLAY) -> bool:
        self.set_checked([self.columns[index.row()]], Qt.CheckState(value) == Qt.CheckState.Checked)
        return True

    def _format_cell(self, column: Column, section: int) -> str | None:
        if section == NAME:
            return self._role_labels.get(column.name, append_unit(column.name, column.unit))
        if section == KIND:
            return tr("formula") if column.name in self._definitions else str(KINDS[column.kind])
        summary = self.summaries.get(column.name)
        return format_number(summary.missing) if section == MISSING and summary and summary.missing else None

    def _format_tooltip(self, column: Column) -> str:
        lines: list[object] = [self._definitions.get(column.name) or append_unit(column.name, column.unit)]
        if summary := self.summaries.get(column.name):
            if summary.min is not None:
                lines.append(tr("From {low} to {high}", low=summary.min, high=summary.max))
            if summary.mean is not None:
                lines.append(tr("Mean {value}", value=summary.mean))
            lines.append(
                make_plural_text("{count} distinct value", "{count} distinct values", summary.distinct)
            )
            if summary.missing:
                lines.append(make_plural_text("{count} empty cell", "{count} empty cells", summary.missing))
        return "\n".join(map(str, lines))

    def _show_table(self) -> None:
        self._session.jobs.cancel("summaries")
        assert self._session.table is not None
        self._definitions = {entry.name: str(entry) for entry in get_edits(self._session.table).definitions}
        self.summaries = {}
        self.set_filter(self._filter_text)

    def start_summaries(self) -> None:
        """Compute the histograms in a worker. Called once the table is painted, which they slow fivefold."""
        table = self._session.table
        assert table is not None
        self._session.jobs.start(
            lambda monitor: _iter_summaries(table, monitor),
            key="summaries",
            on_item=self._add_summaries,
            owner=self,
        )

    def _show_setup(self) -> None:
        setup = self._session.setup
        assert setup is not None
        self._inputs = set(setup.inputs)
        assert self._session.table is not None
        labels = {
            column.name: append_unit(column.name, column.unit) for column in self._session.table.columns
        }
        self._role_labels = {
            name: tr("{name} (forced in)", name=labels.get(name, name)) for name in setup.forced
        }
        if setup.group is not None:
            self._role_labels[setup.group] = tr("{name} (groups)", name=setup.group)
        self._role_labels[setup.target] = tr("{name} (target)", name=labels.get(setup.target, setup.target))
        self._emit_data_changed()

    def _add_summaries(self, summaries: dict[str, ColumnSummary]) -> None:
        self.summaries |= summaries
        self._emit_data_changed()

    def _emit_data_changed(self) -> None:
        if self.columns:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.columns) - 1, HISTOGRAM))


def _iter_summaries(table: Table, monitor: Monitor) -> Iterator[dict[str, ColumnSummary]]:
    batch_size = max(_CELLS_PER_BATCH // max(table.row_count, 1000), 1)
    for start in range(0, len(table.columns), batch_size):
        batch = monitor.iter_until_cancelled(table.columns[start : start + batch_size])
        yield {column.name: summarize_column(column, table.summary_rows) for column in batch}


class HistogramDelegate(QStyledItemDelegate):
    def __init__(self, model: ColumnModel) -> None:
        super().__init__(model)
        self._model = model
        self._colour = QColor(get_colours().accent)
        self._colour.setAlpha(150)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        super().paint(painter, option, index)
        summary = self._model.summaries.get(self._model.columns[index.row()].name)
        if summary is None or not summary.histogram:
            return
        rect = QRectF(option.rect).adjusted(6, 4, -6, -4)
        bar_width, max_count = (
            rect.width() / max(len(summary.histogram), MAX_HISTOGRAM_BINS / 3),
            max(summary.histogram),
        )
        for bin_index, count in enumerate(summary.histogram):
            height = max(rect.height() * count / max_count, 1) if count else 0
            bar_rect = QRectF(
                rect.left() + bin_index * bar_width, rect.bottom() - height, bar_width - 1, height
            )
            painter.fillRect(bar_rect, self._colour)
