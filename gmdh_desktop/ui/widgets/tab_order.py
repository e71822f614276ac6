"""The keyboard tab order."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QCheckBox,
    QLayout,
    QScrollArea,
    QSplitter,
    QTabWidget,
    QWidget,
)


def set_tab_order(root: QWidget) -> None:
    """Set the tab order to reading order. Qt's default, creation order, is wrong for lazily built widgets."""
    for first, second in pairwise(iter_tab_stops(root)):
        QWidget.setTabOrder(first, second)


def iter_tab_stops(widget: QWidget) -> Iterator[QWidget]:
    if widget.isHidden():
        return
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not isinstance(widget.focusProxy(), QCheckBox):
        yield widget
    for child in _list_children(widget):
        yield from iter_tab_stops(child)


def _list_children(widget: QWidget) -> list[QWidget]:
    if isinstance(widget, QSplitter):
        ordered_children = [widget.widget(index) for index in range(widget.count())]
    elif isinstance(widget, QTabWidget):
        ordered_children = [widget.currentWidget()]
    elif isinstance(widget, QScrollArea):
        ordered_children = [widget.widget()]
    elif isinstance(widget, QAbstractItemView) or widget.layout() is None:
        ordered_children = []
    else:
        in_layout = list(_iter_layout_widgets(widget.layout()))
        children = widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        # For example, the combo box and the button that overlay a chart.
        overlays = [child for child in children if child not in in_layout and not child.isWindow()]
        ordered_children = [*sorted(overlays, key=QWidget.x), *in_layout]
    return [child for child in ordered_children if child is not None]


def _iter_layout_widgets(layout: QLayout | None) -> Iterator[QWidget]:
    for index in range(layout.count() if layout else 0):
        if layout and (item := layout.itemAt(index)):
            if widget := item.widget():
                yield widget
            yield from _iter_layout_widgets(item.layout())
