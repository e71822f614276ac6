"""The steps of COMBI, subset selection and ensembles, as the Search and Ensemble tabs show them."""

import math
import re
import threading
from dataclasses import replace

import numpy as np
import pytest
from factories import make_run, make_table

import gmdh_engine as ge
from gmdh_desktop.reports.ensemble_members import MemberInspector
from gmdh_desktop.reports.search import (
    build_levels_table,
    build_score_charts,
    build_search_charts,
    build_search_history,
)
from gmdh_desktop.reports.size_validation import cross_validate_sizes
from gmdh_desktop.ui.panels.results.ensemble_tab import EnsembleTab
from gmdh_desktop.ui.panels.results.search_tab import SearchTab
from gmdh_desktop.workflow.setup import suggest_setup
from gmdh_engine.gmdh.linear.combi import _CombiLevelGenerator
from gmdh_engine.monitor import Monitor

ROW_COUNT = 120
RNG = np.random.default_rng(3)
X = RNG.uniform(1, 9, (ROW_COUNT, 6))
Y = 30 + X @ [3, -2, 0.11, 0.08, 0, 0] + RNG.normal(0, 1, ROW_COUNT)
INPUTS = dict(zip("abcdef", X.T, strict=True))
TABLE = make_table(INPUTS | {"y": Y})
CLASS_TABLE = make_table(INPUTS | {"y": np.where(Y + RNG.normal(0, 6, ROW_COUNT) > 35, "high", "low")})


def get_columns(report_table):
    return {name: list(cells) for name, cells in zip(report_table.header, report_table.columns, strict=True)}


def compute_rss(terms, train=slice(None), validation=slice(None)):
    design = np.column_stack([np.ones(ROW_COUNT), X[:, list(terms)]])
    residuals = Y[validation] - design[validation] @ np.linalg.lstsq(design[train], Y[train])[0]
    return residuals @ residuals


def test_levels_table_holds_gain_against_fixed_limit():
    run = make_run(TABLE, ge.Combi(limit=50.0, p_average=2, split="tail"))
    report_table = build_levels_table(run)
    columns = get_columns(report_table)
    assert columns["Candidates"] == [math.comb(6, size) for size in columns["Step"]]
    assert columns["E"] == pytest.approx(
        [np.mean([m.score for m in x.models[:2]]) for x in run.result.levels]
    )
    assert columns["Gain in E"][1:] == pytest.approx(-np.diff(columns["E"]))
    assert set(columns["Limit"][1:]) == {50.0}
    assert [gain >= 50 for gain in columns["Gain in E"][1:]] == [
        x == "Accepted" for x in columns["Decision"][1:]
    ]
    assert columns["Decision"][-1] == "Below the limit"
    assert "2 best models (p_average)" in report_table.note
    assert "(limit) is 50" in report_table.note


def test_automatic_limit_matches_documented_formula():
    levels = ge.fit(X, Y, ge.Combi()).levels
    penalty = math.log(6) + max(math.log(ROW_COUNT), math.log(6) + 4.5)
    tested_levels = [level for level in levels if level.decision.rss_gain is not None]
    assert len(tested_levels) >= 2
    for level in tested_levels:
        decision = level.decision
        before, after = (compute_rss(x.models[0].terms) for x in (levels[decision.reference_size], level))
        exponent = penalty * (level.size - decision.reference_size) / (ROW_COUNT - level.size - 1)
        assert (decision.rss_gain, decision.limit) == pytest.approx(
            (before - after, -before * math.expm1(-exponent))
        )
        assert decision.accepted == (decision.rss_gain >= decision.limit)


def test_levels_without_decisions_show_no_limit():
    run = make_run(TABLE, ge.Combi())
    levels = tuple(replace(level, decision=None, error_count=None) for level in run.result.levels)
    run = replace(run, result=replace(run.result, levels=levels))
    assert build_levels_table(run).header == ("Step", "Candidates", "E", "Gain in E")
    assert list(build_search_charts(build_search_history(run))) == ["search"]


def test_target_units_chart_shows_validation_rmse():
    run = make_run(TABLE, ge.Combi(split="tail", test_size=0.25))
    star = build_search_charts(build_search_history(run))["target units"].layers[-1]
    assert star.y[0] == pytest.approx(
        math.sqrt(compute_rss(run.model.terms, slice(90), slice(90, None)) / 30)
    )
    consistency_run = make_run(TABLE, ge.Combi(criterion="unbiased_coeffs"))
    assert "target units" not in build_search_charts(build_search_history(consistency_run))


def test_each_score_chart_stars_its_own_best_size():
    charts = build_score_charts(build_search_history(make_run(TABLE, ge.BestSubset())))
    starred = {name: next(x.x[0] for x in chart.layers if x.kind == "star") for name, chart in charts.items()}
    expected = {name: ge.fit(X, Y, ge.BestSubset(score=name)).model.size for name in ("cp", "ebic", "adj_r2")}
    assert expected["cp"] != expected["ebic"]
    assert starred.items() >= (expected | {"rss": 6, "r2": 6}).items()


def test_score_table_gains_validation_error_without_changing_model(panel, session, click_button):
    run = panel.load_runs(make_run(TABLE, ge.Forward()))
    tab = panel.show_tab(SearchTab)
    click_button(tab, "Selection rows")
    panel.wait_until_idle()
    report_table, expected = tab.levels_view.report_table, ge.fit(X, Y, ge.Forward(score="cv"))
    columns = get_columns(report_table)
    assert report_table.header[:8] == ("Terms", "RSS", "R²", "Cp", "AIC", "BIC", "Adj. R²", "CV error")
    assert columns["CV error"] == pytest.approx([level.quality for level in expected.levels])
    assert columns["R²"] == pytest.approx(1 - np.array(columns["RSS"]) / compute_rss(()))
    assert tab.levels_view.model.format_cell(expected.chosen[0], 7).startswith("★")
    assert session.current is run


def test_stepwise_validation_error_equals_forward_path_where_they_agree():
    levels = cross_validate_sizes(make_run(TABLE, ge.Stepwise()), Monitor())
    expected = [level.quality for level in ge.fit(X, Y, ge.Forward(score="cv")).levels]
    assert [level.scores["cv"] for level in levels[:3]] == pytest.approx(expected[:3])


def test_clicked_candidate_is_previewed_but_not_selected(panel, session):
    run = panel.load_runs(make_run(TABLE, ge.Combi()))
    tab = panel.show_tab(SearchTab)
    chosen_text = tab.formula_view.text_edit.toPlainText()
    tab.gallery.point_clicked.emit(get_columns(tab.candidates_view.report_table)["Terms"].index("b"))
    panel.wait_until_idle()
    slope, intercept = np.polyfit(X[:, 1], Y, 1)
    preview_text = tab.formula_view.text_edit.toPlainText()
    assert [float(text) for text in re.findall(r"[\d.]+", preview_text)] == pytest.approx(
        [intercept, -slope], rel=1e-3
    )
    assert session.current is run
    tab.gallery.point_clicked.emit(tab.candidates_view.model.highlighted_row)
    assert tab.formula_view.text_edit.toPlainText() == chosen_text


def test_best_formula_is_shown_during_search(panel, session, qtbot, monkeypatch):
    resume_event, iter_levels = threading.Event(), _CombiLevelGenerator.iter_levels

    def iter_blocking_levels(generator):
        for level in iter_levels(generator):
            yield level
            resume_event.wait(30)

    monkeypatch.setattr(_CombiLevelGenerator, "iter_levels", iter_blocking_levels)
    session.reset(TABLE, replace(suggest_setup(TABLE), method=ge.Combi()))
    qtbot.waitUntil(lambda: session.plan is not None)
    session.run()
    tab = panel.open_tab(SearchTab)
    slope, intercept = np.polyfit(X[:, 0], Y, 1)
    expected = f"Best so far: y = {intercept:.4g} + {slope:.4g}·a"
    qtbot.waitUntil(
        lambda: tab.displayed_result is None and not tab.is_busy and tab.stop_reason_label.text() == expected
    )
    assert get_columns(tab.levels_view.report_table)["Step"] == [0, 1]
    resume_event.set()
    panel.wait_until_idle()
    assert session.build_best_model is None


@pytest.mark.parametrize("base", [ge.LeastSquares(), ge.Forward()])
def test_member_sample_and_subspace_reproduce_its_fit(base):
    run = make_run(TABLE, ge.Bagging(base=base, bags=4, subspace=0.5))
    details = MemberInspector(run, Monitor()).describe_member(2)
    counts, model = np.array(get_columns(details.sample)["Times drawn"]), details.run.model
    rows = np.repeat(np.arange(ROW_COUNT), counts)
    assert compute_rss(model.terms, rows) == pytest.approx(((model.predict(X) - Y) ** 2).sum())
    subspace = details.description.split("Subspace: ")[1].rstrip(".").split(", ")
    assert len(subspace) == 3
    assert {"abcdef"[term] for term in model.terms} <= set(subspace)


def test_member_predictions_average_to_ensemble_prediction():
    run = make_run(TABLE, ge.Committee(members=(ge.Combi(), ge.Ria()), voting="weighted"))
    columns = get_columns(MemberInspector(run, Monitor()).describe_votes(7, Monitor())[1])
    assert np.dot(columns["Predicted"], columns["Weight"]) == pytest.approx(run.model.predict(X)[7])


def test_result_without_member_models_shows_votes_but_no_sample():
    run = make_run(CLASS_TABLE, ge.Bagging(base=ge.Forward(), bags=3))
    inspector = MemberInspector(replace(run, result=replace(run.result, member_models=())), Monitor())
    assert inspector.describe_member(0).sample is None
    assert inspector.describe_votes(0, Monitor())[1].header == ("Member", "Vote", "Its chance, %", "Weight")


def test_ensemble_pages_show_votes_and_jury_formula(panel):
    run = panel.load_runs(make_run(CLASS_TABLE, ge.Bagging(base=ge.Forward(), bags=5, subspace=0.5)))
    tab = panel.show_tab(EnsembleTab)
    tab.page_bar.setCurrentIndex(2)
    tab.vote_page.row_field.setValue(CLASS_TABLE.get_file_row_number(9))
    panel.wait_until_idle()
    columns = get_columns(tab.vote_page.votes_view.report_table)
    assert columns["Vote"] == [member.predict(X)[9] for member in run.model.members]
    assert f"answer: {run.model.predict(X)[9]}." in tab.vote_page.description.text()
    tab.page_bar.setCurrentIndex(1)
    panel.wait_until_idle()
    assert (
        get_columns(tab.member_page.sample_view.report_table)["Times drawn"][9] == columns["Times drawn"][0]
    )

    tab.page_bar.setCurrentIndex(3)
    page = tab.jury_page
    page.count_field.setValue(3)
    page.accuracy_field.value_edited.emit(0.7)
    assert "78.4%" in page.description.text()  # 0.7³ + 3 · 0.7² · 0.3
    page.accuracy_field.value_edited.emit(70.0)
    assert page.error_message.isVisible()
