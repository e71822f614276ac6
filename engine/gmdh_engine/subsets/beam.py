"""Beam search over all subset sizes. It is a heuristic, and gives the exact search its initial bounds."""

from gmdh_engine.i18n import make_text
from gmdh_engine.monitor import Monitor
from gmdh_engine.subsets.scores import InformationCriteria
from gmdh_engine.subsets.steps import apply_move, iter_backward_steps, iter_forward_steps, rank_moves
from gmdh_engine.subsets.top_subsets import TopSubsetsBySize
from gmdh_engine.subsets.updates import IncrementalFit

_MAX_BACKWARD_MEMBERS = 500
# Work is counted in multiplications; this is the fixed overhead of visiting one subset.
_VISIT_WORK = 1e6
_WORK_PER_SECOND = 2.5e9
BEAM_SECONDS = 0.3


def add_greedy_paths(top_subsets: TopSubsetsBySize, monitor: Monitor) -> None:
    reduced = top_subsets.reduced
    include_backward = not reduced.is_wide and reduced.size <= _MAX_BACKWARD_MEMBERS
    for iter_path in (iter_forward_steps, iter_backward_steps) if include_backward else (iter_forward_steps,):
        for step in iter_path(reduced, top_subsets.top_k, monitor):
            top_subsets.update(step.fits)
            monitor.report(make_text("Looking for good models"))


def run_beam_search(top_subsets: TopSubsetsBySize, criteria: InformationCriteria, monitor: Monitor) -> None:
    """Try adding, dropping and swapping one term in each subset of `top_subsets`, which is the beam.

    Sizes near that of the best extended BIC are visited first. The search ends when every subset has been
    visited or the work budget is exhausted.
    """
    reduced = top_subsets.reduced
    visited: set[tuple[int, ...]] = set()
    work = 0.0
    while work < BEAM_SECONDS * _WORK_PER_SECOND and not monitor.stopped:
        unvisited = [fit for fits in top_subsets.fits for fit in fits if fit[1] not in visited]
        if not unvisited:
            return
        best_size = len(top_subsets.find_best(criteria, "ebic")[1])
        _, terms = min(unvisited, key=lambda fit: abs(len(fit[1]) - best_size))
        visited.add(terms)
        current_fit = IncrementalFit(reduced, reduced.get_members(terms))
        top_k, free_slots = top_subsets.top_k, reduced.max_size - current_fit.active.count
        moves = (
            current_fit.active.find_moves(top_k)
            + rank_moves(current_fit.inactive, top_k, free_slots)
            + current_fit.find_swaps(top_k)
        )
        top_subsets.update(apply_move(reduced, (current_fit.rss, terms), move) for move in moves)
        work += _VISIT_WORK + (len(terms) + 30) * reduced.vectors.size
        monitor.report(make_text("Looking for good models"))
