"""Detection of cells that are far out of line, such as a misplaced decimal separator."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gmdh_desktop.preprocessing.association import compute_column_basis, standardize_values
from gmdh_desktop.tables.table import Column, Table
from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.monitor import Monitor

MAX_REPORTED_CELLS = 20
_MIN_ROW_COUNT = 8
_ROWS_PER_OUTLIER, _MAX_OUTLIERS_PER_TAIL = 8, 5
# An outlier lies beyond the other values by this multiple of their distance from the median. The multiple
# grows by `_SMALL_SAMPLE_ROWS / row count`, and up to `_MAX_SKEW_FACTOR` times in the long tail of a column.
_MIN_GAP_RATIO = 1.5
_SMALL_SAMPLE_ROWS = 20
_MAX_SKEW_FACTOR = 3.0
_MAX_REGRESSION_ROWS, _MAX_REGRESSION_COLUMNS = 5000, 40
_DECIMAL_SHIFTS = (0.01, 0.1, 10.0, 100.0)


@dataclass(frozen=True)
class OutlyingCell:
    row_index: int
    column: str
    value: float

    def describe(self, table: Table) -> TranslatableText:
        return make_text(
            "{value:.10g} in “{column}”, row {row:d}, is far out of line. Check it, or leave the row out.",
            value=self.value,
            column=self.column,
            row=table.get_file_row_number(self.row_index),
        )


def find_outlying_cells(
    columns: Sequence[Column], row_indices: Ints, monitor: Monitor
) -> tuple[OutlyingCell, ...]:
    """Return the cells that are isolated in their column, or in the relation of `columns[0]` to the rest."""
    numeric_columns = [column for column in columns if column.kind == "number"]
    cells = [
        OutlyingCell(int(row), column.name, float(column.values[row]))
        for column in monitor.iter_until_cancelled(numeric_columns)
        for row in row_indices[_find_isolated_values(column.values[row_indices])]
    ]
    is_small = len(row_indices) <= _MAX_REGRESSION_ROWS and len(numeric_columns) <= _MAX_REGRESSION_COLUMNS
    if is_small and columns[0].kind == "number":
        remaining_rows = np.setdiff1d(row_indices, [cell.row_index for cell in cells])
        cells += _find_decimal_shifts(numeric_columns, remaining_rows)
    return tuple(sorted(cells, key=lambda cell: cell.row_index)[:MAX_REPORTED_CELLS])


def _find_isolated_values(values: Floats) -> Ints:
    """Return the indices of the few extreme `values` that a wide gap separates from all others."""
    ascending = np.sort(values[np.isfinite(values)])
    if len(ascending) < _MIN_ROW_COUNT:
        return np.empty(0, np.intp)
    return np.flatnonzero(
        (values > _find_upper_limit(ascending)) | (-values > _find_upper_limit(-ascending[::-1]))
    )


def _find_upper_limit(ascending: Floats) -> float:
    """Return the largest of the `ascending` values that is not an outlier."""
    count = len(ascending)
    median = float(ascending[count // 2])
    max_outlier_count = min(count // _ROWS_PER_OUTLIER, _MAX_OUTLIERS_PER_TAIL)
    short_tail = median - float(ascending[max_outlier_count - 1])
    steps = np.diff(ascending[max_outlier_count : count - max_outlier_count][:1000])
    resolution = float(steps[steps > 0].min()) if steps.any() else 0.0
    for outlier_count in range(max_outlier_count, 0, -1):
        limit, smallest_outlier = float(ascending[-outlier_count - 1]), float(ascending[-outlier_count])
        long_tail = limit - median
        skew_factor = (
            min(max(long_tail / (2 * short_tail), 1), _MAX_SKEW_FACTOR) if short_tail else _MAX_SKEW_FACTOR
        )
        min_gap = (
            _MIN_GAP_RATIO * (1 + _SMALL_SAMPLE_ROWS / count) * skew_factor * max(long_tail, short_tail / 2)
        )
        if smallest_outlier - limit - resolution > min_gap > 0:
            return limit
    return float(ascending[-1])


def _find_decimal_shifts(columns: Sequence[Column], row_indices: Ints) -> list[OutlyingCell]:
    """Return the cells whose row has an isolated residual that moving their decimal separator removes."""
    values = np.column_stack([column.values[row_indices] for column in columns])
    is_complete = (np.abs(values) < 1e100).all(axis=1)
    values, row_indices = values[is_complete], row_indices[is_complete]
    if len(columns) < 2 or len(values) < _MIN_ROW_COUNT + 2 * len(columns):
        return []
    basis = compute_column_basis(np.column_stack([standardize_values(x) for x in values.T[1:]]))
    y, leverage = standardize_values(values[:, 0]), (basis**2).sum(axis=1) + 1 / len(values)
    residuals = (y - basis @ (basis.T @ y)) / np.sqrt(np.maximum(1 - leverage, 1e-9))
    # An outlier inflates the other residuals, so the suspects are judged by a fit without them.
    suspects = np.argsort(-np.abs(residuals))[: min(len(y) // _ROWS_PER_OUTLIER, _MAX_OUTLIERS_PER_TAIL)]
    others = np.delete(values, suspects, axis=0)
    centers, stds = others.mean(axis=0), np.where(others.std(axis=0) > 0, others.std(axis=0), 1.0)
    slopes = np.linalg.lstsq(((others - centers) / stds)[:, 1:], others[:, 0] - centers[0], rcond=1e-8)[0]
    weights = np.append(1.0, -slopes / stds[1:])
    residuals = (values - centers) @ weights
    tolerance = 1.5 * np.abs(np.delete(residuals, suspects)).max() + 1e-6 * stds[0]
    cells = []
    for index in np.intersect1d(suspects, _find_isolated_values(residuals)):
        shifted = np.outer(_DECIMAL_SHIFTS, values[index])
        corrected = np.abs(residuals[index] + (shifted - values[index]) * weights)
        corrected[np.abs(shifted - centers) > np.ptp(others, axis=0)] = np.inf
        if corrected.min() < tolerance < abs(residuals[index]) / 2:
            column_index = int(corrected.min(axis=0).argmin())
            cells.append(
                OutlyingCell(
                    int(row_indices[index]), columns[column_index].name, float(values[index, column_index])
                )
            )
    return cells
