"""The specification of a forecasting model, and the forecast distribution that it produces."""

from dataclasses import dataclass, replace

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.problem import MAX_MAGNITUDE
from gmdh_engine.result import Result
from gmdh_engine.serializable import Serializable
from gmdh_engine.timeseries.history import History, Season
from gmdh_engine.timeseries.season_detection import get_primary_season_length
from gmdh_engine.timeseries.seasonal_terms import select_seasonal_terms
from gmdh_engine.timeseries.terms import SeriesTerm, build_exogenous_terms, evaluate_terms
from gmdh_engine.timeseries.transforms import compute_differences, compute_variance

_LOG_PREFERENCE_FACTOR = 1.15
_MAX_REGRESSION_PERIODS = 1000
# About four standard deviations, so that a level shift or a typing error does not raise the mean.
_MAX_RESIDUAL_MEDIANS = 6


@dataclass(frozen=True)
class ForecastSpec(Serializable):
    """Candidate `terms` and the transform of the target: its logarithm if `log_transform`, else the identity.

    If `difference_lag` is not 0, the model predicts the difference of the transformed series at that lag.
    `mean_factor` converts the back-transformed prediction, which is a median, to the mean.
    """

    terms: tuple[SeriesTerm, ...]
    seasons: tuple[Season, ...]
    log_transform: bool
    difference_lag: int = 0
    mean_factor: float = 1.0

    def transform(self, values: Floats) -> Floats:
        return np.log(values) if self.log_transform else values

    def invert_transform(self, transformed: Floats) -> Floats:
        return np.exp(np.minimum(transformed, np.log(MAX_MAGNITUDE))) if self.log_transform else transformed


@dataclass(frozen=True, eq=False)
class ForecastDistribution:
    """The forecast mean and standard error of each horizon step, on the transformed scale.

    `inputs` is the (horizon, terms) model input. `degrees_of_freedom` belongs to `standard_errors`. `clipped`
    is True if a diverging forecast was clipped.
    """

    spec: ForecastSpec
    result: Result
    inputs: Floats
    mean: Floats
    standard_errors: Floats
    degrees_of_freedom: float
    clipped: bool = False


def add_mean_factor(spec: ForecastSpec, residuals: Floats) -> ForecastSpec:
    """Return `spec` with Duan's smearing estimate from the log-scale one-step `residuals`."""
    residuals = residuals[~np.isnan(residuals)]
    if not spec.log_transform or len(residuals) < 3:
        return spec
    residuals = residuals - np.median(residuals)
    limit = _MAX_RESIDUAL_MEDIANS * np.median(np.abs(residuals))
    residuals = np.clip(residuals, -limit, limit)
    return replace(spec, mean_factor=round(float(np.exp(residuals - residuals.mean()).mean()), 3))


def build_seasonal_spec(history: History, seasons: tuple[Season, ...], max_harmonics: int) -> ForecastSpec:
    """Return a specification with the chosen transform, the significant `seasons` and their terms."""
    season_length = get_primary_season_length(seasons)
    spec = ForecastSpec((), (), _should_log_transform(history, season_length))
    terms = select_seasonal_terms(
        remove_exogenous_effects(spec.transform(history.values), history, season_length),
        seasons,
        max_harmonics,
    )
    return replace(spec, terms=tuple(terms), seasons=tuple(dict.fromkeys(term.season for term in terms)))


def remove_exogenous_effects(transformed: Floats, history: History, season_length: int) -> Floats:
    """Subtract an estimate of the regressors' effects from `transformed`, so that they do not count
    as noise.
    """
    terms = tuple(
        term
        for term in build_exogenous_terms(history)
        if not history.regressors[term.regressor_index].is_calendar
    )
    if not terms:
        return transformed
    term_matrix = evaluate_terms(terms, history, season_length)[: history.period_count]
    stacked = np.vstack([term_matrix.T, transformed])
    # Differencing removes the trend; seasonal differencing also removes the season.
    for lag in (season_length, 1):
        differences = stacked[:, lag:] - stacked[:, :-lag]
        differences = differences[:, ~np.isnan(differences).any(axis=0)][:, -_MAX_REGRESSION_PERIODS:]
        if differences.shape[1] > 3 * len(terms):
            differences -= differences.mean(axis=1, keepdims=True)
            scales = np.where(differences[:-1].any(axis=1), differences[:-1].std(axis=1), 1)
            coefficients = (
                np.linalg.lstsq(differences[:-1].T / scales, differences[-1], rcond=1e-6)[0] / scales
            )
            return np.asarray(
                transformed - np.nan_to_num(term_matrix - np.nanmean(term_matrix, axis=0)) @ coefficients
            )
    return transformed


def estimate_noise_variance(transformed: Floats, season_length: int) -> float:
    """Approximate the noise variance from the best of the mean, naive and seasonal-difference predictors."""
    differences = compute_differences(transformed, 1)
    variance = min(
        compute_variance(differences),
        compute_variance(compute_differences(differences, season_length)) / 2,
        2 * compute_variance(transformed),
    )
    return variance if np.isfinite(variance) else 0.0


def _should_log_transform(history: History, season_length: int) -> bool:
    """Return True unless the noise variance is clearly lower on the original scale (Box-Cox comparison)."""
    if history.observed_values.min() <= 0:
        return False
    if history.log_transform is not None:
        return history.log_transform
    logs = np.log(history.values)
    log_variance, linear_variance = (
        estimate_noise_variance(remove_exogenous_effects(transformed, history, season_length), season_length)
        for transformed in (logs, history.values / np.exp(np.nanmean(logs)))
    )
    return log_variance < _LOG_PREFERENCE_FACTOR * linear_variance
