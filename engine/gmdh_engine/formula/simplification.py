"""Algebraic simplification for display. It folds constants and merges like terms, but expands nothing."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from gmdh_engine import expressions as ex


def simplify_expression(node: ex.Expression) -> ex.Expression:
    """Return an expression that has the value of `node` wherever `node` is defined."""
    if isinstance(node, ex.Compound):
        node = replace(node, operands=tuple(map(simplify_expression, node.operands)))
    elif isinstance(node, ex.Function):
        node = replace(node, operand=simplify_expression(node.operand))
    else:
        return node
    if all(isinstance(child, ex.Constant) for child in node.children):
        if isinstance(node, ex.Power) and node.exponent == -1:
            return node  # Kept as a divisor: t/30 reads better than 0.03333·t.
        return _fold_constant(node)
    match node:
        case ex.Call(function="power", operands=(base, exponent)) if not _has_variables(exponent):
            return _simplify_product(ex.Power(base, _fold_constant(exponent).value))
        case ex.Sum():
            return _simplify_sum(node)
        case ex.Product() | ex.Power():
            return _simplify_product(node)
    return node if _has_variables(node) else _fold_constant(node)


def _has_variables(node: ex.Expression) -> bool:
    return any(isinstance(leaf, ex.Input | ex.Variable) for leaf in node.iter_nodes())


def _fold_constant(node: ex.Expression) -> ex.Constant:
    with np.errstate(all="ignore"):
        return ex.Constant(float(node.evaluate(np.zeros((1, 1)))[0]))


def _simplify_sum(node: ex.Sum) -> ex.Expression:
    constant = node.constant
    weights: dict[ex.Expression, float] = defaultdict(float)
    for weight, operand in zip(node.weights, node.operands, strict=True):
        if not _has_variables(operand):
            constant += weight * _fold_constant(operand).value
        elif isinstance(operand, ex.Sum) and (weight == 1 or _is_scaled_term(operand)):
            constant += weight * operand.constant
            for inner_weight, inner_operand in zip(operand.weights, operand.operands, strict=True):
                weights[inner_operand] += weight * inner_weight
        else:
            weights[operand] += weight
    return _build_sum({operand: weight for operand, weight in weights.items() if weight}, constant)


def _build_sum(weights: dict[ex.Expression, float], constant: float = 0.0) -> ex.Expression:
    if not weights:
        return ex.Constant(constant)
    if not constant and list(weights.values()) == [1.0]:
        return next(iter(weights))
    return ex.Sum(tuple(weights), tuple(weights.values()), constant)


def _is_scaled_term(node: ex.Sum) -> bool:
    return len(node.operands) == 1 and not node.constant


def _iter_factors(node: ex.Expression, exponent: float = 1.0) -> Iterator[tuple[ex.Expression, float]]:
    """Yield the (base, exponent) pairs whose product is `node ** exponent`."""
    if isinstance(node, ex.Power) and exponent.is_integer():
        yield from _iter_factors(node.operand, exponent * node.exponent)
    elif isinstance(node, ex.Product) and abs(exponent) == 1:
        for operand in node.operands:
            yield from _iter_factors(operand, exponent)
    elif isinstance(node, ex.Sum) and _is_scaled_term(node) and abs(exponent) == 1:
        yield ex.Constant(node.weights[0]), exponent
        yield from _iter_factors(node.operands[0], exponent)
    else:
        yield node, exponent


def _simplify_product(node: ex.Expression) -> ex.Expression:
    multiplier = divisor = 1.0
    exponents: dict[ex.Expression, float] = defaultdict(float)
    for base, exponent in _iter_factors(node):
        if not isinstance(base, ex.Constant):
            exponents[base] += exponent
        elif exponent == -1 and base.value:
            divisor *= base.value
        else:
            multiplier *= _fold_constant(ex.Power(base, exponent)).value
    factors = [base if power == 1 else ex.Power(base, power) for base, power in exponents.items() if power]
    coefficient = multiplier / divisor if divisor else math.nan
    if not factors or not coefficient:
        return ex.Constant(coefficient)
    if abs(multiplier) == 1 and abs(divisor) != 1 and max(exponents.values()) > 0:
        factors.insert(0, ex.Power(ex.Constant(abs(divisor)), -1.0))
        coefficient = math.copysign(1.0, coefficient)
    return _build_sum({factors[0] if len(factors) == 1 else ex.Product(tuple(factors)): coefficient})
