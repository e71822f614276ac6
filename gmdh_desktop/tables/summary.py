"""Column summaries, cell formatting and sort orders for display."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from gmdh_desktop.tables.table import Column, ReadOptions, Table
from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.i18n import get_current_language
from gmdh_engine.options import get_option_specs

MAX_HISTOGRAM_BINS = 12


@dataclass(frozen=True)
class ColumnSummary:
    """`min` and `max` are numbers or ISO dates, or None for a text column or an empty column.

    `histogram` has up to `MAX_HISTOGRAM_BINS` counts: of equal-width bins for numbers and dates, or of the
    most frequent levels for text.
    """

    missing: int
    distinct: int
    histogram: tuple[int, ...] = ()
    min: float | str | None = None
    max: float | str | None = None
    mean: float | None = None


def summarize_column(column: Column, excluded_rows: Sequence[int] = ()) -> ColumnSummary:
    """Summarize `column` without `excluded_rows`, typically the totals, which would skew the statistics."""
    valid_mask = ~column.missing_mask
    valid_mask[list(excluded_rows)] = False
    values = column.values[valid_mask]
    missing_count = len(valid_mask) - len(excluded_rows) - len(values)
    if not len(values):
        return ColumnSummary(missing_count, 0)
    if column.kind in ("category", "label"):
        counts = np.sort(np.bincount(values))[::-1]
        counts = counts[counts > 0]
        return ColumnSummary(missing_count, len(counts), tuple(counts[:MAX_HISTOGRAM_BINS].tolist()))
    numbers = np.sort(values if column.kind == "number" else values.view(np.int64).astype(float))
    distinct_count = 1 + int(np.count_nonzero(numbers[1:] != numbers[:-1]))
    histogram = _compute_histogram(numbers, min(MAX_HISTOGRAM_BINS, distinct_count))
    if column.kind == "date":
        return ColumnSummary(
            missing_count, distinct_count, histogram, format_date(values.min()), format_date(values.max())
        )
    low, high = float(numbers[0]), float(numbers[-1])
    may_overflow = max(-low, high) > 1e290
    mean = (numbers / len(numbers)).sum() if may_overflow else numbers.mean()
    return ColumnSummary(missing_count, distinct_count, histogram, low, high, float(mean))


def _compute_histogram(sorted_values: Floats, bin_count: int) -> tuple[int, ...]:
    fractions = np.arange(1, bin_count) / bin_count
    edges = np.sort(sorted_values[0] * (1 - fractions) + sorted_values[-1] * fractions)
    return tuple(
        np.diff(np.searchsorted(sorted_values, edges), prepend=0, append=len(sorted_values)).tolist()
    )


def inspect_table(table: Table) -> dict[str, Any]:
    """Return the column summaries, notes and read options of `table` as JSON-serializable data."""
    return {
        "rows": table.row_count,
        "columns": [_inspect_column(column, table.summary_rows) for column in table.columns],
        "notes": [str(note.message) for note in table.notes],
        "reading": {spec.name: getattr(table.reading, spec.name) for spec in get_option_specs(ReadOptions)},
        "sheets": list(table.sheet_names),
        "totals_rows": [table.get_file_row_number(row_index) for row_index in table.summary_rows],
    }


def _inspect_column(column: Column, summary_rows: Sequence[int]) -> dict[str, Any]:
    fields = {"name": column.name, "kind": column.kind, "unit": column.unit or None} | vars(
        summarize_column(column, summary_rows)
    )
    return {key: value for key, value in fields.items() if value is not None}


def format_date(date: np.datetime64) -> str:
    """Return `date` in ISO format, omitting the time if it is midnight."""
    return str(date).removesuffix("T00:00:00")


def get_invalid_text(column: Column, row_index: int) -> str | None:
    """Return the raw text of a cell that failed to parse as the column's type, or None for other cells."""
    index = int(column.invalid_rows.searchsorted(row_index))
    is_invalid = index < len(column.invalid_rows) and column.invalid_rows[index] == row_index
    return column.invalid_texts[index] if is_invalid else None


def format_cell(column: Column, row_index: int) -> str:
    """Format a cell for display, with the current language's decimal mark. A missing value gives ""."""
    value = column.values[row_index]
    if column.kind in ("category", "label"):
        return column.levels[value] if value >= 0 else ""
    if np.isnan(value):
        return get_invalid_text(column, row_index) or ""
    if column.kind == "date":
        return format_date(value).replace("T", " ")
    return f"{value:.15g}".replace(".", get_current_language().decimal)


def compute_sort_order(column: Column, descending: bool = False) -> Ints:
    """Return the row indices of a stable sort by value or level, with missing values last."""
    missing_mask = column.missing_mask
    row_indices = np.flatnonzero(~missing_mask)
    keys = column.values[row_indices]
    if column.kind == "date":
        keys = keys.view(np.int64)
    elif column.kind == "label":  # Labels are sorted on demand, to keep reading fast.
        keys = np.array(column.levels, "T").argsort(kind="stable").argsort()[keys]
    return np.concatenate(
        [row_indices[np.argsort(-keys if descending else keys, kind="stable")], np.flatnonzero(missing_mask)]
    )
