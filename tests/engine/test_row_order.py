"""Results do not depend on the order of the rows, and replicates are never separated."""

import numpy as np
import pytest

import gmdh_engine as ge
from gmdh_engine.ensembles.sampling import BootstrapSampler
from gmdh_engine.row_order import sort_rows
from gmdh_engine.splits import make_folds, make_validation_mask

METHODS = [
    ge.Combi(limit=0),
    ge.Multi(criterion="k_fold", limit=0),
    ge.Mia(max_terms=2),
    ge.Forward(score="cv"),
    ge.Bagging(ge.Forward(), bags=5),
]


def make_table(kind):
    """Return X, y and groups, with many ties in y and in each input."""
    rng = np.random.default_rng(3)
    X = rng.integers(0, 6, (60, 5)).astype(float)
    if kind == "replicates":
        X = np.repeat(rng.normal(size=(20, 5)), 3, axis=0)
    y = np.round(X[:, 0] - 0.5 * X[:, 1] + rng.normal(size=60))
    if kind == "classes":
        y = np.array(["low", "high"])[np.argsort(np.argsort(y, kind="stable")) // 30]
    return X, y, rng.integers(0, 12, 60) if kind == "groups" else None


@pytest.mark.parametrize("kind", ["numbers", "classes", "groups", "replicates"])
@pytest.mark.parametrize("method", METHODS, ids=lambda method: method.key)
def test_reordered_rows_give_same_model_and_scores(method, kind):
    X, y, groups = make_table(kind)
    order = np.random.default_rng(0).permutation(len(y))
    original = ge.fit(X, y, method, groups=groups)
    reordered = ge.fit(X[order], y[order], method, groups=None if groups is None else 50 - groups[order])
    assert [level.quality for level in reordered.levels] == pytest.approx(
        [level.quality for level in original.levels], rel=1e-5
    )
    assert reordered.model.predict(X).tolist() == pytest.approx(original.model.predict(X).tolist())


def test_folds_do_not_depend_on_units():
    X, y, _ = make_table("numbers")
    folds = make_folds(ge.make_problem(X, y), 5, 0)
    converted = make_folds(ge.make_problem(X * [1e-6, 1, 1e6, 3, 7] + 32, 1.8 * y + 32), 5, 0)
    assert folds.fold_ids.tolist() == converted.fold_ids.tolist()


def test_replicates_share_a_part_a_fold_and_a_bootstrap_count():
    problem = ge.make_problem(*make_table("replicates")[:2])
    for assignment in (
        make_validation_mask(problem, "random", 0.5, 0),
        make_folds(problem, 5, 0).fold_ids,
        BootstrapSampler(problem, 0, 1.0).draw_counts(0),
    ):
        by_case = assignment.reshape(20, 3)
        assert (by_case == by_case[:, :1]).all()
        assert len(set(assignment)) > 1


def test_out_of_bag_error_is_not_lowered_by_duplicated_rows():
    rng = np.random.default_rng(0)
    X, y = np.tile(rng.normal(size=(30, 10)), (4, 1)), np.tile(rng.normal(size=30), 4)
    assert ge.fit(X, y, ge.Bagging(ge.LeastSquares(), bags=30)).out_of_bag.error > y.std()


@pytest.mark.parametrize("decimals", [0, 6], ids=["tied leading columns", "distinct leading columns"])
def test_long_table_has_the_same_canonical_order_when_reversed(decimals):
    table = np.random.default_rng(0).normal(size=(100_001, 9)).round(decimals)
    sorted_tables = [
        rows[sort_rows(ge.make_problem(rows[:, 1:], rows[:, 0].round()))] for rows in (table, table[::-1])
    ]
    np.testing.assert_array_equal(*sorted_tables)
