"""The history of a total, restated for the groups that are active now.

A launch or a withdrawal is a step in the total, which a model would extend as a trend or repeat as a season.
"""

from dataclasses import replace

import numpy as np

from gmdh_desktop.forecasting.series import PreparedSeries
from gmdh_engine.i18n import make_text
from gmdh_engine.timeseries import fill_missing, is_discontinued

_SHARE_PERIODS = 12
# A restatement that changes no period by more than this fraction of the mean is not worth explaining.
_MIN_RELATIVE_CHANGE = 0.02


def restate_total(series: PreparedSeries) -> PreparedSeries:
    """Remove the discontinued groups from the total, and extend each new one back as a share of the older."""
    total = series.history.values
    if not series.groups or series.setup.forecasting.aggregation == "mean":
        return series
    histories = (series.build_group_values(name) for name in series.groups)
    active = [
        fill_missing(values)
        for values in histories
        if not (is_discontinued(values) or np.isnan(values).all())
    ]
    restated = np.zeros(len(total))
    for values in sorted(active, key=lambda values: np.isnan(values).sum()):
        if start := int(np.isnan(values).sum()):
            # The period of the launch may be partial, so it is restated too, unless it is the only one.
            start += start < len(values) - 1
            reference = next(r for r in (restated, fill_missing(total), np.ones(len(total))) if (r > 0).all())
            window = slice(start, start + _SHARE_PERIODS)
            values[:start] = reference[:start] * values[window].sum() / reference[window].sum()
        restated += values
    restated[np.isnan(total)] = np.nan
    if not active or np.nanmax(np.abs(restated - total)) <= _MIN_RELATIVE_CHANGE * np.nanmean(np.abs(total)):
        return series
    note = make_text(
        "The total is modelled and tested on today’s series: stopped ones are left out, and new ones are "
        "extended back."
    )
    return replace(series, history=replace(series.history, values=restated), notes=(*series.notes, note))
