from dataclasses import replace

import numpy as np
import pytest
from factories import make_edge_case_table, make_run, make_table

import gmdh_engine as ge
from gmdh_desktop.workflow.assessing import apply_cutoff, assess
from gmdh_desktop.workflow.comparison import compare_methods
from gmdh_desktop.workflow.predicting import compute_what_if_curve, predict_case, predict_table
from gmdh_desktop.workflow.run import select_by_new_score, select_candidate
from gmdh_desktop.workflow.setup import suggest_setup


def make_linear_table(
    row_count, seed, input_count=4, noise=lambda rng, row_count: rng.normal(size=row_count), signal=1.0
):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(row_count, input_count))
    y = signal * (2 * X[:, 0] - X[:, 1]) + noise(rng, row_count)
    return make_table({f"x{k}": X[:, k] for k in range(input_count)} | {"y": y})


def test_error_equals_noise_std_and_baseline_equals_target_std():
    validation = assess(make_run(make_linear_table(2000, 0), ge.Combi())).accuracy
    assert validation.error == pytest.approx(1, abs=0.05)
    assert validation.baseline_error == pytest.approx(6**0.5, rel=0.05)
    assert validation.uncertainty == pytest.approx(1 / 4000**0.5, rel=0.15)
    assert validation.helps
    assert sorted(validation.row_indices) == list(range(2000))


def test_validation_detects_overfitting_of_forward_selection():
    run = assess(make_run(make_linear_table(60, 0, input_count=40, signal=0), ge.Forward(score="adj_r2")))
    assert run.statistics.r2 > 0.4
    assert not run.accuracy.helps
    assert run.accuracy.error > run.accuracy.baseline_error


def test_out_of_fold_prediction_is_independent_of_own_target():
    table = make_edge_case_table()
    y = table.columns[-1].values.copy()
    y[7] += 100
    changed = replace(table, columns=(*table.columns[:-1], replace(table.columns[-1], values=y)))
    first, second = (assess(make_run(t, ge.Combi())).accuracy for t in (table, changed))
    index = first.row_indices.tolist().index(7)
    assert first.predicted[index] == second.predicted[index]
    assert first.baseline[index] == second.baseline[index]
    assert (first.predicted != second.predicted).any()


def test_grouped_folds_prevent_group_leakage():
    rng = np.random.default_rng(0)
    batch = np.repeat(np.arange(12), 8)
    X = rng.normal(size=(12, 11))[batch] + rng.normal(0, 0.01, (96, 11))
    y = rng.normal(size=12)[batch] + rng.normal(0, 0.05, 96)
    table = make_table({f"x{k}": X[:, k] for k in range(11)} | {"batch": batch, "y": y})
    assert assess(make_run(table, group=None)).accuracy.helps
    assert not assess(make_run(table)).accuracy.helps


@pytest.mark.parametrize(
    ("method", "row_count", "noise"),
    [
        (ge.LeastSquares(), 20, lambda rng, row_count: rng.normal(size=row_count)),
        (ge.Combi(), 40, lambda rng, row_count: rng.normal(size=row_count)),
        (ge.Forward(), 150, lambda rng, row_count: rng.standard_t(3, row_count)),
        (ge.Ria(), 150, lambda rng, row_count: rng.exponential(size=row_count)),
    ],
)
def test_intervals_cover_95_percent_of_new_rows(method, row_count, noise):
    covered = []
    for seed in range(20):
        run = assess(make_run(make_linear_table(row_count, seed, noise=noise), method))
        new_table = make_linear_table(400, 100 + seed, noise=noise)
        predictions, y = predict_table(run, new_table), new_table.column("y").values
        covered.append(np.mean((predictions.lower <= y) & (y <= predictions.upper)))
    assert 0.925 < np.mean(covered) < 0.98


def test_prediction_matches_columns_by_name_and_flags_unusual_values():
    cover = np.array(["clay", "sand", "sand"] * 10)
    a = np.arange(30.0)
    run = make_run(make_table({"a": a, "cover": cover, "y": 1 + 2 * a + 5 * (cover == "clay")}))
    new_table = make_table(
        {"cover": ["Clay", "peat", "sand", "clay"], "other": [0] * 4, "a": [1, 2, 99, np.nan]}
    )
    predictions = predict_table(run, new_table)
    assert predictions.values == pytest.approx([8, 5, 199, np.nan], nan_ok=True)
    assert {str(flag): row_mask.nonzero()[0].tolist() for flag, row_mask in predictions.flags} == {
        "the prediction is far outside the known values, 3 to 60": [2],
        "“a” is empty": [3],
        "“a” is outside the range that the model learned from": [2],
        "“cover” has a new value, treated as “sand”": [1],
    }
    with pytest.raises(ge.DataError, match="lacks: cover"):
        predict_table(run, make_table({"a": [1.0]}))
    assert predict_case(run, {"a": 3, "cover": 1}).values == pytest.approx([12])
    x_values, curve = compute_what_if_curve(run, {"cover": 1}, "a")
    assert curve.values == pytest.approx(6 + 2 * x_values)


def test_a_logarithm_of_a_negative_input_gives_no_prediction():
    a = np.arange(1.0, 30)
    run = make_run(make_table({"a": a, "y": np.log(a)}), preparation={"logarithms": True})
    predictions = predict_table(run, make_table({"a": [-1, np.e]}))
    assert predictions.values == pytest.approx([np.nan, 1], nan_ok=True)
    assert "no value" in str(predictions.flags[-1][0])


def test_cutoff_applies_to_predictions_and_validation():
    run = assess(make_run(make_edge_case_table(class_count=2)))
    strict_run = apply_cutoff(run, 0.95)
    assert strict_run.accuracy.predicted.sum() < run.accuracy.predicted.sum()
    predictions = predict_table(strict_run, run.table)
    assert (predictions.values == (predictions.probabilities[:, 1] > 0.95)).all()


def test_validation_repeats_manual_selection():
    run = make_run(make_linear_table(300, 0), ge.Combi())
    level = next(index for index, level in enumerate(run.result.levels) if level.size == 1)
    selected_run = assess(select_candidate(run, level, 0))
    assert selected_run.model.terms == (0,)
    assert selected_run.is_manually_selected
    assert not select_candidate(selected_run, *run.result.chosen).is_manually_selected
    assert selected_run.accuracy.error == pytest.approx(2**0.5, rel=0.1)


def test_select_by_new_score_matches_new_search():
    table = make_linear_table(80, 3, input_count=12)
    run, refitted_run = (make_run(table, ge.BestSubset(score=score)) for score in ("bic", "adj_r2"))
    assert (
        select_by_new_score(run, refitted_run.setup).model.terms
        == refitted_run.model.terms
        != run.model.terms
    )
    assert select_by_new_score(run, replace(refitted_run.setup, inputs=("x0",))) is None


def test_compare_methods_runs_every_method_on_same_folds():
    table = make_linear_table(120, 0)
    runs = list(compare_methods(table, suggest_setup(table)))
    assert [run.setup.method.key for run in runs] == list(ge.METHODS)
    assert all((run.accuracy.baseline == runs[0].accuracy.baseline).all() for run in runs)
    assert all(run.accuracy.error < 1.3 for run in runs)


def test_value_missing_only_in_validation_fold_is_imputed():
    a, b, c = np.random.default_rng(0).normal(size=(3, 60))
    y = 100 * a
    b[np.abs(a).argmax()] = c[:15] = np.nan
    assert assess(make_run(make_table({"a": a, "b": b, "c": c, "y": y}))).accuracy.error < 1e-9


@pytest.mark.parametrize("relative", [True, False])
def test_power_law_interval_has_coverage_in_every_quartile(relative):
    def make_power_law_table(row_count, seed):
        rng = np.random.default_rng(seed)
        a, b = rng.uniform(2, 10, (2, row_count))
        power_law, noise = a**2.3 * b**0.7, rng.normal(size=row_count)
        return make_table(
            {"a": a, "b": b, "y": power_law * np.exp(0.2 * noise) if relative else power_law + 0.1 * noise}
        )

    run, new_table = assess(make_run(make_power_law_table(300, 0), ge.Auto())), make_power_law_table(2000, 1)
    predictions, y = predict_table(run, new_table), new_table.column("y").values
    covered = (predictions.lower <= y) & (y <= predictions.upper)
    for quartile in np.split(covered[np.argsort(predictions.values)], 4):
        assert 0.88 < quartile.mean() < 0.995
    assert predictions.lower.min() > 0


@pytest.mark.parametrize(
    "method",
    [ge.Combi(), ge.Bagging(base=ge.Combi(), bags=2), ge.Committee(members=(ge.Combi(), ge.Forward()))],
)
def test_folds_of_an_inexact_search_use_the_bounded_search(method, monkeypatch):
    rng = np.random.default_rng(0)
    table = make_table({name: rng.normal(size=40) for name in "aby"})
    run = make_run(table, method)
    efforts, search = set(), ge.Combi.search

    def record_effort(self, problem, monitor):
        efforts.add(self.effort)
        return search(self, problem, monitor)

    monkeypatch.setattr(ge.Combi, "search", record_effort)
    assess(replace(run, result=replace(run.result, exact=False)), hold_out=True)
    assert efforts == {"bounded"}


@pytest.mark.parametrize("class_count", [0, 2])
def test_error_is_independent_of_row_order_and_of_the_clock(class_count):
    table = make_edge_case_table(class_count, row_count=60)
    order = np.random.default_rng(0).permutation(60)
    shuffled = replace(table, columns=tuple(replace(c, values=c.values[order]) for c in table.columns))
    first, second = assess(make_run(table)).accuracy, assess(make_run(shuffled)).accuracy
    assert order[second.row_indices].tolist() == first.row_indices.tolist()
    assert second.predicted == pytest.approx(first.predicted)
    assert assess(replace(make_run(make_linear_table(600, 0)), seconds=1e6)).accuracy.folds == 5
