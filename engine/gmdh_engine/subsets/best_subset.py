"""Best subset selection: the lowest RSS of every size."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.method import CostEstimate, Method
from gmdh_engine.monitor import Monitor
from gmdh_engine.shared_options import MAY_BE_INEXACT, MAY_BE_LONG, declare_effort_option
from gmdh_engine.subsets.beam import BEAM_SECONDS, add_greedy_paths, run_beam_search
from gmdh_engine.subsets.exact import (
    MAX_EXACT_MEMBERS,
    WORK_PER_SECOND,
    ExactSearch,
    count_subsets,
    estimate_unpruned_work,
)
from gmdh_engine.subsets.path import PathMethod, build_level
from gmdh_engine.subsets.reduced_problem import ReducedProblem, resolve_max_terms
from gmdh_engine.subsets.scores import InformationCriteria
from gmdh_engine.subsets.steps import OptimalityGuarantee, PathStep, estimate_greedy_seconds
from gmdh_engine.subsets.top_subsets import TopSubsetsBySize

# Single-core budgets of effort="auto": for all sizes and, failing that, for the best-scoring subset only.
_ALL_SIZES_BUDGET_SECONDS = 20.0
_BEST_SCORE_BUDGET_SECONDS = 5.0
_ESTIMATE_INTERVAL_SECONDS = 2.0
# The estimate is for the rare worst case, so warn only when it exceeds the budget by this factor.
_WORST_CASE_MARGIN = 4
# Above this, a single root-to-leaf traversal uses a large part of the budget.
_MAX_MEMBERS_FOR_PRUNING = 500

_NOT_EXACT_NOTE = make_text(
    "Not every set of terms was covered, so a better one may exist. "
    "For an exact search, set “Most terms” low or leave some inputs out."
)
_BEST_SCORE_ONLY_NOTE = make_text(
    "No model has a better score than the chosen one. The others listed are only the best that were found."
)


@dataclass(frozen=True)
class BestSubset(PathMethod):
    key = "best-subset"
    title = make_text("Best subset")
    summary = make_text("Finds the best model of every size, for certain. For up to about 60 terms.")

    effort: str = declare_effort_option(advanced=True)

    def iter_path(
        self, reduced: ReducedProblem, criteria: InformationCriteria, top_k: int, monitor: Monitor
    ) -> Iterator[PathStep]:
        top_subsets = TopSubsetsBySize(reduced, top_k)
        add_greedy_paths(top_subsets, monitor)
        if reduced.max_size <= 1:  # The first step of forward selection is exhaustive.
            guarantee = OptimalityGuarantee.BEST_PER_SIZE
        elif (
            self._should_search_exactly(reduced.size, reduced.max_size, len(reduced.target), reduced.is_wide)
            and not monitor.stopped
        ):
            guarantee = self._run_exact_search(top_subsets, criteria, monitor)
        else:
            run_beam_search(top_subsets, criteria, monitor)
            guarantee = OptimalityGuarantee.NONE
        return top_subsets.iter_steps(guarantee)

    def describe_guarantee(self, guarantee: OptimalityGuarantee) -> tuple[TranslatableText, ...]:
        return {
            OptimalityGuarantee.NONE: (_NOT_EXACT_NOTE,),
            OptimalityGuarantee.BEST_SCORE: (_BEST_SCORE_ONLY_NOTE,),
        }.get(guarantee, ())

    def estimate(self, row_count: int, column_count: int) -> CostEstimate:
        is_wide, vector_length = column_count + 2 > row_count, min(row_count, column_count + 1)
        max_size = min(resolve_max_terms(row_count, is_wide, self.max_terms), column_count)
        candidate_count = count_subsets(column_count, max_size)
        heuristic_seconds = 2 * estimate_greedy_seconds(
            row_count, column_count, max_size if is_wide else column_count
        )
        heuristic_seconds += min(BEAM_SECONDS, 2e-3 * max_size)
        exact_seconds = (
            1e-3 * column_count
            + estimate_unpruned_work(column_count, max_size, vector_length) / WORK_PER_SECOND
        )
        if not is_wide:  # Empirical cost with pruning on strongly correlated terms; others cost less.
            exact_seconds = min(exact_seconds, 1e-3 * column_count + 2 ** min((column_count - 38) / 2, 100))
        tries_exact = max_size > 1 and self._should_search_exactly(
            column_count, max_size, vector_length, is_wide
        )
        max_seconds = (
            self._work_budget / WORK_PER_SECOND + _BEST_SCORE_BUDGET_SECONDS + _ESTIMATE_INTERVAL_SECONDS
        )
        cost = self.estimate_total_cost(
            row_count,
            column_count,
            candidate_count,
            heuristic_seconds + min(exact_seconds, max_seconds) * tries_exact,
        )
        if self.effort == "bounded" or max_size <= 1:
            return cost
        if (
            tries_exact
            and exact_seconds <= _WORST_CASE_MARGIN * _ALL_SIZES_BUDGET_SECONDS
            and cost.warning is None
        ):
            return replace(cost, is_upper_bound=True)
        warning = MAY_BE_LONG if self.effort == "exact" and tries_exact else MAY_BE_INEXACT
        faster_method = replace(self, effort="bounded") if tries_exact else None
        return replace(cost, is_upper_bound=tries_exact, warning=warning, faster_method=faster_method)

    @property
    def _work_budget(self) -> float:
        """The maximum work for one search over all sizes."""
        if self.effort == "exact":
            return math.inf
        return _ALL_SIZES_BUDGET_SECONDS * WORK_PER_SECOND / (4 if self.score == "cv" else 1)

    def _should_search_exactly(
        self, member_count: int, max_size: int, vector_length: int, is_wide: bool
    ) -> bool:
        if self.effort == "bounded" or member_count > MAX_EXACT_MEMBERS:
            return False
        may_prune_enough = not is_wide and member_count <= _MAX_MEMBERS_FOR_PRUNING
        return (
            may_prune_enough
            or estimate_unpruned_work(member_count, max_size, vector_length) <= self._work_budget
        )

    def _run_exact_search(
        self, top_subsets: TopSubsetsBySize, criteria: InformationCriteria, monitor: Monitor
    ) -> OptimalityGuarantee:
        """Search all sizes exactly or, if that exceeds the budget, only for the best-scoring subset."""
        search = ExactSearch(top_subsets, monitor)
        search.start()
        score, guarantee, budget = (
            self.resolve_score(criteria),
            OptimalityGuarantee.BEST_PER_SIZE,
            self._work_budget,
        )
        ran_beam_search, fraction = False, 0.0
        while not search.finished:
            if monitor.stopped or search.out_of_memory:
                return OptimalityGuarantee.NONE
            remaining_work = search.estimate_remaining_work()
            # The beam search is single-threaded, and pays off only before a much longer exact search.
            if remaining_work > 10 * BEAM_SECONDS * WORK_PER_SECOND and not ran_beam_search:
                run_beam_search(top_subsets, criteria, monitor)
                ran_beam_search = True
                continue
            if search.work + remaining_work / 2 > budget:  # `remaining_work` can be an overestimate.
                if guarantee is OptimalityGuarantee.BEST_SCORE or score == "cv":
                    return OptimalityGuarantee.NONE
                top_subsets.set_thresholds_to_best_score(criteria, score)
                guarantee, budget = (
                    OptimalityGuarantee.BEST_SCORE,
                    search.work + _BEST_SCORE_BUDGET_SECONDS * WORK_PER_SECOND,
                )
                continue
            total_work = search.work + remaining_work
            if total_work > 3 * BEAM_SECONDS * WORK_PER_SECOND and score != "cv":
                for step in top_subsets.iter_steps(OptimalityGuarantee.NONE):
                    monitor.report_level(build_level(step, criteria, score))
            next_estimate_work = min(
                total_work, budget, 2 * search.work + _ESTIMATE_INTERVAL_SECONDS * WORK_PER_SECOND
            )
            while search.work < next_estimate_work and not (
                search.finished or search.out_of_memory or monitor.stopped
            ):
                fraction = max(fraction, search.work / total_work)
                monitor.report(make_text("Ruling out the other sets of terms"), fraction)
                search.run_round()
        return guarantee

    def make_bounded(self) -> Method:
        return replace(self, effort="bounded") if self.effort == "auto" else self
