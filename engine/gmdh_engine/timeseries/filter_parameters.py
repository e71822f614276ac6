"""Parameter samples for the Kalman filter bank. Variances are relative to the estimated noise variance."""

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.timeseries.kalman import (
    AR_STATE,
    BASE_STATE_COUNT,
    DAMPED_SLOPE,
    DRIFT,
    LEVEL,
    FilterParameters,
)
from gmdh_engine.timeseries.terms import ExogenousTerm, FourierTerm, SeasonalDummy, SeasonalTerm, SeriesTerm

DAMPING_RATES = (0.5, 0.8, 0.95)
_REFERENCE_PERIOD_COUNT = 240
_DIFFUSE_LEVEL_VARIANCE = 1e4
_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
_NONSEASONAL_FILTER_STRIDE = 8
_INTERMITTENT_VARIANCE_FACTOR = 0.15


def sample_filter_parameters(
    terms: tuple[SeriesTerm, ...],
    values: Floats,
    detrended_variance: float,
    filter_count: int,
    is_intermittent: bool = False,
) -> FilterParameters:
    """Return `filter_count` deterministic, quasi-random parameter sets that cover the plausible ranges.

    `detrended_variance` is the variance of `values` about their linear trend. An intermittent series gets
    smaller variances of change, because one large value in it is no sign of a new level.
    """
    # A Kronecker (low-discrepancy) sequence covers the unit cube more evenly than random points.
    unit_samples = iter(np.outer(np.sqrt(_PRIMES), np.arange(1, filter_count + 1)) % 1)

    def sample_uniform(low: float, high: float) -> Floats:
        return np.asarray(low + (high - low) * next(unit_samples))

    state_count = BASE_STATE_COUNT + len(terms)
    prior, process = np.zeros((2, state_count, state_count, filter_count))
    observation_variance = 10 ** sample_uniform(-1.3, 0)
    # Process noise accumulates over a long history, so its ranges extend to smaller variances.
    log_offset = 1.5 * np.log10(max(len(values) / _REFERENCE_PERIOD_COUNT, 1))
    process[LEVEL, LEVEL] = 10 ** sample_uniform(-4 - log_offset, -0.3)
    process[AR_STATE, AR_STATE] = 10 ** sample_uniform(-1.7, 0.3)
    process[DAMPED_SLOPE, DAMPED_SLOPE] = 10 ** sample_uniform(-5 - 2 * log_offset, -1.5)
    ar_coefficient = np.where(sample_uniform(0, 1) < 0.5, DAMPING_RATES[0], DAMPING_RATES[1])
    damping = np.where(sample_uniform(0, 1) < 0.3, DAMPING_RATES[1], DAMPING_RATES[2])
    observed_indices = np.flatnonzero(~np.isnan(values))
    slope = np.polyfit(observed_indices, values[observed_indices], 1)[0]
    prior[LEVEL, LEVEL] = _DIFFUSE_LEVEL_VARIANCE + detrended_variance
    prior[DRIFT, DRIFT] = slope**2 * 10 ** sample_uniform(-1.5, 0.3)
    process[DRIFT, DRIFT] = 10 ** sample_uniform(-8 - 2 * log_offset, -4 - 2 * log_offset)
    prior[AR_STATE, AR_STATE] = process[AR_STATE, AR_STATE] / (1 - ar_coefficient**2)
    prior[DAMPED_SLOPE, DAMPED_SLOPE] = process[DAMPED_SLOPE, DAMPED_SLOPE] / (1 - damping**2)

    prior_scale, prior_decay = detrended_variance * 10 ** sample_uniform(-1.5, 0.3), sample_uniform(0, 2)
    process_scale, process_decay = 10 ** sample_uniform(-4, -1.2), sample_uniform(0, 2)
    for season in dict.fromkeys(term.season for term in terms if isinstance(term, SeasonalTerm)):
        terms_by_state = {
            BASE_STATE_COUNT + i: t for i, t in enumerate(terms) if getattr(t, "season", None) == season
        }
        block = np.ix_(list(terms_by_state), list(terms_by_state))
        prior[block] = prior_scale * _build_seasonal_covariance(list(terms_by_state.values()), prior_decay)
        process[block] = (
            process_scale
            * 12
            / season.length
            * _build_seasonal_covariance(list(terms_by_state.values()), process_decay)
        )
    for index, term in enumerate(terms, BASE_STATE_COUNT):
        if isinstance(term, ExogenousTerm):
            prior[index, index] = detrended_variance
        elif isinstance(term, SeasonalDummy):
            prior[index, :, ::_NONSEASONAL_FILTER_STRIDE] = process[
                index, :, ::_NONSEASONAL_FILTER_STRIDE
            ] = 0
    if is_intermittent:
        process *= _INTERMITTENT_VARIANCE_FACTOR
        process[DAMPED_SLOPE] *= _INTERMITTENT_VARIANCE_FACTOR
        prior[DAMPED_SLOPE] *= _INTERMITTENT_VARIANCE_FACTOR**2
        prior[[DRIFT, AR_STATE]] *= _INTERMITTENT_VARIANCE_FACTOR
        observation_variance = np.sqrt(np.sqrt(observation_variance))
    return FilterParameters(observation_variance, damping, ar_coefficient, prior, process)


def _build_seasonal_covariance(terms: list[SeriesTerm], decay: Floats) -> Floats:
    """Return the (terms, terms, filters) covariance of a unit-variance season; harmonic k has weight
    k^-decay.
    """
    if orders := [term.harmonic for term in terms if isinstance(term, FourierTerm)]:
        weights = np.array(orders, dtype=np.float64)[:, None] ** -decay
        return np.asarray(np.eye(len(orders))[:, :, None] * (2 * weights / weights.sum(axis=0)))
    positions = np.arange(len(terms))
    harmonics = positions[1:]
    weights = np.minimum(harmonics, len(terms) - harmonics)[:, None] ** -decay
    offsets = positions[:, None, None] - positions[None, :, None]
    return np.asarray(np.cos(2 * np.pi * offsets * harmonics / len(terms)) @ (weights / weights.sum(axis=0)))
