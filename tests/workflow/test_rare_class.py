import numpy as np
import pytest
from factories import make_run, make_table

import gmdh_engine as ge
from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.workflow.assessing import apply_cutoff, assess
from gmdh_desktop.workflow.predicting import predict_table


def make_failure_table(rare_label="fail", row_count=600):
    rng = np.random.default_rng(0)
    a, b = rng.normal(size=(2, row_count))
    is_rare = a + 0.3 * b + 0.7 * rng.normal(size=row_count) > 2
    return make_table({"a": a, "b": b, "y": np.where(is_rare, rare_label, "pass")})


@pytest.mark.parametrize("rare_label", ["fail", "reject"])
def test_the_default_cutoff_catches_a_rare_class_and_the_headline_counts_it(rare_label):
    run = assess(make_run(make_failure_table(rare_label)))
    report, majority_report = create_report(run), create_report(apply_cutoff(run, 0.5))
    counts, majority_counts = (r.build_json()["unseen_rows"]["rare_class"] for r in (report, majority_report))
    assert counts["caught"] > 4 * counts["missed"]
    assert majority_counts["caught"] < majority_counts["missed"]
    assert report.summarize().headline == (
        f"“{rare_label}”: caught {counts['caught']}, missed {counts['missed']}, "
        f"false alarms {counts['false_alarms']}"
    )
    assert report.get_validation_metrics().error == majority_report.get_validation_metrics().error


def test_a_cleanly_separated_rare_class_has_no_false_alarms():
    a = np.append(np.linspace(0, 1, 190), np.linspace(1.5, 2, 10))
    run = assess(make_run(make_table({"a": a, "y": np.where(a > 1, "fail", "pass")})))
    assert run.accuracy.error == 0


@pytest.mark.parametrize("voting", ["majority", "consensus"])
def test_votes_agree_with_the_prediction_at_any_cutoff(voting):
    table = make_failure_table(row_count=300)
    run = assess(make_run(table, ge.Bagging(base=ge.LeastSquares(), bags=5, voting=voting)))
    for cutoff in (0.3, 0.5, 0.94):
        predictions = predict_table(apply_cutoff(run, cutoff), table)
        winners = predictions.vote_fractions.argmax(axis=1)
        is_decided = (predictions.vote_fractions.max(axis=1) > 0.999) | (voting == "majority")
        assert predictions.values.tolist() == np.where(is_decided, winners, -1).tolist()
    near_default, default = (apply_cutoff(run, cutoff).accuracy for cutoff in (0.5 + 1e-12, 0.5))
    assert near_default.predicted.tolist() == default.predicted.tolist()


def test_consensus_reports_its_accuracy_on_the_decided_rows():
    rng = np.random.default_rng(0)
    a = rng.normal(size=100)
    table = make_table({"a": a, "y": np.where(a + rng.normal(size=100) > 0, "high", "low")})
    run = assess(make_run(table, ge.Bagging(base=ge.LeastSquares(), bags=9, voting="consensus")))
    decided = run.accuracy.predicted >= 0
    accuracy = np.mean(run.accuracy.predicted[decided] == run.accuracy.actual[decided])
    assert 0.5 < decided.mean() < 1
    assert create_report(run).summarize().headline == (
        f"Right in {100 * accuracy:.3g}% of the {decided.sum()}% of cases that it decides"
    )
