"""Comparison of runs. Only runs validated on the same rows and folds are plotted together."""

from collections.abc import Sequence

import numpy as np

from gmdh_desktop.common.elements import (
    GREY,
    ORANGE,
    Chart,
    Layer,
    ReportTable,
    drop_blank_columns,
    make_report_table,
)
from gmdh_desktop.common.formatting import format_error_value
from gmdh_desktop.reports.base import ValidationMetrics
from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.reports.provenance import describe_changed_settings
from gmdh_desktop.reports.search import MANUAL_SELECTION_NOTE
from gmdh_desktop.tables.units import append_unit
from gmdh_desktop.workflow.result import RunResult
from gmdh_engine.i18n import tr

_MAX_NAMED_POINTS = 3


def describe_incomparability(run_result: RunResult, reference: RunResult) -> str:
    """Return why `run_result` is not comparable with `reference`, or "" if no reason is known."""
    if run_result is reference:
        return ""
    if not _has_same_target(run_result, reference):
        return tr("Not comparable: another target ({target})", target=run_result.setup.target)
    is_comparable = run_result.has_same_rows(reference)
    if (metrics := create_report(run_result).get_validation_metrics()) and (
        reference_metrics := create_report(reference).get_validation_metrics()
    ):
        is_comparable = np.array_equal(metrics.row_indices, reference_metrics.row_indices) and np.array_equal(
            metrics.actual, reference_metrics.actual
        )
        is_comparable &= metrics.fold_count == reference_metrics.fold_count
    return "" if is_comparable else tr("Not comparable: checked on other rows")


def _select_reference(run_results: Sequence[RunResult], selected: RunResult) -> RunResult:
    """Return `selected` or, if it has at most one fold, the run on the same rows with the most folds.

    A run that was validated on one hold-out fold must not hide the runs that were cross-validated.
    """

    def count_folds(run_result: RunResult) -> int:
        return metrics.fold_count if (metrics := create_report(run_result).get_validation_metrics()) else 0

    if count_folds(selected) > 1:
        return selected
    comparable = (
        run_result
        for run_result in run_results
        if _has_same_target(run_result, selected) and run_result.has_same_rows(selected)
    )
    return max((selected, *comparable), key=count_folds)


def _has_same_target(first: RunResult, second: RunResult) -> bool:
    return (first.setup.target, first.setup.task) == (second.setup.target, second.setup.task)


def build_runs_table(run_results: Sequence[RunResult], selected: RunResult) -> ReportTable:
    """Return a table with one row per run. Errors that are not comparable are left blank."""
    reference = _select_reference(run_results, selected)
    rows = []
    for run_number, run_result in enumerate(run_results, 1):
        incomparability = describe_incomparability(run_result, reference)
        remarks = (
            incomparability,
            tr("Stopped") if run_result.result.stopped else "",
            describe_changed_settings(run_result.setup),
            str(MANUAL_SELECTION_NOTE) if run_result.is_manually_selected else "",
        )
        metrics = None if incomparability else create_report(run_result).get_validation_metrics()
        error, standard_error = (metrics.error, metrics.standard_error) if metrics else (np.nan, np.nan)
        name, size = run_result.setup.method.display_name, run_result.result.model.size
        rows.append(
            (
                run_number,
                name,
                size,
                error,
                standard_error,
                run_result.seconds,
                "; ".join(filter(None, remarks)),
            )
        )
    header = ("#", tr("Method"), tr("Terms"), _get_error_label(reference), "±", tr("Seconds"), tr("Remarks"))
    hints = ("", "", "", tr("Error on unseen rows"), tr("One standard error"), "", "")
    return drop_blank_columns(
        make_report_table(tr("Runs"), header, rows, hints=hints, formats=("", "", "", "", "", ".2f", ""))
    )


def build_comparison_chart(run_results: Sequence[RunResult], selected: RunResult) -> Chart | None:
    """Plot error against model size, or return None if no run has been validated.

    Each point's key is an index into `run_results`.
    """
    reference = _select_reference(run_results, selected)
    runs = {
        index: (run_result, metrics)
        for index, run_result in enumerate(run_results)
        if (metrics := create_report(run_result).get_validation_metrics())
        and not describe_incomparability(run_result, reference)
    }
    if not runs or (reference_metrics := create_report(reference).get_validation_metrics()) is None:
        return None
    sizes, errors, standard_errors = np.array(
        [(run.result.model.size, metrics.error, metrics.standard_error) for run, metrics in runs.values()],
        dtype=np.float64,
    ).T
    selected_mask = np.array([run is selected for run, _ in runs.values()])
    x_range = np.array([0, sizes.max() + 1])
    baseline_error, highest_error = (
        reference_metrics.baseline_error,
        np.nanmax(errors + standard_errors, initial=errors.max()),
    )
    # A baseline far above several runs would squeeze them together, so it goes into the note.
    hides_baseline = len(runs) > 1 and baseline_error > highest_error + np.ptp([*errors, highest_error])
    layers = (
        Layer(
            "dashes",
            x_range,
            np.full(2, reference_metrics.baseline_error),
            reference_metrics.baseline_name,
            GREY,
        ),
        Layer(
            "whiskers",
            sizes,
            errors - standard_errors,
            tr("One standard error"),
            GREY,
            errors + standard_errors,
        ),
        Layer("star", sizes[selected_mask], errors[selected_mask], tr("This run"), ORANGE),
        Layer("points", sizes, errors, keys=np.array(list(runs)), texts=_make_point_labels(runs)),
    )
    note = tr("Lower and further left is better. Runs whose whiskers overlap are about as good.")
    if hides_baseline:
        note += f" {reference_metrics.baseline_name}: {format_error_value(baseline_error)}."
    title = tr("Error on unseen rows")
    return Chart(
        title,
        tr("Terms in the model"),
        _get_error_label(reference),
        layers[int(hides_baseline) :],
        x_integer=True,
        note=note,
    )


def _make_point_labels(runs: dict[int, tuple[RunResult, ValidationMetrics]]) -> tuple[str, ...]:
    """Only a label's first line is drawn, so among many points the method's name is left to the tooltip."""
    separator = " " if len(runs) <= _MAX_NAMED_POINTS else "\n"
    return tuple(
        f"#{index + 1}{separator}{run.setup.method.display_name}" for index, (run, _) in runs.items()
    )


def _get_error_label(run_result: RunResult) -> str:
    names = {
        "number": tr("Typical error"),
        "class": tr("Error of the chances (Brier score)"),
        "forecast": tr("Average error (MAE)"),
    }
    unit = run_result.table.column(run_result.setup.target).unit if run_result.setup.task != "class" else ""
    return append_unit(names[run_result.setup.task], unit)
