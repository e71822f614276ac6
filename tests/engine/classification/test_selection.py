import numpy as np
import pytest
from reference import load_problem, needs_shared

import gmdh_engine as ge
from gmdh_engine.expressions import Sum, evaluate_assignments

parametrize_methods = pytest.mark.parametrize(
    "method", [method_class() for method_class in ge.METHODS.values()], ids=ge.METHODS
)


def make_binary_data(row_count=300, input_count=5, seed=0):
    rng = np.random.default_rng(seed)
    X = rng.standard_normal((row_count, input_count))
    log_odds = 2 * X[:, 0] - 1.5 * X[:, 2] + 0.5
    return X, np.where(log_odds + rng.logistic(size=row_count) > 0, "yes", "no"), 1 / (1 + np.exp(-log_odds))


def make_collinear_classes(row_count=150, seed=0):
    codes = np.arange(row_count) % 3
    X = np.random.default_rng(seed).standard_normal((row_count, 4))
    X[:, 1] += 5 * codes
    return X, np.array(["low", "middle", "high"])[codes]


@parametrize_methods
def test_probabilities_are_calibrated_and_match_the_formula(method):
    X, y, _ = make_binary_data(600)
    model = ge.fit(X, y, method).model
    X_test, _, true_probabilities = make_binary_data(2000, seed=1)
    probabilities = model.probabilities(X_test)
    assert np.abs(probabilities[:, 1] - true_probabilities).mean() < 0.05
    first, second = (assignment for assignment in model.build_assignments() if assignment.is_output)
    assert (first.name, first.expression, second.name) == ("no", Sum((), (), 0.0), "yes")
    assert evaluate_assignments(model.build_assignments(), X_test.T)[1] == pytest.approx(
        np.log(probabilities[:, 1] / probabilities[:, 0])
    )


@parametrize_methods
def test_a_middle_class_is_not_masked(method):
    model = ge.fit(*make_collinear_classes(), method).model
    X, y = make_collinear_classes(600, seed=1)
    assert (model.predict(X)[y == "middle"] == "middle").mean() > 0.9
    assert len({assignment.name for assignment in model.build_assignments()}) == len(
        model.build_assignments()
    )


@needs_shared
def test_iris_beats_least_squares_on_indicators():
    X, y, _ = load_problem("iris")
    assert (ge.fit(X, y, ge.Combi()).model.predict(X) == y).mean() > 0.95


@pytest.mark.parametrize("method", [ge.Combi(), ge.BestSubset(), ge.Stepwise()])
def test_recovers_true_inputs_and_coefficients(method):
    X, y, _ = make_binary_data(2000, 8)
    model = ge.fit(X, y, method).model
    assert model.terms == (0, 2)
    assert model.coefficients[1] == pytest.approx([2, -1.5], abs=0.25)


def test_separated_classes_give_finite_coefficients():
    x = np.linspace(-1, 1, 40)
    model = ge.fit(x, x > 0, ge.Combi()).model
    assert 0 < model.coefficients[1, 0] < 100
    assert model.predict([-1e6, -0.03, 0.03, 1e6]).tolist() == [False, False, True, True]


@pytest.mark.parametrize("method", [ge.Combi(), ge.Forward(score="cv"), ge.Mia()])
@pytest.mark.parametrize("make_data", [make_binary_data, make_collinear_classes])
def test_renaming_classes_changes_no_score(method, make_data):
    X, y = make_data()[:2]
    names = dict(zip(sorted(set(y)), "zyx", strict=False))
    original, renamed = ge.fit(X, y, method), ge.fit(X, [names[label] for label in y], method)
    assert [level.quality for level in original.levels] == [level.quality for level in renamed.levels]
    assert original.model.probabilities(X) == pytest.approx(
        renamed.model.probabilities(X)[:, ::-1], abs=1e-12
    )


@pytest.mark.parametrize("labels", ["ab", "ba", "bca"])
def test_indistinguishable_classes_predict_the_first_sorted_label(labels):
    assert ge.fit(np.ones(30), list(labels) * (30 // len(labels)), ge.Combi()).model.predict([1]) == "a"


def test_probabilities_are_invariant_to_input_scale_and_offset():
    X, y, _ = make_binary_data()
    X_transformed = X * [1e9, 1, 1e-9, 1, 1] + [0, 0, 1e-3, 1e6, 0]
    probabilities = ge.fit(X, y, ge.Combi()).model.probabilities(X)
    assert ge.fit(X_transformed, y, ge.Combi()).model.probabilities(X_transformed) == pytest.approx(
        probabilities, abs=1e-6
    )


@pytest.mark.parametrize("make_data", [make_binary_data, make_collinear_classes])
def test_progress_reports_levels_and_any_candidate_can_be_chosen(make_data):
    X, y = make_data()[:2]
    reports = []
    result = ge.fit(X, y, ge.Forward(), reports.append)
    reported_levels = {report.level.size: report.level for report in reports if report.level}
    assert [reported_levels[size] for size in sorted(reported_levels)] == list(result.levels)
    level, rank = result.chosen
    assert result.levels[level].models[rank].terms == result.model.terms
    other = ge.choose(ge.make_problem(X, y), ge.Forward(), result, -1)
    assert other.model.terms == result.levels[-1].models[0].terms
    assert (other.model.predict(X) == y).mean() > 0.75


def test_many_weak_inputs_are_kept_unless_the_user_limits_the_terms():
    rng = np.random.default_rng(0)
    X = rng.standard_normal((2300, 14))
    y = X.sum(axis=1) * 0.5 + rng.logistic(size=2300) > 0
    method = ge.Multi(limit=1e9)
    extended = ge.fit(X[:300], y[:300], method)
    assert (extended.model.predict(X[300:]) == y[300:]).mean() > 0.73
    assert not extended.exact
    assert ge.fit(X[:300], y[:300], ge.Multi(max_terms=2)).model.size <= 2


def test_large_table_is_scored_on_a_sample_and_refitted_on_all_rows():
    X, y, _ = make_binary_data(60_000, 3)
    model = ge.fit(X, y, ge.LeastSquares()).model
    residuals = model.probabilities(X)[:, 1] - (y == "yes")
    assert np.abs(X.T @ residuals).max() < 3


def test_more_inputs_than_rows():
    X, y, _ = make_binary_data(40, 120)
    X[:, 1::2] += np.where(y == "yes", 0.3, -0.3)[:, None]
    X_test, labels, _ = make_binary_data(500, 120, seed=1)
    X_test[:, 1::2] += np.where(labels == "yes", 0.3, -0.3)[:, None]
    assert (ge.fit(X, y, ge.Multi()).model.predict(X_test) == labels).mean() > 0.9


@pytest.mark.parametrize("keywords", [{"groups": np.arange(300) // 5}, {"ordered": True}])
def test_dependent_rows_and_forced_categories(keywords):
    X, y, _ = make_binary_data()
    model = ge.fit(X, y, ge.Forward(), forced=[1], blocks=[[2, 3]], **keywords).model
    assert set(model.terms) >= {0, 1, 2, 3}


def test_rare_class_is_reported_in_notes():
    X, y = make_collinear_classes()
    y[0] = "odd"
    result = ge.fit(X, y, ge.Combi())
    assert "odd" in str(result.notes[0])
    assert result.model.probabilities(X).shape == (150, 4)


def test_too_many_classes_raise_data_error():
    with pytest.raises(ge.DataError, match="limit is 50"):
        ge.fit(np.arange(204), (np.arange(204) % 51).astype(str), ge.Combi())


@parametrize_methods
def test_cancelled_search_returns_a_classifier(method):
    X, y = make_collinear_classes()
    result = ge.fit(X, y, method, stop=lambda: True)
    assert result.stopped
    assert result.model.probabilities(X).sum(axis=1) == pytest.approx(1)


def test_auto_recovers_linear_and_circular_boundaries():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(1000, 4))
    linear_model = ge.fit(X, 3 * X[:, 0] - 2 * X[:, 1] + 2 > rng.logistic(size=1000), ge.Auto()).model
    assert (linear_model.inputs, linear_model.size) == ((0, 1), 2)
    inside = X[:, 0] ** 2 + X[:, 1] ** 2 < 1.4
    assert np.mean(ge.fit(X, inside, ge.Auto()).model.predict(X) == inside) > 0.95


@pytest.mark.parametrize(("noise", "is_separated"), [(0.0, True), (1.0, False)])
def test_cleanly_separated_classes_are_named(noise, is_separated):
    rng = np.random.default_rng(0)
    x = rng.normal(size=60)
    result = ge.fit(x, np.where(x + noise * rng.normal(size=60) > 0, "pass", "fail"), ge.Combi())
    assert any("cleanly in the fitted rows: fail, pass" in str(note) for note in result.notes) == is_separated
