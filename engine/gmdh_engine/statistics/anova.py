"""Analysis of variance of a least-squares fit, and its leave-one-out R²."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import scipy

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.statistics.covariance import MAX_LEVERAGE, Estimates
from gmdh_engine.statistics.linearization import LinearizedFit

_ROUNDING_TOLERANCE = 1e-20


@dataclass(frozen=True)
class AnovaRow:
    """`source` is "model", "term", "residual", "lack_of_fit", "pure_error" or "total"."""

    source: str
    degrees_of_freedom: int
    sum_of_squares: float
    mean_square: float | None = None
    f: float | None = None
    p_value: float | None = None
    term: str | None = None


def compute_anova(
    fit: LinearizedFit, contrasts: Sequence[tuple[str, Floats]] = (), case_ids: Ints | None = None
) -> list[AnovaRow]:
    """Return the ANOVA table, whose F tests assume independent errors of equal variance.

    Each of `contrasts` is a term's name and the (hypotheses, parameters) matrix that is zero without it. Its
    sum of squares is adjusted for all other terms (type III). `case_ids` are equal for rows with identical
    inputs, whose scatter is the pure error.
    """
    total_df = len(fit.targets) - fit.has_intercept
    residual = _make_row("residual", fit.degrees_of_freedom, fit.rss)
    error = None if fit.is_exact else residual
    rows = [_make_row("model", total_df - fit.degrees_of_freedom, max(fit.tss - fit.rss, 0.0), error)]
    unit_variance_estimates = Estimates(fit.values, fit.transform, fit.degrees_of_freedom)
    for name, matrix in contrasts:
        sum_of_squares, rank = unit_variance_estimates.combine_linearly(matrix).compute_wald_statistic()
        if rank:
            rows.append(_make_row("term", rank, sum_of_squares, error, name))
    rows.append(residual)
    if case_ids is not None:
        case_sizes = np.bincount(case_ids)
        pure_df = len(case_ids) - len(case_sizes)
        if 0 < pure_df < fit.degrees_of_freedom:
            deviations = fit.targets - (np.bincount(case_ids, fit.targets) / case_sizes)[case_ids]
            pure_error = _make_row("pure_error", pure_df, float(deviations @ deviations))
            has_scatter = pure_error.sum_of_squares > _ROUNDING_TOLERANCE * fit.tss
            excess = max(fit.rss - pure_error.sum_of_squares, 0.0)
            lack_df = fit.degrees_of_freedom - pure_df
            rows += [
                _make_row("lack_of_fit", lack_df, excess, pure_error if has_scatter else None),
                pure_error,
            ]
    return [*rows, AnovaRow("total", total_df, fit.tss)]


def compute_predicted_r2(fit: LinearizedFit) -> float | None:
    """Return 1 - PRESS / TSS, or None if a row has leverage 1 and so cannot be predicted from the others."""
    if fit.leverage.max() >= MAX_LEVERAGE or not fit.tss:
        return None
    return 1 - float(np.sum((fit.residuals / (1 - fit.leverage)) ** 2)) / fit.tss


def find_case_ids(X: Floats) -> Ints:
    """Return (rows,) consecutive ids that are equal for the identical rows of `X`."""
    case_ids = np.zeros(len(X), np.intp)
    for column in X.T:
        values, codes = np.unique(column, return_inverse=True)
        cases, case_ids = np.unique(case_ids * len(values) + codes, return_inverse=True)
        if len(cases) == len(X):
            break
    return case_ids


def _make_row(
    source: str, df: int, sum_of_squares: float, error: AnovaRow | None = None, term: str | None = None
) -> AnovaRow:
    """Return a row, with an F test against `error` if that is given."""
    mean_square = sum_of_squares / df if df > 0 else None
    if mean_square is None or error is None or not error.mean_square:
        return AnovaRow(source, df, sum_of_squares, mean_square, term=term)
    f = mean_square / error.mean_square
    p_value = float(scipy.special.fdtrc(df, error.degrees_of_freedom, f))
    return AnovaRow(source, df, sum_of_squares, mean_square, f, p_value, term)
