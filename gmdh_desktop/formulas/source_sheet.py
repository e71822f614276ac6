"""The spreadsheet formula to paste into the sheet that the table was read from."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import product

import numpy as np

from gmdh_desktop.formulas.input_cells import (
    ISO_DATE_POSITIONS,
    MISSING_CODE,
    CellEncoding,
    InputCell,
    encode_spellings,
)
from gmdh_desktop.formulas.spreadsheet import build_row_formulas
from gmdh_desktop.formulas.spreadsheet_syntax import Dialect, format_column_letters, get_local_dialect
from gmdh_desktop.preprocessing.editing import get_source_table
from gmdh_desktop.preprocessing.features import Feature, convert_to_numbers, factorize_column
from gmdh_desktop.tables.reader import read_source_cells
from gmdh_desktop.tables.table import Column, ColumnSource, Table
from gmdh_desktop.workflow.run import Run
from gmdh_engine.errors import InputError
from gmdh_engine.i18n import TranslatableText, make_text

_DATE_LAYOUTS = (ISO_DATE_POSITIONS, (7, 4, 1), (7, 1, 4))
_UNIX_EPOCH = date(1970, 1, 1)
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d( .*)?")
_AFFIX = re.compile(r"[^\d.,+ -][^\d]*")
# A spreadsheet imports a CSV cell as text if it has a letter or an inequality sign.
_NON_NUMERIC = re.compile(r"(?![eE][-+]?\d)[^\W\d_]|[<>≤≥~]")
_MAX_AFFIXES = 8


def format_spreadsheet_row(run: Run) -> str:
    """Return tab-separated formulas for the first data row, starting after the table's last column."""
    table, dialect = get_source_table(run.table), get_local_dialect()
    sources, source_cells = _get_column_sources(table), read_source_cells(table) or {}
    cells = {}
    for index in run.preprocessor.get_feature_indices(run.model):
        feature = run.preprocessor.features[index]
        if feature.name not in sources:
            raise _make_unreadable_column_error(feature.name)
        column, source = table.column(feature.name), sources[feature.name]
        column_cells = source_cells.get(feature.name)
        ditto_marks = _find_ditto_marks(column, column_cells or ()) if source.is_filled_down else []
        if column_cells and ditto_marks:
            column_cells = ["" if cell in ditto_marks else cell for cell in column_cells]
        reference = _format_reference(table, column, source, ditto_marks, dialect)
        cells[index] = InputCell(
            feature, reference, _detect_encoding(feature, table, source, column_cells), dialect
        )
    formulas = build_row_formulas(run, cells, _get_first_free_column(table), table.first_row_number, dialect)
    if formulas is None:
        raise InputError(
            "too_long", make_text("This formula is too long for a cell. Export the workbook instead.")
        )
    return "\t".join(formula for _, formula in formulas)


def describe_paste_cell(table: Table) -> TranslatableText:
    table = get_source_table(table)
    cell = f"{format_column_letters(_get_first_free_column(table))}{table.first_row_number}"
    return make_text("Paste the formula into cell {cell} of your sheet, then fill down.", cell=cell)


def _get_column_sources(table: Table) -> Mapping[str, ColumnSource]:
    """Return the source of each column. An older project has none, and is assumed to start in column A."""
    return table.column_sources or {name: ColumnSource(i) for i, name in enumerate(table.column_names)}


def _get_first_free_column(table: Table) -> int:
    return max(source.index for source in _get_column_sources(table).values()) + 1


def _find_ditto_marks(column: Column, cells: Sequence[object]) -> list[str]:
    """Return the texts in `cells` that stand for the value above, and so for different values."""
    counts = Counter(cell for cell, _ in set(zip(cells, factorize_column(column)[1].tolist(), strict=False)))
    return sorted(cell for cell, count in counts.items() if count > 1 and isinstance(cell, str) and cell)


def _format_reference(
    table: Table, column: Column, source: ColumnSource, ditto_marks: Sequence[str], dialect: Dialect
) -> str:
    letters, row = format_column_letters(source.index), table.first_row_number
    reference = f"{letters}{row}"
    has_missing = np.delete(column.missing_mask, table.summary_rows).any()
    if source.is_filled_down:
        if has_missing:  # A formula cannot distinguish an empty cell from a part of a merged one.
            raise _make_unreadable_column_error(column.name)
        cells_above = f"{letters}${row}:{reference}"
        divisors = (f"({cells_above}<>{dialect.format_string(text)})" for text in ("", *ditto_marks))
        return dialect.format_call("LOOKUP", 2, "/".join(("1", *divisors)), cells_above)
    if has_missing and column.kind == "category" and table.sheet_names:  # Errors such as #N/A are missing.
        return dialect.format_call("IFERROR", reference, '""')
    return reference


def _detect_encoding(
    feature: Feature, table: Table, source: ColumnSource, cells: Sequence[object] | None
) -> CellEncoding:
    """Return an encoding that reproduces the column from its unparsed `cells`, which are None if unknown."""
    column = table.column(feature.name)
    if feature.kind == "category":
        return CellEncoding(_encode_levels(feature, column, cells))
    encoding = CellEncoding(scale=source.scale, missing_codes=source.missing_codes)
    if cells is None:
        if source.has_text_values:
            raise _make_unreadable_column_error(feature.name)
        return encoding
    values_by_text = {
        cell: value
        for cell, value in zip(cells, convert_to_numbers(column).tolist(), strict=True)
        if isinstance(cell, str) and cell.strip() and not math.isnan(value)
    }
    if not any(_is_stored_as_text(text, feature.kind, table, source) for text in values_by_text):
        return encoding
    if feature.kind == "date":
        if table.sheet_names:  # Its real dates are in ISO format too, and need no parsing.
            other_texts = {t: v for t, v in values_by_text.items() if not _ISO_DATE.fullmatch(t)}
            values_by_text = other_texts or {t: v for t, v in values_by_text.items() if t < "1900"}
        candidates = [replace(encoding, date_positions=positions) for positions in _DATE_LAYOUTS]
    else:
        affixes = {affix.strip(" ") for text in values_by_text for affix in _AFFIX.findall(text)}
        longest_first = tuple(sorted(affixes, key=lambda affix: (-len(affix), affix))[:_MAX_AFFIXES])
        candidates = [
            replace(encoding, text_decimal=decimal, affixes=removed)
            for removed, decimal in product(((), longest_first), ".,")
        ]
    for candidate in candidates:
        if all(_parse_text(text, candidate) == value for text, value in values_by_text.items()):
            return candidate
    if feature.kind == "date" and not table.sheet_names:  # The spreadsheet converts them on import.
        return encoding
    raise _make_unreadable_column_error(feature.name)


def _encode_levels(feature: Feature, column: Column, cells: Sequence[object] | None) -> dict[str, int]:
    labels, label_indices = factorize_column(column)
    level_codes = encode_spellings(feature, labels)
    for cell, index in dict(zip(cells or (), label_indices.tolist(), strict=False)).items():
        if isinstance(cell, str) and cell.strip(" "):
            level_codes[cell] = level_codes[labels[index]] if index >= 0 else MISSING_CODE
    return level_codes


def _is_stored_as_text(text: str, kind: str, table: Table, source: ColumnSource) -> bool:
    """Return whether a spreadsheet holds the valid cell `text` as text. It converts most cells of a CSV."""
    if kind == "date":
        return text < "1900" if _ISO_DATE.fullmatch(text) else True
    return source.has_text_values or (not table.sheet_names and bool(_NON_NUMERIC.search(text)))


def _parse_text(text: str, encoding: CellEncoding) -> float | None:
    """Return what the formula for `encoding` computes from `text`, or None if that is an error."""
    try:
        if encoding.date_positions is not None:
            year, month, day = (
                int(text[start - 1 : start - 1 + length])
                for start, length in zip(encoding.date_positions, (4, 2, 2), strict=True)
            )
            return (date(year, month, day) - _UNIX_EPOCH).days
        for affix in (*encoding.affixes, " ", "," if encoding.text_decimal == "." else "."):
            text = text.replace(affix, "")
        return float(text.replace(",", "."))
    except ValueError:
        return None


def _make_unreadable_column_error(name: str) -> InputError:
    return InputError(
        "no_formula",
        make_text(
            "A spreadsheet formula cannot read “{column}” as the app did. Export the workbook instead.",
            column=name,
        ),
    )
