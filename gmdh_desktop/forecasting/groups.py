"""Forecasts of the groups of a series, such as products, reconciled to add up to their total."""

from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import scipy

from gmdh_desktop.forecasting.series import PreparedSeries
from gmdh_engine.arrays import Floats
from gmdh_engine.errors import CancelledError, InputError
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.monitor import Monitor
from gmdh_engine.parallel import map_adaptively
from gmdh_engine.serializable import Serializable
from gmdh_engine.timeseries import (
    Backtest,
    build_forecast_spec,
    compute_forecast,
    compute_interval,
    get_primary_season_length,
    is_discontinued,
    is_intermittent,
    run_backtest,
)

MAX_THOROUGH_GROUPS = 50
# A group needs this many values, and one and a half seasons, for a model of its own.
_MIN_MODEL_PERIODS = 8
_MIN_MODEL_SEASONS = 1.5
_MIN_SHARE_PERIODS = 6
# The least relative standard deviation of a share that was measured on very few periods.
_MIN_SHARE_DEVIATION = 0.15


@dataclass(frozen=True, eq=False)
class SeriesForecast(Serializable):
    """The forecast of one series, on the history and forecast times of the `Forecast` that holds it.

    `history` is NaN before the series began. `remark` describes an unusual series.
    """

    name: str
    history: Floats
    values: Floats
    lower: Floats
    upper: Floats
    backtest: Backtest | None = None
    remark: TranslatableText | None = None


def forecast_groups(series: PreparedSeries, total: Floats, monitor: Monitor) -> tuple[SeriesForecast, ...]:
    """Forecast each group of `series`, whose forecast is `total`.

    After a cancellation, the remaining groups are forecast as shares of the total.
    """
    names, forecasts = tuple(series.groups), list[SeriesForecast]()
    stage = make_text("Forecasting each series")
    jobs = map_adaptively(partial(_forecast_group, series, names, total), len(names), monitor)
    with suppress(CancelledError), closing(jobs):
        for forecast in jobs:
            forecasts.append(forecast)
            monitor.report(stage, len(forecasts) / len(names))
    remark = make_text("Run stopped: a share of the total")
    forecasts += [
        _forecast_share(series, name, series.build_group_values(name), total, remark)
        for name in names[len(forecasts) :]
    ]
    is_additive = series.setup.forecasting.aggregation != "mean"
    return tuple(_reconcile(forecasts, total) if forecasts and is_additive else forecasts)


def _forecast_group(
    series: PreparedSeries, names: tuple[str, ...], total: Floats, index: int, monitor: Monitor
) -> SeriesForecast:
    monitor.raise_if_cancelled()
    name, method, monitor = names[index], series.setup.method, monitor.make_silent()
    values = series.build_group_values(name)
    observed_indices = np.flatnonzero(~np.isnan(values))
    if is_discontinued(values):
        zeros = np.zeros(len(total))
        return SeriesForecast(name, values, zeros, zeros, zeros, remark=make_text("Discontinued"))
    season_length = get_primary_season_length(series.history.seasons or ())
    min_count = min(
        max(_MIN_MODEL_PERIODS, _MIN_MODEL_SEASONS * season_length), len(series.history.observed_values)
    )
    if len(observed_indices) < min_count:
        return _forecast_share(series, name, values, total, make_text("Short history: a share of the total"))
    start = int(observed_indices[0])
    if start and series.setup.forecasting.aggregation == "sum":  # The period of the launch may be partial.
        start = int(observed_indices[1])
    try:
        history = series.build_group_history(name, values[start:])
        history = replace(history, is_quick=len(names) > MAX_THOROUGH_GROUPS)
        distribution = compute_forecast(history, method, build_forecast_spec(history, method), monitor)
        backtest = run_backtest(history, method, monitor)
    except InputError, np.linalg.LinAlgError:
        return _forecast_share(series, name, values, total, make_text("No model fits: a share of the total"))
    monitor.raise_if_cancelled()
    means, lower, upper = compute_interval(
        distribution, history, backtest.standardized_mses if backtest else ()
    )
    if backtest:
        backtest = replace(backtest, periods=backtest.periods + start, origins=backtest.origins + start)
    remark = make_text("Often zero") if is_intermittent(history.values) else None
    return SeriesForecast(name, values, means, lower, upper, backtest, remark)


def _forecast_share(
    series: PreparedSeries, name: str, values: Floats, total: Floats, remark: TranslatableText
) -> SeriesForecast:
    """Forecast a group as its recent share of `total`, so that it takes on the total's season."""
    history = series.history
    indices = np.flatnonzero(~np.isnan(values))
    window_length = max(
        _MIN_SHARE_PERIODS, min(get_primary_season_length(history.seasons or ()), len(indices) // 2)
    )
    # The first of several periods is skipped, as the launch may fall late in it.
    indices = indices[int(len(indices) > 1) :][-window_length:]
    recent, recent_totals = values[indices], history.values[indices]
    if (recent_totals > 0).all() and len(indices):
        weights = np.arange(1, len(indices) + 1)  # Later periods count more, as a new series may be growing.
        share = weights @ recent / (weights @ recent_totals)
        means, residuals = share * total, recent - share * recent_totals
    else:
        means = np.full(len(total), recent.mean() if len(indices) else 0.0)
        residuals = recent - means[0]
    count = max(len(indices), 1)
    deviation = np.hypot(np.sqrt(np.square(residuals).sum() / count), _MIN_SHARE_DEVIATION * means)
    half_width = (
        scipy.special.stdtrit(count + 2, (1 + history.confidence) / 2)
        * deviation
        * np.sqrt(1 + np.arange(1, len(total) + 1) / window_length)
    )
    floor = -np.inf if (recent < 0).any() else 0.0
    means = np.maximum(means, floor)
    return SeriesForecast(
        name, values, means, np.maximum(means - half_width, floor), means + half_width, None, remark
    )


def _reconcile(forecasts: list[SeriesForecast], total: Floats) -> list[SeriesForecast]:
    """Divide the difference between `total` and the sum of `forecasts` in proportion to their sizes."""
    values = np.array([forecast.values for forecast in forecasts])
    weights = np.abs(values)
    history_weights = np.array([np.nansum(np.abs(forecast.history)) + 1e-300 for forecast in forecasts])
    weights = np.where(weights.any(axis=0), weights, history_weights[:, None])
    adjustments = weights / weights.sum(axis=0) * (total - values.sum(axis=0))
    is_non_negative, reconciled = total.min() >= 0 and values.min() >= 0, []
    for forecast, adjustment in zip(forecasts, adjustments, strict=True):
        floor = 0.0 if forecast.lower.min() >= 0 and is_non_negative else -np.inf
        means = np.maximum(forecast.values + adjustment, floor)
        # The interval covers both estimates, so that a large adjustment widens it.
        lower = np.maximum(forecast.lower + np.minimum(adjustment, 0), floor)
        reconciled.append(
            replace(forecast, values=means, lower=lower, upper=forecast.upper + np.maximum(adjustment, 0))
        )
    return reconciled
