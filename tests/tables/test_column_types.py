import numpy as np
import pytest

from gmdh_desktop.tables.reader import read_pasted
from gmdh_desktop.tables.summary import compute_sort_order, format_cell, inspect_table, summarize_column
from gmdh_desktop.tables.table import ReadOptions
from gmdh_engine.errors import OptionError


def read_column(cells, name="x", kind=None):
    text = f"{name}\tother\n" + "".join(f"{cell}\t7\n" for cell in cells)
    return read_pasted(text, ReadOptions(kinds={name: kind, "absent": "date"} if kind else {})).column(name)


@pytest.mark.parametrize(
    ("name", "cells", "expected_kind"),
    [
        ("x", range(1, 9), "number"),
        ("№", range(1, 9), "label"),
        ("Part", range(5001, 5009), "label"),
        ("Образец", [1, 2, 3, 5, 6, 7], "label"),
        ("sample", [12, 7, 30, 18, 25], "number"),
        ("year", range(2001, 2009), "number"),
        ("", range(8), "label"),
        ("Date", [45352, 45353, 45380], "date"),
        ("month", [202101, 202102], "date"),
        ("day", [1, 2, 3], "number"),
        ("price", [45352, 45353, 45380], "number"),
        ("n", [5, 9, 2, 7], "number"),
        ("Sample ID", [51, 93, 22, 70], "label"),
        ("PassengerId", [51, 93, 22, 70], "label"),
        ("acid", [51, 93, 22, 70], "number"),
        ("batch_id", [1, 1, 2, 2], "number"),
        ("x", ["007", "012", "130"], "label"),
        ("region", ["007", "012", "007", "130"], "category"),
        ("postcode", [f"{1000 + n % 30:05}" for n in range(90)], "category"),
        ("bearing", [f"{n * 10 % 360:03}" for n in range(90)], "number"),
        ("hour", ["08", "09", "08", "10"], "number"),
        ("x", [10**18 + 1, 10**18 + 2, 10**18 + 3], "label"),
        ("x", [f"S-{number}" for number in range(9)], "label"),
        ("x", ["TRUE", "FALSE", "TRUE"], "category"),
        ("x", ["1", "2", "3+", "3+", "1"], "category"),
        ("x", ["var", "yok", "yok"], "category"),
        ("x", ["нет", "нет", "нет"], "category"),
        ("x", ["1a", "1b", "2c", "1a", "2b"], "category"),
    ],
)
def test_type_inference(name, cells, expected_kind):
    text = f"{name}\tother\n" + "".join(f"{cell}\t7\n" for cell in cells)
    assert read_pasted(text).columns[0].kind == expected_kind


@pytest.mark.parametrize(
    ("cells", "expected_levels"),
    [
        (["clay ", " clay", "Clay", "None", "NA"], ("clay", "None")),
        (["plot 10", "plot 2", "plot 2"], ("plot 2", "plot 10")),
        (["AA", "Aa", "aa", "AA"], ("AA", "Aa", "aa")),
        (["+", "-", "+"], ("+", "-")),
        (["EU", "NA", "AS", "AF", "EU"], ("AF", "AS", "EU", "NA")),
        (["True", "false", "TRUE"], ("FALSE", "TRUE")),
        (["e\u0301te\u0301", "été", "hiver"], ("hiver", "été")),
        (["'=1+1", "'tis", "'tis"], ("'tis", "=1+1")),
    ],
)
def test_levels_do_not_depend_on_row_order(cells, expected_levels):
    assert read_column(cells).levels == read_column(cells[::-1]).levels == expected_levels


def test_many_labels_are_read_in_batches(monkeypatch):
    monkeypatch.setattr("gmdh_desktop.tables.parsing.categories._BATCH_SIZE", 7)
    cells = [f"S-{number}{' ' * (number % 2)}" for number in np.random.default_rng(0).integers(60, size=50)]
    column = read_column([*cells, "S-7", "S-7 ", "NA"], kind="label")
    assert [format_cell(column, row) for row in range(53)] == [*map(str.strip, cells), "S-7", "S-7", ""]
    assert len(column.levels) == len(set(column.levels))
    sorted_texts = [format_cell(column, row) for row in compute_sort_order(column)[:-1]]
    assert sorted_texts == sorted(sorted_texts)


def test_numeric_category_codes_are_normalized():
    assert read_column(["1.0", "2,0", "10", ""], kind="category").levels == ("1", "2", "10")
    assert read_column(["01", "02"], kind="category").levels == ("01", "02")
    assert read_column(["1", "2", "x"], kind="category").levels == ("1", "2", "x")


def test_whitespace_and_trailing_period_variants_are_merged():
    cells = ["sandy loam", "sandy  loam", "sandy\xa0loam", "clay", "clay.", "clay", "sandy loam", "1.", "1"]
    assert read_column(cells).levels == ("1", "1.", "clay", "sandy loam")


def test_text_in_forced_numeric_column_is_invalid():
    assert read_column(["a", "b", "3"], kind="number").invalid_texts == ("a", "b")
    with pytest.raises(OptionError):
        ReadOptions(kinds={"x": "colour"})


DATA_ROWS = "a,1,10\nb,2,30\na,4,20\nb,8,70\na,3,15\nb,2,25\n"


@pytest.mark.parametrize(
    ("text", "expected_rows"),
    [
        (DATA_ROWS, ()),
        ("a,1,1\n" * 2 + "b,0,0\n" * 4 + "a,2,2\n", ()),
        (DATA_ROWS + "Total,20,170\n", (6,)),
        (DATA_ROWS + "Итого:,,170\n", (6,)),
        (DATA_ROWS + ",20,170\n", (6,)),
        (DATA_ROWS + "Toplam,20,170\nOrtalama,3.33,28.33\n", (6, 7)),
        (DATA_ROWS + "Subtotal,20,170\n" + DATA_ROWS + "Subtotal,20,170\nTotal,40,340\n", (6, 13, 14)),
        ("total,5,5\n" + DATA_ROWS + "total,9,9\n", ()),
        (DATA_ROWS + "Average,9,9\n", ()),
        (DATA_ROWS + "Total Energies,9,9\n", ()),
    ],
)
def test_total_row_detection(text, expected_rows):
    table = read_pasted("name,x,y\n" + text)
    assert table.summary_rows == expected_rows
    assert len(table.notes) == bool(expected_rows)


def test_total_label_has_no_invalid_cell_note():
    table = read_pasted("year,y\n2020,1\n2021,5\n2022,3\nTotal,9\n")
    assert inspect_table(table)["columns"][1]["max"] == 5
    assert [str(note.message) for note in table.notes] == ["Rows of totals take no part in fits: 5."]


def test_column_summary():
    summary = summarize_column(read_column([0, 1, 1, "", 10]))
    assert (summary.missing, summary.distinct, summary.min, summary.max, summary.mean) == (1, 3, 0, 10, 3)
    assert summary.histogram == (3, 0, 1)
    assert summarize_column(read_column(["a", "b", "b"])).histogram == (2, 1)
    assert summarize_column(read_column(["", ""])).min is None
    assert summarize_column(read_column(["1e308", "1.5e308", "-1e308"])).mean == pytest.approx(5e307)


def test_inspect_table():
    actual = inspect_table(read_pasted("day;x\n31.01.2024;1,5\n01.02.2024;2\n"))
    assert (actual["columns"][0]["min"], actual["columns"][1]["mean"]) == ("2024-01-31", 1.75)
    assert [actual["reading"][key] for key in ("separator", "decimal", "date_order")] == [
        "semicolon",
        "comma",
        "dmy",
    ]


@pytest.mark.parametrize("cells", [[2, "", 1, 2], ["b", "", "a", "b"], ["2021-02", "", "2021-01", "2021-02"]])
def test_sorting_is_stable_with_missing_values_last(cells):
    column = read_column(cells)
    np.testing.assert_array_equal(compute_sort_order(column), [2, 0, 3, 1])
    np.testing.assert_array_equal(compute_sort_order(column, descending=True), [0, 3, 2, 1])
    assert format_cell(column, 1) == ""
