"""Batches of branch-and-bound nodes, and the queue that schedules them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from gmdh_engine.arrays import Floats, Ints, Mask

_FULL_BATCH_ELEMENTS = 500_000
_MAX_QUEUED_ELEMENTS = 6_000_000
_SPLIT_BATCH_COUNT = 8


class NodeBatch(NamedTuple):
    """A batch of nodes. The last axis of each array indexes the nodes.

    state:    as in `elimination`, over the columns from `column` on.
    inverses: as in `LowerBounds`, for the fit on the node's included and undecided columns.
    tags:     (1 + words, nodes) the node's subset size, then a bitset of its columns.
    """

    column: int
    state: Floats
    inverses: Floats
    tags: Ints

    def select(self, mask: Mask) -> NodeBatch | None:
        indices = mask.nonzero()[0]
        if len(indices) == len(mask):
            return self
        if not len(indices):
            return None
        return NodeBatch(
            self.column,
            _select_nodes(self.state, indices),
            _select_nodes(self.inverses, indices),
            self.tags.take(indices, axis=1),
        )

    @property
    def element_count(self) -> int:
        return self.state.size + self.inverses.size


def _select_nodes(stack: Floats, indices: Ints) -> Floats:
    """Select nodes, with the longer of the node and column axes innermost, as numpy is only fast along it."""
    if len(indices) >= stack.shape[1]:
        return stack.take(indices, axis=3)
    return stack.transpose(3, 0, 1, 2)[indices].transpose(1, 2, 3, 0)


def concatenate_batches(batches: Sequence[NodeBatch]) -> NodeBatch:
    """Concatenate batches that have the same `column`, with the memory layout of `_select_nodes`."""
    if len(batches) == 1:
        return batches[0]
    columns, states, inverses, tags = zip(*batches, strict=True)
    all_tags = np.concatenate(tags, axis=1)

    def join(stacks: Sequence[Floats]) -> Floats:
        shape, node_count = stacks[0].shape[:3], all_tags.shape[1]
        if node_count >= shape[1]:
            return np.concatenate(stacks, axis=3, out=np.empty((*shape, node_count)))
        return np.concatenate(stacks, axis=3, out=np.empty((node_count, *shape)).transpose(1, 2, 3, 0))

    return NodeBatch(columns[0], join(states), join(inverses), all_tags)


def partition_batches(batches: Sequence[NodeBatch], worker_count: int) -> list[list[NodeBatch]]:
    """Partition `batches` into at most `worker_count` lists of about equal work.

    The batches with the lowest `column` have the largest subtrees, so they are split.
    """
    ordered = sorted(batches, key=lambda nodes: nodes.column)
    ordered[:_SPLIT_BATCH_COUNT] = [
        piece for nodes in ordered[:_SPLIT_BATCH_COUNT] for piece in _split_batch(nodes, worker_count)
    ]
    return [ordered[worker_index::worker_count] for worker_index in range(min(worker_count, len(ordered)))]


def _split_batch(nodes: NodeBatch, piece_count: int) -> list[NodeBatch]:
    piece_indices = np.arange(nodes.tags.shape[1]) % piece_count
    return (
        [piece for index in range(piece_count) if (piece := nodes.select(piece_indices == index))]
        if piece_indices.any()
        else [nodes]
    )


class BatchQueue:
    """A queue of batches, grouped by column.

    Small batches are held back and merged to amortize numpy's call overhead. Full batches are processed
    immediately, deepest first, which bounds memory use.
    """

    def __init__(self, batches: Iterable[NodeBatch]) -> None:
        self._batches_by_column: dict[int, list[NodeBatch]] = defaultdict(list)
        self._element_counts: dict[int, int] = defaultdict(int)
        for nodes in batches:
            self.put(nodes)

    def __bool__(self) -> bool:
        return bool(self._batches_by_column)

    def __iter__(self) -> Iterator[NodeBatch]:
        return (nodes for batches in self._batches_by_column.values() for nodes in batches)

    def put(self, nodes: NodeBatch) -> None:
        self._batches_by_column[nodes.column].append(nodes)
        self._element_counts[nodes.column] += nodes.element_count

    def pop(self) -> NodeBatch:
        if sum(self._element_counts.values()) > _MAX_QUEUED_ELEMENTS:
            column = max(self._batches_by_column)
        else:
            full_columns = [
                column
                for column, element_count in self._element_counts.items()
                if element_count >= _FULL_BATCH_ELEMENTS
            ]
            column = max(full_columns) if full_columns else min(self._batches_by_column)
        queued = self._batches_by_column[column]
        popped = [queued.pop()]
        element_count = popped[0].element_count
        while (
            queued
            and element_count < _FULL_BATCH_ELEMENTS
            and element_count + queued[-1].element_count < 2 * _FULL_BATCH_ELEMENTS
        ):
            popped.append(queued.pop())
            element_count += popped[-1].element_count
        self._element_counts[column] -= element_count
        if not queued:
            del self._batches_by_column[column], self._element_counts[column]
        return concatenate_batches(popped)
