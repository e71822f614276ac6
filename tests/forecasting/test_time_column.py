from dataclasses import replace

import numpy as np
import pytest

from gmdh_desktop.config import ForecastOptions
from gmdh_desktop.forecasting.frequencies import format_times
from gmdh_desktop.forecasting.series import prepare_series
from gmdh_desktop.forecasting.time_column import combine_date_columns
from gmdh_desktop.tables.reader import read_pasted
from gmdh_desktop.workflow.forecast import run_forecast
from gmdh_desktop.workflow.setup import suggest_setup

NUMBERS = "1,2,3,4,5,6,7,8,9,10,11,12"
ENGLISH = "Jan,Feb,Mar,Apr,May,June,July,Aug,Sept.,Oct,Nov,Dec"
RUSSIAN = "январь,февраль,март,апрель,май,июнь,июль,август,сентябрь,октябрь,ноябрь,декабрь"
UKRAINIAN = "Січень,Лютий,Березень,Квітень,Травень,Червень,Липень,Серпень,Вересень,Жовтень,Листопад,Грудень"
TURKISH = "OCAK,ŞUBAT,MART,NİSAN,MAYIS,HAZİRAN,TEMMUZ,AĞUSTOS,EYLÜL,EKİM,KASIM,ARALIK"


def make_table(*rows):
    return read_pasted("\n".join("\t".join(map(str, row)) for row in rows))


def make_monthly_rows(count=36, start=0):
    """Return rows of year, month and a value that increases by 1 each month."""
    return [[2019 + month // 12, month % 12 + 1, month + 0.5] for month in range(start, start + count)]


def make_series(rows, header=("Year", "Month", "Sales"), **options):
    table = make_table(header, *rows)
    setup = suggest_setup(table, "Sales", "forecast")
    return prepare_series(table, replace(setup, forecasting=ForecastOptions(**options)))


def get_first_future_time(series):
    return format_times(series.future_times)[0]


@pytest.mark.parametrize("year_in_every_row", [True, False])
@pytest.mark.parametrize(
    ("year", "part", "labels"),
    [
        ("Year", "Month", NUMBERS),
        ("Yıl", "AY", NUMBERS),
        ("yr", "month_no", NUMBERS),
        ("Year", "Period", ",".join(f"M{month:02}" for month in range(1, 13))),
        ("Год", "Месяц", "I,II,III,IV,V,VI,VII,VIII,IX,X,XI,XII"),
        ("Year", "When", ENGLISH),
        ("Год", "Месяц", RUSSIAN),
        ("Рік", "Місяць", UKRAINIAN),
        ("Yıl", "Ay", TURKISH),
        ("Year", "Quarter", "1,2,3,4"),
        ("Year", "Period", "1,2,3,4"),
        ("Year", "When", "Q1,Q2,Q3,Q4"),
        ("Year", "Period", "1st quarter,2nd quarter,3rd quarter,4th quarter"),
        ("Рік", "Квартал", "І кв.,ІІ кв.,ІІІ кв.,ІV кв."),
        ("Yıl", "Dönem", "1. Çeyrek,2. Çeyrek,3. Çeyrek,4. Çeyrek"),
    ],
)
def test_date_part_columns_match_single_date_column(
    make_seasonal_series, year, part, labels, year_in_every_row
):
    names = labels.split(",")
    season_length = len(names)
    split_rows, combined_rows = [(year, part, "Sales")], [("Date", "Sales")]
    for period, value in enumerate(make_seasonal_series(3 * season_length, season_length).round(2), 2):
        year_number, position = 2019 + period // season_length, period % season_length
        split_rows.append(
            (year_number if year_in_every_row or position == 0 or period == 2 else "", names[position], value)
        )
        combined_rows.append((f"{year_number}-{position * 12 // season_length + 1:02}-01", value))
    actual, expected = (
        run_forecast(table, suggest_setup(table))
        for table in (make_table(*split_rows), make_table(*combined_rows))
    )
    assert (actual.setup.task, actual.setup.inputs, actual.date_column) == ("forecast", (), part)
    for field in ("history_times", "times", "values", "lower", "upper"):
        np.testing.assert_array_equal(getattr(actual, field), getattr(expected, field))


def test_date_parts_are_not_target_or_regressors():
    table = make_table(("Sales", "Month", "Year"), *(row[::-1] for row in make_monthly_rows()))
    setup = suggest_setup(table)
    assert (setup.target, setup.task) == ("Sales", "forecast")
    series = prepare_series(table, replace(setup, inputs=("Month", "Year")))
    assert all(regressor.is_calendar for regressor in series.history.regressors)
    assert "Year, Month" in str(series.notes[0])
    assert suggest_setup(table, task="number").inputs == ("Month", "Year")


@pytest.mark.parametrize("order", [np.arange(36)[::-1], np.random.default_rng(0).permutation(36)])
def test_rows_are_sorted_and_missing_month_is_nan(order):
    series = make_series([make_monthly_rows()[row] for row in order if row != 14])
    np.testing.assert_array_equal(
        series.history.values, np.where(np.arange(36) == 14, np.nan, np.arange(36) + 0.5)
    )
    assert get_first_future_time(series) == "2022-01-01"


@pytest.mark.parametrize(
    "get_year", [lambda row: 2019 + row // 12, lambda row: "" if row % 12 else 2019 + row // 12]
)
def test_fiscal_year_rolls_over_after_december(get_year):
    series = make_series(
        [[get_year(row), *cells[1:]] for row, cells in enumerate(make_monthly_rows(start=3))]
    )
    np.testing.assert_array_equal(series.history.values, np.arange(3, 39) + 0.5)
    assert get_first_future_time(series) == "2022-04-01"


def test_year_given_only_in_first_row_is_incremented():
    rows = [["" if row else 2019, *cells[1:]] for row, cells in enumerate(make_monthly_rows())]
    assert get_first_future_time(make_series(rows)) == "2022-01-01"


def test_yearly_summary_rows_are_not_periods():
    rows = [[year, ENGLISH.split(",")[month - 1], value] for year, month, value in make_monthly_rows()]
    rows.insert(12, ["", "Total", 72])
    np.testing.assert_array_equal(make_series(rows).history.values, np.arange(36) + 0.5)


def test_repeated_months_in_one_year_are_duplicates():
    series = make_series(make_monthly_rows(12) * 2, repeats="sum")
    np.testing.assert_array_equal(series.history.values, 2 * np.arange(12) + 1)


def test_day_column_gives_daily_frequency():
    days = (np.datetime64("2023-12-01") + np.arange(70).astype("m8[D]")).tolist()
    rows = [[day.year, day.month, day.day, day.weekday() + 0.5] for day in days]
    series = make_series([*rows, [2024, 2, 31, 1.5]], ("Year", "Month", "Day", "Sales"))
    assert (get_first_future_time(series), series.history.period_count) == ("2024-02-09", 70)
    assert "1 row has no date" in str(series.notes[1])


def test_date_option_overrides_detection():
    rows = make_monthly_rows(96)
    assert get_first_future_time(make_series(rows, date="Month")) == "2027-01-01"
    assert get_first_future_time(make_series(rows, date="Year", repeats="sum")) == "2027"
    assert get_first_future_time(make_series(rows, date="")) == "97"


@pytest.mark.parametrize(
    ("header", "rows"),
    [
        (("Year", "Plot", "Sales"), make_monthly_rows()),
        (("Year", "Replicate", "Sales"), [[2019 + row // 4, row % 4 + 1, row / 2] for row in range(24)]),
        (
            ("Year", "Mix", "Sales"),
            [[year, f"M{month}", value] for year, month, value in make_monthly_rows()],
        ),
        (
            ("Price", "Month", "Sales"),
            [[1600 + 50 * (year - 2019), *rest] for year, *rest in make_monthly_rows()],
        ),
    ],
)
def test_other_numeric_columns_are_not_detected_as_dates(header, rows):
    assert suggest_setup(make_table(header, *rows)).task == "number"
    assert combine_date_columns(make_table(header, *rows).columns) is None
