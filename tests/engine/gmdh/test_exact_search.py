"""The pruned, batched search returns the same subsets as brute force."""

from dataclasses import replace

import numpy as np
import pytest

import gmdh_engine as ge
from gmdh_engine.gmdh import scoring
from gmdh_engine.gmdh.criteria import CRITERIA
from gmdh_engine.gmdh.linear import batches, branch_and_bound, combi, shortlists
from gmdh_engine.monitor import Monitor

CRITERION_PAIRS = [
    ge.Parallel("regularity", "stability", alpha=0.7),
    ge.Parallel("k_fold", "unbiased_coeffs", alpha=0.01),
    ge.Sequential("unbiased_outputs", "regularity"),
    ge.Sequential("regularity", "sym_stability", top=6),
]


@pytest.fixture
def assert_matches_oracle(oracle_class):
    def check(problem, tolerance=1e-7, **options):
        method = ge.Combi(**{"all_levels": True, "limit": 0, "keep": 3, "folds": 3} | options)
        result, oracle_instance = method.search(problem, Monitor()), oracle_class(problem, method)
        assert result.exact
        for level in result.levels:
            ranked = oracle_instance.rank_subsets(level.size)
            scores = [model.score for model in level.models]
            assert scores == pytest.approx([score for score, _ in ranked[:3]], rel=tolerance)
            # Tied subsets may come in either order, so each is checked against its own score.
            score_by_terms = {terms: score for score, terms in ranked}
            assert scores == pytest.approx(
                [score_by_terms[model.terms] for model in level.models], rel=tolerance
            )
        return result

    return check


@pytest.fixture(params=["together", "alone", "in small batches", "without products"])
def code_path(request, monkeypatch):
    """Forces a small problem through each code path that large problems use."""
    if request.param != "together":
        monkeypatch.setattr(combi, "_SHARED_PASS_SECONDS", 0)
        monkeypatch.setattr(shortlists, "_MAX_EXPLICIT_LENGTH", 6)
        # Without the beam search's subsets as a seed, branch and bound must find every subset itself.
        monkeypatch.setattr(combi.TopSubsets, "merge", lambda self, other: None)
    if request.param == "in small batches":
        monkeypatch.setattr(batches, "_FULL_BATCH_ELEMENTS", 300)
        for name, value in {"_SMALL_BATCH_ELEMENTS": 0, "_MIN_ROUND_SECONDS": 1e-3, "_WORD_BITS": 3}.items():
            monkeypatch.setattr(branch_and_bound, name, value)
    if request.param == "without products":
        monkeypatch.setattr(scoring, "_MAX_PRODUCTS", 0)


@pytest.mark.parametrize("criterion", [*CRITERIA, *CRITERION_PAIRS], ids=str)
def test_every_criterion_with_weights_and_a_forced_term(
    assert_matches_oracle, regression_factory, code_path, criterion
):
    X, y, _ = regression_factory(60, 6, 3, seed=len(str(criterion)))
    problem = ge.make_problem(X + np.arange(6), y, forced=[4])
    weights = np.random.default_rng(0).integers(1, 4, 60).astype(float)
    assert len(assert_matches_oracle(replace(problem, weights=weights), criterion=criterion).levels) == 6


@pytest.mark.parametrize("seed", range(2))
def test_strong_terms_with_heavy_pruning(assert_matches_oracle, regression_factory, code_path, seed):
    X, y, _ = regression_factory(120, 8, 5, seed, correlation=0.9, noise=0.3)
    assert_matches_oracle(ge.make_problem(X, y))


@pytest.mark.parametrize("epsilon", [1e-2, 1e-4, 1e-5, 1e-6, 1e-8])
@pytest.mark.parametrize("criterion", ["regularity", "sym_unbiased_outputs"])
def test_nearly_collinear_inputs_with_predictive_difference(
    assert_matches_oracle, regression_factory, epsilon, criterion
):
    X, y, _ = regression_factory(80, 7, 3, seed=1)
    difference = np.random.default_rng(2).standard_normal(80)
    X[:, 5] = X[:, 2] + epsilon * difference
    assert_matches_oracle(ge.make_problem(X, y + 2 * difference), 1e-4, criterion=criterion)


def test_large_offsets_and_mixed_units(assert_matches_oracle, regression_factory, code_path):
    X, y, _ = regression_factory(80, 7, 3)
    assert_matches_oracle(ge.make_problem((X + 1e6) * np.logspace(-9, 9, 7), y + 1e6), 1e-6)


@pytest.mark.parametrize("noise", [1e-4, 1e-7])
def test_a_nearly_exact_fit(assert_matches_oracle, regression_factory, code_path, noise):
    X, y, _ = regression_factory(80, 7, 3, noise=noise)
    assert_matches_oracle(ge.make_problem(X, y), 1e-5)


def test_exactly_collinear_dummy_and_sum_columns(assert_matches_oracle, regression_factory, code_path):
    X, y, _ = regression_factory(90, 4, 2)
    category = np.eye(3)[np.arange(90) % 3]
    problem = ge.make_problem(np.column_stack([X, category, X[:, 0] + X[:, 1]]), y + category @ [0, 2, 5])
    assert assert_matches_oracle(problem).levels[-1].size == 6


def test_more_inputs_than_rows(assert_matches_oracle, regression_factory, code_path):
    X, y, _ = regression_factory(8, 9, 2)
    assert assert_matches_oracle(ge.make_problem(X, y), 1e-6).levels[-1].size == 3


@pytest.mark.parametrize("criterion", ["regularity", "k_fold"])
def test_time_order_and_groups(assert_matches_oracle, regression_factory, criterion):
    X, y, _ = regression_factory(120, 6, 3)
    assert_matches_oracle(ge.make_problem(X, y, ordered=True), criterion=criterion)
    assert_matches_oracle(ge.make_problem(X, y, groups=np.arange(120) // 7), criterion=criterion)


def test_more_than_64_inputs(assert_matches_oracle, regression_factory):
    X, _, _ = regression_factory(200, 66, 0)
    y = X[:, 3] - X[:, 65] + np.random.default_rng(1).standard_normal(200)
    assert assert_matches_oracle(ge.make_problem(X, y), max_terms=2).model.terms == (3, 65)


def test_pruning_changes_nothing_on_a_larger_problem(regression_factory, monkeypatch):
    X, y, _ = regression_factory(300, 18, 7, correlation=0.8)
    method = ge.Combi(all_levels=True, keep=8)
    pruned = ge.fit(X, y, method)
    monkeypatch.setattr(branch_and_bound.LowerBounds, "__init__", _init_empty_bounds)
    assert [[model.terms for model in level.models] for level in ge.fit(X, y, method).levels] == [
        [model.terms for model in level.models] for level in pruned.levels
    ]


def _init_empty_bounds(bounds, scorer):
    bounds.inverses, bounds.tolerance = np.empty((0, scorer.free_count + 1, scorer.free_count + 1)), 1e-12
