"""The history, forecast and backtest of a time series, or of one of many."""

from dataclasses import dataclass, replace

from PySide6.QtWidgets import QLayout

from gmdh_desktop.common.elements import Chart, ReportTable
from gmdh_desktop.forecasting.groups import SeriesForecast
from gmdh_desktop.reports import forecast_charts, forecast_tables
from gmdh_desktop.ui.charts.gallery import ChartGallery
from gmdh_desktop.ui.panels.results.forecast_overview import ForecastOverview
from gmdh_desktop.ui.panels.results.tab import ResultTab
from gmdh_desktop.ui.report_table_view import ReportTableView
from gmdh_desktop.ui.widgets.controls import make_vbox
from gmdh_desktop.workflow.forecast import Forecast
from gmdh_desktop.workflow.forecast_review import ForecastReview, review_forecast
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.monitor import Monitor

_SERIES_STATE_KEY = "forecast series"
_MAX_WHOLE_HISTORY_PERIODS = 5000


@dataclass(frozen=True)
class _Contents:
    """`tables` follows the order of `ForecastTab.table_views`. `overview` is None if it is unchanged."""

    overview: ReportTable | None
    charts: dict[str, Chart]
    tables: tuple[ReportTable | None, ...]


class ForecastTab(ResultTab[Forecast]):
    title = make_text("Forecast")
    result_class = Forecast

    def build_layout(self) -> QLayout:
        self.overview = ForecastOverview(self.session)
        self.overview.series_selected.connect(self._select_series)
        self.gallery = ChartGallery(self.session.view_state, "forecast plot", 240)
        self.table_views = [ReportTableView(self.session, max_rows=13) for _ in range(4)]
        self.review_view, self.forecast_view, self.year_view, self.backtest_view = self.table_views
        return make_vbox(self.overview, self.gallery, *self.table_views, spacing=10)

    def populate(self, run_result: Forecast) -> None:
        session, name = self.session, self.session.view_state.get(_SERIES_STATE_KEY)
        table, setup, is_new = session.table, session.setup, run_result is not self.displayed_result
        forecasts = [other for other in session.run_results if isinstance(other, Forecast)]
        group = run_result.find_series(name)
        series, series_index = (group, 1 + run_result.series.index(group)) if group else (run_result.total, 0)

        def compute_contents(_: Monitor) -> _Contents:
            review = (
                review_forecast(forecasts, table, setup, name if group else None) if table and setup else None
            )
            tables = (
                forecast_tables.build_review_table(review) if review else None,
                forecast_tables.build_forecast_table(run_result, series),
                forecast_tables.build_year_table(run_result),
                forecast_tables.build_backtest_table(run_result, series),
            )
            overview = forecast_tables.build_overview_table(run_result) if is_new else None
            return _Contents(overview, _build_charts(run_result, series, review), tables)

        def show_contents(contents: _Contents) -> None:
            self.overview.setVisible(bool(run_result.series))
            if contents.overview is not None:
                self.overview.set_overview(contents.overview, series_index)
            self.gallery.set_charts(contents.charts)
            for view, report_table in zip(self.table_views, contents.tables, strict=True):
                view.setVisible(report_table is not None)
                if report_table is not None:
                    view.set_report_table(report_table)

        self.compute_in_background(run_result, compute_contents, show_contents)

    def _select_series(self, series_index: int) -> None:
        if isinstance(forecast := self.displayed_result, Forecast):
            name = forecast.series[series_index - 1].name if series_index else None
            self.session.view_state[_SERIES_STATE_KEY] = name
            self.refresh()


def _build_charts(
    forecast: Forecast, series: SeriesForecast, review: ForecastReview | None
) -> dict[str, Chart]:
    charts = {"forecast": forecast_charts.build_forecast_chart(forecast, series)}
    if review is not None:
        review_charts = {"review": forecast_charts.build_review_chart(review)}
        charts = review_charts | charts if review.forecast is forecast else charts | review_charts
    if charts["forecast"].note:
        long_chart = forecast_charts.build_forecast_chart(forecast, series, _MAX_WHOLE_HISTORY_PERIODS)
        charts["history"] = replace(
            long_chart, title=tr("Longer history") if long_chart.note else tr("Whole history")
        )
    if backtest_chart := forecast_charts.build_backtest_chart(forecast, series):
        charts["backtest"] = backtest_chart
    return charts
