"""The starting value, the bounds and the fixed state of each parameter of a formula."""

from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from gmdh_desktop.ui.widgets.controls import clear_layout, make_vbox
from gmdh_desktop.ui.widgets.message import MessageBanner
from gmdh_desktop.ui.widgets.numbers import format_editable_number, parse_number
from gmdh_desktop.ui.widgets.text import Label, set_accessible_text
from gmdh_engine.errors import InputError, OptionError
from gmdh_engine.formula import Formula
from gmdh_engine.i18n import make_text, tr


class ParameterFields(NamedTuple):
    value: QLineEdit
    lower: QLineEdit
    upper: QLineEdit
    fixed: QCheckBox


class ParameterGrid(QWidget):
    """Emits `value_edited` with the edited `Formula`. An invalid entry stays, with its error shown."""

    value_edited = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._value = Formula()
        self.fields: dict[str, ParameterFields] = {}
        self.error_banner = MessageBanner()
        self._grid = QGridLayout()
        self._grid.setSpacing(4)
        self.setLayout(make_vbox(self._grid, self.error_banner))

    def set_value(self, value: Formula, names: tuple[str, ...]) -> None:
        if (value, names) == (self._value, tuple(self.fields)):
            return
        self._value = value
        self.error_banner.show_message("")
        if names != tuple(self.fields):
            clear_layout(self._grid)
            self.fields = {name: self._add_fields(name, 2 * index) for index, name in enumerate(names)}
        for name, fields in self.fields.items():
            numbers = (value.fixed.get(name, value.start.get(name)), *value.bounds.get(name, (None, None)))
            for field, number in zip(fields[:3], numbers, strict=True):
                field.setText("" if number is None else format_editable_number(number))
            fields.fixed.setChecked(name in value.fixed)

    def _add_fields(self, name: str, row: int) -> ParameterFields:
        fields = ParameterFields(QLineEdit(), QLineEdit(), QLineEdit(), QCheckBox(tr("Fixed")))
        bound_help = tr("Keep a parameter within these limits. Either may be empty.")
        texts = (
            (tr("Value"), tr("Where the search for a parameter starts. It is seldom needed.")),
            (tr("Lowest"), bound_help),
            (tr("Highest"), bound_help),
        )
        for column, (field, (title, help_text)) in enumerate(zip(fields[:3], texts, strict=True)):
            field.setPlaceholderText(title)
            field.setMinimumWidth(1)
            set_accessible_text(field, f"{name}: {title}", help_text)
            field.editingFinished.connect(self._on_edited)
            self._grid.addWidget(field, row + 1, column)
        set_accessible_text(fields.fixed, f"{name}: {tr('Fixed')}", tr("Hold a parameter at this value."))
        fields.fixed.clicked.connect(self._on_edited)
        self._grid.addWidget(Label(name, "heading"), row, 0, 1, 2)
        self._grid.addWidget(fields.fixed, row, 2)
        return fields

    def _on_edited(self) -> None:
        try:
            value = self._read_fields()
        except InputError as error:
            self.error_banner.show_message(error.message, "error")
            return
        self.error_banner.show_message("")
        if value != self._value:
            self._value = value
            self.value_edited.emit(value)

    def _read_fields(self) -> Formula:
        start: dict[str, float] = {}
        fixed: dict[str, float] = {}
        bounds = {}
        for name, fields in self.fields.items():
            value, lower, upper = (_read_number(field) for field in fields[:3])
            if value is not None:
                (fixed if fields.fixed.isChecked() else start)[name] = value
            elif fields.fixed.isChecked():
                raise OptionError("formula", make_text("Type the value at which {name} is fixed.", name=name))
            if (lower, upper) != (None, None):
                bounds[name] = lower, upper
        return Formula(self._value.formula, start, fixed, bounds)


def _read_number(field: QLineEdit) -> float | None:
    text = field.text().strip()
    if (number := parse_number(text)) is None and text:
        raise OptionError(
            "formula",
            make_text(
                "“{option}” needs a number such as 0.5, not {value}.",
                option=field.accessibleName(),
                value=text,
            ),
        )
    return number
