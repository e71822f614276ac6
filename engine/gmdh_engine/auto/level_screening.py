"""Finds the values of integer codes that act as categories, alone or in pairs."""

from itertools import combinations

import numpy as np

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.auto.basis_functions import BasisFunction, BasisKind
from gmdh_engine.auto.sample import WeightedSample
from gmdh_engine.expressions import Call, Constant, Input

_MAX_LEVEL_COUNT = 20
_MIN_CELL_ROWS = 4
_MAX_CELL_COUNT = 6
_MIN_T_STATISTIC = 4.5


def select_level_indicators(
    sample: WeightedSample, columns: list[int], residuals: Floats
) -> list[BasisFunction]:
    """Return the indicators `[x = value]` that define the cells with the largest mean `residuals`.

    A cell holds the rows with given values in one or two of `columns`.
    """
    codes = {
        column: np.unique(x, return_inverse=True)[1]
        for column in columns
        if ((x := sample.inputs[column]) == x.round()).all() and 2 < len(np.unique(x)) <= _MAX_LEVEL_COUNT
    }
    partitions = {(column,): values for column, values in codes.items()} | {
        (first, second): codes[first] * _MAX_LEVEL_COUNT + codes[second]
        for first, second in combinations(codes, 2)
    }
    levels: dict[tuple[int, float], None] = {}
    for _ in range(_MAX_CELL_COUNT if partitions else 0):
        gains = {key: _compute_gains(ids, residuals, sample.weights) for key, ids in partitions.items()}
        key = max(gains, key=lambda key: gains[key].max())
        if gains[key].max() * sample.effective_size <= _MIN_T_STATISTIC**2 * (sample.weights @ residuals**2):
            break
        is_in_cell = partitions[key] == gains[key].argmax()
        levels |= {(column, float(sample.inputs[column, is_in_cell.argmax()])): None for column in key}
        # A large cell would otherwise mask the smaller ones.
        cell_mean = np.average(residuals[is_in_cell], weights=sample.weights[is_in_cell])
        residuals = sample.center(residuals - cell_mean * is_in_cell)
    return [
        BasisFunction(column, BasisKind.LEVEL, Call((Input(column), Constant(value)), "="))
        for column, value in levels
    ]


def _compute_gains(cell_ids: Ints, residuals: Floats, weights: Floats) -> Floats:
    """Return the decrease of the mean squared residual from a separate mean for each cell."""
    fractions = np.bincount(cell_ids, weights)
    gains = np.bincount(cell_ids, weights * residuals) ** 2 / np.maximum(fractions * (1 - fractions), 1e-12)
    return np.where(np.bincount(cell_ids) >= _MIN_CELL_ROWS, gains, 0.0)
