"""The notations in which a formula can be exported."""

from gmdh_desktop.formulas.forecast import format_forecast_formula
from gmdh_desktop.formulas.latex import format_latex_formula
from gmdh_desktop.formulas.python import format_python_formula
from gmdh_desktop.formulas.source_sheet import describe_paste_cell, format_spreadsheet_row
from gmdh_desktop.formulas.text import format_run_formula
from gmdh_desktop.workflow.forecast import Forecast
from gmdh_desktop.workflow.result import RunResult
from gmdh_desktop.workflow.run import Run
from gmdh_engine.errors import InputError
from gmdh_engine.i18n import TranslatableText, make_text

NOTATIONS = {
    "text": make_text("Text"),
    "spreadsheet": make_text("Spreadsheet formula"),
    "latex": make_text("LaTeX"),
    "python": make_text("Python"),
}


def get_notations(run_result: RunResult) -> tuple[str, ...]:
    """Return the supported notations. A forecast is not a function of one row, so it has only "text"."""
    return tuple(NOTATIONS) if run_result.supports_prediction else ("text",)


def describe_formula_usage(run_result: RunResult, notation: str) -> TranslatableText | None:
    """Return the instruction that must accompany a formula in `notation`, if there is one."""
    return describe_paste_cell(run_result.table) if notation == "spreadsheet" else None


def formula_as(outcome: RunResult, form: str) -> str:
    if not outcome.result.model.build_assignments():
        raise InputError(
            "no_formula", make_text("A vote has no single formula. Export the workbook instead.")
        )
    if isinstance(outcome, Run):
        formatters = {
            "spreadsheet": format_spreadsheet_row,
            "latex": format_latex_formula,
            "python": format_python_formula,
        }
        return formatters[form](outcome) if form in formatters else str(format_run_formula(outcome))
    if form not in get_notations(outcome) or not isinstance(outcome, Forecast):
        raise InputError("no_formula", make_text("A forecast's formula can be copied only as text."))
    return str(format_forecast_formula(outcome))
