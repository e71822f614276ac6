"""Orthogonal least squares with a beam: sparse linear regression on a dictionary."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.laws.dictionary import list_best_per_family
from gmdh_engine.laws.grammar import Number
from gmdh_engine.laws.solver import Solver, compute_orthonormal_rows
from gmdh_engine.laws.templates import Singles

# Subsets are ranked as if on this many rows, because their columns only approximate the fitted factors.
_RANKING_ROW_COUNT = 24
_MIN_CHI_SQUARE = 12.0
_PAIRED_COLUMNS_PER_FAMILY = 100
_MAX_PAIRED_COLUMN_COUNT = 500

# The coefficients of the base, and the selected entries with their coefficients.
type Solution = tuple[list[float], list[tuple[int, Number]]]


@dataclass(frozen=True, eq=False)
class Regression:
    """A fit of `target` (rows,) on all of `base` (vectors, rows) and a few of `columns` (entries, rows).

    `weights` multiply the residuals. `costs` are description lengths, and `starts` delimit the families.
    The leading columns are also tried with plus and minus their entry of `units` as a fixed coefficient.
    """

    target: Floats
    weights: Floats
    base: Floats
    columns: Singles
    costs: Singles
    starts: Ints
    units: Floats | None = None

    def solve_fixed(self, entry: int, coefficient: float) -> Solution:
        """Return the solution in which the column at `entry` has the given `coefficient`."""
        base, _ = replace(self, target=self.target - coefficient * self.columns[entry]).solve(())
        return base, [(entry, Number(coefficient))]

    def solve(self, entries: tuple[int, ...]) -> Solution:
        design = np.vstack([self.base, self.columns[list(entries)]]) * self.weights
        coefficients = np.linalg.lstsq(design.T, self.target * self.weights)[0].tolist()
        return coefficients[: len(self.base)], [
            (entry, Number(value, True))
            for entry, value in zip(entries, coefficients[len(self.base) :], strict=True)
        ]


class _State(NamedTuple):
    entries: tuple[int, ...]
    cost: float
    residual: Floats
    basis: Floats  # (entries, rows), orthonormal
    norms: Singles  # The squared length of each column outside `basis`.


@dataclass(frozen=True)
class Pursuit:
    """`width` is the beam width. The best single column of `family_count` families is yielded too."""

    solver: Solver
    width: int
    family_count: int

    def iter_subsets(self, regression: Regression, depth: int) -> Iterator[Solution]:
        """Yield `regression.solve` of the best subsets of each size up to `depth`."""
        weights = regression.weights / regression.weights.max()
        target = regression.target * weights
        if not np.isfinite(target).all():
            return
        yield regression.solve(())
        basis = compute_orthonormal_rows(regression.base * weights)
        residual = target - (basis @ target) @ basis
        if not (rss := float(residual @ residual)) > 1e-18 * float(target @ target):
            return
        reduced = regression.columns * weights.astype(np.float32)
        reduced -= (reduced @ basis.T.astype(np.float32)) @ basis.astype(np.float32)
        norms = np.einsum("ij,ij->i", reduced, reduced)
        floors = 2e-6 * norms + np.float32(1e-11)
        self.solver.work += 1.5e-3 * reduced.size
        states = [_State((), 0.0, residual / math.sqrt(rss), np.empty((0, len(target))), norms)]
        if regression.units is not None:
            yield from self._iter_fixed_solutions(
                regression, regression.units, reduced @ residual.astype(np.float32), norms, rss
            )
        if depth > 1 and len(target) - len(basis) > 6:
            yield regression.solve(self._find_simple_pair(reduced, residual, regression.costs))
        for size in range(min(depth, (len(target) - len(basis)) // 3)):
            self.solver.monitor.raise_if_cancelled()
            residuals = np.array([state.residual for state in states], dtype=np.float32)
            errors = np.square(residuals).sum(axis=1, keepdims=True)
            gains = (residuals @ reduced.T) ** 2 / (np.abs([state.norms for state in states]) + floors)
            new_errors = np.maximum(errors - gains, 1e-5 * errors)
            if size and new_errors.min() > errors.min() * math.exp(-_MIN_CHI_SQUARE / len(target)):
                return
            scores = _RANKING_ROW_COUNT / 2 * np.log(new_errors) + regression.costs
            scores += np.array([[state.cost] for state in states], dtype=np.float32)
            states = self._select_states(states, scores, new_errors, reduced, regression.costs)
            self.solver.work += reduced.size * (4e-4 + 1.2e-4 * len(states)) + 100 * len(states)
            subsets = [state.entries for state in states[: max(self.width // 3, 1)]]
            if size == 0:
                subsets += (
                    (entry,)
                    for entry in list_best_per_family(regression.starts, -scores[0])[: self.family_count]
                )
            yield from map(regression.solve, dict.fromkeys(subsets))
            if not states or states[0].residual @ states[0].residual < 1e-10:
                return

    def _iter_fixed_solutions(
        self, regression: Regression, units: Floats, products: Singles, norms: Singles, rss: float
    ) -> Iterator[Solution]:
        count = len(units)
        starts = regression.starts[regression.starts <= count]
        options = []
        for coefficients in (units, -units):
            errors = rss - 2 * coefficients * products[:count] + coefficients**2 * norms[:count]
            # The grid of constants is coarse, so the error is a weak guide.
            scores = (
                _RANKING_ROW_COUNT / 4 * np.log(np.maximum(errors, 1e-5 * rss)) + regression.costs[:count]
            ).astype(np.float32)
            options += [
                (scores[entry], entry, float(coefficients[entry]))
                for entry in list_best_per_family(starts, -scores)
            ]
        for _, entry, coefficient in sorted(options)[: 2 * self.family_count]:
            yield regression.solve_fixed(entry, coefficient)

    def _find_simple_pair(self, reduced: Singles, residual: Floats, costs: Singles) -> tuple[int, int]:
        """Return the best pair of the simplest columns, which a beam misses if neither helps alone."""
        entries = np.argsort(costs, kind="stable")[
            : min(_PAIRED_COLUMNS_PER_FAMILY * self.family_count, _MAX_PAIRED_COLUMN_COUNT)
        ]
        columns = reduced[entries].astype(np.float64)
        columns /= np.linalg.norm(columns, axis=1, keepdims=True) + 1e-7
        correlations, products = columns @ columns.T, columns @ residual / np.linalg.norm(residual)
        gains = products[:, None] ** 2 + (products - correlations * products[:, None]) ** 2 / (
            1 + 1e-9 - correlations**2
        )
        scores = (
            _RANKING_ROW_COUNT / 2 * np.log(np.maximum(1 - gains, 1e-7))
            + costs[entries]
            + costs[entries, None]
        )
        scores[np.tri(len(entries), dtype=bool)] = np.inf
        self.solver.work += 0.015 * scores.size
        first, second = np.unravel_index(scores.argmin(), scores.shape)
        return int(entries[first]), int(entries[second])

    def _select_states(
        self, states: list[_State], scores: Singles, errors: Singles, reduced: Singles, costs: Singles
    ) -> list[_State]:
        """Return the best extensions of `states` by `scores` (states, entries), best first."""
        width = self.width * (2 if len(states) == 1 else 1)
        flat_scores = scores.ravel()
        indices = np.argpartition(flat_scores, min(8 * width, scores.size - 1))[: 8 * width]
        selected: list[_State] = []
        selected_errors: list[float] = []
        for index in sorted(indices.tolist(), key=lambda index: (flat_scores[index], index)):
            state, entry, error = states[index // len(costs)], index % len(costs), float(errors.flat[index])
            # Equal errors mark algebraically equivalent subsets.
            if entry in state.entries or any(abs(error - other) < 1e-4 * error for other in selected_errors):
                continue
            vector = reduced[entry] - (state.basis @ reduced[entry]) @ state.basis
            vector /= np.linalg.norm(vector) + 1e-300
            residual = state.residual - (vector @ state.residual) * vector
            basis = np.vstack([state.basis, vector])
            selected.append(
                _State(
                    (*state.entries, entry), state.cost + float(costs[entry]), residual, basis, state.norms
                )
            )
            selected_errors.append(error)
            if len(selected) == width:
                break
        if not selected:
            return []
        projections = np.array([state.basis[-1] for state in selected], dtype=np.float32) @ reduced.T
        return [
            state._replace(norms=state.norms - row**2)
            for state, row in zip(selected, projections, strict=True)
        ]
