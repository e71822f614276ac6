"""A problem's columns, QR-reduced for each part of the split, normalized, without constants or duplicates."""

from collections.abc import Iterator

import numpy as np

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.gmdh.criteria import DataSplit, Fit
from gmdh_engine.i18n import TranslatableText
from gmdh_engine.linalg.collinearity import describe_excluded_columns, find_duplicate_columns
from gmdh_engine.linalg.qr import (
    COLLINEARITY_TOLERANCE,
    ROUNDING_TOLERANCE,
    QRFactor,
    build_centered_rows,
    compute_r_factor,
    estimate_center,
    factorize_problem,
)
from gmdh_engine.models import LinearModel
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem

# A wider table is searched on its raw rows, as the QR factorization would cost more than the search.
MAX_FACTOR_COLUMNS = 700
_CHUNK_ELEMENTS = 500_000


def iter_chunks(count: int, elements_per_item: int, monitor: Monitor) -> Iterator[slice]:
    """Yield slices of `range(count)` that take milliseconds and little memory. Raise `CancelledError` between
    them.
    """
    chunk_size = max(1, _CHUNK_ELEMENTS // elements_per_item)
    for start in range(0, count, chunk_size):
        if start:
            monitor.raise_if_cancelled()
        yield slice(start, min(start + chunk_size, count))


class ReducedColumns:
    """The columns `[1, forced, free, y]`, centered and scaled to unit norm.

    forced, free:  problem column indices of the terms in every model, and of the selectable terms.
    fixed_count:   the number of columns before the free ones.
    values:        (columns, height). Within `spans[part]` they have the Gram matrix of that part's rows.
    means, scales: the value subtracted from each column, and its divisor.
    noise_floors:  the norm below which a column's residual is rounding error.
    """

    def __init__(self, problem: Problem, data_split: DataSplit, monitor: Monitor) -> None:
        self.monitor = monitor
        self.spans: dict[int, slice] = {}
        self.means = np.append(0.0, estimate_center(problem))
        self.values = self._reduce_parts(problem, data_split)
        self._all_rows = self.get_row_indices(data_split.all_parts)
        self.scales = self._standardize()
        self.noise_floors: Floats = (
            COLLINEARITY_TOLERANCE + ROUNDING_TOLERANCE * np.abs(self.means) * self.scales[0] / self.scales
        )

        self.notes: tuple[TranslatableText, ...] = ()
        usable = self._find_usable_columns(problem)
        self.forced = tuple(column for column in problem.forced if column in usable)
        self.free = usable[len(self.forced) :]
        self.fixed_count = 1 + len(self.forced)
        if usable != list(range(problem.column_count)):
            indices = [0, *(column + 1 for column in usable), -1]
            self.values, self.means = self.values[indices], self.means[indices]
            self.scales, self.noise_floors = self.scales[indices], self.noise_floors[indices]
        self.index_by_column = {column: index for index, column in enumerate(usable, 1)}

    def _reduce_parts(self, problem: Problem, data_split: DataSplit) -> Floats:
        center, width = self.means[1:], problem.column_count + 2
        factors = {
            part: factorize_problem(problem, row_indices, center, self.monitor).R
            for part, row_indices in data_split.rows_by_part.items()
            if problem.column_count <= MAX_FACTOR_COLUMNS and len(row_indices) > 2 * width
        }
        end = 0
        for part, row_indices in data_split.rows_by_part.items():
            self.spans[part] = slice(end, end := end + len(factors.get(part, row_indices)))
        values = np.empty((width, end))
        for part, row_indices in data_split.rows_by_part.items():
            block = values[:, self.spans[part]].T
            if part in factors:
                block[:] = factors[part]
            else:
                for chunk in iter_chunks(len(row_indices), width, self.monitor):
                    block[chunk] = build_centered_rows(problem, row_indices[chunk], center)
        return values

    def _standardize(self) -> Floats:
        """Center and normalize `values` in place, and return the scales."""
        ones = self.values[0]
        total_weight = ones[self._all_rows] @ ones[self._all_rows]
        scales = np.full(len(self.values), total_weight**0.5)
        for chunk in iter_chunks(len(scales) - 1, len(ones), self.monitor):
            block = self.values[1:][chunk]
            means = block[:, self._all_rows] @ ones[self._all_rows] / total_weight
            block -= means[:, None] * ones
            norms = np.sqrt(np.vecdot(block[:, self._all_rows], block[:, self._all_rows]))
            norms[norms == 0] = 1.0
            block /= norms[:, None]
            self.means[1:][chunk] += means
            scales[1:][chunk] = norms
        ones /= scales[0]
        return scales

    def _find_usable_columns(self, problem: Problem) -> list[int]:
        """Return the inputs that are neither constant nor an affine copy of another, forced columns first."""
        inputs, noise_floors = self.values[1:-1, self._all_rows], self.noise_floors[1:-1]
        is_constant = (noise_floors >= 1) | ~inputs.any(axis=1)
        varying = np.flatnonzero(~is_constant).tolist()
        usable = (
            sorted(varying, key=lambda column: column not in problem.forced) if problem.forced else varying
        )
        if problem.forced or is_constant.any():
            inputs, noise_floors = inputs[usable], noise_floors[usable]
        if duplicates := find_duplicate_columns(inputs.T, noise_floors):
            usable = [column for index, column in enumerate(usable) if index not in duplicates]
        if len(usable) < problem.column_count:
            self.notes = describe_excluded_columns(problem, is_constant, usable)
        return usable

    def get_row_indices(self, parts: Fit) -> Ints | slice:
        """Return the indices of `parts` along axis 1 of `values`."""
        if parts[-1] - parts[0] == len(parts) - 1:
            return slice(self.spans[parts[0]].start, self.spans[parts[-1]].stop)
        return np.concatenate([np.arange(self.spans[part].start, self.spans[part].stop) for part in parts])

    def project_out_fixed(self, fit: Fit) -> tuple[Floats, Floats]:
        """Return the residuals of the free columns and y after regression on the fixed columns over `fit`.

        Also return the (free + 1, fixed) weights of the fixed columns in each residual.
        """
        row_indices, fixed, remaining = (
            self.get_row_indices(fit),
            self.values[: self.fixed_count],
            self.values[self.fixed_count :],
        )
        # Gram-Schmidt, so that a forced term that is constant on these rows gets weight 0.
        basis, transform = fixed.copy(), np.eye(self.fixed_count)
        for index, noise_floor in enumerate(self.noise_floors[: self.fixed_count]):
            norm = np.linalg.norm(basis[index, row_indices])
            factor = 1 / norm if norm > noise_floor else 0.0
            basis[index] *= factor
            transform[index] *= factor
            if index + 1 < self.fixed_count:
                projections = basis[index + 1 :, row_indices] @ basis[index, row_indices]
                basis[index + 1 :] -= projections[:, None] * basis[index]
                transform[index + 1 :] -= projections[:, None] * transform[index]
        residuals, weights = np.empty_like(remaining), np.empty((len(remaining), self.fixed_count))
        for chunk in iter_chunks(len(remaining), remaining.shape[1], self.monitor):
            projections = remaining[chunk][:, row_indices] @ basis[:, row_indices].T
            np.subtract(remaining[chunk], projections @ basis, out=residuals[chunk])
            weights[chunk] = -projections @ transform
        return residuals, weights

    def sum_target_correlations(self, free: tuple[int, ...]) -> float:
        """Return the sum of the absolute correlations of the columns `free` with y."""
        values = self.values[[self.fixed_count + index for index in free]][:, self._all_rows]
        return float(np.abs(values @ self.values[-1, self._all_rows]).sum())

    def compute_rss(self, free: tuple[int, ...]) -> float:
        """Return the RSS on all rows of the fixed columns and `free`, as a fraction of y's sum of squares."""
        block = self.values[[*range(self.fixed_count), *(self.fixed_count + index for index in free), -1]][
            :, self._all_rows
        ]
        return float(compute_r_factor(block.T)[-1, -1] ** 2)

    def fit_model(self, terms: tuple[int, ...], fit: Fit) -> LinearModel:
        """Fit the least-squares model on `terms`, which are problem column indices."""
        indices = [0, *(self.index_by_column[term] for term in terms), -1]
        block = self.values[indices][:, self.get_row_indices(fit)].T * self.scales[indices]
        model = QRFactor(compute_r_factor(block), self.means[indices[1:]], self.scales[0] ** 2).fit(
            range(len(terms))
        )
        return LinearModel(model.coefficients, model.intercept, tuple(terms[index] for index in model.terms))
