"""Tables that hold one series as a grid: months or quarters along one axis, and years along the other."""

import numpy as np

from gmdh_desktop.forecasting.frequencies import Times
from gmdh_desktop.forecasting.time_column import parse_positions
from gmdh_desktop.tables.table import Column, Table
from gmdh_engine.arrays import Floats, Ints

YEAR_NAMES = frozenset(map(str, range(1900, 2101)))
_MIN_YEAR_COUNT = 2


def find_grid_columns(table: Table) -> dict[str, Floats]:
    """Map each value column of a calendar grid to its cells' months since 1970, NaN where a row has no date.

    The result is empty unless `table` is such a grid.
    """
    if any(column.kind == "date" for column in table.columns):
        return {}
    rows = np.delete(np.arange(table.row_count), list(table.summary_rows))
    names = [c.name for c in table.columns if c.kind == "number" or c.missing_mask.all()]
    year_names = [name for name in names if name in YEAR_NAMES]
    for periods_per_year in (12, 4):
        step = 12 // periods_per_year
        if len(year_names) >= max(_MIN_YEAR_COUNT, len(names) / 2):
            positions = parse_positions(table.columns[0], periods_per_year)
            if positions is not None and _is_whole_year(positions[rows], periods_per_year):
                return {name: 12 * (int(name) - 1970) + step * (positions - 1) for name in year_names}
        headings = Column("", "category", np.arange(len(names)), tuple(names))
        positions = parse_positions(headings, periods_per_year)
        if positions is not None and _is_whole_year(positions, periods_per_year):
            years = _parse_years(table.columns[0], rows)
            dated_names = [(name, p) for name, p in zip(names, positions, strict=True) if not np.isnan(p)]
            if years is not None:
                return {name: 12 * (years - 1970) + step * (position - 1) for name, position in dated_names}
    return {}


def unpivot_grid(
    table: Table, months_by_name: dict[str, Floats], excluded_rows: list[int]
) -> tuple[Times, Floats]:
    """Return the (dates, values) of the grid's non-empty cells, in time order."""
    months = np.delete(np.column_stack(list(months_by_name.values())), excluded_rows, axis=0)
    columns = [np.where(c.missing_mask, np.nan, c.values) for c in map(table.column, months_by_name)]
    values = np.delete(np.column_stack(columns), excluded_rows, axis=0)
    is_kept = ~np.isnan(months + values)
    order = np.argsort(months[is_kept])
    dates = months[is_kept][order].astype(np.int64).astype("datetime64[M]")
    return dates.astype("datetime64[s]"), values[is_kept][order]


def _is_whole_year(positions: Floats, periods_per_year: int) -> bool:
    return np.array_equal(positions[~np.isnan(positions)], np.arange(1, periods_per_year + 1))


def _parse_years(column: Column, row_indices: Ints) -> Floats | None:
    """Return the values of `column` if those at `row_indices` are distinct years."""
    if column.kind != "number":
        return None
    years = column.values[row_indices][~column.missing_mask[row_indices]]
    is_valid = len({f"{year:g}" for year in years} & YEAR_NAMES) == len(years) >= _MIN_YEAR_COUNT
    return column.values if is_valid else None
