"""Autosaves unsaved changes for recovery after a crash.

Each window locks its own autosave file. A file whose lock can be acquired is an orphan of a crashed window.
"""

import time
import uuid
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from gmdh_desktop.projects.archive import PROJECT_SUFFIX, save_project
from gmdh_desktop.ui.document import Document
from gmdh_engine.errors import InputError
from gmdh_engine.i18n import make_text

_MIN_INTERVAL_MS = 2000
# The interval grows with the project size, so that autosaving takes at most this fraction of the time.
_MAX_TIME_FRACTION = 0.05


class AutosaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = QLockFile(str(path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # Stale only when its process has exited, regardless of age.

    def try_lock(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def discard(self) -> None:
        with suppress(OSError):
            for file in (
                self.path,
                *self.path.parent.glob(f".{self.path.stem}*"),
            ):  # Includes partially written temporary files.
                file.unlink(missing_ok=True)
        self.release()


class AutosaveManager(QObject):
    """`orphan` is the autosave file that is offered for recovery, or None."""

    orphan_changed = Signal()

    def __init__(self, document: Document, directory: Path) -> None:
        super().__init__(document)
        self._document = document
        self._directory = directory
        self._file = AutosaveFile(directory / f"{uuid.uuid4().hex}{PROJECT_SUFFIX}")
        self._start_time = 0.0
        self.timer = QTimer(self, singleShot=True, interval=_MIN_INTERVAL_MS)
        self.timer.timeout.connect(self._write_autosave)
        document.changed.connect(self._schedule)
        self.orphan = self._find_orphan()

    def accept_orphan(self) -> None:
        """Use the restored orphan as this window's autosave file."""
        if self.orphan is not None:
            self._document.session.jobs.cancel("autosave")
            self._file.discard()
            self._file, self.orphan = self.orphan, None
            self.orphan_changed.emit()

    def discard_orphan(self) -> None:
        if self.orphan is not None:
            self.orphan.discard()
            self.orphan = self._find_orphan()
            self.orphan_changed.emit()

    def close(self) -> None:
        """Call after all jobs have finished. A remaining orphan is offered again at the next start."""
        self.timer.stop()
        self._file.discard()
        if self.orphan is not None:
            self.orphan.release()

    def _find_orphan(self) -> AutosaveFile | None:
        """Return the newest orphan. Delete the lock and temporary file left by a crash during a first
        autosave.
        """
        with suppress(OSError):
            files = [*self._directory.glob(f"*{PROJECT_SUFFIX}"), *self._directory.glob("*.lock")]
            for file in sorted(files, key=lambda file: -file.stat().st_mtime):
                if (autosave_file := AutosaveFile(file.with_suffix(PROJECT_SUFFIX))).try_lock():
                    if autosave_file.path.exists():
                        return autosave_file
                    autosave_file.discard()
        return None

    def _schedule(self) -> None:
        if not self.timer.isActive():
            self.timer.start()

    def _write_autosave(self) -> None:
        project, jobs, path = self._document.build_project(), self._document.session.jobs, self._file.path
        if jobs.is_running("autosave"):
            self.timer.start()
        elif project is None or not self._document.is_modified:
            self._file.discard()
        else:
            with suppress(OSError):  # The save job reports the error.
                self._directory.mkdir(parents=True, exist_ok=True)
            self._file.try_lock()
            self._start_time = time.monotonic()
            jobs.start(
                lambda monitor: save_project(project, path, monitor.make_silent()),
                key="autosave",
                on_error=self._on_autosave_failed,
                on_finished=self._adjust_interval,
            )

    def _on_autosave_failed(self, error: InputError) -> None:
        self._document.session.status_posted.emit(
            make_text("The safety copy of your work could not be written.")
        )

    def _adjust_interval(self) -> None:
        elapsed_seconds = time.monotonic() - self._start_time
        self.timer.setInterval(max(_MIN_INTERVAL_MS, round(1000 * elapsed_seconds / _MAX_TIME_FRACTION)))
