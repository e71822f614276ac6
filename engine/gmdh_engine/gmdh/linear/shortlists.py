"""The first stage of a sequential criterion pair in COMBI, where a shortlist can hold millions of subsets."""

import math

import numpy as np

from gmdh_engine.arrays import Floats, Ints, Mask
from gmdh_engine.gmdh.criteria import Sequential
from gmdh_engine.gmdh.level_search import TIE_TOLERANCE
from gmdh_engine.gmdh.linear.exhaustive import ExhaustiveSearch, WorkBudget
from gmdh_engine.gmdh.scoring import SubsetScorer
from gmdh_engine.gmdh.top_subsets import SubsetLookup, TopSubsets

_MAX_EXPLICIT_LENGTH = 40
# The cutoff of a long shortlist is an order statistic, which requires every score of the level.
MAX_STORED_SCORES = 10_000_000


class Shortlists:
    """Stores a short shortlist explicitly, and only the first criterion's cutoff score for a long one."""

    def __init__(
        self, screener: SubsetScorer, criterion: Sequential, keep_count: int, sizes: list[int]
    ) -> None:
        self._screener, self._criterion, self._keep_count = screener, criterion, keep_count
        self._collectors: dict[int, TopSubsets | _ScoreCollector] = {}
        for size in sizes:
            subset_count = math.comb(screener.free_count, size)
            length = criterion.compute_shortlist_length(subset_count, keep_count)
            is_short = length <= _MAX_EXPLICIT_LENGTH or (
                length == criterion.top and 100 * length < subset_count
            )
            self._collectors[size] = TopSubsets(screener, length) if is_short else _ScoreCollector()

    def is_long(self, size: int) -> bool:
        return isinstance(self._collectors[size], _ScoreCollector)

    def find(self, budget: WorkBudget) -> bool:
        """Run the first stage, and return whether the shortlists are exact."""
        if (
            sum(math.comb(self._screener.free_count, size) for size in self._collectors if self.is_long(size))
            > MAX_STORED_SCORES
        ):
            return False
        search = ExhaustiveSearch(self._screener, budget)
        return search.run(self._collectors) and search.exact

    def create_top_subsets(self, size: int, scorer: SubsetScorer, keep: int) -> TopSubsets:
        """Rank a short shortlist by `scorer`. For a long one, return an empty `TopSubsets`
        restricted to it.
        """
        collector = self._collectors[size]
        if isinstance(collector, TopSubsets):
            top_subsets = TopSubsets(scorer, keep)
            if len(subsets := collector.to_array()):
                top_subsets.add(scorer.compute_qr_scores(subsets), subsets)
            return top_subsets
        scores = np.concatenate(collector.scores)
        shortlisted_scores = scores[self._criterion.select_shortlist(scores, self._keep_count)]
        cutoff = shortlisted_scores.max() * (1 + TIE_TOLERANCE) if len(shortlisted_scores) else math.inf
        cutoff += self._screener.error_bound if collector.approximate else 0.0

        def is_eligible(subsets: Ints) -> Mask:
            return self._screener.compute_qr_scores(subsets) <= cutoff

        return TopSubsets(scorer, keep, is_eligible)


class _ScoreCollector:
    """A `SubsetCollector` that stores every score and no subsets."""

    threshold = math.inf
    rescored_count = 0

    def __init__(self) -> None:
        self.scores = [np.empty(0)]
        self.approximate = False

    def submit(self, approximate_scores: Floats, get_subsets: SubsetLookup) -> None:
        self.scores.append(approximate_scores)
        self.approximate = True

    def add(self, scores: Floats, subsets: Ints) -> None:
        self.scores.append(scores)
