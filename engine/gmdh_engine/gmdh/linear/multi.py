"""MULTI, a beam search: each level adds one column to each of the best subsets of the previous level."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from gmdh_engine.gmdh.base import BeamMethod
from gmdh_engine.gmdh.costs import estimate_extension_seconds, estimate_setup_seconds
from gmdh_engine.gmdh.criteria import DataSplit
from gmdh_engine.gmdh.level_search import LevelGenerator, StoppingRule
from gmdh_engine.gmdh.subset_levels import SubsetLevelGenerator
from gmdh_engine.gmdh.top_subsets import TopSubsets
from gmdh_engine.i18n import make_text
from gmdh_engine.method import CostEstimate
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem
from gmdh_engine.result import Level
from gmdh_engine.shared_options import describe_long_runtime


@dataclass(frozen=True)
class Multi(BeamMethod):
    key = "multi"
    title = make_text("Growing the best models (MULTI)")
    summary = make_text(
        "Adds one term at a time to a few of the best models. Quick with thousands of inputs."
    )

    def create_level_generator(
        self, problem: Problem, data_split: DataSplit, rule: StoppingRule, monitor: Monitor
    ) -> LevelGenerator:
        return _MultiLevelGenerator(self, problem, data_split, rule, monitor)

    def estimate(self, row_count: int, column_count: int) -> CostEstimate:
        level_count = self.estimate_max_terms(row_count, column_count)
        height = row_count if column_count > SubsetLevelGenerator.max_dense_columns else 0
        seconds = estimate_setup_seconds(row_count, column_count, self.fit_count) + sum(
            estimate_extension_seconds(column_count, self.fit_count, self.k_best, size, height)
            for size in range(level_count)
        )
        candidate_count = column_count + sum(
            self.k_best * (column_count - size) for size in range(1, level_count)
        )
        return CostEstimate(
            candidate_count, seconds, is_upper_bound=True, warning=describe_long_runtime(seconds)
        )


class _MultiLevelGenerator(SubsetLevelGenerator):
    method: Multi

    def iter_levels(self) -> Iterator[Level]:
        method, free_count = self.method, self.scorer.free_count
        parents = np.empty((1, 0), dtype=np.intp)
        for size in range(1, self.max_size + 1):
            self.progress.report(size, 0)
            top_subsets = TopSubsets(self.scorer, max(method.k_best, method.keep))
            candidate_count = self.extend_parents(
                self.add_lookahead_parent(parents), top_subsets, method.k_best
            )
            self.exact &= candidate_count == math.comb(free_count, size)
            if not (best := top_subsets.rank()):
                return
            yield self.build_level(best, candidate_count)
            parents = top_subsets.to_array()[: method.k_best]
