"""Automatic's search for a classifier: stepwise logistic regression over inputs, curves and products.

All classes are fitted jointly, on the scale of the log-odds, so one search serves any number of them.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.auto.basis_functions import BasisKind, make_centered
from gmdh_engine.auto.basis_library import MAX_FACTORS, BasisLibrary, Term
from gmdh_engine.auto.clipping import clip_inputs
from gmdh_engine.auto.model_spec import ModelSpec
from gmdh_engine.auto.sample import WeightedSample
from gmdh_engine.auto.screening import select_basis_functions
from gmdh_engine.classification.evaluator import LogisticEvaluator, standardize
from gmdh_engine.classification.logistic import LabeledData, fit_with_curvature
from gmdh_engine.classification.model import ScoreTerms
from gmdh_engine.classification.term_ranking import ScoreTest
from gmdh_engine.expressions import Expression, Input
from gmdh_engine.monitor import Monitor

_RIDGE_PENALTY = 0.15
_TOLERANCE = 0.2
# The search goes this many terms past its best model, since some terms help only jointly.
_MAX_TERMS_PAST_BEST = 3
_MAX_SCORE_EXCESS = 25.0
_SHORTLIST_SIZE = 24
# Up to this many candidates are fitted in one step, until one gains this fraction of the next one's estimate.
_MAX_TRIALS, _MIN_GAIN_FRACTION = 5, 0.8
_MAX_UNSCREENED_INPUTS = 64
# A factor on a curve's penalty above an input's. Those of `BasisLibrary` were set for squared error.
_PENALTY_FACTOR = 0.7
_FIRST_NONLINEAR_PENALTY = 4.0
# Inputs of curves are clipped as in a regression with this signal-to-noise ratio.
_CLIPPING_SNR = 3.0
_MAX_CORRELATION = 1 - 1e-9


@dataclass(frozen=True, eq=False)
class _Candidate:
    """A term with its standardized `values` and its `penalty` in units of deviance.

    `factors` are its indices in the nonlinear library; they are empty for a plain input.
    """

    expression: Expression
    factors: Term
    values: Floats
    penalty: float


@dataclass(frozen=True, eq=False)
class _Fit:
    """`score` is AIC plus the terms' penalties. `removal_costs` (terms,) estimate its change by a removal."""

    terms: tuple[_Candidate, ...]
    data: LabeledData
    W: Floats
    score: float
    removal_costs: Floats


class ClassTermSearch:
    """Selects among the inputs, and then among their curves and products too."""

    def __init__(self, evaluator: LogisticEvaluator, max_terms: int, monitor: Monitor) -> None:
        self._evaluator, self._max_terms, self._monitor = evaluator, max_terms, monitor
        self._sample = sample = WeightedSample.from_problem(evaluator.sample)
        # The risk inflation criterion: the largest chance gain among this many inputs.
        self._input_penalty = 2 * math.log(len(sample.inputs))
        self._data = data = evaluator.build_design(evaluator.sample, ScoreTerms()).data
        self._inputs = sample.inputs / np.maximum(np.abs(sample.inputs).max(axis=1, keepdims=True), 1e-300)
        standardize(self._inputs, data.weights)
        self._library: BasisLibrary | None = None
        # A row that a bootstrap sample holds several times is one piece of evidence.
        self._weight_inflation = float(data.weights @ data.weights / data.weights.sum())
        self._cluster_ids = evaluator.get_cluster_ids()
        self._forced_count = len(evaluator.problem.forced)
        self._design_effect = 1.0
        self._best = self._fit((), np.zeros(data.shape))
        self._design_effect = _compute_design_effect(self._compute_residuals(), self._cluster_ids)
        if forced := tuple(map(self._make_input_candidate, evaluator.problem.forced)):
            self._best = self._fit(forced, np.pad(self._best.W, ((0, 0), (0, len(forced)))))
        self.ranked_count = 0

    def build_best_basis(self) -> ScoreTerms:
        return self._build_basis(self._best)

    def iter_improvements(self) -> Iterator[ScoreTerms]:
        """Yield each model that has the best score of its size so far. Raises `CancelledError`."""
        scores_by_size = {len(self._best.terms): self._best.score}
        yield self.build_best_basis()
        for is_nonlinear in (False, True):
            if is_nonlinear:
                self._library = self._build_library()
                self._design_effect = _compute_design_effect(self._compute_residuals(), self._cluster_ids)
            for fit in self._iter_steps():
                if fit.score < scores_by_size.get(len(fit.terms), math.inf) - _TOLERANCE:
                    scores_by_size[len(fit.terms)] = fit.score
                    yield self._build_basis(fit)

    def _iter_steps(self) -> Iterator[_Fit]:
        """Add the best term to the best model so far, and remove terms that have become redundant."""
        fit, steps_past_best = self._best, 0
        while steps_past_best < _MAX_TERMS_PAST_BEST and fit.score < self._best.score + _MAX_SCORE_EXCESS:
            if len(fit.terms) > self._max_terms or (step := self._try_addition(fit)) is None:
                return
            steps_past_best += 1
            while step is not None:
                fit = step
                if len(fit.terms) <= self._max_terms:
                    if fit.score < self._best.score - _TOLERANCE:
                        self._best, steps_past_best = fit, 0
                    yield fit
                step = self._try_removal(fit)

    def _try_addition(self, fit: _Fit) -> _Fit | None:
        """Return `fit` with one more term. Outliers can mislead the score test, so several may be fitted."""
        best = None
        for candidate, expected_gain in self._rank_additions(fit):
            self._monitor.raise_if_cancelled()
            if best is not None and fit.score - best.score >= _MIN_GAIN_FRACTION * max(expected_gain, 0):
                break
            larger = self._fit((*fit.terms, candidate), np.pad(fit.W, ((0, 0), (0, 1))))
            best = larger if best is None or larger.score < best.score - _TOLERANCE else best
            if expected_gain <= 0:
                break
        if best is not None and (plain := self._make_plain_product(best.terms[-1], fit)):
            simpler = self._fit((*fit.terms, plain), best.W * (np.arange(best.W.shape[1]) <= len(fit.terms)))
            return min(simpler, best, key=lambda item: item.score)
        return best

    def _make_plain_product(self, candidate: _Candidate, fit: _Fit) -> _Candidate | None:
        """Return the product of the inputs whose curves `candidate` multiplies, unless `fit` has it."""
        if (library := self._library) is None or len(candidate.factors) < 2:
            return None
        # The functions are sorted by kind, so the first one of a column is the input itself.
        term = tuple(sorted(int(np.argmax(library.columns == library.columns[i])) for i in candidate.factors))
        if any(term == other.factors for other in (candidate, *fit.terms)):
            return None
        return self._make_curve_candidates(library, [term])[0]

    def _try_removal(self, fit: _Fit) -> _Fit | None:
        """Return `fit` without its weakest term, if that lowers the score. The newest term stays."""
        costs = fit.removal_costs[self._forced_count : -1]
        if not len(costs) or costs.min() > 0:
            return None
        index = self._forced_count + int(costs.argmin())
        smaller = self._fit(fit.terms[:index] + fit.terms[index + 1 :], np.delete(fit.W, index + 1, axis=1))
        return smaller if smaller.score < fit.score - _TOLERANCE else None

    def _fit(self, terms: tuple[_Candidate, ...], start: Floats) -> _Fit:
        data = self._data.with_design(np.array([self._data.design[0], *(term.values for term in terms)]))
        W, deviance, covariances = fit_with_curvature(data, _RIDGE_PENALTY, start, _TOLERANCE, self._monitor)
        slopes = W.T[1:, :, None]
        wald_statistics = (slopes * np.linalg.solve(covariances[1:], slopes)).sum(axis=(1, 2))
        degrees_of_freedom = len(W) - _RIDGE_PENALTY * np.trace(covariances[1:], axis1=1, axis2=2)
        penalties = 2 * degrees_of_freedom + np.array([term.penalty for term in terms])
        score = deviance / self._weight_inflation + float(penalties.sum())
        score += _FIRST_NONLINEAR_PENALTY * self._design_effect * any(term.factors for term in terms)
        return _Fit(terms, data, W, score, wald_statistics / self._weight_inflation - penalties)

    def _rank_additions(self, fit: _Fit) -> list[tuple[_Candidate, float]]:
        """Return the best candidates, each with the expected decrease of the score."""
        test = ScoreTest(fit.data, fit.W, _RIDGE_PENALTY)
        columns: Ints = np.arange(len(self._inputs))
        self.ranked_count += len(columns)
        if len(columns) > _MAX_UNSCREENED_INPUTS:
            gains = test.screen_products(self._data.design, self._inputs)[0]
            columns = np.sort(np.argsort(-gains, kind="stable")[:_MAX_UNSCREENED_INPUTS])
        candidates = [*map(self._make_input_candidate, columns.tolist()), *self._select_curves(fit, test)]
        values = np.array([candidate.values for candidate in candidates])
        correlations = np.abs((values * self._sample.weights) @ fit.data.design.T).max(axis=1)
        is_new = (correlations < _MAX_CORRELATION) & values.any(axis=1)
        net_gains = test.compute_gains(values) / self._weight_inflation - [
            item.penalty for item in candidates
        ]
        # Rounded, so that the order of the rows cannot decide between equivalent terms.
        order = np.argsort(-net_gains.round(6), kind="stable")
        parameter_penalty = 2 * (self._data.class_count - 1)
        return [(candidates[i], net_gains[i] - parameter_penalty) for i in order[is_new[order]][:_MAX_TRIALS]]

    def _select_curves(self, fit: _Fit, test: ScoreTest) -> list[_Candidate]:
        """Return the most promising functions of one input, and the most promising products."""
        if (library := self._library) is None:
            return []
        is_parent = (library.kinds <= BasisKind.LINEAR) | (library.kinds == BasisKind.LEVEL)
        parents: list[Term] = [(), *((int(index),) for index in np.flatnonzero(is_parent))]
        parents += [term.factors for term in fit.terms if 0 < len(term.factors) < MAX_FACTORS]
        penalties = np.array([library.compute_product_penalties(parent) for parent in parents])
        penalties[0, library.simple_mask] = np.inf
        gains = test.screen_products(np.array(list(map(library.evaluate_term, parents))), library.values)
        self.ranked_count += gains.size
        losses = (_PENALTY_FACTOR * penalties - gains / self._weight_inflation).ravel()
        single_count, terms = len(library.functions), []
        for start, stop in ((0, single_count), (single_count, len(losses))):
            for index in start + np.argsort(losses[start:stop], kind="stable")[:_SHORTLIST_SIZE]:
                parent_index, function_index = divmod(int(index), single_count)
                if losses[index] < np.inf:
                    terms.append(tuple(sorted((*parents[parent_index], function_index))))
        return self._make_curve_candidates(library, list(dict.fromkeys(terms)))

    def _make_curve_candidates(self, library: BasisLibrary, terms: list[Term]) -> list[_Candidate]:
        values = np.array(list(map(library.evaluate_term, terms))).reshape(-1, len(self._data.codes))
        standardize(values, self._data.weights)
        candidates = []
        for term, row in zip(terms, values, strict=True):
            excess = float(library.compute_product_penalties(term[:-1])[term[-1]]) - self._input_penalty
            penalty = self._inflate_penalty(self._input_penalty + _PENALTY_FACTOR * excess, row)
            candidates.append(_Candidate(library.get_expression(term), term, row, penalty))
        return candidates

    def _make_input_candidate(self, column: int) -> _Candidate:
        values = self._inputs[column]
        return _Candidate(Input(column), (), values, self._inflate_penalty(self._input_penalty, values))

    def _inflate_penalty(self, penalty: float, values: Floats) -> float:
        """Apply Moulton's factor: a term that is constant within clusters of similar rows gains by chance."""
        if self._cluster_ids is None:
            return penalty
        sums, sizes = np.bincount(self._cluster_ids, values), np.bincount(self._cluster_ids)
        between_fraction = float(sums**2 @ (1 / np.maximum(sizes, 1)) / max(values @ values, 1e-300))
        inflation = (self._design_effect - 1) * between_fraction
        return penalty + inflation * (penalty + 2 * (self._data.class_count - 1))

    def _compute_residuals(self) -> Floats:
        return ScoreTest(self._best.data, self._best.W, _RIDGE_PENALTY).residuals

    def _build_library(self) -> BasisLibrary | None:
        sample, residuals = self._sample, self._compute_residuals()
        principal_residuals = np.linalg.eigh(residuals @ residuals.T)[1][:, -1] @ residuals
        used_columns = [term.expression.inputs[0] for term in self._best.terms]
        functions = [
            # A product of centered inputs is almost uncorrelated with them, as the screening assumes.
            replace(function, expression=make_centered(function.expression, sample.inputs[function.column]))
            if function.kind == BasisKind.LINEAR
            else function
            for function in select_basis_functions(sample, used_columns, principal_residuals)
        ]
        return BasisLibrary(sample, functions, allow_products=True) if functions else None

    def _build_basis(self, fit: _Fit) -> ScoreTerms:
        self._evaluator.suggest_start(fit.W @ fit.data.design)
        spec = ModelSpec(tuple(term.expression for term in fit.terms))
        if not spec.is_linear:
            spec = clip_inputs(spec, self._sample, self._sample.variance**0.5 / _CLIPPING_SNR)
        return ScoreTerms().merge_parts(spec.terms)


def _compute_design_effect(residuals: Floats, cluster_ids: Ints | None) -> float:
    """Return the factor by which clustering inflates the variance of a sum of `residuals` (scores, rows)."""
    if cluster_ids is None:
        return 1.0
    cluster_sums = np.array([np.bincount(cluster_ids, row) for row in residuals])
    return max(float((cluster_sums**2).sum() / max((residuals**2).sum(), 1e-300)), 1.0)
