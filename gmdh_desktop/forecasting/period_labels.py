"""Labels of periods, as precise as the frequency of their series requires."""

import numpy as np

from gmdh_desktop.common.date_labels import Precision, label_date
from gmdh_desktop.forecasting.frequencies import DAY, WEEK, Times, format_times, to_month_numbers
from gmdh_engine.i18n import TranslatableText


def label_periods(times: Times, series_times: Times) -> list[str | TranslatableText]:
    """Return a label for each of `times`. `series_times` are three or more consecutive periods."""
    if times.dtype.kind != "M":
        return list(format_times(times))
    precision = _choose_precision(series_times)
    return [label_date(time, precision) for time in times.astype("datetime64[s]").tolist()]


def _choose_precision(times: Times) -> Precision:
    seconds = times.astype(np.int64)
    # A step of four weeks drifts through the months.
    if np.diff(seconds).max() <= 4 * WEEK:
        return "time" if (seconds % DAY).any() else "day"
    month_step = np.diff(to_month_numbers(times)).min()
    return "year" if month_step == 12 else "quarter" if month_step == 3 else "month"
