"""Default settings on designed experiments, which are too small to split."""

from itertools import combinations, product

import numpy as np
import pytest

import gmdh_engine as ge
from gmdh_engine.shared_options import NO_INPUT_HELPS

METHODS = [ge.Combi, ge.Multi, ge.Mia, ge.Ria, ge.BestSubset, ge.Forward, ge.Backward, ge.Stepwise]
COMPOSITE = np.vstack(
    [list(product((-1, 1), repeat=2)), 2**0.5 * np.eye(2), -(2**0.5) * np.eye(2), np.zeros((5, 2))]
)
BOX_BEHNKEN = np.vstack(
    [
        [
            np.array(signs) @ pair
            for pair in combinations(np.eye(3), 2)
            for signs in product((-1, 1), repeat=2)
        ],
        np.zeros((3, 3)),
    ]
)


def expand_quadratic(points):
    first, second = np.triu_indices(points.shape[1])
    return np.column_stack([points, points[:, first] * points[:, second]])


def iter_surfaces(count):
    """Yield the terms of a design, a response with 15% noise, and the true response."""
    rng = np.random.default_rng(0)
    for design in (COMPOSITE, BOX_BEHNKEN) * (count // 2):
        X = expand_quadratic(design)
        signal = X @ rng.normal(size=X.shape[1])
        yield X, signal + 0.15 * signal.std() * rng.normal(size=len(X)), signal


@pytest.mark.parametrize("method", METHODS)
def test_quadratic_surface_is_fitted_about_as_well_as_by_the_full_model(method):
    log_ratios = []
    for X, y, signal in iter_surfaces(10):
        model, full_model = ge.fit(X, y, method()).model, ge.fit(X, y, ge.LeastSquares()).model
        assert model.inputs
        log_ratios.append(np.log(np.std(model.predict(X) - signal) / np.std(full_model.predict(X) - signal)))
    assert np.exp(np.mean(log_ratios)) < 1.25


@pytest.mark.parametrize("method", METHODS)
def test_noise_on_a_design_gives_the_mean(method):
    rng = np.random.default_rng(1)
    sizes = [ge.fit(X, rng.normal(size=len(X)), method()).model.size for X, _, _ in iter_surfaces(20)]
    assert sizes.count(0) >= 18


@pytest.mark.parametrize("method", [ge.Mia, ge.Ria])
def test_network_fits_curvature_from_the_factors_alone(method):
    X, y, signal = next(iter_surfaces(2))
    assert np.std(ge.fit(X[:, :2], y, method()).model.predict(X[:, :2]) - signal) < 0.2 * signal.std()


def test_combi_selects_the_best_penalized_subset_of_all_sizes():
    for X, y, _ in iter_surfaces(6):
        result = ge.fit(X, y, ge.Combi())
        assert result.exact
        assert result.model.terms == ge.fit(X, y, ge.BestSubset()).model.terms


@pytest.mark.parametrize("options", [{"limit": 0}, {"split": "tail"}, {"criterion": "k_fold"}], ids=str)
def test_explicit_settings_keep_the_split(options):
    X, y, _ = next(iter_surfaces(2))
    assert len(ge.Combi(**options).split_rows(ge.make_problem(X, y)).rows_by_part) > 1


def test_search_that_stops_at_the_mean_is_not_exact():
    rng = np.random.default_rng(0)
    result = ge.fit(rng.normal(size=(200, 8)), rng.normal(size=200), ge.Combi())
    assert (result.reason, result.exact) == (NO_INPUT_HELPS, False)


@pytest.mark.parametrize("method", [ge.Combi, ge.Forward])
def test_jointly_significant_weak_effects_are_not_called_useless(method):
    rng = np.random.default_rng(0)
    basis = np.linalg.qr(np.column_stack([np.ones(200), rng.normal(size=(200, 13))]))[0][:, 1:]
    X = basis[:, :12]
    result = ge.fit(X, 2 * X.sum(axis=1) + 187**0.5 * basis[:, 12], method())  # Every t statistic is 2.
    assert not result.model.inputs
    assert "together the inputs do have an effect" in str(result.reason)


@pytest.mark.parametrize("method", [ge.Combi, ge.Mia, ge.Forward, ge.Stepwise])
@pytest.mark.parametrize("reading_error", [0.0, 0.3])
def test_repeated_readings_of_a_specimen_are_not_independent_evidence(method, reading_error):
    rng = np.random.default_rng(0)
    sizes = []
    for _ in range(10):
        X = rng.normal(size=(15, 5)).repeat(4, axis=0)
        y = rng.normal(size=15).repeat(4) + reading_error * rng.normal(size=60)
        sizes.append(ge.fit(X, y, method()).model.size)
    assert sizes.count(0) >= 9
    assert 0 in ge.fit(X, y + 3 * X[:, 0], method()).model.inputs


@pytest.mark.parametrize("method", [ge.Combi, ge.BestSubset])
def test_nearly_as_many_terms_as_rows_do_not_give_a_large_model(method):
    rng = np.random.default_rng(0)
    for _ in range(8):
        X = rng.normal(size=(18, 16))
        assert ge.fit(X, X[:, :3].sum(axis=1) + 0.3 * rng.normal(size=18), method()).model.size <= 5
