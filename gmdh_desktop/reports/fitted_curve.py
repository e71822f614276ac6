"""The model's curve along one input, with the data or their partial residuals."""

import numpy as np

from gmdh_desktop.common.elements import BLUE, COLOURS, ORANGE, Chart, Layer
from gmdh_desktop.preprocessing.features import Feature
from gmdh_desktop.reports.model_view import (
    Case,
    ModelView,
    convert_to_axis,
    get_tick_labels,
    is_continuous,
    make_grid,
)
from gmdh_desktop.reports.sampling import add_jitter
from gmdh_desktop.reports.what_if import format_feature_value
from gmdh_engine.arrays import Floats, Mask
from gmdh_engine.i18n import tr

_CURVE_POINT_COUNT, _MAX_BANDS = 400, 3


def build_data_curve_chart(view: ModelView) -> Chart | None:
    """Return the data with the fitted curve, or None unless the model has one input, or a second that is
    discrete and gets a curve for each value. A point's key is its table row index.
    """
    if not 1 <= len(view.indices) <= 2:
        return None
    x_index, *other_indices = sorted(view.indices, key=lambda i: -len(make_grid(view.features[i], 1_000)))
    if not other_indices:
        layers = _build_layers(view, x_index, {}, view.actual)
    else:
        feature, raw_values = view.features[other_indices[0]], view.raw_values[other_indices[0]]
        values = make_grid(feature, _CURVE_POINT_COUNT).tolist()
        if len(values) > len(COLOURS) or len(view.classes) > 2:
            return None
        labels = get_tick_labels(feature) or [
            f"{feature.name} = {format_feature_value(feature, v)}" for v in values
        ]
        raw_values = np.nan_to_num(raw_values, nan=feature.typical)
        layers = []
        for value, label, colour in zip(values, labels, COLOURS, strict=False):
            case = {other_indices[0]: value}
            layers += _build_layers(view, x_index, case, view.actual, (raw_values == value, label, colour))
    return _make_chart(tr("Data and fitted curve"), view, view.features[x_index], layers, view.build_note())


def build_effect_chart(view: ModelView, index: int) -> Chart:
    """Return the curve along feature `index`. Each point is the curve plus that row's residual."""
    notes, points = [view.describe_fixed_inputs(index)], None
    if not view.classes:
        fitted = view.compute_outputs(view.get_sample_case(*view.indices)).values
        on_curve = view.compute_outputs(view.get_sample_case(index)).values
        with np.errstate(all="ignore"):
            is_relative = view.run.preprocessor.log_target
            points = on_curve * view.actual / fitted if is_relative else on_curve + view.actual - fitted
        notes.append(tr("Each point is the curve plus that row's error (a partial residual)."))
    layers = _build_layers(view, index, {}, points, points_label="")
    return _make_chart(tr("Effect of an input"), view, view.features[index], layers, view.build_note(*notes))


def _build_layers(
    view: ModelView,
    index: int,
    case: Case,
    y: Floats | None,
    group: tuple[Mask, str, str] | None = None,
    points_label: str | None = None,
) -> list[Layer]:
    """Return the band, the points `y` and the curve. `group` is a subset's mask, label and colour."""
    feature = view.features[index]
    grid = make_grid(feature, _CURVE_POINT_COUNT)
    curve, x = view.predict_with_interval({**case, index: grid}), convert_to_axis(feature, grid)
    mask, label, colour = group or (np.ones(len(view.actual), np.bool_), "", ORANGE)
    layers, is_line = [], is_continuous(feature)
    # More overlapping bands would hide the points.
    if curve.lower is not None and all(len(make_grid(view.features[i], 2)) <= _MAX_BANDS for i in case):
        band_label = "" if group else tr("95% interval")
        layers.append(
            Layer("band" if is_line else "whiskers", x, curve.lower, band_label, colour, curve.upper)
        )
    if y is not None and len(view.classes) <= 2:
        point_x = convert_to_axis(feature, view.raw_values[index][mask])
        label = label or (tr("Measured") if points_label is None else points_label)
        layers.append(
            Layer(
                "points",
                add_jitter(point_x) if feature.levels else point_x,
                y[mask] * (100 if view.classes else 1),
                label,
                colour if group else BLUE,
                keys=view.row_indices[mask],
            )
        )
    curves = [(curve.values, "" if group else tr("Formula"), colour)]
    if (probabilities := curve.probabilities) is not None and len(view.classes) == 2:
        curves = [(100 * probabilities[:, 1], *curves[0][1:])]
    elif probabilities is not None:
        codes = np.sort(np.argsort(-np.nan_to_num(probabilities).max(axis=0), kind="stable")[: len(COLOURS)])
        curves = [
            (100 * probabilities[:, k], view.classes[k], c) for k, c in zip(codes, COLOURS, strict=False)
        ]
    return layers + [Layer("line" if is_line else "squares", x, *entry) for entry in curves]


def _make_chart(title: str, view: ModelView, feature: Feature, layers: list[Layer], note: str) -> Chart:
    y_label = tr("Chance, %") if view.classes else view.run.target_label
    return Chart(
        title,
        feature.label,
        tr("Chance of “{label}”, %", label=view.classes[1]) if len(view.classes) == 2 else y_label,
        tuple(layers),
        x_ticks=get_tick_labels(feature),
        x_dates=feature.kind == "date",
        note=note,
    )
