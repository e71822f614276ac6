"""Regression diagnostics: predicted against actual values, and residual plots."""

import numpy as np

from gmdh_desktop.common.elements import BLUE, GREY, RED, Chart, Layer, ReportTable, make_report_table
from gmdh_desktop.reports.leverage import compute_leverage, standardize_residuals
from gmdh_desktop.reports.sampling import describe_sample, include_extremes, sample_plot_indices
from gmdh_desktop.reports.validation_summary import describe_validation_method
from gmdh_desktop.tables.units import append_unit
from gmdh_desktop.workflow.run import Run
from gmdh_desktop.workflow.validation_result import ValidationResult
from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.i18n import tr
from gmdh_engine.monitor import Monitor
from gmdh_engine.statistics import compute_normal_quantiles

# The conventional Cook's distance above which a row is considered influential.
_COOKS_DISTANCE_THRESHOLD = 0.5


def build_diagnostic_charts(
    run: Run, in_sample: ValidationResult, monitor: Monitor | None = None
) -> dict[str, Chart]:
    """Return the diagnostic charts by name. Each point's key is its row index in the table.

    "predicted" and "residuals" show out-of-fold predictions if available.
    """
    evaluation = run.accuracy or in_sample
    charts = {
        "predicted": build_predicted_chart(run, evaluation),
        "residuals": _build_residual_chart(evaluation, run.target_unit),
    }
    residuals = (
        np.log(in_sample.actual / in_sample.predicted)
        if run.preprocessor.log_target
        else _compute_residuals(in_sample)
    )
    leverage = compute_leverage(run, in_sample.row_indices, monitor)
    standardized = standardize_residuals(residuals, leverage)
    charts["quantiles"] = _build_qq_chart(standardized, in_sample.row_indices)
    charts["leverage"] = _build_leverage_chart(standardized, leverage, in_sample.row_indices)
    return charts


def build_class_leverage_chart(
    run: Run, in_sample: ValidationResult, monitor: Monitor | None = None
) -> Chart:
    """Return the leverage chart of a classifier, with the absolute deviance residuals."""
    assert in_sample.probabilities is not None
    probabilities = in_sample.probabilities[
        np.arange(len(in_sample.actual)), in_sample.actual.astype(np.intp)
    ]
    deviances = np.sqrt(-2 * np.log(np.clip(probabilities, 1e-15, 1)))
    return _build_leverage_chart(
        deviances, compute_leverage(run, in_sample.row_indices, monitor), in_sample.row_indices
    )


def build_error_table(run: Run, in_sample: ValidationResult) -> ReportTable:
    columns = {tr("Fitted rows"): in_sample}
    if run.accuracy is not None:
        columns = {tr("Unseen rows"): run.accuracy, **columns}
    rows = [
        (tr("Typical error (RMSE)"), *(metrics.error for metrics in columns.values())),
        (tr("Always the mean (RMSE)"), *(metrics.baseline_error for metrics in columns.values())),
        (tr("Average error (MAE)"), *(metrics.mean_absolute_error for metrics in columns.values())),
        (tr("Share explained (R²)"), *(metrics.r_squared for metrics in columns.values())),
    ]
    rows[:3] = [(append_unit(str(name), run.target_unit), *values) for name, *values in rows[:3]]
    return make_report_table(tr("Accuracy"), (tr("Measure"), *columns), rows)


def describe_evaluation_rows(validation: ValidationResult) -> str:
    if validation.folds:
        return describe_validation_method(validation)
    return tr("These are the rows that the model learned from, so it looks better than it is.")


def _compute_residuals(validation: ValidationResult) -> Floats:
    return validation.actual - validation.predicted


def _make_scatter_layer(x: Floats, y: Floats, row_indices: Ints, *magnitudes: Floats) -> tuple[Layer, str]:
    """Return a scatter layer of a sample that includes the largest `magnitudes`, and its sampling note."""
    sample_indices = include_extremes(sample_plot_indices(len(row_indices)), *magnitudes)
    return Layer(
        "points", x[sample_indices], y[sample_indices], colour=BLUE, keys=row_indices[sample_indices]
    ), describe_sample(len(sample_indices), len(row_indices))


def _make_reference_line(x: Floats, slope: float, label: str = "") -> Layer:
    endpoints = np.array([x.min(), x.max()])
    return Layer("dashes", endpoints, slope * endpoints, label, GREY)


def build_predicted_chart(run: Run, validation: ValidationResult) -> Chart:
    points, sampling_note = _make_scatter_layer(
        validation.actual,
        validation.predicted,
        validation.row_indices,
        np.abs(_compute_residuals(validation)),
    )
    return Chart(
        tr("Predicted against actual"),
        tr("Actual {target}", target=run.target_label),
        append_unit(tr("Predicted"), run.target_unit),
        (points, _make_reference_line(points.x, 1, tr("A perfect prediction"))),
        note=f"{describe_evaluation_rows(validation)} {sampling_note}".strip(),
    )


def _build_residual_chart(validation: ValidationResult, unit: str) -> Chart:
    residuals = _compute_residuals(validation)
    points, sampling_note = _make_scatter_layer(
        validation.predicted, residuals, validation.row_indices, np.abs(residuals)
    )
    advice = tr("A curve or a funnel means that the model misses something.")
    return Chart(
        tr("Errors (residuals)"),
        append_unit(tr("Predicted"), unit),
        append_unit(tr("Actual minus predicted"), unit),
        (points, _make_reference_line(points.x, 0)),
        note=f"{advice} {describe_evaluation_rows(validation)} {sampling_note}".strip(),
    )


def _build_qq_chart(standardized: Floats, row_indices: Ints) -> Chart:
    order = np.argsort(standardized)
    points, sampling_note = _make_scatter_layer(
        compute_normal_quantiles(len(row_indices)),
        standardized[order],
        row_indices[order],
        np.abs(standardized[order]),
    )
    advice = tr("The fitted rows lie along the line if their errors are normally distributed.")
    return Chart(
        tr("Shape of the errors (normal quantiles)"),
        tr("Expected of normal errors"),
        tr("Standardised residual"),
        (points, _make_reference_line(points.x, 1)),
        note=f"{advice} {sampling_note}".strip(),
    )


def _build_leverage_chart(standardized: Floats, leverage: Floats, row_indices: Ints) -> Chart:
    cooks_distance = standardized**2 * leverage / (leverage.sum() * np.maximum(1 - leverage, 1e-12))
    points, sampling_note = _make_scatter_layer(leverage, standardized, row_indices, cooks_distance, leverage)
    influential = np.flatnonzero(cooks_distance > _COOKS_DISTANCE_THRESHOLD)
    label = tr("Sways the fit (Cook's distance over {limit})", limit=_COOKS_DISTANCE_THRESHOLD)
    influential_layer = Layer(
        "squares", leverage[influential], standardized[influential], label, RED, keys=row_indices[influential]
    )
    advice = tr("Fitted rows far to the right have unusual inputs. Check those that are far from zero too.")
    return Chart(
        tr("Unusual rows (leverage)"),
        tr("Leverage"),
        tr("Standardised residual"),
        (points, _make_reference_line(points.x, 0), *([influential_layer] if len(influential) else [])),
        note=f"{advice} {sampling_note}".strip(),
    )
