"""Rolling-origin evaluation (backtesting) of a forecast."""

from dataclasses import dataclass, replace

import numpy as np

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.auto.method import Auto
from gmdh_engine.errors import DataError
from gmdh_engine.i18n import make_text
from gmdh_engine.method import CostEstimate, Method
from gmdh_engine.monitor import Monitor
from gmdh_engine.serializable import Serializable
from gmdh_engine.timeseries.autoregression import build_autoregressive_problem
from gmdh_engine.timeseries.forecasting import build_forecast_spec, compute_forecast, compute_interval
from gmdh_engine.timeseries.history import MIN_OBSERVATIONS, History
from gmdh_engine.timeseries.model_averaging import estimate_averaging_cost
from gmdh_engine.timeseries.season_detection import get_primary_season_length, resolve_seasons
from gmdh_engine.timeseries.specification import ForecastDistribution, ForecastSpec
from gmdh_engine.timeseries.transforms import extend_series

_MIN_ORIGINS, _MAX_ORIGINS = 3, 8
_TARGET_VALIDATION_COUNT = 48


@dataclass(frozen=True, eq=False)
class Backtest(Serializable):
    """Out-of-sample forecasts of observed values. Each array has one entry per value, in time order.

    `origins` holds the number of periods available to each forecast. `naive` is the best seasonal naive
    forecast, which repeats the last `season_length` periods. `standardized_mses` has one entry per origin:
    the mean of (error / standard error)².
    """

    periods: Ints
    origins: Ints
    actual: Floats
    values: Floats
    lower: Floats
    upper: Floats
    naive: Floats
    season_length: int
    standardized_mses: tuple[float, ...]

    @property
    def error(self) -> float:
        """The mean absolute error."""
        return float(np.abs(self.values - self.actual).mean())

    @property
    def standard_error(self) -> float:
        """The standard error of `error`, computed across origins because errors of one origin are
        correlated.
        """
        absolute_errors = np.abs(self.values - self.actual)
        origin_maes = [absolute_errors[self.origins == origin].mean() for origin in np.unique(self.origins)]
        return float(np.std(origin_maes, ddof=1) / len(origin_maes) ** 0.5) if len(origin_maes) > 1 else 0.0

    @property
    def naive_error(self) -> float:
        return float(np.abs(self.naive - self.actual).mean())

    @property
    def coverage(self) -> float:
        return float(np.mean((self.lower <= self.actual) & (self.actual <= self.upper)))


def choose_origins(history: History) -> tuple[list[int], int]:
    """Return the forecast origins in ascending order, and the horizon used at each."""
    period_count = history.period_count
    horizon = min(history.horizon, max(period_count // 4, 1))
    origin_count = int(np.clip(-(-_TARGET_VALIDATION_COUNT // horizon), _MIN_ORIGINS, _MAX_ORIGINS))
    origin_count = 1 if history.is_quick else origin_count
    origins = [period_count - offset * horizon for offset in range(origin_count, 0, -1)]
    # An origin with fewer than two seasons of history is not representative of the full fit.
    min_origin = max(
        period_count // 2, min(2 * get_primary_season_length(resolve_seasons(history)), origins[-1])
    )
    observed_counts = np.cumsum(~np.isnan(history.values))
    return [
        origin
        for origin in origins
        if origin >= min_origin and observed_counts[origin - 1] >= MIN_OBSERVATIONS
    ], horizon


def estimate_forecast_cost(history: History, method: Method, spec: ForecastSpec) -> CostEstimate:
    """Estimate the cost of a forecast and its backtest."""
    if isinstance(method, Auto):
        single_fit = estimate_averaging_cost(history, spec)
    else:
        single_fit = method.estimate(
            build_autoregressive_problem(history, spec)[0].row_count, len(spec.terms)
        )
    return replace(single_fit, seconds=single_fit.seconds * (1 + len(choose_origins(history)[0])))


def run_backtest(history: History, method: Method, monitor: Monitor) -> Backtest | None:
    """Repeat the whole pipeline, including model specification, on the history up to each origin.

    Raises `CancelledError` on cancellation.
    """
    origins, horizon = choose_origins(history)
    folds: list[tuple[np.ndarray, ...]] = []
    standardized_mses: list[float] = []
    for index, origin in enumerate(origins):
        monitor.raise_if_cancelled()
        monitor.report(make_text("Testing on the past"), index / len(origins))
        train_history, actual = history.truncate(origin, horizon), history.values[origin : origin + horizon]
        observed = ~np.isnan(actual)
        if not observed.any():
            continue
        try:
            distribution = compute_forecast(
                train_history, method, build_forecast_spec(train_history, method), monitor.make_silent()
            )
        except DataError:  # The history up to this origin is too short for the method.
            continue
        monitor.raise_if_cancelled()  # A cancelled search returns a partial result, which must not be scored.
        columns = (origin + np.arange(horizon), np.full(horizon, origin), actual)
        folds.append(
            tuple(
                c[observed]
                for c in (*columns, *compute_interval(distribution, train_history, standardized_mses))
            )
        )
        standardized_mses.append(_compute_standardized_mse(distribution, actual))
    if not folds:
        return None
    periods, fold_origins, actual, values, lower, upper = map(np.concatenate, zip(*folds, strict=True))
    naive_forecasts = {
        length: _forecast_naively(history.values, periods, fold_origins, length)
        for length in _list_naive_season_lengths(history.truncate(int(fold_origins[-1]), horizon))
    }
    season_length, naive = min(naive_forecasts.items(), key=lambda item: np.abs(item[1] - actual).sum())
    return Backtest(
        periods, fold_origins, actual, values, lower, upper, naive, season_length, tuple(standardized_mses)
    )


def _list_naive_season_lengths(history: History) -> list[int]:
    """Return the season lengths, each rounded to a multiple of the shortest (a year of days is 364)."""
    seasons = resolve_seasons(history)
    primary_length = get_primary_season_length(seasons)
    return [round(season.length / primary_length) * primary_length for season in seasons] or [1]


def _forecast_naively(values: Floats, periods: Ints, origins: Ints, season_length: int) -> Floats:
    """Return the forecast of each of `periods` that repeats the last season before its origin."""
    return np.concatenate(
        [
            extend_series(values[:origin], periods[origins == origin][-1] + 1, season_length)[
                periods[origins == origin]
            ]
            for origin in np.unique(origins).tolist()
        ]
    )


def _compute_standardized_mse(distribution: ForecastDistribution, actual: Floats) -> float:
    """Return the mean of (error / standard error)².

    Each ratio is capped at 5, so that an outlier or a zero standard error cannot inflate the interval.
    """
    standard_errors = np.maximum.accumulate(distribution.standard_errors)
    with np.errstate(all="ignore"):
        errors = np.abs(distribution.spec.transform(actual) - distribution.mean) / np.maximum(
            standard_errors, 1e-300
        )
    return float(np.mean(np.fmin(errors[~np.isnan(actual)], 5) ** 2))
