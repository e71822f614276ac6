"""A least-squares fit in orthonormal coordinates, which is the same for linear and nonlinear models."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.models import AdditiveModel
from gmdh_engine.problem import Problem
from gmdh_engine.statistics.covariance import MAX_LEVERAGE, Estimates, apply_sandwich
from gmdh_engine.statistics.linear import LinearStatistics

_RANK_TOLERANCE = 1e-9
# A parameter with a larger component in the null space of the Jacobian is not identifiable.
_MAX_NULL_COMPONENT = 1e-5
_EXACT_FIT_TOLERANCE = 1e-11


@dataclass(frozen=True, eq=False)
class LinearizedFit:
    """Errors e in the (rows,) `targets` change the (parameters,) `values` by `transform @ basis.T @ e`.

    `basis` is (rows, rank), with orthonormal columns. A parameter that is fixed or not identifiable has a
    zero row in `transform`. Rows are unweighted.
    """

    values: Floats
    targets: Floats
    residuals: Floats
    basis: Floats
    transform: Floats
    degrees_of_freedom: int
    has_intercept: bool = True

    @cached_property
    def leverage(self) -> Floats:
        return np.asarray(np.einsum("ij,ij->i", self.basis, self.basis))

    @property
    def rss(self) -> float:
        return float(self.residuals @ self.residuals)

    @property
    def tss(self) -> float:
        """The total sum of squares: about the mean, or about zero without an intercept."""
        return float(np.sum((self.targets - self.has_intercept * self.targets.mean()) ** 2))

    @property
    def is_exact(self) -> bool:
        """Whether the residuals are only rounding error, so that tests on them are meaningless."""
        return self.degrees_of_freedom < 1 or self.rss <= _EXACT_FIT_TOLERANCE**2 * (
            self.targets @ self.targets
        )

    def estimate(self, error_type: str = "classical", groups: Ints | None = None) -> Estimates:
        """Return the estimates with the covariance of `error_type`; see `apply_sandwich`."""
        residual_sd = math.sqrt(self.rss / self.degrees_of_freedom) if self.degrees_of_freedom > 0 else 0.0
        classical = Estimates(self.values, residual_sd * self.transform, max(self.degrees_of_freedom, 1))
        if error_type == "classical":
            return classical
        # A row with leverage 1 is fitted exactly whatever its error, so it is given the typical error.
        residuals = np.where(self.leverage < MAX_LEVERAGE, self.residuals, residual_sd)
        scores = self.basis * residuals[:, None]
        return apply_sandwich(classical, self.transform, scores, self.leverage, error_type, groups)


def linearize_additive_model(
    problem: Problem, model: AdditiveModel, statistics: LinearStatistics
) -> LinearizedFit:
    """The parameters are the intercept, then the coefficients. `statistics` are those of `model`."""
    design, whitening = model.build_design_matrix(problem.X), statistics.whitening_matrix
    residuals = problem.y - (design @ model.coefficients + model.intercept)
    design -= statistics.means
    basis, transform = design @ whitening, np.vstack([-statistics.means @ whitening, whitening])
    if constant := math.sqrt(statistics.base_leverage):
        basis = np.column_stack([np.full(len(basis), constant), basis])
        transform = np.column_stack([constant * np.eye(len(transform), 1), transform])
    return LinearizedFit(
        statistics.estimates,
        problem.y,
        residuals,
        basis,
        transform * statistics.estimable[:, None],
        statistics.degrees_of_freedom,
        bool(constant),
    )


def linearize_jacobian(values: Floats, jacobian: Floats, targets: Floats, residuals: Floats) -> LinearizedFit:
    """`jacobian` is (rows, parameters), and has a zero column for a fixed parameter."""
    norms = np.asarray(np.hypot.reduce(jacobian, axis=0, initial=0.0))
    norms[norms == 0] = 1.0
    scaled = jacobian / norms
    _, singular_values, rotation = np.linalg.svd(np.linalg.qr(scaled, mode="r"))
    rank = int(np.sum(singular_values > _RANK_TOLERANCE))
    is_identifiable = np.linalg.norm(rotation[rank:], axis=0) < _MAX_NULL_COMPONENT
    whitening = rotation[:rank].T / singular_values[:rank]
    transform = whitening * (is_identifiable / norms)[:, None]
    return LinearizedFit(values, targets, residuals, scaled @ whitening, transform, len(targets) - rank)
