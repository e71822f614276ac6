"""Connects a search to its problem: samples the rows, and reports the Pareto front as levels."""

import math
from contextlib import suppress
from dataclasses import replace

import numpy as np

from gmdh_engine.errors import CancelledError
from gmdh_engine.laws.conversion import build_model
from gmdh_engine.laws.grammar import FREE_ONE, ONE, Term, Terms, list_inputs, measure_structure
from gmdh_engine.laws.noise import NoiseModel
from gmdh_engine.laws.program import evaluate_law
from gmdh_engine.laws.sample import Domain, Sample
from gmdh_engine.laws.screening import select_inputs
from gmdh_engine.laws.search import BeamSearch
from gmdh_engine.laws.solver import Fit, Solver
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem
from gmdh_engine.result import Candidate, Level, compute_complexity
from gmdh_engine.row_order import sort_rows

_SCREENING_ROW_COUNT = 1000
_MAX_SAMPLE_ROW_COUNT = 4000
_MAX_FINAL_ROW_COUNT = 200_000
_MAX_SHORTER_COUNT = 7
_MAX_LONGER_COUNT = 2
# The selected law is the shortest whose error exceeds that of the best-scoring law by at most this fraction.
_ERROR_TOLERANCE = 0.015


class FrontReporter:
    """`sample` holds rows of the problem in random order, and only the inputs that passed screening."""

    def __init__(self, problem: Problem, seed: int, monitor: Monitor) -> None:
        self._problem, self._monitor = problem, monitor
        self._solver = Solver(monitor)
        self._rows = np.random.default_rng(seed).permutation(sort_rows(problem))[:_MAX_FINAL_ROW_COUNT]
        rows = self._rows[:_SCREENING_ROW_COUNT]
        self._columns = sorted({*select_inputs(problem.X[rows], problem.y[rows]), *problem.forced}) or [0]
        blocks = (
            [index for index, column in enumerate(self._columns) if column in block]
            for block in problem.blocks
        )
        self._domain = Domain(problem.X[:, self._columns], blocks)
        self.sample = self._build_sample(_MAX_SAMPLE_ROW_COUNT)
        self._search: BeamSearch | None = None
        self._reported: set[Terms] = set()

    def report_search(self, search: BeamSearch) -> None:
        """Report the best law of `search`, unless it was reported before."""
        self._search, law = search, search.pool.best
        if law.terms not in self._reported:
            self._reported.add(law.terms)
            self._monitor.report_level(self._build_level(law.terms, law.is_exact))

    def finalize_levels(
        self, fit_count: int, noise_model: NoiseModel | None
    ) -> tuple[tuple[Level, ...], int, bool]:
        """Return the refitted front, the index of the selected level, and whether its law is exact."""
        reweight = noise_model.reweight_sample if noise_model else lambda sample: sample
        sample = reweight(self.sample)
        entries: list[tuple[Level, Fit]] = []
        best_rss = math.inf
        for terms, is_longer in [((Term(FREE_ONE),), False), *self._list_finalists()]:
            fit = self._refit_terms(self._add_forced_inputs(terms), sample)
            level = self._build_level(fit.terms, fit.is_exact)
            if not entries or (fit.rss < math.inf and self._is_defined(level)):
                entries.append((level, fit))
                best_rss = best_rss if is_longer else min(best_rss, fit.rss)
        max_rss = best_rss * (1 + _ERROR_TOLERANCE) ** 2
        selected, fit = next((entry for entry in entries if entry[1].rss <= max_rss), entries[0])
        if sample.row_count < len(self._rows) and not self._monitor.stopped:
            refitted = self._refit_terms(fit.terms, reweight(self._build_sample(_MAX_FINAL_ROW_COUNT)))
            if self._is_defined(level := self._build_level(refitted.terms, refitted.is_exact)):
                selected, fit = level, refitted
        selected = replace(selected, candidate_count=fit_count)
        levels = _filter_front([level for level, _ in entries], selected)
        for level in levels:
            self._monitor.report_level(level)
        return tuple(levels), levels.index(selected), fit.is_exact

    def _list_finalists(self) -> list[tuple[Terms, bool]]:
        """Return laws of the front in order of cost, and whether each is longer than the best-scoring law."""
        if self._search is None:
            return []
        pool = self._search.pool
        front = [law for law in pool.list_front() if law is not pool.constant]
        shorter = [law for law in front if law.cost < pool.best.cost]
        longer = [law for law in front if law.cost > pool.best.cost][:_MAX_LONGER_COUNT]
        if len(shorter) > _MAX_SHORTER_COUNT:
            shorter = [
                shorter[index] for index in np.linspace(0, len(shorter) - 1, _MAX_SHORTER_COUNT, dtype=int)
            ]
        return [(law.terms, law in longer) for law in (*shorter, pool.best, *longer)]

    def _build_sample(self, row_count: int) -> Sample:
        problem, rows = self._problem, self._rows[:row_count]
        weights = np.ones(len(rows)) if problem.weights is None else problem.weights[rows]
        return Sample(problem.X[np.ix_(rows, self._columns)], problem.y[rows], weights, self._domain)

    def _refit_terms(self, terms: Terms, sample: Sample) -> Fit:
        with suppress(CancelledError):
            return self._solver.fit_terms(terms, sample, 12, 1e-4)
        return self._solver.fit_terms(terms, sample, 0)

    def _add_forced_inputs(self, terms: Terms) -> Terms:
        forced = {self._columns.index(column) for column in self._problem.forced}
        return terms + tuple(
            Term(FREE_ONE, ((index, ONE),)) for index in sorted(forced - set(list_inputs(terms)))
        )

    def _build_level(self, terms: Terms, is_exact: bool) -> Level:
        """The error is Akaike's final prediction error on `sample`, as a root mean square."""
        sample = self.sample
        rss = float(np.sum((sample.target - evaluate_law(terms, sample) * sample.root_weights) ** 2))
        model = build_model(terms, self._domain, self._columns, self._problem.names, is_exact)
        row_count, parameter_count = sample.row_count, measure_structure(terms, 1)[1]
        error = math.sqrt(
            rss / row_count * (row_count + parameter_count) / max(row_count - parameter_count, 1)
        )
        return Level(
            compute_complexity(model), error, (Candidate(model.inputs, error, model=model, error=error),)
        )

    def _is_defined(self, level: Level) -> bool:
        model = level.models[0].model
        assert model is not None
        X = self._problem.X[self._rows[:_MAX_SAMPLE_ROW_COUNT]] if self._monitor.stopped else self._problem.X
        return math.isfinite(level.quality) and bool(np.isfinite(model.predict(X)).all())


def _filter_front(levels: list[Level], selected: Level) -> list[Level]:
    """Return `selected` and the levels that form a Pareto front with it, shortest first."""
    others = [
        level for level in levels if (level.size - selected.size) * (level.quality - selected.quality) < 0
    ]
    front: list[Level] = []
    for level in sorted([*others, selected], key=lambda level: (level.size, level.quality)):
        if not front or level.quality < front[-1].quality:
            front.append(level)
    return front
