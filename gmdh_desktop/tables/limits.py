"""Limits on the table size, and on the rows processed between cancellation checks."""

from gmdh_engine.errors import DataError
from gmdh_engine.i18n import make_text

MAX_ROWS = 10_000_000
MAX_COLUMNS = 20_000
MAX_CELLS = 200_000_000
MAX_FILE_MEGABYTES = 2_000
MAX_WORKBOOK_MEGABYTES = 300

# More threads would only wait for the GIL.
MAX_THREADS = 6

_MAX_BLOCK_ROWS = 40_000


def compute_block_rows(column_count: int, in_python: bool = False) -> int:
    """Return the rows per block. Wide tables get more cells, as pandas has a cost per column and block."""
    column_count = max(column_count, 1)
    if in_python:
        return max(20, min(_MAX_BLOCK_ROWS // 2, 30_000 // column_count))
    return min(_MAX_BLOCK_ROWS, max(500_000 // column_count, min(4_000, 2_000_000 // column_count)))


def check_file_size(byte_count: int, max_megabytes: int) -> None:
    if byte_count > max_megabytes * 1_000_000:
        raise DataError(
            "too_large",
            make_text("The file is larger than {limit} MB. Save a part of it.", limit=max_megabytes),
        )


def check_shape(row_count: int, column_count: int) -> None:
    if row_count > MAX_ROWS or column_count > MAX_COLUMNS or row_count * column_count > MAX_CELLS:
        raise DataError(
            "too_large",
            make_text(
                "The table is too large. The limits are {rows} rows, {columns} columns and {cells} cells.",
                rows=MAX_ROWS,
                columns=MAX_COLUMNS,
                cells=MAX_CELLS,
            ),
        )
