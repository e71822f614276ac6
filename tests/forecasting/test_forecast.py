"""End-to-end forecast tests, from a table to the report."""

import numpy as np
import pytest

import gmdh_engine as ge
from gmdh_desktop.formulas.forecast import format_forecast_formula
from gmdh_desktop.formulas.forms import formula_as
from gmdh_desktop.reports import forecast_charts, forecast_tables
from gmdh_desktop.reports.comparison import build_comparison_chart
from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.workflow.comparison import compare_methods
from gmdh_desktop.workflow.forecast import plan_forecast, run_forecast
from gmdh_desktop.workflow.setup import migrate_setup
from gmdh_engine.errors import CancelledError
from gmdh_engine.monitor import Monitor
from gmdh_engine.registry import METHODS

MAIN_METHODS = [ge.Auto(), ge.Combi()]
ALL_METHODS = [
    *(method() for method in METHODS.values()),
    ge.Bagging(base=ge.Combi(), bags=5),
    ge.Bagging(base=ge.Auto(), bags=2),
]
RNG = np.random.default_rng(0)
EDGE_CASE_SERIES = {
    "zeros": np.zeros(30),
    "rare sales": RNG.poisson(0.2, 48),
    "one sale at the end": np.append(np.zeros(29), 5),
    "negative": RNG.normal(-5, 3, 40),
    "six values": [3, 1, 4, 1, 5, 9],
    "a season and a bit": RNG.normal(50, 3, 14),
    "tiny": RNG.normal(5, 1, 40) * 1e-60,
    "vast": RNG.normal(0, 1, 40) * 1e90,
    "far from zero": 1e12 + RNG.normal(0, 1, 40),
    "a jump": np.repeat([10, 1000], 20) + RNG.normal(0, 1, 40),
    "a third empty": np.where(np.arange(61) % 3 == 1, np.nan, RNG.normal(50, 3, 61)),
}


def join_notes(run_result):
    return " ".join(map(str, run_result.notes))


def assert_valid_forecast(forecast):
    assert np.isfinite([forecast.lower, forecast.upper]).all()
    assert (forecast.lower <= forecast.values).all()
    assert (forecast.values <= forecast.upper).all()
    assert "nan" not in create_report(forecast).format_headline() + str(format_forecast_formula(forecast))
    table_builders = (
        forecast_tables.build_forecast_table,
        forecast_tables.build_coefficient_table,
        forecast_tables.build_backtest_table,
    )
    for report_table in filter(None, (build_table(forecast) for build_table in table_builders)):
        assert [len(column) for column in report_table.columns] == [report_table.row_count] * len(
            report_table.header
        )
    for chart in filter(
        None, (forecast_charts.build_forecast_chart(forecast), forecast_charts.build_backtest_chart(forecast))
    ):
        assert all(np.isfinite([layer.x, layer.y]).all() for layer in chart.layers)


@pytest.mark.parametrize("method", ALL_METHODS, ids=lambda method: method.key)
def test_every_method_beats_seasonal_naive_on_trending_series(
    make_forecast_inputs, make_seasonal_series, method
):
    values, reports = make_seasonal_series(108), []
    table, setup = make_forecast_inputs(values[:96], method=method)
    forecast = run_forecast(table, setup, Monitor(reports.append))
    assert_valid_forecast(forecast)
    assert np.abs(forecast.values - values[96:]).mean() < 0.7 * np.abs(values[84:96] - values[96:]).mean()
    assert forecast.backtest.error < forecast.backtest.naive_error
    assert "same period last year" in create_report(forecast).format_headline()
    assert plan_forecast(table, setup).terms == forecast.term_names
    assert {level.size for level in forecast.result.levels} <= {r.level.size for r in reports if r.level}


@pytest.mark.parametrize("method", MAIN_METHODS, ids=lambda method: method.key)
@pytest.mark.parametrize("name", EDGE_CASE_SERIES)
def test_edge_case_series_give_valid_forecast(make_forecast_inputs, name, method):
    forecast = run_forecast(*make_forecast_inputs(EDGE_CASE_SERIES[name], method=method))
    assert_valid_forecast(forecast)
    low, high = np.nanmin(EDGE_CASE_SERIES[name]), np.nanmax(EDGE_CASE_SERIES[name])
    assert np.abs(forecast.values - (low + high) / 2).max() <= 2 * (high - low)
    assert low < 0 or forecast.lower.min() >= 0


@pytest.mark.parametrize("method", MAIN_METHODS, ids=lambda method: method.key)
@pytest.mark.parametrize(
    "values",
    [
        np.full(60, 7.0),
        5.0 + 2 * np.arange(60),
        1.05 ** np.arange(60),
        np.arange(60) % 12 + np.arange(60) / 4,
    ],
    ids=["constant", "line", "growth", "season"],
)
def test_noise_free_series_is_extrapolated_exactly(make_forecast_inputs, values, method):
    assert run_forecast(*make_forecast_inputs(values[:48], method=method)).values == pytest.approx(
        values[48:], rel=1e-3
    )


@pytest.mark.parametrize("method", MAIN_METHODS, ids=lambda method: method.key)
def test_interval_widens_with_horizon(make_forecast_inputs, method):
    forecast = run_forecast(
        *make_forecast_inputs(np.random.default_rng(1).normal(size=80).cumsum() - 50, method=method)
    )
    widths = forecast.upper - forecast.lower
    assert (np.diff(widths) >= -1e-9).all()
    assert widths[-1] > 2 * widths[0]


def test_non_negative_series_is_clipped_at_zero_unless_scale_is_plain(make_forecast_inputs):
    falling = 60.0 - 2 * np.arange(30)
    forecast = run_forecast(*make_forecast_inputs(falling))
    assert forecast.values.min() == 0
    assert "stops at zero" in join_notes(forecast)
    assert run_forecast(*make_forecast_inputs(falling, scale="plain")).values[-1] == pytest.approx(
        -22, abs=0.1
    )


def test_short_history_and_long_horizon_add_notes(make_forecast_inputs, make_seasonal_series):
    assert "short" in join_notes(plan_forecast(*make_forecast_inputs(make_seasonal_series(20))))
    assert "reaches far" in join_notes(
        plan_forecast(*make_forecast_inputs(make_seasonal_series(60), horizon=40))
    )
    notes = join_notes(plan_forecast(*make_forecast_inputs(make_seasonal_series(60), scale="plain")))
    assert notes == "Frequency: monthly. Periods in a season: 12."


@pytest.fixture
def sales_and_price(make_seasonal_series):
    price = np.random.default_rng(5).normal(10, 2, 102)
    return make_seasonal_series(102) - 5 * price, price


@pytest.mark.parametrize("method", MAIN_METHODS, ids=lambda method: method.key)
def test_future_regressor_values_come_from_options_or_trailing_rows(
    make_forecast_inputs, sales_and_price, method
):
    sales, price = sales_and_price
    from_options = run_forecast(
        *make_forecast_inputs(
            sales[:96], regressors={"price": price[:96]}, method=method, future={"price": tuple(price[96:])}
        )
    )
    trailing = np.append(sales[:96], np.full(6, np.nan))
    from_table = run_forecast(*make_forecast_inputs(trailing, regressors={"price": price}, method=method))
    assert from_options.values.tolist() == from_table.values.tolist()
    assert np.abs(from_options.values - sales[96:]).mean() < 2.5


@pytest.mark.parametrize("method", MAIN_METHODS, ids=lambda method: method.key)
def test_regressor_without_future_values_uses_only_lags(make_forecast_inputs, sales_and_price, method):
    sales, price = sales_and_price
    forecast = run_forecast(
        *make_forecast_inputs(sales[:96], regressors={"orders": price[1:97]}, method=method, horizon=1)
    )
    assert all("orders[t-" in name for name in forecast.term_names if "orders" in name)
    assert "only its lags" in join_notes(forecast)
    assert forecast.values[0] == pytest.approx(sales[96], abs=3.5)


def test_categorical_regressor_is_used_and_irrelevant_one_dropped_unless_forced(
    make_forecast_inputs, make_seasonal_series
):
    rng = np.random.default_rng(2)
    offer = np.append(rng.choice(["no", "yes"], 72), ["yes", "no"])
    sales = make_seasonal_series(74) + 20 * (offer == "yes")
    observed_sales, regressors = (
        np.append(sales[:72], [np.nan] * 2),
        {"offer": offer, "rain": rng.normal(size=74)},
    )
    forecast = run_forecast(*make_forecast_inputs(observed_sales, regressors=regressors))
    assert forecast.values == pytest.approx(sales[72:], abs=3)
    assert "rain" not in str(format_forecast_formula(forecast))
    assert "rain" in str(
        format_forecast_formula(
            run_forecast(*make_forecast_inputs(observed_sales, regressors=regressors, forced=("rain",)))
        )
    )


def test_auto_coefficients_reproduce_forecast(make_forecast_inputs, make_seasonal_series):
    forecast = run_forecast(*make_forecast_inputs(make_seasonal_series(65), scale="plain", horizon=3))
    coefficients = dict(zip(*forecast_tables.build_coefficient_table(forecast).columns, strict=True))
    for h, month in enumerate((6, 7, 8), 1):
        terms = {"constant": 1, "h": h, f"[month = {month}]": 1} | {f"{r}^h": r**h for r in (0.5, 0.8, 0.95)}
        expected = sum(coefficients.get(name, 0) * value for name, value in terms.items())
        assert forecast.values[h - 1] == pytest.approx(expected)
    assert "is 1 for Jun 2015" in str(format_forecast_formula(forecast))


def test_differenced_formula_includes_inverse_difference(make_forecast_inputs, make_seasonal_series):
    options = {"scale": "log", "difference": "season", "lags": 2}
    forecast = run_forecast(
        *make_forecast_inputs(make_seasonal_series(59), method=ge.LeastSquares(), **options)
    )
    assert "ln(sales) = ln(sales[t-12]) + Δ" in str(format_forecast_formula(forecast))
    coefficients = dict(zip(*forecast_tables.build_coefficient_table(forecast).columns, strict=True))
    logs = np.log(forecast.history)
    change = coefficients["constant"] + sum(
        coefficients[f"Δ[t-{k}]"] * (logs[-k] - logs[-k - 12]) for k in (1, 2)
    )
    assert np.log(forecast.values[0]) == pytest.approx(logs[-12] + change + np.log(forecast.spec.mean_factor))


def test_annual_seasonality_in_daily_series_is_forecast(make_forecast_inputs):
    days = np.arange(1190)
    mean = 10 * np.sin(2 * np.pi * days / 365.25)
    values = mean + np.random.default_rng(0).normal(0, 2, 1190)
    forecast = run_forecast(
        *make_forecast_inputs(
            values[:1100], np.datetime64("2020-01-01") + days[:1100].astype("m8[D]"), horizon=90
        )
    )
    assert np.abs(forecast.values - mean[1100:]).max() < 1.5


def test_cancelling_during_backtest_keeps_forecast(make_forecast_inputs, make_seasonal_series):
    levels = []
    monitor = Monitor(lambda report: report.level and levels.append(report.level), lambda: bool(levels))
    with pytest.raises(CancelledError):
        run_forecast(*make_forecast_inputs(make_seasonal_series(60)), Monitor(stop=lambda: True))
    forecast = run_forecast(
        *make_forecast_inputs(make_seasonal_series(60), method=ge.LeastSquares()), monitor
    )
    assert forecast.result.stopped
    assert forecast.backtest is None
    assert_valid_forecast(forecast)


def test_methods_are_compared_by_backtest_error(make_forecast_inputs, make_seasonal_series):
    forecasts = list(compare_methods(*make_forecast_inputs(make_seasonal_series(72))))
    assert [type(forecast.setup.method) for forecast in forecasts] == list(METHODS.values())
    chart = build_comparison_chart(forecasts, forecasts[0])
    whiskers, _, points = chart.layers  # The baseline is far above them, so it is in the note.
    assert "same period last year" in chart.note
    baseline = build_comparison_chart(forecasts[:1], forecasts[0]).layers[0]
    assert points.y.tolist() == [forecast.backtest.error for forecast in forecasts]
    assert (baseline.label, baseline.y[0]) == ("same period last year", forecasts[0].backtest.naive_error)
    assert (whiskers.y < points.y).all()
    assert formula_as(forecasts[0], "text") == str(format_forecast_formula(forecasts[0]))


@pytest.mark.parametrize("horizon", [1, 12])
def test_forecast_line_starts_at_last_observation(make_forecast_inputs, make_seasonal_series, horizon):
    forecast = run_forecast(*make_forecast_inputs(make_seasonal_series(48), horizon=horizon))
    history, line = (
        layer for layer in forecast_charts.build_forecast_chart(forecast).layers if layer.kind == "line"
    )
    assert (line.x[0], line.y[0]) == (history.x[-1], history.y[-1])
    np.testing.assert_array_equal(line.y[1:], forecast.values)


@pytest.mark.parametrize(
    ("period_count", "expected"), [(40, {"price": (7, 8, 9)}), (41, {"price": (8, 9)}), (39, {})]
)
def test_entered_future_values_stay_aligned_after_reload(
    make_forecast_inputs, make_seasonal_series, period_count, expected
):
    old_table, setup = make_forecast_inputs(
        make_seasonal_series(40), regressors={"price": np.arange(40) % 5}, future={"price": (7, 8, 9)}
    )
    table, _ = make_forecast_inputs(
        make_seasonal_series(period_count), regressors={"price": np.arange(period_count) % 5}
    )
    assert migrate_setup(setup, old_table, table).forecasting.future == expected
