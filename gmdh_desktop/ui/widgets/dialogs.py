"""Non-blocking dialogs that delete themselves on close."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QMessageBox, QWidget


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: object) -> None:
        super().__init__(parent)
        self.setWindowTitle(str(title))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def make_button_box(self, ok_cancel: bool = False) -> QDialogButtonBox:
        """Return a button box with OK and Cancel if `ok_cancel`, and otherwise with Close."""
        buttons = QDialogButtonBox.StandardButton
        box = QDialogButtonBox(buttons.Ok | buttons.Cancel if ok_cancel else buttons.Close)
        box.accepted.connect(self.accept)
        box.rejected.connect(self.reject)
        return box


def make_message_box(
    parent: QWidget | None, icon: QMessageBox.Icon, text: str, buttons: QMessageBox.StandardButton
) -> QMessageBox:
    box = QMessageBox(icon, "GMDH Desktop", "", buttons, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.finished.connect(box.deleteLater)
    return box
