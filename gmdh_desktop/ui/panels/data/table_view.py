"""The data table view: sorting, copying, saving, correcting cells and excluding rows."""

from functools import partial

import numpy as np
from PySide6.QtCore import QItemSelectionModel, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemDelegate, QMenu, QTableView, QWidget

from gmdh_desktop.common.elements import ReportTable
from gmdh_desktop.exports.predictions import build_data_table, get_column_cells
from gmdh_desktop.tables.summary import compute_sort_order
from gmdh_desktop.ui.clipboard import copy_table, save_table_as
from gmdh_desktop.ui.panels.data.cell_commands import CellCommands
from gmdh_desktop.ui.panels.data.table_model import DataTableModel
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.menus import add_menu_action, create_popup_menu
from gmdh_desktop.ui.widgets.tables import TableView
from gmdh_desktop.ui.widgets.text import set_accessible_text
from gmdh_engine.arrays import Ints
from gmdh_engine.i18n import make_text, tr

_SAMPLE_ROW_COUNT, _SAMPLE_COLUMN_COUNT = 12, 24
_MIN_COLUMN_WIDTH, _DEFAULT_COLUMN_WIDTH, _MAX_COLUMN_WIDTH = 48, 90, 220
_MAX_HEADER_WIDTH = 140  # A wider column would push its right-aligned numbers out of view.
_UNSORTED = (-1, Qt.SortOrder.AscendingOrder)


class DataTableView(TableView):
    edit_failed = Signal(object)  # An `InputError`.

    def __init__(self, session: Session) -> None:
        assert session.table is not None
        table_model = DataTableModel(session.table, session)
        super().__init__(table_model)
        table_model.setParent(self)
        self.table_model = table_model
        self._session = session
        self._excluded_rows: tuple[int, ...] = ()
        self._pending_edit: tuple[int, int, str] | None = None
        self._cell_commands = CellCommands(self, table_model, session, self.edit_failed.emit)
        table_model.cell_edited.connect(self._store_edit)
        set_accessible_text(self, tr("Table"))
        header = self.horizontalHeader()
        header.setDefaultSectionSize(_DEFAULT_COLUMN_WIDTH)
        header.sectionPressed.disconnect()  # A click sorts, and must not select the whole column.
        header.setSortIndicatorClearable(True)
        header.setSortIndicator(*_UNSORTED)
        header.sortIndicatorChanged.connect(self._sort)
        for view in (self, self.verticalHeader()):
            view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            view.customContextMenuRequested.connect(self._show_menu)
        session.table_changed.connect(self._show_table)
        session.setup_changed.connect(self._show_excluded_rows)
        self._resize_columns()
        self._show_excluded_rows()

    def select_cell(self, row: int | None, column_name: str | None = None) -> None:
        """Select the cell at `row` and `column_name`, or the whole row if `column_name` is None."""
        names = self.table_model.table.column_names
        view_row = 0 if row is None else int(np.argmax(self.table_model.row_order == row))
        index = self.table_model.index(view_row, names.index(column_name) if column_name in names else 0)
        flags = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(
            index, flags.ClearAndSelect | (flags.NoUpdate if column_name else flags.Rows)
        )
        self.scrollTo(index, QTableView.ScrollHint.PositionAtCenter)

    def get_selection(self) -> tuple[Ints, list[int]]:
        """Return the selected table row indices, in display order, and the selected column indices."""
        row_mask = np.zeros(len(self.table_model.row_order), dtype=np.bool_)
        column_indices: set[int] = set()
        for selection_range in self.selectionModel().selection().toList():
            row_mask[selection_range.top() : selection_range.bottom() + 1] = True
            column_indices.update(range(selection_range.left(), selection_range.right() + 1))
        return self.table_model.row_order[row_mask], sorted(column_indices)

    def set_selection_excluded(self, excluded: bool) -> None:
        excluded_mask = self.table_model.excluded_mask.copy()
        excluded_mask[self.get_selection()[0]] = excluded
        self._session.history.set_excluded_rows(tuple(np.flatnonzero(excluded_mask).tolist()))

    def copy(self) -> None:
        """Copy the selected cells with their headers, or the whole table if nothing is selected."""
        row_indices, column_indices = self.get_selection()
        columns = self.table_model.table.columns
        selected_columns = [columns[column_index] for column_index in column_indices] or columns
        row_indices = row_indices if column_indices else self.table_model.row_order

        def build_table() -> ReportTable:
            return ReportTable(
                "",
                tuple(c.name for c in selected_columns),
                tuple(get_column_cells(c)[row_indices] for c in selected_columns),
            )

        copy_table(self._session, build_table, len(row_indices) * len(selected_columns))

    def save(self) -> None:
        save_table_as(self, self._session, tr("Data"), partial(build_data_table, self.table_model.table))

    def build_menu(self) -> QMenu:
        excluded_mask = self.table_model.excluded_mask[self.get_selection()[0]]
        column_index = self.currentIndex().column()
        menu = create_popup_menu(self)
        self._cell_commands.add_actions(menu)
        menu.addSeparator()
        add_menu_action(
            menu,
            tr("Leave the selected rows out"),
            partial(self.set_selection_excluded, True),
            not excluded_mask.all(),
        )
        add_menu_action(
            menu,
            tr("Put the selected rows back"),
            partial(self.set_selection_excluded, False),
            excluded_mask.any(),
        )
        menu.addSeparator()
        for title, order in (
            (tr("Sort from low to high"), Qt.SortOrder.AscendingOrder),
            (tr("Sort from high to low"), Qt.SortOrder.DescendingOrder),
        ):
            add_menu_action(
                menu,
                title,
                partial(self.horizontalHeader().setSortIndicator, column_index, order),
                column_index >= 0,
            )
        menu.addSeparator()
        add_menu_action(menu, tr("Copy"), self.copy)
        add_menu_action(menu, tr("Save as CSV…"), self.save)
        return menu

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.set_selection_excluded(not self.table_model.excluded_mask[self.get_selection()[0]].all())
        else:
            super().keyPressEvent(event)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Apply the typed text only now, because it can reset the model, which destroys an open editor."""
        pending_edit, self._pending_edit = self._pending_edit, None
        super().closeEditor(editor, hint)
        if pending_edit is not None:
            self._cell_commands.correct_cell(*pending_edit)

    def _store_edit(self, row_index: int, column_index: int, text: str) -> None:
        self._pending_edit = row_index, column_index, text

    def keyboardSearch(self, text: str) -> None:
        """Disabled: Qt's keyboard search would format every cell of the column."""

    def _show_menu(self, position: QPoint) -> None:
        self.build_menu().popup(self.viewport().mapToGlobal(position))

    def _show_table(self) -> None:
        assert self._session.table is not None
        table, previous = self._session.table, self.table_model.table
        if self.table_model.has_same_layout(table):
            self.table_model.update_cells(table)
            return
        self._excluded_rows = ()
        self._session.jobs.cancel("sort")
        self.table_model.set_table(table)
        self.horizontalHeader().setSortIndicator(*_UNSORTED)
        self._resize_columns()
        if table.column_names[:-1] == previous.column_names:
            self.select_cell(None, table.column_names[-1])

    def _show_excluded_rows(self) -> None:
        if (setup := self._session.setup) and setup.excluded_rows is not self._excluded_rows:
            self._excluded_rows = setup.excluded_rows
            excluded_mask = np.zeros(self.table_model.table.row_count, dtype=np.bool_)
            excluded_mask[list(setup.excluded_rows)] = True
            self.table_model.set_excluded_mask(excluded_mask)

    def _resize_columns(self) -> None:
        table, measure_text = self.table_model.table, self.fontMetrics().horizontalAdvance
        row_indices = range(0, table.row_count, table.row_count // _SAMPLE_ROW_COUNT + 1)
        for column_index, column in enumerate(table.columns[:_SAMPLE_COLUMN_COUNT]):
            cells = (self.table_model.index(row, column_index).data() for row in row_indices)
            cell_width = max((measure_text(cell[:60]) for cell in cells), default=0)
            header_width = min(measure_text(column.name[:60]) + 26, _MAX_HEADER_WIDTH)
            self.setColumnWidth(
                column_index, min(max(cell_width + 14, header_width, _MIN_COLUMN_WIDTH), _MAX_COLUMN_WIDTH)
            )
        self.verticalHeader().setFixedWidth(
            measure_text(str(table.get_file_row_number(table.row_count))) + 16
        )

    def _sort(self, column_index: int, order: Qt.SortOrder) -> None:
        table, descending = self.table_model.table, order == Qt.SortOrder.DescendingOrder
        self.table_model.sort_indicators = {column_index: "↓ " if descending else "↑ "}
        self.horizontalHeader().viewport().update()
        if column_index < 0:
            self._session.jobs.cancel("sort")
            self._show_order(np.arange(table.row_count))
            return
        self._session.jobs.start(
            lambda _: compute_sort_order(table.columns[column_index], descending),
            self._show_order,
            key="sort",
            title=make_text("Sorting"),
            owner=self,
        )

    def _show_order(self, order: Ints) -> None:
        self.clearSelection()
        self.table_model.set_row_order(order)
        self.verticalHeader().viewport().update()
