"""Squares and products are built from centered inputs."""

from functools import partial
from itertools import product

import numpy as np
import pytest
from factories import make_table

import gmdh_engine as ge
from gmdh_desktop.config import Preparation, RunConfig
from gmdh_desktop.preprocessing.expansion import normalize_term_name, uncenter_forced_terms
from gmdh_desktop.printers.text import format_term_name
from gmdh_desktop.workflow.run import fit_table

CODED = np.array([*product((-1, 0, 1), repeat=2), (0, 0), (0, 0)], dtype=float)
QUADRATIC = Preparation(squares=True, products=True)


def fit_design(centers, half_ranges, method, **options):
    a, b = CODED.T
    y = 3 * a - 2 * b + a * a + a * b + np.random.default_rng(0).normal(0, 0.2, len(a))
    inputs = centers + half_ranges * CODED
    table = make_table({"a": inputs[:, 0], "b": inputs[:, 1], "y": y})
    return fit_table(table, RunConfig("y", ("a", "b"), method=method, preparation=QUADRATIC, **options))


def test_t_statistics_in_natural_units_equal_those_in_coded_units():
    coded = fit_design(0, 1, ge.LeastSquares())
    natural = fit_design(np.array([85, -1.25]), np.array([5, 0.25]), ge.LeastSquares())
    assert coded.preprocessor.names[2:] == ("a²", "b²", "a·b")
    assert natural.preprocessor.names[2:] == ("(a - 85)²", "(1.25 + b)²", "(a - 85)·(1.25 + b)")
    assert natural.statistics.t[1:] == pytest.approx(coded.statistics.t[1:])
    assert natural.statistics.vif.max() < 2


@pytest.mark.parametrize("name", ["(b - 40)^2", "(b - 41.5)²"])
def test_forced_square_is_found_whatever_its_center(name):
    run = fit_design(40, 5, ge.Forward(), forced=(name,))
    assert [run.preprocessor.names[index] for index in run.preprocessor.forced] == ["(b - 40)²"]


def test_product_names_are_normalized_with_units_in_parentheses():
    assert normalize_term_name("(Temp (C) - 1.5e+06)·(2 + b)") == normalize_term_name("Temp (C)*b")


def test_term_forced_without_a_center_is_uncentered():
    preprocessor = fit_design(40, 5, ge.Forward()).preprocessor
    format_name = partial(format_term_name, features=preprocessor.features)
    terms = uncenter_forced_terms(preprocessor.terms, ["a*b", "b^2", "(a - 40)²"], format_name)
    assert list(map(format_name, terms)) == ["a", "b", "(a - 40)²", "b²", "a·b"]
