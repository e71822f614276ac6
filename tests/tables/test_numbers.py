import numpy as np
import pytest

from gmdh_desktop.tables.reader import read_pasted
from gmdh_desktop.tables.summary import format_cell
from gmdh_desktop.tables.table import AmbiguousFormatError, ReadOptions
from gmdh_engine.errors import OptionError

MISSING = np.nan


def read_cells(cells, **options):
    text = "key\tx\n" + "".join(f"{'ab'[row % 2]}\t{cell}\n" for row, cell in enumerate(cells))
    return read_pasted(text, ReadOptions(**options))


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1,5", "2", ",25"], [1.5, 2, 0.25]),
        (["1,5", "2.5", "3"], [1.5, 2.5, 3]),
        (["1,234.5", "2,000", "12"], [1234.5, 2000, 12]),
        (["1.234,5", "2.000", "1.000.000"], [1234.5, 2000, 1e6]),
        (["1 234,5", "2\xa0000", "3\u202f000,125", "1'000"], [1234.5, 2000, 3000.125, 1000]),
        (["12,34,567.5", "1,000"], [1234567.5, 1000]),
        (["0,125", "1,250"], [0.125, 1.25]),
        (["1234,567", "1,250"], [1234.567, 1.25]),
        (["−1.5", "–2", "+3", "4-", "(5.5)", "1e−3", "2,5E+02"], [-1.5, -2, 3, -4, -5.5, 0.001, 250]),
        (["50%", "12,5 %", "%25", "1,250%"], [0.5, 0.125, 0.25, 0.0125]),
        (["$1,200.50", "-$3", "$-4", "($5)", "$(6)", "7"], [1200.5, -3, -4, -5, -6, 7]),
        (["1 200,5 руб.", "3 руб.", "4"], [1200.5, 3, 4]),
        (["12 kg", "3.5kg"], [12, 3.5]),
        (["'12", " 3 "], [12, 3]),
        (["1", "NA", "н/д", "yok", "немає", "#DIV/0!", "#ЗНАЧ!", "—", "2"], [1, *[MISSING] * 7, 2]),
    ],
)
def test_number_formats(cells, expected):
    column = read_cells(cells).column("x")
    assert column.kind == "number"
    np.testing.assert_array_equal(column.values, expected)
    assert not column.invalid_texts


@pytest.mark.parametrize(
    "invalid_text",
    [
        "about 5",
        "5k",
        "12%",
        "1,2,3",
        "1.23.4",
        "12 34",
        "10²",
        "1/2",
        "3-4",
        "1_0",
        "inf",
        "1e999",
        "(5",
        "--5",
    ],
)
def test_invalid_cell_is_missing_and_reported(invalid_text):
    table = read_cells(["1.5", "2", invalid_text, "4", "5"])
    column = table.column("x")
    np.testing.assert_array_equal(column.values, [1.5, 2, MISSING, 4, 5])
    assert format_cell(column, 2) == invalid_text
    [note] = table.notes
    assert (note.column, note.row) == ("x", 2)
    assert "row 4" in str(note.message)


def test_cell_with_different_unit_is_invalid():
    assert read_cells(["$1", "$2", "€3", "$4"]).column("x").invalid_texts == ("€3",)
    assert read_cells(["1 kg", "2 kg", "300 ml", "4 kg"]).column("x").invalid_texts == ("300 ml",)


def test_cell_in_convertible_unit_is_converted():
    column = read_cells(["1 kg", "2 kg", "300 g", "4 kg", "750 г"]).column("x")
    assert (column.values.tolist(), column.unit) == (pytest.approx([1, 2, 0.3, 4, 0.75]), "kg")


def test_invalid_cell_notes_are_limited():
    table = read_cells([*map(str, range(100)), *["lost"] * 40])
    assert table.column("x").kind == "number"
    assert len(table.notes) == 4
    assert "37 more" in str(table.notes[-1].message)


@pytest.mark.parametrize(
    "cells", [["1,234", "987"], ["1.234", "2.500"], ["1,5", "2.345"], [*["1,234"] * 30, "12,34"]]
)
def test_ambiguous_decimal_mark_raises(cells):
    with pytest.raises(AmbiguousFormatError) as exc_info:
        read_cells(cells)
    assert exc_info.value.option == "decimal"
    results = [read_cells(cells, decimal=choice).column("x").values for choice in exc_info.value.choices]
    assert set(np.round(np.maximum(*results) / np.minimum(*results))) - {1} == {1000}


def test_decimal_option_does_not_affect_unambiguous_columns():
    text = "a\tb\tc\n1,5\t2.5\t1,234\n2,125\t3.125\t2,000\n"
    with pytest.raises(AmbiguousFormatError, match="“1,234” in “c”, row 2"):
        read_pasted(text)
    table = read_pasted(text, ReadOptions(decimal="point"))
    assert [column.values.tolist() for column in table.columns] == [[1.5, 2.125], [2.5, 3.125], [1234, 2000]]


def test_other_columns_resolve_decimal_mark_with_thousands_note():
    table = read_pasted("a\tb\tc\n1,5\t1,234\t1.234\n2\t2,000\t987\n")
    assert [column.values[0] for column in table.columns] == [1.5, 1.234, 1234]
    assert [note.column for note in table.notes] == ["c"]
    assert table.reading.decimal == "comma"


@pytest.mark.parametrize("text", ["a,b\n1.234,5\n2.500,6\n", "a;b\n1,234;5\n2,500;6\n"])
def test_separator_resolves_its_default_decimal_mark(text):
    assert read_pasted(text).column("a").values.tolist() == [1.234, 2.5]


@pytest.mark.parametrize("text", ['a,b\n"1,234",5\n"2,500",6\n', "a;b\n1.234;5\n2.500;6\n"])
def test_non_default_decimal_mark_stays_ambiguous(text):
    with pytest.raises(AmbiguousFormatError):
        read_pasted(text)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ([" $ -   ", "$-", "$1,200.50", "$ - "], [0, 0, 1200.5, 0]),
        (["5 ₽", "- ₽", "-", "-7 ₽"], [5, 0, MISSING, -7]),
        (["5%", "0", "10%", "20%", "0.0"], [0.05, 0, 0.1, 0.2, 0]),
    ],
)
def test_accounting_and_unitless_zeros(cells, expected):
    np.testing.assert_array_equal(read_cells(cells).column("x").values, expected)


@pytest.mark.parametrize("flag", ["*", "***", " p", "p", " (e)", " bp", " ab", "†", " [r]", " s", " E"])
def test_flags_are_stripped_with_note(flag):
    table = read_cells([f"1.5{flag}", "2", f"-3.5{flag}", ": c", ":", "7", "8"])
    np.testing.assert_array_equal(table.column("x").values, [1.5, 2, -3.5, MISSING, MISSING, 7, 8])
    assert [flag.strip() in str(note.message) for note in table.notes] == [True]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["<0.5", "0.7", "< 0.5", "менее 0,5", ">9", "1.25"], [0.25, 0.7, 0.25, 0.25, 9, 1.25]),
        (["<0.5", "0.7", "ND", "<0.2", "<LOD"], [0.25, 0.7, 0.1, 0.1, 0.1]),
        (["BDL", "0.7", "не обн.", "1.5"], [0, 0.7, 0, 1.5]),
        (["<0,5 mg/l", "0,7 mg/l", "<0,5", "2 mg/l"], [0.25, 0.7, 0.25, 2]),
        (["<-5", "0.7", "3"], [-5, 0.7, 3]),
        (["ND", "20.7", "21.5", "22", "19", "23"], [MISSING, 20.7, 21.5, 22, 19, 23]),
    ],
)
def test_value_under_limit_stays_under_it(cells, expected):
    np.testing.assert_array_equal(read_cells(cells).column("x").values, expected)


@pytest.mark.parametrize(
    ("measurements", "code", "is_missing"),
    [
        ([880, 925, 933, 926, 878], -999, True),
        ([-3.5, 12, 20.1, -8, 4], -99.99, True),
        ([5, 4000, 150, 9000, 20], -99, True),
        ([1, 2, 3, 4, 5], 99, True),
        ([14.2, 15, 19, 17, 11], 9999.9, True),
        ([20, 21], -9999, True),
        ([-500, 700, -1200, 30, 90], -999, False),
        ([-4, -7, 3, 5, 0], -9, False),
        ([60, 75, 88, 92, 71], 99, False),
        ([9, 19, 29, 49, 99], 999, False),
        ([880, 925, 933, 926, 878], -850, False),
    ],
)
def test_missing_code_detection(measurements, code, is_missing):
    table = read_cells([*measurements, code])
    np.testing.assert_array_equal(table.column("x").values, [*measurements, MISSING if is_missing else code])
    assert table.column_sources["x"].missing_codes == ((code,) if is_missing else ())


def test_nd_is_under_limit_only_in_censored_distribution():
    values = np.random.default_rng(0).uniform(0, 0.3, 60).round(4)
    censored = read_cells(["n.d." if value < 0.06 else value for value in values]).column("x")
    assert (censored.values[values < 0.06] < 0.06).all()
    at_random = read_cells(["n.d." if index % 9 == 0 else value for index, value in enumerate(values)])
    assert at_random.column("x").missing_mask.sum() == 7


def test_missing_codes_option_overrides_detection():
    cells = [5, 6, 7, 8, -1, -999]
    assert read_cells(cells, missing_codes="none").column("x").values.tolist() == cells
    assert read_cells(cells, missing_codes="-1 5").column("x").missing_mask.nonzero()[0].tolist() == [0, 4]
    assert read_cells([3, 99], default_missing_codes={"X": (99.0,)}).column("x").missing_mask[1]
    with pytest.raises(OptionError):
        ReadOptions(missing_codes="many")


@pytest.mark.parametrize(
    "cells",
    [
        ["1A", "2B", "1A", "1A", "2A"] * 3,
        ["1", "2", ">2", ">2"],
        ["<5", "≥5"],
        ["N", "1", "N", "2", "N"],
        ["1. Good"] * 9 + ["2. Fair"],
        ["1 Good"] * 9 + ["2 Fair"],
        ["1st", "2nd", "1st", "1st", "1st", "1st"],
        ["1", "2"] * 9 + ["3+"],
        ["1 a", "1 b", "2 a"] * 2,
        ["1:10", "1:20", "1:50"] * 2,
    ],
)
def test_codes_and_ranges_are_categories(cells):
    column = read_cells(cells).column("x")
    assert [format_cell(column, row) for row in range(len(cells))] == cells
    assert column.kind == "category"


def test_two_letter_suffix_typos_keep_column_numeric():
    column = read_cells([*map(str, range(20)), "5k", "3m"]).column("x")
    assert (column.kind, column.invalid_texts) == ("number", ("5k", "3m"))


def test_one_percentage_does_not_rescale_plain_numbers():
    cells = [*map(str, range(3, 23)), "5%"]
    table = read_pasted("x\ty\n" + "".join(f"{cell}\t{index % 7}\n" for index, cell in enumerate(cells)))
    assert table.column("x").values[:20].tolist() == list(range(3, 23))
