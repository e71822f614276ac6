"""Options for the candidate terms, and the list of forced terms."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from gmdh_desktop.config import Preparation, RunConfig
from gmdh_desktop.ui.panels.algorithm.term_checklist import TermChecklist
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import (
    clear_layout,
    make_button,
    make_hbox,
    make_icon_button,
    make_vbox,
    wrap_layout,
)
from gmdh_desktop.ui.widgets.dialogs import Dialog
from gmdh_desktop.ui.widgets.disclosure import Disclosure
from gmdh_desktop.ui.widgets.options_form import OptionsForm
from gmdh_desktop.ui.widgets.text import Label, set_accessible_text
from gmdh_engine import Auto, Bagging, Formula, Laws
from gmdh_engine.i18n import make_plural_text, tr
from gmdh_engine.options import get_option_specs

_MAX_LISTED_TERMS = 1000


class TermOptionsWidget(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        assert session.setup is not None
        self._session = session
        self.count_label = Label(role="muted", wrap=False)
        self.form = OptionsForm(session.setup.preparation)
        self.form.value_edited.connect(self._set_preparation)
        self._forced_layout = make_vbox(spacing=0)
        self._forced_terms: tuple[str, ...] = ()
        self._offers_terms = True
        self.force_button = make_button(
            tr("Force a term in…"), self._open_term_picker, tr("A forced term is in every model."), "link"
        )
        self.pick_button = make_button(
            tr("Pick single terms…"), lambda: TermChecklist(self, session).open(), role="link"
        )
        self._excluded_label = Label(role="muted")
        content = wrap_layout(
            make_vbox(
                self.form,
                make_hbox(self.pick_button, None),
                self._excluded_label,
                self._forced_layout,
                make_hbox(self.force_button, None),
                spacing=6,
            )
        )
        self.disclosure = Disclosure(
            lambda: content,
            expanded=True,
            title=tr("Terms to offer"),
            tooltip=tr("Squares, products and other terms for the search to choose from."),
        )
        self.disclosure.title_layout.addWidget(self.count_label)
        self.setLayout(make_vbox(self.disclosure))
        self._method_builds_terms = False
        session.setup_changed.connect(self._show_setup)
        session.plan_changed.connect(self._show_plan)
        self._show_setup()
        self._show_plan()

    def set_offers_terms(self, offers_terms: bool) -> None:
        """Enable or disable the kinds of term and forcing, which the user's own formula ignores."""
        self._offers_terms = offers_terms
        for spec in get_option_specs(Preparation):
            if not spec.advanced:
                self.form.fields[spec.name].setEnabled(offers_terms)
        self._show_plan()

    def _show_setup(self) -> None:
        setup = self._session.setup
        assert setup is not None
        self.form.set_value(setup.preparation)
        self._update_disclosure(setup)
        self._excluded_label.show_text(
            setup.excluded_terms and tr("Left out: {names}.", names=setup.excluded_terms)
        )
        if setup.forced != self._forced_terms:
            self._forced_terms = setup.forced
            clear_layout(self._forced_layout)
            for name in setup.forced:
                remove_button = make_icon_button(
                    "remove", tr("Stop forcing “{name}”", name=name), partial(self._remove_forced_term, name)
                )
                row = make_hbox(Label(tr("Forced in: {name}", name=name)), remove_button)
                row.setStretch(0, 1)
                self._forced_layout.addLayout(row)

    def _update_disclosure(self, setup: RunConfig) -> None:
        """Collapse the options for a method that builds its own terms, unless one of them is set."""
        method = setup.method.base if isinstance(setup.method, Bagging) else setup.method
        builds_terms = isinstance(method, Auto | Formula | Laws)
        is_customized = setup.preparation != Preparation() or bool(setup.forced or setup.excluded_terms)
        if is_customized or builds_terms != self._method_builds_terms:
            self.disclosure.set_expanded(is_customized or not builds_terms)
        self._method_builds_terms = builds_terms

    def _show_plan(self) -> None:
        plan = self._session.plan
        self.count_label.setText(
            str(make_plural_text("{count} term", "{count} terms", len(plan.terms))) if plan else ""
        )
        self.force_button.setEnabled(plan is not None and self._offers_terms)
        self.pick_button.setEnabled(self._offers_terms)

    def _set_preparation(self, preparation: Preparation) -> None:
        self._session.update_setup(preparation=preparation)

    def _remove_forced_term(self, name: str) -> None:
        self._session.update_setup(forced=tuple(term for term in self._forced_terms if term != name))

    def _open_term_picker(self) -> None:
        if plan := self._session.plan:
            picker = TermPicker(self, plan.terms)
            picker.accepted.connect(lambda: self._add_forced_terms(picker.get_selected_terms()))
            picker.open()

    def _add_forced_terms(self, names: Sequence[str]) -> None:
        self._session.update_setup(forced=tuple(dict.fromkeys((*self._forced_terms, *names))))


class TermPicker(Dialog):
    def __init__(self, parent: QWidget, terms: Sequence[str]) -> None:
        super().__init__(parent, tr("Force a term in"))
        self._terms = terms
        self.search_field = QLineEdit(placeholderText=tr("Find"), clearButtonEnabled=True)
        set_accessible_text(self.search_field, tr("Find"))
        self.search_field.textChanged.connect(self._filter_terms)
        self.term_list = QListWidget()
        self.term_list.setUniformItemSizes(True)
        self.term_list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.term_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        set_accessible_text(self.term_list, tr("Terms to offer"))
        self.term_list.itemDoubleClicked.connect(self.accept)
        self._truncation_label = Label(role="muted")
        note = Label(tr("A forced term is in every model."), "muted")
        self.setLayout(
            make_vbox(
                note,
                self.search_field,
                self.term_list,
                self._truncation_label,
                self.make_button_box(ok_cancel=True),
                margin=14,
            )
        )
        self.resize(380, 440)
        self._filter_terms("")

    def get_selected_terms(self) -> list[str]:
        return [item.text() for item in self.term_list.selectedItems()]

    def _filter_terms(self, query: str) -> None:
        query = query.casefold()
        matches = list(
            islice((term for term in self._terms if query in term.casefold()), _MAX_LISTED_TERMS + 1)
        )
        self.term_list.clear()
        self.term_list.addItems(matches[:_MAX_LISTED_TERMS])
        self.term_list.setCurrentRow(0)
        self._truncation_label.show_text(
            len(matches) > _MAX_LISTED_TERMS and tr("Type a part of a name to find the rest.")
        )
