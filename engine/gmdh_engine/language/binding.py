"""Name resolution: turns a syntax tree into an expression over columns and parameters."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from gmdh_engine import expressions as ex
from gmdh_engine.i18n import make_text
from gmdh_engine.language.parser import SyntaxNode
from gmdh_engine.language.tokens import Token, make_expression_error


@dataclass(frozen=True)
class Scope:
    """The columns that an expression may name.

    `values` maps a numeric column to its expression. `indicators` maps a text column to the 0/1 expression of
    each of its levels; the key None stands for any other level.
    """

    values: Mapping[str, ex.Expression]
    indicators: Mapping[str, Mapping[str | None, ex.Expression]] = field(default_factory=dict)


@dataclass(frozen=True)
class BoundExpression:
    """`Variable(j)` in `expression` is `parameter_names[j]`. Parameters are in order of first appearance."""

    expression: ex.Expression
    parameter_names: tuple[str, ...]


def make_table_scope(levels_by_column: Mapping[str, Sequence[str]]) -> Scope:
    """Return the scope in which `Input(j)` is the j-th column. A column with levels holds their indices."""
    columns = list(enumerate(levels_by_column.items()))
    return Scope(
        {name: ex.Input(index) for index, (name, levels) in columns if not levels},
        {
            name: {level: ex.Equals(ex.Input(index), code) for code, level in enumerate(levels)}
            for index, (name, levels) in columns
            if levels
        },
    )


def bind_expression(tree: SyntaxNode, scope: Scope, allow_parameters: bool = False) -> BoundExpression:
    """Resolve the names in `tree`. A name outside `scope` is a parameter if `allow_parameters`."""
    binder = _Binder(scope, allow_parameters)
    return BoundExpression(binder.bind(tree), tuple(binder.parameter_indices))


class _Binder:
    def __init__(self, scope: Scope, allow_parameters: bool) -> None:
        self._scope = scope
        self._allow_parameters = allow_parameters
        self.parameter_indices: dict[str, int] = {}

    def bind(self, node: SyntaxNode) -> ex.Expression:
        if not node.operands:
            return self._bind_leaf(node.token)
        operator, first = node.token.value, node.operands[0]
        if operator in ("=", "<>") and (indicator := self._bind_indicator(*node.operands)):
            return indicator if operator == "=" else ex.Sum((indicator,), (-1.0,), 1.0)
        # "e" is an ordinary name, except as the base of a power.
        if operator == "^" and first.token[:2] == ("name", "e") and "e" not in self._scope.values:
            return ex.Exp(self.bind(node.operands[1]))
        operands = tuple(map(self.bind, node.operands))
        match operator:
            case "+":
                return ex.Sum(operands, (1.0,) * len(operands))
            case "-":
                return ex.Sum(operands, (-1.0,))
            case "*":
                return ex.Product(operands)
            case "/":
                return ex.Power(operands[0], -1.0)
            case "^" if isinstance(operands[1], ex.Constant):
                return ex.Power(operands[0], operands[1].value)
            case "^":
                return ex.Call(operands, "power")
            case "sqrt":
                return ex.Power(operands[0], 0.5)
            case "exp":
                return ex.Exp(operands[0])
            case "ln":
                return ex.Log(operands[0])
        return ex.Call(operands, operator)

    def _bind_leaf(self, token: Token) -> ex.Expression:
        name = token.value
        if token.kind == "number":
            return ex.Constant(float(name))
        if token.kind == "text":
            raise make_expression_error(
                token,
                make_text(
                    "quoted text can only be compared with a text column. "
                    "A column's name goes in square brackets."
                ),
            )
        if name in self._scope.values:
            return self._scope.values[name]
        if name in self._scope.indicators:
            raise make_expression_error(
                token,
                make_text("“{column}” holds text. Compare it with a value in quotes.", column=name),
            )
        if token.kind == "name" and name.lower() in ("pi", "π"):
            return ex.Constant(math.pi)
        if token.kind == "name" and self._allow_parameters:
            return ex.Variable(self.parameter_indices.setdefault(name, len(self.parameter_indices)))
        raise make_expression_error(
            token,
            make_text(
                "there is no column “{column}”. The columns are: {names}.",
                column=name,
                names=[*self._scope.values, *self._scope.indicators],
            ),
        )

    def _bind_indicator(self, left: SyntaxNode, right: SyntaxNode) -> ex.Expression | None:
        """Return the indicator of `column = level`, or None if the operands are not such a pair."""
        for column, level in ((left.token, right.token), (right.token, left.token)):
            if column.kind not in ("name", "column") or level.kind not in ("text", "number"):
                continue
            if (indicators := self._scope.indicators.get(column.value)) is None:
                continue
            if indicator := indicators.get(level.value) or indicators.get(None):
                return indicator
            raise make_expression_error(
                level,
                make_text(
                    "“{column}” is never “{level}”. Its values are: {levels}.",
                    column=column.value,
                    level=level.value,
                    levels=list(indicators),
                ),
            )
        return None
