import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPalette
from PySide6.QtSvg import QSvgRenderer

from gmdh_desktop.common.elements import RED, Chart, Layer
from gmdh_desktop.ui.charts.chart_view import ChartView
from gmdh_desktop.ui.widgets.message import MessageBanner
from gmdh_engine.i18n import Language, activate_language

X = np.array([1.0, 2.0, 3.0])
Y = np.array([0.5, 2.5, 1.5])
LAYER_KINDS = ("points", "star", "squares", "line", "dashes", "bars", "band", "whiskers")


def make_chart(kind="points", x=X, y=Y, **options):
    upper = y + 1 if kind in ("band", "whiskers") else None
    return Chart(
        "Title", "across", "up", (Layer(kind, x, y, "", RED, upper, np.arange(len(x)) + 70),), **options
    )


@pytest.fixture
def view(qtbot):
    view = ChartView()
    qtbot.addWidget(view)
    view.resize(500, 300)
    view.show()
    return view


def show_chart(view, chart):
    view.set_chart(chart)
    view.layout().activate()
    return view.canvas


def find_red_pixels(image):
    """Return the (y, x) coordinates of the pixels that are redder than any text or axis."""
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4).astype(int)
    return np.argwhere((pixels[..., 0] > 200) & (pixels[..., 0] - pixels[..., 2] > 40))


def export_svg_texts(view, tmp_path):
    view.save(tmp_path / "plot.svg")
    return [text.text for text in ElementTree.parse(tmp_path / "plot.svg").iterfind(".//{*}text")]


@pytest.mark.parametrize("kind", LAYER_KINDS)
def test_each_layer_kind_is_drawn_at_its_point_positions(view, kind):
    chart = make_chart(kind)
    canvas = show_chart(view, chart)
    red_pixels = find_red_pixels(canvas.grab().toImage())
    for index in range(3):
        position = canvas.get_point_position(chart.layers[0], index)
        assert np.hypot(*(red_pixels - (position.y(), position.x())).T).min() < 6


def test_saved_png_and_svg_match_screen_rendering(view, tmp_path, mock_file_dialog):
    canvas = show_chart(view, make_chart("squares"))
    for name in ("a.png", "a.svg"):
        mock_file_dialog(tmp_path / name)
        view.save_button.click()
    svg_image = QImage(canvas.get_export_size(), QImage.Format.Format_RGB32)
    with QPainter(svg_image) as painter:
        QSvgRenderer(str(tmp_path / "a.svg")).render(painter)
    expected_extent = np.ptp(find_red_pixels(canvas.grab().toImage()), axis=0)
    assert np.ptp(find_red_pixels(svg_image), axis=0) == pytest.approx(expected_extent, abs=4)
    assert np.ptp(find_red_pixels(QImage(str(tmp_path / "a.png"))), axis=0) == pytest.approx(
        2 * expected_extent, abs=8
    )
    assert b"<image" not in (tmp_path / "a.svg").read_bytes()


def test_failed_save_shows_error_message(view, tmp_path, mock_file_dialog):
    show_chart(view, make_chart())
    mock_file_dialog(tmp_path / "no such folder" / "a.png")
    view.save_button.click()
    assert "was not saved" in view.findChild(MessageBanner).get_text()


def test_markup_in_labels_is_rendered_as_plain_text(view, tmp_path):
    layer = Layer("points", X - 1, Y, "<i>legend", texts=("a&amp;b", "", ""))
    show_chart(view, Chart("<b>x", "a<b and <i>c", "=1+1", (layer,), x_ticks=("<u>", "&lt;", "z")))
    assert {"<b>x", "a<b and <i>c", "=1+1", "<i>legend", "a&amp;b", "<u>", "&lt;"} <= set(
        export_svg_texts(view, tmp_path)
    )


def test_tick_labels_depend_on_locale_and_axis_type(view, tmp_path):
    activate_language(Language(decimal=",", thousands=" "))
    years = np.array(["1965", "1975", "1990"], "M8[s]").astype(float)
    show_chart(view, make_chart(x=years, x_dates=True))
    assert {"1970", "1980", "1,0", "2,0"} <= set(export_svg_texts(view, tmp_path))
    show_chart(view, make_chart(y=np.array([0.05, 40, 2000]), y_log=True, x_integer=True))
    assert {"0,1", "10", "1 000", "2"} <= set(export_svg_texts(view, tmp_path))


@pytest.mark.parametrize(
    "y",
    [[], [3.0], [0, 0], [np.nan, np.inf], [1e-320, 2e-320], [1, 1.7e308], [-1e100, 1e100], [1e9, 1e9 + 1e-3]],
)
@pytest.mark.parametrize("kind", ["points", "line", "band", "bars"])
def test_extreme_values_are_drawn_within_finite_range(view, y, kind):
    y = np.array(y, dtype=float)
    canvas = show_chart(view, make_chart(kind, np.arange(len(y), dtype=float), y))
    canvas.grab()
    for index in np.flatnonzero(np.abs(y) <= 1e100):
        assert canvas.rect().contains(canvas.get_point_position(view.chart.layers[0], index).toPoint())


def test_mouse_and_keyboard_emit_point_clicked(view, qtbot):
    chart, clicked_keys = make_chart(), []
    canvas = show_chart(view, chart)
    view.point_clicked.connect(clicked_keys.append)
    for position in (QPoint(2, 2), canvas.get_point_position(chart.layers[0], 1).toPoint() + QPoint(3, 3)):
        qtbot.mouseClick(canvas.viewport(), Qt.MouseButton.LeftButton, pos=position)
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Return):
        qtbot.keyClick(canvas, key)
    assert clicked_keys == [71, 72]
    assert canvas.format_tooltip(chart.layers[0], 1) == "across: 2\nup: 2.5"


def test_chart_update_reuses_graphics_items(view):
    canvas = show_chart(view, make_chart("line"))
    items = set(canvas.scene().items())
    show_chart(view, replace(make_chart("line", y=Y * 2), title="Later"))
    assert set(canvas.scene().items()) == items


def test_background_follows_palette(view, qapp):
    qapp.setStyleSheet("")  # One left by an earlier window would stop the palette from propagating.
    canvas = show_chart(view, make_chart())
    palette = view.palette()
    palette.setColor(QPalette.ColorRole.Base, QColor("#202020"))
    view.setPalette(palette)
    assert canvas.grab().toImage().pixelColor(300, 2).name() == "#202020"


def test_importing_panel_does_not_import_pyqtgraph():
    script = "import sys, gmdh_desktop.ui.panels.results.panel; sys.exit('pyqtgraph' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
