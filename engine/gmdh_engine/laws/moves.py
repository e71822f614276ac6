"""Proposes laws that differ from a fitted law by one term or factor, at any depth.

To first order, adding `c·g` to a nested sum changes the law by `c·g` times its derivative by that sum. So
the gain of every dictionary entry at every position is a least-squares projection of the residuals, with the
law's Jacobian projected out. Only the best proposals are then fitted.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.laws.dictionary import Columns, Dictionary, list_best_per_family
from gmdh_engine.laws.grammar import (
    IDENTITY,
    ONE,
    Number,
    Term,
    Terms,
    build_category_factor,
    iter_terms,
    multiply_terms,
    replace_term,
    scale_term,
    wrap_terms,
)
from gmdh_engine.laws.solver import Fit, Solver, compute_orthonormal_rows
from gmdh_engine.laws.templates import Singles

_MAX_INITIAL_EXPONENT = 3.0
# The lowest expected fall in chi-square for which a proposal is fitted, beyond its cost.
_MIN_CHI_SQUARE = 4.0
_RANKING_ROW_COUNT = 16
# Charged for each better proposal at the same site, so that every site gets its turn.
_REPETITION_COST = 2.0


@dataclass(frozen=True)
class _Site:
    """The term at `index`, or the whole law if None. `is_additive` selects the sum that holds the term."""

    index: int | None
    is_additive: bool
    sensitivity: Floats


def _multiply_site(terms: Terms, site: _Site, multiplier: Term) -> Terms:
    if site.index is None:
        return (multiply_terms(wrap_terms(IDENTITY, terms), multiplier),)
    return _multiply_term(terms, site.index, multiplier)


def _multiply_term(terms: Terms, index: int, multiplier: Term) -> Terms:
    return replace_term(terms, index, lambda term: (multiply_terms(scale_term(term, 1.0, True), multiplier),))


def _list_sites(fit: Fit) -> list[_Site]:
    program = fit.program
    adjoints = np.nan_to_num(program.differentiate(fit.values, fit.evaluation)[1], posinf=0, neginf=0)
    contributions = adjoints * fit.evaluation.terms
    sites = [_Site(0, True, program.sample.root_weights)]
    sites += [_Site(node.span.start, True, adjoints[node.span.start]) for node in program.factors]
    sites += [
        _Site(index, False, contributions[index])
        for index, term in enumerate(program.terms)
        if not term.is_constant or program.term_count == 1
    ]
    if program.root_count > 1:
        sites.append(_Site(None, False, contributions[: program.root_count].sum(axis=0)))
    return [site for site in sites if 0 < np.abs(site.sensitivity).max() < np.inf]


def _score_columns(columns: Columns, sensitivities: Floats, directions: Floats) -> tuple[Singles, Singles]:
    """Return the (sites, entries) fractions of the RSS that each entry removes, and its coefficients.

    `directions` holds the unit residual vector, then an orthonormal basis of the Jacobian.
    """
    probes = (sensitivities[:, None] * directions).astype(np.float32)
    products = (probes.reshape(-1, probes.shape[2]) @ columns.values.T).reshape(*probes.shape[:2], -1)
    norms = np.square(sensitivities).astype(np.float32) @ columns.squares.T
    remainders = (
        np.abs(norms - np.einsum("ijk,ijk->ik", products[:, 1:], products[:, 1:])) + 3e-6 * norms + 1e-20
    )
    coefficients = products[:, 0] / remainders
    return coefficients * products[:, 0], coefficients / columns.norms


def propose_extensions(fit: Fit, dictionary: Dictionary, solver: Solver, count: int) -> list[Terms]:
    """Return about `count` laws with one more term or factor than `fit`, the most promising first."""
    sites = _list_sites(fit)
    basis = compute_orthonormal_rows(fit.compute_jacobian())
    residuals = fit.residuals - (basis @ fit.residuals) @ basis
    residual_norm = float(np.linalg.norm(residuals))
    if not residual_norm > 0:
        return []
    directions = np.vstack([residuals / residual_norm, basis])
    solver.work += 300 + dictionary.element_count * (4e-4 + 2.5e-5 * len(sites) * len(directions))
    options = []
    for columns in (dictionary.summands, dictionary.factors):
        is_factor = columns is dictionary.factors
        selected = [site for site in sites if not (is_factor and site.is_additive)]
        if not selected:
            continue
        scales = np.array([np.abs(site.sensitivity).max() for site in selected])
        sensitivities = np.array([site.sensitivity for site in selected]) / scales[:, None]
        gains, coefficients = _score_columns(columns, sensitivities, directions)
        if is_factor:
            gains *= dictionary.factor_signs != 0
        log_gains = -np.log1p(-np.minimum(gains, 0.9999))
        priorities = _RANKING_ROW_COUNT / 2 * log_gains - columns.costs / 2
        priorities[log_gains * (len(residuals) - len(basis)) < _MIN_CHI_SQUARE + columns.costs] = -np.inf
        for site, scale, site_priorities, site_coefficients in zip(
            selected, scales, priorities, coefficients, strict=True
        ):
            for rank, entry in enumerate(list_best_per_family(columns.starts, site_priorities)[:5]):
                if site_priorities[entry] > -np.inf:
                    coefficient = float(site_coefficients[entry]) * residual_norm / float(scale)
                    options.append(
                        (
                            float(site_priorities[entry]) - _REPETITION_COST * rank,
                            site,
                            is_factor,
                            entry,
                            coefficient,
                        )
                    )
    options.sort(key=lambda option: -option[0])
    proposals: list[Terms] = []
    for _, site, is_factor, entry, coefficient in options:
        if len(proposals) >= count:
            break
        if is_factor:
            exponent = min(max(coefficient, -_MAX_INITIAL_EXPONENT), _MAX_INITIAL_EXPONENT)
            proposals.append(
                _multiply_site(fit.terms, site, dictionary.build_factor(entry, Number(exponent, True)))
            )
            if abs(exponent) > 0.2:
                unit = Number(math.copysign(1.0, exponent))
                proposals.append(_multiply_site(fit.terms, site, dictionary.build_factor(entry, unit)))
        else:
            proposals += _iter_summand_proposals(fit.terms, site, dictionary.summands, entry, coefficient)
    return proposals + list(iter_category_proposals(fit.terms, dictionary.blocks))


def iter_category_proposals(terms: Terms, blocks: list[list[int]]) -> Iterator[Terms]:
    """Yield the laws in which the coefficient of one term differs between the levels of a category."""
    indicators = {index for block in blocks for index in block}
    for index, term in enumerate(iter_terms(terms)):
        if not term.coefficient.is_free or any(column in indicators for column, _ in term.powers):
            continue
        used = {column for factor in term.factors for inner in factor.terms for column, _ in inner.powers}
        for block in blocks:
            if used.isdisjoint(block):
                yield _multiply_term(terms, index, build_category_factor(block, [1.01] * len(block)))


def _iter_summand_proposals(
    terms: Terms, site: _Site, summands: Columns, entry: int, coefficient: float
) -> Iterator[Terms]:
    summand = scale_term(summands.build_term(entry), coefficient, True)
    if site.is_additive:
        yield replace_term(terms, 0 if site.index is None else site.index, lambda term: (term, summand))
        return
    # All three multipliers are 1 + summand to first order.
    values = summands.values[entry] * float(summands.norms[entry]) * coefficient
    yield _multiply_site(terms, site, wrap_terms(IDENTITY, (Term(ONE), summand)))
    shrinkage = min(1.0, 0.8 / max(float(values.max()), 0.1))
    yield _multiply_site(
        terms, site, wrap_terms(IDENTITY, (Term(ONE), scale_term(summand, -shrinkage)), Number(-1.0))
    )
    if not any(factor.function != IDENTITY for factor in summand.factors):
        yield _multiply_site(terms, site, wrap_terms("exp", (summand,)))
