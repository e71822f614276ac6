"""A form with the lower and upper bound of each numeric input, and the value of each category."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from gmdh_desktop.optimization.goal import InputValue
from gmdh_desktop.optimization.space import decode_value
from gmdh_desktop.preprocessing.features import Feature
from gmdh_desktop.reports.what_if import format_feature_value, format_typical_value, parse_feature_value
from gmdh_desktop.ui.widgets.controls import ValueComboBox, clear_layout
from gmdh_desktop.ui.widgets.text import ElidedLabel, Label, format_tooltip, set_accessible_text
from gmdh_engine.errors import OptionError
from gmdh_engine.i18n import make_text, tr

# Thousands of fields would take seconds to create. A typed condition can still bound any input.
_MAX_FEATURE_COUNT = 40


class BoundsForm(QWidget):
    """`entered_texts` maps (input name, 0 for the lower bound or 1 for the upper) to a field's text.

    A category has only the key with 0, whose value is its level. The fields follow `tab_predecessor`.
    """

    edited = Signal()

    def __init__(self, entered_texts: dict[tuple[str, int], str | None], tab_predecessor: QWidget) -> None:
        super().__init__()
        self._entered_texts, self._tab_predecessor = entered_texts, tab_predecessor
        self._features: tuple[Feature, ...] = ()
        self.fields: dict[tuple[str, int], QLineEdit | ValueComboBox] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        self._grid.setColumnStretch(0, 1)

    def set_features(self, features: Sequence[Feature]) -> None:
        if (features := tuple(features[:_MAX_FEATURE_COUNT])) == self._features:
            return
        self._features, self.fields = features, {}
        clear_layout(self._grid)
        for column, title in enumerate((tr("Input"), tr("At least"), tr("At most"))):
            self._grid.addWidget(Label(title, "muted", wrap=False), 0, column)
        for row, feature in enumerate(features, 1):
            label = ElidedLabel(feature.label)
            label.setToolTip(format_tooltip(feature.label))
            self._grid.addWidget(label, row, 0)
            for side in range(1 if feature.levels else 2):
                field = (
                    self._create_level_box(feature) if feature.levels else self._create_edit(feature, side)
                )
                self._grid.addWidget(field, row, 1 + side, 1, 2 if feature.levels else 1)
                self.setTabOrder(next(reversed(self.fields.values()), self._tab_predecessor), field)
                self.fields[feature.name, side] = field

    def parse_values(
        self,
    ) -> tuple[dict[str, InputValue], dict[str, tuple[InputValue | None, InputValue | None]]]:
        """Return `Goal.fixed` and `Goal.bounds`. Raises `OptionError` if a field fails to parse."""
        fixed: dict[str, InputValue] = {}
        bounds = {}
        for feature in self._features:
            if not feature.levels:
                bounds[feature.name] = (self._parse_bound(feature, 0), self._parse_bound(feature, 1))
            elif (
                level := self._entered_texts.get((feature.name, 0))
            ) is not None and level in feature.levels:
                fixed[feature.name] = level
        return fixed, bounds

    def _parse_bound(self, feature: Feature, side: int) -> InputValue | None:
        value = parse_feature_value(feature, self._entered_texts.get((feature.name, side)) or "")
        if value is None:
            example = format_typical_value(feature)
            message = make_text("Type “{column}” like this: {example}", column=feature.name, example=example)
            raise OptionError("bounds", message)
        return None if math.isnan(value) else decode_value(feature, value)

    def _create_level_box(self, feature: Feature) -> ValueComboBox:
        choices: dict[str | None, str] = {None: tr("Any value")}
        choices.update((level, level or tr("(empty)")) for level in feature.levels)
        combo_box = ValueComboBox(feature.name, tr("Hold an input at one value."), choices)
        level = self._entered_texts.get((feature.name, 0))
        combo_box.set_value(level if level in choices else None)
        combo_box.value_edited.connect(partial(self._store_text, (feature.name, 0)))
        return combo_box

    def _create_edit(self, feature: Feature, side: int) -> QLineEdit:
        line_edit = QLineEdit(self._entered_texts.get((feature.name, side)) or "")
        line_edit.setPlaceholderText(
            format_feature_value(feature, feature.maximum if side else feature.minimum)
        )
        line_edit.setFixedWidth(
            self.fontMetrics().horizontalAdvance("0") * (13 if feature.kind == "date" else 9)
        )
        set_accessible_text(
            line_edit,
            f"{feature.name}: {tr('At most') if side else tr('At least')}",
            tr("To hold an input at one value, type it in both fields."),
        )
        line_edit.textChanged.connect(partial(self._store_text, (feature.name, side)))
        return line_edit

    def _store_text(self, key: tuple[str, int], text: str | None) -> None:
        self._entered_texts[key] = text
        self.edited.emit()
