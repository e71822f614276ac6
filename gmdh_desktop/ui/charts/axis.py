"""A chart axis with localized numeric, category or date ticks."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

from gmdh_desktop.common.ticks import compute_ticks

import pyqtgraph as pg  # isort: skip  # After PySide6, to select that Qt binding.

from gmdh_engine.i18n import format_number

_MAX_CATEGORY_WIDTH = 170
_LABEL_SPACING = 12
_MAX_TICKS = 12


class Axis(pg.AxisItem):  # type: ignore[misc]
    def __init__(self, side: str) -> None:
        super().__init__(side, maxTickLength=4)
        self.categories: Sequence[str] = ()
        self.is_date = self.is_integer = self.is_logarithmic = False
        self._tick_labels: dict[float, str] = {}
        self.enableAutoSIPrefix(False)
        self.setStyle(maxTickLevel=0, maxTextLevel=0, hideOverlappingLabels=False, tickAlpha=255)

    def configure(
        self,
        categories: Sequence[str] = (),
        is_date: bool = False,
        is_integer: bool = False,
        is_logarithmic: bool = False,
    ) -> None:
        self.categories, self.is_date, self.is_integer, self.is_logarithmic = (
            categories,
            is_date,
            is_integer,
            is_logarithmic,
        )
        self.picture = None
        self.update()

    def format_value(self, value: float) -> str:
        """Format a data value for the tooltip."""
        if self.categories:
            return self.categories[round(value)] if 0 <= round(value) < len(self.categories) else ""
        if self.is_date:
            return str(np.datetime_as_string(np.datetime64(round(value), "s"), unit="auto"))
        return format_number(round(value) if self.is_integer else value)

    def measure_label_width(self, low: float, high: float, axis_length: float) -> int:
        return max(
            map(self._metrics.horizontalAdvance, self._compute_ticks(low, high, axis_length).values()),
            default=0,
        )

    def tickValues(self, low: float, high: float, axis_length: float) -> list[tuple[float, list[float]]]:
        self._tick_labels = self._compute_ticks(min(low, high), max(low, high), axis_length)
        return [(1.0, list(self._tick_labels))]

    def tickStrings(self, values: Sequence[float], *_: Any) -> list[str]:
        return [self._tick_labels[value] for value in values]

    @property
    def _metrics(self) -> QFontMetrics:
        return QFontMetrics(self.font())

    def _compute_ticks(self, low: float, high: float, axis_length: float) -> dict[float, str]:
        if not high > low or axis_length < 1:
            return {}
        if self.categories:
            return self._compute_category_ticks(low, high, axis_length)
        min_spacing = self._metrics.height() * (1.4 if self.orientation == "left" else 3.6)
        max_count = min(max(axis_length / min_spacing, 4), _MAX_TICKS)
        return compute_ticks(low, high, max_count, self.is_date, self.is_integer, self.is_logarithmic)

    def _compute_category_ticks(self, low: float, high: float, axis_length: float) -> dict[float, str]:
        metrics, pixels_per_category = self._metrics, axis_length / (high - low)
        is_vertical = self.orientation == "left"
        max_label_width = metrics.horizontalAdvance(max(self.categories, key=len)) + _LABEL_SPACING + 2
        min_spacing = metrics.height() * 0.7 if is_vertical else min(max_label_width, metrics.height() * 4)
        step = math.ceil(min_spacing / pixels_per_category)
        width = _MAX_CATEGORY_WIDTH if is_vertical else int(pixels_per_category * step) - _LABEL_SPACING
        return {
            float(index): metrics.elidedText(self.categories[index], Qt.TextElideMode.ElideMiddle, width)
            for index in range(max(math.ceil(low), 0), min(math.floor(high) + 1, len(self.categories)), step)
        }
