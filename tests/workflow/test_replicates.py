from itertools import product

import numpy as np
import pytest
from factories import make_run, make_table

import gmdh_engine as ge
from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.workflow.assessing import assess
from gmdh_engine.replicates import find_replicate_groups


def make_replicated_data(replicate_count, signal=0.0, seed=0):
    """Return (X, y) for 30 replicated cases, each with a random effect and a small measurement error."""
    rng = np.random.default_rng(seed)
    X = rng.uniform(1, 10, (30, 6)).round(2)
    y = np.repeat(signal * X[:, 0] + rng.normal(size=30), replicate_count)
    return np.repeat(X, replicate_count, axis=0), y + rng.normal(0, 0.05, len(y))


def make_table_from_arrays(X, y):
    return make_table({f"x{k}": column for k, column in enumerate(X.T)} | {"y": y})


@pytest.mark.parametrize("is_classification", [False, True])
def test_replicates_do_not_leak_across_folds(is_classification):
    X, y = make_replicated_data(3)
    message = create_report(
        assess(
            make_run(
                make_table_from_arrays(X, np.where(y > 0, "a", "b") if is_classification else y), ge.Auto()
            )
        )
    ).format_headline()
    assert message.startswith("No input helps.")
    assert message.endswith("Rows with the same inputs were left out together.")


def test_auto_does_not_overfit_replicates_and_fits_all_rows():
    X, y = make_replicated_data(np.arange(30) % 4 + 1, signal=2)
    model = ge.fit(X, y, ge.Auto()).model
    assert 0 in model.terms
    assert model.size <= 2
    least_squares_model = ge.fit(X[:, model.terms], y, ge.LeastSquares()).model
    assert model.coefficients == pytest.approx(least_squares_model.coefficients)


def test_replicates_do_not_reduce_standard_error():
    unreplicated, replicated = (
        assess(make_run(make_table_from_arrays(*make_replicated_data(replicate_count, 2)))).accuracy
        for replicate_count in (1, 5)
    )
    assert replicated.error == pytest.approx(unreplicated.error, rel=0.2)
    assert replicated.uncertainty == pytest.approx(unreplicated.uncertainty, rel=0.3)


def test_repeated_factor_levels_are_not_replicates():
    factorial_design = np.repeat(list(product(range(4), repeat=3)), 3, axis=0)
    dose, region = np.repeat(np.arange(1.0, 13), 40), np.repeat(np.arange(20), 4)
    assert find_replicate_groups(factorial_design.T, len(factorial_design), 0) is None
    assert find_replicate_groups([dose, np.log(dose)], len(dose), 0) is None
    assert find_replicate_groups([region, region * 1.5], len(region), indicator_count=19) is None
    assert (find_replicate_groups([region, region * 1.5], len(region), indicator_count=0) == region).all()
