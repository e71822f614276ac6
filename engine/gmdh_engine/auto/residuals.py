"""Diagnostics of residuals: remaining structure, dependence between rows and unequal variance."""

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.problem import Problem

_MAX_QUERY_ROWS = 400
_MIN_NEIGHBOR_CORRELATION = 0.25
_MIN_STANDARD_ERRORS = 2.5


def has_structure(inputs: Floats, residuals: Floats) -> bool:
    """Return whether rows that are adjacent in one of `inputs` (columns, rows), or in all, have similar
    residuals.
    """
    spans = np.ptp(inputs, axis=1)
    if not spans.any() or not residuals.any():
        return False
    points = ((inputs - inputs.min(axis=1, keepdims=True))[spans > 0] / spans[spans > 0, None]).T
    # Ties are shuffled, because the rows are sorted by the target.
    order = np.random.default_rng(0).permutation(len(points))
    points, residuals = points[order], residuals[order]
    queries = np.arange(min(len(points), _MAX_QUERY_ROWS))
    distances = (points**2).sum(axis=1) - 2 * points[queries] @ points.T
    distances[queries, queries] = np.inf
    sequences = residuals[np.argsort(points.T, axis=1, kind="stable")]
    pairs = [(residuals[queries], residuals[distances.argmin(axis=1)])]
    pairs += [(sequence[1:], sequence[:-1]) for sequence in sequences]
    return any(
        2 * (first @ second) / max(first @ first + second @ second, 1e-300)
        > max(_MIN_NEIGHBOR_CORRELATION, _MIN_STANDARD_ERRORS / len(first) ** 0.5)
        for first, second in pairs
    )


def compute_innovation_variance(problem: Problem, residuals: Floats) -> float:
    """Return the mean squared error of predicting each of `residuals` from the previous one of its group."""
    previous, current = _list_consecutive_pairs(problem, residuals)
    slope = previous @ current / max(previous @ previous, 1e-300)
    return float(np.mean((current - slope * previous) ** 2))


def compute_row_correlation(problem: Problem, residuals: Floats) -> float:
    """Return the correlation of `residuals` between consecutive rows if ordered, or else within groups."""
    if problem.groups is None or problem.ordered:
        covariance = np.mean(np.multiply(*_list_consecutive_pairs(problem, residuals)))
    else:
        sizes = np.bincount(problem.groups)
        pair_sum = np.sum(np.bincount(problem.groups, residuals) ** 2) - residuals @ residuals
        covariance = pair_sum / max(sizes @ (sizes - 1), 1)
    return float(covariance / np.mean(residuals**2))


def _list_consecutive_pairs(problem: Problem, residuals: Floats) -> tuple[Floats, Floats]:
    sequence = residuals if problem.groups is None else residuals[np.argsort(problem.groups, kind="stable")]
    return sequence[:-1], sequence[1:]


def estimate_precisions(predictions: Floats, residuals: Floats, weights: Floats) -> Floats:
    """Return (rows,) relative precisions, for the most likely of a variance proportional to 1, y or y²."""
    if predictions.min() <= 0:
        return np.ones(len(predictions))
    log_predictions = np.log(predictions)
    precisions = np.exp(-np.arange(3)[:, None] * (log_predictions - weights @ log_predictions))
    best: Floats = precisions[np.argmin(precisions @ (weights * residuals**2))]
    return best
