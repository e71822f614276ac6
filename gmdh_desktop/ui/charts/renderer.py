"""Renders a `Chart` with pyqtgraph."""

from typing import Any

import numpy as np
from PySide6.QtCore import QEvent, QMargins, QPointF, QRectF, QSize
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QGraphicsView, QWidget

from gmdh_desktop.common.ticks import MAX_MAGNITUDE, compute_range

import pyqtgraph as pg  # isort: skip  # After PySide6, to select that Qt binding.

from gmdh_desktop.common.elements import Chart, Layer
from gmdh_desktop.ui.charts.axis import Axis
from gmdh_desktop.ui.charts.labels import ChartLabelsItem
from gmdh_desktop.ui.charts.layers import compute_bar_width, create_item, draw_layer
from gmdh_engine.arrays import Floats

_MAX_CAPTIONS = 60
_MAX_ZOOM = 1_000
_STYLE_EVENTS = (QEvent.Type.PaletteChange, QEvent.Type.FontChange)
_EXPORT_MARGINS = QMargins(10, 8, 10, 8)


class ChartRenderer(pg.GraphicsView):  # type: ignore[misc]
    def __init__(self, parent: QWidget) -> None:
        self._chart: Chart | None = None
        super().__init__(parent)
        self._pixel_ratio = 1.0
        self._items: list[tuple[str, Any]] = []
        self._x_axis, self._y_axis = Axis("bottom"), Axis("left")
        self._view_box = pg.ViewBox(enableMenu=False)
        self._view_box.disableAutoRange()
        self._grid = pg.PlotCurveItem()
        self._view_box.addItem(self._grid)
        self._grid.setZValue(-1)
        self._labels = ChartLabelsItem()
        for item in (self._view_box, self._x_axis, self._y_axis, self._labels):
            self.scene().addItem(item)
        self._x_axis.linkToView(self._view_box)
        self._y_axis.linkToView(self._view_box)
        self._view_box.sigRangeChanged.connect(self._update_layout)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)

    def set_chart(self, chart: Chart) -> None:
        self._chart = chart
        self._x_axis.configure(chart.x_ticks, chart.x_dates, chart.x_integer)
        self._y_axis.configure(chart.y_ticks, is_logarithmic=chart.y_log)
        self._draw(chart)
        self.reset_zoom()

    def reserve_title_width(self, width: int) -> None:
        """Reserve `width` pixels for a widget that replaces the title on screen; 0 if there is none."""
        if width != self._labels.reserved_title_width:
            self._labels.reserved_title_width = width
            self._update_layout()

    def reset_zoom(self) -> None:
        if (chart := self._chart) is None:
            return
        xs, ys = [np.empty(0)], [np.empty(0)]
        for layer in chart.layers:
            xs.append(layer.x)
            ys.extend(self._transform_y_values(layer))
            if layer.kind == "bars":
                xs.extend(
                    (layer.x - compute_bar_width(layer.x) / 2, layer.x + compute_bar_width(layer.x) / 2)
                )
                ys.append(np.zeros(1))
        x_range = compute_range(np.concatenate(xs), len(chart.x_ticks), 0.4 * chart.x_integer)
        y_range = compute_range(np.concatenate(ys), len(chart.y_ticks))
        # Limit the zoom so that tick labels stay distinct.
        self._view_box.setLimits(minXRange=np.ptp(x_range) / _MAX_ZOOM, minYRange=np.ptp(y_range) / _MAX_ZOOM)
        self._view_box.setRange(xRange=x_range, yRange=y_range, padding=0)
        self._update_layout()

    def get_export_size(self) -> QSize:
        return QSize(self.size()).grownBy(_EXPORT_MARGINS)

    def paint_onto(self, painter: QPainter, scale: float) -> None:
        """Paint the chart in export mode, which uses vector shapes instead of cached pixmaps."""
        assert self._chart is not None
        self._draw(self._chart, scale)
        self._update_layout()
        source_rect = QRectF(self.rect().marginsAdded(_EXPORT_MARGINS))
        target_rect = QRectF(0, 0, source_rect.width() * scale, source_rect.height() * scale)
        painter.fillRect(target_rect, self.palette().base())
        self._labels.is_exporting = True
        items = [self._grid, *(item for _, item in self._items)]
        for item in items:
            item.setExportMode(True, {"antialias": True, "resolutionScale": scale})
        self.scene().prepareForPaint()
        self.scene().render(painter, target_rect, source_rect)
        for item in items:
            item.setExportMode(False)
        self._labels.is_exporting = False
        self._draw(self._chart)
        self._update_layout()

    def get_point_position(self, layer: Layer, index: int) -> QPointF:
        """Return the position of point `index` of `layer` in widget coordinates."""
        pixel_x, pixel_y = self._map_to_pixels(layer)
        return QPointF(pixel_x[index], pixel_y[index])

    def _draw(self, chart: Chart, pixel_ratio: float | None = None) -> None:
        self._pixel_ratio = pixel_ratio or self.devicePixelRatioF()
        reusable_items, self._items = self._items, []
        for z_value, layer in enumerate(chart.layers):
            entry = next((entry for entry in reusable_items if entry[0] == layer.kind), None)
            if entry is None:
                entry = layer.kind, create_item(layer.kind)
                self._view_box.addItem(entry[1], ignoreBounds=True)
            else:
                reusable_items.remove(entry)
            entry[1].setZValue(z_value)
            draw_layer(
                entry[1],
                layer,
                *self._transform_y_values(layer),
                self.palette().base().color(),
                self._pixel_ratio,
            )
            self._items.append(entry)
        for _, item in reusable_items:
            self._view_box.removeItem(item)

        self.setBackground(self.palette().base().color())
        for axis in (self._x_axis, self._y_axis):
            axis.setFont(self.font())
            axis.setTickFont(self.font())
            axis.setTextPen(self._make_blended_pen(0.75))
            axis.setPen(self._make_blended_pen(0.3))

    def _make_blended_pen(self, opacity: float) -> Any:
        foreground, background = (
            np.array(brush.color().getRgb()) for brush in (self.palette().text(), self.palette().base())
        )
        return pg.mkPen(
            tuple(np.round(background + opacity * (foreground - background)).astype(int).tolist()),
            width=self._pixel_ratio,
        )

    def _update_layout(self) -> None:
        if (chart := self._chart) is None:
            return
        plot_rect = self._labels.update_layout(chart, QRectF(self.rect()), self.font(), self.palette())
        (left, right), (low, high) = self._view_box.viewRange()
        x_axis_height = QFontMetricsF(self.font()).height() + 6
        height = max(plot_rect.height() - x_axis_height, 1.0)
        y_axis_width = self._y_axis.measure_label_width(low, high, height) + 12
        data_rect = QRectF(
            plot_rect.left() + y_axis_width,
            plot_rect.top(),
            max(plot_rect.width() - y_axis_width, 1.0),
            height,
        )
        self._view_box.setGeometry(data_rect)
        self._y_axis.setWidth(y_axis_width)
        self._y_axis.setGeometry(QRectF(plot_rect.left(), data_rect.top(), y_axis_width, height))
        self._x_axis.setHeight(x_axis_height)
        self._x_axis.setGeometry(
            QRectF(data_rect.left(), data_rect.bottom(), data_rect.width(), x_axis_height)
        )
        y_ticks = self._y_axis.tickValues(low, high, height)[0][1]
        grid_x = np.tile([left, right], len(y_ticks))
        self._grid.setData(grid_x, np.repeat(y_ticks, 2), connect="pairs", pen=self._make_blended_pen(0.08))
        self._labels.data_rect = data_rect
        self._labels.set_captions(
            [
                (self.get_point_position(layer, index), text)
                for layer in chart.layers
                for index, text in enumerate(layer.texts[:_MAX_CAPTIONS])
                if text
            ]
        )
        self.viewport().update()

    def _transform_y_values(self, layer: Layer) -> tuple[Floats, Floats]:
        y_values = np.array([layer.y, layer.y if layer.upper is None else layer.upper], dtype=np.float64)
        if self._chart is not None and self._chart.y_log:
            y_values = np.log10(np.where(y_values > 0, y_values, np.nan))
        y_values[np.abs(y_values) > MAX_MAGNITUDE] = np.nan
        return y_values[0], y_values[1]

    def _map_to_pixels(self, layer: Layer) -> tuple[Floats, Floats]:
        (left, right), (low, high) = self._view_box.viewRange()
        data_rect = self._labels.data_rect
        return (
            data_rect.left() + (layer.x - left) / (right - left) * data_rect.width(),
            data_rect.bottom()
            - (self._transform_y_values(layer)[0] - low) / (high - low) * data_rect.height(),
        )

    def resizeEvent(self, event: QEvent | None) -> None:
        super().resizeEvent(event)
        self._update_layout()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if self._chart is not None and event.type() in _STYLE_EVENTS:
            self._draw(self._chart)
            self._update_layout()
