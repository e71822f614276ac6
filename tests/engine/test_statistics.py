from dataclasses import fields, replace

import numpy as np
import pytest
from reference import load_expected_cases, load_problem

import gmdh_engine as ge
from gmdh_engine.auto.model_spec import MultiplicativeModel
from gmdh_engine.expressions import Input
from gmdh_engine.linalg.qr import fit_terms
from gmdh_engine.models import BasisExpansionModel, LinearModel
from gmdh_engine.statistics import compute_normal_quantiles, linear_statistics


def make_linear_problem(row_count=60, column_count=4, seed=0, noise=1.0):
    rng = np.random.default_rng(seed)
    X = rng.standard_normal((row_count, column_count)).cumsum(axis=1) + 5
    return ge.make_problem(X, X[:, 0] - 2 * X[:, 1] + 3 + noise * rng.standard_normal(row_count))


def assert_finite(statistics):
    for field in fields(statistics):
        assert field.name == "notes" or np.isfinite(getattr(statistics, field.name)).all(), field.name


@pytest.mark.parametrize("case", load_expected_cases("lm.json"))
def test_matches_r(case):
    X, y, names = load_problem(case["problem"])
    X = X[:, [names.index(term) for term in case["terms"]]]
    model = ge.fit(X, y, ge.LeastSquares()).model
    statistics = linear_statistics(ge.make_problem(X, y), model)

    def assert_close(actual_values, expected_values):
        np.testing.assert_allclose(actual_values, expected_values, rtol=1e-6)

    expected_table = [
        [c["estimate"], c["std_error"], c["t"], c["p"], *c["ci95"]] for c in case["coefficients"]
    ]
    assert_close(
        np.transpose(
            [
                statistics.estimates,
                statistics.standard_errors,
                statistics.t,
                statistics.p,
                statistics.lower,
                statistics.upper,
            ]
        ),
        expected_table,
    )
    assert_close(
        [
            statistics.rss,
            statistics.degrees_of_freedom,
            statistics.residual_sd,
            statistics.r2,
            statistics.adjusted_r2,
            statistics.f,
            statistics.f_p_value,
        ],
        [case[key] for key in ("rss", "df_residual", "residual_sd", "r2", "adj_r2", "f", "f_p")],
    )
    design = model.build_design_matrix(X[[row["row"] for row in case["first_rows"]]])
    assert_close(
        np.transpose(statistics.compute_confidence_interval(design)),
        [row["mean_ci95"] for row in case["first_rows"]],
    )
    assert_close(
        np.transpose(statistics.compute_prediction_interval(design)),
        [row["prediction95"] for row in case["first_rows"]],
    )
    scores = ge.fit(X, y, ge.Backward()).levels[0].scores
    assert_close([scores["likelihood_aic"], scores["likelihood_bic"]], [case["r_aic"], case["r_bic"]])


def test_matches_the_textbook_formulas():
    problem = make_linear_problem()
    X, y, model = problem.X, problem.y, fit_terms(problem, range(4))
    statistics = linear_statistics(problem, model)
    design = np.column_stack([np.ones(60), X])
    inverse = np.linalg.inv(design.T @ design)
    residuals, leverage = y - model.predict(X), np.diag(design @ inverse @ design.T)
    sd = np.sqrt(residuals @ residuals / 55)

    assert statistics.standard_errors == pytest.approx(sd * np.sqrt(np.diag(inverse)))
    assert statistics.vif == pytest.approx(np.diag(np.linalg.inv(np.corrcoef(X.T))))
    assert statistics.standardized_coefficients == pytest.approx(model.coefficients * X.std(axis=0) / y.std())
    assert statistics.compute_leverage(X) == pytest.approx(leverage)
    assert statistics.standardize_residuals(residuals, leverage) == pytest.approx(
        residuals / sd / np.sqrt(1 - leverage)
    )
    assert statistics.notes == ()


def test_weights_count_as_repeated_rows():
    problem = make_linear_problem()
    counts = np.random.default_rng(1).integers(1, 4, 60)
    weighted = replace(problem, weights=counts.astype(float))
    model = fit_terms(weighted, (0, 1))
    repeated = linear_statistics(problem.select_rows(np.repeat(np.arange(60), counts)), model)
    assert linear_statistics(weighted, model).p == pytest.approx(repeated.p)


def test_coefficients_fitted_on_row_subset_are_not_refitted():
    problem = make_linear_problem()
    model = fit_terms(problem.select_rows(np.arange(20)), (0, 1))
    statistics = linear_statistics(problem, model)

    assert statistics.rss == pytest.approx(np.sum((problem.y - model.predict(problem.X)) ** 2))
    assert "approximate" in str(statistics.notes[0])


def test_intercept_only_model():
    problem = make_linear_problem()
    statistics = linear_statistics(problem, LinearModel(np.empty(0), problem.y.mean(), ()))

    assert statistics.standard_errors == pytest.approx([problem.y.std(ddof=1) / 60**0.5])
    assert (statistics.r2, statistics.f_p_value) == (pytest.approx(0), 1)


def test_exact_fit_is_finite_and_irrelevant_terms_are_not_significant():
    problem = make_linear_problem(noise=0)
    statistics = linear_statistics(problem, fit_terms(problem, range(4)))

    assert_finite(statistics)
    assert (statistics.p < 0.05).tolist() == [True, True, True, False, False]
    assert statistics.notes == ()


def test_saturated_model_has_no_estimable_coefficient():
    problem = make_linear_problem(row_count=5)
    statistics = linear_statistics(problem, fit_terms(problem, range(4)))
    lower, upper = statistics.compute_prediction_interval(problem.X)

    assert_finite(statistics)
    assert not statistics.estimable.any()
    assert (statistics.p == 1).all()
    assert (upper - lower > np.ptp(problem.y)).all()
    assert not statistics.standardize_residuals(np.ones(5), statistics.compute_leverage(problem.X)).any()


def test_duplicate_term_is_not_estimable():
    model = BasisExpansionModel(np.array([0.5, -2, 0.5]), 3.0, (Input(0), Input(1), Input(0)))
    statistics = linear_statistics(make_linear_problem(), model)

    assert_finite(statistics)
    assert statistics.estimable.tolist() == [True, True, True, False]
    assert statistics.degrees_of_freedom == 57


def test_nested_terms_reduce_residual_df():
    X = np.random.default_rng(0).uniform(1, 5, (80, 2))
    problem = ge.make_problem(X, X[:, 0] ** 1.5 / X[:, 1] ** 0.7)
    model = MultiplicativeModel(np.ones(1), 0.0, (Input(0),), (Input(0), Input(1)))
    statistics = linear_statistics(problem, model)

    assert_finite(statistics)
    assert (len(statistics.p), statistics.degrees_of_freedom) == (2, 77)


def test_prediction_intervals_have_nominal_coverage():
    test_problem, covered = make_linear_problem(row_count=300, seed=1000), []
    for seed in range(100):
        problem = make_linear_problem(row_count=12, seed=seed)
        lower, upper = linear_statistics(problem, fit_terms(problem, range(4))).compute_prediction_interval(
            test_problem.X, 0.8
        )
        covered.append((lower < test_problem.y) & (test_problem.y < upper))
    assert np.mean(covered) == pytest.approx(0.8, abs=0.05)


def test_normal_quantiles_match_qqnorm():
    assert compute_normal_quantiles(3) == pytest.approx([-0.8694238, 0, 0.8694238])
    assert compute_normal_quantiles(20)[-1] == pytest.approx(1.959964)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("scale", [1e-160, 1e-200])
def test_statistics_are_invariant_to_tiny_column_scale(scale):
    problem = make_linear_problem()
    scaled_problem = replace(problem, X=problem.X * [scale, 1, 1, 1])
    original, scaled = (
        linear_statistics(variant, fit_terms(variant, range(4))) for variant in (problem, scaled_problem)
    )
    np.testing.assert_allclose(scaled.vif, original.vif, rtol=1e-9)
    np.testing.assert_allclose(scaled.t, original.t, rtol=1e-9)
