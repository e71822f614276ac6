"""The grammar of laws, and its prior as a description length in nats.

    sum    = term + term + ...
    term   = coefficient * input^power * ... * factor * ...
    factor = function(sum)^exponent

The nodes are named tuples, because a search builds and hashes about 100,000 of them.
"""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

IDENTITY = ""
WAVES = ("sin", "cos")
FUNCTION_COSTS = {
    IDENTITY: 0.7,
    "exp": 2.0,
    "log": 3.0,
    "sin": 3.0,
    "cos": 3.0,
    "tanh": 4.0,
    "cosh": 5.0,
    "asin": 4.0,
}
# The simple values of an exponent and of a coefficient, by magnitude.
EXPONENT_COSTS = {
    1.0: 0.5,
    2.0: 1.2,
    0.5: 1.6,
    3.0: 2.2,
    4.0: 2.6,
    1.5: 2.8,
    5.0: 3.4,
    1 / 3: 4.0,
    2 / 3: 4.2,
    0.25: 4.5,
    2.5: 4.5,
    6.0: 4.5,
}
COEFFICIENT_COSTS = {
    1.0: 0.0,
    2.0: 1.5,
    0.5: 1.5,
    3.0: 2.5,
    4.0: 2.5,
    0.25: 2.8,
    math.pi: 2.8,
    2 * math.pi: 2.8,
}
_TERM_COST = 1.0
_FREE_EXPONENT_COST = 2.0
_OTHER_NUMBER_COST = 5.0
_COINCIDENCE_COST = 3.8
# An input often has an unusual exponent, but a factor or an input inside a factor seldom does.
_RARE_EXPONENT_COST = 1.5


class Number(NamedTuple):
    """A numeric constant. It is fitted if `is_free`."""

    value: float
    is_free: bool = False


class Term(NamedTuple):
    """`powers` holds (input index, exponent) pairs in ascending order of index."""

    coefficient: Number
    powers: tuple[tuple[int, Number], ...] = ()
    factors: tuple[Factor, ...] = ()

    @property
    def is_constant(self) -> bool:
        return not self.powers and not self.factors


class Factor(NamedTuple):
    function: str
    terms: Terms
    exponent: Number = Number(1.0)


type Terms = tuple[Term, ...]

ONE = Number(1.0)
FREE_ONE = Number(1.0, True)


def iter_terms(terms: Terms) -> Iterator[Term]:
    """Yield the terms of a sum, then those of each nested sum. This order defines a term's index."""
    yield from terms
    for term in terms:
        for factor in term.factors:
            yield from iter_terms(factor.terms)


def replace_term(terms: Terms, index: int, transform: Callable[[Term], Terms]) -> Terms:
    """Return a copy of `terms` in which the result of `transform` replaces the term at `index`."""
    next_index = 0

    def visit(siblings: Terms) -> Terms:
        nonlocal next_index
        start, next_index = next_index, next_index + len(siblings)
        if start > index:
            return siblings
        if index < next_index:
            return (
                *siblings[: index - start],
                *transform(siblings[index - start]),
                *siblings[index - start + 1 :],
            )
        return tuple(
            term._replace(
                factors=tuple(factor._replace(terms=visit(factor.terms)) for factor in term.factors)
            )
            for term in siblings
        )

    return visit(terms)


def scale_term(term: Term, multiplier: float, is_free: bool = False) -> Term:
    coefficient = Number(term.coefficient.value * multiplier, term.coefficient.is_free or is_free)
    return Term(coefficient, term.powers, term.factors)


def multiply_terms(left: Term, right: Term) -> Term:
    powers = dict(left.powers)
    for index, power in right.powers:
        previous = powers.get(index, Number(0.0))
        powers[index] = Number(previous.value + power.value, previous.is_free or power.is_free)
    coefficient = scale_term(left, *right.coefficient).coefficient
    return Term(coefficient, tuple(sorted(powers.items())), left.factors + right.factors)


def raise_term(term: Term, exponent: Number) -> Term:
    """Return `term ** exponent`. The sign of the coefficient is dropped unless `exponent` is an integer."""

    def multiply(number: Number) -> Number:
        return Number(number.value * exponent.value, number.is_free or exponent.is_free)

    base = term.coefficient.value if exponent.value.is_integer() else abs(term.coefficient.value)
    try:
        value = base**exponent.value
    except OverflowError, ZeroDivisionError:
        value = math.inf
    return Term(
        Number(value, term.coefficient.is_free),
        tuple((index, multiply(power)) for index, power in term.powers),
        tuple(factor._replace(exponent=multiply(factor.exponent)) for factor in term.factors),
    )


def wrap_terms(function: str, terms: Terms, exponent: Number = ONE) -> Term:
    return Term(ONE, (), (Factor(function, terms, exponent),))


def build_category_factor(indicators: list[int], multipliers: list[float]) -> Term:
    """Return a factor that is 1 where all `indicators` are 0, and the matching multiplier where one is 1."""
    pairs = zip(indicators, multipliers, strict=True)
    return wrap_terms(
        IDENTITY, (Term(ONE), *(Term(Number(value - 1, True), ((index, ONE),)) for index, value in pairs))
    )


def list_inputs(terms: Terms) -> list[int]:
    return sorted({index for term in iter_terms(terms) for index, _ in term.powers})


def get_signature(term: Term) -> tuple[object, ...]:
    """Return a sortable key that is equal for terms that differ only in coefficient and free numbers."""
    return (
        tuple((index, math.inf if power.is_free else power.value) for index, power in term.powers),
        tuple(
            (
                factor.function,
                math.inf if factor.exponent.is_free else factor.exponent.value,
                tuple((get_signature(inner), inner.coefficient.is_free) for inner in factor.terms),
            )
            for factor in term.factors
        ),
    )


def get_exponent_cost(exponent: Number) -> float:
    if exponent.is_free:
        return _FREE_EXPONENT_COST
    return EXPONENT_COSTS.get(abs(exponent.value), _OTHER_NUMBER_COST) + 0.2 * (exponent.value < 0)


def _depends_on_units(term: Term, siblings: Terms, function: str | None) -> bool:
    """Return whether a simple coefficient of `term` holds in only one unit of its input, as in `1 + x`."""
    if function is None or len(term.powers) != 1 or term.factors:
        return False
    if function in (IDENTITY, "log"):
        return any(other.is_constant and not other.coefficient.is_free for other in siblings)
    # Angles have natural units.
    return function not in WAVES or term.powers[0][1] != ONE


def measure_structure(terms: Terms, input_count: int, function: str | None = None) -> tuple[float, int]:
    """Return the description length of `terms` without its free numbers, and the count of free numbers.

    `function` is the innermost function around `terms`, if any.
    """
    input_cost = math.log(input_count + 1)
    rare_power_cost = 0.0 if function is None else _RARE_EXPONENT_COST * (2 if function in WAVES else 1)
    cost, parameter_count = 0.0, 0
    for term in terms:
        cost += _TERM_COST * (term.coefficient.is_free or not term.is_constant)
        if term.coefficient.is_free:
            parameter_count += 1
        else:
            cost += COEFFICIENT_COSTS.get(abs(term.coefficient.value), _OTHER_NUMBER_COST)
            cost += _COINCIDENCE_COST * _depends_on_units(term, terms, function)
        for _, power in term.powers:
            cost += input_cost + get_exponent_cost(power)
            is_rare = power.is_free or abs(power.value) not in (1, 2)
            cost += is_rare * max(rare_power_cost, _RARE_EXPONENT_COST * bool(term.factors))
            parameter_count += power.is_free
        for name, argument, exponent in term.factors:
            argument_cost, argument_count = measure_structure(
                argument, input_count, name or function or IDENTITY
            )
            cost += FUNCTION_COSTS[name] + get_exponent_cost(exponent) + argument_cost
            if (
                exponent.is_free
                or abs(exponent.value) not in (0.5, 1, 2)
                or (name and abs(exponent.value) == 0.5)
            ):
                cost += _RARE_EXPONENT_COST * (3 if name else 1.5) + max(abs(exponent.value) - 3, 0)
            parameter_count += exponent.is_free + argument_count
    return cost, parameter_count
