import numpy as np
import pandas as pd
from sklearn.utils.estimator_checks import parametrize_with_checks

import gmdh_engine as ge
from gmdh_engine.sklearn import GmdhClassifier, GmdhRegressor


# Forward selection keeps the checks quick; the adapter is the same for every method.
@parametrize_with_checks([GmdhRegressor(ge.Forward()), GmdhClassifier(ge.Forward())])
def test_scikit_learn_estimator_checks(estimator, check):
    check(estimator)


def test_default_method_predicts_like_the_engine():
    rng = np.random.default_rng(0)
    X = pd.DataFrame(rng.normal(size=(200, 3)), columns=["a", "b", "c"])
    y = 2 * X["b"] + rng.normal(size=200)
    expected = ge.fit(X, y, ge.Auto()).model.predict(X)
    np.testing.assert_allclose(GmdhRegressor().fit(X, y).predict(X), expected)
