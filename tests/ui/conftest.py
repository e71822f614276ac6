"""Session and window fixtures with temporary QSettings. Teardown fails on leaked jobs, threads or windows."""

import gc
import threading
import time
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QSettings
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QMenu, QMessageBox

from gmdh_desktop.ui.main_window import MainWindow
from gmdh_desktop.ui.session import Session
from gmdh_engine.i18n import Language, activate_language, make_text
from gmdh_engine.subsets.greedy import Forward


@pytest.fixture(autouse=True)
def _isolated_settings(qapp, tmp_path):
    qapp.setOrganizationName("GMDH Desktop tests")
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "settings"))
    gc.disable()  # As in the app: a worker thread must not collect Qt objects.
    yield
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.enable()
    activate_language(Language())


@pytest.fixture
def session(qapp):
    session = Session()
    yield session
    session.shutdown()


@pytest.fixture
def wait_until_idle(qtbot):
    """`wait_until_idle(session)` waits until no job is running or scheduled."""
    return lambda session: qtbot.waitUntil(
        lambda: session.jobs.is_idle and not session.is_planning, timeout=60_000
    )


@pytest.fixture
def mock_file_dialog(monkeypatch):
    """`mock_file_dialog(path)` makes every file dialog return `path`."""

    def set_selected_path(path):
        monkeypatch.setattr(QFileDialog, "exec", lambda dialog: 1)
        monkeypatch.setattr(QFileDialog, "selectedFiles", lambda dialog: [str(path)])
        return path

    return set_selected_path


@pytest.fixture
def make_window(qtbot, tmp_path):
    """A factory of English-language windows. `window.wait_until_idle()` waits for all of a window's jobs."""
    created_windows = []
    QSettings().setValue("language", "en")
    QSettings().setValue("numbers", "point")

    def create_window():
        window = MainWindow(tmp_path / "unsaved")
        window.wait_until_idle = lambda: qtbot.waitUntil(lambda: window.is_idle, timeout=60_000)
        window.resize(1366, 700)
        window.show()
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        created_windows.append(window)
        return window

    initial_threads, initial_windows = set(threading.enumerate()), _get_visible_windows()
    yield create_window
    for window in created_windows:
        window.close_without_prompt()
        qtbot.waitUntil(window.isHidden, timeout=60_000)
        assert window.session.jobs.is_idle
    assert _get_visible_windows() <= initial_windows
    for window in created_windows:
        window.deleteLater()
    # `threading` keeps a daemon dummy thread for any QThread that queried its name, even after it ends.
    assert {thread for thread in threading.enumerate() if not thread.daemon} <= initial_threads


def _get_visible_windows():
    return {widget for widget in QApplication.topLevelWidgets() if widget.isVisible()}


@pytest.fixture
def window(make_window):
    return make_window()


@pytest.fixture
def click_message_box(qtbot):
    """`click_message_box(window, "Discard")` waits for a message box and clicks that standard button."""

    def click_standard_button(window, button_name):
        def find_message_boxes():
            return [box for box in window.findChildren(QMessageBox) if box.isVisible()]

        qtbot.waitUntil(lambda: bool(find_message_boxes()))
        find_message_boxes()[0].button(QMessageBox.StandardButton[button_name]).click()

    return click_standard_button


@pytest.fixture
def sample_csv(tmp_path):
    """A CSV file with strength = 5 + 3 cement - 2 water + noise; the other columns are irrelevant."""
    rng = np.random.default_rng(0)
    cement, water, sand = rng.uniform(1, 9, (3, 60)).round(2)
    strength = (5 + 3 * cement - 2 * water + rng.normal(0, 0.1, 60)).round(3)
    lines = [
        f"{c},{w},{s},{'ABCDEF'[row % 6]},{y}"
        for row, (c, w, s, y) in enumerate(zip(cement, water, sand, strength, strict=True))
    ]
    path = tmp_path / "mixes.csv"
    path.write_text("\n".join(["cement,water,sand,batch,strength", *lines, ""]))
    return path


@pytest.fixture
def loaded_window(window, sample_csv):
    """A window with `sample_csv` loaded and the fast `Forward` method selected."""
    window.document.open(sample_csv)
    window.wait_until_idle()
    window.session.update_setup(method=Forward())
    window.wait_until_idle()
    return window


@pytest.fixture
def fitted_window(loaded_window):
    loaded_window.session.run()
    loaded_window.wait_until_idle()
    return loaded_window


@pytest.fixture
def start_blocking_search(monkeypatch, qtbot):
    """`start_blocking_search(window)` starts a search that reports its levels, then blocks until stopped."""
    original_search = Forward.search

    def search_until_stopped(method, problem, monitor):
        result = original_search(method, problem, monitor)
        while not monitor.stopped:
            monitor.report(make_text("Searching"), 0.5, 3 * 10**10)
            time.sleep(0.002)
        return replace(result, stopped=True)

    def start_search(window):
        monkeypatch.setattr(Forward, "search", search_until_stopped)
        window.session.run()
        qtbot.waitUntil(lambda: any(job.progress.fraction == 0.5 for job in window.session.jobs.visible_jobs))
        monkeypatch.setattr(Forward, "search", original_search)

    return start_search


@pytest.fixture
def click_button():
    """`click_button(widget, text)` clicks the visible button, or triggers the menu action, with that text."""

    def click_by_text(widget, text):
        if isinstance(widget, QMenu):
            (menu_action,) = [action for action in widget.actions() if action.text() == text]
            assert menu_action.isEnabled()
            menu_action.trigger()
        else:
            (button,) = [
                b
                for b in widget.findChildren(QAbstractButton)
                if b.isVisible() and b.accessibleName() == text
            ]
            button.click()

    return click_by_text
