"""Reports the best specifications of a search as levels, one for each model size."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain

from gmdh_engine.auto.pareto import MAX_ERROR_RATIO
from gmdh_engine.auto.scored_spec import ScoredSpec
from gmdh_engine.auto.search import AutoSearch, Regularization
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem
from gmdh_engine.result import Candidate, Level, compute_complexity


class LevelReporter:
    """Reports the level of each size, and reports it again if a later step improves it."""

    def __init__(
        self, search: AutoSearch, problem: Problem, regularization: Regularization, monitor: Monitor
    ) -> None:
        self._search = search
        self._problem = problem
        self._regularization = regularization
        self._monitor = monitor
        self._specs_by_size: dict[int, list[ScoredSpec]] = {}
        self._levels: dict[int, Level] = {}
        self._reported_count = 0

    def report_up_to(self, max_terms: float) -> None:
        """Report every size up to `max_terms`. The remaining sizes are skipped on cancellation."""
        for size in sorted({scored.size for scored in self._search.list_allowed(self._regularization)}):
            if size <= max_terms and not self._monitor.stopped:
                self.report_size(size)

    def report_size(self, size: int) -> None:
        scored_specs = sorted(
            (scored for scored in self._search.list_allowed(self._regularization) if scored.size == size),
            key=self._compute_quality,
        )
        if not scored_specs or scored_specs == self._specs_by_size.get(size):
            return
        previous_count = self._levels[size].candidate_count if size in self._levels else 0
        ranked_count = previous_count + self._search.ranked_count - self._reported_count
        self._reported_count = self._search.ranked_count
        candidates = tuple(map(self._make_candidate, scored_specs))
        self._specs_by_size[size], self._levels[size] = (
            scored_specs,
            Level(size, candidates[0].score, candidates, ranked_count),
        )
        self._monitor.report_level(self._levels[size])

    def get_candidate(self, scored: ScoredSpec) -> Candidate:
        return self._levels[scored.size].models[self._specs_by_size[scored.size].index(scored)]

    def finalize_levels(
        self, errors: Mapping[ScoredSpec, float], laws: Sequence[Candidate], chosen: Candidate
    ) -> tuple[tuple[Level, ...], tuple[int, int]]:
        """Return the levels, with `laws` and the `errors` of the Pareto front, and `chosen`'s position."""
        entries = {
            size: [
                (candidate, errors.get(scored))
                for candidate, scored in zip(level.models, self._specs_by_size[size], strict=True)
            ]
            for size, level in self._levels.items()
        }
        for law in laws:
            assert law.model is not None
            entries.setdefault(law.model.size, []).append((law, law.error))
        chosen_error = next(error for item, error in chain(*entries.values()) if item is chosen)
        levels: list[Level] = []
        for size, items in sorted(entries.items()):
            items.sort(key=lambda item: item[0].score)
            candidates: list[Candidate] = []
            for candidate, error in items:
                if candidate is chosen:
                    position = len(levels), len(candidates)
                elif _is_overfitted(candidate, error, chosen, chosen_error):
                    error = None
                candidates.append(replace(candidate, error=error))
            candidate_count = self._levels[size].candidate_count if size in self._levels else 0
            levels.append(Level(size, candidates[0].score, tuple(candidates), candidate_count))
        return tuple(levels), position

    def _compute_quality(self, scored: ScoredSpec) -> float:
        """Return the score in the target's units: the error, inflated by the penalty."""
        return scored.error * math.exp(
            min(self._regularization.factor * scored.penalty / (2 * self._search.sample.effective_size), 10)
        )

    def _make_candidate(self, scored: ScoredSpec) -> Candidate:
        spec = self._search.finalize_spec(scored)
        return Candidate(spec.inputs, self._compute_quality(scored), model=spec.fit(self._problem))


def _is_overfitted(
    candidate: Candidate, error: float | None, chosen: Candidate, chosen_error: float | None
) -> bool:
    """Return whether `error` alone would prefer `candidate` to `chosen`, although the evidence did not."""
    if error is None or chosen_error is None or candidate.model is None or chosen.model is None:
        return False
    is_longer = compute_complexity(candidate.model) > compute_complexity(chosen.model)
    return error * (MAX_ERROR_RATIO if is_longer else 1) <= chosen_error
