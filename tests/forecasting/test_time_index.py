from dataclasses import replace

import numpy as np
import pytest

from gmdh_desktop.forecasting.frequencies import format_times
from gmdh_desktop.forecasting.series import prepare_series
from gmdh_desktop.forecasting.time_index import MAX_PERIODS
from gmdh_desktop.workflow.forecast import plan_forecast
from gmdh_engine.errors import InputError

INDICES = np.arange(60)
MONTHS = np.datetime64("2019-01") + INDICES.astype("m8[M]")
MONTH_ENDS = (MONTHS + np.timedelta64(1, "M")).astype("datetime64[D]") - np.timedelta64(1, "D")
MONDAY = np.datetime64("2024-01-01")
WORKDAYS = np.busday_offset(MONDAY, INDICES)
BUSINESS_HOURS = (WORKDAYS[:15, None].astype("datetime64[h]") + np.arange(9, 13).astype("m8[h]")).ravel()
JITTER = np.random.default_rng(0).integers(-200, 200, 60)


def join_notes(series):
    return " ".join(map(str, series.notes))


@pytest.mark.parametrize(
    ("dates", "frequency", "season_length", "expected_times"),
    [
        (MONTHS, "monthly", 12, ["2024-01-01", "2024-02-01"]),
        (MONTH_ENDS, "monthly", 12, ["2024-01-31", "2024-02-29"]),
        (np.busday_offset(MONTH_ENDS, 0, roll="backward"), "monthly", 12, ["2024-01-31", "2024-02-29"]),
        (
            MONTHS.astype("datetime64[D]") + np.timedelta64(14, "D"),
            "monthly",
            12,
            ["2024-01-15", "2024-02-15"],
        ),
        (np.busday_offset(MONTHS, 0, roll="forward"), "monthly", 12, ["2024-01-01", "2024-02-01"]),
        (MONTHS[::3], "quarterly", 4, ["2024-01-01", "2024-04-01"]),
        (MONTH_ENDS[2::3], "quarterly", 4, ["2024-03-31", "2024-06-30"]),
        (np.datetime64("1960") + INDICES.astype("m8[Y]"), "yearly", None, ["2020-01-01", "2021-01-01"]),
        (1960 + INDICES, "yearly", None, ["2020", "2021"]),
        (MONDAY + 7 * INDICES.astype("m8[D]"), "weekly", 52.18, ["2025-02-24", "2025-03-03"]),
        (MONDAY + 28 * INDICES.astype("m8[D]"), "every 28 days", 13.04, ["2028-08-07", "2028-09-04"]),
        (MONDAY + INDICES.astype("m8[D]"), "daily", 7, ["2024-03-01", "2024-03-02"]),
        (WORKDAYS[:59], "working days", 5, ["2024-03-22", "2024-03-25"]),
        (
            np.busday_offset(MONDAY, INDICES[:59], weekmask="1111110"),
            "working days",
            6,
            ["2024-03-09", "2024-03-11"],
        ),
        (
            MONDAY + INDICES.astype("m8[h]"),
            "hourly",
            24,
            ["2024-01-03T12:00:00", "2024-01-03T13:00:00"],
        ),
        (
            MONDAY + (3600 * INDICES + JITTER).astype("m8[s]"),
            "hourly",
            24,
            ["2024-01-03T12:00:00", "2024-01-03T13:00:00"],
        ),
        (BUSINESS_HOURS, "hourly in working hours", 4, ["2024-01-22T09:00:00", "2024-01-22T10:00:00"]),
    ],
)
def test_frequency_is_detected_and_extended(
    make_forecast_inputs, dates, frequency, season_length, expected_times
):
    series = prepare_series(*make_forecast_inputs(np.arange(len(dates)), dates, horizon=2))
    assert str(series.time_index.frequency.name) == frequency
    assert next((detected.length for detected in series.history.seasons), None) == season_length
    assert format_times(series.future_times) == expected_times
    assert series.history.values.tolist() == list(range(len(dates)))
    assert not series.notes


def test_fractional_years_are_dates(make_forecast_inputs):
    series = prepare_series(*make_forecast_inputs(INDICES, np.round(2019 + INDICES / 12, 3), date="when"))
    assert format_times(series.future_times)[0] == "2024-01-01"


def test_undated_series_has_numbered_periods_and_detected_season(make_forecast_inputs, make_seasonal_series):
    table, setup = make_forecast_inputs(make_seasonal_series(60, season_length=7), dates=False)
    assert prepare_series(table, setup).future_times.tolist() == list(range(61, 68))
    assert "season: 7." in str(plan_forecast(table, setup).notes[0])


def test_empty_date_option_uses_row_order(make_forecast_inputs):
    assert (
        prepare_series(*make_forecast_inputs(INDICES, MONTHS[::-1], date="")).history.values.tolist()
        == INDICES.tolist()
    )


@pytest.mark.parametrize("order", [INDICES[::-1], np.random.default_rng(0).permutation(60)])
def test_rows_are_sorted_by_time(make_forecast_inputs, order):
    series = prepare_series(*make_forecast_inputs(order, MONTHS[order]))
    assert series.history.values.tolist() == INDICES.tolist()
    assert "time order" in join_notes(series)


def test_absent_periods_empty_cells_and_excluded_rows_are_missing_values(make_forecast_inputs):
    indices = np.delete(INDICES, 10)
    series = prepare_series(
        *make_forecast_inputs(np.where(indices == 20, np.nan, indices), MONTHS[indices], excluded_rows=(3,))
    )
    assert np.flatnonzero(np.isnan(series.history.values)).tolist() == [3, 10, 20]
    assert "Apr 2019, Nov 2019, Sep 2020" in join_notes(series)


def test_holiday_is_missing_value_in_business_days(make_forecast_inputs):
    series = prepare_series(*make_forecast_inputs(INDICES[1:], np.delete(WORKDAYS, 17)))
    assert np.flatnonzero(np.isnan(series.history.values)).tolist() == [17]


def test_summary_row_occupies_no_period(make_forecast_inputs):
    table, setup = make_forecast_inputs(np.insert(INDICES, 12, 66), dates=False, excluded_rows=(12,))
    assert (
        prepare_series(replace(table, summary_rows=(12,)), setup).history.values.tolist() == INDICES.tolist()
    )


def test_row_without_date_is_reported(make_forecast_inputs):
    series = prepare_series(
        *make_forecast_inputs(np.append(INDICES, 1770), np.append(MONTHS, np.datetime64("NaT", "M")))
    )
    assert series.history.period_count == 60
    assert "1 row has no date" in join_notes(series)


@pytest.mark.parametrize(("aggregation", "value"), [("auto", 10), ("mean", 10), ("sum", 20), ("last", 15)])
def test_duplicate_period_is_aggregated_and_reported(make_forecast_inputs, aggregation, value):
    series = prepare_series(
        *make_forecast_inputs(np.append(INDICES, 15), np.append(MONTHS, MONTHS[5]), repeats=aggregation)
    )
    assert series.history.values[5] == value
    assert "Jun 2019" in join_notes(series)


def test_outlying_early_date_is_excluded(make_forecast_inputs):
    series = prepare_series(
        *make_forecast_inputs(INDICES, np.where(INDICES == 0, np.datetime64("1919-01"), MONTHS))
    )
    assert series.history.period_count == 59
    assert "long break" in join_notes(series)


def test_irregular_dates_give_numbered_periods(make_forecast_inputs):
    dates = MONDAY + np.random.default_rng(0).integers(1, 40, 60).cumsum().astype("m8[D]")
    series = prepare_series(*make_forecast_inputs(INDICES, dates, horizon=1))
    assert series.future_times.tolist() == [61]
    assert "no steady rhythm" in join_notes(series)


def test_long_series_is_truncated_to_max_periods(make_forecast_inputs):
    hours = np.arange(3 * MAX_PERIODS)
    series = prepare_series(*make_forecast_inputs(hours, MONDAY + hours.astype("m8[h]")))
    assert series.history.values.tolist() == hours[-MAX_PERIODS:].tolist()
    assert "only the part from" in join_notes(series)


@pytest.mark.parametrize(
    ("code", "sales", "options"),
    [
        ("short_history", [1, 2, 3], {}),
        ("short_history", np.full(20, np.nan), {"dates": False}),
        ("not_numbers", ["a", "b"] * 10, {}),
        ("infinite", np.append(INDICES, np.inf), {}),
        ("scale", INDICES, {"scale": "log"}),
        ("not_dates", INDICES, {"date": "sales"}),
        ("no_such_column", INDICES, {"date": "day"}),
        ("repeats", np.arange(120), {"dates": np.tile(MONTHS, 2)}),
        ("stray_date", INDICES, {"dates": np.where(INDICES == 30, np.datetime64("2201-07"), MONTHS)}),
        ("future", INDICES, {"regressors": {"price": INDICES}, "future": {"price": (1.0,)}, "horizon": 2}),
        ("future", INDICES, {"regressors": {"price": INDICES}, "future": {"price": (np.nan,)}}),
        ("too_many_drivers", INDICES, {"regressors": {f"x{number}": INDICES for number in range(31)}}),
        ("not_a_driver", INDICES, {"regressors": {"paid": MONTHS}}),
        ("no_such_term", INDICES, {"forced": ("price",)}),
    ],
)
def test_invalid_input_raises_expected_error_code(make_forecast_inputs, code, sales, options):
    with pytest.raises(InputError) as exc_info:
        plan_forecast(*make_forecast_inputs(sales, **options))
    assert exc_info.value.code == code
