"""Monkey test of the main window. GMDH_RANDOM_ACTIONS is both the action count and the random seed."""

import gc
import os
import random
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QTableView,
    QTabWidget,
)
from shiboken6 import isValid

from gmdh_desktop.config import CellCorrection, ColumnDefinition
from gmdh_desktop.examples import EXAMPLES
from gmdh_desktop.exports.exporting import EXPORT_FORMATS
from gmdh_desktop.formulas.forms import NOTATIONS
from gmdh_desktop.preprocessing.editing import get_edits, get_source_table
from gmdh_desktop.tables.table import Table
from gmdh_desktop.ui.widgets.controls import ValueComboBox
from gmdh_desktop.ui.widgets.dialogs import Dialog
from gmdh_desktop.ui.workspace import Workspace
from gmdh_engine import Bagging, Combi, Formula, Forward, Mia, Stepwise
from gmdh_engine.errors import InputError
from gmdh_engine.i18n import make_text

ACTION_COUNT = int(os.environ.get("GMDH_RANDOM_ACTIONS", "120"))
COMMANDS = ["run"] * 9 + ["stop"] * 3 + ["compare", "reload", "widen", "widen results", "define", "filter"]
HISTORY_COMMANDS = ["undo", "undo", "redo"]
# The other examples take several seconds to fit.
EXAMPLE_COMMANDS = [f"example {e.key}" for e in EXAMPLES if e.key not in ("concrete", "diagnosis")]
COPY_COMMANDS = [f"copy {notation}" for notation in NOTATIONS]
EXPORT_SUFFIXES = {f"export {suffix}": suffix for suffix in EXPORT_FORMATS} | {
    "export models": ".csv",
    "export criteria": ".csv",
    "export all columns": ".xlsx",
}
# "{}" stands for a column name.
INPUT_TEXTS = ["", "4", "-1e300", "text", "{} > 3", "2 * {}", "ln(-{})", "a + b * {}", "{} +"]
PREFERENCES = ["language ru", "language en", "look dark", "look light"]


def count_live_tables():
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    return sum(type(obj) is Table for obj in gc.get_objects())


def test_random_actions_cause_no_exception_hang_stale_result_or_leak(
    make_window, sample_csv, mock_file_dialog, tmp_path, qtbot
):
    rng, windows, initial_table_count = random.Random(ACTION_COUNT), [], count_live_tables()

    def get_window():
        if not windows or windows[-1].isHidden():
            windows.append(make_window())
            windows[-1].document.open(sample_csv)
            windows[-1].wait_until_idle()
        return windows[-1]

    def trigger_random_action(keys):
        if get_window().workspace is not None:
            get_window().menus.actions[rng.choice(keys)].trigger()

    def trigger_write(key, suffix):
        mock_file_dialog(tmp_path / f"out{suffix}")
        trigger_random_action([key])

    def find_enabled_widgets(widget_type):
        return [w for w in get_window().findChildren(widget_type) if w.isVisible() and w.isEnabled()]

    def make_random_text():
        return rng.choice(INPUT_TEXTS).format(f"[{rng.choice(get_window().session.table.column_names)}]")

    def type_random_text(parent):
        for field in (*parent.findChildren(QLineEdit), *parent.findChildren(QPlainTextEdit)):
            is_editable = field.isVisible() and field.isEnabled() and not field.isReadOnly()
            # A spin box would accept a count that takes minutes to run.
            if is_editable and not isinstance(field.parent(), QAbstractSpinBox) and rng.random() < 0.6:
                field.selectAll()
                qtbot.keyClick(field, Qt.Key.Key_Delete)
                (field.insert if isinstance(field, QLineEdit) else field.insertPlainText)(make_random_text())
                if isinstance(field, QLineEdit):
                    field.editingFinished.emit()

    def select_random_rows():
        for view in find_enabled_widgets(QTableView):
            if row_count := view.model().rowCount():
                view.selectRow(rng.randrange(row_count))

    def wait_for_workspace():
        qtbot.waitUntil(lambda: bool(get_window().workspace and get_window().workspace.is_ready))
        return get_window().workspace

    def edit_random_cell():
        model = wait_for_workspace().data.table_view.model()
        index = model.index(rng.randrange(model.rowCount()), rng.randrange(model.columnCount()))
        if index.flags() & Qt.ItemFlag.ItemIsEditable:
            model.setData(index, make_random_text())

    def fit_and_visit_tabs():
        """Finish a quick search, because most random searches are cancelled before they have a result."""
        session = get_window().session
        formula = Formula(f"a + b * [{rng.choice(session.setup.inputs or ['x'])}]")
        methods = [Forward(), Stepwise(), Combi(max_terms=3), Mia(), Bagging(Forward(), bags=5), formula]
        session.update_setup(method=rng.choice(methods))
        session.run()
        qtbot.waitUntil(lambda: session.search_setup is None, timeout=60_000)
        results = wait_for_workspace().results
        for tab in rng.sample(results.visible_tabs, min(3, len(results.visible_tabs))):
            results.tabs.setCurrentWidget(tab)
            qtbot.waitUntil(lambda: not results.is_busy, timeout=60_000)
            select_random_rows()
            type_random_text(tab)

    def select_random_value():
        if combo_boxes := [
            combo_box for combo_box in find_enabled_widgets(ValueComboBox) if combo_box.count()
        ]:
            combo_box = rng.choice(combo_boxes)
            combo_box.setCurrentIndex(rng.randrange(combo_box.count()))
            combo_box.value_edited.emit(combo_box.get_value())

    def click_random_button():
        mock_file_dialog(sample_csv)
        if buttons := [
            button for button in find_enabled_widgets(QAbstractButton) if not button.inherits("QToolButton")
        ]:
            rng.choice(buttons).click()

    def switch_random_tabs():
        for tabs in find_enabled_widgets(QTabWidget):
            if visible_indices := [index for index in range(tabs.count()) if tabs.isTabVisible(index)]:
                tabs.setCurrentIndex(rng.choice(visible_indices))

    def select_or_remove():
        if (session := get_window().session).run_results:
            rng.choice([session.select, session.remove])(rng.choice(session.run_results))

    def edit_randomly():
        session = get_window().session
        edits, source = get_edits(session.table), get_source_table(session.table)
        name = rng.choice(source.column_names)
        variants = [
            replace(edits, condition=rng.choice(["", f"[{name}] > 3"])),
            replace(edits, definitions=(ColumnDefinition(f"twice {name}", f"2 * [{name}]"),)),
            replace(edits, corrections=(CellCorrection(name, rng.randrange(source.row_count), "4"),)),
        ]
        with suppress(InputError):
            session.history.set_edits(make_text("Changes"), rng.choice(variants))
        session.history.set_excluded_rows((rng.randrange(session.table.row_count),))

    def close_dialogs():
        for box in windows[-1].findChildren(QMessageBox):
            box.button(QMessageBox.StandardButton[rng.choice(["Discard", "Cancel"])]).click()
        for dialog in windows[-1].findChildren(Dialog):
            if dialog.isVisible():
                type_random_text(dialog)
                dialog.accept()
                qtbot.waitUntil(lambda: not windows[-1].session.jobs.is_running("edit preview"))
                if isValid(dialog):
                    dialog.close()  # An invalid expression keeps it open.

    def stop_and_check_idle():
        close_dialogs()
        get_window().session.stop()
        return get_window().is_idle

    def assert_idle_invariants():
        qtbot.waitUntil(stop_and_check_idle, timeout=60_000)
        session, workspace = get_window().session, get_window().workspace
        assert len(get_window().findChildren(Workspace)) == 1
        assert workspace.data.target.get_value() == session.setup.target
        assert (session.search_setup, session.is_comparing) == (None, False)
        assert (session.plan is None) != (session.error is None)
        if session.current is not None and (tab := workspace.results.tabs.currentWidget()).isVisible():
            assert tab.displayed_result.result is session.current.result
        # Each closed window still references its session, and each tab its last displayed result.
        referenced_table_ids = {
            id(owner.table) for window in windows for owner in (window.session, *window.session.run_results)
        }
        assert count_live_tables() - initial_table_count <= len(referenced_table_ids) + 10 * len(windows)

    actions = [
        *[lambda: trigger_random_action(COMMANDS)] * 6,
        *[select_random_value, click_random_button] * 3,
        *[switch_random_tabs] * 2,
        *[fit_and_visit_tabs] * 2,
        select_or_remove,
        select_random_rows,
        edit_random_cell,
        lambda: type_random_text(get_window()),
        lambda: trigger_random_action(COPY_COMMANDS),
        *[edit_randomly, lambda: trigger_random_action(HISTORY_COMMANDS)] * 2,
        lambda: trigger_random_action(PREFERENCES),
        lambda: trigger_random_action(EXAMPLE_COMMANDS) if rng.random() < 0.9 else get_window().close(),
        lambda: get_window().document.open(rng.choice([sample_csv, tmp_path / "out.gmdh"])),
        lambda: trigger_write("save as", ".gmdh"),
        lambda: trigger_write(*rng.choice(list(EXPORT_SUFFIXES.items()))),
    ]
    for step in range(1, ACTION_COUNT + 1):
        rng.choice(actions)()
        qtbot.wait(rng.choice([1, 5, 50]))
        close_dialogs()
        assert (session := get_window().session).current is None or session.current in session.run_results
        if step % 40 == 0:
            assert_idle_invariants()
