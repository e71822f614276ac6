"""A test of whether the inputs are related to the target at all, independent of any model selection."""

import numpy as np

from gmdh_desktop.config import RunConfig
from gmdh_desktop.preprocessing.association import (
    encode_regressors,
    measure_linear_association,
    standardize_values,
)
from gmdh_desktop.preprocessing.row_selection import UsableData
from gmdh_engine.arrays import Floats, Ints

_MAX_ROWS = 20_000
# Ranks of fewer rows would distort a smooth response more than they guard against outliers.
_MIN_RANKED_ROWS = 30
_MAX_TESTED_CLASSES = 5
_MAX_QUADRATIC_TERMS = 30


def compute_signal_p_value(
    usable: UsableData, setup: RunConfig, actual: Floats, group_ids: Ints | None
) -> float:
    """Return the Bonferroni-adjusted p-value of the linear model, the quadratic one and the best input.

    Each group counts as one row. Numbers are ranked, so that a few large targets cannot fake a signal.
    In time order the changes are tested, because the levels of unrelated drifting series correlate.
    """
    sample = slice(None, None, len(actual) // _MAX_ROWS + 1)
    X = encode_regressors(usable.inputs, usable.row_indices[sample])
    _, codes, counts = np.unique(actual[sample], return_inverse=True, return_counts=True)
    if setup.task == "class":
        commonest = np.argsort(-counts, kind="stable")[: min(len(counts) - 1, _MAX_TESTED_CLASSES)]
        targets = (codes[:, None] == commonest).astype(np.float64)
    elif len(actual) < _MIN_RANKED_ROWS:
        targets = actual[:, None]
    else:
        targets = (np.cumsum(counts) - counts / 2)[codes][:, None]
    if group_ids is not None:
        X, targets = (_compute_group_means(matrix, group_ids[sample]) for matrix in (X, targets))
    if setup.is_ordered:
        X, targets = np.diff(X, axis=0), np.diff(targets, axis=0)
    if len(X) < 3:
        return 1.0
    # Each family of tests gets an equal part of the significance level.
    families = [[X], [x[:, None] for x in X.T]]
    if X.shape[1] * (X.shape[1] + 3) // 2 <= min(len(X) - 3, _MAX_QUADRATIC_TERMS):
        first, second = np.triu_indices(X.shape[1])
        families.append([np.hstack([X, X[:, first] * X[:, second]])])
    p_values = [
        len(family) * measure_linear_association(regressors, standardize_values(y)).p_value
        for y in targets.T
        for family in families
        for regressors in family
    ]
    return min(len(families) * targets.shape[1] * min(p_values), 1.0) if p_values else 1.0


def _compute_group_means(matrix: Floats, group_ids: Ints) -> Floats:
    _, group_ids, sizes = np.unique(group_ids, return_inverse=True, return_counts=True)
    sums = np.zeros((len(sizes), matrix.shape[1]))
    np.add.at(sums, group_ids, matrix)
    return sums / sizes[:, None]
