"""Expression trees. All terms and models are represented by them, so one printer serves every method."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.serializable import Serializable


@dataclass(frozen=True)
class Expression(Serializable):
    def evaluate(self, inputs: Sequence[Floats] | Floats, variables: Sequence[Floats] = ()) -> Floats:
        """Return the value for every row. `inputs[j]` is column j, so pass `X.T` for a matrix."""
        raise NotImplementedError

    @property
    def children(self) -> tuple[Expression, ...]:
        return ()

    def map_leaves(self, transform: Callable[[Expression], Expression]) -> Expression:
        """Return a copy with `transform` applied to every `Input` and `Variable`."""
        return transform(self)

    def iter_nodes(self) -> Iterator[Expression]:
        yield self
        for child in self.children:
            yield from child.iter_nodes()

    @property
    def inputs(self) -> tuple[int, ...]:
        return tuple(sorted({node.index for node in self.iter_nodes() if isinstance(node, Input)}))

    @property
    def complexity(self) -> int:
        """The number of inputs, numbers, operators and functions in the printed expression."""
        return 1 + sum(child.complexity for child in self.children)


@dataclass(frozen=True)
class Constant(Expression):
    value: float

    def evaluate(self, inputs: Sequence[Floats] | Floats, variables: Sequence[Floats] = ()) -> Floats:
        return np.full(len(inputs[0]), self.value)

    def map_leaves(self, transform: Callable[[Expression], Expression]) -> Expression:
        return self


@dataclass(frozen=True)
class Input(Expression):
    index: int

    def evaluate(self, inputs: Sequence[Floats] | Floats, variables: Sequence[Floats] = ()) -> Floats:
        return inputs[self.index]


@dataclass(frozen=True)
class Variable(Expression):
    """A reference to an earlier `Assignment` of the same formula, or to a parameter of a template."""

    index: int

    def evaluate(self, inputs: Sequence[Floats] | Floats, variables: Sequence[Floats] = ()) -> Floats:
        return variables[self.index]


@dataclass(frozen=True)
class Compound(Expression):
    operands: tuple[Expression, ...]

    @property
    def children(self) -> tuple[Expression, ...]:
        return self.operands

    def map_leaves(self, transform: Callable[[Expression], Expression]) -> Expression:
        return replace(self, operands=tuple(operand.map_leaves(transform) for operand in self.operands))


@dataclass(frozen=True)
class Sum(Compound):
    """`constant + sum(weight * operand)`."""

    weights: tuple[float, ...]
    constant: float = 0.0

    def evaluate(self, inputs: Sequence[Floats] | Floats, variables: Sequence[Floats] = ()) -> Floats:
        total = np.full(len(inputs[0]), self.constant)
        for weight, operand in zip(self.weights, self.operands, strict=True):
            total += weight * operand.evaluate(inputs, variables)
        return total

    @property
    def complexity(self) -> int:
        terms = (
            operand.complexity + 2 * (abs(w) != 1)
            for w, operand in zip(self.weights, self.operands, strict=True)
        )
        return max(sum(terms) + len(self.operands) - 1 + 2 * (self.constant != 0), 1)


@dataclass(frozen=True)
class Product(Compound):
    def evaluate(self, inputs: Sequence[Floats] | Floats, variables: Sequence[Floats] = ()) -> Floats:
        return reduce(np.multiply, (operand.evaluate(inputs, variables) for operand in self.operands))

    @property
    def complexity(self) -> int:
        # The division sign of a reciprocal replaces a multiplication sign.
        factors = (f.operand if isinstance(f, Power) and f.exponent == -1 else f for f in self.operands)
        return sum(factor.complexity for factor in factors) + len(self.operands) - 1


def _make_predicate(test: np.ufunc) -> Callable[..., Floats]:
    """Return a function whose value is 1 where `test` holds, 0 where it does not, and NaN for NaN."""
    return lambda *values: np.where(np.isnan(reduce(np.maximum, values)), np.nan, test(*values))


# The functions of `Call` by name. "min" and "max" take two or more arguments.
FUNCTIONS: dict[str, Callable[..., Floats]] = {
    "sin": np.sin,
    "cos": np.cos,
    "tan": np.tan,
    "asin": np.arcsin,
    "atan": np.arctan,
    "sinh": np.sinh,
    "cosh": np.cosh,
    "tanh": np.tanh,
    "abs": np.abs,
    "log10": np.log10,
    "power": np.power,
    "min": lambda *values: reduce(np.minimum, values),
    "max": lambda *values: reduce(np.maximum, values),
    "if": lambda test, if_true, if_false: np.where(np.isnan(test), np.nan, np.where(test, if_true, if_false)),
    "<": _make_predicate(np.less),
    "<=": _make_predicate(np.less_equal),
    ">": _make_predicate(np.greater),
    ">=": _make_predicate(np.greater_equal),
    "=": _make_predicate(np.equal),
    "<>": _make_predicate(np.not_equal),
    "and": _make_predicate(np.logical_and),
    "or": _make_predicate(np.logical_or),
    "not": _make_predicate(np.logical_not),
}
COMPARISONS = ("<", "<=", ">", ">=", "=", "<>")


@dataclass(frozen=True)
class Call(Compound):
    """`FUNCTIONS[function](*operands)`."""

    function: str

    def __post_init__(self) -> None:
        if self.function not in FUNCTIONS:
            raise ValueError(f"Unknown function {self.function!r}")

    def evaluate(self, inputs: Sequence[Floats] | Floats, variables: Sequence[Floats] = ()) -> Floats:
        return FUNCTIONS[self.function](*(operand.evaluate(inputs, variables) for operand in self.operands))


@dataclass(frozen=True)
class Function(Expression):
    operand: Expression

    def apply(self, x: Floats) -> Floats:
        raise NotImplementedError

    def evaluate(self, inputs: Sequence[Floats] | Floats, variables: Sequence[Floats] = ()) -> Floats:
        return self.apply(self.operand.evaluate(inputs, variables))

    @property
    def children(self) -> tuple[Expression, ...]:
        return (self.operand,)

    def map_leaves(self, transform: Callable[[Expression], Expression]) -> Expression:
        return replace(self, operand=self.operand.map_leaves(transform))


@dataclass(frozen=True)
class Power(Function):
    """`x ** exponent`, including the square root (0.5) and the reciprocal (-1)."""

    exponent: float

    def apply(self, x: Floats) -> Floats:
        return x**self.exponent

    @property
    def complexity(self) -> int:
        return self.operand.complexity + (1 if self.exponent == 0.5 else 2)


@dataclass(frozen=True)
class Log(Function):
    def apply(self, x: Floats) -> Floats:
        return np.log(x)


@dataclass(frozen=True)
class Exp(Function):
    def apply(self, x: Floats) -> Floats:
        return np.exp(x)


@dataclass(frozen=True)
class Hinge(Function):
    """`max(0, x - knot)` if `increasing`, else `max(0, knot - x)`."""

    knot: float
    increasing: bool = True

    def apply(self, x: Floats) -> Floats:
        return np.maximum(x - self.knot if self.increasing else self.knot - x, 0.0)

    @property
    def complexity(self) -> int:
        return self.operand.complexity + 4


@dataclass(frozen=True)
class Clip(Function):
    low: float
    high: float

    def apply(self, x: Floats) -> Floats:
        return np.clip(x, self.low, self.high)

    @property
    def complexity(self) -> int:
        return self.operand.complexity  # The range is printed as a remark.


@dataclass(frozen=True)
class Equals(Function):
    """An indicator: 1 where the category code equals `code`, else 0."""

    code: int

    def apply(self, x: Floats) -> Floats:
        return np.asarray(x == self.code, dtype=np.float64)


@dataclass(frozen=True)
class Fill(Function):
    """Replaces NaN with `fill_value`."""

    fill_value: float

    def apply(self, x: Floats) -> Floats:
        return np.where(np.isnan(x), self.fill_value, x)


@dataclass(frozen=True)
class Assignment(Serializable):
    """`name = expression`. A formula is a tuple of assignments.

    Those with `is_output` are the results: one for regression, or one score per class, in class order. The
    others define intermediate variables, such as the nodes of a network.
    """

    name: str
    expression: Expression
    is_output: bool = True


def evaluate_assignments(
    assignments: Sequence[Assignment], inputs: Sequence[Floats] | Floats
) -> list[Floats]:
    """Evaluate `assignments` in order and return the values of those with `is_output`."""
    variables: list[Floats] = []
    for assignment in assignments:
        variables.append(assignment.expression.evaluate(inputs, variables))
    return [value for assignment, value in zip(assignments, variables, strict=True) if assignment.is_output]
