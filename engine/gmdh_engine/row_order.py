"""A canonical order of rows that depends on their content, not on their position in the table.

Random splits and samples are drawn over this order, so a reordered table gives the same result. The order
does not change with a column's units or with the labels of classes and groups.
"""

from dataclasses import replace

import numpy as np

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.problem import Problem

_CHUNK_ELEMENTS = 50_000
_MIN_LONG_ROW_COUNT = 100_000
_LEADING_COLUMN_COUNT = 3


def sort_rows(problem: Problem) -> Ints:
    """Return the row indices in canonical order. Identical rows are adjacent. `problem.X` may hold NaN."""
    return _sort_with_keys(problem)[0]


def sort_groups(problem: Problem, group_ids: Ints) -> Ints:
    """Return the ids 0 to `group_ids.max()` in the canonical order of their rows' content."""
    order, keys = _sort_with_keys(problem)
    ranks = np.cumsum(np.append(True, keys[1:] != keys[:-1]))
    return _sort_by_sum(group_ids[order], np.random.default_rng(0).random(ranks[-1] + 1)[ranks])


def rank_strata(problem: Problem, strata: Ints) -> Ints:
    """Return the canonical rank of each of the ids 0 to `strata.max()`, from the inputs of its rows."""
    return np.argsort(_sort_by_sum(strata, np.exp(_project_rows(problem, np.arange(problem.row_count)))))


def _sort_by_sum(ids: Ints, values: Floats) -> Ints:
    return np.argsort(np.bincount(ids, values), kind="stable")


def _sort_with_keys(problem: Problem) -> tuple[Ints, Floats]:
    """Return the canonical order and its ascending keys, which are equal only for identical rows.

    On a long and wide table, the first few inputs usually tell all rows apart at a fraction of the cost.
    """
    if problem.row_count > _MIN_LONG_ROW_COUNT and problem.column_count > 2 * _LEADING_COLUMN_COUNT:
        order, keys = _sort_by_all_columns(replace(problem, X=problem.X[:, :_LEADING_COLUMN_COUNT]))
        if (keys[1:] != keys[:-1]).all():
            return order, keys
    return _sort_by_all_columns(problem)


def _sort_by_all_columns(problem: Problem) -> tuple[Ints, Floats]:
    """Sort by target, or by stratum. The inputs are read only for the rows that this leaves tied."""
    if problem.strata is not None:
        projections = _project_rows(problem, np.arange(problem.row_count))
        keys = np.argsort(_sort_by_sum(problem.strata, np.exp(projections)))[problem.strata] + projections
    else:
        order = np.argsort(problem.y)
        targets = problem.y[order]
        is_distinct = np.append(True, targets[1:] != targets[:-1])
        if is_distinct.all():
            return order, targets
        keys, is_tied = np.empty(len(order)), np.empty(len(order), dtype=np.bool_)
        keys[order], is_tied[order] = np.cumsum(is_distinct), ~(is_distinct & np.roll(is_distinct, -1))
        keys[is_tied] += _project_rows(problem, np.flatnonzero(is_tied))
    order = np.argsort(keys)
    return order, keys[order]


def _project_rows(problem: Problem, row_indices: Ints) -> Floats:
    """Return a fixed random projection into (-0.5, 0.5) of the min-max scaled inputs and the row weight."""
    X = problem.X if len(row_indices) == problem.row_count else problem.X[row_indices]
    X = np.asfortranarray(X) if X.shape[1] <= _LEADING_COLUMN_COUNT else X  # Short rows are slow to reduce.
    factors = np.random.default_rng(0).uniform(1, 2, X.shape[1] + 1) / (4 * X.shape[1] + 4)
    minima = np.fmin.reduce(X)
    ranges = np.fmax.reduce(X) - minima
    divisors = np.where(ranges > 0, ranges, 1.0)
    projections = np.empty(len(X))
    chunk_rows = _CHUNK_ELEMENTS // len(factors) + 1
    for start in range(0, len(X), chunk_rows):
        scaled = (X[start : start + chunk_rows] - minima) / divisors
        scaled[np.isnan(scaled)] = -0.618
        scaled *= factors[1:]
        # The rounding error of a BLAS product would depend on the row's position.
        projections[start : start + chunk_rows] = scaled.sum(axis=1)
    if problem.weights is not None:
        projections += factors[0] * problem.weights[row_indices] / problem.weights.max()
    return projections
