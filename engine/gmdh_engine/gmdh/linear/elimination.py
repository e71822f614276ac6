"""Gaussian elimination that adds a column to many models at once, using only cross-products.

A *state* has the shape (depth, m + 1, m + 1, models). It holds a `SubsetScorer`'s products of each model's
residuals of m remaining columns and of y, which comes last. The model's score is the sum of the last entries
of the forms.
"""

from collections.abc import Iterator

import numpy as np

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.gmdh.scoring import MIN_PIVOT, SubsetScorer

# Small enough for the CPU cache, large enough to amortize numpy's overhead and the GIL.
_MIN_BLOCK_PAIRS, _MAX_BLOCK_PAIRS = 24_000, 64_000


def get_current_scores(scorer: SubsetScorer, state: Floats) -> Floats:
    return _sum_stack(state[scorer.fit_count :, -1, -1])


def eliminate_column(scorer: SubsetScorer, state: Floats, row: Floats, pivot: Floats) -> Floats:
    """Return `state` after adding a column, given its products `row` with the others and `pivot` with itself.

    With `l = G[j] / G[j, j]` and `u = H[j] - H[j, j] l / 2`: `G -= l G[j]ᵀ` and `H -= l uᵀ + u lᵀ`.
    """
    fit_count = scorer.fit_count
    slopes = row[:fit_count] / pivot[:fit_count]
    u = row[fit_count:] - 0.5 * pivot[fit_count:] * slopes[scorer.right]
    result = np.empty_like(state)
    gram, forms = result[:fit_count], result[fit_count:]
    np.multiply(slopes[scorer.left, :, None], u[:, None], out=forms)
    symmetric_update = forms + forms[scorer.mirror].swapaxes(1, 2)
    np.subtract(state[fit_count:], symmetric_update, out=forms)
    np.multiply(slopes[:, :, None], row[:fit_count, None], out=gram)
    np.subtract(state[:fit_count], gram, out=gram)
    return result


def get_diagonal(state: Floats) -> Floats:
    """Return a (depth, m, models) view of each remaining column's products with itself."""
    return state.diagonal(0, 1, 2)[:, :, :-1].swapaxes(1, 2)


def score_single_additions(scorer: SubsetScorer, state: Floats) -> Floats:
    """Return the (m, models) scores after adding each remaining column; infinite if it is dependent."""
    fit_count, squares, target_products = scorer.fit_count, get_diagonal(state), state[:, :-1, -1]
    slopes = target_products[:fit_count] / np.maximum(squares[:fit_count], MIN_PIVOT)
    changes = slopes[scorer.left] * (
        slopes[scorer.right] * squares[fit_count:] - 2 * target_products[fit_count:]
    )
    scores = _sum_stack(changes) + get_current_scores(scorer, state)
    scores[reduce_min(squares[:fit_count]) <= MIN_PIVOT] = np.inf
    return scores


def find_pair_additions(
    scorer: SubsetScorer, state: Floats, thresholds: Floats
) -> Iterator[tuple[Floats, Ints, Ints, Ints]]:
    """Yield (scores, i, j, model) for the added column pairs i < j that score below the model's threshold.

    With coefficients a and b, the score changes by `a (a Hii + 2 b Hij - 2 Hiy) + b (b Hjj - 2 Hjy)`.
    """
    fit_count, left, right = scorer.fit_count, scorer.left, scorer.right
    width, model_count = state.shape[1] - 1, state.shape[3]
    squares, target_products = get_diagonal(state).copy("K"), state[:, :-1, -1].copy("K")
    single_slopes, reciprocals, half_squares = (
        target_products[:fit_count] / squares[:fit_count],
        1 / squares[:fit_count],
        0.5 * squares[fit_count:],
    )
    current_scores = get_current_scores(scorer, state)
    max_change = 0.5 * (thresholds - current_scores)
    start = 0
    while start < width - 1:
        remaining = width - 1 - start
        # A block also covers the pairs with j <= i, so tall blocks waste work.
        pairs_per_row = remaining * model_count * fit_count
        height = min(
            remaining,
            max(1, _MIN_BLOCK_PAIRS // pairs_per_row, min(_MAX_BLOCK_PAIRS // pairs_per_row, remaining // 4)),
        )
        i, j = slice(start, start + height), slice(start + 1, width)
        G, H = state[:fit_count, i, j], state[fit_count:, i, j]
        a = G * reciprocals[:, i, None]
        pivots = a * G
        np.subtract(squares[:fit_count, None, j], pivots, out=pivots)
        b = G * single_slopes[:, i, None]
        np.subtract(target_products[:fit_count, None, j], b, out=b)
        b /= pivots
        a *= b
        np.subtract(single_slopes[:, i, None], a, out=a)
        change = H * b[right]
        buffer = a[right] * half_squares[:, i, None]
        change += buffer
        change -= target_products[fit_count:, i, None]
        change *= a[left]
        np.multiply(b[right], half_squares[:, None, j], out=buffer)
        buffer -= target_products[fit_count:, None, j]
        buffer *= b[left]
        change += buffer
        change = _sum_stack(change)
        below_threshold = change < max_change
        if below_threshold.any():
            first, second, model = np.unravel_index(np.flatnonzero(below_threshold), below_threshold.shape)
            pivot = np.minimum(pivots[:, first, second, model], squares[:fit_count, start + first, model])
            is_valid = (second >= first) & (reduce_min(pivot) > MIN_PIVOT)
            first, second, model = first[is_valid], second[is_valid], model[is_valid]
            yield (
                current_scores[model] + 2 * change[first, second, model],
                start + first,
                start + 1 + second,
                model,
            )
        start += height


def iter_greedy_path(scorer: SubsetScorer) -> Iterator[tuple[tuple[int, ...], Floats]]:
    """Run forward selection. Yield each subset with the (free,) scores of its one-column extensions."""
    state = scorer.products[..., None]
    terms: tuple[int, ...] = ()
    while True:
        scores = score_single_additions(scorer, state)[:, 0]
        best = int(scores.argmin())
        if not scores[best] < np.inf:
            return
        yield terms, scores
        state = eliminate_column(scorer, state, state[:, best], state[:, best, best : best + 1])
        state[:, best, best] = 0.0
        terms = (*terms, best)


def _sum_stack(stack: Floats) -> Floats:
    return stack[0] if len(stack) == 1 else stack.sum(axis=0)


def reduce_min(stack: Floats) -> Floats:
    return stack[0] if len(stack) == 1 else stack.min(axis=0)
