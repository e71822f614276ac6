"""Point forecasts and prediction intervals, by model averaging or by a selection method."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import scipy

from gmdh_engine.arrays import Floats
from gmdh_engine.auto.method import Auto
from gmdh_engine.i18n import make_text
from gmdh_engine.method import Method
from gmdh_engine.models import LinearModel
from gmdh_engine.monitor import Monitor
from gmdh_engine.result import Result
from gmdh_engine.timeseries.autoregression import build_autoregressive_spec, forecast_by_autoregression
from gmdh_engine.timeseries.history import History
from gmdh_engine.timeseries.intermittency import is_discontinued
from gmdh_engine.timeseries.model_averaging import build_averaging_spec, forecast_by_averaging
from gmdh_engine.timeseries.specification import ForecastDistribution, ForecastSpec

_CLIPPING_CONFIDENCE = 0.95
_MAX_UPPER_MARGINS = 1.5
# With fewer degrees of freedom the interval is too unreliable to relax the clipping bounds.
_MIN_DEGREES_OF_FREEDOM = 5


def build_forecast_spec(history: History, method: Method) -> ForecastSpec:
    return build_averaging_spec(history) if isinstance(method, Auto) else build_autoregressive_spec(history)


def compute_forecast(
    history: History, method: Method, spec: ForecastSpec, monitor: Monitor, names: tuple[str, ...] = ()
) -> ForecastDistribution:
    observed = history.observed_values
    is_constant = observed.min() == observed.max()
    if is_constant or is_discontinued(observed):
        reason = (
            make_text("The series follows an exact rule.")
            if is_constant
            else make_text("The series has stopped: its last values are all zero.")
        )
        result = Result(model=LinearModel(np.empty(0), float(observed[-1]), ()), reason=reason, exact=True)
        zeros, inputs = np.zeros(history.horizon), np.zeros((history.horizon, len(spec.terms)))
        return ForecastDistribution(
            ForecastSpec(spec.terms, (), False), result, inputs, zeros + observed[-1], zeros, len(observed)
        )
    if isinstance(method, Auto):
        return _clip_forecast(forecast_by_averaging(history, spec, monitor), history)
    return _clip_forecast(forecast_by_autoregression(method, history, spec, monitor, names), history)


def _clip_forecast(distribution: ForecastDistribution, history: History) -> ForecastDistribution:
    """Clip the forecast means to the range of `history`, widened by a margin that grows with the horizon.

    A bound is relaxed where the whole prediction interval lies beyond it. Only the intervals of the first
    `history.period_count` steps are used for this.
    """
    spec, mean, margin = distribution.spec, distribution.mean, _compute_margin(history)
    half_width = (
        _compute_half_width(distribution, _CLIPPING_CONFIDENCE)
        if distribution.degrees_of_freedom >= _MIN_DEGREES_OF_FREEDOM
        else np.inf
    )
    step_indices = np.minimum(np.arange(history.horizon), history.period_count)
    upper_bound = np.maximum(
        spec.transform(history.observed_values.max() + margin), (mean - half_width)[step_indices]
    )
    lower_bound = np.minimum(
        -np.inf if spec.log_transform else history.observed_values.min() - margin,
        (mean + half_width)[step_indices],
    )
    clipped_mean = np.clip(mean, lower_bound, upper_bound)
    return replace(
        distribution, mean=clipped_mean, clipped=distribution.clipped or bool((clipped_mean != mean).any())
    )


def _compute_margin(history: History) -> Floats:
    """Return the margin per step: the range of `history`, growing at twice the slope of a line across it."""
    return np.asarray(
        np.ptp(history.observed_values) * (1 + 2 * np.arange(1, history.horizon + 1) / history.period_count)
    )


def _compute_half_width(distribution: ForecastDistribution, confidence: float) -> Floats:
    """Return the non-decreasing half-width of the prediction interval per step, on the transformed scale."""
    quantile = scipy.special.stdtrit(distribution.degrees_of_freedom, (1 + confidence) / 2)
    return np.asarray(quantile * np.maximum.accumulate(distribution.standard_errors))


def is_non_negative(history: History) -> bool:
    """Return True if no observed value is negative, unless `history.log_transform` is explicitly False."""
    return bool(history.observed_values.min() >= 0) and history.log_transform is not False


def compute_interval(
    distribution: ForecastDistribution, history: History, standardized_mses: Sequence[float]
) -> tuple[Floats, ...]:
    """Return the forecast means and the lower and upper bounds on the original scale.

    `standardized_mses` come from earlier backtest origins. They are averaged with the model's nominal value
    of 1, and the variance is multiplied by that mean if it exceeds 1.
    """
    half_width = (
        _compute_half_width(distribution, history.confidence)
        * max(float(np.mean([1.0, *standardized_mses])), 1.0) ** 0.5
    )
    floor = 0.0 if is_non_negative(history) else -np.inf
    values, lower, upper = (
        np.maximum(distribution.spec.invert_transform(distribution.mean + sign * half_width), floor)
        for sign in (0, -1, 1)
    )
    values *= distribution.spec.mean_factor
    # Cap the upper bound: back-transforming a wide log-scale interval can make it arbitrarily large.
    max_excess = np.maximum(_MAX_UPPER_MARGINS * _compute_margin(history), values - lower)
    return values, lower, np.clip(upper, values, values + max_excess)
