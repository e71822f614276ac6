"""Tests of mean forecasts, interval levels, trends, holidays, nonlinear regressors and the baseline."""

import numpy as np
import pytest
from dateutil.easter import easter

import gmdh_engine as ge
from gmdh_desktop.reports import forecast_charts
from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.workflow.forecast import plan_forecast, run_forecast
from gmdh_engine.errors import OptionError

DAYS = np.arange("2023-01-01", "2024-01-01", dtype="M8[D]")


@pytest.mark.parametrize("method", [ge.Auto(), ge.LeastSquares()])
def test_log_forecast_is_mean_and_its_interval_is_bounded(make_forecast_inputs, method):
    values = np.random.default_rng(0).lognormal(3, 0.8, 240)
    forecast = run_forecast(
        *make_forecast_inputs(values, dates=False, method=method, horizon=30, difference="none")
    )
    assert forecast.spec.log_transform
    medians = np.exp(forecast.result.model.predict(forecast.inputs))
    assert forecast.values / medians == pytest.approx(np.exp(0.8**2 / 2), rel=0.1)
    assert forecast.upper.max() < 2 * values.max()
    assert f"times {forecast.spec.mean_factor:.4g}" in str(create_report(forecast).format_formula())


def test_intermittent_forecast_is_mean(make_forecast_inputs):
    values = 10.0 * (np.random.default_rng(0).random((8, 80)) < 0.2)
    means = [
        run_forecast(*make_forecast_inputs(row, dates=False, horizon=20)).values.mean() for row in values
    ]
    assert np.mean(means) == pytest.approx(values.mean(), rel=0.25)


def test_interval_level_sets_width_and_label(make_forecast_inputs, make_seasonal_series):
    narrow, wide = (
        run_forecast(*make_forecast_inputs(make_seasonal_series(48), scale="plain", level=level))
        for level in (80, 95)
    )
    assert (narrow.upper - narrow.lower) / (wide.upper - wide.lower) == pytest.approx(0.64, abs=0.02)
    assert forecast_charts.build_forecast_chart(narrow).layers[0].label == "80% band"


def test_noisy_growth_is_not_compounded_in_full(make_forecast_inputs):
    values = np.exp(np.random.default_rng(3).normal(0.12, 0.08, 25).cumsum())
    forecast = run_forecast(*make_forecast_inputs(values, dates=False, horizon=8, scale="log"))
    growth_rate = np.log(values[-1] / values[0]) / 24
    assert 0.3 < np.log(forecast.values[-1] / values[-1]) / (8 * growth_rate) < 0.7


def test_moving_holiday_shifts_monthly_sales(make_forecast_inputs):
    months = np.arange("2010-01", "2025-01", dtype="M8[M]")
    has_easter = np.isin(months, np.array([easter(year) for year in range(2010, 2025)], "M8[M]"))
    values = 100 + 40 * has_easter + np.random.default_rng(0).normal(0, 2, len(months))
    errors = [
        np.abs(
            run_forecast(*make_forecast_inputs(values[:-12], country=country, horizon=12)).values
            - values[-12:]
        ).max()
        for country in ("no", None)
    ]
    assert errors[0] < 8 < 20 < errors[1]


def test_public_holiday_lowers_daily_sales(make_forecast_inputs):
    holidays = ["01-01", "04-07", "04-10", "05-01", "05-18", "05-29", "10-03", "12-25", "12-26"]
    is_holiday = np.isin(DAYS, np.array([f"2023-{day}" for day in holidays], "M8[D]"))
    values = 100 - 60 * is_holiday + np.random.default_rng(0).normal(0, 2, len(DAYS))
    forecast = run_forecast(*make_forecast_inputs(values[:-20], DAYS[:-20], country="DE", horizon=20))
    assert forecast.values == pytest.approx(values[-20:], abs=8)
    with pytest.raises(OptionError, match="Atlantis"):
        plan_forecast(*make_forecast_inputs(values, DAYS, country="Atlantis"))


def test_regressor_with_v_shaped_effect_is_fitted(make_forecast_inputs):
    rng = np.random.default_rng(0)
    temperature = rng.uniform(0, 36, 200)
    load = 100 + 3 * np.abs(temperature - 18) + rng.normal(0, 1, 200)
    observed = np.append(load[:170], np.full(30, np.nan))
    forecast = run_forecast(*make_forecast_inputs(observed, DAYS[:200], {"temperature": temperature}))
    assert np.abs(forecast.values - load[170:]).mean() < 3
    assert "max(temperature - " in str(create_report(forecast).format_formula())
    assert "true values of temperature" in create_report(forecast).format_headline()
    assert forecast.planned_drivers["temperature"].tolist() == temperature[170:].tolist()


def test_baseline_of_hourly_series_with_weekends_is_last_week(make_forecast_inputs):
    hours = np.arange(0, 24 * 7 * 8, 6)
    values = 50 + hours % 24 - 30 * (hours // 24 % 7 >= 5) + np.random.default_rng(0).normal(0, 1, len(hours))
    times = np.datetime64("2024-01-01") + hours.astype("m8[h]")
    forecast = run_forecast(*make_forecast_inputs(values, times, method=ge.LeastSquares(), horizon=28))
    assert forecast.backtest.naive_error < 2
    assert "same period last week" in create_report(forecast).format_headline()


def test_chart_note_counts_drawn_periods(make_forecast_inputs, make_seasonal_series):
    forecast = run_forecast(*make_forecast_inputs(make_seasonal_series(120), method=ge.LeastSquares()))
    chart = forecast_charts.build_forecast_chart(forecast)
    assert f"last {len(chart.layers[1].x)} periods" in chart.note
