"""Numeric columns that are not inputs by default: run numbers, and an experiment's other responses."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

import numpy as np

from gmdh_desktop.preprocessing import role_keywords
from gmdh_desktop.preprocessing.association import measure_linear_association, standardize_values
from gmdh_desktop.tables.table import Column
from gmdh_engine.arrays import Ints

_MIN_RUN_COUNT, _MAX_RUN_COUNT = 8, 100
_MAX_FACTOR_LEVELS = 5
_MAX_FACTOR_COUNT = 12
_MAX_FACTOR_CORRELATION = 0.05
_MAX_RESPONSE_P_VALUE = 0.01


def is_run_number(column: Column, row_indices: Ints) -> bool:
    """Return whether `column` is named like a counter and numbers the rows, in any order."""
    noun, is_identifier = role_keywords.split_name(column.name)
    is_named = (
        is_identifier or role_keywords.RUN_NUMBER.fullmatch(noun) or role_keywords.SUBJECT.fullmatch(noun)
    )
    if column.kind != "number" or not is_named or role_keywords.FACTOR.fullmatch(noun):
        return False
    values = column.values[row_indices]
    values = np.sort(values[np.isfinite(values)])
    if len(values) < 3 or (values % 1).any():
        return False
    return bool(np.diff(values).all() and np.median(np.diff(values)) == 1)


def find_other_responses(columns: Sequence[Column], row_indices: Ints) -> list[str]:
    """Return the names of the measured columns that the orthogonal factors of an experiment explain.

    A covariate, such as the room's humidity, does not depend on the factors and stays an input.
    """
    if not _MIN_RUN_COUNT <= len(row_indices) <= _MAX_RUN_COUNT:
        return []
    scores = {c.name: standardize_values(c.values[row_indices]) for c in columns if c.kind == "number"}
    level_counts = {name: len(np.unique(values)) for name, values in scores.items()}
    factors = [scores[name] for name, count in level_counts.items() if 1 < count <= _MAX_FACTOR_LEVELS]
    if not 2 <= len(factors) <= _MAX_FACTOR_COUNT:
        return []
    if np.abs(np.corrcoef(factors) - np.eye(len(factors))).max() > _MAX_FACTOR_CORRELATION:
        return []
    products = [first * second for first, second in combinations_with_replacement(factors, 2)]
    designs = (np.column_stack(factors), np.column_stack([*factors, *products]))
    return [
        name
        for name, values in scores.items()
        if level_counts[name] > _MAX_FACTOR_LEVELS
        and min(measure_linear_association(X, values).p_value for X in designs) < _MAX_RESPONSE_P_VALUE
    ]
