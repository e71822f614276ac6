"""Significance tests on raw columns, shared by the detection of subjects, drift and outlying cells."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import scipy

from gmdh_desktop.preprocessing.features import convert_to_numbers
from gmdh_desktop.tables.table import Column
from gmdh_engine.arrays import Floats, Ints

_MAX_REGRESSORS = 40
_MAX_DUMMY_LEVELS = 12
_MIN_ROWS_PER_REGRESSOR = 3
# A residual below this fraction of the target's standard deviation is rounding error.
_ROUNDING_TOLERANCE = 1e-9


class Association(NamedTuple):
    """The adjusted R² of a fit and the p-value of its F test."""

    strength: float
    p_value: float


NO_ASSOCIATION = Association(0.0, 1.0)


def extract_numbers(column: Column, row_indices: Ints) -> Floats:
    return convert_to_numbers(Column(column.name, column.kind, column.values[row_indices]))


def standardize_values(values: Floats) -> Floats:
    """Return the z-scores of `values`, with 0 for a non-finite value or a constant column."""
    finite = np.isfinite(values)
    scores = np.zeros(len(values))
    if finite.any() and values[finite].min() < values[finite].max():
        scaled = values[finite] / np.abs(values[finite]).max()
        scores[finite] = (scaled - scaled.mean()) / (scaled.std() or 1.0)
    return scores


def encode_target(target: Column, row_indices: Ints) -> Floats:
    """Return the z-scores of a numeric `target`, or of the indicator of its commonest level."""
    values = extract_numbers(target, row_indices)
    if target.kind == "category":
        values = (values == np.bincount(values.astype(np.intp)).argmax()).astype(np.float64)
    return standardize_values(values)


def encode_regressors(columns: Iterable[Column], row_indices: Ints) -> Floats:
    """Return a (rows, regressors) matrix of z-scores, with dummy variables for small categories."""
    limit = min(_MAX_REGRESSORS, len(row_indices) // _MIN_ROWS_PER_REGRESSOR)
    regressors: list[Floats] = []
    for column in columns:
        if len(regressors) >= limit:
            break
        if column.kind == "number":
            regressors.append(column.values[row_indices])
        elif column.kind == "category" and len(column.levels) <= _MAX_DUMMY_LEVELS:
            codes = column.values[row_indices]
            regressors += [(codes == code).astype(np.float64) for code in range(1, len(column.levels))]
    scores = [standardize_values(values) for values in regressors[:limit]]
    return np.reshape(scores, (len(scores), len(row_indices))).T


def compute_column_basis(X: Floats) -> Floats:
    """Return an orthonormal basis of the centred columns of `X`."""
    if not X.shape[1]:
        return X
    left_vectors, singular_values, _ = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
    return np.asarray(left_vectors[:, singular_values > 1e-8 * singular_values[0]])


def compute_residuals(X: Floats, y: Floats) -> Floats:
    """Return the least-squares residuals of `y` on `X` and an intercept; all zeros for an exact fit."""
    basis = compute_column_basis(X)
    residuals: Floats = y - y.mean() - basis @ (basis.T @ y)
    return residuals if residuals.std() > _ROUNDING_TOLERANCE * y.std() else np.zeros(len(y))


def measure_linear_association(X: Floats, y: Floats) -> Association:
    basis = compute_column_basis(X)
    return _compute_f_test(float(np.sum((basis.T @ y) ** 2)), y, basis.shape[1])


def measure_group_association(group_ids: Ints, y: Floats) -> Association:
    """Return the one-way ANOVA of `y`. `group_ids` are consecutive from 0."""
    sums, counts = np.bincount(group_ids, y - y.mean()), np.bincount(group_ids)
    return _compute_f_test(float(np.sum(sums**2 / counts)), y, len(counts) - 1)


def _compute_f_test(explained_squares: float, y: Floats, parameter_count: int) -> Association:
    total_squares, degrees_of_freedom = float(y.var() * len(y)), len(y) - parameter_count - 1
    if not total_squares or parameter_count < 1 or degrees_of_freedom < 1:
        return NO_ASSOCIATION
    unexplained_fraction = min(max(1 - explained_squares / total_squares, 0.0), 1.0)
    return Association(
        1 - unexplained_fraction * (len(y) - 1) / degrees_of_freedom,
        float(scipy.special.betainc(degrees_of_freedom / 2, parameter_count / 2, unexplained_fraction)),
    )
