"""Regenerates the README screenshot from the main window: `python run.py python tools/screenshot.py`.

On headless Linux, prefix the command with `xvfb-run -a -s "-screen 0 1600x900x24"`.
"""

import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSettings

from gmdh_desktop.config import Preparation
from gmdh_desktop.examples import EXAMPLES
from gmdh_desktop.ui.application import Application
from gmdh_desktop.ui.main_window import MainWindow
from gmdh_desktop.ui.self_test import wait_until
from gmdh_engine import Combi

SCREENSHOT_PATH = Path(__file__).resolve().parents[1] / "docs" / "window.png"

if __name__ == "__main__":
    application = Application(sys.argv[:1])
    with tempfile.TemporaryDirectory() as directory:
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, directory)
        window = MainWindow(Path(directory))
        window.preferences.update_appearance(language="en", numbers="point", look="light")
        window.resize(1366, 740)
        window.show()
        window.document.open_example(EXAMPLES[0])
        wait_until(lambda: window.is_idle)
        window.session.set_setup(
            replace(window.session.setup, method=Combi(), preparation=Preparation(logarithms=True))
        )
        window.session.run()
        wait_until(lambda: window.is_idle)
        window.grab().save(str(SCREENSHOT_PATH))
        window.close_without_prompt()
