"""Text-entry option fields. Like the combo and check boxes, they have `set_value` and `value_edited`."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QValidator, QWheelEvent
from PySide6.QtWidgets import QLineEdit, QSpinBox

from gmdh_desktop.ui.widgets.numbers import format_editable_number, parse_number
from gmdh_desktop.ui.widgets.text import set_accessible_text
from gmdh_engine.options import OptionSpec

_MAX_INT32 = 2**31 - 1


class IntegerField(QSpinBox):
    """For an optional option, empty text or the value `spec.low - 1` means None and shows
    `automatic_text`.
    """

    value_edited = Signal(object)

    def __init__(self, spec: OptionSpec, automatic_text: str) -> None:
        super().__init__()
        self.setKeyboardTracking(False)
        self._optional = spec.optional
        self.setRange(int(spec.low or 0) - spec.optional, _MAX_INT32 if spec.high is None else int(spec.high))
        self.setSpecialValueText(automatic_text if spec.optional else "")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        set_accessible_text(self, spec.label, spec.help)
        self.valueChanged.connect(self._on_value_changed)

    def set_value(self, value: Any) -> None:
        value = self.minimum() if value is None else min(value, _MAX_INT32)
        if value != self.value():
            self.blockSignals(True)
            self.setValue(value)
            self.blockSignals(False)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        if self._optional and not text:
            return QValidator.State.Acceptable, text, position
        return super().validate(text, position)

    def valueFromText(self, text: str) -> int:
        return super().valueFromText(text) if text else self.minimum()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _on_value_changed(self, value: int) -> None:
        self.value_edited.emit(None if self._optional and value == self.minimum() else value)


class TextField(QLineEdit):
    """Edits a float, a tuple of numbers or a string. Unparsable text is emitted as is, to fail validation."""

    value_edited = Signal(object)

    def __init__(self, spec: OptionSpec, automatic_text: str) -> None:
        super().__init__()
        self._spec = spec
        self.setPlaceholderText(automatic_text if spec.optional or tuple in spec.types else "")
        set_accessible_text(self, spec.label, spec.help)
        self.editingFinished.connect(self._on_editing_finished)

    def set_value(self, value: Any) -> None:
        if isinstance(value, tuple):
            self.setText("; ".join(map(format_editable_number, value)))
        else:
            self.setText(format_editable_number(value) if isinstance(value, int | float) else value or "")

    def _on_editing_finished(self) -> None:
        if self.isModified():
            self.setModified(False)
            self.value_edited.emit(self._parse_value(self.text().strip()))

    def _parse_value(self, text: str) -> object:
        if tuple in self._spec.types:
            numbers = tuple(parse_number(part) for part in text.replace(";", " ").replace(", ", " ").split())
            return text if None in numbers else numbers
        if not text and self._spec.optional:
            return None
        number = None if str in self._spec.types else parse_number(text)
        return text if number is None else number
