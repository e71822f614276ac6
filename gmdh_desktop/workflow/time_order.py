"""Detection of dated rows whose values drift, and their order in time."""

from collections.abc import Sequence

import numpy as np

from gmdh_desktop.config import RunConfig
from gmdh_desktop.forecasting.time_column import combine_date_columns
from gmdh_desktop.preprocessing import role_keywords
from gmdh_desktop.preprocessing.association import (
    compute_residuals,
    encode_regressors,
    extract_numbers,
    measure_group_association,
)
from gmdh_desktop.preprocessing.features import convert_to_numbers
from gmdh_desktop.tables.table import Column, Table
from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.errors import DataError
from gmdh_engine.i18n import make_text

_MIN_DISTINCT_TIMES = 12
_MIN_DATED_FRACTION = 0.9
_TIMES_PER_BLOCK, _MAX_BLOCK_COUNT = 4, 40
# Values drift if blocks of consecutive times explain this fraction of their variance.
_MIN_DRIFT_STRENGTH = 0.15
_MAX_P_VALUE = 0.01


def list_time_sources(columns: Sequence[Column]) -> list[tuple[str, ...]]:
    """Return the possible values of `RunConfig.time_columns`: dates, date parts and years."""
    sources: list[tuple[str, ...]] = [(column.name,) for column in columns if column.kind == "date"]
    if combined := combine_date_columns(columns):
        sources.append(combined.source_names)
    return sources + [
        (column.name,)
        for column in columns
        if column.kind == "number" and role_keywords.YEAR.fullmatch(role_keywords.split_name(column.name)[0])
    ]


def find_drifting_time(columns: Sequence[Column], y: Floats, row_indices: Ints) -> tuple[str, ...]:
    """Return the time source along which `y`, or its part that `columns` do not explain, drifts most."""
    best_strength, best_source = _MIN_DRIFT_STRENGTH, tuple[str, ...]()
    for source in list_time_sources(columns):
        time_column = _combine_time_columns([column for column in columns if column.name in source])
        times = extract_numbers(time_column, row_indices)
        dated = np.isfinite(times)
        distinct_times, time_ids = np.unique(times[dated], return_inverse=True)
        regressors = [c for c in columns if c.name not in source and c.kind in ("number", "category")]
        # A repeated year is usually an attribute, such as a car's year of manufacture.
        is_attribute = time_column.kind == "number" and len(distinct_times) < len(time_ids)
        has_enough_times = len(distinct_times) >= _MIN_DISTINCT_TIMES and dated.mean() >= _MIN_DATED_FRACTION
        if is_attribute or not regressors or not has_enough_times:
            continue
        block_count = min(len(distinct_times) // _TIMES_PER_BLOCK, _MAX_BLOCK_COUNT)
        block_ids = time_ids * block_count // len(distinct_times)
        for values in (
            y[dated],
            compute_residuals(encode_regressors(regressors, row_indices[dated]), y[dated]),
        ):
            strength, p_value = measure_group_association(block_ids, values)
            if p_value < _MAX_P_VALUE and strength > best_strength:
                best_strength, best_source = strength, source
    return best_source


def get_row_times(table: Table, setup: RunConfig) -> Floats:
    """Return each row's time by `setup.time_columns`. Undated rows come first, so they only train."""
    times = convert_to_numbers(_combine_time_columns([table.column(name) for name in setup.time_columns]))
    return np.where(np.isnan(times), -np.inf, times)


def sort_rows_by_time(table: Table, setup: RunConfig, row_indices: Ints) -> Ints:
    if not setup.time_columns:
        return row_indices
    return row_indices[np.argsort(get_row_times(table, setup)[row_indices], kind="stable")]


def _combine_time_columns(columns: Sequence[Column]) -> Column:
    if len(columns) == 1 and columns[0].kind in ("date", "number"):
        return columns[0]
    if combined := combine_date_columns(columns):
        return combined.column
    raise DataError(
        "not_times",
        make_text(
            "The rows cannot be put in time order by: {names}. Choose dates or numbers.",
            names=[column.name for column in columns],
        ),
    )
