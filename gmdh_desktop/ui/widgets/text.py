"""Labels and tooltips that never interpret user text as markup."""

import html

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget


class Label(QLabel):
    """`role` is "", "muted", "heading", "title" or "figure" (a headline number)."""

    def __init__(
        self, text: object = "", role: str = "", wrap: bool = True, selectable: bool = False
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        self.setText(str(text))
        if wrap:
            self.setMinimumWidth(1)  # A long word, such as a column name, must not widen the panel.
        if selectable:
            self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)

    def show_text(self, text: object) -> None:
        """Set `text`, and hide the label if it is falsy."""
        self.setText(str(text or ""))
        set_visible(self, text)


class ElidedLabel(Label):
    """A single-line label that elides text that does not fit."""

    def __init__(self, text: object = "", role: str = "") -> None:
        super().__init__(text, role, wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, rect.width())
        QPainter(self).drawText(rect, self.alignment(), text)


def set_visible(widget: QWidget, visible: object) -> None:
    """Like `setVisible`, but safe for a widget with no parent yet, which Qt would show as a top-
    level window.
    """
    if visible and widget.parentWidget() is None:
        widget.setAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide, False)
    else:
        widget.setVisible(bool(visible))


def format_tooltip(text: object) -> str:
    """Return `text` as escaped rich text, which Qt word-wraps in a tooltip."""
    return "<qt>" + html.escape(str(text)).replace("\n", "<br>") + "</qt>"


def escape_mnemonics(text: object) -> str:
    """Escape "&" in `text`, which marks a mnemonic in a button, tab or menu."""
    return str(text).replace("&", "&&")


def set_accessible_text(widget: QWidget, name: object, help_text: object = "") -> None:
    """Set the accessible name of `widget`, and `help_text` as its accessible description and tooltip."""
    widget.setAccessibleName(str(name))
    if help_text:
        widget.setAccessibleDescription(str(help_text))
        widget.setToolTip(format_tooltip(help_text))
