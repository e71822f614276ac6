"""The branch-and-bound tree of best-subset selection, expanded in batches of nodes.

A node has fixed some members as included or excluded and leaves m free. It branches on one of them, so all
nodes of one depth have matrices of the same shape. From its smallest model, which has no free member, the RSS
after adding any two has a closed form. From its largest model, so has the RSS after dropping any two, and
there is a lower bound for dropping more. It needs children only for the intermediate sizes whose bound is
below the threshold.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gmdh_engine.arrays import Floats, Ints, Mask
from gmdh_engine.subsets.reduced_problem import ReducedProblem
from gmdh_engine.subsets.stacks import (
    GramStacks,
    VectorStacks,
    compute_additive_bounds,
    compute_single_changes,
    compute_squared_residuals,
    find_candidate_moves,
)
from gmdh_engine.subsets.top_subsets import TopSubsetsBySize
from gmdh_engine.subsets.updates import make_active_set

# Gram matrices are used while their error amplification, max VIF × TSS / RSS, is below this.
_MAX_GRAM_ERROR_AMPLIFICATION = 1e7
_EXCLUDED = -1


class NodeBatch(NamedTuple):
    """Nodes of one depth, along the first axis. RSS is relative to that of the empty model.

    inactive:       the stack of the free members, as inactive members of the smallest model.
    active:         their stack as active members of the largest model; empty if the problem is wide.
    rss:            the RSS of the largest model.
    members:        (nodes, members) the free members in stack order, then included ones or `_EXCLUDED`.
    included_count: the number of included members.
    last_included:  whether the last branching included its member.
    weight:         the number of nodes that each represents in a sample of the tree.
    """

    inactive: Floats
    active: Floats
    rss: Floats
    members: NDArray[np.int32]
    included_count: Ints
    last_included: Mask
    weight: Floats

    @property
    def free_count(self) -> int:
        return int(self.inactive.shape[1]) - 1

    @property
    def node_count(self) -> int:
        return len(self.rss)

    def select(self, indices: Ints | slice) -> NodeBatch:
        return NodeBatch(*(values[indices] for values in self))  # type: ignore[arg-type]


def concatenate_batches(batches: Sequence[NodeBatch]) -> NodeBatch:
    return batches[0] if len(batches) == 1 else NodeBatch(*map(np.concatenate, zip(*batches, strict=True)))


def _select_early_units(reduced: ReducedProblem, costs: Floats) -> list[tuple[int, ...]]:
    """Return the units to branch on first, by descending mean drop cost.

    These are all blocks and the costliest single members, without which the bounds would prune too late.
    """
    if not reduced.blocks:
        return []
    units = sorted(reduced.units, key=lambda unit: -costs[list(unit)].mean())
    return [unit for rank, unit in enumerate(units) if len(unit) > 1 or rank < len(reduced.blocks)]


class SearchTree:
    """Branches on blocks first, in one order for all nodes; after that each node chooses its own pivot."""

    def __init__(self, reduced: ReducedProblem) -> None:
        self._reduced = reduced
        self._rss_scale = reduced.empty_rss
        self._min_rss = reduced.min_rss / self._rss_scale
        self._active = None if reduced.is_wide else make_active_set(reduced)
        self.is_ill_conditioned, costs = True, np.zeros(reduced.size)
        if (active := self._active) is not None:
            vif = np.vecdot(active.vectors, active.vectors)
            self.is_ill_conditioned = (
                vif.max() * self._rss_scale > _MAX_GRAM_ERROR_AMPLIFICATION * reduced.full_rss
            )
            costs = (active.vectors @ active.target) ** 2 / vif
        self._stacks: GramStacks | VectorStacks = VectorStacks() if self.is_ill_conditioned else GramStacks()

        early_units = _select_early_units(reduced, costs)
        self._order = order = [unit[0] for unit in reduced.units if unit not in early_units]
        self._single_count = len(order)
        # By free count: the width of the next early unit, and a mask of the feasible drop counts.
        self._early_branches: dict[int, tuple[int, Mask]] = {}
        droppable = np.ones(self._single_count + 1, dtype=np.bool_)
        for unit in reversed(early_units):
            order += unit
            droppable = np.pad(droppable, (0, len(unit))) | np.pad(droppable, (len(unit), 0))
            self._early_branches[len(order)] = len(unit), droppable

    def create_root(self) -> NodeBatch:
        reduced, order, active, scale = self._reduced, self._order, self._active, self._rss_scale**-0.5
        return NodeBatch(
            inactive=self._stacks.create_stack(reduced.target * scale, reduced.vectors[order]),
            active=np.empty((1, 0, 0))
            if active is None
            else self._stacks.create_stack(active.target * scale, active.vectors[order]),
            rss=np.array([reduced.full_rss / self._rss_scale]),
            members=np.array([order], dtype=np.int32),
            included_count=np.zeros(1, dtype=np.intp),
            last_included=np.ones(1, dtype=np.bool_),
            weight=np.ones(1),
        )

    def expand(self, nodes: NodeBatch, top_subsets: TopSubsetsBySize) -> NodeBatch | None:
        """Submit the closed-form subsets of `nodes` to `top_subsets`, and return the unpruned children."""
        m = nodes.free_count
        active_gram = None if self._reduced.is_wide else self._stacks.compute_gram(nodes.active)
        # Column t refers to the models that drop t free members. `slack` is their allowed RSS increase.
        sizes = nodes.included_count[:, None] + np.arange(m, -1, -1)
        slack = (top_subsets.thresholds / self._rss_scale)[sizes] - nodes.rss[:, None]
        bounds = np.zeros((nodes.node_count, m + 1))
        costs = additive_bounds = bounds[:, 1:]
        if active_gram is not None:
            costs = compute_single_changes(active_gram)
            additive_bounds = compute_additive_bounds(active_gram, costs)
            cumulative_bounds = np.zeros_like(bounds)
            np.cumsum(np.sort(additive_bounds, axis=1), axis=1, out=cumulative_bounds[:, 1:])
            np.maximum(cumulative_bounds[:, 1:], np.sort(costs, axis=1), out=bounds[:, 1:])
        is_feasible = bounds < slack

        if m > self._single_count:
            width, droppable = self._early_branches[m]
            is_feasible &= droppable
            include_mask, exclude_mask = (
                is_feasible[:, : m - width + 1].any(axis=1),
                is_feasible[:, width:].any(axis=1),
            )
            return self._build_children(nodes, include_mask, exclude_mask, width)

        self._evaluate_closed_forms(nodes, active_gram, is_feasible, slack, top_subsets)
        middle_sizes = slice(0 if active_gram is None else 3, max(m - 2, 0))
        include_mask = is_feasible[:, middle_sizes].any(axis=1)
        if not include_mask.any():
            return None
        if active_gram is None:
            return self._build_children(nodes, include_mask, include_mask, 1)
        # Branching on the member with the largest drop cost plus add gain gives the smallest subtrees.
        pivots = (costs + self._stacks.compute_single_changes(nodes.inactive)).argmax(axis=1)
        node_indices = np.arange(nodes.node_count)
        exclusion_bounds = np.maximum(
            cumulative_bounds[:, 2 : m - 3] + additive_bounds[node_indices, pivots, None],
            costs[node_indices, pivots, None],
        )
        exclude_mask = (is_feasible[:, middle_sizes] & (exclusion_bounds < slack[:, middle_sizes])).any(
            axis=1
        )
        parents = np.flatnonzero(include_mask)
        pivots, members = pivots[parents], nodes.members
        members[parents, pivots], members[parents, m - 1] = members[parents, m - 1], members[parents, pivots]
        self._stacks.swap_with_last(nodes.inactive, parents, pivots + 1)
        self._stacks.swap_with_last(nodes.active, parents, pivots + 1)
        return self._build_children(nodes, include_mask, exclude_mask, 1)

    def _build_children(
        self, nodes: NodeBatch, include_mask: Mask, exclude_mask: Mask, width: int
    ) -> NodeBatch | None:
        """Branch on the last `width` free members: include them for `include_mask`, exclude for
        `exclude_mask`.
        """
        including_parents, last = include_mask.nonzero()[0], slice(nodes.free_count - width, nodes.free_count)
        if self._reduced.is_wide and len(
            including_parents
        ):  # Skip members that are collinear with the included ones.
            squared_residuals = compute_squared_residuals(nodes.inactive[including_parents, -width:])
            including_parents = including_parents[
                (squared_residuals > self._reduced.tolerances[nodes.members[including_parents, last]]).all(
                    axis=1
                )
            ]
        parents = np.concatenate([including_parents, exclude_mask.nonzero()[0]])
        if not len(parents):
            return None
        included, excluded = slice(len(including_parents)), slice(len(including_parents), None)
        rss, members, included_count = (
            nodes.rss[parents],
            nodes.members[parents],
            nodes.included_count[parents],
        )
        included_count[included] += width
        members[excluded, last] = _EXCLUDED
        inactive, _ = self._stacks.eliminate_last(nodes.inactive, parents, included, width)
        if self._reduced.is_wide:
            active = nodes.active[parents]
        else:
            active, costs = self._stacks.eliminate_last(nodes.active, parents, excluded, width)
            rss[excluded] += costs
        last_included = np.arange(len(parents)) < len(including_parents)
        return NodeBatch(inactive, active, rss, members, included_count, last_included, nodes.weight[parents])

    def _evaluate_closed_forms(
        self,
        nodes: NodeBatch,
        active_gram: Floats | None,
        is_feasible: Mask,
        slack: Floats,
        top_subsets: TopSubsetsBySize,
    ) -> None:
        """Submit the subsets within two members of the smallest or largest model that no parent has
        covered.
        """
        m = nodes.free_count
        is_first_depth = m == self._single_count
        for move_size in range(0 if is_first_depth else 2, min(m, 2) + 1):
            (adding_nodes,) = (
                is_feasible[:, m - move_size] & (nodes.last_included | is_first_depth)
            ).nonzero()
            if len(adding_nodes):
                gram = self._stacks.compute_gram(nodes.inactive[adding_nodes])
                # Ill-conditioned values are biased low here, and recomputed by QR before submission.
                rss = gram[:, 0, 0] * (1 - 1e-12 * self.is_ill_conditioned)
                required_gains = (
                    rss
                    - top_subsets.thresholds[nodes.included_count[adding_nodes] + move_size] / self._rss_scale
                )
                matches, member_positions, changes = find_candidate_moves(gram, move_size, -1, required_gains)
                self._submit_subsets(
                    nodes, adding_nodes[matches], member_positions, True, rss[matches] + changes, top_subsets
                )
            (dropping_nodes,) = (
                is_feasible[:, move_size] & (~nodes.last_included | is_first_depth)
            ).nonzero()
            if active_gram is not None and len(dropping_nodes) and m - move_size > 2:
                matches, member_positions, changes = find_candidate_moves(
                    active_gram[dropping_nodes], move_size, 1, slack[dropping_nodes, move_size]
                )
                node_indices = dropping_nodes[matches]
                self._submit_subsets(
                    nodes,
                    node_indices,
                    member_positions,
                    False,
                    nodes.rss[node_indices] + changes,
                    top_subsets,
                )

    def _submit_subsets(
        self,
        nodes: NodeBatch,
        node_indices: Ints,
        member_positions: Ints,
        adding: bool,
        rss: Floats,
        top_subsets: TopSubsetsBySize,
    ) -> None:
        """Submit the subsets that add `member_positions` to the smallest model, or drop them from the
        largest.
        """
        m, move_size = nodes.free_count, member_positions.shape[1]
        sizes = nodes.included_count[node_indices] + (move_size if adding else m - move_size)
        rss = np.maximum(rss, self._min_rss) * self._rss_scale
        (candidate_indices,) = (rss < top_subsets.thresholds[sizes]).nonzero()
        for index in candidate_indices[rss[candidate_indices].argsort(kind="stable")].tolist():
            if rss[index] < top_subsets.thresholds[sizes[index]]:
                members = nodes.members[node_indices[index]].tolist()
                moved_members = {members[position] for position in member_positions[index].tolist()}
                terms = self._reduced.get_terms(
                    (moved_members.union(members[m:]) if adding else set(members) - moved_members)
                    - {_EXCLUDED}
                )
                top_subsets.update(
                    [
                        (
                            self._reduced.compute_rss(terms)
                            if self.is_ill_conditioned
                            else float(rss[index]),
                            terms,
                        )
                    ]
                )
