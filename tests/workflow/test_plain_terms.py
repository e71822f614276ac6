import numpy as np
import pytest
from factories import make_run, make_table

import gmdh_engine as ge
from gmdh_desktop.workflow.assessing import assess


def fit_target(compute_target, method, noise):
    rng = np.random.default_rng(0)
    a, b, c = rng.uniform(1, 9, (3, 120)).round(2)
    table = make_table({"a": a, "b": b, "c": c, "y": compute_target(a, b, c) + noise * rng.normal(size=120)})
    return make_run(table, method, preparation={"squares": True, "products": True})


def list_term_names(run):
    return [run.term_names[index] for index in run.model.inputs]


@pytest.mark.parametrize("method", [ge.Combi(), ge.Stepwise(), ge.Auto()])
@pytest.mark.parametrize("noise", [0.0, 0.5])
@pytest.mark.parametrize(
    ("compute_target", "expected"),
    [
        (lambda a, b, c: 2 * a * b, ["a·b"]),
        (lambda a, b, c: a**2 + 3 * c, ["c", "a²"]),
        (lambda a, b, c: a**2 + a * b, ["a²", "a·b"]),
    ],
)
def test_pure_powers_and_products_are_single_terms(compute_target, expected, method, noise):
    assert list_term_names(fit_target(compute_target, method, noise)) == expected


def test_surface_with_an_inner_optimum_stays_centered():
    run = fit_target(lambda a, b, c: b**2 - (a - 7) ** 2, ge.Combi(), 0.5)
    first, second, third = list_term_names(run)
    assert (first, third) == ("a", "b²")
    assert second.startswith("(a - ")
    validation = assess(run).accuracy
    assert np.std(validation.predicted - validation.actual) < 0.6


def test_weak_interaction_of_an_experiment_keeps_its_main_effects():
    a, b = np.tile(np.meshgrid([8.0, 10, 12], [8.0, 10, 12]), 2).reshape(2, -1)
    y = a * b + np.random.default_rng(0).normal(0, 3, 18)
    run = make_run(make_table({"a": a, "b": b, "y": y}), ge.Combi(), preparation={"products": True})
    assert list_term_names(run) == ["a", "b", "(a - 10)·(b - 10)"]
