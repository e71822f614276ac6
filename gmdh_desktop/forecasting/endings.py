"""Detection of last values that are not complete observations: future zeros and a partial period."""

import numpy as np

from gmdh_desktop.config import ForecastOptions
from gmdh_desktop.forecasting.frequencies import MonthlyFrequency, to_month_numbers
from gmdh_desktop.forecasting.time_index import TimeIndex
from gmdh_engine.arrays import Floats
from gmdh_engine.errors import OptionError
from gmdh_engine.i18n import TranslatableText, make_plural_text, make_text
from gmdh_engine.timeseries import MIN_OBSERVATIONS, count_zero_runs, get_primary_season_length

_ZERO_RUN_FACTOR = 3
_MIN_LEVEL_FRACTION = 0.3
_MAX_PARTIAL_FRACTION = 0.7
_MIN_Z_SCORE = 5
_MIN_CHANGE_COUNT = 8


def resolve_ending(
    values: Floats, time_index: TimeIndex, options: ForecastOptions, notes: list[TranslatableText]
) -> Floats:
    """Return `values` without the zeros of future periods, and with NaN for a last value that is partial.

    Raises `OptionError` if trailing zeros may be either future periods or real values.
    """
    if options.ending == "keep" or time_index.has_partial_end:
        return values
    zero_count = _count_unexpected_zeros(values)
    if options.ending == "drop":
        zero_count = len(values) - len(np.trim_zeros(np.nan_to_num(values), "b"))
    if 0 < zero_count <= len(values) - MIN_OBSERVATIONS:
        label = time_index.format_periods(np.array([len(values) - zero_count]))[0]
        if options.ending == "auto" and not _fills_last_year(zero_count, time_index):
            raise OptionError(
                "ending",
                make_text(
                    "The values are zero from {period} on. Under “Last periods”, choose whether they are "
                    "real or still to come.",
                    period=label,
                ),
            )
        notes.append(
            make_plural_text(
                "The {count} zero in {period} is taken as a period still to come.",
                "The {count} zeros from {period} on are taken as periods still to come.",
                zero_count,
                period=label,
            )
        )
        return values[:-zero_count]
    seasons = time_index.frequency.get_seasons(time_index.first_period)
    if len(values) > MIN_OBSERVATIONS and (
        options.ending == "drop"
        or (seasons is not None and _is_last_value_partial(values, get_primary_season_length(seasons)))
    ):
        notes.append(
            make_text(
                "The last value ({period}) looks unfinished and is left out. If it is real, say so under "
                "“Last periods”.",
                period=time_index.format_periods(np.array([len(values) - 1]))[0],
            )
        )
        return np.append(values[:-1], np.nan)
    return values


def _fills_last_year(zero_count: int, time_index: TimeIndex) -> bool:
    """Return True if the last `zero_count` periods are the remainder of a calendar or financial year."""
    first_zero, last_time, next_time = time_index.to_times(
        time_index.period_count - np.array([zero_count, 1, 0])
    )
    if not isinstance(first_zero, np.datetime64) or next_time - first_zero > np.timedelta64(366, "D"):
        return False
    frequency = time_index.frequency
    if isinstance(frequency, MonthlyFrequency) and time_index.period_count * frequency.step % 12 == 0:
        return frequency.step < 12
    return bool(to_month_numbers(next_time) // 12 > to_month_numbers(last_time) // 12)


def _count_unexpected_zeros(values: Floats) -> int:
    """Return the number of trailing zeros, or 0 if a decline or earlier runs of zeros explain them."""
    trailing_count, longest_count = count_zero_runs(values)
    earlier = np.trim_zeros(np.abs(values[~np.isnan(values)]))
    if trailing_count <= _ZERO_RUN_FACTOR * longest_count or len(earlier) < MIN_OBSERVATIONS:
        return 0
    is_abrupt = earlier[-3:].mean() > _MIN_LEVEL_FRACTION * np.median(earlier)
    # One zero is ordinary among small counts.
    is_outlying = trailing_count > 2 or earlier[-12:].mean() > 3 * np.abs(np.diff(earlier)).mean()
    return (
        len(values) - 1 - int(np.flatnonzero(np.nan_to_num(values))[-1]) if is_abrupt and is_outlying else 0
    )


def _is_last_value_partial(values: Floats, season_length: int) -> bool:
    """Return True if the last value of a positive series fell far more than any earlier one.

    The fall is the change of the logarithm, less the change one season earlier.
    """
    if not np.nanmin(values) > 0:
        return False
    changes = np.diff(np.log(values))
    if season_length > 1 and len(changes) > season_length + _MIN_CHANGE_COUNT:
        changes = np.append(
            changes[season_length:-1] - changes[: -season_length - 1],
            max(changes[-1], changes[-1] - changes[-1 - season_length]),
        )
    earlier = changes[:-1][~np.isnan(changes[:-1])]
    if len(earlier) < _MIN_CHANGE_COUNT:
        return False
    return bool(
        changes[-1] < min(np.log(_MAX_PARTIAL_FRACTION), earlier.min(), -_MIN_Z_SCORE * earlier.std())
    )
