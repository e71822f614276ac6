"""Automatic forecasting: a weighted average of structural time-series (state-space) models.

The final state of each model is a level, a trend, seasonal effects and regressor coefficients, so the average
is a single formula in the horizon step h.
"""

from dataclasses import replace

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.i18n import make_text
from gmdh_engine.method import CostEstimate
from gmdh_engine.models import LinearModel
from gmdh_engine.monitor import Monitor
from gmdh_engine.result import Result
from gmdh_engine.timeseries.averaging_levels import build_levels
from gmdh_engine.timeseries.filter_parameters import DAMPING_RATES, sample_filter_parameters
from gmdh_engine.timeseries.history import History
from gmdh_engine.timeseries.intermittency import is_intermittent
from gmdh_engine.timeseries.kalman import (
    AR_STATE,
    BASE_STATE_COUNT,
    DAMPED_SLOPE,
    DRIFT,
    LEVEL,
    KalmanFilterBank,
)
from gmdh_engine.timeseries.season_detection import get_primary_season_length, resolve_seasons
from gmdh_engine.timeseries.specification import (
    ForecastDistribution,
    ForecastSpec,
    add_mean_factor,
    build_seasonal_spec,
    estimate_noise_variance,
    remove_exogenous_effects,
)
from gmdh_engine.timeseries.terms import (
    DampedTerm,
    ExogenousTerm,
    HorizonTerm,
    SeasonalDummy,
    SeriesTerm,
    build_exogenous_terms,
    evaluate_terms,
    is_forced,
)
from gmdh_engine.timeseries.transforms import compute_variance, remove_trend
from gmdh_engine.timeseries.trend_shrinkage import shrink_trend

_TREND_TERMS = (HorizonTerm(), *(DampedTerm(rate) for rate in DAMPING_RATES))
_MAX_HARMONICS = 24
_MIN_FILTERS, _MAX_FILTERS = 48, 256
_OPERATION_BUDGET = 4e7
_MIN_WINDOW_LENGTH, _MAX_WINDOW_LENGTH = 240, 2200
# Exponent of the likelihood. Below 1, so that one model cannot take all the weight by overfitting.
_LIKELIHOOD_TEMPERING = 0.7
_MIN_LEAD = 12
_MAX_EFFECTIVE_PERIODS = 240
# A history this short cannot show that a deviation is transient, so its decay is shrunk with the trend.
_MAX_SHORT_PERIODS = 60
_MIN_Z_SCORE = 2.0
_MIN_RELATIVE_COEFFICIENT = 0.02


def build_averaging_spec(history: History) -> ForecastSpec:
    seasons = tuple(
        season for season in resolve_seasons(history) if season.length * 1.5 <= _MAX_WINDOW_LENGTH
    )
    spec = build_seasonal_spec(history, seasons, _MAX_HARMONICS)
    return replace(spec, terms=(*_TREND_TERMS, *spec.terms, *build_exogenous_terms(history)))


def estimate_averaging_cost(history: History, spec: ForecastSpec) -> CostEstimate:
    filter_count = _choose_filter_count(history, spec)
    period_count = history.period_count - _find_window_start(history, spec) + history.horizon
    return CostEstimate(filter_count, period_count * (1e-4 + 2e-9 * filter_count * len(spec.terms) ** 2))


def forecast_by_averaging(history: History, spec: ForecastSpec, monitor: Monitor) -> ForecastDistribution:
    start, season_length = _find_window_start(history, spec), get_primary_season_length(spec.seasons)
    transformed = spec.transform(history.values)
    noise_scale = _estimate_noise_scale(transformed, history, season_length, start)
    transformed, term_matrix = transformed[start:], evaluate_terms(spec.terms, history, season_length)[start:]
    terms = spec.terms[len(_TREND_TERMS) :]
    observation_matrix, means, scales = _build_observation_matrix(
        term_matrix[:, len(_TREND_TERMS) :], len(transformed), terms
    )
    values = (transformed - transformed[0]) / noise_scale
    detrended_variance = min(compute_variance(remove_trend(values)), 1e9) + 1

    has_many_zeros, filter_count = is_intermittent(history.values), _choose_filter_count(history, spec)
    parameters = sample_filter_parameters(terms, values, detrended_variance, filter_count, has_many_zeros)
    filters = KalmanFilterBank(parameters, is_robust=not has_many_zeros)
    lead = min(max(season_length, _MIN_LEAD), len(values) // 4 + 1)
    predictions, lead_predictions = _run_filters(filters, observation_matrix, values, lead, monitor)
    weights = _compute_model_weights(filters, terms, lead_predictions[lead:] - values[lead:, None], lead)
    _drop_insignificant_regressors(filters, weights, terms, history)

    term_states = filters.state[BASE_STATE_COUNT:] @ weights
    adjusted = transformed - noise_scale * observation_matrix[: len(values), BASE_STATE_COUNT:] @ term_states
    persistent, transient = _compute_trend_coefficients(filters, weights)
    level_state = float(filters.state[LEVEL] @ weights)
    if not spec.seasons and not has_many_zeros and len(values) <= _MAX_SHORT_PERIODS:
        persistent, transient, level_state = (
            persistent + transient,
            0 * transient,
            level_state + transient.sum(),
        )
    current_level = transformed[0] + noise_scale * level_state
    persistent += (
        shrink_trend(noise_scale * persistent, current_level, adjusted, spec, season_length) / noise_scale
    )
    trend_coefficients, constant = persistent + transient, level_state - persistent[1:].sum()
    term_coefficients = term_states / scales
    coefficients = noise_scale * np.append(trend_coefficients, term_coefficients)
    intercept = transformed[0] + noise_scale * (constant - term_coefficients @ means)
    future_inputs = np.where(np.isnan(term_matrix), np.append(trend_coefficients * 0, means), term_matrix)[
        len(transformed) :
    ]
    model = _build_pruned_model(
        coefficients, intercept, spec, noise_scale * float(filters.scale @ weights) ** 0.5
    )

    levels = build_levels(
        spec.invert_transform(transformed[0] + noise_scale * predictions),
        history.values[start:],
        weights,
        model,
    )
    for level in levels:
        monitor.report_level(level)
    reason = make_text("Smoothing models were averaged, each weighted by how well it foresaw the past.")
    result = Result(model=model, reason=reason, levels=levels, chosen=(len(levels) - 1, 0))
    standard_errors = noise_scale * _compute_standard_errors(
        filters, weights, observation_matrix[len(transformed) :], monitor
    )
    degrees_of_freedom = min(
        filters.degrees_of_freedom, max(len(history.observed_values) - len(terms) / 2 - 2, 3)
    )
    spec = add_mean_factor(spec, noise_scale * (values - predictions @ weights)[len(values) // 2 :])
    return ForecastDistribution(
        spec, result, future_inputs, model.predict(future_inputs), standard_errors, degrees_of_freedom
    )


def _find_window_start(history: History, spec: ForecastSpec) -> int:
    """Return the first period of the training window. Earlier periods have a negligible effect on
    the state.
    """
    max_season_length = max((season.length for season in spec.seasons), default=1)
    window_length = int(np.clip(12 * max_season_length, _MIN_WINDOW_LENGTH, _MAX_WINDOW_LENGTH))
    return int(np.flatnonzero(~np.isnan(history.values))[-window_length:][0])


def _choose_filter_count(history: History, spec: ForecastSpec) -> int:
    if history.is_quick:
        return _MIN_FILTERS
    cost_per_filter = (history.period_count - _find_window_start(history, spec)) * len(spec.terms) ** 2
    return int(np.clip(_OPERATION_BUDGET / cost_per_filter, _MIN_FILTERS, _MAX_FILTERS))


def _estimate_noise_scale(transformed: Floats, history: History, season_length: int, start: int) -> float:
    """Estimate the noise standard deviation, with a positive lower bound for noise-free series."""
    floor = max(1e-4 * np.nanstd(transformed), 1e-12 * np.nanmax(np.abs(transformed)), 1e-100)
    return float(
        max(
            np.sqrt(
                estimate_noise_variance(
                    remove_exogenous_effects(transformed, history, season_length)[start:], season_length
                )
            ),
            floor,
        )
    )


def _build_observation_matrix(
    term_matrix: Floats, period_count: int, terms: tuple[SeriesTerm, ...]
) -> tuple[Floats, Floats, Floats]:
    """Return the observation vector of each period, and the means and scales that standardize the
    regressors.
    """
    means, scales = np.zeros(len(terms)), np.ones(len(terms))
    for index, term in enumerate(terms):
        past = term_matrix[:period_count, index]
        if isinstance(term, ExogenousTerm) and len(past := past[~np.isnan(past)]):
            means[index], scales[index] = past.mean(), past.std() if np.ptp(past) else np.inf
    observation_matrix = np.zeros((len(term_matrix), BASE_STATE_COUNT + len(terms)))
    observation_matrix[:, [LEVEL, AR_STATE]] = 1
    observation_matrix[:, BASE_STATE_COUNT:] = np.nan_to_num((term_matrix - means) / scales)
    return observation_matrix, means, scales


def _run_filters(
    filters: KalmanFilterBank, observation_matrix: Floats, values: Floats, lead: int, monitor: Monitor
) -> Floats:
    """Filter `values`; return the 1-step and `lead`-step predictions, with shape (2, periods, filters)."""
    predictions = np.zeros((2, len(values), len(filters.scale)))
    stage = make_text("Weighing the smoothing models")
    for period, value in enumerate(values):
        monitor.raise_if_cancelled()
        monitor.report(stage, period / len(values), len(filters.scale))
        if period:  # The prior already describes period 0.
            filters.advance()
        predictions[0, period] = observation_matrix[period] @ filters.state
        if not np.isnan(value):
            filters.update(observation_matrix[period], value)
        if period + lead < len(values):
            predictions[1, period + lead] = filters.predict_mean(observation_matrix[period + lead], lead)
    return predictions


def _compute_model_weights(
    filters: KalmanFilterBank, terms: tuple[SeriesTerm, ...], lead_errors: Floats, lead: int
) -> Floats:
    """Weight the filters by their tempered one-step likelihood and their `lead`-step MAE after a burn-in."""
    # Each period of an intermittent series says so little that all of them count.
    period_weight = min(1, _MAX_EFFECTIVE_PERIODS / (len(lead_errors) + lead)) if filters.is_robust else 1
    log_weights = _LIKELIHOOD_TEMPERING * period_weight * filters.log_likelihood
    scored_errors = lead_errors[len(lead_errors) // 4 :]
    # The absolute error rewards the median, which is 0 for an intermittent series.
    if filters.is_robust and len(scored_errors := scored_errors[~np.isnan(scored_errors[:, 0])]):
        # Errors less than `lead` periods apart are correlated, so the sample size is divided by `lead`.
        log_weights -= len(scored_errors) / lead * np.log(np.abs(scored_errors).mean(axis=0) + 1e-9)
    weights: Floats = np.exp(log_weights - log_weights.max())
    seasonal_states = [
        BASE_STATE_COUNT + i for i, term in enumerate(terms) if isinstance(term, SeasonalDummy)
    ]
    is_seasonal = filters.state[seasonal_states].any(axis=0)
    if weights[~is_seasonal].sum() > weights[is_seasonal].sum():
        weights[is_seasonal] = 0
    weights /= weights.sum()
    return weights


def _drop_insignificant_regressors(
    filters: KalmanFilterBank, weights: Floats, terms: tuple[SeriesTerm, ...], history: History
) -> None:
    """Backward elimination: zero the regressor with the smallest |z| until all others are significant."""
    state_indices = [
        BASE_STATE_COUNT + index
        for index, term in enumerate(terms)
        if isinstance(term, ExogenousTerm) and not is_forced(term, history)
    ]
    threshold = np.sqrt(_MIN_Z_SCORE**2 + np.log(max(len(state_indices), 1)))
    while state_indices:
        variances = (filters.covariance[state_indices, state_indices] * filters.scale) @ weights
        z_scores = np.abs(filters.state[state_indices] @ weights) / np.sqrt(np.maximum(variances, 1e-200))
        if z_scores.min() >= threshold:
            return
        filters.eliminate_state(state_indices.pop(int(z_scores.argmin())))


def _compute_trend_coefficients(filters: KalmanFilterBank, weights: Floats) -> tuple[Floats, Floats]:
    """Return the coefficients of h and of each `DampedTerm`: those of the slopes, and of the AR(1) state.

    After h periods a damped slope p contributes p·(1 - rate^h) / (1 - rate), and an AR(1) state s contributes
    s·rate^h.
    """
    state, settings = filters.state, filters.parameters
    rates = np.array(DAMPING_RATES)[:, None]
    damped = (-state[DAMPED_SLOPE] / (1 - settings.damping) * (settings.damping == rates)) @ weights
    autoregressive = (state[AR_STATE] * (settings.ar_coefficient == rates)) @ weights
    return np.append(state[DRIFT] @ weights, damped), np.append(0, autoregressive)


def _build_pruned_model(
    coefficients: Floats, intercept: float, spec: ForecastSpec, noise_std: float
) -> LinearModel:
    """Build the model with the seasonal dummies centred on zero and negligible damped terms dropped."""
    dummy_indices = [index for index, term in enumerate(spec.terms) if isinstance(term, SeasonalDummy)]
    if dummy_indices:
        intercept += (shift := coefficients[dummy_indices].mean())
        coefficients[dummy_indices] -= shift
    negligible = [isinstance(term, DampedTerm) for term in spec.terms] & (
        np.abs(coefficients) < _MIN_RELATIVE_COEFFICIENT * noise_std
    )
    term_indices = np.flatnonzero((coefficients != 0) & ~negligible)
    return LinearModel(coefficients[term_indices], float(intercept), tuple(term_indices.tolist()))


def _compute_standard_errors(
    filters: KalmanFilterBank, weights: Floats, observation_matrix: Floats, monitor: Monitor
) -> Floats:
    """Return the standard error of each horizon step, from the within-model and between-model variance."""
    variances = np.empty(len(observation_matrix))
    for step, observation_vector in enumerate(observation_matrix):
        monitor.raise_if_cancelled()
        filters.advance()
        mean, variance, _ = filters.compute_moments(observation_vector)
        within_model_variance = (variance + filters.parameters.observation_variance) * filters.scale
        variances[step] = (within_model_variance + (mean - mean @ weights) ** 2) @ weights
    return np.sqrt(variances)
