"""Sequential floating forward selection (SFFS; Pudil et al., 1994), extended with swap moves."""

from collections.abc import Callable, Iterable

from gmdh_engine.auto.basis_library import BasisLibrary, Terms
from gmdh_engine.auto.candidate_fit import CandidateFit, fit_candidate, fit_independent_terms
from gmdh_engine.auto.effort import SearchEffort
from gmdh_engine.auto.moves import MoveGenerator
from gmdh_engine.monitor import Monitor

# This many terms past its best model, a search ends early if its score is higher by this much.
_MIN_TERMS_PAST_BEST, _MAX_SCORE_EXCESS = 3, 15.0
_MIN_IMPROVEMENT = 1e-6


class FloatingSearch:
    """Adds the best term, then swaps and removes terms while the score improves.

    Calls `on_improvement` with each fit that is the best of its size so far. Raises `CancelledError` if
    cancelled.
    """

    def __init__(
        self,
        library: BasisLibrary,
        forced: Terms,
        max_terms: int,
        effort: SearchEffort,
        monitor: Monitor,
        on_improvement: Callable[[CandidateFit], None],
    ) -> None:
        self.moves = MoveGenerator(library, forced, monitor, effort)
        self._effort = effort
        self.library = library
        self._max_terms = max_terms
        self._monitor = monitor
        self._on_improvement = on_improvement
        self._score_cache: dict[Terms, float] = {}
        self._best_score_by_size: dict[int, float] = {}
        initial_fit = fit_independent_terms(library, forced)
        self.best = self._current = initial_fit
        self._record_fit(initial_fit)
        self.finished = self._should_stop()

    @property
    def size(self) -> int:
        return len(self._current.terms)

    def advance_to(self, size: int) -> None:
        while self.size < size and not self.finished:
            proposals = self.moves.propose_additions(self._current) + self.moves.propose_interaction(
                self._current
            )
            larger_fit = self._select_best(terms for terms in proposals if len(terms) <= self._max_terms)
            if larger_fit is None:
                self.finished = True
                return
            self._refine_by_swaps(larger_fit)
            while (
                smaller_fit := self._select_best(
                    self.moves.propose_removals(self._current), self._get_best_score(-1)
                )
            ) is not None:
                self._refine_by_swaps(smaller_fit)
            self.finished = self._should_stop()

    def _should_stop(self) -> bool:
        is_exact = self.library.sample.is_exact(self.best.error)
        max_terms_past_best = self._effort.max_terms_past_best
        if self._current.score > self.best.score + _MAX_SCORE_EXCESS:
            max_terms_past_best = min(max_terms_past_best, _MIN_TERMS_PAST_BEST)
        return is_exact or self.size >= min(self._max_terms, len(self.best.terms) + max_terms_past_best)

    def _refine_by_swaps(self, fit: CandidateFit | None) -> None:
        while fit is not None:
            self._current = fit
            self._record_fit(fit)
            fit = self._select_best(self.moves.propose_swaps(fit), fit.score)

    def _record_fit(self, fit: CandidateFit) -> None:
        if fit.score < self._get_best_score(0):
            self._best_score_by_size[self.size] = fit.score
            self.best = min(self.best, fit, key=lambda fit: fit.score)
            self._on_improvement(fit)

    def _get_best_score(self, offset: int) -> float:
        """Return the best score so far among fits with `offset` more terms than the current one."""
        return self._best_score_by_size.get(self.size + offset, float("inf"))

    def _select_best(
        self, proposals: Iterable[Terms], threshold: float = float("inf")
    ) -> CandidateFit | None:
        best = None
        for terms in proposals:
            self._monitor.raise_if_cancelled()
            if self._score_cache.get(terms, -float("inf")) >= threshold - _MIN_IMPROVEMENT:
                continue
            fit = fit_candidate(self.library, terms)
            self._score_cache[terms] = float("inf") if fit is None else fit.score
            if fit is not None and fit.score < threshold - _MIN_IMPROVEMENT:
                best, threshold = fit, fit.score
        return best
