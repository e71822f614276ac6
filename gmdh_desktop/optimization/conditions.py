"""Constraints as restrictions of one variable's domain, or as margins that a gradient method can follow."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from gmdh_desktop.optimization.search import Domain, compute_scale
from gmdh_engine import expressions as ex
from gmdh_engine.arrays import Floats

CONDITION_OPERATORS = (*ex.COMPARISONS, "and", "or", "not")
# The tolerance of "=", and the gap that "<" and ">" require, as a fraction of the operands' scale.
_TOLERANCE = 1e-7
_MIRRORED_OPERATORS = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "=": "="}


@dataclass(frozen=True)
class Margin:
    """`expression` is >= 0 where the constraint `text` holds. `is_equality` marks one side of an equation."""

    text: str
    expression: ex.Expression
    is_equality: bool = False


def iter_conjuncts(condition: ex.Expression) -> Iterator[ex.Expression]:
    if isinstance(condition, ex.Call) and condition.function == "and":
        for operand in condition.operands:
            yield from iter_conjuncts(operand)
    else:
        yield condition


def restrict_domain(domain: Domain, condition: ex.Expression) -> Domain | None:
    """Return the part of `domain` where `condition` on its variable holds, or None if it is not a `Domain`.

    An empty result has no `choices`, or has `low` above `high`.
    """
    condition = condition.map_leaves(lambda _: ex.Input(0))
    if domain.choices is not None:
        return replace(domain, choices=domain.choices[condition.evaluate([domain.choices]) > 0.5])
    is_disjunction = isinstance(condition, ex.Call) and condition.function == "or"
    comparisons = [
        _match_comparison(part) for part in (condition.children if is_disjunction else [condition])
    ]
    if len(choices := [c[1] for c in comparisons if c and c[0] == "="]) == len(comparisons):
        return replace(domain, choices=np.array(choices))
    if is_disjunction or comparisons[0] is None:
        return None
    operator, limit = comparisons[0]
    gap = 0.0 if "=" in operator else _TOLERANCE * (abs(limit) or 1.0)
    if operator.startswith("<"):
        return replace(domain, high=min(domain.high, limit - gap))
    return replace(domain, low=max(domain.low, limit + gap))


def _match_comparison(condition: ex.Expression) -> tuple[str, float] | None:
    """Return (operator, limit) if `condition` compares a bare variable with a constant."""
    if isinstance(condition, ex.Call) and (mirrored := _MIRRORED_OPERATORS.get(condition.function)):
        left, right = condition.operands
        for variable, operator, limit in ((left, condition.function, right), (right, mirrored, left)):
            if isinstance(variable, ex.Input) and not limit.inputs:
                value = float(limit.evaluate([np.zeros(1)])[0])
                return (operator, value) if np.isfinite(value) else None
    return None


def build_margins(text: str, condition: ex.Expression, sample: Sequence[Floats]) -> list[Margin]:
    """Return the margins of `condition`, in units of its operands' variation over the inputs `sample`."""
    if isinstance(condition, ex.Call) and condition.function == "=":  # Each side is smooth; `abs` is not.
        difference = _build_difference(condition, sample)
        return [Margin(text, ex.Sum((difference,), (sign,), _TOLERANCE), True) for sign in (1.0, -1.0)]
    return [Margin(text, _build_margin_expression(condition, sample))]


def _build_margin_expression(condition: ex.Expression, sample: Sequence[Floats]) -> ex.Expression:
    if not isinstance(condition, ex.Call) or condition.function not in CONDITION_OPERATORS:
        return ex.Sum((condition,), (1.0,), -0.5)  # A category's indicator, or a class's probability.
    operator = condition.function
    if operator in ex.COMPARISONS:
        difference = _build_difference(condition, sample)
        if operator in ("=", "<>"):
            difference = ex.Call((difference,), "abs")
        offset = {"=": _TOLERANCE, "<=": 0.0, ">=": 0.0}.get(operator, -_TOLERANCE)
        return ex.Sum((difference,), (1.0 if ">" in operator else -1.0,), offset)
    operands = tuple(_build_margin_expression(operand, sample) for operand in condition.operands)
    if operator == "not":
        return ex.Sum(operands, (-1.0,), -_TOLERANCE)
    return ex.Call(operands, "min" if operator == "and" else "max")


def _build_difference(comparison: ex.Call, sample: Sequence[Floats]) -> ex.Expression:
    difference = ex.Sum(comparison.operands, (1.0, -1.0))
    return ex.Sum((difference,), (1 / compute_scale(difference.evaluate(sample)),))
