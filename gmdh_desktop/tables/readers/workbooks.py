"""Reader for Excel and OpenDocument workbooks."""

import io
import shutil
import zipfile
from contextlib import suppress
from itertools import chain, islice
from typing import TYPE_CHECKING, BinaryIO

from gmdh_desktop.tables.limits import (
    MAX_FILE_MEGABYTES,
    MAX_ROWS,
    check_file_size,
    check_shape,
    compute_block_rows,
)
from gmdh_desktop.tables.readers.sheet_markup import ARCHIVE_ERRORS, SheetMarkup, read_sheet_markup
from gmdh_desktop.tables.readers.sheet_rows import SheetRows
from gmdh_desktop.tables.structure.grid import READING_MESSAGE, Grid
from gmdh_desktop.tables.structure.layout import HEAD_ROWS, detect_layout, make_no_data_error
from gmdh_desktop.tables.structure.row_profiles import count_values
from gmdh_desktop.tables.table import ReadOptions, make_not_a_table_error
from gmdh_engine.errors import DataError
from gmdh_engine.i18n import make_text
from gmdh_engine.monitor import Monitor

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

# A sheet with fewer numbers and dates is likely to be a cover or notes.
_MIN_TABLE_VALUES = 20
_MAX_SAMPLED_ROWS = 50


def read_workbook(file: BinaryIO, options: ReadOptions, monitor: Monitor) -> Grid:
    import python_calamine as calamine

    monitor.report(READING_MESSAGE)
    try:
        with _open_workbook(file) as workbook:
            return _read_grid(workbook, file, options, monitor)
    except calamine.PasswordError:
        raise DataError(
            "password", make_text("The workbook has a password. Save a copy without it.")
        ) from None
    except calamine.CalamineError as error:
        if "limit exceeded" in str(error):
            raise DataError(
                "too_large", make_text("The sheet is too large. Delete stray cells far outside the table.")
            ) from None
        raise make_not_a_table_error() from None
    except BaseException as error:
        if (
            type(error).__name__ == "PanicException"
        ):  # A Rust panic in calamine; the class cannot be imported.
            raise make_not_a_table_error() from None
        raise


def _open_workbook(file: BinaryIO) -> CalamineWorkbook:
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError

    file.seek(0)
    with suppress(CalamineError):
        return CalamineWorkbook.from_filelike(file)
    try:
        return CalamineWorkbook.from_path(file.name)  # Only this constructor detects a password.
    except PasswordError:
        raise
    except CalamineError:
        return CalamineWorkbook.from_filelike(_rewrite_archive(file))


def _rewrite_archive(file: BinaryIO) -> BinaryIO:
    """Copy the members into a new ZIP archive, as calamine rejects harmless inconsistencies in headers."""
    buffer = io.BytesIO()
    try:
        with zipfile.ZipFile(file) as source, zipfile.ZipFile(buffer, "w") as target:
            check_file_size(sum(member.file_size for member in source.infolist()), MAX_FILE_MEGABYTES)
            for name in dict.fromkeys(source.namelist()):
                with source.open(name) as member, target.open(name, "w") as copy:
                    shutil.copyfileobj(member, copy)
    except DataError:
        raise
    except ARCHIVE_ERRORS:
        raise make_not_a_table_error() from None
    buffer.seek(0)
    return buffer


def _read_grid(workbook: CalamineWorkbook, file: BinaryIO, options: ReadOptions, monitor: Monitor) -> Grid:
    from python_calamine import SheetTypeEnum, SheetVisibleEnum

    worksheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    sheet_names = tuple(sheet.name for sheet in worksheets)
    visible_names = [sheet.name for sheet in worksheets if sheet.visible == SheetVisibleEnum.Visible]
    if options.sheet is not None and options.sheet not in sheet_names:
        raise DataError(
            "no_such_sheet",
            make_text(
                "There is no sheet “{sheet}”. The sheets are: {names}.",
                sheet=options.sheet,
                names=sheet_names,
            ),
        )
    sheet = _select_sheet(workbook, visible_names if options.sheet is None else [options.sheet], monitor)
    check_shape(sheet.height, sheet.width)
    markup = read_sheet_markup(file, sheet.name, monitor)
    sheet_rows = SheetRows(sheet, markup, options)
    rows = iter(sheet_rows)
    leading_row_count = min(options.header_row or (sheet.start[0] if sheet.start else 0), MAX_ROWS)
    head = list(islice(rows, leading_row_count + HEAD_ROWS))
    layout = detect_layout(head, options.header_row, options.kinds)
    grid = Grid(layout, ReadOptions(sheet.name, layout.header_row), sheet_names)
    sheet_rows.check_formulas(layout.data_start)
    grid.first_column, grid.date_system = sheet_rows.first_column, markup.date_system
    grid.boolean_columns, grid.merged_columns = sheet_rows.boolean_columns, sheet_rows.merged_columns
    grid.duration_columns = sheet_rows.duration_columns
    if options.sheet is None and len(visible_names) > 1:
        grid.notes.append(make_text("The workbook has several sheets; “{sheet}” was read.", sheet=sheet.name))
    rows = chain(head[layout.data_start :], rows)
    while block := list(islice(rows, compute_block_rows(sheet.width, in_python=True))):
        monitor.raise_if_cancelled()
        grid.add_rows(block)
        monitor.report(READING_MESSAGE, min(grid.row_count / sheet.height, 1))
    grid.notes += sheet_rows.check_hidden_rows(layout.data_start)
    return grid


def _select_sheet(workbook: CalamineWorkbook, sheet_names: list[str], monitor: Monitor) -> CalamineSheet:
    best_sheet, max_value_count = None, -1
    for name in sheet_names:
        monitor.raise_if_cancelled()
        sheet = _load_sheet(workbook, name)
        if not sheet.height:
            continue
        rows = SheetRows(sheet, SheetMarkup(), ReadOptions())
        value_count = count_values(list(islice(filter(any, rows), _MAX_SAMPLED_ROWS)))
        if value_count >= _MIN_TABLE_VALUES:
            return sheet
        if value_count > max_value_count:
            best_sheet, max_value_count = sheet, value_count
    if best_sheet is None:
        raise make_no_data_error()
    return best_sheet


def _load_sheet(workbook: CalamineWorkbook, name: str) -> CalamineSheet:
    from python_calamine import MergedCellsNotSupported

    try:
        return workbook.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:
        return workbook.get_sheet_by_name(name, load_merged_cells=False)
