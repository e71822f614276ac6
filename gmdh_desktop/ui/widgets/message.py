"""An inline message banner with optional buttons."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy

from gmdh_desktop.ui.theme import load_icon
from gmdh_desktop.ui.widgets.controls import clear_layout, make_button, make_hbox, make_vbox, wrap_layout
from gmdh_desktop.ui.widgets.flow_layout import FlowLayout
from gmdh_desktop.ui.widgets.text import Label, set_visible

MessageAction = tuple[object, Callable[[], object]]


class MessageBanner(QFrame):
    """An icon, a message and buttons. Hidden while its text is empty."""

    def __init__(self) -> None:
        super().__init__()
        self._icon_label = QLabel()
        self._text_label = Label(selectable=True)
        self._button_layout = FlowLayout()
        self._button_box = wrap_layout(self._button_layout)
        layout = make_hbox(self._icon_label, margin=8)
        layout.setAlignment(self._icon_label, Qt.AlignmentFlag.AlignTop)
        layout.addLayout(make_vbox(self._text_label, self._button_box, spacing=6), 1)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.hide()

    def get_text(self) -> str:
        return self._text_label.text()

    def show_message(
        self, text: object, severity: str = "note", actions: Sequence[MessageAction] = ()
    ) -> None:
        """Show `text`, or hide the banner if it is falsy.

        `severity` is "note", "warning" or "error". Each of `actions` is a button's (text, callback).
        """
        self._text_label.setText(str(text or ""))
        self.setAccessibleName(self.get_text())
        clear_layout(self._button_layout)
        for title, action in actions:
            self._button_layout.addWidget(make_button(title, action))
        self._button_box.setVisible(bool(actions))
        if text and severity != self.property("message"):
            self._icon_label.setPixmap(load_icon(severity).pixmap(16, 16))
            self.setProperty("message", severity)
            self.style().unpolish(self)
            self.style().polish(self)
        set_visible(self, text)
