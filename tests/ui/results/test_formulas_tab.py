"""The Pareto front in the window."""

import numpy as np
from factories import make_run, make_table

import gmdh_engine as ge
from gmdh_desktop.config import RunConfig
from gmdh_desktop.reports.alternatives import format_best_so_far, format_live_formula
from gmdh_desktop.reports.candidates import build_candidates_table
from gmdh_desktop.reports.inference import compute_inference
from gmdh_desktop.reports.regression_table import build_regression_table
from gmdh_desktop.ui.panels.results.formulas_tab import FormulasTab
from gmdh_desktop.ui.panels.results.model_tab import ModelTab


def test_click_previews_a_formula_and_button_chooses_it(panel, session):
    x = np.linspace(0.1, 4, 30)
    y = 200 * x / (0.5 + x) + np.random.default_rng(0).normal(0, 1, 30)
    run = panel.load_runs(make_run(make_table({"s": x, "rate": y}), ge.Laws(thorough=False)))
    tab = panel.show_tab(FormulasTab)
    assert tab.alternatives_view.report_table.row_count == len(run.result.alternatives)
    assert np.ptp(tab.fit_view.chart.layers[1].y) > 100
    equations = [text for text in build_candidates_table(run).columns[-1] if text.startswith("rate = ")]
    assert len(set(equations)) > 1
    assert "In rate = " in build_regression_table({1: (run, compute_inference(run))}).note

    tab.pareto_view.point_clicked.emit(0)
    panel.wait_until_idle()
    assert np.ptp(tab.fit_view.chart.layers[1].y) == 0  # The shortest formula is the mean.
    assert tab.formula_view.text_edit.toPlainText().startswith(f"rate = {y.mean():.1f}"[:10])
    assert session.current.model is run.model

    tab.use_button.click()
    panel.wait_until_idle()
    assert session.current.model is run.result.alternatives[0].model
    assert tab.alternatives_view.model.highlighted_row == 0


def test_best_so_far_is_the_shortest_formula_near_the_lowest_error():
    def make_level(coefficients, error):
        model = ge.LinearModel(np.array(coefficients), 1.0, tuple(range(len(coefficients))))
        return ge.Level(model.size, error, (ge.Candidate(model.terms, error, model=model, error=error),))

    levels = [make_level([], 5.0), make_level([2.0], 1.01), make_level([2.0, 3.0], 1.0)]
    assert format_best_so_far(RunConfig("y", ("a", "b")), ("a", "b"), levels) == "Best so far: y = 1 + 2·a"


def test_live_formula_quotes_ambiguous_column_names_but_not_generated_terms():
    model = ge.LinearModel(np.array([2.0, 3.0]), 1.0, (0, 1))
    text = format_live_formula(RunConfig("y", ("a-b", "c", "d")), ("a-b", "(c - 5)·d"), model)
    assert text == "Best so far: y = 1 + 2·“a-b” + 3·(c - 5)·d"


def test_formula_view_names_the_cell_for_a_spreadsheet_formula(panel, session, qtbot):
    x = np.arange(12.0)
    panel.load_runs(make_run(make_table({"x": x, "y": 2 * x + np.sin(x)}), ge.Forward()))
    with qtbot.waitSignal(session.status_posted) as signal:
        panel.show_tab(ModelTab).formula_view.copy("spreadsheet")
    assert "cell C2" in str(signal.args[0])


def test_automatic_classifier_opens_on_model_tab(panel):
    inputs = np.random.default_rng(0).normal(size=(3, 60))
    labels = np.where(inputs.sum(axis=0) > 0, "pass", "fail").tolist()
    table = make_table({**dict(zip("abc", inputs, strict=True)), "result": labels})
    assert panel.load_runs(make_run(table, ge.Auto())).input_count == 3
    assert isinstance(panel.tabs.currentWidget(), ModelTab)
