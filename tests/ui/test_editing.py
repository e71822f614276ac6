import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QMenu, QScrollArea

from gmdh_desktop.config import ColumnDefinition, DataEdits, Preparation
from gmdh_desktop.preprocessing.editing import get_edits
from gmdh_desktop.reports.provenance import build_data_table
from gmdh_desktop.ui.editing.column_dialog import ColumnDialog
from gmdh_desktop.ui.editing.filter_dialog import FilterDialog
from gmdh_desktop.ui.panels.algorithm.term_checklist import TermChecklist
from gmdh_desktop.ui.panels.data.changes import ChangeListWidget
from gmdh_desktop.ui.panels.results.compare_tab import CompareTab
from gmdh_engine.i18n import make_text

RATIO = ColumnDefinition("ratio", "water / cement")


@pytest.fixture
def type_into_cell(qtbot):
    def type_text(window, row_index, column_name, text):
        view = window.workspace.data.table_view
        view.select_cell(row_index, column_name)
        qtbot.keyClick(view, Qt.Key.Key_F2)
        editor = view.indexWidget(view.currentIndex())
        assert isinstance(editor, QLineEdit)
        editor.setText(text)
        qtbot.keyClick(editor, Qt.Key.Key_Return)
        qtbot.waitUntil(lambda: view.indexWidget(view.currentIndex()) is None)

    return type_text


def test_correction_is_undone_and_redone_and_leaves_the_file_alone(fitted_window, sample_csv, type_into_cell):
    window, session, original_bytes = fitted_window, fitted_window.session, sample_csv.read_bytes()
    type_into_cell(window, 3, "water", "4,25")
    assert session.table.column("water").values[3] == 4.25
    assert session.is_stale
    type_into_cell(window, 3, "water", "four")
    assert "does not fit" in window.workspace.data.edit_banner.get_text()
    window.menus.actions["undo"].trigger()
    assert not session.is_stale
    assert not window.menus.actions["undo"].isEnabled()
    session.update_setup(inputs=("water",))
    window.menus.actions["redo"].trigger()
    assert (session.table.column("water").values[3], session.setup.inputs) == (4.25, ("water",))
    assert sample_csv.read_bytes() == original_bytes


def test_dialogs_add_a_column_and_a_filter_that_the_report_lists(loaded_window, type_into_cell):
    window, session = loaded_window, loaded_window.session
    window.menus.actions["define"].trigger()
    dialog = window.findChild(ColumnDialog)
    dialog.name_field.setText("ratio")
    dialog.expression_field.setText("water / cemen")
    dialog.accept()
    window.wait_until_idle()
    assert dialog.expression_field.selectedText() == "cemen"
    dialog.expression_field.insert("cement")
    dialog.accept()
    window.wait_until_idle()
    assert "ratio" in session.setup.inputs
    assert window.document.is_modified

    window.menus.actions["filter"].trigger()
    dialog = window.findChild(FilterDialog)
    dialog.column_box.select_value("batch")
    dialog.value_box.setCurrentIndex(1)
    dialog.or_button.click()
    dialog.value_box.setCurrentIndex(2)
    dialog.and_button.click()
    dialog.column_box.select_value("ratio")
    dialog.value_box.setEditText("0,01")
    dialog.accept()
    window.wait_until_idle()
    type_into_cell(window, 2, "batch", "A")  # The row leaves the filter.
    session.run()
    window.wait_until_idle()
    entries = dict(zip(*build_data_table(session.current).columns, strict=True))
    assert entries["Row filter"] == '(batch = "B" or batch = "C") and ratio >= 0.01 (19 of 60)'
    assert entries["Calculated column"] == "ratio = water / cement"
    assert entries["Corrected cell"] == "batch, row 9: B → A"


def test_edits_survive_saving_and_are_replayed_on_a_changed_file(
    loaded_window, sample_csv, tmp_path, type_into_cell
):
    window, session = loaded_window, loaded_window.session
    type_into_cell(window, 0, "water", "4.25")
    edits = DataEdits(get_edits(session.table).corrections, (RATIO,), 'batch = "A"')
    session.history.set_edits(make_text("Row filter"), edits)
    window.document.save(tmp_path / "mixes.gmdh")
    window.wait_until_idle()
    window.document.open(tmp_path / "mixes.gmdh")
    window.wait_until_idle()
    header, *rows = sample_csv.read_text().splitlines()
    sample_csv.write_text("\n".join([header, "2,3,4,A,5", *rows]))
    window.document.reload_and_run()
    window.wait_until_idle()
    table = session.current.table
    assert (table.row_count, table.column("water").values[1], table.column("ratio").values[0]) == (
        11,
        4.25,
        1.5,
    )
    window.document.set_column_kind("cement", "category")
    window.wait_until_idle()
    assert "no longer applies" in window.workspace.data.read_failure_view.message.get_text()
    assert session.table is table


def test_change_that_another_depends_on_is_not_removed(loaded_window, click_button):
    session, panel = loaded_window.session, loaded_window.workspace.data
    session.history.set_edits(make_text("Row filter"), DataEdits((), (RATIO,), "ratio > 1"))
    panel.tabs.setCurrentIndex(3)
    changes = panel.findChild(ChangeListWidget)
    loaded_window.wait_until_idle()
    changes.entry_list.setCurrentRow(1)
    click_button(changes, "Remove")
    assert "depends" in changes.error_banner.get_text()
    changes.entry_list.setCurrentRow(0)
    for _ in range(2):
        click_button(changes, "Remove")
    assert (session.table.row_count, "ratio" in session.setup.inputs) == (60, False)
    assert panel.tabs.currentWidget() is panel.table_view


def test_single_terms_and_the_base_level_are_picked_and_undone(loaded_window, click_button):
    window, session = loaded_window, loaded_window.session
    menu = window.workspace.data.column_list.build_menu(session.table.column("batch"))
    click_button(next(m for m in menu.findChildren(QMenu) if m.title() == "Base level"), "C")
    session.update_setup(preparation=Preparation(logarithms=True))
    window.workspace.algorithm.terms.pick_button.click()
    window.wait_until_idle()
    checklist = window.findChild(TermChecklist)
    click_button(checklist, "None")
    for query in ("= A", "ln(water"):
        checklist.search_field.setText(query)
        click_button(checklist, "All")
    checklist.accept()
    window.wait_until_idle()
    assert session.plan.terms == ("[batch = A]", "ln(water)")
    for _ in range(2):
        window.menus.actions["undo"].trigger()
    assert (session.setup.excluded_terms, session.setup.base_levels) == ((), {})
    assert session.setup.preparation.logarithms


def test_table_has_the_space_until_there_are_results(loaded_window):
    window, workspace = loaded_window, loaded_window.workspace
    view = workspace.data.table_view
    assert view.viewport().height() // view.rowHeight(0) >= 18
    window.session.run()
    window.wait_until_idle()
    assert workspace.results.width() > 600
    assert view.viewport().height() // view.rowHeight(0) >= 6
    window.menus.actions["widen results"].trigger()
    window.wait_until_idle()
    assert workspace.data.isVisible() is False
    window.session.show_row(5)
    assert view.isVisible()


def test_compare_tab_scrolls_only_its_table(fitted_window):
    session = fitted_window.session
    for _ in range(20):
        session.add_run_result(session.current, select=False)
    tab = fitted_window.workspace.results.open_tab(CompareTab)
    fitted_window.wait_until_idle()
    assert tab.runs_view.table.verticalScrollBar().maximum() > 0
    assert tab.findChild(QScrollArea).verticalScrollBar().maximum() == 0
