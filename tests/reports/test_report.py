from functools import cache

import numpy as np
import pytest
from factories import MODEL_KINDS, VOTING_MODEL_KINDS, make_edge_case_run, make_run, make_table

import gmdh_engine as ge
from gmdh_desktop.common.elements import Chart, ReportTable
from gmdh_desktop.reports.candidates import build_candidates_table, build_term_map
from gmdh_desktop.reports.coefficients import build_coefficient_table
from gmdh_desktop.reports.ensemble_charts import build_ensemble_charts
from gmdh_desktop.reports.ensembles import build_ensemble_tables, describe_ensemble
from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.reports.network import build_network_chart
from gmdh_desktop.reports.provenance import build_settings_table
from gmdh_desktop.reports.search import (
    build_live_history,
    build_score_charts,
    build_search_chart,
    build_search_history,
)
from gmdh_engine.auto.model_spec import MultiplicativeModel
from gmdh_engine.expressions import Clip
from gmdh_engine.result import Candidate, Level
from gmdh_engine.statistics import SELECTION_BIAS_NOTE

RNG = np.random.default_rng(0)
A, B, C = RNG.uniform(1, 5, (3, 120))
Y = 1 + 3 * A - B + RNG.normal(0, 0.1, 120)
TABLE = make_table({"a": A, "b": B, "c": C, "y": Y})
get_cached_run = cache(make_edge_case_run)


def get_columns(report_table):
    return {name: list(cells) for name, cells in zip(report_table.header, report_table.columns, strict=True)}


@pytest.mark.parametrize("kind", [*MODEL_KINDS, *VOTING_MODEL_KINDS])
def test_report_is_complete_for_every_model_kind(kind):
    run = get_cached_run(kind)
    sections = create_report(run).build_sections()
    assert {"Result", "Accuracy", "Data and settings"} <= {section.title for section in sections}
    for element in (
        *create_report(run).build_tables(),
        *(element for section in sections for element in section.elements),
    ):
        if isinstance(element, ReportTable):
            assert [len(cells) for cells in element.columns] == [element.row_count] * len(element.header)
            assert {len(element.hints), len(element.formats)} <= {0, len(element.header)}
        if isinstance(element, Chart):
            assert element.x_label
            assert element.y_label or element.y_ticks
            assert all(len(layer.x) == len(layer.y) for layer in element.layers)


def test_coefficients_and_standard_errors_match_least_squares():
    design_matrix = np.column_stack([np.ones(120), A, B])
    weights, rss = np.linalg.lstsq(design_matrix, Y)[:2]
    report_table = create_report(make_run(TABLE, ge.Combi())).build_tables()[0]
    assert get_columns(report_table)["Term"] == ["(constant)", "a", "b"]
    assert get_columns(report_table)["Coefficient"] == pytest.approx(weights, rel=1e-12)
    assert get_columns(report_table)["Std. error"] == pytest.approx(
        np.sqrt(rss / 117 * np.diag(np.linalg.inv(design_matrix.T @ design_matrix)))
    )
    assert report_table.note.count(str(SELECTION_BIAS_NOTE)) == 1
    assert str(SELECTION_BIAS_NOTE) not in build_coefficient_table(make_run(TABLE)).note


def test_a_power_law_lists_its_exponents(monkeypatch):
    monkeypatch.setattr("gmdh_engine.auto.method.should_search_laws", lambda *_: False)
    run = make_run(make_table({"a": A, "b": B, "y": 2 * A**1.5 / B**0.7}), ge.Auto())
    assert isinstance(run.model, MultiplicativeModel)
    actual = dict(zip(*build_coefficient_table(run).columns[:2], strict=True))
    assert actual == pytest.approx({"(factor)": 2, "power of a": 1.5, "power of b": -0.7})


def test_clipped_multiplicative_model_lists_factor_and_weights(monkeypatch):
    monkeypatch.setattr("gmdh_engine.auto.method.should_search_laws", lambda *_: False)
    noise = np.random.default_rng(1).normal(0, 0.01, 120)
    run = make_run(make_table({"a": A, "b": B, "y": 2 * A**1.5 * np.exp(noise - 0.7 * B)}), ge.Auto())
    assert isinstance(run.model.parts[0], Clip)
    actual = dict(zip(*build_coefficient_table(run).columns[:2], strict=True))
    assert actual == pytest.approx({"(factor)": 2, "power of a": 1.5, "b": -0.7}, rel=0.02)


def test_backward_path_lists_dropped_terms_and_builds_term_map():
    run = make_run(TABLE, ge.Backward(keep=1, score="cv"))
    actual = get_columns(build_candidates_table(run))
    assert actual["Dropped"] == ["", "c", "b", "a"]
    assert actual["★"].index("★") == run.result.chosen[0]
    chart = build_term_map(run)
    marked_cells = {
        (int(chart.x_ticks[int(x)]), chart.y_ticks[int(y)])
        for layer in chart.layers
        for x, y in zip(layer.x, layer.y, strict=True)
    }
    assert marked_cells == {(3, "a"), (3, "b"), (3, "c"), (2, "a"), (2, "b"), (1, "a")}
    assert {"cv", "cp", "aic", "bic", "adj_r2"} <= set(build_score_charts(build_search_history(run)))


def test_repeated_level_size_replaces_earlier_level():
    levels = [Level(size, score, (Candidate((0,), score),)) for size, score in ((1, 9.0), (2, 8.0), (1, 7.0))]
    line = next(
        x
        for x in build_search_chart(build_live_history(make_run(TABLE).setup, levels)).layers
        if x.kind == "line"
    )
    assert (list(line.x), list(line.y)) == ([1, 2], [7, 8])


def test_network_chart_has_one_edge_per_node_input():
    run = get_cached_run("network")
    edges = build_network_chart(run).layers[0].x.reshape(-1, 3)
    node_inputs = [
        {leaf for leaf in line.expression.iter_nodes() if not leaf.children}
        for line in run.model.build_assignments()
    ]
    assert len(edges) == sum(map(len, node_inputs))
    assert (edges[:, 0] < edges[:, 1]).all()
    assert build_network_chart(make_run(TABLE)) is None


def test_mean_of_exported_members_equals_ensemble_model():
    run = make_run(TABLE, ge.Bagging(base=ge.Forward(), bags=12))
    terms, _, members = map(get_columns, build_ensemble_tables(run))
    assert (terms["Term"][:2], terms["> 0"][:2], terms["< 0"][:2]) == (["a", "b"], [12, 0], [0, 12])
    assert np.mean(members["b"]) == pytest.approx(run.model.coefficients[1])
    assert "Std. error" not in build_coefficient_table(run).header
    chart = build_ensemble_charts(run)["frequency"]
    negative_layer = next(layer for layer in chart.layers if layer.label == "With a minus")
    assert (chart.y_ticks[int(negative_layer.y[0])], negative_layer.x[0]) == ("b", 100)


def test_undecided_rows_are_counted():
    run = get_cached_run("consensus")
    undecided_count = (run.model.predict_codes(run.build_problem().X) < 0).sum()
    assert f"Undecided: {undecided_count} of {len(run.row_indices)}" in describe_ensemble(run)


def test_settings_table_includes_base_method_options():
    setup = make_run(
        TABLE, ge.Bagging(base=ge.Forward(max_terms=2), bags=2), preparation={"squares": True}
    ).setup
    actual = set(zip(*build_settings_table(setup).columns, strict=True))
    assert {("Most terms", "2"), ("Members (bags)", "2"), ("Squares", "Yes")} <= actual
