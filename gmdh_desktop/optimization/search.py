"""Constrained global minimization: SLSQP from the best of many sampled points, over mixed variables."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
import scipy

from gmdh_engine.arrays import Floats
from gmdh_engine.monitor import Monitor

# Maps points (count, variables) to losses (count,) and margins (count, constraints), >= 0 where satisfied.
type Evaluator = Callable[[Floats], tuple[Floats, Floats]]

_SAMPLE_SIZE = 500
_POPULATION_SIZE, _GENERATION_COUNT = 70, 24
_START_COUNTS = (6, 3, 3)
# The starts are the best points under each of these weights of the constraint violation in turn.
_PENALTY_WEIGHTS = (1e6, 3.0, 0.5)
_EVOLUTION_PENALTY_WEIGHT = 3.0
# SLSQP's first step is the gradient itself. This factor makes it about a tenth of the variables' ranges.
_LOSS_FACTOR = 0.03
_MAX_EVALUATIONS, _MAX_RESTORATION_STEPS = 40, 5  # For each start.
# These are fractions of a variable's range.
_MIN_START_DISTANCE, _DIFFERENCE_STEP, _BOUND_TOLERANCE = 0.15, 1e-6, 1e-7
# These are in standard deviations of the loss or the margin.
_MIN_IMPROVEMENT, _SOLVER_TOLERANCE, _SAFETY_MARGIN, _UNDEFINED_PENALTY = 1e-4, 1e-10, 1e-8, 1e6


@dataclass(frozen=True, eq=False)
class Domain:
    """The values that a variable may take: `choices` if set, otherwise any from `low` to `high`."""

    low: float
    high: float
    choices: Floats | None = None

    @property
    def is_continuous(self) -> bool:
        return self.choices is None and self.low < self.high

    def draw_values(self, rng: np.random.Generator, count: int) -> Floats:
        return (
            rng.uniform(self.low, self.high, count)
            if self.choices is None
            else rng.choice(self.choices, count)
        )

    def project_values(self, values: Floats) -> Floats:
        if self.choices is None:
            return np.clip(values, self.low, self.high)
        return self.choices[np.abs(values[:, None] - self.choices).argmin(axis=1)]


def draw_points(domains: Sequence[Domain], rng: np.random.Generator, count: int) -> Floats:
    return np.column_stack([domain.draw_values(rng, count) for domain in domains])


def compute_scale(values: Floats) -> float:
    """Return a positive scale of `values` that ignores their undefined and extreme ones."""
    finite = values[np.isfinite(values)]
    if not len(finite):
        return 1.0
    low, high = np.quantile(finite, (0.16, 0.84))
    magnitude = float(np.abs(finite).max())
    scales = (float(high - low) / 2, float(finite.std()), magnitude)
    return next((scale for scale in scales if scale > 1e-12 * magnitude), 1.0)


def minimize_loss(evaluate: Evaluator, domains: Sequence[Domain], seeds: Floats, monitor: Monitor) -> Floats:
    """Return the feasible point of least loss or, if none is found, the point of least violation.

    `seeds` are points near which feasible ones are likely, such as the training rows.
    """
    return _MultistartSearch(evaluate, domains, monitor).find_minimum(seeds)


class _MultistartSearch:
    def __init__(self, evaluate: Evaluator, domains: Sequence[Domain], monitor: Monitor) -> None:
        self._evaluate, self._domains, self._monitor = evaluate, domains, monitor
        self._rng = np.random.default_rng(0)
        self._is_free = np.array([domain.is_continuous for domain in domains])
        self._lows, self._highs = (
            np.array([(d.low, d.high) for d in domains if d.is_continuous]).reshape(-1, 2).T
        )
        self._loss_scale = self._loss_offset = 0.0
        self._best_point, self._best_rank = np.empty(0), (np.inf, np.inf)

    def find_minimum(self, seeds: Floats) -> Floats:
        first, second = seeds[self._rng.integers(len(seeds), size=(2, _SAMPLE_SIZE))]
        blends = first + self._is_free * self._rng.uniform(0, 0.5, (_SAMPLE_SIZE, 1)) * (second - first)
        points = np.vstack([seeds, blends, draw_points(self._domains, self._rng, _SAMPLE_SIZE)])
        points = self._evolve_population(self._project_points(points), seeds)
        for start_count in _START_COUNTS:
            violation, loss = self._best_rank
            for start in self._select_starts(points, start_count):
                self._minimize_locally(start)
            gain = loss - self._best_rank[1] if violation == 0 else violation - self._best_rank[0]
            if gain < _MIN_IMPROVEMENT:
                break
            points = self._mutate_best_point()
        return self._best_point

    def _project_points(self, points: Floats) -> Floats:
        return np.column_stack([d.project_values(x) for d, x in zip(self._domains, points.T, strict=True)])

    def _evolve_population(self, points: Floats, seeds: Floats) -> Floats:
        """Improve the best of `points`, each by its own (1+1) evolution strategy, in one batch a generation.

        A step is a multiple of the difference of two `seeds`, so it keeps their linear dependencies.
        """
        losses, _, violations = self._score_points(points)
        rankings = [
            np.argsort(losses + w * violations, kind="stable")[:_POPULATION_SIZE] for w in _PENALTY_WEIGHTS
        ]
        indices = np.unique(rankings)
        points, losses, violations = points[indices], losses[indices], violations[indices]
        step_sizes = np.full(len(points), 0.1)
        for _ in range(_GENERATION_COUNT * self._is_free.any()):
            first, second = seeds[self._rng.integers(len(seeds), size=(2, len(points)))]
            trials = self._project_points(points + self._is_free * step_sizes[:, None] * (first - second))
            trial_losses, _, trial_violations = self._score_points(trials)
            is_better = (
                trial_losses - losses + _EVOLUTION_PENALTY_WEIGHT * (trial_violations - violations) < 0
            )
            points = np.where(is_better[:, None], trials, points)
            losses, violations = np.where(is_better, (trial_losses, trial_violations), (losses, violations))
            step_sizes *= np.where(is_better, 1.4, 0.88)
        return points

    def _mutate_best_point(self) -> Floats:
        """Return copies of the best point with one or more variables redrawn, such as a category."""
        count = len(self._domains)
        is_redrawn = self._rng.random((_SAMPLE_SIZE, count)) < 0.5 / count
        is_redrawn[np.arange(_SAMPLE_SIZE), self._rng.integers(count, size=_SAMPLE_SIZE)] = True
        return np.where(is_redrawn, draw_points(self._domains, self._rng, _SAMPLE_SIZE), self._best_point)

    def _score_points(self, points: Floats) -> tuple[Floats, Floats, Floats]:
        """Return the standardized losses, margins and total violations, and record the best point."""
        self._monitor.raise_if_cancelled()
        losses, margins = self._evaluate(points)
        is_defined = np.isfinite(losses)
        if not self._loss_scale:
            self._loss_scale = compute_scale(losses)
            self._loss_offset = float(np.median(losses[is_defined])) if is_defined.any() else 0.0
        losses = np.where(is_defined, (losses - self._loss_offset) / self._loss_scale, _UNDEFINED_PENALTY)
        margins = np.where(np.isfinite(margins), margins, -_UNDEFINED_PENALTY)
        violations = np.maximum(-margins, 0).sum(axis=1) + _UNDEFINED_PENALTY * ~is_defined
        index = np.lexsort((losses, violations))[0]
        if (rank := (violations[index], losses[index])) < self._best_rank:
            self._best_point, self._best_rank = points[index], rank
        return losses, margins, violations

    def _select_starts(self, points: Floats, count: int) -> list[Floats]:
        """Return up to `count` of `points`, which are good and differ from each other."""
        losses, _, violations = self._score_points(points)
        ranges = np.full(len(self._domains), np.finfo(np.float32).tiny, dtype=np.float64)
        ranges[self._is_free] = self._highs - self._lows
        is_available, starts = np.ones(len(points), dtype=np.bool_), list[Floats]()
        while len(starts) < count and is_available.any() and self._is_free.any():
            merits = losses + _PENALTY_WEIGHTS[len(starts) % len(_PENALTY_WEIGHTS)] * violations
            starts.append(points[np.where(is_available, merits, np.inf).argmin()])
            is_available &= (np.abs(points - starts[-1]) > _MIN_START_DISTANCE * ranges).any(axis=1)
        return starts

    def _minimize_locally(self, start: Floats) -> None:
        """Run SLSQP on the continuous variables, scaled to [0, 1], with the others as in `start`."""
        count = len(self._lows)
        offsets = _DIFFERENCE_STEP * np.vstack([np.zeros(count), np.eye(count), -np.eye(count)])

        @lru_cache(maxsize=1)
        def compute_linearization(position: tuple[float, ...]) -> tuple[Floats, Floats]:
            """Return the loss followed by the margins, and their Jacobian, from one batch of points."""
            centre = np.array(position)
            centre = np.where(np.abs(centre - 0.5) > 0.5 - _BOUND_TOLERANCE, centre > 0.5, centre)
            fractions = np.clip(centre + offsets, 0, 1)
            points = np.tile(start, (len(fractions), 1))
            values = (1 - fractions) * self._lows + fractions * self._highs
            points[:, self._is_free] = np.clip(values, self._lows, self._highs)
            losses, margins, _ = self._score_points(points)
            outputs = np.column_stack([losses, margins - _SAFETY_MARGIN])
            steps = np.diagonal(fractions[1 : count + 1] - fractions[count + 1 :])
            return outputs[0], np.ascontiguousarray((outputs[1 : count + 1] - outputs[count + 1 :]).T / steps)

        position = (start[self._is_free] - self._lows) / (self._highs - self._lows)
        values, jacobian = compute_linearization(tuple(position))
        # A violated constraint without a gradient depends only on the discrete variables, or is flat here.
        is_varying = jacobian.any(axis=1) | (values > 0)
        indices = np.flatnonzero(is_varying[1:]) + 1
        constraint = {
            "type": "ineq",
            "fun": lambda x: compute_linearization(tuple(x))[0][indices],
            "jac": lambda x: compute_linearization(tuple(x))[1][indices],
        }

        constraints: Any = [constraint] if len(indices) else []  # scipy exports no type for this.

        def compute_loss(x: Floats) -> float:
            return float(compute_linearization(tuple(x))[0][0]) * _LOSS_FACTOR

        def compute_gradient(x: Floats) -> Floats:
            gradient: Floats = compute_linearization(tuple(x))[1][0] * _LOSS_FACTOR
            return gradient

        def check_budget(_: Floats, /) -> None:
            if compute_linearization.cache_info().misses > _MAX_EVALUATIONS:
                raise StopIteration

        position = scipy.optimize.minimize(
            compute_loss,
            position,
            jac=compute_gradient,
            method="SLSQP",
            bounds=[(0, 1)] * count,
            constraints=constraints,
            callback=check_budget,
            options={"ftol": _SOLVER_TOLERANCE},
        ).x
        # SLSQP approaches a curved constraint from outside, so Newton steps restore an unfinished result.
        for _ in range(_MAX_RESTORATION_STEPS):
            values, jacobian = compute_linearization(tuple(position))
            violated = indices[values[indices] < -_SAFETY_MARGIN]
            if not len(violated):
                break
            is_interior = np.abs(position - 0.5) < 0.5 - _BOUND_TOLERANCE
            step = np.linalg.lstsq(jacobian[violated] * is_interior, -1.01 * values[violated])[0]
            position = np.clip(position + step, 0, 1)
