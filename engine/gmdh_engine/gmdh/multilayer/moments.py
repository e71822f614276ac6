"""The Gram matrix of every pair's columns, from a few matrix products of the signals' powers."""

import numpy as np

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.gmdh.multilayer.signals import ChunkedData, Signals
from gmdh_engine.parallel.threads import compute_cross_products

# The powers of u and of v in each term.
MONOMIALS = ((1, 0), (0, 1), (1, 1), (2, 0), (0, 2))
_MAX_CACHED_ELEMENTS = 4_000_000


class Moments:
    """Each cross-product is a weighted sum of `uᵃ vᵇ e`, where e is one of the data's shared columns.

    A *stack* holds signals s on a chunk of rows in blocks: s, s², s³, then s times each shared column except
    the constant. The *mixed* sums are those of u, u² and u³ with the first few blocks of v's stack.
    """

    def __init__(self, data: ChunkedData, term_count: int) -> None:
        self._data = data
        shared_count = len(data.shared_columns)
        self._block_counts = {2: (1,), 3: (2 + shared_count, 2), 5: (2 + shared_count, 2, 1)}[term_count]
        self._shared_products = data.sum_chunks(
            lambda rows: data.shared_columns[:, rows] @ data.weighted_shared_columns[:, rows].T, shared_count
        ).reshape(len(data.parts), -1, 1)

        # Every kind of sum as (a, b, two shared columns), in the order used by `compute_products`.
        v_blocks = [(1, 0), (2, 0), (3, 0), *((1, shared) for shared in range(1, shared_count))]
        marginal = [(power, shared) for power in (1, 2) for shared in range(shared_count)] + [(3, 0), (4, 0)]
        kinds = [(a, b, 0, e) for a, count in enumerate(self._block_counts, 1) for b, e in v_blocks[:count]]
        kinds += [(a, 0, 0, e) for a, e in marginal] + [(0, b, 0, e) for b, e in marginal]
        kinds += [(0, 0, e, f) for e in range(shared_count) for f in range(shared_count)]
        index_by_kind = {kind: index for index, kind in enumerate(kinds)}
        columns = [(0, 0, shared) for shared in range(shared_count)]
        columns[-1:-1] = [(a, b, 0) for a, b in MONOMIALS[:term_count]]
        self._moment_indices = np.array(
            [
                [index_by_kind[a + c, b + d, min(e, f), max(e, f)] for c, d, f in columns]
                for a, b, e in columns
            ]
        )

    def compute_products(self, first: Signals, second: Signals, i: Ints, j: Ints) -> dict[int, Floats]:
        """Return each part's (columns, columns, pairs) Gram matrices for the pairs `(first[i],
        second[j])`.
        """
        sums = self._data.sum_chunks(
            lambda rows: self._compute_sums(first, second, rows), len(first) + len(second)
        )
        part_count, mixed_end = len(sums), sum(self._block_counts) * len(second) * len(first)
        u_end = mixed_end + (sums.shape[1] - mixed_end) * len(first) // (len(first) + len(second))
        kinds = [
            sums[:, :mixed_end]
            .reshape(part_count, -1, len(second) * len(first))
            .take(j * len(first) + i, axis=2),
            sums[:, mixed_end:u_end].reshape(part_count, -1, len(first)).take(i, axis=2),
            sums[:, u_end:].reshape(part_count, -1, len(second)).take(j, axis=2),
            self._shared_products.repeat(len(i), axis=2),
        ]
        products = np.concatenate(kinds, axis=1).take(self._moment_indices, axis=1)
        return dict(zip(self._data.parts, products, strict=True))

    def _compute_sums(self, first: Signals, second: Signals, rows: slice) -> Floats:
        """Return one flat array: the mixed sums (blocks, second, first), then the marginal sums of u and of
        v.
        """
        count, weights = len(second), self._data.weights
        v = self._build_stack(second, rows, len(self._data.shared_columns) + 2)
        weighted = (v if weights is None else v * weights[rows]).reshape(-1, v.shape[2])
        if first is second and len(self._block_counts) > 1:
            # If `first` is `second`, the sums of uᵃvᵇ are the transpose of those of uᵇvᵃ.
            flat = v.reshape(weighted.shape)
            with_u = _multiply_padded(weighted, len(flat), flat, count).reshape(-1, count, count)
            squares = _multiply_padded(weighted[count:], count, flat[count:], count)
            mixed = [with_u, with_u[1].T, squares, with_u[2].T][: len(self._block_counts) + 1]
            # The sums of one signal's higher powers are those of its pair with itself.
            shared_sums = self._multiply_shared(v[0], rows)
            higher = with_u.diagonal(0, 1, 2)
            marginal = [*shared_sums, higher[0], higher[3:], higher[1], squares.diagonal()]
            return np.concatenate([*mixed, *marginal, *marginal], axis=None)
        v_marginal = self._compute_marginal_sums(v, rows)
        u, u_marginal = (v, v_marginal) if first is second else self._get_cached_powers(first, rows)
        mixed = [
            _multiply_padded(weighted, block_count * count, power, len(first))
            for power, block_count in zip(u, self._block_counts, strict=False)
        ]
        return np.concatenate([*mixed, u_marginal, v_marginal], axis=None)

    def _build_stack(self, signals: Signals, rows: slice, block_count: int) -> Floats:
        """Return the (blocks, signals, rows) stack of `signals`."""
        stack = np.empty((block_count, len(signals), rows.stop - rows.start))
        stack[0] = signals.values[:, rows]
        np.square(stack[0], out=stack[1])
        np.multiply(stack[1], stack[0], out=stack[2])
        for block, shared in zip(stack[3:], self._data.shared_columns[1:, rows], strict=False):
            np.multiply(stack[0], shared, out=block)
        return stack

    def _compute_marginal_sums(self, stack: Floats, rows: slice) -> Floats:
        """Return the sums of s and s² times each shared column, then those of s³ and s⁴."""
        data = self._data
        squares = stack[1] if data.weights is None else stack[1] * data.weights[rows]
        shared_sums = (*self._multiply_shared(stack[0], rows), *self._multiply_shared(stack[1], rows))
        return np.concatenate([*shared_sums, np.vecdot(stack[:2], squares)], axis=None)

    def _multiply_shared(self, block: Floats, rows: slice) -> list[Floats]:
        return [
            compute_cross_products(block, shared) for shared in self._data.weighted_shared_columns[:, rows]
        ]

    def _get_cached_powers(self, signals: Signals, rows: slice) -> tuple[Floats, Floats]:
        """Return the powers and marginal sums of `signals`, cached for reuse in later layers."""
        marginal, stack = signals.chunk_cache.get(rows.start, (None, None))
        if stack is None:
            stack = self._build_stack(signals, rows, 3)
        if marginal is None:
            marginal = self._compute_marginal_sums(stack, rows)
            signals.chunk_cache[rows.start] = (
                marginal,
                stack if signals.values.size <= _MAX_CACHED_ELEMENTS else None,
            )
        return stack, marginal


def _multiply_padded(left: Floats, height: int, right: Floats, width: int) -> Floats:
    """Return `left[:height] @ right[:width].T`. BLAS is faster with row counts padded to a multiple of 4."""
    return compute_cross_products(left[: height + -height % 4], right[: width + -width % 4])[:height, :width]
