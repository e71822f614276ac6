from dataclasses import replace

import numpy as np
import pytest
from reference import load_expected_cases

from gmdh_engine.errors import DataError
from gmdh_engine.problem import make_problem
from gmdh_engine.splits import SPLITS, count_validation_rows, make_folds, make_validation_mask


def make_range_problem(row_count, **keywords):
    return make_problem(np.arange(row_count), np.arange(row_count), **keywords)


@pytest.mark.parametrize("case", load_expected_cases("gmdh_split.json", "splits"))
def test_split_sizes_match_reference(case):
    count = count_validation_rows(case["n"], case["test_size"])
    assert count in (0, case["n"]) if "error" in case else count == case["n_test"]


def test_tail_and_alternate_splits():
    assert np.flatnonzero(make_validation_mask(make_range_problem(5), "tail", 0.5, 0)).tolist() == [2, 3, 4]
    assert np.flatnonzero(make_validation_mask(make_range_problem(6), "alternate", 0.5, 0)).tolist() == [
        1,
        3,
        5,
    ]
    assert np.flatnonzero(make_validation_mask(make_range_problem(9), "alternate", 1 / 3, 0)).tolist() == [
        2,
        5,
        8,
    ]


def test_random_split_is_determined_by_seed():
    first, same_seed, other_seed = (
        make_validation_mask(make_range_problem(100), "random", 0.3, seed) for seed in (1, 1, 2)
    )
    assert first.sum() == 30
    assert (first == same_seed).all()
    assert (first != other_seed).any()


@pytest.mark.parametrize("split", SPLITS)
def test_neither_part_is_empty(split):
    assert [
        make_validation_mask(make_range_problem(4), split, test_size, 0).sum() for test_size in (0.01, 0.99)
    ] == [1, 3]


@pytest.mark.parametrize("split", SPLITS)
def test_groups_are_not_split(split):
    groups = np.random.default_rng(0).integers(0, 9, 60)
    problem = make_range_problem(60, groups=groups)
    for assignment in (
        make_validation_mask(problem, split, 0.5, 0),
        make_folds(problem, 4, 0, split).fold_ids,
    ):
        assert len(set(assignment)) > 1
        assert all(len(set(assignment[groups == group])) == 1 for group in range(9))


@pytest.mark.parametrize("split", SPLITS)
def test_rare_class_is_in_every_fold(split):
    rare = np.arange(40) >= 36
    problem = replace(make_range_problem(40), strata=rare.astype(np.intp))
    assert make_validation_mask(problem, split, 0.5, 0)[rare].sum() == 2
    assert sorted(make_folds(problem, 4, 0, split).fold_ids[rare]) == [0, 1, 2, 3]


def test_folds_validate_every_row_once():
    folds = make_folds(make_range_problem(23), 5, 0)
    assert sorted(np.concatenate([folds.get_row_indices(fold) for _, fold in folds.splits])) == list(
        range(23)
    )
    assert all(
        len(folds.get_row_indices(fold, *train_folds)) == 23 and fold not in train_folds
        for train_folds, fold in folds.splits
    )
    assert make_folds(make_range_problem(23), 5, 0, "alternate").fold_ids.tolist() == [
        i % 5 for i in range(23)
    ]


def test_ordered_problem_validates_only_on_later_rows():
    problem = make_range_problem(30, ordered=True)
    assert make_validation_mask(problem, "random", 0.2, 0).tolist() == [False] * 24 + [True] * 6
    folds = make_folds(problem, 4, 0)
    assert len(folds.splits) == 4
    assert all(
        folds.get_row_indices(*train_folds).max() < folds.get_row_indices(fold).min()
        for train_folds, fold in folds.splits
    )


def test_single_group_raises_data_error():
    with pytest.raises(DataError, match="one group"):
        make_validation_mask(make_range_problem(8, groups=np.zeros(8)), "random", 0.5, 0)
