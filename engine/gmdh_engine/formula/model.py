"""A formula with named parameters."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gmdh_engine.expressions import Assignment, Constant, Expression, Sum, Variable
from gmdh_engine.formula.simplification import simplify_expression
from gmdh_engine.models import Model


@dataclass(frozen=True, eq=False)
class ParametricModel(Model):
    """`Variable(j)` in `template` is the parameter `names[j]`, whose value is `values[j]`.

    `fixed` lists the indices of the parameters that were not estimated.
    """

    template: Expression
    names: tuple[str, ...]
    values: tuple[float, ...]
    fixed: tuple[int, ...] = ()

    @property
    def parameters(self) -> dict[str, float]:
        return dict(zip(self.names, self.values, strict=True))

    @cached_property
    def expression(self) -> Expression:
        """The simplified template, with the values in place of the parameters."""
        return simplify_expression(
            self.template.map_leaves(
                lambda leaf: Constant(float(self.values[leaf.index])) if isinstance(leaf, Variable) else leaf
            )
        )

    def build_assignments(self) -> tuple[Assignment, ...]:
        return (Assignment("y", self.expression),)

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """Return (rows,) predictions; NaN or infinite where the formula is undefined."""
        with np.errstate(all="ignore"):
            return np.array(super().predict(X))

    @property
    def size(self) -> int:
        if isinstance(self.expression, Sum):
            return len(self.expression.operands)
        return int(not isinstance(self.expression, Constant))
