"""Cross-validation of a selection path: the whole search is repeated on each training set."""

from collections.abc import Iterator, Sequence

import numpy as np
import scipy

from gmdh_engine.arrays import Floats
from gmdh_engine.linalg.qr import QRFactor, compute_r_factor, factorize_problem
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem
from gmdh_engine.splits import Folds


def iter_fold_factors(
    problem: Problem, folds: Folds, center: Floats, monitor: Monitor
) -> Iterator[tuple[QRFactor, int, QRFactor]]:
    """Yield for each split the training factor, its number of distinct rows, and the validation factor."""
    fold_sizes = np.bincount(folds.fold_ids)
    factors = [
        factorize_problem(problem, folds.get_row_indices(fold), center, monitor)
        for fold in range(len(fold_sizes))
    ]
    should_merge = problem.row_count > 3 * len(factors) * problem.column_count
    for train_folds, validation_fold in folds.splits:
        first, *others = (factors[fold] for fold in train_folds)
        factor = (
            first.merge(*others)
            if should_merge
            else factorize_problem(problem, folds.get_row_indices(*train_folds), center, monitor)
        )
        yield factor, int(fold_sizes[list(train_folds)].sum()), factors[validation_fold]


def compute_validation_errors(
    train_factor: QRFactor,
    validation_factor: QRFactor,
    models: Sequence[tuple[int, ...]],
    sizes: Sequence[int],
) -> Floats:
    """Return for each of `sizes` the validation SSE of the largest of `models` that does not exceed it.

    A fold's path can skip a size, because of a block, or end early.
    """
    models = sorted(models, key=len)
    errors: list[float] = []
    for order, lengths in _group_nested_models(models):
        errors += _compute_prefix_errors(train_factor, validation_factor, order)[lengths].tolist()
    indices = np.searchsorted([len(terms) for terms in models], sizes, side="right") - 1
    return np.array(errors)[np.maximum(indices, 0)]


def summarize_fold_errors(errors: Floats, fold_weights: Floats) -> tuple[Floats, Floats]:
    """Return the mean squared error and its standard error, from (folds, sizes) SSEs and (folds,) weights."""
    mean = errors.sum(axis=0) / fold_weights.sum()
    relative_errors = (
        errors / fold_weights[:, None] / mean - 1
    )  # Squares of the errors themselves could overflow.
    return mean, mean * np.sqrt(
        fold_weights @ relative_errors**2 / fold_weights.sum() / max(len(fold_weights) - 1, 1)
    )


def _group_nested_models(models: Sequence[tuple[int, ...]]) -> Iterator[tuple[list[int], list[int]]]:
    """Yield each chain of nested models as an order of terms and the models' prefix lengths in it."""
    order: list[int] = []
    lengths: list[int] = []
    for terms in models:
        added = set(terms).difference(order)
        if len(order) + len(added) > len(terms):
            yield order, lengths
            order, lengths, added = [], [], set(terms)
        order += sorted(added)
        lengths.append(len(terms))
    yield order, lengths


def _compute_prefix_errors(train_factor: QRFactor, validation_factor: QRFactor, order: list[int]) -> Floats:
    """Return the (terms + 1,) validation SSEs of the fits on the first 0, 1, 2, ... terms of `order`."""
    columns = [0, *(term + 1 for term in order)]
    R = compute_r_factor(train_factor.R[:, [*columns, -1]])[: len(columns)]
    basis = scipy.linalg.blas.dtrsm(1.0, R[:, :-1], validation_factor.R[:, columns], side=1)
    residuals = validation_factor.R[:, -1:] - np.cumsum(basis * R[:, -1], axis=1)
    errors: Floats = np.einsum("ij,ij->j", residuals, residuals)
    return errors
