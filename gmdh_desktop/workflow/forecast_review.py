"""Comparison of an earlier forecast with the values that a reloaded table has added."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from gmdh_desktop.config import RunConfig
from gmdh_desktop.forecasting.groups import SeriesForecast
from gmdh_desktop.forecasting.series import prepare_target_series
from gmdh_desktop.tables.table import Table
from gmdh_desktop.workflow.forecast import Forecast
from gmdh_engine.arrays import Floats
from gmdh_engine.errors import InputError


@dataclass(frozen=True, eq=False)
class ForecastReview:
    """`actual` has the value that `series` of `forecast` took at each forecast time, or NaN if unknown."""

    forecast: Forecast
    series: SeriesForecast
    actual: Floats


def review_forecast(
    forecasts: Sequence[Forecast], table: Table, setup: RunConfig, series_name: str | None = None
) -> ForecastReview | None:
    """Review the last of `forecasts` for whose periods `table` now has values; None if there is none.

    `setup` is the configuration of `table`. `series_name` selects a group instead of the total.
    """
    for forecast in reversed(forecasts):
        if (
            forecast.table is table
            or forecast.table.name != table.name
            or forecast.setup.target != setup.target
        ):
            continue
        series = forecast.total if series_name is None else forecast.find_series(series_name)
        try:
            current = prepare_target_series(table, replace(forecast.setup, excluded_rows=setup.excluded_rows))
        except InputError:
            continue
        if series is None or current.history_times.dtype != forecast.times.dtype:
            continue
        if series_name is None:
            values = current.history.values
        elif series_name in current.groups:
            values = current.aggregate_group(series_name)
        else:
            continue
        _, forecast_indices, indices = np.intersect1d(
            forecast.times, current.history_times, return_indices=True
        )
        actual = np.full(len(forecast.times), np.nan)
        actual[forecast_indices] = values[indices]
        if not np.isnan(actual).all():
            return ForecastReview(forecast, series, actual)
    return None
