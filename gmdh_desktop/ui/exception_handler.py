"""Logs uncaught exceptions and shows them in a dialog. The application continues, so no data is lost."""

import logging
import platform
import sys
import threading
import traceback
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from gmdh_desktop import __version__
from gmdh_desktop.ui.widgets.controls import make_button, make_hbox, make_vbox
from gmdh_desktop.ui.widgets.dialogs import Dialog
from gmdh_desktop.ui.widgets.text import Label
from gmdh_engine.i18n import tr

_MAX_LOG_BYTES = 1_000_000


class ExceptionDialog(Dialog):
    def __init__(self, window: QWidget, details: str, log_path: Path) -> None:
        super().__init__(window, tr("Something went wrong"))
        self.details = QPlainTextEdit(details, readOnly=True, tabChangesFocus=True)
        self.details.setAccessibleName(tr("Details"))
        message = tr(
            "This is a fault in GMDH Desktop, not in your data. Your work is still here, and you can save it."
        )
        copy_button = make_button(
            tr("Copy the details"), lambda: QGuiApplication.clipboard().setText(details)
        )
        self.setLayout(
            make_vbox(
                Label(tr("Something went wrong"), "title"),
                Label(message),
                self.details,
                Label(tr("The details are also in {path}", path=log_path), "muted", selectable=True),
                make_hbox(copy_button, self.make_button_box()),
                margin=16,
            )
        )
        self.resize(640, 400)


class ExceptionHandler(QObject):
    """Installs `sys.excepthook` and `threading.excepthook`. A repeated traceback is shown only once."""

    _exception_logged = Signal(str)

    def __init__(self, window: QWidget, log_path: Path) -> None:
        super().__init__(window)
        self._window = window
        self._log_path = log_path
        self._shown_reports: set[str] = set()
        self._log_handler = RotatingFileHandler(
            log_path, maxBytes=_MAX_LOG_BYTES, backupCount=1, encoding="utf-8", delay=True
        )
        self._log_handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        self._exception_logged.connect(self._show_dialog, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = self._log_exception
        threading.excepthook = lambda args: self._log_exception(
            args.exc_type, args.exc_value, args.exc_traceback
        )

    def _log_exception(
        self,
        exception_type: type[BaseException],
        error: BaseException | None,
        exception_traceback: TracebackType | None,
    ) -> None:
        versions = f"GMDH Desktop {__version__}, Python {platform.python_version()}, Qt {qVersion()}"
        stack_trace = "".join(traceback.format_exception(exception_type, error, exception_traceback))
        details = f"{versions}, {platform.platform()}\n{stack_trace}"
        with suppress(OSError):
            self._log_path.parent.mkdir(parents=True, exist_ok=True)
            self._log_handler.handle(logging.makeLogRecord({"msg": details}))
            self._log_handler.close()
        self._exception_logged.emit(details)

    def _show_dialog(self, details: str) -> None:
        if details not in self._shown_reports and self._window.findChild(ExceptionDialog) is None:
            self._shown_reports.add(details)
            ExceptionDialog(self._window, details, self._log_path).show()
