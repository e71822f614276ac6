"""Fits ridge logistic regression on a set of terms and estimates its out-of-sample log loss."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.classification.labels import get_class_codes, order_classes
from gmdh_engine.classification.logistic import (
    LabeledData,
    compute_loo_probabilities,
    fit_logistic,
    should_couple,
)
from gmdh_engine.classification.model import CHUNK_ROWS, LogisticModel, ScoreTerms
from gmdh_engine.errors import CancelledError
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem
from gmdh_engine.replicates import detect_replicates
from gmdh_engine.row_order import sort_rows
from gmdh_engine.splits import make_folds

_PENALTIES = (0.01, 0.04, 0.15, 0.5, 2.0, 8.0, 30.0, 120.0, 500.0)
INITIAL_PENALTY = 0.5
# Minimum log-likelihood gain for a step to a stronger (1) or weaker (-1) penalty. The terms were selected on
# these rows, which biases the loss in favor of a weak penalty.
_MIN_GAINS = {1: 0.1, -1: 1.5}
# Probabilities are clipped so that one outlier, such as a wrong label, cannot decide between models.
_MIN_PROBABILITY = 0.002
_MIN_SAMPLE_ROWS, _MAX_SAMPLE_ROWS = 3_000, 20_000
_SAMPLE_MULTIPLICATIONS = 3e8
_MIN_SAMPLE_ROWS_PER_CLASS = 50
_FOLD_COUNT = 5
_TIE_BREAK = 1e-12


@dataclass(frozen=True, eq=False)
class ScoredClassifier:
    """A classifier with its validation log loss, the mean of `-ln(probability of the true class)`."""

    model: LogisticModel
    loss: float


class LogisticEvaluator:
    """Fits and scores sets of terms on a problem, or on a stratified sample of its rows if it is large."""

    def __init__(self, problem: Problem, monitor: Monitor) -> None:
        self.problem = problem
        self._monitor = monitor
        # Classes are processed in this order, so that renaming them does not even change rounding errors.
        self.class_order = np.array(order_classes(problem))
        self._class_ranks = np.argsort(self.class_order)
        class_count = len(problem.classes)
        width = min(problem.column_count, problem.row_count) + 1
        is_coupled = should_couple(class_count, width)
        row_budget = _SAMPLE_MULTIPLICATIONS / (class_count * width**2 * (class_count if is_coupled else 1))
        self.sample = self._sample_rows(int(np.clip(row_budget, _MIN_SAMPLE_ROWS, _MAX_SAMPLE_ROWS)))
        replicate_groups = detect_replicates(self.sample)
        grouped_sample = (
            self.sample if replicate_groups is None else replace(self.sample, groups=replicate_groups)
        )
        has_dependent_rows = grouped_sample.ordered or grouped_sample.groups is not None
        self._folds = make_folds(grouped_sample, _FOLD_COUNT, seed=0) if has_dependent_rows else None
        self._last_scores: Floats | None = None
        self._groups = grouped_sample.groups
        self._cache: dict[tuple[ScoreTerms, float | None], ScoredClassifier] = {}

    @property
    def sample_row_count(self) -> int:
        return self.sample.row_count

    def get_cluster_ids(self) -> Ints | None:
        """Return each sampled row's group or block of consecutive times; None if rows are independent."""
        if self._groups is None and self.sample.ordered:
            return np.arange(self.sample_row_count) // math.isqrt(self.sample_row_count)
        return self._groups

    def __call__(self, basis: ScoreTerms, penalty: float | None = None) -> ScoredClassifier:
        """Fit and score `basis` with the ridge `penalty`; None selects it, which costs several fits."""
        if penalty is None:
            return self.score_near(basis, INITIAL_PENALTY)
        if (basis, penalty) not in self._cache:
            standardized = self.build_design(self.sample, basis)
            W, loss = self._fit_and_validate(standardized.data, penalty, self._estimate_start(standardized))
            self._cache[basis, penalty] = ScoredClassifier(self._build_model(standardized, W, penalty), loss)
        return self._cache[basis, penalty]

    def score_near(self, basis: ScoreTerms, penalty: float) -> ScoredClassifier:
        """Like a call without a penalty, but start its selection from `penalty`, that of a similar model."""
        if (basis, None) not in self._cache:
            standardized = self.build_design(self.sample, basis)
            self._cache[basis, None] = self._tune_penalty(
                standardized, self._estimate_start(standardized), penalty
            )
        return self._cache[basis, None]

    def suggest_start(self, scores: Floats) -> None:
        """Start the next fit from `scores` (scores, rows), those of a similar model on the sample."""
        self._last_scores = scores

    def _estimate_start(self, standardized: _StandardizedDesign) -> Floats:
        """Return the W that comes closest to the last fit's scores, as consecutive fits are similar."""
        design = standardized.data.design
        if self._last_scores is None:
            return np.zeros(standardized.data.shape)
        gram = design @ design.T + 1e-3 * np.eye(len(design))
        return np.ascontiguousarray(np.linalg.solve(gram, design @ self._last_scores.T).T, dtype=np.float64)

    def refit(self, model: LogisticModel) -> LogisticModel:
        """Refit `model` on all rows instead of the sample. If cancelled, return `model` unchanged."""
        if self.sample is self.problem:
            return model
        try:
            standardized = self.build_design(self.problem, model.basis, self._monitor.raise_if_cancelled)
            start = standardized.to_standardized(
                model.coefficients[self.class_order], model.intercepts[self.class_order]
            )
            W = fit_logistic(standardized.data, model.penalty, start, self._monitor)
        except CancelledError:
            return model
        return self._build_model(standardized, W, model.penalty)

    def _tune_penalty(
        self, standardized: _StandardizedDesign, start: Floats, penalty: float
    ) -> ScoredClassifier:
        """Select the ridge penalty by local search over `_PENALTIES`, while the validation loss decreases."""
        index = _PENALTIES.index(penalty)
        W, loss = self._fit_and_validate(standardized.data, penalty, start)
        for direction in _MIN_GAINS if standardized.basis.parts else ():
            start_index = index
            while 0 <= index + direction < len(_PENALTIES) and not self._monitor.stopped:
                next_W, next_loss = self._fit_and_validate(
                    standardized.data, _PENALTIES[index + direction], W
                )
                if next_loss > loss - _MIN_GAINS[direction] / self.sample_row_count:
                    break
                index, W, loss = index + direction, next_W, next_loss
            if index != start_index:
                break
        return ScoredClassifier(self._build_model(standardized, W, _PENALTIES[index]), loss)

    def _fit_and_validate(self, data: LabeledData, penalty: float, start: Floats) -> tuple[Floats, float]:
        W = fit_logistic(data, penalty, start, self._monitor)
        self._last_scores = W @ data.design
        if self._folds is None:
            probabilities, weights = compute_loo_probabilities(data, W, penalty), data.weights
        else:
            fold_results = []
            for train_parts, validation_part in self._folds.splits:
                fold_W = fit_logistic(
                    data.select_rows(self._folds.get_row_indices(*train_parts)), penalty, W, self._monitor
                )
                validation = data.select_rows(self._folds.get_row_indices(validation_part))
                fold_results.append(
                    (
                        validation.select_true_class(
                            validation.compute_probabilities(fold_W @ validation.design)
                        ),
                        validation.weights,
                    )
                )
            probabilities, weights = np.hstack(fold_results)
        return W, float(-np.log(np.maximum(probabilities, _MIN_PROBABILITY)) @ weights / weights.sum())

    def _sample_rows(self, sample_size: int) -> Problem:
        """Draw a stratified sample of about `sample_size` rows, weighted to the original class
        proportions.
        """
        problem = self.problem
        if problem.row_count <= sample_size:
            return problem
        codes, rng = get_class_codes(problem), np.random.default_rng(0)
        class_counts = np.bincount(codes, minlength=len(self.class_order))
        proportional_counts = class_counts * sample_size / problem.row_count
        sample_counts = np.minimum(
            class_counts, np.maximum(proportional_counts, _MIN_SAMPLE_ROWS_PER_CLASS)
        ).astype(np.intp)
        row_order = sort_rows(problem)
        sorted_codes = codes[row_order]
        sampled_indices = [
            rng.choice(row_order[sorted_codes == code], sample_counts[code], replace=False)
            for code in self.class_order
        ]
        sample = problem.select_rows(np.sort(np.concatenate(sampled_indices)))
        weights = (proportional_counts / np.maximum(sample_counts, 1))[get_class_codes(sample)]
        return replace(sample, weights=weights if sample.weights is None else weights * sample.weights)

    def build_design(
        self, problem: Problem, basis: ScoreTerms, check_cancelled: Callable[[], None] = lambda: None
    ) -> _StandardizedDesign:
        design = np.ones((len(basis.parts) + 1, problem.row_count))
        terms = design[1:]
        for start in range(0, problem.row_count, CHUNK_ROWS):
            check_cancelled()
            terms[:, start : start + CHUNK_ROWS] = basis.evaluate_parts(problem.X[start : start + CHUNK_ROWS])
        weights = np.ones(problem.row_count) if problem.weights is None else problem.weights
        center, scale = standardize(terms, weights)
        rotation = None
        if len(terms) > problem.row_count:
            # A ridge solution lies in the span of the rows, which has the lower dimension here.
            rotation, rotated = np.linalg.qr(terms)
            design = np.vstack([design[0], rotated])
        data = LabeledData(
            design,
            self._class_ranks[get_class_codes(problem)],
            weights,
            len(self.class_order),
            should_couple(len(self.class_order), len(design)),
            check_cancelled,
        )
        return _StandardizedDesign(basis, data, center, scale, rotation)

    def _build_model(self, standardized: _StandardizedDesign, W: Floats, penalty: float) -> LogisticModel:
        coefficients, intercepts = standardized.to_data_units(W)
        if not coefficients.any() and intercepts.max() - intercepts[0] < _TIE_BREAK:
            intercepts[0] = max(intercepts[0], intercepts[1:].max() + _TIE_BREAK)
        coefficients, intercepts = coefficients[self._class_ranks], intercepts[self._class_ranks]
        if len(intercepts) == 2:
            coefficients, intercepts = coefficients - coefficients[0], intercepts - intercepts[0]
        return LogisticModel(self.problem.classes, standardized.basis, coefficients, intercepts, penalty)


def standardize(terms: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """Standardize `terms` (terms, rows) in place and return (center, scale). A constant term becomes 0."""
    total_weight = weights.sum()
    center = terms @ weights / total_weight
    terms -= center[:, None]
    scale = np.sqrt(np.einsum("tr,tr,r->t", terms, terms, weights) / total_weight)
    is_varying = scale > 1e-13 * np.abs(center)
    scale[~is_varying] = 1.0
    terms *= (is_varying / scale)[:, None]
    return center, scale


@dataclass(frozen=True, eq=False)
class _StandardizedDesign:
    """A standardized design matrix, with conversions between its W and coefficients in data units."""

    basis: ScoreTerms
    data: LabeledData
    center: Floats
    scale: Floats
    rotation: Floats | None

    def to_data_units(self, W: Floats) -> tuple[Floats, Floats]:
        W = np.vstack([np.zeros_like(W), W]) if len(W) == 1 else W
        coefficients = (W[:, 1:] if self.rotation is None else W[:, 1:] @ self.rotation.T) / self.scale
        return coefficients, W[:, 0] - coefficients @ self.center

    def to_standardized(self, coefficients: Floats, intercepts: Floats) -> Floats:
        slopes = coefficients * self.scale
        slopes = slopes if self.rotation is None else slopes @ self.rotation
        W = np.column_stack([intercepts + coefficients @ self.center, slopes])
        return W[1:] - W[0] if len(W) == 2 else W
