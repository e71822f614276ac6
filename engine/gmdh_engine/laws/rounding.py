"""Rounds free numbers to simple values where their standard errors allow it, and frees them again."""

import math

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.laws.canonical import canonicalize_law
from gmdh_engine.laws.grammar import COEFFICIENT_COSTS, EXPONENT_COSTS, IDENTITY, Factor, Number, Term, Terms
from gmdh_engine.laws.pool import score_fit
from gmdh_engine.laws.sample import Domain
from gmdh_engine.laws.solver import Fit, Solver, compute_scaled_gram

_MAX_PASSES = 4
# An exact fit ends before it converges, so its numbers are less precise than its RSS implies.
_EXACT_INFLATION = 1e6
# The description length of a free number, and that of the input or term that a zero removes.
_FREE_NUMBER_COST = 6.0
_REMOVAL_GAIN = 2.0
# Where either will do, the exponent of a factor is rounded to ±1 rather than that of an input.
_UNIT_FACTOR_GAIN = 3.0
# A coefficient is rounded only if that changes it by less than this fraction.
_MAX_RELATIVE_SHIFT = 0.15
_PRECISE_RELATIVE_ERROR = 1e-3


def _list_targets(costs: dict[float, float]) -> tuple[Floats, Floats]:
    values, savings = np.array(list(costs)), _FREE_NUMBER_COST - np.array(list(costs.values()))
    return np.r_[0.0, values, -values], np.r_[_FREE_NUMBER_COST + _REMOVAL_GAIN, savings, savings]


_EXPONENTS, _EXPONENT_SAVINGS = _list_targets(EXPONENT_COSTS)
_COEFFICIENTS, _COEFFICIENT_SAVINGS = _list_targets(COEFFICIENT_COSTS)


def round_numbers(fit: Fit, solver: Solver, inflation: float = 1.0) -> Fit:
    """Return `fit` with as many numbers fixed at simple values as the data allow, refitted.

    `inflation` multiplies the variances of the numbers.
    """
    for _ in range(_MAX_PASSES * (2 if fit.is_exact else 1)):
        rounded = _round_once(fit, solver, inflation, True) or _round_once(fit, solver, inflation, False)
        if rounded is None:
            break
        fit = rounded
    return fit


def _round_once(fit: Fit, solver: Solver, inflation: float, exponents: bool) -> Fit | None:
    sample, proposals = fit.program.sample, _propose_roundings(fit, inflation, exponents)
    count = len(proposals)
    solver.work += 80 + 30 * count
    while count:
        values, is_free, saving = proposals[count - 1]
        terms = canonicalize_law(fit.program.build_terms(values, is_free), sample.domain)
        trial = solver.fit_terms(terms, sample, 8)
        if not exponents:
            saving = min(saving, score_fit(fit).cost - score_fit(trial).cost)
        if sample.row_count / 2 * math.log(trial.rss / fit.rss) < saving * inflation:
            return trial
        # The linearization failed for one of the later, larger shifts.
        count = count // 2 if count > 3 else min(count - 1, 1)
    return None


def _propose_roundings(fit: Fit, inflation: float, exponents: bool) -> list[tuple[Floats, list[bool], float]]:
    """Round the exponents or the coefficients in sequence, each conditional on the earlier ones.

    Returns the values, the free flags and the total saving in description length after each step. The other
    numbers follow by the linearized fit, so no refit is needed between steps.
    """
    program = fit.program
    indices = np.flatnonzero(program.is_free)
    is_open = (
        indices >= program.term_count
        if exponents
        else (indices < program.term_count) & ~program.is_logarithmic[indices]
    )
    if not is_open.any() or len(indices) == 1 or fit.rss == math.inf:
        return []
    gram, scales = compute_scaled_gram(fit.compute_jacobian())
    try:
        covariance = np.linalg.inv(gram) * np.outer(scales, scales)
    except np.linalg.LinAlgError:
        return []
    covariance *= (
        fit.rss
        * (_EXACT_INFLATION if fit.is_exact else inflation)
        / max(program.sample.row_count - len(indices), 1)
    )
    values = fit.values[indices, None]
    if exponents:
        targets, savings = _EXPONENTS, np.tile(_EXPONENT_SAVINGS, (len(indices), 1))
        savings[indices >= program.exponent_start] += np.where(np.abs(targets) == 1, _UNIT_FACTOR_GAIN, 0)
        shifts = targets - values
    else:
        targets, savings = _COEFFICIENTS, np.tile(_COEFFICIENT_SAVINGS, (len(indices), 1))
        is_root = indices[:, None] < program.root_count
        shifts = np.where(is_root, targets - values, targets / values - 1)
        # A simple coefficient is credible only to the degree that the estimate is precise.
        relative_errors = np.sqrt(np.abs(covariance.diagonal()))[:, None]
        savings[:, 1:] -= np.maximum(np.log(relative_errors / _PRECISE_RELATIVE_ERROR), 0)
        savings[:, 1:][is_root | (np.abs(shifts[:, 1:]) > _MAX_RELATIVE_SHIFT)] = -np.inf
    savings[~is_open] = -np.inf

    step, full_step = np.zeros(len(indices)), np.zeros(len(fit.values))
    is_free, rounded, total_saving = program.is_free.copy(), fit.values.copy(), 0.0
    proposals = []
    for _ in range(int(is_open.sum())):
        distances = shifts - step[:, None]
        gains = savings - distances**2 / (2 * np.abs(covariance.diagonal()[:, None]) + 1e-300)
        # Small shifts come first, because the linearization holds for them.
        priorities = np.where(gains > 0, gains - 6 * exponents * np.abs(distances), -np.inf)
        row, column = divmod(int(priorities.argmax()), len(targets))
        if not gains[row, column] > 0:
            break
        slopes = covariance[row] / covariance[row, row]
        step += slopes * distances[row, column]
        covariance -= slopes[:, None] * covariance[row]
        total_saving += savings[row, column]
        savings[row], is_free[indices[row]], rounded[indices[row]] = -np.inf, False, targets[column]
        full_step[indices] = step
        moved = np.where(is_free, program.apply_step(fit.values, full_step), rounded)
        proposals.append((moved, is_free.tolist(), total_saving))
    return proposals


def release_term(term: Term, domain: Domain, inputs: list[int]) -> Term:
    """Free the coefficient and exponents of `term`, and add the positive `inputs` with a free power of 0."""
    powers = {
        index: Number(0.0, True)
        for index in inputs
        if domain.is_positive[index] and domain.is_continuous[index]
    }
    powers |= {
        index: Number(power.value, power.is_free or bool(domain.is_continuous[index]))
        for index, power in term.powers
    }
    factors = tuple(
        factor._replace(
            exponent=Number(factor.exponent.value, factor.function == IDENTITY or factor.exponent.is_free)
        )
        for factor in term.factors
    )
    return Term(Number(term.coefficient.value, True), tuple(sorted(powers.items())), factors)


def release_law(terms: Terms, domain: Domain, inputs: list[int], function: str | None = None) -> Terms:
    """Apply `release_term` at every depth. `function` is the function whose argument `terms` is, if any."""
    pivot = None
    if function == IDENTITY:
        # Freeing every term would make the parameters of the sum and of its owner redundant.
        pivot = min(
            terms, key=lambda term: (term.coefficient.is_free, any(power.is_free for _, power in term.powers))
        )
    released = []
    for term in terms:
        if term is not pivot:
            term = release_term(term, domain, [] if term.is_constant else inputs)
        factors = tuple(
            Factor(
                factor.function, release_law(factor.terms, domain, inputs, factor.function), factor.exponent
            )
            for factor in term.factors
        )
        released.append(term._replace(factors=factors))
    return tuple(released)
