"""External criteria: their names, their combinations, and their definitions as sums of squared errors.

The rows are split into numbered parts: A is 0, B is 1, and the cross-validation folds follow. A *fit* is the
tuple of parts that coefficients are trained on. With e(F, P) the squared error of the fit F on part P, the
normal equations turn every criterion but one into a signed sum of such errors; for example `‖XB (wA - wB)‖² =
e(A, B) - e(B, B)`. One search algorithm therefore supports all criteria.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.options import Options, declare_option
from gmdh_engine.problem import Problem
from gmdh_engine.row_order import sort_rows
from gmdh_engine.splits import make_folds, make_validation_mask

type Fit = tuple[int, ...]

CRITERIA = {
    "regularity": make_text("Error on the checking rows (regularity)"),
    "sym_regularity": make_text("Error of each part on the other (symmetric regularity)"),
    "k_fold": make_text("Cross-validated error (k-fold)"),
    "stability": make_text("Error on all rows (stability)"),
    "sym_stability": make_text("Error of both parts on all rows (symmetric stability)"),
    "unbiased_outputs": make_text("Disagreement on the checking rows (unbiased outputs)"),
    "sym_unbiased_outputs": make_text("Disagreement on all rows (symmetric unbiased outputs)"),
    "unbiased_coeffs": make_text("Disagreement of coefficients (unbiased coefficients)"),
    "absolute_noise_immunity": make_text("Sensitivity to noise on the checking rows (noise immunity)"),
    "sym_absolute_noise_immunity": make_text("Sensitivity to noise on all rows (symmetric noise immunity)"),
}


@dataclass(frozen=True)
class CriterionPair(Options):
    first: str = declare_option(
        "regularity", make_text("First criterion"), make_text("How candidates are judged."), choices=CRITERIA
    )
    second: str = declare_option(
        "stability", make_text("Second criterion"), make_text("How candidates are judged."), choices=CRITERIA
    )


@dataclass(frozen=True)
class Parallel(CriterionPair):
    """`alpha * first + (1 - alpha) * second`."""

    title = make_text("A blend of two criteria (parallel)")

    alpha: float = declare_option(
        0.5,
        make_text("Weight of the first"),
        make_text("The second criterion gets the rest of the weight."),
        low=0.0,
        high=1.0,
    )


@dataclass(frozen=True)
class Sequential(CriterionPair):
    """Shortlists candidates by the first criterion and ranks the shortlist by the second."""

    title = make_text("One criterion, then another (sequential)")

    top: int = declare_option(
        0,
        make_text("Shortlist"),
        make_text("How many candidates the first criterion passes to the second. 0 passes half of them."),
        low=0,
    )

    def compute_shortlist_length(self, candidate_count: int, keep_count: int) -> int:
        return min(
            candidate_count, self.top if self.top >= keep_count else (candidate_count + keep_count) // 2
        )

    def select_shortlist(self, first_scores: Floats, keep_count: int) -> Ints:
        """Return the indices of the shortlisted candidates. An infinite score marks an invalid candidate."""
        length = self.compute_shortlist_length(int(np.isfinite(first_scores).sum()), keep_count)
        return np.argpartition(first_scores, length - 1)[:length] if length else np.arange(0)


type Criterion = str | Parallel | Sequential


def describe_criterion(criterion: Criterion) -> TranslatableText:
    """Return the display label of a score under `criterion`."""
    if isinstance(criterion, Parallel):
        return Parallel.title
    return CRITERIA[criterion.second if isinstance(criterion, Sequential) else criterion]


@dataclass(frozen=True)
class CriterionDefinition:
    """The score `sum of weight * e(fit, part) over error_weights + coefficient_weight * ‖wA - wB‖²`.

    bound_weights:    the score is at least `sum of weight * (minimum RSS on these parts)`.
    validation_parts: the parts on which it measures prediction error; empty if it only compares fits.
    """

    error_weights: Mapping[tuple[Fit, int], float] = field(default_factory=dict)
    bound_weights: Mapping[Fit, float] = field(default_factory=dict)
    validation_parts: Fit = ()
    coefficient_weight: float = 0.0

    @property
    def fits(self) -> list[Fit]:
        return sorted({fit for fit, _ in self.error_weights} | ({A, B} if self.coefficient_weight else set()))

    def combine(self, other: CriterionDefinition, alpha: float) -> CriterionDefinition:
        if alpha in (0, 1):
            return self if alpha else other

        def combine_weights[Key](first: Mapping[Key, float], second: Mapping[Key, float]) -> dict[Key, float]:
            total: dict[Key, float] = defaultdict(float)
            for factor, weights in ((alpha, first), (1 - alpha, second)):
                for key, weight in weights.items():
                    total[key] += factor * weight
            return dict(total)

        return CriterionDefinition(
            combine_weights(self.error_weights, other.error_weights),
            combine_weights(self.bound_weights, other.bound_weights),
            max(self.validation_parts, other.validation_parts, key=len),
            alpha * self.coefficient_weight + (1 - alpha) * other.coefficient_weight,
        )


A, B, C = (0,), (1,), (0, 1)
_FIRST_FOLD = 2

# The error on held-out rows is at least their error in the fit on all rows, hence the bounds on C.
_DEFINITIONS = {
    "regularity": CriterionDefinition({(A, 1): 1}, {B: 1}, B),
    "sym_regularity": CriterionDefinition({(A, 1): 1, (B, 0): 1}, {C: 1}, C),
    "stability": CriterionDefinition({(A, 0): 1, (A, 1): 1}, {C: 1}, C),
    "sym_stability": CriterionDefinition({(A, 0): 1, (A, 1): 1, (B, 0): 1, (B, 1): 1}, {C: 2}, C),
    "unbiased_outputs": CriterionDefinition({(A, 1): 1, (B, 1): -1}),
    "sym_unbiased_outputs": CriterionDefinition({(A, 1): 1, (B, 1): -1, (B, 0): 1, (A, 0): -1}),
    "unbiased_coeffs": CriterionDefinition(coefficient_weight=1),
    "absolute_noise_immunity": CriterionDefinition({(C, 0): 1, (A, 0): -1}),
    "sym_absolute_noise_immunity": CriterionDefinition({(C, 0): 1, (C, 1): 1, (A, 0): -1, (B, 1): -1}),
}


def get_criterion_names(criterion: Criterion) -> Sequence[str]:
    return (criterion,) if isinstance(criterion, str) else (criterion.first, criterion.second)


def count_fits(criterion: Criterion, fold_count: int) -> int:
    return sum(
        fold_count if name == "k_fold" else len(_DEFINITIONS[name].fits)
        for name in get_criterion_names(criterion)
    )


class DataSplit:
    """A problem's rows, split into the parts that a criterion needs.

    rows_by_part: the row indices of each part.
    all_parts:    parts that together contain every row once.
    train_parts:  the fit that gives a model's coefficients if it is not refitted.
    ranking:      the criterion that gives the scores.
    screening:    the criterion that selects the shortlist, for a sequential pair.
    validation:   a criterion that measures prediction error: `ranking` itself, if it does.

    If `criterion` is None, all rows form one part, and the score is the residual sum of squares.
    """

    def __init__(
        self,
        problem: Problem,
        criterion: Criterion | None,
        split: str,
        test_size: float,
        fold_count: int,
        seed: int,
    ) -> None:
        self._weights = problem.weights
        self.rows_by_part: dict[int, Ints] = {}
        self.all_parts: Fit = C
        self.train_parts: Fit = A
        self.screening: CriterionDefinition | None = None
        if criterion is None:
            self.rows_by_part, self.all_parts = {0: sort_rows(problem)}, A
            self.ranking = self.validation = CriterionDefinition({(A, 0): 1}, {A: 1}, A)
            return
        names = get_criterion_names(criterion)
        definitions = dict(_DEFINITIONS)
        if "k_fold" in names:
            definitions["k_fold"] = self._add_folds(problem, fold_count, seed, split)
        if set(names) == {"k_fold"}:
            self.all_parts = self.train_parts = tuple(self.rows_by_part)
        else:
            validation_mask = make_validation_mask(problem, split, test_size, seed)
            self.rows_by_part = {
                0: np.flatnonzero(~validation_mask),
                1: np.flatnonzero(validation_mask),
            } | self.rows_by_part

        first, last = definitions[names[0]], definitions[names[-1]]
        self.screening = first if isinstance(criterion, Sequential) else None
        self.ranking = first.combine(last, criterion.alpha) if isinstance(criterion, Parallel) else last
        self.validation = self.ranking if self.ranking.validation_parts else definitions["regularity"]

    def _add_folds(self, problem: Problem, fold_count: int, seed: int, split: str) -> CriterionDefinition:
        folds = make_folds(problem, fold_count, seed, split)
        for part in range(folds.splits[-1][1] + 1):
            self.rows_by_part[_FIRST_FOLD + part] = np.flatnonzero(folds.fold_ids == part)
        error_weights = {
            (tuple(_FIRST_FOLD + part for part in train_parts), _FIRST_FOLD + validation_part): 1.0
            for train_parts, validation_part in folds.splits
        }
        validation_parts = tuple(part for _, part in error_weights)
        return CriterionDefinition(
            error_weights,
            {(part,): 1 for part in validation_parts} if problem.ordered else {validation_parts: 1},
            validation_parts,
        )

    @property
    def min_train_row_count(self) -> int:
        fits = self.ranking.fits + (self.screening.fits if self.screening else [])
        return min(sum(len(self.rows_by_part[part]) for part in fit) for fit in fits)

    def get_row_indices(self, parts: Fit) -> Ints:
        return np.concatenate([self.rows_by_part[part] for part in parts])

    def compute_effective_size(self, parts: Fit) -> float:
        """Return Kish's effective sample size of the weighted rows in `parts`."""
        if self._weights is None:
            return sum(len(self.rows_by_part[part]) for part in parts)
        weights = self._weights[self.get_row_indices(parts)]
        return float(weights.sum() ** 2 / (weights @ weights))
