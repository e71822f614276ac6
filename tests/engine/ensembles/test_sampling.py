import numpy as np
import pytest

import gmdh_engine as ge
from gmdh_engine.ensembles.sampling import BootstrapSampler


def make_sampler(row_count=60, y=None, subspace=1.0, **kwargs):
    problem = ge.make_problem(np.zeros((row_count, 8)), np.arange(row_count) if y is None else y, **kwargs)
    return BootstrapSampler(problem, 0, subspace)


@pytest.mark.parametrize("kwargs", [{}, {"ordered": True}, {"groups": np.arange(60) % 20}])
def test_every_row_is_drawn_once_on_average(kwargs):
    sampler = make_sampler(**kwargs)
    counts = np.array([sampler.draw_counts(member) for member in range(600)])
    assert (counts.sum(axis=1) == 60).all()
    assert counts.mean(axis=0) == pytest.approx(1, abs=0.15)


def test_groups_are_drawn_whole():
    counts = make_sampler(groups=np.arange(60) % 20).draw_counts(0).reshape(3, 20)
    assert (counts == counts[0]).all()


def test_rows_in_time_order_are_drawn_in_blocks():
    counts = make_sampler(1000, ordered=True).draw_counts(0)
    assert np.corrcoef(counts[1:], counts[:-1])[0, 1] > 0.8


def test_each_class_keeps_its_size():
    y = np.repeat(["a", "b", "c"], [1, 9, 50])
    assert np.add.reduceat(make_sampler(y=y).draw_counts(3), [0, 1, 10]).tolist() == [1, 9, 50]


def test_two_group_sample_always_contains_both_groups():
    sampler = make_sampler(6, groups=[0, 0, 0, 1, 1, 1])
    assert all(sampler.draw_counts(member).all() for member in range(10))


def test_subspaces_keep_forced_inputs_and_whole_categories():
    sampler = make_sampler(subspace=0.4, forced=[7], blocks=[[1, 2, 3]])
    subspaces = [set(sampler.draw_columns(member)) for member in range(30)]
    assert all(
        7 in columns and len(columns & {1, 2, 3}) in (0, 3) and len(columns - {2, 3}) == 3
        for columns in subspaces
    )
    assert set().union(*subspaces) == set(range(8))


def test_large_table_is_sampled_uniformly():
    counts = make_sampler(100_000).draw_counts(0)
    assert counts.sum() == 100_000
    assert (counts.reshape(10, -1) == 0).mean(axis=1) == pytest.approx(np.exp(-1), abs=0.02)
