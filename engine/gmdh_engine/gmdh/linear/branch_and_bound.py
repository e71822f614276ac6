"""Exact subset search: branch and bound over the columns, vectorized over batches of nodes.

The columns are processed in a fixed order. A *node* has included or excluded each column before `column`.
Each step branches every node of a batch, and prunes the children whose lower bound shows that no requested
size can beat its threshold. A node that can add at most two more columns is finished in closed form.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gmdh_engine.arrays import Floats, Ints, Mask
from gmdh_engine.gmdh.costs import PAIR_SECONDS
from gmdh_engine.gmdh.linear.batches import BatchQueue, NodeBatch, concatenate_batches, partition_batches
from gmdh_engine.gmdh.linear.bounds import LowerBounds
from gmdh_engine.gmdh.linear.elimination import (
    eliminate_column,
    find_pair_additions,
    get_current_scores,
    reduce_min,
    score_single_additions,
)
from gmdh_engine.gmdh.scoring import MIN_PIVOT, SubsetScorer
from gmdh_engine.parallel.threads import map_with_caller

# Modeled seconds, as in `costs`.
_STEP_SECONDS = 8e-5
_ELEMENT_SECONDS = 2e-9
_MIN_ROUND_SECONDS, _MAX_ROUND_SECONDS = 0.004, 0.12

_WORKER_COUNT = 2
_SMALL_BATCH_ELEMENTS = 20_000
_MAX_ROUND_CANDIDATES = 50_000
_WORD_BITS = 62


class CandidateBatch(NamedTuple):
    """Candidates that scored below their threshold."""

    scores: Floats
    tags: Ints


class BranchAndBound:
    """One pass over the subsets of the columns in `order`, which lists the most important columns first.

    `thresholds[size]` is the score to beat, or -inf for a size that is not requested. The caller may lower it
    between rounds. `seconds` is the modeled work done so far.
    """

    def __init__(self, scorer: SubsetScorer, bounds: LowerBounds, order: Ints, thresholds: Floats) -> None:
        self.scorer, self.tolerance, self.thresholds = scorer, bounds.tolerance, thresholds
        self.seconds = 0.0
        indices = np.arange(len(order))
        self.column_tags = np.zeros((2 + len(order) // _WORD_BITS, len(order)), dtype=np.intp)
        self.column_tags[0] = 1
        self.column_tags[1 + indices // _WORD_BITS, indices] = 1 << (indices % _WORD_BITS)
        column_ranks = order.argsort()
        self._words, self._bits = 1 + column_ranks // _WORD_BITS, 1 << (column_ranks % _WORD_BITS)
        ordered = np.append(order, len(order))
        state, inverses = (
            stack.take(ordered, axis=1).take(ordered, axis=2)[..., None]
            for stack in (scorer.products, bounds.inverses)
        )
        self._pending = [NodeBatch(0, state, inverses, np.zeros((len(self.column_tags), 1), dtype=np.intp))]

    def iter_rounds(self) -> Iterator[CandidateBatch]:
        """Yield the candidates of each round, which is up to about 0.1 s of work.

        Workers share no state within a round, so the result is independent of the core count. Early rounds
        are short, as there are few nodes to distribute. Later ones are long, to reduce idle time between
        rounds.
        """
        while self._pending:
            budget_seconds = min(max(self.seconds, _MIN_ROUND_SECONDS), _MAX_ROUND_SECONDS)
            workers = [
                _SearchWorker(self, batches, budget_seconds)
                for batches in partition_batches(self._pending, _WORKER_COUNT)
            ]
            self._pending = []
            candidates = [
                batch
                for worker_candidates in map_with_caller(_SearchWorker.run, workers)
                for batch in worker_candidates
            ]
            self._pending = [nodes for worker in workers for nodes in worker.queue]
            self.seconds += sum(worker.seconds for worker in workers)
            yield CandidateBatch(
                np.concatenate([np.empty(0), *(batch.scores for batch in candidates)]),
                np.concatenate([self.column_tags[:, :0], *(batch.tags for batch in candidates)], axis=1),
            )

    @property
    def finished(self) -> bool:
        return not self._pending

    def decode_tags(self, tags: Ints) -> Mask:
        """Return the (nodes, free) mask of each node's columns, in the scorer's column order."""
        membership: Mask = tags.take(self._words, axis=0).T & self._bits != 0
        return membership

    def count_remaining(self, size: int) -> int:
        """Count the subsets of `size` that are neither scored nor pruned yet."""
        return sum(
            node_count * math.comb(self.scorer.free_count - nodes.column, size - included_count)
            for nodes in self._pending
            for included_count, node_count in enumerate(np.bincount(nodes.tags[0]).tolist())
            if included_count < size
        )


class _SearchWorker:
    """Processes one thread's batches for one round."""

    def __init__(self, search: BranchAndBound, batches: list[NodeBatch], budget_seconds: float) -> None:
        self.queue, self.seconds, self._budget_seconds = BatchQueue(batches), 0.0, budget_seconds
        self._scorer, self._column_tags = search.scorer, search.column_tags
        self._candidates: list[CandidateBatch] = []
        self._candidate_count = 0
        sizes = np.arange(len(search.thresholds) + 2)
        self._thresholds = np.concatenate([search.thresholds, np.full(len(sizes) + 2, -np.inf)])
        # A node with m undecided columns is pruned unless its bound is below `_prune_thresholds[m, size]`.
        future_thresholds = self._thresholds[sizes[:, None] + sizes] + search.tolerance
        future_thresholds[0] = -np.inf
        self._prune_thresholds = np.maximum.accumulate(future_thresholds)
        future_thresholds[:3] = -np.inf
        self._deep_prune_thresholds = np.maximum.accumulate(future_thresholds)

    def run(self) -> list[CandidateBatch]:
        # Dependent columns cause divisions by zero; their nodes are dropped.
        with np.errstate(all="ignore"):
            while (
                self.queue
                and self.seconds < self._budget_seconds
                and self._candidate_count < _MAX_ROUND_CANDIDATES
            ):
                self._expand_nodes(self.queue.pop())
                if self.seconds > _MIN_ROUND_SECONDS and self._scorer.columns.monitor.stopped:
                    break
        return self._candidates

    def _expand_nodes(self, nodes: NodeBatch) -> None:
        self.seconds += _STEP_SECONDS + _ELEMENT_SECONDS * nodes.element_count
        children = [
            child for child in (self._exclude_column(nodes), self._include_column(nodes)) if child is not None
        ]
        if nodes.element_count < _SMALL_BATCH_ELEMENTS:
            children = [concatenate_batches(children)]
        for child in children:
            if (remaining := self._prune_nodes(child)) is not None:
                self.queue.put(remaining)

    def _include_column(self, nodes: NodeBatch) -> NodeBatch | None:
        scorer = self._scorer
        if not scorer.well_conditioned:
            independent_nodes = nodes.select(reduce_min(nodes.state[: scorer.fit_count, 0, 0]) > MIN_PIVOT)
            if independent_nodes is None:
                return None
            nodes = independent_nodes
        column, state, inverses, tags = nodes
        state = eliminate_column(scorer, state[:, 1:, 1:], state[:, 0, 1:], state[:, 0, :1])
        tags = tags + self._column_tags[:, column, None]
        scores = get_current_scores(scorer, state)
        candidate_indices = (scores < self._thresholds.take(tags[0])).nonzero()[0]
        if len(candidate_indices):
            self._record_candidates(scores.take(candidate_indices), tags.take(candidate_indices, axis=1))
        return NodeBatch(column + 1, state, inverses[:, 1:, 1:], tags)

    def _exclude_column(self, nodes: NodeBatch) -> NodeBatch:
        column, state, inverses, tags = nodes
        row, trailing = inverses[:, 0, 1:], inverses[:, 1:, 1:]
        if len(trailing):
            update = np.multiply(
                (row / inverses[:, 0, :1])[:, :, None], row[:, None], out=np.empty_like(trailing)
            )
            trailing = np.subtract(trailing, update, out=update)
        return NodeBatch(column + 1, state[:, 1:, 1:], trailing, tags)

    def _prune_nodes(self, nodes: NodeBatch) -> NodeBatch | None:
        """Return the nodes that need more branching. Finish those near a leaf in closed form, if that is
        faster.
        """
        width, sizes = nodes.state.shape[1] - 1, nodes.tags[0]
        max_additions = min(width, len(self._prune_thresholds) - 1)
        bounds = -nodes.inverses[:, -1, -1].sum(axis=0)
        is_active = bounds < self._prune_thresholds[max_additions].take(sizes)
        is_deep = bounds < self._deep_prune_thresholds[max_additions].take(sizes)
        deep_count = np.count_nonzero(is_deep)
        shallow_count = np.count_nonzero(is_active) - deep_count
        if shallow_count and (not deep_count or shallow_count * width**3 > _SMALL_BATCH_ELEMENTS):
            shallow_nodes = nodes._replace(inverses=nodes.inverses[:0]).select(is_active & ~is_deep)
            assert shallow_nodes is not None
            self._finish_nodes(shallow_nodes)
            is_active = is_deep
        return nodes.select(is_active)

    def _finish_nodes(self, nodes: NodeBatch) -> None:
        column, state, _, tags = nodes
        column_tags = self._column_tags[:, column:]
        self.seconds += _STEP_SECONDS + PAIR_SECONDS * state.size / 4
        thresholds = self._thresholds.take(tags[0] + 1)
        if thresholds.max() > -np.inf:
            scores = score_single_additions(self._scorer, state)
            first, node = (scores < thresholds).nonzero()
            self._record_candidates(scores[first, node], tags[:, node] + column_tags[:, first])
        for scores, first, second, node in find_pair_additions(
            self._scorer, state, self._thresholds.take(tags[0] + 2)
        ):
            self._record_candidates(scores, tags[:, node] + column_tags[:, first] + column_tags[:, second])

    def _record_candidates(self, scores: Floats, tags: Ints) -> None:
        self._candidates.append(CandidateBatch(scores, tags))
        self._candidate_count += len(scores)
