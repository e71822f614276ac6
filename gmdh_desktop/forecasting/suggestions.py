"""Recognition of tables kept for a forecast: ledgers, wide tables and series with planned drivers."""

import numpy as np

from gmdh_desktop.config import ForecastOptions, RunConfig
from gmdh_desktop.forecasting.calendar_grids import find_grid_columns
from gmdh_desktop.forecasting.frequency_detection import detect_frequency
from gmdh_desktop.forecasting.wide_tables import find_period_columns
from gmdh_desktop.tables.table import Column, Table
from gmdh_engine.timeseries import MIN_OBSERVATIONS

_MIN_LEDGER_ROWS = 200
_MAX_LEDGER_NUMBERS = 3
_MIN_LEDGER_DAYS = 56
_MIN_MONTHLY_DAYS, _MIN_WEEKLY_DAYS = 540, 270
_MIN_ROWS_PER_DATE = 1.5
_MIN_ROWS_PER_GROUP = 12
_MAX_SAMPLED_DATES = 2000


def suggest_forecast(table: Table) -> RunConfig | None:
    """Return the default configuration if the layout of `table` calls for a forecast, else None."""
    if grid_columns := find_grid_columns(table):
        return RunConfig(list(grid_columns)[-1], (), "forecast", excluded_rows=table.summary_rows)
    if periods := find_period_columns(table):
        setup = RunConfig(list(periods)[-1], (), "forecast", excluded_rows=table.summary_rows)
        return None if _has_outcome_column(table, list(periods)) else setup
    dates = [column for column in table.columns if column.kind == "date"]
    numbers = [
        column for column in table.columns if column.kind == "number" and not column.missing_mask.all()
    ]
    if not dates or not numbers:
        return None
    times = np.unique(dates[0].values[~dates[0].missing_mask])
    if len(times) < MIN_OBSERVATIONS:
        return None
    is_regular = detect_frequency(times[-_MAX_SAMPLED_DATES:]) is not None
    if is_regular and table.row_count < _MIN_ROWS_PER_DATE * len(times):
        return _suggest_driven_series(table, dates[0], numbers)
    day_count = (times[-1] - times[0]) / np.timedelta64(1, "D")
    days = np.unique(times.astype("datetime64[D]"))
    if (
        len(numbers) > _MAX_LEDGER_NUMBERS
        or table.row_count < max(_MIN_LEDGER_ROWS, _MIN_ROWS_PER_DATE * len(days))
        or day_count < _MIN_LEDGER_DAYS
        or np.isin(numbers[-1].values, (0, 1)).all()
        or len(table.columns[-1].levels) == 2  # An outcome to classify, such as pass or fail.
    ):
        return None
    period = "month" if day_count >= _MIN_MONTHLY_DAYS else "week" if day_count >= _MIN_WEEKLY_DAYS else "day"
    is_aggregated = np.median(np.diff(days)) >= np.timedelta64(7, "D")
    options = ForecastOptions(by=_choose_group_column(table), period="auto" if is_aggregated else period)
    return RunConfig(numbers[-1].name, (), "forecast", excluded_rows=table.summary_rows, forecasting=options)


def _has_outcome_column(table: Table, period_names: list[str]) -> bool:
    """Return True if the last column of a wide `table` is neither a period nor a sum of the last periods."""
    last_column = table.columns[-1]
    if last_column.name in period_names or last_column.missing_mask.mean() > 0.5:
        return False
    sums = np.nancumsum([table.column(name).values for name in reversed(period_names)], axis=0)
    return not np.isclose(sums, np.nan_to_num(last_column.values), rtol=0.01).all(axis=1).any()


def _choose_group_column(table: Table) -> str | None:
    """Return the first text column whose values repeat often enough to be series."""
    max_level_count = table.row_count / _MIN_ROWS_PER_GROUP
    return next((column.name for column in table.columns if 2 <= len(column.levels) <= max_level_count), None)


def _suggest_driven_series(table: Table, date: Column, numbers: list[Column]) -> RunConfig | None:
    """If exactly one column ends before the others, it is the target and they are its planned drivers."""
    is_dated = ~date.missing_mask
    last_times = [date.values[is_dated & ~column.missing_mask] for column in numbers]
    end_time = date.values[is_dated].max()
    ended = [c for c, times in zip(numbers, last_times, strict=True) if len(times) and times.max() < end_time]
    if len(ended) != 1 or len(numbers) < 2:
        return None
    target = ended[0]
    is_future = is_dated & (date.values > date.values[is_dated & ~target.missing_mask].max())
    # Scattered empty cells are missing measurements, not a plan.
    if is_future.sum() < max(2, np.count_nonzero(target.missing_mask & is_dated & ~is_future)):
        return None
    drivers = tuple(
        column.name
        for column in table.columns
        if column.kind in ("number", "category") and not column.missing_mask[is_future].any()
    )
    return RunConfig(target.name, drivers, "forecast", excluded_rows=table.summary_rows)
