"""Bootstrap intervals for a column's mean, median and standard deviation.

No sample is materialized. A sample's median is drawn directly, as an order statistic. The other two need only
the multinomial count of each value or, in a long column, of each bin of adjacent values.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.errors import DataError
from gmdh_engine.i18n import make_text
from gmdh_engine.monitor import Monitor
from gmdh_engine.serializable import Serializable

STATISTICS = {"mean": make_text("Mean"), "median": make_text("Median"), "sd": make_text("Standard deviation")}
_MAX_UNBINNED_VALUES = 1_000
# Bins grow by this factor from both ends toward the middle, so that extreme values have their own bins.
_BIN_GROWTH = 1.04
_SAMPLES_PER_BATCH = 100
_HISTOGRAM_BINS = 30


@dataclass(frozen=True)
class BootstrapSummary(Serializable):
    """The distribution of a statistic over bootstrap samples. [`low`, `high`] is the percentile interval."""

    mean: float
    std: float
    low: float
    high: float


@dataclass(frozen=True, eq=False)
class BootstrapStatistic:
    """A statistic's `value` in the original column, with its bootstrap `summary` and histogram."""

    value: float
    summary: BootstrapSummary
    edges: Floats
    counts: Ints


def summarize_bootstrap(values: Floats, confidence: float) -> BootstrapSummary:
    sorted_values, last_index = np.sort(values), len(values) - 1
    tail = (1 - confidence) / 2 * last_index
    low, high = np.interp((tail, last_index - tail), np.arange(last_index + 1), sorted_values).tolist()
    mean = float(sorted_values.sum()) / len(values)
    sorted_values -= mean
    return BootstrapSummary(
        mean, float(np.hypot.reduce(sorted_values)) / max(last_index, 1) ** 0.5, low, high
    )


def bootstrap_column(
    values: ArrayLike,
    monitor: Monitor | None = None,
    *,
    samples: int = 2_000,
    confidence: float = 0.95,
    seed: int = 0,
) -> dict[str, BootstrapStatistic]:
    """Bootstrap each statistic in `STATISTICS`, ignoring non-finite values. Raises `CancelledError` if
    cancelled.
    """
    column = np.asarray(values, dtype=np.float64)
    sorted_values = column[np.isfinite(column)]
    if len(sorted_values) < 2:
        raise DataError("too_few_values", make_text("An interval needs at least two numbers in the column."))
    sorted_values.sort()
    # Scaling by a power of two is exact, and keeps the squares of very large or small values in range.
    scale = 2.0 ** (np.frexp(max(-sorted_values[0], sorted_values[-1]))[1] - 1)
    sorted_values /= scale
    rng = np.random.default_rng(seed)
    means, stds = _draw_means_and_stds(sorted_values, samples, rng, monitor or Monitor())
    median = (sorted_values[(len(sorted_values) - 1) // 2] + sorted_values[len(sorted_values) // 2]) / 2
    statistics = {
        "mean": (sorted_values.mean(), means),
        "median": (median, _draw_medians(sorted_values, samples, rng)),
        "sd": (sorted_values.std(ddof=1), stds),
    }
    return {
        key: _build_statistic(value, draws, confidence, scale) for key, (value, draws) in statistics.items()
    }


def _build_statistic(value: float, draws: Floats, confidence: float, scale: float) -> BootstrapStatistic:
    summary = summarize_bootstrap(draws, confidence)
    margin = 0.0 if np.ptp(draws) > 1e-12 else 0.5
    counts, edges = np.histogram(draws, _HISTOGRAM_BINS, (draws.min() - margin, draws.max() + margin))
    scaled = BootstrapSummary(
        *(float(scale * number) for number in (summary.mean, summary.std, summary.low, summary.high))
    )
    return BootstrapStatistic(float(value * scale), scaled, edges * scale, counts)


def _draw_medians(sorted_values: Floats, sample_count: int, rng: np.random.Generator) -> Floats:
    """Draw sample medians directly: the k-th smallest of n uniform draws follows Beta(k, n + 1 - k)."""
    value_count = len(sorted_values)
    rank = (value_count + 1) // 2
    lower = rng.beta(rank, value_count + 1 - rank, sample_count)
    upper = lower if value_count % 2 else lower + (1 - lower) * rng.beta(1, value_count - rank, sample_count)
    indices = np.minimum(np.array([lower, upper]) * value_count, value_count - 1).astype(np.intp)
    medians: Floats = sorted_values[indices].mean(axis=0)
    return medians


def _draw_means_and_stds(
    sorted_values: Floats, sample_count: int, rng: np.random.Generator, monitor: Monitor
) -> tuple[Floats, Floats]:
    value_count, center = len(sorted_values), sorted_values.mean()
    starts = _compute_bin_starts(value_count)
    sizes = np.diff(starts, append=value_count)
    centered = sorted_values - center
    moments = np.array([np.add.reduceat(centered, starts), np.add.reduceat(centered**2, starts)]) / sizes
    batches = []
    for drawn_count in range(0, sample_count, _SAMPLES_PER_BATCH):
        monitor.raise_if_cancelled()
        monitor.report(make_text("Drawing bootstrap samples"), drawn_count / sample_count)
        bin_counts = rng.multinomial(
            value_count, sizes / value_count, min(_SAMPLES_PER_BATCH, sample_count - drawn_count)
        )
        batches.append(moments @ bin_counts.T / value_count)
    means, mean_squares = np.hstack(batches)
    return center + means, np.sqrt(np.maximum(mean_squares - means**2, 0) * value_count / (value_count - 1))


def _compute_bin_starts(value_count: int) -> Ints:
    if value_count <= _MAX_UNBINNED_VALUES:
        return np.arange(value_count)
    bin_count = int(np.log(value_count / 2) / np.log(_BIN_GROWTH))
    from_end = np.geomspace(1, value_count / 2, bin_count).astype(np.intp)
    return np.unique(np.concatenate([[0], from_end, value_count - from_end]))
