"""Forward selection and backward elimination: one term per step, without backtracking."""

from collections.abc import Iterator
from dataclasses import dataclass

from gmdh_engine.i18n import make_text
from gmdh_engine.method import CostEstimate
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem
from gmdh_engine.shared_options import make_too_many_terms_error
from gmdh_engine.subsets.path import PathMethod
from gmdh_engine.subsets.reduced_problem import ReducedProblem
from gmdh_engine.subsets.scores import InformationCriteria
from gmdh_engine.subsets.steps import (
    PathStep,
    estimate_greedy_seconds,
    iter_backward_steps,
    iter_forward_steps,
)


@dataclass(frozen=True)
class Forward(PathMethod):
    key = "forward"
    title = make_text("Forward selection")
    summary = make_text("Adds the most useful term, one at a time. Quick, even with more inputs than rows.")

    def iter_path(
        self, reduced: ReducedProblem, criteria: InformationCriteria, top_k: int, monitor: Monitor
    ) -> Iterator[PathStep]:
        candidate_count = 0
        for step in iter_forward_steps(reduced, top_k, monitor):
            candidate_count += step.candidate_count
            monitor.report(
                make_text("Adding terms"),
                (len(step.terms) - len(reduced.forced)) / (reduced.max_size or 1),
                candidate_count,
            )
            yield step

    def estimate(self, row_count: int, column_count: int) -> CostEstimate:
        step_count = min(
            column_count,
            self.max_terms or (column_count if column_count + 2 <= row_count else row_count // 2),
            row_count,
        )
        candidate_count = 1 + step_count * (2 * column_count - step_count + 1) // 2
        return self.estimate_total_cost(
            row_count,
            column_count,
            candidate_count,
            estimate_greedy_seconds(row_count, column_count, step_count),
        )


@dataclass(frozen=True)
class Backward(PathMethod):
    key = "backward"
    title = make_text("Backward selection")
    summary = make_text("Starts with every term and drops the least useful, one at a time.")

    def validate_problem(self, problem: Problem, reduced: ReducedProblem) -> None:
        require_full_model(problem, reduced)

    def iter_path(
        self, reduced: ReducedProblem, criteria: InformationCriteria, top_k: int, monitor: Monitor
    ) -> Iterator[PathStep]:
        candidate_count, size = 0, reduced.size
        for step in iter_backward_steps(reduced, top_k, monitor):
            candidate_count += step.candidate_count
            size = len(step.terms) - len(reduced.forced)
            monitor.report(
                make_text("Dropping terms"), 1 - (size / (reduced.size or 1)) ** 2, candidate_count
            )
            if size <= reduced.max_size:
                yield step
        if size > reduced.max_size:  # Cancelled before any subset was small enough.
            yield PathStep([(reduced.empty_rss, reduced.get_terms(()))])

    def estimate(self, row_count: int, column_count: int) -> CostEstimate:
        candidate_count = 1 + column_count * (column_count + 1) // 2
        return self.estimate_total_cost(
            row_count,
            column_count,
            candidate_count,
            estimate_greedy_seconds(row_count, column_count, min(row_count, column_count)),
        )


def require_full_model(problem: Problem, reduced: ReducedProblem) -> None:
    """Raise `OptionError` if there are too few rows for the full model.

    For a bootstrap sample, the row count is that of the original table.
    """
    row_count = problem.row_count if problem.weights is None else round(problem.weights.sum())
    if (term_count := reduced.size + len(reduced.forced)) + 2 > row_count:
        raise make_too_many_terms_error(term_count, row_count)
