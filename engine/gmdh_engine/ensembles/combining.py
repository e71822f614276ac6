"""Combines member models into one model."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.classification.labels import order_classes
from gmdh_engine.classification.model import shift_variables
from gmdh_engine.ensembles.voting import VotingClassifier
from gmdh_engine.expressions import Assignment, Expression, Sum, Variable
from gmdh_engine.models import (
    AdditiveModel,
    BasisExpansionModel,
    Classifier,
    FormulaModel,
    LinearModel,
    Model,
)
from gmdh_engine.problem import Problem


def combine_models(problem: Problem, models: Sequence[Model], weights: Floats, rule: str) -> Model:
    """Return the weighted vote of classifiers, or the weighted mean of regression models."""
    normalized_weights = weights / weights.sum()
    if not problem.classes:
        return build_mean_model(models, normalized_weights)
    voters = tuple(model for model in models if isinstance(model, Classifier))
    return VotingClassifier(problem.classes, voters, normalized_weights, rule, order_classes(problem))


def build_mean_model(models: Sequence[Model], weights: Floats) -> Model:
    """Return the sum of `weight * model` as the simplest model type that can represent it."""
    additive_models = [model for model in models if isinstance(model, AdditiveModel)]
    if len(additive_models) < len(models):
        return _build_mean_formula(models, weights)
    intercept = float(weights @ [model.intercept for model in additive_models])
    linear_models = [model for model in additive_models if isinstance(model, LinearModel)]
    if len(linear_models) == len(models):
        columns = np.array([term for model in linear_models for term in model.terms], dtype=np.intp)
        weighted = np.concatenate(
            [w * model.coefficients for w, model in zip(weights, linear_models, strict=True)]
        )
        terms = np.flatnonzero(np.bincount(columns))
        totals = np.bincount(columns, weighted).astype(np.float64)
        return LinearModel(totals[terms], intercept, tuple(terms.tolist()))
    by_part: dict[Expression, float] = defaultdict(float)
    for weight, model in zip(weights, additive_models, strict=True):
        for part, coefficient in zip(model.parts, model.coefficients, strict=True):
            by_part[part] += weight * coefficient
    return BasisExpansionModel(np.array(list(by_part.values())), intercept, tuple(by_part))


def _build_mean_formula(models: Sequence[Model], weights: Floats) -> FormulaModel:
    """Concatenate the formulas: member 3's output becomes the variable m3, and its node f1_2
    becomes m3_f1_2.
    """
    lines: list[Assignment] = []
    outputs = []
    for number, model in enumerate(models, 1):
        offset = len(lines)
        for line in model.build_assignments():
            if line.is_output:
                outputs.append(Variable(len(lines)))
            name = f"m{number}" if line.is_output else f"m{number}_{line.name}"
            lines.append(Assignment(name, shift_variables(line.expression, offset), is_output=False))
    return FormulaModel((*lines, Assignment("y", Sum(tuple(outputs), tuple(weights.tolist())))))
