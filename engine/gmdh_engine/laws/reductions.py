"""Proposes laws that are shorter than a given law, or that it may be imitating."""

import itertools
import math
from collections.abc import Iterator
from functools import partial

import numpy as np

from gmdh_engine.laws.grammar import (
    IDENTITY,
    ONE,
    Factor,
    Number,
    Term,
    Terms,
    iter_terms,
    list_inputs,
    multiply_terms,
    raise_term,
    replace_term,
    scale_term,
    wrap_terms,
)
from gmdh_engine.laws.rounding import release_law, release_term
from gmdh_engine.laws.sample import Domain, Sample

_MIN_STEEP_POWER = 3.0
_MAX_FLAT_POWER = 0.2
_MAX_TIED_DIFFERENCE = 0.04


def _remove_factor(position: int, term: Term) -> Terms:
    return (
        scale_term(term, 1.0, True)._replace(factors=term.factors[:position] + term.factors[position + 1 :]),
    )


def _change_pivot(position: int, pivot: Term, term: Term) -> Terms:
    """Return `term` with `pivot` moved out of the sum in its factor at `position`."""
    factor = term.factors[position]
    reciprocal = raise_term(pivot, Number(-1.0))
    inner = tuple(
        Term(ONE) if other is pivot else multiply_terms(other, reciprocal) for other in factor.terms
    )
    rest = multiply_terms(_remove_factor(position, term)[0], raise_term(pivot, factor.exponent))
    return (multiply_terms(rest, wrap_terms(IDENTITY, inner, factor.exponent)),)


def iter_removals(terms: Terms) -> Iterator[Terms]:
    """Yield the laws that lack one factor of `terms`, then those that lack one term."""
    all_terms = list(iter_terms(terms))
    for index, term in enumerate(all_terms):
        for position in range(len(term.factors)):
            yield replace_term(terms, index, partial(_remove_factor, position))
    sums = [terms, *(factor.terms for term in all_terms for factor in term.factors)]
    removable = {id(term) for siblings in sums if len(siblings) > 1 for term in siblings}
    for index, term in enumerate(all_terms):
        if id(term) in removable:
            yield replace_term(terms, index, lambda _: ())


def _replace_power(position: int, exponent: float, sample: Sample, term: Term) -> Terms:
    """Return `term` with `exp(c·x^exponent)` for its power of x: equal in value and slope at a typical x."""
    index, power = term.powers[position]
    typical_log = float(sample.logs[index].mean())
    argument = Term(
        Number(power.value / exponent * math.exp(-exponent * typical_log), True), ((index, Number(exponent)),)
    )
    offset = Term(Number(power.value * (typical_log - 1 / exponent), True))
    rest = term._replace(powers=term.powers[:position] + term.powers[position + 1 :])
    return (multiply_terms(rest, wrap_terms("exp", (offset, argument))),)


def _expand_flat_powers(term: Term) -> Terms:
    """Return `rest·m^p` as `rest + p·rest·ln(m)`, where `m^p` holds the powers of `term` that are near 0."""
    flat = tuple(pair for pair in term.powers if _is_flat(pair[1]))
    rest = scale_term(term, 1.0, True)._replace(
        powers=tuple(pair for pair in term.powers if pair not in flat)
    )
    return rest, multiply_terms(rest, wrap_terms("log", (Term(ONE, flat),)))


def _replace_binomial(position: int, term: Term) -> Terms:
    """Return `term` with `a^p·exp(p·b/a)` for its factor `(a + b)^p`."""
    _, (constant, other), exponent = term.factors[position]
    argument = scale_term(other, exponent.value / constant.coefficient.value, True)
    rest = multiply_terms(_remove_factor(position, term)[0], raise_term(constant, exponent))
    return (multiply_terms(rest, wrap_terms("exp", (argument,))),)


def _replace_with_plateau(position: int, sample: Sample, term: Term) -> Terms:
    """Return `term` with `1 - a·exp(-b·x)` for its factor at `position`, whose only input is x."""
    (index,) = list_inputs(term.factors[position].terms)
    rate = Term(Number(-2 / float(np.abs(sample.columns[index]).max()), True), ((index, ONE),))
    plateau = wrap_terms(IDENTITY, (Term(ONE), scale_term(wrap_terms("exp", (rate,)), -0.5, True)))
    return (multiply_terms(_remove_factor(position, term)[0], plateau),)


def _move_exponent_inside(position: int, domain: Domain, term: Term) -> Terms:
    """Return `term` with an exponent of ±1 for its factor at `position`, and free powers inside it."""
    factor = term.factors[position]
    factor = Factor(
        IDENTITY,
        release_law(factor.terms, domain, [], IDENTITY),
        Number(math.copysign(1.0, factor.exponent.value)),
    )
    rest = release_term(_remove_factor(position, term)[0], domain, [])
    return (rest._replace(factors=(*rest.factors, factor)),)


def _is_flat(power: Number) -> bool:
    return power.is_free and 0 < abs(power.value) < _MAX_FLAT_POWER


def iter_limits(terms: Terms, sample: Sample) -> Iterator[Terms]:
    """Yield the commoner laws that `terms` may imitate.

    One coefficient replaces two nearly equal ones, an exponential a steep power, a logarithm a flat power,
    the powers inside a factor its exponent, and an exponential plateau a nested curve of one input.
    """
    is_positive = sample.domain.is_positive
    for first, second in itertools.combinations(terms, 2):
        ratio = second.coefficient.value / (first.coefficient.value or math.inf)
        if abs(abs(ratio) - 1) < _MAX_TIED_DIFFERENCE:
            tied = (
                first._replace(coefficient=ONE),
                second._replace(coefficient=Number(math.copysign(1.0, ratio))),
            )
            others = (term for term in terms if term is not first and term is not second)
            yield (wrap_terms(IDENTITY, tied)._replace(coefficient=first.coefficient), *others)
    for index, term in enumerate(iter_terms(terms)):
        for position, (column, power) in enumerate(term.powers):
            if abs(power.value) > _MIN_STEEP_POWER and is_positive[column]:
                for exponent in (1.0, -1.0):
                    yield replace_term(terms, index, partial(_replace_power, position, exponent, sample))
        for position, (function, inner, power) in enumerate(term.factors):
            is_binomial = (
                function == IDENTITY
                and len(inner) == 2
                and inner[0].is_constant
                and inner[0].coefficient.value
            )
            if (
                is_binomial
                and power == ONE
                and any(factor.function != "exp" for factor in inner[1].factors)
                and len(list_inputs(inner)) == 1
            ):
                yield replace_term(terms, index, partial(_replace_with_plateau, position, sample))
            if is_binomial and abs(power.value) >= _MIN_STEEP_POWER:
                yield replace_term(terms, index, partial(_replace_binomial, position))
            if is_binomial and abs(power.value) not in (0.5, 1) and len(list_inputs(inner)) == 1:
                yield replace_term(terms, index, partial(_move_exponent_inside, position, sample.domain))
        flat_inputs = [column for column, power in term.powers if _is_flat(power)]
        if flat_inputs and is_positive[flat_inputs].all():
            yield replace_term(terms, index, _expand_flat_powers)


def iter_pivot_changes(terms: Terms) -> Iterator[Terms]:
    """Yield equivalent laws with a term moved out of a binomial, after which an exponent may round to 0."""
    for index, term in enumerate(iter_terms(terms)):
        for position, factor in enumerate(term.factors):
            if factor.function == IDENTITY and len(factor.terms) == 2:
                for inner in factor.terms:
                    has_free_part = inner.factors or any(power.is_free for _, power in inner.powers)
                    if has_free_part and (inner.coefficient.value > 0 or factor.exponent.value.is_integer()):
                        yield replace_term(terms, index, partial(_change_pivot, position, inner))
