"""Checks that the row order can stand for time when no column dates the rows."""

import re
from itertools import pairwise

import numpy as np

from gmdh_desktop.config import RunConfig
from gmdh_desktop.tables.parsing.keywords import MONTHS, normalize_text
from gmdh_desktop.tables.table import Column, Table
from gmdh_engine.arrays import Ints
from gmdh_engine.errors import OptionError
from gmdh_engine.i18n import make_text

_MIN_LEVELS = 6
_MAX_SAMPLED_ROWS = 2000
_MIN_FRACTION = 0.8


def check_row_order(table: Table, setup: RunConfig, row_indices: Ints) -> None:
    """Raise `OptionError` if a column looks like time and does not show that the oldest row is first."""
    for column in table.columns:
        if column.name not in (setup.target, *setup.inputs) and _contradicts_row_order(column, row_indices):
            raise OptionError(
                "date",
                make_text(
                    "“{column}” seems to date the rows, but their order is not clear from it. Correct its "
                    "dates, or choose the date column; choose none if the oldest row is first.",
                    column=column.name,
                ),
            )


def _contradicts_row_order(column: Column, row_indices: Ints) -> bool:
    values = column.values[row_indices[~column.missing_mask[row_indices]][:_MAX_SAMPLED_ROWS]]
    if len(np.unique(values)) < _MIN_LEVELS:
        return False
    if column.kind == "number":  # A descending counter, such as 52, 51, 50 or 202403, 202402.
        steps = np.diff(values)
        return bool(np.median(steps) < 0 and np.mean(steps == np.median(steps)) >= _MIN_FRACTION)
    if not column.levels:
        return False
    keys = [_extract_numbers(column.levels[code]) for code in values.tolist()]
    if np.mean([bool(key) for key in keys]) < _MIN_FRACTION:
        return False
    # The most significant number may come first (2024-W05) or last (5 Feb 2024). A cyclic label, such as a
    # month without its year, goes back once per cycle.
    for direction in (1, -1):
        is_rising = [a[::direction] < b[::direction] for a, b in pairwise(keys) if a != b]
        years = [max(key) for key in keys if key and max(key) > 1000]
        if is_rising and np.mean(is_rising) >= _MIN_FRACTION and years == sorted(years):
            return False
    return True


def _extract_numbers(text: str) -> tuple[int, ...]:
    """Return the integers in `text`, with month names as their numbers."""
    words = re.findall(r"[0-9]{1,18}|[^\W\d_]+", normalize_text(text))
    return tuple(MONTHS.get(word) or int(word) for word in words if word in MONTHS or word.isdecimal())
