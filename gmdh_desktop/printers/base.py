"""Precedence-based expression printing with minimal parentheses. Subclasses define the notation."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from gmdh_desktop.preprocessing.features import Feature
from gmdh_engine import expressions as ex


class Precedence(IntEnum):
    SUM = 0
    PRODUCT = 1
    POWER = 2
    ATOM = 3


class Fragment(NamedTuple):
    text: str
    precedence: Precedence = Precedence.ATOM


class Printer:
    multiplication_sign = "*"
    # True for spreadsheets, which parse a leading -x^2 as (-x)^2.
    negates_before_power = True

    def __init__(self, features: Sequence[Feature], variable_names: Sequence[str] = ()) -> None:
        self.features = features
        self.variable_names = variable_names

    def format_number(self, value: float) -> str:
        return repr(float(value)).removesuffix(".0")

    def format_input(self, index: int) -> Fragment:
        raise NotImplementedError

    def format_indicator(self, index: int, level: str) -> Fragment:
        raise NotImplementedError

    def format_imputation(self, index: int, fill_value: float) -> Fragment:
        raise NotImplementedError

    def format_call(self, function: str, *arguments: str) -> Fragment:
        """Format a call of `function`, which is ln, exp, sqrt or a named function of `ex.FUNCTIONS`."""
        return Fragment(f"{function}({', '.join(arguments)})")

    def format_exponentiation(self, base: str, exponent: float) -> str:
        raise NotImplementedError

    def format_variable_power(self, base: str, exponent: Fragment) -> str:
        return f"{base}^{self.format_operand(exponent, Precedence.ATOM)}"

    def format_comparison(self, operator: str, left: str, right: str) -> Fragment:
        """Format a comparison whose value is 1 or 0. `operator` is one of `ex.COMPARISONS`."""
        return Fragment(f"(1*({left}{operator}{right}))")

    def wrap_in_parentheses(self, text: str) -> str:
        return f"({text})"

    def format_division(self, numerator: Fragment, denominator: Fragment) -> Fragment:
        return Fragment(
            f"{self.format_operand(numerator, Precedence.PRODUCT)}/"
            f"{self.format_operand(denominator, Precedence.POWER)}",
            Precedence.PRODUCT,
        )

    def format_clip(self, node: ex.Clip) -> Fragment:
        fragment = self.format_expression(node.operand)
        if node.low > float("-inf"):
            fragment = self.format_call("max", fragment.text, self.format_number(node.low))
        return (
            self.format_call("min", fragment.text, self.format_number(node.high))
            if node.high < float("inf")
            else fragment
        )

    def format_operand(self, fragment: Fragment, precedence: Precedence) -> str:
        return fragment.text if fragment.precedence >= precedence else self.wrap_in_parentheses(fragment.text)

    def format_expression(self, node: ex.Expression) -> Fragment:
        match node:
            case ex.Input():
                return self.format_input(node.index)
            case ex.Variable():
                return Fragment(self.variable_names[node.index])
            case ex.Constant():
                return self._format_constant(node.value)
            case ex.Call():
                return self._format_function(node)
            case ex.Sum(operands=(part,), weights=(1.0,)) if node.constant < 0:  # A centred value.
                return Fragment(
                    f"{self.format_expression(part).text} - {self.format_coefficient(-node.constant)}",
                    Precedence.SUM,
                )
            case ex.Sum():
                summands = self.format_summands(node)
                is_product = len(summands) == 1 and not summands[0].startswith("-")
                return Fragment(" ".join(summands), Precedence.PRODUCT if is_product else Precedence.SUM)
            case ex.Product():
                return self._format_product(node.operands)
            case ex.Power():
                return self._format_power(node)
            case ex.Log():
                return self.format_call("ln", self.format_expression(node.operand).text)
            case ex.Exp():
                return self.format_call("exp", self.format_expression(node.operand).text)
            case ex.Hinge():
                return self.format_call("max", "0", self._format_hinge_argument(node))
            case ex.Clip():
                return self.format_clip(node)
            case ex.Equals(operand=ex.Input(index=index)):
                return self.format_indicator(index, self.features[index].levels[node.code])
            case ex.Fill(operand=ex.Input(index=index)):
                return self.format_imputation(index, node.fill_value)
        raise TypeError(f"No notation for {node!r}")

    def format_coefficient(self, value: float) -> str:
        return self.format_number(value)

    def format_summands(self, node: ex.Sum) -> list[str]:
        """Return the formatted constant, followed by each term with its leading sign."""
        summands = [self.format_coefficient(node.constant)] if node.constant or not node.operands else []
        for weight, part in zip(node.weights, node.operands, strict=True):
            magnitude = self.format_coefficient(abs(weight))
            is_implicit = magnitude == "1" and (bool(summands) or weight > 0 or not self.negates_before_power)
            factors = part.operands if isinstance(part, ex.Product) else (part,)
            term = self._format_product(factors, "" if is_implicit else magnitude).text
            signs = ("+ ", "- ") if summands else ("", "-")
            summands.append(signs[weight < 0] + term)
        return summands

    def _format_constant(self, value: float) -> Fragment:
        text = self.format_coefficient(value)
        is_plain = text.replace(".", "").replace(",", "").isdecimal()
        return Fragment(
            text, Precedence.ATOM if is_plain else Precedence.SUM if value < 0 else Precedence.PRODUCT
        )

    def _format_function(self, node: ex.Call) -> Fragment:
        operands = [self.format_expression(operand) for operand in node.operands]
        if node.function == "power":
            base = self.format_operand(operands[0], Precedence.ATOM)
            return Fragment(self.format_variable_power(base, operands[1]), Precedence.POWER)
        if node.function in ex.COMPARISONS:
            return self.format_comparison(node.function, operands[0].text, operands[1].text)
        return self.format_call(node.function, *(operand.text for operand in operands))

    def _format_product(self, factors: Sequence[ex.Expression], coefficient: str = "") -> Fragment:
        """Format `coefficient` times `factors` as one fraction, with the divisors in its denominator."""
        numerators = [Fragment(coefficient, Precedence.PRODUCT)] if coefficient else []
        denominators = []
        for factor in factors:
            if isinstance(factor, ex.Power) and _is_divisor(factor):
                divisor = (
                    factor.operand if factor.exponent == -1 else ex.Power(factor.operand, -factor.exponent)
                )
                denominators.append(self.format_expression(divisor))
            else:
                numerators.append(self.format_expression(factor))
        if denominators:
            return self.format_division(self._join_factors(numerators), self._join_factors(denominators))
        return Fragment(
            self.format_operand(self._join_factors(numerators), Precedence.PRODUCT), Precedence.PRODUCT
        )

    def _join_factors(self, factors: Sequence[Fragment]) -> Fragment:
        if len(factors) < 2:
            return factors[0] if factors else Fragment("1")
        texts = (self.format_operand(factor, Precedence.PRODUCT) for factor in factors)
        return Fragment(self.multiplication_sign.join(texts), Precedence.PRODUCT)

    def _format_power(self, node: ex.Power) -> Fragment:
        base = self.format_expression(node.operand)
        if node.exponent == 0.5:
            return self.format_call("sqrt", base.text)
        if _is_divisor(node):
            return self._format_product((node,))
        return Fragment(
            self.format_exponentiation(self.format_operand(base, Precedence.ATOM), node.exponent),
            Precedence.POWER,
        )

    def _format_hinge_argument(self, node: ex.Hinge) -> str:
        value = self.format_expression(node.operand)
        if node.increasing:
            return f"{value.text} {'+' if node.knot < 0 else '-'} {self.format_number(abs(node.knot))}"
        return f"{self.format_number(node.knot)} - {self.format_operand(value, Precedence.PRODUCT)}"


def _is_divisor(node: ex.Power) -> bool:
    """Return whether the exponent is negative and simple: whole, or in halves or thirds."""
    return node.exponent < 0 and round(6 * float(node.exponent), 11).is_integer()
