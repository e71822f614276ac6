"""The formula, its plots and coefficients, and the run's notes."""

from PySide6.QtWidgets import QLayout

from gmdh_desktop.common.elements import FormulaText, ReportTable
from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.ui.panels.results.formula_view import FormulaView
from gmdh_desktop.ui.panels.results.plot_explorer import PlotExplorer, RenderedPlots
from gmdh_desktop.ui.panels.results.tab import ResultTab
from gmdh_desktop.ui.report_table_view import ReportTableView
from gmdh_desktop.ui.widgets.controls import make_vbox
from gmdh_desktop.ui.widgets.message import MessageBanner
from gmdh_desktop.ui.widgets.text import Label
from gmdh_desktop.workflow.result import RunResult
from gmdh_engine import Auto
from gmdh_engine.i18n import make_text
from gmdh_engine.monitor import Monitor

_MIN_PLOT_HEIGHT = 310
# A model of one input leaves room for its parameter table on a screen 768 pixels high.
_MIN_CURVE_PLOT_HEIGHT = 230


class ModelTab(ResultTab[RunResult]):
    title = make_text("Model")

    def is_default_for(self, run_result: RunResult) -> bool:
        """With one or two inputs, the data and the model fit in one plot. The Formulas tab has it too.

        An automatic classifier has no Formulas tab, and its rule matters more than its search.
        """
        if run_result.setup.task == "class" and isinstance(run_result.setup.method, Auto):
            return True
        return (
            run_result.supports_prediction
            and run_result.input_count <= 2
            and not run_result.result.alternatives[1:]
        )

    def build_layout(self) -> QLayout:
        self.rule_label = Label(role="heading", selectable=True)
        self.formula_view = FormulaView(self.session)
        self.explorer = PlotExplorer(self.session, "model plot", _MIN_PLOT_HEIGHT)
        self.explorer.gallery.point_clicked.connect(self.session.show_row)
        self.notes = MessageBanner()
        self.coefficients_view = ReportTableView(self.session, max_rows=26)
        widgets = (self.rule_label, self.formula_view, self.explorer, self.notes, self.coefficients_view)
        layout = make_vbox(*widgets, None, spacing=10)
        layout.setStretchFactor(self.explorer, 100)
        return layout

    def populate(self, run_result: RunResult) -> None:
        render_plots = self.explorer.make_renderer()

        def compute_contents(monitor: Monitor) -> tuple[str, FormulaText, RenderedPlots, ReportTable | None]:
            report = create_report(run_result)
            plots = render_plots(report.list_model_plots(monitor))
            return report.describe_rule(), report.format_formula(), plots, report.build_coefficient_table()

        self.compute_in_background(
            run_result, compute_contents, lambda parts: self._show_contents(run_result, *parts)
        )

    def _show_contents(
        self,
        run_result: RunResult,
        rule: str,
        formula: FormulaText,
        plots: RenderedPlots,
        report_table: ReportTable | None,
    ) -> None:
        self.rule_label.show_text(rule)
        self.formula_view.set_formula(run_result, formula)
        is_curve = run_result.input_count == 1
        self.explorer.gallery.min_height = _MIN_CURVE_PLOT_HEIGHT if is_curve else _MIN_PLOT_HEIGHT
        self.explorer.set_plots(plots)
        self.notes.show_message("\n".join(map(str, run_result.notes)))
        self.coefficients_view.setVisible(report_table is not None)
        if report_table is not None:
            self.coefficients_view.set_report_table(report_table)
