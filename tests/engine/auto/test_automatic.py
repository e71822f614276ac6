"""Tests the approximations of the Automatic method through the public API."""

from dataclasses import replace

import numpy as np
import pytest

import gmdh_engine as ge
from gmdh_engine.auto.model_spec import MultiplicativeModel
from gmdh_engine.expressions import Clip, Input, Power, Product, Sum
from gmdh_engine.monitor import Monitor
from gmdh_engine.shared_options import NO_INPUT_HELPS, STOPPED

pytestmark = pytest.mark.usefixtures("disable_laws")


def make_data(row_count=200, column_count=5, seed=0):
    """Return inputs that are uniform on [1, 10], and standard normal noise."""
    rng = np.random.default_rng(seed)
    return rng.uniform(1, 10, (row_count, column_count)), rng.standard_normal(row_count)


def compute_nonlinear_target(X):
    return 8 * np.log(X[:, 0]) + 3 * np.maximum(X[:, 1] - 5, 0) + 0.3 * X[:, 2] * X[:, 3]


def compute_rmse(errors):
    return np.sqrt(np.mean(errors**2))


def find_nodes(model, node_type):
    return [node for part in model.parts for node in part.iter_nodes() if isinstance(node, node_type)]


def test_exact_product_is_recovered():
    X, _ = make_data()
    model = ge.fit(X, 3 + 2 * X[:, 0] * X[:, 1], ge.Auto()).model
    assert (model.intercept, model.coefficients.tolist()) == (3, [2])
    assert model.parts == (Product((Input(0), Input(1))),)


def test_exact_power_law_is_recovered_and_extrapolates():
    X, _ = make_data()
    model = ge.fit(X, 2.5 * X[:, 0] ** 1.7 * X[:, 3] ** -0.6, ge.Auto()).model
    assert (model.size, model.coefficients.tolist()) == (2, [2.5])
    assert [power.exponent for power in find_nodes(model, Power)] == [1.7, -0.6]
    assert model.predict([[100, 0, 0, 0.1, 0]]) == pytest.approx(2.5 * 100**1.7 * 0.1**-0.6)


@pytest.mark.parametrize(
    ("shift", "formula", "size"),
    [
        (0, lambda a, b, c: 1 + 2 * np.log(a) - b / c, 2),
        (0, lambda a, b, c: 4 * np.exp(-0.3 * a), 1),
        (-5, lambda a, b, c: a * b * c, 1),
        (10, lambda a, b, c: 5 + 3 * a - 0.2 * a**2 + 0.004 * a**3, 3),
        (2000, lambda a, b, c: (a - 2005) * (b - 2005), 3),
    ],
)
def test_exact_formulas_have_no_redundant_terms(shift, formula, size):
    X, X_test = make_data()[0] + shift, make_data(seed=1)[0] + shift
    model = ge.fit(X, formula(*X.T[:3]), ge.Auto()).model
    assert model.size == size
    assert model.predict(X_test) == pytest.approx(formula(*X_test.T[:3]), abs=1e-5)


@pytest.mark.parametrize("offset", [1.7e9, -1.7e9])
@pytest.mark.parametrize("row_count", [30, 200])
def test_quadratic_in_timestamp_is_recovered(row_count, offset):
    (X, noise), (X_test, _) = make_data(row_count, 1), make_data(column_count=1, seed=1)
    model = ge.fit(offset + 100 * X, 5 * (X[:, 0] - 5.5) ** 2 + noise, ge.Auto()).model
    assert model.size <= 2
    assert compute_rmse(model.predict(offset + 100 * X_test) - 5 * (X_test[:, 0] - 5.5) ** 2) < 1


def test_linear_target_gives_least_squares_fit_on_true_inputs():
    recovered_count = 0
    for seed in range(6):
        X, noise = make_data(column_count=8, seed=seed)
        y = 40 + 2 * X[:, 1] - X[:, 4] + noise
        model = ge.fit(X, y, ge.Auto()).model
        if isinstance(model, ge.LinearModel) and model.terms == (1, 4):
            recovered_count += 1
            expected = np.linalg.lstsq(np.column_stack([np.ones(len(y)), X[:, [1, 4]]]), y)[0]
            assert [model.intercept, *model.coefficients] == pytest.approx(expected)
    assert recovered_count >= 5


@pytest.mark.parametrize("shape", [(150, 6), (50, 200)])
def test_noise_target_selects_no_inputs(shape):
    results = [ge.fit(*make_data(*shape, seed), ge.Auto()) for seed in range(10)]
    assert sum(result.reason == NO_INPUT_HELPS and result.model.size == 0 for result in results) >= 8


def test_nonlinear_terms_are_recovered_and_predictions_stay_bounded():
    (X, noise), (X_test, _) = make_data(400), make_data(seed=1)
    y = compute_nonlinear_target(X) + noise
    model = ge.fit(X, y, ge.Auto()).model
    assert model.size <= 6
    assert compute_rmse(model.predict(X_test) - compute_nonlinear_target(X_test)) < 0.4
    X_extreme = np.random.default_rng(2).choice([-1e9, -1, 0, 1e-9, 1e9], (300, 5))
    assert np.abs(model.predict(X_extreme) - y.mean()).max() < 2 * np.ptp(y)


def test_each_input_has_one_clip_range_that_covers_training_rows():
    X, noise = make_data(400)
    model = ge.fit(X, compute_nonlinear_target(X) + 4 * X[:, 2] + noise, ge.Auto()).model
    clips = find_nodes(model, Clip)
    assert len(set(clips)) == len({clip.operand for clip in clips}) > 0
    for clip in set(clips):
        assert clips.count(clip) == find_nodes(model, Input).count(clip.operand)
        assert (clip.evaluate(X.T) == clip.operand.evaluate(X.T)).all()


def test_multiplicative_effects_give_capped_multiplicative_model():
    X, noise = make_data(400)
    y = X[:, 0] ** 1.5 * np.exp(0.3 * X[:, 1] + 0.2 * X[:, 2] + 0.1 * noise)
    model = ge.fit(X, y, ge.Auto()).model
    assert isinstance(model, MultiplicativeModel)
    assert model.predict(X).mean() == pytest.approx(y.mean(), rel=0.01)
    assert y.max() < model.predict(np.full((1, 5), 1e6))[0] < 1.5 * y.max()


def test_every_level_is_reported_and_can_be_chosen():
    X, noise = make_data()
    problem, reports = ge.make_problem(X, compute_nonlinear_target(X) + noise), []
    result = ge.Auto().search(problem, Monitor(reports.append))
    latest = {report.level.size: report.level for report in reports if report.level}
    for level in result.levels:
        assert {c.model for c in latest[level.size].models} <= {c.model for c in level.models}
    assert not result.exact
    for index, level in enumerate(result.levels):
        assert level.quality == min(candidate.score for candidate in level.models)
        assert ge.choose(problem, ge.Auto(), result, index).model.size == level.size
    reselected = ge.choose(problem, ge.Auto(), result, *result.chosen).model
    assert (reselected.predict(X) == result.model.predict(X)).all()


def test_max_terms_and_forced_inputs_are_respected():
    X, noise = make_data()
    result = ge.fit(X, compute_nonlinear_target(X) + noise, ge.Auto(max_terms=3), forced=[4])
    assert result.model.size == 3
    assert all(4 in candidate.model.inputs for level in result.levels for candidate in level.models)


def test_duplicate_rows_do_not_cause_false_positives():
    false_positives = {"weights": 0, "groups": 0, "unmarked": 0}
    for seed in range(4):
        problem = ge.make_problem(*make_data(60, 3, seed))
        counts = np.random.default_rng(seed).integers(3, 9, 60)
        row_indices = np.repeat(np.arange(60), counts)
        cases = {
            "weights": replace(problem, weights=counts.astype(float)),
            "groups": replace(problem.select_rows(row_indices), groups=row_indices),
            "unmarked": problem.select_rows(row_indices),
        }
        for name, case in cases.items():
            false_positives[name] += ge.Auto(max_terms=2).search(case, Monitor()).model.size > 0
    assert max(false_positives.values()) <= 1


def test_coefficients_solve_weighted_normal_equations():
    X, noise = make_data()
    y, counts = (
        compute_nonlinear_target(X) + noise,
        np.random.default_rng(0).integers(1, 4, 200).astype(float),
    )
    model = ge.Auto().search(replace(ge.make_problem(X, y), weights=counts), Monitor()).model
    assert (counts * (y - model.predict(X))) @ model.build_design_matrix(X) == pytest.approx(0, abs=1e-7)


def test_trend_in_ordered_data_is_extrapolated():
    series = 100 + np.cumsum(1 + 0.5 * make_data(260)[1])
    lags, y = np.column_stack([series[1:-1], series[:-2]]), series[2:]
    model = ge.fit(lags[:160], y[:160], ge.Auto(), ordered=True).model
    assert compute_rmse(model.predict(lags[160:]) - y[160:]) < 1


def test_nonlinear_terms_are_recovered_in_ordered_data():
    X, noise = make_data()
    model = ge.fit(X, compute_nonlinear_target(X) + noise, ge.Auto(), ordered=True).model
    assert compute_rmse(model.predict(X) - compute_nonlinear_target(X)) < 0.7


def test_category_interaction_uses_unclipped_indicator():
    X, noise = make_data()
    X[:, 4] = X[:, 4] > 6
    model = ge.fit(X, X[:, 0] * (1 - 3 * X[:, 4]) + 0.1 * noise, ge.Auto(), blocks=[[4]]).model
    assert sorted(part.inputs for part in model.parts) == [(0,), (0, 4)]
    assert all(clip.operand != Input(4) for clip in find_nodes(model, Clip))


def test_large_table_is_searched_on_subsample_and_fitted_on_all_rows():
    X, noise = make_data(40_000, 3)
    X[:, 2] = np.arange(40_000) % 4000 == 7
    y = X[:, 0] * X[:, 1] + 5000 * X[:, 2] + noise
    result = ge.fit(X, y, ge.Auto())
    assert result.model.inputs == (0, 1, 2)
    assert (y - result.model.predict(X)) @ result.model.build_design_matrix(X) == pytest.approx(0, abs=1e-4)
    assert len(result.notes) == 1


def test_a_product_is_found_among_many_inputs():
    X, noise = make_data(300, 100)
    X -= 5.5
    model = ge.fit(X, X[:, 17] * X[:, 80] + noise, ge.Auto()).model
    assert (17, 80) in [part.inputs for part in model.parts]
    assert model.size <= 2


@pytest.mark.parametrize("row_count", [4, 7, 120])
@pytest.mark.parametrize(("scale", "ordered"), [(1e-90, False), (1, False), (1, True), (1e90, False)])
def test_degenerate_columns_are_handled(row_count, scale, ordered):
    X, noise = make_data(row_count, 3)
    outlier = np.append(X[1:, 2], 1e8)
    X_degenerate = np.column_stack(
        [X[:, 0], X[:, 0], np.full(row_count, 0.1), np.zeros(row_count), X[:, 1] + 1e9, outlier]
    )
    y = (X[:, 0] + X[:, 1] + 0.01 * noise) * scale
    model = ge.fit(X_degenerate * scale, y, ge.Auto(), ordered=ordered).model
    assert not {2, 3} & set(model.inputs)
    assert compute_rmse(model.predict(X_degenerate * scale) - y) <= y.std() * (
        0.05 if row_count > 100 else 1.001
    )


@pytest.mark.parametrize("value", [0.0, 0.1])
def test_constant_target_gives_intercept_only_model(value):
    problem = replace(ge.make_problem(*make_data()), y=np.full(200, value))
    model = ge.Auto().search(problem, Monitor()).model
    assert (model.size, model.intercept) == (0, pytest.approx(value))


@pytest.mark.parametrize("ordered", [False, True])
@pytest.mark.parametrize("poll_count", [0, 30, 300])
def test_cancelled_search_returns_best_model_so_far(poll_count, ordered):
    X, noise = make_data()
    y, calls = compute_nonlinear_target(X) + noise, iter(range(10**6))
    result = ge.fit(X, y, ge.Auto(), stop=lambda: next(calls) >= poll_count, ordered=ordered)
    assert (result.stopped, result.reason) == (True, STOPPED)
    assert next(calls) < poll_count + 30
    assert compute_rmse(result.model.predict(X) - y) <= y.std() * (0.5 if poll_count == 300 else 1.001)


def test_integer_codes_act_as_categories_in_rare_large_rows():
    rng = np.random.default_rng(0)
    X, X_test = rng.integers(1, [6, 7, 15], (2, 500, 3))

    def compute_mean(codes):
        press, die, _ = codes.T
        return 8 + 900 * ((press == 2) & (die == 5)) + 5000 * ((press == 4) & (die == 3))

    model = ge.fit(X, compute_mean(X) * rng.lognormal(0, 0.25, 500), ge.Auto()).model
    assert compute_rmse(model.predict(X_test) - compute_mean(X_test)) < 0.15 * compute_mean(X_test).std()


def test_product_is_bounded_where_its_factors_never_peaked_together():
    X, noise = make_data(600, 2)
    is_seen = X.prod(axis=1) < 15
    X, noise = X[is_seen] - 1, noise[is_seen]
    y = 3 * X[:, 0] * X[:, 1] + 2 * noise
    model = ge.fit(X, y, ge.Auto()).model
    assert compute_rmse(model.predict(X) - y) < 2.2
    assert model.predict([[9, 9]])[0] < 2 * y.max()


def test_inputs_far_from_zero_give_numbers_of_ordinary_size():
    X, noise = make_data(300, 3)
    y = X[:, 0] * np.exp(0.2 * X[:, 1] + 0.2 * X[:, 2] + 0.1 * noise)
    model = ge.fit(X * [1, 0.1, 0.1] + [0, 38, -121], y, ge.Auto()).model
    assert isinstance(model, MultiplicativeModel)
    assert all(abs(power.exponent) < 3 for power in find_nodes(model, Power))
    weights = [abs(weight) for node in find_nodes(model, Sum) for weight in node.weights]
    assert 0.01 < min(weights) <= max(weights) < 100


def test_unrelated_random_walks_select_no_inputs():
    walks = np.random.default_rng(0).standard_normal((4, 3, 150)).cumsum(axis=2)
    results = [ge.fit(series[1:].T, series[0], ge.Auto(max_terms=4), ordered=True) for series in walks]
    assert sum(result.model.size == 0 for result in results) >= 3


def test_periodic_effect_is_one_term():
    (X, noise), (X_test, _) = make_data(400, 3), make_data(200, 3, seed=1)

    def compute_mean(inputs):
        return 4 * np.sin(2.5 * inputs[:, 0] + 1) + inputs[:, 1]

    model = ge.fit(X, compute_mean(X) + noise, ge.Auto()).model
    assert model.size == 2
    assert compute_rmse(model.predict(X_test) - compute_mean(X_test)) < 0.25
