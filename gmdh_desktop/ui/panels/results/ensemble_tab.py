"""Agreement between ensemble members, and the option to use the stability-selection model."""

from PySide6.QtWidgets import QLayout, QTabBar

from gmdh_desktop.common.elements import Chart, ReportTable
from gmdh_desktop.reports.candidates import TermNameResolver
from gmdh_desktop.reports.ensemble_charts import build_ensemble_charts
from gmdh_desktop.reports.ensembles import (
    build_ensemble_tables,
    describe_ensemble,
    find_stable_model,
    is_ensemble,
)
from gmdh_desktop.ui.charts.gallery import ChartGallery
from gmdh_desktop.ui.panels.results.ensemble_pages import JuryPage, MemberPage, VotePage
from gmdh_desktop.ui.panels.results.tab import ResultTab
from gmdh_desktop.ui.report_table_view import ReportTableView
from gmdh_desktop.ui.widgets.controls import make_vbox, wrap_layout
from gmdh_desktop.ui.widgets.message import MessageBanner
from gmdh_desktop.ui.widgets.text import Label, escape_mnemonics
from gmdh_desktop.workflow.run import Run
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.monitor import Monitor

_MAX_TABLES = 3
_PAGE_STATE_KEY = "ensemble page"


class EnsembleTab(ResultTab[Run]):
    title = make_text("Ensemble")
    result_class = Run
    shows_validation = False

    def has_contents(self, run_result: Run) -> bool:
        return is_ensemble(run_result.result)

    def build_layout(self) -> QLayout:
        self.summary, self.stable_model_message = Label(selectable=True), MessageBanner()
        self.gallery = ChartGallery(self.session.view_state, "ensemble plot", 330)
        self.table_views = [ReportTableView(self.session, max_rows=10) for _ in range(_MAX_TABLES)]
        overview = make_vbox(
            self.summary, self.gallery, self.stable_model_message, *self.table_views, None, spacing=10
        )
        self.member_page, self.vote_page = MemberPage(self.session), VotePage(self.session)
        self.jury_page = JuryPage(self.session)
        self._detail_pages = (self.member_page, self.vote_page, self.jury_page)
        self._pages = (wrap_layout(overview), *self._detail_pages)
        self.page_bar = QTabBar(drawBase=False, expanding=False)
        self.page_bar.setAccessibleName(tr("Ensemble"))
        for title in (tr("All members"), *(page.title for page in self._detail_pages)):
            self.page_bar.addTab(escape_mnemonics(title))
        self.page_bar.setCurrentIndex(self.session.view_state.get(_PAGE_STATE_KEY, 0))
        self.page_bar.currentChanged.connect(self._show_page)
        for page in self._pages:
            page.hide()
        return make_vbox(self.page_bar, *self._pages)

    def _show_page(self, page_index: int) -> None:
        """Hide the other pages, because a stacked layout would give each the height of the tallest."""
        self.session.view_state[_PAGE_STATE_KEY] = page_index
        for page in self._pages:
            if page is not self._pages[page_index]:
                page.hide()
        self._pages[page_index].show()

    def populate(self, run_result: Run) -> None:

        def compute_contents(monitor: Monitor) -> tuple[str, dict[str, Chart], list[ReportTable]]:
            return (
                describe_ensemble(run_result, monitor),
                build_ensemble_charts(run_result),
                build_ensemble_tables(run_result),
            )

        self.compute_in_background(
            run_result, compute_contents, lambda parts: self._show_contents(run_result, *parts)
        )

    def _show_contents(
        self, run: Run, summary: str, charts: dict[str, Chart], report_tables: list[ReportTable]
    ) -> None:
        self.summary.show_text(summary)
        self.gallery.set_charts(charts)
        self._update_stable_model_message(run)
        for index, view in enumerate(self.table_views):
            view.setVisible(index < len(report_tables))
            if index < len(report_tables):
                view.set_report_table(report_tables[index])
        for index, page in enumerate(self._detail_pages, 1):
            page.set_run(run)
            self.page_bar.setTabVisible(index, page.supports_run(run))
        self._show_page(self.page_bar.currentIndex())

    def _update_stable_model_message(self, run: Run) -> None:
        if (position := find_stable_model(run)) is None:
            self.stable_model_message.show_message("")
            return
        level, rank = position
        whole, short = run.result.levels[level].models[0], run.result.levels[level].models[rank]
        terms = TermNameResolver(run)(short) or tr("(the constant alone)")
        text = " ".join(
            [
                tr("The terms that the members chose most often make a short model: {terms}.", terms=terms),
                tr(
                    "Its error is {short}, against {whole} for the whole ensemble.",
                    short=short.score,
                    whole=whole.score,
                ),
            ]
        )
        if run.result.chosen == position:
            self.stable_model_message.show_message(
                text,
                "note",
                [(tr("Go back to the whole ensemble"), lambda: self.session.select_candidate(level, 0))],
            )
        else:
            self.stable_model_message.show_message(
                text,
                "note",
                [(tr("Use the short model"), lambda: self.session.select_candidate(level, rank))],
            )
