"""Selection of seasonal terms by F tests."""

import numpy as np
import scipy

from gmdh_engine.arrays import Floats
from gmdh_engine.timeseries.history import History, Season
from gmdh_engine.timeseries.terms import FourierTerm, SeasonalDummy, SeasonalTerm, evaluate_terms
from gmdh_engine.timeseries.transforms import shift_series

MAX_SEASONAL_DUMMIES = 24
_MAX_HARMONIC_ORDER = 26
_MAX_TEST_PERIODS = 3000
# With fewer cycles than this the test has little power, so the seasonal dummies are always kept.
_MIN_CYCLES_TO_REJECT = 4
_DUMMY_ALPHA, _HARMONIC_ALPHA = 0.2, 0.02


def select_seasonal_terms(
    transformed: Floats, seasons: tuple[Season, ...], max_harmonics: int
) -> list[SeasonalTerm]:
    """Return the significant seasonal terms: dummies for a short season, Fourier pairs for a long one.

    Each group is tested in one regression with the other groups, a linear trend and the first lag.
    """
    groups = _build_term_groups(seasons, len(transformed))
    if not groups:
        return []
    p_values = _compute_p_values(transformed, groups)
    selected_indices, harmonic_count = [], 0
    for index in np.argsort(p_values, kind="stable"):
        first_term = groups[index][0]
        if isinstance(first_term, SeasonalDummy):
            if (
                p_values[index] < _DUMMY_ALPHA
                or len(transformed) < _MIN_CYCLES_TO_REJECT * first_term.season.length
            ):
                selected_indices.append(index)
        elif p_values[index] < _HARMONIC_ALPHA and (harmonic_count := harmonic_count + 1) <= max_harmonics:
            selected_indices.append(index)
    return [term for index in sorted(selected_indices) for term in groups[index]]


def _build_term_groups(seasons: tuple[Season, ...], period_count: int) -> list[list[SeasonalTerm]]:
    groups: list[list[SeasonalTerm]] = []
    for index, season in enumerate(seasons):
        if index == 0 and season.length <= MAX_SEASONAL_DUMMIES and season.length == int(season.length):
            groups.append([SeasonalDummy(season, position) for position in range(int(season.length))])
            continue
        for harmonic in range(
            1, min(_MAX_HARMONIC_ORDER, int((season.length - 1) / 2), period_count // 6) + 1
        ):
            # Skip the harmonics that a shorter season already spans.
            if not any(harmonic * shorter.length % season.length == 0 for shorter in seasons[:index]):
                groups.append([FourierTerm(season, harmonic, True), FourierTerm(season, harmonic, False)])
    return groups


def _compute_p_values(transformed: Floats, groups: list[list[SeasonalTerm]]) -> Floats:
    """Return the F-test p-value of each group, or zeros with fewer than 3 residual degrees of freedom."""
    tested_groups = [group[1:] if isinstance(group[0], SeasonalDummy) else group for group in groups]
    seasonal_columns = evaluate_terms(
        tuple(term for group in tested_groups for term in group), History(transformed, 0), 1
    )
    values = (transformed - np.nanmean(transformed)) / (np.nanstd(transformed) or 1)
    trend = np.vander(np.linspace(-1, 1, len(values)), 2)
    matrix = np.column_stack([seasonal_columns, trend, shift_series(values, 1), values])[-_MAX_TEST_PERIODS:]
    matrix = matrix[~np.isnan(matrix).any(axis=1)]
    X, y = matrix[:, :-1], matrix[:, -1]
    if (degrees_of_freedom := len(y) - X.shape[1]) < 3:
        return np.zeros(len(groups))
    # The ridge handles noise-free series, in which the first lag is collinear with the other terms.
    ridge = np.append(np.full(X.shape[1] - 1, 1e-9), 1e-5)
    inverse = np.linalg.inv(X.T @ X + np.diag(ridge))
    coefficients = inverse @ (X.T @ y)
    residual_variance = max(np.square(y - X @ coefficients).sum() / degrees_of_freedom, 1e-12)
    ends = np.cumsum([len(group) for group in tested_groups])
    sizes = np.diff(ends, prepend=0)
    group_slices = [slice(end - size, end) for end, size in zip(ends, sizes, strict=True)]
    explained_ss = np.array(
        [
            coefficients[group_slice]
            @ np.linalg.solve(inverse[group_slice, group_slice], coefficients[group_slice])
            for group_slice in group_slices
        ]
    )
    return np.asarray(
        scipy.special.fdtrc(
            sizes, degrees_of_freedom, np.maximum(explained_ss, 0) / sizes / residual_variance
        )
    )
