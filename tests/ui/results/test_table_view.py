import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from gmdh_desktop.common.elements import ReportTable
from gmdh_desktop.ui.clipboard import save_file_as
from gmdh_desktop.ui.report_table_view import ReportTableView

REPORT_TABLE = ReportTable("T", ("<b>x", "p"), (("=1+1", "<i>y"), np.array([1 / 3, 1e-9])), formats=("", "p"))


@pytest.fixture
def view(qtbot, session):
    view = ReportTableView(session)
    qtbot.addWidget(view)
    view.show()
    view.set_report_table(REPORT_TABLE)
    return view


def test_cells_are_rounded_only_for_display(view, session, wait_until_idle, mock_file_dialog, tmp_path):
    assert [view.model.index(row, 1).data() for row in (0, 1)] == ["0.333", "< 0.001"]
    view.copy_button.click()
    mock_file_dialog(tmp_path / "t.csv")
    view.save_button.click()
    wait_until_idle(session)
    expected = "<b>x,p\n'=1+1,0.3333333333333333\n<i>y,1e-09\n"
    assert (tmp_path / "t.csv").read_text("utf-8-sig") == expected
    assert QGuiApplication.clipboard().text() == expected.replace(",", "\t")


def test_copy_action_copies_selected_rows(view, session, wait_until_idle):
    view.table.selectRow(1)
    view.table.actions()[0].trigger()
    wait_until_idle(session)
    assert QGuiApplication.clipboard().text() == "<b>x\tp\n<i>y\t1e-09\n"


def test_tooltips_escape_markup(view):
    assert "&lt;i&gt;y" in view.model.index(1, 0).data(Qt.ItemDataRole.ToolTipRole)
    assert "&lt;b&gt;x" in view.model.headerData(0, Qt.Orientation.Horizontal, Qt.ItemDataRole.ToolTipRole)


def test_only_visible_cells_of_long_table_are_read(view):
    class CountingColumn:
        read_count = 0

        def __len__(self):
            return 1_000_000

        def __getitem__(self, row):
            self.read_count += 1
            return [0.5] if isinstance(row, slice) else row / 2

    cells = CountingColumn()
    view.set_report_table(ReportTable("T", ("half",), (cells,)), highlighted_row=999_999)
    view.grab()
    assert view.table.rowAt(0) > 999_900
    assert cells.read_count < 200


def test_save_does_not_overwrite_source_file(view, session, wait_until_idle, mock_file_dialog, tmp_path):
    source_path, errors = mock_file_dialog(tmp_path / "cases.csv"), []
    source_path.write_text("mine")
    session.jobs.input_error_raised.connect(errors.append)
    save_file_as(
        view, session, "cases", {".csv": "CSV"}, lambda path, _: path.write_text("new"), [str(source_path)]
    )
    wait_until_idle(session)
    assert (source_path.read_text(), len(errors)) == ("mine", 1)
