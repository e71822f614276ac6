"""The global minimum of an `Objective`: seeded multistart, then scans of one parameter at a time."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.formula.solver import Objective, compute_rss, minimize_rss
from gmdh_engine.formula.starting_values import exclude_aliases, list_candidate_values
from gmdh_engine.monitor import Monitor

_MAX_SAMPLE_ROWS = 400
# Per nonlinear parameter, up to `_MAX_EFFORT` of them.
_DRAW_COUNT, _START_COUNT, _MAX_EFFORT = 150, 8, 6
_MINIMA_PER_SCAN = 4
_MAX_ROUNDS = 6
_BEST_MINIMUM_COUNT = 4
_MAX_SWAPPED_PARAMETERS = 8


def find_best_values(
    objective: Objective, start: Mapping[int, float], monitor: Monitor
) -> tuple[Floats, float]:
    """Return the best parameter values and their RSS, which is infinite if the template is never defined.

    `start` gives optional starting values by index. The minimum reached from them is returned unless another
    is lower.
    """
    initial = np.array([start.get(index, 1.0) for index in range(len(objective.lower))])[None]
    if not objective.nonlinear_indices:
        return _refine_starts(objective, initial, monitor)
    search = _GlobalSearch(exclude_aliases(objective), start, monitor)
    values, rss = _refine_starts(objective, search.find_best_minima(initial), monitor)
    if start:
        local_values, local_rss = _refine_starts(objective, search.complete_start(initial), monitor)
        if local_rss <= rss * (1 + 1e-9) + search.rounding_rss:
            values, rss = local_values, local_rss
    if not np.isfinite(rss):
        return values, rss
    canonical = _refine_starts(objective, search.select_canonical_values(values)[None], monitor)
    return canonical if canonical[1] <= rss * (1 + 1e-6) + search.rounding_rss else (values, rss)


def _refine_starts(objective: Objective, starts: Floats, monitor: Monitor) -> tuple[Floats, float]:
    """Converge on all rows, one start at a time for a large table, and return the best."""
    if objective.problem.row_count > 10 * _MAX_SAMPLE_ROWS:
        starts = starts[[np.argmin(compute_rss(objective, starts))]]
    values, rss = minimize_rss(objective, starts, monitor, max_iterations=300, tolerance=1e-15)
    return values[np.argmin(rss)], float(rss.min())


class _GlobalSearch:
    """Works on a sample of the rows, and keeps every local minimum that it reaches."""

    def __init__(self, objective: Objective, start: Mapping[int, float], monitor: Monitor) -> None:
        self._start, self._monitor = start, monitor
        self._rng = np.random.default_rng(0)
        problem = objective.problem
        self.rounding_rss = 1e-27 * float(problem.y @ problem.y)
        if problem.row_count > _MAX_SAMPLE_ROWS:
            # The extremes of each input are included, as they decide where the template is defined.
            inputs = problem.X[:, list(objective.template.inputs)]
            row_indices = self._rng.choice(problem.row_count, _MAX_SAMPLE_ROWS, replace=False)
            row_indices = np.union1d(row_indices, [inputs.argmin(axis=0), inputs.argmax(axis=0)])
            objective = replace(objective, problem=problem.select_rows(row_indices))
        self._objective, self._indices = objective, objective.nonlinear_indices
        self._effort = min(len(self._indices), _MAX_EFFORT)
        self._candidates = {i: list_candidate_values(objective, i, problem.row_count) for i in self._indices}
        self._minima, self._rss = np.empty((0, len(objective.lower))), np.empty(0)

    def find_best_minima(self, initial: Floats) -> Floats:
        self._collect_minima(np.vstack([initial, self._draw_starts(initial, self._indices)]))
        stalled_round_count = 0
        for _ in range(_MAX_ROUNDS):
            if self._monitor.stopped or stalled_round_count == min(self._effort, 2):
                break
            previous_rss, best = self._rss[0], self._minima[:1]
            starts = [self._scan_parameter(best, index) for index in self._indices]
            if len(self._indices) > 1:
                starts.append(self._draw_starts(best, self._indices, redraw_probability=0.5))
            self._collect_minima(np.vstack(starts))
            has_improved = self._rss[0] < 0.999 * previous_rss - self.rounding_rss
            stalled_round_count = 0 if has_improved else stalled_round_count + 1
        return self._minima[:_BEST_MINIMUM_COUNT]

    def complete_start(self, initial: Floats) -> Floats:
        """Return starts with the given values, and with drawn values for the other parameters."""
        missing_indices = [index for index in self._indices if index not in self._start]
        return (
            self._draw_starts(initial, missing_indices)[:_BEST_MINIMUM_COUNT] if missing_indices else initial
        )

    def _draw_starts(self, base: Floats, indices: list[int], redraw_probability: float = 1.0) -> Floats:
        """Draw the parameters `indices` of `base` at random. Return the best draws, then arbitrary ones."""
        draws = np.repeat(base, _DRAW_COUNT * self._effort, axis=0)
        for index in indices:
            mask = self._rng.random(len(draws)) < redraw_probability
            draws[mask, index] = self._rng.choice(self._candidates[index], mask.sum())
        draws = np.unique(draws, axis=0)
        rss = compute_rss(self._objective, draws)
        order = np.argsort(rss, kind="stable")[: max(np.isfinite(rss).sum(), 1)]
        count = _START_COUNT * self._effort // 2
        return np.vstack([draws[order[:count]], draws[self._rng.permutation(order[count:])[:count]]])

    def _scan_parameter(self, base: Floats, index: int) -> Floats:
        """Return the lowest local minima of the RSS along the parameter `index`."""
        points = np.repeat(base, len(self._candidates[index]), axis=0)
        points[:, index] = self._candidates[index]
        rss = compute_rss(self._objective, points)
        padded = np.pad(rss, 1, constant_values=np.inf)
        minima = np.flatnonzero((rss < padded[:-2]) & (rss <= padded[2:]))
        return points[minima[np.argsort(rss[minima], kind="stable")[:_MINIMA_PER_SCAN]]]

    def _collect_minima(self, starts: Floats) -> None:
        """Take a few steps from all `starts`, and more from the best of them."""
        for max_iterations in (12, 40):
            if not len(starts):
                return
            values, rss = minimize_rss(self._objective, starts, self._monitor, max_iterations, tolerance=1e-8)
            order = np.argsort(rss, kind="stable")
            starts = values[order[: len(order) // 3 + 1]]
        values, rss = np.vstack([self._minima, values]), np.concatenate([self._rss, rss])
        order = np.argsort(rss, kind="stable")
        self._minima, self._rss = values[order], rss[order]

    def select_canonical_values(self, values: Floats) -> Floats:
        """Return the canonical one of the parameter vectors that give the same curve as `values`.

        Such vectors differ by a sign, a phase, an aliased frequency or the order of two like terms.
        """
        predictions = self._objective.compute_residuals(values[None])[0]
        tolerance = 1e-6 * float(np.sum(predictions**2)) + self.rounding_rss
        others = self._minima[:_START_COUNT]
        for _ in range(len(self._indices) + 1):
            starts = np.vstack([values, others, *self._list_variants(values)])
            equivalents = minimize_rss(
                self._objective, starts, self._monitor, max_iterations=10, tolerance=1e-10
            )[0]
            with np.errstate(all="ignore"):
                distances = np.sum(
                    (self._objective.compute_residuals(equivalents)[0] - predictions) ** 2, axis=1
                )
                equivalents = np.vstack([values, equivalents[distances <= tolerance]])
                penalties = self._compute_penalties(equivalents)
            if not penalties.min() < penalties[0] - 1e-3:
                break
            values, others = equivalents[np.argmin(penalties)], others[:0]
        return values

    def _list_variants(self, values: Floats) -> list[Floats]:
        variants = []
        for index in self._indices:
            for value in (-values[index], values[index] % (2 * np.pi), (values[index] + np.pi) % (2 * np.pi)):
                variants.append(values.copy())
                variants[-1][index] = value
        variants.append(np.abs(values))
        for first, second in combinations(self._indices[:_MAX_SWAPPED_PARAMETERS], 2):
            variants.append(values.copy())
            variants[-1][[first, second]] = values[[second, first]]
        return variants

    def _compute_penalties(self, equivalents: Floats) -> Floats:
        """Prefer values near the given start, else positive, ascending and with the least sensitive curve."""
        if given_indices := [index for index in self._indices if self._start.get(index)]:
            start = np.array([self._start[index] for index in given_indices])
            ratios = equivalents[:, given_indices] / start
            return np.asarray(np.sum(np.log(np.abs(ratios)) ** 2 + 10 * (ratios < 0), axis=1))
        values = equivalents[:, self._indices]
        jacobian = self._objective.compute_residuals(equivalents, self._indices)[1]
        sensitivities = np.sum(np.linalg.norm(jacobian, axis=1) * np.abs(values), axis=1)
        inversion_counts = np.triu(values[:, :, None] > values[:, None, :]).sum(axis=(1, 2))
        return np.asarray(
            np.log(sensitivities) + 0.5 * (equivalents < 0).sum(axis=1) + 0.01 * inversion_counts
        )
