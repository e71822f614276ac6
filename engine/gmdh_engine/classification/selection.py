"""Classification with any regression method: the method selects terms, and logistic regression fits them.

The method runs on a 0/1 indicator of each class (one-vs-rest), or once for two classes. All classes then
share the selected terms and are fitted jointly, which avoids masking a class that lies between others.
"""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain

import numpy as np

from gmdh_engine.auto import Auto
from gmdh_engine.classification.distillation import iter_extensions
from gmdh_engine.classification.evaluator import INITIAL_PENALTY, LogisticEvaluator
from gmdh_engine.classification.labels import MIN_CLASS_SIZE, check_classes, compute_class_sizes
from gmdh_engine.classification.model import LogisticModel, ScoreTerms
from gmdh_engine.classification.separation import describe_separation
from gmdh_engine.classification.term_search import ClassTermSearch
from gmdh_engine.empty_model import describe_empty_model
from gmdh_engine.errors import CancelledError
from gmdh_engine.expressions import Input
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.method import CostEstimate, Method
from gmdh_engine.models import AdditiveModel, Model
from gmdh_engine.monitor import Monitor, Progress
from gmdh_engine.problem import Problem
from gmdh_engine.result import Candidate, Level, Result
from gmdh_engine.shared_options import STOPPED

# A longer estimated run time produces a warning.
SLOW_RUN_SECONDS = 60
_CANDIDATES_PER_LEVEL = 3
# Above this term count, only sizes that differ by `_SIZE_RATIO` are scored.
_MAX_CONSECUTIVE_SIZE = 12
_SIZE_RATIO = 1.15
# The classifier on all inputs is fitted only if min(columns, rows) is at most this.
_MAX_FULL_MODEL_RANK = 500
# The log loss by which a smaller model may exceed the model on all inputs.
_LOSS_TOLERANCE = 0.003
# Optimism corrections in log-likelihood units: for each of k terms selected from p, times ln(p / k); for each
# nonlinear term that the method constructed; and for each coefficient inside a network.
_SELECTION_PENALTY = 0.7
_NONLINEAR_TERM_PENALTY = 4.0
_NETWORK_COEFFICIENT_PENALTY = 1.0


def search_classifier(problem: Problem, method: Method, monitor: Monitor) -> Result:
    """Search for a classifier. Levels group classifiers by term count; their quality is validation
    log loss.
    """
    notes = check_classes(problem)
    result = _ClassifierSearch(problem, method, monitor, score_levels=True).run()
    return replace(result, notes=(*notes, *describe_separation(problem, result.model), *result.notes))


def search_classifier_without_levels(problem: Problem, method: Method, monitor: Monitor) -> Result:
    """Select the same model as `search_classifier`, without scoring the intermediate levels."""
    return _ClassifierSearch(problem, method, monitor, score_levels=False).run()


def choose_classifier(problem: Problem, method: Method, candidate: Candidate) -> Model:
    """Return the candidate's classifier, refitted on all rows."""
    assert isinstance(candidate.model, LogisticModel)
    return LogisticEvaluator(problem, Monitor()).refit(candidate.model)


def get_classification_axis_labels() -> tuple[TranslatableText, TranslatableText]:
    return make_text("Terms in the model"), make_text("Error of the chances (log loss)")


def estimate_classification_cost(
    method: Method, row_count: int, column_count: int, class_count: int, without_levels: bool
) -> CostEstimate:
    """Estimate the cost of `search_classifier`, or of `search_classifier_without_levels`."""
    single_search = method.estimate(row_count, column_count)
    search_count = 1 if class_count == 2 else class_count
    width = min(column_count, row_count) + 1
    fit_seconds = min(width, 4 if without_levels else 20) * (
        2.5e-3 + min(row_count, 20_000) * search_count * (width + 10) * 1.5e-8
    )
    refit_seconds = row_count * search_count * (width + 10) * 7e-9
    if isinstance(method, Auto):  # One joint search serves all classes.
        search_count = 1
    seconds = single_search.seconds * search_count + fit_seconds + refit_seconds
    warning = single_search.warning
    if warning is None and search_count > 1 and seconds > SLOW_RUN_SECONDS:
        warning = make_text("This may take minutes, as each class has a search of its own.")
    return replace(
        single_search,
        candidate_count=single_search.candidate_count * search_count,
        seconds=seconds,
        warning=warning,
    )


def _has_basis(candidate: Candidate, basis: ScoreTerms) -> bool:
    return isinstance(candidate.model, LogisticModel) and candidate.model.basis == basis


class _ClassifierSearch:
    def __init__(self, problem: Problem, method: Method, monitor: Monitor, score_levels: bool) -> None:
        self.problem, self.method, self.monitor, self.score_levels = problem, method, monitor, score_levels
        self.evaluator = LogisticEvaluator(problem, monitor)
        self.levels: dict[int, Level] = {}
        self.search_results: list[Result] = []
        self.pending_candidate_count = 0

    def run(self) -> Result:
        if isinstance(self.method, Auto):
            selected, reason = self._search_jointly(self.method.max_terms)
        elif len(self.problem.classes) == 2:
            selected, reason = self._search_binary(), self.search_results[0].reason
        else:
            selected = self._search_one_vs_rest()
            reason = make_text("The model holds the terms that the search chose for each class.")
        self._add_candidates([selected])
        final = self._extend_terms(selected)
        self._add_candidates([final])
        stopped = self.monitor.stopped or any(search_result.stopped for search_result in self.search_results)
        if stopped:
            reason = STOPPED
        elif final != selected:
            reason = make_text("This model tells the classes apart better than the search's own choice.")
        model = self.evaluator(final).model
        sizes = sorted(self.levels)
        rank = [candidate.model for candidate in self.levels[model.size].models].index(model)
        return Result(
            model=self.evaluator.refit(model),
            reason=reason,
            levels=tuple(self.levels[size] for size in sizes),
            chosen=(sizes.index(model.size), rank),
            exact=final == selected
            and not stopped
            and bool(self.search_results)
            and all(search_result.exact for search_result in self.search_results),
            stopped=stopped,
            notes=tuple(
                dict.fromkeys(note for search_result in self.search_results for note in search_result.notes)
            ),
        )

    def _search_jointly(self, max_terms: int) -> tuple[ScoreTerms, TranslatableText]:
        """Run Automatic's search over curves and products, and return its terms and its stop reason."""
        search = ClassTermSearch(self.evaluator, max_terms, self.monitor)
        reported_count = 0
        with suppress(CancelledError):
            for basis in search.iter_improvements():
                self.monitor.report(make_text("Trying curves and products"), None, search.ranked_count)
                self.pending_candidate_count += search.ranked_count - reported_count
                reported_count = search.ranked_count
                if self._should_score(basis):
                    self._add_candidates([basis], INITIAL_PENALTY)
        selected = search.build_best_basis()
        if not selected.parts:
            return selected, describe_empty_model(
                self._build_indicator_problem(self.evaluator.class_order[0])
            )
        if len(selected.parts) >= max_terms:
            return selected, make_text(
                "The formula has as many terms as “Most terms” allows. A longer one may fit better."
            )
        return selected, make_text("More terms gave no clearly better formula.")

    def _search_binary(self) -> ScoreTerms:
        """Run one search for two classes, and score each of the method's levels when it ends."""
        indicator_problem = self._build_indicator_problem(self.evaluator.class_order[1])

        def extract_terms(candidate: Candidate) -> ScoreTerms:
            if candidate.model is None:
                return ScoreTerms().merge_inputs(candidate.terms)
            return ScoreTerms().merge_model(candidate.model)

        def forward_progress(progress: Progress) -> None:
            if progress.level is not None:
                self.pending_candidate_count += progress.level.candidate_count
                bases = [
                    extract_terms(candidate) for candidate in progress.level.models[:_CANDIDATES_PER_LEVEL]
                ]
                if bases and self._should_score(bases[0]):
                    self._add_candidates(bases)
            elif progress.stage is not None:
                self.monitor.report(progress.stage, progress.fraction, progress.candidates)

        self.search_results.append(
            self.method.search(indicator_problem, Monitor(forward_progress, lambda: self.monitor.stopped))
        )
        return ScoreTerms().merge_model(self.search_results[0].model)

    def _search_one_vs_rest(self) -> ScoreTerms:
        """Run one search for each class, and add its terms to the model incrementally."""
        sizes = compute_class_sizes(self.problem)
        codes = [code for code in self.evaluator.class_order if sizes[code] >= MIN_CLASS_SIZE] or [
            self.evaluator.class_order[0]
        ]
        selected = ScoreTerms()
        for class_index, code in enumerate(codes):
            if class_index and self.monitor.stopped:
                break
            search_result = self.method.search(
                self._build_indicator_problem(code), self._create_class_monitor(code, class_index, len(codes))
            )
            self.search_results.append(search_result)
            self.pending_candidate_count += sum(level.candidate_count for level in search_result.levels)
            for part in search_result.model.parts if isinstance(search_result.model, AdditiveModel) else ():
                selected = selected.merge_parts([part])
                if self._is_feasible(selected) and self._should_score(selected):
                    self._add_candidates([selected])
            selected = selected.merge_model(search_result.model, suffix=f"_{class_index + 1}")
            if self._should_score(selected):
                self._add_candidates([selected])
        return selected

    def _create_class_monitor(self, code: int, class_index: int, class_count: int) -> Monitor:
        stage = make_text("Finding terms for class “{name}”", name=str(self.problem.classes[code]))
        previous_count = self.pending_candidate_count + sum(
            level.candidate_count for level in self.levels.values()
        )

        def forward_progress(progress: Progress) -> None:
            self.monitor.report(
                stage,
                (class_index + (progress.fraction or 0)) / class_count,
                previous_count + progress.candidates,
            )

        return Monitor(forward_progress, lambda: self.monitor.stopped)

    def _extend_terms(self, selected: ScoreTerms) -> ScoreTerms:
        """Return `selected`, or, if the model on all inputs is better, the shortest extension that matches
        it.

        Least squares on a 0/1 target does not detect inputs that only sharpen a boundary, so it stops early.
        """
        problem, evaluator = self.problem, self.evaluator
        # An explicit `max_terms` requests a small model, which must not be extended.
        has_term_limit = getattr(self.method, "max_terms", None) != getattr(
            type(self.method), "max_terms", None
        )
        if (
            has_term_limit
            or self.monitor.stopped
            or min(problem.column_count, evaluator.sample_row_count) > _MAX_FULL_MODEL_RANK
        ):
            return selected
        varying_columns = np.flatnonzero(np.ptp(evaluator.sample.X, axis=0))
        full_basis = ScoreTerms().merge_inputs([*varying_columns, *problem.forced])
        initial_penalty = (
            evaluator(selected).model.penalty if isinstance(self.method, Auto) else INITIAL_PENALTY
        )
        penalty = evaluator.score_near(full_basis, min(initial_penalty, INITIAL_PENALTY)).model.penalty
        target_loss = evaluator(full_basis).loss + _LOSS_TOLERANCE
        if self._compute_penalized_loss(selected) <= target_loss:
            return selected
        # If nonlinear terms or networks do not offset their penalty, restart from their raw inputs.
        for start in dict.fromkeys([selected, ScoreTerms().merge_inputs(selected.inputs)]):
            size = 0
            for extended_basis in chain(
                [start], iter_extensions(evaluator.sample, start, evaluator(full_basis).model)
            ):
                if self.monitor.stopped:
                    return selected
                if len(extended_basis.parts) >= size * _SIZE_RATIO:
                    size = len(extended_basis.parts)
                    self._add_candidates([extended_basis], penalty)
                    if self._compute_penalized_loss(extended_basis, penalty) <= target_loss:
                        return extended_basis
        return full_basis

    def _compute_penalized_loss(self, basis: ScoreTerms, penalty: float | None = None) -> float:
        """Return the log loss plus a penalty for terms that were selected or constructed on the validation
        rows.
        """
        scored, term_count = self.evaluator(basis, penalty), len(basis.parts)
        selection_penalty = (
            _SELECTION_PENALTY * term_count * math.log(max(self.problem.column_count / max(term_count, 1), 1))
        )
        nonlinear_count = sum(not isinstance(part, Input) for part in basis.parts)
        complexity_penalty = (
            _NETWORK_COEFFICIENT_PENALTY * (scored.model.size - term_count)
            + _NONLINEAR_TERM_PENALTY * nonlinear_count
        )
        return scored.loss + (selection_penalty + complexity_penalty) / self.problem.row_count

    def _build_indicator_problem(self, code: int) -> Problem:
        return replace(self.problem, y=(self.problem.y == code).astype(np.float64), classes=())

    def _is_feasible(self, basis: ScoreTerms) -> bool:
        """Return whether `basis` has every forced column, and all or none of the columns of each block."""
        inputs = set(basis.inputs)
        has_complete_blocks = all(
            inputs.issuperset(block) or inputs.isdisjoint(block) for block in self.problem.blocks
        )
        return has_complete_blocks and inputs.issuperset(self.problem.forced)

    def _should_score(self, basis: ScoreTerms) -> bool:
        if not self.score_levels or self.monitor.stopped:
            return False
        size = len(basis.parts)
        is_near = (size / _SIZE_RATIO < scored_size < size * _SIZE_RATIO for scored_size in self.levels)
        return size <= _MAX_CONSECUTIVE_SIZE or bool(basis.assignments) or not any(is_near)

    def _add_candidates(self, bases: Sequence[ScoreTerms], penalty: float | None = None) -> None:
        """Add each of `bases` to the level of its size, and report the levels that changed."""
        changed = {}
        for basis in bases:
            model = self.evaluator(basis, penalty).model
            previous = self.levels.get(model.size, Level(model.size, 0.0, ()))
            if all(candidate.model is not model for candidate in previous.models):
                candidate = Candidate(model.terms, self._compute_penalized_loss(basis, penalty), model=model)
                others = (other for other in previous.models if not _has_basis(other, basis))
                models = tuple(sorted((*others, candidate), key=lambda candidate: candidate.score))
                level = Level(
                    model.size,
                    models[0].score,
                    models,
                    previous.candidate_count + self.pending_candidate_count,
                )
                self.levels[model.size] = changed[model.size] = level
                self.pending_candidate_count = 0
        for level in changed.values():
            self.monitor.report_level(level)
