"""`gmdh-desktop --self-test`: a smoke test of every method, reader, export and language in the real window.

It detects modules and data files that are missing from a frozen application.
"""

import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QTabWidget

from gmdh_desktop.common.languages import LANGUAGES, load_catalogue
from gmdh_desktop.examples import EXAMPLES
from gmdh_desktop.exports.exporting import EXPORT_FORMATS, export
from gmdh_desktop.formulas.forms import NOTATIONS, formula_as
from gmdh_desktop.optimization import Goal, optimize_inputs
from gmdh_desktop.tables.reader import read_table
from gmdh_desktop.ui.charts.chart_view import ChartView
from gmdh_desktop.ui.help import ManualDialog
from gmdh_desktop.ui.main_window import MainWindow
from gmdh_desktop.ui.preloading import preload_modules
from gmdh_desktop.workflow.result import RunResult
from gmdh_desktop.workflow.run import Run
from gmdh_engine import METHODS, Bagging, Combi, Committee, Formula, Forward, Method
from gmdh_engine.i18n import get_current_language

_TIMEOUT_SECONDS = 120.0
# An empty plot with axes contains only grey pixels.
_MIN_SATURATION = 120


def run_self_test(window: MainWindow) -> int:
    errors: list[BaseException] = []
    original_hook, sys.excepthook = (
        sys.excepthook,
        lambda error_type, error, error_traceback: errors.append(error),
    )
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as directory:
            for check_name in _SelfTest(window, Path(directory)).run_checks():
                if errors:  # Qt passes exceptions in slots and workers to the hook and continues.
                    raise errors[0]
                print(f"ok: {check_name}", flush=True)
    except Exception:
        traceback.print_exception(errors[0]) if errors else traceback.print_exc()
        return 1
    finally:
        sys.excepthook = original_hook
    return 0


def wait_until(condition: Callable[[], object]) -> None:
    """Run the event loop until `condition` is true on three consecutive polls, as events queue others."""
    deadline, consecutive_count = time.monotonic() + _TIMEOUT_SECONDS, 0
    while consecutive_count < 3:
        _require(time.monotonic() < deadline, f"the condition to hold within {_TIMEOUT_SECONDS} s")
        loop = QEventLoop()
        QTimer.singleShot(10, loop.quit)
        loop.exec()
        consecutive_count = consecutive_count + 1 if condition() else 0


def _require(condition: object, expected: str) -> None:
    if not condition:
        raise AssertionError(f"Expected {expected}")


class _SelfTest:
    def __init__(self, window: MainWindow, directory: Path) -> None:
        self.window, self.session, self.directory = window, window.session, directory

    def run_checks(self) -> Iterator[str]:
        preload_modules()
        yield from self._check_readers()
        for example in reversed(EXAMPLES):
            self._open_new_table(partial(self.window.document.open_example, example))
            self._run_method(None)
            self._check_charts()
            yield from self._check_exports()
            yield f"example {example.key}"
        methods = [method_class() for method_class in METHODS.values()]
        for method in (*methods, Bagging(base=Combi(), bags=5), Committee(members=(Combi(), Forward()))):
            self._run_method(method)
            self._check_charts()
            yield f"method {method.key}"
        yield self._check_optimization()
        self._run_method(Formula("a * cement^b * age^c"))
        yield "own formula"
        yield self._check_project()
        yield from self._check_languages()

    def _wait_until_idle(self) -> None:
        wait_until(lambda: self.window.is_idle)

    def _open_new_table(self, open_table: Callable[[], None]) -> None:
        """Call `open_table` after removing all results, which avoids the prompt about unsaved changes."""
        previous_table = self.session.table
        for run_result in list(self.session.run_results):
            self.session.remove(run_result)
        open_table()
        self._wait_until_idle()
        _require(
            self.session.table is not previous_table, f"a table, not {self.window.document.read_failure}"
        )

    def _check_readers(self) -> Iterator[str]:
        cyrillic_path = self.directory / "опыт.csv"
        cyrillic_path.write_bytes("Влажность;Прочность\n1,5;2\n2,5;4\n4;7\n".encode("cp1251"))
        for path in (cyrillic_path, *sorted(Path(str(files("gmdh_resources") / "samples")).iterdir())):
            column = read_table(path).columns[0]
            _require(column.name in ("x", "Влажность") and column.values.tolist() == [1.5, 2.5, 4], path.name)
            yield f"reading {path.suffix}"

    def _run_method(self, method: Method | None) -> RunResult:
        previous_result = self.session.current
        if method is not None and self.session.setup is not None:
            self.session.set_setup(replace(self.session.setup, method=method))
        self.session.run()
        self._wait_until_idle()
        run_result = self.session.current
        if run_result is None or run_result is previous_result:
            raise AssertionError(f"Expected a result, not {self.session.error}")
        _require(
            not isinstance(run_result, Run) or (run_result.accuracy and run_result.accuracy.helps),
            "a useful model",
        )
        return run_result

    def _check_charts(self) -> None:
        drawn_count = 0
        for tabs in self.window.findChildren(QTabWidget):
            for index in reversed(range(tabs.count())):
                if tabs.isTabVisible(index):
                    tabs.setCurrentIndex(index)
                    self._wait_until_idle()
                    drawn_count += sum(
                        _has_color(view) for view in tabs.findChildren(ChartView) if view.isVisible()
                    )
        _require(drawn_count, "a non-empty chart")

    def _check_exports(self) -> Iterator[str]:
        run_result = self.session.current
        if run_result is None:
            raise AssertionError("Expected a result")
        view = next(view for view in self.window.findChildren(ChartView) if view.isVisible())
        for suffix in (*EXPORT_FORMATS, ".png", ".svg"):
            path = self.directory / f"export{suffix}"
            path.unlink(missing_ok=True)
            export(run_result, path) if suffix in EXPORT_FORMATS else view.save(path)
            self._wait_until_idle()
            _require(path.stat().st_size > 200, path.name)
        if isinstance(run_result, Run):
            _require(
                all(formula_as(run_result, notation) for notation in NOTATIONS), "a formula in every notation"
            )
        yield "exports"

    def _check_optimization(self) -> str:
        run = self._run_method(Combi())
        assert isinstance(run, Run)
        optimum = optimize_inputs([run], Goal(minimize="cement", subject_to=["strength >= 40"]))
        _require(float(optimum.predictions["strength"]) >= 40, "a setting that meets the constraint")
        return "optimization"

    def _check_project(self) -> str:
        path, result_count, previous_table = (
            self.directory / "project.gmdh",
            len(self.session.run_results),
            self.session.table,
        )
        self.window.document.save(path)
        self._wait_until_idle()
        self.window.document.open(path)
        self._wait_until_idle()
        _require(
            self.session.table is not previous_table and len(self.session.run_results) == result_count,
            "all results restored",
        )
        return "project"

    def _check_languages(self) -> Iterator[str]:
        menu_titles = set()
        for code in reversed(LANGUAGES):
            self.window.preferences.update_appearance(language=code)
            self._wait_until_idle()
            self._check_charts()
            menu_titles.add(self.window.menuBar().actions()[-1].text())
            _require(
                get_current_language().code == code and (code == "en" or load_catalogue(code)),
                f"the {code} catalogue",
            )
            manual = ManualDialog(self.window)
            page = Path(manual.browser.source().toLocalFile())
            is_shown = "GMDH Desktop" in manual.browser.toPlainText()
            _require(code in ("en", page.parent.name) and is_shown, f"the {code} manual")
            manual.close()
            yield f"language {code}"
        _require(len(menu_titles) == len(LANGUAGES), "a Help menu in each language")


def _has_color(view: ChartView) -> bool:
    image = view.grab().toImage()
    columns, rows = range(0, image.width(), 2), range(0, image.height(), 2)
    return any(image.pixelColor(x, y).saturation() > _MIN_SATURATION for y in rows for x in columns)
