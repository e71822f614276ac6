"""Detection of constant, duplicate and collinear columns."""

from collections.abc import Sequence

import numpy as np

from gmdh_engine.arrays import Floats, Mask
from gmdh_engine.i18n import TranslatableText, make_plural_text
from gmdh_engine.linalg.qr import QRFactor
from gmdh_engine.problem import Problem


def find_usable_columns(
    problem: Problem, factor: QRFactor
) -> tuple[tuple[int, ...], tuple[TranslatableText, ...]]:
    """Return the ascending indices of the columns that a search may use, and notes on the excluded ones.

    Among collinear columns, forced columns have priority, then blocks, then lower indices. With more columns
    than rows the matrix is necessarily rank-deficient, so only constants, duplicates and redundant dummies
    are excluded.
    """
    R, tolerances = factor.R[1:, 1:-1], factor.compute_tolerances()[:-1]
    if len(R) >= problem.column_count and (np.abs(R.diagonal()) > tolerances).all():
        return tuple(range(problem.column_count)), ()
    norms = np.sqrt(np.einsum("ij,ij->j", R, R))
    is_constant = norms <= tolerances
    priority_order = [
        *problem.forced,
        *(c for block in problem.blocks for c in block),
        *range(problem.column_count),
    ]
    retained = [column for column in dict.fromkeys(priority_order) if not is_constant[column]]
    if len(retained) > len(R):
        redundant_dummies = {
            c for block in problem.blocks for c in set(block).difference(factor.select_independent(block))
        }
        retained = [column for column in retained if column not in redundant_dummies]
        duplicates = find_duplicate_columns(
            R[:, retained] / norms[retained], tolerances[retained] / norms[retained]
        )
        retained = [column for index, column in enumerate(retained) if index not in duplicates]
    if len(retained) <= len(R):
        retained = list(factor.select_independent(retained))

    return tuple(sorted(retained)), describe_excluded_columns(problem, is_constant, retained)


def describe_excluded_columns(
    problem: Problem, is_constant: Mask, retained: Sequence[int]
) -> tuple[TranslatableText, ...]:
    """Return notes that name the `is_constant` columns and, as collinear, all others not in `retained`."""
    notes = []
    if names := [problem.names[column] for column in np.flatnonzero(is_constant)]:
        notes.append(
            make_plural_text(
                "{columns} is the same in every row and was set aside.",
                "{columns} are the same in every row and were set aside.",
                len(names),
                columns=names,
            )
        )
    if names := [problem.names[column] for column in np.setdiff1d(np.flatnonzero(~is_constant), retained)]:
        notes.append(
            make_plural_text(
                "{columns} can be calculated from other inputs and was set aside.",
                "{columns} can be calculated from other inputs and were set aside.",
                len(names),
                columns=names,
            )
        )
    return tuple(notes)


def find_duplicate_columns(columns: Floats, tolerances: Floats) -> set[int]:
    """Return the indices of unit-norm `columns` that equal an earlier one up to sign, within `tolerances`."""
    # Duplicates have equal projections on any direction, so only neighbours in that order are compared.
    direction = np.cos(np.arange(len(columns)) ** 2) / len(columns) ** 0.5
    projections = np.abs(direction @ columns)
    order = np.argsort(projections)
    is_close = np.diff(projections[order]) <= tolerances[order[:-1]] + tolerances[order[1:]]
    duplicates = set()
    for cluster in np.split(order, np.flatnonzero(~is_close) + 1) if is_close.any() else ():
        unmatched = np.sort(cluster)
        while len(unmatched) > 1:
            first, others = unmatched[0], unmatched[1:]
            residuals = columns[:, others] - np.outer(
                columns[:, first], columns[:, first] @ columns[:, others]
            )
            is_duplicate = np.linalg.norm(residuals, axis=0) <= tolerances[first] + tolerances[others]
            duplicates.update(others[is_duplicate].tolist())
            unmatched = others[~is_duplicate]
    return duplicates


def is_binary(values: Floats) -> Mask:
    """Test for at most two distinct values along the last axis.

    Every function of such a column, for example a dummy variable, is collinear with it.
    """
    low, high = values.min(axis=-1, keepdims=True), values.max(axis=-1, keepdims=True)
    return np.asarray(((values == low) | (values == high)).all(axis=-1))
