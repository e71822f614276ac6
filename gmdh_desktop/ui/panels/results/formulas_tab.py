"""The Pareto front of error against complexity. Selecting a formula previews it and its fit."""

from PySide6.QtWidgets import QLayout

from gmdh_desktop.common.elements import Chart, FormulaText, ReportTable
from gmdh_desktop.formulas.text import format_run_formula
from gmdh_desktop.reports.alternatives import (
    build_alternatives_table,
    build_pareto_chart,
    find_chosen_index,
    list_alternatives,
    make_preview_run,
)
from gmdh_desktop.reports.diagnostics import build_predicted_chart
from gmdh_desktop.reports.in_sample import evaluate_in_sample
from gmdh_desktop.reports.model_plots import build_data_chart
from gmdh_desktop.ui.charts.chart_view import ChartView
from gmdh_desktop.ui.panels.results.formula_view import FormulaView
from gmdh_desktop.ui.panels.results.tab import ResultTab
from gmdh_desktop.ui.report_table_view import ReportTableView
from gmdh_desktop.ui.widgets.controls import make_button, make_hbox, make_vbox
from gmdh_desktop.workflow.run import Run
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.monitor import Monitor

_MIN_CHART_HEIGHT = 200


class FormulasTab(ResultTab[Run]):
    title = make_text("Formulas")
    result_class = Run

    def has_contents(self, run_result: Run) -> bool:
        return len(list_alternatives(run_result)) > 1

    def build_layout(self) -> QLayout:
        self._run: Run | None = None
        self.pareto_view, self.fit_view = ChartView(_MIN_CHART_HEIGHT), ChartView(_MIN_CHART_HEIGHT)
        self.formula_view = FormulaView(self.session, compact=True)
        self.use_button = make_button(
            tr("Use this one"), self._use_selected, tr("Take the selected model instead, and check it again.")
        )
        self.alternatives_view = ReportTableView(self.session, self.use_button, max_rows=None)
        self.alternatives_view.row_selected.connect(self._preview_alternative)
        self.alternatives_view.row_activated.connect(self._use_selected)
        self.pareto_view.point_clicked.connect(self.alternatives_view.table.selectRow)
        self.fit_view.point_clicked.connect(self.session.show_row)
        charts = make_hbox(self.fit_view, self.pareto_view)
        charts.setStretch(0, 3)
        charts.setStretch(1, 2)
        layout = make_vbox(self.formula_view, charts, self.alternatives_view, spacing=6)
        layout.setStretchFactor(charts, 3)
        layout.setStretchFactor(self.alternatives_view, 2)
        return layout

    def populate(self, run_result: Run) -> None:
        def compute_contents(monitor: Monitor) -> tuple[Chart, ReportTable, tuple[FormulaText, Chart]]:
            preview = _compute_preview(run_result, monitor)
            return build_pareto_chart(run_result), build_alternatives_table(run_result), preview

        if self._run and self._run.has_same_predictions(run_result) and self.use_button.isEnabled():
            self._run = run_result  # The validation must not end the preview of another formula.
            return
        self._run = None  # The old list must not select from the new result.
        self.compute_in_background(
            run_result, compute_contents, lambda parts: self._show_contents(run_result, *parts)
        )

    def _show_contents(
        self, run: Run, chart: Chart, report_table: ReportTable, preview: tuple[FormulaText, Chart]
    ) -> None:
        self.pareto_view.set_chart(chart)
        self.alternatives_view.set_report_table(report_table, find_chosen_index(run))
        self.use_button.setEnabled(False)
        self._show_preview(run, *preview)
        self._run = run

    def _preview_alternative(self, row: int) -> None:
        if (run := self._run) is None or row < 0:
            return
        is_chosen = row == find_chosen_index(run)
        self.use_button.setEnabled(not is_chosen)
        preview_run = run if is_chosen else make_preview_run(run, list_alternatives(run)[row])
        self.compute_in_background(
            run,
            lambda monitor: _compute_preview(preview_run, monitor),
            lambda preview: self._show_preview(preview_run, *preview),
        )

    def _show_preview(self, run: Run, formula: FormulaText, chart: Chart) -> None:
        self.formula_view.set_formula(run, formula)
        self.fit_view.set_chart(chart)

    def _use_selected(self) -> None:
        run, current, rows = self._run, self.session.current, self.alternatives_view.selected_rows
        if self.use_button.isEnabled() and rows and run and current and run.result is current.result:
            alternative = list_alternatives(run)[rows[0]]
            self.session.select_candidate(alternative.level, alternative.rank)


def _compute_preview(run: Run, monitor: Monitor) -> tuple[FormulaText, Chart]:
    # Only the chosen formula has been validated, so every preview shows the fitted rows.
    chart = build_data_chart(run) or build_predicted_chart(run, evaluate_in_sample(run, monitor))
    return format_run_formula(run), chart
