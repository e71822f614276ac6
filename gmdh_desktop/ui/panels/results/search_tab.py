"""Live search progress, and afterwards the levels of the search and their best candidates."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLayout

from gmdh_desktop.common.elements import Chart, FormulaText, ReportTable
from gmdh_desktop.config import RunConfig
from gmdh_desktop.reports.alternatives import format_best_so_far, format_live_formula
from gmdh_desktop.reports.candidates import (
    build_candidate_preview,
    build_candidates_table,
    build_term_map,
    describe_best_classifier,
)
from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.reports.search import (
    SearchHistory,
    build_history_table,
    build_live_history,
    build_score_charts,
    build_search_charts,
    build_search_history,
    describe_termination,
)
from gmdh_desktop.reports.size_validation import can_validate_sizes, cross_validate_sizes, is_validation_quick
from gmdh_desktop.ui.charts.gallery import ChartGallery
from gmdh_desktop.ui.export_commands import export_models
from gmdh_desktop.ui.panels.results.formula_view import FormulaView
from gmdh_desktop.ui.panels.results.tab import ResultTab
from gmdh_desktop.ui.report_table_view import ReportTableView
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import make_button, make_vbox
from gmdh_desktop.ui.widgets.text import Label
from gmdh_desktop.workflow.result import RunResult
from gmdh_desktop.workflow.run import Run
from gmdh_engine.ensembles import BaggingResult
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.monitor import Monitor
from gmdh_engine.result import Level

_LIVE_INTERVAL_MS = 120
_MAX_LIVE_FORMULA_LENGTH = 300
_LEVELS_STATE_KEY = "search shows levels"
_FORMULA_JOB, _VALIDATION_JOB = "search formula", "size validation"


class SearchTab(ResultTab[RunResult]):
    title = make_text("Search")
    shows_validation = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._search = SearchHistory((), ("", ""))
        self._charts: dict[str, Chart] = {}
        self._chosen_formula = FormulaText(())
        self._is_validation_quick = False
        self._refresh_timer = QTimer(self, singleShot=True, interval=_LIVE_INTERVAL_MS)
        self._refresh_timer.timeout.connect(self.refresh)
        session.level_finished.connect(self._on_level_ended)

    def has_contents(self, run_result: RunResult) -> bool:
        levels = run_result.result.levels
        return len(levels) > 1 or any(len(level.models) > 1 for level in levels)

    def build_layout(self) -> QLayout:
        self.gallery = ChartGallery(self.session.view_state, "search plot", 190)
        self.gallery.click_hint = tr("Click to see this model.")
        self.gallery.point_clicked.connect(self._on_point_clicked)
        self.stop_reason_label = Label(role="muted", selectable=True)
        self.formula_view = FormulaView(self.session, compact=True)
        self.use_button = make_button(
            tr("Use this one"), self._use_selected, tr("Take the selected model instead, and check it again.")
        )
        export_button = make_button(
            tr("Export…"), lambda: export_models(self, self.session), tr("Export several models")
        )
        levels_button = make_button(
            tr("Selection rows"),
            lambda: self._select_table(shows_levels=True),
            tr("Show the figures of each step of the search."),
            "link",
        )
        self.candidates_view = ReportTableView(
            self.session, levels_button, self.use_button, export_button, max_rows=None
        )
        self.candidates_view.row_selected.connect(self._on_candidate_selected)
        self.candidates_view.row_activated.connect(self._use_selected)
        self.candidates_button = make_button(
            tr("Best models"),
            lambda: self._select_table(shows_levels=False),
            tr("Best models of every selection row"),
            "link",
        )
        self.validate_button = make_button(
            tr("Cross-validate"), self._validate_sizes, tr("Measure the error of each size on unseen rows.")
        )
        self.levels_view = ReportTableView(
            self.session, self.candidates_button, self.validate_button, max_rows=None
        )
        self.levels_view.row_selected.connect(self._on_level_selected)
        views = self.candidates_view, self.levels_view
        layout = make_vbox(self.gallery, self.stop_reason_label, self.formula_view, *views, spacing=6)
        layout.setStretchFactor(self.gallery, 1)
        for view in views:
            layout.setStretchFactor(view, 1)
        return layout

    def preload(self) -> None:
        """Build the tab and its chart in advance, so that the first search does not block the GUI thread."""
        if (
            self.displayed_result is None
            and self.session.search_setup is None
            and self.session.setup is not None
        ):
            self._ensure_body()
            self.gallery.set_charts(build_search_charts(build_live_history(self.session.setup, ())))

    def update_contents(self) -> None:
        if (setup := self.session.search_setup) is None:
            super().update_contents()
            return
        self.session.jobs.cancel(_VALIDATION_JOB)
        search = build_live_history(setup, self.session.levels)
        if self.displayed_result is not None or not search.levels:
            self.session.jobs.cancel(_FORMULA_JOB)
            self.stop_reason_label.hide()
        self.displayed_result = None
        for widget in (self.formula_view, self.candidates_view, self.candidates_button, self.validate_button):
            widget.hide()
        self.show_immediately()
        self.gallery.set_charts(build_search_charts(search))
        self.levels_view.setVisible(bool(search.rule_sentences))
        if search.rule_sentences:
            self.levels_view.set_report_table(build_history_table(search))
            self.levels_view.table.scrollToBottom()
        self._update_best_so_far(setup, search)

    def _update_best_so_far(self, setup: RunConfig, search: SearchHistory) -> None:
        session = self.session
        if not session.plan or session.setup != setup or session.is_planning or not search.levels:
            return
        names, levels, build_model = session.plan.terms, tuple(session.levels), session.build_best_model

        def describe_best_model(_: Monitor) -> str:
            if setup.task == "class":
                return describe_best_classifier(search, names)
            if setup.task == "number" and build_model is not None:
                return format_live_formula(setup, names, build_model())
            return format_best_so_far(setup, names, levels)

        def show_description(text: str) -> None:
            is_too_long = len(text) > _MAX_LIVE_FORMULA_LENGTH
            self.stop_reason_label.show_text(text[:_MAX_LIVE_FORMULA_LENGTH] + "…" * is_too_long)

        session.jobs.start(describe_best_model, show_description, key=_FORMULA_JOB, owner=self)

    def populate(self, run_result: RunResult) -> None:
        def compute_contents(_: Monitor) -> tuple[dict[str, Chart], FormulaText, ReportTable, bool]:
            charts = build_search_charts(build_search_history(run_result))
            if term_map := build_term_map(run_result):
                charts["map"] = term_map
            is_quick = (
                isinstance(run_result, Run)
                and can_validate_sizes(run_result)
                and is_validation_quick(run_result)
            )
            formula = create_report(run_result).format_formula()
            return charts, formula, build_candidates_table(run_result), is_quick

        self.session.jobs.cancel(_FORMULA_JOB, _VALIDATION_JOB)
        self.compute_in_background(
            run_result, compute_contents, lambda parts: self._show_contents(run_result, *parts)
        )

    def _show_contents(
        self,
        run_result: RunResult,
        charts: dict[str, Chart],
        formula: FormulaText,
        candidates_table: ReportTable,
        is_quick: bool,
    ) -> None:
        self._search = search = build_search_history(run_result)
        self._charts, self._chosen_formula, self._is_validation_quick = charts, formula, is_quick
        self.session.jobs.cancel(_VALIDATION_JOB)
        self.formula_view.show()
        self.candidates_button.show()
        self.use_button.setVisible(run_result.supports_prediction)
        self.validate_button.setVisible(isinstance(run_result, Run) and can_validate_sizes(run_result))
        self._select_table(self.session.view_state.get(_LEVELS_STATE_KEY, False))
        self.candidates_view.set_report_table(
            candidates_table, None if search.chosen is None else search.candidate_indices.index(search.chosen)
        )
        self._show_levels(search.levels)
        self._on_candidate_selected(-1)

    def _show_levels(self, levels: Sequence[Level]) -> None:
        search = replace(self._search, levels=levels)
        self.gallery.set_charts(self._charts | build_score_charts(search))
        self.levels_view.set_report_table(
            build_history_table(search), None if search.chosen is None else search.chosen[0]
        )

    def _select_table(self, shows_levels: bool) -> None:
        self.session.view_state[_LEVELS_STATE_KEY] = shows_levels
        # Bagging's only alternative model is presented on the Ensemble tab.
        has_tables = self.displayed_result is not None and not isinstance(
            self.displayed_result.result, BaggingResult
        )
        shown_view, hidden_view = self.candidates_view, self.levels_view
        if shows_levels:
            shown_view, hidden_view = hidden_view, shown_view
        had_focus = hidden_view.isAncestorOf(QApplication.focusWidget() or self)
        hidden_view.hide()
        shown_view.setVisible(has_tables)
        if had_focus and has_tables:
            shown_view.table.setFocus()
        if shows_levels and self._is_validation_quick:
            self._is_validation_quick = False  # Start it once; after Stop, the button remains.
            self._validate_sizes()

    def _validate_sizes(self) -> None:
        run = self.displayed_result
        if not isinstance(run, Run):
            return

        def show_validated_levels(levels: Sequence[Level]) -> None:
            self.validate_button.hide()
            self._show_levels(levels)

        self.session.jobs.start(
            lambda monitor: cross_validate_sizes(run, monitor),
            show_validated_levels,
            key=_VALIDATION_JOB,
            title=make_text("Cross-validating"),
            on_error=self.stop_reason_label.show_text,
            owner=self,
        )

    def _on_level_ended(self) -> None:
        if not self._refresh_timer.isActive():
            self._refresh_timer.start()

    def _on_point_clicked(self, row: int) -> None:
        if self.displayed_result is not None:
            self._select_table(shows_levels=False)
            self.candidates_view.table.selectRow(row)

    def _on_level_selected(self, level: int) -> None:
        if self.displayed_result is not None and (level, 0) in (positions := self._search.candidate_indices):
            self.candidates_view.table.selectRow(positions.index((level, 0)))

    def _on_candidate_selected(self, row: int) -> None:
        """Preview the candidate in `row`, or show the chosen model if `row` is its own or -1."""
        run = self.displayed_result
        if run is None:
            return
        self.session.jobs.cancel(_FORMULA_JOB)
        is_other_model = row >= 0 and row != self.candidates_view.model.highlighted_row
        self.use_button.setEnabled(is_other_model)
        if not is_other_model or not isinstance(run, Run):
            self.stop_reason_label.show_text(describe_termination(run))
            self.formula_view.set_formula(run, self._chosen_formula)
            return
        level, rank = self._search.candidate_indices[row]

        def build_preview(monitor: Monitor) -> tuple[Run, FormulaText]:
            preview = build_candidate_preview(run, level, rank, monitor)
            return preview, create_report(preview).format_formula()

        def show_preview(contents: tuple[Run, FormulaText]) -> None:
            self.stop_reason_label.show_text(
                tr(
                    "Preview of step {step}, place {place}. The other tabs still show the chosen model.",
                    step=run.result.levels[level].size,
                    place=rank + 1,
                )
            )
            self.formula_view.set_formula(*contents)

        self.session.jobs.start(build_preview, show_preview, key=_FORMULA_JOB, owner=self)

    def _use_selected(self) -> None:
        current, rows = self.session.current, self.candidates_view.selected_rows
        if (
            self.use_button.isEnabled()
            and rows
            and self.displayed_result
            and current
            and self.displayed_result.result is current.result
        ):
            self.session.select_candidate(*self._search.candidate_indices[rows[0]])
