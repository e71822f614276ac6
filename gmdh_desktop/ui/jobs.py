"""Worker threads with cancellation. Progress, results and errors are delivered on the GUI thread."""

import sys
import threading
import time
from collections.abc import Callable, Hashable, Iterable
from typing import Any

import shiboken6
from PySide6.QtCore import QObject, QThread, Signal

from gmdh_desktop.ui.worker_throttle import pause_workers, wait_while_paused
from gmdh_engine.errors import CancelledError, InputError
from gmdh_engine.i18n import TranslatableText
from gmdh_engine.monitor import Monitor, Progress


class Job(QThread):
    """A worker thread, created by `JobManager.start`. `progress` is its latest progress report.

    `stage_start` is the (time, fraction) at which the progress fraction last restarted.
    """

    _callback_posted = Signal(object, object)

    def __init__(
        self, work: Callable[[Job], None], title: TranslatableText | None, owner: QObject | None
    ) -> None:
        super().__init__()
        self.title = title
        self.progress = Progress(title)
        self.stage_start = (time.monotonic(), 0.0)
        self.cancelled = False
        self.stop_event = threading.Event()
        self._work = work
        self._owner = owner
        self._callback_posted.connect(self._dispatch)

    def run(self) -> None:
        self._work(self)

    def stop(self) -> None:
        """Request an early stop. A partial result is still delivered."""
        self.stop_event.set()

    def should_stop(self) -> bool:
        wait_while_paused()
        return self.stop_event.is_set()

    def cancel(self) -> None:
        """Request an early stop and suppress all further callbacks."""
        self.cancelled = True
        self.stop()

    def release_references(self) -> None:
        """Drop the references to the job's data now, without waiting for garbage collection."""
        del self._work, self._owner

    def send(self, callback: Callable[[Any], object] | None, value: object) -> None:
        """Call `callback(value)` on the GUI thread."""
        if callback is not None:
            self._callback_posted.emit(callback, (value,))  # The tuple prevents Qt's type conversion.

    def _dispatch(self, callback: Callable[[Any], object], arguments: tuple[object]) -> None:
        if not self.cancelled and (self._owner is None or shiboken6.isValid(self._owner)):
            with pause_workers():
                callback(*arguments)


class JobManager(QObject):
    """Owns all worker threads. `changed` is emitted when the titled jobs or their progress change."""

    changed = Signal()
    input_error_raised = Signal(object)  # An InputError from a job with no `on_error` callback.

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._threads: list[Job] = []
        self._active_jobs: dict[Hashable, Job] = {}

    def start[T](
        self,
        work: Callable[[Monitor], T],
        on_result: Callable[[T], object] | None = None,
        *,
        key: Hashable | None = None,
        title: TranslatableText | None = None,
        owner: QObject | None = None,
        on_error: Callable[[InputError], object] | None = None,
        on_progress: Callable[[Progress], object] | None = None,
        on_item: Callable[[Any], object] | None = None,
        on_finished: Callable[[], object] | None = None,
    ) -> Job:
        """Run `work(monitor)` on a worker thread, where it must not use widgets. Callbacks run on the GUI
        thread.

        A job cancels the previous job with the same `key`. A job with a `title` appears in the status bar and
        is stopped by `stop`. No callback runs after `owner` is deleted. If `work` is a generator, `on_item`
        receives its items. `on_finished` runs last, after success, stop or failure, but not after
        cancellation.
        """

        def report_progress(update: Progress) -> None:
            if update.level is None:
                if update.stage != job.progress.stage and (update.fraction or 0) <= (
                    job.progress.fraction or 0
                ):
                    job.stage_start = (time.monotonic(), update.fraction or 0.0)
                job.progress = update
                self.changed.emit()
            if on_progress is not None:
                on_progress(update)

        def finish_job(result: T | Exception) -> None:
            del self._active_jobs[key]
            try:
                if isinstance(result, InputError):
                    (on_error or self.input_error_raised.emit)(result)
                elif not isinstance(result, Exception):
                    if on_result is not None:
                        on_result(result)
                elif not isinstance(result, CancelledError):
                    sys.excepthook(type(result), result, result.__traceback__)
            finally:
                if on_finished is not None:
                    on_finished()
                self.changed.emit()

        def run_job(job: Job) -> None:
            try:
                result = work(Monitor(lambda update: job.send(report_progress, update), job.should_stop))
                if on_item is not None and isinstance(result, Iterable):
                    for item in result:
                        job.send(on_item, item)
            except Exception as error:
                job.send(finish_job, error)
            else:
                job.send(finish_job, result)

        job = Job(run_job, title, owner)
        key = job if key is None else key
        self.cancel(key)
        self._active_jobs[key] = job
        self._threads.append(job)
        job.finished.connect(self._on_thread_finished)
        job.start()
        self.changed.emit()
        return job

    def is_running(self, key: Hashable) -> bool:
        return key in self._active_jobs

    @property
    def keys(self) -> list[Hashable]:
        return list(self._active_jobs)

    @property
    def visible_jobs(self) -> list[Job]:
        """The jobs that have a title and so appear in the status bar, oldest first."""
        return [job for job in self._active_jobs.values() if job.title is not None]

    @property
    def is_idle(self) -> bool:
        return not self._threads

    def stop(self) -> None:
        for job in self.visible_jobs:
            job.stop()

    def cancel(self, *keys: Hashable) -> None:
        for key in keys:
            if job := self._active_jobs.pop(key, None):
                job.cancel()
                self.changed.emit()

    def shutdown(self) -> None:
        """Cancel all jobs and join their threads."""
        self.cancel(*self._active_jobs)
        for job in self._threads:
            job.wait()
        self._threads.clear()

    def _on_thread_finished(self) -> None:
        job = self.sender()
        if isinstance(job, Job) and job in self._threads:
            job.wait()
            self._threads.remove(job)
            self.cancel(
                *(key for key, active_job in self._active_jobs.items() if active_job is job)
            )  # Its owner was deleted.
            job.release_references()
