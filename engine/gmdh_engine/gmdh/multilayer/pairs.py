"""Vectorized fitting and scoring of the polynomials of many signal pairs.

A pair's columns are `[1, forced, u, v, uv, u², v², y]`, limited to the terms of its polynomial. Coefficients
are stored as vectors v = `[-w, 1]` over those columns, so the residual is the columns times v.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial, reduce

import numpy as np
import scipy

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.gmdh.columns import iter_chunks
from gmdh_engine.gmdh.criteria import A, B, CriterionDefinition, Fit
from gmdh_engine.gmdh.multilayer.moments import MONOMIALS, Moments
from gmdh_engine.gmdh.multilayer.signals import ChunkedData, Signals, standardize
from gmdh_engine.linalg.qr import compute_r_factor

# A term is dropped if its residual on the preceding terms is below this fraction of its sum of squares, as
# rounding error would then dominate the formula. The Gram matrix needs a larger tolerance than QR.
_QR_DROP_TOLERANCE = 1e-16
_GRAM_DROP_TOLERANCE = 1e-11
_MIN_RELIABLE_PIVOT = 1e-10
_OUTPUT_CHUNK_ROWS = 16_384


@dataclass(frozen=True, eq=False)
class Pairs:
    """The pairs `(first[i], second[j])`."""

    first: Signals
    second: Signals
    i: Ints
    j: Ints

    def __len__(self) -> int:
        return len(self.i)

    def __getitem__(self, indices: Ints | slice) -> Pairs:
        return Pairs(self.first, self.second, self.i[indices], self.j[indices])


@dataclass(frozen=True, eq=False)
class PairFits:
    """`vectors[fit]` is (columns, pairs); `compute_errors(v, part)` is the (pairs,) RSS of v on a part.

    `rounding_errors` (pairs,) estimates the error of the fitted values, relative to y's standard deviation.
    It is 0 after QR, and infinite if the Gram matrix cannot resolve whether a term is dependent.
    """

    vectors: dict[Fit, Floats]
    compute_errors: Callable[[Floats, int], Floats]
    rounding_errors: Floats


class PairFitter:
    def __init__(self, data: ChunkedData, term_count: int) -> None:
        self.data, self.term_count = data, term_count
        self.fixed_count = 1 + len(data.forced)
        self._width = self.fixed_count + term_count + 1
        self._moments = Moments(data, term_count)

    def fit_by_gram(self, pairs: Pairs, fits: Sequence[Fit]) -> PairFits:
        """Fit by the normal equations. This is fast: a few matrix products give the sums for all pairs."""
        products = self._moments.compute_products(pairs.first, pairs.second, pairs.i, pairs.j)
        solved = [_solve_gauss_jordan(reduce(np.add, (products[part] for part in fit))) for fit in fits]
        vectors, relative_pivots = zip(*solved, strict=True)

        def compute_errors(v: Floats, part: int) -> Floats:
            return np.einsum("ip,ip->p", v, np.einsum("ijp,jp->ip", products[part], v))  # type: ignore[no-any-return]

        rounding_errors = reduce(
            np.maximum,
            map(partial(self._estimate_rounding_errors, pairs), vectors, relative_pivots, strict=True),
        )
        return PairFits(dict(zip(fits, vectors, strict=True)), compute_errors, rounding_errors)

    def _estimate_rounding_errors(self, pairs: Pairs, vectors: Floats, relative_pivots: Floats) -> Floats:
        min_pivots = relative_pivots.min(axis=0)
        if min_pivots.min() < _MIN_RELIABLE_PIVOT and self.term_count == len(MONOMIALS):
            # The square of a binary signal is known to be linearly dependent on it.
            relative_pivots[-2, pairs.first.binary_mask[pairs.i]] = relative_pivots[
                -1, pairs.second.binary_mask[pairs.j]
            ] = 1.0
            min_pivots = relative_pivots.min(axis=0)
        growth = np.sqrt(
            np.einsum("ip,ip->p", vectors, vectors) / np.maximum(min_pivots, _MIN_RELIABLE_PIVOT)
        )
        errors: Floats = np.where(min_pivots < _MIN_RELIABLE_PIVOT, np.inf, 1e-16 * growth)
        return errors

    def fit_by_qr(self, pairs: Pairs, fits: Sequence[Fit]) -> PairFits:
        """Fit accurately by QR of each pair's columns. A part used only for validation is not factorized."""
        data, width = self.data, self._width

        def factorize(chunks: Iterator[slice]) -> Floats:
            factors = np.zeros((len(pairs), width, width))
            for rows in chunks:
                for batch in iter_chunks(len(pairs), 2 * width * (rows.stop - rows.start), data.monitor):
                    factors[batch] = compute_r_factor(self._stack_rows(factors[batch], pairs[batch], rows))
            return factors

        factors_by_part: dict[int, Floats] = {}
        for part, task_factors in data.map_tasks(factorize, width * len(pairs), set().union(*fits)):
            factors_by_part[part] = (
                np.hstack([factors_by_part[part], task_factors]) if part in factors_by_part else task_factors
            )

        def compute_errors(v: Floats, part: int) -> Floats:
            if part in factors_by_part:
                return (np.einsum("pij,jp->ip", factors_by_part[part], v) ** 2).sum(axis=0)  # type: ignore[no-any-return]
            sums: Floats = data.sum_chunks(
                partial(self._sum_squared_residuals, pairs, v), width * len(pairs), [part]
            )[0]
            return sums

        vectors = {
            fit: _solve_gram_schmidt(np.hstack([factors_by_part[part] for part in fit])) for fit in fits
        }
        return PairFits(vectors, compute_errors, np.zeros(len(pairs)))

    def _sum_squared_residuals(self, pairs: Pairs, vectors: Floats, rows: slice) -> Floats:
        data = self.data
        residuals = self._predict(pairs, vectors, rows, np.empty((len(pairs), rows.stop - rows.start)))
        residuals -= data.shared_columns[-1, rows]
        weighted = residuals if data.weights is None else residuals * data.weights[rows]
        return np.asarray(np.vecdot(residuals, weighted))

    def _stack_rows(self, factors: Floats, pairs: Pairs, rows: slice) -> Floats:
        """Return (pairs, columns + rows, columns): `factors` stacked on the pairs' weighted `rows`."""
        data, fixed_count, width = self.data, self.fixed_count, self._width
        stacked = np.empty((len(pairs), width, width + rows.stop - rows.start))
        stacked[:, :, :width] = factors.mT
        Z = stacked[:, :, width:]
        Z[:, :fixed_count], Z[:, -1] = data.shared_columns[:-1, rows], data.shared_columns[-1, rows]
        u, v = pairs.first.values[pairs.i, rows], pairs.second.values[pairs.j, rows]
        _fill_terms(Z[:, fixed_count:-1].swapaxes(0, 1), u, v)
        if data.weights is not None:
            Z *= np.sqrt(data.weights[rows])
        return stacked.mT

    def compute_scores(self, pairs: Pairs, pair_fits: PairFits, criterion: CriterionDefinition) -> Floats:
        """Return the (pairs,) scores under `criterion`, in data units."""
        total = np.zeros(len(pairs))
        for (fit, part), weight in criterion.error_weights.items():
            total += (
                weight
                * self.data.target.stds[0] ** 2
                * pair_fits.compute_errors(pair_fits.vectors[fit], part)
            )
        if criterion.coefficient_weight:
            difference = self.to_data_units(
                pairs, pair_fits.vectors[A] - pair_fits.vectors[B], np.zeros((2, 1))
            )
            total += criterion.coefficient_weight * (difference**2).sum(axis=0)
        return np.maximum(total, 0.0)

    def to_data_units(self, pairs: Pairs, vectors: Floats, centers: Floats) -> Floats:
        """Return the (columns - 1, pairs) coefficients for centered y, and u and v minus `centers` (2,
        pairs).
        """
        data, fixed_count = self.data, self.fixed_count
        w = np.zeros((fixed_count + len(MONOMIALS), len(pairs)))
        w[: fixed_count + self.term_count] = -data.target.stds[0] * vectors[:-1]
        w[1:fixed_count] /= data.forced.stds[:, None]
        stds = np.empty((len(MONOMIALS), len(pairs)))
        _fill_terms(stds, pairs.first.stds[pairs.i], pairs.second.stds[pairs.j])
        w[fixed_count:] /= stds
        u, v, uv, uu, vv = w[fixed_count:]
        a, b = pairs.first.means[pairs.i] - centers[0], pairs.second.means[pairs.j] - centers[1]
        w[0] += a * (a * uu + b * uv - u) + b * (b * vv - v) - data.forced.means @ w[1:fixed_count]
        u -= 2 * a * uu + b * uv
        v -= 2 * b * vv + a * uv
        return w[: fixed_count + self.term_count]

    def compute_outputs(self, pairs: Pairs, vectors: Floats) -> tuple[Floats, Floats]:
        """Return the (pairs, rows) standardized fitted values, and their (4, pairs) original statistics.

        These are the minimum, maximum, mean and standard deviation, in units of the standardized y.
        """
        data = self.data
        outputs = np.empty((len(pairs), data.row_count))

        def fill_outputs(batch: slice) -> tuple[Floats, ...]:
            batch_outputs = outputs[batch]
            for start in range(0, data.row_count, _OUTPUT_CHUNK_ROWS):
                rows = slice(start, start + _OUTPUT_CHUNK_ROWS)
                self._predict(pairs[batch], vectors[:, batch], rows, batch_outputs[:, rows])
            return batch_outputs.min(axis=1), batch_outputs.max(axis=1), *standardize(batch_outputs)

        return outputs, np.hstack(data.map_signals(fill_outputs, len(pairs)))

    def _predict(self, pairs: Pairs, vectors: Floats, rows: slice, out: Floats) -> Floats:
        """Fill `out` (pairs, rows) with `(a + e u + d v) u + b v + f v²` plus the fixed terms."""
        axpy = scipy.linalg.blas.daxpy  # Adds a multiple in place, in one pass where numpy needs two.
        w = np.zeros((self.fixed_count + len(MONOMIALS), len(pairs)))
        w[: len(vectors) - 1] = -vectors[:-1]
        u_values, v_values = pairs.first.values[:, rows], pairs.second.values[:, rows]
        for fitted, i, j, weights in zip(out, pairs.i.tolist(), pairs.j.tolist(), w.T.tolist(), strict=True):
            intercept, *forced_weights, a, b, d, e, f = weights
            u, v = u_values[i], v_values[j]
            fitted.fill(a)
            axpy(u, fitted, a=e)
            axpy(v, fitted, a=d)
            fitted *= u
            axpy(v, fitted, a=b)
            axpy(v * v, fitted, a=f)
            fitted += intercept
            if forced_weights:
                fitted += forced_weights @ self.data.shared_columns[1:-1, rows]
        return out


def _fill_terms(terms: Floats, u: Floats, v: Floats) -> None:
    terms[0], terms[1] = u, v
    for term, (left, right) in zip(terms[2:], ((u, v), (u, u), (v, v)), strict=False):
        np.multiply(left, right, out=term)


def _solve_gauss_jordan(products: Floats) -> tuple[Floats, Floats]:
    """Solve the normal equations in (columns, columns, pairs) `products` by Gauss-Jordan elimination.

    Return the coefficient vectors, and each term's pivot as a fraction of its sum of squares.
    """
    size = len(products) - 1
    matrix = products[:size].copy()
    squares = np.maximum(products.diagonal().T[:size], products[0, 0])
    tolerances = _GRAM_DROP_TOLERANCE * squares
    for column in range(size):
        pivot, trailing = matrix[column, column], matrix[:, column + 1 :]
        row = trailing[column] / np.where(pivot > tolerances[column], pivot, np.inf)
        trailing -= matrix[:, column, None] * row
        trailing[column] = row
    vectors = np.ones(products.shape[1:])
    np.negative(matrix[:, -1], out=vectors[:-1])
    return vectors, matrix.diagonal().T / squares


def _solve_gram_schmidt(factors: Floats) -> Floats:
    """Return the coefficient vectors for (pairs, height, columns) `factors`, by modified Gram-Schmidt."""
    count, height, width = factors.shape
    # The appended identity records each residual as a linear combination of the columns.
    matrix = np.hstack([factors, np.broadcast_to(np.eye(width), (count, width, width))])
    squares = (factors**2).sum(axis=1)
    tolerances = _QR_DROP_TOLERANCE * np.maximum(squares, squares[:, :1])
    for column in range(width - 1):
        products = (matrix[:, None, :height, column] @ matrix[:, :height, column:])[:, 0]
        pivot = np.where(products[:, 0] > tolerances[:, column], products[:, 0], np.inf)
        matrix[:, :, column + 1 :] -= matrix[:, :, column, None] * (products[:, 1:] / pivot[:, None])[:, None]
    return matrix[:, height:, -1].T
