"""A view of a `ReportTable` that can be copied to the clipboard and saved as CSV."""

import re
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QAction, QFont, QFontMetrics, QKeySequence, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from gmdh_desktop.common.elements import ReportTable, select_columns
from gmdh_desktop.ui.clipboard import copy_table, save_table_as
from gmdh_desktop.ui.report_table_model import Index, ReportTableModel
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import make_hbox, make_icon_button, make_vbox
from gmdh_desktop.ui.widgets.text import ElidedLabel, Label
from gmdh_engine.i18n import tr

_ROWS_TO_MEASURE, _COLUMNS_TO_MEASURE = 24, 24
_MIN_ROWS = 3
# The first column names the rows, so it may take this fraction of the width before it is elided.
_NAME_COLUMN_FRACTION = 0.4
_BRACKETS = re.compile(r"\([^()]*\)|\[[^][]*\]")
_MAX_COLUMN_WIDTH, _MIN_TEXT_COLUMN_WIDTH, _PADDING = 340, 110, 14


class ReportTableView(QWidget):
    """The height fits up to `max_rows` rows; with None, the view fills the available space.

    `title_widgets` are shown beside the title. `save_title` names the command that saves the table.
    """

    row_selected = Signal(int)
    row_activated = Signal(int)

    def __init__(
        self, session: Session, *title_widgets: QWidget, max_rows: int | None = 12, save_title: str = ""
    ) -> None:
        super().__init__()
        self._session, self._max_rows = session, max_rows
        self._save_title = save_title or tr("Save as CSV…")
        self._content_widths: list[int] = []
        self._title, self._note = ElidedLabel(role="heading"), Label(role="muted")
        self.model = ReportTableModel(self)
        self.report_table = self.model.report_table
        self.copy_button = make_icon_button("copy", tr("Copy the table"), self.copy)
        self.save_button = make_icon_button("save", self._save_title, self.ask_and_save)
        self.table = self._make_table()
        heading = make_hbox(self._title, None, *title_widgets, self.copy_button, self.save_button, spacing=4)
        self.setLayout(make_vbox(heading, self.table, self._note, spacing=4))
        if max_rows is not None:
            self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    @property
    def selected_rows(self) -> list[int]:
        ranges = self.table.selectionModel().selection().toList()
        return sorted(
            {
                row
                for selection_range in ranges
                for row in range(selection_range.top(), selection_range.bottom() + 1)
            }
        )

    def set_report_table(
        self, report_table: ReportTable, highlighted_row: int | None = None, first_column: int = 0
    ) -> None:
        """Show `report_table`, with `highlighted_row` in bold and scrolled into view.

        The columns before `first_column` are displayed last, but copied and saved in their original order.
        """
        self.report_table = report_table
        self.model.set_report_table(
            select_columns(
                report_table, [*range(first_column, len(report_table.header)), *range(first_column)]
            ),
            highlighted_row,
        )
        self._measure_columns()
        self._title.setText(report_table.title)
        self._note.show_text(report_table.note)
        self.table.setAccessibleName(report_table.title)
        self._resize_table()
        if highlighted_row is not None:
            self.table.scrollTo(self.model.index(highlighted_row, 0), QTableView.ScrollHint.PositionAtCenter)

    def measure_full_height(self) -> int:
        """Return the height at which every row is visible."""
        row_height = self.table.verticalHeader().defaultSectionSize()
        return self.minimumSizeHint().height() + max(self.report_table.row_count - _MIN_ROWS, 0) * row_height

    def copy(self, row_indices: list[int] | None = None) -> None:
        """Copy the header and `row_indices` (default: all rows) at full precision."""
        report_table = self.report_table

        def select_rows() -> ReportTable:
            if not row_indices:
                return report_table
            columns = (
                c[row_indices] if isinstance(c, np.ndarray) else [c[r] for r in row_indices]
                for c in report_table.columns
            )
            return replace(report_table, columns=tuple(columns))

        copy_table(
            self._session,
            select_rows,
            (len(row_indices) if row_indices else report_table.row_count) * len(report_table.header),
        )

    def ask_and_save(self) -> None:
        report_table = self.report_table
        save_table_as(self, self._session, report_table.title, lambda: report_table)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._resize_table()

    def _make_table(self) -> QTableView:
        table = _CompactTableView()
        table.setModel(self.model)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        table.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerItem)
        table.setTabKeyNavigation(False)
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.setItemDelegate(_ElisionDelegate(table))
        table.setAlternatingRowColors(True)
        table.verticalHeader().hide()
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        table.horizontalHeader().setMinimumSectionSize(_PADDING)
        table.horizontalHeader().setHighlightSections(False)
        table.horizontalHeader().setSectionsClickable(False)
        table.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        table.selectionModel().selectionChanged.connect(self._on_selection_changed)
        table.activated.connect(self._on_activated)
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        copy_action = QAction(tr("Copy"), table)
        copy_action.setShortcut(QKeySequence.StandardKey.Copy)
        copy_action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        copy_action.triggered.connect(self._copy_selection)
        table.addAction(copy_action)
        table.addAction(self._save_title, self.ask_and_save)
        return table

    def _measure_columns(self) -> None:
        bold_font = QFont(self.font())
        bold_font.setBold(True)
        measure_width = QFontMetrics(bold_font).horizontalAdvance
        model = self.model
        sample_rows = range(
            0, self.report_table.row_count, self.report_table.row_count // _ROWS_TO_MEASURE + 1
        )
        self._content_widths = [
            _PADDING
            + max(
                measure_width(text[:80])
                for text in (
                    model.format_heading(column_index),
                    *(model.format_cell(row, column_index) for row in sample_rows),
                )
            )
            for column_index in range(min(len(self.report_table.header), _COLUMNS_TO_MEASURE))
        ]

    def _resize_table(self) -> None:
        """Give numeric columns their content width and divide the remainder evenly among text columns."""
        self.table.ensurePolished()
        table, widths = self.table, [min(width, _MAX_COLUMN_WIDTH) for width in self._content_widths]
        visible_row_count = (
            self.report_table.row_count
            if self._max_rows is None
            else min(self.report_table.row_count, self._max_rows)
        )
        has_scroll_bar = self._max_rows is None or visible_row_count < self.report_table.row_count
        available_width = (
            self.width()
            - 2 * table.frameWidth()
            - has_scroll_bar * (table.verticalScrollBar().sizeHint().width() + 1)
        )
        text_columns = [
            column_index for column_index in range(len(widths)) if not self.model.is_numeric(column_index)
        ]
        remaining_width = available_width - sum(
            width for column_index, width in enumerate(widths) if column_index not in text_columns
        )
        if text_columns[:1] == [1] and len(text_columns) > 1:
            # Column 0 numbers the rows and column 1 names them, so it has priority over other text columns.
            text_columns.remove(1)
            spare_width = remaining_width - _MIN_TEXT_COLUMN_WIDTH * len(text_columns)
            widths[1] = min(widths[1], max(spare_width, _MIN_TEXT_COLUMN_WIDTH))
            remaining_width -= widths[1]
        for sized_count, column_index in enumerate(
            sorted(text_columns, key=self._content_widths.__getitem__)
        ):
            name_width = 0 if column_index else round(_NAME_COLUMN_FRACTION * available_width)
            widths[column_index] = min(
                self._content_widths[column_index],
                max(remaining_width // (len(text_columns) - sized_count), _MIN_TEXT_COLUMN_WIDTH, name_width),
            )
            remaining_width -= widths[column_index]
        extra_width = max(available_width - sum(widths), 0)
        for column_index, width in enumerate(widths):
            table.setColumnWidth(column_index, width + extra_width // len(widths))
        frame_height = table.horizontalHeader().sizeHint().height() + 2 * table.frameWidth()
        frame_height += (sum(widths) > available_width) * table.horizontalScrollBar().sizeHint().height()
        row_height = table.verticalHeader().defaultSectionSize()
        if self._max_rows is None:
            table.setMinimumHeight(frame_height + _MIN_ROWS * row_height)
        else:
            table.setFixedHeight(frame_height + max(visible_row_count, 1) * row_height)

    def _copy_selection(self) -> None:
        self.copy(self.selected_rows)

    def _on_selection_changed(self) -> None:
        ranges = self.table.selectionModel().selection()
        self.row_selected.emit(-1 if ranges.isEmpty() else ranges.first().top())

    def _on_activated(self, index: QModelIndex) -> None:
        self.row_activated.emit(index.row())


class _ElisionDelegate(QStyledItemDelegate):
    """Elides a list or a sum at its end, and a name in its middle: a category's terms differ at the end."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        text = _BRACKETS.sub("", _BRACKETS.sub("", option.text))  # "max(0, x - 5)" is one name.
        is_sequence = any(separator in text for separator in (", ", "; ", " + "))
        option.textElideMode = Qt.TextElideMode.ElideRight if is_sequence else Qt.TextElideMode.ElideMiddle


class _CompactTableView(QTableView):
    def sizeHint(self) -> QSize:
        return self.minimumSize()
