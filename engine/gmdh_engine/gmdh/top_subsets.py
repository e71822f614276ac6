"""The k best subsets of one size in a stream of candidates."""

import math
from collections.abc import Callable

import numpy as np

from gmdh_engine.arrays import Floats, Ints, Mask
from gmdh_engine.gmdh.level_search import TIE_TOLERANCE
from gmdh_engine.gmdh.scoring import SubsetScorer

type Terms = tuple[int, ...]
type SubsetLookup = Callable[[Ints], Ints]

_UNINTERRUPTIBLE_ROUNDS = 3


class TopSubsets:
    """Retains the `keep` best subsets. A candidate needs an approximate score below `threshold` to enter.

    `is_eligible` returns the mask of the given subsets that are valid candidates.
    """

    def __init__(
        self, scorer: SubsetScorer, keep: int, is_eligible: Callable[[Ints], Mask] | None = None
    ) -> None:
        self._scorer, self._keep, self._is_eligible = scorer, keep, is_eligible
        self._scores: dict[Terms, float] = {}
        self.threshold = math.inf
        self.rescored_count = 0

    def submit(self, approximate_scores: Floats, get_subsets: SubsetLookup) -> None:
        """Submit candidates. `get_subsets(indices)` returns their sorted subsets as (indices, size)."""
        scorer = self._scorer
        pending = (approximate_scores < self.threshold).nonzero()[0]
        pending = pending[approximate_scores[pending].argsort()]
        batch_size, round_count = self._keep + 1, 0
        while len(pending) and approximate_scores[pending[0]] < self.threshold:
            batch, pending = pending[:batch_size], pending[batch_size:]
            subsets, scores = get_subsets(batch), approximate_scores[batch]
            if not (scorer.well_conditioned and scorer.error_bound < 0.1 * TIE_TOLERANCE * scores[0]):
                scores = scorer.compute_qr_scores(subsets)
                self.rescored_count += len(subsets)
            self.add(scores, subsets)
            batch_size = min(2 * batch_size, scorer.get_qr_batch_size(subsets.shape[1]))
            if (round_count := round_count + 1) > _UNINTERRUPTIBLE_ROUNDS:
                scorer.columns.monitor.raise_if_cancelled()

    def try_lower_threshold(self, approximate_scores: Floats) -> bool:
        """Lower the threshold from the scores of candidates that are submitted later. Return False
        if unsafe.
        """
        if self._is_eligible is not None or not self._scorer.well_conditioned:
            return False
        if len(approximate_scores) >= self._keep:
            cutoff = sorted(approximate_scores.tolist())[self._keep - 1]
            self.threshold = min(self.threshold, cutoff * (1 + TIE_TOLERANCE) + 2 * self._scorer.error_bound)
        return True

    def add(self, scores: Floats, subsets: Ints) -> None:
        """Add `subsets` with their accurate `scores`."""
        if self._is_eligible is not None:
            scores = np.where(self._is_eligible(subsets), scores, np.inf)
            self.rescored_count += len(subsets)
        score_by_subset = self._scores
        for terms, score in zip(subsets.tolist(), scores.tolist(), strict=True):
            if score < self.threshold:
                score_by_subset.setdefault(tuple(terms), score)
        if len(score_by_subset) >= self._keep:
            cutoff = sorted(score_by_subset.values())[self._keep - 1] * (1 + TIE_TOLERANCE)
            self._scores = {terms: score for terms, score in score_by_subset.items() if score <= cutoff}
            perfect = cutoff <= self._scorer.columns.noise_floors[-1] ** 2
            self.threshold = -math.inf if perfect else cutoff + self._scorer.error_bound

    def merge(self, other: TopSubsets) -> None:
        if best := other.rank():
            self.add(np.array([score for score, _ in best]), other.to_array())

    def rank(self) -> list[tuple[float, Terms]]:
        """Return (score, subset) pairs, best first. Ties go to the columns that are more correlated with y.

        Unlike rounding error, that rule is independent of the order and units of the columns.
        """
        ranked = sorted((score, terms) for terms, score in self._scores.items())
        tied = False
        for index in range(1, len(ranked)):
            if ranked[index][0] <= ranked[index - 1][0] * (1 + TIE_TOLERANCE):
                ranked[index], tied = (ranked[index - 1][0], ranked[index][1]), True
        if tied:
            sum_correlations = self._scorer.columns.sum_target_correlations
            ranked.sort(key=lambda entry: (entry[0], -round(sum_correlations(entry[1]), 7), entry[1]))
        return ranked[: self._keep]

    def to_array(self) -> Ints:
        return np.array([terms for _, terms in self.rank()], dtype=np.intp)
