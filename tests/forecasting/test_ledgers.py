"""Tests of the conversion from transactions, wide tables and unfinished periods to a series."""

import numpy as np
import pytest
from factories import make_table

from gmdh_desktop.common.languages import set_language
from gmdh_desktop.common.ticks import compute_ticks
from gmdh_desktop.config import ForecastOptions, RunConfig
from gmdh_desktop.forecasting.frequencies import format_times
from gmdh_desktop.forecasting.period_labels import label_periods
from gmdh_desktop.forecasting.series import prepare_series
from gmdh_desktop.forecasting.suggestions import suggest_forecast
from gmdh_desktop.workflow.forecast import run_forecast
from gmdh_engine.errors import OptionError


def make_days(first, end):
    return np.arange(first, end, dtype="M8[D]")


def make_months(count):
    return np.datetime64("2020-01") + np.arange(count).astype("m8[M]")


def make_setup(target="sales", **options):
    return RunConfig(target, (), "forecast", forecasting=ForecastOptions(**options))


def get_error_code(table, setup):
    with pytest.raises(OptionError) as exc_info:
        prepare_series(table, setup)
    return exc_info.value.code


def test_sum_of_day_without_rows_is_zero_and_its_mean_is_missing(make_forecast_inputs):
    days = np.delete(make_days("2024-01-01", "2024-02-10"), [5, 20])
    sums, means = (
        prepare_series(*make_forecast_inputs(np.full(38, 2.0), days, repeats=repeats)).history.values
        for repeats in ("sum", "mean")
    )
    assert np.flatnonzero(sums == 0).tolist() == np.flatnonzero(np.isnan(means)).tolist() == [5, 20]


@pytest.mark.parametrize(
    ("first", "end", "period", "expected_ends", "expected_next"),
    [
        ("2022-01-01", "2024-01-01", "month", [31, 31], "2024-01-01"),
        ("2022-01-20", "2023-12-15", "month", [28, 30], "2023-12-01"),
        ("2022-01-05", "2022-06-02", "week", [7, 7], "2022-05-30"),
        ("2022-01-01", "2024-03-01", "quarter", [90, 92], "2024-01-01"),
        ("2010-06-01", "2024-01-01", "year", [365, 365], "2024-01-01"),
    ],
)
def test_partial_first_and_last_periods_are_dropped(
    make_forecast_inputs, first, end, period, expected_ends, expected_next
):
    days = make_days(first, end)
    series = prepare_series(*make_forecast_inputs(np.ones(len(days)), days, period=period))
    assert series.history.values[[0, -1]].tolist() == expected_ends
    assert format_times(series.future_times)[0] == expected_next


def test_month_that_ends_on_weekend_is_complete(make_forecast_inputs):
    days = make_days("2022-01-01", "2024-01-01")
    days = days[np.is_busday(days)]
    assert (
        prepare_series(*make_forecast_inputs(np.ones(len(days)), days, period="month")).history.period_count
        == 24
    )


def test_default_horizon_covers_partial_month_and_next_year(make_forecast_inputs):
    days = make_days("2021-01-01", "2023-12-15")
    series = prepare_series(*make_forecast_inputs(np.ones(len(days)), days, period="month"))
    assert format_times(series.future_times[[0, -1]]) == ["2023-12-01", "2024-12-01"]


def test_receipts_are_added_up_by_day_or_raise_question(make_forecast_inputs):
    seconds = np.random.default_rng(0).integers(9 * 3600, 18 * 3600, 320).astype("m8[s]")
    times = np.repeat(make_days("2024-03-01", "2024-04-10"), 8) + seconds
    series = prepare_series(*make_forecast_inputs(np.ones(320), times, repeats="sum"))
    assert set(series.history.values) == {8}
    assert get_error_code(*make_forecast_inputs(np.ones(320), times)) == "period"


@pytest.mark.parametrize(("order_count", "expected"), [(100, "repeats"), (40, "period")])
def test_sparse_orders_raise_question(make_forecast_inputs, order_count, expected):
    days = np.sort(np.random.default_rng(0).choice(make_days("2024-01-01", "2024-05-01"), order_count))
    assert get_error_code(*make_forecast_inputs(np.arange(order_count) % 7 + 1, days)) == expected


def test_period_shorter_than_frequency_is_rejected(make_forecast_inputs):
    assert get_error_code(*make_forecast_inputs(np.arange(30), period="week")) == "period"


def test_smooth_readings_are_not_added_up_by_default(make_forecast_inputs):
    days = make_days("2022-01-01", "2024-01-01")
    temperature = 10 + 8 * np.sin(np.arange(len(days)) / 58)
    assert get_error_code(*make_forecast_inputs(temperature, days, period="month")) == "repeats"
    series = prepare_series(*make_forecast_inputs(temperature, days, period="month", repeats="mean"))
    assert series.history.values[0] == pytest.approx(temperature[:31].mean())


def test_second_product_is_not_averaged_by_default():
    months = make_months(48)
    columns = {
        "month": np.append(months, months[-4:]),
        "product": ["kettle"] * 48 + ["lid"] * 4,
        "sales": [1000] * 48 + [80] * 4,
    }
    assert get_error_code(make_table(columns), make_setup()) == "by"


@pytest.mark.parametrize("clock_format", ["{hour:02}:00", "{hour12}:00:00 {half}"])
def test_date_and_time_columns_are_joined(clock_format):
    hours = np.arange(96) % 24
    texts = [clock_format.format(hour=h, hour12=h % 12 or 12, half="AP"[h // 12] + "M") for h in hours]
    days = np.repeat(make_days("2024-04-01", "2024-04-05"), 24)
    series = prepare_series(make_table({"day": days, "time": texts, "sales": hours + 1}), make_setup())
    assert series.history.values.tolist() == (hours + 1).tolist()
    assert format_times(series.future_times)[1] == "2024-04-05T01:00:00"


def test_zeros_to_end_of_year_are_future_periods(make_forecast_inputs, make_seasonal_series):
    values = np.append(make_seasonal_series(42), np.zeros(6))
    assert prepare_series(*make_forecast_inputs(values)).history.period_count == 42
    assert get_error_code(*make_forecast_inputs(values[:46])) == "ending"
    assert prepare_series(*make_forecast_inputs(values[:46], ending="drop")).history.period_count == 42
    assert not run_forecast(*make_forecast_inputs(values, ending="keep")).values.any()


def test_seasonal_zeros_are_kept(make_forecast_inputs):
    values = np.tile([0, 0, 0, 5, 20, 40, 45, 30, 10, 0, 0, 0], 4)
    assert prepare_series(*make_forecast_inputs(values)).history.period_count == 48


def test_partial_last_value_is_missing_unless_kept(make_forecast_inputs, make_seasonal_series):
    values = make_seasonal_series(40) * np.append(np.ones(39), 0.3)
    assert np.isnan(prepare_series(*make_forecast_inputs(values)).history.values[-1])
    assert prepare_series(*make_forecast_inputs(values, ending="keep")).history.values[-1] == values[-1]
    seasonal_dips = make_seasonal_series(40) * np.where(np.arange(40) % 12 == 3, 0.3, 1)
    assert not np.isnan(prepare_series(*make_forecast_inputs(seasonal_dips)).history.values).any()


@pytest.mark.parametrize(
    "labels",
    [
        [f"semaine {week} de 2024" for week in range(1, 31)],
        [f"{month} {year}" for year in (2021, 2022, 2023) for month in ("été", "hiver", "noël")],
        ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"] * 2,
        list(range(1, 31)),
    ],
)
def test_unparsed_time_column_must_agree_with_row_order(labels):
    values = np.arange(len(labels)) % 5 + 1
    assert prepare_series(make_table({"when": labels, "sales": values}), make_setup()).history.values[0] == 1
    newest_first = make_table({"when": labels[::-1], "sales": values})
    assert get_error_code(newest_first, make_setup()) == "date"
    assert prepare_series(newest_first, make_setup(date="")).history.values[0] == 1


@pytest.fixture
def wide_table():
    columns = {
        f"{month}": [10 + index, np.nan if index < 6 else 5] for index, month in enumerate(make_months(24))
    }
    return make_table({"item": ["chairs", "tables"], **columns, "2021 Q1": [69, 15], "total": [516, 90]})


def test_row_of_wide_table_is_series(wide_table):
    series = prepare_series(wide_table, make_setup("chairs"))
    assert series.history.values.tolist() == list(range(10, 34))
    assert format_times(series.future_times)[0] == "2022-01-01"


def test_wide_table_is_many_series(wide_table):
    series = prepare_series(wide_table, suggest_forecast(wide_table))
    assert list(series.groups) == ["chairs", "tables"]
    assert series.history.values[[0, -1]].tolist() == [10, 38]


def test_empty_last_cell_of_wide_row_is_missing_not_zero():
    columns = {str(year): [10.0, np.nan if year == 2019 else 5.0] for year in range(2010, 2020)}
    table = make_table({"country": ["a", "b"], **columns})
    assert set(prepare_series(table, suggest_forecast(table)).history.values) == {15}


def test_repeated_years_date_several_series():
    columns = {"year": np.repeat(np.arange(2000, 2020), 2), "country": ["a", "b"] * 20, "sales": [1, 5] * 20}
    assert get_error_code(make_table(columns), make_setup()) == "by"
    assert prepare_series(make_table(columns), make_setup(by="country")).future_times[0] == 2020


def test_year_columns_before_outcome_are_not_suggested_as_forecast():
    columns = {str(year): np.arange(9.0) + year % 7 for year in range(2010, 2020)}
    assert suggest_forecast(make_table(columns)).task == "forecast"
    assert suggest_forecast(make_table(columns | {"yield": np.arange(9.0) ** 2})) is None


def test_ledger_is_suggested_monthly_by_product_and_measurements_are_not():
    rng = np.random.default_rng(0)
    days = np.sort(rng.choice(make_days("2022-01-01", "2024-01-01"), 2000))
    ledger = {"day": days, "product": rng.choice(list("abc"), 2000), "sales": rng.integers(1, 9, 2000)}
    options = suggest_forecast(make_table(ledger)).forecasting
    assert (options.by, options.period) == ("product", "month")
    assert suggest_forecast(make_table(ledger | {f"x{i}": rng.normal(size=2000) for i in range(4)})) is None


def test_column_that_ends_before_its_driver_is_suggested_as_target():
    columns = {"month": make_months(40), "sales": [5.0, 6, 7] * 12 + [np.nan] * 4, "price": np.arange(40) % 7}
    setup = suggest_forecast(make_table(columns))
    assert (setup.target, setup.inputs) == ("sales", ("price",))


@pytest.mark.parametrize(
    ("step", "language", "expected"),
    [
        (np.timedelta64(1, "M"), "en", "Jan 2027"),
        (np.timedelta64(1, "M"), "ru", "янв. 2027"),
        (np.timedelta64(3, "M"), "en", "Q1 2027"),
        (np.timedelta64(12, "M"), "en", "2027"),
        (np.timedelta64(28, "D"), "ru", "01.01.2027"),
        (np.timedelta64(1, "h"), "en", "2027-01-01 00:00"),
    ],
)
def test_period_labels_follow_frequency_and_language(step, language, expected):
    times = (np.datetime64("2027-01") + step * np.arange(3)).astype("M8[s]")
    set_language(language)
    assert str(label_periods(times, times)[0]) == expected


def test_date_ticks_follow_language():
    set_language("ru")
    low, high = np.array(["2026-12-20", "2027-04-10"], "M8[s]").astype(float)
    assert next(iter(compute_ticks(low, high, 8, is_date=True).values())) == "янв. 2027"
