import numpy as np
import pytest

import gmdh_engine as ge
from gmdh_engine.fitting import solve
from gmdh_engine.monitor import Monitor


def make_ordinal_problem(class_count):
    """The classes are quantiles of a score with two linear effects and their product."""
    rng = np.random.default_rng(0)
    X = rng.normal(10, 1, (1000, 5))
    scores = 2 * X[:, 0] + X[:, 1] + (X[:, 0] - 10) * (X[:, 1] - 10) + 0.5 * rng.logistic(size=1000)
    codes = np.digitize(scores, np.quantile(scores, np.arange(1, class_count) / class_count))
    return ge.make_problem(X, codes, classify=True)


@pytest.mark.parametrize("class_count", [5, 12])
def test_one_product_serves_all_classes(class_count):
    problem = make_ordinal_problem(class_count)
    result = solve(problem, ge.Auto(), Monitor())
    assert sorted(part.inputs for part in result.model.parts) == [(0,), (0, 1), (1,)]
    assert not result.exact
    model = solve(problem, ge.Auto(), Monitor(), with_levels=False).model
    assert model.parts == result.model.parts
    np.testing.assert_allclose(
        model.probabilities(problem.X), result.model.probabilities(problem.X), atol=1e-3
    )


def test_term_limit_and_forced_input_apply_to_all_classes_together():
    problem = make_ordinal_problem(5)
    model = ge.fit(problem.X, problem.y, ge.Auto(max_terms=2), forced=[4], classify=True).model
    assert (model.size, model.inputs) == (2, (0, 4))


def test_inputs_that_only_identify_groups_give_no_curves():
    rng = np.random.default_rng(1)
    groups = np.repeat(np.arange(30), 20)
    X = rng.normal(size=(30, 4))[groups] + rng.normal(0, 0.01, (600, 4))
    labels = (rng.random(30) < 0.5)[groups]
    assert ge.fit(X, labels, ge.Auto()).model.size > 3
    assert ge.fit(X, labels, ge.Auto(), groups=groups).model.size <= 1
