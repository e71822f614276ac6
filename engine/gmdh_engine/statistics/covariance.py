"""Estimates with their covariance, and the sandwich estimators of that covariance."""

import math
from dataclasses import dataclass, replace

import numpy as np
import scipy

from gmdh_engine.arrays import Floats, Ints

MAX_LEVERAGE = 1 - 1e-9
_RANK_TOLERANCE = 1e-9


@dataclass(frozen=True)
class HypothesisTest:
    statistic: float
    p_value: float


@dataclass(frozen=True, eq=False)
class Estimates:
    """(parameters,) `values`, whose covariance is `root @ root.T`.

    A parameter whose row of `root` is zero is not estimable, and its statistics are NaN. Tests use Student's
    t with `degrees_of_freedom`, which is infinite for a z test. `cluster_count` is 0 without clusters.
    """

    values: Floats
    root: Floats
    degrees_of_freedom: float
    error_type: str = "classical"
    cluster_count: int = 0

    @property
    def standard_errors(self) -> Floats:
        norms = np.hypot.reduce(self.root, axis=1, initial=0.0)
        return np.where(norms > 0, norms, np.nan)

    @property
    def t(self) -> Floats:
        return self.values / self.standard_errors

    @property
    def p(self) -> Floats:
        return np.asarray(2 * scipy.special.stdtr(self.degrees_of_freedom, -np.abs(self.t)))

    def compute_interval(self) -> tuple[Floats, Floats]:
        """Return the lower and upper 95% confidence limits."""
        half_widths = scipy.special.stdtrit(self.degrees_of_freedom, 0.975) * self.standard_errors
        return self.values - half_widths, self.values + half_widths

    def combine_linearly(self, matrix: Floats) -> Estimates:
        """Return the estimates of `matrix @ parameters`."""
        return replace(self, values=matrix @ self.values, root=matrix @ self.root)

    def compute_wald_statistic(self) -> tuple[float, int]:
        """Return the chi-squared statistic of all estimable parameters being zero, and its rank."""
        errors = self.standard_errors
        if not (mask := np.isfinite(errors)).any():
            return 0.0, 0
        vectors, singular_values, _ = np.linalg.svd(self.root[mask] / errors[mask, None], full_matrices=False)
        is_kept = singular_values > _RANK_TOLERANCE
        whitened = self.t[mask] @ vectors[:, is_kept] / singular_values[is_kept]
        return float(whitened @ whitened), int(is_kept.sum())

    def compute_f_test(self) -> HypothesisTest | None:
        """Return the Wald F test of all parameters being zero, or None if their covariance is singular."""
        statistic, rank = self.compute_wald_statistic()
        if not rank or rank < np.isfinite(self.standard_errors).sum():
            return None
        f = statistic / rank
        return HypothesisTest(f, float(scipy.special.fdtrc(rank, self.degrees_of_freedom, f)))


def apply_sandwich(
    classical: Estimates,
    transform: Floats,
    scores: Floats,
    leverage: Floats,
    error_type: str,
    groups: Ints | None,
) -> Estimates:
    """Return `classical` with the covariance of `error_type`: "classical", "robust" (HC3) or "cluster" (CR1).

    The estimation error is `transform @ scores.sum(axis=0)`, where `scores` is (rows, rank). Clusters use
    the finite-sample factor of Stata and statsmodels, and t tests with one degree of freedom fewer than there
    are clusters. With fewer than two clusters, `classical` is returned.
    """
    if error_type == "classical" or not classical.root.any():
        return classical
    if error_type == "robust":
        scaled = scores / np.where(leverage < MAX_LEVERAGE, 1 - leverage, 1.0)[:, None]
        return replace(classical, root=transform @ np.linalg.qr(scaled, mode="r").T, error_type=error_type)
    if error_type != "cluster" or groups is None:
        raise ValueError(f"error_type {error_type!r} is unknown, or requires groups")
    labels, codes = np.unique(groups, return_inverse=True)
    if (cluster_count := len(labels)) < 2:
        return classical
    row_count, rank = scores.shape
    totals = np.column_stack([np.bincount(codes, column) for column in scores.T])
    factor = cluster_count / (cluster_count - 1) * (row_count - 1) / max(row_count - rank, 1)
    return Estimates(
        classical.values,
        math.sqrt(factor) * transform @ np.linalg.qr(totals, mode="r").T,
        math.inf if math.isinf(classical.degrees_of_freedom) else cluster_count - 1,
        error_type,
        cluster_count,
    )
