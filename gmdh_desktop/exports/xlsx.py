"""The standalone .xlsx export: a calculator, the result's tables and the data."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from gmdh_desktop.common.atomic_write import SaveError
from gmdh_desktop.common.elements import ReportTable
from gmdh_desktop.common.formatting import format_cell_text
from gmdh_desktop.exports.calculator import add_calculator
from gmdh_desktop.exports.forecast_workbook import add_forecast_chart
from gmdh_desktop.exports.predictions import build_data_table, build_prediction_columns
from gmdh_desktop.exports.workbook_writer import WorkbookWriter, build_cell_encoding
from gmdh_desktop.formulas.input_cells import InputCell
from gmdh_desktop.formulas.spreadsheet import build_row_formulas
from gmdh_desktop.formulas.spreadsheet_syntax import MAX_COLUMNS, Dialect, format_column_letters
from gmdh_desktop.reports.edits import build_edits_table
from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.reports.provenance import list_unused_rows
from gmdh_desktop.tables.table import Table
from gmdh_desktop.workflow.forecast import Forecast
from gmdh_desktop.workflow.predicting import predict_raw
from gmdh_desktop.workflow.result import RunResult
from gmdh_desktop.workflow.run import Run
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.monitor import Monitor

MAX_CELLS = 500_000
_MAX_ROWS = 1_048_576
# Above this many characters, the data worksheet stores predicted values instead of formulas.
_MAX_TOTAL_FORMULA_LENGTH = 5_000_000
# As wide as the largest row number, so that a formula's length is not underestimated.
_ROW_PLACEHOLDER = "\0" * len(str(MAX_CELLS))


def save_workbook(run_result: RunResult, path: Path, monitor: Monitor, all_columns: bool = False) -> None:
    """Unless `all_columns` is True, neither the data nor the name of an unused column is written."""
    writer, table = WorkbookWriter(), run_result.table
    if not all_columns:
        used_names = set(run_result.used_column_names)
        table = replace(table, columns=tuple(c for c in table.columns if c.name in used_names))
    if isinstance(run_result, Run):
        add_calculator(writer, run_result)
    elif isinstance(run_result, Forecast):
        add_forecast_chart(writer, run_result)
    for report_table in create_report(run_result).build_tables(include_search=all_columns):
        _add_table(writer, report_table, monitor)
    if (edits_table := build_edits_table(run_result.table, table.column_names)).row_count:
        _add_table(writer, edits_table, monitor)
    data = _mark_unused_rows(build_data_table(table), run_result)
    worksheet, row_count = _add_table(writer, data, monitor)
    if isinstance(run_result, Run):
        _add_predictions(writer, worksheet, run_result, table, len(data.header), row_count, monitor)
    writer.save(path, monitor)


def save_table_workbook(path: Path, report_table: ReportTable, monitor: Monitor) -> None:
    """Save all of `report_table` as a workbook whose header has buttons to sort and filter."""
    if report_table.row_count >= _MAX_ROWS or len(report_table.header) > MAX_COLUMNS:
        raise SaveError(path, make_text("The table is too large for a worksheet. Save it as CSV."))
    writer = WorkbookWriter()
    worksheet, row_count = _add_table(writer, report_table, monitor, report_table.row_count)
    worksheet.autofilter(0, 0, row_count, len(report_table.header) - 1)
    writer.save(path, monitor)


def _mark_unused_rows(data: ReportTable, run_result: RunResult) -> ReportTable:
    """Append a column that says why a row was not fitted, if there is such a row."""
    reasons = np.full(data.row_count, "", dtype=object)
    if not (unused_rows := list_unused_rows(run_result)):
        return data
    for reason, row_indices in unused_rows:
        reasons[row_indices] = reason
    return replace(data, header=(*data.header, tr("Not used in the fit")), columns=(*data.columns, reasons))


def _add_table(
    writer: WorkbookWriter, report_table: ReportTable, monitor: Monitor, max_rows: int | None = None
) -> tuple[Any, int]:
    """Write `report_table` to a new worksheet. Return the worksheet and the number of rows written."""
    row_count = min(report_table.row_count, max_rows or MAX_CELLS // len(report_table.columns))
    widths = [
        min(max(12, len(name) + 4, *(len(format_cell_text(cell)) + 2 for cell in cells[:50])), 60)
        for name, cells in zip(report_table.header, report_table.columns, strict=True)
    ]
    short_titles = {tr("Best models of every selection row"): tr("Best models")}
    worksheet = writer.add_worksheet(short_titles.get(report_table.title, report_table.title), widths)
    worksheet.freeze_panes(1, 0)
    writer.write_row(worksheet, 0, report_table.header, "header")
    for row, cells in enumerate(
        zip(*(column[:row_count] for column in report_table.columns), strict=True), 1
    ):
        monitor.raise_if_cancelled()
        monitor.report(make_text("Saving"), row / row_count)
        writer.write_row(worksheet, row, cells)
    if row_count < report_table.row_count:
        truncation_note = tr(
            "The first {shown} of {rows} rows are shown.", shown=row_count, rows=report_table.row_count
        )
        writer.write_cell(worksheet, row_count + 2, 0, truncation_note, "warning")
    writer.write_cell(worksheet, row_count + 3, 0, report_table.note)
    return worksheet, row_count


def _add_predictions(
    writer: WorkbookWriter,
    worksheet: Any,
    run: Run,
    table: Table,
    first_column: int,
    row_count: int,
    monitor: Monitor,
) -> None:
    """Append prediction columns to the worksheet of `table`, as formulas that can be filled down."""
    features, feature_indices = run.preprocessor.features, run.preprocessor.get_feature_indices(run.model)
    raw_values = run.preprocessor.extract_raw_values(run.table, feature_indices, np.arange(row_count))
    predicted_values = build_prediction_columns(predict_raw(run, raw_values, monitor))["prediction"].tolist()
    letters = {name: format_column_letters(index) for index, name in enumerate(table.column_names)}
    cells = {
        index: InputCell(
            features[index],
            letters[features[index].name] + _ROW_PLACEHOLDER,
            build_cell_encoding(features[index], table),
            Dialect(),
        )
        for index in feature_indices
    }
    formulas = build_row_formulas(run, cells, first_column, _ROW_PLACEHOLDER, Dialect()) or []
    if sum(len(formula) for _, formula in formulas) * row_count > _MAX_TOTAL_FORMULA_LENGTH:
        formulas = []
    headings = [*(name for name, _ in formulas[:-1]), tr("prediction")]
    last_column = first_column + len(headings) - 1
    worksheet.set_column(first_column, last_column, 16)
    for column, heading in enumerate(headings, first_column):
        writer.write_cell(worksheet, 0, column, heading, "header")
    for row, value in enumerate(predicted_values, 1):
        monitor.raise_if_cancelled()
        if not formulas:
            writer.write_cell(worksheet, row, first_column, value)
        for column, (_, template) in enumerate(formulas, first_column):
            formula = template.replace(_ROW_PLACEHOLDER, str(row + 1))
            writer.write_formula(worksheet, row, column, formula, value if column == last_column else None)
