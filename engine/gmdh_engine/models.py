"""Fitted models. Each predicts from the columns it was fitted on and can be expressed as a formula."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gmdh_engine.arrays import Floats
from gmdh_engine.expressions import Assignment, Expression, Input, Sum, evaluate_assignments
from gmdh_engine.serializable import Serializable


def convert_to_matrix(X: ArrayLike) -> Floats:
    """Convert `X` to a (rows, columns) matrix. A 1-D array becomes one column, as in `fit`."""
    matrix = np.asarray(X, dtype=np.float64)
    return matrix[:, None] if matrix.ndim == 1 else matrix


@dataclass(frozen=True, eq=False)
class Model(Serializable):
    def build_assignments(self) -> tuple[Assignment, ...]:
        """Return the formula, with `Input(j)` for column j. Empty if there is none, as for a voting model."""
        raise NotImplementedError

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """Return (rows,) predicted values, or labels for a classifier."""
        return evaluate_assignments(self.build_assignments(), convert_to_matrix(X).T)[0]

    @property
    def inputs(self) -> tuple[int, ...]:
        """The ascending indices of the columns that the model uses."""
        return tuple(
            sorted(
                {index for assignment in self.build_assignments() for index in assignment.expression.inputs}
            )
        )

    @property
    def size(self) -> int:
        """The number of terms, excluding the intercept."""
        sums = [
            node
            for assignment in self.build_assignments()
            for node in assignment.expression.iter_nodes()
            if isinstance(node, Sum)
        ]
        return sum(len(node.operands) for node in sums)

    @property
    def class_labels(self) -> tuple[Any, ...]:
        """The classes of a classifier; empty for regression."""
        return ()

    def list_terms(self) -> tuple[Expression, ...] | None:
        """Return the terms that have one coefficient each, or None if the model is not such a sum."""
        return None

    def remap_inputs(self, columns: Sequence[int]) -> Model:
        """Return this model, fitted to `problem.select_columns(columns)`, on the columns of `problem`."""
        return FormulaModel(remap_assignments(self.build_assignments(), columns))


@dataclass(frozen=True, eq=False)
class AdditiveModel(Model):
    """`intercept + sum(coefficient * part)`: a model that is linear in its coefficients."""

    coefficients: Floats
    intercept: float

    @property
    def parts(self) -> tuple[Expression, ...]:
        raise NotImplementedError

    def build_design_matrix(self, X: ArrayLike) -> Floats:
        """Return the (rows, parts) matrix of the values of `parts`."""
        columns = convert_to_matrix(X).T
        values = np.empty((len(self.parts), columns.shape[1]))
        for row, part in zip(values, self.parts, strict=True):
            row[:] = part.evaluate(columns)
        return values.T

    def build_assignments(self) -> tuple[Assignment, ...]:
        return (Assignment("y", Sum(self.parts, tuple(self.coefficients.tolist()), float(self.intercept))),)

    @property
    def size(self) -> int:
        return len(self.coefficients)

    def list_terms(self) -> tuple[Expression, ...]:
        return self.parts

    def remap_inputs(self, columns: Sequence[int]) -> Model:
        parts = tuple(remap_expression(part, columns) for part in self.parts)
        return BasisExpansionModel(self.coefficients, self.intercept, parts)


@dataclass(frozen=True, eq=False)
class LinearModel(AdditiveModel):
    """A weighted sum of the columns whose ascending indices are `terms`."""

    terms: tuple[int, ...]

    @property
    def parts(self) -> tuple[Expression, ...]:
        return tuple(Input(term) for term in self.terms)

    def predict(self, X: ArrayLike) -> Floats:
        matrix = convert_to_matrix(X)
        term_columns = matrix if self.terms == tuple(range(matrix.shape[1])) else matrix[:, list(self.terms)]
        predictions: Floats = term_columns @ self.coefficients + self.intercept
        return predictions

    def remap_inputs(self, columns: Sequence[int]) -> Model:
        return LinearModel(self.coefficients, self.intercept, tuple(columns[term] for term in self.terms))


@dataclass(frozen=True, eq=False)
class BasisExpansionModel(AdditiveModel):
    """A weighted sum of basis functions of the columns."""

    basis_functions: tuple[Expression, ...]

    @property
    def parts(self) -> tuple[Expression, ...]:
        return self.basis_functions


@dataclass(frozen=True, eq=False)
class Classifier(Model):
    """Predicts one of the sorted `classes`. The probabilities are the softmax of the formula's outputs."""

    classes: tuple[Any, ...]

    def probabilities(self, X: ArrayLike) -> Floats:
        """Return (rows, classes) probabilities; each row sums to 1."""
        scores = np.column_stack(evaluate_assignments(self.build_assignments(), convert_to_matrix(X).T))
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        probabilities: Floats = odds / odds.sum(axis=1, keepdims=True)
        return probabilities

    def predict_codes(self, X: ArrayLike) -> NDArray[np.intp]:
        """Return (rows,) indices into `classes`; -1 where a vote is undecided."""
        codes: NDArray[np.intp] = self.probabilities(X).argmax(axis=1)
        return codes

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """Return (rows,) labels; None where a vote is undecided."""
        codes = self.predict_codes(X)
        labels = (
            np.array(self.classes) if (codes >= 0).all() else np.array([*self.classes, None], dtype=object)
        )
        return labels[codes]

    @property
    def class_labels(self) -> tuple[Any, ...]:
        return self.classes


@dataclass(frozen=True, eq=False)
class ThroughOriginModel(LinearModel):
    """A linear model whose intercept is fixed at zero."""


@dataclass(frozen=True, eq=False)
class FormulaModel(Model):
    """A model defined only by its assignments, such as a mean of networks."""

    formula: tuple[Assignment, ...]

    def build_assignments(self) -> tuple[Assignment, ...]:
        return self.formula


def remap_expression(expression: Expression, columns: Sequence[int]) -> Expression:
    """Return `expression` with each `Input(j)` replaced by `Input(columns[j])`."""
    return expression.map_leaves(lambda leaf: Input(columns[leaf.index]) if isinstance(leaf, Input) else leaf)


def remap_assignments(assignments: Sequence[Assignment], columns: Sequence[int]) -> tuple[Assignment, ...]:
    return tuple(replace(line, expression=remap_expression(line.expression, columns)) for line in assignments)
