"""Read a file or pasted text into a `Table`."""

import io
import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import BinaryIO

from gmdh_desktop.tables.assembly import build_table
from gmdh_desktop.tables.column_reader import RawTextRequiredError
from gmdh_desktop.tables.limits import MAX_FILE_MEGABYTES, MAX_WORKBOOK_MEGABYTES, check_file_size
from gmdh_desktop.tables.parsing.cells import Cell
from gmdh_desktop.tables.readers.delimited import TextReader
from gmdh_desktop.tables.readers.spss_stata import read_spss_or_stata
from gmdh_desktop.tables.readers.workbooks import read_workbook
from gmdh_desktop.tables.structure.grid import Grid
from gmdh_desktop.tables.structure.raw_columns import extract_raw_columns
from gmdh_desktop.tables.table import ReadOptions, Table, make_not_a_table_error
from gmdh_engine.errors import DataError
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.monitor import Monitor

FILE_SUFFIXES = (
    ".csv",
    ".tsv",
    ".txt",
    ".dat",
    ".prn",
    ".xlsx",
    ".xlsm",
    ".xlsb",
    ".xls",
    ".ods",
    ".sav",
    ".zsav",
    ".dta",
)

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SPSS_SIGNATURES = (b"$FL2", b"$FL3")
_DOCUMENT_SIGNATURES = (b"%PDF", b"{\\rtf")
_DEFAULT_OPTIONS = ReadOptions()
_NULL_MONITOR = Monitor()


def read_table(
    path: str | Path, options: ReadOptions = _DEFAULT_OPTIONS, monitor: Monitor = _NULL_MONITOR
) -> Table:
    """Read `path`. The format is detected from the file signature, as exports often have the wrong suffix."""
    path = Path(path)
    with _open_file(path) as file:
        table = _read_table(partial(_read_grid, file, path, options, monitor), options, monitor)
        checksum = _compute_checksum(file)
    return replace(table, name=path.name, path=str(path.absolute()), source_checksum=checksum)


def read_pasted(
    text: str, options: ReadOptions = _DEFAULT_OPTIONS, monitor: Monitor = _NULL_MONITOR
) -> Table:
    table = _read_table(partial(_read_pasted_grid, text, options, monitor), options, monitor)
    return replace(table, reading=replace(table.reading, encoding=None))


def is_source_unchanged(table: Table) -> bool:
    """Return whether `table.path` still has the bytes from which `table` was read."""
    with suppress(OSError), Path(table.path).open("rb") as file:
        return _compute_checksum(file) == table.source_checksum
    return False


def read_source_cells(
    table: Table, monitor: Monitor = _NULL_MONITOR, pasted_text: str | None = None
) -> dict[str, list[Cell]] | None:
    """Return the unparsed cells of `table` by column name, or None if its source is missing or has changed.

    A cell is its text, or a float if the source stores a number. A workbook's dates are in ISO format.
    """
    if pasted_text is not None:
        grid = _read_pasted_grid(pasted_text, table.requested_options, monitor, as_text=True)
    elif is_source_unchanged(table):
        with _open_file(path := Path(table.path)) as file:
            grid = _read_grid(file, path, table.requested_options, monitor, as_text=True)
    else:
        return None
    return {
        column.name: [cell for chunk in column.chunks for cell in chunk.to_cells()]
        for column in extract_raw_columns(grid, table.requested_options.column_prefix, expand_dittos=False)
    }


def describe_read_error(path: Path, error: OSError) -> TranslatableText:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return make_text("“{file}” was not found. It may have been moved, renamed or deleted.", file=path)
    if isinstance(error, IsADirectoryError | PermissionError) and os.path.isdir(path):  # noqa: PTH112
        return make_text("“{file}” is a folder. Choose a file.", file=path)
    if isinstance(error, PermissionError):
        return make_text(
            "“{file}” is locked. Close it in other programs, and check that you may read it.", file=path
        )
    return make_text("“{file}” could not be read: {reason}.", file=path, reason=error.strerror or str(error))


@contextmanager
def _open_file(path: Path) -> Iterator[BinaryIO]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise DataError("unreadable", describe_read_error(path, error)) from None
    except MemoryError:
        raise DataError(
            "too_large", make_text("There is not enough memory for this table. Save a part of it.")
        ) from None


def _compute_checksum(file: BinaryIO) -> int:
    file.seek(0)
    checksum = 0
    while block := file.read(1 << 20):
        checksum = zlib.crc32(block, checksum)
    return checksum


def _read_grid(file: BinaryIO, path: Path, options: ReadOptions, monitor: Monitor, as_text: bool) -> Grid:
    file.seek(0)
    signature = file.read(16)
    is_workbook = signature.startswith(_WORKBOOK_SIGNATURES)
    check_file_size(path.stat().st_size, MAX_WORKBOOK_MEGABYTES if is_workbook else MAX_FILE_MEGABYTES)
    if is_workbook and path.suffix.lower() == ".gmdh":
        raise DataError("not_a_table", make_text("“{file}” is a project, not a table.", file=path.name))
    if signature.startswith(_DOCUMENT_SIGNATURES):
        raise make_not_a_table_error()
    if is_workbook:
        return read_workbook(file, options, monitor)
    if signature.startswith(_SPSS_SIGNATURES) or path.suffix.lower() == ".dta":
        return read_spss_or_stata(file, not signature.startswith(_SPSS_SIGNATURES), options, monitor)
    return TextReader(file, options, monitor).read(as_text)


def _read_pasted_grid(text: str, options: ReadOptions, monitor: Monitor, as_text: bool) -> Grid:
    file = io.BytesIO(text.encode(errors="replace"))
    return TextReader(file, replace(options, encoding="utf-8"), monitor).read(as_text)


def _read_table(read_grid: Callable[[bool], Grid], options: ReadOptions, monitor: Monitor) -> Table:
    """Build the table from `read_grid`, whose argument disables the conversion of numbers by pandas."""
    with suppress(RawTextRequiredError):
        return build_table(read_grid(False), options, monitor)
    return build_table(read_grid(True), options, monitor)
