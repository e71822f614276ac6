import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication

from gmdh_desktop.ui.panels.data.column_model import MISSING
from gmdh_desktop.ui.panels.data.intervals import IntervalsDialog
from gmdh_desktop.ui.panels.data.read_options import ReadOptionsWidget
from gmdh_desktop.ui.panels.data.row_options import RowOptionsWidget


@pytest.fixture
def data_panel(loaded_window):
    return loaded_window.workspace.data


def get_display_text(view, row, column_index):
    return view.model().index(row, column_index).data()


def test_inputs_are_checked_by_mouse_keyboard_and_filter(loaded_window, data_panel, qtbot):
    view, session = data_panel.column_list.view, loaded_window.session
    check_box_position = view.visualRect(view.model().index(0, 0)).topLeft() + QPoint(10, 12)
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=check_box_position)
    assert session.setup.inputs == ("water", "sand", "batch")
    view.selectRow(1)
    qtbot.keyClick(view, Qt.Key.Key_Space)
    assert session.setup.inputs == ("sand", "batch")
    data_panel.column_list.select_none_button.click()
    loaded_window.wait_until_idle()
    assert "no inputs" in data_panel.error_banner.get_text()
    assert loaded_window.workspace.algorithm.message.isHidden()
    data_panel.column_list.search_field.setText("AT")
    data_panel.column_list.select_all_button.click()
    loaded_window.wait_until_idle()
    assert session.setup.inputs == ("water", "batch")
    assert data_panel.error_banner.isHidden()


def test_changing_target_updates_task_and_preserves_other_settings(loaded_window, data_panel):
    loaded_window.session.update_setup(inputs=("cement", "batch"), forced=("batch",), excluded_rows=(3,))
    data_panel.target.select_value("batch")
    setup = loaded_window.session.setup
    assert (setup.task, setup.inputs, setup.forced, setup.excluded_rows) == (
        "class",
        ("cement",),
        (),
        (3,),
    )


def test_column_can_be_forced_used_as_group_and_converted(loaded_window, data_panel, click_button):
    def build_menu(name):
        return data_panel.column_list.build_menu(loaded_window.session.table.column(name))

    click_button(build_menu("sand"), "Force it into the model")
    click_button(build_menu("batch"), "Group the rows by it")
    data_panel.tabs.setCurrentIndex(1)
    assert data_panel.findChild(RowOptionsWidget).group.get_value() == "batch"
    loaded_window.session.run()
    loaded_window.wait_until_idle()
    run = loaded_window.session.current
    assert [run.preprocessor.names[term] for term in run.model.terms] == ["cement", "water", "sand"]
    loaded_window.document.set_column_kind("water", "label")
    loaded_window.wait_until_idle()
    assert "water" not in loaded_window.session.plan.terms
    assert loaded_window.session.is_stale


def test_row_exclusion_and_selection_map_indices_in_sorted_table(loaded_window, data_panel, qtbot):
    cement = loaded_window.session.table.column("cement").values
    data_panel.table_view.horizontalHeader().setSortIndicator(0, Qt.SortOrder.DescendingOrder)
    loaded_window.wait_until_idle()
    assert float(get_display_text(data_panel.table_view, 0, 0)) == cement.max()
    data_panel.table_view.selectRow(0)
    qtbot.keyClick(data_panel.table_view, Qt.Key.Key_Delete)
    loaded_window.wait_until_idle()
    assert loaded_window.session.setup.excluded_rows == (np.argmax(cement),)
    assert loaded_window.session.plan.row_count == 59
    qtbot.keyClick(data_panel.table_view, Qt.Key.Key_Delete)
    assert loaded_window.session.setup.excluded_rows == ()
    loaded_window.session.show_row(7)
    assert data_panel.table_view.get_selection()[0].tolist() == [7]


def test_cells_are_copied_and_saved_without_overwriting_source(
    loaded_window, data_panel, sample_csv, mock_file_dialog, tmp_path, qtbot
):
    text = sample_csv.read_text()
    data_panel.table_view.selectRow(0)
    qtbot.keyClick(data_panel.table_view, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    qtbot.keyClick(
        data_panel.table_view, Qt.Key.Key_Right
    )  # Otherwise Qt reports Ctrl as pressed in later tests.
    loaded_window.wait_until_idle()
    assert QGuiApplication.clipboard().text().replace("\t", ",").splitlines() == text.splitlines()[:2]
    for path in (tmp_path / "copy.csv", sample_csv):
        mock_file_dialog(path)
        data_panel.table_view.save()
        loaded_window.wait_until_idle()
    assert len((tmp_path / "copy.csv").read_text().splitlines()) == 61
    assert sample_csv.read_text() == text
    assert loaded_window.banners.error_banner.isVisible()


def test_activating_note_selects_its_cell(window, sample_csv):
    lines = sample_csv.read_text().splitlines()
    lines[40] = "1.5,spilt,2,A,7"
    window.document.paste("\n".join(lines))
    window.wait_until_idle()
    panel = window.workspace.data
    assert panel.notes.isVisible()
    panel.notes.itemActivated.emit(panel.notes.findItems("spilt", Qt.MatchFlag.MatchContains)[0])
    assert panel.table_view.currentIndex().data() == "spilt"
    assert get_display_text(panel.column_list.view, 1, MISSING) == "1"


def test_target_leakage_warning_is_first_note(window):
    rows = [f"{n % 7}\t{2 * (n * n % 23)}\t{n * n % 23}" for n in range(40)]
    window.document.paste("\n".join(["A title", "day\tdouble\ty", *rows]))
    window.wait_until_idle()
    notes = window.workspace.data.notes
    assert notes.count() > 1
    assert "double" in notes.item(0).text()


def test_ambiguous_decimal_separator_prompts_and_can_be_changed(window, click_button):
    window.document.paste("a\tb\n" + "".join(f"{n},{n}25\t{n + 1},500\n" for n in range(1, 9)))
    window.wait_until_idle()
    assert window.session.table is None
    click_button(window.banners.read_failure_view, str(window.document.read_failure.error.choices["comma"]))
    window.wait_until_idle()
    assert window.session.table.column("a").values[0] == 1.125
    assert window.banners.read_failure_view.isHidden()
    window.workspace.data.tabs.setCurrentIndex(2)
    window.findChild(ReadOptionsWidget).form.fields["decimal"].select_value("point")
    window.wait_until_idle()
    assert window.session.table.column("a").values[0] == 1125


def test_bootstrap_intervals_ignore_excluded_rows(loaded_window, data_panel, click_button):
    loaded_window.session.update_setup(excluded_rows=(0, 1, 2))
    cement = loaded_window.session.table.column("cement")
    click_button(data_panel.column_list.build_menu(cement), "Mean, median and spread (bootstrap)…")
    loaded_window.wait_until_idle()
    dialog = loaded_window.findChild(IntervalsDialog)
    assert dialog.statistics["mean"].value == pytest.approx(cement.values[3:].mean())
    dialog.table.table.selectRow(1)
    assert dialog.chart.chart.title == "Median"


@pytest.mark.parametrize(("cell_text", "is_hidden"), [("3", True), ("", False)])
def test_missing_count_column_is_hidden_without_missing_values(window, cell_text, is_hidden):
    window.document.paste(f"x\ty\n1\t2\n{cell_text}\t5\n4\t7\n2\t1\n")
    window.wait_until_idle()
    assert window.workspace.data.column_list.view.isColumnHidden(MISSING) == is_hidden
