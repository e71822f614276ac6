import datetime
import struct
from contextlib import suppress
from pathlib import Path

import pandas as pd
import pyreadstat
import pytest
import xlsxwriter

from gmdh_desktop.tables import limits
from gmdh_desktop.tables.reader import read_pasted, read_table
from gmdh_desktop.tables.summary import format_cell
from gmdh_desktop.tables.table import ReadOptions
from gmdh_engine.errors import DataError
from gmdh_engine.parallel.processes import choose_process_count


def format_column(table, name):
    return [format_cell(table.column(name), row) for row in range(table.row_count)]


def get_read_error(*arguments):
    with pytest.raises(DataError) as exc_info:
        read_table(*arguments)
    return exc_info.value


def write_workbook(path, **sheets):
    with xlsxwriter.Workbook(path, {"default_date_format": "dd.mm.yyyy hh:mm"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for index, row in enumerate(rows):
                sheet.write_row(index, 0, row)
    return path


@pytest.mark.parametrize("suffix", ["xls", "ods"])
def test_xls_and_ods(suffix):
    table = read_table(Path(__file__).parent / "files" / f"book.{suffix}")
    assert (table.reading.sheet, table.reading.header_row, table.get_file_row_number(0)) == ("Опыт", 4, 5)
    assert format_column(table, "day") == ["2024-02-01", "2024-02-02", "2024-02-03"]
    assert format_column(table, "x") == ["1.5", "2.5", ""]


def test_sheet_selection(tmp_path):
    path = write_workbook(
        tmp_path / "a.xlsx", Empty=[], Notes=[["Made in"], [2024]], Data=[["x", "y"], [1, 2], [3, 5]]
    )
    table = read_table(path)
    assert (table.reading.sheet, table.sheet_names) == ("Data", ("Empty", "Notes", "Data"))
    assert read_table(path, ReadOptions(sheet="Notes")).column_names == ("Made in",)
    assert get_read_error(path, ReadOptions(sheet="Empty")).code == "empty"
    assert "Empty, Notes, Data" in str(get_read_error(path, ReadOptions(sheet="Other")))


def test_table_after_many_blank_rows(tmp_path):
    table = read_table(write_workbook(tmp_path / "a.xlsx", Data=[*[[]] * 300, ["x", "y"], [1, 2], [3, 5]]))
    assert (table.column_names, table.get_file_row_number(0)) == (("x", "y"), 302)


def test_workbook_matches_text(tmp_path):
    timestamp = datetime.datetime(2024, 1, 31, 12, 0, 7)
    path = write_workbook(
        tmp_path / "misnamed.csv",
        Data=[["when", "code", 2020, "ok"], [timestamp, 1, 0.1, True], [timestamp, "2", "1,5", False]],
    )
    options = ReadOptions(kinds={"code": "category"})
    workbook_table = read_table(path, options)
    text_table = read_pasted(
        "when;code;2020;ok\n31.01.2024 12:00:07;1,0;0,1;true\n31.01.2024 12:00:07;2,0;1,5;false\n", options
    )
    assert workbook_table.column_names == text_table.column_names
    assert [format_column(workbook_table, name) for name in workbook_table.column_names] == [
        format_column(text_table, name) for name in workbook_table.column_names
    ]


def test_vertically_merged_cell_fills_its_rows(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row("B2", ["batch", "y"])
        sheet.merge_range("B3:B4", "first")
        sheet.merge_range("B5:B6", "second")
        sheet.write_column("C3", [1, 5, 3, 2])
    assert format_column(read_table(tmp_path / "a.xlsx"), "batch") == ["first", "first", "second", "second"]


def test_oversized_used_range_is_rejected(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write("A1", 1)
        sheet.write("XFD1048576", 1)
    assert get_read_error(tmp_path / "a.xlsx").code == "too_large"


@pytest.mark.parametrize(("suffix", "write"), [("sav", pyreadstat.write_sav), ("dta", pyreadstat.write_dta)])
def test_spss_and_stata(tmp_path, suffix, write):
    frame = pd.DataFrame(
        {
            "sex": [1, 2, 1],
            "age": [30.5, 0, 99],
            "day": [datetime.date(2024, 1, 31)] * 3,
            "town": ["Київ"] * 3,
        }
    )
    labels = {"sex": {1: "male", 2: "female"}, "age": {99: "refused", 0: "infant"}}
    write(frame, tmp_path / f"a.{suffix}", variable_value_labels=labels)
    path = (tmp_path / f"a.{suffix}").rename(tmp_path / f"опрос.{suffix}")
    table = read_table(path)
    assert [format_column(table, name) for name in table.column_names] == [
        ["male", "female", "male"],
        ["30.5", "0", ""],
        ["2024-01-31"] * 3,
        ["Київ"] * 3,
    ]
    assert "99 = refused" in str(table.notes[0].message)
    assert format_column(read_table(path, ReadOptions(kinds={"sex": "number"})), "sex") == ["1", "2", "1"]


@pytest.mark.parametrize(
    ("write", "display_format", "value", "expected"),
    [
        (pyreadstat.write_dta, "%tm", 735, "2021-04-01"),
        (pyreadstat.write_dta, "%tq", 245, "2021-04-01"),
        (pyreadstat.write_dta, "%th", 123, "2021-07-01"),
        (pyreadstat.write_dta, "%tw", 61 * 52 + 1, "2021-01-11"),
        (pyreadstat.write_sav, "QYR8", 13_836_614_400, "2021-04-01"),
    ],
)
def test_period_formats_are_dates(tmp_path, write, display_format, value, expected):
    write(
        pd.DataFrame({"t": [float(value), None], "y": [1, 2]}),
        tmp_path / "a.dta",
        variable_format={"t": display_format},
    )
    assert format_column(read_table(tmp_path / "a.dta"), "t") == [expected, ""]


def test_unreadable_file_messages(tmp_path, monkeypatch):
    assert "not found" in str(get_read_error(tmp_path / "gone.csv"))
    assert "folder" in str(get_read_error(tmp_path))

    def raise_permission_error(*_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "open", raise_permission_error)
    assert "locked" in str(get_read_error(tmp_path / "open in Excel.xlsx"))


@pytest.mark.parametrize(
    "signature", [b"PK\x03\x04", b"%PDF-1.7\n", b"<html><table>", b"$FL2", b"\x89PNG\r\n\x1a\n"]
)
def test_non_table_files_are_rejected(tmp_path, signature):
    (tmp_path / "a.xls").write_bytes(signature + bytes(range(256)))
    assert get_read_error(tmp_path / "a.xls").code == "not_a_table"


@pytest.mark.parametrize("limit", ["MAX_ROWS", "MAX_COLUMNS", "MAX_CELLS"])
def test_size_limits(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    (tmp_path / "a.csv").write_text("x,y,z\n" + "1,2,3\n" * 3)
    assert get_read_error(tmp_path / "a.csv").code == "too_large"


@pytest.mark.skipif(choose_process_count(60) == 1, reason="needs a second process")
def test_corrupt_spss_dictionary_does_not_crash(tmp_path):
    path = tmp_path / "a.sav"
    pyreadstat.write_sav(pd.DataFrame({"a": [1.0, 2.0]}), path, variable_value_labels={"a": {1: "m", 2: "f"}})
    # A type 4 record lists the columns of a value label set; make its column index out of range.
    original_bytes = path.read_bytes()
    path.write_bytes(original_bytes.replace(struct.pack("<3i", 4, 1, 1), struct.pack("<3i", 4, 1, 255)))
    assert path.read_bytes() != original_bytes
    # ReadStat reads out of bounds, which does not crash on every platform.
    with suppress(DataError):
        assert read_table(path).row_count == 2
