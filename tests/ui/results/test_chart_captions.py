from itertools import combinations

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from gmdh_desktop.common.elements import Chart, Layer
from gmdh_desktop.ui.charts.captions import lay_out_captions, merge_captions
from gmdh_desktop.ui.charts.chart_view import ChartView


def test_captions_of_nearby_points_have_leaders_and_do_not_overlap():
    points = [QPointF(200, 100), QPointF(212, 102), QPointF(188, 104), QPointF(400, 100)]
    placements = lay_out_captions(points, [QSizeF(90, 14)] * 4, QRectF(0, 0, 600, 200))
    assert placements[0].leader is not None
    assert placements[3].leader is None
    assert not any(first.rect.intersects(second.rect) for first, second in combinations(placements, 2))
    assert not any(placement.rect.contains(point) for placement in placements for point in points)


def test_point_enclosed_by_others_still_gets_a_caption():
    points = [QPointF(40, 190), QPointF(40, 180), QPointF(58, 194), QPointF(22, 186)]
    assert lay_out_captions(points, [QSizeF(90, 14)] * 4, QRectF(0, 0, 600, 200))[0].leader is not None


def test_coinciding_points_share_one_caption():
    captions = [(QPointF(10, 10), "#1"), (QPointF(40, 10), "#2"), (QPointF(11, 12), "#3")]
    assert [text for _, text in merge_captions(captions)] == ["#1, #3", "#2"]


def test_tooltip_outlasts_the_help_event_of_a_resting_pointer(qtbot):
    view, layer = ChartView(), Layer("points", np.arange(3.0), np.arange(3.0), "Measured")
    qtbot.addWidget(view)
    view.set_chart(Chart("", "x", "y", (layer,)))
    with qtbot.waitExposed(view):
        view.show()
    viewport, position = view.canvas.viewport(), view.canvas.get_point_position(layer, 1).toPoint()
    qtbot.mouseMove(viewport, position)
    qtbot.waitUntil(QToolTip.isVisible)
    QApplication.sendEvent(
        viewport, QHelpEvent(QEvent.Type.ToolTip, position, viewport.mapToGlobal(position))
    )
    qtbot.wait(400)  # Qt hides a tooltip 300 ms after the request.
    assert QToolTip.isVisible()
    QToolTip.hideText()
