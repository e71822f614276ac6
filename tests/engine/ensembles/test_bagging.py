import threading
import tracemalloc
from dataclasses import dataclass

import numpy as np
import pytest
from reference import load_expected_cases, load_problem

import gmdh_engine as ge
from gmdh_engine.ensembles import training
from gmdh_engine.ensembles.base import estimate_cost
from gmdh_engine.ensembles.sampling import BootstrapSampler
from gmdh_engine.expressions import Input, evaluate_assignments
from gmdh_engine.fitting import solve
from gmdh_engine.models import BasisExpansionModel
from gmdh_engine.monitor import Monitor
from gmdh_engine.parallel import processes


@dataclass(frozen=True)
class UnbatchedLeastSquares(ge.LeastSquares):
    """Least squares that is not fitted in batches."""


def make_linear_data(row_count=120, input_count=6, seed=0):
    rng = np.random.default_rng(seed)
    X = rng.standard_normal((row_count, input_count))
    return X, 3 + 2 * X[:, 0] - X[:, 2] + 0.5 * rng.standard_normal(row_count)


def make_labels(y):
    return np.where(y > 3, "high", "low")


def iter_reference_members(X, y, method):
    """Yield each member's predictions and row counts, computed without any optimization."""
    sampler = BootstrapSampler(problem := ge.make_problem(X, y), method.seed, method.subspace)
    for member in range(method.bags):
        counts, columns = sampler.draw_counts(member), list(sampler.draw_columns(member))
        sample = ge.make_problem(X[counts > 0][:, columns], y[counts > 0])
        sample = type(problem)(**vars(sample) | {"weights": counts[counts > 0] * 1.0})
        yield solve(sample, method.base, Monitor()).model.predict(X[:, columns]), counts


@pytest.mark.parametrize("base", [ge.LeastSquares(), UnbatchedLeastSquares()])
@pytest.mark.parametrize("case", load_expected_cases("ensembles.json", "bagging"))
def test_matches_the_reference(case, base, monkeypatch):
    X, y, names = load_problem(case["problem"])
    members = case["members"]
    monkeypatch.setattr("gmdh_engine.ensembles.linear_batches._MIN_ROWS_PER_COLUMN", 0)
    monkeypatch.setattr(
        BootstrapSampler, "draw_counts", lambda _, m: np.bincount(members[m]["rows"], minlength=len(y))
    )
    monkeypatch.setattr(
        BootstrapSampler, "draw_columns", lambda _, m: tuple(sorted(map(names.index, members[m]["terms"])))
    )
    result = ge.fit(X, y, ge.Bagging(base, len(members), subspace=0.5))
    assert result.model.predict(X) == pytest.approx(case["predictions"], rel=1e-6)
    oob_predictions = np.array(case["oob_predictions"], dtype=float)
    assert result.out_of_bag.error == pytest.approx(np.nanmean((oob_predictions - y) ** 2) ** 0.5, rel=1e-6)
    assert result.out_of_bag.r2 == pytest.approx(case["oob_r2"], rel=1e-6)


@pytest.mark.parametrize("subspace", [1.0, 0.6])
@pytest.mark.parametrize(
    ("base", "model_type"),
    [
        (ge.LeastSquares(), ge.LinearModel),
        (ge.Combi(), ge.LinearModel),
        (ge.Auto(), BasisExpansionModel),
        (ge.Mia(), ge.Model),
    ],
)
def test_one_formula_predicts_the_mean_of_the_members(base, model_type, subspace):
    X, y = make_linear_data()
    y += 3 * X[:, 1] ** 2
    method = ge.Bagging(base, 4, subspace=subspace)
    result = ge.fit(X, y, method)
    predictions, counts = map(np.array, zip(*iter_reference_members(X, y, method), strict=True))
    assert isinstance(result.model, model_type)
    assert evaluate_assignments(result.model.build_assignments(), X.T)[0] == pytest.approx(
        predictions.mean(axis=0)
    )
    oob_errors = np.ma.array(predictions - y, mask=counts > 0)
    assert result.out_of_bag.error == pytest.approx((oob_errors.mean(axis=0) ** 2).mean() ** 0.5)
    assert result.members.scores["oob_error"] == pytest.approx((oob_errors**2).mean(axis=1).data ** 0.5)
    assert np.isfinite(result.levels[-1].models[1].model.predict(X)).all()


@pytest.mark.parametrize("subspace", [1.0, 0.5])
@pytest.mark.parametrize("row_count", [80, 2500])
@pytest.mark.parametrize("scenario", ["none", "rare", "copy", "constant", "collinear", "units", "exact"])
def test_batched_fit_matches_unbatched_fit(scenario, row_count, subspace):
    X, y = make_linear_data(row_count)
    X[:, 4] = {
        "rare": np.arange(row_count) == 3,
        "copy": X[:, 0],
        "constant": 7.0,
        "collinear": X[:, 0] + 1e-6 * X[:, 4],
        "units": 1e9 * X[:, 4] + 1e15,
    }.get(scenario, X[:, 4])
    y = {"exact": 1 + X[:, 0], "units": y * 1e60}.get(scenario, y)
    batched, unbatched = (
        ge.fit(X, y, ge.Bagging(b, 12, subspace=subspace))
        for b in (ge.LeastSquares(), UnbatchedLeastSquares())
    )
    assert batched.model.terms == unbatched.model.terms
    assert batched.model.predict(X) == pytest.approx(unbatched.model.predict(X), abs=1e-6 * y.std())
    assert batched.out_of_bag.error == pytest.approx(unbatched.out_of_bag.error, abs=1e-6 * y.std())
    for key, scores in unbatched.members.scores.items():
        assert batched.members.scores[key] == pytest.approx(scores, rel=1e-5, abs=1e-6)


def test_intervals_agree_with_theory():
    X, y = make_linear_data(400)
    result = ge.fit(X, y, ge.Bagging(ge.LeastSquares(), 500))
    (effect,) = next(term.effects for term in result.terms if term.part == Input(2))
    assert (effect.positive_count, effect.negative_count) == (0, 500)
    assert effect.coefficient.mean == pytest.approx(result.model.coefficients[2])
    assert effect.coefficient.high - effect.coefficient.low == pytest.approx(2 * 1.96 * 0.5 / 20, rel=0.2)
    assert result.scores["r2"].low < 5 / 5.25 < result.scores["r2"].high
    assert result.scores["oob_error"].low < 0.5 < result.scores["oob_error"].high


@pytest.mark.parametrize("target", [np.asarray, make_labels])
def test_stable_term_model_has_stable_terms_and_can_be_chosen(target):
    X, y = make_linear_data(200)
    method, problem = ge.Bagging(bags=20), ge.make_problem(X, target(y))
    result = solve(problem, method, Monitor())
    assert [term.part for term in result.terms if term.stable] == [Input(0), Input(2)]
    assert result.members.selected.sum(axis=0).tolist() == [term.selected_count for term in result.terms]
    stable_result = ge.choose(problem, method, result, -1, 1)
    assert stable_result.model.terms == (0, 2)
    assert ge.choose(problem, method, stable_result, -1, 0).model is result.model


def test_frequencies_count_only_eligible_members():
    result = ge.fit(*make_linear_data(), ge.Bagging(bags=20, subspace=0.5))
    assert result.terms[0].frequency == 1
    assert result.terms[0].eligible_count < 20


def test_user_weights_are_applied_and_validated():
    X, y = make_linear_data()
    result = ge.fit(X, y, ge.Bagging(ge.LeastSquares(), 2, weights=(3, 1)))
    assert result.model.coefficients == pytest.approx(np.dot([0.75, 0.25], result.members.coefficients[:, 0]))
    for weights in ((1,), (1, 0), (1, "2"), (1, np.nan)):
        with pytest.raises(ge.OptionError, match="positive weight"):
            ge.Bagging(bags=2, weights=weights)


@pytest.mark.parametrize("voting", ["majority", "weighted"])
def test_random_labels_give_out_of_bag_error_of_one_half(voting):
    rng = np.random.default_rng(0)
    method = ge.Bagging(ge.LeastSquares(), 15, voting=voting)
    results = [ge.fit(rng.standard_normal((300, 4)), rng.permutation(300) < 150, method) for _ in range(6)]
    assert np.mean([result.out_of_bag.error for result in results]) == pytest.approx(0.5, abs=0.03)


def test_vote_and_accuracy_curve_match_direct_count():
    X, y = make_linear_data()
    labels = make_labels(y + np.random.default_rng(1).standard_normal(120))
    result = ge.fit(X, labels, ge.Bagging(ge.LeastSquares(), 24, subspace=0.5))
    sampler = BootstrapSampler(ge.make_problem(X, labels), 0, 0.5)
    oob_mask = np.array([sampler.draw_counts(member) == 0 for member in range(24)])
    correct = np.array([member.predict(X) == labels for member in result.model.members])
    row_votes = [correct[oob_mask[:, row], row] for row in range(120)]
    wins_ties = labels == result.model.classes[result.model.precedence[0]]
    majority_correct = [
        b.mean() > 0.5 or (b.mean() == 0.5 and tie) for b, tie in zip(row_votes, wins_ties, strict=True)
    ]
    assert result.out_of_bag.confusion.accuracy == pytest.approx(np.mean(majority_correct))
    assert result.out_of_bag.tie_count == sum(votes.mean() == 0.5 for votes in row_votes)
    assert result.accuracy_curve.measured[2] == pytest.approx(
        np.mean([b[:3].sum() > 1 for b in row_votes if len(b) > 2])
    )
    assert result.accuracy_curve.theoretical[0] == pytest.approx(
        np.mean(result.members.scores["oob_accuracy"])
    )


def test_renaming_classes_changes_no_score():
    X, y = make_linear_data()
    method = ge.Bagging(bags=6, subspace=0.5)
    text_result, boolean_result = ge.fit(X, make_labels(y), method), ge.fit(X, y > 3, method)
    assert [level.quality for level in text_result.levels] == [
        level.quality for level in boolean_result.levels
    ]
    assert ((text_result.model.predict(X) == "high") == boolean_result.model.predict(X)).all()


@pytest.mark.parametrize("base", [ge.LeastSquares(), ge.Combi(), ge.Auto(), ge.Ria(), ge.Forward()])
def test_samples_with_missing_class_or_constant_target_are_handled(base):
    X, _ = make_linear_data(12, 3)
    is_rare = np.arange(12) < 2
    for y in (is_rare * 1.0, np.where(is_rare, "rare", "common"), np.where(is_rare, "rare", ["a", "b"] * 6)):
        result = ge.fit(np.column_stack([X, is_rare]), y, ge.Bagging(base, 5), groups=np.arange(12) // 2)
        assert np.isfinite([level.quality for level in result.levels]).all()


@pytest.mark.parametrize("base", [ge.LeastSquares(), ge.Combi()])
def test_cancellation_keeps_finished_members(base):
    X, y = make_linear_data()
    stop, sizes = threading.Event(), []

    def on_progress(progress):
        if progress.level:
            sizes.append(progress.level.size)
            if progress.level.size >= 3:
                stop.set()

    stopped = ge.fit(X, y, ge.Bagging(base, 100), on_progress, stop)
    assert stopped.stopped
    assert sizes[:2] == [1, 2]
    assert sizes[-1] == len(stopped.members.weights) < 10
    assert stopped.model.predict(X) == pytest.approx(
        ge.fit(X, y, ge.Bagging(base, sizes[-1])).model.predict(X)
    )
    assert ge.fit(X, y, ge.Bagging(base), stop=lambda: True).levels[-1].size == 1


def test_threads_and_processes_give_identical_results(monkeypatch):
    X, y = make_linear_data()
    method = ge.Bagging(bags=8, subspace=0.8)
    monkeypatch.setattr(processes, "choose_process_count", lambda _: 1)
    results = [ge.fit(X, y, method)]
    monkeypatch.setattr(processes, "choose_process_count", lambda seconds: 2 if seconds else 1)
    results.append(ge.fit(X, y, method))
    monkeypatch.setattr(training, "_MAX_COPIED_BYTES", 0)
    results.append(ge.fit(X, y, method))
    assert len({(r.members.coefficients.tobytes(), r.out_of_bag.error) for r in results}) == 1
    assert (
        ge.fit(X, y, ge.Bagging(bags=8, subspace=0.8, seed=1)).out_of_bag.error != results[0].out_of_bag.error
    )


def test_memory_does_not_grow_as_members_times_rows(monkeypatch):
    monkeypatch.setattr("gmdh_engine.parallel.threads.count_available_cores", lambda: 1)
    X, y = make_linear_data(20_000, 3)
    peaks = []
    for member_count in (256, 1024):
        tracemalloc.start()
        ge.fit(X, y, ge.Bagging(ge.LeastSquares(), member_count))
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] - peaks[0] < 768 * 20_000 / 4


def test_estimate_warns_about_long_run():
    assert ge.Bagging().estimate(200, 5).warning is None
    assert ge.Bagging(bags=10_000).estimate(1_000_000, 20).warning is not None
    assert estimate_cost(ge.Multi(), 1_000_000, 200, class_count=50).warning is not None


def test_short_model_keeps_its_accuracy_when_correlated_terms_share_the_votes():
    rng = np.random.default_rng(0)
    signal = rng.normal(size=150)
    X = signal[:, None] + 0.01 * rng.normal(size=(150, 5))
    result = ge.fit(X, signal + 0.3 * rng.normal(size=150), ge.Bagging(ge.Forward(max_terms=1), bags=30))
    whole, short = result.levels[-1].models
    assert not any(term.stable for term in result.terms)
    assert short.model.size == 1
    assert short.score < 1.1 * whole.score
