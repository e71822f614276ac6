import numpy as np
import pytest
from reference import load_expected_cases, load_problem

from gmdh_engine.classification.metrics import compute_confusion_matrix, compute_log_loss, compute_roc_curve


def test_confusion_counts_undecided_rows_as_incorrect():
    matrix = compute_confusion_matrix(np.array([0, 0, 0, 1, 1, 1, 1]), np.array([0, 1, -1, 1, 1, 1, 0]), 3)
    assert matrix.counts.tolist() == [[1, 1, 0], [1, 3, 0], [0, 0, 0]]
    assert matrix.undecided.tolist() == [1, 0, 0]
    assert matrix.accuracy == 4 / 7
    assert matrix.precision == (1 / 2, 3 / 4, None)
    assert matrix.recall == (1 / 3, 3 / 4, None)


@pytest.mark.parametrize("case", load_expected_cases("ensembles.json", "indicator_classifier"))
def test_confusion_matches_the_reference(case):
    X, y, _ = load_problem(case["problem"])
    predicted = (X @ np.transpose(case["coefficients"]) + case["intercepts"]).argmax(axis=1)
    matrix = compute_confusion_matrix(np.searchsorted(case["classes"], y), predicted, len(case["classes"]))
    assert matrix.counts.tolist() == case["confusion"]
    assert matrix.accuracy == pytest.approx(case["accuracy"])


@pytest.mark.parametrize(("row_count", "decimals"), [(60, 1), (5000, 9)])
def test_roc_area_equals_concordance_and_points_match_thresholds(row_count, decimals):
    rng = np.random.default_rng(0)
    scores = rng.random(row_count).round(decimals)
    actual = (rng.random(row_count) < scores).astype(int)
    probabilities = np.column_stack([1 - scores, scores])
    roc = compute_roc_curve(actual, probabilities)
    differences = scores[actual == 1, None] - scores[actual == 0]
    assert roc.area == pytest.approx((np.sign(differences).mean() + 1) / 2)
    assert len(roc.true_positive_rates) <= 2001
    assert (roc.true_positive_rates[[0, -1]].tolist(), roc.false_positive_rates[[0, -1]].tolist()) == (
        [0, 1],
        [0, 1],
    )
    for point in range(0, len(roc.true_positive_rates), len(roc.true_positive_rates) // 5):
        predicted_positive = scores >= roc.thresholds[point]
        assert predicted_positive[actual == 1].mean() == pytest.approx(roc.true_positive_rates[point])
        assert predicted_positive[actual == 0].mean() == pytest.approx(roc.false_positive_rates[point])


def test_roc_needs_both_classes():
    assert compute_roc_curve(np.ones(3), np.full((3, 2), 0.5)) is None


def test_log_loss_uses_true_class_probability():
    probabilities = np.array([[0.9, 0.1], [0.7, 0.3], [0.2, 0.8]])
    assert compute_log_loss(np.array([0, 1, 1]), probabilities) == pytest.approx(-np.log(0.9 * 0.3 * 0.8) / 3)
