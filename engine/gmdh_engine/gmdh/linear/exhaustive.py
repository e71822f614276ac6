"""Exhaustive search of given subset sizes by the fastest numerically safe algorithm, within a work budget."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from itertools import combinations, islice
from typing import Protocol

import numpy as np

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.gmdh.costs import count_subsets, estimate_exhaustive_seconds
from gmdh_engine.gmdh.linear.bounds import LowerBounds
from gmdh_engine.gmdh.linear.branch_and_bound import BranchAndBound
from gmdh_engine.gmdh.neighbors import score_extensions
from gmdh_engine.gmdh.scoring import SubsetScorer
from gmdh_engine.gmdh.top_subsets import SubsetLookup, Terms
from gmdh_engine.monitor import Monitor


class SubsetCollector(Protocol):
    """Receives the candidates of one size; see `TopSubsets`."""

    threshold: float
    rescored_count: int

    def submit(self, approximate_scores: Floats, get_subsets: SubsetLookup) -> None: ...

    def add(self, scores: Floats, subsets: Ints) -> None: ...


class WorkBudget:
    """The remaining work in modeled seconds. Reports to `progress(size, covered subsets of that size)`."""

    def __init__(self, seconds: float, monitor: Monitor, progress: Callable[[int, int], None]) -> None:
        self.remaining_seconds, self._monitor, self._progress = seconds, monitor, progress

    def record_work(self, seconds: float, size: int, covered_count: int) -> bool:
        """Subtract `seconds`, report progress, and return whether the search may continue."""
        self.remaining_seconds -= seconds
        self._progress(size, covered_count)
        return self.remaining_seconds > 0 and not self._monitor.stopped


class ExhaustiveSearch:
    """`exact` becomes False once nearly dependent columns have been treated as dependent."""

    def __init__(self, scorer: SubsetScorer, budget: WorkBudget) -> None:
        self._scorer, self._budget = scorer, budget
        self.exact = True

    @cached_property
    def _bounds(self) -> LowerBounds:
        return LowerBounds(self._scorer)

    @property
    def can_prune(self) -> bool:
        return self._scorer.dense and bool(self._bounds)

    def estimate_seconds(self, size: int) -> float:
        """Estimate the cost of `size` without pruning."""
        scorer = self._scorer
        if scorer.dense:
            return estimate_exhaustive_seconds(scorer.free_count, size, scorer.fit_count)
        batch_size = scorer.get_parent_batch_size(size - 1)
        batch_count = math.ceil(count_subsets(scorer.free_count - 1, size - 1) / batch_size)
        return batch_count * scorer.estimate_extension_cost(batch_size, size - 1)

    def run(self, collectors: Mapping[int, SubsetCollector], priority_columns: Terms = ()) -> bool:
        """Pass each size's collector every subset that could beat its threshold. Return whether this
        completed.
        """
        scorer = self._scorer
        if scorer.nearly_collinear:
            subset_count = sum(math.comb(scorer.free_count, size) for size in collectors)
            if subset_count < max(self._budget.remaining_seconds / 4, 0.05) / scorer.estimate_qr_cost(
                max(collectors)
            ):
                return all(self._enumerate_by_qr(size, collector) for size, collector in collectors.items())
            self.exact = False
        if not scorer.dense:
            return all(
                self._enumerate_by_extension(size, collector) for size, collector in collectors.items()
            )
        return self._run_branch_and_bound(collectors, priority_columns)

    def _run_branch_and_bound(
        self, collectors: Mapping[int, SubsetCollector], priority_columns: Terms
    ) -> bool:
        scorer, max_size = self._scorer, max(collectors)
        priorities = self._bounds.drop_costs
        priorities[list(priority_columns)] = np.inf
        order = np.argsort(-priorities, kind="stable")
        order[: len(priority_columns)] = priority_columns
        thresholds = np.full(max_size + 1, -np.inf)
        for size, collector in collectors.items():
            thresholds[size] = collector.threshold
        search = BranchAndBound(scorer, self._bounds, order, thresholds)

        def get_subsets(tags: Ints, indices: Ints) -> Ints:
            return search.decode_tags(tags.take(indices, axis=1)).nonzero()[1].reshape(len(indices), -1)

        recorded_seconds = 0.0
        for scores, tags in search.iter_rounds():
            for size, collector in collectors.items():
                if len(size_indices := (tags[0] == size).nonzero()[0]):
                    collector.submit(
                        scores.take(size_indices), partial(get_subsets, tags.take(size_indices, axis=1))
                    )
                    thresholds[size] = collector.threshold
            total_seconds = search.seconds + sum(
                collector.rescored_count for collector in collectors.values()
            ) * scorer.estimate_qr_cost(max_size)
            covered_count = math.comb(scorer.free_count, max_size) - search.count_remaining(max_size)
            if not self._budget.record_work(total_seconds - recorded_seconds, max_size, covered_count):
                break
            recorded_seconds = total_seconds
        return search.finished

    def _enumerate_by_qr(self, size: int, collector: SubsetCollector) -> bool:
        scorer, covered_count = self._scorer, 0
        for subsets in _iter_subset_batches(scorer.free_count, size, scorer.get_qr_batch_size(size)):
            collector.add(scorer.compute_qr_scores(subsets), subsets)
            covered_count += len(subsets)
            if not self._budget.record_work(
                len(subsets) * scorer.estimate_qr_cost(size), size, covered_count
            ):
                break
        return covered_count == math.comb(scorer.free_count, size)

    def _enumerate_by_extension(self, size: int, collector: SubsetCollector) -> bool:
        """Enumerate subsets as extensions of their prefixes, for tables too wide to store all
        cross-products.
        """
        scorer, covered_count = self._scorer, 0
        subset_count = math.comb(scorer.free_count, size)

        def get_subsets(parents: Ints, parent: Ints, column: Ints, indices: Ints) -> Ints:
            return np.column_stack([parents[parent[indices]], column[indices]])

        for parents in _iter_subset_batches(
            scorer.free_count - 1, size - 1, scorer.get_parent_batch_size(size - 1)
        ):
            is_later_column = np.arange(scorer.free_count) > parents.max(axis=1, initial=-1, keepdims=True)
            collector.submit(
                score_extensions(scorer, parents)[is_later_column],
                partial(get_subsets, parents, *is_later_column.nonzero()),
            )
            covered_count += int(np.count_nonzero(is_later_column))
            if not self._budget.record_work(
                scorer.estimate_extension_cost(*parents.shape), size, covered_count
            ):
                break
        return covered_count == subset_count


def _iter_subset_batches(column_count: int, size: int, batch_size: int) -> Iterator[Ints]:
    subsets = combinations(range(column_count), size)
    while batch := list(islice(subsets, batch_size)):
        yield np.array(batch, dtype=np.intp)
