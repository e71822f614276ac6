"""The rule of a classifier with two classes and one or two inputs, in plain terms."""

import math

import numpy as np
import scipy

from gmdh_desktop.preprocessing.features import Feature, format_epoch_days
from gmdh_desktop.reports.importance import compute_importances
from gmdh_desktop.reports.model_view import (
    Case,
    ModelView,
    create_model_view,
    get_tick_labels,
    is_continuous,
    make_grid,
)
from gmdh_desktop.workflow.run import Run
from gmdh_engine.i18n import format_number, tr

_GRID_SIZE, _MIN_PLANE_ROWS, _RANGE_DIGITS = 1_001, 6, 4
_MAX_BRANCHES, _MAX_INTERVALS = 8, 3
_SLICE_QUANTILES = (0.1, 0.5, 0.9)


def describe_decision_rule(run: Run) -> str:
    """Return when the rarer class is the answer, at the run's cutoff; "" if no short rule exists."""
    if len(run.model.class_labels) != 2 or not run.model.inputs:
        return ""
    view = create_model_view(run)
    if len(view.indices) > 2:
        return ""
    code = int(view.actual.mean() <= 0.5)
    # The threshold is put on the most important continuous input.
    index, *other_indices = sorted(
        compute_importances(view), key=lambda i: not is_continuous(view.features[i])
    )
    if not other_indices:
        return _describe_answer(view, code, _find_condition(view, code, index, {}))
    other_index, other = other_indices[0], view.features[other_indices[0]]
    if not is_continuous(other):
        values = make_grid(other, _GRID_SIZE)
    elif condition := _find_linear_condition(view, code, index, other_index):
        return _describe_answer(view, code, condition)
    else:
        values = np.unique(np.nanquantile(view.raw_values[other_index], _SLICE_QUANTILES, method="nearest"))
    if len(values) > _MAX_BRANCHES:
        return ""
    answers = {
        value: _describe_answer(view, code, _find_condition(view, code, index, {other_index: value}))
        for value in values.tolist()
    }
    lines = (
        tr("At {input} = {value}: {rule}", input=other.name, value=_format_value(other, value), rule=answer)
        for value, answer in answers.items()
    )
    return "\n".join(lines) if all(answers.values()) else ""


def _describe_answer(view: ModelView, code: int, condition: str | bool) -> str:
    """`condition` is a bool if the class `code` is always or never the answer, and "" if it is not known."""
    label, other_label = view.classes[code], view.classes[1 - code]
    if isinstance(condition, bool):
        return tr("“{label}” in every case.", label=label if condition else other_label)
    if not condition:
        return ""
    return tr(
        "“{label}” if {condition}, otherwise “{other}”.", label=label, condition=condition, other=other_label
    )


def _find_condition(view: ModelView, code: int, index: int, case: Case) -> str | bool:
    feature = view.features[index]
    grid = make_grid(feature, _GRID_SIZE)
    answers = view.compute_outputs({**case, index: grid}).values
    if not (answers >= 0).all():  # Some cases are undecided or have no prediction.
        return ""
    is_match = answers == code
    if is_match.all() or not is_match.any():
        return bool(is_match[0])
    if not is_continuous(feature):
        conditions = [f"{feature.name} = {_format_value(feature, value)}" for value in grid[is_match]]
        return _join_alternatives(conditions) if len(conditions) <= _MAX_BRANCHES else ""

    def format_threshold(position: int) -> str:
        fine_grid = np.linspace(grid[position], grid[position + 1], _GRID_SIZE)
        fine_answers = view.compute_outputs({**case, index: fine_grid}).values
        return _format_value(feature, fine_grid[np.argmax(fine_answers != fine_answers[0])])

    positions = np.flatnonzero(is_match[1:] != is_match[:-1]).tolist()
    bounds = [None] * int(is_match[0]) + positions + [None] * int(is_match[-1])
    if len(bounds) > 2 * _MAX_INTERVALS:
        return ""
    texts = ["" if position is None else format_threshold(position) for position in bounds]
    return _join_alternatives(
        [_format_interval(feature.name, *interval) for interval in zip(texts[::2], texts[1::2], strict=True)]
    )


def _find_linear_condition(view: ModelView, code: int, *indices: int) -> str:
    """Return "a + w·b > c" if the log-odds are linear in the two features, and otherwise ""."""
    features = [view.features[index] for index in indices]
    outputs = view.compute_outputs(view.get_sample_case(*indices))
    if outputs.probabilities is None or outputs.vote_fractions is not None:
        return ""
    log_odds = np.subtract(*np.log(np.maximum(outputs.probabilities, 1e-300)).T[[code, 1 - code]])
    design = np.column_stack([np.ones(len(log_odds)), *(view.raw_values[i] for i in indices)])
    design[:, 1:] = (design[:, 1:] - [f.minimum for f in features]) / [
        f.maximum - f.minimum for f in features
    ]
    mask = (np.abs(log_odds) < 600) & np.isfinite(design).all(axis=1)
    if mask.sum() < _MIN_PLANE_ROWS or any(feature.kind == "date" for feature in features):
        return ""
    intercept, *scaled_slopes = weights = np.linalg.lstsq(design[mask], log_odds[mask])[0]
    if not np.abs(design[mask] @ weights - log_odds[mask]).max() < 1e-6 * np.ptp(log_odds[mask]):
        return ""
    slopes = [slope / (f.maximum - f.minimum) for slope, f in zip(scaled_slopes, features, strict=True)]
    first, second = np.argsort(np.abs(scaled_slopes))[::-1]
    cutoff_log_odds = scipy.special.logit(view.run.cutoff if code else 1 - view.run.cutoff)
    weight = float(f"{slopes[second] / slopes[first]:.4g}")
    # The rounded weight is compensated at the second feature's typical value.
    offset = slopes[second] * (features[second].typical - features[second].minimum)
    threshold = features[first].minimum + (cutoff_log_odds - intercept - offset) / slopes[first]
    threshold += weight * features[second].typical
    product = f"{format_number(abs(weight))}·{features[second].name}"
    total = f"{features[first].name} {'+' if weight > 0 else '-'} {product}"
    return f"{total} {'>' if slopes[first] > 0 else '<'} {_format_value(features[first], threshold)}"


def _format_interval(name: str, low: str, high: str) -> str:
    if low and high:
        return f"{low} < {name} < {high}"
    return f"{name} > {low}" if low else f"{name} < {high}"


def _join_alternatives(conditions: list[str]) -> str:
    first, *rest = conditions
    return tr("{first} or {second}", first=first, second=_join_alternatives(rest)) if rest else first


def _format_value(feature: Feature, value: float) -> str:
    """Format a raw value, rounded to `_RANGE_DIGITS` significant digits of the feature's range."""
    if feature.levels:
        return get_tick_labels(feature)[int(value)]
    if feature.kind == "date":
        return format_epoch_days(round(value))
    decimals = _RANGE_DIGITS - 1 - math.floor(math.log10(feature.maximum - feature.minimum))
    return format_number(round(float(value), decimals) + 0.0, ",.12g")
