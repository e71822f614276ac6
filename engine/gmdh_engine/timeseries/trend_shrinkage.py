"""Shrinkage of a fitted trend towards the long-run drift, a straight line on the original scale.

The filters follow the recent slope, and on logarithms they compound it. Over several years both are
unreliable, and an average with a random walk with drift is more accurate than either.
"""

import numpy as np
import scipy

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.timeseries.filter_parameters import DAMPING_RATES
from gmdh_engine.timeseries.specification import ForecastSpec

_DRIFT_WEIGHT = 2 / 3
_MIN_REFERENCE_HORIZON = 8
# The largest change at the reference horizon, in standard deviations of a random walk.
_MAX_SHIFT = 2
_CONCAVE_COLUMN = 1 + DAMPING_RATES.index(0.8)
_MAX_RELATIVE_DECLINE = 0.2
_MAX_DIFFERENCE_MEDIANS = 6
# From a random walk (0), whose drift joins its ends, to a line with noise (1), whose drift is its slope.
_MA_COEFFICIENTS = (0.0, 0.5, 0.8, 0.95, 1.0)


def shrink_trend(
    coefficients: Floats, level: float, adjusted: Floats, spec: ForecastSpec, season_length: int
) -> Floats:
    """Return the change to the trend `coefficients` of h and of each `rate^h - 1`.

    `adjusted` is the transformed history without its seasons and regressors, and `level` its current level.
    """
    observed_indices = np.flatnonzero(~np.isnan(adjusted))
    steps = np.arange(1, max(_MIN_REFERENCE_HORIZON, season_length) + 1)
    basis = np.column_stack([steps, *(rate**steps - 1 for rate in DAMPING_RATES)])
    drift = _estimate_drift(spec.invert_transform(adjusted[observed_indices]), observed_indices)
    target = np.zeros(len(coefficients))
    target[0] = drift
    if spec.log_transform:
        growth_rate = drift / float(spec.invert_transform(np.array(level)))
        target[0] = max(growth_rate, -_MAX_RELATIVE_DECLINE)
        if growth_rate > 0:
            target = _fit_concave_path(basis, np.log1p(growth_rate * steps))
    change = _DRIFT_WEIGHT * (target - coefficients)
    # A history that follows its trend closely, such as exact growth, is evidence against the change.
    max_shift = _MAX_SHIFT * np.diff(adjusted[observed_indices]).std() * np.sqrt(len(steps))
    return np.asarray(change * min(1, max_shift / max(np.abs(basis @ change).max(), 1e-300)))


def _fit_concave_path(basis: Floats, path: Floats) -> Floats:
    """Return the coefficients of h and of one damped term that fit `path` and never turn downwards."""
    coefficients = np.zeros(basis.shape[1])
    for columns in ([0, _CONCAVE_COLUMN], [_CONCAVE_COLUMN]):
        coefficients[:] = 0
        coefficients[columns] = np.linalg.lstsq(basis[:, columns], path)[0]
        if coefficients[0] >= 0:
            break
    return coefficients


def _estimate_drift(values: Floats, periods: Ints) -> float:
    """Return the mean change per period, without level shifts, and shrunk towards 0 by its uncertainty."""
    differences = np.diff(values)
    median = np.median(differences)
    limit = _MAX_DIFFERENCE_MEDIANS * np.quantile(np.abs(differences - median), 0.75)
    differences = np.clip(differences, median - limit, median + limit)
    scale = np.abs(differences).max()
    if not scale:
        return 0.0
    _, mean, variance = min(_fit_moving_average(differences / scale, theta) for theta in _MA_COEFFICIENTS)
    return float(scale * len(differences) / np.ptp(periods) * mean**3 / max(mean**2 + variance, 1e-300))


def _fit_moving_average(values: Floats, theta: float) -> tuple[float, float, float]:
    """Fit `mean + e[t] - theta·e[t-1]` by generalized least squares.

    Returns the deviance, the mean and the variance of the mean.
    """
    count = len(values)
    factor = scipy.linalg.cholesky_banded(np.repeat([[-theta], [1 + theta**2]], count, axis=1))
    weights = scipy.linalg.cho_solve_banded((factor, False), np.ones(count))
    mean = weights @ values / weights.sum()
    residuals = values - mean
    rss = max(residuals @ scipy.linalg.cho_solve_banded((factor, False), residuals), 1e-300)
    # The restricted likelihood, which accounts for the estimated mean.
    deviance = (count - 1) * np.log(rss) + 2 * np.log(factor[1]).sum() + np.log(weights.sum())
    return deviance, mean, rss / max(count - 1, 1) / weights.sum()
