"""Classifier diagnostics: the confusion matrix, per-class metrics and the binary ROC curve."""

import numpy as np

from gmdh_desktop.common.elements import GREY, ORANGE, Chart, Layer, ReportTable
from gmdh_desktop.reports.diagnostics import describe_evaluation_rows
from gmdh_desktop.workflow.run import Run
from gmdh_desktop.workflow.validation_result import ValidationResult
from gmdh_engine.classification import ConfusionMatrix, compute_confusion_matrix, compute_roc_curve
from gmdh_engine.i18n import tr

_MAX_ROC_POINTS = 300


def get_class_names(run: Run) -> tuple[str, ...]:
    return tuple(map(str, run.model.class_labels))


def build_confusion_matrix(run: Run, validation: ValidationResult) -> ConfusionMatrix:
    return compute_confusion_matrix(
        validation.actual, validation.predicted.astype(np.intp), len(get_class_names(run))
    )


def build_confusion_table(run: Run, validation: ValidationResult) -> ReportTable:
    names, matrix = get_class_names(run), build_confusion_matrix(run, validation)
    predicted_columns = list(zip(names, matrix.counts.T, strict=True))
    if matrix.undecided.any():
        predicted_columns.append((tr("Undecided"), matrix.undecided))
    note = f"{tr('Each column is a predicted class.')} {describe_evaluation_rows(validation)}"
    header, columns = zip((tr("Actual class"), names), *predicted_columns, strict=True)
    return ReportTable(tr("Confusion matrix"), header, columns, note)


def build_class_metrics_table(run: Run, validation: ValidationResult) -> ReportTable:
    matrix = build_confusion_matrix(run, validation)
    recall, precision = 100 * np.array([matrix.recall, matrix.precision], dtype=np.float64)
    return ReportTable(
        tr("Each class"),
        (tr("Class"), tr("Rows"), tr("Found (recall), %"), tr("Right when called (precision), %")),
        (get_class_names(run), matrix.support, recall, precision),
        formats=("", "", ".1f", ".1f"),
    )


def get_minority_class(validation: ValidationResult) -> int:
    """Return the code of the rarer of two classes, which is the default positive class."""
    return int(2 * np.count_nonzero(validation.actual == 1) <= len(validation.actual))


def describe_misclassifications(run: Run, validation: ValidationResult, positive_class: int) -> str:
    names, matrix, negative_class = (
        get_class_names(run),
        build_confusion_matrix(run, validation),
        1 - positive_class,
    )
    return tr(
        "Misses: {misses} of {cases} “{label}”. False alarms: {alarms} of {others} “{other}”.",
        misses=matrix.support[positive_class] - matrix.counts[positive_class, positive_class],
        cases=matrix.support[positive_class],
        label=names[positive_class],
        alarms=matrix.counts[negative_class, positive_class],
        others=matrix.support[negative_class],
        other=names[negative_class],
    )


def build_roc_chart(run: Run, validation: ValidationResult, positive_class: int) -> Chart | None:
    """Return the ROC curve, or None unless both classes occur.

    Each point's key is its cutoff for `positive_class`, in percent.
    """
    assert validation.probabilities is not None
    roc = compute_roc_curve(
        (validation.actual == positive_class).astype(np.intp),
        validation.probabilities[:, [1 - positive_class, positive_class]],
    )
    if roc is None:
        return None
    matrix = build_confusion_matrix(run, validation)
    operating_point = 100 * matrix.counts[:, positive_class] / matrix.support
    path_length = roc.false_positive_rates + roc.true_positive_rates
    point_indices = np.unique(np.searchsorted(path_length, np.linspace(0, path_length[-1], _MAX_ROC_POINTS)))
    keys = np.floor(100 * roc.thresholds[point_indices]).astype(np.intp)
    diagonal = np.array([0.0, 100.0])
    return Chart(
        tr("ROC curve"),
        tr("False alarms, %"),
        tr("Found, %"),
        (
            Layer(
                "line",
                100 * roc.false_positive_rates[point_indices],
                100 * roc.true_positive_rates[point_indices],
                tr("Area {area:.3f}", area=roc.area),
                keys=keys,
            ),
            Layer("dashes", diagonal, diagonal, tr("Guessing"), GREY),
            Layer(
                "star",
                operating_point[[1 - positive_class]],
                operating_point[[positive_class]],
                tr("Cut-off"),
                ORANGE,
            ),
        ),
    )
