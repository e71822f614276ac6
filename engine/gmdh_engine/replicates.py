"""Detection of replicates: rows with identical inputs, such as repeated measurements or duplicated rows.

A replicate in the training rows leaks the target of its copy in the validation rows, which rewards
overfitting.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np
import scipy
from numpy.typing import NDArray

from gmdh_engine.arrays import Ints
from gmdh_engine.linalg.qr import factorize_problem
from gmdh_engine.problem import Problem

# Fewer repeats bias the validation error very little. More frequent cases will recur in new data too.
_MIN_ROWS_PER_CASE, _MAX_ROWS_PER_CASE = 1.05, 10
_MIN_CASE_COUNT = 10
_MIN_COLLISION_RATIO = 5
_LACK_OF_FIT_LEVEL = 0.01
# Above this, one projection of the inputs rules out replicates faster than factorizing each of them.
_MIN_LONG_ROW_COUNT = 20_000


def find_replicate_groups(
    columns: Iterable[NDArray[Any]], row_count: int, indicator_count: int
) -> Ints | None:
    """Return (rows,) ids that are equal for identical inputs, or None if repeats are rare or expected.

    Repeats are expected if the inputs have few combinations, as in a full factorial design, or if
    `indicator_count` dummy variables suffice to identify most cases.
    """
    case_ids, group_sizes, collision_probability = np.zeros(row_count, np.intp), np.array([row_count]), 1.0
    for column in columns:
        _, codes, counts = np.unique(column, return_inverse=True, return_counts=True)
        collision_probability *= _compute_collision_probability(counts)
        case_ids, group_sizes = combine_codes(case_ids, codes)
        if row_count < _MIN_ROWS_PER_CASE * len(group_sizes):
            return None
    has_enough_cases = len(group_sizes) >= max(
        _MIN_CASE_COUNT, row_count / _MAX_ROWS_PER_CASE, 2 * indicator_count + 3
    )
    return (
        case_ids
        if has_enough_cases
        and _compute_collision_probability(group_sizes) > _MIN_COLLISION_RATIO * collision_probability
        else None
    )


def combine_codes(first: Ints, second: Ints) -> tuple[Ints, Ints]:
    """Return the rank of each row's pair of codes, and the row count of each rank. Codes have no gaps."""
    if not first.any():
        return second, np.bincount(second)
    _, ranks, counts = np.unique(first * (second.max() + 1) + second, return_inverse=True, return_counts=True)
    return ranks, counts


def detect_replicates(problem: Problem) -> Ints | None:
    """Return the replicate ids of `problem`; None if there are none, or if `groups` or `ordered` is set."""
    if problem.groups is not None or problem.ordered:
        return None
    if problem.row_count > _MIN_LONG_ROW_COUNT and _is_mostly_distinct(
        problem.X @ np.random.default_rng(0).random(problem.column_count)
    ):
        return None
    return find_replicate_groups(problem.X.T, problem.row_count, sum(map(len, problem.blocks)))


def aggregate_replicates(problem: Problem) -> Problem:
    """Replace each replicate group with one row that has the group's mean target and mean weight."""
    if (case_ids := detect_replicates(problem)) is None:
        return problem
    _, first_rows, group_sizes = np.unique(case_ids, return_index=True, return_counts=True)
    weights = np.ones(problem.row_count) if problem.weights is None else problem.weights
    total_weights = np.bincount(case_ids, weights)
    means = np.bincount(case_ids, weights * problem.y) / total_weights
    return replace(problem.select_rows(first_rows), y=means, weights=total_weights / group_sizes)


def count_independent_rows(problem: Problem) -> int:
    """Return the number of distinct cases if replicates are pseudo-replicates, and otherwise the row count.

    Replicates are independent evidence only if they differ as much as the cases differ from the model on all
    inputs. The lack-of-fit F test decides this. Duplicated rows and repeated readings of a specimen fail it.
    """
    if problem.ordered or problem.weights is not None or problem.row_count > _MIN_LONG_ROW_COUNT:
        return problem.row_count
    if (case_ids := detect_replicates(replace(problem, groups=None))) is None:
        return problem.row_count
    case_sizes = np.bincount(case_ids)
    pure_error = float(np.sum((problem.y - (np.bincount(case_ids, problem.y) / case_sizes)[case_ids]) ** 2))
    factor = factorize_problem(problem)
    if pure_error <= factor.compute_tolerances()[-1] ** 2:
        return len(case_sizes)
    terms = factor.select_independent(range(problem.column_count))
    if (lack_of_fit_df := len(case_sizes) - len(terms) - 1) < 1:
        return problem.row_count
    p_value = scipy.special.betainc(
        (problem.row_count - len(case_sizes)) / 2,
        lack_of_fit_df / 2,
        pure_error / max(factor.solve(terms)[1], pure_error),
    )
    return len(case_sizes) if p_value < _LACK_OF_FIT_LEVEL else problem.row_count


def _is_mostly_distinct(column: NDArray[Any]) -> bool:
    """Return whether `column` alone rules out replicates. Sorting is much faster than factorizing."""
    values = np.sort(column)
    return bool(len(values) < _MIN_ROWS_PER_CASE * np.count_nonzero(values[1:] > values[:-1]))


def _compute_collision_probability(group_sizes: Ints) -> float:
    return float(group_sizes @ (group_sizes - 1.0) / max(group_sizes.sum() * (group_sizes.sum() - 1.0), 1.0))
