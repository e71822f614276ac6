from dataclasses import replace

import numpy as np
import pytest

from gmdh_engine.errors import CancelledError
from gmdh_engine.linalg.qr import compute_r_factor, estimate_center, factorize_problem, fit_terms
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import make_problem


def make_collinear_problem(row_count, column_count, separation=1.0, order="C"):
    rng = np.random.default_rng(0)
    X = rng.standard_normal((row_count, column_count))
    X[:, 1] = X[:, 0] + separation * X[:, 1]
    y = X @ np.arange(1.0, column_count + 1) + rng.standard_normal(row_count)
    return make_problem(np.asarray(X + 100, order=order), y)


@pytest.mark.parametrize("shape", [(5, 3), (3, 5), (200, 40)])
def test_r_factor_is_upper_triangular_and_preserves_gram_matrix(shape):
    matrix = np.random.default_rng(0).standard_normal(shape)
    original, R = matrix.copy(), compute_r_factor(matrix)
    assert R.shape == (min(shape), shape[1])
    assert not np.tril(R, -1).any()
    np.testing.assert_allclose(R.T @ R, original.T @ original, atol=1e-10)
    np.testing.assert_array_equal(matrix, original)
    np.testing.assert_allclose(np.abs(compute_r_factor(np.vstack([R, 0 * matrix]))[: len(R)]), np.abs(R))


@pytest.mark.parametrize("separation", [1.0, 1e-7])
@pytest.mark.parametrize("order", ["C", "F"])
def test_chunked_weighted_factorization_matches_lstsq(separation, order, monkeypatch):
    monkeypatch.setattr("gmdh_engine.linalg.qr._SPAN_MULTIPLICATIONS", 2_000_000)
    problem = replace(
        make_collinear_problem(20_000, 4, separation, order), weights=1.0 + np.arange(20_000) % 3
    )
    row_indices = np.arange(0, 20_000, 2)[::-1]
    factor = factorize_problem(problem, row_indices)
    repeated = row_indices.repeat(problem.weights[row_indices].astype(int))
    design = np.column_stack([problem.X[repeated] - 100, np.ones(len(repeated))])
    expected, [rss], _, _ = np.linalg.lstsq(design, problem.y[repeated], rcond=0)
    assert factor.total_weight == len(repeated)
    np.testing.assert_allclose(factor.fit(range(4)).coefficients, expected[:-1], rtol=1e-5)
    assert factor.solve(range(4))[1] == pytest.approx(rss)


def test_merged_factors_match_full_factorization():
    problem = make_collinear_problem(50, 4)
    center = estimate_center(problem)
    first, second = (
        factorize_problem(problem, row_indices, center) for row_indices in np.split(np.arange(50), [3])
    )
    merged, whole = first.merge(second).fit([0, 3]), fit_terms(problem, [3, 0])
    assert whole.terms == (0, 3)
    np.testing.assert_allclose(merged.predict(problem.X), whole.predict(problem.X))


def test_constant_and_collinear_terms_are_excluded_despite_offsets():
    X = make_collinear_problem(30, 3).X + 1e6
    problem = make_problem(np.column_stack([X, np.full(30, 0.1), X[:, 0] - 2 * X[:, 2]]), np.arange(30))
    assert factorize_problem(problem).select_independent([3, 4, 0, 2, 1]) == (4, 0, 1)


def test_only_long_factorization_is_cancellable():
    stopped_monitor = Monitor(stop=lambda: True)
    assert factorize_problem(make_collinear_problem(100, 4), monitor=stopped_monitor).total_weight == 100
    with pytest.raises(CancelledError):
        factorize_problem(make_collinear_problem(20_000, 60), monitor=stopped_monitor)
