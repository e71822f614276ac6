import numpy as np
import pytest
from factories import make_table

from gmdh_desktop.config import ForecastOptions, RunConfig
from gmdh_engine import Auto


@pytest.fixture
def make_forecast_inputs():
    """Factory of a table and a configuration that forecast `sales`: monthly from 2010, undated if `dates` is
    False.
    """

    def make(sales, dates=None, regressors=None, method=None, excluded_rows=(), forced=(), **options):
        dates = np.datetime64("2010-01") + np.arange(len(sales)).astype("m8[M]") if dates is None else dates
        columns = {"when": dates, "sales": sales, **(regressors or {})}
        table = make_table({name: values for name, values in columns.items() if values is not False})
        config_fields = {
            "excluded_rows": excluded_rows,
            "forced": forced,
            "forecasting": ForecastOptions(**options),
        }
        return table, RunConfig(
            "sales", tuple(regressors or ()), "forecast", method or Auto(), **config_fields
        )

    return make


@pytest.fixture
def make_seasonal_series():
    """Factory of a series with a linear trend, a seasonal pattern and Gaussian noise."""

    def make(period_count, season_length=12, noise=1.0, seed=0):
        rng = np.random.default_rng(seed)
        pattern = 10 * np.sin(2 * np.pi * np.arange(season_length) / season_length) + rng.normal(
            0, 4, season_length
        )
        times = np.arange(period_count)
        return 100 + 0.3 * times + pattern[times % season_length] + rng.normal(0, noise, period_count)

    return make
