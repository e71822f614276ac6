"""Copies text or a table to the clipboard, and saves a table to a file."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from gmdh_desktop.common.atomic_write import check_not_source_file
from gmdh_desktop.common.elements import ReportTable
from gmdh_desktop.exports.csv import format_clipboard_text, save_csv
from gmdh_desktop.formulas.forms import describe_formula_usage, formula_as
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.file_dialogs import ask_save_path
from gmdh_desktop.workflow.result import RunResult
from gmdh_engine.i18n import TranslatableText, make_text, tr
from gmdh_engine.monitor import Monitor

CSV_FILE_TYPES = {".csv": make_text("CSV table")}
_MAX_CLIPBOARD_CELLS = 2_000_000


def copy_text(
    session: Session, build_text: Callable[[], str], message: TranslatableText | None = None
) -> None:
    """Call `build_text` on a worker thread and copy its result to the clipboard, then post `message`."""

    def set_clipboard_text(text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        session.status_posted.emit(message or make_text("Copied"))

    session.jobs.start(lambda _: build_text(), set_clipboard_text, key="copy")


def copy_formula(session: Session, run_result: RunResult, notation: str) -> None:
    copy_text(session, lambda: formula_as(run_result, notation), describe_formula_usage(run_result, notation))


def copy_table(session: Session, build_table: Callable[[], ReportTable], cell_count: int) -> None:
    """Call `build_table` on a worker thread and copy its result, unless `cell_count` exceeds the limit."""
    if cell_count > _MAX_CLIPBOARD_CELLS:
        session.status_posted.emit(make_text("That is too much for the clipboard. Save it as CSV."))
    else:
        copy_text(session, lambda: format_clipboard_text(build_table()))


def save_table_as(
    parent: QWidget, session: Session, name: str, build_table: Callable[[], ReportTable]
) -> None:
    """Ask for a path and save the result of `build_table`, which is called on a worker thread, as CSV."""

    def write_csv(path: Path, monitor: Monitor) -> None:
        save_csv(path, build_table(), monitor)

    save_file_as(parent, session, name, CSV_FILE_TYPES, write_csv)


def save_file_as(
    parent: QWidget,
    session: Session,
    name: str,
    file_types: Mapping[str, object],
    write_file: Callable[[Path, Monitor], None],
    source_paths: Sequence[str] = (),
) -> None:
    """Ask for a path and call `write_file` on a worker thread.

    The open table's file and `source_paths` are never overwritten.
    """
    protected_paths = [*source_paths, session.table.path if session.table else ""]
    if (path := ask_save_path(parent, tr("Export"), name, file_types)) is None:
        return

    def write_unless_protected(monitor: Monitor) -> None:
        for source_path in protected_paths:
            check_not_source_file(path, source_path)
        write_file(path, monitor)

    session.write_file(path, write_unless_protected)
