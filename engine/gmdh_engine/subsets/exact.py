"""Branch-and-bound traversal in full batches, with bounded memory, on two threads.

Work is counted in matrix entries, not in elapsed time, so the result is the same on every machine.
"""

from collections import defaultdict

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.monitor import Monitor
from gmdh_engine.parallel.threads import map_with_caller
from gmdh_engine.subsets.top_subsets import TopSubsetsBySize
from gmdh_engine.subsets.tree import NodeBatch, SearchTree, concatenate_batches

WORK_PER_SECOND = 1.4e8
MAX_EXACT_MEMBERS = 3000  # One node's matrices take 70 MB each.
_NODE_WORK = 150
_BATCH_WORK = 30_000
_ROUND_WORK = 2.5e7
_BATCH_ELEMENTS = 600_000
_MAX_PENDING_ELEMENTS = 6e7
_WORKER_COUNT = 2
_MAX_SAMPLED_NODES = 48
_MAX_SAMPLING_WORK = 5e7


def count_subsets(member_count: int, max_size: int) -> int:
    """Return the number of subsets of at most `max_size` out of `member_count` members."""
    count = total = 1
    for size in range(min(max_size, member_count)):
        count = count * (member_count - size) // (size + 1)
        total += count
    return total


def estimate_unpruned_work(member_count: int, max_size: int, vector_length: int) -> float:
    """Return an upper bound on the work of a search. Each node covers the last two members in closed form."""
    node_count, model_count = (
        min(count_subsets(member_count, size), 10**100) for size in (max_size - 2, max_size)
    )
    mean_free_count = member_count / max(max_size - 1, 1)
    return 2 * node_count * (_NODE_WORK + mean_free_count * vector_length) + 2 * model_count * (
        1 + vector_length / 100
    )


class _SearchWorker:
    """One thread's part of the tree. `pending` holds unexpanded nodes by their number of free members."""

    def __init__(self) -> None:
        self.pending: defaultdict[int, list[NodeBatch]] = defaultdict(list)
        self.work = 0.0

    @property
    def element_count(self) -> int:
        return sum(
            nodes.inactive.size + nodes.active.size for batches in self.pending.values() for nodes in batches
        )

    def run(
        self, tree: SearchTree, top_subsets: TopSubsetsBySize, work_budget: float, monitor: Monitor
    ) -> TopSubsetsBySize:
        work_limit = self.work + work_budget
        while self.pending and self.work < work_limit and not monitor.stopped:
            batch = self._pop_batch()
            self.work += _BATCH_WORK + float(_estimate_node_work(batch, tree).sum())
            if children := tree.expand(batch, top_subsets):
                self.pending[children.free_count].append(children)
        return top_subsets

    def move_half_to(self, idle_worker: _SearchWorker) -> None:
        for depth, batches in self.pending.items():
            if (nodes := concatenate_batches(batches)).node_count > 1:
                idle_worker.pending[depth].append(nodes.select(np.arange(1, nodes.node_count, 2)))
                batches[:] = [nodes.select(np.arange(0, nodes.node_count, 2))]
            elif depth == max(self.pending) and len(self.pending) > 1:
                idle_worker.pending[depth] = self.pending.pop(depth)
                return

    def _pop_batch(self) -> NodeBatch:
        """Pop the deepest full batch, which bounds memory, or else the shallowest nodes, to fill a batch."""
        full_depths = (
            depth
            for depth in sorted(self.pending)
            if sum(nodes.inactive.size for nodes in self.pending[depth]) >= _BATCH_ELEMENTS // 2
        )
        depth = next(full_depths, max(self.pending))
        nodes = concatenate_batches(self.pending.pop(depth))
        if nodes.inactive.size < _BATCH_ELEMENTS or nodes.node_count == 1:
            return nodes
        half = nodes.node_count // 2
        self.pending[depth].append(nodes.select(np.arange(half, nodes.node_count)))
        return nodes.select(slice(half))


class ExactSearch:
    """Updates `top_subsets` in rounds, until no remaining subset can have an RSS below its thresholds."""

    def __init__(self, top_subsets: TopSubsetsBySize, monitor: Monitor) -> None:
        self._top_subsets = top_subsets
        self._monitor = monitor
        self._tree = SearchTree(top_subsets.reduced)
        self._workers = [_SearchWorker() for _ in range(_WORKER_COUNT)]
        self._workers[0].pending[top_subsets.reduced.size].append(self._tree.create_root())

    @property
    def finished(self) -> bool:
        return not any(worker.pending for worker in self._workers)

    @property
    def out_of_memory(self) -> bool:
        return sum(worker.element_count for worker in self._workers) > _MAX_PENDING_ELEMENTS

    @property
    def work(self) -> float:
        return sum(worker.work for worker in self._workers)

    def start(self) -> None:
        """Expand the tree on one thread until it is worth splitting, then run a round. Most searches end
        here.
        """
        self._workers[0].run(self._tree, self._top_subsets, _ROUND_WORK / 5, self._monitor)
        if not self.finished:
            self.run_round()

    def run_round(self) -> None:
        """Run one round. Each worker has its own copy of the top subsets, so the result is deterministic."""

        def run(worker: _SearchWorker) -> TopSubsetsBySize:
            return worker.run(self._tree, self._top_subsets.copy(), _ROUND_WORK, self._monitor)

        for worker in self._workers:
            if not worker.pending:
                max(self._workers, key=lambda other: other.element_count).move_half_to(worker)
        copies = list(map_with_caller(run, [worker for worker in self._workers if worker.pending]))
        self._top_subsets.update(fit for copy in copies for fits in copy.fits for fit in fits)

    def estimate_remaining_work(self) -> float:
        """Estimate the remaining work by expanding a weighted sample of the nodes at each depth."""
        reduced = self._top_subsets.reduced
        upper_bound = max(
            estimate_unpruned_work(reduced.size, reduced.max_size, len(reduced.target)) - self.work,
            _ROUND_WORK,
        )
        if reduced.is_wide:
            return upper_bound
        rng = np.random.default_rng(0)
        estimate = sampling_work = 0.0
        children = None
        for depth in range(reduced.size, -1, -1):
            batches = [nodes for worker in self._workers for nodes in worker.pending.get(depth, ())]
            if batches := [*batches, children] if children and children.free_count == depth else batches:
                sample = _sample_nodes(concatenate_batches(batches), rng)
                work = _estimate_node_work(sample, self._tree)
                estimate, sampling_work = (
                    estimate + float(work @ sample.weight),
                    sampling_work + float(work.sum()),
                )
                if (
                    sampling_work > _MAX_SAMPLING_WORK
                    or estimate > min(upper_bound, 1e15)
                    or self._monitor.stopped
                ):
                    return upper_bound
                children = self._tree.expand(sample, self._top_subsets)
        return 1.3 * estimate  # Allows for the per-batch overhead.


def _estimate_node_work(nodes: NodeBatch, tree: SearchTree) -> Floats:
    _, row_count, vector_length = nodes.inactive.shape
    gram_work = row_count**2 * (1 + vector_length / 100) * tree.is_ill_conditioned
    # Without bounds to compute, only a node that included its last member needs its Gram matrix.
    work: Floats = (
        _NODE_WORK + row_count * vector_length + gram_work * (nodes.last_included | bool(nodes.active.size))
    )
    return work


def _sample_nodes(nodes: NodeBatch, rng: np.random.Generator) -> NodeBatch:
    """Return a systematic sample of `nodes`, proportional to weight and with the same total weight."""
    count = min(max(_BATCH_ELEMENTS // nodes.inactive[0].size, 4), _MAX_SAMPLED_NODES)
    if nodes.node_count <= count:
        return nodes.select(np.arange(nodes.node_count))
    cumulative_weights = np.cumsum(nodes.weight)
    step = cumulative_weights[-1] / count
    sampled_indices, multiplicities = np.unique(
        np.searchsorted(cumulative_weights, (np.arange(count) + rng.random()) * step), return_counts=True
    )
    return nodes.select(sampled_indices)._replace(weight=multiplicities * step)
