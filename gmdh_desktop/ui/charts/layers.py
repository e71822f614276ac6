"""Rendering of each layer kind, in the plot and in the legend."""

from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

import pyqtgraph as pg  # isort: skip  # After PySide6, to select that Qt binding.

from gmdh_desktop.common.elements import BLUE, GREY, SKY, Layer
from gmdh_engine.arrays import Floats

SYMBOLS = {"points": ("o", 7), "star": ("star", 20), "squares": ("s", 10)}
_DENSE_SCATTER_THRESHOLD = 150
# Qt strokes a wide antialiased line slowly above this point count.
_LONG_LINE_THRESHOLD = 400
_BAR_WIDTH = 0.8
_DARK_THEME_COLOURS = {BLUE: SKY, SKY: BLUE}


def create_item(kind: str) -> Any:
    if kind in SYMBOLS:
        return pg.ScatterPlotItem(antialias=True)
    return pg.BarGraphItem(x=[], height=[], width=1) if kind == "bars" else pg.PlotCurveItem()


def draw_layer(
    item: Any, layer: Layer, y: Floats, upper: Floats, background: QColor, pixel_ratio: float
) -> None:
    """Update `item` from `layer`. `y` and `upper` are in axis coordinates (log10 on a log axis)."""
    x, colour = np.asarray(layer.x, dtype=np.float64), _get_layer_colour(layer, background)
    if layer.kind in SYMBOLS:
        symbol, size = SYMBOLS[layer.kind]
        is_finite = np.isfinite(x) & np.isfinite(y)
        if len(x) > _DENSE_SCATTER_THRESHOLD and layer.kind == "points":
            size = 5
            colour.setAlphaF(0.55)
        outline_pen = pg.mkPen(background if layer.kind == "star" else None)
        item.setData(
            x[is_finite], y[is_finite], symbol=symbol, size=size, pen=outline_pen, brush=pg.mkBrush(colour)
        )
    elif layer.kind == "bars":
        item.setOpts(
            x=x, height=np.nan_to_num(y), width=compute_bar_width(x), brush=colour, pen=pg.mkPen(None)
        )
    elif layer.kind == "band":
        is_finite = np.isfinite(y) & np.isfinite(upper)
        outline = (
            np.concatenate([x[is_finite], x[is_finite][::-1]]),
            np.concatenate([y[is_finite], upper[is_finite][::-1]]),
        )
        item.setData(*outline, pen=pg.mkPen(None), brush=colour, fillLevel="enclosed", antialias=True)
    elif layer.kind == "whiskers":
        endpoints = np.nan_to_num(np.column_stack([y, upper]).ravel())
        item.setData(
            np.repeat(x, 2),
            endpoints,
            connect="pairs",
            pen=_make_pen(layer, colour, pixel_ratio),
            antialias=True,
        )
    else:
        antialias = len(x) <= (10 * _LONG_LINE_THRESHOLD if pixel_ratio == 1 else _LONG_LINE_THRESHOLD)
        item.setData(x, y, connect="finite", pen=_make_pen(layer, colour, pixel_ratio), antialias=antialias)


def compute_bar_width(x: Floats) -> float:
    return _BAR_WIDTH * (float(np.diff(np.sort(x)).min()) if len(x) > 1 else 1.0)


def paint_legend_swatch(painter: QPainter, rect: QRectF, layer: Layer, background: QColor) -> None:
    """Paint the legend symbol of `layer` in `rect`."""
    colour, centre = _get_layer_colour(layer, background), rect.center()
    painter.save()
    if layer.kind in SYMBOLS:
        symbol, size = SYMBOLS[layer.kind]
        painter.translate(centre)
        pg.graphicsItems.ScatterPlotItem.drawSymbol(
            painter, symbol, min(size, 15), pg.mkPen(None), pg.mkBrush(colour)
        )
    elif layer.kind in ("bars", "band"):
        painter.fillRect(QRectF(rect.left(), centre.y() - 5, rect.width(), 10), colour)
    else:
        half_extent = QPointF(0, 6) if layer.kind == "whiskers" else QPointF(rect.width() / 2, 0)
        pen = _make_pen(layer, colour)
        pen.setCosmetic(False)
        painter.setPen(pen)
        painter.drawLine(centre - half_extent, centre + half_extent)
    painter.restore()


def _get_layer_colour(layer: Layer, background: QColor) -> QColor:
    is_dark = background.lightnessF() < 0.5
    colour = QColor(_DARK_THEME_COLOURS.get(layer.colour, layer.colour) if is_dark else layer.colour)
    if layer.kind == "line" and layer.colour == GREY:  # De-emphasizes links and stems.
        colour.setAlphaF(0.5)
    if layer.kind == "band":
        colour.setAlphaF(0.3 if is_dark else 0.22)
    return colour


def _make_pen(layer: Layer, colour: QColor, pixel_ratio: float = 1.0) -> QPen:
    style = Qt.PenStyle.DashLine if layer.kind == "dashes" else Qt.PenStyle.SolidLine
    width = 1.0 if len(layer.x) > _LONG_LINE_THRESHOLD else 1.3 if layer.colour == GREY else 1.8
    pen: QPen = pg.mkPen(colour, width=width * pixel_ratio, style=style)
    return pen
