"""Notes on the cells and rows that were not read as they were written."""

from collections.abc import Iterator, Sequence

import numpy as np

from gmdh_desktop.tables.parsing.number_formats import is_currency
from gmdh_desktop.tables.parsing.numerals import ParsedNumbers
from gmdh_desktop.tables.table import Note, Table
from gmdh_engine.i18n import TranslatableText, make_plural_text, make_text

_MAX_INVALID_CELL_NOTES = 3
_MAX_LISTED_ROWS = 1_000


def describe_numbers(name: str, numbers: ParsedNumbers) -> Iterator[TranslatableText]:
    if numbers.flags:
        yield make_text(
            "In “{column}”, these marks after numbers were left off: {marks}.",
            column=name,
            marks=sorted(numbers.flags),
        )
    if numbers.unit == "%":
        yield make_text("In “{column}”, percentages were read as fractions of 1.", column=name)
    if numbers.unit_rows and not is_currency(numbers.unit):
        yield make_text(
            "In “{column}”, values in {units} were converted to {unit}.",
            column=name,
            units=sorted(numbers.unit_rows),
            unit=numbers.unit,
        )
    if "<" in numbers.bound_rows:
        yield make_text("In “{column}”, a value under a limit was read as half that limit.", column=name)
    if "0" in numbers.bound_rows:
        yield make_text("In “{column}”, a value that was not detected was read as 0.", column=name)
    if ">" in numbers.bound_rows:
        yield make_text("In “{column}”, a value over a limit was read as that limit.", column=name)


def list_row_numbers(table: Table, row_indices: Sequence[int]) -> list[str]:
    return [str(table.get_file_row_number(row_index)) for row_index in row_indices[:_MAX_LISTED_ROWS]]


def build_invalid_cell_notes(table: Table) -> list[Note]:
    """Return a note for each column's first few invalid cells, and one with the count of the others."""
    notes = []
    for column in table.columns:
        indices = (
            np.flatnonzero(~np.isin(column.invalid_rows, table.summary_rows)) if column.invalid_texts else ()
        )
        for index in indices[:_MAX_INVALID_CELL_NOTES]:
            row_index = int(column.invalid_rows[index])
            cell_fields = {
                "column": column.name,
                "text": column.invalid_texts[index][:60],
                "row": table.get_file_row_number(row_index),
            }
            if column.kind == "date":
                message = make_text(
                    "“{text}” in “{column}”, row {row:d}, is not a date and counts as empty.", **cell_fields
                )
            else:
                message = make_text(
                    "“{text}” in “{column}”, row {row:d}, is not a number and counts as empty.", **cell_fields
                )
            notes.append(Note(message, column.name, row_index))
        if len(indices) > _MAX_INVALID_CELL_NOTES:
            message = make_plural_text(
                "“{column}” has {count} more such cell.",
                "“{column}” has {count} more such cells.",
                len(indices) - _MAX_INVALID_CELL_NOTES,
                column=column.name,
            )
            notes.append(
                Note(message, column.name, int(column.invalid_rows[indices[_MAX_INVALID_CELL_NOTES]]))
            )
    return notes
