"""Plans and runs the forecast of one table column."""

import time
from dataclasses import dataclass, field, replace

import numpy as np

from gmdh_desktop.config import RunConfig
from gmdh_desktop.forecasting.frequencies import Times
from gmdh_desktop.forecasting.groups import MAX_THOROUGH_GROUPS, SeriesForecast, forecast_groups
from gmdh_desktop.forecasting.like_for_like import restate_total
from gmdh_desktop.forecasting.series import PreparedSeries, prepare_series
from gmdh_desktop.forecasting.term_names import format_target_name, format_term_names
from gmdh_desktop.forecasting.wide_tables import unpivot_table
from gmdh_desktop.tables.table import Table
from gmdh_desktop.workflow.planning import Plan
from gmdh_desktop.workflow.result import RunResult
from gmdh_engine import Auto, Bagging, Formula
from gmdh_engine.arrays import Floats
from gmdh_engine.errors import CancelledError, DataError, OptionError
from gmdh_engine.i18n import TranslatableText, make_plural_text, make_text, tr
from gmdh_engine.monitor import Monitor
from gmdh_engine.timeseries import (
    Backtest,
    ExogenousTerm,
    ForecastSpec,
    build_forecast_spec,
    compute_forecast,
    compute_interval,
    estimate_forecast_cost,
    get_primary_season_length,
    run_backtest,
)

_RECOMMENDED_CYCLE_COUNT = 3
_RECOMMENDED_OBSERVATION_COUNT = 20


@dataclass(frozen=True, eq=False)
class Forecast(RunResult):
    """The result of a forecast run. `history` has one value per entry of `history_times`, NaN if missing.

    `values` and the prediction interval (`lower`, `upper`) correspond to `times`. The inputs of
    `result.model` are `spec.terms`, and `inputs` holds their values over the horizon. `date_column` names the
    time column, if any. `backtest` is None if the history was too short or the run was cancelled.

    If the rows are grouped, these describe the total and `series` holds the groups. `quantity_name` replaces
    the target's name for a wide table. `planned_drivers` has the future values of the regressors that the
    table or the user gave. `source_names` lists the table columns that were read.
    """

    spec: ForecastSpec
    date_column: str | None
    history_times: Times
    history: Floats
    times: Times
    values: Floats
    lower: Floats
    upper: Floats
    inputs: Floats
    backtest: Backtest | None
    series: tuple[SeriesForecast, ...] = ()
    quantity_name: str = ""
    planned_drivers: dict[str, Floats] = field(default_factory=dict)
    source_names: tuple[str, ...] = ()

    @property
    def quantity(self) -> str:
        return self.quantity_name or self.setup.target

    @property
    def is_additive(self) -> bool:
        """Whether the values of several periods are meant to be added up."""
        return self.setup.forecasting.repeats not in ("mean", "last")

    @property
    def total(self) -> SeriesForecast:
        name = tr("Average") if self.setup.forecasting.repeats == "mean" else tr("Total")
        arrays = (self.history, self.values, self.lower, self.upper)
        return SeriesForecast(name if self.series else self.quantity, *arrays, self.backtest)

    @property
    def all_series(self) -> tuple[SeriesForecast, ...]:
        return (self.total, *self.series)

    def find_series(self, name: str | None) -> SeriesForecast | None:
        return next((series for series in self.series if series.name == name), None)

    @property
    def used_column_names(self) -> tuple[str, ...]:
        return self.source_names or self.table.column_names

    @property
    def has_dates(self) -> bool:
        return self.times.dtype.kind == "M"

    @property
    def term_names(self) -> tuple[str, ...]:
        return format_term_names(self.spec, self.quantity)

    @property
    def output_name(self) -> str:
        return "Δ" if self.spec.difference_lag else format_target_name(self.spec, self.quantity)


def uses_model_averaging(setup: RunConfig) -> bool:
    """Return whether `setup` forecasts by averaging smoothing models instead of by an autoregression."""
    return setup.task == "forecast" and isinstance(setup.method, Auto)


def plan_forecast(table: Table, setup: RunConfig) -> Plan:
    series, spec = _prepare_forecast(table, setup, Monitor())
    estimate = estimate_forecast_cost(series.history, setup.method, spec)
    group_history = replace(series.history, is_quick=len(series.groups) > MAX_THOROUGH_GROUPS)
    group_seconds = len(series.groups) and estimate_forecast_cost(group_history, setup.method, spec).seconds
    estimate = replace(estimate, seconds=estimate.seconds + len(series.groups) * group_seconds)
    return Plan(
        len(series.history.observed_values),
        format_term_names(spec, series.setup.target),
        _build_notes(series, spec),
        estimate,
    )


def run_forecast(table: Table, setup: RunConfig, monitor: Monitor | None = None) -> Forecast:
    """Forecast and backtest `setup.target`. Raises `CancelledError` only if cancelled before any model is
    fitted.
    """
    monitor = monitor or Monitor()
    start = time.perf_counter()
    monitor.report(make_text("Preparing the terms"))
    series, spec = _prepare_forecast(table, setup, monitor)
    history = series.history
    distribution = compute_forecast(
        history, setup.method, spec, monitor, format_term_names(spec, series.setup.target)
    )
    result, notes = distribution.result, [*_build_notes(series, spec), *distribution.result.notes]
    if distribution.clipped:
        notes.append(make_text("The formula ran far beyond the history, so the forecast was held back."))
    try:
        backtest = run_backtest(history, setup.method, monitor)
    except CancelledError:
        backtest, result = None, replace(result, stopped=True)
        notes.append(make_text("Stopped before the test on the past, so the band may be too narrow."))
    values, lower, upper = compute_interval(
        distribution, history, backtest.standardized_mses if backtest else ()
    )
    if (
        not distribution.spec.log_transform
        and (values > distribution.mean + 1e-9 * np.ptp(history.observed_values)).any()
    ):
        notes.append(make_text("The series was never negative, so the forecast stops at zero."))
    groups = forecast_groups(series, values, monitor)
    result = replace(result, stopped=result.stopped or (bool(groups) and monitor.stopped))
    is_wide = series.setup is not setup
    if setup.target not in table.column_names:  # A result's target must be a column of its table.
        table, setup = unpivot_table(table, setup)
    source_names = (*series.time_index.source_names, setup.forecasting.by, *setup.inputs, setup.target)
    return Forecast(
        table,
        setup,
        result,
        tuple(notes),
        time.perf_counter() - start,
        distribution.spec,
        next(reversed(series.time_index.source_names), None),
        series.history_times,
        series.actual_values,
        series.future_times,
        values,
        lower,
        upper,
        distribution.inputs,
        backtest,
        groups,
        series.setup.target,
        {
            str(regressor.name): regressor.values[history.period_count :]
            for regressor in history.regressors
            if regressor.known_ahead and not regressor.is_calendar
        },
        () if is_wide else tuple(name for name in table.column_names if name in source_names),
    )


def _prepare_forecast(
    table: Table, setup: RunConfig, monitor: Monitor
) -> tuple[PreparedSeries, ForecastSpec]:
    """Build the series and its specification. A regressor name in `setup.forced` forces its smallest lag."""
    if isinstance(setup.method.base if isinstance(setup.method, Bagging) else setup.method, Formula):
        raise OptionError(
            "formula",
            make_text("Your own formula cannot forecast. Set “As” to “A number”, or choose another method."),
        )
    series = restate_total(prepare_series(table, setup))
    monitor.raise_if_cancelled()
    spec = build_forecast_spec(series.history, setup.method)
    monitor.raise_if_cancelled()
    regressor_terms = {
        str(term.name): term for term in reversed(spec.terms) if isinstance(term, ExogenousTerm)
    }
    terms_by_name = regressor_terms | dict(
        zip(format_term_names(spec, series.setup.target), spec.terms, strict=True)
    )
    if unknown := [name for name in setup.forced if name not in terms_by_name]:
        raise DataError(
            "no_such_term",
            make_text(
                "These forced terms are not on offer: {names}. Offer them or unforce them.", names=unknown
            ),
        )
    history = replace(series.history, forced=tuple(terms_by_name[name] for name in setup.forced))
    return replace(series, history=history), spec


def _build_notes(series: PreparedSeries, spec: ForecastSpec) -> tuple[TranslatableText, ...]:
    history, frequency_name = series.history, series.time_index.frequency.name
    lengths = [season_length.length for season_length in spec.seasons]
    if lengths:
        notes = [
            make_text(
                "Frequency: {frequency}. Periods in a season: {lengths}.",
                frequency=frequency_name,
                lengths=lengths,
            )
        ]
    else:
        notes = [make_text("Frequency: {frequency}. No season.", frequency=frequency_name)]
    if series.groups:
        notes.append(
            make_plural_text(
                "“{column}” names {count} series.",
                "“{column}” names {count} series. Each is forecast, and so is the whole.",
                len(series.groups),
                column=series.setup.forecasting.by,
            )
        )
    if spec.log_transform:
        notes.append(make_text("The model works on logarithms, so its effects are shares of the level."))
    season_length = get_primary_season_length(history.seasons or spec.seasons)
    recommended_count = max(_RECOMMENDED_CYCLE_COUNT * season_length, _RECOMMENDED_OBSERVATION_COUNT)
    if len(history.observed_values) < recommended_count:
        notes.append(
            make_plural_text(
                "The history is short: {count} value, where {enough} or more are advised. Use with care.",
                "The history is short: {count} values, where {enough} or more are advised. Use with care.",
                len(history.observed_values),
                enough=recommended_count,
            )
        )
    if history.horizon > max(history.period_count / 2, season_length):
        notes.append(make_text("The forecast reaches far for so little history. Its later part is a guess."))
    return (*notes, *series.notes)
