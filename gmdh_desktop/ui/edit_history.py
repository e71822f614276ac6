"""The undo history of the work on the data."""

from dataclasses import dataclass, replace
from typing import Any, Protocol

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from gmdh_desktop.config import CellCorrection, DataEdits, RunConfig
from gmdh_desktop.preprocessing.editing import apply_edits, get_edits, get_source_table
from gmdh_desktop.tables.table import Table
from gmdh_desktop.workflow.editing import add_corrections, transfer_setup
from gmdh_engine.i18n import TranslatableText, make_text

_UNDO_LIMIT = 100


class EditableSession(Protocol):
    """The part of `Session` that the commands change."""

    table: Table | None
    setup: RunConfig | None

    def set_table(self, table: Table, setup: RunConfig) -> None: ...

    def update_setup(self, **changes: Any) -> None: ...


@dataclass(frozen=True)
class _State:
    table: Table
    setup: RunConfig


class _Command(QUndoCommand):
    """Switches between two states, and keeps other changes that were made to the configuration since.

    It restores the same `Table` object, so a result is no longer stale once its table is back.
    """

    def __init__(
        self,
        session: EditableSession,
        title: TranslatableText,
        states: tuple[_State, _State],
        fields: tuple[str, ...],
    ) -> None:
        super().__init__(str(title))
        self._session, self._states, self._fields = session, states, fields

    def redo(self) -> None:
        self._switch_state(*self._states)

    def undo(self) -> None:
        self._switch_state(*reversed(self._states))

    def _switch_state(self, old: _State, new: _State) -> None:
        session, setup = self._session, self._session.setup
        assert setup is not None
        if new.table is old.table:
            session.update_setup(**{name: getattr(new.setup, name) for name in self._fields})
        else:
            setup = new.setup if setup == old.setup else transfer_setup(setup, old.table, new.table)
            session.set_table(new.table, setup)


class EditHistory(QUndoStack):
    """The undoable commands. Those that edit the table raise `InputError` if the edit is invalid."""

    status_posted = Signal(object)

    def __init__(self, session: EditableSession, parent: QObject) -> None:
        super().__init__(parent, undoLimit=_UNDO_LIMIT)
        self._session = session

    def undo_last(self) -> None:
        self.status_posted.emit(make_text("Undone: {change}", change=self.undoText()))
        self.undo()

    def redo_next(self) -> None:
        self.status_posted.emit(make_text("Redone: {change}", change=self.redoText()))
        self.redo()

    def update_setup(self, title: TranslatableText, **changes: Any) -> None:
        old = self._get_state()
        if (setup := replace(old.setup, **changes)) != old.setup:
            self.push(_Command(self._session, title, (old, _State(old.table, setup)), tuple(changes)))

    def set_excluded_rows(self, row_indices: tuple[int, ...]) -> None:
        self.update_setup(make_text("Rows left out"), excluded_rows=row_indices)

    def set_edited_table(self, title: TranslatableText, table: Table) -> None:
        """Open `table`, which is another edit of the same source."""
        old = self._get_state()
        if get_edits(table) != get_edits(old.table):
            new = _State(table, transfer_setup(old.setup, old.table, table))
            self.push(_Command(self._session, title, (old, new), ()))

    def set_edits(self, title: TranslatableText, edits: DataEdits) -> None:
        self.set_edited_table(title, apply_edits(self._get_state().table, edits))

    def correct_cell(self, correction: CellCorrection) -> None:
        table = self._get_state().table
        edits = add_corrections(get_source_table(table), get_edits(table), [correction])
        self.set_edits(make_text("Corrected cell"), edits)

    def _get_state(self) -> _State:
        table, setup = self._session.table, self._session.setup
        assert table is not None
        assert setup is not None
        return _State(table, setup)
