"""What a workbook stores besides values: hidden rows, formulas without results, merges and passwords."""

import zipfile
from datetime import timedelta
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter

from gmdh_desktop.tables.reader import read_table
from gmdh_desktop.tables.table import AmbiguousFormatError, ReadOptions
from gmdh_engine.errors import DataError

ROWS = [("x", "y"), (1, 5), (2, 9), (4, 6), (7, 8)]


def write_sheet(path, edit_sheet=lambda sheet: None):
    with xlsxwriter.Workbook(path / "a.xlsx") as workbook:
        workbook.add_worksheet("Cover")
        sheet = workbook.add_worksheet()
        for index, row in enumerate(ROWS):
            sheet.write_row(index, 0, row)
        edit_sheet(sheet)
    return path / "a.xlsx"


def read_x(path, **options):
    return read_table(path, ReadOptions(**options)).column("x").values.tolist()


def test_hidden_rows_raise_question(tmp_path):
    path = write_sheet(tmp_path, lambda sheet: sheet.set_row(2, options={"hidden": True}))
    with pytest.raises(AmbiguousFormatError) as exc_info:
        read_table(path)
    assert [read_x(path, hidden_rows=choice) for choice in exc_info.value.choices] == [
        [1, 4, 7],
        [1, 2, 4, 7],
    ]


def test_filtered_rows_are_skipped_with_note(tmp_path):
    def filter_rows(sheet):
        sheet.autofilter("A1:B5")
        sheet.filter_column("B", "x < 9")
        sheet.set_row(2, options={"hidden": True})

    table = read_table(write_sheet(tmp_path, filter_rows))
    assert [table.get_file_row_number(row) for row in range(table.row_count)] == [2, 4, 5]
    assert "filtered" in str(table.notes[-1].message)


def test_collapsed_outline_rows_are_read(tmp_path):
    path = write_sheet(tmp_path, lambda sheet: sheet.set_row(2, options={"hidden": True, "level": 1}))
    assert read_x(path) == [1, 2, 4, 7]


def test_uncalculated_formula_raises_question(tmp_path):
    path = write_sheet(tmp_path, lambda sheet: sheet.write_formula("A3", "=1+1"))
    with pytest.raises(AmbiguousFormatError, match=r"row 3.*recalculate"):
        read_table(path)
    assert read_table(path, ReadOptions(uncalculated="empty")).column("x").missing_mask[1]


def test_calculated_zero_is_read(tmp_path):
    def write_formulas(sheet):
        sheet.write_formula("A3", "=1-1", value=0)
        sheet.write_formula("A4", "=1+2", value=3)

    assert read_x(write_sheet(tmp_path, write_formulas)) == [1, 0, 3, 7]


def test_uncalculated_total_is_ignored(tmp_path):
    assert read_x(write_sheet(tmp_path, lambda sheet: sheet.write_formula("A6", "=SUM(A2:A5)"))) == [
        1,
        2,
        4,
        7,
    ]


def test_duration_cells_are_hours(tmp_path):
    workbook = openpyxl.Workbook()
    for row in [("x", "y"), (timedelta(minutes=90), 1), (timedelta(hours=30), 2)]:
        workbook.active.append(row)
    workbook.save(tmp_path / "a.xlsx")
    assert read_x(tmp_path / "a.xlsx") == [1.5, 30]


def test_inconsistent_zip_timestamp_is_ignored(tmp_path):
    data = bytearray((path := write_sheet(tmp_path)).read_bytes())
    with zipfile.ZipFile(path) as archive:
        data[archive.getinfo("xl/workbook.xml").header_offset + 10] ^= 1
    path.write_bytes(data)
    assert read_x(path) == [1, 2, 4, 7]


def test_ods_merged_and_filtered_rows(tmp_path):
    def make_cell(value, attributes=""):
        return f'<table:table-cell office:value-type="float" office:value="{value}" {attributes}/>'

    rows = (
        "<table:table-row>" + make_cell(1.5, 'table:number-rows-spanned="2"') + make_cell(5),
        "<table:table-row><table:covered-table-cell/>" + make_cell(6),
        '<table:table-row table:visibility="filter">' + make_cell(9) + make_cell(9),
        "<table:table-row>" + make_cell(2.5) + make_cell(8),
    )
    with (
        zipfile.ZipFile(Path(__file__).parent / "files" / "book.ods") as source,
        zipfile.ZipFile(tmp_path / "a.ods", "w") as target,
    ):
        for name in source.namelist():
            data = source.read(name)
            if name == "content.xml":
                body = "".join(f"{row}</table:table-row>" for row in rows)
                head, tail = data.partition(b"<table:table ")[0], data.rpartition(b"</table:table>")[2]
                data = head + f'<table:table table:name="a">{body}</table:table>'.encode() + tail
            target.writestr(name, data)
    assert read_table(tmp_path / "a.ods").columns[0].values.tolist() == [1.5, 1.5, 2.5]


def test_password_is_named(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr(
            "META-INF/manifest.xml", "<manifest:file-entry><manifest:encryption-data/></manifest:file-entry>"
        )
    with pytest.raises(DataError, match="password"):
        read_table(tmp_path / "a.ods")
