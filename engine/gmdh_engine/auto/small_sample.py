"""Bayesian selection among linear models and response surfaces, for small tables and designed experiments."""

import math
from dataclasses import dataclass
from itertools import combinations_with_replacement

import numpy as np
import scipy

from gmdh_engine.arrays import Floats, Mask
from gmdh_engine.auto.basis_functions import can_multiply, make_centered, make_power, make_product
from gmdh_engine.auto.model_spec import ModelSpec
from gmdh_engine.auto.pareto import MAX_ERROR_RATIO
from gmdh_engine.auto.sample import WeightedSample
from gmdh_engine.auto.scored_spec import ScoredSpec, score_terms
from gmdh_engine.auto.subset_posterior import MAX_TERM_COUNT, SubsetPosterior, mask_available
from gmdh_engine.expressions import Expression, Input
from gmdh_engine.linalg.collinearity import is_binary
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem

_MAX_ROWS = 100
_MAX_DESIGN_ROWS = 300
_MAX_INPUTS = 30
_MAX_LEVELS = 7
_MAX_FACTOR_CORRELATION = 0.4
_MIN_RESIDUAL_DEGREES_OF_FREEDOM = 2
# The prior probability that a model has second-order terms.
_CURVATURE_PRIOR = 0.1
_DESIGN_CURVATURE_PRIOR = 0.8
# The prior odds that every term has some effect, as is usual in measured data, against a sparse model.
_DENSE_ODDS = 3.0
# The Bayes factor of all models together against the mean, below which no input is selected.
_MIN_BAYES_FACTOR = 3.0
# The log prior odds of a polynomial in a designed experiment, which was laid out to estimate one.
_DESIGN_LOG_ODDS = 3.0


@dataclass(frozen=True)
class SmallSampleSelection:
    """`specs` has the best model of each size, including `best`. `log_evidence` is that of all models."""

    specs: tuple[ScoredSpec, ...]
    best: ScoredSpec
    log_evidence: float


def find_design_factors(problem: Problem) -> list[int]:
    """Return the columns that were set by design: two or more, with few levels, and almost orthogonal."""
    X = problem.X
    if problem.row_count > _MAX_DESIGN_ROWS or problem.column_count > _MAX_INPUTS:
        return []
    max_levels = min(_MAX_LEVELS, 0.6 * len(X))
    columns = [j for j, x in enumerate(X.T) if 1 < len(np.unique(x)) <= max_levels and can_multiply(x)]
    if len(columns) < 2:
        return []
    correlations = np.abs(np.corrcoef(X[:, columns].T)) - np.eye(len(columns))
    factors = [j for j, row in zip(columns, correlations, strict=True) if row.max() < _MAX_FACTOR_CORRELATION]
    return factors if len(factors) >= max(2, X.shape[1] / 2) else []


def select_on_small_sample(
    problem: Problem, sample: WeightedSample, factors: list[int], max_terms: int, monitor: Monitor
) -> SmallSampleSelection | None:
    """Return None unless `problem` is small or has design `factors`. Raises `CancelledError` if cancelled."""
    if (not factors and problem.row_count > _MAX_ROWS) or is_binary(sample.target):
        return None
    columns = [j for j, x in enumerate(sample.inputs) if np.ptp(x)]
    if not 0 < len(columns) <= _MAX_INPUTS:
        return None
    pairs = _list_pairs(problem, factors or columns)
    if len(columns) + len(pairs) > MAX_TERM_COUNT:
        pairs = []
    terms = [*map(Input, columns), *(_make_second_order_term(sample, *pair) for pair in pairs)]
    parents = np.zeros((len(terms), len(terms)), dtype=np.bool_)
    for index, pair in enumerate(pairs, len(columns)):
        parents[index, [columns.index(column) for column in pair]] = True
    prior = _HierarchicalPrior(parents, _DESIGN_CURVATURE_PRIOR if factors else _CURVATURE_PRIOR)
    posterior = SubsetPosterior.from_gram(
        _compute_correlations(sample, terms),
        sample.effective_size,
        prior,
        tuple(columns.index(column) for column in problem.forced if column in columns),
        min(max_terms, problem.row_count - 1 - _MIN_RESIDUAL_DEGREES_OF_FREEDOM),
        monitor,
    )
    indices = posterior.list_best_by_size()
    specs = tuple(
        score_terms(sample, ModelSpec(tuple(terms[j] for j in np.flatnonzero(posterior.masks[index]))))
        for index in indices
    )
    errors = posterior.expected_errors[indices]
    best_index = 0
    if len(specs) > 1 and posterior.log_evidence > posterior.null_log_evidence + math.log(_MIN_BAYES_FACTOR):
        # A design's noise averages out in its fitted surface, whose accuracy is not traded for brevity.
        max_error = errors[1:].min() * (1 if factors else MAX_ERROR_RATIO**2)
        best_index = 1 + int(np.argmax(errors[1:] <= max_error))
    log_evidence = max(posterior.log_evidence, posterior.null_log_evidence) + _DESIGN_LOG_ODDS * bool(factors)
    return SmallSampleSelection(specs, specs[best_index], log_evidence)


@dataclass(frozen=True, eq=False)
class _HierarchicalPrior:
    """Uniform over the number of main effects and then, given those, over that of second-order terms.

    This corrects for multiple comparisons (Scott and Berger, 2010), yet does not penalize the full model.
    """

    parents: Mask
    curvature_probability: float

    def compute_log_probabilities(self, masks: Mask) -> Floats:
        is_child = self.parents.any(axis=1)
        main_count, child_counts = int((~is_child).sum()), masks[:, is_child].sum(axis=1)
        available_counts = mask_available(masks, self.parents[is_child]).sum(axis=1)
        main_priors = 1 / (
            (main_count + 1) * scipy.special.binom(main_count, masks[:, ~is_child].sum(axis=1))
        )
        child_priors = np.where(
            child_counts > 0,
            self.curvature_probability
            / (np.maximum(available_counts, 1) * scipy.special.binom(available_counts, child_counts)),
            1 - self.curvature_probability * (available_counts > 0),
        )
        return np.asarray(np.log(main_priors * child_priors))

    def list_dense_models(self) -> list[tuple[Mask, float]]:
        is_main = ~self.parents.any(axis=1)
        return [
            (is_main, math.log(_DENSE_ODDS * (1 - self.curvature_probability))),
            (np.ones_like(is_main), math.log(_DENSE_ODDS * self.curvature_probability)),
        ]


def _list_pairs(problem: Problem, columns: list[int]) -> list[tuple[int, int]]:
    """Return the column pairs of the squares and products. Dummy variables are not multiplied."""
    dummies = {column for block in problem.blocks if len(block) > 1 for column in block}
    eligible = [j for j in columns if j not in dummies and can_multiply(problem.X[:, j])]
    return [
        (first, second)
        for first, second in combinations_with_replacement(eligible, 2)
        if first != second or not is_binary(problem.X[:, first])
    ]


def _make_second_order_term(sample: WeightedSample, first: int, second: int) -> Expression:
    factors = [
        Input(j) if np.isin(x := sample.inputs[j], (0, 1)).all() else make_centered(Input(j), x)
        for j in (first, second)
    ]
    return make_power(factors[0], 2.0) if first == second else make_product(factors)


def _compute_correlations(sample: WeightedSample, terms: list[Expression]) -> Floats:
    """Return the correlation matrix of `terms` and the target. A constant term has a row of zeros."""
    values = np.array([*(term.evaluate(sample.inputs) for term in terms), sample.target])
    is_varying = np.ptp(values, axis=1) > 1e-14 * np.abs(values).max(axis=1)
    values = sample.center(values) * is_varying[:, None]
    values /= np.maximum(np.abs(values).max(axis=1, keepdims=True), 1e-300)
    values /= np.maximum(np.sqrt(values**2 @ sample.weights), 1e-300)[:, None]
    return np.asarray((values * sample.weights) @ values.T)
