"""A single case entered by the user: value parsing, the prediction as text, and what-if curves."""

import math
from collections.abc import Mapping
from datetime import UTC, datetime

import numpy as np

from gmdh_desktop.common.elements import COLOURS, ORANGE, Chart, Layer
from gmdh_desktop.common.formatting import format_percent
from gmdh_desktop.preprocessing.features import SECONDS_PER_DAY, Feature, format_epoch_days
from gmdh_desktop.reports.validation_summary import ValidationSummary
from gmdh_desktop.workflow.predicting import Predictions, compute_what_if_curve
from gmdh_desktop.workflow.run import Run
from gmdh_engine.arrays import Floats
from gmdh_engine.i18n import format_number, get_current_language, tr
from gmdh_engine.problem import MAX_MAGNITUDE

_MAX_DISPLAYED_CLASSES = 5
_CLASS_COLOURS = tuple(colour for colour in COLOURS if colour != ORANGE)


def format_feature_value(feature: Feature, value: float) -> str:
    return format_epoch_days(value) if feature.kind == "date" else format_number(float(value), ".10g")


def format_typical_value(feature: Feature) -> str:
    """Format the feature's typical value, rounded to about five significant digits of its range."""
    if feature.kind == "date":
        return format_feature_value(feature, max(math.floor(feature.typical), feature.minimum))
    if feature.is_binary:
        return format_feature_value(feature, feature.typical)
    rounded = round(feature.typical, 4 - math.floor(math.log10(feature.maximum - feature.minimum)))
    return format_feature_value(
        feature, rounded if feature.minimum <= rounded <= feature.maximum else feature.typical
    )


def parse_feature_value(feature: Feature, text: str) -> float | None:
    """Parse `text` as a raw value. Return NaN if it is empty, and None if it is invalid or ambiguous."""
    language, text = get_current_language(), text.strip().replace("−", "-")
    if not text:
        return math.nan
    try:
        if feature.kind == "date":
            seconds = datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()
            return seconds / SECONDS_PER_DAY
        if language.thousands == "." and "." in text:
            return None
        value = float("".join(text.split()).replace(language.decimal, "."))
    except ValueError:
        return None
    return value if abs(value) <= MAX_MAGNITUDE else None


def describe_training_range(feature: Feature) -> str:
    low, high = format_feature_value(feature, feature.minimum), format_feature_value(feature, feature.maximum)
    return tr("The model learned from {low} to {high}. The up and down keys change it.", low=low, high=high)


def adjust_feature_value(feature: Feature, value: float | None, direction: int) -> float:
    """Return the next round value in `direction` (1 or -1); 10 to 100 steps span the training range."""
    if value is None or math.isnan(value):
        return feature.typical
    if feature.is_binary:
        return feature.maximum if direction > 0 else feature.minimum
    step = 10.0 ** math.floor(math.log10((feature.maximum - feature.minimum) / 10))
    step = max(step, 1.0) if feature.kind == "date" else step
    return (round(value / step) + direction) * step if abs(value) < 1e15 * step else value


def summarize_prediction(prediction: Predictions, unit: str = "") -> ValidationSummary:
    if not prediction.defined[0]:
        return ValidationSummary(tr("No prediction"), "")
    if prediction.probabilities is not None:
        details = [
            tr(
                "Chances: {shares}.",
                shares=_format_top_classes(prediction.classes, prediction.probabilities[0]),
            )
        ]
        if prediction.vote_fractions is not None:
            details.append(
                tr(
                    "Votes: {shares}.",
                    shares=_format_top_classes(prediction.classes, prediction.vote_fractions[0]),
                )
            )
        return ValidationSummary(prediction.get_labels()[0], "\n".join(details))
    value = float(prediction.values[0])
    if prediction.lower is None or prediction.upper is None:
        return ValidationSummary(f"{format_number(value)} {unit}".strip(), "")
    low, high = float(prediction.lower[0]), float(prediction.upper[0])
    value_text, low_text, high_text = (
        _format_to_interval_precision(number, high - low) for number in (value, low, high)
    )
    interval = tr("95% of such cases lie between {low} and {high}.", low=low_text, high=high_text)
    return ValidationSummary(f"{value_text} {unit}".strip(), interval)


def _format_top_classes(classes: tuple[str, ...], fractions: Floats) -> str:
    return "; ".join(
        f"{format_percent(fractions[k])} ({classes[k]})"
        for k in np.argsort(-fractions, kind="stable")[:_MAX_DISPLAYED_CLASSES]
    )


def _format_to_interval_precision(value: float, width: float) -> str:
    """Format `value` with the number of decimals that is meaningful for an interval of `width`."""
    if not (0 < width < math.inf and 1e-4 < abs(value) < 1e12):
        return format_number(value)
    decimals = min(2 - math.floor(math.log10(width)), 9 - math.floor(math.log10(abs(value))))
    return format_number(value, f",.{max(decimals, 0)}f")


def build_what_if_chart(
    run: Run, case: Mapping[str, float], prediction: Predictions, feature: Feature
) -> Chart:
    """Plot the prediction as `feature` varies and the other inputs are fixed. `prediction` is for `case`."""
    values, curve = compute_what_if_curve(run, case, feature.name)
    scale = SECONDS_PER_DAY if feature.kind == "date" else 1
    x, case_x = values * scale, np.array([case.get(feature.name, feature.typical) * scale], dtype=np.float64)
    is_discrete = bool(feature.levels) or feature.is_binary
    layers = []
    if curve.probabilities is not None and prediction.probabilities is not None:
        top_classes = np.argsort(-np.nan_to_num(curve.probabilities).max(axis=0), kind="stable")[
            :_MAX_DISPLAYED_CLASSES
        ]
        for colour_index, class_code in enumerate(np.sort(top_classes)):
            colour = _CLASS_COLOURS[colour_index]
            layers.append(
                Layer(
                    "points" if is_discrete else "line",
                    x,
                    100 * curve.probabilities[:, class_code],
                    curve.classes[class_code],
                    colour,
                )
            )
        case_y, y_label = 100 * prediction.probabilities.max(axis=1), tr("Chance, %")
    else:
        if curve.lower is not None:
            layers.append(
                Layer(
                    "whiskers" if is_discrete else "band",
                    x,
                    curve.lower,
                    tr("95% interval"),
                    upper=curve.upper,
                )
            )
        layers.append(Layer("points" if is_discrete else "line", x, curve.values))
        case_y, y_label = prediction.values, run.target_label
    layers.append(Layer("star", case_x, case_y, tr("This case"), ORANGE))
    return Chart(
        tr("What if {column} changes", column=feature.name),
        feature.label,
        y_label,
        tuple(layers),
        x_ticks=tuple(level or tr("(empty)") for level in feature.levels),
        x_dates=feature.kind == "date",
    )
