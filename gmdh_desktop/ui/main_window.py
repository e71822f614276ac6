"""The main window, which only assembles its components."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QEventLoop, QSettings, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QMainWindow, QWidget

from gmdh_desktop.ui.theme import build_palette, load_app_icon, resolve_colours
from gmdh_desktop.ui.widgets.controls import make_vbox, wrap_layout
from gmdh_desktop.ui.widgets.dialogs import Dialog
from gmdh_desktop.ui.widgets.tab_order import set_tab_order
from gmdh_desktop.ui.worker_throttle import pause_workers

if TYPE_CHECKING:
    from gmdh_desktop.ui.document import Callback
    from gmdh_desktop.ui.welcome import WelcomePage
    from gmdh_desktop.ui.workspace import Workspace

_EXPOSE_TIMEOUT_MS = 150
_DEFAULT_SIZE = QSize(1440, 860)
_MIN_SIZE = QSize(900, 540)


class MainWindow(QMainWindow):
    """The top-level window. It shows either `welcome` or `workspace`; the other is None.

    With `show_immediately`, the window is shown before numpy and the engine are imported. For that reason its
    components are imported inside the methods that create them.
    """

    painted = Signal()

    def __init__(self, autosave_directory: Path, show_immediately: bool = False) -> None:
        super().__init__()
        self.welcome: WelcomePage | None = None
        self.workspace: Workspace | None = None
        self._is_built = self._close_pending = self._close_confirmed = False
        self._rebuild_timer = QTimer(self, singleShot=True, interval=10)
        self._rebuild_timer.timeout.connect(self._rebuild)
        self.setWindowIcon(load_app_icon())
        self.setMinimumSize(_MIN_SIZE)
        self._restore_geometry()
        if show_immediately:
            self._show_splash()
        self._create_services(autosave_directory)
        self._build()
        self.setAcceptDrops(True)

    @property
    def is_idle(self) -> bool:
        """Whether no job is running or scheduled and every panel is built."""
        is_building = self._rebuild_timer.isActive() or (
            self.workspace is not None and self.workspace.is_busy
        )
        return self.session.jobs.is_idle and not self.session.is_planning and not is_building

    def focus_panel(self, index: int) -> None:
        if self.workspace is not None:
            self.workspace.focus_panel(index)

    def toggle_panel_width(self, index: int) -> None:
        if self.workspace is not None:
            self.workspace.toggle_panel_width(index)

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.UpdateRequest:
            return super().event(event)
        with pause_workers():  # This event performs all pending painting.
            return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self.painted.emit()

    def focusNextPrevChild(self, forward: bool) -> bool:
        if central_widget := self.centralWidget():
            set_tab_order(central_widget)
        return super().focusNextPrevChild(forward)

    # Building

    def _restore_geometry(self) -> None:
        geometry = QSettings().value("geometry")
        if not (geometry and self.restoreGeometry(geometry)):
            self.resize(_DEFAULT_SIZE.boundedTo(self.screen().availableSize() - QSize(8, 36)))

    def _show_splash(self) -> None:
        QApplication.setPalette(build_palette(resolve_colours(str(QSettings().value("look", "system")))))
        logo = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        logo.setPixmap(load_app_icon().pixmap(96, 96))
        self.setCentralWidget(logo)
        loop = QEventLoop()
        # Queued, because the loop ignores a `quit` that arrives before `exec`.
        self.painted.connect(loop.quit, Qt.ConnectionType.QueuedConnection)
        QTimer.singleShot(_EXPOSE_TIMEOUT_MS, loop, loop.quit)
        self.show()
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def _create_services(self, autosave_directory: Path) -> None:
        from gmdh_desktop.ui.autosave import AutosaveManager
        from gmdh_desktop.ui.commands import Commands
        from gmdh_desktop.ui.document import Document
        from gmdh_desktop.ui.preferences import Preferences
        from gmdh_desktop.ui.preloading import preload_modules
        from gmdh_desktop.ui.session import Session

        self.session = Session(self)
        self.document = Document(self.session, self._confirm_replace, preload_modules)
        self.commands = Commands(self, self.document)
        self.autosave = AutosaveManager(self.document, autosave_directory)
        self.preferences = Preferences(self)
        self.preferences.changed.connect(self._rebuild_timer.start)
        self.document.changed.connect(self._update_title)
        self.session.table_changed.connect(self._show_workspace)
        self.session.jobs.changed.connect(self._close_if_pending)
        self.session.jobs.input_error_raised.connect(self._cancel_close)

    def _build(self) -> None:
        from gmdh_desktop.ui.actions import ActionManager, MenuContext
        from gmdh_desktop.ui.banners import BannerLayout
        from gmdh_desktop.ui.status_bar import StatusBar
        from gmdh_desktop.ui.welcome import WelcomePage

        self.preferences.apply()
        context = MenuContext(
            self,
            self.document,
            self.commands,
            self.preferences,
            lambda: self.workspace is not None,
            self.focus_panel,
            self.toggle_panel_width,
        )
        self.menus = ActionManager(context)
        self.banners = BannerLayout(self.document, self.autosave)
        self.status_bar = StatusBar(self.session)
        self._central_layout = make_vbox(self.banners, self.status_bar, spacing=6)
        self._central_layout.setContentsMargins(8, 8, 8, 3)
        self.setCentralWidget(wrap_layout(self._central_layout))
        self._is_built = True
        if self.session.table is None:
            self.welcome = WelcomePage(self.document, self.commands)
            self._central_layout.insertWidget(1, self.welcome, 1)
        else:
            self._show_workspace()
        self._update_title()

    def _rebuild(self) -> None:
        """Destroy the widgets, then build on the next timeout, so that the old widgets are not restyled
        first.
        """
        if QApplication.activeModalWidget() or QApplication.activePopupWidget():
            self._rebuild_timer.start()
        elif self._is_built:
            self._is_built, self.welcome, self.workspace = False, None, None
            self.menus.remove_from_window()
            self.setCentralWidget(QWidget())
            for dialog in self.findChildren(Dialog):
                dialog.close()
            self._rebuild_timer.start()
        else:
            with pause_workers():
                self._build()

    def _show_workspace(self) -> None:
        if self.workspace is not None or not self._is_built:
            return
        from gmdh_desktop.ui.workspace import Workspace  # Preloaded by the job that read the table.

        if self.welcome is not None:
            self.welcome.hide()
            self.welcome.deleteLater()
        self.welcome, self.workspace = None, Workspace(self.document)
        self._central_layout.insertWidget(1, self.workspace, 1)
        self.menus.refresh()

    def _update_title(self) -> None:
        name = self.document.name.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – GMDH Desktop" if self.session.table else "GMDH Desktop")
        self.setWindowModified(self.document.is_modified)

    # Drag and drop

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.source() is None and self.commands.can_open_mime_data(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # MoveAction would clear the source cells.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(self.commands.open_mime_data(event.mimeData()))

    # Closing

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.session.is_writing:
            self._close_pending = True
            event.ignore()
        elif self.commands.has_unsaved_work and not self._close_confirmed:
            event.ignore()
            self.commands.confirm_unsaved_changes(self.close_without_prompt)
        else:
            QSettings().setValue("geometry", self.saveGeometry())
            for dialog in self.findChildren(QDialog):
                dialog.close()
            self._rebuild_timer.stop()
            self.session.shutdown()
            self.autosave.close()

    def close_without_prompt(self) -> None:
        self._close_confirmed = True
        self.close()

    def _confirm_replace(self, callback: Callback) -> None:
        self.commands.confirm_unsaved_changes(callback)

    def _close_if_pending(self) -> None:
        if self._close_pending and not self.session.is_writing:
            self._close_pending = False
            self.close()

    def _cancel_close(self) -> None:
        self._close_pending = self._close_confirmed = False
