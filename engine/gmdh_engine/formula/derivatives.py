"""Forward-mode differentiation of a template, for a batch of parameter vectors at once."""

from collections.abc import Callable, Collection, Sequence
from functools import reduce
from typing import Any

import numpy as np

from gmdh_engine import expressions as ex
from gmdh_engine.arrays import Floats

# A value and its derivatives by parameter index. Each broadcasts to (batch, rows).
type Dual = tuple[Any, dict[int, Any]]

# The derivative of each function of one argument, from the argument x and the value y.
_SLOPES: dict[str, Callable[[Floats, Floats], Any]] = {
    "sin": lambda x, y: np.cos(x),
    "cos": lambda x, y: -np.sin(x),
    "tan": lambda x, y: 1 + y * y,
    "asin": lambda x, y: 1 / np.sqrt(1 - x * x),
    "atan": lambda x, y: 1 / (1 + x * x),
    "sinh": lambda x, y: np.cosh(x),
    "cosh": lambda x, y: np.sinh(x),
    "tanh": lambda x, y: 1 - y * y,
    "abs": lambda x, y: np.sign(x),
    "log10": lambda x, y: 1 / (x * np.log(10)),
}


def differentiate(node: ex.Expression, columns: Floats, values: Floats, indices: Collection[int]) -> Dual:
    """Evaluate `node` and its derivatives by the parameters in `indices`.

    `columns` has shape (columns, rows) and `values` (batch, parameters). Call it under `np.errstate`.
    """
    match node:
        case ex.Input():
            return columns[node.index], {}
        case ex.Constant():
            return np.float64(node.value), {}
        case ex.Variable():
            return values[:, node.index, None], {node.index: 1.0} if node.index in indices else {}
    duals = [differentiate(child, columns, values, indices) for child in node.children]
    arguments = [value for value, _ in duals]
    if isinstance(node, ex.Call) and node.function in ("if", "min", "max"):
        return _select_branch(node.function, duals)
    value = _apply_node(node, arguments)
    derivatives: dict[int, Any] = {}
    for position, (_, inner_derivatives) in enumerate(duals):
        slope = _compute_slope(node, arguments, value, position) if inner_derivatives else 0.0
        for index, derivative in inner_derivatives.items():
            term = slope * derivative
            derivatives[index] = derivatives[index] + term if index in derivatives else term
    return value, derivatives


def _apply_node(node: ex.Expression, arguments: Sequence[Any]) -> Any:
    match node:
        case ex.Sum():
            terms = (x if w == 1 else w * x for w, x in zip(node.weights, arguments, strict=True))
            return sum(terms, np.float64(node.constant))
        case ex.Product():
            return reduce(np.multiply, arguments)
        case ex.Call():
            return ex.FUNCTIONS[node.function](*arguments)
        case ex.Function():
            return node.apply(arguments[0])
    raise TypeError(f"Cannot evaluate {node!r}")


def _compute_slope(node: ex.Expression, arguments: Sequence[Any], value: Any, position: int) -> Any:
    """Return the partial derivative of `node` by its operand at `position`."""
    x = arguments[0]
    match node:
        case ex.Sum():
            return node.weights[position]
        case ex.Product():
            return reduce(np.multiply, (*arguments[:position], *arguments[position + 1 :]), 1.0)
        case ex.Exp():
            return value
        case ex.Log():
            return 1 / x
        case ex.Power():
            return _compute_power_slope(x, node.exponent, value)
        case ex.Call(function="power") if position == 0:
            return _compute_power_slope(x, arguments[1], value)
        case ex.Call(function="power"):
            return value * np.log(np.where(x == 0, 1.0, x))
        case ex.Call():
            return _SLOPES[node.function](x, value) if node.function in _SLOPES else 0.0
    raise TypeError(f"No derivative for {node!r}")


def _compute_power_slope(base: Any, exponent: Any, value: Any) -> Any:
    # A base of exactly zero comes from a zero input, such as a control dose, which no parameter moves.
    return exponent * value / np.where(base == 0, np.inf, base)


def _select_branch(function: str, duals: Sequence[Dual]) -> Dual:
    """Differentiate "if", "min" or "max". A branch that is not taken may be undefined."""
    value = ex.FUNCTIONS[function](*(argument for argument, _ in duals))
    if function == "if":
        masks, branches = [duals[0][0] != 0, duals[0][0] == 0], duals[1:]
    else:
        masks, branches = [argument == value for argument, _ in duals], duals
    indices = {index for _, derivatives in branches for index in derivatives}
    return value, {
        index: np.select(masks, [derivatives.get(index, 0.0) for _, derivatives in branches])
        for index in indices
    }


def find_linear_parameters(template: ex.Expression, candidates: Sequence[int]) -> list[int]:
    """Return a maximal subset of `candidates` in which `template` is jointly affine."""
    linear: list[int] = []
    for index in candidates:
        if _compute_degree(template, [*linear, index]) <= 1:
            linear.append(index)
    return linear


def _compute_degree(node: ex.Expression, indices: Collection[int]) -> float:
    """Return the polynomial degree of `node` in the parameters `indices`; infinite if it has none."""
    if isinstance(node, ex.Variable):
        return float(node.index in indices)
    degrees = [_compute_degree(child, indices) for child in node.children]
    if isinstance(node, ex.Product):
        return sum(degrees)
    if isinstance(node, ex.Sum) or (isinstance(node, ex.Call) and node.function == "if" and not degrees[0]):
        return max(degrees, default=0.0)
    return np.inf if any(degrees) else 0.0
