"""Distributes many small jobs among processes. Threads cannot speed them up, because they hold the GIL."""

import math
import multiprocessing
import sys
import threading
import time
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import chain
from multiprocessing.connection import Connection
from queue import SimpleQueue
from types import ModuleType
from typing import Any

from gmdh_engine.monitor import Monitor
from gmdh_engine.parallel.threads import (
    count_available_cores,
    limit_blas_threads,
    map_parallel,
    mark_worker_thread,
)

# A process takes about half a second to start, so each needs more work than that.
_MIN_SECONDS_PER_PROCESS = 1.0
_SECONDS_PER_MESSAGE = 0.08
_MAX_PROCESSES = 12
_POLL_SECONDS = 0.02

_start_lock = threading.Lock()


def choose_process_count(seconds: float) -> int:
    """Return the number of processes for `seconds` of work; 1 means to run it in this process."""
    if multiprocessing.current_process().daemon:
        return 1
    return max(min(count_available_cores(), _MAX_PROCESSES, int(seconds / _MIN_SECONDS_PER_PROCESS)), 1)


def map_adaptively[JobResult](
    function: Callable[[int, Monitor], JobResult], job_count: int, monitor: Monitor
) -> Generator[JobResult]:
    """Yield `function(0), function(1), ...`, switching to processes once the remaining time justifies it."""
    seconds = 0.0
    for job in range(job_count):
        seconds_per_job = seconds / max(job - 1, 1)
        if (process_count := choose_process_count(seconds_per_job * (job_count - job))) > 1:
            chunk_size = math.ceil(_SECONDS_PER_MESSAGE / max(seconds_per_job, 1e-3))
            chunks = [
                range(job_count)[start : start + chunk_size] for start in range(job, job_count, chunk_size)
            ]
            with closing(
                map_in_processes(partial(_run_jobs, function), chunks, process_count, monitor)
            ) as results:
                yield from chain.from_iterable(results)
            return
        start = time.thread_time()
        result = function(job, monitor)
        # The first job is not timed, because it also imports libraries.
        seconds += time.thread_time() - start if job else 0.0
        yield result


def _run_jobs[JobResult](
    function: Callable[[int, Monitor], JobResult], jobs: range, monitor: Monitor
) -> list[JobResult]:
    return [function(job, monitor) for job in jobs]


def map_in_processes[Job, JobResult](
    function: Callable[[Job, Monitor], JobResult], jobs: Sequence[Job], process_count: int, monitor: Monitor
) -> Generator[JobResult]:
    """Yield the results in order. `function` must be picklable. Raises `CancelledError` if cancelled."""
    idle_workers: SimpleQueue[_Worker] = SimpleQueue()

    def run_job(job: Job) -> JobResult:
        worker = idle_workers.get()
        try:
            return worker.run(function, job, monitor)
        except EOFError, OSError:
            # The worker died. Rerun the job here, so that the caller sees the error if the job caused it.
            return function(job, monitor)
        finally:
            idle_workers.put(worker)

    with ExitStack() as workers:
        for _ in range(min(process_count, len(jobs))):
            idle_workers.put(workers.enter_context(closing(_Worker())))
        yield from map_parallel(run_job, jobs, idle_workers.qsize())


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, child_pipe = context.Pipe()
        self._process = context.Process(target=_run_worker, args=(child_pipe,), daemon=True)
        self._has_function = False
        with _start_lock, child_pipe:
            # A spawned process re-imports the caller's script, unless `__main__` is hidden while it starts.
            main_module, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
            try:
                self._process.start()
            finally:
                sys.modules["__main__"] = main_module

    def run[Job, JobResult](
        self, function: Callable[[Job, Monitor], JobResult], job: Job, monitor: Monitor
    ) -> JobResult:
        monitor.raise_if_cancelled()
        if not self._has_function:
            self._receive(monitor)
            self._pipe.send(function)
            self._has_function = True
        self._pipe.send(job)
        result: JobResult = self._receive(monitor)
        return result

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()

    def _receive(self, monitor: Monitor) -> Any:
        while not self._pipe.poll(_POLL_SECONDS):
            monitor.raise_if_cancelled()
            # On Windows the pipe stays open if the worker dies before it has opened its end.
            if not self._process.is_alive():
                raise EOFError
        return self._pipe.recv()


def _run_worker(pipe: Connection[Any, Any]) -> None:
    """Run jobs from `pipe`. Exits silently on any exception, including the exit of the parent process."""
    mark_worker_thread()
    with suppress(BaseException), limit_blas_threads():
        pipe.send("ready")
        function = pipe.recv()
        while True:
            pipe.send(function(pipe.recv(), Monitor()))
