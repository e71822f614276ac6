"""The search for a law, through `ge.fit`."""

import numpy as np
import pytest

import gmdh_engine as ge
from gmdh_engine import expressions as ex
from gmdh_engine.laws.solver import Solver

QUICK = ge.Laws(thorough=False)


def draw_inputs(row_count, column_count, seed=0, low=1, high=5):
    return np.random.default_rng(seed).uniform(low, high, (row_count, column_count))


def draw_noise(row_count, std, seed=1):
    return np.random.default_rng(seed).normal(0, std, row_count)


def get_sorted_magnitudes(model):
    return sorted(abs(value) for value in model.parameters.values())


@pytest.mark.parametrize(
    ("law", "max_complexity"),
    [
        (lambda a, b, c, d: a * b / (a + b), 7),
        (lambda a, b, c, d: -a * b * np.cos(c), 7),
        (lambda a, b, c, d: a / np.sqrt(1 + b**2 / c**2), 13),
        (lambda a, b, c, d: a * np.exp(-0.3 * b * c / d), 11),
        (lambda a, b, c, d: np.hypot(a - b, c - d), 12),
        (lambda a, b, c, d: a * np.log(b / c) - 2.5 * d, 11),
    ],
)
def test_exact_law_is_recovered_in_its_short_form_and_extrapolates(law, max_complexity):
    X, outside = draw_inputs(300, 4), draw_inputs(50, 4, seed=2, low=5, high=20)
    result = ge.fit(X, law(*X.T), QUICK)
    assert result.model.predict(outside) == pytest.approx(law(*outside.T), rel=1e-7)
    assert result.model.expression.complexity <= max_complexity
    assert "exactly" in str(result.reason)


@pytest.mark.parametrize(
    ("law", "constants"),
    [
        (lambda t: 212 * t / (3.4 + t), [3.4, 212]),
        (lambda t: 22 + 68 * np.exp(-0.2 * t), [0.2, 22, 68]),
        (lambda t: 50 * np.exp(-0.1 * t) * np.sin(1.3 * t + 0.4), [0.1, 0.4, 1.3, 50]),
    ],
)
def test_constants_of_a_noisy_curve_are_recovered_without_the_irrelevant_input(law, constants):
    X = draw_inputs(60, 2, low=0, high=20)
    model = ge.fit(X, law(X[:, 0]) + draw_noise(60, 0.4), QUICK).model
    assert model.inputs == (0,)
    assert get_sorted_magnitudes(model) == pytest.approx(constants, rel=0.05)


def test_twelve_rows_give_a_front_that_contains_the_selected_law():
    t = np.linspace(0, 30, 12)
    result = ge.fit(t, 22 + 68 * np.exp(-0.125 * t) + draw_noise(12, 0.5), QUICK, names=["a"])
    assert get_sorted_magnitudes(result.model) == pytest.approx([0.125, 22, 68], rel=0.05)
    assert "a" not in result.model.parameters
    assert len(result.alternatives) >= 4
    assert any(alternative.model is result.model for alternative in result.alternatives)


def test_exact_numbers_have_no_rounding_error():
    X = draw_inputs(100, 3)
    model = ge.fit(X, 0.35 * X[:, 0] ** 2 / X[:, 1] + X[:, 2], QUICK).model
    assert list(model.parameters.values()) == [0.35]


@pytest.mark.parametrize(("row_count", "column_count"), [(10, 1), (15, 4), (200, 5)])
def test_noise_gives_no_law_and_little_work(row_count, column_count, monkeypatch):
    solvers, initialize = [], Solver.__init__
    monkeypatch.setattr(
        Solver, "__init__", lambda self, monitor: solvers.append(self) or initialize(self, monitor)
    )
    result = ge.fit(draw_inputs(row_count, column_count), 10 + draw_noise(row_count, 1), QUICK)
    assert result.model.inputs == ()
    assert sum(solver.work for solver in solvers) < 1.5e5


def test_no_alternative_has_a_pole_between_the_rows():
    x = np.r_[np.linspace(0, 4, 20), np.linspace(6, 10, 20)]
    result = ge.fit(x, 1 / (x - 5) + draw_noise(40, 0.01), QUICK)
    for alternative in result.alternatives:
        assert np.abs(alternative.model.predict(np.linspace(0, 10, 2001))).max() < 25


def test_dose_response_is_defined_at_a_dose_of_zero():
    dose = np.tile([0, 0.1, 0.3, 1, 2, 3, 5, 10, 30, 100], 2)
    model = ge.fit(dose, 95 * dose**2.3 / (12 + dose**2.3), QUICK).model
    assert model.predict([0, 1000]) == pytest.approx([0, 95], abs=0.01)


def test_proportional_noise_gives_the_plain_power_law():
    x = 10 ** draw_inputs(60, 1, low=-2, high=4)[:, 0]
    result = ge.fit(x, 3.4 * x**0.8 * np.exp(draw_noise(60, 0.1)), QUICK)
    assert get_sorted_magnitudes(result.model) == pytest.approx([0.8, 3.4], rel=0.04)
    assert "relative errors" in str(result.notes[0])


def test_outlier_gets_no_term_and_is_reported():
    X = draw_inputs(60, 2)
    y = 2 * X[:, 0] * X[:, 1] ** 2 + draw_noise(60, 0.5)
    y[7] *= 10
    result = ge.fit(X, y, QUICK)
    assert get_sorted_magnitudes(result.model) == pytest.approx([2], rel=0.01)
    assert "almost no weight" in str(result.notes[0])


def test_constant_differs_by_category():
    x, codes = draw_inputs(90, 1, low=0.5, high=30)[:, 0], np.arange(90) % 3
    X = np.column_stack([x, codes == 1, codes == 2])
    y = np.array([100, 170, 60])[codes] * x / (4.3 + x) + draw_noise(90, 1)
    model = ge.fit(X, y, QUICK, blocks=[[1, 2]]).model
    assert model.predict([[1e6, 0, 0], [1e6, 1, 0], [1e6, 0, 1]]) == pytest.approx([100, 170, 60], rel=0.02)


def test_relevant_inputs_are_found_among_many_columns_and_rows():
    X = draw_inputs(6000, 30)
    model = ge.fit(X, X[:, 3] * X[:, 27] ** 2 / np.sqrt(X[:, 11]), QUICK).model
    assert model.inputs == (3, 11, 27)
    assert not any(isinstance(node, ex.Clip) for node in model.expression.iter_nodes())


def test_row_order_does_not_change_the_law():
    X = draw_inputs(200, 1)
    y = 3 * X[:, 0] ** 1.3 + draw_noise(200, 1)
    assert ge.fit(X, y, QUICK).model.parameters == ge.fit(X[::-1], y[::-1], QUICK).model.parameters


def test_stop_returns_the_best_law_reported_so_far():
    X, levels = draw_inputs(200, 2), []
    y = X[:, 0] * X[:, 1] + draw_noise(200, 0.1)

    def record_level(progress):
        if progress.level:
            levels.append(progress.level)

    result = ge.fit(X, y, ge.Laws(), record_level, lambda: len(levels) > 1)
    assert result.stopped
    assert result.model.inputs == (0, 1)


@pytest.mark.parametrize(
    "columns", [[np.ones(12)], [np.arange(12) % 2], [-np.arange(1.0, 13)], [np.arange(12) * 1e90]]
)
def test_degenerate_inputs_give_a_finite_model(columns):
    X = np.column_stack(columns)
    assert np.isfinite(ge.fit(X, np.arange(12) % 2 * 5 + np.arange(12) / 3, QUICK).model.predict(X)).all()


def test_fitted_exponent_of_a_two_valued_input_is_a_parameter():
    rng = np.random.default_rng(0)
    ratio, age = rng.uniform(0.3, 0.9, 300), rng.choice([28.0, 90.0], 300)
    y = 9 * age**0.216 / ratio * (1 + rng.normal(0, 0.01, 300))
    model = ge.fit(np.column_stack([ratio, age]), y, ge.Laws(thorough=False)).model
    assert len(model.parameters) >= 2
    np.testing.assert_allclose(
        model.predict([[0.5, 28], [0.5, 90]]), 18 * np.array([28, 90]) ** 0.216, rtol=0.01
    )
