"""MULTI, MIA and RIA compared with the gmdh package, then with default settings on hard cases.

Run with GMDH_PEER_PYTHON set; see gmdh_peer.py. Exits with status 1 if a result differs.
"""

import sys

from gmdh_peer import PEER_DEFAULTS, compare_method, print_comparison_header
from timing import format_seconds, make_synthetic_data, measure_best_time, print_header, print_row

import gmdh_engine as ge


def compare_with_peer():
    """Print the comparison; return whether all results match."""
    print_comparison_header()
    X, y, _ = make_synthetic_data(10_000, 40, 10)
    rows = [
        compare_method(
            "MULTI, k_best 5, 10,000 x 40", X, y, ge.Multi(k_best=5, **PEER_DEFAULTS), "20x", "100x"
        ),
        compare_method("MIA, k_best 15, 10,000 x 40", X, y, ge.Mia(k_best=15, **PEER_DEFAULTS), "4x", "20x"),
        compare_method("RIA, k_best 3, 10,000 x 40", X, y, ge.Ria(k_best=3, **PEER_DEFAULTS), "4x", "20x"),
    ]
    return all(results_match for _, results_match in rows)


def measure_hard_cases():
    methods = [ge.Multi(), ge.Mia(), ge.Ria()]
    print_header(["Default settings: time (upper bound said beforehand)", *(m.key.upper() for m in methods)])
    for row_count, input_count, true_term_count in [
        (50, 8, 3),
        (1000, 40, 8),
        (200, 2000, 5),
        (100_000, 50, 10),
        (1_000_000, 20, 8),
    ]:
        X, y, _ = make_synthetic_data(row_count, input_count, true_term_count)
        cells = []
        for method in methods:
            elapsed, _ = measure_best_time(
                lambda X=X, y=y, method=method: ge.fit(X, y, method), time_budget=0.5
            )
            cells.append(
                f"{format_seconds(elapsed)} "
                f"({format_seconds(method.estimate(row_count, input_count).seconds)})"
            )
        print_row(f"{row_count:,} x {input_count:,}", *cells)


if __name__ == "__main__":
    all_match = compare_with_peer()
    measure_hard_cases()
    sys.exit(0 if all_match else 1)
