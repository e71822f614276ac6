"""Builds the engine's `History` from a table and a configuration, with a note for each adjustment."""

from dataclasses import dataclass, replace

import numpy as np

from gmdh_desktop.config import ForecastOptions, RunConfig
from gmdh_desktop.forecasting.aggregation import aggregate_total, check_aggregation, split_groups
from gmdh_desktop.forecasting.calendar_grids import find_grid_columns
from gmdh_desktop.forecasting.endings import resolve_ending
from gmdh_desktop.forecasting.frequencies import Times
from gmdh_desktop.forecasting.regressors import (
    RegressorColumns,
    build_calendar_regressors,
    build_regressors,
    count_future_rows,
    extract_regressor_columns,
    extract_values,
    infer_horizon,
)
from gmdh_desktop.forecasting.spikes import find_spikes
from gmdh_desktop.forecasting.time_index import TimeIndex, build_time_index
from gmdh_desktop.forecasting.wide_tables import unpivot_table
from gmdh_desktop.tables.table import Table
from gmdh_engine.arrays import Floats
from gmdh_engine.errors import DataError, OptionError
from gmdh_engine.i18n import TranslatableText, make_plural_text, make_text
from gmdh_engine.timeseries import (
    History,
    Season,
    count_zero_runs,
    get_primary_season_length,
    resolve_seasons,
)

_DEFAULT_NONSEASONAL_HORIZON = 10
_MAX_DEFAULT_HORIZON = 200


@dataclass(frozen=True, eq=False)
class PreparedSeries:
    """The series to forecast. If it is the total of groups of rows, `groups` has the time index of each.

    `setup` refers to the long form of the table, to which `row_values` and `columns` belong.
    `actual_values` are the values as observed, whereas `history` may be restated for the model.
    """

    setup: RunConfig
    time_index: TimeIndex
    history: History
    notes: tuple[TranslatableText, ...]
    row_values: Floats
    columns: RegressorColumns
    groups: dict[str, TimeIndex]
    actual_values: Floats

    @property
    def history_times(self) -> Times:
        return self.time_index.to_times(np.arange(self.history.period_count))

    @property
    def future_times(self) -> Times:
        return self.time_index.to_times(self.history.period_count + np.arange(self.history.horizon))

    def has_future_rows(self, column_name: str) -> bool:
        """Return True if the table holds the values of the regressor `column_name` over the horizon."""
        return any(
            column.name == column_name and count_future_rows(values, self.time_index) >= self.history.horizon
            for column, values in self.columns.items()
        )

    def aggregate_group(self, name: str) -> Floats:
        """Return the values of the group `name`, for the same periods as `history`."""
        values = self.groups[name].aggregate(
            self.row_values, self.history.period_count, self.setup.forecasting.aggregation
        )
        return np.where(np.isnan(self.history.values), np.nan, values)

    def build_group_values(self, name: str) -> Floats:
        """Return the values of the group `name`, with NaN before its launch."""
        values = self.aggregate_group(name)
        if len(nonzero_indices := np.flatnonzero(np.nan_to_num(values))):
            # Leading zeros are history if the group later has runs of zeros of a similar length.
            start = int(nonzero_indices[0])
            values[: start * (start > 2 * count_zero_runs(values)[1])] = np.nan
        return values

    def build_group_history(self, name: str, values: Floats) -> History:
        """Return the history of the group `name`, whose `values` end with the periods of `history`."""
        start, group = self.history.period_count - len(values), self.groups[name]
        time_index = group.select_rows(np.arange(len(group.row_indices)), start)
        regressors = build_regressors(self.columns, self.setup, time_index, self.history.horizon)[0]
        regressors += [replace(r, values=r.values[start:]) for r in self.history.regressors if r.is_calendar]
        return replace(
            self.history,
            values=values,
            seasons=_choose_seasons(time_index, self.setup.forecasting.season),
            regressors=tuple(regressors),
            forced=(),
        )


def prepare_series(table: Table, setup: RunConfig) -> PreparedSeries:
    series = prepare_target_series(table, setup)
    setup, time_index, horizon = series.setup, series.time_index, series.history.horizon
    regressors, notes = build_regressors(series.columns, setup, time_index, horizon)
    regressors += build_calendar_regressors(setup, time_index, horizon)
    history = replace(series.history, regressors=tuple(regressors))
    return replace(series, history=history, notes=(*series.notes, *notes))


def prepare_target_series(table: Table, setup: RunConfig) -> PreparedSeries:
    """Build the series without its regressors, and so without validating their future values."""
    given_table, given_target = table, setup.target
    table, setup = unpivot_table(table, setup)
    options, target = setup.forecasting, table.column(setup.target)
    if target.kind != "number":
        raise DataError(
            "not_numbers",
            make_text(
                "“{column}” does not hold numbers. Choose another series to forecast.", column=target.name
            ),
        )
    row_values = extract_values(target, setup)
    time_index = build_time_index(table, setup, ~np.isnan(row_values))
    notes = [*time_index.notes, *check_aggregation(table, setup, row_values, time_index)]
    if table is not given_table and given_target in find_grid_columns(given_table):
        notes.insert(0, make_text("The years and their periods were joined into one series."))
    elif table is not given_table:
        notes.insert(0, make_text("The periods run across the columns, and each row is a series."))
    groups = split_groups(table, setup, time_index)
    values = aggregate_total(row_values, time_index, groups, options.aggregation)
    if len(missing_indices := np.flatnonzero(np.isnan(values))):
        notes.append(
            make_plural_text(
                "{count} period has no value and is bridged: {periods}.",
                "{count} periods have no value and are bridged: {periods}.",
                len(missing_indices),
                periods=time_index.format_periods(missing_indices),
            )
        )
    values = resolve_ending(values, time_index, options, notes)
    time_index = replace(time_index, period_count=len(values))
    groups = {name: replace(group, period_count=len(values)) for name, group in groups.items()}
    if options.scale == "log" and np.nanmin(values) <= 0:
        raise OptionError(
            "scale",
            make_text(
                "“{column}” is not always positive, so it has no logarithm. Change the scale.",
                column=target.name,
            ),
        )
    columns = extract_regressor_columns(table, setup, time_index)
    history = _build_history(values, time_index, options)
    if not (groups or setup.inputs or options.country):  # A group, a driver or a holiday may explain a spike.
        history = _remove_spikes(history, time_index, notes)
    horizon = (
        options.horizon
        or infer_horizon(columns, setup, time_index)
        or _choose_default_horizon(history) + time_index.has_partial_end
    )
    return PreparedSeries(
        setup,
        time_index,
        replace(history, horizon=horizon),
        tuple(notes),
        row_values,
        columns,
        groups,
        values,
    )


def _build_history(values: Floats, time_index: TimeIndex, options: ForecastOptions) -> History:
    return History(
        values,
        1,
        _choose_seasons(time_index, options.season),
        log_transform={"auto": None, "plain": False, "log": True}[options.scale],
        difference=None if options.difference == "auto" else options.difference,
        max_lag=options.lags,
        confidence=options.level / 100,
    )


def _remove_spikes(history: History, time_index: TimeIndex, notes: list[TranslatableText]) -> History:
    """Treat the spikes of `history` as missing. One in the last period is kept: it may be a new level."""
    indices = find_spikes(history.values, [season.length for season in history.seasons or ()])
    is_last = indices == history.period_count - 1
    if is_last.any():
        notes.append(make_text("The last value is far out of line. Check it, or leave its row out."))
    if not len(indices := indices[~is_last]):
        return history
    notes.append(
        make_text(
            "These periods are far out of line, and the model skips them. Check their values: {periods}.",
            periods=time_index.format_periods(indices),
        )
    )
    values = history.values.copy()
    values[indices] = np.nan
    return replace(history, values=values)


def _choose_seasons(time_index: TimeIndex, length: int | None) -> tuple[Season, ...] | None:
    calendar_seasons = time_index.frequency.get_seasons(time_index.first_period)
    if length is None:
        return calendar_seasons
    if length == 1:
        return ()
    return tuple(season for season in calendar_seasons or () if round(season.length) == length) or (
        Season(length),
    )


def _choose_default_horizon(history: History) -> int:
    seasons = resolve_seasons(history) if history.seasons is None else history.seasons
    if seasons:
        return min(get_primary_season_length(seasons), _MAX_DEFAULT_HORIZON)
    return min(_DEFAULT_NONSEASONAL_HORIZON, max(history.period_count // 4, 1))
