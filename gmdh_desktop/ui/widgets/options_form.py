"""A form generated from the option declarations of an `Options` class."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from gmdh_desktop.ui.widgets.controls import (
    ValueComboBox,
    WrappingCheckBox,
    clear_layout,
    make_hbox,
    make_indented_frame,
    make_vbox,
    wrap_layout,
)
from gmdh_desktop.ui.widgets.disclosure import Disclosure
from gmdh_desktop.ui.widgets.message import MessageBanner
from gmdh_desktop.ui.widgets.option_fields import IntegerField, TextField
from gmdh_desktop.ui.widgets.text import Label, format_tooltip
from gmdh_engine.errors import InputError
from gmdh_engine.i18n import tr
from gmdh_engine.options import Options, OptionSpec, get_option_specs

type Field = "WrappingCheckBox | ValueComboBox | IntegerField | TextField | NestedField"
_SPIN_BUTTONS_WIDTH = 38
_MIN_CHECK_BOXES_FOR_GRID = 4


class OptionsForm(QWidget):
    """Emits `value_edited` with the edited options. An invalid value is reverted and its error is shown.

    `skip` names the options to omit. `choices` supplies choices for options that declare none.
    `resolved_values` gives the value that each automatic (None) option resolved to. With `inline_labels`,
    every label is to the left of its field.
    """

    value_edited = Signal(object)

    def __init__(
        self,
        value: Options,
        *,
        skip: Collection[str] = (),
        choices: Mapping[str, Mapping[Any, object]] | None = None,
        resolved_values: Mapping[str, object] | None = None,
        inline_labels: bool = False,
    ) -> None:
        super().__init__()
        self.value = value
        self.fields: dict[str, Field] = {}
        self.error_banner = MessageBanner()
        self._choices, self._resolved_values, self._inline_labels = (
            choices or {},
            resolved_values or {},
            inline_labels,
        )
        specs = [spec for spec in get_option_specs(type(value)) if spec.name not in skip]
        self._layout = make_vbox()
        self.setLayout(self._layout)
        if basic_specs := [spec for spec in specs if not spec.advanced]:
            self._layout.addWidget(self._build_grid(basic_specs))
        if advanced_specs := [spec for spec in specs if spec.advanced]:
            changed = any(getattr(value, spec.name) != spec.default for spec in advanced_specs)
            self.advanced = Disclosure(lambda: self._build_grid(advanced_specs), expanded=changed)
            self._layout.addWidget(self.advanced)
        self._layout.addWidget(self.error_banner)

    def set_value(self, value: Any) -> None:
        previous, self.value = self.value, value
        for name, field in self.fields.items():
            if getattr(value, name) != getattr(previous, name):
                field.set_value(getattr(value, name))

    def _build_grid(self, specs: list[OptionSpec]) -> QWidget:
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(8)
        use_two_columns = len(specs) >= _MIN_CHECK_BOXES_FOR_GRID and all(
            spec.types == (bool,) for spec in specs
        )
        for index, spec in enumerate(specs):
            field = self._create_field(spec)
            if isinstance(field, WrappingCheckBox):
                grid.addWidget(field, *(divmod(index, 2) if use_two_columns else (index, 0, 1, 2)))
                continue
            label = Label(spec.label)
            label.setToolTip(format_tooltip(spec.help))
            if self._inline_labels:
                grid.addWidget(label, index, 0)
                grid.addWidget(field, index, 1)
            elif isinstance(field, ValueComboBox | NestedField):
                grid.addLayout(make_vbox(label, field, spacing=3), index, 0, 1, 2)
            else:
                field.setFixedWidth(
                    self.fontMetrics().horizontalAdvance(tr("Automatic")) + _SPIN_BUTTONS_WIDTH
                )
                row_layout = make_hbox(label, field)
                row_layout.setStretch(0, 1)
                grid.addLayout(row_layout, index, 0, 1, 2)
        grid.setColumnStretch(0, 2 if self._inline_labels else 1)
        grid.setColumnStretch(1, 3 if self._inline_labels else 1)
        return wrap_layout(grid)

    def _create_field(self, spec: OptionSpec) -> Field:
        resolved_value = self._resolved_values.get(spec.name)
        automatic_text = (
            tr("Automatic") if resolved_value is None else tr("Automatic: {value}", value=resolved_value)
        )
        choices = self._choices.get(spec.name, spec.choices)
        field: Field
        if spec.nested_types:
            field = NestedField(spec)
        elif choices is not None:
            field = ValueComboBox(
                spec.label, spec.help, {None: automatic_text, **choices} if spec.optional else choices
            )
            if spec.choices is not None:  # Other choices are names from user data, of any length.
                field.enable_word_wrap()
        elif bool in spec.types and spec.optional:
            field = ValueComboBox(
                spec.label, spec.help, {None: automatic_text, True: tr("Yes"), False: tr("No")}
            )
        elif bool in spec.types:
            field = WrappingCheckBox(spec.label, spec.help)
        else:
            field = (IntegerField if int in spec.types else TextField)(spec, automatic_text)
        field.setObjectName(spec.name)
        field.set_value(getattr(self.value, spec.name))
        field.value_edited.connect(self._on_field_edited)
        self.fields[spec.name] = field
        return field

    def _on_field_edited(self, value: object) -> None:
        name = self.sender().objectName()
        try:
            self.value = replace(self.value, **{name: value})
        except InputError as error:
            self.fields[name].set_value(getattr(self.value, name))
            self.error_banner.show_message(error.message, "error")
        else:
            self.error_banner.show_message("")
            self.value_edited.emit(self.value)


class NestedField(QWidget):
    """A combo box whose last entries have nested options, such as a pair of criteria."""

    value_edited = Signal(object)

    def __init__(self, spec: OptionSpec) -> None:
        super().__init__()
        nested_titles = {
            options_type: getattr(options_type, "title", options_type.__name__)
            for options_type in spec.nested_types
        }
        self.combo_box = ValueComboBox(spec.label, spec.help, {**(spec.choices or {}), **nested_titles})
        self.combo_box.enable_word_wrap()
        self.combo_box.value_edited.connect(self._on_selected)
        self.setFocusProxy(self.combo_box)
        self.form: OptionsForm | None = None
        self._form_layout = make_vbox()
        self.setLayout(make_vbox(self.combo_box, self._form_layout))

    def set_value(self, value: Any) -> None:
        self.combo_box.set_value(type(value) if isinstance(value, Options) else value)
        if self.form is not None and type(self.form.value) is type(value):
            self.form.set_value(value)
            return
        clear_layout(self._form_layout)
        self.form = OptionsForm(value) if isinstance(value, Options) else None
        if self.form is not None:
            self.form.value_edited.connect(self.value_edited)
            self._form_layout.addWidget(make_indented_frame(self.form))

    def _on_selected(self, value: Any) -> None:
        if self.form is None or type(self.form.value) is not value:
            value = value() if isinstance(value, type) else value
            self.set_value(value)
            self.value_edited.emit(value)
