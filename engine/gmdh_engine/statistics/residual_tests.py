"""Tests of the assumptions of least squares: independent, equally variable and normal errors."""

import math

import numpy as np
import scipy
from numpy.polynomial.polynomial import polyval

from gmdh_engine.arrays import Floats
from gmdh_engine.statistics.covariance import HypothesisTest
from gmdh_engine.statistics.linearization import LinearizedFit

_MIN_DEGREES_OF_FREEDOM = 3
# The sample sizes for which the approximation of Royston (1992) holds, and its polynomials.
_MIN_SHAPIRO_ROWS, _MAX_SMALL_SAMPLE_ROWS, _MAX_SHAPIRO_ROWS = 6, 11, 5_000
_END_WEIGHT_CORRECTIONS = (
    (0.0, 0.042981, -0.293762, -1.752461, 5.682633, -3.582633),
    (0.0, 0.221157, -0.147981, -2.071190, 4.434685, -2.706056),
)
_SMALL_SAMPLE_BOUND = (-2.273, 0.459)
_SMALL_SAMPLE_MOMENTS = (0.5440, -0.39978, 0.025054, -0.0006714), (1.3822, -0.77857, 0.062767, -0.0020322)
_LARGE_SAMPLE_MOMENTS = (-1.5861, -0.31082, -0.083751, 0.0038915), (-0.4803, -0.082676, 0.0030302)


def compute_residual_tests(fit: LinearizedFit) -> dict[str, HypothesisTest]:
    """Return those of "durbin_watson", "breusch_pagan", "shapiro_wilk" and "jarque_bera" that apply."""
    if fit.is_exact or fit.degrees_of_freedom < _MIN_DEGREES_OF_FREEDOM or not np.ptp(fit.residuals):
        return {}
    residuals = fit.residuals / np.abs(fit.residuals).max()  # Fourth powers must not overflow.
    tests = {
        "durbin_watson": _compute_durbin_watson(residuals, fit.basis),
        "breusch_pagan": _compute_breusch_pagan(residuals, fit.basis),
        "shapiro_wilk": _compute_shapiro_wilk(residuals),
        "jarque_bera": _compute_jarque_bera(residuals),
    }
    return {name: test for name, test in tests.items() if test is not None}


def _compute_durbin_watson(residuals: Floats, basis: Floats) -> HypothesisTest:
    """The two-sided p-value is from the normal law with the statistic's exact moments for this design."""
    row_count, rank = basis.shape
    statistic = float(np.sum(np.diff(residuals) ** 2) / (residuals @ residuals))
    differences = np.diff(basis, axis=0)
    gram = differences.T @ differences
    second_differences = np.diff(differences, axis=0, prepend=0.0, append=0.0)
    trace = 2 * (row_count - 1) - np.trace(gram)
    squared_trace = 2 * (3 * row_count - 4) - 2 * np.vdot(second_differences, second_differences)
    squared_trace += np.vdot(gram, gram)
    df = row_count - rank
    variance = 2 * (squared_trace - trace**2 / df) / (df * (df + 2))
    z = abs(statistic - trace / df) / math.sqrt(max(variance, 1e-12))
    return HypothesisTest(statistic, float(2 * scipy.special.ndtr(-z)))


def _compute_breusch_pagan(residuals: Floats, basis: Floats) -> HypothesisTest | None:
    """Koenker's studentized form: n R² of the squared residuals on a constant and the regressors."""
    squares = residuals**2 - np.mean(residuals**2)
    means = basis.mean(axis=0)
    variances, axes = np.linalg.eigh(np.eye(len(means)) - len(basis) * np.outer(means, means))
    is_kept = variances > 1e-9  # Centering removes the direction of the constant.
    if not is_kept.any() or np.abs(squares).max() < 1e-9:
        return None
    explained = np.sum((squares @ basis @ axes[:, is_kept]) ** 2 / variances[is_kept])
    statistic = float(len(basis) * explained / (squares @ squares))
    return HypothesisTest(statistic, float(scipy.special.chdtrc(is_kept.sum(), statistic)))


def _compute_shapiro_wilk(residuals: Floats) -> HypothesisTest | None:
    if not _MIN_SHAPIRO_ROWS <= (n := len(residuals)) <= _MAX_SHAPIRO_ROWS:
        return None
    scores = scipy.special.ndtri((np.arange(1, n + 1) - 0.375) / (n + 0.25))
    ends = scores[-2:] / np.linalg.norm(scores) + [polyval(n**-0.5, c) for c in _END_WEIGHT_CORRECTIONS]
    middle = scores[2:-2] * math.sqrt(1 - 2 * ends @ ends) / np.linalg.norm(scores[2:-2])
    weights = np.concatenate([-ends[::-1], middle, ends])
    statistic = float((weights @ np.sort(residuals)) ** 2 / (n * residuals.var()))
    normalized = math.log(max(1 - statistic, 1e-300))
    if n <= _MAX_SMALL_SAMPLE_ROWS:
        normalized = -math.log(max(float(polyval(n, _SMALL_SAMPLE_BOUND)) - normalized, 1e-300))
        mean, log_sd = (float(polyval(n, c)) for c in _SMALL_SAMPLE_MOMENTS)
    else:
        mean, log_sd = (float(polyval(math.log(n), c)) for c in _LARGE_SAMPLE_MOMENTS)
    return HypothesisTest(statistic, float(scipy.special.ndtr((mean - normalized) / math.exp(log_sd))))


def _compute_jarque_bera(residuals: Floats) -> HypothesisTest:
    z = (residuals - residuals.mean()) / residuals.std()
    squares = z * z
    statistic = float(len(z) / 6 * (np.mean(squares * z) ** 2 + (np.mean(squares * squares) - 3) ** 2 / 4))
    return HypothesisTest(statistic, math.exp(-statistic / 2))
