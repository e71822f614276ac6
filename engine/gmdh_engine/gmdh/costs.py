"""The cost model of the subset searches, in single-core seconds.

The same model gives the estimate before a run and accounts for its work during it. A run never reads the
clock, so it makes the same decisions on every machine.
"""

import math

from gmdh_engine.gmdh.columns import MAX_FACTOR_COLUMNS
from gmdh_engine.linalg.qr import estimate_factorization_seconds

MAX_SUBSET_COUNT = 10**100
PAIR_SECONDS = 1e-8


def count_subsets(column_count: int, size: int) -> int:
    """Return the number of subsets of `size`, capped at `MAX_SUBSET_COUNT` so that it can be displayed."""
    return (
        MAX_SUBSET_COUNT
        if min(size, column_count - size) > 333
        else min(math.comb(column_count, size), MAX_SUBSET_COUNT)
    )


def estimate_setup_seconds(row_count: int, column_count: int, fit_count: int) -> float:
    """Estimate the time to reduce the rows before the first level."""
    if column_count > MAX_FACTOR_COLUMNS:
        return 2e-8 * row_count * column_count * (1 + fit_count)
    return (
        1e-3
        + 2 * estimate_factorization_seconds(row_count, column_count)
        + 5e-10 * fit_count * column_count**3
    )


def estimate_exhaustive_seconds(column_count: int, size: int, fit_count: int) -> float:
    """Estimate the time to score every subset of `size` without pruning."""
    # The larger `size / column_count` is, the less of the work is done in closed form on column pairs.
    return (
        PAIR_SECONDS * fit_count * count_subsets(column_count, size) * (1.5 + 30 * (size / column_count) ** 2)
    )


def estimate_extension_seconds(
    column_count: int, fit_count: int, parent_count: int, size: int, row_count: int = 0
) -> float:
    """Estimate the time to add each column to each of `parent_count` subsets.

    `row_count` is nonzero only if cross-products are computed on demand.
    """
    per_column = 6e-9 * parent_count * (size + 3) * (1 + size / 50) + row_count * (
        4e-10 + 2e-11 * parent_count
    )
    return 5e-4 + 2 * fit_count * column_count * per_column


def estimate_qr_seconds(height: int, size: int, fit_count: int) -> float:
    """Estimate the time to score one subset by QR."""
    return fit_count * (2e-6 + 1e-9 * height * (size + 1) * (2 + size / 8))
