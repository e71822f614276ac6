import numpy as np
import pytest
from reference import REFERENCE_DIRECTORY, load_expected_cases

import gmdh_engine as ge
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem
from gmdh_engine.statistics import linear_statistics


def make_linear_data(row_count=40, column_count=5, seed=0):
    rng = np.random.default_rng(seed)
    X = rng.standard_normal((row_count, column_count)) + 3
    return X, X @ np.arange(column_count) + 7 + rng.standard_normal(row_count)


@pytest.mark.parametrize("case", load_expected_cases("nist.json"))
def test_nist_accuracy_is_within_one_digit_of_plain_qr(case):
    data = np.loadtxt(REFERENCE_DIRECTORY / case["file"], delimiter=",", skiprows=1)
    has_intercept = case["terms"][0] == "intercept"
    y, X = data[:, 0], data[:, 1:]
    if X.shape[1] == 1:
        X = X ** np.arange(1, len(case["terms"]) + 1 - has_intercept)
    problem = Problem(X, y, ("x",) * X.shape[1])
    model = ge.LeastSquares(intercept=has_intercept).search(problem, Monitor()).model
    statistics = linear_statistics(problem, model)

    estimated = slice(0 if has_intercept else 1, None)
    tolerance = 10 ** (1 - case["digits_reached_by_plain_qr"])
    assert statistics.estimates[estimated] == pytest.approx(case["estimates"], rel=tolerance, abs=0)
    assert statistics.degrees_of_freedom == case["df_residual"]
    assert statistics.r2 == pytest.approx(case["r2"], rel=1e-7)
    if case["rss"]:
        assert statistics.standard_errors[estimated] == pytest.approx(case["std_errors"], rel=1e-6, abs=0)
        assert statistics.residual_sd == pytest.approx(case["residual_sd"], rel=1e-6)


@pytest.mark.parametrize("intercept", [True, False])
def test_matches_lstsq(intercept):
    X, y = make_linear_data()
    method = ge.LeastSquares(intercept=intercept)
    result = ge.fit(X, y, method)
    expected, (rss,), *_ = np.linalg.lstsq(np.column_stack([X, np.ones(40)]) if intercept else X, y)

    assert result.model.coefficients == pytest.approx(expected[:5])
    assert result.model.intercept == pytest.approx(expected[5] if intercept else 0)
    assert result.levels[0].quality == pytest.approx(rss)
    assert ge.choose(ge.make_problem(X, y), method, result, 0).model.intercept == result.model.intercept


def test_constant_and_collinear_columns_are_excluded_and_reported():
    X, y = make_linear_data()
    X[:, 1], X[:, 4] = 0.1, X[:, 0] - 2 * X[:, 2]
    result = ge.fit(X, y, ge.LeastSquares(), names=["a", "flat", "b", "c", "mix"])

    assert result.model.terms == (0, 2, 3)
    assert ["flat" in str(result.notes[0]), "mix" in str(result.notes[1])] == [True, True]
    assert ge.fit(X, y, ge.LeastSquares(), forced=[4]).model.terms == (0, 3, 4)


def test_more_terms_than_rows_raises_error_suggesting_forward_selection():
    with pytest.raises(ge.InputError, match="forward selection"):
        ge.fit(*make_linear_data(row_count=8, column_count=12), ge.LeastSquares())


def test_duplicate_columns_do_not_count_towards_term_limit():
    X, y = make_linear_data(row_count=8, column_count=3)
    assert ge.fit(np.hstack([X, -2 * X, X + 1]), y, ge.LeastSquares()).model.terms == (0, 1, 2)
