"""The report of a forecast."""

from typing import Any

from gmdh_desktop.common.elements import FormulaText, ReportTable, Section
from gmdh_desktop.forecasting.frequencies import format_times
from gmdh_desktop.forecasting.groups import SeriesForecast
from gmdh_desktop.formulas.forecast import format_forecast_formula
from gmdh_desktop.reports import forecast_tables as tables
from gmdh_desktop.reports.base import Report, ValidationMetrics, make_section
from gmdh_desktop.reports.forecast_charts import build_backtest_chart, build_forecast_chart
from gmdh_desktop.reports.validation_summary import ValidationSummary
from gmdh_desktop.workflow.forecast import Forecast
from gmdh_engine.auto import Auto
from gmdh_engine.i18n import TranslatableText, make_plural_text, make_text, tr
from gmdh_engine.method import Method

_MAX_SERIES_CHARTS = 24


class ForecastReport(Report[Forecast]):
    def summarize(self) -> ValidationSummary:
        title = tr("Forecast of {target}", target=self.run_result.quantity)
        return ValidationSummary(title, self.format_headline())

    def format_headline(self) -> str:
        forecast = self.run_result
        first, last = tables.format_periods(forecast, forecast.times[[0, -1]])
        sentences: list[object] = [
            make_plural_text(
                "“{column}” is forecast for {count} period, {first}.",
                "“{column}” is forecast for {count} periods, {first} to {last}.",
                len(forecast.times),
                column=forecast.quantity,
                first=first,
                last=last,
            )
        ]
        if forecast.series:
            sentences.append(
                make_plural_text(
                    "The figures here are for {count} series as a whole.",
                    "The figures here are for all {count} series together.",
                    len(forecast.series),
                )
            )
        if (backtest := forecast.backtest) is None:
            sentences.append(tr("It was not tested on the past."))
        else:
            sentences.append(
                tr(
                    "Tested on the past, it was off by {error} on average; “{naive}” was off by "
                    "{naive_error}.",
                    error=backtest.error,
                    naive=tables.describe_naive_forecast(forecast),
                    naive_error=backtest.naive_error,
                )
            )
            sentences.append(tables.describe_backtest_drivers(forecast))
        return " ".join(map(str, sentences)).strip()

    def format_formula(self) -> FormulaText:
        return format_forecast_formula(self.run_result)

    def build_coefficient_table(self) -> ReportTable:
        return tables.build_coefficient_table(self.run_result)

    def get_validation_metrics(self) -> ValidationMetrics | None:
        if (backtest := self.run_result.backtest) is None:
            return None
        errors = (backtest.error, backtest.standard_error, backtest.naive_error)
        baseline_name = tables.describe_naive_forecast(self.run_result)
        return ValidationMetrics(
            backtest.periods, backtest.actual, len(backtest.standardized_mses), *errors, baseline_name
        )

    def build_json(self) -> dict[str, Any]:
        forecast = self.run_result
        dates = format_times(forecast.times) if forecast.has_dates else forecast.times.tolist()

        def list_points(series: SeriesForecast) -> list[dict[str, Any]]:
            rows = zip(dates, series.values, series.lower, series.upper, strict=True)
            return [dict(zip(("date", "value", "lower", "upper"), row, strict=True)) for row in rows]

        def list_metrics(series: SeriesForecast) -> dict[str, float] | None:
            names = ("error", "naive_error", "coverage")
            return (
                None if series.backtest is None else {name: getattr(series.backtest, name) for name in names}
            )

        payload = {
            "forecast": list_points(forecast.total),
            "formula": str(self.format_formula()),
            "backtest": list_metrics(forecast.total),
            "notes": [
                str(note) for note in (*(note.message for note in forecast.table.notes), *forecast.notes)
            ],
        }
        if not forecast.series:
            return payload
        return payload | {
            "series": {series.name: list_points(series) for series in forecast.series},
            "series_backtests": {series.name: list_metrics(series) for series in forecast.series},
            "series_remarks": {
                series.name: str(series.remark) for series in forecast.series if series.remark
            },
        }

    def _build_task_sections(self) -> list[Section]:
        forecast = self.run_result
        largest_series = sorted(forecast.series, key=lambda series: -series.values.sum())[:_MAX_SERIES_CHARTS]
        return [
            make_section(
                tr("Forecast"),
                build_forecast_chart(forecast),
                tables.build_forecast_table(forecast),
                tables.build_year_table(forecast),
                tables.build_driver_table(forecast),
            ),
            make_section(
                tr("All series"),
                tables.build_overview_table(forecast),
                *(build_forecast_chart(forecast, series) for series in largest_series),
            ),
            make_section(
                tr("Accuracy"), build_backtest_chart(forecast), tables.build_backtest_table(forecast)
            ),
            make_section(tr("Model"), self.build_coefficient_table()),
        ]

    def _build_task_tables(self) -> list[ReportTable | None]:
        builders = (
            tables.build_export_table,
            tables.build_period_table,
            tables.build_year_table,
            tables.build_overview_table,
            tables.build_driver_table,
            tables.build_coefficient_table,
            tables.build_backtest_table,
        )
        return [build_table(self.run_result) for build_table in builders]


def describe_method(method: Method) -> TranslatableText:
    """Return a one-sentence description of how `method` forecasts a series."""
    if isinstance(method, Auto):
        return make_text("Follows the level, trend and season by averaging many smoothing models.")
    return method.summary
