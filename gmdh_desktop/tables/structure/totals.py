"""Detection of total and subtotal rows."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

import numpy as np

from gmdh_desktop.tables.parsing import keywords
from gmdh_desktop.tables.structure.subtotals import find_aggregate_rows
from gmdh_desktop.tables.structure.summary_rows import find_summary_rows
from gmdh_desktop.tables.table import Column
from gmdh_engine.arrays import Floats, Ints

_TRAILING_ROW_COUNT = 5
_MAX_SUBTOTALS = 1_000
_MAX_SAMPLED_COLUMNS = 50


def find_total_rows(
    columns: Sequence[Column], known_rows: Sequence[int], blank_row_positions: Ints
) -> tuple[int, ...]:
    """Return the indices of `known_rows` and of the total, subtotal and other summary rows."""
    labelled_rows = set(_find_labelled_totals(columns))
    # Labelled subtotals within the table stay in the arithmetic search, as they delimit its blocks.
    edge_rows = [
        *({0} & labelled_rows),
        *takewhile(labelled_rows.__contains__, reversed(range(len(columns[0].values)))),
    ]
    aggregate_rows = find_aggregate_rows(columns, [*known_rows, *edge_rows], blank_row_positions)
    return tuple(sorted(labelled_rows.union(aggregate_rows.tolist())))


def _find_labelled_totals(columns: Sequence[Column]) -> list[int]:
    """A label such as “Total” may be an ordinary level, so its row must be near the end or hold sums."""
    row_count = len(columns[0].values)
    numeric_columns = [column.values for column in columns if column.kind == "number"][:_MAX_SAMPLED_COLUMNS]
    total_rows: list[int] = []
    with np.errstate(over="ignore", invalid="ignore"):
        labelled_rows = _find_labelled_rows(columns)
        for row_index, end in pairwise([*sorted(labelled_rows), row_count]):
            start = total_rows[-1] + 1 if total_rows else 0
            if (
                labelled_rows[row_index]
                or _is_sum_row(numeric_columns, row_index, slice(start, row_index))
                or _is_sum_row(numeric_columns, row_index, slice(row_index + 1, end))
                or (total_rows and row_index == start == row_count - 1)
            ):
                total_rows.append(row_index)
        # A grand total may be the first row, above its subtotals.
        if (
            0 in labelled_rows
            and total_rows
            and _is_sum_row(numeric_columns, 0, np.delete(np.arange(row_count), [0, *total_rows]))
        ):
            total_rows.append(0)
    return [*total_rows, *find_summary_rows(columns, total_rows)]


def _is_sum_row(numeric_columns: list[Floats], row_index: int, summed_rows: slice | Ints) -> bool:
    return _has_enough_matches(
        [_is_sum(values[row_index], values[summed_rows]) for values in numeric_columns]
    )


def _find_labelled_rows(columns: Sequence[Column]) -> dict[int, bool]:
    """Map each row that is labelled as a total to whether that label is certainly not an ordinary value."""
    pattern = keywords.TOTAL
    certainty_by_row: dict[int, bool] = {}
    for column in columns:
        tail_start = len(column.values) - _TRAILING_ROW_COUNT
        for row_index, text in zip(
            column.invalid_rows[-_MAX_SUBTOTALS:].tolist(),
            column.invalid_texts[-_MAX_SUBTOTALS:],
            strict=True,
        ):
            if pattern.match(keywords.normalize_text(text)):
                certainty_by_row[row_index] = True
        if not column.levels:
            continue
        has_few_levels = len(column.levels) <= 10 * _MAX_SUBTOTALS
        codes = (
            range(len(column.levels))
            if has_few_levels
            else [code for code in column.values[-_TRAILING_ROW_COUNT:] if code >= 0]
        )
        for code in [code for code in codes if pattern.match(keywords.normalize_text(column.levels[code]))][
            :_MAX_SUBTOTALS
        ]:
            row_indices = np.flatnonzero(column.values == code)
            text = keywords.normalize_text(column.levels[code]).rstrip(":")
            is_exact_match = pattern.fullmatch(text) is not None
            # A prefixed label, such as “Fat total”, is certain only in the last row.
            min_index = len(column.values) - 1 if keywords.PREFIXED_TOTAL.match(text) else tail_start
            for row_index in row_indices[-_MAX_SUBTOTALS:].tolist():
                certainty_by_row[row_index] = certainty_by_row.get(row_index, False) or (
                    is_exact_match and len(row_indices) == 1 and row_index >= max(min_index, 2)
                )
    return certainty_by_row


def _has_enough_matches(matches: list[bool]) -> bool:
    return any(matches) and 3 * sum(matches) >= len(matches)


def _is_sum(total: float, values: Floats) -> bool:
    is_close = abs(np.nansum(values) - total) <= 1e-4 * abs(total)
    return bool(is_close and np.count_nonzero(np.nan_to_num(values)) > 1)
