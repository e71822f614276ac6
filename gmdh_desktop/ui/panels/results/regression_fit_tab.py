"""Regression diagnostics. Clicking a point reveals its row in the data table."""

from PySide6.QtWidgets import QLayout

from gmdh_desktop.common.elements import ReportTable
from gmdh_desktop.reports.diagnostics import build_diagnostic_charts, build_error_table
from gmdh_desktop.reports.in_sample import evaluate_in_sample
from gmdh_desktop.reports.plot_options import make_fixed_plot
from gmdh_desktop.reports.scatter import make_column_plot, make_residual_plot
from gmdh_desktop.ui.panels.results.plot_explorer import PlotExplorer, RenderedPlots
from gmdh_desktop.ui.panels.results.tab import ResultTab
from gmdh_desktop.ui.report_table_view import ReportTableView
from gmdh_desktop.ui.widgets.controls import make_vbox
from gmdh_desktop.workflow.run import Run
from gmdh_engine.i18n import make_text
from gmdh_engine.monitor import Monitor


class RegressionFitTab(ResultTab[Run]):
    title = make_text("Fit")
    result_class = Run

    def has_contents(self, run_result: Run) -> bool:
        return run_result.setup.task == "number"

    def build_layout(self) -> QLayout:
        self.explorer = PlotExplorer(self.session, "fit plot", 280)
        self.gallery = self.explorer.gallery
        self.gallery.point_clicked.connect(self.session.show_row)
        self.errors_view = ReportTableView(self.session)
        return make_vbox(self.explorer, self.errors_view)

    def populate(self, run_result: Run) -> None:
        render_plots = self.explorer.make_renderer()

        def compute_contents(monitor: Monitor) -> tuple[RenderedPlots, ReportTable]:
            fitted = evaluate_in_sample(run_result, monitor)
            charts = build_diagnostic_charts(run_result, fitted, monitor)
            plots = {key: make_fixed_plot(chart) for key, chart in charts.items()}
            plots["residuals by column"] = make_residual_plot(run_result, fitted)
            plots["columns"] = make_column_plot(run_result)
            return render_plots(plots), build_error_table(run_result, fitted)

        self.compute_in_background(run_result, compute_contents, lambda parts: self._show_contents(*parts))

    def _show_contents(self, plots: RenderedPlots, errors: ReportTable) -> None:
        self.explorer.set_plots(plots)
        self.errors_view.set_report_table(errors)
