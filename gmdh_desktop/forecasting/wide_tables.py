"""Conversion of a table with a column for each period to one with a row for each series and period."""

from dataclasses import replace

import numpy as np

from gmdh_desktop.config import ForecastOptions, RunConfig
from gmdh_desktop.forecasting.calendar_grids import YEAR_NAMES, find_grid_columns, unpivot_grid
from gmdh_desktop.forecasting.frequencies import Times
from gmdh_desktop.preprocessing.features import factorize_column
from gmdh_desktop.tables.parsing.dates import parse_date_texts
from gmdh_desktop.tables.table import Column, Table
from gmdh_engine.arrays import Floats, Mask
from gmdh_engine.i18n import tr
from gmdh_engine.timeseries import MIN_OBSERVATIONS

# Above this fraction of empty cells, a series is taken to leave its zeros empty, as a pivot table does.
_MAX_MISSING_FRACTION = 0.1
_MAX_LATE_PERIODS = 2


def find_period_columns(table: Table) -> dict[str, np.datetime64]:
    """Return the date of each column named after a period, in time order; nothing unless `table` is wide."""
    names = [c.name for c in table.columns if c.kind == "number" or c.missing_mask.all()]
    if len(names) < MIN_OBSERVATIONS or any(column.kind == "date" for column in table.columns):
        return {}
    dates = parse_date_texts(names, table.reading.date_order)
    if (
        np.count_nonzero(~np.isnat(dates)) < MIN_OBSERVATIONS
    ):  # Year numbers count only in the absence of dates.
        dates = parse_date_texts([f"{name}-01-01" if name in YEAR_NAMES else "" for name in names])
    # A quarter's or a year's subtotal has the date of its first month, and is larger than that month.
    dated_names = [(date, name) for name, date in zip(names, dates, strict=True) if not np.isnat(date)]
    dated_names.sort(key=lambda pair: -np.nansum(np.abs(table.column(pair[1]).values)))
    periods = {name: date for date, name in sorted(dict(dated_names).items())}
    return periods if len(periods) >= max(MIN_OBSERVATIONS, len(names) / 2) else {}


def unpivot_table(table: Table, setup: RunConfig) -> tuple[Table, RunConfig]:
    """Return the long form of a wide `table` with the matching configuration, or the arguments unchanged.

    If `setup.target` is the label of a row, only that series is kept. Otherwise every row is a series.
    A calendar grid is a single series.
    """
    if setup.forecasting.date is None and setup.target in (grid_columns := find_grid_columns(table)):
        dates, values = unpivot_grid(table, grid_columns, list(setup.excluded_rows))
        columns = [Column(tr("period"), "date", dates), Column(tr("value"), "number", values)]
        return _build_long_form(table, setup, columns, replace(setup.forecasting, by="", future={}))
    if setup.forecasting.date is not None or not (periods := find_period_columns(table)):
        return table, setup
    rows = np.delete(np.arange(table.row_count), sorted(setup.excluded_rows))
    target, group_column = tr("value"), None
    if setup.target in table.column_names:
        group_column = _choose_group_column(table, setup)
    elif labels := next((column for column in table.columns if setup.target in column.levels), None):
        target, rows = setup.target, np.flatnonzero(labels.values == labels.levels.index(setup.target))
    else:  # With `by`, a new name is the name of the quantity. Without it, the lookup reports the name.
        target, group_column = setup.target, table.column(setup.forecasting.by or setup.target)
    times: Times = np.array(list(periods.values()), "datetime64[s]")
    values = np.column_stack(
        [np.where(column.missing_mask, np.nan, column.values)[rows] for column in map(table.column, periods)]
    )
    row_positions, period_positions = np.nonzero(_mask_kept_cells(values))
    columns = [
        Column(tr("period"), "date", times[period_positions]),
        Column(target, "number", values[row_positions, period_positions]),
    ]
    if group_column:
        levels, codes = factorize_column(group_column)
        columns.append(Column(group_column.name, "category", codes[rows][row_positions], levels))
    options = replace(
        setup.forecasting,
        by=group_column.name if group_column else "",
        repeats="sum" if setup.forecasting.repeats == "auto" else setup.forecasting.repeats,
        future={},
    )
    return _build_long_form(table, setup, columns, options)


def _build_long_form(
    table: Table, setup: RunConfig, columns: list[Column], options: ForecastOptions
) -> tuple[Table, RunConfig]:
    """Return the table of `columns`, which start with the dates and the target, and its configuration."""
    return Table(tuple(columns), table.name), replace(
        setup, target=columns[1].name, inputs=(), forced=(), excluded_rows=(), forecasting=options
    )


def _choose_group_column(table: Table, setup: RunConfig) -> Column | None:
    """Return the column that names the series: `by`, else a textual target, else the most distinct text."""
    target = table.column(setup.target)
    if (name := setup.forecasting.by) is not None:
        return table.column(name) if name else None
    if target.levels:
        return target
    text_columns = [column for column in table.columns if column.levels]
    return max(text_columns, key=lambda column: len(column.levels), default=None)


def _mask_kept_cells(values: Floats) -> Mask:
    """Mask the (series, periods) cells that become rows. A kept NaN is missing; a dropped one sums to 0."""
    observed = ~np.isnan(values)
    has_begun = np.logical_or.accumulate(observed, axis=1)
    continues = np.logical_or.accumulate(observed[:, ::-1], axis=1)[:, ::-1]
    # A few empty cells at the end are late figures. More of them mean that the series has stopped.
    is_late = (continues.any(axis=0) & ~continues).sum(axis=1) <= _MAX_LATE_PERIODS
    is_interior = has_begun & (continues | (is_late[:, None] & continues.any(axis=0)))
    missing_counts = (is_interior & continues & ~observed).sum(axis=1)
    has_few_missing = missing_counts <= _MAX_MISSING_FRACTION * is_interior.sum(axis=1)
    return np.asarray(observed | (is_interior & has_few_missing[:, None]))
