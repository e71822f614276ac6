"""Recognition of series that are often zero, or that have stopped."""

import numpy as np

from gmdh_engine.arrays import Floats

_MIN_ZERO_FRACTION = 0.1
_MIN_FINAL_ZEROS = 3
_MIN_FINAL_FRACTION = 0.02
_ZERO_RUN_FACTOR = 2


def count_zero_runs(values: Floats) -> tuple[int, int]:
    """Return the number of trailing zeros, and the longest run of zeros between two other observed values."""
    observed = values[~np.isnan(values)]
    if not len(nonzero_indices := np.flatnonzero(observed)):
        return len(observed), 0
    return len(observed) - 1 - int(nonzero_indices[-1]), int(np.diff(nonzero_indices).max(initial=1)) - 1


def is_discontinued(values: Floats) -> bool:
    """Return True if `values` ends in a run of zeros much longer than any earlier one."""
    trailing_count, longest_count = count_zero_runs(values)
    min_count = max(_MIN_FINAL_ZEROS, _MIN_FINAL_FRACTION * len(values), _ZERO_RUN_FACTOR * longest_count + 1)
    return trailing_count >= min_count


def is_intermittent(values: Floats) -> bool:
    """Return True if so many `values` are zero that the large ones are demand, not outliers."""
    return bool(np.mean(values[~np.isnan(values)] == 0) >= _MIN_ZERO_FRACTION)
