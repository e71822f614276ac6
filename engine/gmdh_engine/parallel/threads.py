"""Thread-based parallelism. Threads suffice because numpy releases the GIL on large arrays."""

import importlib
import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from functools import cache
from itertools import chain, islice
from typing import Any

import numpy as np

from gmdh_engine.arrays import Floats

_thread_state = threading.local()
_blas_lock = threading.Lock()
_blas_limit = ExitStack()
_blas_reference_count = 0
_idle_pools: dict[int, ThreadPoolExecutor] = {}


def count_available_cores() -> int:
    """Return the number of cores that the calling thread may use: 1 if it is itself a worker."""
    if getattr(_thread_state, "is_worker", False):
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_parallel[Item, Output](
    function: Callable[[Item], Output], items: Iterable[Item], worker_count: int | None = None
) -> Generator[Output]:
    """Run `map(function, items)` on all cores, or on at most `worker_count`, preserving the order.

    Items are consumed in the calling thread, at most two per worker ahead of the yielded results, so memory
    is bounded. Closing the generator cancels the items not yet started and waits for the others. A nested map
    inside `function` runs serially.
    """
    worker_count = min(worker_count or count_available_cores(), count_available_cores())
    item_iterator = iter(items)
    first_items = list(islice(item_iterator, 2))
    if worker_count == 1 or len(first_items) < 2:
        yield from map(function, chain(first_items, item_iterator))
        return
    pending: deque[Future[Output]] = deque()
    with limit_blas_threads(), _reserve_thread_pool(worker_count) as pool:
        try:
            for item in chain(first_items, item_iterator):
                pending.append(pool.submit(function, item))
                if len(pending) >= 2 * worker_count:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            wait([future for future in pending if not future.cancel()])


def map_with_caller[Item, Output](
    function: Callable[[Item], Output], items: Sequence[Item]
) -> Iterable[Output]:
    """Like `map_parallel`, but if there is a core per item, the calling thread processes the first.

    This saves one thread wake-up, and in repeated calls each item's data stays in its core's cache.
    """
    if not 1 < len(items) <= count_available_cores():
        return map_parallel(function, items)
    with limit_blas_threads(), _reserve_thread_pool(len(items) - 1) as pool:
        futures = [pool.submit(function, item) for item in items[1:]]
        try:
            return [function(items[0]), *(future.result() for future in futures)]
        finally:
            wait(futures)


@contextmanager
def _reserve_thread_pool(worker_count: int) -> Iterator[ThreadPoolExecutor]:
    """Yield a cached thread pool.

    Starting threads can cost as much as their work, so pools live until the BLAS limit is released.
    """
    pool = _idle_pools.pop(worker_count, None) or ThreadPoolExecutor(
        worker_count, "gmdh", initializer=mark_worker_thread
    )
    try:
        yield pool
    finally:
        if _idle_pools.setdefault(worker_count, pool) is not pool:
            pool.shutdown()


@contextmanager
def limit_blas_threads() -> Iterator[None]:
    """Limit BLAS to one thread. The limit is process-wide, so it is reference-counted."""
    global _blas_reference_count
    with _blas_lock:
        if not _blas_reference_count:
            _blas_limit.enter_context(_get_blas_controller().limit(limits=1, user_api="blas"))
        _blas_reference_count += 1
    try:
        yield
    finally:
        with ExitStack() as deferred_shutdowns, _blas_lock:
            _blas_reference_count -= 1
            if not _blas_reference_count:
                _blas_limit.close()
                while _idle_pools:
                    deferred_shutdowns.callback(_idle_pools.popitem()[1].shutdown)


@cache
def _get_blas_controller() -> Any:
    # The controller detects only loaded libraries, and scipy bundles its own BLAS.
    importlib.import_module("scipy.linalg")
    return importlib.import_module("threadpoolctl").ThreadpoolController()


def compute_cross_products(left: Floats, right: Floats) -> Floats:
    """Return `left @ right.T` for long rows. The `@` operator would hold the GIL, as the result is small."""
    return np.dot(left, right.T)  # type: ignore[no-any-return]


def mark_worker_thread() -> None:
    """Mark the calling thread as a worker, so that its own parallel maps run serially."""
    _thread_state.is_worker = True
