"""The optimizer against optima that are known in closed form."""

from itertools import product

import numpy as np
import pytest
from factories import EDGE_CASE_NAMES, make_edge_case_run, make_run, make_table

import gmdh_engine as ge
from gmdh_desktop.optimization import INFEASIBLE_CODE, Goal, optimize_inputs
from gmdh_desktop.optimization.responses import format_default_objective
from gmdh_desktop.workflow.assessing import assess
from gmdh_desktop.workflow.predicting import predict_table

QUADRATIC = {"squares": True, "products": True}


def fit_response(columns, values, target="y", preparation=QUADRATIC, **overrides):
    table = make_table(columns | {target: values})
    return make_run(
        table,
        target=target,
        preparation=preparation,
        inputs=tuple(columns),
        group=None,
        unconfirmed_group=None,
        **overrides,
    )


def solve_goal(*runs, **options):
    return optimize_inputs(runs, Goal(**options))


@pytest.fixture(scope="module")
def design_runs():
    """Exact responses on a central composite design of radius sqrt(2)."""
    axial = np.sqrt(2) * np.vstack([np.eye(2), -np.eye(2)])
    a, b = np.vstack([list(product((-1, 1), repeat=2)), axial, np.zeros((5, 2))]).T
    columns = {"a": a, "b": b}
    return fit_response(columns, 9 - (a - 0.6) ** 2 - (b - 0.3) ** 2), fit_response(columns, 2 * a + b, "z")


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"maximize": "y"}, (0.6, 0.3)),
        ({"maximize": "z"}, (2 * 0.4**0.5, 0.4**0.5)),
        ({"maximize": "z", "extrapolate": True}, (2**0.5, 2**0.5)),
        ({"maximize": "z", "extrapolate": True, "bounds": {"a": (None, 5)}, "fixed": {"b": -3}}, (5, -3)),
        ({"maximize": "y", "subject_to": ["z <= 0.5"]}, (0.2, 0.1)),
        ({"maximize": "y", "subject_to": ["not z > 0.5 or z > 3"]}, (0.2, 0.1)),
        ({"maximize": "y", "subject_to": ["a + b = 0"]}, (0.15, -0.15)),
        ({"maximize": "y", "subject_to": ["a = -1 or a = 1", "0.1 >= b"]}, (1, 0.1)),
        ({"maximize": "y", "fixed": {"a": -0.5}, "bounds": {"b": (0.5, 1)}}, (-0.5, 0.5)),
        ({"minimize": "3 * a + 4 * b", "subject_to": ["y >= 8.75"]}, (0.3, -0.1)),
        ({"hit": ("z", 1)}, (0.4, 0.2)),
        ({"hit": ("y", 20)}, (0.6, 0.3)),
    ],
)
def test_known_optimum_of_a_design(design_runs, options, expected):
    optimum = solve_goal(*design_runs, **options)
    assert tuple(optimum.inputs.values()) == pytest.approx(expected, abs=1e-3)
    assert optimum.predictions["z"] == pytest.approx(2 * expected[0] + expected[1], abs=3e-3)


def test_notes_tell_an_interior_optimum_from_the_others(design_runs):
    def get_notes(**options):
        return " ".join(map(str, solve_goal(*design_runs, **options).notes))

    assert get_notes(maximize="y") == ""
    assert "edge of the data" in get_notes(maximize="z")
    assert "unlike any" in get_notes(maximize="z", extrapolate=True)
    assert "No setting reaches 20" in get_notes(hit=("y", 20))


@pytest.mark.parametrize(
    "constraints",
    [["y >= 9.01"], ["a = 5"], ["a > 1", "a < 0"], ["a = 1.3", "b = 1.3"], ["y > 8.9", "z < 0"]],
)
def test_infeasible_constraints_are_reported(design_runs, constraints):
    with pytest.raises(ge.DataError, match="No setting") as caught:
        solve_goal(*design_runs, maximize="y", subject_to=constraints)
    assert caught.value.code == INFEASIBLE_CODE


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"maximize": "w"}, "no column “w”"),
        ({"maximize": "2"}, "depends on no input"),
        ({"maximize": "ln(-y)"}, "has no value"),
        ({"maximize": "y", "subject_to": ["z"]}, "not a comparison"),
        ({"maximize": "y", "minimize": "z"}, "one goal"),
    ],
)
def test_invalid_goal_is_refused(design_runs, options, message):
    with pytest.raises(ValueError, match=message):
        solve_goal(*design_runs, **options)


def test_fractional_factorial_allows_an_untried_corner():
    a, b = np.array(list(product((-1, 1), repeat=2)) * 2).T
    run = fit_response({"a": a, "b": b, "c": a * b}, a + 2 * b - 3 * a * b, preparation={})
    assert solve_goal(run, maximize="y").inputs == pytest.approx({"a": 1, "b": 1, "c": -1}, abs=1e-5)


def test_correlated_inputs_stay_together():
    rng = np.random.default_rng(0)
    a = rng.uniform(0, 10, 200)
    b = a + rng.uniform(-0.5, 0.5, 200)
    run = fit_response({"a": a, "b": b}, a - b, preparation={})
    assert (a - b).max() - 1e-6 <= solve_goal(run, maximize="y").objective < 0.7
    assert solve_goal(run, maximize="y", extrapolate=True).objective > 9


def test_hole_in_the_data_is_avoided():
    rng = np.random.default_rng(0)
    angle, radius = rng.uniform(0, 2 * np.pi, 300), rng.uniform(4, 5, 300)
    run = fit_response({"a": radius * np.cos(angle), "b": radius * np.sin(angle)}, radius**2)
    assert 3**2 < solve_goal(run, minimize="y").objective <= radius.min() ** 2


def test_mixture_keeps_its_total():
    a, b, c = 100 * np.random.default_rng(0).dirichlet((2, 2, 2), 80).T
    run = fit_response({"a": a, "b": b, "c": c}, -((a - 50) ** 2) - (b - 30) ** 2)
    assert solve_goal(run, maximize="y").inputs == pytest.approx({"a": 50, "b": 30, "c": 20}, abs=0.01)
    run = fit_response({"a": a, "b": b, "c": c}, 2 * a + b, preparation={})
    optimum = solve_goal(run, maximize="y", bounds={"a": (None, 40), "c": (25, None)})
    assert optimum.inputs == pytest.approx({"a": 40, "b": 35, "c": 25}, abs=0.01)


def test_ten_inputs_with_a_constraint():
    X, centre = np.random.default_rng(0).uniform(-1, 1, (10, 400)), np.linspace(-0.3, 0.5, 10)
    columns = {f"x{index}": values for index, values in enumerate(X)}
    run = fit_response(columns, np.square(X.T - centre).sum(axis=1), preparation={"squares": True})
    optimum = solve_goal(run, minimize="y", subject_to=[" + ".join(columns) + " <= 0"])
    assert list(optimum.inputs.values()) == pytest.approx(centre - centre.mean(), abs=1e-3)


def test_global_optimum_among_local_ones():
    x = np.linspace(0, 20, 200)
    run = fit_response({"x": x}, x, preparation={})
    assert solve_goal(run, maximize="cos(3 * (y - 13)) - (y - 13)^2 / 200").inputs["x"] == pytest.approx(
        13, abs=1e-3
    )


def test_category_is_shared_by_runs_with_different_base_levels():
    x, kind = np.tile(np.linspace(0, 4, 5), 3), np.repeat(["A", "B", "C"], 5)
    columns = {"x": x, "kind": kind}
    y = fit_response(columns, x + 3 * (kind == "B") + 2 * (kind == "C"), preparation={})
    z = fit_response(columns, x + 9 * (kind == "B"), "z", {}, base_levels={"kind": "C"})
    assert solve_goal(y, z, maximize="y").inputs == {"x": 4, "kind": "B"}
    assert solve_goal(y, z, maximize="y", fixed={"kind": "A"}).inputs == {"x": 4, "kind": "A"}
    assert solve_goal(y, z, maximize='y - 2 * (kind = "B")').inputs["kind"] == "C"
    optimum = solve_goal(y, z, maximize="y", subject_to=["z <= 3"])
    assert optimum.inputs == {"x": pytest.approx(3), "kind": "C"}


def test_conservative_goal_uses_the_worse_end_of_the_interval():
    rng = np.random.default_rng(0)
    x = rng.uniform(0, 10, 80)
    run = assess(fit_response({"x": x}, 5 * x + rng.normal(0, 2, 80), preparation={}))
    low = solve_goal(run, minimize="x", subject_to=["y >= 30"], conservative=True)
    high = solve_goal(run, maximize="x", subject_to=["y <= 30"], conservative=True)
    predictions = predict_table(run, make_table({"x": [low.objective, high.objective]}))
    assert (predictions.lower[0], predictions.upper[1]) == pytest.approx((30, 30))
    assert predictions.lower[0] >= 30 >= predictions.upper[1]


def test_response_that_is_an_input_of_another_is_predicted():
    rng = np.random.default_rng(0)
    x = np.linspace(0, 10, 50)
    z = 2 * x + rng.normal(0, 1, 50)
    first, second = fit_response({"x": x}, z, "z", {}), fit_response({"z": z}, -((z - 8) ** 2))
    optimum = solve_goal(first, second, maximize="y")
    assert list(optimum.inputs) == ["x"]
    assert optimum.predictions["z"] == pytest.approx(8, abs=1e-3)
    reverse = fit_response({"y": -z}, z, "z", {})
    assert solve_goal(reverse, second, maximize="y").inputs == pytest.approx({"z": 8}, abs=1e-3)
    with pytest.raises(ge.DataError, match="use each other"):
        solve_goal(reverse, second, maximize="y + z")


def test_class_stands_for_its_probability():
    rng = np.random.default_rng(0)
    x = rng.uniform(0, 10, 200)
    run = fit_response({"x": x}, np.where(x + rng.logistic(size=200) > 5, "pass", "fail"), preparation={})
    optimum = solve_goal(run, minimize="x", subject_to=['(y = "pass") >= 0.9'])
    assert optimum.predictions == {"y": "pass"}
    assert optimum.responses["y"].probabilities.max() == pytest.approx(0.9)


@pytest.mark.parametrize("kind", ["log target", "network", "two classes", "bagged vote"])
def test_reported_inputs_reproduce_the_prediction(kind):
    run = make_edge_case_run(kind)
    optimum = solve_goal(run, maximize=format_default_objective(run))
    date_name = EDGE_CASE_NAMES[-1]
    row = optimum.inputs | {date_name: np.datetime64(optimum.inputs[date_name])}
    predictions = predict_table(run, make_table({name: [value] for name, value in row.items()}))
    known = predict_table(run, run.table)
    if predictions.classes:
        assert predictions.probabilities[0, -1] == pytest.approx(optimum.objective)
        assert optimum.objective >= known.probabilities[:, -1].max() - 1e-9
    else:
        assert predictions.values[0] == pytest.approx(optimum.objective)
        assert optimum.objective >= known.values.max() - 1e-9
