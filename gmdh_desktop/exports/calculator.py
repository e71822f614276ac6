"""The workbook's calculator: input cells, and the prediction with its interval or class probabilities."""

from typing import Any

import numpy as np

from gmdh_desktop.exports.calculation_sheet import CalculationSheet
from gmdh_desktop.exports.workbook_writer import WorkbookWriter, build_cell_encoding
from gmdh_desktop.formulas.input_cells import InputCell
from gmdh_desktop.formulas.spreadsheet import format_probability_heading
from gmdh_desktop.formulas.spreadsheet_syntax import Dialect
from gmdh_desktop.formulas.text import format_run_formula
from gmdh_desktop.preprocessing.features import format_epoch_days
from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.reports.provenance import describe_origin, describe_used_rows
from gmdh_desktop.workflow.intervals import build_prediction_interval
from gmdh_desktop.workflow.predicting import Predictions, predict_case
from gmdh_desktop.workflow.run import Run
from gmdh_engine.i18n import tr

_PREDICTION_ROW = 2
_UNIT_COLUMN, _WARNING_COLUMN = 4, 5
_MAX_FORMULA_TEXT_LENGTH = 1500


def add_calculator(writer: WorkbookWriter, run: Run) -> None:
    worksheet = writer.add_worksheet(tr("Calculator"), [34, 18, 14, 14, 10, 44])
    features, feature_indices = run.preprocessor.features, run.preprocessor.get_feature_indices(run.model)
    header_row = _PREDICTION_ROW + len(run.model.class_labels) + 3
    input_rows = {index: row for row, index in enumerate(feature_indices, header_row + 1)}
    cells = {
        index: InputCell(
            features[index],
            writer.format_address(worksheet, row, 1),
            build_cell_encoding(features[index], run.table),
            Dialect(),
        )
        for index, row in input_rows.items()
    }
    calculation = CalculationSheet(writer, run, cells)

    writer.write_cell(worksheet, 0, 0, tr("Type the inputs into the yellow cells."), "title")
    unit_heading = tr("Unit") if any(features[index].unit for index in feature_indices) else ""
    header = [tr("Input"), tr("Value"), tr("Lowest"), tr("Highest"), unit_heading, ""]
    writer.write_row(worksheet, header_row, header, "header")
    for index, row in input_rows.items():
        _add_input(writer, worksheet, row, cells[index], calculation)

    writer.write_cell(worksheet, _PREDICTION_ROW, 0, run.preprocessor.target, "answer")
    add_outputs = _add_class_outputs if run.model.class_labels else _add_number_outputs
    add_outputs(writer, worksheet, run, calculation, predict_case(run, {}))
    headline = create_report(run).format_headline() if run.accuracy else ""
    writer.write_paragraph(worksheet, header_row - 2, headline)
    formula_text = str(format_run_formula(run))
    paragraphs = [
        formula_text if len(formula_text) < _MAX_FORMULA_TEXT_LENGTH else "",
        tr("The sheet “{sheet}” shows the calculation term by term.", sheet=calculation.name),
        f"{describe_used_rows(run)} {describe_origin()}",
    ]
    for row, text in enumerate(filter(None, paragraphs), header_row + len(input_rows) + 2):
        writer.write_paragraph(worksheet, row, text)


def _add_number_outputs(
    writer: WorkbookWriter, worksheet: Any, run: Run, calculation: CalculationSheet, default: Predictions
) -> None:
    target, row = run.table.column(run.preprocessor.target), _PREDICTION_ROW
    writer.set_prediction_precision(float(np.ptp(target.values[run.row_mask])))
    prediction = calculation.write_assignments(run.model)[0]
    wrap_in_checks = calculation.printer.wrap_in_checks
    writer.write_formula(worksheet, row, 1, wrap_in_checks(prediction), default.values[0], "answer")
    writer.write_cell(worksheet, row, _UNIT_COLUMN, target.unit)
    interval = build_prediction_interval(run)
    if interval is None or default.lower is None or default.upper is None:
        return
    headings, values = (tr("95% from"), tr("95% to")), (default.lower[0], default.upper[0])
    for offset, bound in enumerate(calculation.write_interval(interval, prediction)):
        writer.write_cell(worksheet, row - 1, 2 + offset, headings[offset], "caption")
        writer.write_formula(worksheet, row, 2 + offset, wrap_in_checks(bound), values[offset], "bound")


def _add_class_outputs(
    writer: WorkbookWriter, worksheet: Any, run: Run, calculation: CalculationSheet, default: Predictions
) -> None:
    assert default.probabilities is not None
    printer, labels = calculation.printer, run.model.class_labels
    probabilities, class_number = calculation.write_classifier(run.model)
    label_formula = printer.format_label(class_number, dict(enumerate((tr("undecided"), *labels))))
    writer.write_formula(
        worksheet,
        _PREDICTION_ROW,
        1,
        printer.wrap_in_checks(label_formula),
        default.get_labels()[0],
        "answer",
    )
    for code, (label, probability) in enumerate(zip(labels, probabilities, strict=True)):
        row, value = _PREDICTION_ROW + 1 + code, float(default.probabilities[0, code])
        writer.write_cell(worksheet, row, 0, format_probability_heading(label))
        writer.write_formula(worksheet, row, 1, printer.wrap_in_checks(probability), value, "percentage")


def _add_input(
    writer: WorkbookWriter, worksheet: Any, row: int, cell: InputCell, calculation: CalculationSheet
) -> None:
    feature, dialect = cell.feature, cell.dialect
    writer.write_cell(worksheet, row, 0, feature.name)
    if feature.kind == "category":
        writer.write_cell(worksheet, row, 1, feature.levels[0], "input text")
        levels_range = calculation.write_levels(feature)
        worksheet.data_validation(row, 1, row, 1, {"validate": "list", "source": "=" + levels_range})
        return
    values: list[Any] = [feature.typical, feature.minimum, feature.maximum]
    if feature.kind == "date":
        values = [np.datetime64(format_epoch_days(days)) for days in values]
    writer.write_cell(worksheet, row, 1, values[0], "input date" if feature.kind == "date" else "input")
    writer.write_cell(worksheet, row, 2, values[1])
    writer.write_cell(worksheet, row, 3, values[2])
    writer.write_cell(worksheet, row, _UNIT_COLUMN, feature.unit)
    value, minimum, maximum = (
        cell.format_value().text,
        *map(dialect.format_number, (feature.minimum, feature.maximum)),
    )
    range_warning = dialect.format_string(tr("Outside the range that the model learned from"))
    missing_warning = dialect.format_string(
        tr("No valid value, so the typical one is used") if feature.is_imputed else tr("No valid value")
    )
    range_check = f'IF(OR({value}<{minimum},{value}>{maximum}),{range_warning},"")'
    formula = f"IF({cell.format_presence()},{range_check},{missing_warning})"
    writer.write_formula(worksheet, row, _WARNING_COLUMN, formula, "", "warning")
