"""The base classes of the GMDH methods: shared options and the search entry point."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from gmdh_engine.empty_model import describe_empty_model
from gmdh_engine.errors import CancelledError
from gmdh_engine.gmdh.criteria import (
    CRITERIA,
    DataSplit,
    Parallel,
    Sequential,
    count_fits,
    describe_criterion,
)
from gmdh_engine.gmdh.level_search import SIZE_PENALTY_NOTE, LevelGenerator, LevelSearch, StoppingRule
from gmdh_engine.i18n import TranslatableText, make_plural_text, make_text
from gmdh_engine.linalg.qr import fit_terms
from gmdh_engine.method import Method
from gmdh_engine.models import Model
from gmdh_engine.monitor import Monitor
from gmdh_engine.options import declare_option
from gmdh_engine.problem import Problem
from gmdh_engine.replicates import count_independent_rows
from gmdh_engine.result import Candidate, Level, Result
from gmdh_engine.shared_options import (
    NO_INPUT_HELPS,
    declare_folds_option,
    declare_keep_option,
    declare_max_terms_option,
    declare_seed_option,
    make_cancelled_result,
)
from gmdh_engine.small_samples import is_small_sample
from gmdh_engine.splits import SPLITS

_SPLIT_OPTIONS = ("criterion", "limit", "split", "test_size", "refit")


@dataclass(frozen=True)
class GmdhMethod(Method):
    criterion: str | Parallel | Sequential = declare_option(
        "regularity",
        make_text("External criterion"),
        make_text(
            "How candidates are judged. Each is fitted on the learning rows and checked on the others."
        ),
        choices=CRITERIA,
    )
    max_terms: int | None = declare_max_terms_option()
    limit: float | None = declare_option(
        None,
        make_text("Least gain (limit)"),
        make_text(
            "The search goes on while each selection row lowers the criterion by this much. "
            "Automatic asks for more than chance would give."
        ),
        low=0.0,
        advanced=True,
    )
    all_levels: bool = declare_option(
        False,
        make_text("Search every selection row"),
        make_text("Go on to the last selection row, then take the best one."),
        advanced=True,
    )
    p_average: int = declare_option(
        1,
        make_text("Models averaged (p_average)"),
        make_text("A selection row's criterion E is the mean score of this many of its best models."),
        low=1,
        high=1000,
        advanced=True,
    )
    split: str = declare_option(
        "random",
        make_text("Checking rows"),
        make_text("Which rows are set aside to check the candidates."),
        choices=SPLITS,
        advanced=True,
    )
    test_size: float = declare_option(
        0.5,
        make_text("Share of checking rows"),
        make_text("The share of the rows that is set aside to check the candidates."),
        low=0.01,
        high=0.99,
        advanced=True,
    )
    folds: int = declare_folds_option(5, 20)
    seed: int = declare_seed_option()
    refit: bool = declare_option(
        True,
        make_text("Refit on all rows"),
        make_text(
            "Once the terms are chosen, fit their coefficients on all rows, not only the learning rows."
        ),
        advanced=True,
    )
    keep: int = declare_keep_option(5)

    def create_level_generator(
        self, problem: Problem, data_split: DataSplit, rule: StoppingRule, monitor: Monitor
    ) -> LevelGenerator:
        raise NotImplementedError

    @property
    def fit_count(self) -> int:
        """The number of least-squares fits per candidate."""
        return count_fits(self.criterion, self.folds)

    @property
    def max_level(self) -> int | None:
        return self.max_terms

    def estimate_max_terms(self, row_count: int, column_count: int) -> int:
        """Estimate the last level that a subset search reaches."""
        max_size = min(self.max_terms or column_count, column_count, row_count - 2)
        if self.limit is None and not self.all_levels:
            return min(
                max_size, 20 + row_count // 20
            )  # The row count limits how many terms can be significant.
        return max_size

    def uses_size_penalty(self, problem: Problem) -> bool:
        """Return whether `problem` is too small to split, and no option or row structure requires a split."""
        has_default_split = all(getattr(self, name) == getattr(GmdhMethod, name) for name in _SPLIT_OPTIONS)
        if not has_default_split or problem.groups is not None or problem.ordered:
            return False
        row_counts: list[float] = [count_independent_rows(problem)]
        if problem.weights is not None:  # A bootstrap sample is small only if its table is.
            row_counts.append(float(problem.weights.sum()))
        forced_count = len(problem.forced)
        return all(
            is_small_sample(count - forced_count, problem.column_count - forced_count) for count in row_counts
        )

    def split_rows(self, problem: Problem) -> DataSplit:
        criterion = None if self.uses_size_penalty(problem) else self.criterion
        return DataSplit(problem, criterion, self.split, self.test_size, self.folds, self.seed)

    def search(self, problem: Problem, monitor: Monitor) -> Result:
        _raise_mmap_threshold()
        data_split = self.split_rows(problem)
        row_count, validation_row_count = (
            data_split.compute_effective_size(data_split.all_parts),
            data_split.compute_effective_size(data_split.validation.validation_parts),
        )
        independent_fraction = (
            count_independent_rows(problem) / problem.row_count if self.limit is None else 1
        )
        rule = StoppingRule(
            self.limit,
            row_count * independent_fraction,
            validation_row_count * independent_fraction,
            problem.column_count - len(problem.forced),
            self.all_levels,
            self.max_level,
            self.uses_size_penalty(problem),
        )
        try:
            generator = self.create_level_generator(problem, data_split, rule, monitor)
        except CancelledError:
            return make_cancelled_result(problem)
        result = LevelSearch(generator, rule, monitor, _count_scored_errors(problem, data_split)).run(
            problem, measures_error=bool(data_split.ranking.validation_parts)
        )
        return (
            replace(result, reason=describe_empty_model(problem))
            if result.reason is NO_INPUT_HELPS
            else result
        )

    def describe_quality(self, result: Result) -> TranslatableText | None:
        if SIZE_PENALTY_NOTE in result.notes and not result.model.class_labels:
            return make_text("Squared error on all rows, raised for each term")
        return None

    def describe_stopping_rule(self) -> tuple[TranslatableText, ...]:
        return (
            make_plural_text(
                "E is the mean score of a selection row's {count} best model (p_average); lower is better.",
                "E is the mean score of a selection row's {count} best models (p_average); lower is better.",
                self.averaged_count,
            )
            if self.averaged_count > 1
            else make_text(
                "E is the score of a selection row's best model (p_average = 1); lower is better."
            ),
            make_text("The least gain (limit) is automatic.")
            if self.limit is None
            else make_text("The least gain (limit) is {limit}.", limit=self.limit),
        )

    def get_axis_labels(self) -> tuple[TranslatableText, TranslatableText]:
        return make_text("Selection row (terms in the model)"), describe_criterion(self.criterion)

    def select_fit_rows(self, problem: Problem) -> Problem:
        """Return the problem restricted to the rows that a model's coefficients are fitted on."""
        if self.refit:
            return problem
        data_split = self.split_rows(problem)
        return problem.select_rows(data_split.get_row_indices(data_split.train_parts))

    def build_model(self, problem: Problem, candidate: Candidate) -> Model:
        return fit_terms(self.select_fit_rows(problem), candidate.terms)

    @property
    def averaged_count(self) -> int:
        """The number of scores that are averaged into a level's quality."""
        return self.p_average

    def build_level(self, size: int, models: list[Candidate], candidate_count: int) -> Level:
        """Build a level from `models`, which are sorted best first."""
        scores = [model.score for model in models[: self.averaged_count]]
        return Level(size, sum(scores) / len(scores), tuple(models[: self.keep]), candidate_count)


def _count_scored_errors(problem: Problem, data_split: DataSplit) -> float | None:
    """Return the weighted number of squared errors in a score, or None if a score is not such a sum."""
    criterion, weights = data_split.ranking, problem.weights
    if criterion.coefficient_weight or min(criterion.error_weights.values()) < 0:
        return None
    part_weights = {
        part: len(row_indices) if weights is None else weights[row_indices].sum()
        for part, row_indices in data_split.rows_by_part.items()
    }
    return float(sum(factor * part_weights[part] for (_, part), factor in criterion.error_weights.items()))


def _raise_mmap_threshold() -> None:
    """Free a large block, so that glibc raises its mmap threshold and reuses smaller ones without page
    faults.
    """
    np.empty(4_000_000)


def declare_k_best_option(default: int, low: int = 1) -> Any:
    return declare_option(
        default,
        make_text("Models carried on"),
        make_text("How many of a selection row's best models the next row is built from."),
        low=low,
        high=200,
    )


@dataclass(frozen=True)
class BeamMethod(GmdhMethod):
    """A beam search: builds each level from the `k_best` best models of the previous level."""

    k_best: int = declare_k_best_option(5)

    @property
    def averaged_count(self) -> int:
        return min(self.p_average, self.k_best)
