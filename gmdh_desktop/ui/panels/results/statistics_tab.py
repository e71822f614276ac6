"""The regression table for publication, the choice of standard errors, and the tests of the model."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout

from gmdh_desktop.common.elements import ReportTable
from gmdh_desktop.config import STANDARD_ERROR_TYPES
from gmdh_desktop.reports.inference import compute_inference, describe_missing_inference
from gmdh_desktop.reports.publication_table import PublicationTable, round_report_table
from gmdh_desktop.reports.regression_table import build_regression_table
from gmdh_desktop.reports.statistics import compute_run_statistics
from gmdh_desktop.ui.clipboard import copy_text
from gmdh_desktop.ui.panels.results.tab import ResultTab
from gmdh_desktop.ui.report_table_view import ReportTableView
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import ValueComboBox, make_button, make_hbox, make_vbox, wrap_layout
from gmdh_desktop.ui.widgets.menus import add_menu_action, create_popup_menu
from gmdh_desktop.ui.widgets.message import MessageBanner
from gmdh_desktop.ui.widgets.text import Label
from gmdh_desktop.workflow.run import Run
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.monitor import Monitor
from gmdh_engine.result import Result

_MAX_TABLES, _MAX_ROWS = 3, 60


class _PublicationTableView(ReportTableView):
    """A table view that also copies its rounded table, as HTML or as LaTeX."""

    def __init__(self, session: Session) -> None:
        word_hint = tr("Paste it into any word processor to get a table.")
        word_button = make_button(tr("Copy for Word"), self.copy_html, word_hint, "link")
        latex_button = make_button(tr("Copy as LaTeX"), self.copy_latex, role="link")
        super().__init__(session, word_button, latex_button, max_rows=_MAX_ROWS)
        self._rounded_table = round_report_table(self.report_table)

    def show_table(self, report_table: ReportTable, rounded_table: PublicationTable) -> None:
        self._rounded_table = rounded_table
        self.set_report_table(report_table)

    def copy_html(self) -> None:
        mime_data = QMimeData()
        mime_data.setHtml(self._rounded_table.render_html())
        mime_data.setText(self._rounded_table.render_text())
        QGuiApplication.clipboard().setMimeData(mime_data)
        self._session.status_posted.emit(make_text("Copied"))

    def copy_latex(self) -> None:
        copy_text(self._session, self._rounded_table.render_latex)


class StatisticsTab(ResultTab[Run]):
    title = make_text("Statistics")
    result_class = Run

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        # The runs shown beside the current one. A run object is replaced when validated; its result is not.
        self._added_results: set[Result] = set()
        session.run_results_changed.connect(self.refresh)

    def build_layout(self) -> QLayout:
        self.error_type_selector = ValueComboBox(
            tr("Standard errors"),
            tr("Robust allows errors of unequal size. Clustered also allows related rows within each group."),
        )
        self.error_type_selector.setMinimumContentsLength(18)
        self.error_type_selector.value_edited.connect(self._set_error_type)
        self.runs_button = make_button(
            tr("Add runs…"), self._show_runs_menu, tr("Show other runs side by side in the regression table.")
        )
        self.message = MessageBanner()
        self.regression_view = _PublicationTableView(self.session)
        self.table_views = [_PublicationTableView(self.session) for _ in range(_MAX_TABLES)]
        selector_row = make_hbox(
            Label(tr("Standard errors"), wrap=False), self.error_type_selector, None, self.runs_button
        )
        self._controls = wrap_layout(selector_row)
        return make_vbox(
            self.message, self._controls, self.regression_view, *self.table_views, None, spacing=10
        )

    def populate(self, run_result: Run) -> None:
        runs = self._list_runs()
        self._added_results &= {run.result for run in runs.values()}
        shown_runs = {
            n: run for n, run in runs.items() if run is run_result or run.result in self._added_results
        }

        def compute_contents(
            monitor: Monitor,
        ) -> tuple[PublicationTable | None, list[ReportTable], list[str]]:
            statistics = compute_run_statistics(run_result, monitor)
            if statistics.inference is None:
                return None, [], [describe_missing_inference(run_result)]
            columns, messages = {}, []
            for number, run in shown_runs.items():
                if (
                    inference := statistics.inference
                    if run is run_result
                    else compute_inference(run, monitor)
                ):
                    columns[number] = run, inference
                else:
                    messages.append(f"({number}) {describe_missing_inference(run)}")
            return build_regression_table(columns), statistics.build_tables(), messages

        self.compute_in_background(
            run_result, compute_contents, lambda parts: self._show_contents(run_result, *parts)
        )

    def toggle_run(self, run: Run) -> None:
        """Add `run` to the regression table, or remove it."""
        self._added_results ^= {run.result}
        self.refresh()

    def _show_contents(
        self,
        run: Run,
        regression_table: PublicationTable | None,
        tables: list[ReportTable],
        messages: list[str],
    ) -> None:
        self.message.show_message("\n".join(messages))
        self._controls.setVisible(regression_table is not None)
        error_types = ("classical", "robust", *(["cluster"] if run.setup.group else []))
        self.error_type_selector.set_choices({key: STANDARD_ERROR_TYPES[key] for key in error_types})
        self.error_type_selector.set_value(run.setup.error_type)
        self.runs_button.setEnabled(len(self._list_runs()) > 1)
        self.regression_view.setVisible(regression_table is not None)
        if regression_table is not None:
            self.regression_view.show_table(regression_table.to_report_table(), regression_table)
        for index, view in enumerate(self.table_views):
            view.setVisible(index < len(tables))
            if index < len(tables):
                view.show_table(tables[index], round_report_table(tables[index]))

    def _list_runs(self) -> dict[int, Run]:
        """Return the runs by their number in the Compare tab."""
        return {n: run for n, run in enumerate(self.session.run_results, 1) if isinstance(run, Run)}

    def _set_error_type(self, error_type: str) -> None:
        """Apply `error_type` to every run in the table. The fits do not depend on it, so none is repeated."""
        session = self.session
        for run in self._list_runs().values():
            if run is session.current or run.result in self._added_results:
                new_run = replace(run, setup=replace(run.setup, standard_errors=error_type))
                session.replace_run_result(run, new_run)
        session.update_setup(standard_errors=error_type)

    def _show_runs_menu(self) -> None:
        menu = create_popup_menu(self)
        for number, run in self._list_runs().items():
            is_current = run is self.session.current
            title = f"({number}) {run.setup.target}: {run.setup.method.display_name}"
            is_shown = is_current or run.result in self._added_results
            add_menu_action(menu, title, partial(self.toggle_run, run), not is_current, is_shown)
        menu.popup(self.runs_button.mapToGlobal(self.runs_button.rect().bottomLeft()))
