"""A brute-force oracle for the fast searches: the textbook formulas, one least-squares fit at a time."""

from itertools import combinations

import numpy as np
import pytest

import gmdh_engine as ge
from gmdh_engine.splits import make_folds, make_validation_mask


class Oracle:
    def __init__(self, problem, method):
        self.problem, self.method = problem, method
        self.sqrt_weights = (
            np.ones(problem.row_count) if problem.weights is None else np.sqrt(problem.weights)
        )
        self.B = make_validation_mask(problem, method.split, method.test_size, method.seed)

    def score(self, columns, criterion):
        """Score the model on `columns` and an intercept; infinite if they are dependent on any fit's rows."""
        if isinstance(criterion, ge.Parallel):
            first, second = self.score(columns, criterion.first), self.score(columns, criterion.second)
            return criterion.alpha * first + (1 - criterion.alpha) * second
        means, stds = columns.mean(axis=0), columns.std(axis=0)
        X = np.column_stack([(columns - means) / stds, np.ones(len(columns))]) * self.sqrt_weights[:, None]
        y = (self.problem.y - self.problem.y.mean()) * self.sqrt_weights
        A, B, C = ~self.B, self.B, slice(None)

        def solve(rows):
            weights, _, rank, _ = np.linalg.lstsq(X[rows], y[rows], rcond=1e-11)
            return weights if rank == X.shape[1] else np.full(X.shape[1], np.nan)

        def compute_rss(rows, weights):
            return ((y[rows] - X[rows] @ weights) ** 2).sum()

        def to_data_units(weights):
            return np.append(weights[:-1] / stds, weights[-1] - weights[:-1] @ (means / stds))

        def compute_cv_error():
            folds = make_folds(self.problem, self.method.folds, self.method.seed, self.method.split)
            return sum(
                compute_rss(folds.get_row_indices(part), solve(folds.get_row_indices(*others)))
                for others, part in folds.splits
            )

        value = {
            "regularity": lambda: compute_rss(B, solve(A)),
            "sym_regularity": lambda: compute_rss(B, solve(A)) + compute_rss(A, solve(B)),
            "k_fold": compute_cv_error,
            "stability": lambda: compute_rss(C, solve(A)),
            "sym_stability": lambda: compute_rss(C, solve(A)) + compute_rss(C, solve(B)),
            "unbiased_outputs": lambda: ((X[B] @ (solve(A) - solve(B))) ** 2).sum(),
            "sym_unbiased_outputs": lambda: ((X @ (solve(A) - solve(B))) ** 2).sum(),
            "unbiased_coeffs": lambda: (to_data_units(solve(A) - solve(B)) ** 2).sum(),
            "absolute_noise_immunity": lambda: (
                (X[B] @ (solve(C) - solve(A))) @ (X[B] @ (solve(B) - solve(C)))
            ),
            "sym_absolute_noise_immunity": lambda: (X @ (solve(C) - solve(A))) @ (X @ (solve(B) - solve(C))),
        }[criterion]()
        return np.inf if np.isnan(value) else value

    def rank_subsets(self, size):
        """Return (score, terms) for every subset of `size`, best first."""
        X, forced, criterion = self.problem.X, self.problem.forced, self.method.criterion
        subsets = [terms for terms in combinations(range(X.shape[1]), size) if set(forced) <= set(terms)]

        def rank_by(criterion, subsets):
            scored = sorted((self.score(X[:, list(terms)], criterion), terms) for terms in subsets)
            return [(score, terms) for score, terms in scored if score < np.inf]

        if not isinstance(criterion, ge.Sequential):
            return rank_by(criterion, subsets)
        k, first = self.method.p_average, rank_by(criterion.first, subsets)
        length = criterion.top if criterion.top >= k else (len(first) + k) // 2
        return rank_by(criterion.second, [terms for _, terms in first[:length]])


def _make_sparse_regression(row_count, input_count, true_count, seed=0, correlation=0.5, noise=1.0):
    rng = np.random.default_rng(seed)
    lags = np.abs(np.subtract.outer(range(input_count), range(input_count)))
    X = rng.standard_normal((row_count, input_count)) @ np.linalg.cholesky(correlation**lags).T
    terms = np.sort(rng.permutation(input_count)[:true_count])
    weights = rng.uniform(0.5, 2, true_count) * rng.choice([-1, 1], true_count)
    return X, X[:, terms] @ weights + noise * rng.standard_normal(row_count), tuple(terms.tolist())


@pytest.fixture
def regression_factory():
    """A function that returns X with AR(1)-correlated columns, y from `true_count` of them, and their
    indices.
    """
    return _make_sparse_regression


@pytest.fixture
def oracle_class():
    return Oracle
