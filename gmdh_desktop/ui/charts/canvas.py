"""A chart whose points respond to the mouse and the arrow keys."""

import html

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QToolTip, QWidget

import pyqtgraph as pg  # isort: skip  # After PySide6, to select that Qt binding.

from gmdh_desktop.common.elements import Chart, Layer
from gmdh_desktop.ui.charts.renderer import ChartRenderer

_HIT_RADIUS_PIXELS = 14
# The tooltip stays outside the hit radius: under the pointer, it would take the pointer from the chart.
_TOOLTIP_OFFSET = QPoint(_HIT_RADIUS_PIXELS, 0)
_TOOLTIP_TIMEOUT_MS = 24 * 3600 * 1000


class Canvas(ChartRenderer):
    """Dragging a rectangle zooms in; a double click resets the zoom. Wheel events go to the parent."""

    point_clicked = Signal(object)

    def __init__(self, parent: QWidget, click_hint: str) -> None:
        self._active_point: tuple[Layer, int] | None = None
        super().__init__(parent)
        self._click_hint = click_hint
        self._highlight = pg.ScatterPlotItem(antialias=True)
        self._highlight.setZValue(1000)
        self._view_box.addItem(self._highlight)
        self._view_box.setMouseMode(pg.ViewBox.RectMode)

    def set_chart(self, chart: Chart) -> None:
        self._set_active_point(None)
        super().set_chart(chart)

    def paint_onto(self, painter: QPainter, scale: float) -> None:
        self._set_active_point(None)
        super().paint_onto(painter, scale)

    def format_tooltip(self, layer: Layer, index: int) -> str:
        assert self._chart is not None
        y_text = self._y_axis.format_value(layer.y[index])
        if layer.upper is not None:
            y_text += " … " + self._y_axis.format_value(layer.upper[index])
        values = (
            (self._chart.x_label, self._x_axis.format_value(layer.x[index])),
            (self._chart.y_label, y_text),
        )
        name = layer.texts[index] if layer.texts else layer.label
        lines = [name, *(f"{label}: {value}" if label else value for label, value in values)]
        return "\n".join(filter(None, [*lines, self._click_hint * (layer.keys is not None)]))

    def _list_interactive_layers(self) -> list[Layer]:
        """Return the non-empty layers: clickable ones first, then from top to bottom."""
        layers = [layer for layer in (self._chart.layers[::-1] if self._chart else ()) if len(layer.x)]
        return sorted(layers, key=lambda layer: layer.keys is None)

    def _find_nearest_point(self, position: QPointF) -> tuple[Layer, int] | None:
        nearest, min_distance = None, float(_HIT_RADIUS_PIXELS)
        for layer in self._list_interactive_layers():
            pixel_x, pixel_y = self._map_to_pixels(layer)
            distances = np.nan_to_num(np.hypot(pixel_x - position.x(), pixel_y - position.y()), nan=np.inf)
            if distances.min() < min_distance:
                nearest, min_distance = (layer, int(distances.argmin())), float(distances.min())
        return nearest

    def _set_active_point(self, point: tuple[Layer, int] | None) -> None:
        previous, self._active_point = self._active_point, point
        if point == previous:
            return
        if point is None:
            self._highlight.clear()
            self.viewport().unsetCursor()
            QToolTip.hideText()
            return
        layer, index = point
        pen = pg.mkPen(self.palette().text().color(), width=1.5)
        self._highlight.setData(
            [layer.x[index]], [self._transform_y_values(layer)[0][index]], size=13, pen=pen, brush=None
        )
        clickable = layer.keys is not None
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor
        )
        self._show_tooltip()

    def _show_tooltip(self) -> None:
        if self._active_point is None:
            return
        layer, index = self._active_point
        text = f"<p style='white-space:pre'>{html.escape(self.format_tooltip(layer, index))}</p>"
        position = self.mapToGlobal(self.get_point_position(layer, index).toPoint() + _TOOLTIP_OFFSET)
        QToolTip.showText(position, text, self, QRect(), _TOOLTIP_TIMEOUT_MS)

    def _emit_point_clicked(self) -> None:
        if self._active_point is not None and (keys := self._active_point[0].keys) is not None:
            self.point_clicked.emit(int(keys[self._active_point[1]]))

    def _move_active_point(self, offset: int) -> None:
        """Move by `offset` points in x order along the largest layer, preferring clickable layers."""
        if layers := self._list_interactive_layers():
            layer = max(layers, key=lambda layer: (layer.keys is not None, len(layer.x)))
            order = [int(i) for i in np.argsort(layer.x, kind="stable") if np.isfinite(layer.y[i])]
            is_active_layer = self._active_point is not None and self._active_point[0] is layer
            index = (
                order.index(self._active_point[1]) + offset
                if self._active_point and is_active_layer
                else min(offset, 0)
            )
            self._set_active_point((layer, order[index % len(order)]) if order else None)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ToolTip:
            return bool(super().viewportEvent(event))
        self._show_tooltip()  # The scene would hide the tooltip, as none of its items has one.
        return True

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons() & ~Qt.MouseButton.LeftButton:
            super().mouseMoveEvent(event)
        self._set_active_point(None if event.buttons() else self._find_nearest_point(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dragged = bool(self.scene().dragButtons)
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not dragged:
            self._set_active_point(self._find_nearest_point(event.position()))
            self._emit_point_clicked()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.reset_zoom()

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self._set_active_point(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._move_active_point(1)  # The highlight serves as the focus indicator.

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._set_active_point(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._move_active_point(1 if event.key() == Qt.Key.Key_Right else -1)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._emit_point_clicked()
        else:
            event.ignore()
