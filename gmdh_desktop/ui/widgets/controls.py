"""Factories for buttons and layouts, and the shared check box and combo box."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLayout,
    QListView,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QStyle,
    QStyleOptionComboBox,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from gmdh_desktop.ui.theme import load_icon
from gmdh_desktop.ui.widgets.text import Label, escape_mnemonics, set_accessible_text

_TEXT_MARGIN, _ARROW_WIDTH = 7, 22
_WORD_WRAP = Qt.TextFlag.TextWordWrap.value


def make_button(
    text: object, on_click: Callable[[], object], help_text: object = "", role: str = ""
) -> QPushButton:
    """`role` is "", "primary" or "link"."""
    button = QPushButton(escape_mnemonics(text))
    button.setProperty("role", role)
    button.setAutoDefault(False)
    set_accessible_text(button, text, help_text)
    button.clicked.connect(lambda: on_click())
    if role == "link":
        button.setCursor(Qt.CursorShape.PointingHandCursor)
    return button


def make_icon_button(
    icon_name: str, name: object, on_click: Callable[[], object] | None = None
) -> QToolButton:
    button = QToolButton()
    button.setIcon(load_icon(icon_name))
    set_accessible_text(button, name, name)
    if on_click is not None:
        button.clicked.connect(lambda: on_click())
    return button


class WrappingCheckBox(QWidget):
    """A check box with word-wrapped text. `value_edited` is emitted only when the user toggles it."""

    value_edited = Signal(object)

    def __init__(self, name: object, help_text: object = "", role: str = "") -> None:
        super().__init__()
        self.check_box = QCheckBox()
        set_accessible_text(self.check_box, name, help_text)
        self.setToolTip(self.check_box.toolTip())
        self.setFocusProxy(self.check_box)
        layout = make_hbox(self.check_box, spacing=6)
        layout.addWidget(Label(name, role), 1)
        self.setLayout(layout)
        self.check_box.clicked.connect(self._on_clicked)

    def set_value(self, value: object) -> None:
        self.check_box.setChecked(bool(value))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.check_box.setFocus()
            self.check_box.click()

    def _on_clicked(self) -> None:
        self.value_edited.emit(self.check_box.isChecked())


class ValueComboBox(QComboBox):
    """A combo box that maps values to titles. `value_edited` is emitted only when the user selects
    a value.
    """

    value_edited = Signal(object)

    def __init__(
        self, name: object, help_text: object = "", choices: Mapping[Any, object] | None = None
    ) -> None:
        super().__init__()
        self._values: list[Any] = []
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setMaxVisibleItems(20)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        set_accessible_text(self, name, help_text)
        self.set_choices(choices or {})
        self.activated.connect(self._on_activated)

    def set_choices(self, choices: Mapping[Any, object]) -> None:
        self.clear()
        self._values = list(choices)
        if len(choices) > self.maxVisibleItems() and isinstance(view := self.view(), QListView):
            view.setUniformItemSizes(True)  # Otherwise Qt measures every item on each layout change.
        self.addItems([str(title) for title in choices.values()])

    def get_value(self) -> Any:
        return self._values[self.currentIndex()] if self.currentIndex() >= 0 else None

    def set_value(self, value: object) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else -1)

    def select_value(self, value: object) -> None:
        """Set `value` and emit `value_edited`, as a selection by the user does."""
        self.set_value(value)
        self.value_edited.emit(value)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 32, 640))
        super().showPopup()

    def enable_word_wrap(self) -> None:
        """Wrap a long title onto further lines instead of eliding it."""
        policy = self.sizePolicy()
        policy.setHeightForWidth(True)
        policy.setVerticalPolicy(QSizePolicy.Policy.Minimum)
        self.setSizePolicy(policy)
        self.currentIndexChanged.connect(self._on_index_changed)

    def measure_required_width(self) -> int:
        """Return the width in pixels that fits the current title."""
        return self.fontMetrics().horizontalAdvance(self.currentText()) + _TEXT_MARGIN + _ARROW_WIDTH + 4

    def heightForWidth(self, width: int) -> int:
        metrics = self.fontMetrics()
        text_rect = metrics.boundingRect(
            QRect(0, 0, width - _TEXT_MARGIN - _ARROW_WIDTH, 0), _WORD_WRAP, self.currentText()
        )
        return self.sizeHint().height() + max(text_rect.height() - metrics.height(), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the title elided or wrapped; Qt would clip it."""
        style_option = QStyleOptionComboBox()
        self.initStyleOption(style_option)
        text_rect, title = self.rect().adjusted(_TEXT_MARGIN, 0, -_ARROW_WIDTH, 0), self.currentText()
        if not self.hasHeightForWidth():
            title = self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, text_rect.width())
        with QPainter(self) as painter:
            self.style().drawComplexControl(QStyle.ComplexControl.CC_ComboBox, style_option, painter, self)
            painter.setPen(self.palette().text().color())
            painter.drawText(text_rect, _WORD_WRAP | Qt.AlignmentFlag.AlignVCenter.value, title)

    def _on_index_changed(self) -> None:
        self.updateGeometry()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling a panel must not change the value.

    def _on_activated(self) -> None:
        self.value_edited.emit(self.get_value())


def make_vbox(*items: QWidget | QLayout | None, margin: int = 0, spacing: int = 8) -> QVBoxLayout:
    """Return a vertical layout of `items`; None adds a stretch."""
    layout = QVBoxLayout()
    _populate_layout(layout, items, margin, spacing)
    return layout


def make_hbox(*items: QWidget | QLayout | None, margin: int = 0, spacing: int = 8) -> QHBoxLayout:
    """Return a horizontal layout of `items`; None adds a stretch."""
    layout = QHBoxLayout()
    _populate_layout(layout, items, margin, spacing)
    return layout


def wrap_layout(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def make_frame(layout: QLayout | None, object_name: str) -> QFrame:
    """`object_name` selects the style sheet rule: "card", "drop", "nested" or "rule"."""
    frame = QFrame()
    frame.setObjectName(object_name)
    if layout is not None:
        frame.setLayout(layout)
    return frame


def make_indented_frame(*widgets: QWidget) -> QFrame:
    """Return a frame that indents `widgets` below their parent option."""
    layout = make_vbox(*widgets)
    layout.setContentsMargins(9, 0, 0, 0)
    return make_frame(layout, "nested")


def make_scroll_area(layout: QLayout) -> QScrollArea:
    """Wrap `layout` in an area that scrolls only vertically."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    content = wrap_layout(layout)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area


def clear_layout(layout: QLayout) -> None:
    """Remove all items from `layout` recursively and delete their widgets."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif child_layout := item.layout():
            clear_layout(child_layout)


def _populate_layout(
    layout: QBoxLayout, items: tuple[QWidget | QLayout | None, ...], margin: int, spacing: int
) -> None:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
