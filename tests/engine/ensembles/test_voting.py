import math

import numpy as np
import pytest
from reference import load_expected_cases

import gmdh_engine as ge
from gmdh_engine.ensembles.voting import compute_majority_probability, count_votes


@pytest.mark.parametrize("case", load_expected_cases("ensembles.json", "jury"))
def test_majority_probability_matches_reference(case):
    assert compute_majority_probability(case["M"], case["p"]) == pytest.approx(case["R"], rel=1e-6, abs=0)


def test_majority_probability_is_binomial_tail():
    tails = [sum(math.comb(m, i) * 0.7**i * 0.3 ** (m - i) for i in range(m // 2 + 1, m + 1)) for m in (4, 5)]
    assert compute_majority_probability([4, 5], 0.7) == pytest.approx(tails)


@pytest.mark.parametrize("case", load_expected_cases("ensembles.json", "voting"))
@pytest.mark.parametrize("rule", ["consensus", "majority", "weighted"])
def test_votes_match_the_reference(case, rule):
    votes = np.array([["abc".index(vote)] for vote in case["votes"]])
    vote_result = count_votes(votes, case["weights"] if rule == "weighted" else np.ones(len(votes)), 3, rule)
    assert [*"abc", None][vote_result.codes[0]] == case[rule]
    assert vote_result.tied[0] == case.get(f"{rule}_tied", False)


def test_ties_follow_the_precedence_and_are_marked():
    vote_result = count_votes(np.array([[0, 1, 2], [1, 1, 0]]), [1, 1], 3, "majority", precedence=(1, 2, 0))
    assert vote_result.codes.tolist() == [1, 1, 2]
    assert vote_result.tied.tolist() == [True, False, True]
    assert vote_result.fractions.tolist() == [[0.5, 0.5, 0], [0, 1, 0], [0.5, 0, 0.5]]


def test_consensus_leaves_non_unanimous_rows_undecided():
    rng = np.random.default_rng(0)
    X = rng.standard_normal((120, 3))
    y = np.where(X[:, 0] + rng.standard_normal(120) > 0, "up", "down")
    result = ge.fit(X, y, ge.Bagging(bags=12, voting="consensus"))
    votes = np.array([member.predict(X) for member in result.model.members])
    expected_labels = [row[0] if len(set(row)) == 1 else None for row in votes.T]
    assert result.model.predict(X).tolist() == expected_labels
    assert result.model.poll(X).undecided.sum() == expected_labels.count(None) > 0
    assert result.out_of_bag.confusion.undecided.sum() > 0


@pytest.mark.parametrize("voting", ["majority", "weighted", "consensus"])
@pytest.mark.parametrize("threshold", [-1, 1])
def test_critical_cutoffs_reproduce_the_vote_at_any_cutoff(voting, threshold):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(80, 2))
    y = X[:, 0] + rng.normal(size=80) > threshold
    model = ge.fit(X, y, ge.Bagging(ge.LeastSquares(), bags=4, voting=voting)).model
    lower, upper = model.compute_critical_cutoffs(X).T
    for cutoff in (0.06, 0.3, 0.5, 0.9):
        expected = np.where(cutoff < lower, 1, np.where(cutoff >= upper, 0, -1))
        assert model.poll(X, cutoff).codes.tolist() == expected.tolist()
    assert (model.poll(X, 0.06).codes == 1).sum() > (model.poll(X, 0.9).codes == 1).sum()
