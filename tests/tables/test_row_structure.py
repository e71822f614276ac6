"""Structure that spans rows: aggregates found by arithmetic, mixed periods, blocks, and matching of rows."""

import calendar

import numpy as np
import pytest

from gmdh_desktop.tables.reader import read_pasted
from gmdh_desktop.tables.row_matching import match_rows
from gmdh_desktop.tables.summary import format_cell
from gmdh_desktop.tables.table import ReadOptions

# Six blocks of three rows and two columns.
BLOCKS = np.random.default_rng(0).uniform(100, 900, (6, 3, 2)).round(1)
ITEMS = ("oak", "ash", "elm")


def read_rows(header, rows, **options):
    lines = (
        ";".join(f"{cell:.6g}" if isinstance(cell, float) else str(cell) for cell in row) for row in rows
    )
    return read_pasted("\n".join([header, *lines]), ReadOptions(decimal="point", **options))


def format_data_cells(table, index=0):
    rows = sorted(set(range(table.row_count)) - set(table.summary_rows))
    return [format_cell(table.columns[index], row) for row in rows]


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(
    ("label", "aggregate"),
    [("site {}", np.sum), ("", np.sum), ("Yhteensä", np.sum), ("Keskiarvo", np.mean), ("", np.mean)],
)
def test_block_aggregates_in_any_language(step, label, aggregate):
    rows = []
    for index, block in enumerate(BLOCKS):
        rows += [
            *((item, *values) for item, values in zip(ITEMS, block, strict=True)),
            (label.format(index), *aggregate(block, 0)),
        ][::step]
    assert format_data_cells(read_rows("name;x;y", rows)) == list(ITEMS[::step] * 6)


def test_mean_and_deviation_after_each_block_leave_key_numeric():
    rows = []
    for block in BLOCKS:
        rows += [
            *((index, *values) for index, values in enumerate(block)),
            ("Mean", *block.mean(0)),
            ("SD", *block.std(0)),
        ]
    table = read_rows("replicate;x;y", rows)
    assert (table.columns[0].kind, format_data_cells(table)) == ("number", list("012" * 6))


@pytest.mark.parametrize(("label", "expected_count"), [("All regions", 12), ("All beef {}", 0)])
def test_weighted_mean_needs_one_total_label(label, expected_count):
    rows = []
    for year, rates in enumerate(BLOCKS.reshape(12, 3), 2000):
        rows += [
            (year, *row)
            for row in zip((*ITEMS, label.format(year)), [*rates, rates @ [0.6, 0.3, 0.1]], strict=True)
        ]
    assert len(read_rows("year;region;rate", rows).summary_rows) == expected_count


def test_nested_subtotals_with_grand_total():
    rows = []
    for index, block in enumerate(BLOCKS[..., 0]):
        rows += [*zip(ITEMS, block, strict=True), (f"site {index}", block.sum())]
        if index % 2:
            rows.append((f"region {index}", BLOCKS[index - 1 : index + 1, :, 0].sum()))
    table = read_rows("name;x", [*rows, ("Yhteensä", BLOCKS[..., 0].sum())])
    assert format_data_cells(table) == list(ITEMS * 6)


def test_sum_level_in_shuffled_panel():
    rows = [
        (2010 + index, item, *values)
        for index, block in enumerate(BLOCKS)
        for item, values in zip((*ITEMS, "timber"), [*block, (block[:, 0].sum(), block[0, 1])], strict=True)
    ]
    table = read_rows(
        "year;item;x;price", [rows[index] for index in np.random.default_rng(0).permutation(24)]
    )
    assert sorted(format_data_cells(table, 1)) == sorted(ITEMS * 6)


@pytest.mark.parametrize("separator_rows", [[], [()]])
def test_unlabelled_statistics(separator_rows):
    data = BLOCKS.reshape(-1, 2)
    statistics = [data.mean(0).round(2), data.std(0, ddof=1).round(2), data.max(0)]
    assert read_rows("x;y", [*data, *separator_rows, *statistics]).summary_rows == (18, 19, 20)
    assert read_rows("x;y", [*data, *statistics], total_rows="keep").summary_rows == ()


@pytest.mark.parametrize(
    "rows",
    [
        [(dose, value) for block in BLOCKS for dose, value in zip((10, 20, 30), block[:, 0], strict=True)],
        [(dose * scale, dose * 7.5 + scale) for scale in (11, 23, 57, 131, 270) for dose in (1, 2, 3)],
        [(age, age + 1) for age in np.random.default_rng(0).integers(18, 90, 300).tolist() for _ in range(4)],
        [(x, z, 2 * x + z) for x, z in [(120, 500), (180, 500), (120, 900), (180, 900), (150, 700)]],
    ],
)
def test_designed_levels_are_not_aggregates(rows):
    assert read_rows(";".join("xyz"[: len(rows[0])]), rows).summary_rows == ()


MONTH_DATES = [f"{year}-{month:02}-01" for year in (2021, 2022) for month in range(1, 13)]
MONTH_VALUES = np.random.default_rng(1).integers(100, 900, (2, 12))


@pytest.mark.parametrize(("year_label", "is_above"), [("{}", True), ("{} г.", True), ("{} Total", False)])
def test_months_take_year_from_its_row(year_label, is_above):
    rows = []
    for year, values in zip((2021, 2022), MONTH_VALUES, strict=True):
        months, total = (
            list(zip(calendar.month_abbr[1:], values, strict=True)),
            (year_label.format(year), values.sum()),
        )
        rows += [total, *months] if is_above else [*months, total]
    assert format_data_cells(read_rows("period;x", rows)) == MONTH_DATES


def test_stacked_frequencies_keep_the_months():
    rows = [
        (2020, 5),
        (2021, 6),
        ("2021 Q1", 7),
        ("2021 Q2", 9),
        *zip(MONTH_DATES, MONTH_VALUES.flat, strict=True),
    ]
    table = read_rows("period;x", [(str(period).removesuffix("-01"), value) for period, value in rows])
    assert format_data_cells(table) == MONTH_DATES


def test_longer_periods_among_month_names():
    labels = [*calendar.month_abbr[1:4], "Q1", *calendar.month_abbr[4:10], "Jan-Sep", "Year"]
    assert read_rows("period;x", zip(labels, MONTH_VALUES[0], strict=True)).summary_rows == (3, 10, 11)


def test_imprecise_dates_are_not_summaries():
    rows = [*zip(MONTH_DATES, MONTH_VALUES.flat, strict=True), ("Mar 2021", 5), ("May 2022", 7)]
    assert read_rows("day;x", rows).summary_rows == ()


def test_items_under_month_rows():
    rows = []
    for date, block in zip(MONTH_DATES, BLOCKS[..., 0], strict=False):
        rows += [(date, block.sum()), *zip(ITEMS, block, strict=True)]
    assert format_data_cells(read_rows("period;x", rows)) == MONTH_DATES[:6]


@pytest.mark.parametrize(
    ("keys", "is_filled"),
    [
        (MONTH_DATES[:6], True),
        (list("abcdef"), True),
        ([0, 40, 80, 120, 160, 240], True),
        ([13.7, 15.2, 11.9, 14.4, 12.1, 16.3], False),
        (["x"] * 6, False),
    ],
)
def test_value_on_first_row_of_block(keys, is_filled):
    rows = [
        ("" if index else key, *values)
        for key, block in zip(keys, BLOCKS, strict=True)
        for index, values in enumerate(block)
    ]
    unfilled, filled = [str(row[0]) for row in rows], [str(key) for key in keys for _ in range(3)]
    table = read_rows("key;x;y", rows)
    assert format_data_cells(table) == (filled if is_filled else unfilled)
    assert table.columns[0].kind != "label"
    assert format_data_cells(read_rows("key;x;y", rows, empty_cells="missing")) == unfilled
    assert format_data_cells(read_rows("key;x;y", rows, empty_cells="above")) == filled


def test_omitted_date_stays_missing():
    rows = list(zip([*MONTH_DATES[:5], "", *MONTH_DATES[6:]], MONTH_VALUES.flat, strict=True))
    assert read_rows("month;x", rows).columns[0].missing_mask[5]


def test_corrected_row_matches_after_sorting_and_insertion():
    rows = BLOCKS.reshape(-1, 3).tolist()
    corrected = [*rows[:4], [rows[4][0], 1.5, rows[4][2]], *rows[5:]]
    previous_table = read_rows("x;y;z", rows)
    assert match_rows(previous_table, read_rows("x;y;z", [[7, 8, 9], *corrected[::-1]]), (4, 6)) == [6, 8]
    assert match_rows(previous_table, read_rows("x;y;z", [[7, 8, 9], *rows[5:]]), (4,)) == []
