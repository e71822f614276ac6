"""Rewrites a law into the equivalent form that a person would write."""

import itertools
import math
from collections.abc import Iterator

from gmdh_engine.laws.canonical import shift_powers
from gmdh_engine.laws.grammar import (
    IDENTITY,
    ONE,
    Factor,
    Number,
    Term,
    Terms,
    iter_terms,
    multiply_terms,
    raise_term,
    scale_term,
    wrap_terms,
)
from gmdh_engine.laws.sample import Domain

# A coefficient beyond this magnitude, or below its reciprocal, is moved into an exponential of its term.
_MAX_ORDINARY_MAGNITUDE = 1e9
# `a + b·x` inside a function is written as `b·(x - c)` if `a` is larger than this.
_MAX_ORDINARY_OFFSET = 20.0
_MAX_FORM_COUNT = 200


def rewrite_sum(terms: Terms, domain: Domain) -> Terms:
    """Return `terms` rewritten at every depth, with the positive terms first."""
    return tuple(
        sorted((_rewrite_term(term, domain) for term in terms), key=lambda term: term.coefficient.value < 0)
    )


def _rewrite_term(term: Term, domain: Domain) -> Term:
    forms = itertools.product(*(list(_iter_factor_forms(factor, domain)) for factor in term.factors))
    candidates = []
    for factor_forms in itertools.islice(forms, _MAX_FORM_COUNT):
        candidate = term._replace(factors=())
        for form in factor_forms:
            candidate = multiply_terms(candidate, form)
        candidates.append(
            candidate._replace(powers=tuple(pair for pair in candidate.powers if abs(pair[1].value) > 1e-12))
        )
    term = min(candidates, key=lambda candidate: _measure_length(candidate, domain))
    result = term._replace(factors=())
    for factor in term.factors:
        result = multiply_terms(
            result, _rescale_sum(factor, term.coefficient.is_free or factor.exponent == Number(2.0))
        )
    result = _absorb_coefficient(_move_sign(result))
    factors = tuple(
        factor._replace(terms=_center_argument(factor, rewrite_sum(factor.terms, domain)))
        for factor in result.factors
    )
    return _group_roots(result._replace(factors=factors))


def _iter_factor_forms(factor: Factor, domain: Domain) -> Iterator[Term]:
    """Yield terms equal to `factor`: itself, with no negative powers, and with each monomial moved out."""
    yield Term(ONE, (), (factor,))
    if factor.function != IDENTITY:
        return
    lowest: dict[int, Number] = {}
    for index, power in (pair for term in factor.terms for pair in term.powers):
        if power.value < lowest.get(index, Number(0.0)).value:
            lowest[index] = power
    for powers in (
        tuple(sorted(lowest.items())),
        *(term.powers for term in factor.terms if not term.factors),
    ):
        if (
            not powers
            or factor.exponent.is_free
            or not all(domain.is_nonnegative[index] for index, _ in powers)
        ):
            continue
        if any(power.is_free for _, power in powers) and (
            len(factor.terms) > 2 or factor.exponent.value != -1
        ):
            continue
        terms = factor.terms
        for index, power in powers:
            terms = tuple(shift_powers(term, index, Number(-power.value, power.is_free)) for term in terms)
        terms = tuple(sorted(terms, key=lambda term: not term.is_constant))
        yield multiply_terms(
            raise_term(Term(ONE, powers), factor.exponent), wrap_terms(IDENTITY, terms, factor.exponent)
        )


def _measure_length(term: Term, domain: Domain) -> float:
    """Count the inputs and exponents of `term`, with a charge for fractions inside its sums."""
    length = 0.0
    for inner in iter_terms((term,)):
        for index, power in inner.powers:
            length += (
                1 + 0.3 * (abs(power.value) != 1) + 1000 * (power.value < 0 and not domain.is_nonzero[index])
            )
    for factor in term.factors:
        for inner in factor.terms:
            negative_count = sum(power.value < 0 for _, power in inner.powers)
            if negative_count and negative_count == len(inner.powers):
                length += 1.4
            elif negative_count:
                length += 1.1 if factor.exponent.value.is_integer() else 0.6
    return length


def _rescale_sum(factor: Factor, can_rescale: bool) -> Term:
    """Return a term equal to `factor`, with the sum scaled to have the most familiar coefficients.

    In a denominator or a power, `1 + c·x` becomes `1/c + x`, whose constant is in the units of `x`.
    """
    function, terms, exponent = factor
    if function != IDENTITY or not can_rescale:
        return Term(ONE, (), (factor,))
    magnitudes = [abs(term.coefficient.value) for term in terms]
    is_free = any(term.coefficient.is_free for term in terms)
    if not is_free:
        pivot = terms[
            magnitudes.index(max(magnitudes, key=lambda value: (magnitudes.count(value), value == 1)))
        ]
    elif (
        len(terms) == 2
        and terms[0].is_constant
        and terms[1].coefficient.is_free
        and exponent != ONE
        and not terms[1].factors
        and len(terms[1].powers) == 1
    ):
        pivot = terms[1]
    else:
        return Term(ONE, (), (factor,))
    scale = pivot.coefficient.value if exponent.value == 2 else abs(pivot.coefficient.value)
    unit = Number(pivot.coefficient.value / scale)
    terms = tuple(
        term._replace(coefficient=unit) if term is pivot else scale_term(term, 1 / scale, is_free)
        for term in terms
    )
    return multiply_terms(
        raise_term(Term(Number(scale, is_free)), exponent), wrap_terms(IDENTITY, terms, exponent)
    )


def _move_sign(term: Term) -> Term:
    """Rewrite `-c·(a - b)` as `c·(b - a)`."""
    for position, factor in enumerate(term.factors):
        is_odd_sum = factor.function == IDENTITY and abs(factor.exponent.value) == 1
        if (
            is_odd_sum
            and term.coefficient.value < 0
            and any(inner.coefficient.value < 0 for inner in factor.terms)
        ):
            negated = factor._replace(terms=tuple(scale_term(inner, -1.0) for inner in factor.terms))
            return scale_term(term, -1.0)._replace(
                factors=(*term.factors[:position], negated, *term.factors[position + 1 :])
            )
    return term


def _absorb_coefficient(term: Term) -> Term:
    """Rewrite `c·exp(u)` as `exp(ln c + u)` if `c` is free and of no ordinary size."""
    value = term.coefficient.value
    for position, factor in enumerate(term.factors):
        if factor.function == "exp" and term.coefficient.is_free and value:
            offset = math.log(abs(value)) + sum(
                inner.coefficient.value for inner in factor.terms if inner.is_constant
            )
            if abs(offset) > math.log(_MAX_ORDINARY_MAGNITUDE):
                terms = (
                    Term(Number(offset, True)),
                    *(inner for inner in factor.terms if not inner.is_constant),
                )
                factors = (
                    *term.factors[:position],
                    factor._replace(terms=terms),
                    *term.factors[position + 1 :],
                )
                return Term(Number(math.copysign(1.0, value)), term.powers, factors)
    return term


def _center_argument(factor: Factor, terms: Terms) -> Terms:
    """Rewrite the argument `a + b·x` of a function as `b·(x + a/b)` if `a` is large, as for a year."""
    if factor.function == IDENTITY or len(terms) != 2 or not all(term.coefficient.is_free for term in terms):
        return terms
    constant, linear = sorted(terms, key=lambda term: not term.is_constant)
    is_linear = not linear.factors and [power for _, power in linear.powers] == [ONE]
    if not (constant.is_constant and is_linear and abs(constant.coefficient.value) > _MAX_ORDINARY_OFFSET):
        return terms
    difference = (linear._replace(coefficient=ONE), scale_term(constant, 1 / linear.coefficient.value))
    return (wrap_terms(IDENTITY, difference)._replace(coefficient=linear.coefficient),)


def _group_roots(term: Term) -> Term:
    """Rewrite `√a·√b/√c` as `√(a·b/c)`."""
    roots = [(index, power) for index, power in term.powers if not power.is_free and abs(power.value) == 0.5]
    if len(roots) < 2:
        return term
    sign = 1.0 if any(power.value > 0 for _, power in roots) else -1.0
    radicand = Term(ONE, tuple((index, Number(2 * sign * power.value)) for index, power in roots))
    powers = tuple(pair for pair in term.powers if pair not in roots)
    return Term(term.coefficient, powers, (Factor(IDENTITY, (radicand,), Number(sign / 2)), *term.factors))
