"""Shared benchmark helpers: timing, synthetic data and Markdown table output."""

import time
from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np

T = TypeVar("T")  # The gmdh peer imports this module under Python 3.11.


def measure_best_time(
    function: Callable[[], T], repeats: int = 5, time_budget: float = 3.0
) -> tuple[float, T]:
    """Return the minimum wall time of up to `repeats` calls and the last result; stop after `time_budget`
    seconds.
    """
    times: list[float] = []
    while True:
        start = time.perf_counter()
        result = function()
        times.append(time.perf_counter() - start)
        if len(times) == repeats or sum(times) > time_budget:
            return min(times), result


def make_synthetic_data(
    row_count: int,
    input_count: int,
    true_term_count: int,
    seed: int = 0,
    correlation: float = 0.5,
    noise: float = 1.0,
) -> tuple[np.ndarray, np.ndarray, tuple[int, ...]]:
    """Return X with AR(1)-correlated columns, y and the indices of the true terms (|coefficient|
    0.5 to 2).
    """
    rng = np.random.default_rng(seed)
    X = rng.standard_normal((row_count, input_count))
    for column in range(1, input_count):
        X[:, column] = correlation * X[:, column - 1] + (1 - correlation**2) ** 0.5 * X[:, column]
    terms = np.sort(rng.choice(input_count, true_term_count, replace=False))
    coefficients = rng.uniform(0.5, 2, true_term_count) * rng.choice([-1, 1], true_term_count)
    return X, X[:, terms] @ coefficients + noise * rng.standard_normal(row_count), tuple(terms.tolist())


def format_seconds(value: float) -> str:
    return f"{value:.3g} s" if value >= 1 else f"{value * 1000:.3g} ms"


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_header(names: Sequence[str]) -> None:
    print()
    print_row(*names)
    print_row(*["---"] * len(names))
