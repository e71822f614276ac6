"""The plots of a model, the importance of its inputs, and the plain rule of a classifier."""

import re
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from factories import MODEL_KINDS, VOTING_MODEL_KINDS, make_edge_case_run, make_run, make_table

from gmdh_desktop.common.isolines import trace_isolines
from gmdh_desktop.exports.svg import render_chart_svg
from gmdh_desktop.reports.decision_rule import describe_decision_rule
from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.reports.in_sample import evaluate_in_sample
from gmdh_desktop.reports.model_plots import list_model_plots
from gmdh_desktop.reports.scatter import make_column_plot, make_residual_plot
from gmdh_desktop.workflow.predicting import predict_table

RNG = np.random.default_rng(0)
A, B, C = RNG.uniform(1, 5, (3, 200))
NOISE = RNG.normal(0, 0.3, 200)
KINDS = RNG.choice(["dry", "wet"], 200)
Y = 20 + 3 * A - 2 * B + C + NOISE


def fit_inputs(inputs, y=Y, **overrides):
    table = make_table({"a": A, "b": B, "c": C, "kind": KINDS, "y": y})
    return make_run(table, target="y", inputs=inputs, **overrides)


def get_layers(chart, kind):
    return [layer for layer in chart.layers if layer.kind == kind]


def test_isoline_of_a_cone_is_a_closed_circle():
    grid = np.linspace(-2, 2, 41)
    (path,) = trace_isolines(grid, grid, np.hypot(*np.meshgrid(grid, grid)), 1.25)
    assert np.hypot(*path.T) == pytest.approx(1.25, abs=0.005)
    assert (path[0] == path[-1]).all()
    assert np.hypot(*np.diff(path, axis=0).T).sum() == pytest.approx(2.5 * np.pi, rel=0.01)


def test_first_plot_of_one_input_has_the_data_and_a_band_that_covers_them():
    chart = next(iter(list_model_plots(fit_inputs(("a",), 20 + A + NOISE)).values())).render()
    (points,), (band,) = get_layers(chart, "points"), get_layers(chart, "band")
    assert points.y == pytest.approx((20 + A + NOISE)[points.keys])
    is_covered = (np.interp(points.x, band.x, band.y) < points.y) & (
        points.y < np.interp(points.x, band.x, band.upper)
    )
    assert is_covered.mean() == pytest.approx(0.95, abs=0.03)


def test_contours_are_at_their_labelled_predictions():
    assert next(iter(list_model_plots(fit_inputs(("a", "b"))))) == "contours"
    run = fit_inputs(("a", "b", "c"))
    lines = get_layers(list_model_plots(run)["contours"].render(("c", "a")), "line")
    assert len(lines) >= 8
    for line, label in zip(lines[::2], lines[1::2], strict=True):
        X = np.column_stack([line.y, np.full(len(line.x), np.median(B)), line.x])[:-1]
        assert run.model.predict(X) == pytest.approx(float(label.texts[0]))


def test_partial_residuals_differ_from_the_curve_by_the_residuals():
    run = fit_inputs(("a", "b", "c"))
    chart = list_model_plots(run)["effect"].render(("b",))
    (points,), (curve,) = get_layers(chart, "points"), get_layers(chart, "line")
    residuals = Y - predict_table(run, run.table).values
    assert points.x == pytest.approx(B[points.keys])
    assert points.y - np.interp(points.x, curve.x, curve.y) == pytest.approx(residuals[points.keys])


def test_importance_is_the_fraction_of_variance_of_independent_inputs():
    importance = create_report(fit_inputs(("a", "b", "c"))).build_json()["importance"]
    assert list(importance) == ["a", "b", "c"]
    assert list(importance.values()) == pytest.approx(np.array([9, 4, 1]) / 14, abs=0.04)


def test_scatter_points_are_keyed_by_table_row():
    run = fit_inputs(("a",), excluded_rows=(0, 1))
    chart = make_column_plot(run).render(("b", "c", "kind"))
    assert {layer.label for layer in chart.layers} == {"dry", "wet"}
    for layer in chart.layers:
        assert (layer.x == B[layer.keys]).all()
        assert (layer.y == C[layer.keys]).all()
        assert (KINDS[layer.keys] == layer.label).all()
    points = make_residual_plot(run, evaluate_in_sample(run)).render().layers[0]
    assert list(points.x) == [run.table.get_file_row_number(index) for index in range(2, 200)]
    assert points.y == pytest.approx((Y - predict_table(run, run.table).values)[2:])


@pytest.mark.parametrize("cutoff", [0.5, 0.2])
@pytest.mark.parametrize(
    ("inputs", "score", "pattern", "evaluate_rule"),
    [
        (("a",), A - 3.8, r"a > (\S+),", lambda limit: limit < A),
        (("a", "b"), B / 2 - A, r"a - (\S+)·b < (\S+),", lambda weight, limit: A - weight * B < limit),
        (("a",), 0.5 - (A - 3) ** 2, r"(\S+) < a < (\S+),", lambda low, high: (low < A) & (high > A)),
        (
            ("a", "kind"),
            A - 3.3 - (KINDS == "wet"),
            r"(?s)(?=.*dry: [^\n]* a > (\S+),)(?=.*wet: [^\n]* a > (\S+),)",
            lambda dry, wet: np.where(KINDS == "wet", wet, dry) < A,
        ),
    ],
)
def test_rule_reproduces_the_predictions(inputs, score, pattern, evaluate_rule, cutoff):
    labels = np.where(score + NOISE > 0, "fail", "pass")
    run = replace(fit_inputs(inputs, labels, preparation={"squares": "< a <" in pattern}), cutoff=cutoff)
    rule = describe_decision_rule(run)
    assert "“fail” if" in rule
    expected = np.array(predict_table(run, run.table).get_labels()) == "fail"
    assert (evaluate_rule(*map(float, re.search(pattern, rule).groups())) == expected).all()


def test_three_inputs_have_no_rule():
    assert describe_decision_rule(fit_inputs(("a", "b", "c"), np.where(Y > 26, "fail", "pass"))) == ""


@pytest.mark.parametrize("kind", [*MODEL_KINDS, *VOTING_MODEL_KINDS])
def test_every_model_kind_draws_every_plot(kind):
    run = make_edge_case_run(kind)
    plots = list_model_plots(run)
    assert {"effect", "importance", "contours"} <= set(plots)
    for plot in [*plots.values(), make_column_plot(run)]:
        for values in list(product(*(option.choices for option in plot.options)))[
            :: 1 + 20 * len(plot.options[2:])
        ]:
            assert "nan" not in render_chart_svg(plot.render(values))
