"""Detection of the periods whose value is far out of line, such as a misplaced decimal separator."""

from collections.abc import Sequence

import numpy as np

from gmdh_engine.arrays import Floats, Ints

_MIN_OBSERVATIONS, _OBSERVATIONS_PER_SPIKE, _MAX_SPIKES = 12, 12, 3
_HALF_WINDOW = 2
# A spike differs from the running median by this factor, and by this multiple of the usual large deviation.
_MIN_SPIKE_RATIO = 6.0
_MIN_DEVIATION_MULTIPLE = 6.0
_USUAL_QUANTILE = 0.9
# A peak is seasonal if the same period of an adjacent cycle has this fraction of its logarithmic deviation.
_MIN_SEASONAL_FRACTION = 0.3


def find_spikes(values: Floats, season_lengths: Sequence[float]) -> Ints:
    """Return the indices of the few isolated, non-seasonal extremes of a smooth positive series."""
    indices = np.flatnonzero(~np.isnan(values))
    if len(indices) < _MIN_OBSERVATIONS or values[indices].min() <= 0:
        return indices[:0]
    logarithms = np.log(values[indices])
    windows = np.lib.stride_tricks.sliding_window_view(
        np.pad(logarithms, _HALF_WINDOW, "reflect"), 2 * _HALF_WINDOW + 1
    )
    deviations = np.full(len(values), np.nan)
    deviations[indices] = logarithms - np.median(windows, axis=1)
    usual_deviation = np.quantile(np.abs(deviations[indices]), _USUAL_QUANTILE)
    limit = max(np.log(_MIN_SPIKE_RATIO), _MIN_DEVIATION_MULTIPLE * usual_deviation)
    candidates = np.flatnonzero(np.abs(deviations) > limit)
    if len(candidates) > min(_MAX_SPIKES, len(indices) // _OBSERVATIONS_PER_SPIKE):
        return indices[:0]
    return candidates[
        [not _is_possibly_seasonal(deviations, index, season_lengths) for index in candidates.tolist()]
    ]


def _is_possibly_seasonal(deviations: Floats, index: int, season_lengths: Sequence[float]) -> bool:
    """Return whether an adjacent cycle has the same peak, or no adjacent cycle was observed."""
    for length in map(round, season_lengths):
        other_indices = [other for other in (index - length, index + length) if 0 <= other < len(deviations)]
        fractions = deviations[other_indices] / deviations[index]
        if np.isnan(fractions).all() or np.nanmax(fractions) > _MIN_SEASONAL_FRACTION:
            return True
    return False
