"""Renders a chart as static SVG for reports. Limited to SVG Tiny, which Qt can render into a PDF."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from itertools import groupby

import numpy as np

from gmdh_desktop.common.elements import Chart, Layer
from gmdh_desktop.common.ticks import compute_range, compute_ticks
from gmdh_engine.arrays import Floats

WIDTH, HEIGHT = 680, 340
_CHARACTER_WIDTH = 7
_MAX_TICK_LABEL_LENGTH = 30
_MAX_TICKS = 8
_FOREGROUND_COLOUR, _GRID_COLOUR = "#30343B", "#E3E6EA"
_STAR_VERTICES = [(9, 4)[k % 2] * np.exp(1j * math.pi * (k / 5 - 0.5)) for k in range(10)]


@dataclass(frozen=True)
class _Axis:
    low: float
    high: float
    start: float
    end: float

    def to_pixels(self, values: Floats | float) -> Floats:
        fraction: Floats = (np.asarray(values) - self.low) / (self.high - self.low)
        return self.start + fraction * (self.end - self.start)


def render_chart_svg(chart: Chart) -> str:
    layers = [_filter_finite(layer, chart.y_log) for layer in chart.layers]
    x_values = np.concatenate([np.empty(0), *(layer.x for layer in layers)])
    y_arrays = [values for layer in layers for values in (layer.y, layer.upper) if values is not None]
    y_values = np.concatenate([np.zeros(int(_has_bars(layers))), *y_arrays])
    bar_margin = min(0.6, float(np.ptp(x_values)) or 0.6) if _has_bars(layers) and len(x_values) else 0.0
    x_low, x_high = compute_range(x_values, len(chart.x_ticks), bar_margin)
    y_low, y_high = compute_range(y_values, len(chart.y_ticks))
    y_ticks = _compute_category_ticks(chart.y_ticks, 22) or compute_ticks(
        y_low, y_high, _MAX_TICKS, is_logarithmic=chart.y_log
    )
    x_ticks = _compute_category_ticks(chart.x_ticks, 12) or compute_ticks(
        x_low, x_high, _MAX_TICKS, chart.x_dates, chart.x_integer
    )
    left = 36 + _CHARACTER_WIDTH * max((len(text) for text in y_ticks.values()), default=0)
    legend, top = _render_legend(layers, left)
    x_axis, y_axis = _Axis(x_low, x_high, left, WIDTH - 24), _Axis(y_low, y_high, HEIGHT - 44, top)

    parts = [f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>', *legend]
    for value, text in y_ticks.items():
        y = float(y_axis.to_pixels(value))
        parts += [
            _render_polyline([(left, y), (x_axis.end, y)], _GRID_COLOUR),
            _render_text(left - 6, y + 4, text, "end"),
        ]
    for value, text in x_ticks.items():
        x = float(x_axis.to_pixels(value))
        parts += [
            _render_polyline([(x, y_axis.start), (x, y_axis.start + 4)], _FOREGROUND_COLOUR),
            _render_text(x, y_axis.start + 18, text),
        ]
    parts += [
        _render_polyline([(left, top), (left, y_axis.start), (x_axis.end, y_axis.start)], _FOREGROUND_COLOUR),
        _render_text((left + x_axis.end) / 2, HEIGHT - 8, chart.x_label),
        f'<g transform="rotate(-90)">{_render_text(-(top + y_axis.start) / 2, 16, chart.y_label)}</g>',
    ]
    parts += [shape for layer in layers for shape in _render_layer(layer, x_axis, y_axis)]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
        f'font-family="sans-serif" font-size="12"><title>{escape(chart.title)}</title>{"".join(parts)}</svg>'
    )


def _filter_finite(layer: Layer, logarithmic: bool) -> Layer:
    with np.errstate(all="ignore"):
        y, upper = (
            np.log10(values) if logarithmic else np.asarray(values, dtype=np.float64)
            for values in (layer.y, layer.y if layer.upper is None else layer.upper)
        )
    mask = np.isfinite(layer.x) & np.isfinite(y) & np.isfinite(upper)
    if layer.kind in ("line", "dashes"):  # NaN splits the line into segments.
        y, upper = np.where(mask, y, np.nan), np.where(mask, upper, np.nan)
        mask = np.ones(len(y), dtype=np.bool_)
    texts = tuple(text for text, is_included in zip(layer.texts, mask, strict=False) if is_included)
    return Layer(layer.kind, layer.x[mask], y[mask], layer.label, layer.colour, upper[mask], texts=texts)


def _has_bars(layers: list[Layer]) -> bool:
    return any(layer.kind == "bars" for layer in layers)


def _compute_category_ticks(names: tuple[str, ...], max_count: int) -> dict[float, str]:
    step = max(math.ceil(len(names) / max_count), 1)
    labels = [
        name if len(name) <= _MAX_TICK_LABEL_LENGTH else name[: _MAX_TICK_LABEL_LENGTH - 1] + "…"
        for name in names
    ]
    return {float(index): labels[index] for index in range(0, len(labels), step)}


def _render_legend(layers: list[Layer], left: float) -> tuple[list[str], float]:
    """Return the SVG elements of the legend and the y coordinate at which the plot area starts."""
    parts: list[str] = []
    x, y = left, 12.0
    for layer in (layer for layer in layers if layer.label):
        width = 38 + _CHARACTER_WIDTH * len(layer.label)
        if x + width > WIDTH and x > left:
            x, y = left, y + 18
        if layer.kind in ("line", "dashes", "whiskers"):
            parts.append(_render_polyline([(x, y), (x + 16, y)], layer.colour, 2, layer.kind == "dashes"))
        else:
            parts.append(_render_marker(layer, x + 8, y))
        parts.append(_render_text(x + 21, y + 4, layer.label, "start"))
        x += width
    return parts, y + 16 if parts else 12


def _render_layer(layer: Layer, x_axis: _Axis, y_axis: _Axis) -> Iterator[str]:
    xs, ys = x_axis.to_pixels(layer.x), y_axis.to_pixels(layer.y)
    upper_ys = ys if layer.upper is None else y_axis.to_pixels(layer.upper)
    points = list(zip(xs.tolist(), ys.tolist(), strict=True))
    if layer.kind in ("line", "dashes"):
        for is_finite, segment in groupby(points, lambda point: math.isfinite(sum(point))):
            if is_finite:
                yield _render_polyline(list(segment), layer.colour, 1.8, layer.kind == "dashes")
    elif layer.kind == "band":
        outline = _format_points([*points, *zip(xs[::-1], upper_ys[::-1], strict=True)])
        yield f'<polygon points="{outline}" fill="{layer.colour}" fill-opacity="0.25"/>'
    elif layer.kind == "whiskers":
        yield from (
            _render_polyline([(x, y), (x, top)], layer.colour, 1.5)
            for (x, y), top in zip(points, upper_ys, strict=True)
        )
    elif layer.kind == "bars":
        half_width = 0.4 * float(np.diff(np.unique(xs)).min(initial=100))
        baseline = float(y_axis.to_pixels(0))
        for x, y in points:
            corners = _format_points(
                [
                    (x - half_width, baseline),
                    (x - half_width, y),
                    (x + half_width, y),
                    (x + half_width, baseline),
                ]
            )
            yield f'<polygon points="{corners}" fill="{layer.colour}"/>'
    else:
        yield from (_render_marker(layer, x, y) for x, y in points)
    yield from (_render_text(x, y - 9, text) for (x, y), text in zip(points, layer.texts, strict=False))


def _render_marker(layer: Layer, x: float, y: float) -> str:
    if layer.kind == "star":
        vertices = _format_points([(x + p.real, y + p.imag) for p in _STAR_VERTICES])
        return f'<polygon points="{vertices}" fill="{layer.colour}"/>'
    if layer.kind == "points":
        radius, opacity = (2.2, 0.55) if len(layer.x) > 100 else (3.5, 0.85)
        return (
            f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" fill="{layer.colour}" fill-opacity="{opacity}"/>'
        )
    opacity = 0.25 if layer.kind == "band" else 1
    return (
        f'<rect x="{x - 4.5:.1f}" y="{y - 4.5:.1f}" width="9" height="9" fill="{layer.colour}" '
        f'fill-opacity="{opacity}"/>'
    )


def _format_points(points: list[tuple[float, float]]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _render_polyline(
    points: list[tuple[float, float]], colour: str, width: float = 1, dashed: bool = False
) -> str:
    dashes = ' stroke-dasharray="6,4"' if dashed else ""
    stroke = f'stroke="{colour}" stroke-width="{width}"{dashes}'
    return f'<polyline points="{_format_points(points)}" fill="none" {stroke}/>'


def _render_text(x: float, y: float, text: str, anchor: str = "middle") -> str:
    printable = "".join(character if character >= " " else " " for character in text)
    position = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
    return f'<text {position} fill="{_FOREGROUND_COLOUR}">{escape(printable)}</text>'
