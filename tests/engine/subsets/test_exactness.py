"""The subset searches compared with brute-force least squares on every subset."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

import gmdh_engine as ge
from gmdh_engine import monitor
from gmdh_engine.monitor import Monitor
from gmdh_engine.parallel import threads
from gmdh_engine.subsets import best_subset, exact, updates
from gmdh_engine.subsets.path import rescore
from gmdh_engine.subsets.stacks import compute_additive_bounds, compute_single_changes


def compute_rss(problem, terms):
    sqrt_weights = np.ones(problem.row_count) if problem.weights is None else np.sqrt(problem.weights)
    columns = np.column_stack([np.ones(problem.row_count), problem.X[:, list(terms)], problem.y])
    return np.linalg.qr(columns * sqrt_weights[:, None], mode="r")[-1, -1] ** 2


def split_units(problem):
    block_columns = {column for block in problem.blocks for column in block}
    units = [
        *problem.blocks,
        *((column,) for column in range(problem.column_count) if column not in block_columns),
    ]
    forced = {column for unit in units if set(unit) & set(problem.forced) for column in unit}
    return forced, [set(unit) for unit in units if not forced.issuperset(unit)]


def enumerate_subsets(problem, max_size):
    forced, units = split_units(problem)
    by_size = {}
    for count in range(min(len(units), max_size) + 1):
        for selected_units in combinations(units, count):
            if len(terms := tuple(sorted(forced.union(*selected_units)))) <= max_size:
                by_size.setdefault(len(terms), []).append((compute_rss(problem, terms), terms))
    return {size: sorted(fits) for size, fits in sorted(by_size.items())}


def make_correlated_problem(seed, row_count=40, column_count=11, noise=1.0, **keywords):
    """Return a problem with strongly correlated columns, on which the greedy paths are suboptimal."""
    rng = np.random.default_rng(seed)
    X = rng.standard_normal((row_count, 3)) @ rng.standard_normal((3, column_count))
    X += 0.4 * rng.standard_normal((row_count, column_count))
    y = X[:, :8] @ rng.standard_normal(8) + noise * rng.standard_normal(row_count)
    return ge.make_problem(X, y, **keywords)


def make_nearly_collinear_problem(seed):
    problem = make_correlated_problem(seed)
    X = problem.X.copy()
    X[:, 9], X[:, 10] = np.round(X[:, 0] + X[:, 1], 6), np.round(X[:, 2], 7)
    return replace(problem, X=X)


def make_polynomial_problem(seed):
    x = np.linspace(1, 3, 40)
    y = np.sin(3 * x) + 0.05 * np.random.default_rng(seed).standard_normal(40)
    return ge.make_problem(x[:, None] ** np.arange(1, 10), y)


CASES = {
    "plain": (make_correlated_problem, None),
    "capped": (lambda seed: make_correlated_problem(seed, column_count=14), 4),
    "forced": (lambda seed: make_correlated_problem(seed, column_count=12, forced=[3, 9]), None),
    "blocks": (
        lambda seed: make_correlated_problem(seed, column_count=14, blocks=[(1, 2, 3), (6, 9), (11, 12)]),
        None,
    ),
    "only blocks": (
        lambda seed: make_correlated_problem(seed, blocks=[(0, 1, 2), (3, 4), (5, 6, 7, 8), (9, 10)]),
        None,
    ),
    "forced block": (lambda seed: make_correlated_problem(seed, blocks=[(1, 2), (5, 6)], forced=[2]), 8),
    "weights": (lambda seed: replace(make_correlated_problem(seed), weights=np.arange(40.0) % 3 + 1), None),
    "almost exact": (lambda seed: make_correlated_problem(seed, noise=1e-7), None),
    "nearly dependent": (make_nearly_collinear_problem, None),
    "powers": (make_polynomial_problem, None),
    "wide": (lambda seed: make_correlated_problem(seed, row_count=12, column_count=15), 4),
    "wide blocks": (
        lambda seed: make_correlated_problem(seed, row_count=12, column_count=15, blocks=[(0, 1), (4, 5, 6)]),
        4,
    ),
}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("case", CASES)
def test_best_subset_matches_brute_force_for_every_size(case, seed, monkeypatch):
    if seed:  # Tiny batches and rounds make a small problem use the code paths of a long search.
        monkeypatch.setattr(exact, "_BATCH_ELEMENTS", 400)
        monkeypatch.setattr(exact, "_ROUND_WORK", 1e5)
    make_case_problem, max_size = CASES[case]
    problem = make_case_problem(seed)
    result = ge.BestSubset(max_terms=max_size).search(problem, Monitor())
    expected = enumerate_subsets(problem, max_size or problem.column_count)

    assert result.exact
    assert [level.size for level in result.levels] == list(expected)
    for level in result.levels:
        assert level.candidate_count == len(expected[level.size])
        actual_rss = [model.rss for model in level.models]
        assert actual_rss == pytest.approx([rss for rss, _ in expected[level.size][:3]], rel=1e-5, abs=0)
        assert actual_rss == pytest.approx(
            [compute_rss(problem, m.terms) for m in level.models], rel=1e-5, abs=0
        )


@pytest.mark.parametrize("method", [ge.Forward, ge.Backward])
@pytest.mark.parametrize("case", [case for case in CASES if CASES[case][1] is None])
def test_greedy_step_has_best_rss_change_per_coefficient(case, method):
    problem = CASES[case][0](0)
    forced, units = split_units(problem)
    levels = method().search(problem, Monitor()).levels
    terms = forced if method is ge.Forward else set(range(problem.column_count))
    for level in levels:
        assert level.models[0].rss == pytest.approx(compute_rss(problem, terms), rel=1e-5, abs=0)
        alternatives = [terms ^ unit for unit in units if unit.isdisjoint(terms) == (method is ge.Forward)]
        if level is not levels[-1]:
            before, terms = terms, set(levels[levels.index(level) + 1].models[0].terms)
            changes = [
                (compute_rss(problem, new) - level.models[0].rss) / len(new ^ before) for new in alternatives
            ]
            assert changes[alternatives.index(terms)] <= min(changes) + 1e-6 * level.models[0].rss
    assert not alternatives


def test_best_subset_selects_optimal_pair_where_forward_is_suboptimal():
    a, b, noise = np.random.default_rng(0).standard_normal((3, 100))
    X, y = np.column_stack([a + b + 0.7 * noise, a, b]), a + b + 0.01 * np.cos(np.arange(100))
    forward, best = (ge.fit(X, y, method(max_terms=2)) for method in (ge.Forward, ge.BestSubset))

    assert (0 in forward.model.terms, forward.exact) == (True, False)
    assert (best.model.terms, best.exact) == ((1, 2), True)


def test_additive_bounds_never_exceed_rss_increase():
    problem = make_correlated_problem(3, column_count=8)
    X = problem.X - problem.X.mean(axis=0)
    vectors = np.vstack([problem.y, np.linalg.pinv(X)])
    gram = (vectors @ vectors.T)[None]
    bounds = compute_additive_bounds(gram, compute_single_changes(gram))[0]
    full_rss = compute_rss(problem, range(8))

    assert (bounds > 0).all()
    for fits in enumerate_subsets(problem, 8).values():
        for rss, terms in fits:
            assert np.delete(bounds, terms).sum() <= rss - full_rss + 1e-9


@pytest.mark.parametrize("score", ["ebic", "bic", "adj_r2", "likelihood_aic"])
def test_best_score_is_exact_when_all_sizes_exceed_budget(score, monkeypatch):
    problem, method = make_correlated_problem(5, row_count=60, column_count=24), ge.BestSubset(score=score)
    expected = method.search(problem, Monitor())
    monkeypatch.setattr(exact, "_ROUND_WORK", 1e4)
    monkeypatch.setattr(best_subset, "_ALL_SIZES_BUDGET_SECONDS", 0)
    monkeypatch.setattr(best_subset, "run_beam_search", lambda *_: None)
    monkeypatch.setattr(exact.ExactSearch, "estimate_remaining_work", lambda _: 1e6)
    result = method.search(problem, Monitor())

    assert (result.model.terms, result.exact) == (expected.model.terms, True)
    assert "only the best that were found" in str(result.notes[0])
    assert rescore(problem, ge.BestSubset(score="cp"), result) is None

    monkeypatch.setattr(best_subset, "_BEST_SCORE_BUDGET_SECONDS", 0)
    assert not method.search(problem, Monitor()).exact


def test_long_search_reports_progress_and_is_independent_of_core_count(monkeypatch):
    monkeypatch.setattr(exact, "_BATCH_ELEMENTS", 4000)
    monkeypatch.setattr(exact, "_ROUND_WORK", 1e5)
    monkeypatch.setattr(best_subset, "BEAM_SECONDS", 0)
    monkeypatch.setattr(monitor, "_REPORT_INTERVAL_SECONDS", 0)
    problem, reports = make_correlated_problem(5, row_count=60, column_count=24), []
    result = ge.BestSubset().search(problem, Monitor(reports.append))
    fractions = [report.fraction for report in reports if report.fraction is not None]
    levels = [report.level for report in reports if report.level]

    assert len(set(fractions)) > 2
    assert fractions == sorted(fractions)
    assert fractions[-1] <= 1
    assert len(levels) > len(result.levels)
    assert tuple({level.size: level for level in levels}.values()) == result.levels

    monkeypatch.setattr(threads, "count_available_cores", lambda: 1)
    assert ge.BestSubset().search(problem, Monitor()).levels == result.levels


def test_cached_norms_give_same_path_as_recomputed_norms(monkeypatch):
    problems = [CASES[case][0](0) for case in ("plain", "blocks", "almost exact", "powers")]

    def compute_paths():
        results = [
            method_class().search(problem, Monitor())
            for problem in problems
            for method_class in (ge.Forward, ge.Backward)
        ]
        return [level.models[0].terms for result in results for level in result.levels]

    expected = compute_paths()
    monkeypatch.setattr(updates, "_MIN_ELEMENTS_TO_CACHE", 0)
    assert compute_paths() == expected


def test_bounded_search_improves_on_greedy_path_and_is_not_exact():
    problem = make_correlated_problem(5, row_count=60, column_count=20)
    methods = ge.BestSubset(), ge.BestSubset(effort="bounded"), ge.Forward()
    best, bounded, forward = (method.search(problem, Monitor()) for method in methods)
    best_rss, bounded_rss, forward_rss = (
        np.array([level.models[0].rss for level in result.levels]) for result in (best, bounded, forward)
    )

    assert not bounded.exact
    assert bounded_rss == pytest.approx(
        [compute_rss(problem, level.models[0].terms) for level in bounded.levels]
    )
    assert (bounded_rss - best_rss).sum() < 0.2 * (forward_rss - best_rss).sum()


@pytest.mark.parametrize("case", ["plain", "blocks", "forced", "weights"])
@pytest.mark.parametrize("method_class", [ge.BestSubset, ge.Forward, ge.Backward])
def test_cross_validation_repeats_the_search_in_each_fold(method_class, case):
    problem = CASES[case][0](0)
    weights = np.ones(40) if problem.weights is None else problem.weights
    result = method_class(score="cv", folds=4, split="alternate").search(problem, Monitor())
    errors = np.zeros(len(result.levels))
    for fold in range(4):
        is_validation = np.arange(40) % 4 == fold
        train_problem = problem.select_rows(~is_validation)
        path = method_class().search(train_problem, Monitor()).levels
        for index, level in enumerate(result.levels):
            fold_level = max((step for step in path if step.size <= level.size), key=lambda step: step.size)
            residuals = problem.y - method_class().build_model(train_problem, fold_level.models[0]).predict(
                problem.X
            )
            errors[index] += (weights * residuals**2)[is_validation].sum()
    assert [level.quality for level in result.levels] == pytest.approx(errors / weights.sum())
