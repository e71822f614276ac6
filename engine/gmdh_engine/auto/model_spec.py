"""Turns selected terms into a model: fits it to all rows and rounds its constants."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.auto.basis_functions import find_round_number, make_power, make_product
from gmdh_engine.expressions import Clip, Exp, Expression, Input, Log, Sum
from gmdh_engine.linalg.qr import QRFactor, estimate_center, factorize_problem
from gmdh_engine.models import AdditiveModel, BasisExpansionModel, LinearModel
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem

_CHUNK_ROWS = 16_384
# If the error is at most this fraction of the target's standard deviation, the coefficients are rounded.
_EXACT_FIT_TOLERANCE = 1e-11
# Rounding an exponent may change the predictions by this fraction of their error.
_EXPONENT_ROUNDING_TOLERANCE = 0.01
_MAX_LOG_OF_POWERS = 200.0
_MAX_MEAN_EXPONENT = 5.0


@dataclass(frozen=True, eq=False)
class MultiplicativeModel(BasisExpansionModel):
    """`c · a^p · b^q · exp(sum of other terms)`, in which each term has a multiplicative effect.

    `parts` has one element. `log_terms` are the additive terms of that element's logarithm.
    """

    log_terms: tuple[Expression, ...]

    @property
    def size(self) -> int:
        return len(self.log_terms)

    def list_terms(self) -> tuple[Expression, ...]:
        return self.log_terms


@dataclass(frozen=True)
class ModelSpec:
    """The terms of a model of the target, or of its logarithm if `multiplicative`, without coefficients."""

    terms: tuple[Expression, ...]
    multiplicative: bool = False

    @classmethod
    def from_model(cls, model: AdditiveModel) -> ModelSpec:
        return cls(model.log_terms, True) if isinstance(model, MultiplicativeModel) else cls(model.parts)

    @property
    def is_linear(self) -> bool:
        return not self.multiplicative and all(isinstance(term, Input) for term in self.terms)

    @property
    def inputs(self) -> tuple[int, ...]:
        return tuple(sorted({column for term in self.terms for column in term.inputs}))

    @property
    def complexity(self) -> int:
        """Approximately that of the fitted model: each term also has a coefficient and two operators."""
        return sum(term.complexity + 3 for term in self.terms) + self.multiplicative

    @property
    def is_power_law(self) -> bool:
        return self.multiplicative and all(isinstance(term, Log) for term in self.terms)

    def fit(self, problem: Problem, monitor: Monitor | None = None) -> AdditiveModel:
        """Fit by least squares to all rows of `problem`. Raises `CancelledError` if `monitor` is
        cancelled.
        """
        terms = tuple(sorted(self.terms, key=_get_sort_key))
        factor = _factorize_chunks(_iter_chunks(problem, terms, self.multiplicative, monitor))
        linear = factor.fit(range(len(terms)))
        if self.multiplicative:
            return _build_multiplicative_model(problem, terms, factor, linear, monitor)
        linear = _round_exact_fit(linear, factor)
        fitted_terms = tuple(terms[index] for index in linear.terms)
        if self.is_linear:
            return replace(linear, terms=tuple(term.inputs[0] for term in fitted_terms))
        return BasisExpansionModel(linear.coefficients, linear.intercept, fitted_terms)


def _get_sort_key(term: Expression) -> tuple[int, tuple[int, ...], int]:
    """Order single-input terms by input, the linear term first, and then the products."""
    return len(term.inputs), term.inputs, len(list(term.iter_nodes()))


def _iter_chunks(
    problem: Problem, terms: tuple[Expression, ...], log_target: bool, monitor: Monitor | None
) -> Iterator[Problem]:
    """Yield the values of `terms` in chunks of rows, so that a large table is never copied whole."""
    for start in range(0, problem.row_count, _CHUNK_ROWS):
        if start and monitor is not None:
            monitor.raise_if_cancelled()
        row_slice = slice(start, start + _CHUNK_ROWS)
        design = BasisExpansionModel(np.zeros(len(terms)), 0.0, terms).build_design_matrix(
            problem.X[row_slice]
        )
        y = np.log(problem.y[row_slice]) if log_target else problem.y[row_slice]
        yield Problem(
            design,
            y,
            ("",) * len(terms),
            weights=None if problem.weights is None else problem.weights[row_slice],
        )


def _factorize_chunks(chunks: Iterator[Problem]) -> QRFactor:
    first = next(chunks)
    center = estimate_center(first)
    factors = (factorize_problem(chunk, center=center) for chunk in chunks)
    return reduce(QRFactor.merge, factors, factorize_problem(first, center=center))


def _compute_stds(factor: QRFactor) -> Floats:
    """Return the standard deviation of each term, followed by that of the target."""
    return np.asarray(np.linalg.norm(factor.R[1:, 1:], axis=0) / factor.total_weight**0.5)


def _compute_rmse(factor: QRFactor, linear: LinearModel) -> float:
    return math.sqrt(factor.solve(linear.terms)[1] / factor.total_weight)


def _round_within(values: Floats, tolerances: Floats) -> Floats:
    return np.array(
        [
            find_round_number(value - tolerance, value + tolerance)
            for value, tolerance in zip(values, tolerances, strict=True)
        ]
    )


def _round_exact_fit(linear: LinearModel, factor: QRFactor) -> LinearModel:
    """Round an exact fit, so that it reads 3 + 2ab, not 3.0000000000000004 + 1.9999999999999998ab."""
    tolerance = _EXACT_FIT_TOLERANCE * _compute_stds(factor)[-1]
    if not linear.size or _compute_rmse(factor, linear) > tolerance:
        return linear
    magnitudes = (_compute_stds(factor) + np.abs(factor.center))[list(linear.terms)]
    intercept = find_round_number(linear.intercept - tolerance, linear.intercept + tolerance)
    return LinearModel(_round_within(linear.coefficients, tolerance / magnitudes), intercept, linear.terms)


def _build_multiplicative_model(
    problem: Problem,
    terms: tuple[Expression, ...],
    factor: QRFactor,
    linear: LinearModel,
    monitor: Monitor | None,
) -> MultiplicativeModel:
    """Round the exponents, then set the scale so that the mean prediction equals the mean target."""
    term_indices = list(linear.terms)
    terms, stds = tuple(terms[index] for index in term_indices), _compute_stds(factor)
    tolerance = max(
        _EXPONENT_ROUNDING_TOLERANCE * _compute_rmse(factor, linear), _EXACT_FIT_TOLERANCE * stds[-1]
    )
    weights = _round_within(linear.coefficients, tolerance / stds[term_indices])
    expression = _build_exponential(terms, weights, factor.center[term_indices], stds[term_indices])

    predicted = observed = 0.0
    for chunk in _iter_chunks(problem, (expression,), False, monitor):
        row_weights = np.ones(chunk.row_count) if chunk.weights is None else chunk.weights
        predicted += float(row_weights @ chunk.X[:, 0])
        observed += float(row_weights @ chunk.y)
    scale = find_round_number(observed / predicted * (1 - tolerance), observed / predicted * (1 + tolerance))
    if not ModelSpec(terms, multiplicative=True).is_power_law and tolerance > _EXACT_FIT_TOLERANCE * stds[-1]:
        # Effects multiply, so a new combination of in-range inputs could otherwise give a huge prediction.
        max_target = float(problem.y.max())
        capped = Clip(
            Sum((expression,), (scale,)), 0.0, find_round_number(1.05 * max_target, 1.3 * max_target)
        )
        return MultiplicativeModel(np.ones(1), 0.0, (capped,), terms)
    return MultiplicativeModel(np.array([scale]), 0.0, (expression,), terms)


def _build_exponential(
    terms: tuple[Expression, ...], weights: Floats, centers: Floats, stds: Floats
) -> Expression:
    """Return `exp(sum of weight · term)` up to a constant factor, with exp(p · log a) written as a^p."""
    is_power = np.array([isinstance(term, Log) for term in terms])
    is_power &= np.abs(weights * centers)[is_power].sum() < _MAX_LOG_OF_POWERS
    factors = [make_power(terms[i].children[0], float(weights[i])) for i in np.flatnonzero(is_power)]
    if other_indices := np.flatnonzero(~is_power).tolist():
        factors.append(
            Exp(
                _build_exponent(
                    [terms[i] for i in other_indices],
                    weights[other_indices],
                    centers[other_indices],
                    stds[other_indices],
                )
            )
        )
    return make_product(factors)


def _build_exponent(terms: list[Expression], weights: Floats, centers: Floats, stds: Floats) -> Sum:
    """Return a sum whose mean is near 0: exp(0.05·(year - 2000)) needs no scale of 1e-43 before it."""
    origins = _round_within(centers, stds) * (np.abs(weights * centers) > _MAX_MEAN_EXPONENT)
    mean_exponent = float(weights @ (centers - origins))
    return Sum(
        tuple(
            Sum((term,), (1.0,), -origin) if origin else term
            for term, origin in zip(terms, origins.tolist(), strict=True)
        ),
        tuple(weights.tolist()),
        find_round_number(-mean_exponent - 2 * _MAX_MEAN_EXPONENT, -mean_exponent + 2 * _MAX_MEAN_EXPONENT),
    )
