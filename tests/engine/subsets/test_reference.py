"""Paths, scores and moves compared with R's `leaps` and `step`."""

from itertools import pairwise

import numpy as np
import pytest
from reference import load_expected_cases, load_problem

import gmdh_engine as ge
from gmdh_engine.statistics import linear_statistics
from gmdh_engine.subsets.path import rescore

METHODS = {"exhaustive": ge.BestSubset, "forward": ge.Forward, "backward": ge.Backward}
SCORE_KEYS = {"cp": "islr_cp", "aic": "islr_aic", "bic": "islr_bic", "adj_r2": "adj_r2", "cv": "cv10_mse"}
# These differ from the reference values by a constant, so they select the same size.
SHIFTED_KEYS = {"likelihood_aic": "step_aic", "likelihood_bic": "leaps_bic"}


@pytest.mark.parametrize("case", load_expected_cases("subsets.json"))
def test_paths_and_scores_match_leaps(case):
    X, y, names = load_problem(case["problem"])
    problem, method_class = ge.make_problem(X, y), METHODS[case["method"]]
    result = ge.fit(X, y, method_class(score="cv", split="alternate"))
    levels = sorted(result.levels, key=lambda level: level.size)

    assert result.exact == (method_class is ge.BestSubset)
    for level, row in zip(levels, case["path"], strict=True):
        assert [names[term] for term in level.models[0].terms] == row["terms"]
        assert level.models[0].rss == pytest.approx(row["rss"], rel=1e-8)
        for score, key in SCORE_KEYS.items():
            if key in row:
                assert level.scores[score] == pytest.approx(row[key], rel=1e-7, abs=1e-12)
        model = result.method.build_model(problem, level.models[0])
        leverage = linear_statistics(problem, model).compute_leverage(model.build_design_matrix(X))
        assert np.mean(((y - model.predict(X)) / (1 - leverage)) ** 2) == pytest.approx(row["loo_mse"])
    for score, key in SHIFTED_KEYS.items():
        assert (
            np.ptp([level.scores[score] - row[key] for level, row in zip(levels, case["path"], strict=True)])
            < 1e-6
        )
    for score, key in (SCORE_KEYS | SHIFTED_KEYS).items():
        if key in case["best_size"]:
            rescored = rescore(problem, method_class(score=score, split="alternate"), result)
            assert rescored.model.size == case["best_size"][key]


@pytest.mark.parametrize("case", load_expected_cases("step.json"))
def test_stepwise_moves_match_r_step(case):
    X, y, names = load_problem(case["problem"])
    start = "full" if case["start"] == "full" else "empty"
    result = ge.fit(
        X, y, ge.Stepwise(score=case["penalty"].lower(), direction=case["direction"], start=start)
    )

    models = [set(level.models[0].terms) for level in result.levels]
    moves = [
        f"{'+' if after > before else '-'} {names[(after ^ before).pop()]}"
        for before, after in pairwise(models)
    ]
    assert moves == case["moves"]
    assert [level.quality for level in result.levels] == pytest.approx(case["scores"], rel=1e-8)
    assert {names[term] for term in result.model.terms} == set(case["terms"])
    assert result.levels[-1].models[0].rss == pytest.approx(case["rss"], rel=1e-8)
