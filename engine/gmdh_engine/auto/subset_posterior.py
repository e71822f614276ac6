"""The posterior distribution over subsets of terms, under the hyper-g prior (Liang et al., 2008).

Unlike a validation split or leave-one-out errors, the marginal likelihood uses every row as evidence, so it
remains informative when there are only two rows for each coefficient.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

import numpy as np
import scipy

from gmdh_engine.arrays import Floats, Ints, Mask
from gmdh_engine.monitor import Monitor

# A subset is identified by the bits of one 64-bit integer.
MAX_TERM_COUNT = 62
_BEAM_ELEMENTS = 100_000
_MIN_BEAM_WIDTH = 64
_PIVOT_TOLERANCE = 1e-8
# A Gram matrix cannot resolve a smaller unexplained fraction of the variance.
_MIN_RESIDUAL_FRACTION = 1e-13
_G_GRID = np.exp(np.arange(-4.0, 38.0, 0.7))
_G_LOG_WEIGHTS = np.log(_G_GRID) - 1.5 * np.log1p(_G_GRID)
_G_LOG_WEIGHTS -= np.log(np.exp(_G_LOG_WEIGHTS).sum())


def compute_log_bayes_factor(residual_fraction: float, size: int, row_count: float) -> float:
    """Return the log Bayes factor against the mean of a model with `size` terms and 1 - R² as given."""
    return float(_integrate_over_g(np.array([residual_fraction]), np.array([size]), row_count)[0][0])


def _integrate_over_g(residual_fractions: Floats, sizes: Ints, row_count: float) -> tuple[Floats, Floats]:
    """Return each model's log Bayes factor against the mean, and the posterior mean of its shrinkage.

    `residual_fractions` (models,) are 1 - R², and `sizes` (models,) count the terms.
    """
    fractions = np.maximum(residual_fractions, _MIN_RESIDUAL_FRACTION)[:, None]
    log_densities = (
        (row_count - 1 - sizes[:, None]) / 2 * np.log1p(_G_GRID)
        - (row_count - 1) / 2 * np.log1p(_G_GRID * fractions)
        + _G_LOG_WEIGHTS
    )
    peaks = log_densities.max(axis=1)
    densities = np.exp(log_densities - peaks[:, None])
    totals = densities.sum(axis=1)
    return peaks + np.log(totals), densities @ (_G_GRID / (1 + _G_GRID)) / totals


def mask_available(masks: Mask, parents: Mask) -> Mask:
    """Return (subsets, terms): whether the subset holds all `parents` of the term. BLAS needs floats."""
    return np.asarray((~masks).astype(np.float32) @ parents.T.astype(np.float32) == 0)


class SubsetPrior(Protocol):
    """A subset that contains term j also contains every term i with `parents[j, i]`."""

    @property
    def parents(self) -> Mask: ...

    def compute_log_probabilities(self, masks: Mask) -> Floats: ...

    def list_dense_models(self) -> list[tuple[Mask, float]]:
        """Return the sets of terms that may all have small effects, each with its log prior odds."""


@dataclass(frozen=True, eq=False)
class SubsetPosterior:
    """The most probable subsets, as `masks` (subsets, terms) in ascending size; the first is the smallest.

    `null_log_evidence` is the log Bayes factor of that subset against the mean, and `log_evidence` that of
    all other models together. `expected_errors` (subsets,) is the posterior expected squared error of each
    subset's least-squares fit, over the target's variance.
    """

    masks: Mask
    null_log_evidence: float
    log_evidence: float
    expected_errors: Floats

    @classmethod
    def from_gram(
        cls,
        gram: Floats,
        row_count: float,
        prior: SubsetPrior,
        forced: tuple[int, ...],
        max_size: int,
        monitor: Monitor,
    ) -> SubsetPosterior:
        """`gram` is the correlation matrix of the terms and, last, the target."""
        beams = _iter_beams(gram, row_count, prior, forced, max_size)
        masks, solutions = map(np.concatenate, zip(*monitor.iter_until_cancelled(beams), strict=True))
        coefficients, residual_fractions = solutions[:, :-1] * masks, np.maximum(solutions[:, -1], 0)
        log_factors, shrinkage = _integrate_over_g(residual_fractions, masks.sum(axis=1), row_count)
        log_priors, dense_models = prior.compute_log_probabilities(masks), prior.list_dense_models()
        components = [
            (
                log_factors + log_priors,
                shrinkage[:, None] * coefficients,
                1 - shrinkage * (1 - residual_fractions),
            ),
            *(_fit_ridge_path(gram, row_count, *dense_model) for dense_model in dense_models),
        ]
        log_weights, means, noise_variances = map(np.concatenate, zip(*components, strict=True))
        probabilities = scipy.special.softmax(log_weights)
        deviations = coefficients - probabilities @ means
        squared_distances = np.einsum("ij,ij->i", deviations @ gram[:-1, :-1], deviations)
        total_prior = 1 - np.exp(log_priors[0]) + sum(np.exp(log_odds) for _, log_odds in dense_models)
        return cls(
            masks,
            float(log_factors[0]),
            float(scipy.special.logsumexp(log_weights[1:]) - np.log(total_prior)),
            probabilities @ noise_variances + np.maximum(squared_distances, 0),
        )

    def list_best_by_size(self) -> list[int]:
        """Return the index of the subset with the lowest expected error of each size, smallest first."""
        sizes = self.masks.sum(axis=1)
        order = np.lexsort((self.expected_errors, sizes))
        indices: list[int] = order[np.unique(sizes[order], return_index=True)[1]].tolist()
        return indices


def _fit_ridge_path(
    gram: Floats, row_count: float, mask: Mask, log_prior: float
) -> tuple[Floats, Floats, Floats]:
    """Return the log evidence, coefficients and noise variance of ridge regression on `mask`, for each g."""
    indices = np.flatnonzero(mask)
    eigenvalues, vectors = np.linalg.eigh(gram[np.ix_(indices, indices)])
    is_resolved = eigenvalues > _PIVOT_TOLERANCE
    eigenvalues, vectors = eigenvalues[is_resolved], vectors[:, is_resolved]
    projections, scales = gram[-1, indices] @ vectors, 1 + _G_GRID[:, None] * eigenvalues
    rotated = projections * _G_GRID[:, None] / scales
    noise_variances = np.maximum(1 - rotated @ projections, _MIN_RESIDUAL_FRACTION)
    coefficients = np.zeros((len(_G_GRID), len(mask)))
    coefficients[:, indices] = rotated @ vectors.T
    log_factors = -(np.log(scales).sum(axis=1) + (row_count - 1) * np.log(noise_variances)) / 2
    return log_prior + _G_LOG_WEIGHTS + log_factors, coefficients, noise_variances


def _iter_beams(
    gram: Floats, row_count: float, prior: SubsetPrior, forced: tuple[int, ...], max_size: int
) -> Iterator[tuple[Mask, Floats]]:
    """Yield the masks of each size's beam, and their rows of coefficients followed by 1 - R²."""
    term_count = len(gram) - 1
    width = max(_BEAM_ELEMENTS // gram.size, _MIN_BEAM_WIDTH)
    bits = 1 << np.arange(term_count)
    masks, matrices = np.zeros((1, term_count), dtype=np.bool_), gram[None].copy()
    for term in forced:
        if matrices[0, term, term] > _PIVOT_TOLERANCE:
            masks[0, term], matrices = True, _sweep_matrices(matrices, np.array([term]))
    while True:
        yield masks, matrices[:, -1].copy()
        pivots = matrices.diagonal(axis1=1, axis2=2)[:, :-1]
        sources, terms = np.nonzero(
            ~masks & (pivots > _PIVOT_TOLERANCE) & mask_available(masks, prior.parents)
        )
        if not len(terms) or masks[0].sum() >= max_size:
            return
        distinct = np.unique((masks @ bits)[sources] | bits[terms], return_index=True)[1]
        sources, terms = sources[distinct], terms[distinct]
        masks = masks[sources]
        masks[np.arange(len(terms)), terms] = True
        fractions = matrices[sources, -1, -1] - matrices[sources, terms, -1] ** 2 / pivots[sources, terms]
        scores = row_count / 2 * np.log(np.maximum(fractions, _MIN_RESIDUAL_FRACTION))
        best = np.argsort(scores - prior.compute_log_probabilities(masks), kind="stable")[:width]
        masks, matrices = masks[best], _sweep_matrices(matrices[sources[best]], terms[best])


def _sweep_matrices(matrices: Floats, terms: Ints) -> Floats:
    """Apply the sweep operator to each of `matrices`, in place, on its entry of `terms`."""
    indices = np.arange(len(terms))
    pivot_rows = matrices[indices, terms]
    pivots = pivot_rows[indices, terms]
    scaled_rows = pivot_rows / pivots[:, None]
    matrices -= pivot_rows[:, :, None] * scaled_rows[:, None, :]
    matrices[indices, terms] = matrices[indices, :, terms] = scaled_rows
    matrices[indices, terms, terms] = -1 / pivots
    return matrices
