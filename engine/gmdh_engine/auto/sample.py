"""The weighted rows that the search uses, and the scoring of a model's errors on them."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.linalg.qr import ROUNDING_TOLERANCE
from gmdh_engine.problem import Problem
from gmdh_engine.row_order import sort_rows

_MAX_ROWS = 5000
_MAX_CELLS = 2_000_000
_MIN_ROWS = 500
# A fit is exact if its error is at most this fraction of the target's standard deviation.
_EXACT_FIT_TOLERANCE = 1e-9


@dataclass(frozen=True, eq=False)
class WeightedSample:
    """`inputs` has shape (columns, rows); `target` and `weights` have shape (rows,). `weights` sum to 1."""

    inputs: Floats
    target: Floats
    weights: Floats

    @classmethod
    def from_problem(cls, problem: Problem) -> WeightedSample:
        weights = np.ones(problem.row_count) if problem.weights is None else problem.weights
        return cls(np.ascontiguousarray(problem.X.T), problem.y, weights / weights.sum())

    @cached_property
    def effective_size(self) -> float:
        """Kish's effective sample size, so that duplicates of a row add no evidence."""
        return float(1 / (self.weights @ self.weights))

    @cached_property
    def centered_target(self) -> Floats:
        return self.center(self.target)

    @cached_property
    def variance(self) -> float:
        return float(self.weights @ self.centered_target**2)

    @cached_property
    def rounding_error(self) -> float:
        """The largest error that still counts as an exact fit."""
        return max(
            _EXACT_FIT_TOLERANCE * self.variance**0.5
            + 100 * ROUNDING_TOLERANCE * float(np.abs(self.target).max()),
            1e-150,
        )

    def center(self, values: Floats) -> Floats:
        """Subtract the weighted mean from `values`, of shape (..., rows)."""
        centered: Floats = values - np.asarray(values @ self.weights)[..., None]
        return centered

    def score_interactions(self, values: Floats, residuals: Floats) -> Floats:
        """Return (k, k) t statistics of `residuals` on each centered pairwise product of `values`
        (k, rows).
        """
        centered = self.center(values)
        centered /= np.maximum(np.abs(centered).max(axis=1, keepdims=True), 1e-300)
        weighted = centered * (self.weights * residuals / max(np.abs(residuals).max(), 1e-300))
        t_statistics: Floats = np.abs(weighted @ centered.T) / np.sqrt(weighted**2 @ (centered**2).T + 1e-300)
        return t_statistics

    def aggregate_errors(self, errors: Floats) -> float:
        """Return the weighted power mean of the absolute `errors`, at least `rounding_error`.

        The power is 1.5, between squared and absolute error, so a term gains little from a few outliers.
        """
        magnitudes = np.abs(errors)
        return max(float(self.weights @ (magnitudes * np.sqrt(magnitudes))) ** (2 / 3), self.rounding_error)

    def is_exact(self, error: float) -> bool:
        return error <= self.rounding_error

    def score_error(self, error: float) -> float:
        """Convert `error` to the scale of AIC and BIC (lower is better), where a noise term gains about 1."""
        return 2 * self.effective_size * math.log(error)


def get_max_sample_size(column_count: int) -> int:
    return min(_MAX_ROWS, max(_MAX_CELLS // column_count, _MIN_ROWS))


def sample_rows(problem: Problem, seed: int) -> Problem:
    """Return all rows of `problem` if it is small enough, or else an importance sample of them.

    Rows whose target is far from the mean are drawn more often, so that rare outcomes are not missed. Each
    row is weighted by the inverse of its inclusion probability. Unless they are in time order, the rows are
    sorted canonically, so that neither the sample nor a tie in the search depends on the table's order.
    """
    order = np.arange(problem.row_count) if problem.ordered else sort_rows(problem)
    sample_size = get_max_sample_size(problem.column_count)
    if problem.row_count <= sample_size:
        return problem.select_rows(order)
    y = problem.y[order]
    weights = np.ones(problem.row_count) if problem.weights is None else problem.weights[order]
    distances = np.abs(y - y.mean())
    importance = weights * (1 + distances / (2 * distances.mean() or 1.0))
    probabilities = np.minimum(importance * (sample_size / importance.sum()), 1.0)
    is_drawn = np.random.default_rng(seed).random(problem.row_count) < probabilities
    return replace(problem.select_rows(order[is_drawn]), weights=(weights / probabilities)[is_drawn])
