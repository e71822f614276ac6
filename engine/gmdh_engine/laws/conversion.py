"""Converts a law to a parametric model."""

import math
import string
from collections.abc import Sequence

from gmdh_engine import expressions as ex
from gmdh_engine.formula.model import ParametricModel
from gmdh_engine.laws.grammar import IDENTITY, ONE, Number, Term, Terms, scale_term
from gmdh_engine.laws.presentation import rewrite_sum
from gmdh_engine.laws.sample import Domain

# In an exact law, a number is shortened to this many digits if the rest is rounding error.
_EXACT_DIGITS = 6
_EXACT_TOLERANCE = 1e-9


def build_model(
    terms: Terms, domain: Domain, columns: Sequence[int], column_names: Sequence[str], is_exact: bool
) -> ParametricModel:
    """Input j of `terms` becomes column `columns[j]`. No parameter gets a name among `column_names`."""
    builder = _TemplateBuilder(columns, is_exact)
    template = builder.build_sum(rewrite_sum(terms, domain))
    letters = [letter for letter in string.ascii_lowercase if letter not in "eijloxy"]
    candidates = (f"{letter}{suffix or ''}" for suffix in range(len(column_names) + 9) for letter in letters)
    names = (name for name in candidates if name not in column_names)
    return ParametricModel(template, tuple(next(names) for _ in builder.values), tuple(builder.values))


class _TemplateBuilder:
    def __init__(self, columns: Sequence[int], is_exact: bool) -> None:
        self._columns, self._is_exact = columns, is_exact
        self.values: list[float] = []

    def build_sum(self, terms: Terms) -> ex.Expression:
        signs = tuple(math.copysign(1.0, term.coefficient.value) for term in terms)
        operands = tuple(
            self._build_term(scale_term(term, sign)) for term, sign in zip(terms, signs, strict=True)
        )
        return operands[0] if signs == (1.0,) else ex.Sum(operands, signs)

    def _build_term(self, term: Term) -> ex.Expression:
        is_unit = self._shorten_number(term.coefficient) == ONE and not term.is_constant
        operands = [] if is_unit else [self._build_number(term.coefficient)]
        operands += (self._build_power(ex.Input(self._columns[index]), power) for index, power in term.powers)
        for function, terms, exponent in term.factors:
            base = self.build_sum(terms)
            if function != IDENTITY:
                base = (
                    ex.Exp(base)
                    if function == "exp"
                    else ex.Log(base)
                    if function == "log"
                    else ex.Call((base,), function)
                )
            operands.append(self._build_power(base, exponent))
        return operands[0] if len(operands) == 1 else ex.Product(tuple(operands))

    def _build_power(self, base: ex.Expression, exponent: Number) -> ex.Expression:
        if exponent.is_free and exponent.value < 0:
            return ex.Power(self._build_power(base, Number(-exponent.value, True)), -1.0)
        if exponent.is_free:
            return ex.Call((base, self._build_number(exponent)), "power")
        return base if exponent == ONE else ex.Power(base, exponent.value)

    def _shorten_number(self, number: Number) -> Number:
        shortened = float(f"{number.value:.{_EXACT_DIGITS}g}")
        if self._is_exact and math.isclose(shortened, number.value, rel_tol=_EXACT_TOLERANCE):
            return Number(shortened, number.is_free and shortened != 1)
        return number

    def _build_number(self, number: Number) -> ex.Expression:
        """In an inexact law, equal free numbers are one rewritten parameter, so they share a variable."""
        if not (number := self._shorten_number(number)).is_free:
            return ex.Constant(number.value)
        if self._is_exact or number.value not in self.values:
            self.values.append(number.value)
            return ex.Variable(len(self.values) - 1)
        return ex.Variable(self.values.index(number.value))
