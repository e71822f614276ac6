"""Train/validation splits and cross-validation folds that respect groups, strata and time order.

A random split also keeps replicates together, and does not depend on the order of the rows.
"""

import math
from dataclasses import dataclass

import numpy as np

from gmdh_engine.arrays import Ints, Mask
from gmdh_engine.errors import DataError
from gmdh_engine.i18n import make_text
from gmdh_engine.problem import Problem
from gmdh_engine.replicates import detect_replicates
from gmdh_engine.row_order import sort_groups, sort_rows

SPLITS = {
    "random": make_text("Random rows"),
    "alternate": make_text("Alternating rows"),
    "tail": make_text("Last rows (for time order)"),
}


def count_validation_rows(row_count: int, test_size: float) -> int:
    """Return `row_count * test_size`, rounded half up."""
    return math.floor(row_count * test_size + 0.5)


def make_validation_mask(problem: Problem, split: str, test_size: float, seed: int) -> Mask:
    """Return a (rows,) mask of the validation rows (part B). Neither part is empty."""
    split = "tail" if problem.ordered else split
    unit_ids, units_by_stratum = _order_units(problem, split, seed)
    is_validation = np.zeros(sum(map(len, units_by_stratum)), dtype=np.bool_)
    for ordered_units in units_by_stratum:
        validation_count = min(
            max(count_validation_rows(len(ordered_units), test_size), 1), len(ordered_units) - 1
        )
        if split == "alternate":
            is_validation[
                ordered_units[
                    np.arange(1, validation_count + 1) * len(ordered_units) // max(validation_count, 1) - 1
                ]
            ] = True
        else:
            is_validation[ordered_units[len(ordered_units) - validation_count :]] = True
    if not is_validation.any():
        is_validation[units_by_stratum[-1]] = True
    return is_validation if unit_ids is None else is_validation[unit_ids]


@dataclass(frozen=True, eq=False)
class Folds:
    """`fold_ids` assigns each row to a fold. Each of `splits` is (training folds, validation fold)."""

    fold_ids: Ints
    splits: tuple[tuple[tuple[int, ...], int], ...]

    def get_row_indices(self, *folds: int) -> Ints:
        return np.flatnonzero(np.isin(self.fold_ids, folds))


def make_folds(problem: Problem, fold_count: int, seed: int, split: str = "random") -> Folds:
    """Return up to `fold_count` splits. `split="alternate"` assigns row i to fold i mod `fold_count`.

    If `problem.ordered`, the training window expands: the first half is used only for training, and each
    later fold is validated with a model trained on all earlier folds.
    """
    unit_ids, units_by_stratum = _order_units(problem, "tail" if problem.ordered else split, seed)
    ordered_units = np.concatenate(units_by_stratum)
    positions = np.arange(len(ordered_units))
    unit_fold_ids = np.empty(len(ordered_units), dtype=np.intp)
    if problem.ordered:
        validation_count = len(ordered_units) // 2
        fold_count = min(fold_count, validation_count)
        unit_fold_ids[ordered_units] = np.maximum(
            (positions - len(ordered_units) + validation_count) * fold_count // validation_count + 1, 0
        )
        splits = tuple((tuple(range(fold)), fold) for fold in range(1, fold_count + 1))
    else:
        fold_count = min(fold_count, len(ordered_units))
        unit_fold_ids[ordered_units] = positions % fold_count
        for units in units_by_stratum if split == "tail" else ():  # Contiguous folds within each stratum.
            unit_fold_ids[units] = np.sort(unit_fold_ids[units])
        splits = tuple(
            (tuple(other_fold for other_fold in range(fold_count) if other_fold != fold), fold)
            for fold in range(fold_count)
        )
    return Folds(unit_fold_ids if unit_ids is None else unit_fold_ids[unit_ids], splits)


def list_units(problem: Problem, by_content: bool) -> tuple[Ints | None, Ints]:
    """Return each row's unit id, and the units in canonical order if `by_content`, else in table order.

    A unit is a group or, if `by_content`, a set of replicates. Otherwise each row is a unit, and the ids are
    None.
    """
    groups = detect_replicates(problem) if by_content and problem.groups is None else problem.groups
    if groups is None:
        return None, sort_rows(problem) if by_content else np.arange(problem.row_count)
    _, first_rows, unit_ids = np.unique(groups, return_index=True, return_inverse=True)
    return unit_ids, sort_groups(problem, unit_ids) if by_content else np.argsort(first_rows)


def _order_units(problem: Problem, split: str, seed: int) -> tuple[Ints | None, list[Ints]]:
    """Return each row's unit id and, for each stratum, its units in assignment order."""
    is_random = split == "random"
    unit_ids, ordered_units = list_units(problem, by_content=is_random)
    if len(ordered_units) < 2:
        raise DataError(
            "one_group",
            make_text(
                "All rows are in one group, so none are left to check on. Choose another group column."
            ),
        )
    if is_random:
        np.random.default_rng(seed).shuffle(ordered_units)
    if problem.strata is None or problem.ordered:
        return unit_ids, [ordered_units]
    strata = problem.strata
    if unit_ids is not None:  # A unit has the stratum of its first row.
        row_order = sort_rows(problem) if is_random else np.arange(problem.row_count)
        strata = strata[row_order[np.unique(unit_ids[row_order], return_index=True)[1]]]
    # Strata are ordered by first appearance, so the result does not depend on the class labels.
    strata = strata[ordered_units]
    stratum_ids, first_indices = np.unique(strata, return_index=True)
    return unit_ids, [
        ordered_units[strata == stratum_id] for stratum_id in stratum_ids[np.argsort(first_indices)]
    ]
