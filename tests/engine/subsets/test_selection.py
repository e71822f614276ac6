"""Behaviour common to all subset selection methods."""

from dataclasses import replace
from itertools import count, pairwise

import numpy as np
import pytest

import gmdh_engine as ge
from gmdh_engine.monitor import Monitor
from gmdh_engine.statistics import linear_statistics
from gmdh_engine.subsets.path import rescore
from gmdh_engine.subsets.scores import CV_STANDARD_ERROR, SCORES

PATH_METHODS = [ge.BestSubset, ge.Forward, ge.Backward]
parametrize_methods = pytest.mark.parametrize(
    "method",
    [
        *(method_class() for method_class in PATH_METHODS),
        ge.BestSubset(effort="bounded"),
        ge.Backward(score="cv", one_se=True),
        ge.Stepwise(),
        ge.Stepwise(start="full"),
        ge.Stepwise(score="p", p_enter=0.001, p_remove=0.002),
    ],
    ids=lambda method: f"{method.key}-{method.score}",
)
TRUE_TERMS = (1, 4, 6)


def make_linear_data(row_count=150, column_count=10, noise=1.0, seed=0):
    rng = np.random.default_rng(seed)
    X = rng.standard_normal((row_count, column_count))
    X[:, 1:] += 0.5 * X[:, :-1]
    return X, X[:, TRUE_TERMS] @ [2, -1.5, 1] + 5 + noise * rng.standard_normal(row_count)


@parametrize_methods
def test_recovers_true_terms_and_reports_each_level(method):
    reports = []
    result = ge.fit(*make_linear_data(), method, progress=reports.append)

    assert result.model.terms == result.levels[result.chosen[0]].models[0].terms == TRUE_TERMS
    assert tuple(report.level for report in reports if report.level) == result.levels
    assert result.exact == (method == ge.BestSubset())


@parametrize_methods
@pytest.mark.parametrize("noise", [0.0, 1.0])
def test_selection_is_invariant_to_column_order_scale_and_shift(method, noise):
    X, y = make_linear_data(noise=noise)
    order = np.random.default_rng(1).permutation(10)
    X[:, [0, 1]] *= 1e9
    X[:, [2, 4]] += 1e6
    X[:, 6] *= 1e-9
    assert sorted(order[list(ge.fit(X[:, order], y * 1e-20, method).model.terms)]) == list(TRUE_TERMS)


@parametrize_methods
@pytest.mark.parametrize("scale", [1e-100, 1e98])
def test_selection_is_invariant_to_extreme_scales(method, scale):
    X, y = make_linear_data()
    assert ge.fit(X / scale / 1e3, y * scale, method).model.terms == TRUE_TERMS


@parametrize_methods
def test_no_terms_are_added_after_exact_fit(method):
    model = ge.fit(*make_linear_data(noise=0), method).model
    assert model.coefficients == pytest.approx([2, -1.5, 1], rel=1e-10)


@parametrize_methods
def test_noise_or_constant_data_gives_intercept_only_model(method):
    X, _ = make_linear_data()
    noise = ge.make_problem(X, np.random.default_rng(3).standard_normal(150))
    for problem in (noise, replace(noise, y=np.zeros(150)), replace(noise, X=np.ones((150, 10)))):
        result = method.search(problem, Monitor())
        assert result.model.terms == ()
        assert "No input helps" in str(result.reason)


@parametrize_methods
def test_collinear_columns_are_excluded_and_reported(method):
    X, y = make_linear_data()
    X[:, 0], X[:, 8], X[:, 9] = 7, X[:, 1], X[:, 4] + X[:, 6]
    result = ge.fit(X, y, method)

    assert result.model.terms == TRUE_TERMS
    assert [str(note).split(" is ")[0].split(" can ")[0] for note in result.notes[:2]] == ["x0", "x8, x9"]


@parametrize_methods
def test_forced_terms_are_included_and_blocks_are_not_split(method):
    result = ge.fit(*make_linear_data(), method, forced=[9], blocks=[(4, 5), (2, 3)])

    assert result.model.terms == (1, 4, 5, 6, 9)
    for terms in (set(model.terms) for level in result.levels for model in level.models):
        assert (9 in terms, 4 in terms, 2 in terms) == (True, 5 in terms, 3 in terms)
    assert ge.fit(*make_linear_data(), method, forced=range(10)).model.size == 10


@parametrize_methods
def test_max_terms_limits_model_size(method):
    assert ge.fit(*make_linear_data(), replace(method, max_terms=2)).model.terms == (1, 4)


@parametrize_methods
def test_cancellation_at_any_poll_returns_model(method):
    X, y = make_linear_data()
    for polls_before_stop in (0, 1, 3):
        poll_counter = count()
        result = ge.fit(X, y, method, stop=lambda: next(poll_counter) >= polls_before_stop)  # noqa: B023
        assert (result.stopped, result.exact) == (True, False)
        assert result.model.terms == result.levels[result.chosen[0]].models[0].terms


def test_cancelled_cross_validation_falls_back_to_ebic_with_note():
    reports = []
    result = ge.fit(
        *make_linear_data(), ge.BestSubset(score="cv"), progress=reports.append, stop=lambda: bool(reports)
    )

    assert (result.stopped, result.score) == (True, "ebic")
    assert "did not finish" in str(result.notes[0])


@pytest.mark.parametrize("method", [ge.Forward(), ge.Stepwise(), ge.LeastSquares()])
def test_cancelled_factorization_returns_intercept_only_model(method):
    X, y = make_linear_data(row_count=3000, column_count=200)
    result = ge.fit(X, y, method, stop=lambda: True)
    assert (result.stopped, result.model.terms, result.model.intercept) == (True, (), pytest.approx(y.mean()))


@parametrize_methods
def test_bootstrap_sample_with_few_distinct_rows_has_finite_scores(method):
    problem = replace(ge.make_problem(*make_linear_data(row_count=10, noise=0.01)), weights=np.full(10, 2.0))
    assert np.isfinite([level.quality for level in method.search(problem, Monitor()).levels]).all()


@pytest.mark.parametrize("method_class", [*PATH_METHODS, ge.Stepwise])
def test_weights_count_as_repeated_rows(method_class):
    problem, counts = ge.make_problem(*make_linear_data()), np.arange(150) % 3 + 1
    weighted = method_class().search(replace(problem, weights=counts.astype(float)), Monitor())
    repeated = method_class().search(problem.select_rows(np.repeat(np.arange(150), counts)), Monitor())
    for weighted_level, repeated_level in zip(weighted.levels, repeated.levels, strict=True):
        # Extended BIC recognizes the repeated rows as duplicates and counts them once.
        assert weighted_level.scores | {"ebic": 0} == pytest.approx(repeated_level.scores | {"ebic": 0})


@pytest.mark.parametrize("row_count", [3, 4, 6])
@pytest.mark.parametrize(
    "method",
    [ge.BestSubset(max_terms=5), ge.BestSubset(effort="bounded", max_terms=5), ge.Stepwise(score="p")],
)
def test_tiny_sample_keeps_one_residual_degree(method, row_count):
    result = ge.fit(*make_linear_data(row_count=row_count), method)
    assert max(len(level.models[0].terms) for level in result.levels) <= row_count - 2


def test_default_score_has_low_false_positive_rate():
    sizes = []
    for seed, (row_count, column_count) in enumerate([(20, 5), (30, 25), (50, 200), (200, 20)] * 15):
        data = np.random.default_rng(seed).standard_normal((row_count, column_count + 1))
        sizes.append(ge.fit(data[:, 1:], data[:, 0], ge.Forward()).model.size)
    assert np.count_nonzero(sizes) <= 6


@pytest.mark.parametrize(
    "method",
    [
        ge.Forward(),
        ge.Forward(score="cv", one_se=True),
        ge.Stepwise(),
        ge.BestSubset(max_terms=3),
        ge.BestSubset(),
    ],
)
def test_more_terms_than_rows(method):
    X, y = make_linear_data(row_count=50, column_count=80, noise=0.3, seed=1)
    X[:, 70] = -3 * X[:, 4]
    result = ge.fit(X, y, method)

    assert result.model.terms == TRUE_TERMS
    assert result.exact == (method == ge.BestSubset(max_terms=3))
    assert str(result.notes[0]).startswith("x70 ")


def test_wide_problem_falls_back_from_cp_and_rejects_full_model():
    X, y = make_linear_data(row_count=50, column_count=80, noise=0.3, seed=1)
    result = ge.fit(X, y, ge.Forward(score="cp"))
    assert (result.model.terms, result.score) == (TRUE_TERMS, "ebic")
    assert "set to 24" in str(result.notes[0])
    assert "extended BIC" in str(result.notes[1])

    for method in (ge.Backward(), ge.Stepwise(start="full")):
        with pytest.raises(ge.InputError, match="forward selection"):
            ge.fit(X, y, method)


@pytest.mark.parametrize("method_class", PATH_METHODS)
def test_rescoring_equals_a_new_search(method_class):
    problem = ge.make_problem(*make_linear_data(row_count=40, noise=3))
    validated = method_class(score="cv").search(problem, Monitor())
    for method in [*(method_class(score=score) for score in SCORES), method_class(score="cv", one_se=True)]:
        rescored, expected = rescore(problem, method, validated), method.search(problem, Monitor())
        assert (rescored.chosen, rescored.reason, rescored.model.terms) == (
            expected.chosen,
            expected.reason,
            expected.model.terms,
        )
        assert [level.models for level in rescored.levels] == [level.models for level in expected.levels]

    assert rescore(problem, method_class(score="cv"), method_class().search(problem, Monitor())) is None
    assert rescore(problem, method_class(max_terms=2), validated) is None
    assert rescore(problem, ge.Stepwise(), validated) is None


def test_one_se_rule_selects_smallest_model_within_one_standard_error():
    X, y = make_linear_data(row_count=60, noise=3)
    best, simple = (ge.fit(X, y, ge.Forward(score="cv", one_se=one_se)) for one_se in (False, True))
    scores = best.levels[best.chosen[0]].scores
    sizes_within_one_se = [
        level.size for level in best.levels if level.quality <= scores["cv"] + scores[CV_STANDARD_ERROR]
    ]
    assert simple.model.size == sizes_within_one_se[0] < best.model.size


def test_cross_validation_respects_groups_and_time_order():
    X, y = make_linear_data(row_count=20, noise=3)
    duplicated_data = np.tile(X, (2, 1)), np.tile(y, 2)
    method = ge.Forward(score="cv", folds=20)
    grouped, ungrouped = (
        ge.fit(*duplicated_data, method, groups=np.tile(np.arange(20), 2)),
        ge.fit(X, y, method),
    )
    assert [level.quality for level in grouped.levels] == pytest.approx(
        [level.quality for level in ungrouped.levels]
    )

    intercept_only_level = ge.fit(X, y, method, ordered=True).levels[0]
    assert intercept_only_level.quality == pytest.approx(
        np.mean([(y[row] - y[:row].mean()) ** 2 for row in range(10, 20)])
    )


def test_stepwise_by_p_values_drops_term_that_becomes_redundant():
    a, b, c, noise = np.random.default_rng(0).standard_normal((4, 100))
    problem = ge.make_problem(np.column_stack([a + b + 0.7 * c, a, b]), a + 1.2 * b + 0.2 * noise)
    method = ge.Stepwise(score="p")
    levels = method.search(problem, Monitor()).levels

    assert [level.models[0].terms for level in levels] == [(), (0,), (0, 2), (0, 1, 2), (1, 2)]
    for before, after in pairwise(level.models[0] for level in levels):
        larger = max(before, after, key=lambda model: len(model.terms))
        (moved,) = set(before.terms) ^ set(after.terms)
        p = linear_statistics(problem, method.build_model(problem, larger)).p[1 + larger.terms.index(moved)]
        assert p <= 0.05 if larger is after else p > 0.1
    with pytest.raises(ge.OptionError):
        ge.Stepwise(score="p", p_enter=0.2)


def test_estimate_warns_when_exact_search_may_exceed_budget():
    small, large = ge.BestSubset().estimate(1000, 30), ge.BestSubset().estimate(1000, 100)

    assert (small.candidate_count, small.warning, small.faster_method) == (2**30, None, None)
    assert (large.warning is not None, large.is_upper_bound, large.seconds < 60) == (True, True, True)
    assert large.faster_method.estimate(1000, 100).warning is None
    assert ge.BestSubset(max_terms=2).estimate(200, 2000).warning is None
    assert ge.BestSubset().estimate(200, 2000).warning is not None
    assert ge.Forward().estimate(1000, 10).candidate_count == 56
