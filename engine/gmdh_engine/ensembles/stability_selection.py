"""Stability selection: one sparse model of the terms that most bagging members select."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from gmdh_engine.classification.evaluator import LogisticEvaluator
from gmdh_engine.classification.model import ScoreTerms
from gmdh_engine.ensembles.members import search_member
from gmdh_engine.ensembles.summary import TermSummary
from gmdh_engine.ensembles.validation import MemberValidator
from gmdh_engine.expressions import Input
from gmdh_engine.least_squares import LeastSquares
from gmdh_engine.linalg.qr import factorize_problem, fit_terms
from gmdh_engine.method import Method
from gmdh_engine.models import BasisExpansionModel, Model
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem
from gmdh_engine.result import Candidate

# The sparse model's error may exceed the ensemble's by this factor.
_MAX_ERROR_RATIO = 1.1
_GROWTH_FACTOR = 1.25


def fit_stable_candidate(
    problem: Problem,
    base: Method,
    terms: Sequence[TermSummary],
    ensemble_error: float,
    seed: int,
    monitor: Monitor,
) -> Candidate:
    """Fit the stable terms to all rows, and score them by cross-validation with the terms held fixed.

    Correlated terms share the members' votes, so all of them can be unstable although one is needed. While
    the error is well above `ensemble_error`, the next of `terms`, which are sorted by frequency, are added.
    Raises `CancelledError` if cancelled.
    """
    monitor.raise_if_cancelled()
    validator = MemberValidator(problem, seed)
    ordered_terms = sorted(terms, key=lambda term: not term.stable)
    term_count = sum(term.stable for term in terms)
    rounding_error = 1 / problem.row_count if problem.classes else 1e-9 * float(problem.y.std())
    max_error = _MAX_ERROR_RATIO * ensemble_error + rounding_error
    errors: dict[int, float] = {}
    while term_count not in errors and min(errors.values(), default=math.inf) > max_error:
        fit = _make_fitter(problem, base, ordered_terms[:term_count], monitor)
        errors[term_count] = validator.compute_error(validator.compute_out_of_fold_outputs(fit, monitor))
        term_count = min(max(term_count + 1, int(term_count * _GROWTH_FACTOR)), len(terms))
    if (min_error := min(errors.values())) > max_error:  # No set of terms matches the ensemble.
        max_error = _MAX_ERROR_RATIO * min_error
    term_count = min(count for count, error in errors.items() if error <= max_error)
    monitor.raise_if_cancelled()
    model = _make_fitter(problem, base, ordered_terms[:term_count], monitor)(problem)
    monitor.raise_if_cancelled()
    return Candidate(model.inputs, errors[term_count], model=model)


def _make_fitter(
    problem: Problem, base: Method, terms: Sequence[TermSummary], monitor: Monitor
) -> Callable[[Problem], Model]:
    """Return a function that fits `terms` to rows of `problem`.

    Networks have no additive terms, so `base` searches again among their inputs.
    """
    basis = ScoreTerms().merge_parts(term.part for term in terms)
    linear_columns = {part.index for part in basis.parts if isinstance(part, Input)}
    category_columns = (
        column for block in problem.blocks if linear_columns.intersection(block) for column in block
    )
    basis = basis.merge_inputs(category_columns).merge_inputs(set(problem.forced) - set(basis.inputs))
    columns = basis.inputs
    through_origin = isinstance(base, LeastSquares) and not base.intercept and not problem.classes

    def fit(train: Problem) -> Model:
        if terms and (not terms[0].effects or through_origin):
            return search_member(train.select_columns(columns), base, monitor).model.remap_inputs(columns)
        if train.classes:
            evaluator = LogisticEvaluator(train, monitor)
            return evaluator.refit(evaluator(basis).model)
        if all(isinstance(part, Input) for part in basis.parts):
            if 2 * len(columns) > train.column_count:
                # Factorizing the few extra columns costs less than copying the selected ones.
                return factorize_problem(train, monitor=monitor).fit(columns)
            return fit_terms(train, columns)
        design = basis.evaluate_parts(train.X).T
        expanded = replace(train, X=design, names=("",) * len(basis.parts), forced=(), blocks=())
        linear = fit_terms(expanded, range(expanded.column_count))
        return BasisExpansionModel(
            linear.coefficients, linear.intercept, tuple(basis.parts[t] for t in linear.terms)
        )

    return fit
