"""An optimum as text, tables and JSON."""

from typing import Any

from gmdh_desktop.common.elements import ReportTable, drop_blank_columns, make_report_table
from gmdh_desktop.optimization import Optimum
from gmdh_engine.i18n import format_number, tr


def format_objective(optimum: Optimum) -> str:
    goal = optimum.goal
    text = f"{goal.objective.strip()} = {format_number(optimum.objective)}"
    has_interval = (
        goal.conservative and not goal.hit and any(name in goal.objective for name in optimum.intervals)
    )
    return tr("{value} at worst", value=text) if has_interval else text


def build_settings_table(optimum: Optimum) -> ReportTable:
    rows = [
        (optimum.features[name].label, value, tr("no effect") if name in optimum.unused_inputs else None)
        for name, value in sorted(optimum.inputs.items(), key=lambda item: item[0] in optimum.unused_inputs)
    ]
    return drop_blank_columns(make_report_table(tr("Best settings"), (tr("Input"), tr("Value"), ""), rows))


def build_responses_table(optimum: Optimum) -> ReportTable:
    probabilities = _get_probabilities(optimum)
    rows = [
        (
            target,
            value,
            *optimum.intervals.get(target, (None, None)),
            100 * probabilities[target][str(value)] if value in probabilities.get(target, ()) else None,
        )
        for target, value in optimum.predictions.items()
    ]
    header = (tr("Response"), tr("Predicted"), tr("95% from"), tr("95% to"), tr("Chance, %"))
    return drop_blank_columns(make_report_table(tr("Predictions at these settings"), header, rows))


def build_optimum_json(optimum: Optimum) -> dict[str, Any]:
    return {
        "inputs": optimum.inputs,
        "objective": optimum.objective,
        "predictions": optimum.predictions,
        "intervals": {name: {"lower": low, "upper": high} for name, (low, high) in optimum.intervals.items()},
        "probabilities": _get_probabilities(optimum),
        "unused_inputs": optimum.unused_inputs,
        "notes": [str(note) for note in optimum.notes],
    }


def _get_probabilities(optimum: Optimum) -> dict[str, dict[str, float]]:
    return {
        target: dict(zip(prediction.classes, prediction.probabilities[0].tolist(), strict=True))
        for target, prediction in optimum.responses.items()
        if prediction.probabilities is not None
    }
