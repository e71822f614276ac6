"""A chart's title, legend, axis labels and note. They are painted as plain text, never as markup."""

from typing import Any

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPalette
from PySide6.QtWidgets import QGraphicsItem

from gmdh_desktop.common.elements import Chart, Layer
from gmdh_desktop.ui.charts.captions import Placement, lay_out_captions, merge_captions
from gmdh_desktop.ui.charts.layers import paint_legend_swatch

_HORIZONTAL_MARGIN = 2
_MAX_LABEL_LINES = 3
_Y_LABEL_GAP = 6
_SWATCH_WIDTH, _LEGEND_SPACING = 18, 10
_SAVE_BUTTON_WIDTH = 28
_WRAP_FLAGS = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
_ALIGN_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class ChartLabelsItem(QGraphicsItem):
    def __init__(self) -> None:
        super().__init__()
        self._chart = Chart("", "", "", ())
        self._font, self._palette = QFont(), QPalette()
        self._bounds = self._title_rect = self._note_rect = self._plot_rect = QRectF()
        self._legend: list[tuple[QRectF, Layer]] = []
        self.reserved_title_width = 0  # Width of a widget that replaces the title on screen.
        self.is_exporting = False
        self._y_label_line_count = 0
        self.data_rect = QRectF()
        self.captions: list[tuple[Placement, str]] = []

    def update_layout(self, chart: Chart, bounds: QRectF, font: QFont, palette: QPalette) -> QRectF:
        """Lay out the labels within `bounds` and return the rectangle left for the plot and its axes."""
        self.prepareGeometryChange()
        self._chart, self._bounds, self._font, self._palette = chart, bounds, font, palette
        metrics = QFontMetricsF(font)
        line_height, content_rect = (
            metrics.height(),
            bounds.marginsRemoved(QMarginsF(_HORIZONTAL_MARGIN, 0, _HORIZONTAL_MARGIN, 2)),
        )
        self._title_rect = QRectF(
            content_rect.left(),
            content_rect.top(),
            content_rect.width() - _SAVE_BUTTON_WIDTH,
            line_height + 10,
        )

        top = self._lay_out_legend(chart, content_rect, metrics)
        note_height = (
            metrics.boundingRect(content_rect, _WRAP_FLAGS, chart.note).height() if chart.note else 0
        )
        self._note_rect = QRectF(
            content_rect.left(), content_rect.bottom() - note_height, content_rect.width(), note_height
        )
        y_label_rect = QRectF(0, 0, max(self._note_rect.top() - top, 1), 0)
        line_count = round(
            metrics.boundingRect(y_label_rect, _WRAP_FLAGS, chart.y_label).height() / line_height
        )
        self._y_label_line_count = min(line_count, _MAX_LABEL_LINES) * bool(chart.y_label)
        y_label_width = line_height * self._y_label_line_count + _Y_LABEL_GAP * bool(chart.y_label)
        self._plot_rect = QRectF(
            QPointF(content_rect.left() + y_label_width, top),
            QPointF(content_rect.right() - 6, self._note_rect.top() - line_height * bool(chart.x_label)),
        )
        return self._plot_rect

    def _lay_out_legend(self, chart: Chart, content_rect: QRectF, metrics: QFontMetricsF) -> float:
        """Put the legend beside the title if it fits, otherwise below. Return its bottom y coordinate."""
        layers = {layer.label: layer for layer in chart.layers if layer.label and len(layer.x)}.values()
        widths = [
            min(_SWATCH_WIDTH + 7 + metrics.horizontalAdvance(layer.label), content_rect.width())
            for layer in layers
        ]
        line_height = metrics.height()
        left, top = (
            self._title_rect.right() - sum(widths) - _LEGEND_SPACING * len(widths),
            self._title_rect.center().y() - line_height / 2,
        )
        title_width = max(self.reserved_title_width, 1.15 * metrics.horizontalAdvance(chart.title))
        if left < content_rect.left() + title_width + _LEGEND_SPACING:
            left, top = content_rect.left(), self._title_rect.bottom() + 2
        self._legend = []
        for layer, width in zip(layers, widths, strict=True):
            if left + width > content_rect.right():
                left, top = content_rect.left(), top + line_height
            self._legend.append((QRectF(left, top, width, line_height), layer))
            left += width + _LEGEND_SPACING
        return max(top + line_height if layers else 0, self._title_rect.bottom()) + 6

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(self, painter: QPainter, *_: Any) -> None:
        chart, foreground = self._chart, self._palette.text().color()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        bold_font = QFont(self._font)
        bold_font.setBold(True)
        painter.setPen(foreground)
        painter.setFont(bold_font)
        _draw_elided_text(
            painter,
            self._title_rect,
            _ALIGN_LEFT,
            chart.title * (self.is_exporting or not self.reserved_title_width),
        )

        painter.setFont(self._font)
        for rect, layer in self._legend:
            swatch_rect = QRectF(rect.left(), rect.top(), _SWATCH_WIDTH, rect.height())
            paint_legend_swatch(painter, swatch_rect, layer, self._palette.base().color())
            _draw_elided_text(painter, rect.adjusted(_SWATCH_WIDTH + 5, 0, 0, 0), _ALIGN_LEFT, layer.label)
        self._paint_captions(painter)

        metrics = QFontMetricsF(self._font)
        line_height, centred = metrics.height(), Qt.AlignmentFlag.AlignCenter
        x_label_rect = QRectF(
            self.data_rect.left(), self._plot_rect.bottom(), self.data_rect.width(), line_height
        )
        _draw_elided_text(painter, x_label_rect, centred, chart.x_label)
        painter.save()
        y_label_width = line_height * self._y_label_line_count
        painter.translate(self._plot_rect.left() - y_label_width - _Y_LABEL_GAP, self._note_rect.top())
        painter.rotate(-90)
        y_label_rect = QRectF(0, 0, self._note_rect.top() - self._plot_rect.top(), y_label_width)
        if self._y_label_line_count > 1:
            fits = (
                metrics.boundingRect(y_label_rect, _WRAP_FLAGS, chart.y_label).height()
                < y_label_width + line_height / 2
            )
            max_length = (self._y_label_line_count - 1) * y_label_rect.width()
            elided_text = (
                chart.y_label
                if fits
                else metrics.elidedText(chart.y_label, Qt.TextElideMode.ElideRight, max_length)
            )
            painter.drawText(y_label_rect, centred | Qt.TextFlag.TextWordWrap, elided_text)
        else:
            y_label_rect.setLeft(
                min(2 * line_height, y_label_rect.width() - metrics.horizontalAdvance(chart.y_label) - 1)
            )
            _draw_elided_text(painter, y_label_rect, centred, chart.y_label)
        painter.restore()

        painter.setOpacity(0.7)
        painter.drawText(self._note_rect, _WRAP_FLAGS, chart.note)

    def set_captions(self, captions: list[tuple[QPointF, str]]) -> None:
        """Lay out the first line of each (point, text) in `data_rect`. The tooltip has the whole text."""
        metrics = QFontMetricsF(self._font)
        captions = merge_captions((point, text.partition("\n")[0]) for point, text in captions)
        texts = [text for _, text in captions]
        sizes = [QSizeF(metrics.horizontalAdvance(text) + 2, metrics.height() * 0.8) for text in texts]
        placements = lay_out_captions([point for point, _ in captions], sizes, self.data_rect)
        self.captions = [(entry, text) for entry, text in zip(placements, texts, strict=True) if entry]

    def _paint_captions(self, painter: QPainter) -> None:
        background = self._palette.base().color()
        background.setAlphaF(0.7)
        for (rect, leader), text in self.captions:
            if leader:
                painter.setOpacity(0.55)
                painter.drawLine(leader)
                painter.setOpacity(1)
            painter.fillRect(rect, background)
            painter.drawText(rect, _ALIGN_LEFT | Qt.TextFlag.TextDontClip, text)


def _draw_elided_text(painter: QPainter, rect: QRectF, flags: int, text: str) -> None:
    elided_text = QFontMetricsF(painter.font()).elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
    painter.drawText(rect, flags | Qt.TextFlag.TextSingleLine, elided_text)
