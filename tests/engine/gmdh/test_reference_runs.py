"""Complete runs and individual scores against those of the gmdh package."""

import numpy as np
import pytest
from reference import load_expected_cases, load_problem

import gmdh_engine as ge
from gmdh_engine.expressions import Input


def load_cases(name):
    return pytest.mark.parametrize("case", load_expected_cases(name), ids=lambda case: case and case["id"])


def build_criterion(kind, first, second="", **options):
    if kind == "single":
        return first.lower()
    return (ge.Parallel if kind == "parallel" else ge.Sequential)(first.lower(), second.lower(), **options)


def run_case(method, case, **options):
    X, y, names = load_problem(case["problem"])
    shared_options = {name: case[name] for name in ("test_size", "p_average", "limit")}
    criterion = build_criterion(**case["criterion"])
    result = ge.fit(X, y, method(criterion=criterion, split="tail", refit=False, **shared_options, **options))
    assert [level.quality for level in result.levels] == pytest.approx(
        [level["E"] for level in case["levels"]], rel=1e-6
    )
    assert [level.candidate_count for level in result.levels] == [
        level["candidates"] for level in case["levels"]
    ]
    assert result.chosen == (case["chosen_level"] - 1, 0)
    assert result.levels[result.chosen[0]].models[0].score == pytest.approx(case["criterion_value"], rel=1e-6)
    np.testing.assert_allclose(result.model.predict(X[case["sample_rows"]]), case["sample_predictions"], 1e-6)
    assert ((result.model.predict(X) - y) ** 2).sum() == pytest.approx(case["sse_all_rows"], rel=1e-6)
    window = y[-X.shape[1] :]
    for value in case.get("forecast", []):
        window = np.append(window[1:], result.model.predict(window[None]))
        assert window[-1] == pytest.approx(value, rel=1e-5)
    return result, names


def check_linear(result, names, case):
    assert [list(level.models[0].terms) for level in result.levels] == [
        level["best"] for level in case["levels"]
    ]
    assert [names[term] for term in result.model.terms] == case["terms"]
    np.testing.assert_allclose(result.model.coefficients, case["coefficients"], 1e-6)
    assert result.model.intercept == pytest.approx(case["intercept"], rel=1e-6)


@load_cases("gmdh_combi.json")
def test_combi(case):
    result, names = run_case(ge.Combi, case)
    check_linear(result, names, case)
    assert result.exact


@load_cases("gmdh_multi.json")
def test_multi(case):
    check_linear(*run_case(ge.Multi, case, k_best=case["k_best"]), case)


def check_network(method, case):
    result, names = run_case(method, case, k_best=case["k_best"], polynomial=case["polynomial_type"].lower())
    nodes = result.model.nodes
    assert [node.name for node in nodes] == [node["name"] for node in case["nodes"]]
    for node, expected_node in zip(nodes, case["nodes"], strict=True):
        sources = [names[s.index] if isinstance(s, Input) else nodes[s.index].name for s in node.sources]
        assert sources == expected_node["inputs"]
        np.testing.assert_allclose(node.coefficients, expected_node["coefficients"], 1e-6)
        assert node.intercept == pytest.approx(expected_node["intercept"], rel=1e-6)


@load_cases("gmdh_mia.json")
def test_mia(case):
    check_network(ge.Mia, case)


@load_cases("gmdh_ria.json")
def test_ria(case):
    check_network(ge.Ria, case)
