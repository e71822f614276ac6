"""Schedules the background cross-validation of each run."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from gmdh_desktop.ui.jobs import JobManager
from gmdh_desktop.workflow.dispatch import validate_task
from gmdh_desktop.workflow.result import RunResult
from gmdh_engine.errors import InputError
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.result import Result


class ValidationScheduler(QObject):
    """Validates one run at a time, in the order of `get_run_results()`, while no search is running.

    A run is identified by its `result`, which is unchanged when its `accuracy` or `cutoff` changes.
    """

    validated = Signal(object)
    changed = Signal()

    def __init__(self, jobs: JobManager, get_run_results: Callable[[], Sequence[RunResult]]) -> None:
        super().__init__(jobs)
        self._jobs = jobs
        self._get_run_results = get_run_results
        self._active_result: Result | None = None
        self.skipped_results: dict[
            Result, TranslatableText | None
        ] = {}  # The error message, or None if stopped.
        self._requested_results: set[Result] = set()

    def list_pending_runs(self) -> list[RunResult]:
        """Return the runs to validate. A stopped search is validated only on request, as each fold repeats
        it.
        """
        runs = (run for run in self._get_run_results() if run.needs_validation)
        eligible_runs = (
            run for run in runs if not run.result.stopped or run.result in self._requested_results
        )
        return [run for run in eligible_runs if run.result not in self.skipped_results]

    def request_validation(self, run_result: RunResult) -> None:
        self._requested_results.add(run_result.result)
        self.skipped_results.pop(run_result.result, None)
        self.schedule_next()

    def pause(self) -> None:
        self._jobs.cancel("assess")

    def skip_pending_runs(self) -> None:
        if self._jobs.is_running("assess"):
            self.skipped_results |= {run.result: None for run in self.list_pending_runs()}

    def schedule_next(self) -> None:
        """Start the next validation. Call this whenever the run results change or a search ends."""
        results = {run_result.result for run_result in self._get_run_results()}
        self.skipped_results = {
            result: reason for result, reason in self.skipped_results.items() if result in results
        }
        self._requested_results &= results
        if self._active_result not in results:
            self.pause()
        if not self._jobs.is_running("assess"):
            self._active_result = None
            if not self._jobs.is_running("search") and (pending_runs := self.list_pending_runs()):
                self._start_validation(pending_runs[0])
        self.changed.emit()

    def _start_validation(self, run: RunResult) -> None:
        def on_error(error: InputError) -> None:
            self.skipped_results[run.result] = error.message

        def on_finished() -> None:
            if any(
                other.result is run.result for other in self.list_pending_runs()
            ):  # Prevent endless retries.
                self.skipped_results[run.result] = None
            self.schedule_next()

        self._active_result = run.result
        self._jobs.start(
            lambda monitor: validate_task(run, monitor),
            self.validated.emit,
            key="assess",
            title=make_text("Checking on unseen rows"),
            on_error=on_error,
            on_finished=on_finished,
        )
