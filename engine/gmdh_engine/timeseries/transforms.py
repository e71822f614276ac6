"""Lagging, differencing, detrending and causal imputation of a series."""

import numpy as np

from gmdh_engine.arrays import Floats


def build_lag_matrix(values: Floats, lag_count: int) -> tuple[Floats, Floats]:
    """Return X of shape (periods - lag_count, lag_count), oldest lag first, and the next value y of
    each row.
    """
    windows = np.lib.stride_tricks.sliding_window_view(values, lag_count + 1)
    return windows[:, :-1], windows[:, -1]


def fill_missing(values: Floats, season_length: int = 1) -> Floats:
    """Replace each NaN by the value one season earlier, else by the previous value. Leading NaNs remain."""
    filled = values.copy()
    for period in np.flatnonzero(np.isnan(values[1:])) + 1:
        seasonal_value = filled[period - season_length] if period >= season_length else np.nan
        filled[period] = filled[period - 1] if np.isnan(seasonal_value) else seasonal_value
    return filled


def extend_series(values: Floats, period_count: int, season_length: int = 1) -> Floats:
    """Pad or truncate `values` to `period_count`, imputing missing and padded values with `fill_missing`."""
    return fill_missing(
        np.append(values, np.full(max(period_count - len(values), 0), np.nan))[:period_count], season_length
    )


def compute_differences(values: Floats, lag: int) -> Floats:
    """Return `values[t] - values[t - lag]`, with leading NaNs. A `lag` of 0 returns `values` unchanged."""
    if lag == 0:
        return values
    return values - shift_series(values, lag)


def shift_series(values: Floats, lag: int) -> Floats:
    return np.append(np.full(lag, np.nan), values)[: len(values)]


def compute_variance(values: Floats) -> float:
    """Return the sample variance of the non-NaN values, or infinity if there are fewer than 3."""
    observed = values[~np.isnan(values)]
    return float(observed.var(ddof=1)) if len(observed) > 2 else np.inf


def remove_trend(values: Floats, degree: int = 1) -> Floats:
    """Return the residuals of a least-squares polynomial trend of the given `degree`."""
    observed = ~np.isnan(values)
    powers = np.vander(np.linspace(-1, 1, len(values)), degree + 1)
    residuals: Floats = values - powers @ np.linalg.lstsq(powers[observed], values[observed])[0]
    return residuals
