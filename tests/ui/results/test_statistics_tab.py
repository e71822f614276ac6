"""The Statistics tab, and the choice of a plot's variables."""

import numpy as np
from factories import make_run, make_table
from PySide6.QtGui import QGuiApplication, QTextDocument, QTextTable

from gmdh_desktop.ui.panels.results.model_tab import ModelTab
from gmdh_desktop.ui.panels.results.statistics_tab import StatisticsTab

A, B, C, NOISE = np.random.default_rng(0).uniform(1, 5, (4, 60))
TABLE = make_table({"a": A, "b": B, "c": C, "y": 3 * A - 2 * B + C + A * NOISE})


def test_error_type_changes_the_tables_without_a_new_run(panel, session):
    run = panel.load_runs(make_run(TABLE, target="y"))
    classical_errors = panel.show_tab(ModelTab).coefficients_view.report_table.columns[2]
    tab = panel.show_tab(StatisticsTab)
    tab.error_type_selector.select_value("robust")
    panel.wait_until_idle()
    assert "HC3" in tab.regression_view.report_table.note
    assert session.current.result is run.result
    assert not session.is_stale
    assert (panel.show_tab(ModelTab).coefficients_view.report_table.columns[2] != classical_errors).all()


def test_runs_are_copied_side_by_side_as_html_and_latex(panel, session):
    panel.load_runs(make_run(TABLE, target="y", inputs=("a",)), make_run(TABLE, target="y"))
    tab = panel.show_tab(StatisticsTab)
    tab.toggle_run(session.run_results[0])
    panel.wait_until_idle()
    tab.regression_view.copy_html()
    document = QTextDocument()
    document.setHtml(QGuiApplication.clipboard().mimeData().html())
    (table,) = (frame for frame in document.rootFrame().childFrames() if isinstance(frame, QTextTable))
    assert (table.rows(), table.columns()) == (tab.regression_view.report_table.row_count + 1, 3)
    tab.regression_view.copy_latex()
    panel.wait_until_idle()
    assert r"Term & (1) y & (2) y \\" in QGuiApplication.clipboard().text()


def test_selected_input_is_plotted_and_kept_for_the_next_run(panel, session):
    panel.load_runs(make_run(TABLE, target="y"))
    explorer = panel.show_tab(ModelTab).explorer
    assert explorer.gallery.chart.x_label == "a"
    explorer.option_selectors[0].select_value("c")
    panel.wait_until_idle()
    assert explorer.gallery.chart.x_label == "c"
    session.add_run_result(make_run(TABLE, target="y", preparation={"squares": True}))
    panel.wait_until_idle()
    assert explorer.gallery.chart.x_label == "c"
