"""End-to-end tests of the Results panel."""

import gc
import threading
import weakref
from dataclasses import replace

import numpy as np
import pytest
from factories import EDGE_CASE_NAMES, make_edge_case_run, make_edge_case_table, make_run, make_table
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QScrollArea, QTextEdit, QWidget

import gmdh_engine as ge
from gmdh_desktop.common.elements import FormulaText
from gmdh_desktop.reports.inference import compute_inference
from gmdh_desktop.ui.charts.chart_view import ChartView
from gmdh_desktop.ui.panels.results.classification_fit_tab import ClassificationFitTab
from gmdh_desktop.ui.panels.results.compare_tab import CompareTab
from gmdh_desktop.ui.panels.results.ensemble_tab import EnsembleTab
from gmdh_desktop.ui.panels.results.forecast_tab import ForecastTab
from gmdh_desktop.ui.panels.results.model_tab import ModelTab
from gmdh_desktop.ui.panels.results.panel import ResultsPanel
from gmdh_desktop.ui.panels.results.predict_tab import PredictTab
from gmdh_desktop.ui.panels.results.regression_fit_tab import RegressionFitTab
from gmdh_desktop.ui.panels.results.search_tab import SearchTab
from gmdh_desktop.ui.panels.results.statistics_tab import StatisticsTab
from gmdh_desktop.ui.report_table_view import ReportTableView
from gmdh_desktop.workflow.dispatch import run_task
from gmdh_desktop.workflow.setup import suggest_setup
from gmdh_engine.i18n import Language, activate_language
from gmdh_engine.registry import METHODS


def make_concrete_table(row_count=80):
    rng = np.random.default_rng(1)
    cement, water, sand = rng.uniform(1, 9, (3, row_count))
    strength = 5 + 3 * cement - 2 * water + rng.normal(0, 0.1, row_count)
    return make_table({"cement": cement, "water": water, "sand": sand, "strength": strength})


def click_button(parent, text):
    next(b for b in parent.findChildren(QPushButton) if b.text() == text and b.isVisible()).click()


def get_column_cells(view, name):
    return list(view.report_table.columns[view.report_table.header.index(name)])


def find_visible_widgets(parent, widget_class):
    return [widget for widget in parent.findChildren(widget_class) if widget.isVisible()]


def check_every_tab(panel):
    for tab in panel.visible_tabs:
        panel.show_tab(type(tab))
        assert tab.displayed_result is tab.session.current
        is_vote = not tab.displayed_result.result.model.build_assignments()
        charts, table_views = find_visible_widgets(tab, ChartView), find_visible_widgets(tab, ReportTableView)
        if isinstance(tab, StatisticsTab) and compute_inference(tab.session.current) is None:
            assert tab.message.isVisible()
            continue
        assert (
            charts
            or table_views
            or find_visible_widgets(tab, QTextEdit)
            or not tab.displayed_result.result.model.inputs
            or is_vote
        )
        assert all(view.chart.layers for view in charts)
        assert all(
            area.widget().width() <= area.viewport().width()
            for area in find_visible_widgets(tab, QScrollArea)
        )
        panel.grab()
        assert [window for window in QApplication.topLevelWidgets() if window.isVisible()] == [panel]
        assert all(
            label.textFormat() == Qt.TextFormat.PlainText
            for label in find_visible_widgets(panel, QLabel)
            if label.text()
        )
        focusable_widgets = [
            w for w in find_visible_widgets(panel, QWidget) if w.focusPolicy() & Qt.FocusPolicy.TabFocus
        ]
        assert [w for w in focusable_widgets if not (w.accessibleName() or w.focusProxy())] == []


@pytest.mark.parametrize("class_count", [0, 2])
@pytest.mark.parametrize("key", METHODS)
def test_every_tab_renders_for_every_method(panel, key, class_count):
    panel.load_runs(
        make_run(make_edge_case_table(class_count, row_count=60), METHODS[key](), inputs=EDGE_CASE_NAMES)
    )
    search_titles = ["Search"] * (key != "least-squares")
    # The Optimise tab depends on the inputs that the search selects.
    assert [str(tab.title) for tab in panel.visible_tabs if str(tab.title) != "Optimise"] == [
        *["Formulas"] * (key in ("auto", "laws") and not class_count),
        *search_titles,
        "Model",
        "Fit",
        "Statistics",
        "Compare",
        "Predict",
    ]
    check_every_tab(panel)


@pytest.mark.parametrize(
    "kind", ["log target", "bagged networks", "three classes", "bagged vote", "consensus"]
)
def test_every_tab_renders_for_other_model_kinds(panel, kind):
    run = panel.load_runs(make_edge_case_run(kind))
    is_ensemble = isinstance(run.setup.method, ge.Bagging | ge.Committee)
    assert any(isinstance(tab, EnsembleTab) for tab in panel.visible_tabs) == is_ensemble
    check_every_tab(panel)


def test_header_reports_no_useful_input_for_noise(panel):
    noise = np.random.default_rng(0).normal(size=(4, 100))
    panel.load_runs(make_run(make_table(dict(zip("abcy", noise, strict=True))), ge.Combi()))
    assert panel.header.headline_label.text() == "No input helps"
    check_every_tab(panel)


def test_forecast_opens_forecast_tab(panel):
    months = np.arange("2010-01", "2020-01", dtype="M8[M]")
    sales = 100 + 10 * np.sin(np.arange(120) * np.pi / 6) + np.random.default_rng(0).normal(size=120)
    table = make_table({"month": months, "sales": sales})
    forecast = panel.load_runs(run_task(table, replace(suggest_setup(table), method=ge.Forward())))
    tab = panel.tabs.currentWidget()
    assert isinstance(tab, ForecastTab)
    assert tab.forecast_view.report_table.row_count == len(forecast.values)
    band = next(layer for layer in tab.gallery.chart.layers if layer.kind == "band")
    assert band.upper[-1] == forecast.upper[-1]
    assert [str(tab.title) for tab in panel.visible_tabs] == ["Forecast", "Search", "Model", "Compare"]
    check_every_tab(panel)


def test_search_chart_updates_after_each_level(panel, session, qtbot, monkeypatch):
    resume_event, search = threading.Event(), ge.Forward.search

    def run_blocking_search(method, problem, monitor):
        result = search(method, problem, monitor.make_silent())
        for level in result.levels[:2]:
            monitor.report_level(level)
        resume_event.wait(30)
        return result

    monkeypatch.setattr(ge.Forward, "search", run_blocking_search)
    session.reset(make_concrete_table(), replace(suggest_setup(make_concrete_table()), method=ge.Forward()))
    session.run()
    tab = panel.open_tab(SearchTab)

    def get_drawn_x_values(kind):
        charts = [view.chart for view in find_visible_widgets(tab, ChartView) if view.chart]
        return [x for chart in charts for layer in chart.layers if layer.kind == kind for x in layer.x]

    qtbot.waitUntil(lambda: get_drawn_x_values("line") == [0, 1])
    assert (get_drawn_x_values("star"), panel.header.headline_label.text()) == ([], "Searching…")
    resume_event.set()
    panel.wait_until_idle()
    assert (get_drawn_x_values("line"), get_drawn_x_values("star")) == ([0, 1, 2, 3], [2])
    assert "2 terms" in tab.stop_reason_label.text()
    assert get_column_cells(tab.candidates_view, "Added")[1] == "cement"
    assert panel.header.headline_label.text().startswith("Typical error in “strength”: 0.")


def test_manually_selected_candidate_is_revalidated(panel, session):
    before = panel.load_runs(make_run(make_concrete_table(), ge.Combi()))
    tab = panel.show_tab(SearchTab)
    tab.gallery.point_clicked.emit(get_column_cells(tab.candidates_view, "Terms").index("water"))
    tab.use_button.click()
    panel.wait_until_idle()
    assert session.current.model.terms == (1,)
    assert session.current.accuracy.error > 10 * before.accuracy.error
    assert "cement" not in tab.formula_view.text_edit.toPlainText()
    assert "You chose" in tab.stop_reason_label.text()


def test_formula_is_plain_text_and_wraps_between_terms(panel):
    panel.load_runs(make_edge_case_run("linear"))
    panel.resize(380, 570)
    tab = panel.show_tab(ModelTab)
    lines = tab.formula_view.text_edit.toPlainText().splitlines()
    assert len(lines) > 1
    assert all(line.strip()[0] in "+-−" for line in lines[1:])
    assert all(name in "".join(lines) for name in ("=1+1", "<b>x"))
    assert {"=1+1", "<b>x"} <= set(get_column_cells(tab.coefficients_view, "Term"))
    tab.formula_view.copy("python")
    panel.wait_until_idle()
    assert "def " in QGuiApplication.clipboard().text()


def test_long_product_wraps_between_parenthesized_terms(panel):
    panel.load_runs(make_run(make_concrete_table()))
    text = panel.show_tab(ModelTab).formula_view.text_edit
    terms = " - ".join(f"0.5·max(0, {knot} - cement)" for knot in range(12))
    text.set_formula(FormulaText((("y", (f"2·exp({terms})",)),)))
    first, *others = map(str.strip, text.toPlainText().splitlines())
    assert others
    assert all(line.startswith("- 0.5·max(") for line in others)
    assert " ".join([first, *others]) == f"y = 2·exp({terms})"


def test_clicking_outlier_reveals_its_row(panel, session, qtbot):
    table, revealed_rows = make_concrete_table(), []
    table.column("strength").values[41] += 100
    panel.load_runs(make_run(table, excluded_rows=(3, 4)))
    session.row_requested.connect(revealed_rows.append)
    gallery = panel.show_tab(RegressionFitTab).gallery
    for key in ("quantiles", "leverage"):
        gallery.selector.select_value(key)
        points = gallery.chart.layers[0]
        position = gallery.canvas.get_point_position(points, points.y.argmax()).toPoint()
        qtbot.mouseClick(gallery.canvas.viewport(), Qt.MouseButton.LeftButton, pos=position)
    assert revealed_rows == [41, 41]


@pytest.mark.parametrize("positive_class", ["<low>", "mid's"])
def test_lower_cutoff_increases_positive_predictions(panel, session, positive_class):
    run = panel.load_runs(make_run(make_edge_case_table(2, row_count=200), inputs=EDGE_CASE_NAMES[:1]))
    tab = panel.show_tab(ClassificationFitTab)
    tab.positive_class_selector.select_value(positive_class)
    panel.wait_until_idle()
    before = get_column_cells(tab.confusion_view, positive_class)
    tab.cutoff_slider.setValue(20)
    panel.wait_until_idle()
    assert session.current.cutoff == (0.2 if positive_class == run.model.classes[1] else 0.8)
    assert all(
        new_count > old_count
        for new_count, old_count in zip(
            get_column_cells(tab.confusion_view, positive_class), before, strict=True
        )
    )
    assert tab.cutoff_slider.value() == 20


def test_ensemble_tab_switches_to_stable_model_and_back(panel, session):
    panel.load_runs(make_run(make_concrete_table(), ge.Bagging(base=ge.Forward(score="aic"), bags=20)))
    tab = panel.show_tab(EnsembleTab)
    click_button(tab, "Use the short model")
    panel.wait_until_idle()
    assert (session.current.model.terms, session.current.result.chosen[1]) == ((0, 1), 1)
    click_button(tab, "Go back to the whole ensemble")
    panel.wait_until_idle()
    assert session.current.result.chosen[1] == 0


def test_compare_tab_selects_and_removes_runs(panel, session):
    table = make_concrete_table()
    panel.load_runs(make_run(table, ge.Combi()), make_run(table, target="sand"), make_run(table))
    tab = panel.show_tab(CompareTab)
    assert list(tab.gallery.chart.layers[-1].keys) == [0, 2]
    tab.runs_view.table.selectRow(1)
    panel.wait_until_idle()
    assert session.current.setup.target == "sand"
    tab.remove_button.click()
    panel.wait_until_idle()
    assert [run.setup.target for run in session.run_results] == ["strength", "strength"]
    assert tab.runs_view.selected_rows == [1]


def test_run_all_button_runs_every_method(panel, session):
    panel.load_runs(make_run(make_concrete_table(40)))
    tab = panel.show_tab(CompareTab)
    tab.run_all_button.click()
    panel.wait_until_idle()
    assert {str(kind.title) for kind in METHODS.values()} == set(get_column_cells(tab.runs_view, "Method"))


def test_entered_case_is_predicted_and_out_of_range_input_is_flagged(panel, qtbot):
    panel.load_runs(make_run(make_concrete_table(), ge.Combi()))
    tab = panel.show_tab(PredictTab)
    assert list(tab.form.fields) == ["cement", "water"]

    def predict_with_inputs(**field_texts):
        for name, text in field_texts.items():
            tab.form.fields[name].setText(text)
        panel.wait_until_idle()
        return tab.prediction_label.text()

    assert float(predict_with_inputs(cement="4", water="2")) == pytest.approx(13, abs=0.1)
    assert "95%" in tab.interval_label.text()
    assert not tab.flags_message.isVisible()
    qtbot.keyClick(tab.form.fields["cement"], Qt.Key.Key_Up)
    assert float(predict_with_inputs()) == pytest.approx(13.3, abs=0.1)
    predict_with_inputs(water="50")
    assert "“water” is outside the range" in tab.flags_message.get_text()
    assert predict_with_inputs(water="1,5") == "No prediction"
    activate_language(Language(decimal=",", thousands=" "))
    assert predict_with_inputs(cement="4").startswith(("13,9", "14,0"))
    tab.form.field_focused.emit("water")
    panel.wait_until_idle()
    assert tab.what_if_view.chart.x_label == "water"


def test_file_is_scored_after_ambiguous_format_is_resolved(panel, tmp_path, mock_file_dialog):
    panel.load_runs(make_run(make_concrete_table(), ge.Combi()))
    tab = panel.show_tab(PredictTab)
    mock_file_dialog(tmp_path / "new.csv").write_text("water\tcement\n2\t4,000\n20\t5,500\n")
    tab.score_button.click()
    panel.wait_until_idle()
    assert not tab.scoring.predictions_view.isVisible()
    next(b for b in find_visible_widgets(tab.scoring.message, QPushButton) if "1.234,5" in b.text()).click()
    panel.wait_until_idle()
    assert get_column_cells(tab.scoring.predictions_view, "prediction") == pytest.approx([13, -18.5], abs=0.3)
    assert "In 1 row, “water” is outside" in tab.scoring.message.get_text()

    mock_file_dialog(tmp_path / "other.csv").write_text("water,sand\n2,4\n3,5\n")
    click_button(tab, "Score a file…")
    panel.wait_until_idle()
    assert "cement" in tab.scoring.message.get_text()
    assert not tab.scoring.predictions_view.isVisible()
    click_button(tab, "Type a case")
    panel.wait_until_idle()
    assert tab.form.isVisible()


def test_stale_warning_appears_when_settings_or_data_change(panel, session):
    run, warning = panel.load_runs(make_run(make_concrete_table())), panel.header.warning
    assert "test.csv · 80 rows" in panel.header.provenance_label.text()
    assert not warning.isVisible()
    session.update_setup(inputs=("water",))
    panel.wait_until_idle()
    assert "settings have changed" in warning.label.text()
    click_button(warning, "Use its settings")
    assert (session.setup, warning.isVisible()) == (run.setup, False)
    session.set_table(make_concrete_table(50), run.setup)
    assert "data have changed" in warning.label.text()


def test_recreated_panel_restores_tab_and_entered_values(panel, session, qtbot):
    panel.load_runs(make_run(make_concrete_table()))
    panel.show_tab(PredictTab).form.fields["sand"].setText("7")
    new_panel = ResultsPanel(session)
    qtbot.addWidget(new_panel)
    new_panel.show()
    qtbot.waitUntil(lambda: not new_panel.is_busy and session.jobs.is_idle)
    assert new_panel.tabs.currentWidget().form.fields["sand"].text() == "7"


def test_new_session_resets_tab_and_entered_values(panel):
    panel.load_runs(make_run(make_concrete_table(), ge.Combi()))
    panel.show_tab(PredictTab).form.fields["water"].setText("77")
    panel.load_runs(make_run(make_concrete_table(), ge.Combi()))
    assert isinstance(panel.tabs.currentWidget(), SearchTab)
    assert panel.show_tab(PredictTab).form.fields["water"].text() != "77"


def test_opening_another_table_releases_previous_table(panel, session):
    table_reference = weakref.ref(panel.load_runs(make_run(make_concrete_table(), ge.Forward())).table)
    check_every_tab(panel)
    session.reset(make_concrete_table(), session.setup)
    panel.wait_until_idle()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    assert table_reference() is None
