"""Detection of rows with the wrong field count or an unclosed quote."""

from collections.abc import Iterable, Sequence

from gmdh_desktop.tables.parsing.cells import ColumnChunk
from gmdh_desktop.tables.readers.separators import SEPARATOR_CHARACTERS
from gmdh_desktop.tables.structure.row_profiles import is_number_or_date
from gmdh_engine.errors import DataError
from gmdh_engine.i18n import make_text


def check_rows(rows: Sequence[list[str]], first_row_number: int, column_count: int, separator: str) -> None:
    """Raise `DataError` for a row whose cells may be shifted, since it would give wrong values."""
    for row_number, row in enumerate(rows, first_row_number):
        if any(row[column_count:]) or (
            separator == "space" and 0 < len(row) < column_count and any(map(is_number_or_date, row))
        ):
            raise make_ragged_row_error(row_number)
        if "\n" in "".join(row) and _has_unclosed_quote(row, column_count, separator):
            raise DataError(
                "open_quote",
                make_text("A quotation mark in row {row:d} is never closed. Remove it.", row=row_number),
            )


def _has_unclosed_quote(cells: Iterable[str], column_count: int, separator: str) -> bool:
    """Return whether a quoted cell spans lines that look like table rows."""
    lines = (line.split(SEPARATOR_CHARACTERS[separator]) for cell in cells for line in cell.split("\n")[1:])
    return any(len(fields) == column_count and any(map(is_number_or_date, fields)) for fields in lines)


def make_ragged_row_error(row_number: int) -> DataError:
    return DataError(
        "uneven_row",
        make_text(
            "Row {row:d} has more or fewer cells than the header. Correct that row, or set the separator "
            "and the header row.",
            row=row_number,
        ),
    )


def has_suspect_rows(block: list[ColumnChunk], separator: str) -> bool:
    """Return whether `block` may contain a row that `check_rows` would reject."""
    if separator == "space" and (block[0].get_nonempty_mask() != block[-1].get_nonempty_mask()).any():
        return True
    multiline_texts = (chunk.to_texts() for chunk in block if chunk.text and b"\n" in chunk.text)
    return any(_has_unclosed_quote(texts, len(block), separator) for texts in multiline_texts)
