"""The basis functions of one input, and the rounding of their constants."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.expressions import Expression, Hinge, Input, Log, Power, Product, Sum
from gmdh_engine.linalg.collinearity import is_binary

_MAX_KNOTS = 7
_MIN_ROWS_PER_KNOT_SIDE = 10
# Above this magnitude, or below its reciprocal, the square of a product of three values could overflow.
_MAX_FACTOR_MAGNITUDE = 1e30
# This many ranges away from zero, as with years and timestamps, x² and x³ are almost linear in x.
_SHIFT_THRESHOLD = 10
# Rounding may move a center by this fraction of the range.
_CENTER_TOLERANCE = 0.05


class BasisKind(IntEnum):
    INDICATOR = 0
    LINEAR = 1
    LOG = 2
    POWER = 3
    HINGE = 4
    LEVEL = 5  # The indicator of one value of an integer code.
    WAVE = 6


@dataclass(frozen=True)
class BasisFunction:
    """A function of one input. A term is one basis function or a product of several.

    A wave may have a second input besides `column`. `penalty` is that of the constants that were fitted.
    """

    column: int
    kind: BasisKind
    expression: Expression
    penalty: float = 0.0


def can_multiply(x: Floats) -> bool:
    magnitude = np.abs(x).max()
    return bool(magnitude == 0 or 1 / _MAX_FACTOR_MAGNITUDE < magnitude < _MAX_FACTOR_MAGNITUDE)


def _is_positive(x: Floats) -> bool:
    return bool(x.min() >= 1 / _MAX_FACTOR_MAGNITUDE) and not is_binary(x)


def _is_far_from_zero(x: Floats) -> bool:
    return bool(np.abs(x).min() > _SHIFT_THRESHOLD * np.ptp(x))


def make_identity_basis(column: int, x: Floats) -> BasisFunction:
    return BasisFunction(column, BasisKind.INDICATOR if is_binary(x) else BasisKind.LINEAR, Input(column))


def make_log_basis(column: int, x: Floats) -> BasisFunction | None:
    """Return None if the logarithm is undefined, or so nearly linear that it needs a huge coefficient."""
    if not _is_positive(x) or _is_far_from_zero(x):
        return None
    return BasisFunction(column, BasisKind.LOG, Log(Input(column)))


def make_nonlinear_bases(column: int, x: Floats) -> list[BasisFunction]:
    """Return the logarithm, powers and hinges that are defined for the values `x`."""
    variable = Input(column)
    functions = []
    if log := make_log_basis(column, x):
        functions.append(log)
    if _is_positive(x):
        functions.append(BasisFunction(column, BasisKind.POWER, Power(variable, -1.0)))
    if x.min() >= 0:
        functions.append(BasisFunction(column, BasisKind.POWER, Power(variable, 0.5)))
    if _is_far_from_zero(x):
        shifted = make_centered(variable, x)
        functions += [
            BasisFunction(column, BasisKind.POWER, Power(shifted, exponent)) for exponent in (2.0, 3.0)
        ]
    hinges = (Hinge(variable, knot, rising) for knot in select_knots(x) for rising in (True, False))
    return functions + [BasisFunction(column, BasisKind.HINGE, hinge) for hinge in hinges]


def multiply_bases(functions: Iterable[BasisFunction]) -> Expression:
    """Return the simplified product: in column order, with x·x as x² and x·√x as x^1.5."""
    exponents: dict[Expression, float] = {}
    for function in sorted(functions, key=lambda function: function.column):
        factor = function.expression
        base, exponent = (factor.operand, factor.exponent) if isinstance(factor, Power) else (factor, 1.0)
        exponents[base] = exponents.get(base, 0.0) + exponent
    return make_product([make_power(base, exponent) for base, exponent in exponents.items()])


def make_centered(term: Expression, values: Floats) -> Expression:
    """Return `term` minus a round number near the center of its `values`."""
    median, span = float(np.median(values)), float(np.ptp(values))
    is_symmetric = abs(values.min() + span / 2 - median) <= _CENTER_TOLERANCE * span
    # The center point of a design is kept as it is, so that main effects equal those in coded units.
    center = median if is_symmetric else float(values.mean())
    tolerance = span * (1e-9 if is_symmetric and (values == median).sum() > 1 else _CENTER_TOLERANCE)
    center = find_round_number(center - tolerance, center + tolerance)
    return Sum((term,), (1.0,), -center) if center else term


def make_power(base: Expression, exponent: float) -> Expression:
    return base if exponent == 1 else Power(base, exponent)


def make_product(factors: Sequence[Expression]) -> Expression:
    return factors[0] if len(factors) == 1 else Product(tuple(factors))


def select_knots(x: Floats) -> list[float]:
    """Return round knots near evenly spaced quantiles of `x`, each with enough rows on both sides."""
    knot_count = min(_MAX_KNOTS, len(x) // _MIN_ROWS_PER_KNOT_SIDE - 1)
    if knot_count < 1:
        return []
    ranks = np.arange(1, knot_count + 1)
    lows, highs = np.quantile(x, np.array([ranks - 0.45, ranks + 0.45]) / (knot_count + 1))
    knots = sorted({find_round_number(low, high) for low, high in zip(lows, highs, strict=True)})
    return [knot for knot in knots if min((x < knot).sum(), (x > knot).sum()) >= _MIN_ROWS_PER_KNOT_SIDE]


def find_round_number(low: float, high: float) -> float:
    """Return the roundest number in [`low`, `high`]: 200 is preferred to 250, and 250 to 240."""
    if low <= 0 <= high:
        return 0.0
    middle = (low + high) / 2
    max_power = math.floor(math.log10(max(abs(low), abs(high))))
    for power in range(max_power, max(max_power - 15, -300), -1):
        for step in (10, 5):
            number = float(f"{round(middle / (step * 10.0 ** (power - 1))) * step}e{power - 1}")
            if low <= number <= high:
                return number
    return float(middle)
