"""The base of best-subset, forward and backward selection: compute a path of sizes, then select one."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.empty_model import describe_empty_model
from gmdh_engine.errors import CancelledError
from gmdh_engine.i18n import TranslatableText, make_plural_text, make_text
from gmdh_engine.linalg.qr import QRFactor, estimate_factorization_seconds, factorize_problem, fit_terms
from gmdh_engine.method import CostEstimate, Method
from gmdh_engine.models import Model
from gmdh_engine.monitor import Monitor
from gmdh_engine.options import declare_option
from gmdh_engine.problem import Problem
from gmdh_engine.result import Candidate, Level, Result
from gmdh_engine.shared_options import (
    STOPPED,
    declare_folds_option,
    declare_keep_option,
    declare_max_terms_option,
    declare_seed_option,
    describe_long_runtime,
    make_cancelled_result,
)
from gmdh_engine.splits import SPLITS, make_folds
from gmdh_engine.subsets.reduced_problem import ReducedProblem, make_reduced_problem
from gmdh_engine.subsets.scores import (
    CV_STANDARD_ERROR,
    HIGHER_IS_BETTER,
    SCORES,
    VARIANCE_BASED_SCORES,
    InformationCriteria,
    make_information_criteria,
    prepare_selection,
)
from gmdh_engine.subsets.steps import OptimalityGuarantee, PathStep
from gmdh_engine.subsets.validation import compute_validation_errors, iter_fold_factors, summarize_fold_errors

_NO_VARIANCE_NOTE = make_text(
    "Cp, AIC and BIC need more rows than terms, so the size was picked by extended BIC instead."
)
_NOT_VALIDATED_NOTE = make_text(
    "Cross-validation did not finish, so the size was picked by extended BIC instead."
)


@dataclass(frozen=True)
class PathMethod(Method):
    builds_path = True

    score: str = declare_option(
        "ebic",
        make_text("Pick the size by"),
        make_text("Extended BIC keeps only terms that chance cannot explain. The others tend to keep more."),
        choices=SCORES,
    )
    max_terms: int | None = declare_max_terms_option()
    one_se: bool = declare_option(
        False,
        make_text("Prefer fewer terms (one-standard-error rule)"),
        make_text(
            "With cross-validation, take the smallest model that is within one standard error of the best."
        ),
        advanced=True,
    )
    folds: int = declare_folds_option(10, max_folds=1000)
    split: str = declare_option(
        "random",
        make_text("Rows of each fold"),
        make_text("How cross-validation deals the rows into folds."),
        choices=SPLITS,
        advanced=True,
    )
    seed: int = declare_seed_option()
    keep: int = declare_keep_option(3)

    def iter_path(
        self, reduced: ReducedProblem, criteria: InformationCriteria, top_k: int, monitor: Monitor
    ) -> Iterator[PathStep]:
        """Yield steps of distinct sizes; at least one, even if cancelled."""
        raise NotImplementedError

    def validate_problem(self, problem: Problem, reduced: ReducedProblem) -> None:
        """Raise an `InputError` if the method cannot solve `problem`."""

    def describe_guarantee(self, guarantee: OptimalityGuarantee) -> tuple[TranslatableText, ...]:
        return ()

    def search(self, problem: Problem, monitor: Monitor) -> Result:
        try:
            factor = factorize_problem(problem, monitor=monitor)
        except CancelledError:
            return make_cancelled_result(problem)
        reduced, criteria = prepare_selection(problem, factor, self.score, self.max_terms)
        self.validate_problem(problem, reduced)
        # Extended BIC is the fallback if the search is cancelled before cross-validation ends.
        score = "ebic" if self.score == "cv" else self.resolve_score(criteria)
        levels, guarantee = [], OptimalityGuarantee.NONE
        for step in self.iter_path(reduced, criteria, self.keep, monitor):
            guarantee = step.guarantee
            levels.append(build_level(step, criteria, score))
            if self.score != "cv":
                monitor.report_level(
                    levels[-1], partial(self._fit_best_model, factor, levels, len(levels), score)
                )
        if self.score == "cv":
            with suppress(CancelledError):
                validated_levels, fold_guarantee = self._cross_validate(
                    problem, factor, reduced, levels, monitor
                )
                score, guarantee = "cv", min(guarantee, fold_guarantee)
                levels = [_rescore_level(level, criteria, score) for level in validated_levels]
            for level in levels:
                monitor.report_level(level)
        stopped = monitor.stopped
        best_index = self.select_level(levels, score)
        return PathResult(
            model=factor.fit(levels[best_index].models[0].terms),
            reason=STOPPED if stopped else self.describe_selection(problem, levels[best_index], score),
            levels=tuple(levels),
            chosen=(best_index, 0),
            exact=not stopped and guarantee > OptimalityGuarantee.NONE,
            stopped=stopped,
            notes=reduced.notes
            + (() if stopped else self.describe_guarantee(guarantee))
            + self.describe_score_fallback(score),
            method=self,
            score=score,
            criteria=criteria,
            pruned_by_score=guarantee is OptimalityGuarantee.BEST_SCORE,
        )

    def _fit_best_model(
        self, factor: QRFactor, levels: Sequence[Level], level_count: int, score: str
    ) -> Model:
        """Fit the best model of the first `level_count` of `levels`, which a running search may extend."""
        return factor.fit(levels[self.select_level(levels[:level_count], score)].models[0].terms)

    def get_axis_labels(self) -> tuple[TranslatableText, TranslatableText]:
        return make_text("Terms in the model"), SCORES[self.score]

    def describe_quality(self, result: Result) -> TranslatableText | None:
        return SCORES[result.score] if isinstance(result, PathResult) else None

    def resolve_score(self, criteria: InformationCriteria) -> str:
        return "ebic" if self.score in VARIANCE_BASED_SCORES and criteria.variance is None else self.score

    def describe_score_fallback(self, applied_score: str) -> tuple[TranslatableText, ...]:
        return (
            ()
            if applied_score == self.score
            else (_NOT_VALIDATED_NOTE,)
            if self.score == "cv"
            else (_NO_VARIANCE_NOTE,)
        )

    def select_level(self, levels: Sequence[Level], score: str) -> int:
        """Return the index of the best level. Ties go to the smallest size."""
        sign = -1 if score in HIGHER_IS_BETTER else 1
        by_size = sorted(range(len(levels)), key=lambda index: levels[index].size)
        best_index = min(by_size, key=lambda index: sign * levels[index].quality)
        if score != "cv" or not self.one_se:
            return best_index
        threshold = levels[best_index].quality + levels[best_index].scores[CV_STANDARD_ERROR]
        return next(index for index in by_size if levels[index].quality <= threshold)

    def describe_selection(self, problem: Problem, level: Level, score: str) -> TranslatableText:
        if not level.size:
            return describe_empty_model(problem)
        if score == "cv" and self.one_se:
            return make_plural_text(
                "The smallest model within one standard error of the best has {count} term.",
                "The smallest model within one standard error of the best has {count} terms.",
                level.size,
            )
        return make_plural_text(
            "The model with {count} term has the best score.",
            "The model with {count} terms has the best score.",
            level.size,
        )

    def estimate_total_cost(
        self, row_count: int, column_count: int, candidate_count: int, seconds: float
    ) -> CostEstimate:
        """Return the cost of a whole search, given the `seconds` for computing the path once."""
        search_count = 1 + self.folds * (self.score == "cv")
        seconds = (
            min(search_count, 4) * estimate_factorization_seconds(row_count, column_count)
            + search_count * seconds
        )
        return CostEstimate(candidate_count, seconds, warning=describe_long_runtime(seconds))

    def _cross_validate(
        self,
        problem: Problem,
        factor: QRFactor,
        reduced: ReducedProblem,
        levels: list[Level],
        monitor: Monitor,
    ) -> tuple[list[Level], OptimalityGuarantee]:
        """Return `levels` with their cross-validation errors, and the weakest guarantee of any fold.

        Raises `CancelledError` if `monitor` is stopped.
        """
        monitor.raise_if_cancelled()
        folds = make_folds(problem, self.folds, self.seed, self.split)
        sizes = [level.size for level in levels]
        errors: list[Floats] = []
        fold_weights, guarantees = [], []
        for train_factor, row_count, validation_factor in iter_fold_factors(
            problem, folds, factor.center, monitor
        ):
            monitor.report(make_text("Cross-validating"), len(errors) / len(folds.splits))
            fold_problem = make_reduced_problem(problem, train_factor, row_count, max(*sizes, 1))
            steps = list(
                self.iter_path(
                    fold_problem,
                    make_information_criteria(fold_problem, train_factor),
                    1,
                    monitor.make_silent(),
                )
            )
            path = [step.terms for step in steps]
            guarantees.append(steps[0].guarantee)
            monitor.raise_if_cancelled()
            min_error = reduced.min_rss * validation_factor.total_weight
            errors.append(
                np.maximum(compute_validation_errors(train_factor, validation_factor, path, sizes), min_error)
            )
            fold_weights.append(validation_factor.total_weight)
        means, standard_errors = summarize_fold_errors(
            np.array(errors), np.array(fold_weights, dtype=np.float64)
        )
        return [
            replace(level, scores=level.scores | {"cv": mean, CV_STANDARD_ERROR: standard_error})
            for level, mean, standard_error in zip(
                levels, means.tolist(), standard_errors.tolist(), strict=True
            )
        ], min(guarantees)

    def reselect(self, problem: Problem, result: Result) -> Result | None:
        return rescore(problem, self, result)


@dataclass(frozen=True, eq=False, kw_only=True)
class PathResult(Result):
    """`score` names the criterion in `Level.quality`: `method.score`, unless a note reports a fallback."""

    method: PathMethod
    score: str
    criteria: InformationCriteria
    pruned_by_score: bool  # The search skipped the subsets that could not be optimal under `score`.


def rescore(problem: Problem, method: Method, result: Result) -> Result | None:
    """Return the result of `method`, selected from the path of `result`; None if that needs a new search."""
    if problem.classes or not isinstance(method, PathMethod) or not isinstance(result, PathResult):
        return None
    score = method.resolve_score(result.criteria)
    same_search = replace(result.method, score=method.score, one_se=method.one_se) == method
    if (
        not same_search
        or (result.pruned_by_score and score != result.score)
        or score not in result.levels[0].scores
    ):
        return None
    levels = tuple(_rescore_level(level, result.criteria, score) for level in result.levels)
    best_index = method.select_level(levels, score)
    notes = tuple(note for note in result.notes if note not in (_NO_VARIANCE_NOTE, _NOT_VALIDATED_NOTE))
    return replace(
        result,
        model=fit_terms(problem, levels[best_index].models[0].terms),
        reason=STOPPED if result.stopped else method.describe_selection(problem, levels[best_index], score),
        levels=levels,
        chosen=(best_index, 0),
        notes=notes + method.describe_score_fallback(score),
        method=method,
        score=score,
    )


def build_level(step: PathStep, criteria: InformationCriteria, score: str) -> Level:
    size = len(step.terms)
    models = tuple(
        Candidate(terms, criteria.compute_score(score, rss, size), rss) for rss, terms in step.fits
    )
    return Level(
        size, models[0].score, models, step.candidate_count, criteria.compute_scores(step.fits[0][0], size)
    )


def _rescore_level(level: Level, criteria: InformationCriteria, score: str) -> Level:
    """Return `level` under `score`. Cross-validation scores a size, so all its models get the same value."""

    def compute_score(model: Candidate) -> float:
        assert model.rss is not None
        return level.scores["cv"] if score == "cv" else criteria.compute_score(score, model.rss, level.size)

    models = tuple(Candidate(model.terms, compute_score(model), model.rss) for model in level.models)
    error_count = 1.0 if score == "cv" else None  # That score is a mean squared error.
    return Level(level.size, level.scores[score], models, level.candidate_count, level.scores, error_count)
