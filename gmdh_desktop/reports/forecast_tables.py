"""The tables of a forecast. `series` is its total or one of its groups."""

from dataclasses import replace

import numpy as np

from gmdh_desktop.common.elements import ReportTable, drop_blank_columns, make_report_table
from gmdh_desktop.common.formatting import format_percent
from gmdh_desktop.forecasting.frequencies import Times
from gmdh_desktop.forecasting.groups import SeriesForecast
from gmdh_desktop.forecasting.period_labels import label_periods
from gmdh_desktop.formulas.forecast import build_legend, create_forecast_printer
from gmdh_desktop.reports.coefficients import build_assignments_table
from gmdh_desktop.workflow.forecast import Forecast
from gmdh_desktop.workflow.forecast_review import ForecastReview
from gmdh_engine.arrays import Floats
from gmdh_engine.i18n import make_plural_text, tr
from gmdh_engine.models import AdditiveModel


def get_time_label(forecast: Forecast) -> str:
    return forecast.date_column or tr("period")


def format_periods(forecast: Forecast, times: Times) -> list[str]:
    return [str(label) for label in label_periods(times, forecast.history_times)]


def build_forecast_table(forecast: Forecast, series: SeriesForecast | None = None) -> ReportTable:
    """Return the forecast of one series for reading, with its periods as text."""
    series = series or forecast.total
    return ReportTable(
        f"{tr('Forecast')}: {series.name}" if forecast.series else tr("Forecast"),
        (get_time_label(forecast), tr("forecast"), tr("lower"), tr("upper")),
        (format_periods(forecast, forecast.times), series.values, series.lower, series.upper),
        _describe_band(forecast),
    )


def build_export_table(forecast: Forecast) -> ReportTable:
    """Return a row for each series and period, the total first, with the periods as dates."""
    all_series = forecast.all_series
    header = [get_time_label(forecast), tr("forecast"), tr("lower"), tr("upper")]
    columns = [
        np.tile(forecast.times, len(all_series)),
        *np.hstack([(series.values, series.lower, series.upper) for series in all_series]),
    ]
    if forecast.series:
        header.insert(0, _get_series_label(forecast))
        columns.insert(0, [series.name for series in all_series for _ in forecast.times])
    return ReportTable(tr("Forecast"), tuple(header), tuple(columns), _describe_band(forecast))


def build_period_table(forecast: Forecast) -> ReportTable | None:
    """Return a row for each series and a column for each period."""
    if not forecast.series:
        return None
    header = (_get_series_label(forecast), *format_periods(forecast, forecast.times))
    rows = [(series.name, *series.values.tolist()) for series in forecast.all_series]
    return make_report_table(tr("By period"), header, rows)


def build_overview_table(forecast: Forecast) -> ReportTable | None:
    """Return a row for each of `forecast.all_series`: its whole forecast and its backtest error."""
    if not forecast.series:
        return None
    rows = []
    for series in forecast.all_series:
        error = percentage = np.nan
        if backtest := series.backtest:
            error, size = backtest.error, np.abs(backtest.actual).mean()
            percentage = 100 * error / size if size else np.nan
        recent = series.history[-len(series.values) :]
        before = np.nan if np.isnan(recent).all() else _combine(forecast, recent[~np.isnan(recent)])
        remark = str(series.remark or "")
        rows.append((series.name, _combine(forecast, series.values), before, error, percentage, remark))
    first, last = format_periods(forecast, forecast.times[[0, -1]])
    table = make_report_table(
        tr("All series"),
        (
            _get_series_label(forecast),
            tr("forecast"),
            tr("before"),
            tr("error"),
            tr("error, %"),
            tr("remark"),
        ),
        rows,
        tr(
            "The forecast is for {first} to {last}, and “before” is for as many periods before it. The error "
            "is that of one period, tested on the past.",
            first=first,
            last=last,
        ),
        formats=("", "", "", "", ".0f", ""),
    )
    return drop_blank_columns(table)


def build_year_table(forecast: Forecast) -> ReportTable | None:
    """Return the totals of the calendar years that the history and the forecast cover in full."""
    times = np.append(forecast.history_times, forecast.times)
    if not forecast.has_dates or (step := np.diff(times).max()) > np.timedelta64(184, "D"):
        return None
    years = times.astype("datetime64[Y]")
    first_year, last_year = (np.array([times[0] - step, times[-1] + step])).astype("datetime64[Y]")
    first_forecast_year, one_year = years[len(forecast.history)], np.timedelta64(1, "Y")
    complete_years = np.arange(max(first_year + one_year, first_forecast_year - one_year), last_year)
    if not len(complete_years) or complete_years[-1] < first_forecast_year:
        return None
    rows = []
    for series in forecast.all_series:
        values = np.append(series.history, series.values)
        values[: np.argmax(~np.isnan(values))] = 0 if forecast.is_additive else np.nan
        rows.append((series.name, *(_combine(forecast, values[years == year]) for year in complete_years)))
    return make_report_table(
        tr("Totals by year") if forecast.is_additive else tr("Averages by year"),
        (_get_series_label(forecast), *map(str, complete_years)),
        rows,
        tr("Each year holds the known values and, after them, the forecast."),
    )


def build_driver_table(forecast: Forecast) -> ReportTable | None:
    if not forecast.planned_drivers:
        return None
    return ReportTable(
        tr("Planned drivers"),
        (get_time_label(forecast), *forecast.planned_drivers),
        (forecast.times, *forecast.planned_drivers.values()),
    )


def build_coefficient_table(forecast: Forecast) -> ReportTable:
    """Return the coefficients of an additive model, or of each node of a network."""
    model, printer = forecast.result.model, create_forecast_printer(forecast)
    legend = " ".join(build_legend(forecast))
    if isinstance(model, AdditiveModel):
        names = [tr("constant"), *(printer.format_expression(part).text for part in model.parts)]
        values = [model.intercept, *model.coefficients.tolist()]
        return ReportTable(tr("Coefficients"), (tr("Term"), tr("Coefficient")), (names, values), legend)
    lines = model.build_assignments()
    printer.variable_names = [forecast.output_name if line is lines[-1] else line.name for line in lines]
    table = build_assignments_table(
        printer.variable_names,
        lines,
        lambda node: (printer.format_expression(part).text for part in node.operands),
    )
    return replace(table, note=legend)


def build_backtest_table(forecast: Forecast, series: SeriesForecast | None = None) -> ReportTable | None:
    series = series or forecast.total
    if (backtest := series.backtest) is None:
        return None
    errors = np.abs(np.array([backtest.values, backtest.naive]) - backtest.actual)
    columns = {tr("Average error (MAE)"): errors.mean(axis=1), tr("RMSE"): np.sqrt((errors**2).mean(axis=1))}
    if backtest.actual.min() > 0:
        columns[tr("Average error, % (MAPE)")] = 100 * (errors / backtest.actual).mean(axis=1)
    columns[tr("Worst error")] = errors.max(axis=1)
    note = make_plural_text(
        "Tried at {count} earlier time, blind to later values. The band held {share} of the true values.",
        "Tried at {count} earlier times, blind to later values. The band held {share} of the true values.",
        len(backtest.standardized_mses),
        share=format_percent(backtest.coverage),
    )
    return ReportTable(
        tr("Test on the past"),
        (tr("Forecast"), *columns),
        ((str(forecast.setup.method.title), describe_naive_forecast(forecast, series)), *columns.values()),
        f"{note} {describe_backtest_drivers(forecast)}".strip(),
    )


def build_review_table(review: ForecastReview) -> ReportTable:
    is_known, series = ~np.isnan(review.actual), review.series
    actual, values, lower, upper = (
        part[is_known] for part in (review.actual, series.values, series.lower, series.upper)
    )
    return ReportTable(
        tr("Last forecast and what happened"),
        (get_time_label(review.forecast), tr("forecast"), tr("lower"), tr("upper"), tr("what happened")),
        (format_periods(review.forecast, review.forecast.times[is_known]), values, lower, upper, actual),
        tr(
            "It was off by {error} on average, and the band held {share} of the values.",
            error=np.abs(actual - values).mean(),
            share=format_percent(np.mean((lower <= actual) & (actual <= upper))),
        ),
    )


def describe_backtest_drivers(forecast: Forecast) -> str:
    if not forecast.planned_drivers:
        return ""
    return tr(
        "The test knew the true values of {names}; a wrong guess of them adds to the error.",
        names=list(forecast.planned_drivers),
    )


def describe_naive_forecast(forecast: Forecast, series: SeriesForecast | None = None) -> str:
    backtest = (series or forecast.total).backtest
    if backtest is None or backtest.season_length == 1:
        return tr("same as the last value")
    if forecast.has_dates:
        start, end = forecast.history_times[[-1 - backtest.season_length, -1]]
        day_count = (end - start) / np.timedelta64(1, "D")
        if 360 <= day_count <= 370:
            return tr("same period last year")
        if day_count == 7:
            return tr("same period last week")
        if day_count == 1:
            return tr("same time the day before")
    return tr("same period last season")


def _describe_band(forecast: Forecast) -> str:
    level = format_percent(forecast.setup.forecasting.level / 100)
    return tr("The true value should lie between lower and upper in {level} of the periods.", level=level)


def _get_series_label(forecast: Forecast) -> str:
    return forecast.setup.forecasting.by or tr("series")


def _combine(forecast: Forecast, values: Floats) -> float:
    return float(values.sum() if forecast.is_additive else values.mean())
