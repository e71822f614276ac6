import itertools
import multiprocessing
import os
import subprocess
import sys
import threading

import pytest

from gmdh_engine.errors import CancelledError
from gmdh_engine.monitor import Monitor
from gmdh_engine.parallel import threads
from gmdh_engine.parallel.processes import map_in_processes
from gmdh_engine.parallel.threads import (
    count_available_cores,
    limit_blas_threads,
    map_parallel,
    map_with_caller,
)


def test_thread_map_preserves_order_and_does_not_nest():
    assert list(map_parallel(lambda item: (item, count_available_cores()), range(20))) == [
        (i, 1) for i in range(20)
    ]


@pytest.mark.parametrize("count", [0, 1, 2, 5])
def test_concurrent_calls_preserve_order_and_propagate_exceptions(monkeypatch, count):
    monkeypatch.setattr(threads, "count_available_cores", lambda: 2)
    assert list(map_with_caller(abs, range(0, -count, -1))) == list(range(count))
    with pytest.raises(ZeroDivisionError):
        list(map_with_caller(lambda item: 1 / item, range(count, -1, -1)))


def test_worker_thread_is_reused_within_a_search_and_exits_after_it(monkeypatch):
    monkeypatch.setattr(threads, "count_available_cores", lambda: 2)
    with limit_blas_threads():
        first, second = (map_with_caller(lambda _: threading.current_thread(), "ab") for _ in range(2))
    assert first == second
    assert [thread.is_alive() for thread in first] == [True, False]


def test_thread_map_prefetch_is_bounded(monkeypatch):
    monkeypatch.setattr(threads, "count_available_cores", lambda: 3)
    items = itertools.count()
    results = map_parallel(abs, items)
    assert next(results) == 0
    results.close()
    assert next(items) <= 6


def test_thread_map_propagates_exceptions():
    with pytest.raises(ZeroDivisionError):
        list(map_parallel(lambda item: 1 / item, [1, 0, 2]))


def test_worker_processes_do_not_rerun_main_script(tmp_path):
    (tmp_path / "jobs.py").write_text("import os\ndef work(job, monitor): return job, os.getpid()\n")
    (tmp_path / "script.py").write_text(
        "import os, jobs\n"
        "from gmdh_engine.parallel.processes import Monitor, map_in_processes\n"
        "print([job for job, pid in map_in_processes(jobs.work, range(4), 2, Monitor()) "
        "if pid != os.getpid()])\n"
    )
    completed = subprocess.run(
        [sys.executable, tmp_path / "script.py"], capture_output=True, text=True, check=True
    )
    assert (completed.stdout.strip(), completed.stderr) == ("[0, 1, 2, 3]", "")


def get_job_and_pid(job, monitor):
    return job, os.getpid()


def test_jobs_of_dead_worker_run_in_parent_process():
    def kill_workers():
        for child in multiprocessing.active_children():
            child.kill()
        return False

    results = map_in_processes(get_job_and_pid, range(3), 1, Monitor(stop=kill_workers))
    assert list(results) == [(job, os.getpid()) for job in range(3)]


def test_cancellation_terminates_worker_processes():
    with pytest.raises(CancelledError):
        list(map_in_processes(get_job_and_pid, range(3), 2, Monitor(stop=lambda: True)))
    assert not multiprocessing.active_children()
