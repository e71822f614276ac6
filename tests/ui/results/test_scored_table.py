import numpy as np
from factories import make_run, make_table
from PySide6.QtCore import Qt

from gmdh_desktop.exports.scoring import score_table
from gmdh_desktop.tables.reader import read_table
from gmdh_desktop.ui.panels.results.scored_table_view import ScoredTableView


def test_scored_table_sorts_by_value_and_saves_in_file_order(
    session, wait_until_idle, mock_file_dialog, qtbot, tmp_path
):
    x = np.arange(20.0)
    (tmp_path / "new.csv").write_text("x,lot\n10,1.10\n9,2.20\n,3.30\n11,4.40\n")
    scored_file = score_table(
        make_run(make_table({"x": x, "y": np.sin(x) - x})), read_table(tmp_path / "new.csv")
    )
    qtbot.addWidget(view := ScoredTableView(session))
    view.set_scored_file(scored_file)
    for name, expected in (("x", ["9", "10", "11", ""]), ("prediction", ["11", "10", "9", ""])):
        section = view.model.report_table.header.index(name)
        view.table.horizontalHeader().setSortIndicator(section, Qt.SortOrder.AscendingOrder)
        wait_until_idle(session)
        assert list(view.report_table.columns[0]) == expected
    path = mock_file_dialog(tmp_path / "scored.csv")
    view.save_button.click()
    wait_until_idle(session)
    assert path.read_text(encoding="utf-8").splitlines()[1].startswith("10,1.10,")
