"""The logistic classifier that a search returns, and its terms."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from gmdh_engine.arrays import Floats
from gmdh_engine.expressions import Assignment, Expression, Input, Sum, Variable, evaluate_assignments
from gmdh_engine.models import (
    AdditiveModel,
    Classifier,
    Model,
    convert_to_matrix,
    remap_assignments,
    remap_expression,
)
from gmdh_engine.serializable import Serializable

CHUNK_ROWS = 8192


@dataclass(frozen=True)
class ScoreTerms(Serializable):
    """The terms (`parts`) of the class scores, and the `assignments` that those terms refer to."""

    parts: tuple[Expression, ...] = ()
    assignments: tuple[Assignment, ...] = ()

    @property
    def inputs(self) -> tuple[int, ...]:
        expressions = (*self.parts, *(assignment.expression for assignment in self.assignments))
        return tuple(sorted({index for expression in expressions for index in expression.inputs}))

    def evaluate_parts(self, X: Floats) -> Floats:
        """Return the (parts, rows) values of the terms on `X`."""
        values = evaluate_assignments(
            (*self.assignments, *(Assignment("", part) for part in self.parts)), X.T
        )
        return np.reshape(values, (len(self.parts), len(X)))

    def merge_parts(self, parts: Iterable[Expression]) -> ScoreTerms:
        """Return a copy with `parts` added. Inputs sort first by index, so equal input sets compare equal."""
        merged = dict.fromkeys((*self.parts, *parts))
        ordered = sorted(merged, key=lambda part: part.index if isinstance(part, Input) else np.inf)
        return replace(self, parts=tuple(ordered))

    def merge_inputs(self, columns: Iterable[int]) -> ScoreTerms:
        return self.merge_parts(Input(int(column)) for column in columns)

    def merge_model(self, model: Model, suffix: str = "") -> ScoreTerms:
        """Return a copy with an additive model's parts added, or a network's output and inputs.

        `suffix` makes the assignment names unique.
        """
        if isinstance(model, AdditiveModel):
            return self.merge_parts(model.parts)
        if not model.inputs:
            return self
        assignments = self.assignments + tuple(
            Assignment(
                ("f" if assignment.is_output else assignment.name) + suffix,
                shift_variables(assignment.expression, len(self.assignments)),
                is_output=False,
            )
            for assignment in model.build_assignments()
        )
        return (
            ScoreTerms(self.parts, assignments)
            .merge_inputs(model.inputs)
            .merge_parts([Variable(len(assignments) - 1)])
        )


@dataclass(frozen=True, eq=False)
class LogisticModel(Classifier):
    """Class k has the score `intercepts[k] + coefficients[k] @ parts`; the probabilities are their softmax.

    With two classes the first has score 0, so the second's score is its log-odds. `penalty` is the ridge
    penalty that was applied to the coefficients of the standardized parts.
    """

    basis: ScoreTerms
    coefficients: Floats
    intercepts: Floats
    penalty: float

    @property
    def parts(self) -> tuple[Expression, ...]:
        return self.basis.parts

    @property
    def terms(self) -> tuple[int, ...]:
        """The input column indices, ascending."""
        return self.basis.inputs

    @property
    def inputs(self) -> tuple[int, ...]:
        return self.basis.inputs

    @property
    def size(self) -> int:
        return len(self.parts) + sum(
            len(assignment.expression.children) for assignment in self.basis.assignments
        )

    def build_assignments(self) -> tuple[Assignment, ...]:
        scores = [
            Sum(self.parts, tuple(row.tolist()), intercept) if row.any() else Sum((), (), intercept)
            for row, intercept in zip(self.coefficients, self.intercepts.tolist(), strict=True)
        ]
        outputs = (Assignment(str(label), score) for label, score in zip(self.classes, scores, strict=True))
        return (*self.basis.assignments, *outputs)

    def probabilities(self, X: ArrayLike) -> Floats:
        rows = convert_to_matrix(X)
        probabilities = np.empty((len(self.classes), len(rows)))
        for start in range(0, len(rows), CHUNK_ROWS):
            values = self.basis.evaluate_parts(rows[start : start + CHUNK_ROWS])
            scores = self.coefficients @ values + self.intercepts[:, None]
            probabilities[:, start : start + CHUNK_ROWS] = compute_softmax(scores)
        return probabilities.T

    def list_terms(self) -> tuple[Expression, ...] | None:
        return None if self.basis.assignments else self.parts

    def remap_inputs(self, columns: Sequence[int]) -> Model:
        parts = tuple(remap_expression(part, columns) for part in self.parts)
        return replace(self, basis=ScoreTerms(parts, remap_assignments(self.basis.assignments, columns)))


def compute_softmax(scores: Floats, min_log_ratio: float = -np.inf) -> Floats:
    """Convert (classes, rows) scores to probabilities, at least exp(`min_log_ratio`) times the largest."""
    probabilities: Floats = scores - scores.max(axis=0)
    np.exp(np.maximum(probabilities, min_log_ratio, out=probabilities), out=probabilities)
    probabilities /= probabilities.sum(axis=0)
    return probabilities


def shift_variables(expression: Expression, offset: int) -> Expression:
    """Return `expression` with its variable indices increased by `offset`, the number of prepended
    assignments.
    """
    return expression.map_leaves(
        lambda leaf: Variable(leaf.index + offset) if isinstance(leaf, Variable) else leaf
    )
