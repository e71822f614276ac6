"""Unpenalized maximum-likelihood logistic regression, which gives the textbook odds ratios."""

import math
from dataclasses import dataclass

import numpy as np
import scipy

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.monitor import Monitor
from gmdh_engine.statistics.covariance import Estimates, apply_sandwich
from gmdh_engine.statistics.linearization import linearize_jacobian

_MAX_ITERATIONS, _MAX_STEP_HALVINGS = 80, 20
_LOG_ODDS_TOLERANCE = 1e-6
# Along a direction that separates classes, the log-odds diverge and the curvature vanishes.
_MIN_CURVATURE, _MAX_DIVERGENT_COMPONENT = 1e-9, 1e-4


@dataclass(frozen=True, eq=False)
class LogitFit:
    """For each class after the first, `estimates` has the intercept and coefficients of its log-odds against
    the first. `null_log_likelihood` is that of the intercepts alone.
    """

    estimates: Estimates
    log_likelihood: float
    null_log_likelihood: float

    @property
    def pseudo_r2(self) -> float:
        """McFadden's R²."""
        return 1 - self.log_likelihood / self.null_log_likelihood


def fit_logit(
    design: Floats,
    codes: Ints,
    error_type: str = "classical",
    groups: Ints | None = None,
    monitor: Monitor | None = None,
) -> LogitFit | None:
    """Fit the (rows,) class `codes` on a constant and the (rows, terms) `design`, by Newton's method.

    A parameter that diverges because its term separates classes is NaN. Return None if all do.
    """
    row_count, counts = len(codes), np.bincount(codes)
    zeros = np.zeros(row_count)
    orthonormal = linearize_jacobian(np.empty(0), np.column_stack([np.ones(row_count), design]), zeros, zeros)
    basis, indicators = orthonormal.basis, codes[:, None] == np.arange(1, len(counts))
    weights = np.zeros((len(counts) - 1, basis.shape[1]))
    log_likelihood, probabilities = _compute_likelihood(basis @ weights.T, codes)
    for _ in range(_MAX_ITERATIONS):
        if monitor is not None:
            monitor.raise_if_cancelled()
        curvatures, axes = np.linalg.eigh(_compute_information(basis, probabilities))
        if not (is_finite := curvatures > _MIN_CURVATURE).any():
            return None
        whitening = axes[:, is_finite] / np.sqrt(curvatures[is_finite])
        gradient = (indicators - probabilities).T @ basis
        step = (whitening @ (gradient.ravel() @ whitening)).reshape(weights.shape)
        if np.abs(basis @ step.T).max() < _LOG_ODDS_TOLERANCE:
            break
        for _ in range(_MAX_STEP_HALVINGS):
            new_likelihood, probabilities = _compute_likelihood(basis @ (weights + step).T, codes)
            if new_likelihood > log_likelihood * (1 + 1e-12):
                break
            step /= 2
        weights, log_likelihood = weights + step, new_likelihood
    else:
        return None

    to_parameters = np.kron(np.eye(len(weights)), orthonormal.transform)
    divergent_norms = np.hypot.reduce(to_parameters @ axes[:, ~is_finite], axis=1, initial=0.0)
    is_estimable = divergent_norms < _MAX_DIVERGENT_COMPONENT * np.hypot.reduce(to_parameters, axis=1)
    if not is_estimable.any():
        return None
    transform = to_parameters @ whitening * is_estimable[:, None]
    values = np.where(is_estimable, to_parameters @ (weights + step).ravel(), np.nan)
    estimates = Estimates(values, transform, math.inf)
    if error_type != "classical":
        scores = _multiply_rowwise(indicators - probabilities, basis) @ whitening
        leverage = _compute_leverage(basis, probabilities, whitening)
        estimates = apply_sandwich(estimates, transform, scores, leverage, error_type, groups)
    return LogitFit(estimates, log_likelihood, float(scipy.special.xlogy(counts, counts / row_count).sum()))


def _compute_likelihood(log_odds: Floats, codes: Ints) -> tuple[float, Floats]:
    """Return the log-likelihood, and the (rows, classes - 1) probabilities of the classes after the first."""
    log_probabilities = scipy.special.log_softmax(np.column_stack([np.zeros(len(codes)), log_odds]), axis=1)
    return float(log_probabilities[np.arange(len(codes)), codes].sum()), np.exp(log_probabilities[:, 1:])


def _multiply_rowwise(left: Floats, right: Floats) -> Floats:
    """Return the Kronecker product of each pair of rows."""
    return (left[:, :, None] * right[:, None, :]).reshape(len(left), -1)


def _compute_information(basis: Floats, probabilities: Floats) -> Floats:
    weighted = _multiply_rowwise(probabilities, basis)
    blocks = np.split(basis.T @ weighted, probabilities.shape[1], axis=1)
    return np.asarray(scipy.linalg.block_diag(*blocks) - weighted.T @ weighted)


def _compute_leverage(basis: Floats, probabilities: Floats, whitening: Floats) -> Floats:
    """Return the mean diagonal of each row's block of the hat matrix: with two classes, the hat value."""
    traces = -np.sum((_multiply_rowwise(probabilities, basis) @ whitening) ** 2, axis=1)
    for column, block in zip(probabilities.T, np.split(whitening, probabilities.shape[1]), strict=True):
        traces += column * np.sum((basis @ block) ** 2, axis=1)
    return np.asarray(traces / probabilities.shape[1])
