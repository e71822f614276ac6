"""Calendar periods for rows that are transactions or finer readings."""

import numpy as np

from gmdh_desktop.forecasting.frequencies import (
    DAY,
    EPOCH_MONDAY,
    HOUR,
    WEEK,
    FixedFrequency,
    Frequency,
    MonthlyFrequency,
    Times,
)
from gmdh_desktop.forecasting.frequency_detection import detect_business_frequency
from gmdh_engine.arrays import Ints

_FIXED_PERIODS = {
    "hour": FixedFrequency(0, HOUR),
    "day": FixedFrequency(0, DAY),
    "week": FixedFrequency(EPOCH_MONDAY, WEEK),
}
_MONTHS_PER_PERIOD = {"month": 1, "quarter": 3, "year": 12}
_MIN_OCCUPIED_FRACTION = 0.25
# A weekday or an hour counts as closed only if this many periods have rows, so that chance is ruled out.
_MIN_PERIODS_FOR_CLOSURES = 30
_SLACK_QUANTILE = 0.98
_SLACK_TOLERANCE = 0.03


def resample_times(times: Times, period: str) -> tuple[Frequency, Ints]:
    """Return the frequency named `period`, and the number of the period that contains each of `times`."""
    frequency: Frequency
    if period in _MONTHS_PER_PERIOD:
        step = _MONTHS_PER_PERIOD[period]
        return MonthlyFrequency(0, step, 1), times.astype("datetime64[M]").astype(np.intp) // step
    frequency = base = _FIXED_PERIODS[period]
    starts = base.to_times((times.astype(np.int64) - base.start) // base.step)
    if len(distinct_starts := np.unique(starts)) >= _MIN_PERIODS_FOR_CLOSURES:
        frequency = detect_business_frequency(distinct_starts.astype(np.int64), base) or base
    return frequency, frequency.to_periods(starts)


def choose_period(times: Times) -> str:
    """Return the shortest of day, week and month of which enough contain one of `times`."""
    for period in ("day", "week"):
        periods = np.unique(resample_times(times, period)[1])
        if len(periods) >= _MIN_OCCUPIED_FRACTION * (periods[-1] - periods[0] + 1):
            return period
    return "month"


def detect_partial_periods(frequency: Frequency, times: Times, periods: Ints) -> tuple[bool, bool]:
    """Return whether the first period starts late and whether the last one ends early.

    The slack of a period is the time between its boundary and its nearest row. An end period is partial if
    its slack exceeds that of the other periods. `times` and their `periods` are sorted.
    """
    distinct_periods, first_rows = np.unique(periods, return_index=True)
    if len(distinct_periods) < 3:
        return False, False
    seconds = times.astype(np.int64)
    starts, ends = (frequency.to_times(distinct_periods + step).astype(np.int64) for step in (0, 1))
    length = int(np.median(ends - starts))
    # Closed days and hours lie between the periods of a business frequency and are not slack.
    ends = np.where(ends - starts > 1.5 * length, starts + length, ends)
    leading_slack = seconds[first_rows] - starts
    trailing_slack = ends - seconds[np.append(first_rows[1:], len(times)) - 1]
    starts_late, ends_early = (
        bool(slack[0] > np.quantile(slack[1:], _SLACK_QUANTILE) + _SLACK_TOLERANCE * length)
        for slack in (leading_slack, trailing_slack[::-1])
    )
    return starts_late, ends_early
