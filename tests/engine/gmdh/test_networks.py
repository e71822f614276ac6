"""MIA and RIA against a naive reference implementation, and the numerical safety of their formulas."""

from dataclasses import replace
from itertools import combinations, product

import numpy as np
import pytest

import gmdh_engine as ge
from gmdh_engine.expressions import Variable
from gmdh_engine.gmdh.criteria import CRITERIA
from gmdh_engine.gmdh.multilayer import layers, signals
from gmdh_engine.monitor import Monitor

NETWORKS = pytest.mark.parametrize("method", [ge.Mia, ge.Ria])


def iter_reference_scores(problem, method, oracle):
    """Yield each layer's best scores, fitting one pair at a time."""
    oracle_instance = oracle(problem, method)
    term_count = {"linear": 2, "linear_cov": 3, "quadratic": 5}[method.polynomial]
    train_rows = slice(None) if method.criterion == "k_fold" else ~oracle_instance.B
    pairs = combinations(problem.X.T, 2)
    for _ in range(method.max_terms):
        designs = [np.column_stack([u, v, u * v, u * u, v * v][:term_count]) for u, v in pairs]
        best = sorted(
            (oracle_instance.score(design, method.criterion), index) for index, design in enumerate(designs)
        )
        yield [score for score, _ in best[: method.k_best]]
        outputs = []
        for _, index in best[: method.k_best]:
            Z = np.column_stack([designs[index], np.ones(problem.row_count)])
            fit = np.linalg.lstsq(
                (Z * oracle_instance.sqrt_weights[:, None])[train_rows],
                (problem.y * oracle_instance.sqrt_weights)[train_rows],
            )
            outputs.append(Z @ fit[0])
        pairs = combinations(outputs, 2) if isinstance(method, ge.Mia) else product(problem.X.T, outputs)


@pytest.fixture
def nonlinear_data(regression_factory):
    X, y, _ = regression_factory(120, 5, 3, noise=0.5)
    return X + 1, y + X[:, 0] * X[:, 1] + X[:, 4] ** 2


def assert_matches_reference(problem, method, oracle):
    levels = method.search(problem, Monitor()).levels
    for level, scores in zip(levels, iter_reference_scores(problem, method, oracle), strict=True):
        assert [model.score for model in level.models] == pytest.approx(scores, rel=1e-6)


@NETWORKS
@pytest.mark.parametrize("criterion", CRITERIA)
def test_every_criterion(nonlinear_data, oracle_class, method, criterion):
    method = method(criterion=criterion, k_best=3, max_terms=2, limit=0, all_levels=True, folds=3)
    assert_matches_reference(ge.make_problem(*nonlinear_data), method, oracle_class)


@NETWORKS
@pytest.mark.parametrize("polynomial", ["linear", "linear_cov", "quadratic"])
@pytest.mark.parametrize("block_size", [2, 96])
def test_weighted_rows_in_chunks_and_pairs_in_blocks(
    nonlinear_data, oracle_class, monkeypatch, method, polynomial, block_size
):
    monkeypatch.setattr(layers, "_BLOCK_SIZE", block_size)
    for name, value in {"_CHUNK_ROWS": 12, "_TASK_ELEMENTS": 200, "_MIN_PARALLEL_ELEMENTS": 0}.items():
        monkeypatch.setattr(signals, name, value)
    problem = replace(ge.make_problem(*nonlinear_data), weights=1.0 + np.arange(120) % 3)
    method = method(polynomial=polynomial, k_best=4, max_terms=3, limit=0, all_levels=True)
    assert_matches_reference(problem, method, oracle_class)


@NETWORKS
def test_formula_is_ordered_by_layer(nonlinear_data, method):
    model = ge.fit(*nonlinear_data, method()).model
    assignments = model.build_assignments()
    assert model.nodes[-1].layer > 1
    assert [assignment.is_output for assignment in assignments] == [False] * (len(assignments) - 1) + [True]
    assert assignments[-1].name == f"f{model.nodes[-1].layer}_1"
    for node in model.nodes:
        source_layers = [
            model.nodes[source.index].layer for source in node.sources if isinstance(source, Variable)
        ]
        assert set(source_layers) == ({node.layer - 1} if node.layer > 1 else set())


@NETWORKS
def test_formula_reproduces_search_score_with_offset_binary_and_forced_inputs(nonlinear_data, method):
    X, y = nonlinear_data
    X = np.column_stack([X[:, :2] + 1e6, X[:, 2] > 1, 1e9 * X[:, 3:]])
    result = ge.fit(X, y, method(split="tail", refit=False, max_terms=4, all_levels=True), forced=[3])
    for best in (level.models[0] for level in result.levels[1:]):
        assert ((best.model.predict(X[60:]) - y[60:]) ** 2).sum() == pytest.approx(best.score, rel=1e-6)
        assert dict(best.model.nodes[-1].forced)[3] != 0


@NETWORKS
def test_refitting_gives_each_node_its_least_squares_fit_on_all_rows(nonlinear_data, method):
    X, y = nonlinear_data
    model = ge.fit(X, y, method(max_terms=4, limit=0, all_levels=True, clip=False)).model
    outputs = []
    for node in model.nodes:
        u, v = (source.evaluate(X.T, outputs) for source in node.sources)
        Z = np.column_stack([np.ones(len(y)), u, v, u * v, u * u, v * v])
        outputs.append(Z @ np.linalg.lstsq(Z, y)[0])
    assert model.nodes[-1].layer > 2
    np.testing.assert_allclose(model.predict(X), outputs[-1], atol=1e-7)


@NETWORKS
def test_predictions_for_outliers_are_clipped(nonlinear_data, method):
    X, y = nonlinear_data
    outliers = np.random.default_rng(0).standard_normal((50, 5)) * np.logspace(0, 90, 50)[:, None]
    predictions = ge.fit(X, y, method(max_terms=12, all_levels=True)).model.predict(outliers)
    assert np.abs(predictions - y.mean()).max() < 2 * np.ptp(y)


@NETWORKS
@pytest.mark.parametrize("limit", [None, 0])
def test_exact_fit_ends_the_search_and_extrapolates(nonlinear_data, method, limit):
    X = nonlinear_data[0]
    result = ge.fit(X, X[:, 1] * X[:, 3] + 2, method(limit=limit))
    assert result.levels[-1].size == 1
    np.testing.assert_allclose(result.model.predict(10 * X), 100 * X[:, 1] * X[:, 3] + 2, atol=1e-8)


def test_rounding_error_adds_no_layers(regression_factory):
    X, y, _ = regression_factory(200, 3, 3, noise=0)
    result = ge.fit(X, y, ge.Ria(polynomial="linear", limit=0))
    assert result.levels[-1].quality < 1e-12
    assert result.levels[-2].quality > 1e-15 * y.var() * len(y)


def test_too_many_inputs_raise_option_error():
    with pytest.raises(ge.OptionError, match="MULTI"):
        ge.fit(np.eye(4, 4001), np.arange(4), ge.Mia())


@pytest.mark.parametrize("method", [ge.Mia, ge.Ria])
def test_exact_network_has_no_terms_of_rounding_error(method):
    X = np.random.default_rng(0).uniform(1, 9, (80, 3))
    line, product = ge.fit(X, 3 + 2 * X[:, 0], method()).model, ge.fit(X, X[:, 0] * X[:, 2], method()).model
    assert (line.size, line.inputs) == (1, (0,))
    assert (product.size, product.nodes[-1].intercept) == (1, 0)
