"""Tests when Automatic returns a law, and its Pareto front."""

import numpy as np
import pytest

import gmdh_engine as ge
from gmdh_engine.auto import method
from gmdh_engine.formula import ParametricModel


def compute_temperature(time):
    return 21 + 65 * np.exp(-time / 18)


@pytest.mark.parametrize("ordered", [False, True])
def test_cooling_curve_gives_a_law_that_extrapolates(ordered):
    time = np.linspace(0, 60, 40)
    y = compute_temperature(time) + 0.4 * np.random.default_rng(0).standard_normal(40)
    problem = ge.make_problem(time, y, ordered=ordered)
    result = ge.fit(time, y, ge.Auto(), ordered=ordered)
    assert isinstance(result.model, ParametricModel)
    assert result.model.predict([200.0]) == pytest.approx(21, abs=1)
    assert result.model in [alternative.model for alternative in result.alternatives]
    for alternative in result.alternatives:
        model = ge.choose(problem, ge.Auto(), result, alternative.level, alternative.rank).model
        assert model.predict(time) == pytest.approx(alternative.model.predict(time))


def test_oscillation_that_no_approximation_fits_gives_a_law():
    time = np.linspace(0, 10, 120)
    expected = 5 * np.exp(-0.2 * time) * np.cos(6 * time)
    model = ge.fit(time, expected + 0.05 * np.random.default_rng(1).standard_normal(120), ge.Auto()).model
    assert model.predict(time) == pytest.approx(expected, abs=0.1)


def test_noise_gives_no_law():
    rng = np.random.default_rng(2)
    models = [ge.fit(rng.uniform(1, 9, 15), 10 + rng.standard_normal(15), ge.Auto()).model for _ in range(5)]
    assert not any(isinstance(model, ParametricModel) for model in models)


def test_laws_are_not_searched_for_classes_or_a_noisy_line(monkeypatch):
    monkeypatch.setattr(method, "search_laws", lambda *_: pytest.fail("search_laws was called"))
    rng = np.random.default_rng(3)
    X = rng.uniform(1, 9, (150, 3))
    assert ge.fit(X, X[:, 0] + rng.standard_normal(150), ge.Auto()).model.inputs == (0,)
    assert ge.fit(X, X[:, 0] * X[:, 1] > 20, ge.Auto()).model.inputs[:2] == (0, 1)


@pytest.mark.usefixtures("disable_laws")
def test_default_is_the_shortest_formula_within_two_percent():
    rng = np.random.default_rng(4)
    X = rng.standard_normal((4000, 3))
    result = ge.fit(X, X @ [3, 1, 0.13] + rng.standard_normal(4000), ge.Auto(max_terms=4))
    assert [alternative.model.size for alternative in result.alternatives] == [0, 1, 2, 3]
    assert result.alternatives[2].error < 1.02 * result.alternatives[3].error
    assert result.model.inputs == (0, 1)


@pytest.mark.usefixtures("disable_laws")
def test_weak_but_significant_effect_is_kept():
    rng = np.random.default_rng(5)
    X = rng.standard_normal((4000, 2))
    assert ge.fit(X, 0.13 * X[:, 0] + rng.standard_normal(4000), ge.Auto(max_terms=2)).model.inputs == (0,)


@pytest.mark.parametrize("law", [lambda a, b: 3 * a**2 / b, lambda a, b: a * b + 2], ids=["power", "product"])
def test_exact_law_is_not_clipped_beyond_the_data(law):
    X = np.random.default_rng(0).uniform(1, 5, (200, 2))
    model = ge.fit(X, law(*X.T), ge.Auto()).model
    np.testing.assert_allclose(model.predict([[1e6, 1e-5]]), law(1e6, 1e-5), rtol=1e-6)
