"""A chart with its Save button and context menu. pyqtgraph is imported when the first chart is set."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QGuiApplication, QImage, QPainter, QResizeEvent
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from gmdh_desktop.common.atomic_write import save_bytes
from gmdh_desktop.common.elements import Chart
from gmdh_desktop.ui.widgets.controls import make_icon_button, make_vbox
from gmdh_desktop.ui.widgets.file_dialogs import ask_save_path
from gmdh_desktop.ui.widgets.message import MessageBanner
from gmdh_engine.errors import InputError
from gmdh_engine.i18n import tr

if TYPE_CHECKING:
    from gmdh_desktop.ui.charts.canvas import Canvas

# A trade-off between resolution and rendering time on the GUI thread. SVG is available for print.
_IMAGE_SCALE = 2
# The minimum height grows to fit up to this many category labels on the y axis.
_MAX_CATEGORY_LABELS = 40
_MIN_WIDTH = 200


class ChartView(QWidget):
    """`point_clicked` emits the point's entry in its layer's `keys`; `click_hint` describes the action."""

    point_clicked = Signal(object)

    def __init__(self, min_height: int = 220) -> None:
        super().__init__()
        self.chart: Chart | None = None
        self.click_hint = ""
        self._canvas: Canvas | None = None
        self._error_message = MessageBanner()
        self._layout = make_vbox(self._error_message, spacing=0)
        self.setLayout(self._layout)
        self.save_button = make_icon_button("save", tr("Save the plot…"), self.ask_and_save)
        self.save_button.setParent(self)
        self.save_button.hide()
        self.min_height = min_height
        self.setMinimumSize(_MIN_WIDTH, min_height)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def canvas(self) -> Canvas:
        if self._canvas is None:
            from gmdh_desktop.ui.charts.canvas import Canvas

            self._canvas = Canvas(self, self.click_hint)
            self._canvas.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self._canvas.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
            self._canvas.setAccessibleDescription(tr("The left and right arrow keys read out the points."))
            self._canvas.point_clicked.connect(self.point_clicked)
            self._layout.insertWidget(0, self._canvas, 1)
            self._canvas.show()
            self.save_button.show()
            self.save_button.raise_()
        return self._canvas

    def set_chart(self, chart: Chart) -> None:
        self.chart = chart
        required_height = (
            (min(len(chart.y_ticks), _MAX_CATEGORY_LABELS) + 7) * self.fontMetrics().height() * 0.85
        )
        self.setMinimumHeight(max(self.min_height, round(required_height)))
        self.canvas.set_chart(chart)
        self.canvas.setAccessibleName(chart.title)

    def render_image(self) -> QImage:
        image = QImage(self.canvas.get_export_size() * _IMAGE_SCALE, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            self.canvas.paint_onto(painter, _IMAGE_SCALE)
        return image

    def save(self, path: Path | str) -> None:
        """Save the chart as SVG if `path` ends in .svg, otherwise as PNG."""
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        if Path(path).suffix.lower() == ".svg":
            generator = QSvgGenerator()
            generator.setResolution(self.logicalDpiX())  # Text metrics must match the screen's DPI.
            generator.setOutputDevice(buffer)
            generator.setSize(self.canvas.get_export_size())
            generator.setViewBox(QRect(QPoint(), self.canvas.get_export_size()))
            generator.setTitle(self.canvas.accessibleName())
            generator.setDescription("")
            with QPainter(generator) as painter:
                self.canvas.paint_onto(painter, 1)
        else:
            self.render_image().save(buffer, "PNG", 80)  # type: ignore[call-overload]
        save_bytes(path, bytes(buffer.data().data()))

    def ask_and_save(self) -> None:
        file_types = {".png": tr("PNG picture"), ".svg": tr("SVG drawing")}
        if self.chart and (path := ask_save_path(self, tr("Save the plot…"), self.chart.title, file_types)):
            try:
                self.save(path)
                self._error_message.show_message("")
            except InputError as error:
                self._error_message.show_message(error, "error")

    def copy(self) -> None:
        QGuiApplication.clipboard().setImage(self.render_image())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.chart is not None:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addAction(tr("Save the plot…"), self.ask_and_save)
            menu.addAction(tr("Copy the plot"), self.copy)
            menu.addAction(tr("Show the whole plot"), self.canvas.reset_zoom)
            menu.popup(event.globalPos())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_button_geometry()

    def _update_button_geometry(self) -> None:
        size = self.save_button.sizeHint()
        self.save_button.setGeometry(self.width() - size.width(), 0, size.width(), size.height())
