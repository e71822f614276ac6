import numpy as np
import pytest

import gmdh_engine as ge

MEMBERS = (ge.Combi(max_terms=1), ge.LeastSquares(), ge.Mia())
X = np.random.default_rng(0).standard_normal((150, 4))
Y = X[:, 0] + X[:, 1] + 0.3 * np.random.default_rng(1).standard_normal(150)


@pytest.mark.parametrize(("weights", "expected_weights"), [((), [1 / 3] * 3), ((1, 1, 2), [0.25, 0.25, 0.5])])
def test_regression_predicts_weighted_mean(weights, expected_weights):
    result = ge.fit(X, Y, ge.Committee(MEMBERS, weights=weights))
    member_predictions = [ge.fit(X, Y, member).model.predict(X) for member in MEMBERS]
    assert result.model.predict(X) == pytest.approx(np.dot(expected_weights, member_predictions))
    assert [level.size for level in result.levels] == [1, 2, 3]


@pytest.mark.parametrize("y", [Y, Y > 0])
def test_lower_error_gives_higher_weight(y):
    result = ge.fit(X, y, ge.Committee(MEMBERS, voting="weighted"))
    assert result.errors[0] > 1.5 * result.errors[1]
    assert result.weights[0] < result.weights[1]
    assert sum(result.weights) == pytest.approx(1)


def test_classification_predicts_majority_class():
    member_predictions = np.array([ge.fit(X, Y > 0, member).model.predict(X) for member in MEMBERS])
    model = ge.fit(X, Y > 0, ge.Committee(MEMBERS)).model
    assert (model.predict(X) == (member_predictions.sum(axis=0) > 1)).all()
    assert model.poll(X).fractions[:, 1] == pytest.approx(member_predictions.mean(axis=0))


def test_cancellation_keeps_first_member():
    result = ge.fit(X, Y, ge.Committee(MEMBERS), stop=lambda: True)
    assert (result.stopped, result.weights) == (True, (1.0,))


@pytest.mark.parametrize("members", [(), ("combi",), (ge.Bagging(),)])
def test_members_must_be_single_methods(members):
    with pytest.raises(ge.OptionError, match="method"):
        ge.Committee(members)
