"""The validation error as text. The model selection criterion is never reported here."""

from dataclasses import dataclass

import numpy as np

from gmdh_desktop.common.formatting import format_error_value, format_percent
from gmdh_desktop.workflow.run import Run
from gmdh_desktop.workflow.validation_result import ValidationResult
from gmdh_engine.classification import compute_roc_curve
from gmdh_engine.i18n import make_plural_text, tr

_MIN_AUC_STANDARD_ERRORS = 3.0
# An error above this multiple of the baseline error is attributed to the method, not to the inputs.
_FAILURE_ERROR_RATIO = 2.0
# With over two classes, a rare one takes the headline if most of it, and more than this many rows, is missed.
_MIN_HEADLINE_FALSE_NEGATIVES = 5
# A model whose error exceeds the baseline's by this factor overfits whatever effect there is.
_MAX_WEAK_EFFECT_ERROR_RATIO = 1.05


@dataclass(frozen=True)
class ValidationSummary:
    """`headline` is the main result; `detail` gives the baseline and the validation method."""

    headline: str
    detail: str

    def __str__(self) -> str:
        return f"{self.headline}. {self.detail}".strip()


def summarize_validation(run: Run) -> ValidationSummary:
    validation = run.accuracy
    if validation is None:
        if not run.model.inputs and not run.is_manually_selected and not run.result.stopped:
            return ValidationSummary(tr("No input helps"), "")
        return ValidationSummary(tr("The error on unseen rows is not known yet"), "")
    if validation.probabilities is None:
        headline, baseline = _describe_numeric_error(run, validation)
    else:
        headline, baseline = _describe_class_error(run, validation)
    detail = f"{baseline} {describe_validation_method(validation)}"
    if validation.groups is not None and not validation.is_ordered:
        detail += " " + (
            tr("Rows with the same inputs were left out together.")
            if run.setup.group is None
            else tr("The error is for a new “{column}”.", column=run.setup.group)
        )
    if run.model.inputs and (validation.beats_baseline or validation.detects_rare_class):
        return ValidationSummary(headline, detail)
    diagnosis, advice = _describe_poor_fit(run, validation)
    return ValidationSummary(diagnosis, f"{headline}. {detail} {advice}".strip())


def count_class_outcomes(validation: ValidationResult, class_code: int) -> dict[str, int]:
    """Return the true positives, false negatives (undecided rows included) and false positives."""
    is_actual, is_predicted = validation.actual == class_code, validation.predicted == class_code
    return {
        "caught": int(np.sum(is_actual & is_predicted)),
        "missed": int(np.sum(is_actual & ~is_predicted)),
        "false_alarms": int(np.sum(~is_actual & is_predicted)),
    }


def _describe_numeric_error(run: Run, validation: ValidationResult) -> tuple[str, str]:
    error, baseline_error = (
        f"{format_error_value(value)} {run.target_unit}".strip()
        for value in (validation.error, validation.baseline_error)
    )
    headline = tr("Typical error in “{target}”: {error}", target=run.setup.target, error=error)
    return headline, tr("Always the mean: {error}.", error=baseline_error)


def _describe_class_error(run: Run, validation: ValidationResult) -> tuple[str, str]:
    """Return the headline and the sentences that follow it. A rare class comes before the accuracy."""
    accuracy = tr("Right in {share} of cases", share=format_percent(validation.decided_accuracy))
    if not validation.decided_mask.all():
        accuracy = tr(
            "Right in {share} of the {decided} of cases that it decides",
            share=format_percent(validation.decided_accuracy),
            decided=format_percent(float(validation.decided_mask.mean())),
        )
    baseline = tr("Always the commonest class: {share}.", share=format_percent(1 - validation.baseline_error))
    if (rare_class := validation.rare_class) is None:
        return accuracy, baseline
    labels, counts = run.model.class_labels, count_class_outcomes(validation, rare_class)
    outcomes = tr(
        "“{label}”: caught {caught}, missed {missed}, false alarms {alarms}",
        label=str(labels[rare_class]),
        caught=counts["caught"],
        missed=counts["missed"],
        alarms=counts["false_alarms"],
    )
    if len(labels) == 2:
        cutoff = format_percent(run.cutoff if rare_class else 1 - run.cutoff)
        return outcomes, f"{tr('Cut-off: {cutoff}.', cutoff=cutoff)} {accuracy}. {baseline}"
    is_overlooked = counts["missed"] > max(counts["caught"], _MIN_HEADLINE_FALSE_NEGATIVES)
    return (outcomes, f"{accuracy}. {baseline}") if is_overlooked else (accuracy, f"{outcomes}. {baseline}")


def _describe_poor_fit(run: Run, validation: ValidationResult) -> tuple[str, str]:
    """Return (diagnosis, advice). The inputs are reported as uninformative only if no other cause applies."""
    if 2 * validation.failed_fold_count >= validation.folds:
        return tr("Too few rows to measure the error"), tr("Add rows or use fewer terms.")
    if len(outlier_rows := validation.row_indices[validation.outlier_mask]):
        advice = make_plural_text(
            "Much of the error is in {count} row: {rows}. Correct it or leave it out.",
            "Much of the error is in {count} rows: {rows}. Correct them or leave them out.",
            len(outlier_rows),
            rows=[str(run.table.get_file_row_number(row)) for row in sorted(outlier_rows)],
        )
        return tr("An outlier spoils the result"), str(advice)
    if (
        validation.probabilities is None
        and validation.error > _FAILURE_ERROR_RATIO * validation.baseline_error
    ):
        return tr("Worse than a constant answer"), tr("Add rows or use fewer terms.")
    no_improvement = tr("No better than a constant answer")
    if run.model.inputs and _has_significant_auc(validation):
        return no_improvement, tr("Its chances do tell the classes apart, so go by them.")
    if run.model.inputs and len(run.preprocessor.names) > len(run.row_indices):
        return no_improvement, tr("Add rows or use fewer terms.")
    if validation.has_signal:
        if run.model.inputs and validation.error < _MAX_WEAK_EFFECT_ERROR_RATIO * validation.baseline_error:
            return tr("A weak but real effect"), tr("The inputs matter, but they explain little of it.")
        return no_improvement, tr("The inputs are related to the target, so try another method.")
    if run.is_manually_selected or run.result.stopped:
        return no_improvement, ""
    has_gain = run.model.inputs and validation.error < validation.baseline_error
    if validation.is_ordered and has_gain:
        return tr("No clear gain on later rows"), tr("Values that drift can agree this well by chance.")
    if validation.is_ordered:
        return tr("No input helps on later rows"), ""
    if not run.model.inputs:
        return tr("No input helps"), ""
    if has_gain:
        return tr("Too few rows to tell whether the inputs help"), ""
    return no_improvement, tr("Its terms may be there by chance.")


def describe_validation_method(validation: ValidationResult) -> str:
    if validation.folds == 1:
        message = make_plural_text(
            "Measured on {count} row that was held out of the whole search.",
            "Measured on {count} rows that were held out of the whole search.",
            len(validation.row_indices),
        )
        return str(message)
    if validation.is_ordered:
        return tr("Measured on later rows than those that the model learned from.")
    return tr("Measured on unseen rows ({folds}-fold cross-validation).", folds=validation.folds)


def _has_significant_auc(validation: ValidationResult) -> bool:
    """Return whether any class's one-vs-rest AUC is significantly above 0.5, even if it is never
    predicted.
    """
    if validation.probabilities is None:
        return False
    sample_size = validation.effective_row_count
    for code, probabilities in enumerate(validation.probabilities.T):
        class_mask = validation.actual == code
        if roc := compute_roc_curve(
            class_mask.astype(np.intp), np.column_stack([1 - probabilities, probabilities])
        ):
            null_standard_error = (
                12 * sample_size * class_mask.mean() * (1 - class_mask.mean())
            ) ** -0.5  # Mann-Whitney U test.
            if roc.area > 0.5 + _MIN_AUC_STANDARD_ERRORS * null_standard_error:
                return True
    return False
