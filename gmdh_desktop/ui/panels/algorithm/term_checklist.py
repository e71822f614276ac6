"""The dialog that picks single terms among those on offer."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from gmdh_desktop.preprocessing.preprocessor import Preprocessor
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import make_button, make_hbox, make_vbox
from gmdh_desktop.ui.widgets.dialogs import Dialog
from gmdh_desktop.ui.widgets.text import Label, set_accessible_text
from gmdh_desktop.workflow.planning import build_offered_terms
from gmdh_desktop.workflow.term_selection import find_terms
from gmdh_engine.i18n import make_text, tr

_CHECK_STATES = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


class TermChecklist(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Pick single terms"))
        self._session = session
        self._items: list[QListWidgetItem] = []
        self.search_field = QLineEdit(placeholderText=tr("Find"), clearButtonEnabled=True)
        set_accessible_text(self.search_field, tr("Find"))
        self.search_field.textChanged.connect(self._filter_items)
        self.term_list = QListWidget()
        self.term_list.setUniformItemSizes(True)
        set_accessible_text(self.term_list, tr("Terms to offer"))
        self._note = Label(
            tr("Only ticked terms are offered. For more to choose from, tick Squares or Products first."),
            "muted",
        )
        buttons = (
            make_button(title, partial(self._set_listed_checked, checked), role="link")
            for title, checked in ((tr("All"), True), (tr("None"), False))
        )
        header = make_hbox(self.search_field, *buttons, spacing=4)
        self.setLayout(
            make_vbox(self._note, header, self.term_list, self.make_button_box(ok_cancel=True), margin=14)
        )
        self.resize(400, 480)
        self.accepted.connect(self._apply_selection)
        table, setup = session.table, session.setup
        assert table is not None
        assert setup is not None
        session.jobs.start(
            lambda monitor: build_offered_terms(table, setup, monitor),
            partial(self._show_terms, setup.excluded_terms),
            key="offered terms",
            owner=self,
            on_error=self._note.show_text,
        )

    def _show_terms(self, excluded_names: tuple[str, ...], offered: Preprocessor) -> None:
        excluded = {index for indices in find_terms(offered, excluded_names).values() for index in indices}
        for index, name in enumerate(offered.names):
            item = QListWidgetItem(name, self.term_list)
            item.setCheckState(_CHECK_STATES[index not in excluded or index in offered.forced])
            if index in offered.forced:
                item.setFlags(Qt.ItemFlag.NoItemFlags)
            self._items.append(item)
        self._filter_items(self.search_field.text())

    def _filter_items(self, query: str) -> None:
        for item in self._items:
            item.setHidden(query.casefold() not in item.text().casefold())

    def _set_listed_checked(self, checked: bool) -> None:
        for item in self._items:
            if not item.isHidden() and item.flags() & Qt.ItemFlag.ItemIsEnabled:
                item.setCheckState(_CHECK_STATES[checked])

    def _apply_selection(self) -> None:
        if self._items:
            names = tuple(item.text() for item in self._items if item.checkState() == _CHECK_STATES[False])
            self._session.history.update_setup(make_text("Terms left out"), excluded_terms=names)
