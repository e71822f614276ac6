"""Event-loop stalls during each action, cancellation latency and start-up time of the main window.

A timer fires every millisecond; a stall is the longest interval between two timeouts. The figure in
parentheses is the maximum CPU time of the GUI thread in one interval, which depends little on system load.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import numpy as np
from PySide6.QtCore import QEventLoop, QSettings, Qt, QTimer
from timing import format_seconds, make_synthetic_data, measure_best_time, print_header, print_row

import gmdh_engine as ge
from gmdh_desktop.config import Preparation
from gmdh_desktop.ui.application import Application
from gmdh_desktop.ui.main_window import MainWindow
from gmdh_desktop.ui.preloading import preload_modules

SIZES = ((1_000, 40), (200, 2_000), (1_000_000, 20))
ACTION_TIMEOUT_SECONDS = 8.0
# Each script exits once its window is painted, or once it accepts input.
BASELINE_SCRIPT = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow):
    def paintEvent(self, event): os._exit(0)
application = QApplication([])
(window := Window()).show()
application.exec()
"""
APP_SCRIPT = """
import os, pathlib, sys
from gmdh_desktop.ui.application import Application
from gmdh_desktop.ui.main_window import MainWindow
class Window(MainWindow):
    def paintEvent(self, event):
        if sys.argv[2] == "up" or self.welcome: os._exit(0)
application = Application([])
window = Window(pathlib.Path(sys.argv[1]), show_immediately=True)
application.exec()
"""


def measure_max_stall(action: Callable[[], object], is_done: Callable[[], bool]) -> np.ndarray:
    """Return the longest timer interval as (wall time, GUI thread CPU time) in seconds."""
    loop, timer = QEventLoop(), QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timestamps = [(time.perf_counter(), time.thread_time())]

    def on_timeout() -> None:
        timestamps.append((time.perf_counter(), time.thread_time()))
        if len(timestamps) == 2:
            action()
        elif len(timestamps) > 30 and is_done():
            loop.quit()

    timer.timeout.connect(on_timeout)
    timer.start()
    loop.exec()
    return np.diff(timestamps, axis=0).max(axis=0)


def format_timings(timings: np.ndarray) -> str:
    return format_seconds(timings[0]) + "".join(f" ({1000 * cpu_time:.0f})" for cpu_time in timings[1:])


def write_table(path: Path, row_count: int, input_count: int) -> None:
    """Write a CSV file. Large files repeat their rows, which does not affect display or search time."""
    X, y, _ = make_synthetic_data(min(row_count, 20_000), input_count, true_term_count=8)
    lines = "".join(",".join(f"{value:.4f}" for value in row) + "\n" for row in np.c_[X, y].tolist())
    path.write_text(
        ",".join([*(f"x{index}" for index in range(input_count)), "y\n"]) + lines * (row_count // len(y))
    )


def measure_actions(window: MainWindow, table: Path) -> dict[str, np.ndarray]:
    session, measurements = window.session, {}

    def measure_action(name: str, action: Callable[[], object]) -> None:
        """Measure `action`, cancelling work that exceeds `ACTION_TIMEOUT_SECONDS`."""
        deadline = time.perf_counter() + ACTION_TIMEOUT_SECONDS

        def is_done() -> bool:
            if time.perf_counter() > deadline and not session.jobs.is_running("read"):
                session.stop()
            return window.is_idle

        measurements[name] = np.maximum(measurements.get(name, 0), measure_max_stall(action, is_done))

    measure_action("Open the file", lambda: window.document.open(table))
    assert session.table.path == str(table)
    data, algorithm = window.workspace.data, window.workspace.algorithm
    for fraction in (0.3, 0.7, 1.0):
        for scroll_bar in (data.table_view.verticalScrollBar(), data.table_view.horizontalScrollBar()):
            measure_action(
                "Scroll the table",
                lambda scroll_bar=scroll_bar, fraction=fraction: scroll_bar.setValue(
                    int(fraction * scroll_bar.maximum())
                ),
            )
    measure_action(
        "Sort the table",
        lambda: data.table_view.horizontalHeader().setSortIndicator(1, Qt.SortOrder.AscendingOrder),
    )
    measure_action("Select every cell", data.table_view.selectAll)
    for excluded in (True, False):
        measure_action(
            "Leave out every row, and put them back",
            lambda excluded=excluded: data.table_view.set_selection_excluded(excluded),
        )
    for button in (data.column_list.select_none_button, data.column_list.select_all_button):
        measure_action("Tick no inputs, then all", button.click)
    for name in ("x0", "y"):
        measure_action("Change the target", lambda name=name: data.target.select_value(name))
    for _ in range(2):
        measure_action("Widen the table, and narrow it", lambda: window.toggle_panel_width(0))
    for method_class in (ge.Combi, ge.Forward, ge.Auto):
        measure_action(
            "Change the method",
            lambda method_class=method_class: algorithm.method.combo_box.select_value(method_class),
        )
        measure_action(f"Search and check: {method_class.title}", session.run)
        assert session.run_results
    results = window.workspace.results
    for tab in results.visible_tabs:
        measure_action("Open each tab of the results", lambda tab=tab: results.tabs.setCurrentWidget(tab))
    results.tabs.setCurrentWidget(results.visible_tabs[0])
    for choice in ({"look": "dark"}, {"language": "ru"}, {"look": "light", "language": "en"}):
        measure_action(
            "Change the look or the language",
            lambda choice=choice: window.preferences.update_appearance(**choice),
        )
    project = table.with_suffix(".gmdh")
    measure_action("Save the project", lambda: window.document.save(project))
    measure_action("Open the project", lambda: window.document.open(project))
    measurements |= measure_cancellation(window)
    measure_action("Save the project", lambda: window.document.save(project))
    return measurements


def measure_cancellation(window: MainWindow) -> dict[str, np.ndarray]:
    session = window.session
    products = Preparation(products=len(session.table.columns) * session.table.row_count < 100_000)
    session.update_setup(method=ge.Combi(effort="exact", all_levels=True, max_terms=20), preparation=products)
    if session.table.row_count > 100_000:
        session.update_setup(method=ge.Bagging(bags=1000))
    deadline = time.perf_counter() + 2.5
    stall = measure_max_stall(session.run, lambda: time.perf_counter() > deadline)
    assert session.search_setup is not None, "the search ended before it could be stopped"
    times = []
    session.search_finished.connect(lambda: times.append(time.perf_counter()))
    measure_max_stall(lambda: (times.append(time.perf_counter()), session.stop()), lambda: window.is_idle)
    return {"During a long search": stall, "From Stop to the result (not a stall)": np.diff(times[:2])}


def measure_startup_time(code: str, *arguments: str) -> float:
    command = [sys.executable, "-c", code, *arguments]
    return measure_best_time(lambda: subprocess.run(command, check=True, capture_output=True), time_budget=5)[
        0
    ]


def main() -> None:
    application = Application([])
    application.setQuitOnLastWindowClosed(False)
    with tempfile.TemporaryDirectory() as directory:
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, directory)
        baseline_time = measure_startup_time(BASELINE_SCRIPT)
        print_header(["Start-up, not frozen", "A bare PySide6 window", "GMDH Desktop", "Ratio"])
        for name, stage in (
            ("Until the window is up, still empty", "up"),
            ("Until it takes input", "ready"),
        ):
            app_time = measure_startup_time(APP_SCRIPT, directory, stage)
            print_row(
                name,
                format_seconds(baseline_time),
                format_seconds(app_time),
                f"{app_time / baseline_time:.2f}",
            )

        window = MainWindow(Path(directory) / "unsaved")
        window.resize(1366, 715)
        window.show()
        measure_max_stall(lambda: None, lambda: True)
        preload_stall = measure_max_stall(
            lambda: window.session.jobs.start(lambda _: preload_modules()), lambda: window.is_idle
        )
        columns = []
        for row_count, input_count in SIZES:
            write_table(table := Path(directory) / f"{row_count}.csv", row_count, input_count)
            columns.append(measure_actions(window, table))
        window.close_without_prompt()
    print_header(["Longest stall", *(f"{row_count:,} x {input_count:,}" for row_count, input_count in SIZES)])
    for name in columns[0]:
        print_row(name, *(format_timings(measurements[name]) for measurements in columns))
    print(
        "\nWhile the libraries load behind the empty window, "
        f"the longest stall is {format_timings(preload_stall)}."
    )


if __name__ == "__main__":
    main()
