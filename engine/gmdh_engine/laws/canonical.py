"""Algebraic simplification of a law to a canonical form without redundant parameters."""

import math

from gmdh_engine.laws.grammar import (
    IDENTITY,
    ONE,
    WAVES,
    Factor,
    Number,
    Term,
    Terms,
    get_exponent_cost,
    get_signature,
    multiply_terms,
    raise_term,
    scale_term,
)
from gmdh_engine.laws.sample import Domain

_MAX_EXP_OFFSET = 200.0
_ZERO = Number(0.0)


def canonicalize_law(terms: Terms, domain: Domain) -> Terms:
    """Return an equivalent law whose outermost coefficients are free."""
    terms = _simplify_sum(
        tuple(scale_term(term, 1.0, True) for term in terms if term.coefficient != _ZERO), domain
    )
    if len(terms) > 1 and _find_common_powers(terms):
        terms = _simplify_sum((Term(ONE, (), (Factor(IDENTITY, terms),)),), domain)
    return tuple(scale_term(term, 1.0, True) for term in terms) or (Term(Number(0.0, True)),)


def shift_powers(term: Term, index: int, shift: Number) -> Term:
    """Return `term` multiplied by the input at `index` to the power `shift`."""
    term = multiply_terms(term, Term(ONE, ((index, shift),)))
    return term._replace(powers=tuple(pair for pair in term.powers if pair[1].value != 0 or pair[0] != index))


def _find_common_powers(terms: Terms) -> set[tuple[int, Number]]:
    return set.intersection(*({pair for pair in term.powers if not pair[1].is_free} for term in terms))


def _simplify_sum(terms: Terms, domain: Domain) -> Terms:
    """Flatten nested sums, merge like terms and sort them."""
    merged: dict[object, Term] = {}
    for original in terms:
        if original.coefficient == _ZERO:
            continue
        for term in _distribute_coefficient(_simplify_term(original, domain)):
            key = (term.powers, term.factors)
            if (like := merged.get(key)) is not None:
                total = like.coefficient.value + term.coefficient.value
                term = term._replace(
                    coefficient=Number(total, like.coefficient.is_free or term.coefficient.is_free)
                )
            merged[key] = term
    return tuple(sorted(merged.values(), key=get_signature))


def _distribute_coefficient(term: Term) -> Terms:
    """Expand `c * (a + b)`, unless the terms of the sum share the parameter `c`."""
    if term.powers or len(term.factors) != 1:
        return (term,)
    function, terms, exponent = term.factors[0]
    fixed_count = sum(not inner.coefficient.is_free for inner in terms)
    if (
        function != IDENTITY
        or exponent != ONE
        or (term.coefficient.is_free and fixed_count > 1 and abs(abs(term.coefficient.value) - 1) > 1e-6)
    ):
        return (term,)
    return tuple(scale_term(inner, *term.coefficient) for inner in terms)


def _simplify_term(term: Term, domain: Domain) -> Term:
    result = Term(term.coefficient, term.powers)
    exp_terms: list[Term] = []
    pending = list(term.factors)
    while pending:
        function, terms, exponent = pending.pop()
        if exponent == _ZERO:
            continue
        if function == "exp":
            exp_terms += (scale_term(inner, *exponent) for inner in terms)
            continue
        terms = _simplify_sum(terms, domain)
        if all(inner.is_constant for inner in terms):
            # A constant factor is absorbed when the coefficient is refitted.
            result = scale_term(result, 1.0, True)
        elif function == IDENTITY and len(terms) == 1 and _is_power_distributive(terms[0], exponent, domain):
            inner = raise_term(terms[0], exponent)
            result = multiply_terms(result, inner._replace(factors=()))
            pending += inner.factors
        elif function == IDENTITY:
            result = _multiply_by_sum(result, terms, exponent, domain)
        elif function == "log":
            result = multiply_terms(result, _normalize_logarithm(Factor(function, terms, exponent), domain))
        else:
            result = multiply_terms(result, _reduce_phase(Factor(function, terms, exponent)))
    if exp_terms:
        result = _multiply_by_exp(result, _simplify_sum(tuple(exp_terms), domain))
    exponents: dict[tuple[str, Terms], Number] = {}
    for function, terms, exponent in result.factors:
        previous = exponents.get((function, terms), _ZERO)
        exponents[function, terms] = Number(
            previous.value + exponent.value, previous.is_free or exponent.is_free
        )
    factors = [Factor(*key, exponent) for key, exponent in exponents.items() if exponent != _ZERO]
    if len(factors) > 1:
        factors.sort(key=lambda factor: get_signature(Term(ONE, (), (factor,))))
    return Term(result.coefficient, tuple(pair for pair in result.powers if pair[1] != _ZERO), tuple(factors))


def _is_power_distributive(term: Term, exponent: Number, domain: Domain) -> bool:
    if exponent.value.is_integer() and not exponent.is_free:
        return True
    return not term.factors and all(domain.is_nonnegative[index] for index, _ in term.powers)


def _multiply_by_exp(owner: Term, terms: Terms) -> Term:
    """Return `owner * exp(terms)`, with a constant among `terms` moved into the coefficient."""
    if terms and terms[0].is_constant:
        offset = terms[0].coefficient
        owner = scale_term(owner, 1.0, offset.is_free)
        if abs(offset.value) < _MAX_EXP_OFFSET:
            owner, terms = scale_term(owner, math.exp(offset.value)), terms[1:]
        else:
            terms = (Term(Number(offset.value)), *terms[1:])
    return owner._replace(factors=(*owner.factors, Factor("exp", terms))) if terms else owner


def _multiply_by_sum(owner: Term, terms: Terms, exponent: Number, domain: Domain) -> Term:
    """Return `owner * terms ** exponent`, with a coefficient of ±1 in the sum and common powers outside."""
    if not any(term.coefficient in (ONE, Number(-1.0)) for term in terms):
        pivot = min(
            terms, key=lambda term: (term.coefficient.is_free, any(power.is_free for _, power in term.powers))
        )
        if (scale := abs(pivot.coefficient.value)) > 0:
            is_free = pivot.coefficient.is_free
            unit = Number(math.copysign(1.0, pivot.coefficient.value))
            terms = tuple(
                term._replace(coefficient=unit) if term is pivot else scale_term(term, 1 / scale, is_free)
                for term in terms
            )
            owner = multiply_terms(owner, raise_term(Term(Number(scale, is_free)), exponent))
    powers_by_term = [dict(term.powers) for term in terms]
    outer_powers = dict(owner.powers)
    for index in sorted({index for powers in powers_by_term for index in powers}):
        powers = [term_powers.get(index, _ZERO) for term_powers in powers_by_term]
        is_free = all(power.is_free for power in powers)
        if is_free:
            shift = min(power.value for power in powers)
        elif any(power.is_free for power in powers) or not (
            domain.is_nonnegative[index] or exponent.value.is_integer()
        ):
            continue
        else:
            shift = _choose_shift(
                powers, outer_powers.get(index, _ZERO), exponent, bool(domain.is_nonzero[index])
            )
        if shift:
            terms = tuple(shift_powers(term, index, Number(-shift)) for term in terms)
            owner = shift_powers(owner, index, Number(shift * exponent.value, exponent.is_free or is_free))
    factor = Factor(IDENTITY, tuple(sorted(terms, key=get_signature)), exponent)
    return owner._replace(factors=(*owner.factors, factor))


def _choose_shift(powers: list[Number], outer: Number, exponent: Number, allow_negative: bool) -> float:
    """Return the power of an input to move out of a sum, so that the input is written most briefly."""
    values = sorted({power.value for power in powers})
    if exponent.is_free and 0 in values:
        return 0.0

    def compute_cost(shift: float) -> float:
        numbers = [Number(power.value - shift) for power in powers]
        numbers.append(Number(outer.value + shift * exponent.value, outer.is_free))
        return sum(2 + get_exponent_cost(number) for number in numbers if number != _ZERO)

    return min(values, key=compute_cost) if allow_negative else values[0]


def _normalize_logarithm(factor: Factor, domain: Domain) -> Term:
    """Return `factor` as a term, with `ln(m^p)` as `p·ln(m)` so that one power of `m` is ±1."""
    term = factor.terms[0]
    is_monomial = len(factor.terms) == 1 and not term.factors and term.coefficient.value > 0
    if not is_monomial or any(
        power in (ONE, Number(-1.0)) or not domain.is_positive[index] for index, power in term.powers
    ):
        return Term(ONE, (), (factor,))
    pivot, power = max(term.powers, key=lambda pair: abs(pair[1].value))
    if not (scale := abs(power.value)):
        return Term(ONE, (), (factor,))
    root = raise_term(term, Number(1 / scale))
    root = root._replace(
        powers=tuple(
            (index, Number(power.value / scale) if index == pivot else other) for index, other in root.powers
        )
    )
    return raise_term(Term(Number(scale, True)), factor.exponent)._replace(
        factors=(factor._replace(terms=(root,)),)
    )


def _reduce_phase(factor: Factor) -> Term:
    """Return `factor` as a term; a sine or cosine gets a phase within ±π/4 and a positive frequency."""
    function, terms, exponent = factor
    if function not in WAVES or exponent.is_free or not exponent.value.is_integer():
        return Term(ONE, (), (factor,))
    sign = 1.0
    if next(term for term in terms if not term.is_constant).coefficient.value < 0:
        terms, sign = tuple(scale_term(term, -1.0) for term in terms), -1.0 if function == "sin" else 1.0
    if terms[0].is_constant and math.isfinite(terms[0].coefficient.value):
        phase = terms[0].coefficient
        quarter_count = round(phase.value / (math.pi / 2))
        terms = (Term(phase._replace(value=phase.value - quarter_count * math.pi / 2)), *terms[1:])
        quadrant = (quarter_count + (function == "cos")) % 4
        function, sign = "cos" if quadrant % 2 else "sin", -sign if quadrant > 1 else sign
    return Term(Number(sign**exponent.value), (), (Factor(function, terms, exponent),))
