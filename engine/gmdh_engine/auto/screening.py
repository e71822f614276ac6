"""Screens the inputs for transformations and products, which bounds the search time on wide tables."""

from collections.abc import Collection
from itertools import islice

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.auto.basis_functions import (
    BasisFunction,
    BasisKind,
    can_multiply,
    make_identity_basis,
    make_nonlinear_bases,
)
from gmdh_engine.auto.level_screening import select_level_indicators
from gmdh_engine.auto.sample import WeightedSample

_MAX_PRODUCT_INPUTS = 40
MAX_TRANSFORMED_INPUTS = 14
_MAX_PAIRED_INPUTS = 250
# Added to the t statistic of an input that the best simple model already uses.
_USED_INPUT_BONUS = 3.0


def select_basis_functions(
    sample: WeightedSample, used_columns: Collection[int], residuals: Floats
) -> list[BasisFunction]:
    """Return the basis of a nonlinear search, given the columns and residuals of the best simple model."""
    if not all(can_multiply(sample.inputs[j]) for j in used_columns):
        return []
    eligible = (j for j in rank_inputs(sample, used_columns, residuals) if can_multiply(sample.inputs[j]))
    ranked = list(islice(eligible, _MAX_PRODUCT_INPUTS))
    functions = [make_identity_basis(j, sample.inputs[j]) for j in dict.fromkeys([*ranked, *used_columns])]
    numeric_columns = [function.column for function in functions if function.kind == BasisKind.LINEAR]
    functions += [
        function
        for j in numeric_columns[:MAX_TRANSFORMED_INPUTS]
        for function in make_nonlinear_bases(j, sample.inputs[j])
    ]
    functions += select_level_indicators(sample, numeric_columns[:MAX_TRANSFORMED_INPUTS], residuals)
    return sorted(functions, key=lambda function: (function.kind, function.column))


def rank_inputs(sample: WeightedSample, used_columns: Collection[int], residuals: Floats) -> list[int]:
    """Rank the columns by how well they, their squares or their pairwise products fit `residuals`."""
    centered = sample.center(sample.inputs)
    centered /= np.maximum(np.abs(centered).max(axis=1, keepdims=True), 1e-300)
    weighted = sample.weights * residuals / max(np.abs(residuals).max(), 1e-300)
    squares = sample.center(centered**2)
    scores = np.maximum(
        *(np.abs(z @ weighted) / np.sqrt(z**2 @ weighted**2 + 1e-300) for z in (centered, squares))
    )
    scores[list(used_columns)] += _USED_INPUT_BONUS
    paired = np.argsort(-scores, kind="stable")[:_MAX_PAIRED_INPUTS]
    scores[paired] += sample.score_interactions(centered[paired], residuals).max(axis=1)
    order: list[int] = np.argsort(-scores, kind="stable").tolist()
    return order
