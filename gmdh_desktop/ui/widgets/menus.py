"""Helpers for menus that are built on demand."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from gmdh_desktop.ui.widgets.text import escape_mnemonics


def create_popup_menu(parent: QWidget) -> QMenu:
    """Return a menu that deletes itself on close."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu


def add_menu_action(
    menu: QMenu,
    title: object,
    handler: Callable[[], object],
    enabled: object = True,
    checked: bool | None = None,
) -> QAction:
    action = QAction(escape_mnemonics(title), menu)
    action.setEnabled(bool(enabled))
    action.setCheckable(checked is not None)
    action.setChecked(bool(checked))
    action.triggered.connect(lambda: handler())
    menu.addAction(action)
    return action
