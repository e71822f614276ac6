"""Fits all members of a bagged ensemble with the fastest strategy. The result does not depend on it."""

from collections.abc import Generator
from contextlib import closing, suppress
from functools import partial

from gmdh_engine.ensembles.linear_batches import LinearBatchFitter, can_fit_in_batches, split_into_batches
from gmdh_engine.ensembles.members import MemberBatch, fit_member
from gmdh_engine.ensembles.sampling import BootstrapSampler
from gmdh_engine.errors import CancelledError
from gmdh_engine.method import Method
from gmdh_engine.monitor import Monitor
from gmdh_engine.parallel.processes import map_adaptively
from gmdh_engine.parallel.threads import map_parallel
from gmdh_engine.problem import Problem

# A larger table is not copied to other processes. Its members spend their time in numpy, so threads scale.
_MAX_COPIED_BYTES = 30e6
# Members that are fitted concurrently each hold a copy of their sample.
_MAX_CONCURRENT_SAMPLE_BYTES = 500e6


def train_members(
    problem: Problem,
    base: Method,
    sampler: BootstrapSampler,
    member_count: int,
    allow_batches: bool,
    monitor: Monitor,
) -> Generator[MemberBatch]:
    """Yield the fitted members in order. If cancelled before any finishes, yield the incomplete first one."""
    fit = partial(_fit_member_by_index, problem, base, sampler)
    thread_count = max(int(_MAX_CONCURRENT_SAMPLE_BYTES // max(problem.X.nbytes, 1)), 2)
    if allow_batches and can_fit_in_batches(base, problem.row_count, problem.column_count):
        batches = _fit_linear_batches(problem, sampler, member_count, thread_count, monitor)
    elif problem.X.nbytes <= _MAX_COPIED_BYTES and type(base).__module__.startswith("gmdh_engine."):
        batches = map_adaptively(fit, member_count, monitor)
    else:
        batches = map_parallel(partial(fit, monitor=monitor), range(member_count), thread_count)
    batch = None
    with suppress(CancelledError), closing(batches):
        for batch in batches:
            yield batch
            monitor.raise_if_cancelled()
    if batch is None:
        yield fit(0, monitor)


def _fit_member_by_index(
    problem: Problem, base: Method, sampler: BootstrapSampler, member_index: int, monitor: Monitor
) -> MemberBatch:
    return fit_member(
        problem,
        base,
        sampler.draw_counts(member_index),
        sampler.draw_columns(member_index),
        monitor,
        required=member_index == 0,
    )


def _fit_linear_batches(
    problem: Problem, sampler: BootstrapSampler, member_count: int, thread_count: int, monitor: Monitor
) -> Generator[MemberBatch]:
    fit = LinearBatchFitter(problem, sampler, monitor).fit
    with closing(
        map_parallel(fit, split_into_batches(member_count, problem.row_count), thread_count)
    ) as results:
        for batches in results:
            yield from batches
