"""The `gmdh-desktop` command."""

import argparse
import signal
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from gmdh_desktop import __version__


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="gmdh-desktop", description="Turns a table into a formula.")
    parser.add_argument("file", nargs="?", metavar="FILE", help="a table or a .gmdh project to open")
    parser.add_argument("--version", action="version", version=f"GMDH Desktop {__version__}")
    parser.add_argument(
        "--self-test", action="store_true", help="try every feature, and exit with 0 if all work"
    )
    options = parser.parse_args(arguments)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Do not report Ctrl+C as an uncaught exception.
    return _run_self_test() if options.self_test else _run_application(options.file)


def _run_application(file: str | None) -> int:
    from PySide6.QtCore import QStandardPaths, QTimer

    from gmdh_desktop.ui.application import Application
    from gmdh_desktop.ui.main_window import MainWindow
    from gmdh_desktop.ui.preloading import preload_modules

    application = Application(sys.argv[:1])
    directory = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation))
    window = MainWindow(directory / "unsaved", show_immediately=True)

    from gmdh_desktop.ui.exception_handler import ExceptionHandler

    def open_initial_file() -> None:
        application.file_opened.connect(window.document.open)
        if path := file or application.requested_file:
            window.document.open(path)
        else:
            window.session.jobs.start(lambda _: preload_modules())

    ExceptionHandler(window, directory / "errors.log")
    QTimer.singleShot(30, open_initial_file)  # After the first paint, which loading would delay.
    exit_code = application.exec()
    window.session.shutdown()
    return exit_code


def _run_self_test() -> int:
    """Run the self-test with temporary QSettings, so that the user's settings are neither read nor
    changed.
    """
    from PySide6.QtCore import QSettings

    from gmdh_desktop.ui.application import Application
    from gmdh_desktop.ui.main_window import MainWindow
    from gmdh_desktop.ui.self_test import run_self_test

    application = Application(sys.argv[:1])
    application.setQuitOnLastWindowClosed(False)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as directory:
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, directory)
        window = MainWindow(Path(directory) / "unsaved")
        window.show()
        try:
            return run_self_test(window)
        finally:
            window.session.shutdown()
            window.close_without_prompt()
            QSettings().sync()


if __name__ == "__main__":
    sys.exit(main())
