"""Textbook settings reproduce the gmdh package and R, as recorded by tools/reference_results.py."""

import json
from pathlib import Path

import numpy as np
import pytest

import gmdh_engine as ge
from gmdh_engine.statistics import linear_statistics

EXPECTED = json.loads(Path(__file__).with_name("reference_results.json").read_text(encoding="utf-8"))
TABLES = {case["table"]: np.array(case["rows"]) for case in EXPECTED["tables"]}
PATH_METHODS = {"exhaustive": ge.BestSubset, "forward": ge.Forward, "backward": ge.Backward}


def parametrize_cases(section):
    return pytest.mark.parametrize("case", EXPECTED[section], ids=lambda case: case["table"])


def load_table(case):
    return TABLES[case["table"]][:, :-1], TABLES[case["table"]][:, -1]


@parametrize_cases("gmdh")
def test_gmdh_method_matches_gmdh_package(case):
    X, y = load_table(case)
    options = {"split": "tail", "limit": 0, "refit": False} | case["options"]
    if isinstance(pair := options.get("criterion"), dict):
        options["criterion"] = (ge.Parallel if "alpha" in pair else ge.Sequential)(**pair)
    if "polynomial" in options:
        options["clip"] = False
    predictions = ge.fit(X, y, getattr(ge, case["method"])(**options)).model.predict(X)
    assert predictions[: len(case["predictions"])] == pytest.approx(case["predictions"], rel=1e-6)
    assert ((predictions - y) ** 2).sum() == pytest.approx(case["sse"], rel=1e-6)


@parametrize_cases("leaps")
def test_path_matches_leaps(case):
    X, y = load_table(case)
    result = ge.fit(X, y, PATH_METHODS[case["method"]](score="cp"))
    levels = sorted(result.levels, key=lambda level: level.size)[1:]
    assert [list(level.models[0].terms) for level in levels] == case["terms"]
    assert [level.models[0].rss for level in levels] == pytest.approx(case["rss"])
    assert [level.scores["adj_r2"] for level in levels] == pytest.approx(case["adj_r2"])
    assert np.diff([level.scores["likelihood_bic"] for level in levels]) == pytest.approx(
        np.diff(case["bic"])
    )
    assert result.model.size == np.argmin(case["cp"]) + 1


@parametrize_cases("step")
def test_stepwise_matches_step(case):
    result = ge.fit(*load_table(case), ge.Stepwise(score=case["score"], start=case["start"]))
    assert [level.quality for level in result.levels] == pytest.approx(case["scores"])
    assert list(result.model.terms) == case["terms"]


@parametrize_cases("lm")
def test_statistics_match_lm(case):
    X, y = load_table(case)
    statistics = linear_statistics(ge.make_problem(X, y), ge.fit(X, y, ge.LeastSquares()).model)
    for name in case.keys() - {"table"}:
        np.testing.assert_allclose(getattr(statistics, name), case[name], rtol=1e-6, err_msg=name)
