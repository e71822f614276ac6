"""One layer of a network: selection of its best pairs, and their conversion to nodes."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import groupby
from operator import attrgetter

import numpy as np

from gmdh_engine.arrays import Floats, Ints, Mask
from gmdh_engine.expressions import Input, Variable
from gmdh_engine.gmdh.criteria import CriterionDefinition, Fit
from gmdh_engine.gmdh.multilayer.network import NetworkModel, NetworkNode
from gmdh_engine.gmdh.multilayer.pairs import PairFits, PairFitter, Pairs
from gmdh_engine.gmdh.multilayer.signals import ChunkedData, Signals
from gmdh_engine.monitor import Monitor
from gmdh_engine.parallel.threads import map_parallel
from gmdh_engine.problem import Problem

# Cross-products are used while a pair's fitted values are accurate to 11 digits. Later layers lose a few
# more.
_MAX_ROUNDING_ERROR = 1e-11
# They also give an accurate score if it exceeds this fraction of y's sum of squares.
_MIN_RELIABLE_SCORE = 1e-6
_QR_ROW_BUDGET = 3_000_000
_BLOCK_SIZE = 96

# A source whose mean is more than this many standard deviations from zero is centered in the formula.
_CENTERING_THRESHOLD = 1000
# A term that contributes less than this many standard deviations of y is rounding error.
_NEGLIGIBLE_CONTRIBUTION = 1e-12
# How far a node's output may exceed its range on the data, as a fraction of that range.
_CLIP_MARGIN = 0.25


def enumerate_pairs(first: Signals, second: Signals) -> Pairs:
    """Return the Cartesian product of `first` and `second`, or each unordered pair if they are identical."""
    if first is not second:
        i, j = np.divmod(np.arange(len(first) * len(second)), len(second))
    else:
        indices = np.arange(len(first))
        i, j = (indices[:, None] < indices + (len(first) == 1)).nonzero()
    return Pairs(first, second, i, j)


def compute_max_qr_pairs(row_count: int) -> int:
    """Return how many of a layer's numerically ambiguous pairs may be refitted by QR."""
    return _QR_ROW_BUDGET // (row_count + 200)


class Layer:
    """Scores all `pairs` from cross-products, and rescores by QR those for which that is too inaccurate.

    `scores` is (criteria, pairs). `progress` receives the number of pairs scored.
    """

    def __init__(
        self,
        fitter: PairFitter,
        pairs: Pairs,
        criteria: Sequence[CriterionDefinition],
        train_parts: Fit,
        progress: Callable[[int], None],
    ) -> None:
        self._fitter, self._pairs, self._criteria, self._train_parts = fitter, pairs, criteria, train_parts
        self._fits = sorted({train_parts, *(fit for criterion in criteria for fit in criterion.fits)})
        self.scores = np.empty((len(criteria), len(pairs)))
        self._rounding_errors = np.empty(len(pairs))
        # With many pairs the coefficients would take too much memory, so the selected pairs are refitted.
        self._vectors = np.empty(
            (fitter.fixed_count + fitter.term_count + 1, len(pairs) if _is_small(pairs) else 0)
        )
        scored_count = 0
        with closing(map_parallel(self._score_block, _iter_blocks(pairs))) as counts:
            for count in counts:
                fitter.data.monitor.raise_if_cancelled()
                progress(scored_count := scored_count + count)

        # Terms that appear dependent in the cross-products may be useful, so refit the best such pairs by QR.
        ambiguous_indices = np.flatnonzero(self._rounding_errors == np.inf)
        max_qr_pairs = compute_max_qr_pairs(fitter.data.row_count)
        self._refit_by_qr(ambiguous_indices[self.scores[-1, ambiguous_indices].argsort()][:max_qr_pairs])

    def _score_block(self, block: tuple[Ints, Pairs]) -> int:
        indices, pairs = block
        self._store_fits(indices, pairs, self._fitter.fit_by_gram(pairs, self._fits))
        return len(pairs)

    def _store_fits(self, indices: Ints, pairs: Pairs, pair_fits: PairFits) -> None:
        self.scores[:, indices] = [
            self._fitter.compute_scores(pairs, pair_fits, criterion) for criterion in self._criteria
        ]
        self._rounding_errors[indices] = pair_fits.rounding_errors
        if self._vectors.size:
            self._vectors[:, indices] = pair_fits.vectors[self._train_parts]

    def _refit_by_qr(self, indices: Ints) -> None:
        if len(indices):
            self._store_fits(
                indices, self._pairs[indices], self._fitter.fit_by_qr(self._pairs[indices], self._fits)
            )

    def select_best(self, candidate_indices: Ints, count: int) -> tuple[Pairs, Floats, Floats]:
        """Return the `count` best of `candidate_indices` by the last criterion: (pairs, scores, vectors)."""
        scores = self.scores[-1]
        if len(candidate_indices) > 2 * count:
            candidate_indices = np.sort(
                candidate_indices[scores[candidate_indices].argpartition(2 * count)[: 2 * count]]
            )
        while True:
            best = candidate_indices[scores[candidate_indices].argsort(kind="stable")[:count]]
            inexact_indices = best[_needs_qr(self._fitter.data, scores[best], self._rounding_errors[best])]
            if not len(inexact_indices):
                break
            self._refit_by_qr(inexact_indices)
        pairs = self._pairs[best]
        if self._vectors.size:
            return pairs, scores[best], self._vectors[:, best]
        return (
            pairs,
            scores[best],
            self._fitter.fit_by_qr(pairs, [self._train_parts]).vectors[self._train_parts],
        )


def _needs_qr(data: ChunkedData, scores: Floats, rounding_errors: Floats) -> Mask:
    """Return the mask of the pairs whose coefficients or scores are only accurate with QR."""
    min_score = _MIN_RELIABLE_SCORE * float(data.target.stds[0]) ** 2 * data.row_count
    return rounding_errors > np.where(scores < min_score, 0.0, _MAX_ROUNDING_ERROR)


def _is_small(pairs: Pairs) -> bool:
    return len(pairs.first) * len(pairs.second) <= _BLOCK_SIZE**2


def _iter_blocks(pairs: Pairs) -> Iterator[tuple[Ints, Pairs]]:
    """Yield (indices, pairs) in rectangular blocks with small cross-products. `pairs.i` must be ascending."""
    if _is_small(pairs):
        yield np.arange(len(pairs)), pairs
        return
    height = _BLOCK_SIZE**2 // min(_BLOCK_SIZE, len(pairs.second))
    for top in range(0, len(pairs.first), height):
        start, end = pairs.i.searchsorted([top, top + height])
        first, columns = pairs.first[top : top + height], pairs.j[start:end] // _BLOCK_SIZE
        for column in np.flatnonzero(np.bincount(columns)).tolist():
            indices, left = start + np.flatnonzero(columns == column), column * _BLOCK_SIZE
            yield (
                indices,
                Pairs(
                    first,
                    pairs.second[left : left + _BLOCK_SIZE],
                    pairs.i[indices] - top,
                    pairs.j[indices] - left,
                ),
            )


def make_nodes(
    fitter: PairFitter, pairs: Pairs, vectors: Floats, layer: int, clip: bool, first_index: int
) -> tuple[list[NetworkNode], Signals]:
    """Return the pairs as unnamed nodes in data units, and their outputs as variables from
    `first_index` on.
    """
    data, fixed_count = fitter.data, fitter.fixed_count
    mean, std = float(data.target.means[0]), float(data.target.stds[0])
    means = np.array([pairs.first.means[pairs.i], pairs.second.means[pairs.j]])
    stds = np.array([pairs.first.stds[pairs.i], pairs.second.stds[pairs.j]])
    centers = np.where((np.abs(means) > _CENTERING_THRESHOLD * stds) & (fitter.term_count > 2), means, 0.0)
    vectors = np.where(np.abs(vectors) < _NEGLIGIBLE_CONTRIBUTION, 0.0, vectors)
    coefficients = fitter.to_data_units(pairs, vectors, centers)
    coefficients[0] += mean
    # Undoing the standardization cancels terms only up to rounding error, as the linear ones of y = uv.
    u, v = np.abs(means - centers) + stds
    magnitudes = np.ones_like(coefficients)
    magnitudes[1:fixed_count] = (np.abs(data.forced.means) + data.forced.stds)[:, None]
    magnitudes[fixed_count:] = [u, v, u * v, u * u, v * v][: fitter.term_count]
    coefficients[np.abs(coefficients) * magnitudes < _NEGLIGIBLE_CONTRIBUTION * std] = 0.0
    outputs, (output_minima, output_maxima, output_means, output_stds) = fitter.compute_outputs(
        pairs, vectors
    )
    low = np.minimum(mean + std * output_minima, data.target_range[0])
    high = np.maximum(mean + std * output_maxima, data.target_range[1])
    limits = map(_compute_clip_limits, low.tolist(), high.tolist(), strict=True)
    forced = [source.index for source in data.forced.sources]
    nodes = [
        NetworkNode(
            "",
            layer,
            (pairs.first.sources[i], pairs.second.sources[j]),
            tuple(weights[fixed_count:]),
            weights[0],
            tuple(center),
            tuple(zip(forced, weights[1:fixed_count], strict=True)),
            limit if clip else None,
        )
        for i, j, weights, center, limit in zip(
            pairs.i.tolist(),
            pairs.j.tolist(),
            coefficients.T.tolist(),
            centers.T.tolist(),
            limits,
            strict=True,
        )
    ]
    variables = [Variable(first_index + index) for index in range(len(nodes))]
    return nodes, Signals(variables, outputs, mean + std * output_means, std * output_stds)


def _compute_clip_limits(low: float, high: float) -> tuple[float, float]:
    """Return the range widened by `_CLIP_MARGIN` and rounded."""
    margin = _CLIP_MARGIN * (high - low)
    digits = 1 - math.floor(math.log10(margin)) if margin else 15
    return round(low - margin, digits), round(high + margin, digits)


def refit_network(network: NetworkModel, problem: Problem, monitor: Monitor) -> NetworkModel:
    """Return `network` with every node refitted on all rows of `problem`, layer by layer."""
    last = network.nodes[-1]
    data = ChunkedData(
        problem, {0: np.arange(problem.row_count)}, [column for column, _ in last.forced], monitor
    )
    fitter = PairFitter(data, len(last.coefficients))
    columns = {source.index for node in network.nodes for source in node.sources if isinstance(source, Input)}
    inputs = outputs = data.load_inputs(sorted(columns))
    nodes: list[NetworkNode] = []
    for layer_number, group in groupby(network.nodes, attrgetter("layer")):
        layer = list(group)
        u_sources, v_sources = zip(*(node.sources for node in layer), strict=True)
        first = outputs if isinstance(u_sources[0], Variable) else inputs.select(u_sources + v_sources)
        second = outputs if isinstance(v_sources[0], Variable) else first
        pairs = Pairs(first, second, first.find_indices(u_sources), second.find_indices(v_sources))
        vectors = _fit_vectors(fitter, pairs)
        new_nodes, outputs = make_nodes(fitter, pairs, vectors, layer_number, bool(last.limits), len(nodes))
        nodes += [replace(node, name=old.name) for node, old in zip(new_nodes, layer, strict=True)]
    return NetworkModel(tuple(nodes))


def _fit_vectors(fitter: PairFitter, pairs: Pairs) -> Floats:
    """Return the coefficient vectors of `pairs`, for data that has a single part."""
    all_parts = (0,)
    pair_fits = fitter.fit_by_gram(pairs, [all_parts])
    vectors = pair_fits.vectors[all_parts]
    scores = fitter.compute_scores(pairs, pair_fits, CriterionDefinition({(all_parts, 0): 1}))
    if len(inexact_indices := np.flatnonzero(_needs_qr(fitter.data, scores, pair_fits.rounding_errors))):
        vectors[:, inexact_indices] = fitter.fit_by_qr(pairs[inexact_indices], [all_parts]).vectors[all_parts]
    return vectors
