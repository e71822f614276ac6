"""The error of a model on a scored file that holds the true answers."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from gmdh_desktop.common.elements import ReportTable
from gmdh_desktop.common.formatting import format_error_value, format_percent
from gmdh_desktop.preprocessing.features import Feature
from gmdh_desktop.reports.classification import build_confusion_table
from gmdh_desktop.tables.parsing.keywords import match_names
from gmdh_desktop.tables.table import Table
from gmdh_desktop.workflow.predicting import Predictions
from gmdh_desktop.workflow.run import Run
from gmdh_desktop.workflow.validation_result import ValidationResult
from gmdh_engine.arrays import Floats
from gmdh_engine.errors import DataError
from gmdh_engine.i18n import tr


@dataclass(frozen=True)
class ScoringAccuracy:
    """`metrics` is the `--json` output. `confusion_table` is None for regression."""

    summary: str
    metrics: dict[str, Any]
    confusion_table: ReportTable | None = None


def measure_scoring_accuracy(run: Run, table: Table, predictions: Predictions) -> ScoringAccuracy | None:
    """Return the accuracy on the rows that have an answer and a prediction, or None if there is none."""
    if (answers := _encode_answers(run, table, predictions)) is None:
        return None
    has_answer = np.isfinite(answers) & predictions.defined
    has_answer[list(table.summary_rows)] = False
    if not len(row_indices := np.flatnonzero(has_answer)):
        return None
    actual, predicted, row_count = answers[row_indices], predictions.values[row_indices], len(row_indices)
    if predictions.probabilities is not None:
        return _measure_classification(run, actual, predicted)
    error = float(np.hypot.reduce(np.abs(predicted - actual)) / row_count**0.5)
    metrics = {
        "rows": row_count,
        "error": error,
        "mean_absolute_error": float(np.abs(predicted - actual).mean()),
    }
    summary = tr(
        "Rows with a true answer: {rows}. Typical error on them (RMSE): {error}.",
        rows=row_count,
        error=format_error_value(error),
    )
    if predictions.lower is not None and predictions.upper is not None:
        is_covered = (predictions.lower[row_indices] <= actual) & (actual <= predictions.upper[row_indices])
        metrics["coverage"] = float(is_covered.mean())
        summary += " " + tr("Inside the 95% interval: {share}.", share=format_percent(metrics["coverage"]))
    return ScoringAccuracy(summary, metrics)


def _encode_answers(run: Run, table: Table, predictions: Predictions) -> Floats | None:
    """Return the target column of `table` as raw values (see `Feature`), or None if it has no usable one."""
    target = run.table.column(run.preprocessor.target)
    if (name := match_names([target.name], table.column_names).get(target.name)) is None:
        return None
    labels = tuple(map(str, predictions.classes))
    feature = Feature(target.name, "category" if labels else "number", 0, 0, 0, labels, unit=target.unit)
    try:
        return feature.encode_column(table.column(name))
    except DataError:  # The answers are optional, so a column of another kind or unit is not an error.
        return None


def _measure_classification(run: Run, actual: Floats, predicted: Floats) -> ScoringAccuracy:
    """An answer that is not one of the model's classes counts as an error, outside the confusion matrix."""
    is_known = actual >= 0
    error = float(np.mean(predicted != actual))
    summary = tr(
        "Rows with a true answer: {rows}. Predicted correctly: {share}.",
        rows=len(actual),
        share=format_percent(1 - error),
    )
    if unknown_count := int(np.count_nonzero(~is_known)):
        summary += " " + tr("Answers of a class that the model does not know: {rows}.", rows=unknown_count)
    validation = ValidationResult(
        np.flatnonzero(is_known), actual[is_known], predicted[is_known], actual[is_known], 0
    )
    table = replace(build_confusion_table(run, validation), note=tr("Each column is a predicted class."))
    confusion = {
        str(label): dict(zip(table.header[1:], map(int, counts), strict=True))
        for label, *counts in zip(*table.columns, strict=True)
    }
    return ScoringAccuracy(summary, {"rows": len(actual), "error": error, "confusion": confusion}, table)
