"""A form with one field per model input."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from gmdh_desktop.preprocessing.features import Feature
from gmdh_desktop.reports.what_if import (
    adjust_feature_value,
    describe_training_range,
    format_feature_value,
    format_typical_value,
    parse_feature_value,
)
from gmdh_desktop.ui.widgets.controls import ValueComboBox, clear_layout, make_button, make_vbox
from gmdh_desktop.ui.widgets.text import ElidedLabel, format_tooltip, set_accessible_text
from gmdh_engine.i18n import tr

# Fields are created in batches: creating thousands at once would take seconds.
_FIELD_BATCH_SIZE = 24


class CaseForm(QWidget):
    """`entered_texts` maps column names to the entered text or the selected category level.

    `field_focused` emits the name of the focused input. The fields follow `tab_predecessor` in the tab order.
    """

    edited = Signal()
    field_focused = Signal(str)

    def __init__(self, entered_texts: dict[str, str], tab_predecessor: QWidget) -> None:
        super().__init__()
        self._entered_texts, self._tab_predecessor = entered_texts, tab_predecessor
        self._features: tuple[Feature, ...] = ()
        self.fields: dict[str, QLineEdit | ValueComboBox] = {}
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(4)
        self._grid.setColumnStretch(0, 1)
        self.more_button = make_button(tr("More inputs"), self._add_fields, role="link")
        self.setLayout(make_vbox(self._grid, self.more_button))

    def set_features(self, features: Sequence[Feature]) -> None:
        if tuple(features) != self._features or not features:
            self._features, self.fields = tuple(features), {}
            clear_layout(self._grid)
            self._add_fields()

    def parse_values(self) -> tuple[dict[str, float], Feature | None]:
        """Return (raw values by name, None), or ({}, the first feature whose text fails to parse)."""
        values = {}
        for feature in self._features[: len(self.fields)]:
            field = self.fields[feature.name]
            value = (
                field.get_value()
                if isinstance(field, ValueComboBox)
                else parse_feature_value(feature, field.text())
            )
            if value is None:
                return {}, feature
            values[feature.name] = float(value)
        return values, None

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self.field_focused.emit(field.objectName())
        pressed_key = (
            event.key() if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress else None
        )
        if isinstance(field, QLineEdit) and pressed_key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._adjust_value(field, 1 if pressed_key == Qt.Key.Key_Up else -1)
            return True
        return False

    def _adjust_value(self, field: QLineEdit, direction: int) -> None:
        feature = next(feature for feature in self._features if feature.name == field.objectName())
        field.setText(
            format_feature_value(
                feature, adjust_feature_value(feature, parse_feature_value(feature, field.text()), direction)
            )
        )

    def _add_fields(self) -> None:
        previous_widget = next(reversed(self.fields.values()), self._tab_predecessor)
        for feature in self._features[len(self.fields) :][:_FIELD_BATCH_SIZE]:
            field, label = self._create_field(feature), ElidedLabel(feature.label)
            field.setObjectName(feature.name)
            field.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 15)
            field.installEventFilter(self)
            label.setToolTip(format_tooltip(feature.label))
            self._grid.addWidget(label, len(self.fields), 0)
            self._grid.addWidget(field, len(self.fields), 1)
            self.setTabOrder(previous_widget, field)
            self.fields[feature.name] = previous_widget = field
        self.more_button.setVisible(len(self.fields) < len(self._features))

    def _create_field(self, feature: Feature) -> QLineEdit | ValueComboBox:
        entered_text = self._entered_texts.get(feature.name)
        if feature.levels:
            titles = (level or tr("(empty)") for level in feature.levels)
            combo_box = ValueComboBox(feature.name, choices=dict(enumerate(titles)))
            combo_box.set_value(feature.levels.index(entered_text) if entered_text in feature.levels else 0)
            combo_box.currentTextChanged.connect(partial(self._on_field_changed, feature.name))
            return combo_box
        line_edit = QLineEdit(format_typical_value(feature) if entered_text is None else entered_text)
        line_edit.setCursorPosition(0)
        set_accessible_text(line_edit, feature.name, describe_training_range(feature))
        line_edit.textChanged.connect(partial(self._on_field_changed, feature.name))
        return line_edit

    def _on_field_changed(self, name: str, text: str) -> None:
        self._entered_texts[name] = text
        self.edited.emit()
