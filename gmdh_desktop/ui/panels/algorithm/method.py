"""Selects the method, its options, the committee members and bagging."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gmdh_desktop.reports.forecast import describe_method
from gmdh_desktop.ui.panels.algorithm.formula_editor import FormulaEditor
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import (
    ValueComboBox,
    WrappingCheckBox,
    clear_layout,
    make_indented_frame,
    make_vbox,
)
from gmdh_desktop.ui.widgets.options_form import OptionsForm
from gmdh_desktop.ui.widgets.text import Label, set_visible
from gmdh_engine.auto import Auto
from gmdh_engine.ensembles import Bagging, Committee
from gmdh_engine.errors import InputError
from gmdh_engine.formula import Formula
from gmdh_engine.i18n import tr
from gmdh_engine.method import Method
from gmdh_engine.options import get_option_specs
from gmdh_engine.registry import METHODS


class MethodSelector(QWidget):
    """Caches each method's options while another is selected, and reuses them for committee members."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        method_types: tuple[type[Method], ...] = (*METHODS.values(), Formula, Committee)
        self.combo_box = ValueComboBox(
            tr("Method"),
            tr("How the formula is searched for."),
            {method_type: method_type.title for method_type in method_types},
        )
        self.combo_box.enable_word_wrap()
        self.combo_box.value_edited.connect(self._select_method_type)
        self._summary_label = Label(role="muted")
        self.bagging_check_box = WrappingCheckBox(tr("Repeat on resampled rows (bagging)"), Bagging.summary)
        self.bagging_check_box.value_edited.connect(self._set_bagging)
        self.form: OptionsForm | None = None
        self.formula_editor: FormulaEditor | None = None
        self.bagging_form: OptionsForm | None = None
        self.members: CommitteeMembersWidget | None = None
        self._options_layout, self._bagging_layout = make_vbox(), make_vbox()
        self._form_key: tuple[object, ...] = ()
        heading = make_vbox(Label(tr("Method"), "heading"), self.combo_box, self._summary_label, spacing=5)
        self.setLayout(make_vbox(heading, self._options_layout, self.bagging_check_box, self._bagging_layout))
        session.setup_changed.connect(self._refresh)
        self._refresh()

    @property
    def _cached_methods(self) -> dict[type[Method], Any]:
        methods: dict[type[Method], Any] = self._session.view_state.setdefault("methods", {})
        return methods

    @property
    def _method(self) -> Method:
        assert self._session.setup is not None
        return self._session.setup.method

    @property
    def _base_method(self) -> Method:
        method = self._method
        return method.base if isinstance(method, Bagging) else method

    def _refresh(self) -> None:
        method, base, task = self._method, self._base_method, self._session.setup and self._session.setup.task
        self._cached_methods.update({type(method): method, type(base): base})
        self.combo_box.set_value(type(base))
        self._summary_label.setText(str(describe_method(base) if task == "forecast" else base.summary))
        self.bagging_check_box.set_value(method is not base)
        set_visible(self.bagging_check_box, not isinstance(base, Committee))
        if (form_key := (type(method), type(base), task)) != self._form_key:
            self._form_key = form_key
            self._build_forms(method, base, str(task))
        for editor, value in ((self.form, base), (self.members, base), (self.bagging_form, method)):
            if editor is not None:
                editor.set_value(value)
        if self.formula_editor is not None and isinstance(base, Formula):
            self.formula_editor.set_value(base)

    def _build_forms(self, method: Method, base: Method, task: str) -> None:
        clear_layout(self._options_layout)
        clear_layout(self._bagging_layout)
        self.members = self.bagging_form = self.formula_editor = None
        skip = {"base", "members"} if task == "class" else {"base", "members", "voting"}
        if isinstance(base, Committee):
            self.members = CommitteeMembersWidget(base)
            self.members.toggled.connect(self._toggle_member)
            self._options_layout.addWidget(self.members)
        if isinstance(base, Formula):
            self.formula_editor = FormulaEditor(self._session, base)
            self.formula_editor.value_edited.connect(self._set_base_method)
            self._options_layout.addWidget(self.formula_editor)
            skip |= {"formula", "subspace"}
        # Forecasting has its own automatic search, which ignores these options.
        unused = {
            spec.name for spec in get_option_specs(Auto) if task == "forecast" and isinstance(base, Auto)
        }
        self.form = OptionsForm(base, skip=skip | unused)
        self.form.value_edited.connect(self._set_base_method)
        self._options_layout.addWidget(self.form)
        if method is not base:
            self.bagging_form = OptionsForm(method, skip=skip)
            self.bagging_form.value_edited.connect(self._set_method)
            self._bagging_layout.addWidget(make_indented_frame(self.bagging_form))

    def _get_cached_method(self, method_type: type[Method]) -> Any:
        return self._cached_methods.get(method_type) or method_type()

    def _select_method_type(self, method_type: type[Method]) -> None:
        method = self._get_cached_method(method_type)
        if isinstance(method, Committee):
            members = tuple(self._cached_methods.get(type(member), member) for member in method.members)
            method = replace(method, members=members)
        table, setup = self._session.table, self._session.setup
        if isinstance(method, Formula) and table and setup and table.column(setup.target).kind == "number":
            self._session.update_setup(task="number")
        self._set_base_method(method)

    def _set_base_method(self, base: Method) -> None:
        method = self._method
        bagged = isinstance(method, Bagging) and not isinstance(base, Committee)
        self._set_method(replace(method, base=base) if bagged and isinstance(method, Bagging) else base)

    def _set_bagging(self, bagged: bool) -> None:
        self._set_method(
            replace(self._get_cached_method(Bagging), base=self._base_method) if bagged else self._base_method
        )

    def _toggle_member(self, method_type: type[Method]) -> None:
        committee = self._base_method
        if not isinstance(committee, Committee) or self.form is None or self.members is None:
            return
        members = [member for member in committee.members if type(member) is not method_type]
        if len(members) == len(committee.members):
            members.append(self._get_cached_method(method_type))
        members.sort(key=lambda member: list(METHODS).index(member.key))  # Same order as `weights`.
        try:
            self._set_method(replace(committee, members=tuple(members), weights=()))
            self.form.error_banner.show_message("")
        except InputError as error:
            self.members.set_value(committee)
            self.form.error_banner.show_message(error.message, "error")

    def _set_method(self, method: Method) -> None:
        self._session.update_setup(method=method)


class CommitteeMembersWidget(QWidget):
    toggled = Signal(object)

    def __init__(self, committee: Committee) -> None:
        super().__init__()
        self.check_boxes = {
            method_type: WrappingCheckBox(method_type.title, method_type.summary)
            for method_type in METHODS.values()
        }
        for check_box in self.check_boxes.values():
            check_box.value_edited.connect(self._on_toggled)
        self.setLayout(make_vbox(*self.check_boxes.values(), spacing=5))
        self.set_value(committee)

    def set_value(self, committee: Any) -> None:
        for method_type, check_box in self.check_boxes.items():
            check_box.set_value(any(type(member) is method_type for member in committee.members))

    def _on_toggled(self) -> None:
        self.toggled.emit(
            next(
                method_type
                for method_type, check_box in self.check_boxes.items()
                if check_box is self.sender()
            )
        )
