"""Scores subsets of free columns under one criterion: approximately from cross-products, or by QR.

Scores are in units of y's centered sum of squares.
"""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.gmdh.columns import MAX_FACTOR_COLUMNS, ReducedColumns, iter_chunks
from gmdh_engine.gmdh.costs import estimate_extension_seconds, estimate_qr_seconds
from gmdh_engine.gmdh.criteria import A, B, CriterionDefinition
from gmdh_engine.linalg.qr import compute_r_factor

# Below this pivot, relative to a column's sum of squares, cross-products cannot resolve linear dependence.
MIN_PIVOT = 1e-11
MIN_EIGENVALUE = 1e-10
EPSILON = float(np.finfo(np.float64).eps)
_MAX_PRODUCTS = 2_000_000
_BATCH_ELEMENTS = 300_000


def is_dense(free_count: int, depth: int, max_dense_columns: int = MAX_FACTOR_COLUMNS) -> bool:
    """Return whether all cross-products are stored. Otherwise their rows are computed on demand."""
    return free_count <= max_dense_columns and depth * (free_count + 1) ** 2 <= _MAX_PRODUCTS


class SubsetScorer:
    """With `v[f] = [-coefficients of fit f, 1]`, a score is `sum over h of v[left[h]]ᵀ H[h] v[right[h]]`.

    `products` stacks the Gram matrix G of each fit, then the bilinear forms H, over the free columns and y.
    The form `mirror[h]` is the transpose of form h, so their sum is symmetric.
    """

    def __init__(
        self,
        columns: ReducedColumns,
        criterion: CriterionDefinition,
        max_dense_columns: int = MAX_FACTOR_COLUMNS,
    ) -> None:
        self.columns, self.criterion = columns, criterion
        fits = criterion.fits
        self.fit_count, self.free_count = len(fits), len(columns.free)
        self._train_rows = [columns.get_row_indices(fit) for fit in fits]
        self._noise_floors = columns.noise_floors[columns.fixed_count :]
        residuals, fixed_weights = zip(*(columns.project_out_fixed(fit) for fit in fits), strict=True)
        self._residuals: tuple[Floats, ...] = residuals
        self._height = columns.values.shape[1]
        self._row_weights = np.zeros((self.fit_count, self._height))
        for (fit, part), weight in criterion.error_weights.items():
            self._row_weights[fits.index(fit), columns.spans[part]] = weight

        weighted_rows = [weights.nonzero()[0] for weights in self._row_weights]
        self._validation_rows = [
            slice(rows[0], rows[-1] + 1) if len(rows) else slice(0) for rows in weighted_rows
        ]

        self.left: slice | list[int] = slice(None)
        self.right: slice | list[int] = slice(None)
        self.mirror: slice | list[int] = slice(None)
        self._fixed_coefficient_maps: dict[int, Floats] = {}
        if criterion.coefficient_weight:
            a, b, fit_indices = fits.index(A), fits.index(B), list(range(self.fit_count))
            self.left, self.right = [*fit_indices, a, b], [*fit_indices, b, a]
            self.mirror = [*fit_indices, self.fit_count + 1, self.fit_count]
            self._prepare_coefficient_maps(a, b, fixed_weights)
        self.depth = 2 * self.fit_count + len(self._fixed_coefficient_maps)
        self.dense = is_dense(self.free_count, self.depth, max_dense_columns)
        self._row_cache: dict[int, Floats] = {}

    def _prepare_coefficient_maps(self, a: int, b: int, fixed_weights: tuple[Floats, ...]) -> None:
        """Prepare the linear maps from v to the coefficients in data units, including the intercept."""
        columns, fixed_count = self.columns, self.columns.fixed_count
        scales = self.criterion.coefficient_weight**0.5 / columns.scales
        shifts = columns.means[1:-1] * scales[1:-1]
        self._coefficient_scales = np.append(scales[fixed_count:-1], 0.0)
        for fit in (a, b):
            weights = fixed_weights[fit] * scales[:fixed_count]
            weights[:, 0] -= fixed_weights[fit][:, 1:] @ shifts[: fixed_count - 1]
            weights[:-1, 0] -= shifts[fixed_count - 1 :]
            self._fixed_coefficient_maps[fit] = weights

    def _compute_product_rows(self, terms: Ints | slice) -> Floats:
        """Compute the (depth, terms, free + 1) rows of `products` for `terms`."""
        indices = np.arange(self.free_count + 1)[terms]
        stack = np.zeros((self.depth, len(indices), self.free_count + 1))
        for fit, (values, rows) in enumerate(zip(self._residuals, self._train_rows, strict=True)):
            validation_rows = self._validation_rows[fit]
            train, validation = (
                values[terms][:, rows],
                (values[terms] * self._row_weights[fit])[:, validation_rows],
            )
            for chunk in self._iter_chunks(len(indices)):
                stack[fit, :, chunk] = train @ values[chunk][:, rows].T
                stack[self.fit_count + fit, :, chunk] = validation @ values[chunk, validation_rows].T
        for form, left, right, sign in self._list_coefficient_forms():
            stack[form] += (
                sign * self._fixed_coefficient_maps[left][terms] @ self._fixed_coefficient_maps[right].T
            )
            stack[form, np.arange(len(indices)), indices] += sign * self._coefficient_scales[terms] ** 2
        return stack

    def _iter_chunks(self, term_count: int) -> Iterator[slice]:
        if self.dense:
            return iter([slice(None)])
        return iter_chunks(self.free_count + 1, self._height * (1 + term_count // 200), self.columns.monitor)

    def _list_coefficient_forms(self) -> list[tuple[int, int, int, int]]:
        """Expand `‖wA - wB‖²` into (index in the stack, left fit, right fit, sign) terms."""
        if not self._fixed_coefficient_maps:
            return []
        a, b = self._fixed_coefficient_maps
        return [(self.fit_count + a, a, a, 1), (self.fit_count + b, b, b, 1), (-2, a, b, -1), (-1, b, a, -1)]

    @cached_property
    def products(self) -> Floats:
        """(depth, free + 1, free + 1); only for a `dense` scorer."""
        return self._compute_product_rows(slice(None))

    @cached_property
    def diagonals(self) -> Floats:
        if self.dense:
            return self.products.diagonal(axis1=1, axis2=2)
        stack = np.zeros((self.depth, self.free_count + 1))
        for fit, (values, rows) in enumerate(zip(self._residuals, self._train_rows, strict=True)):
            for chunk in self._iter_chunks(1):
                squares = values[chunk] ** 2
                stack[fit, chunk] = squares[:, rows].sum(axis=1)
                stack[self.fit_count + fit, chunk] = squares @ self._row_weights[fit]
        for form, left, right, sign in self._list_coefficient_forms():
            stack[form] += sign * (
                (self._fixed_coefficient_maps[left] * self._fixed_coefficient_maps[right]).sum(axis=1)
                + self._coefficient_scales**2
            )
        return stack

    def get_product_rows(self, terms: Ints) -> Floats:
        """Return the rows of `products` for `terms`, as (depth, *terms.shape, free + 1)."""
        if self.dense:
            return self.products.take(terms, axis=1)
        distinct, indices = np.unique(terms, return_inverse=True)
        row_cache = self._row_cache
        if len(row_cache) * self.depth * self.free_count > _MAX_PRODUCTS:
            row_cache.clear()
        if uncached := [term for term in distinct.tolist() if term not in row_cache]:
            row_cache.update(
                zip(uncached, self._compute_product_rows(np.array(uncached)).swapaxes(0, 1), strict=True)
            )
        rows = np.stack([row_cache[term] for term in distinct.tolist()], axis=1)
        return rows.take(indices.reshape(terms.shape), axis=1)

    @cached_property
    def _eigenvalues(self) -> Floats:
        """The eigenvalues of every fit's Gram matrix; a single 0 if there are too many columns to compute
        them.
        """
        if not self.dense or any(
            self._get_train_values(fit).shape[1] <= self.free_count for fit in range(self.fit_count)
        ):
            return np.zeros(1)
        return np.linalg.eigvalsh(self.products[: self.fit_count, :-1, :-1]).ravel().astype(np.float64)

    def _get_train_values(self, fit: int) -> Floats:
        return self._residuals[fit][:-1, self._train_rows[fit]]

    @cached_property
    def well_conditioned(self) -> bool:
        """Whether every subset of the free columns is numerically independent."""
        return bool(self._eigenvalues.min(initial=1.0) > MIN_EIGENVALUE)

    @cached_property
    def nearly_collinear(self) -> bool:
        """Whether some columns are independent, but too collinear for cross-products to resolve."""
        if self.well_conditioned or not self.dense:
            return False
        if (
            len(self._eigenvalues) < self.free_count
        ):  # With so few rows many subsets are dependent, so only pairs are tested.
            products, squares = (
                self.products[: self.fit_count, :-1, :-1],
                self.diagonals[: self.fit_count, :-1],
            )
            squares = np.where(squares > MIN_PIVOT, squares, np.inf)
            is_collinear = (products**2 > (1 - MIN_EIGENVALUE) * squares[:, None] * squares[..., None]).any(
                axis=0
            )
            pairs = np.argwhere(np.triu(is_collinear, 1))[: self.get_qr_batch_size(2)]
            return bool(len(pairs) and (self.compute_qr_scores(pairs) < np.inf).any())
        singular_values = np.concatenate(
            [np.linalg.svdvals(self._get_train_values(fit)) for fit in range(self.fit_count)]
        )
        return bool(
            (
                (singular_values > 4 * self._noise_floors[:-1].max()) & (singular_values**2 < MIN_EIGENVALUE)
            ).any()
        )

    @cached_property
    def min_eigenvalue(self) -> float:
        """An estimate of the smallest eigenvalue of any independent subset."""
        if self.well_conditioned:
            return float(self._eigenvalues.min(initial=1.0))
        reliable = self._eigenvalues[self._eigenvalues > MIN_EIGENVALUE]
        return float(reliable.min() / self.free_count) if len(reliable) else 1e-6

    @cached_property
    def error_bound(self) -> float:
        """A bound on the difference between an approximate score and the QR score."""
        largest = max(1.0, float(np.abs(self.diagonals).max()))
        return 8 * EPSILON * self.depth * largest / self.min_eigenvalue

    def get_parent_batch_size(self, size: int) -> int:
        """Return how many parents of `size` columns `score_extensions` handles in a few milliseconds."""
        return max(1, _BATCH_ELEMENTS // (self.depth * (size + 1) * self.free_count))

    def estimate_extension_cost(self, parent_count: int, size: int) -> float:
        """Estimate the seconds that `score_extensions` takes."""
        return estimate_extension_seconds(
            self.free_count, self.fit_count, parent_count, size, 0 if self.dense else self._height
        )

    def estimate_qr_cost(self, size: int) -> float:
        """Estimate the seconds that `compute_qr_scores` takes for one subset."""
        return estimate_qr_seconds(self._height, size, self.fit_count)

    def get_qr_batch_size(self, size: int) -> int:
        """Return how many subsets of `size` columns `compute_qr_scores` handles in a few milliseconds."""
        return max(1, _BATCH_ELEMENTS // ((size + 1) * self.fit_count * self._height))

    @property
    def baseline_score(self) -> float:
        """The score with no free column."""
        return float(self.compute_qr_scores(np.empty((1, 0), dtype=np.intp))[0])

    def compute_qr_scores(self, subsets: Ints) -> Floats:
        """Return the (subsets,) scores by QR; infinite if the columns are dependent."""
        batch_size = self.get_qr_batch_size(subsets.shape[1])
        if len(subsets) > batch_size:
            return np.concatenate(
                [
                    self.compute_qr_scores(subsets[start : start + batch_size])
                    for start in range(0, len(subsets), batch_size)
                ]
            )
        count, size = subsets.shape
        column_indices = append_column(subsets, self.free_count)
        scores, coefficients = np.zeros(count), []
        for fit, rows in enumerate(self._train_rows):
            values = self._residuals[fit][column_indices]
            v = np.ones((count, 1, size + 1))
            if size:
                R = compute_r_factor(values[:, :, rows].mT)[:, :size]
                noise_floors = self._noise_floors[subsets].sum(axis=1, keepdims=True)
                dependent = (np.abs(R.diagonal(axis1=1, axis2=2)) <= noise_floors).any(axis=1)
                R[dependent] = np.eye(size, size + 1)
                scores[dependent] = np.inf
                v[:, 0, :size] = -np.linalg.solve(R[..., :size], R[..., size:])[..., 0]
            scores += (v @ values)[:, 0] ** 2 @ self._row_weights[fit]
            if fit in self._fixed_coefficient_maps:
                fixed = (v @ self._fixed_coefficient_maps[fit][column_indices])[:, 0]
                coefficients.append(
                    np.column_stack([fixed, v[:, 0] * self._coefficient_scales[column_indices]])
                )
        if coefficients:
            scores += ((coefficients[0] - coefficients[1]) ** 2).sum(axis=1)
        return np.maximum(scores, 0.0)


def append_column(subsets: Ints, column: int) -> Ints:
    result = np.empty((len(subsets), subsets.shape[1] + 1), dtype=np.intp)
    result[:, :-1], result[:, -1] = subsets, column
    return result
