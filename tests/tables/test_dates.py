import numpy as np
import pytest

from gmdh_desktop.tables.reader import read_pasted
from gmdh_desktop.tables.summary import format_cell
from gmdh_desktop.tables.table import AmbiguousFormatError, ReadOptions


def read_cells(cells, **options):
    return read_pasted("when\tx\n" + "".join(f"{cell}\t7\n" for cell in cells), ReadOptions(**options))


def read_dates(cells, **options):
    column = read_cells(cells, **options).column("when")
    assert column.kind == "date"
    return [format_cell(column, row) for row in range(len(cells))]


@pytest.mark.parametrize(
    "cell",
    [
        "2021-04-01",
        "2021/4/1",
        "2021.04.01",
        "01.04.2021",
        "1.4.21",
        "2021-04",
        "2021/04",
        "2021M04",
        "04/2021",
        "4-2021",
        "Apr 2021",
        "April, 2021",
        "Apr-21",
        "апр.21",
        "2021 Apr",
        "апрель 2021",
        "Апрель 2021 г.",
        "квітень 2021",
        "Nisan 2021",
        "NİSAN 2021",
        "1 апреля 2021 г.",
        "01-Apr-21",
        "April 1st, 2021",
        "2021Q2",
        "2021-Q2",
        "Q2 2021",
        "2Q21",
        "2 кв. 2021",
        "II квартал 2021",
        "2021 Ç2",
        "2. çeyrek 2021",
        "2021-04-01T00:00:00Z",
        "1.04.2021 12:00 AM",
        "Thu, 01 Apr 2021",
        "Thursday, April 1, 2021",
        "чт 01.04.2021",
        "01.04.2021 (четвер)",
        "1 Nisan 2021 Perşembe",
        "1 de abril de 2021",
        "avril 2021",
        "2021-W13-4",
        "ІІ кв. 2021",
    ],
)
def test_date_formats(cell):
    assert read_dates([cell, cell]) == ["2021-04-01"] * 2


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (
            ["2020-W53", "2021W01", "Week 2, 2021", "3 неделя 2021"],
            ["2020-12-28", "2021-01-04", "2021-01-11", "2021-01-18"],
        ),
        (["2011/12", "2010/11", "1999/00"], ["2011-01-01", "2010-01-01", "1999-01-01"]),
        (["2022–2023", "FY2024"], ["2022-01-01", "2024-01-01"]),
        (["2011-12", "2012-01"], ["2011-12-01", "2012-01-01"]),
        (["2021H2", "I полугодие 2022"], ["2021-07-01", "2022-01-01"]),
        (["15.03.40", "15.03.69"], ["1940-03-15", "1969-03-15"]),
        (["15.03.98", "15.03.07"], ["1998-03-15", "2007-03-15"]),
        (["15.03.24", "15.03.45"], ["2024-03-15", "2045-03-15"]),
    ],
)
def test_periods_and_centuries(cells, expected):
    assert read_dates(cells) == expected


def test_ambiguous_century_raises():
    cells = ["15.03.35", "15.03.45"]
    with pytest.raises(AmbiguousFormatError) as exc_info:
        read_cells(cells)
    years = [read_dates(cells, century=century)[0][:4] for century in exc_info.value.choices]
    assert years == ["1935", "2035"]


def test_year_with_number_is_week_only_under_such_a_name():
    rows = "".join(f"2024-{number:02},{number % 7}\n" for number in range(1, 31))
    assert format_cell(read_pasted(f"week,x\n{rows}").columns[0], 1) == "2024-01-08"
    assert format_cell(read_pasted(f"week,x\n{rows.replace('-', '')}").columns[0], 1) == "2024-01-08"
    assert read_pasted(f"lot,x\n{rows}").columns[0].kind == "label"


@pytest.mark.parametrize("converted_pattern", ["%Y-%d-%m", "%Y-%m-%d"])
def test_half_converted_dates_are_restored_only_if_swapped(converted_pattern):
    days = np.arange("2024-01-01", "2024-04-01", dtype="datetime64[D]").tolist()
    cells = [day.strftime(converted_pattern if day.day <= 12 else "%d/%m/%Y") for day in days]
    assert read_dates(cells) == list(map(str, days))


@pytest.mark.parametrize(
    ("text", "expected", "expected_unit"),
    [
        ("time,x\n1:30:00,1\n45:00,2\n26:15:00,4\n", [1.5, 0.75, 26.25], "h"),
        ("x,y\n1 h 30 min,1\n45 мин,2\n1 days 02:15:00,4\n", [1.5, 0.75, 26.25], "h"),
        ("lap (min),x\n1:30,1\n1:07.5,2\n", [1.5, 1.125], "min"),
    ],
)
def test_durations_are_numbers(text, expected, expected_unit):
    column = read_pasted(text).columns[0]
    assert (column.values.tolist(), column.unit) == (expected, expected_unit)


def test_months_swapped_into_january_are_restored():
    cells = [f"{year}-01-{month:02}" for year in (2020, 2021) for month in range(1, 13)]
    assert read_dates(cells)[13] == "2021-02-01"


def test_time_of_day_beside_repeated_dates_stays_text():
    table = read_pasted("date,time,x\n2024-01-01,08:00,1\n2024-01-01,20:00,2\n2024-01-02,08:00,4\n")
    assert table.column("time").levels == ("08:00", "20:00")


def test_time_formats():
    cells = ["2021-04-01 9:05", "2021-04-01T13:00:59.25", "01.04.2021 1:30 PM"]
    assert read_dates(cells) == ["2021-04-01 09:05:00", "2021-04-01 13:00:59", "2021-04-01 13:30:00"]


def test_times_are_converted_to_utc_only_if_offsets_differ():
    assert read_dates(["2021-04-01T09:00+03:00"] * 2)[0] == "2021-04-01 09:00:00"
    assert read_dates(["2021-04-01T09:00+03:00", "2021-04-01T09:00-0530"]) == [
        "2021-04-01 06:00:00",
        "2021-04-01 14:30:00",
    ]


@pytest.mark.parametrize("pattern", ["{:02}.2021", "2021.{:02}"])
def test_dot_separated_months(pattern):
    assert read_dates([pattern.format(month) for month in range(1, 13)])[9] == "2021-10-01"


@pytest.mark.parametrize(
    "cells",
    [
        ["10.2021", "10.2034", "11.1999"],
        ["2021.25", "2021.50", "2021.75"],
        [f"2000.{n:02}" for n in range(1, 15)],
        ["2000.03", "2001.05", "2000.07", "2000.11"],
    ],
)
def test_month_like_numbers_stay_numeric(cells):
    assert read_cells(cells).column("when").values.tolist() == list(map(float, cells))


def test_leading_zero_implies_month():
    assert read_dates(["09.2021", "10.2021"]) == ["2021-09-01", "2021-10-01"]


def test_day_above_twelve_resolves_date_order():
    assert read_dates(["01/02/2024", "13/02/2024"])[0] == "2024-02-01"
    assert read_dates(["01/02/2024", "02/13/2024"], date_order="dmy")[0] == "2024-01-02"
    assert read_dates(["01/02/24", "13/02/24"])[0] == "2024-02-01"


@pytest.mark.parametrize("pattern", ["{month}/1/{year}", "1/{month}/{year}"])
def test_consecutive_months_resolve_date_order(pattern):
    cells = [pattern.format(month=month, year=year) for year in (2020, 2021) for month in range(1, 13)]
    assert read_dates(cells)[1] == "2020-02-01"


def test_ambiguous_date_order_raises():
    cells = ["01/01/2024", "01/02/2024"]
    with pytest.raises(AmbiguousFormatError, match="“01/02/2024” in “when”, row 3") as exc_info:
        read_cells(cells)
    assert exc_info.value.option == "date_order"
    assert [read_dates(cells, date_order=order)[1] for order in exc_info.value.choices] == [
        "2024-02-01",
        "2024-01-02",
    ]


def test_nonexistent_day_is_invalid():
    column = read_cells(["28.02.2023", "29.02.2023", "29.02.2024", "NA"]).column("when")
    assert column.missing_mask.tolist() == [False, True, False, True]
    assert column.invalid_texts == ("29.02.2023",)


def test_date_kind_converts_numbers():
    actual = read_dates(["2021", "202103", "20210315", "44270.5"], kinds={"when": "date"})
    assert actual == ["2021-01-01", "2021-03-01", "2021-03-15", "2021-03-15 12:00:00"]


def test_random_timestamps_round_trip_through_strftime():
    timestamps = np.random.default_rng(0).integers(-(10**9), 3 * 10**9, 300).astype("datetime64[s]")
    for pattern in ("%d.%m.%Y %H:%M:%S", "%m/%d/%Y %H:%M:%S", "%Y-%m-%dT%H:%M:%S"):
        table = read_cells([timestamp.strftime(pattern) for timestamp in timestamps.tolist()])
        np.testing.assert_array_equal(table.column("when").values, timestamps)
