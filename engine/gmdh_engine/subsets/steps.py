"""The steps of a selection path, and the forward and backward greedy paths."""

from bisect import bisect_left
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from gmdh_engine.monitor import Monitor
from gmdh_engine.subsets.reduced_problem import ReducedProblem
from gmdh_engine.subsets.updates import IncrementalFit, MemberSet, Move, make_active_set, make_inactive_set

# The RSS of a subset and its column indices.
type SubsetFit = tuple[float, tuple[int, ...]]


class OptimalityGuarantee(IntEnum):
    """What is guaranteed about the subsets of a step's size that the search skipped."""

    NONE = 0
    BEST_SCORE = 1  # None of them has the best score over all sizes.
    BEST_PER_SIZE = 2  # None of them has a lower RSS than those listed.


class PathStep(NamedTuple):
    """The best `fits` of one size, best first, out of `candidate_count` subsets."""

    fits: list[SubsetFit]
    candidate_count: int = 1
    guarantee: OptimalityGuarantee = OptimalityGuarantee.NONE

    @property
    def terms(self) -> tuple[int, ...]:
        return self.fits[0][1]


def iter_forward_steps(reduced: ReducedProblem, top_k: int, monitor: Monitor) -> Iterator[PathStep]:
    """Yield the path from the forced terms up to `reduced.max_size` members or an exact fit."""
    return _iter_greedy_steps(
        reduced, make_inactive_set(reduced), (reduced.empty_rss, reduced.get_terms(())), top_k, monitor
    )


def iter_backward_steps(reduced: ReducedProblem, top_k: int, monitor: Monitor) -> Iterator[PathStep]:
    """Yield the path from the full model down to the forced terms."""
    if not reduced.is_wide:
        member_set, rss = make_active_set(reduced), reduced.full_rss
    else:  # A fold or a bootstrap sample can have too few rows for the full model.
        current_fit = build_largest_fit(reduced, monitor)
        member_set, rss = current_fit.active, current_fit.rss
    return _iter_greedy_steps(
        reduced, member_set, (rss, reduced.get_terms(member_set.members.tolist())), top_k, monitor
    )


def build_largest_fit(reduced: ReducedProblem, monitor: Monitor) -> IncrementalFit:
    """Return the full model or, if `reduced.is_wide`, the last model of forward selection."""
    current_fit = IncrementalFit(reduced, () if reduced.is_wide else range(reduced.size))
    while not monitor.stopped and (
        moves := rank_moves(current_fit.inactive, 1, reduced.max_size - current_fit.active.count)
    ):
        current_fit.add(moves[0].unit)
    return current_fit


def rank_moves(member_set: MemberSet, top_k: int, max_width: int) -> list[Move]:
    """Return the best moves of at most `max_width` members, sorted by RSS change per coefficient."""
    moves = [move for move in member_set.find_moves(top_k) if len(move.unit) <= max_width]
    return sorted(moves, key=lambda move: move.rss_change / len(move.unit))


def apply_move(reduced: ReducedProblem, fit: SubsetFit, move: Move) -> SubsetFit:
    rss, terms = fit
    for member in move.unit:
        column = reduced.columns[member]
        index = bisect_left(terms, column)
        head, tail = terms[:index], terms[index:]
        terms = head + tail[1:] if tail and tail[0] == column else (*head, column, *tail)
    if rss + move.rss_change < 1e-6 * rss:  # Catastrophic cancellation: recompute by QR.
        return reduced.compute_rss(terms), terms
    return max(rss + move.rss_change, reduced.min_rss), terms


def _iter_greedy_steps(
    reduced: ReducedProblem, member_set: MemberSet, fit: SubsetFit, top_k: int, monitor: Monitor
) -> Iterator[PathStep]:
    adding = member_set.sign < 0
    unit_count = len(reduced.units)
    yield PathStep([fit])
    while not monitor.stopped and not (adding and fit[0] <= reduced.min_rss):
        free_slots = reduced.max_size - (reduced.size - member_set.count) if adding else reduced.size
        moves = rank_moves(member_set, top_k, free_slots)
        if not moves:
            return
        best_unit = moves[0].unit
        fits = [apply_move(reduced, fit, move) for move in moves if len(move.unit) == len(best_unit)][:top_k]
        for member in best_unit:
            member_set.remove(member)
        if adding:  # Recompute the RSS so that rounding error does not accumulate.
            fits[0] = max(float(member_set.target @ member_set.target), reduced.min_rss), fits[0][1]
        fit = fits[0]
        yield PathStep(fits, unit_count)
        unit_count -= 1


def estimate_greedy_seconds(row_count: int, column_count: int, step_count: int) -> float:
    """Estimate the run time of a greedy path of `step_count` steps."""
    return step_count * (6e-5 + (column_count - step_count / 2) * min(row_count, column_count) * 8e-10)
