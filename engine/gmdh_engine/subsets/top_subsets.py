"""The k best subsets of each size found so far."""

from collections.abc import Iterable, Iterator
from operator import add

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.subsets.reduced_problem import ReducedProblem
from gmdh_engine.subsets.scores import HIGHER_IS_BETTER, InformationCriteria
from gmdh_engine.subsets.steps import OptimalityGuarantee, PathStep, SubsetFit

# A relative improvement below this is a tie, and the subset found first is kept.
_TIE_TOLERANCE = 1e-10


class TopSubsetsBySize:
    """`thresholds[size]` is the RSS that a subset must be below to enter. Sizes exclude the forced terms."""

    def __init__(self, reduced: ReducedProblem, top_k: int) -> None:
        self.reduced = reduced
        self.top_k = top_k
        self.fits: list[list[SubsetFit]] = [[] for _ in range(reduced.max_size + 1)]
        self.thresholds: Floats = np.where(np.arange(reduced.size + 1) <= reduced.max_size, np.inf, -np.inf)

    def update(self, fits: Iterable[SubsetFit]) -> None:
        for rss, terms in fits:
            size = len(terms) - len(self.reduced.forced)
            if rss < self.thresholds[size] and all(terms != existing for _, existing in self.fits[size]):
                ranked_fits = self.fits[size]
                ranked_fits.insert(
                    sum(existing * (1 - _TIE_TOLERANCE) <= rss for existing, _ in ranked_fits), (rss, terms)
                )
                del ranked_fits[self.top_k :]
                if len(ranked_fits) == self.top_k:
                    self.thresholds[size] = min(
                        self.thresholds[size], ranked_fits[-1][0] * (1 - _TIE_TOLERANCE)
                    )

    def find_best(self, criteria: InformationCriteria, score: str) -> SubsetFit:
        sign = -1 if score in HIGHER_IS_BETTER else 1
        best_fits = (fits[0] for fits in self.fits if fits)
        return min(best_fits, key=lambda fit: sign * criteria.compute_score(score, fit[0], len(fit[1])))

    def set_thresholds_to_best_score(self, criteria: InformationCriteria, score: str) -> None:
        """Lower the thresholds so that a subset enters only if it improves on the best `score` so far."""
        rss, terms = self.find_best(criteria, score)
        best_score, forced_count = criteria.compute_score(score, rss, len(terms)), len(self.reduced.forced)
        for size in range(len(self.fits)):
            self.thresholds[size] = min(
                self.thresholds[size],
                criteria.invert_score(score, best_score, size + forced_count) * (1 - _TIE_TOLERANCE),
            )

    def iter_steps(self, guarantee: OptimalityGuarantee) -> Iterator[PathStep]:
        """Yield a step for each non-empty size, ascending.

        With a `guarantee`, its candidate count includes all subsets of that size.
        """
        subset_counts = [1] + [0] * self.reduced.max_size
        for width in map(len, self.reduced.units if guarantee else ()):
            subset_counts[width:] = map(add, subset_counts[width:], subset_counts, strict=False)
        return (
            PathStep(fits, subset_counts[size] or len(fits), guarantee)
            for size, fits in enumerate(self.fits)
            if fits
        )

    def copy(self) -> TopSubsetsBySize:
        clone = TopSubsetsBySize(self.reduced, self.top_k)
        clone.fits, clone.thresholds = (
            [list(ranked_fits) for ranked_fits in self.fits],
            self.thresholds.copy(),
        )
        return clone
