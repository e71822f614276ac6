"""The contour plot of a model over two numeric inputs, with the data."""

from collections.abc import Iterator

import numpy as np

from gmdh_desktop.common.elements import COLOURS, GREY, SEQUENTIAL_COLOURS, Chart, Layer
from gmdh_desktop.common.formatting import format_error_value, format_percent
from gmdh_desktop.common.isolines import trace_isolines
from gmdh_desktop.common.ticks import compute_ticks
from gmdh_desktop.reports.model_view import ModelView, make_grid
from gmdh_engine.arrays import Floats
from gmdh_engine.i18n import tr

_GRID_SIZE, _MAX_LEVELS = 61, 11
_PROBABILITY_LEVELS = (0.1, 0.9)


def build_contour_chart(view: ModelView, x_index: int, y_index: int) -> Chart:
    """A point's key is its table row index. With `x_index == y_index`, only the points are drawn."""
    x, y = (make_grid(view.features[index], _GRID_SIZE) for index in (x_index, y_index))
    prediction = view.predict_with_interval({x_index: np.tile(x, len(y)), y_index: np.repeat(y, len(x))})
    fixed_inputs_note = view.describe_fixed_inputs(x_index, y_index)
    lines: list[Layer] = []
    if prediction.probabilities is None:
        z = prediction.values.reshape(len(y), len(x))
        levels = _choose_levels(z, view.actual)
        positions = np.linspace(0, len(SEQUENTIAL_COLOURS) - 1, len(levels)).round().astype(int)
        colours = [SEQUENTIAL_COLOURS[position] for position in positions]
        for (level, label), colour in zip(levels.items(), colours, strict=True):
            lines += _build_isoline_layers(x, y, z, level, label, colour)
        notes = [tr("Each line joins equal predictions of {target}.", target=view.run.target_label)]
        groups = [(np.ones(len(view.actual), np.bool_), "", GREY)]
        if levels and not fixed_inputs_note:
            nearest = np.abs(view.actual[:, None] - list(levels)).argmin(axis=1)
            groups = [(nearest == index, "", colour) for index, colour in enumerate(colours)]
            notes.append(tr("A point has the colour of its measured value."))
        if prediction.lower is not None and prediction.upper is not None and prediction.defined.any():
            half_width = float(np.nanmedian(prediction.upper - prediction.lower)) / 2
            notes.append(tr("The 95% interval is about ±{width}.", width=format_error_value(half_width)))
    else:
        lines += _build_class_layers(view, x, y, prediction.probabilities.T.reshape(-1, len(y), len(x)))
        groups = [(view.actual == k, name, _get_class_colour(k)) for k, name in enumerate(view.classes)]
        notes = [tr("The answer changes at the solid lines.")]
        if len(view.classes) == 2:
            notes.append(tr("The labels give the chance of “{label}”.", label=view.classes[1]))
    point_x, point_y = view.raw_values[x_index], view.raw_values[y_index]
    points = (
        Layer("points", point_x[mask], point_y[mask], label, colour, keys=view.row_indices[mask])
        for mask, label, colour in groups
    )
    return Chart(
        tr("Contour plot") if len(view.indices) > 2 else tr("Data and fitted contours"),
        view.features[x_index].label,
        view.features[y_index].label,
        (*points, *(lines if x_index != y_index else ())),
        note=view.build_note(*notes, fixed_inputs_note),
    )


def _choose_levels(z: Floats, actual: Floats) -> dict[float, str]:
    """Return round levels with their labels. Corners without data must not take most of them."""
    if not np.isfinite(z).any():
        return {}
    low, high = float(np.nanmin(z)), float(np.nanmax(z))
    if max(low, actual.min()) < min(high, actual.max()):
        low, high = max(low, float(actual.min())), min(high, float(actual.max()))
    return compute_ticks(low, high, _MAX_LEVELS) if high - low > 1e-9 * abs(high) else {}


def _build_class_layers(view: ModelView, x: Floats, y: Floats, probabilities: Floats) -> Iterator[Layer]:
    """`probabilities` has shape (classes, len(y), len(x))."""
    if len(probabilities) == 2:
        for level in dict.fromkeys((view.run.cutoff, *_PROBABILITY_LEVELS)):
            is_cutoff = level == view.run.cutoff
            colour, label = COLOURS[2] if is_cutoff else GREY, format_percent(level)
            yield from _build_isoline_layers(x, y, probabilities[1], level, label, colour, not is_cutoff)
        return
    runner_up, best = np.sort(probabilities, axis=0)[-2:]
    for code, values in enumerate(probabilities):
        margins = values - np.where(values == best, runner_up, best)
        yield from _build_isoline_layers(x, y, margins, 0.0, "", _get_class_colour(code))


def _get_class_colour(code: int) -> str:
    return COLOURS[code % len(COLOURS)]


def _build_isoline_layers(
    x: Floats, y: Floats, z: Floats, level: float, label: str, colour: str, is_dashed: bool = False
) -> Iterator[Layer]:
    """Yield the lines of `level`, and a one-point layer that puts `label` on the longest of them."""
    if paths := trace_isolines(x, y, z, level):
        joined = np.concatenate([np.vstack([path, [np.nan, np.nan]]) for path in paths])
        yield Layer("dashes" if is_dashed else "line", joined[:, 0], joined[:, 1], colour=colour)
        longest = max(paths, key=len)
        anchor = longest[[len(longest) // 2]]
        yield Layer("line", anchor[:, 0], anchor[:, 1], colour=colour, texts=(label,))
