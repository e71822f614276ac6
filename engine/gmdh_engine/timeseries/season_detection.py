"""Detection of the seasonal periods of a series."""

import numpy as np
import scipy

from gmdh_engine.arrays import Floats
from gmdh_engine.timeseries.history import History, Season
from gmdh_engine.timeseries.transforms import compute_differences, remove_trend

MAX_DETECTED_LENGTH = 400
_MAX_SEARCH_PERIODS = 3000
_MIN_SEARCH_PERIODS = 10
_FAMILYWISE_ALPHA = 0.01


def resolve_seasons(history: History) -> tuple[Season, ...]:
    """Return the seasons for which `history` is long enough, detecting one if `history.seasons` is None."""
    if history.seasons is None:
        length = detect_season_length(history.values[-_MAX_SEARCH_PERIODS:])
        return (Season(length),) if length else ()
    return tuple(
        season
        for index, season in enumerate(history.seasons)
        if history.period_count >= (2 * season.length if index else season.length + 2)
    )


def get_primary_season_length(seasons: tuple[Season, ...]) -> int:
    """Return the length of the shortest season, rounded to whole periods, or 1 if there is none."""
    return round(seasons[0].length) if seasons else 1


def detect_season_length(values: Floats) -> int | None:
    """Return the most significant season length, or None if none passes a Bonferroni-corrected F test.

    Each length is tested against a model with a trend and the first lag. A multiple of the true length has
    the same RSS with more parameters, so its p-value is larger.
    """
    observed = values[~np.isnan(values)]
    if len(observed) < _MIN_SEARCH_PERIODS:
        return None
    transformed = np.log(values) if observed.min() > 0 and observed.max() > 3 * observed.min() else values
    residuals = remove_trend(transformed, 2)
    sample_size = int(np.count_nonzero(~np.isnan(compute_differences(residuals, 1))))
    if sample_size < _MIN_SEARCH_PERIODS - 1 or np.nanstd(residuals) <= 1e-12 * np.nanmax(
        np.abs(transformed)
    ):
        return None
    lengths = np.arange(2, min((sample_size + 1) // 2, MAX_DETECTED_LENGTH) + 1)
    rss_ratios = np.array([_compute_seasonal_rss(residuals, length) for length in lengths.tolist()]) / max(
        _compute_seasonal_rss(residuals, 1), 1e-300
    )
    rss_ratios = np.clip(rss_ratios, 1e-12, 1)
    p_values = scipy.special.betainc((sample_size - lengths - 1) / 2, (lengths - 1) / 2, rss_ratios)
    # The p-values underflow for a strong season; BIC breaks the tie.
    best_index = np.lexsort((sample_size * np.log(rss_ratios) + lengths * np.log(sample_size), p_values))[0]
    return int(lengths[best_index]) if p_values[best_index] * len(lengths) < _FAMILYWISE_ALPHA else None


def _compute_seasonal_rss(values: Floats, length: int) -> float:
    """Return the RSS of regressing `values` on seasonal dummies of period `length` and on the first lag."""
    periods = np.flatnonzero(~np.isnan(compute_differences(values, 1)))
    positions = periods % length
    counts = np.maximum(np.bincount(positions), 1)
    current, previous = (
        part - (np.bincount(positions, part) / counts)[positions]
        for part in (values[periods], values[periods - 1])
    )
    # A negative slope would let the first lag absorb a season of length 2.
    slope = np.clip(current @ previous / max(float(previous @ previous), 1e-300), 0, 1)
    return float(np.square(current - slope * previous).sum())
