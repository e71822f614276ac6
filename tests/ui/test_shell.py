"""Language, theme, tab order, manual, exception handling and startup."""

import gc
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QObject, Qt, QUrl
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QLabel

from gmdh_desktop import __version__
from gmdh_desktop.ui.application import GarbageCollector
from gmdh_desktop.ui.exception_handler import ExceptionDialog, ExceptionHandler
from gmdh_desktop.ui.help import ManualBrowser
from gmdh_desktop.ui.main import main
from gmdh_desktop.ui.panels.results.regression_fit_tab import RegressionFitTab
from gmdh_desktop.ui.theme import get_colours
from gmdh_desktop.ui.widgets.tab_order import iter_tab_stops


def test_language_number_format_and_theme_change_during_search_and_persist(
    loaded_window, start_blocking_search, make_window, qtbot
):
    start_blocking_search(loaded_window)
    old_workspace = loaded_window.workspace
    for key in ("language ru", "numbers space", "look dark"):
        loaded_window.menus.actions[key].trigger()
    qtbot.waitUntil(
        lambda: loaded_window.workspace not in (None, old_workspace) and loaded_window.workspace.is_ready
    )
    assert get_colours().dark
    assert "," in loaded_window.workspace.data.table_view.model().index(0, 0).data()
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert box.buttons()[0].text() == "Отмена"
    loaded_window.menus.actions["stop"].trigger()
    loaded_window.wait_until_idle()
    assert len(loaded_window.session.run_results) == 1
    assert make_window().menus.actions["language ru"].isChecked()


def test_tab_visits_named_controls_in_reading_order(fitted_window, qtbot):
    workspace = fitted_window.workspace
    workspace.algorithm.method.form.advanced.toggle()
    tab_stops = [
        widget for card in workspace.cards[:2] for widget in iter_tab_stops(card) if widget.isEnabled()
    ]
    fitted_window.menus.actions["panel 0"].trigger()
    assert fitted_window.focusWidget() is workspace.data.target
    assert tab_stops[0] is workspace.data.filter_button
    for widget in tab_stops[1:]:
        assert fitted_window.focusWidget() is (widget.focusProxy() or widget)
        assert fitted_window.focusWidget().accessibleName()
        qtbot.keyClick(fitted_window.focusWidget(), Qt.Key.Key_Tab)
    assert workspace.results.isAncestorOf(fitted_window.focusWidget())


def test_tab_order_is_combo_box_then_button_then_chart(fitted_window, qtbot):
    tab = fitted_window.workspace.results.open_tab(RegressionFitTab)
    fitted_window.wait_until_idle()
    tab.gallery.selector.setFocus()
    for widget in (tab.gallery.save_button, tab.gallery.canvas):
        qtbot.keyClick(fitted_window.focusWidget(), Qt.Key.Key_Tab)
        assert fitted_window.focusWidget() is widget


def test_markup_and_long_names_are_plain_text_and_do_not_widen_window(window):
    names = ["<b>x", "a&b", "w" * 300, "<img src=y>"]
    window.document.paste(
        "\n".join(["\t".join(names), *(f"{n}\t{n * n % 7}\t{n % 5}\t{n % 9}" for n in range(30))])
    )
    window.wait_until_idle()
    window.session.update_setup(forced=tuple(names[:3]))
    window.wait_until_idle()
    labels = [label for label in window.findChildren(QLabel) if "<b>" in label.text()]
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    assert "&lt;b&gt;x" in window.workspace.data.column_list.model.index(0, 0).data(
        Qt.ItemDataRole.ToolTipRole
    )
    assert window.workspace.cards[1].width() < 350
    assert window.centralWidget().minimumSizeHint().width() < 1200


def test_run_exits_wide_table_mode(loaded_window):
    loaded_window.menus.actions["widen"].trigger()
    assert not loaded_window.workspace.results.isVisible()
    loaded_window.session.run()
    assert loaded_window.workspace.results.isVisible()


def test_manual_opens_only_links_inside_its_directory(qtbot, tmp_path):
    directory = tmp_path / "manual"
    directory.mkdir()
    (directory / "index.md").write_text("# Start\n\n[Next](next.md)")
    (directory / "next.md").write_text(
        "# Next\n\n" + "words\n\n" * 200 + "## The end\n\nДалее", encoding="utf-8"
    )
    (tmp_path / "outside.md").write_text("# Outside")
    browser = ManualBrowser(directory)
    qtbot.addWidget(browser)
    browser.show()
    for link in ("../outside.md", "https://example.org/next.md", "missing.md"):
        browser.anchorClicked.emit(QUrl(link))
        assert browser.toPlainText().startswith("Start")
    browser.anchorClicked.emit(QUrl("next.md#the-end"))
    assert browser.toPlainText().endswith("Далее")
    assert browser.verticalScrollBar().value() > 1000


def test_uncaught_exception_is_logged_shown_once_and_preserves_results(
    fitted_window, tmp_path, monkeypatch, qtbot, click_button
):
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    ExceptionHandler(fitted_window, tmp_path / "logs" / "errors.log")
    for _ in range(2):
        fitted_window.session.jobs.start(lambda _: 1 / 0)
    fitted_window.wait_until_idle()
    qtbot.waitUntil(lambda: bool(fitted_window.findChildren(ExceptionDialog)))
    (dialog,) = fitted_window.findChildren(ExceptionDialog)
    click_button(dialog, "Copy the details")
    assert "ZeroDivisionError" in QApplication.clipboard().text()
    assert (tmp_path / "logs" / "errors.log").read_text().count("ZeroDivisionError") == 2
    assert fitted_window.session.current.accuracy is not None


def test_garbage_is_collected_on_gui_thread(session, wait_until_idle, qtbot):
    threads = []

    class ReferenceCycle:
        def __del__(self):
            threads.append(threading.current_thread())

    def create_garbage(_):
        cycle = ReferenceCycle()
        cycle.itself = cycle
        del cycle
        return [[] for _ in range(5000)]

    gc.enable()
    GarbageCollector(owner := QObject())
    session.jobs.start(create_garbage, owner=owner, on_result=(results := []).append)
    qtbot.waitUntil(lambda: bool(threads and results))
    assert threads == [threading.main_thread()]


STARTUP_SCRIPT = """
import pathlib, sys
from gmdh_desktop.ui.application import Application
from gmdh_desktop.ui.main_window import MainWindow
class Window(MainWindow):
    def showEvent(self, event): print(*sys.modules)
application = Application([])
window = Window(pathlib.Path(sys.argv[1]), show_immediately=True)
print(*sys.modules)
"""


def test_startup_defers_slow_imports(tmp_path):
    command = [sys.executable, "-c", STARTUP_SCRIPT, tmp_path]
    modules_at_show, modules_after_init = subprocess.run(
        command, capture_output=True, text=True, check=True
    ).stdout.splitlines()
    assert "numpy" not in modules_at_show.split()
    assert not {"pandas", "pyqtgraph", "scipy.linalg", "scipy.special"} & set(modules_after_init.split())


def test_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert __version__ in capsys.readouterr().out
