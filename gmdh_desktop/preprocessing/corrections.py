"""Replacement of single cells in a column."""

import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from gmdh_desktop.tables.parsing.dates import parse_date_texts
from gmdh_desktop.tables.summary import format_cell
from gmdh_desktop.tables.table import KINDS, Column
from gmdh_engine.errors import OptionError
from gmdh_engine.i18n import make_text


def format_invariant_cell(column: Column, row_index: int) -> str:
    """Format a cell as `CellCorrection.text`, which does not depend on the language."""
    if column.kind == "number" and not np.isnan(value := column.values[row_index]):
        return f"{value:.15g}"
    return format_cell(column, row_index)


def correct_cells(column: Column, texts_by_row: Mapping[int, str]) -> Column:
    """Return a copy of `column` with new cells. Raises `OptionError` if a text is not of its kind."""
    values, levels = column.values.copy(), column.levels
    if column.kind in ("category", "label"):
        codes = {level: code for code, level in enumerate(levels)}
        for row_index, text in texts_by_row.items():
            values[row_index] = codes.setdefault(text, len(codes)) if text else -1
        levels = tuple(codes)
    else:
        for row_index, text in texts_by_row.items():
            values[row_index] = _parse_cell(column, text)
    is_invalid = ~np.isin(column.invalid_rows, list(texts_by_row))
    return replace(
        column,
        values=values,
        levels=levels,
        invalid_rows=column.invalid_rows[is_invalid],
        invalid_texts=tuple(column.invalid_texts[index] for index in np.flatnonzero(is_invalid)),
    )


def _parse_cell(column: Column, text: str) -> float | np.datetime64:
    if column.kind == "date":
        date: np.datetime64 = parse_date_texts([text])[0] if text else np.datetime64("NaT", "s")
        if not text or not np.isnat(date):
            return date
    else:
        try:
            if not text or math.isfinite(float(text)):
                return float(text or "nan")
        except ValueError:
            pass
    raise OptionError(
        "correction",
        make_text(
            "“{text}” does not fit “{column}”, which is a {kind} column.",
            text=text,
            column=column.name,
            kind=KINDS[column.kind],
        ),
    )
