"""Tests Automatic on designed experiments and other small tables."""

from itertools import combinations, combinations_with_replacement, product

import numpy as np
import pytest

import gmdh_engine as ge
from gmdh_engine.shared_options import NO_INPUT_HELPS

pytestmark = pytest.mark.usefixtures("disable_laws")

CENTERS, HALF_RANGES = np.array([85, 175, 1.2, 40]), np.array([5, 10, 0.5, 8])


def make_composite_design(factor_count):
    axial = 2 ** (factor_count / 4) * np.eye(factor_count)
    return np.vstack(
        [list(product([-1, 1], repeat=factor_count)), axial, -axial, np.zeros((4, factor_count))]
    )


def make_box_behnken_design(factor_count):
    axes = np.eye(factor_count)
    edges = [a * u + b * v for u, v in combinations(axes, 2) for a, b in product([-1, 1], repeat=2)]
    return np.vstack([edges, np.zeros((3, factor_count))])


DESIGNS = [*map(make_composite_design, (2, 3, 4)), *map(make_box_behnken_design, (3, 4))]


def decode_points(points):
    return CENTERS[: points.shape[1]] + HALF_RANGES[: points.shape[1]] * points


def expand_quadratic(points):
    products = [a * b for a, b in combinations_with_replacement(points.T, 2)]
    return np.column_stack([np.ones(len(points)), points, *products])


def test_planted_surfaces_are_as_accurate_as_the_full_quadratic():
    rng, ratios = np.random.default_rng(0), []
    for points in DESIGNS * 2:
        design, test_points = expand_quadratic(points), rng.uniform(-1, 1, (200, points.shape[1]))
        coefficients = rng.standard_normal(design.shape[1])
        signal, expected = design @ coefficients, expand_quadratic(test_points) @ coefficients
        y = signal + 0.15 * signal.std() * rng.standard_normal(len(points))
        model = ge.fit(decode_points(points), y, ge.Auto()).model
        full_errors = expand_quadratic(test_points) @ np.linalg.lstsq(design, y)[0] - expected
        errors = model.predict(decode_points(test_points)) - expected
        ratios.append(np.linalg.norm(errors) / np.linalg.norm(full_errors))
    assert np.exp(np.log(ratios).mean()) < 1.1


@pytest.mark.parametrize("has_blocks", [False, True])
def test_second_order_terms_are_centered_and_keep_their_parents(has_blocks):
    points = make_composite_design(2)
    noise = 0.1 * np.random.default_rng(1).standard_normal(len(points))
    y = 80 + points[:, 0] - 2 * points[:, 1] ** 2 + 1.5 * points[:, 0] * points[:, 1] + noise
    groups = [0] * 4 + [1] * 4 + [0, 0, 1, 1] if has_blocks else None
    model = ge.fit(decode_points(points), y, ge.Auto(), groups=groups).model
    main_effects = {
        part.inputs: coefficient
        for part, coefficient in zip(model.parts, model.coefficients, strict=True)
        if part.complexity == 1
    }
    assert main_effects == pytest.approx({(0,): 1 / 5, (1,): 0}, abs=0.02)


def test_noise_on_designs_selects_no_inputs():
    rng = np.random.default_rng(2)
    results = [
        ge.fit(decode_points(points), rng.standard_normal(len(points)), ge.Auto()) for points in DESIGNS * 4
    ]
    assert sum(result.reason == NO_INPUT_HELPS for result in results) >= 18


def test_many_weak_inputs_predict_almost_as_well_as_a_line():
    rng, ratios = np.random.default_rng(3), []
    for _ in range(6):
        X, X_test = rng.standard_normal((2, 40, 6))
        y, y_test = (inputs.sum(axis=1) + 2 * rng.standard_normal(40) for inputs in (X, X_test))
        errors = [
            np.linalg.norm(ge.fit(X, y, method).model.predict(X_test) - y_test)
            for method in (ge.Auto(), ge.LeastSquares())
        ]
        ratios.append(errors[0] / errors[1])
    assert np.mean(ratios) < 1.1


@pytest.mark.parametrize("row_count", [30, 5200])
def test_row_order_does_not_change_the_formula(row_count):
    rng = np.random.default_rng(4)
    X = (rng.standard_normal((row_count, 3)) + rng.standard_normal((row_count, 1))).round(1)
    y = (X[:, 0] ** 2 + 0.3 * X[:, 1] + rng.standard_normal(row_count)).round(1)
    order = rng.permutation(row_count)
    first, second = (ge.fit(X[rows], y[rows], ge.Auto(max_terms=4)) for rows in (slice(None), order))
    assert [level.quality for level in first.levels] == [level.quality for level in second.levels]
    assert first.model.parts == second.model.parts
    assert first.model.coefficients == pytest.approx(second.model.coefficients)
