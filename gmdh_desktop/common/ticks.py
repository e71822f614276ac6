"""Axis ranges and tick positions, for the window's charts and those of the reports."""

import math
from datetime import datetime

import numpy as np

from gmdh_desktop.common.date_labels import label_date
from gmdh_engine.arrays import Floats
from gmdh_engine.i18n import format_number

# Axis arithmetic would overflow above this magnitude or below its reciprocal.
MAX_MAGNITUDE = 1e250
_MARGIN = 0.06
_SECONDS_PER_DAY = 86_400
# (numpy datetime unit, unit count, step in seconds)
_DATE_STEPS = (
    *(("m", count, count * 60) for count in (1, 5, 15, 60, 180, 360)),
    *(("D", count, count * _SECONDS_PER_DAY) for count in (1, 2, 7, 14)),
    *(("M", count, count * 30.4 * _SECONDS_PER_DAY) for count in (1, 3, 6)),
    *(("Y", count, count * 365 * _SECONDS_PER_DAY) for count in (1, 2, 5, 10, 20, 50, 100, 1000)),
)


def compute_range(values: Floats, category_count: int, min_margin: float = 0.0) -> tuple[float, float]:
    if category_count:
        return -0.5, category_count - 0.5
    finite_values = values[np.abs(values) <= MAX_MAGNITUDE]
    low, high = (float(finite_values.min()), float(finite_values.max())) if len(finite_values) else (0.0, 1.0)
    margin = _MARGIN * (high - low) if high - low > 1e-12 * abs(high) else _MARGIN * abs(high) or 1.0
    margin = max(margin, min_margin, 1 / MAX_MAGNITUDE)
    return low - margin, high + margin


def compute_ticks(
    low: float,
    high: float,
    max_count: float,
    is_date: bool = False,
    is_integer: bool = False,
    is_logarithmic: bool = False,
) -> dict[float, str]:
    """Return tick labels by position, which is in epoch seconds for dates and log10 units if logarithmic."""
    if is_date:
        return _compute_date_ticks(low, high, max_count * 0.7)
    if not is_logarithmic:
        return _compute_number_ticks(low, high, max_count, is_integer)
    if high - low < 1:
        return {
            math.log10(v): text
            for v, text in _compute_number_ticks(10**low, 10**high, max_count).items()
            if v > 0
        }
    powers = _compute_number_ticks(math.floor(low), high, max_count, is_integer=True)
    factors = (1, 2, 5) if (high - low) * 3 <= max_count else (1,)
    values = (factor * 10.0**power for power in powers for factor in factors)
    return {math.log10(v): format_number(v, ",g") for v in values if low <= math.log10(v) <= high}


def _compute_number_ticks(
    low: float, high: float, max_count: float, is_integer: bool = False
) -> dict[float, str]:
    min_step = max((high - low) / max_count, 1.0 if is_integer else 0.0)
    power = 10.0 ** math.floor(math.log10(min_step))
    step = next(factor * power for factor in (1, 2, 5, 10) if factor * power >= min_step)
    step_exponent, max_magnitude = math.floor(math.log10(step) + 1e-9), max(abs(low), abs(high))
    if 1e-4 <= max_magnitude < 1e11:
        spec = f",.{max(-step_exponent, 0)}f" if max_magnitude >= 1e4 else f".{max(-step_exponent, 0)}f"
    else:
        spec = f".{max(math.floor(math.log10(max_magnitude)) - step_exponent, 0) + 1}g"
    multiples = range(math.ceil(low / step), math.floor(high / step) + 1)
    return {multiple * step: format_number(multiple * step, spec) for multiple in multiples}


def _format_date_tick(date: np.datetime64, unit: str) -> str:
    time = date.astype("datetime64[s]").item()
    if not isinstance(time, datetime):  # A zoomed-out axis can pass the years that `datetime` holds.
        return str(date)
    if unit == "m":
        return f"{time:%H:%M}" if time.hour or time.minute else str(label_date(time, "day"))
    return str(label_date(time, "year" if unit == "Y" else "month" if unit == "M" else "day"))


def _compute_date_ticks(low: float, high: float, max_count: float) -> dict[float, str]:
    unit, count, _ = next((s for s in _DATE_STEPS if (high - low) / s[2] <= max_count), _DATE_STEPS[-1])
    dtype = f"datetime64[{unit}]"
    first, last = np.array([low, high]).astype("datetime64[s]").astype(dtype).astype(np.int64)
    epoch = 1970 if unit == "Y" else 0
    dates = np.arange(first - (first + epoch) % count, last + 1, count).astype(dtype)
    seconds = dates.astype("datetime64[s]").astype(np.float64)
    texts = [_format_date_tick(date, unit) for date in dates]
    return {
        float(timestamp): text
        for timestamp, text in zip(seconds, texts, strict=True)
        if low <= timestamp <= high
    }
