"""Downsampling of large tables for plots."""

import numpy as np

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.i18n import tr

MAX_POINTS = 2_000
_MAX_JITTER = 0.18


def sample_plot_indices(row_count: int, max_count: int = MAX_POINTS) -> Ints:
    """Return all indices below `row_count`, or a sorted, deterministic random sample of `max_count`."""
    if row_count <= max_count:
        return np.arange(row_count)
    return np.sort(np.random.default_rng(0).choice(row_count, max_count, replace=False))


def include_extremes(indices: Ints, *magnitudes: Floats, extreme_count: int = 25) -> Ints:
    """Add the `extreme_count` largest entries of each of `magnitudes` to `indices`, to keep the outliers."""
    if len(indices) == len(magnitudes[0]):
        return indices
    return np.unique(
        np.concatenate(
            [
                indices,
                *(np.argpartition(magnitude, -extreme_count)[-extreme_count:] for magnitude in magnitudes),
            ]
        )
    )


def describe_sample(sample_size: int, row_count: int) -> str:
    return (
        tr("A sample of {shown} of the {rows} rows is shown.", shown=sample_size, rows=row_count)
        if sample_size < row_count
        else ""
    )


def add_jitter(codes: Floats) -> Floats:
    """Offset the category `codes` by a deterministic amount, so that equal points do not hide each other."""
    return codes + np.random.default_rng(0).uniform(-_MAX_JITTER, _MAX_JITTER, len(codes))
