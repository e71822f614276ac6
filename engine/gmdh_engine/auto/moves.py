"""Ranks every term that could be added or swapped in, without computing the terms' values.

A candidate is a parent term times a basis function. Its inner product with any vector v is an entry of
`(parents * v) @ basis_values.T`, so one matrix product serves thousands of candidates.
"""

from typing import NamedTuple

import numpy as np

from gmdh_engine.arrays import Floats, Mask
from gmdh_engine.auto.basis_functions import BasisKind
from gmdh_engine.auto.basis_library import (
    MAX_FACTORS,
    BasisLibrary,
    Term,
    Terms,
    compute_collinearity_penalty,
)
from gmdh_engine.auto.candidate_fit import DEPENDENCE_TOLERANCE, CandidateFit
from gmdh_engine.auto.effort import FULL_EFFORT, SearchEffort
from gmdh_engine.monitor import Monitor

_SHORTLIST_SIZE = 400
# A swap whose score is worse by up to this margin may still have a lower leave-one-out error.
_SWAP_SCORE_MARGIN = 2.0
# Differences of cross-products are rounding noise below this fraction of the target's variance.
_VARIANCE_RESOLUTION = 1e-13


class _CandidateStats(NamedTuple):
    """Model-independent statistics of parent x basis function: (functions,) per parent, or concatenated."""

    variance: Floats
    min_variance: Floats
    target_covariance: Floats
    penalty: Floats
    has_collinearity_penalty: Mask


class MoveGenerator:
    """Proposes term sets that are one addition, swap or removal away from a fit.

    The parents are the constant and, if the library allows products, each input, its logarithm, its level
    indicators and the fit's own terms.
    """

    def __init__(
        self, library: BasisLibrary, forced: Terms, monitor: Monitor, effort: SearchEffort = FULL_EFFORT
    ) -> None:
        self._effort = effort
        self._library = library
        self._sample = library.sample
        self._forced = forced
        self._monitor = monitor
        self._variance_floor = _VARIANCE_RESOLUTION * self._sample.variance + self._sample.rounding_error**2
        self._base_parents: list[Term] = [()]
        if library.allow_products:
            is_parent = (library.kinds <= BasisKind.LOG) | (library.kinds == BasisKind.LEVEL)
            self._base_parents += [(int(i),) for i in np.flatnonzero(is_parent)]
            self._squares = library.values**2
        self._parent_cache: dict[Term, tuple[Floats, _CandidateStats]] = {}
        self._parents: list[Term] = []
        self._terms: Terms = ()
        self._covariances = np.empty((0, 0, 0))  # Of terms with candidates: (terms, parents, functions).
        self._fit: CandidateFit | None = None
        self.ranked_count = 0

    def propose_additions(self, fit: CandidateFit) -> list[Terms]:
        self._update_shortlist(fit)
        partial_variance = _mask_dependent(self._partial_variance.copy(), self._stats.min_variance)
        scores = self._score_shortlist(
            fit.residual_variance - self._residual_covariance**2 / partial_variance, partial_variance
        )
        best = np.argsort(scores, kind="stable")[: 2 * self._effort.max_additions]  # a·b also occurs as b·a.
        terms = dict.fromkeys(self._get_shortlisted_term(index) for index in best if scores[index] < np.inf)
        return [_add_term(fit.terms, term) for term in terms][: self._effort.max_additions]

    def propose_swaps(self, fit: CandidateFit) -> list[Terms]:
        """Propose swaps. Dropping term j adds its unique direction to the residuals and to each candidate."""
        if not fit.terms:
            return []
        self._update_shortlist(fit)
        directions, target_components = _compute_unique_directions(fit)
        candidate_components = directions @ self._projections
        partial_variance = _mask_dependent(
            candidate_components**2 + self._partial_variance, self._stats.min_variance
        )
        gains = (
            candidate_components * target_components[:, None] + self._residual_covariance
        ) ** 2 / partial_variance
        scores = self._score_shortlist(
            (fit.residual_variance + target_components**2)[:, None] - gains, partial_variance
        )
        max_score = max(fit.residual_variance, self._variance_floor) * self._convert_penalty_to_factor(
            _SWAP_SCORE_MARGIN
        )
        return [
            _add_term(_remove_term(fit.terms, index), self._get_shortlisted_term(int(scores[index].argmin())))
            for index in self._select_weakest_terms(fit, scores.min(axis=1), max_score)
        ]

    def propose_removals(self, fit: CandidateFit) -> list[Terms]:
        _, target_components = _compute_unique_directions(fit)
        scores = np.maximum(fit.residual_variance + target_components**2, self._variance_floor)
        return [_remove_term(fit.terms, index) for index in self._select_weakest_terms(fit, scores, np.inf)]

    def propose_interaction(self, fit: CandidateFit) -> list[Terms]:
        """Propose adding a, b and a·b together, for the pair whose centered product best fits the residuals.

        For inputs far from zero, such as years, a·b helps only when a and b are both in the model.
        """
        if not self._library.allow_products:
            return []
        linear_indices = np.flatnonzero(self._library.kinds == BasisKind.LINEAR).tolist()
        if not linear_indices:
            return []
        t_statistics = self._sample.score_interactions(self._library.values[linear_indices], fit.residuals)
        first, second = sorted(
            linear_indices[index] for index in divmod(int(t_statistics.argmax()), len(linear_indices))
        )
        terms = tuple(sorted({*fit.terms, (first,), (second,), (first, second)}))
        return [terms] if len(terms) > len(fit.terms) else []

    def _convert_penalty_to_factor(self, penalty: Floats | float) -> Floats:
        """Express `penalty` as a factor on the residual variance, which saves a logarithm per candidate."""
        return np.asarray(np.exp(penalty / self._sample.effective_size))

    def _score_shortlist(self, residual_variance: Floats, partial_variance: Floats) -> Floats:
        """Score the shortlist from the fit's `residual_variance` with each, and their `partial_variance`."""
        self.ranked_count += residual_variance.size
        collinearity_penalty = self._stats.has_collinearity_penalty * compute_collinearity_penalty(
            self._stats.variance / partial_variance
        )
        scores: Floats = np.maximum(
            residual_variance, self._variance_floor
        ) * self._convert_penalty_to_factor(self._stats.penalty + collinearity_penalty)
        scores[partial_variance == np.inf] = np.inf
        return scores

    def _select_weakest_terms(
        self, fit: CandidateFit, scores: Floats, max_score: Floats | float
    ) -> list[int]:
        """Return the indices of the least useful unforced terms.

        `scores` are those of the fit without each term. That term's penalty is subtracted here.
        """
        scores = scores / self._convert_penalty_to_factor(fit.term_penalties)
        order = np.argsort(scores, kind="stable").tolist()
        return [i for i in order if scores[i] < max_score and fit.terms[i] not in self._forced][
            : self._effort.max_removals
        ]

    def _get_shortlisted_term(self, index: int) -> Term:
        parent_index, function_index = divmod(int(self._shortlist[index]), len(self._library.functions))
        return tuple(sorted((*self._parents[parent_index], function_index)))

    def _find_candidate_indices(self, terms: Terms) -> list[int]:
        """Return every index at which one of `terms` occurs among the candidates."""
        offsets = {parent: index * len(self._library.functions) for index, parent in enumerate(self._parents)}
        splits = (
            (term[:i] + term[i + 1 :], function_index)
            for term in terms
            for i, function_index in enumerate(term)
        )
        return [offsets[parent] + function_index for parent, function_index in splits if parent in offsets]

    def _update_shortlist(self, fit: CandidateFit) -> None:
        """Project `fit`'s terms out of every candidate, and shortlist those that best fit the residuals."""
        if fit is self._fit:
            return
        parents = list(self._base_parents)
        if self._library.allow_products:
            parents += [term for term in fit.terms if len(term) < MAX_FACTORS and term not in parents]
        self._parent_cache = {
            parent: self._parent_cache.get(parent) or self._compute_parent_stats(parent) for parent in parents
        }
        values, parent_stats = zip(*self._parent_cache.values(), strict=True)
        self._update_covariances(fit.terms, parents, np.array(values))
        stats = _CandidateStats._make(np.concatenate(field) for field in zip(*parent_stats, strict=True))
        stats.penalty[self._find_candidate_indices(fit.terms)] = np.inf
        projections = fit.whitening @ self._covariances.reshape(len(fit.terms), len(stats.penalty))
        partial_variance = stats.variance - np.einsum("ij,ij->j", projections, projections)
        residual_covariance = stats.target_covariance - fit.target_coordinates @ projections

        # Swapping a term in never fits better than adding it, so the best additions include the best swaps.
        gains = residual_covariance**2 / _mask_dependent(partial_variance.copy(), stats.min_variance)
        scores = np.maximum(
            fit.residual_variance - gains, self._variance_floor
        ) * self._convert_penalty_to_factor(stats.penalty)
        best = np.sort(np.argpartition(scores, min(_SHORTLIST_SIZE, len(scores)) - 1)[:_SHORTLIST_SIZE])
        self.ranked_count += len(scores)
        self._shortlist, self._stats = best, _CandidateStats._make(field[best] for field in stats)
        self._projections, self._partial_variance, self._residual_covariance = (
            projections[:, best],
            partial_variance[best],
            residual_covariance[best],
        )
        self._fit = fit

    def _update_covariances(self, terms: Terms, parents: list[Term], parent_values: Floats) -> None:
        """Update the cached covariances. Only a new term or a new parent costs a pass over the rows."""
        basis_values = self._library.values.T
        old_indices = {parent: index for index, parent in enumerate(self._parents)}
        source_indices = [old_indices.get(parent, 0) for parent in parents]
        new_indices = [index for index, parent in enumerate(parents) if parent not in old_indices]
        weighted = self._library.build_design(terms) * self._sample.weights
        covariances = np.empty((len(terms), len(parents), basis_values.shape[1]))
        for covariance, term, vector in zip(covariances, terms, weighted, strict=True):
            self._monitor.raise_if_cancelled()
            if term in self._terms:
                self._covariances[self._terms.index(term)].take(
                    source_indices, axis=0, out=covariance, mode="clip"
                )
            else:
                covariance[:] = (parent_values * vector) @ basis_values
        for index in new_indices if self._terms else ():
            covariances[:, index] = (weighted * parent_values[index]) @ basis_values
        self._covariances, self._terms, self._parents = covariances, terms, parents

    def _compute_parent_stats(self, parent: Term) -> tuple[Floats, _CandidateStats]:
        self._monitor.raise_if_cancelled()
        basis_values, weights = self._library.values, self._sample.weights
        values = self._library.evaluate_term(parent)
        if parent:
            mean_square = self._squares @ (weights * values**2)
            variance = mean_square - (basis_values @ (weights * values)) ** 2
        else:
            # Centering first avoids cancellation for an input far from zero, such as a timestamp.
            variance = self._sample.center(basis_values) ** 2 @ weights
            mean_square = np.maximum(variance, DEPENDENCE_TOLERANCE)
        target_covariance = basis_values @ (weights * values * self._sample.centered_target)
        penalties = self._library.compute_product_penalties(parent)
        has_collinearity_penalty = (
            (self._library.kinds > BasisKind.LINEAR) | bool(parent)
        ) & self._library.avoid_collinearity
        return values, _CandidateStats(
            variance,
            DEPENDENCE_TOLERANCE * mean_square,
            target_covariance,
            penalties,
            has_collinearity_penalty,
        )


def _mask_dependent(partial_variance: Floats, min_variance: Floats) -> Floats:
    """Set `partial_variance` to infinity, in place, where it is at most `min_variance`: the gain is
    then 0.
    """
    partial_variance[partial_variance <= min_variance] = np.inf
    return partial_variance


def _compute_unique_directions(fit: CandidateFit) -> tuple[Floats, Floats]:
    """Return for each term the unit vector orthogonal to the other terms, and the target's
    component on it.
    """
    directions = (fit.whitening / np.linalg.norm(fit.whitening, axis=0)).T
    return directions, directions @ fit.target_coordinates


def _add_term(terms: Terms, term: Term) -> Terms:
    return tuple(sorted((*terms, term)))


def _remove_term(terms: Terms, index: int) -> Terms:
    return terms[:index] + terms[index + 1 :]
