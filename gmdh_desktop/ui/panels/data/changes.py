"""The list of the edits of the table, each of which can be changed or removed."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QWidget

from gmdh_desktop.preprocessing.editing import get_edits, get_source_row_indices, map_source_rows
from gmdh_desktop.reports.edits import EditEntry, list_edits
from gmdh_desktop.ui.editing.column_dialog import ColumnDialog
from gmdh_desktop.ui.editing.filter_dialog import FilterDialog
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import make_button, make_hbox, make_vbox
from gmdh_desktop.ui.widgets.message import MessageBanner
from gmdh_desktop.ui.widgets.text import set_accessible_text
from gmdh_engine.errors import InputError
from gmdh_engine.i18n import make_text, tr


class ChangeListWidget(QWidget):
    cell_requested = Signal(int, str)  # A row index and a column name.

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._entries: list[EditEntry] = []
        self.entry_list = QListWidget()
        self.entry_list.setWordWrap(True)
        self.entry_list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.entry_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.entry_list.setMinimumHeight(40)
        set_accessible_text(self.entry_list, tr("Changes"))
        self.entry_list.itemActivated.connect(self._edit_entry)
        self.error_banner = MessageBanner()
        buttons = make_hbox(
            make_button(tr("Change…"), self._edit_entry, role="link"),
            make_button(tr("Remove"), self._remove_entry, role="link"),
            None,
        )
        self.setLayout(make_vbox(self.entry_list, self.error_banner, buttons, spacing=2))
        session.table_changed.connect(self._show_entries)
        self._show_entries()

    def _show_entries(self) -> None:
        assert self._session.table is not None
        self._entries = list(list_edits(self._session.table))
        self.error_banner.show_message("")
        self.entry_list.clear()
        self.entry_list.addItems([f"{entry.title}: {entry.description}" for entry in self._entries])
        self.entry_list.setCurrentRow(0)

    def _edit_entry(self) -> None:
        session, entry = self._session, self._entries[self.entry_list.currentRow()]
        assert session.table is not None
        if entry.definition:
            ColumnDialog(self, session, entry.definition).open()
        elif entry.correction is None:
            FilterDialog(self, session).open()
        elif rows := map_source_rows(get_source_row_indices(session.table), [entry.correction.row_index]):
            self.cell_requested.emit(*rows.values(), entry.correction.column)
        else:
            self.error_banner.show_message(tr("The filter hides this row."))

    def _remove_entry(self) -> None:
        assert self._session.table is not None
        entry, edits = self._entries[self.entry_list.currentRow()], get_edits(self._session.table)
        edits = replace(
            edits,
            corrections=tuple(other for other in edits.corrections if other != entry.correction),
            definitions=tuple(other for other in edits.definitions if other != entry.definition),
            condition=edits.condition if entry.correction or entry.definition else "",
        )
        try:
            self._session.history.set_edits(make_text("Remove"), edits)
        except InputError as error:
            message = tr("Another change depends on this one. {problem}", problem=error.message)
            self.error_banner.show_message(message, "error")
