"""The commands that edit the table from its current cell."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu, QTableView

from gmdh_desktop.config import CellCorrection
from gmdh_desktop.preprocessing.column_expressions import format_comparison, join_conditions
from gmdh_desktop.preprocessing.corrections import format_invariant_cell
from gmdh_desktop.preprocessing.editing import get_edits, get_source_table
from gmdh_desktop.ui.editing.column_dialog import ColumnDialog
from gmdh_desktop.ui.editing.filter_dialog import FilterDialog
from gmdh_desktop.ui.panels.data.table_model import DataTableModel
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.menus import add_menu_action
from gmdh_desktop.ui.widgets.numbers import normalize_number_text
from gmdh_engine.errors import InputError
from gmdh_engine.i18n import make_text, tr


class CellCommands:
    def __init__(
        self,
        view: QTableView,
        model: DataTableModel,
        session: Session,
        on_error: Callable[[InputError], object],
    ) -> None:
        self._view, self._model, self._session, self._on_error = view, model, session, on_error

    def correct_cell(self, row_index: int, column_index: int, text: str) -> None:
        """Set a cell to `text`, as typed in the user's number format."""
        column = self._model.table.columns[column_index]
        text = normalize_number_text(text) if column.kind == "number" else text
        self._apply_correction(
            CellCorrection(column.name, int(self._model.source_row_indices[row_index]), text)
        )

    def add_actions(self, menu: QMenu) -> None:
        view, model, index = self._view, self._model, self._view.currentIndex()
        column_name = None
        if index.isValid():
            column, row_index = model.table.columns[index.column()], model.row_order[index.row()]
            column_name, is_source_cell = column.name, not model.is_calculated(index.column())
            add_menu_action(
                menu, tr("Correct the cell"), lambda: view.edit(view.currentIndex()), is_source_cell
            )
            if model.get_original_text(index) is not None:
                source_row = int(model.source_row_indices[row_index])
                text = format_invariant_cell(get_source_table(model.table).column(column.name), source_row)
                restore = partial(self._apply_correction, CellCorrection(column.name, source_row, text))
                add_menu_action(menu, tr("Restore the file's value"), restore)
            # A calculated number has more digits than its text, so it would not equal it.
            if is_source_cell and not column.missing_mask[row_index]:
                comparison = format_comparison(column, "=", format_invariant_cell(column, row_index))
                title = tr("Keep only the rows where {condition}", condition=comparison[:60])
                add_menu_action(menu, title, partial(self._add_condition, comparison))
        add_menu_action(
            menu, tr("Filter the rows…"), lambda: FilterDialog(view, self._session, column_name).open()
        )
        add_menu_action(
            menu, tr("Add a calculated column…"), lambda: ColumnDialog(view, self._session).open()
        )

    def _apply_correction(self, correction: CellCorrection) -> None:
        self._report_errors(lambda: self._session.history.correct_cell(correction))

    def _add_condition(self, comparison: str) -> None:
        edits = get_edits(self._model.table)
        edits = replace(edits, condition=join_conditions([edits.condition, comparison]))
        self._report_errors(lambda: self._session.history.set_edits(make_text("Row filter"), edits))

    def _report_errors(self, command: Callable[[], None]) -> None:
        try:
            command()
        except InputError as error:
            self._on_error(error)
