"""The commands that export results. Each asks for a path, then writes the file on a worker thread."""

from PySide6.QtWidgets import QWidget

from gmdh_desktop.exports.coefficients import build_criteria_table, build_models_table, list_models
from gmdh_desktop.exports.csv import save_csv
from gmdh_desktop.exports.exporting import EXPORT_FORMATS, export
from gmdh_desktop.ui.clipboard import CSV_FILE_TYPES, save_file_as, save_table_as
from gmdh_desktop.ui.models_dialog import ModelsDialog
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.file_dialogs import ask_save_path
from gmdh_desktop.workflow.dispatch import validate_task
from gmdh_engine.i18n import tr
from gmdh_engine.monitor import Monitor


def export_result(parent: QWidget, session: Session, name: str, suffix: str, all_columns: bool) -> None:
    """Export the current result. A pending validation is run first, so that the export includes it."""
    path = ask_save_path(
        parent, tr("Export"), tr("{name} model", name=name), {suffix: EXPORT_FORMATS[suffix]}
    )
    run_result = session.current
    if path is None or run_result is None:
        return
    is_validating = session.is_validating(run_result)

    def write_export(monitor: Monitor) -> None:
        validated = validate_task(run_result, monitor) if is_validating else run_result
        export(validated, path, monitor, all_columns=all_columns)

    session.write_file(path, write_export)


def export_models(parent: QWidget, session: Session) -> None:
    """Let the user select models of any runs, and save their coefficients as one table."""
    if session.current is None:
        return
    window = parent.window()  # `parent` may be rebuilt while the dialog is open.
    dialog = ModelsDialog(window, tuple(session.run_results), session.current)

    def save_checked_models() -> None:
        models = dialog.checked_models
        save_file_as(
            window,
            session,
            tr("Coefficients"),
            CSV_FILE_TYPES,
            lambda path, monitor: save_csv(path, build_models_table(models, monitor), monitor),
        )

    dialog.accepted.connect(save_checked_models)
    dialog.open()


def export_criteria(parent: QWidget, session: Session) -> None:
    """Save the criteria of every level of every run as one table."""
    runs = enumerate(session.run_results, 1)
    models = [list_models(run_result, run_number=number)[0] for number, run_result in runs]
    save_table_as(parent, session, tr("Selection rows"), lambda: build_criteria_table(models))
