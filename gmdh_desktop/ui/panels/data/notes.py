"""Lists the notes from reading and preprocessing. Activating a note about a cell selects that cell."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from gmdh_desktop.tables.table import Note
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.theme import load_icon
from gmdh_desktop.ui.widgets.text import format_tooltip, set_accessible_text, set_visible
from gmdh_engine.i18n import tr

_MAX_NOTES = 100
_MAX_VISIBLE_LINES = 5


class NoteListWidget(QListWidget):
    note_activated = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.notes: list[Note] = []
        set_accessible_text(self, tr("Notes on the data"))
        self.setObjectName("notes")
        self.setIconSize(QSize(16, 16))
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemClicked.connect(self._on_item_activated)
        self.itemActivated.connect(self._on_item_activated)
        session.plan_changed.connect(self._refresh)
        self.hide()
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._adjust_height()

    def _refresh(self) -> None:
        table, plan = self._session.table, self._session.plan
        warnings, plan_notes = (plan.warnings, plan.notes) if plan else ((), ())
        notes = [*map(Note, warnings), *(table.notes[:_MAX_NOTES] if table else ()), *map(Note, plan_notes)]
        if notes == self.notes:
            return
        self.notes = notes
        self.clear()
        icons = {True: load_icon("warning"), False: load_icon("note")}
        for note in notes:
            item = QListWidgetItem(
                icons[note.row is not None or note.message in warnings], str(note.message), self
            )
            if note.row is not None or note.column is not None:
                item.setToolTip(format_tooltip(tr("Click to see it in the table.")))
        set_visible(self, notes)
        self._adjust_height()

    def _adjust_height(self) -> None:
        """Fit the height to the notes, up to `_MAX_VISIBLE_LINES` lines."""
        self.doItemsLayout()
        content_height = sum(self.visualItemRect(self.item(row)).height() for row in range(self.count()))
        max_height = _MAX_VISIBLE_LINES * self.fontMetrics().height() + 4
        self.setFixedHeight(min(content_height, max_height) + 2 * self.frameWidth() + 1)

    def _on_item_activated(self, item: QListWidgetItem) -> None:
        note = self.notes[self.row(item)]
        if note.row is not None or note.column is not None:
            self.note_activated.emit(note)
