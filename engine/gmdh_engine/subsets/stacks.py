"""Batched Gaussian elimination and closed-form fits on small matrices.

A stack has shape (nodes, 1 + m, ...): row 0 is the target and the others are m members. It holds either the
Gram matrix of the vectors of a `MemberSet`, which is faster, or the vectors, which is more accurate.
"""

import numpy as np

from gmdh_engine.arrays import Floats, Ints, Mask
from gmdh_engine.linalg.qr import compute_r_factor

# The rounding error of 1 - ρ² for two nearly parallel vectors.
_CORRELATION_TOLERANCE = 1e-14
_MIN_DIVISOR = 1e-100


class GramStacks:
    """Operations on stacks of Gram matrices, (nodes, 1 + m, 1 + m)."""

    def create_stack(self, target: Floats, vectors: Floats) -> Floats:
        return _compute_gram(np.vstack([target, vectors])[None])

    def compute_gram(self, stack: Floats) -> Floats:
        return stack

    def compute_single_changes(self, stack: Floats) -> Floats:
        return compute_single_changes(stack)

    def swap_with_last(self, stack: Floats, node_indices: Ints, row_indices: Ints) -> None:
        """Swap row `row_indices[i]` of node `node_indices[i]` with its last row."""
        stack[node_indices, row_indices], stack[node_indices, -1] = (
            stack[node_indices, -1],
            stack[node_indices, row_indices],
        )
        stack[node_indices, :, row_indices], stack[node_indices, :, -1] = (
            stack[node_indices, :, -1],
            stack[node_indices, :, row_indices],
        )

    def eliminate_last(
        self, stack: Floats, node_indices: Ints, pivoted: slice, width: int
    ) -> tuple[Floats, Floats]:
        """Return the nodes `node_indices` without their last `width` rows.

        In `node_indices[pivoted]`, those rows are first projected out of the others. The second result is the
        resulting decrease in the squared norm of their targets.
        """
        remaining, last_rows = stack[node_indices, :-width, :-width], stack[node_indices[pivoted], -width:]
        if width == 1:
            projections = last_rows[:, :, :-1] / np.sqrt(last_rows[:, :, -1:])
        else:
            projections = (
                np.linalg.inv(np.linalg.cholesky(last_rows[:, :, -width:])) @ last_rows[:, :, :-width]
            )
        remaining[pivoted] -= _sum_outer_products(projections, projections)
        return remaining, np.square(projections[:, :, 0]).sum(axis=1)


class VectorStacks:
    """The same operations on stacks of vectors, (nodes, 1 + m, length)."""

    def create_stack(self, target: Floats, vectors: Floats) -> Floats:
        return np.vstack([target, vectors])[None]

    def compute_gram(self, stack: Floats) -> Floats:
        return _compute_gram(stack)

    def compute_single_changes(self, stack: Floats) -> Floats:
        members = stack[:, 1:]
        changes: Floats = np.matvec(members, stack[:, 0]) ** 2 / np.vecdot(members, members)
        return changes

    def swap_with_last(self, stack: Floats, node_indices: Ints, row_indices: Ints) -> None:
        stack[node_indices, row_indices], stack[node_indices, -1] = (
            stack[node_indices, -1],
            stack[node_indices, row_indices],
        )

    def eliminate_last(
        self, stack: Floats, node_indices: Ints, pivoted: slice, width: int
    ) -> tuple[Floats, Floats]:
        remaining, last_rows = stack[node_indices, :-width], stack[node_indices[pivoted], -width:]
        basis = (
            last_rows / np.sqrt(compute_squared_residuals(last_rows))[:, :, None]
            if width == 1
            else np.linalg.qr(last_rows.mT).Q.mT
        )
        projections = basis @ remaining[pivoted].mT
        remaining[pivoted] -= _sum_outer_products(projections, basis)
        return remaining, np.square(projections[:, :, 0]).sum(axis=1)


def compute_squared_residuals(vectors: Floats) -> Floats:
    """Return (nodes, k) for (nodes, k, length): each vector's squared residual on the preceding ones."""
    if vectors.shape[1] == 1:
        return np.asarray(np.vecdot(vectors, vectors))
    squared_norms: Floats = compute_r_factor(vectors.mT).diagonal(0, 1, 2) ** 2
    return squared_norms


def compute_single_changes(gram: Floats) -> Floats:
    """Return (nodes, m): the RSS decrease from adding an inactive member, or increase from dropping an
    active.
    """
    return gram[:, 0, 1:] ** 2 / _get_squared_norms(gram)


def find_candidate_moves(
    gram: Floats, move_size: int, sign: int, thresholds: Floats
) -> tuple[Ints, Ints, Floats]:
    """Find sets of `move_size` (at most 2) members to add (`sign` -1) or drop (+1).

    Returns their node indices, member indices (sets, move_size) and RSS changes. They include every set that
    lowers the RSS by more than its node's threshold (`sign` -1), or raises it by less (+1).
    """
    node_count, m = len(gram), gram.shape[1] - 1
    if move_size == 0:
        return np.arange(node_count), np.empty((node_count, 0), dtype=np.intp), np.zeros(node_count)
    if move_size == 1:
        node_indices, indices = np.divmod(np.arange(node_count * m), m)
        return node_indices, indices[:, None], sign * compute_single_changes(gram).ravel()
    if sign < 0:
        is_candidate = _find_candidate_pairs(gram, thresholds)
    else:
        is_below_threshold = compute_single_changes(gram) < thresholds[:, None]
        is_candidate = is_below_threshold[:, :, None] & is_below_threshold[:, None, :]
    pair_indices = np.array(np.unravel_index(np.flatnonzero(is_candidate), is_candidate.shape))
    pair_indices = pair_indices[:, pair_indices[1] < pair_indices[2]]
    return (
        pair_indices[0],
        pair_indices[1:].T,
        _compute_pair_changes(gram, pair_indices[0], pair_indices[1:].T, sign),
    )


def _compute_pair_changes(gram: Floats, node_indices: Ints, pairs: Ints, sign: int) -> Floats:
    """Return the (nodes,) RSS change from adding (`sign` -1) or dropping (+1) the (nodes, 2) `pairs`.

    Its magnitude is a² + (b - ρa)² / (1 - ρ²) for correlation ρ. Rounding error is resolved towards the lower
    RSS.
    """
    row_indices = pairs.T + 1
    norms = np.sqrt(np.maximum(gram[node_indices, row_indices, row_indices], _MIN_DIVISOR))
    a, b = gram[node_indices, 0, row_indices] / norms
    correlation = gram[node_indices, row_indices[0], row_indices[1]] / (norms[0] * norms[1])
    residual_fraction = np.maximum(1 + sign * _CORRELATION_TOLERANCE - correlation**2, 1e-24)
    changes: Floats = sign * (a**2 + (b - correlation * a) ** 2 / residual_fraction)
    return changes


def _find_candidate_pairs(gram: Floats, thresholds: Floats) -> Mask:
    """Return a (nodes, m, m) mask, False where a pair lowers the RSS by less than the node's threshold.

    That holds exactly when the pair's 2 × 2 submatrix of G - zzᵀ / threshold is positive definite, where G is
    the members' Gram matrix and z their products with the target. This test is several times cheaper than
    `_compute_pair_changes`.
    """
    scaled_products = gram[:, 0] / np.sqrt(np.maximum(thresholds, _MIN_DIVISOR))[:, None]
    shifted_gram = _compute_outer_products(scaled_products, scaled_products)
    np.subtract(gram, shifted_gram, out=shifted_gram)
    diagonal = np.maximum(shifted_gram.diagonal(0, 1, 2) - 1e-9 * gram.diagonal(0, 1, 2), 0.0)
    np.square(shifted_gram, out=shifted_gram)
    np.einsum("nii->ni", shifted_gram)[:] = -1.0
    return (shifted_gram >= _compute_outer_products(diagonal, diagonal))[:, 1:, 1:]


def compute_additive_bounds(gram: Floats, costs: Floats) -> Floats:
    """Return (nodes, m) values whose sum over any set of members is a lower bound on the cost of dropping it.

    With coefficients b and inverse Gram matrix V, dropping D raises the RSS by b_Dᵀ V_DD⁻¹ b_D, which is at
    least 2 uᵀb - uᵀVu for any u that is zero outside D. Take u = t z, with zⱼ = bⱼ / Vⱼⱼ and t ≥ 0, and let
    Mᵢⱼ = zᵢVᵢⱼzⱼ. As 2 tᵢtⱼ ≤ tᵢ² + tⱼ², uᵀVu is at most Σ tⱼ² Sⱼ, where Sⱼ is the sum of the positive
    entries in row j of M. The optimal tⱼ then gives each member the value costⱼ² / Sⱼ.
    """
    z = np.zeros(gram.shape[:2])
    np.divide(gram[:, 0, 1:], _get_squared_norms(gram), out=z[:, 1:])
    magnitudes = np.abs(z)
    twice_positive = (magnitudes * np.matvec(np.abs(gram), magnitudes) + z * np.matvec(gram, z))[:, 1:]
    bounds: Floats = costs * (costs / np.maximum(0.5 * twice_positive, costs + 1e-300))
    return bounds


def _get_squared_norms(gram: Floats) -> Floats:
    squared_norms: Floats = np.maximum(gram.diagonal(0, 1, 2)[:, 1:], _MIN_DIVISOR)
    return squared_norms


def _compute_outer_products(left: Floats, right: Floats) -> Floats:
    outer: Floats = np.einsum("ni,nj->nij", left, right)
    return outer


def _sum_outer_products(left: Floats, right: Floats) -> Floats:
    return _compute_outer_products(left[:, 0], right[:, 0]) if left.shape[1] == 1 else left.mT @ right


def _compute_gram(vectors: Floats) -> Floats:
    # Without the copy numpy calls the symmetric BLAS product, which is slower on small matrices.
    gram: Floats = vectors @ vectors.mT.copy()
    return gram
