"""Subset selection compared with R's leaps and scikit-learn. Requires Rscript, leaps and the `benchmark`
extra.
"""

import os
import subprocess
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np
from sklearn.datasets import load_diabetes
from sklearn.feature_selection import SequentialFeatureSelector
from sklearn.linear_model import LinearRegression
from timing import format_seconds, make_synthetic_data, measure_best_time, print_header, print_row

import gmdh_engine as ge
from gmdh_engine.parallel.threads import limit_blas_threads

Data = tuple[np.ndarray, np.ndarray]

# Prints the search time in seconds, then the RSS of each subset size.
LEAPS_SCRIPT = """
args <- commandArgs(TRUE)
p <- as.integer(args[2])
values <- matrix(readBin(args[1], "double", file.size(args[1]) / 8), ncol = p + 1, byrow = TRUE)
x <- values[, 1:p]
library(leaps)
timing <- system.time(fit <- regsubsets(x, values[, p + 1], nvmax = p, method = args[3], really.big = TRUE))
cat(format(c(timing[["elapsed"]], fit$ress[, 1]), digits = 15))
"""
LEAPS_METHODS = {ge.BestSubset: "exhaustive", ge.Forward: "forward", ge.Backward: "backward"}


def load_diabetes_terms(term_count: int) -> Data:
    """Return the first `term_count` of the ten standardized inputs, their products and their squares."""
    X, y = load_diabetes(return_X_y=True)
    pairs = [pair for pair in combinations_with_replacement(range(10), 2) if pair != (1, 1)]  # Sex is 0 or 1.
    return np.column_stack([X, *(X[:, a] * X[:, b] for a, b in pairs)])[:, :term_count], y


def run_leaps(data: Data, method: str) -> tuple[float, np.ndarray]:
    with tempfile.TemporaryDirectory() as directory:
        script_path, data_path = Path(directory, "search.R"), Path(directory, "cells")
        script_path.write_text(LEAPS_SCRIPT)
        np.column_stack(data).tofile(data_path)
        command = ["Rscript", script_path, data_path, str(data[0].shape[1]), method]
        elapsed, *rss = map(float, subprocess.run(command, capture_output=True, check=True).stdout.split())
    return elapsed, np.array(rss)


def print_comparison(
    label: str, peer: str, peer_time: float, engine_time: float, results_match: bool
) -> None:
    print_row(
        label,
        peer,
        format_seconds(peer_time),
        format_seconds(engine_time),
        f"{peer_time / engine_time:,.1f}x",
        "yes" if results_match else "NO",
    )


def compare_with_leaps(label: str, data: Data, method: ge.Method) -> None:
    peer_time, rss = run_leaps(data, LEAPS_METHODS[type(method)])
    engine_time, result = measure_best_time(lambda: ge.fit(*data, method), repeats=9)
    engine_rss = [level.models[0].rss for level in sorted(result.levels, key=lambda level: level.size)]
    print_comparison(label, "leaps", peer_time, engine_time, np.allclose(engine_rss, rss, rtol=1e-8, atol=0))


def compare_with_scikit_learn() -> None:
    """The peer cross-validates each term and the engine only the size. Both use the same five folds."""
    X, y, true_terms = make_synthetic_data(2000, 40, 20)
    selector = SequentialFeatureSelector(LinearRegression(), n_features_to_select=len(true_terms), cv=5)
    peer_time, _ = measure_best_time(lambda: selector.fit(X, y), repeats=1)
    method = ge.Forward(score="cv", folds=5, split="tail")
    engine_time, result = measure_best_time(lambda: ge.fit(X, y, method), repeats=9)
    results_match = result.levels[len(true_terms)].models[0].terms == tuple(
        selector.get_support(indices=True)
    )
    label = "Forward with 5-fold validation, 2,000 x 40"
    print_comparison(label, "SequentialFeatureSelector", peer_time, engine_time, results_match)


def measure_peak_megabytes(function: Callable[[], ge.Result]) -> float:
    """Return the peak memory allocated by `function`. Tracing adds overhead, so this call is not timed."""
    tracemalloc.start()
    function()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def measure_cancel_latency(data: Data, method: ge.Method, delay: float) -> float:
    cancel_time = time.perf_counter() + delay
    ge.fit(*data, method, stop=lambda: time.perf_counter() > cancel_time)
    return max(time.perf_counter() - cancel_time, 0.0)


def measure_method(label: str, data: Data, method: ge.Method) -> None:
    estimate = method.estimate(*data[0].shape)
    elapsed, result = measure_best_time(lambda: ge.fit(*data, method), repeats=3, time_budget=0.5)
    peak = measure_peak_megabytes(lambda: ge.fit(*data, method))
    estimate_text = ("at most " if estimate.is_upper_bound else "") + format_seconds(estimate.seconds)
    cancel_latency = format_seconds(measure_cancel_latency(data, method, min(elapsed / 2, 0.5)))
    print_row(
        label,
        format_seconds(elapsed),
        estimate_text,
        "yes" if result.exact else "no",
        f"{peak:.0f} MB",
        cancel_latency,
    )


def measure_parallel_speedup(label: str, data: Data) -> None:
    cores = os.sched_getaffinity(0)
    times = []
    for affinity in (sorted(cores)[:1], cores):
        os.sched_setaffinity(0, affinity)
        times.append(measure_best_time(lambda: ge.fit(*data, ge.BestSubset()), repeats=3, time_budget=6)[0])
    print_row(label, *map(format_seconds, times), f"{times[0] / times[1]:.2f}x")


def main() -> None:
    print_header(["Work", "Peer", "Peer took", "We took", "Speed-up", "Same answer"])
    for true_term_count in (0, 5, 20):
        compare_with_leaps(
            f"Best subset, 1,000 x 40, {true_term_count} true",
            make_synthetic_data(1000, 40, true_term_count)[:2],
            ge.BestSubset(),
        )
    compare_with_leaps("Best subset, diabetes, 36 terms", load_diabetes_terms(36), ge.BestSubset())
    for method in (ge.Forward(), ge.Backward()):
        compare_with_leaps(f"{method.title}, 5,000 x 500", make_synthetic_data(5000, 500, 50)[:2], method)
    with limit_blas_threads():
        compare_with_scikit_learn()

    print_header(["Work, default settings", "We took", "Estimate", "Exact", "Peak memory", "Stop took"])
    measure_method("Best subset, 1,000 x 60, 30 true", make_synthetic_data(1000, 60, 30)[:2], ge.BestSubset())
    X, noise, _ = make_synthetic_data(
        1000, 60, 0, correlation=0
    )  # Near ties are the hardest case for the bounds.
    measure_method("The same, with equal weights", (X, X[:, :30].sum(axis=1) + noise), ge.BestSubset())
    measure_method(
        "Best subset, 1,000 x 100, 10 true", make_synthetic_data(1000, 100, 10)[:2], ge.BestSubset()
    )
    measure_method("Best subset, diabetes, all 64 terms", load_diabetes_terms(64), ge.BestSubset())
    wide, tall = make_synthetic_data(200, 2000, 5)[:2], make_synthetic_data(1_000_000, 20, 8)[:2]
    for method in (ge.BestSubset(), ge.Forward(), ge.Stepwise()):
        measure_method(f"{method.title}, 200 x 2,000", wide, method)
        measure_method(f"{method.title}, 1,000,000 x 20", tall, method)

    if hasattr(os, "sched_setaffinity"):
        print_header(["Work", "One core", "All cores", "Gain"])
        measure_parallel_speedup("Best subset, 1,000 x 60, pure noise", make_synthetic_data(1000, 60, 0)[:2])


if __name__ == "__main__":
    main()
