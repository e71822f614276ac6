"""COMBI compared with the gmdh package, then hard cases, parallel speedup, memory and cancellation latency.

Run with GMDH_PEER_PYTHON set; see gmdh_peer.py. Exits with status 1 if a result is wrong.
"""

import sys
import threading
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from importlib.resources import files

import numpy as np
from gmdh_peer import PEER_DEFAULTS, compare_method, print_comparison_header
from timing import format_seconds, make_synthetic_data, measure_best_time, print_header, print_row

import gmdh_engine as ge
from gmdh_engine.gmdh.criteria import CRITERIA
from gmdh_engine.monitor import Monitor
from gmdh_engine.parallel.threads import limit_blas_threads, mark_worker_thread

# This criterion has no lower bound for pruning, so every candidate is scored.
UNPRUNED = ge.Combi(criterion="unbiased_outputs", all_levels=True, effort="exact")


def compare_with_peer():
    """Print the comparison; return whether every result is correct."""
    print_comparison_header()
    method = ge.Combi(**PEER_DEFAULTS)
    rows = [
        compare_method("1,000 x 18, 9 true", *make_synthetic_data(1000, 18, 9)[:2], method, "100x", "1,000x"),
        compare_method("100,000 x 10", *make_synthetic_data(100_000, 10, 5)[:2], method, "30x", "100x"),
    ]
    X, y, _ = make_synthetic_data(1000, 16, 8)
    pairs = {
        "parallel": ge.Parallel("regularity", "unbiased_outputs", 0.7),
        "sequential": ge.Sequential("regularity", "stability"),
    }
    times = {}
    for name, criterion in ({name: name for name in CRITERIA if name != "k_fold"} | pairs).items():
        rows.append(
            compare_method(f"1,000 x 16, {name}", X, y, replace(method, criterion=criterion), "30x*", "100x*")
        )
        times[name] = rows[-1][0]
    print(
        "\n\\* Where gmdh takes over a second. Under the other criteria the search ends after a few levels."
    )

    print_header(["Default settings", "Ours", "gmdh on 16 inputs", "Exact", "True inputs found"])
    all_correct = all(results_match for _, results_match in rows)
    for input_count in (100, 300):
        X, y, terms = make_synthetic_data(2000, input_count, 8)
        elapsed, result = measure_best_time(lambda X=X, y=y: ge.fit(X, y, ge.Combi()), time_budget=1.0)
        terms_recovered = result.model.terms == terms
        print_row(
            f"2,000 x {input_count}, 8 true",
            format_seconds(elapsed),
            format_seconds(times["regularity"]),
            result.exact,
            terms_recovered,
        )
        all_correct &= terms_recovered and result.exact
    return all_correct


def load_concrete_with_products():
    table = np.loadtxt(files("gmdh_resources") / "examples" / "concrete.csv", delimiter=",", skiprows=1)
    X, (i, j) = table[:, :8], np.triu_indices(8)
    return np.column_stack([X, X[:, i] * X[:, j]]), table[:, 8]


def measure_hard_cases():
    print_header(["Default settings", "Time", "Said beforehand", "Terms", "Exact"])
    tables = {
        "50 x 8": lambda: make_synthetic_data(50, 8, 3),
        "1,000 x 40": lambda: make_synthetic_data(1000, 40, 8),
        "1,000 x 40, neighbour correlation 0.99": lambda: make_synthetic_data(1000, 40, 8, correlation=0.99),
        "1,000 x 40, pure noise": lambda: make_synthetic_data(1000, 40, 0),
        "200 x 2,000": lambda: make_synthetic_data(200, 2000, 5),
        "100,000 x 50": lambda: make_synthetic_data(100_000, 50, 10),
        "1,000,000 x 20": lambda: make_synthetic_data(1_000_000, 20, 8),
        "Concrete, 44 terms": load_concrete_with_products,
    }
    for name, make_data in tables.items():
        X, y, *_ = make_data()
        elapsed, result = measure_best_time(lambda X=X, y=y: ge.fit(X, y, ge.Combi()), time_budget=0.5)
        estimate_text = f"at most {format_seconds(ge.Combi().estimate(*X.shape).seconds)}"
        print_row(name, format_seconds(elapsed), estimate_text, result.model.size, result.exact)


def measure_long_searches():
    print_header(["Measure", "Ours", "Limit or aim"])
    X, y, _ = make_synthetic_data(1000, 16, 8)
    counts = np.random.default_rng(0).multinomial(1000, np.full(1000, 1e-3))
    sample = replace(ge.make_problem(X, y), weights=counts.astype(float)).select_rows(counts > 0)
    elapsed, _ = measure_best_time(lambda: ge.Combi(limit=0, keep=1).search(sample, Monitor()), repeats=100)
    print_row("One bootstrap sample of 1,000 x 16, limit 0", format_seconds(elapsed), "under 15 ms, aim 3 ms")

    X, y, _ = make_synthetic_data(200, 40, 4)
    method = replace(UNPRUNED, max_terms=7)

    def search(_=None):
        return ge.fit(X, y, method)

    with limit_blas_threads():
        parallel_time, result = measure_best_time(search, repeats=3, time_budget=6)
    # A search inside a worker thread runs on one core.
    with ThreadPoolExecutor(1, initializer=mark_worker_thread) as executor:
        serial_time, _ = executor.submit(measure_best_time, search, repeats=3, time_budget=6).result()
    candidate_count = sum(level.candidate_count for level in result.levels)
    print_row(
        "Candidates a second with nothing ruled out, two fits each",
        f"{candidate_count / parallel_time:,.0f}",
        "",
    )
    print_row("Gain from a second core", f"{serial_time / parallel_time:.2f}x", "1.6x")

    for input_count in (40, 300):
        X, y, _ = make_synthetic_data(1000, input_count, 4)
        long_method = replace(UNPRUNED, max_terms=12)
        thread_latency, cancel_latency = measure_latencies(X, y, long_method)
        print_row(
            f"Longest wait of another thread, {input_count} inputs",
            format_seconds(thread_latency),
            "under 50 ms",
        )
        print_row(f"Stop, {input_count} inputs", format_seconds(cancel_latency), "under 200 ms")
        tracemalloc.start()
        measure_latencies(X, y, long_method)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print_row(f"Peak memory of the search, {input_count} inputs", f"{peak / 1e6:.0f} MB", "under 500 MB")


def measure_latencies(X, y, method, duration=3.0):
    """Return the maximum overrun of a 1 ms sleep during a background search, and the cancellation latency."""
    stop = threading.Event()
    worker = threading.Thread(target=ge.fit, args=(X, y, method), kwargs={"stop": stop})
    worker.start()
    timestamps = [time.perf_counter()]
    while timestamps[-1] - timestamps[0] < duration:
        time.sleep(1e-3)
        timestamps.append(time.perf_counter())
    stop.set()
    worker.join()
    return np.diff(timestamps).max() - 1e-3, time.perf_counter() - timestamps[-1]


if __name__ == "__main__":
    all_correct = compare_with_peer()
    measure_hard_cases()
    measure_long_searches()
    sys.exit(0 if all_correct else 1)
