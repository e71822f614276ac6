"""The list of runs, with a button that runs all methods."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLayout, QTableView

from gmdh_desktop.common.elements import Chart, ReportTable
from gmdh_desktop.reports.comparison import build_comparison_chart, build_runs_table
from gmdh_desktop.ui.charts.gallery import ChartGallery
from gmdh_desktop.ui.panels.results.tab import ResultTab
from gmdh_desktop.ui.report_table_view import ReportTableView
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import make_button, make_vbox
from gmdh_desktop.ui.widgets.message import MessageBanner
from gmdh_desktop.workflow.result import RunResult
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.monitor import Monitor


class CompareTab(ResultTab[RunResult]):
    title = make_text("Compare")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._listed_results: list[RunResult] = []
        for signal in (session.run_results_changed, session.comparison_changed, session.plan_changed):
            signal.connect(self.refresh)

    def build_layout(self) -> QLayout:
        self.gallery = ChartGallery(self.session.view_state, "compare plot", 170)
        self.gallery.point_clicked.connect(self._select_run)
        self.run_all_button = make_button(
            tr("Run all methods"),
            self.session.compare,
            tr("Run every method and check them on the same rows."),
        )
        self.remove_button = make_button(
            tr("Remove"), self._remove_current_run, tr("Remove the selected run from the list.")
        )
        self.runs_view = ReportTableView(self.session, self.run_all_button, self.remove_button, max_rows=None)
        self.runs_view.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.runs_view.row_selected.connect(self._select_run)
        delete_shortcut = QShortcut(QKeySequence.StandardKey.Delete, self.runs_view.table)
        delete_shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
        delete_shortcut.activated.connect(self._remove_current_run)
        self.skipped_message = MessageBanner()
        layout = make_vbox(self.gallery, self.runs_view, self.skipped_message)
        # Both shrink to the tab's height, so that only the table has a scroll bar.
        layout.setStretchFactor(self.gallery, 5)
        layout.setStretchFactor(self.runs_view, 4)
        layout.addStretch()
        return layout

    def populate(self, run_result: RunResult) -> None:
        session, run_results = self.session, list(self.session.run_results)
        self.run_all_button.setEnabled(not session.is_comparing and session.error is None)
        self.skipped_message.show_message("\n".join(map(str, session.skipped_methods)))

        def compute_contents(_: Monitor) -> tuple[Chart | None, ReportTable]:
            return build_comparison_chart(run_results, run_result), build_runs_table(run_results, run_result)

        self.compute_in_background(
            run_result, compute_contents, lambda parts: self._show_contents(run_results, run_result, *parts)
        )

    def _show_contents(
        self, run_results: list[RunResult], current: RunResult, chart: Chart | None, report_table: ReportTable
    ) -> None:
        self._listed_results = []  # Makes `_select_run` ignore the programmatic selection.
        self.gallery.set_charts({"errors": chart} if chart else {})
        index = run_results.index(current) if current in run_results else None
        self.runs_view.set_report_table(report_table, index)
        self.runs_view.setMaximumHeight(self.runs_view.measure_full_height())
        if index is not None:
            self.runs_view.table.selectRow(index)
        self._listed_results = run_results

    def _select_run(self, index: int) -> None:
        if 0 <= index < len(self._listed_results):
            selected_result = self._listed_results[
                index
            ].result  # Validation may have replaced the run object.
            self.session.select(
                next(
                    (
                        run_result
                        for run_result in self.session.run_results
                        if run_result.result is selected_result
                    ),
                    self.session.current,
                )
            )

    def _remove_current_run(self) -> None:
        if self.session.current is not None:
            self.session.remove(self.session.current)
