"""COMBI, the combinatorial GMDH algorithm: each level evaluates every subset of its size."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.gmdh.base import GmdhMethod
from gmdh_engine.gmdh.columns import MAX_FACTOR_COLUMNS
from gmdh_engine.gmdh.costs import (
    MAX_SUBSET_COUNT,
    count_subsets,
    estimate_exhaustive_seconds,
    estimate_extension_seconds,
    estimate_setup_seconds,
)
from gmdh_engine.gmdh.criteria import DataSplit, Sequential
from gmdh_engine.gmdh.level_search import LevelGenerator, StoppingRule
from gmdh_engine.gmdh.linear.elimination import iter_greedy_path
from gmdh_engine.gmdh.linear.exhaustive import ExhaustiveSearch, WorkBudget
from gmdh_engine.gmdh.linear.shortlists import Shortlists
from gmdh_engine.gmdh.neighbors import score_swaps
from gmdh_engine.gmdh.scoring import is_dense
from gmdh_engine.gmdh.subset_levels import SubsetLevelGenerator
from gmdh_engine.gmdh.top_subsets import Terms, TopSubsets
from gmdh_engine.i18n import make_text
from gmdh_engine.method import CostEstimate, Method
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem
from gmdh_engine.result import Level
from gmdh_engine.shared_options import (
    MAY_BE_INEXACT,
    MAY_BE_LONG,
    declare_effort_option,
    describe_long_runtime,
)

# All in modeled single-core seconds; see `costs`.
_BUDGET_SECONDS = {"auto": 3.0, "exact": math.inf, "bounded": 0.0}
_SHARED_PASS_SECONDS = 0.1
_SWAP_SECONDS = 0.15

# Among this many columns, with several levels still to come, their cost grows by at least this factor.
_WIDE_COLUMN_COUNT, _WIDE_COST_GROWTH = 100, 60

_BEAM_WIDTH = 16
_SWAP_SUBSET_COUNT = 3
_MAX_SWAPS = 12


@dataclass(frozen=True)
class Combi(GmdhMethod):
    key = "combi"
    title = make_text("Every combination (COMBI)")
    summary = make_text("Tries every combination of terms and keeps the one that does best on unseen rows.")

    effort: str = declare_effort_option(advanced=False)

    def create_level_generator(
        self, problem: Problem, data_split: DataSplit, rule: StoppingRule, monitor: Monitor
    ) -> LevelGenerator:
        return _CombiLevelGenerator(self, problem, data_split, rule, monitor)

    def estimate(self, row_count: int, column_count: int) -> CostEstimate:
        sizes = range(1, min(self.max_terms or column_count, column_count, row_count - 2) + 1)
        candidate_count = min(sum(count_subsets(column_count, size) for size in sizes), MAX_SUBSET_COUNT)
        dense = is_dense(column_count, 2 * self.fit_count)
        exact_seconds = sum(
            1e-3 + estimate_exhaustive_seconds(column_count, size, self.fit_count) for size in sizes
        ) * (1 if dense else 10)
        beam_seconds = sum(
            _estimate_beam_seconds(column_count, self.fit_count, size, 0 if dense else row_count)
            for size in range(1, self.estimate_max_terms(row_count, column_count) + 1)
        )
        setup_seconds, budget = (
            estimate_setup_seconds(row_count, column_count, self.fit_count),
            _BUDGET_SECONDS[self.effort],
        )
        if self.effort == "bounded":
            seconds = setup_seconds + beam_seconds
            return CostEstimate(
                candidate_count, seconds, is_upper_bound=True, warning=describe_long_runtime(seconds)
            )
        if exact_seconds < _BUDGET_SECONDS["auto"]:
            return CostEstimate(candidate_count, setup_seconds + exact_seconds, is_upper_bound=True)
        return CostEstimate(
            candidate_count,
            setup_seconds + beam_seconds + min(exact_seconds, budget),
            is_upper_bound=True,
            warning=MAY_BE_LONG if self.effort == "exact" else MAY_BE_INEXACT,
            faster_method=replace(self, effort="bounded"),
        )

    def make_bounded(self) -> Method:
        return replace(self, effort="bounded") if self.effort == "auto" else self


def _estimate_beam_seconds(column_count: int, fit_count: int, size: int, row_count: int) -> float:
    swap_seconds = estimate_extension_seconds(column_count, fit_count, size, size, row_count)
    return estimate_extension_seconds(column_count, fit_count, _BEAM_WIDTH, size, row_count) + min(
        _MAX_SWAPS * swap_seconds, _SWAP_SECONDS
    )


class _CombiLevelGenerator(SubsetLevelGenerator):
    """Searches cheap levels together in one pass, and each expensive level alone, seeded by a beam search."""

    method: Combi
    max_dense_columns = MAX_FACTOR_COLUMNS

    def __init__(
        self, method: Combi, problem: Problem, data_split: DataSplit, rule: StoppingRule, monitor: Monitor
    ) -> None:
        super().__init__(method, problem, data_split, rule, monitor)
        self._budget = WorkBudget(_BUDGET_SECONDS[method.effort], monitor, self.progress.report)
        self._search = ExhaustiveSearch(self.scorer, self._budget)
        self._keep = max(method.keep, method.p_average)
        self._parents = np.empty((1, 0), dtype=np.intp)
        self._greedy_path = iter_greedy_path(self.scorer) if self.scorer.dense else iter(())
        self._priority_columns: Terms = ()
        self._last_seconds = 0.0
        self._bounded_only = False

    def iter_levels(self) -> Iterator[Level]:
        size = 1
        while size <= self.max_size and not self.monitor.stopped:
            for top_subsets in self._search_next_levels(size):
                if not (best := top_subsets.rank()):
                    return
                yield self.build_level(best, count_subsets(self.scorer.free_count, size))
                size += 1

    def _search_next_levels(self, size: int) -> list[TopSubsets]:
        """Return the best subsets of `size`, and possibly those of the following sizes."""
        if self._is_within_budget(size) and (steps := self._collect_greedy_steps(size)):
            top_by_size, pending = self._create_top_subsets(list(steps))
            # Setting only the threshold is faster, and a complete pass finds the greedy subsets again.
            for step_size, top_subsets in pending.items():
                if not top_subsets.try_lower_threshold(steps[step_size][1]):
                    _submit_greedy_step(top_subsets, *steps[step_size])
            self._search_exhaustively(pending)
            for step_size, top_subsets in pending.items() if self._bounded_only else ():
                _submit_greedy_step(top_subsets, *steps[step_size])
            self._parents = top_by_size[max(top_by_size)].to_array()
            return list(top_by_size.values())

        beam = self._run_beam_search(size)
        self._parents = beam.to_array()
        if not len(self._parents):
            return [beam]
        if not self._is_within_budget(size):
            self._switch_to_bounded(size)
            return [beam]
        self._priority_columns = _sort_by_frequency(self._parents)
        top_by_size, pending = self._create_top_subsets([size])
        for top_subsets in pending.values():
            top_subsets.merge(beam)
        self._search_exhaustively(pending)
        if not len(best := top_by_size[size].to_array()):
            return [beam]
        self._parents = np.unique(np.vstack([best, self._parents]), axis=0)
        return [top_by_size[size]]

    def _create_top_subsets(self, sizes: list[int]) -> tuple[dict[int, TopSubsets], dict[int, TopSubsets]]:
        """Return a `TopSubsets` for each size, and those of them that the exhaustive search must
        still fill.
        """
        criterion = self.method.criterion
        if self.screener is None or not isinstance(criterion, Sequential):
            top_subsets = {size: TopSubsets(self.scorer, self._keep) for size in sizes}
            return top_subsets, top_subsets
        shortlists = Shortlists(self.screener, criterion, self.method.p_average, sizes)
        if not shortlists.find(self._budget):
            self._switch_to_bounded(sizes[0])
        top_subsets = {size: shortlists.create_top_subsets(size, self.scorer, self._keep) for size in sizes}
        return top_subsets, {size: top_subsets[size] for size in sizes if shortlists.is_long(size)}

    def _is_within_budget(self, size: int) -> bool:
        if self._bounded_only or self.monitor.stopped:
            return False
        remaining_seconds = self._budget.remaining_seconds
        if size == 1 or self._search.estimate_seconds(size) < remaining_seconds:
            return True
        # Pruning may skip nearly all subsets, but each level costs a few times more than the previous one.
        if self.scorer.free_count > _WIDE_COLUMN_COUNT and (
            _WIDE_COST_GROWTH * self._last_seconds > remaining_seconds
            and self._has_remaining_signal(tuple(self._parents[0].tolist()))
        ):
            return False
        return 4 * self._last_seconds < remaining_seconds and not self.screener and self._search.can_prune

    def _switch_to_bounded(self, size: int) -> None:
        if not self._bounded_only and not self.monitor.stopped:
            self.notes.append(
                make_text(
                    "From selection row {row} on, the search was bounded, so a better model may exist.",
                    row=size + len(self.columns.forced),
                )
            )
        self._bounded_only, self.exact = True, False

    def _search_exhaustively(self, collectors: dict[int, TopSubsets]) -> None:
        if not collectors or self._bounded_only:
            return
        initial_seconds, was_exact = self._budget.remaining_seconds, self._search.exact
        if not self._search.run(collectors, self._priority_columns):
            self._switch_to_bounded(min(collectors))
        if math.isfinite(initial_seconds):
            self._last_seconds = initial_seconds - self._budget.remaining_seconds
        if was_exact and not self._search.exact:
            self.exact = False
            self.notes.append(make_text("Some inputs are so nearly alike that they were not tried together."))

    def _collect_greedy_steps(self, first_size: int) -> dict[int, tuple[Terms, Floats]]:
        """Follow the greedy path from `first_size` until it predicts the last level or the cost gets too
        high.
        """
        steps: dict[int, tuple[Terms, Floats]] = {}
        seconds, previous_score = 0.0, math.inf
        for size in range(first_size, self.max_size + 1):
            seconds += self._search.estimate_seconds(size)
            if seconds > min(_SHARED_PASS_SECONDS, self._budget.remaining_seconds):
                self._greedy_path = iter(())
            if (step := next(self._greedy_path, None)) is None:
                break
            terms, scores = steps[size] = step
            best = int(scores.argmin())
            self._priority_columns, score = (*terms, best), float(scores[best]) * self.score_scale
            improves = self.rule.is_improvement(previous_score, score) and (
                self.rule.limit is not None or self.rule.is_score_gain_significant(previous_score, score)
            )
            if not (improves or self.rule.all_levels or self.rule.uses_size_penalty):
                break
            previous_score = score
        return steps

    def _run_beam_search(self, size: int) -> TopSubsets:
        """Extend the best subsets of the previous level, then improve the best by single-column swaps."""
        beam = TopSubsets(self.scorer, max(_BEAM_WIDTH, self._keep))
        self.extend_parents(self.add_lookahead_parent(self._parents), beam, self.method.p_average)
        if self.screener or size == 1:
            return beam
        drop_one_indices = np.nonzero(~np.eye(size, dtype=np.bool_))[1].reshape(size, -1)
        visited: set[Terms] = set()
        for _ in range(min(_MAX_SWAPS, int(_SWAP_SECONDS / self.scorer.estimate_extension_cost(size, size)))):
            unvisited = [terms for _, terms in beam.rank()[:_SWAP_SUBSET_COUNT] if terms not in visited]
            if not unvisited or self.monitor.stopped:
                break
            visited.add(unvisited[0])
            terms = np.array(unvisited[0])
            self.extend_parents(
                terms[drop_one_indices], beam, self.method.p_average, score_swaps(self.scorer, terms)
            )
        return beam


def _sort_by_frequency(subsets: Ints) -> Terms:
    """Return the columns of `subsets[0]`, by descending frequency in `subsets`."""
    counts = np.bincount(subsets.ravel())
    return tuple(sorted(subsets[0].tolist(), key=lambda column: -counts[column]))


def _submit_greedy_step(top_subsets: TopSubsets, terms: Terms, scores: Floats) -> None:
    top_subsets.submit(
        scores, lambda columns: np.array([sorted((*terms, column)) for column in columns.tolist()])
    )
