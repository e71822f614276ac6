"""Detection of the sampling frequency of a time column."""

import numpy as np

from gmdh_desktop.forecasting.frequencies import (
    DAY,
    EPOCH_MONDAY,
    HOUR,
    WEEK,
    BusinessFrequency,
    FixedFrequency,
    Frequency,
    MonthlyFrequency,
    NumericFrequency,
    Times,
    to_month_numbers,
)
from gmdh_desktop.tables.table import Column
from gmdh_engine.arrays import Ints

_STANDARD_STEPS = np.array(
    [1, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, *(HOUR * np.array([1, 2, 3, 4, 6, 12]))]
)
_MIN_MATCH_FRACTION = 0.8


def detect_frequency(times: Times) -> Frequency | None:
    """Return the frequency of two or more distinct ascending `times`, or None if they are irregular."""
    if times.dtype.kind != "M":
        step = float(_compute_mode(np.round(np.diff(times), 9))) or 1.0
        offsets = (times - times[-1]) / step
        is_regular = np.mean(np.abs(offsets - np.rint(offsets)) < 0.25) >= _MIN_MATCH_FRACTION
        return NumericFrequency(float(times[-1]), step, is_year_array(times)) if is_regular else None
    return _detect_monthly_frequency(times) or _detect_fixed_frequency(times)


def is_year_array(numbers: Times) -> bool:
    return bool(numbers.min() >= 1500 and numbers.max() <= 2200 and (numbers % 1 == 0).all())


def is_year_column(column: Column) -> bool:
    """Return True if `column` holds year numbers that are nearly all consecutive, repeated or not."""
    if (
        column.kind != "number"
        or len(years := np.unique(column.values[~column.missing_mask])) < 3
        or not is_year_array(years)
    ):
        return False
    return bool(np.mean(np.diff(years) == 1) >= _MIN_MATCH_FRACTION)


def extract_times(column: Column) -> Times:
    """Return the values of `column`, with fractional years such as 2020.25 converted to dates."""
    values = column.values
    if (
        column.kind == "number"
        and len(observed := values[~column.missing_mask])
        and not is_year_array(observed)
    ):
        months = (observed - 1970) * 12
        if is_year_array(np.floor(observed)) and np.abs(months - np.rint(months)).max() < 0.07:
            return np.asarray(np.rint((values - 1970) * 12).astype("datetime64[M]"), dtype="datetime64[s]")
    return values


def _detect_monthly_frequency(times: Times) -> MonthlyFrequency | None:
    days = times.astype("datetime64[D]")
    intervals = np.diff(days).astype(np.intp)
    if np.median(intervals) < 27:
        return None
    months = to_month_numbers(times)
    day_of_month = (days - days.astype("datetime64[M]")).astype(np.intp) + 1
    day = int(_compute_mode(day_of_month))
    # A month end may be the last business day, up to three days early.
    if (
        np.mean(to_month_numbers(days + np.timedelta64(4, "D")) > months) >= _MIN_MATCH_FRACTION
        and np.mean(day_of_month == day) < 1
    ):
        day = 31
    elif (
        np.mean(day_of_month == day) < _MIN_MATCH_FRACTION
        and np.mean(intervals == _compute_mode(intervals)) >= _MIN_MATCH_FRACTION
    ):
        return None  # A fixed number of days, such as four weeks.
    elif day == 30 and (to_month_numbers(days + np.timedelta64(1, "D")) > months).all():
        day = 31
    step = max(int(_compute_mode(np.diff(months))), 1)
    if np.mean(np.diff(months) % step == 0) < _MIN_MATCH_FRACTION or np.mean(np.diff(months) == step) < 0.4:
        return None
    return MonthlyFrequency(int(_compute_mode(months % step)), step, day)


def _detect_fixed_frequency(times: Times) -> Frequency | None:
    seconds = times.astype(np.int64)
    step = _estimate_step(np.diff(seconds))
    if step >= DAY and np.mean(seconds % DAY == _compute_mode(seconds % DAY)) < _MIN_MATCH_FRACTION:
        start = int(_compute_mode(seconds // DAY * DAY % step) + np.median(seconds % DAY) // HOUR * HOUR)
    else:
        phases = seconds % step
        start = int(_compute_mode(phases))
        start = start if np.mean(phases == start) >= 0.3 else 0
    base_frequency = FixedFrequency(start, step)
    periods = base_frequency.to_periods(times)
    grid_seconds = base_frequency.to_times(periods).astype(np.int64)
    frequency = detect_business_frequency(grid_seconds, base_frequency) or base_frequency
    is_aligned = (
        np.mean(np.abs(grid_seconds - seconds) <= step * (0.5 if step == DAY else 0.3)) >= _MIN_MATCH_FRACTION
    )
    return frequency if is_aligned and np.mean(np.diff(frequency.to_periods(times)) == 1) >= 0.4 else None


def _estimate_step(intervals: Ints) -> int:
    """Return the modal interval or, if the times have jitter, the standard step nearest to the median."""
    mode = int(_compute_mode(intervals))
    if np.mean(intervals == mode) >= 0.4:
        return mode
    median = float(np.median(intervals))
    if median > 0.75 * DAY:
        return max(round(median / DAY), 1) * DAY
    return int(_STANDARD_STEPS[np.abs(np.log(_STANDARD_STEPS / median)).argmin()])


def detect_business_frequency(seconds: Ints, base_frequency: FixedFrequency) -> BusinessFrequency | None:
    """Treat weekdays and times of day that never occur as outside business hours, not as missing values."""
    span = seconds[-1] - seconds[0]
    if DAY % base_frequency.step or span < 2 * DAY:
        return None
    weekdays = np.unique((seconds - EPOCH_MONDAY) % WEEK // DAY)
    if span < 11 * DAY and not (span >= WEEK and weekdays.tolist() == [0, 1, 2, 3, 4]):
        weekdays = np.arange(7)
    times_of_day = np.unique(seconds % DAY)
    if len(weekdays) * len(times_of_day) == WEEK // base_frequency.step:
        return None
    return BusinessFrequency(tuple(weekdays.tolist()), tuple(times_of_day.tolist()), base_frequency)


def _compute_mode(values: Times) -> float:
    distinct, counts = np.unique(values, return_counts=True)
    mode: float = distinct[counts.argmax()].item()
    return mode
