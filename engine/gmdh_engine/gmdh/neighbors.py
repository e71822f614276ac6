"""Approximate scores of neighboring subsets: those with one column added or one column swapped."""

from typing import NamedTuple

import numpy as np

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.gmdh.scoring import EPSILON, MIN_PIVOT, SubsetScorer, append_column


class _ResidualProducts(NamedTuple):
    """Products of the residuals of each free column and y on each subset, (fits or forms, subsets, free + 1).

    pivots, squares:                    a residual with itself, under G and under H.
    gram_with_target, form_with_target: a residual with the residual of y, under G and under H.
    """

    pivots: Floats
    gram_with_target: Floats
    squares: Floats
    form_with_target: Floats

    def compute_scores(self, scorer: SubsetScorer) -> Floats:
        """Return the (subsets, free) scores with each column added; infinite if it is dependent."""
        slopes = self.gram_with_target / np.maximum(self.pivots, MIN_PIVOT)
        changes = slopes[scorer.left] * (slopes[scorer.right] * self.squares - 2 * self.form_with_target)
        scores: Floats = (self.form_with_target[..., -1:] + changes).sum(axis=0)
        scores[(self.pivots <= MIN_PIVOT).any(axis=0)] = np.inf
        return scores[:, :-1]


class _SubsetRegressions:
    """The regressions of every free column and y on the columns of each of `subsets`.

    subset_products: (depth, subsets, size, size) products among a subset's columns; `inverses` inverts G.
    weights:         (fits, subsets, size, free + 1) the coefficients.
    mixed:           (forms, subsets, size, free + 1) its columns times each residual under H, negated.
    """

    def __init__(self, scorer: SubsetScorer, subsets: Ints) -> None:
        count, size = subsets.shape
        fit_count, left, right = scorer.fit_count, scorer.left, scorer.right
        rows = scorer.get_product_rows(append_column(subsets, scorer.free_count))
        self.subset_products = rows[
            :, np.arange(count)[:, None, None], np.arange(size)[:, None], subsets[:, None]
        ]
        gram, forms = rows[:fit_count, :, :size], rows[fit_count:, :, :size]
        # The ridge, of the order of rounding error, only prevents `LinAlgError` on a nearly dependent subset.
        self.inverses = np.linalg.inv(self.subset_products[:fit_count] + EPSILON * np.eye(size))
        self.weights = weights = self.inverses @ gram
        self.mixed = mixed = self.subset_products[fit_count:] @ weights[right] - forms
        target_products = rows[fit_count:, :, size] - np.vecmat(weights[left][..., -1], forms)
        self.residual_products = _ResidualProducts(
            scorer.diagonals[:fit_count, None] - np.einsum("fpkj,fpkj->fpj", gram, weights),
            rows[:fit_count, :, size] - np.vecmat(weights[..., -1], gram),
            scorer.diagonals[fit_count:, None] + np.einsum("hpkj,hpkj->hpj", weights[left], mixed - forms),
            target_products[scorer.mirror] + np.vecmat(mixed[..., -1], weights[left]),
        )


def score_extensions(scorer: SubsetScorer, parents: Ints) -> Floats:
    """Return the (parents, free) scores of each parent with one column added; infinite if it is dependent."""
    scores = _SubsetRegressions(scorer, parents).residual_products.compute_scores(scorer)
    scores[np.arange(len(parents))[:, None], parents] = np.inf
    return scores


def score_swaps(scorer: SubsetScorer, terms: Ints) -> Floats:
    """Return `score_extensions` for the parents that are `terms` with each one of its columns removed.

    Let q be the residual of the removed column on the others. Each residual then increases by q times its
    coefficient on that column, so one regression covers all the parents.
    """
    regressions = _SubsetRegressions(scorer, terms[None])
    left, right, before = scorer.left, scorer.right, regressions.residual_products
    inverses, weights = regressions.inverses[:, 0], regressions.weights[:, 0]
    q_pivots = 1 / inverses.diagonal(0, 1, 2)[..., None]
    q = inverses.mT * q_pivots
    q_squares = np.vecdot(q[left] @ regressions.subset_products[scorer.fit_count :, 0], q[right])[..., None]
    q_crossed = -q[left] @ regressions.mixed[:, 0]
    updated, with_q = q_crossed + weights[right] * q_squares, q_crossed[scorer.mirror]
    scores = _ResidualProducts(
        before.pivots + weights * weights * q_pivots,
        before.gram_with_target + weights * weights[..., -1:] * q_pivots,
        before.squares + weights[left] * updated + weights[right] * with_q,
        before.form_with_target + weights[left] * updated[..., -1:] + weights[right][..., -1:] * with_q,
    ).compute_scores(scorer)
    scores[:, terms] = np.where(np.eye(len(terms)), scores[:, terms], np.inf)
    return scores
