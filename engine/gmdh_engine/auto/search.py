"""Runs several floating searches in lockstep, each over its own basis library, and selects the best model."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.auto.basis_functions import BasisKind, can_multiply, make_identity_basis, make_log_basis
from gmdh_engine.auto.basis_library import BasisLibrary
from gmdh_engine.auto.candidate_fit import CandidateFit
from gmdh_engine.auto.clipping import clip_inputs, clip_products
from gmdh_engine.auto.effort import SearchEffort
from gmdh_engine.auto.floating_search import FloatingSearch
from gmdh_engine.auto.model_spec import ModelSpec
from gmdh_engine.auto.residuals import compute_innovation_variance
from gmdh_engine.auto.sample import WeightedSample
from gmdh_engine.auto.scored_spec import ScoredSpec
from gmdh_engine.auto.screening import rank_inputs, select_basis_functions
from gmdh_engine.auto.waves import find_wave
from gmdh_engine.linalg.collinearity import is_binary
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem

_ROWS_PER_NONLINEAR_TERM = 3.0
_ROWS_PER_SIMPLE_TERM = 1.5
_MAX_SMOOTH_TERMS = 6
_MULTIPLICATIVE_PENALTY = 4.0
_MAX_LOG_SCORE_EXCESS = 10.0
_INNOVATION_PENALTY = 3.0
# From this model size on, a search is pruned once its error exceeds the lowest by this ratio.
_PRUNING_MIN_TERMS = 8
_PRUNING_ERROR_RATIO = 1.15
# This score per row is 2% of the error: the largest loss accepted for a shorter linear model.
_MAX_LINEAR_MARGIN_PER_ROW = 0.04


@dataclass(frozen=True)
class Regularization:
    """Regularization for dependent rows.

    The effective sample size is the row count divided by `factor`. If `allow_nonlinear` is False, only models
    that are linear in the inputs can be selected.
    """

    factor: float = 1.0
    allow_nonlinear: bool = True


class AutoSearch:
    """`best_specs` maps (size, is_linear) to the best linear or nonlinear specification of that size.

    `added_specs` holds those of the stages that follow the floating searches.
    """

    def __init__(self, problem: Problem, max_terms: int, effort: SearchEffort, monitor: Monitor) -> None:
        self._effort = effort
        self.sample = WeightedSample.from_problem(problem)
        self.best_specs: dict[tuple[int, bool], ScoredSpec] = {}
        self.added_specs: list[ScoredSpec] = []
        self._problem, self._forced = problem, problem.forced
        self._best_log_fit: CandidateFit | None = None
        self._max_terms = max_terms
        self._monitor = monitor
        self._searches: list[FloatingSearch] = []
        inputs = [make_identity_basis(j, x) for j, x in enumerate(self.sample.inputs)]
        self._linear_search = self._add_search(
            BasisLibrary(self.sample, inputs, allow_products=False), max_terms
        )

    @property
    def ranked_count(self) -> int:
        """The number of candidate models ranked so far."""
        return sum(search.moves.ranked_count for search in self._searches)

    @classmethod
    def run_to_completion(
        cls, problem: Problem, max_terms: int, effort: SearchEffort, monitor: Monitor
    ) -> AutoSearch:
        search = cls(problem, max_terms, effort, monitor)
        for _ in search.iter_sizes(multiplicative=bool(problem.y.min() > 0)):
            pass
        return search

    def run_linear_search(self) -> None:
        """Run the fast first stage of `iter_sizes`, which gives a usable model if the rest is cancelled."""
        self._linear_search.advance_to(self._max_terms)

    def iter_sizes(self, multiplicative: bool) -> Iterator[int]:
        """Advance all searches, and yield each size once all have reached it. Raises `CancelledError` if
        cancelled.

        `multiplicative` enables searches of the log target; the target must be positive in the whole table.
        """
        additive_search = self._add_nonlinear_searches(self.sample, self._linear_search)
        if multiplicative and not is_binary(self.sample.target) and not self._has_exact_fit():
            log_sample = replace(self.sample, target=np.log(self.sample.target))
            log_functions = [log for j, x in enumerate(log_sample.inputs) if (log := make_log_basis(j, x))]
            functions = [*self._linear_search.library.functions, *log_functions]
            simple_search = self._add_search(
                BasisLibrary(log_sample, functions, allow_products=False, logs_are_simple=True),
                self._max_terms,
            )
            self._add_nonlinear_searches(log_sample, simple_search)
        for size in range(1, self._max_terms + 1):
            for search in self._searches:
                search.advance_to(size)
            if size >= _PRUNING_MIN_TERMS:
                self._prune_searches()
            yield size
            if all(search.finished for search in self._searches) or self._has_exact_fit(size):
                break
        if (
            additive_search is not None
            and self._effort.seeks_exact_forms
            and not is_binary(self.sample.target)
            and not self._has_exact_fit()
        ):
            self._search_with_wave(additive_search)

    def score(self, scored: ScoredSpec, regularization: Regularization) -> float:
        return self.sample.score_error(scored.error) / regularization.factor + scored.penalty

    def list_allowed(self, regularization: Regularization) -> list[ScoredSpec]:
        added = {frozenset(scored.spec.terms) for scored in self.added_specs}
        return self.added_specs + [
            scored
            for scored in self.best_specs.values()
            if (regularization.allow_nonlinear or scored.spec.is_linear)
            and (scored.spec.multiplicative or frozenset(scored.spec.terms) not in added)
        ]

    def list_eligible(self, regularization: Regularization) -> list[ScoredSpec]:
        """Return the allowed models, except those that fit a time series only through its drift.

        Unrelated series that drift correlate strongly by chance, but their changes do not. A model must
        therefore explain the innovations better than every smaller one does.
        """
        scored_specs = self.list_allowed(regularization)
        scores = {
            scored: self.sample.score_error(max(scored.innovation_variance**0.5, self.sample.rounding_error))
            + _INNOVATION_PENALTY * scored.size
            for scored in scored_specs
            if scored.innovation_variance is not None
        }
        return [
            scored
            for scored in scored_specs
            if scored not in scores
            or all(scores[scored] < score for other, score in scores.items() if other.size < scored.size)
        ]

    def select_best(self, regularization: Regularization) -> ScoredSpec:
        """Return the best model under a strict size penalty, unless another beats it by a significant margin.

        Mild penalties predict best when many inputs have small effects, but alone they would keep noise
        inputs.
        """
        scored_specs = self.list_eligible(regularization)
        sample_size, column_count = self.sample.effective_size, len(self.sample.inputs)
        strict_penalty = math.log(sample_size) + 1.5
        conservative = min(
            scored_specs, key=lambda scored: self.score(scored, regularization) + strict_penalty * scored.size
        )
        nonlinear_margin = linear_margin = max(math.log(sample_size) - 2, 1) + 2.5 * math.log(
            max(column_count - conservative.size, 1)
        )
        if conservative.size and column_count * _ROWS_PER_NONLINEAR_TERM < sample_size:
            linear_margin = min(linear_margin, _MAX_LINEAR_MARGIN_PER_ROW * sample_size)

        def score_with_margin(scored: ScoredSpec) -> float:
            margin = linear_margin if scored.spec.is_linear else nonlinear_margin
            return self.score(scored, regularization) + (0.0 if scored is conservative else margin)

        return min(scored_specs, key=score_with_margin)

    def finalize_spec(self, scored: ScoredSpec) -> ModelSpec:
        spec = clip_inputs(scored.spec, self.sample, scored.error)
        return spec if scored in self.added_specs else clip_products(spec, self.sample, scored.error)

    def _prune_searches(self) -> None:
        """Finish the searches with a clearly higher error, such as those of the worse of y and log y."""
        errors = {
            search: self._make_scored_spec(search.library, search.best).error
            for search in self._searches
            if not search.finished
        }
        for search, error in errors.items():
            search.finished = error > _PRUNING_ERROR_RATIO * min(errors.values())

    def _has_exact_fit(self, max_size: float = math.inf) -> bool:
        return any(
            self.sample.is_exact(scored.error) and scored.size <= max_size
            for scored in self.best_specs.values()
        )

    def _add_nonlinear_searches(
        self, sample: WeightedSample, simple_search: FloatingSearch
    ) -> FloatingSearch | None:
        """Add the nonlinear searches of `sample`'s target, and return the one with the largest library."""
        simple_search.advance_to(self._max_terms)
        if self._has_exact_fit():
            return None
        used_columns = {simple_search.library.functions[term[0]].column for term in simple_search.best.terms}
        functions = select_basis_functions(
            sample, sorted({*used_columns, *self._forced}), simple_search.best.residuals
        )
        if not functions:
            return None
        if sample is self.sample and self._effort.seeks_exact_forms:
            # Richer bases can approximate an exact formula and mask it, so two searches exclude them.
            for max_kind in (BasisKind.LINEAR, BasisKind.POWER):
                smooth_functions = [function for function in functions if function.kind <= max_kind]
                if smooth_functions:
                    library = BasisLibrary(
                        sample, smooth_functions, allow_products=True, avoid_collinearity=False
                    )
                    self._add_search(library, min(_MAX_SMOOTH_TERMS + len(self._forced), self._max_terms))
        library = BasisLibrary(
            sample, functions, allow_products=True, logs_are_simple=sample is not self.sample
        )
        return self._add_search(library, self._max_terms)

    def _search_with_wave(self, search: FloatingSearch) -> None:
        """Repeat `search` with a wave added to its library, if one is promising."""
        terms = [search.library.get_expression(term) for term in search.best.terms]
        used_columns = sorted({column for term in terms for column in term.inputs})
        ranked = rank_inputs(self.sample, used_columns, self._linear_search.best.residuals)
        columns = [column for column in ranked if can_multiply(self.sample.inputs[column])]
        if wave := find_wave(self.sample, terms, search.best.residuals, columns, self._monitor):
            library = BasisLibrary(self.sample, [*search.library.functions, wave], allow_products=True)
            self._add_search(library, self._max_terms).advance_to(self._max_terms)

    def _add_search(self, library: BasisLibrary, max_terms: int) -> FloatingSearch:
        # In a multiplicative model a forced input enters as a power if it can: its logarithm is listed later.
        indices = {
            function.column: index
            for index, function in enumerate(library.functions)
            if function.column in self._forced and library.is_simple((index,))
        }
        forced = tuple(sorted((index,) for index in indices.values()))
        rows_per_term = _ROWS_PER_NONLINEAR_TERM if library.allow_products else _ROWS_PER_SIMPLE_TERM
        term_limit = min(max_terms, int(len(self.sample.target) / rows_per_term))
        self._searches.append(
            FloatingSearch(
                library, forced, term_limit, self._effort, self._monitor, partial(self._record_fit, library)
            )
        )
        return self._searches[-1]

    def _record_fit(self, library: BasisLibrary, fit: CandidateFit) -> None:
        if library.sample is not self.sample:
            # A model that is overfitted to log y could still match the few largest targets by chance.
            best = self._best_log_fit = min(self._best_log_fit or fit, fit, key=lambda item: item.score)
            if len(fit.terms) > len(best.terms) and fit.score > best.score + _MAX_LOG_SCORE_EXCESS:
                return
        scored = self._make_scored_spec(library, fit)
        key = scored.size, scored.spec.is_linear
        if key not in self.best_specs or self.score(scored, Regularization()) < self.score(
            self.best_specs[key], Regularization()
        ):
            self.best_specs[key] = scored

    def _make_scored_spec(self, library: BasisLibrary, fit: CandidateFit) -> ScoredSpec:
        sample, terms = self.sample, tuple(map(library.get_expression, fit.terms))
        spec, residuals, loo_residuals, penalty = (
            ModelSpec(terms),
            fit.residuals,
            fit.loo_residuals,
            fit.penalty,
        )
        if library.sample is not sample and terms:
            spec, penalty = ModelSpec(terms, multiplicative=True), penalty + _MULTIPLICATIVE_PENALTY
            residuals, loo_residuals = self._compute_target_residuals(library.sample, fit)
        elif library.sample is not sample:
            residuals, loo_residuals, penalty = sample.centered_target, sample.centered_target, math.inf
        scored = ScoredSpec.from_residuals(spec, sample, residuals, loo_residuals, penalty)
        if not self._problem.ordered:
            return scored
        return replace(scored, innovation_variance=compute_innovation_variance(self._problem, residuals))

    def _compute_target_residuals(
        self, log_sample: WeightedSample, fit: CandidateFit
    ) -> tuple[Floats, Floats]:
        """Return the residuals and the leave-one-out residuals of `fit` in the target's units."""
        y, weights, max_log = self.sample.target, self.sample.weights, log_sample.target.max() + 1
        fitted = np.exp(np.minimum(log_sample.target - fit.residuals, max_log))
        predicted = np.exp(np.minimum(log_sample.target - fit.loo_residuals, max_log))
        scale = (weights @ y) / (weights @ fitted)
        return y - scale * fitted, y - scale * predicted
