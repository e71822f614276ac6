"""Bagging compared with scikit-learn and the gmdh package, its parallel speedup, and its scaling.

Set GMDH_PEER_PYTHON as described in gmdh_peer.py.
"""

import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from gmdh_peer import PEER_DEFAULTS, run_peer
from sklearn.ensemble import BaggingRegressor
from sklearn.linear_model import LinearRegression
from timing import format_seconds, make_synthetic_data, measure_best_time, print_header, print_row

import gmdh_engine as ge
from gmdh_engine.ensembles.bootstrap import bootstrap_column
from gmdh_engine.ensembles.sampling import BootstrapSampler
from gmdh_engine.parallel.threads import count_available_cores, mark_worker_thread

PEER_RUNS = 4


def print_comparison(label, peer, peer_time, elapsed, required_speedup, target_speedup, results_match):
    speedup = f"{peer_time / elapsed:,.0f}x"
    print_row(
        label,
        peer,
        format_seconds(peer_time),
        format_seconds(elapsed),
        speedup,
        required_speedup,
        target_speedup,
        "yes" if results_match else "NO",
    )


def compare_least_squares_bagging():
    """The two libraries draw different samples, so results match only up to the Monte Carlo error of 500
    members.
    """
    X, y, _ = make_synthetic_data(10_000, 30, 8)
    peer = BaggingRegressor(LinearRegression(), 500, oob_score=True, random_state=0)
    peer_time = min(
        measure_best_time(lambda jobs=jobs: peer.set_params(n_jobs=jobs).fit(X, y), repeats=2, time_budget=8)[
            0
        ]
        for jobs in (1, -1)
    )
    elapsed, result = measure_best_time(lambda: ge.fit(X, y, make_least_squares_bagging(500)), repeats=15)
    results_match = np.allclose(result.model.predict(X), peer.predict(X), rtol=0, atol=0.03)
    results_match &= abs(result.out_of_bag.r2 - peer.oob_score_) < 1e-4
    print_comparison(
        "500 least-squares members, 10,000 x 30",
        "scikit-learn",
        peer_time,
        elapsed,
        "5x",
        "20x",
        results_match,
    )


def compare_combi_bagging():
    """The gmdh package fits the bootstrap samples of the first members, with weights expanded to repeated
    rows.
    """
    X, y, _ = make_synthetic_data(1_000, 16, 5)
    base = ge.Combi(**PEER_DEFAULTS)
    elapsed, result = measure_best_time(lambda: ge.fit(X, y, ge.Bagging(base, 200)))
    sampler = BootstrapSampler(ge.make_problem(X, y), seed=0, subspace=1.0)
    columns = [term.part.index for term in result.terms]
    peer_times, matches = [], []
    for member in range(200):
        counts = sampler.draw_counts(member)
        distinct = np.flatnonzero(counts)
        # The package splits the resampled rows and the engine the distinct rows: use members with equal
        # splits.
        if counts[distinct[: len(distinct) // 2]].sum() == len(y) // 2 and len(matches) < PEER_RUNS:
            row_indices = np.repeat(distinct, counts[distinct])
            peer_time, predictions = run_peer(X[row_indices], y[row_indices], base)
            member_predictions = X[row_indices][:, columns] @ result.members.coefficients[member, 0]
            member_predictions += result.members.intercepts[member]
            peer_times.append(peer_time)
            matches.append(
                np.allclose(member_predictions[: len(predictions)], predictions, rtol=0, atol=1e-5)
            )
    peer = f"gmdh 1.0.3 (200 times the mean of {len(matches)} runs)"
    label = "200 COMBI members, 1,000 x 16, limit 0"
    print_comparison(label, peer, 200 * np.mean(peer_times), elapsed, "100x", "500x", all(matches))


def measure_parallel_speedup():
    print_header(["Work", "One core", f"{count_available_cores()} cores", "Gain", "Same answer"])
    for label, (X, y, _), method in (
        (
            "3,000 COMBI members, 1,000 x 16",
            make_synthetic_data(1_000, 16, 5),
            ge.Bagging(ge.Combi(limit=0.0), 3_000),
        ),
        ("60 COMBI members, 250,000 x 20", make_synthetic_data(250_000, 20, 5), ge.Bagging(ge.Combi(), 60)),
        (
            "1,000 least-squares members, 100,000 x 30",
            make_synthetic_data(100_000, 30, 8),
            make_least_squares_bagging(1_000),
        ),
    ):
        with ThreadPoolExecutor(1, initializer=mark_worker_thread) as executor:
            serial_time, serial_result = executor.submit(time_fit, X, y, method).result()
        elapsed, parallel_result = time_fit(X, y, method)
        results_match = np.array_equal(
            serial_result.members.coefficients, parallel_result.members.coefficients
        )
        print_row(
            label,
            format_seconds(serial_time),
            format_seconds(elapsed),
            f"{serial_time / elapsed:.2f}x",
            "yes" if results_match else "NO",
        )


def measure_scaling():
    print_header(["Table", "Members", "Time", "Estimate", "Peak memory over the table's size"])
    for row_count, input_count, method in (
        (50, 5, ge.Bagging()),
        (200, 2_000, ge.Bagging(ge.Multi())),
        (100_000, 20, make_least_squares_bagging(100)),
        (1_000_000, 20, make_least_squares_bagging(100)),
        (1_000_000, 20, make_least_squares_bagging(200)),
        (1_000_000, 20, ge.Bagging(bags=10)),
    ):
        X, y, _ = make_synthetic_data(row_count, input_count, 3)
        elapsed, _ = time_fit(X, y, method)
        estimate = method.estimate(row_count, input_count)
        print_row(
            f"{row_count:,} x {input_count:,}",
            f"{method.bags} {method.base.key}",
            format_seconds(elapsed),
            ("at most " if estimate.is_upper_bound else "") + format_seconds(estimate.seconds),
            f"{measure_peak_bytes(X, y, method) / X.nbytes:.1f}x" if row_count == 1_000_000 else "",
        )
    elapsed, _ = measure_best_time(lambda: bootstrap_column(y))
    print_row(f"{len(y):,} x 1", "2,000 samples of a column's statistics", format_seconds(elapsed), "", "")


def make_least_squares_bagging(bags):
    return ge.Bagging(ge.LeastSquares(), bags)


def time_fit(X, y, method):
    return measure_best_time(lambda: ge.fit(X, y, method), repeats=1)


def measure_peak_bytes(X, y, method):
    tracemalloc.start()
    ge.fit(X, y, method)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


if __name__ == "__main__":
    print_header(["Work", "Peer", "Peer took", "Ours", "Times faster", "Must", "Aim", "Same answer"])
    compare_least_squares_bagging()
    compare_combi_bagging()
    measure_parallel_speedup()
    measure_scaling()
