"""Builds the exogenous regressors of a series from table columns and from the calendar."""

import numpy as np

from gmdh_desktop.config import RunConfig
from gmdh_desktop.forecasting.holiday_effects import build_holiday_regressors
from gmdh_desktop.forecasting.time_index import TimeIndex
from gmdh_desktop.preprocessing.features import convert_to_numbers
from gmdh_desktop.tables.table import Column, Table
from gmdh_engine.arrays import Floats
from gmdh_engine.errors import DataError, OptionError
from gmdh_engine.i18n import TranslatableText, make_plural_text, make_text
from gmdh_engine.problem import MAX_MAGNITUDE
from gmdh_engine.timeseries import ExogenousSeries

MAX_REGRESSORS = 30
MAX_HORIZON = 1000

type RegressorColumns = dict[Column, Floats]  # The value of each table row, by column.


def extract_values(column: Column, setup: RunConfig) -> Floats:
    """Return the numbers or category codes of `column`, with NaN in the excluded rows."""
    row_values = convert_to_numbers(column).copy()
    row_values[list(setup.excluded_rows)] = np.nan
    if (np.abs(row_values) > MAX_MAGNITUDE).any():
        raise DataError(
            "infinite",
            make_text(
                "“{column}” holds an infinite or vastly large value. Correct it or drop its row.",
                column=column.name,
            ),
        )
    return row_values


def extract_regressor_columns(table: Table, setup: RunConfig, time_index: TimeIndex) -> RegressorColumns:
    columns = [
        table.column(name)
        for name in setup.inputs
        if name not in (setup.target, setup.forecasting.by, *time_index.source_names)
    ]
    for column in columns:
        if column.kind not in ("number", "category"):
            raise DataError(
                "not_a_driver",
                make_text("“{column}” holds dates or labels, so it cannot be a driver.", column=column.name),
            )
    return {column: extract_values(column, setup) for column in columns}


def count_future_rows(row_values: Floats, time_index: TimeIndex) -> int:
    """Return the number of consecutive periods after the history for which `row_values` has a value."""
    values = time_index.aggregate(row_values, time_index.period_count + MAX_HORIZON)
    return int(np.isnan(np.append(values[time_index.period_count :], np.nan)).argmax())


def infer_horizon(columns: RegressorColumns, setup: RunConfig, time_index: TimeIndex) -> int:
    """Return the number of future periods covered by the regressors' future values, or 0."""
    lengths = (
        min(len(setup.forecasting.future.get(column.name, ())), MAX_HORIZON)
        or count_future_rows(row_values, time_index)
        for column, row_values in columns.items()
    )
    return min(filter(None, lengths), default=0)


def build_regressors(
    columns: RegressorColumns, setup: RunConfig, time_index: TimeIndex, horizon: int
) -> tuple[list[ExogenousSeries], list[TranslatableText]]:
    """Return the regressors of `columns`, and notes on those that are unusable or lack future values."""
    regressors, notes = [], []
    for column, row_values in columns.items():
        column_regressors = _build_column_regressors(column, row_values, setup, time_index, horizon)
        regressors += column_regressors
        if len(regressors) > MAX_REGRESSORS:
            raise DataError(
                "too_many_drivers",
                make_text(
                    "A forecast takes at most {limit} drivers, counting each value of a category. "
                    "Choose fewer.",
                    limit=MAX_REGRESSORS,
                ),
            )
        if not column_regressors:
            notes.append(
                make_text("Left out, as it is constant or over half empty: “{column}”.", column=column.name)
            )
        elif not column_regressors[0].known_ahead:
            notes.append(
                make_text(
                    "“{column}” lacks future values, so only its lags are used, and it is taken to go on as "
                    "before.",
                    column=column.name,
                )
            )
    return regressors, notes


def build_calendar_regressors(setup: RunConfig, time_index: TimeIndex, horizon: int) -> list[ExogenousSeries]:
    options, frequency = setup.forecasting, time_index.frequency
    periods = time_index.first_period + np.arange(time_index.period_count + horizon)
    regressors = list(frequency.build_calendar_regressors(periods)) if options.season in (None, 12) else []
    if options.country:
        regressors += build_holiday_regressors(options.country, frequency, periods)
    return regressors


def _build_column_regressors(
    column: Column, row_values: Floats, setup: RunConfig, time_index: TimeIndex, horizon: int
) -> list[ExogenousSeries]:
    """Return one regressor for a numeric `column`, or one dummy per category except the first observed."""
    period_count, is_number = time_index.period_count, column.kind == "number"
    aggregation = setup.forecasting.repeats if is_number else "last"
    values = time_index.aggregate(
        row_values,
        period_count + horizon,
        "mean" if aggregation == "sum" else aggregation,
    )
    if future_values := setup.forecasting.future.get(column.name):
        if (
            not is_number
            or len(future_values) < horizon
            or not (np.abs(future_values[:horizon]) <= MAX_MAGNITUDE).all()
        ):
            raise OptionError(
                "future",
                make_plural_text(
                    "“{column}” needs {count} future number. Give it, or add a row to the table.",
                    "“{column}” needs {count} future numbers. Give them all, or add rows to the table.",
                    horizon,
                    column=column.name,
                ),
            )
        values[period_count:] = future_values[:horizon]
    known_ahead = not np.isnan(values[period_count:]).any()
    past = values[:period_count][~np.isnan(values[:period_count])]
    levels = np.unique(past)
    if (
        len(levels) < 2
        or len(past)
        < np.count_nonzero(np.bincount(time_index.period_indices[time_index.period_indices < period_count]))
        / 2
    ):
        return []
    values = values if known_ahead else values[:period_count]
    if is_number:
        return [ExogenousSeries(column.name, values, known_ahead)]
    return [
        ExogenousSeries(
            f"[{column.name} = {column.levels[int(level)]}]",
            np.where(np.isnan(values), np.nan, values == level),
            known_ahead,
        )
        for level in levels[levels != past[0]][: MAX_REGRESSORS + 1]
    ]
