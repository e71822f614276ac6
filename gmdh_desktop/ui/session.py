"""The open table, configuration and results. Panels communicate only through the `Session`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from gmdh_desktop.config import RunConfig
from gmdh_desktop.preprocessing.editing import get_source_row_indices, get_source_table, map_source_rows
from gmdh_desktop.tables.table import Table
from gmdh_desktop.ui.edit_history import EditHistory
from gmdh_desktop.ui.jobs import JobManager
from gmdh_desktop.ui.validation import ValidationScheduler
from gmdh_desktop.workflow.assessing import apply_cutoff
from gmdh_desktop.workflow.comparison import compare_methods
from gmdh_desktop.workflow.dispatch import plan_task, run_task
from gmdh_desktop.workflow.planning import Plan
from gmdh_desktop.workflow.result import RunResult
from gmdh_desktop.workflow.run import Run, select_candidate
from gmdh_engine.errors import InputError
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.models import Model
from gmdh_engine.monitor import Monitor, Progress
from gmdh_engine.result import Level

_PLANNING_DELAY_MS = 120


class Session(QObject):
    """The state shared by all panels, with its change signals.

    `search_setup` is the configuration of the running search, or None, and `levels` are its finished levels.
    `error` is the reason that `setup` cannot be run. `skipped_methods` has a message for each method that a
    comparison skipped. `view_state` holds panel state that must survive the rebuild after a language or theme
    change.
    """

    table_changed = Signal()
    setup_changed = Signal()
    plan_changed = Signal()  # Also emitted when `error` changes.
    run_results_changed = Signal()
    current_changed = Signal()  # Another result is selected, or the selected one is replaced.
    stale_changed = Signal()
    validation_changed = Signal()
    search_started = Signal()
    level_finished = Signal(object)
    search_finished = Signal()
    comparison_changed = Signal()
    row_requested = Signal(int)
    status_posted = Signal(object)  # A message for the status bar.

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.jobs = JobManager(self)
        self.history = EditHistory(self, parent=self)
        self.history.status_posted.connect(self.status_posted)
        self.table: Table | None = None
        self.setup: RunConfig | None = None
        self.plan: Plan | None = None
        self.error: InputError | None = None
        self.run_results: list[RunResult] = []
        self.current: RunResult | None = None
        self.search_setup: RunConfig | None = None
        self.levels: list[Level] = []
        self.build_best_model: Callable[[], Model] | None = None  # Set only during a search.
        self.is_comparing = False
        self.skipped_methods: list[TranslatableText] = []
        self.view_state: dict[str, Any] = {}
        self._validation_scheduler = ValidationScheduler(self.jobs, self._sort_by_validation_priority)
        self._validation_scheduler.validated.connect(self._on_validated)
        self._validation_scheduler.changed.connect(self.validation_changed)
        self._plan_timer = QTimer(self, singleShot=True, interval=_PLANNING_DELAY_MS)
        self._plan_timer.timeout.connect(self._start_plan_job)

    # Table and configuration

    def reset(
        self,
        table: Table,
        setup: RunConfig,
        run_results: Sequence[RunResult] = (),
        current_index: int | None = None,
    ) -> None:
        """Replace the whole session with another table or project."""
        self._cancel_search()
        self.jobs.cancel("pick")
        self.skipped_methods = []
        self.view_state.clear()
        self.history.clear()
        self.run_results = list(run_results)
        self.current = None if current_index is None else self.run_results[current_index]
        self.set_table(table, setup)
        self.run_results_changed.emit()
        self.current_changed.emit()

    def set_table(self, table: Table, setup: RunConfig) -> None:
        """Set a reloaded or corrected table. Existing results are kept and become stale."""
        self._cancel_search()
        self.table, self.setup, self.plan, self.error = table, setup, None, None
        self.table_changed.emit()
        self.plan_changed.emit()
        self._on_setup_changed()
        self._validation_scheduler.schedule_next()

    def set_setup(self, setup: RunConfig) -> None:
        if setup != self.setup:
            self.setup = setup
            self._on_setup_changed()

    def update_setup(self, **changes: Any) -> None:
        if self.setup is not None:
            self.set_setup(replace(self.setup, **changes))

    @property
    def is_stale(self) -> bool:
        """Whether `table` or `setup` has changed since `current` was computed."""
        current = self.current
        return current is not None and (current.table is not self.table or current.setup != self.setup)

    @property
    def is_planning(self) -> bool:
        return self._plan_timer.isActive() or self.jobs.is_running("plan")

    def show_row(self, row: int) -> None:
        """Show `row` of the current result's table, if the open table has that row of the source."""
        if self.table is None:
            return
        result_table = self.table if self.current is None else self.current.table
        if get_source_table(result_table).row_count == get_source_table(self.table).row_count:
            source_row = get_source_row_indices(result_table)[row]
            for row_index in map_source_rows(get_source_row_indices(self.table), [source_row]).values():
                self.row_requested.emit(row_index)

    def _on_setup_changed(self) -> None:
        self.jobs.cancel("plan")
        self._plan_timer.start()
        self.setup_changed.emit()
        self.stale_changed.emit()

    def _start_plan_job(self) -> None:
        table, setup = self.table, self.setup
        if table is not None and setup is not None:
            self.jobs.start(
                lambda monitor: plan_task(table, setup, monitor),
                self._set_plan,
                key="plan",
                on_error=self._set_error,
            )

    def _set_plan(self, plan: Plan) -> None:
        self.plan, self.error = plan, None
        self.plan_changed.emit()

    def _set_error(self, error: InputError) -> None:
        self.plan, self.error = None, error
        self.plan_changed.emit()

    # Searching

    def run(self) -> None:
        """Start a search with the current `setup`, cancelling any running search."""
        table, setup, previous = self.table, self.setup, self.current
        if table is None or setup is None:
            return

        self._cancel_search_and_validation()
        self.search_setup, self.levels = setup, []
        self.jobs.start(
            lambda monitor: run_task(table, setup, monitor, previous),
            self._on_search_result,
            key="search",
            title=make_text("Searching"),
            on_error=self._on_search_failed,
            on_progress=self._record_level,
            on_finished=self._on_search_finished,
        )
        self.search_started.emit()

    def compare(self) -> None:
        """Run every method on the same cross-validation folds."""
        table, setup, previous_results = self.table, self.setup, tuple(self.run_results)
        if table is None or setup is None:
            return
        self._cancel_search_and_validation()
        self.is_comparing, self.skipped_methods = True, []
        self.jobs.start(
            lambda monitor: compare_methods(table, setup, monitor, previous_results),
            key="search",
            title=make_text("Comparing the methods"),
            on_error=self._on_search_failed,
            on_item=self._on_comparison_item,
            on_finished=self._on_search_finished,
        )
        self.comparison_changed.emit()

    def stop(self) -> None:
        """Stop all jobs shown in the status bar. A stopped search returns its best model so far."""
        self._validation_scheduler.skip_pending_runs()
        self.jobs.stop()

    def write_file(
        self, path: Path, work: Callable[[Monitor], None], on_saved: Callable[[None], object] | None = None
    ) -> None:
        """Run `work`, which writes the file at `path`, as a job. Closing the window waits for it."""

        def on_written(_: None) -> None:
            self.status_posted.emit(make_text("Saved “{name}”.", name=path.name))
            if on_saved is not None:
                on_saved(None)

        self.jobs.start(work, on_written, key=path, title=make_text("Saving"))

    @property
    def is_writing(self) -> bool:
        return any(isinstance(key, Path) for key in self.jobs.keys)

    def shutdown(self) -> None:
        self._plan_timer.stop()
        self.history.clear()
        self.jobs.shutdown()

    def _cancel_search_and_validation(self) -> None:
        self._cancel_search()
        self._validation_scheduler.pause()

    def _cancel_search(self) -> None:
        self.jobs.cancel("search")
        self.build_best_model = None
        if self.search_setup is not None:
            self.search_setup = None
            self.search_finished.emit()
        if self.is_comparing:
            self.is_comparing = False
            self.comparison_changed.emit()

    def _on_search_finished(self) -> None:
        self._cancel_search()
        self._validation_scheduler.schedule_next()

    def _on_search_failed(self, error: InputError) -> None:
        if self.is_comparing or self.search_setup == self.setup:
            self.jobs.cancel("plan")
            self._plan_timer.stop()
            self._set_error(error)

    def _record_level(self, progress: Progress) -> None:
        if progress.level is not None:
            self.levels.append(progress.level)
            self.build_best_model = progress.build_best_model
            self.level_finished.emit(progress.level)

    def _on_search_result(self, run_result: RunResult) -> None:
        self.search_setup = None
        self.add_run_result(run_result)
        self.search_finished.emit()

    def _on_comparison_item(self, item: RunResult | TranslatableText) -> None:
        if isinstance(item, TranslatableText):
            self.skipped_methods.append(item)
            self.comparison_changed.emit()
        else:
            self.add_run_result(item, select=self.current is None)

    # Run results

    def add_run_result(self, run_result: RunResult, select: bool = True) -> None:
        self.run_results.append(run_result)
        self.run_results_changed.emit()
        if select:
            self.select(run_result)

    def select(self, run_result: RunResult | None) -> None:
        if run_result is not self.current:
            self.current = run_result
            self.current_changed.emit()
            self.stale_changed.emit()

    def remove(self, run_result: RunResult) -> None:
        self.run_results.remove(run_result)
        if run_result is self.current:
            self.select(self.run_results[-1] if self.run_results else None)
        self.run_results_changed.emit()
        self._validation_scheduler.schedule_next()

    def replace_run_result(self, old: RunResult, new: RunResult) -> None:
        """Replace `old` with `new`. Do nothing if `old` is no longer in `run_results`."""
        if old not in self.run_results:
            return
        self.run_results[self.run_results.index(old)] = new
        if old is self.current:
            self.select(new)
        self.run_results_changed.emit()
        self._validation_scheduler.schedule_next()

    def select_candidate(self, level: int, rank: int) -> None:
        """Make the candidate at `level` and `rank` the model of the current run."""
        run = self.current
        if not isinstance(run, Run):
            return

        def on_selected(new: Run) -> None:
            if latest := self._find_latest_version(run):
                self.replace_run_result(latest, replace(new, cutoff=latest.cutoff))

        self.jobs.start(
            lambda monitor: select_candidate(run, level, rank, monitor),
            on_selected,
            key="pick",
            title=make_text("Fitting the chosen model"),
        )

    def set_cutoff(self, cutoff: float) -> None:
        if isinstance(self.current, Run):
            self.replace_run_result(self.current, apply_cutoff(self.current, cutoff))

    def _find_latest_version(self, run: Run) -> Run | None:
        """Return the entry of `run_results` with the same `result` as `run`, which may have been replaced."""
        return next(
            (
                run_result
                for run_result in self.run_results
                if isinstance(run_result, Run) and run_result.result is run.result
            ),
            None,
        )

    # Validation

    def is_validating(self, run_result: RunResult) -> bool:
        """Return whether the validation of `run_result` is queued or running."""
        return run_result in self._validation_scheduler.list_pending_runs()

    def get_validation_failure(self, run_result: RunResult) -> TranslatableText | None:
        return self._validation_scheduler.skipped_results.get(run_result.result)

    def request_validation(self, run_result: RunResult) -> None:
        """Queue the validation of a run whose search or validation was stopped."""
        self._validation_scheduler.request_validation(run_result)

    def _sort_by_validation_priority(self) -> list[RunResult]:
        return sorted(self.run_results, key=lambda run_result: run_result is self.current)[::-1]

    def _on_validated(self, validated_run: Run) -> None:
        if latest := self._find_latest_version(validated_run):
            validated_run = replace(validated_run, setup=latest.setup)  # Its standard errors may be changed.
            has_same_cutoff = latest.cutoff == validated_run.cutoff
            self.replace_run_result(
                latest, validated_run if has_same_cutoff else apply_cutoff(validated_run, latest.cutoff)
            )
