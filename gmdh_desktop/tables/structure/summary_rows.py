"""Detection of trailing summary rows, such as Mean, SD and LSD."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile

import numpy as np

from gmdh_desktop.tables.parsing import keywords
from gmdh_desktop.tables.table import Column
from gmdh_engine.arrays import Floats

_MAX_SUMMARY_ROWS = 15
_MAX_SAMPLED_COLUMNS = 50
_MIN_DATA_ROWS = 3
# The values that a row may hold for each key of `AMBIGUOUS_STATISTICS`.
_STATISTIC_FUNCTIONS: dict[str, Callable[[Floats], list[float]]] = {
    "mean": lambda values: [values.mean()],
    "min": lambda values: [values.min()],
    "max": lambda values: [values.max()],
    "deviation": lambda values: [values.std(ddof=1), values.std()],
    "error": lambda values: [values.std(ddof=1) / len(values) ** 0.5],
    "variation": lambda values: [scale * values.std(ddof=1) / values.mean() for scale in (1, 100)],
    "count": lambda values: [len(values)],
    "sum": lambda values: [values.sum()],
}


def find_summary_rows(columns: Sequence[Column], total_rows: Sequence[int]) -> range:
    """Return the trailing summary rows, starting at the first one that cannot be data.

    `total_rows` are the indices of the rows already identified as sums.
    """
    row_count = first_index = len(columns[0].values)
    trailing_indices = range(row_count - 1, max(row_count - _MAX_SUMMARY_ROWS, _MIN_DATA_ROWS - 1), -1)
    for column in columns[:_MAX_SAMPLED_COLUMNS]:
        texts = list(
            takewhile(keywords.is_summary_label, map(partial(_get_unique_label, column), trailing_indices))
        )
        # Text in a numeric first column can only be a row label.
        is_label_column = column is columns[0] and not column.levels
        for row_index, label in zip(trailing_indices, map(keywords.normalize_text, texts), strict=False):
            has_context = row_index < row_count - 1 or not column.levels
            if (
                is_label_column
                or row_index in total_rows
                or (has_context and keywords.STATISTIC.fullmatch(label))
                or (keywords.LSD_LABEL.match(label) and keywords.SIGNIFICANCE_LEVEL.search(label))
                or _matches_statistic(
                    label,
                    columns,
                    row_index,
                    [*total_rows, *range(row_count - len(texts), row_count)],
                    has_context,
                )
            ):
                first_index = min(first_index, row_index)
    return range(first_index, row_count)


def _matches_statistic(
    label: str, columns: Sequence[Column], row_index: int, excluded_rows: list[int], has_context: bool
) -> bool:
    """Return whether the row's values equal the statistic that `label` names in most numeric columns.

    Without `has_context`, several columns must match, because a data row can hold one column's maximum.
    """
    functions = [
        _STATISTIC_FUNCTIONS[name]
        for name, pattern in keywords.AMBIGUOUS_STATISTICS.items()
        if pattern.match(label)
    ]
    matches = []
    for column in [column for column in columns if column.kind == "number"][:_MAX_SAMPLED_COLUMNS]:
        value, data = column.values[row_index], np.delete(column.values, excluded_rows)
        data = data[~np.isnan(data)]
        if np.isnan(value) or len(data) < 2:
            continue
        with np.errstate(all="ignore"):
            if keywords.LSD_LABEL.match(label):
                matches.append(0 < value < data.min() / 2)
            else:
                matches.append(
                    any(
                        _is_close_after_rounding(exact, value)
                        for compute_statistic in functions
                        for exact in compute_statistic(data)
                    )
                )
    return 2 * sum(matches) > len(matches) and (
        has_context or sum(matches) > 1 or bool(keywords.LSD_LABEL.match(label))
    )


def _is_close_after_rounding(exact: float, rounded: float) -> bool:
    return bool(abs(exact - rounded) <= 0.01 * abs(rounded) or rounded in (round(exact, 1), round(exact, 2)))


def _get_unique_label(column: Column, row_index: int) -> str:
    """Return the cell's text, or "" if it is a parsed value or a level that occurs in other rows."""
    if column.levels:
        code = column.values[row_index]
        return column.levels[code] if code >= 0 and np.count_nonzero(column.values == code) == 1 else ""
    index = int(np.searchsorted(column.invalid_rows, row_index))
    return column.invalid_texts[index] if row_index in column.invalid_rows[index : index + 1] else ""
