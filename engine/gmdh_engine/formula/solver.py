"""Levenberg-Marquardt with variable projection (Golub and Pereyra 1973, Kaufman 1975) and box bounds.

The parameters in which the template is linear are solved exactly at every step, so they need no starting
values. All functions take a (batch, parameters) array and advance every row of it independently.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.expressions import Expression
from gmdh_engine.formula.derivatives import differentiate, find_linear_parameters
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem

_RANK_TOLERANCE = 1e-13
_INITIAL_DAMPING, _MIN_DAMPING, _MAX_DAMPING = 1e-2, 1e-30, 1e8
_CHUNK_ELEMENTS = 200_000


@dataclass(frozen=True, eq=False)
class Objective:
    """The weighted RSS of `template` on `problem`. A parameter with `lower == upper` is fixed."""

    template: Expression
    problem: Problem
    lower: Floats
    upper: Floats

    @cached_property
    def linear_indices(self) -> list[int]:
        unbounded = np.flatnonzero(np.isinf(self.lower) & np.isinf(self.upper))
        return find_linear_parameters(self.template, unbounded.tolist())

    @cached_property
    def nonlinear_indices(self) -> list[int]:
        free = np.flatnonzero(self.lower < self.upper).tolist()
        return [index for index in free if index not in self.linear_indices]

    def compute_residuals(self, values: Floats, indices: Sequence[int] = ()) -> tuple[Floats, Floats]:
        """Return the (batch, rows) residuals and the template's (batch, rows, indices) Jacobian."""
        problem = self.problem
        with np.errstate(all="ignore"):
            predictions, derivatives = differentiate(self.template, problem.X.T, values, indices)
            residuals = problem.y - np.broadcast_to(predictions, (len(values), problem.row_count))
            jacobian = np.empty((len(values), len(indices), problem.row_count))
            for position, index in enumerate(indices):
                jacobian[:, position] = derivatives.get(index, 0.0)
            if problem.weights is not None:
                residuals *= np.sqrt(problem.weights)
                jacobian *= np.sqrt(problem.weights)
            jacobian[~(np.abs(jacobian) < 1e150)] = 0.0  # Overflow in a saturated curve, whose slope is zero.
        return residuals, jacobian.mT


def compute_column_norms(matrices: Floats) -> Floats:
    """Return the (batch, columns) Euclidean norms, with 1 in place of 0."""
    norms = np.sqrt(np.einsum("bij,bij->bj", matrices, matrices))
    return np.asarray(np.where(norms > 0, norms, 1.0))


def _sum_squares(residuals: Floats) -> Floats:
    rss = np.einsum("bi,bi->b", residuals, residuals)
    return np.asarray(np.where(rss < 1e300, rss, np.inf))


def _solve_linear_parameters(objective: Objective, values: Floats) -> tuple[Floats, Floats]:
    """Return `values` with optimal linear parameters, and an orthonormal basis of the columns of those."""
    indices, values = objective.linear_indices, values.copy()
    if not indices:
        return values, np.empty((len(values), objective.problem.row_count, 0))
    values[:, indices] = 0.0
    residuals, design = objective.compute_residuals(values, indices)
    norms = compute_column_norms(design)
    basis, singular_values, rotation = np.linalg.svd(design / norms[:, None], full_matrices=False)
    is_kept = singular_values > _RANK_TOLERANCE
    coordinates = np.vecmat(residuals, basis) / np.where(is_kept, singular_values, np.inf)
    values[:, indices] = np.vecmat(coordinates, rotation) / norms
    return values, basis * is_kept[:, None]


@np.errstate(all="ignore")
def compute_rss(objective: Objective, values: Floats) -> Floats:
    """Return the (batch,) RSS with optimal linear parameters; infinite where the template is undefined."""
    chunk_count = min(len(values) * objective.problem.row_count // _CHUNK_ELEMENTS + 1, len(values))
    return np.concatenate(
        [
            _sum_squares(objective.compute_residuals(_solve_linear_parameters(objective, chunk)[0])[0])
            for chunk in np.array_split(values, chunk_count)
        ]
    )


def _linearize_residuals(objective: Objective, values: Floats) -> tuple[Floats, Floats, Floats, Floats]:
    """Return the projected values, their RSS, their residuals, and the projected Jacobian."""
    values, basis = _solve_linear_parameters(objective, values)
    residuals, jacobian = objective.compute_residuals(values, objective.nonlinear_indices)
    return values, _sum_squares(residuals), residuals, jacobian - basis @ (basis.mT @ jacobian)


@np.errstate(all="ignore")
def minimize_rss(
    objective: Objective, starts: Floats, monitor: Monitor, max_iterations: int, tolerance: float
) -> tuple[Floats, Floats]:
    """Return the (batch, parameters) local minima reached from `starts`, and their (batch,) RSS.

    A row has converged when a Gauss-Newton step would lower its RSS by a fraction less than `tolerance`.
    """
    indices = objective.nonlinear_indices
    lower, upper = objective.lower[indices], objective.upper[indices]
    values, rss, residuals, jacobian = _linearize_residuals(
        objective, starts.clip(objective.lower, objective.upper)
    )
    scales, damping = compute_column_norms(jacobian), np.full(len(values), _INITIAL_DAMPING)
    active = np.flatnonzero(np.isfinite(rss))
    for _ in range(max_iterations if indices else 0):
        if not len(active) or monitor.stopped:
            break
        current = values[active][:, indices]
        descent = np.vecmat(residuals[active], jacobian[active])
        is_blocked = ((current <= lower) & (descent < 0)) | ((current >= upper) & (descent > 0))
        # A slowly decaying maximum keeps a parameter whose slope vanishes from running away (Moré 1978).
        scales[active] = np.maximum(0.7 * scales[active], compute_column_norms(jacobian[active]))
        scaled = jacobian[active] * (~is_blocked / scales[active])[:, None]
        basis, singular_values, rotation = np.linalg.svd(scaled, full_matrices=False)
        coordinates = np.vecmat(residuals[active], basis) * (singular_values > _RANK_TOLERANCE)
        gains = singular_values / (singular_values**2 + damping[active, None])
        step = np.vecmat(gains * coordinates, rotation) * ~is_blocked / scales[active]
        has_converged = _sum_squares(coordinates) <= tolerance * rss[active]
        predicted_drop = _sum_squares(coordinates) - _sum_squares(coordinates * (1 - gains * singular_values))

        trial = values[active]
        trial[:, indices] = (current + step).clip(lower, upper)
        trial_state = _linearize_residuals(objective, trial)
        drop = rss[active] - trial_state[1]
        is_accepted = drop > 0
        for array, trial_array in zip((values, rss, residuals, jacobian), trial_state, strict=True):
            array[active[is_accepted]] = trial_array[is_accepted]
        factors = np.select([drop > 0.7 * predicted_drop, drop > 0.25 * predicted_drop], [0.15, 0.7], 3.0)
        damping[active] = np.maximum(damping[active] * np.where(is_accepted, factors, 6.0), _MIN_DAMPING)
        active = active[~has_converged & (damping[active] < _MAX_DAMPING)]
    return values, rss
