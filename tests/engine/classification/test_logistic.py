import numpy as np
import pytest
import scipy

from gmdh_engine.classification import logistic
from gmdh_engine.classification.logistic import LabeledData, compute_loo_probabilities, fit_logistic
from gmdh_engine.monitor import Monitor


def make_labeled_data(class_count, coupled, row_count=90, term_count=3):
    rng = np.random.default_rng(class_count)
    design = np.vstack([np.ones(row_count), rng.standard_normal((term_count, row_count))])
    scores = rng.standard_normal((class_count, term_count + 1)) @ design + rng.gumbel(
        size=(class_count, row_count)
    )
    return LabeledData(
        design, scores.argmax(axis=0), rng.integers(1, 3, row_count) * 1.0, class_count, coupled
    )


def fit_from_zero(data, penalty=0.5):
    return fit_logistic(data, penalty, np.zeros(data.shape), Monitor())


@pytest.mark.parametrize("quasi_newton", [False, True])
@pytest.mark.parametrize(("class_count", "coupled"), [(2, False), (4, True), (4, False)])
def test_loss_matches_scipy_minimize(class_count, coupled, quasi_newton, monkeypatch):
    if quasi_newton:
        monkeypatch.setattr(logistic, "_MAX_NEWTON_COST", 0)
    data = make_labeled_data(class_count, coupled)

    def compute_loss(flat):
        W = flat.reshape(data.shape)
        scores = np.vstack([np.zeros((class_count - len(W), 90)), W @ data.design])
        log_probabilities = scipy.special.log_softmax(scores, axis=0)[data.codes, np.arange(90)]
        return -data.weights @ log_probabilities + 0.25 * (W[:, 1:] ** 2).sum() + 0.005 * (W[:, 0] ** 2).sum()

    reference = scipy.optimize.minimize(compute_loss, np.zeros(data.shape).ravel())
    assert compute_loss(fit_from_zero(data).ravel()) == pytest.approx(reference.fun, abs=0.01)


@pytest.mark.parametrize(("class_count", "coupled"), [(2, False), (3, True)])
def test_loo_probabilities_match_explicit_refits(class_count, coupled):
    data = make_labeled_data(class_count, coupled)
    W = fit_from_zero(data)
    expected = []
    for row in range(90):
        loo_W = fit_logistic(data.select_rows(np.delete(np.arange(90), row)), 0.5, W, Monitor())
        expected.append(data.select_true_class(data.compute_probabilities(loo_W @ data.design))[row])
    in_sample = data.select_true_class(data.compute_probabilities(W @ data.design))
    mean_error = np.abs(compute_loo_probabilities(data, W, 0.5) - expected).mean()
    assert mean_error < 0.05 * np.abs(in_sample - expected).mean()
