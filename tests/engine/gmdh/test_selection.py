"""The stopping rule, the default selection, and degenerate tables."""

import gc
import weakref
from dataclasses import replace
from functools import partial
from importlib.resources import files
from types import SimpleNamespace

import numpy as np
import pytest
from reference import load_expected_cases

import gmdh_engine as ge
from gmdh_engine.gmdh.criteria import CRITERIA
from gmdh_engine.gmdh.linear import combi
from gmdh_engine.monitor import Monitor
from gmdh_engine.shared_options import NO_INPUT_HELPS

GMDH_METHODS = [ge.Combi, ge.Multi, ge.Mia, ge.Ria]
LINEAR_METHODS = [ge.Combi, ge.Multi]


def run_with_stub_scores(scores, **options):
    """Run COMBI's level loop on `scores`, which has one dict for each level."""

    def create_stub_generator(method, problem, data_split, rule, monitor):
        ranked = [sorted(level.items(), key=lambda item: item[1]) for level in scores]
        levels = [
            method.build_level(len(best[0][0]), [ge.Candidate(*c) for c in best], len(best))
            for best in ranked
        ]
        return SimpleNamespace(
            iter_levels=lambda: iter(levels),
            is_perfect=lambda _: False,
            build_model=lambda c: c.terms,
            exact=True,
            notes=[],
        )

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ge.Combi, "create_level_generator", create_stub_generator)
        return ge.fit(np.eye(4), np.arange(4), ge.Combi(**options))


TEXTBOOK_SCORES = [{(0,): 10, (1,): 14, (2,): 20}, {(0, 1): 8, (0, 2): 9, (1, 2): 4}, {(0, 1, 2): 5.5}]


@pytest.mark.parametrize(("limit", "terms"), [(1, (1, 2)), (0.5, (0, 1, 2)), (6.5, (0,))])
def test_search_continues_while_gain_reaches_limit(limit, terms):
    assert run_with_stub_scores(TEXTBOOK_SCORES, p_average=2, limit=limit).model == terms


@pytest.mark.parametrize("case", load_expected_cases("stopping_rule.json"))
def test_the_reference_stopping_rule(case):
    result = run_with_stub_scores(TEXTBOOK_SCORES, p_average=case["p_average"], limit=case["limit"])
    assert [level.quality for level in result.levels] == pytest.approx(case["non_strict"]["E"])
    assert [f"x{term + 1}" for term in result.model] == case["non_strict"]["terms"]


def test_all_levels_selects_best_level_after_a_worse_one():
    scores = [{(0,): 10}, {(0, 1): 12}, {(0, 1, 2): 9}]
    assert run_with_stub_scores(scores, limit=0).chosen == (0, 0)
    assert run_with_stub_scores(scores, limit=0, all_levels=True).chosen == (2, 0)


def test_defaults_find_exactly_the_true_inputs(regression_factory):
    problems = [regression_factory(200, 12, 4, seed) for seed in range(100)]
    assert sum(ge.fit(X, y, ge.Combi()).model.terms == terms for X, y, terms in problems) >= 95


@pytest.mark.parametrize("method", GMDH_METHODS)
@pytest.mark.parametrize("shape", [(200, 12), (60, 100)])
def test_pure_noise_selects_intercept_only_model(regression_factory, method, shape):
    results = [ge.fit(*regression_factory(*shape, 0, seed)[:2], method()) for seed in range(6)]
    assert sum(result.reason == NO_INPUT_HELPS and result.model.size == 0 for result in results) >= 5


@pytest.mark.parametrize("criterion", CRITERIA)
def test_every_criterion_distinguishes_signal_from_noise_by_default(regression_factory, criterion):
    X, y, _ = regression_factory(200, 6, 2)
    method = ge.Combi(criterion=criterion)
    assert ge.fit(X, y, method).model.terms
    assert not ge.fit(X, np.random.default_rng(9).standard_normal(200), method).model.terms


@pytest.mark.parametrize("method", [ge.Combi(), ge.Combi(effort="bounded"), ge.Multi()])
def test_jointly_predictive_pair_is_selected(regression_factory, method):
    X, noise, _ = regression_factory(200, 30, 0, correlation=0)
    X[:, 20] = X[:, 7] + 0.01 * X[:, 20]
    assert ge.fit(X, X[:, 2] + 100 * (X[:, 20] - X[:, 7]) + 0.3 * noise, method).model.terms == (2, 7, 20)


@pytest.mark.parametrize("method", [ge.Combi(effort="bounded"), ge.Multi()])
@pytest.mark.parametrize("seed", range(4))
def test_many_small_effects_are_all_found(method, seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(200, 50))
    model = ge.fit(X, X[:, :30].sum(axis=1) + rng.normal(size=200), method).model
    assert set(range(30)) <= set(model.terms)
    assert model.size <= 32


@pytest.mark.parametrize("method", LINEAR_METHODS)
@pytest.mark.parametrize("limit", [None, 0])
def test_an_exact_fit_ends_the_search(regression_factory, method, limit):
    X, y, terms = regression_factory(60, 10, 3, noise=0)
    result = ge.fit(X + 1e6, y, method(limit=limit))
    assert result.model.terms == result.levels[-1].models[0].terms == terms


@pytest.mark.parametrize("method", LINEAR_METHODS)
def test_thousands_of_inputs(regression_factory, method):
    X = np.random.default_rng(0).standard_normal((150, 1200))
    y = X[:, [5, 600, 1199]] @ [1, -1, 2] + 0.3 * regression_factory(150, 1, 0)[1]
    result = ge.fit(X, y, method())
    assert result.model.terms == (5, 600, 1199)
    assert not result.exact


@pytest.mark.parametrize("method", GMDH_METHODS)
def test_constants_and_duplicates_are_reported_and_forced_duplicate_is_retained(regression_factory, method):
    X, y, _ = regression_factory(80, 3, 3, noise=0.2)
    X = np.column_stack([X, np.full(80, 0.1), 32 - 1.8 * X[:, 0]])
    result = ge.fit(X, y, method(), names=["celsius", "b", "c", "flat", "fahrenheit"], forced=[4])
    assert set(result.model.inputs) == {1, 2, 4}
    assert "flat" in str(result.notes[0])
    assert "celsius" in str(result.notes[1])


@pytest.mark.parametrize("method", GMDH_METHODS)
@pytest.mark.parametrize("criterion", ["regularity", "k_fold", "unbiased_coeffs", ge.Sequential()], ids=str)
@pytest.mark.parametrize("limit", [None, 0])
def test_tiny_and_degenerate_tables_give_a_finite_model(regression_factory, method, criterion, limit):
    X, y, _ = regression_factory(12, 5, 2)
    sparse_columns = np.eye(12)[:, :3]
    problems = [
        ge.make_problem(X[:4], y[:4]),
        ge.make_problem(X[:4], y[:4], forced=[0, 1, 2]),
        ge.make_problem(X[:, :1], y),
        ge.make_problem(np.ones((12, 2)), y),
        ge.make_problem(sparse_columns, y, forced=[0]),
        ge.make_problem(X, y, groups=np.arange(12) > 0),
        replace(ge.make_problem(X, y), y=np.full(12, 3.0)),
    ]
    for problem in problems:
        result = method(criterion=criterion, limit=limit).search(problem, Monitor())
        assert np.isfinite(result.model.predict(problem.X)).all()
        assert np.isfinite([level.quality for level in result.levels]).all()


@pytest.mark.parametrize("method", LINEAR_METHODS)
@pytest.mark.parametrize("criterion", ["regularity", "sym_absolute_noise_immunity"])
def test_tie_breaking_is_invariant_to_order_scale_and_offset(regression_factory, method, criterion):
    X, y, _ = regression_factory(120, 4, 2)
    category = np.eye(3)[np.arange(120) % 3]  # Any two of these columns give the same fit.
    X, y = np.column_stack([X, category]), y + category @ [0, 2, 7]
    method = method(criterion=criterion, limit=0, all_levels=True, max_terms=4)
    expected = [level.models[0].terms for level in ge.fit(X, y, method).levels]
    for seed in range(4):
        rng = np.random.default_rng(seed)
        order = rng.permutation(7)
        X_transformed = (X + 1e6 * rng.integers(0, 2, 7) * X.std(axis=0)) * 1e9 ** rng.integers(-1, 2, 7)
        levels = ge.fit(X_transformed[:, order], y, method).levels
        assert [tuple(sorted(order[list(level.models[0].terms)])) for level in levels] == expected


@pytest.mark.parametrize("method", GMDH_METHODS)
@pytest.mark.parametrize("refit", [True, False])
def test_progress_reports_levels_and_any_candidate_can_be_chosen(regression_factory, method, refit):
    X, y, _ = regression_factory(100, 6, 3)
    problem, method, reports = ge.make_problem(X, y), method(refit=refit, keep=3), []
    result = method.search(problem, Monitor(reports.append))
    assert [progress.level for progress in reports if progress.level] == list(result.levels)
    assert len(result.levels[1].models) == 3
    rebuilt = ge.choose(problem, method, result, *result.chosen).model
    np.testing.assert_allclose(rebuilt.predict(X), result.model.predict(X), atol=1e-9)
    other = result.levels[1].models[2]
    model = ge.choose(problem, method, result, 1, 2).model
    assert model.inputs == other.terms
    validation_rows = method.split_rows(problem).rows_by_part[1]
    error = ((model.predict(X[validation_rows]) - y[validation_rows]) ** 2).sum()
    assert (error == pytest.approx(other.score)) != refit


@pytest.mark.parametrize("method", GMDH_METHODS)
def test_weights_count_as_repeated_rows(regression_factory, method):
    X, y, _ = regression_factory(80, 5, 3)
    counts = np.tile(np.random.default_rng(0).integers(1, 4, 40), 2)
    method = method(split="tail", limit=0, max_terms=3)
    weighted = method.search(replace(ge.make_problem(X, y), weights=counts.astype(float)), Monitor())
    repeated = ge.fit(X.repeat(counts, axis=0), y.repeat(counts), method)
    np.testing.assert_allclose(weighted.model.predict(X), repeated.model.predict(X), atol=1e-7)


@pytest.mark.parametrize("method", GMDH_METHODS)
@pytest.mark.parametrize(
    "criterion", ["regularity", ge.Sequential("unbiased_outputs", "regularity")], ids=str
)
def test_cancellation_at_any_point_returns_best_level(regression_factory, method, criterion):
    X, y, _ = regression_factory(100, 8, 4)
    for poll_count in range(9):
        stop = partial(next, iter([False] * poll_count), True)
        result = ge.fit(X, y, method(criterion=criterion, limit=0, all_levels=True), stop=stop)
        assert result.stopped
        assert not result.exact
        assert result.levels[result.chosen[0]].quality == min(level.quality for level in result.levels)


def test_exhausted_budget_switches_to_bounded_search_independently_of_core_count(
    regression_factory, monkeypatch
):
    monkeypatch.setitem(combi._BUDGET_SECONDS, "auto", 0.15)
    X, y, terms = regression_factory(70, 45, 6, noise=0.1)
    result = ge.fit(X, y, ge.Combi())
    assert result.model.terms == terms
    assert not result.exact
    assert "bounded" in str(result.notes[-1])
    monkeypatch.setattr("gmdh_engine.parallel.threads.count_available_cores", lambda: 1)
    single_core_result = ge.fit(X, y, ge.Combi())
    assert (single_core_result.levels, single_core_result.notes) == (result.levels, result.notes)


def test_swaps_correct_a_greedy_selection(regression_factory):
    X, noise, _ = regression_factory(200, 22, 0, correlation=0)
    y = X[:, 0] + X[:, 1]
    X[:, 2:] = 0.01 * X[:, 2:] + (y + noise)[:, None]  # Each of these alone scores better than a true input.
    assert ge.fit(X, y, ge.Multi(k_best=16, max_terms=2)).model.terms != (0, 1)
    result = ge.fit(X, y, ge.Combi(effort="bounded", max_terms=2))
    assert result.model.terms == (0, 1)
    assert not result.exact


def test_the_estimate_warns_and_offers_the_bounded_search():
    small, large = ge.Combi().estimate(1000, 8), ge.Combi().estimate(1030, 44)
    assert (small.candidate_count, small.warning) == (255, None)
    assert large.warning is not None
    assert large.seconds < 10 < ge.Combi(effort="exact").estimate(1030, 44).seconds
    assert large.faster_method.estimate(1030, 44).seconds < 1
    assert ge.Combi(max_terms=3).estimate(1030, 44).warning is None
    assert np.isfinite([method().estimate(10**6, 4000).seconds for method in GMDH_METHODS]).all()


def test_squares_and_products_reduce_holdout_error_on_concrete():
    table = np.loadtxt(files("gmdh_resources") / "examples" / "concrete.csv", delimiter=",", skiprows=1)
    X, y, holdout = table[:, :8], table[:, 8], np.arange(len(table)) % 4 == 0
    i, j = np.triu_indices(8)
    terms = np.column_stack([X, X[:, i] * X[:, j]])

    def compute_holdout_error(X, method):
        return np.std(ge.fit(X[~holdout], y[~holdout], method).model.predict(X[holdout]) - y[holdout])

    combi_error = compute_holdout_error(terms, ge.Combi(effort="bounded"))
    assert combi_error < 0.83 * compute_holdout_error(X, ge.LeastSquares())
    assert combi_error < 1.1 * compute_holdout_error(terms, ge.LeastSquares())


@pytest.mark.parametrize("method", [ge.Combi, ge.Multi, ge.Mia, ge.Ria])
def test_search_releases_problem_without_garbage_collection(regression_factory, method):
    problem = ge.make_problem(*regression_factory(60, 5, 2)[:2])
    reference = weakref.ref(problem)
    gc.disable()
    try:
        method().search(problem, Monitor())
        del problem
        assert reference() is None
    finally:
        gc.enable()
