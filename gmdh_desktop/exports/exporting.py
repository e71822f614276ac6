"""Export of a result in the format selected by the file suffix."""

from pathlib import Path

from gmdh_desktop.common.atomic_write import SaveError, check_not_source_file, save_bytes
from gmdh_desktop.exports.coefficients import build_models_table, list_models
from gmdh_desktop.exports.csv import save_csv
from gmdh_desktop.exports.html import render_html_report
from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.workflow.result import RunResult
from gmdh_engine.i18n import make_text
from gmdh_engine.monitor import Monitor

EXPORT_FORMATS = {
    ".csv": make_text("Coefficients or forecast (CSV)"),
    ".xlsx": make_text("Excel workbook"),
    ".html": make_text("Report (web page)"),
    ".pdf": make_text("Report (PDF)"),
}


def export(
    outcome: RunResult, path: Path | str, monitor: Monitor | None = None, *, all_columns: bool = False
) -> None:
    """Write `outcome` to `path` in the format of its suffix. Safe to call from a worker thread.

    A workbook holds the columns that the model does not use only if `all_columns` is True.
    """
    path, monitor = Path(path), monitor or Monitor()
    check_not_source_file(path, outcome.table.path)
    monitor.report(make_text("Saving"))
    # The workbook and PDF libraries are imported lazily.
    match path.suffix.lower():
        case ".csv":
            report_table = (
                build_models_table(list_models(outcome), monitor)
                if outcome.supports_prediction
                else create_report(outcome).build_tables()[0]
            )
            save_csv(path, report_table, monitor)
        case ".xlsx":
            from gmdh_desktop.exports.xlsx import save_workbook

            save_workbook(outcome, path, monitor, all_columns)
        case ".html" | ".htm":
            save_bytes(path, render_html_report(outcome).encode(errors="replace"))
        case ".pdf":
            from gmdh_desktop.exports.pdf import render_pdf_report

            save_bytes(path, render_pdf_report(outcome))
        case _:
            raise SaveError(
                path, make_text("Its name must end in one of: {endings}.", endings=list(EXPORT_FORMATS))
            )
