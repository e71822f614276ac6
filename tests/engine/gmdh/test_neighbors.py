"""The closed-form scores of neighboring subsets against QR."""

import numpy as np
import pytest

import gmdh_engine as ge
from gmdh_engine.gmdh.columns import ReducedColumns
from gmdh_engine.gmdh.criteria import CRITERIA
from gmdh_engine.gmdh.neighbors import score_extensions, score_swaps
from gmdh_engine.gmdh.scoring import SubsetScorer
from gmdh_engine.monitor import Monitor


@pytest.mark.parametrize("criterion", CRITERIA)
@pytest.mark.parametrize("max_dense_columns", [0, 100])
def test_extension_and_swap_scores_match_qr(regression_factory, criterion, max_dense_columns):
    X, y, _ = regression_factory(80, 9, 3)
    problem = ge.make_problem(X + 2, y, forced=[8])
    data_split = ge.Combi(criterion=criterion).split_rows(problem)
    scorer = SubsetScorer(
        ReducedColumns(problem, data_split, Monitor()), data_split.ranking, max_dense_columns
    )
    terms = np.array([0, 2, 3, 6])
    parents = np.array([np.delete(terms, index) for index in range(4)])
    expected = [
        scorer.compute_qr_scores(np.array([[*parent, column] for column in range(8)])) for parent in parents
    ]
    assert np.isinf(expected).sum() == parents.size
    np.testing.assert_allclose(score_extensions(scorer, parents), expected, rtol=1e-8)
    np.testing.assert_allclose(score_swaps(scorer, terms), expected, rtol=1e-8)
