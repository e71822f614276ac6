"""Cross-validation folds that depend on the contents of the rows, not on their order or on the method."""

from dataclasses import dataclass

import numpy as np

from gmdh_desktop.config import RunConfig
from gmdh_desktop.preprocessing.association import extract_numbers
from gmdh_desktop.preprocessing.non_inputs import is_run_number
from gmdh_desktop.tables.table import Table
from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.problem import Problem
from gmdh_engine.replicates import combine_codes
from gmdh_engine.splits import make_folds

FOLD_COUNT = 5
SMALL_SAMPLE_FOLD_COUNT = 10
SMALL_SAMPLE_ROWS = 100
# Differs from the methods' default seed, so that these folds differ from their internal splits.
_SEED = 20_011


@dataclass(frozen=True, eq=False)
class Fold:
    """Positions in the `row_indices` that were split."""

    train: Ints
    validation: Ints


def split_into_folds(
    table: Table, setup: RunConfig, row_indices: Ints, actual: Floats, group_ids: Ints | None
) -> list[Fold]:
    """Split `row_indices`, which are in time order if `setup.is_ordered`."""
    order = np.arange(len(actual)) if setup.is_ordered else _sort_by_content(table, setup, row_indices)
    ranks = np.arange(len(order), dtype=np.float64)
    problem = Problem(
        ranks[:, None],
        ranks,
        ("",),
        groups=None if group_ids is None else group_ids[order],
        strata=actual[order].astype(np.intp) if setup.task == "class" else None,
        ordered=setup.is_ordered,
    )
    folds = make_folds(
        problem, SMALL_SAMPLE_FOLD_COUNT if len(order) < SMALL_SAMPLE_ROWS else FOLD_COUNT, _SEED
    )
    return [
        Fold(order[folds.get_row_indices(*train_parts)], order[folds.get_row_indices(validation_part)])
        for train_parts, validation_part in folds.splits
    ]


def _sort_by_content(table: Table, setup: RunConfig, row_indices: Ints) -> Ints:
    """Return the permutation that sorts the rows by their numbers, dates and categories, then by target."""
    columns = sorted(
        (column for column in table.columns if column.kind != "label"),
        key=lambda column: (column.name == setup.target, ("number", "date", "category").index(column.kind)),
    )
    ranks = np.zeros(len(row_indices), np.intp)
    for column in columns:
        if not (is_tied := np.bincount(ranks)[ranks] > 1).any():
            break
        if not is_run_number(column, row_indices):  # Reordered rows may have been numbered again.
            codes = np.zeros(len(ranks), np.intp)
            codes[is_tied] = np.unique(extract_numbers(column, row_indices[is_tied]), return_inverse=True)[1]
            ranks = combine_codes(ranks, codes)[0]
    return np.argsort(ranks, kind="stable" if np.bincount(ranks).max() > 1 else None)
