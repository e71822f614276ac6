"""Gram-Schmidt updates that add a term to a least-squares fit or drop one.

An inactive term is stored as its residual v on the active terms: adding it lowers the RSS by (v·y)² / (v·v).
An active term is stored as its dual-basis vector w, whose product with y is its coefficient: dropping it
raises the RSS by (w·y)² / (w·w). Either move projects the moved vector out of the other vectors of its set,
so one class implements both. No Gram matrix is formed, which preserves precision.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import scipy

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.linalg.qr import compute_r_factor
from gmdh_engine.subsets.reduced_problem import ReducedProblem

_MIN_DIVISOR = 1e-100
_MIN_ELEMENTS_TO_CACHE = 20_000
_RECOMPUTE_FRACTION = 1e-3


class Move(NamedTuple):
    """Adding or dropping the members `unit`, which changes the RSS by `rss_change`."""

    rss_change: float
    unit: tuple[int, ...]


class MemberSet:
    """The inactive (`sign` -1) or active (`sign` +1) members of a fit.

    `target` is the set's component of y: the residual if inactive, the fitted values if active.
    """

    def __init__(
        self, reduced: ReducedProblem, sign: int, members: Sequence[int], vectors: Floats, target: Floats
    ) -> None:
        self.sign = sign
        self.target = target
        self.count = len(members)
        self._blocks = reduced.blocks
        self._tolerances = reduced.tolerances if sign < 0 else np.zeros(reduced.size)
        self._vectors = np.empty(reduced.vectors.shape)
        self._vectors[: self.count] = vectors
        self._members = np.empty(reduced.size, dtype=np.intp)
        self._members[: self.count] = members
        self._positions = np.full(reduced.size, -1)
        self._positions[self.members] = np.arange(self.count)
        self._cached_products: Floats | None = None
        self._min_target_square = 0.0
        self._in_block = np.zeros(reduced.size, dtype=np.bool_)
        self._in_block[[member for block in reduced.blocks for member in block]] = True

    @property
    def members(self) -> Ints:
        return self._members[: self.count]

    @property
    def vectors(self) -> Floats:
        """(members, length), in the order of `members`."""
        return self._vectors[: self.count]

    def get_single_vectors(self) -> tuple[Floats, Ints]:
        """Return the vectors and the indices of the members that are in no block."""
        is_single = ~self._in_block[self.members]
        return self.vectors[is_single], self.members[is_single]

    def find_moves(self, single_count: int) -> list[Move]:
        """Return the moves of the `single_count` best single members, best first, then those of all blocks.

        Units that are collinear with the active terms are omitted.
        """
        members = self.members
        squared_norms, target_products = self._compute_products()
        is_collinear = squared_norms <= self._tolerances[members]
        changes = target_products**2 / (self.sign * np.maximum(squared_norms, _MIN_DIVISOR))
        changes[is_collinear | self._in_block[members] if self._blocks else is_collinear] = np.inf
        moves = []
        for _ in range(min(single_count, self.count)):
            best_index = changes.argmin()
            if changes[best_index] < np.inf:
                moves.append(Move(float(changes[best_index]), (int(members[best_index]),)))
                changes[best_index] = np.inf
        for block in self._blocks:
            if self._positions[block[0]] >= 0 and (move := self._evaluate_block_move(block)):
                moves.append(move)
        return moves

    def _compute_products(self) -> tuple[Floats, Floats]:
        """Return each vector's squared norm and its product with the target.

        A large set caches and downdates them, which saves two passes, until cancellation loses too much
        precision.
        """
        if self._cached_products is not None:
            return self._cached_products[0], self._cached_products[1]
        squared_norms, products = np.vecdot(self.vectors, self.vectors), self.vectors @ self.target
        if self.vectors.size > _MIN_ELEMENTS_TO_CACHE:
            self._cached_products = np.array([squared_norms, products, _RECOMPUTE_FRACTION * squared_norms])
            self._min_target_square = _RECOMPUTE_FRACTION * float(self.target @ self.target)
        return squared_norms, products

    def _evaluate_block_move(self, block: tuple[int, ...]) -> Move | None:
        width, members = len(block), list(block)
        R = compute_r_factor(np.vstack([self._vectors[self._positions[members]], self.target]).T)
        if len(R) < width or (np.square(R.diagonal()[:width]) <= self._tolerances[members]).any():
            return None
        return Move(self.sign * float(R[:width, -1] @ R[:width, -1]), block)

    def remove(self, member: int) -> tuple[Floats, Floats]:
        """Remove `member`. Return its vector for the opposite set and its component of the target."""
        position = self._positions[member]
        vector = self._vectors[position].copy()
        self.count -= 1
        last = self._members[self.count]
        self._vectors[position], self._members[position] = self._vectors[self.count], last
        self._positions[last], self._positions[member] = position, -1
        squared_norm, target_product = float(vector @ vector), float(vector @ self.target)
        dual, projections = vector / squared_norm, self.vectors @ vector
        self._add_outer(-1.0, projections, dual)
        target_component = dual * target_product
        self.target = self.target - target_component
        if (cache := self._cached_products) is not None:
            cache[:, position] = cache[:, self.count]
            squared_norms, products, min_squared_norms = self._cached_products = cache[:, : self.count]
            squared_norms -= projections**2 / squared_norm
            products -= projections * (target_product / squared_norm)
            if (
                self.target @ self.target < self._min_target_square
                or (squared_norms < min_squared_norms).any()
            ):
                self._cached_products = None
        return dual, target_component

    def insert(self, member: int, vector: Floats, target_component: Floats, overlaps: Floats) -> None:
        """Insert a member that the opposite set's `remove` returned. Each vector gains its overlap ×
        `vector`.
        """
        self._add_outer(1.0, overlaps, vector)
        self._cached_products = None
        self._vectors[self.count], self._members[self.count] = vector, member
        self._positions[member] = self.count
        self.count += 1
        self.target = self.target + target_component

    def _add_outer(self, scale: float, left: Floats, right: Floats) -> None:
        if self.count:  # BLAS works in place on the transpose, which is in Fortran order.
            scipy.linalg.blas.dger(scale, right, left, a=self.vectors.T, overwrite_a=True)


def make_inactive_set(reduced: ReducedProblem) -> MemberSet:
    """Return all members as an inactive set: the start of forward selection."""
    return MemberSet(reduced, -1, range(reduced.size), reduced.vectors, reduced.target)


def make_active_set(reduced: ReducedProblem) -> MemberSet:
    """Return all members as an active set: the start of backward elimination. Requires `not is_wide`."""
    duals = np.zeros(reduced.vectors.shape)
    if reduced.size:
        duals[:, : reduced.size] = scipy.linalg.lapack.dtrtri(reduced.vectors.T[: reduced.size])[0]
    fitted = reduced.target.copy()
    fitted[reduced.size :] = 0.0
    return MemberSet(reduced, 1, range(reduced.size), duals, fitted)


class IncrementalFit:
    """A least-squares fit that can add and drop terms. The initial `members` must be independent."""

    def __init__(self, reduced: ReducedProblem, members: Sequence[int] = ()) -> None:
        self.reduced = reduced
        inactive_members = sorted(set(range(reduced.size)).difference(members))
        residuals = reduced.vectors[inactive_members]
        if not inactive_members and not reduced.is_wide:
            self.active = make_active_set(reduced)
        else:
            basis, R = np.linalg.qr(reduced.vectors[list(members)].T)
            duals = scipy.linalg.blas.dtrsm(1.0, R, basis.T) if members else basis.T
            residuals -= (residuals @ basis) @ basis.T
            self.active = MemberSet(reduced, 1, members, duals, basis @ (reduced.target @ basis))
        self.inactive = MemberSet(
            reduced, -1, inactive_members, residuals, reduced.target - self.active.target
        )

    @property
    def rss(self) -> float:
        return max(float(self.inactive.target @ self.inactive.target), self.reduced.min_rss)

    def add(self, unit: Sequence[int]) -> None:
        for member in unit:
            overlaps = -(self.active.vectors @ self.reduced.vectors[member])
            self.active.insert(member, *self.inactive.remove(member), overlaps)

    def drop(self, unit: Sequence[int]) -> None:
        for member in unit:
            vector, target_component = self.active.remove(member)
            overlaps = (self.reduced.vectors @ vector)[self.inactive.members] / (vector @ vector)
            self.inactive.insert(member, vector, target_component, overlaps)

    def find_swaps(self, count: int) -> list[Move]:
        """Return the `count` best exchanges of a single active member for a single inactive one."""
        duals, leaving = self.active.get_single_vectors()
        residuals, entering = self.inactive.get_single_vectors()
        directions = duals / np.sqrt(np.vecdot(duals, duals))[:, None]
        # Dropping a member adds its direction back to all residuals, including the target's.
        target_components, overlaps = (
            directions @ self.active.target,
            directions @ self.reduced.vectors[entering].T,
        )
        squared_norms = np.vecdot(residuals, residuals) + overlaps**2
        gains = (residuals @ self.inactive.target + target_components[:, None] * overlaps) ** 2
        is_collinear = squared_norms <= self.reduced.tolerances[entering]
        changes = np.where(
            is_collinear, np.inf, target_components[:, None] ** 2 - gains / (squared_norms + is_collinear)
        )
        best_indices = (
            np.argpartition(changes, count, axis=None)[:count]
            if changes.size > count
            else range(changes.size)
        )
        return [
            Move(
                float(changes[leaving_index, entering_index]),
                (int(leaving[leaving_index]), int(entering[entering_index])),
            )
            for leaving_index, entering_index in (
                divmod(index, len(entering)) for index in sorted(map(int, best_indices))
            )
            if not is_collinear[leaving_index, entering_index]
        ]
