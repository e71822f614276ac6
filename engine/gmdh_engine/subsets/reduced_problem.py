"""The selection problem in reduced form: columns of the R factor replace the columns of the data."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.linalg.collinearity import find_usable_columns
from gmdh_engine.linalg.qr import QRFactor, compute_r_factor
from gmdh_engine.problem import Problem

_MIN_RSS = 1e-290


@dataclass(frozen=True, eq=False)
class ReducedProblem:
    """The candidate columns and the target, with the intercept and the forced columns projected out.

    The candidates are indexed from 0 and called *members*. Member i is column `columns[i]` of the problem and
    row i of `vectors`, which has unit norm. Least squares of `target` on any rows of `vectors` has the same
    RSS as the fit on the data. Unless `is_wide`, `vectors.T` is upper triangular.

    tolerances: (members,) the squared norm below which a member's residual is rounding error.
    min_rss:    the same for the target; a fit that reaches it is exact.
    blocks:     the sets of two or more members that are added or dropped together.
    max_size:   the maximum number of members in a model.
    is_wide:    the full model would have no residual degrees of freedom.
    """

    vectors: Floats
    target: Floats
    tolerances: Floats
    min_rss: float
    columns: tuple[int, ...]
    forced: tuple[int, ...]
    blocks: tuple[tuple[int, ...], ...]
    max_size: int
    is_wide: bool
    notes: tuple[TranslatableText, ...]

    @property
    def size(self) -> int:
        return len(self.columns)

    @cached_property
    def units(self) -> tuple[tuple[int, ...], ...]:
        """The sets of members that are added or dropped together: the blocks, then the single members."""
        block_members = {member for block in self.blocks for member in block}
        return self.blocks + tuple((member,) for member in range(self.size) if member not in block_members)

    @property
    def empty_rss(self) -> float:
        return max(float(self.target @ self.target), self.min_rss)

    @property
    def full_rss(self) -> float:
        residual = self.target[self.size :]
        return max(float(residual @ residual), self.min_rss)

    def get_members(self, terms: Sequence[int]) -> list[int]:
        return [bisect_left(self.columns, term) for term in terms if term not in self.forced]

    def compute_rss(self, terms: Sequence[int]) -> float:
        """Return the RSS of `terms` by QR, to full precision; infinity if they are collinear."""
        members = self.get_members(terms)
        squared_residuals = np.square(
            compute_r_factor(np.vstack([self.vectors[members], self.target]).T).diagonal()
        )
        if (squared_residuals[:-1] <= self.tolerances[members]).any():
            return np.inf
        return max(float(squared_residuals[-1]), self.min_rss)

    def get_terms(self, members: Iterable[int]) -> tuple[int, ...]:
        """Return the ascending column indices of `members` and of the forced columns."""
        return tuple(sorted([*self.forced, *map(self.columns.__getitem__, members)]))


def resolve_max_terms(row_count: int, is_wide: bool, max_terms: int | None) -> int:
    """Return the maximum number of terms.

    Any columns fit well as their number nears `row_count`, so a wide problem defaults to half of it.
    """
    return min(max_terms or ((row_count - 1) // 2 if is_wide else row_count), row_count - 2)


def make_reduced_problem(
    problem: Problem, factor: QRFactor, row_count: int, max_terms: int | None
) -> ReducedProblem:
    """Reduce `problem`, given the `factor` of `row_count` distinct rows. Forcing a column forces
    its block.
    """
    usable, notes = find_usable_columns(problem, factor)
    required = set(problem.forced).union(
        *(b for b in problem.blocks if not set(b).isdisjoint(problem.forced))
    )
    forced = (
        factor.select_independent([column for column in usable if column in required]) if required else ()
    )
    columns = [column for column in usable if column not in required]
    R = factor.R[1:, 1:]
    if forced or len(columns) < problem.column_count:
        R = compute_r_factor(R[:, [*forced, *columns, -1]])[len(forced) :, len(forced) :]
    norms = np.maximum(np.sqrt(np.einsum("ij,ij->j", R, R))[:-1], _MIN_RSS**0.5)
    tolerances = factor.compute_tolerances()
    member_by_column = {column: member for member, column in enumerate(columns)}
    blocks = (
        tuple(sorted(member_by_column[c] for c in set(block) if c in member_by_column))
        for block in problem.blocks
    )
    is_wide = len(usable) + 2 > row_count
    term_limit = resolve_max_terms(row_count, is_wide, max_terms)
    if is_wide and max_terms is None:
        notes += (make_text("The rows are few, so “Most terms” was set to {count}.", count=term_limit),)
    return ReducedProblem(
        vectors=np.ascontiguousarray((R[:, :-1] / norms).T),
        target=R[:, -1].copy(),
        tolerances=np.minimum(tolerances[columns] / norms, 2.0) ** 2,
        min_rss=max(float(tolerances[-1]) ** 2, _MIN_RSS),
        columns=tuple(columns),
        forced=forced,
        blocks=tuple(block for block in blocks if len(block) > 1),
        max_size=min(max(term_limit - len(forced), 0), len(columns)),
        is_wide=is_wide,
        notes=notes,
    )
