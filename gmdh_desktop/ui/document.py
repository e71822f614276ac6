"""The document: reads tables, opens and saves projects, and tracks unsaved changes."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from gmdh_desktop.common.atomic_write import remove_abandoned_files
from gmdh_desktop.common.headings import translate_heading
from gmdh_desktop.config import RunConfig
from gmdh_desktop.examples import Example, example_path
from gmdh_desktop.preprocessing.editing import get_edits, get_source_table
from gmdh_desktop.projects.archive import PROJECT_SUFFIX, load_project, save_project
from gmdh_desktop.projects.project import Project
from gmdh_desktop.tables.table import ReadOptions, Table
from gmdh_desktop.ui.preferences import update_recent_files
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.table_source import TableSource
from gmdh_desktop.workflow.editing import STALE_EDIT_CODE, migrate_edited_setup, replay_edits
from gmdh_desktop.workflow.setup import suggest_setup
from gmdh_engine.errors import InputError
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.monitor import Monitor

Callback = Callable[[], object]
type FileSignature = tuple[int, int]
_READ_JOB_TITLE = make_text("Reading the data")
_DEFAULT_READ_OPTIONS = ReadOptions()


@dataclass(frozen=True)
class ReadFailure:
    """A read error. `retry` rereads the file with other options; it is None if no option can help."""

    error: InputError
    options: ReadOptions
    retry: Callable[[ReadOptions], object] | None
    is_reload: bool = False


class Document(QObject):
    """`confirm_replace(callback)` lets the window ask about unsaved changes before the data is replaced."""

    changed = Signal()
    read_failure_changed = Signal()
    reload_finished = Signal()  # A reload succeeded, failed or was stopped.

    def __init__(
        self,
        session: Session,
        confirm_replace: Callable[[Callback], object],
        preload_modules: Callable[[], None],
    ) -> None:
        super().__init__(session)
        self._preload_modules = preload_modules
        self.session = session
        self.path: Path | None = None
        self.source = TableSource()
        self.read_failure: ReadFailure | None = None
        self._confirm_replace = confirm_replace
        self._saved_project: Project | None = None
        self._saved_signature: FileSignature | None = None  # Of `path`, when it was last opened or saved.
        self._open_count = 0
        self._pending_options: ReadOptions | None = None  # Options of the reload in progress.
        session.setup_changed.connect(self.changed)
        session.run_results_changed.connect(self.changed)

    @property
    def name(self) -> str:
        """The file name of the project or the table, without its suffix."""
        table = self.session.table
        return (
            self.path.stem
            if self.path
            else Path(table.name).stem
            if table and table.name
            else tr("Pasted cells")
        )

    @property
    def is_modified(self) -> bool:
        """Whether there are unsaved changes. A table with no project file, edits or results is unmodified."""
        project, saved_project = self.build_project(), self._saved_project
        if project is None or saved_project is None:
            return project is not None and bool(project.run_results or get_edits(project.table).count)
        return (project.table, project.setup, project.run_results) != (
            saved_project.table,
            saved_project.setup,
            saved_project.run_results,
        )

    @property
    def has_save_conflict(self) -> bool:
        """Whether another window or program has written to `path` since it was last opened or saved."""
        if self.path is None or self.session.jobs.is_running(self.path):
            return False
        return _get_file_signature(self.path) not in (None, self._saved_signature)

    def build_project(self) -> Project | None:
        session = self.session
        if session.table is None or session.setup is None:
            return None
        current_index = None if session.current is None else session.run_results.index(session.current)
        return Project(session.table, session.setup, tuple(session.run_results), current_index)

    # Opening

    def open(self, path: Path | str) -> None:
        path = Path(path).absolute()
        if path.suffix.lower() == PROJECT_SUFFIX:
            self._open_project(path, path, lambda: update_recent_files(path))
        else:
            self._open_table(TableSource(path))

    def open_example(self, example: Example) -> None:
        self._open_table(TableSource(example_path(example)), example=example)

    def paste(self, text: str) -> None:
        self._open_table(TableSource(pasted_text=text))

    def restore(self, autosave_path: Path, callback: Callback) -> None:
        self._open_project(autosave_path, None, callback)

    def _open_table(
        self,
        source: TableSource,
        options: ReadOptions = _DEFAULT_READ_OPTIONS,
        example: Example | None = None,
    ) -> None:
        options = replace(options, column_prefix=translate_heading("column"))

        def load(monitor: Monitor) -> Project:
            table = source.read(options, monitor)
            target_and_task = (example.target, example.task) if example else ()
            return Project(table, suggest_setup(table, *target_and_task))

        def on_opened(project: Project) -> None:
            self._set_project(project, source, None)
            if source.path and not example:
                update_recent_files(source.path)

        def on_error(error: InputError) -> None:
            self._on_open_failed(
                source,
                ReadFailure(
                    error, options, lambda new_options: self._open_table(source, new_options, example)
                ),
            )

        self._start_open_job(load, on_opened, on_error)

    def _open_project(self, file: Path, path: Path | None, callback: Callback) -> None:
        signature = _get_file_signature(file)

        def load(monitor: Monitor) -> Project:
            remove_abandoned_files(file)
            return load_project(file, monitor)

        def on_opened(project: Project) -> None:
            self._saved_signature = signature
            self._set_project(
                project, TableSource(Path(project.table.path) if project.table.path else None), path
            )
            callback()

        self._start_open_job(
            load,
            on_opened,
            lambda error: self._on_open_failed(
                TableSource(file), ReadFailure(error, _DEFAULT_READ_OPTIONS, None)
            ),
        )

    def _start_open_job(
        self,
        load: Callable[[Monitor], Project],
        on_opened: Callable[[Project], None],
        on_error: Callable[[InputError], None],
    ) -> None:
        def preload_and_load(monitor: Monitor) -> Project:
            self._preload_modules()
            return load(monitor)

        self._pending_options = None
        self.set_read_failure(None)
        self.session.jobs.start(
            preload_and_load,
            lambda project: self._confirm_replace(lambda: on_opened(project)),
            key="read",
            title=_READ_JOB_TITLE,
            on_error=on_error,
        )

    def _on_open_failed(self, source: TableSource, failure: ReadFailure) -> None:
        if source.path and not source.is_available:
            update_recent_files(source.path, exists=False)
            failure = replace(failure, retry=None)
        self.set_read_failure(failure)

    def _set_project(self, project: Project, source: TableSource, path: Path | None) -> None:
        self.session.jobs.cancel("read")
        self._pending_options = None
        self.set_read_failure(None)
        self.source, self.path, self._saved_project = source, path, project if path else None
        self._open_count += 1
        self.session.reset(project.table, project.setup, project.run_results, project.current_index)

    def set_read_failure(self, failure: ReadFailure | None) -> None:
        self.read_failure = failure
        self.read_failure_changed.emit()

    # Reloading

    def reload_table(
        self, options: ReadOptions, callback: Callback | None = None, source: TableSource | None = None
    ) -> None:
        """Read `source`, by default the present one, and keep the edits, configuration and results."""
        source = source or self.source
        self._start_reload_job(partial(source.read, options), source, options, callback)

    def reload_and_run(self) -> None:
        if self.session.table is not None:
            self.reload_table(self.session.table.requested_options, self.session.run)

    def replace_source(self, path: Path) -> None:
        """Read the table from `path`. Of the read options only the column kinds apply to another file."""
        if (table := self.session.table) is not None:
            options = ReadOptions(
                kinds=table.requested_options.kinds, column_prefix=table.requested_options.column_prefix
            )
            self.reload_table(options, source=TableSource(path.absolute()))

    def set_column_kind(self, name: str, kind: str) -> None:
        if (table := self.session.table) is not None:
            options = self._pending_options or table.requested_options
            options = replace(options, kinds=options.kinds | {name: kind})
            self._start_reload_job(
                partial(self.source.apply_kinds, get_source_table(table), options), self.source, options, None
            )

    def _start_reload_job(
        self,
        read: Callable[[Monitor], Table],
        source: TableSource,
        options: ReadOptions,
        callback: Callback | None,
    ) -> None:
        old_table, setup = self.session.table, self.session.setup
        if old_table is None or setup is None:
            return

        def load(monitor: Monitor) -> tuple[Table, RunConfig]:
            table = replay_edits(old_table, read(monitor), setup.target)
            return table, migrate_edited_setup(setup, old_table, table)

        def on_result(result: tuple[Table, RunConfig]) -> None:
            table, new_setup = result
            if self.session.table is not old_table:  # Edited during the job.
                self._start_reload_job(lambda _: get_source_table(table), source, options, callback)
                return
            if (
                current_setup := self.session.setup
            ) is not None and current_setup is not setup:  # Changed during the job.
                new_setup = migrate_edited_setup(current_setup, old_table, table)
            self.source = source
            self.session.history.clear()  # Its commands hold the previous source.
            self.session.set_table(table, new_setup)
            if callback is not None:
                callback()

        def on_error(error: InputError) -> None:
            if error.code == STALE_EDIT_CODE:  # No read option can help.
                self.set_read_failure(ReadFailure(error, options, None, True))
                return
            self.set_read_failure(
                ReadFailure(
                    error, options, lambda new_options: self.reload_table(new_options, callback, source), True
                )
            )

        self._pending_options = options
        self.session.jobs.start(
            load,
            on_result,
            key="read",
            title=_READ_JOB_TITLE,
            on_error=on_error,
            on_finished=self._on_reload_finished,
        )
        self.set_read_failure(None)

    def _on_reload_finished(self) -> None:
        self._pending_options = None
        self.reload_finished.emit()

    # Saving

    def save(self, path: Path, callback: Callback | None = None) -> None:
        project, open_count = self.build_project(), self._open_count
        if project is None:
            return

        def on_saved(_: None) -> None:
            if self._open_count == open_count:  # False if another document was opened during the job.
                self.path, self._saved_project = path, project
                self._saved_signature = _get_file_signature(path)
                self.changed.emit()
            update_recent_files(path)
            if callback is not None:
                callback()

        self.session.write_file(path, lambda monitor: save_project(project, path, monitor), on_saved)


def _get_file_signature(path: Path) -> FileSignature | None:
    """Return the modification time and size of `path`, or None if it does not exist."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
