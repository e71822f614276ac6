"""Fits least-squares bagging members in vectorized batches.

A bootstrap sample is a vector of row counts, so the Gram matrices of a whole batch are one matrix product:
the counts times the products of every pair of columns. The columns are orthonormalized first. Each member's
Gram matrix is then the identity plus a small perturbation, which loses no precision to collinear inputs. On
large tables it can be summed in single precision: the rounding error is a millionth of the sampling error.
"""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
import scipy
from numpy.typing import NDArray

from gmdh_engine.arrays import Floats
from gmdh_engine.ensembles.members import Member, MemberBatch, fit_member
from gmdh_engine.ensembles.sampling import BootstrapSampler
from gmdh_engine.least_squares import LeastSquares
from gmdh_engine.linalg.qr import factorize_problem
from gmdh_engine.method import Method
from gmdh_engine.models import LinearModel
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem

_MAX_COLUMNS = 150
_MIN_ROWS_PER_COLUMN = 3
_SINGLE_PRECISION_MIN_ROWS = 2_000
_MAX_BATCH_MEMBERS = 128
_BATCH_ELEMENTS = 50_000_000
_CHUNK_ELEMENTS = 400_000
# The running totals of one batch have about this many rows in total, which limits its number of reports.
_REPORTED_ROWS = 1_000_000
# A sample is singular if its inverse Gram matrix amplifies a probe this much, as when it lacks a rare
# category.
_SINGULARITY_THRESHOLD = 300.0


def can_fit_in_batches(base: Method, row_count: int, column_count: int) -> bool:
    return (
        base == LeastSquares()
        and column_count <= _MAX_COLUMNS
        and row_count >= _MIN_ROWS_PER_COLUMN * (column_count + 2)
    )


def estimate_batch_seconds(member_count: int, row_count: int, column_count: int) -> float:
    """Estimate the run time on one core."""
    return 0.005 + (member_count + 20) * (5e-5 + row_count * (1.5e-8 + (column_count + 2) ** 2 * 1.5e-11))


def split_into_batches(member_count: int, row_count: int) -> list[range]:
    """Return batches of nearly equal size. They affect rounding, so they must not depend on the
    core count.
    """
    batch_count = math.ceil(member_count / np.clip(_BATCH_ELEMENTS // row_count, 8, _MAX_BATCH_MEMBERS))
    return [
        range(member_count * batch // batch_count, member_count * (batch + 1) // batch_count)
        for batch in range(batch_count)
    ]


class LinearBatchFitter:
    """`[1, X, y] - center = basisᵀ T`, with T upper triangular and `basis` whitened."""

    def __init__(self, problem: Problem, sampler: BootstrapSampler, monitor: Monitor) -> None:
        self._problem, self._sampler, self._monitor = problem, sampler, monitor
        factor = factorize_problem(problem, monitor=monitor)
        self._terms = factor.select_independent(range(problem.column_count))
        used_columns = [*self._terms, problem.column_count]
        self._center = factor.center[used_columns]
        self._T = (
            np.linalg.qr(factor.R[:, [0, *(column + 1 for column in used_columns)]], mode="r")
            / problem.row_count**0.5
        )
        # An exact fit has no residual to scale to unit variance, so any nonzero scale works.
        self._T[-1, -1] = max(abs(self._T[-1, -1]), 1e-8 * np.abs(self._T[:, -1]).max()) or 1.0
        width = len(self._T)
        self._chunk_rows = max(_CHUNK_ELEMENTS // (width * (width + 1) // 2), 256)
        dtype = np.float32 if problem.row_count >= _SINGLE_PRECISION_MIN_ROWS else np.float64
        self._basis: NDArray[Any] = np.empty((width, problem.row_count), dtype)
        self._gram = np.zeros((width, width))
        inverse = scipy.linalg.solve_triangular(self._T, np.eye(width)).T
        for row_slice in self._iter_chunks(4096):
            Z = np.column_stack([problem.X[row_slice][:, self._terms], problem.y[row_slice]]) - self._center
            block = inverse[:, 1:] @ Z.T + inverse[:, :1]
            self._gram += block @ block.T
            self._basis[:, row_slice] = block
        self._probes = np.random.default_rng(0).standard_normal((width, 2))

    def fit(self, member_indices: range) -> list[MemberBatch]:
        """Fit the members in `member_indices`. Raises `CancelledError` if cancelled."""
        counts = np.empty((len(member_indices), self._problem.row_count), np.uint8)
        for row, member_index in zip(counts, member_indices, strict=True):
            self._monitor.raise_if_cancelled()
            row[:] = self._sampler.draw_counts(member_index)
        grams = self._compute_gram_matrices(counts)
        member_columns = [self._sampler.draw_columns(member_index) for member_index in member_indices]
        if self._sampler.uses_subspace:
            solved = [
                self._solve(grams[index : index + 1], columns) for index, columns in enumerate(member_columns)
            ]
            models = [model for (model,), _ in solved]
            error_coordinates = np.vstack([coordinates for _, coordinates in solved])
        else:
            models, error_coordinates = self._solve(grams, self._terms)
        ends = self._get_report_boundaries(member_indices)
        oob_counts, error_sums, oob_losses = self._compute_out_of_bag(counts, error_coordinates, ends)
        sample_sizes = grams[:, 0, 0] * self._T[0, 0] ** 2
        losses = np.einsum("mi,mij,mj->m", error_coordinates, grams, error_coordinates) / sample_sizes
        y_products = grams @ self._T[:, -1]
        target_variances = y_products @ self._T[:, -1] / sample_sizes - (y_products[:, 0] / sample_sizes) ** 2

        batches = []
        for report_index, (start, end) in enumerate(zip([0, *ends], ends, strict=False)):
            members = []
            for index in range(start, end):
                if (model := models[index]) is not None:
                    loss = max(losses[index], 0.0)
                    members.append(
                        Member(model, member_columns[index], loss, oob_losses[index], target_variances[index])
                    )
                else:
                    member_counts = counts[index].astype(np.intp)
                    single = fit_member(
                        self._problem, LeastSquares(), member_counts, member_columns[index], self._monitor
                    )
                    members += single.members
                    error_sums[report_index] += single.output_sums
            batches.append(MemberBatch(members, oob_counts[report_index], error_sums[report_index]))
        return batches

    def _iter_chunks(self, chunk_rows: int) -> Iterator[slice]:
        for start in range(0, self._problem.row_count, chunk_rows):
            self._monitor.raise_if_cancelled()
            yield slice(start, start + chunk_rows)

    def _compute_gram_matrices(self, counts: NDArray[np.uint8]) -> Floats:
        """Return (members, width, width) Gram matrices: that of all rows, plus a correction for
        `counts - 1`.
        """
        width, dtype = len(self._basis), self._basis.dtype
        first, second = np.triu_indices(width)
        starts = np.flatnonzero(first == second)
        buffer = np.empty((len(first), min(self._chunk_rows, self._problem.row_count)), dtype)
        changes = np.zeros((len(counts), len(first)))
        for row_slice in self._iter_chunks(self._chunk_rows):
            block = self._basis[:, row_slice]
            pairs = buffer[:, : block.shape[1]]
            for column, start in enumerate(starts):
                np.multiply(block[column:], block[column], out=pairs[start : start + width - column])
            changes += np.subtract(counts[:, row_slice], 1, dtype=dtype) @ pairs.T
        pair_index = np.empty((width, width), dtype=np.intp)
        pair_index[first, second] = pair_index[second, first] = np.arange(len(first))
        grams: Floats = changes.take(pair_index, axis=1) + self._gram
        return grams

    def _solve(self, grams: Floats, columns: tuple[int, ...]) -> tuple[list[LinearModel | None], Floats]:
        """Return each member's model, and its error as (members, width) coordinates in `basis`.

        They are None and 0 for a member with linearly dependent columns, which must be fitted separately.
        """
        indices = [index for index, term in enumerate(self._terms) if term in columns]
        q, r = np.linalg.qr(self._T[:, [0, *(index + 1 for index in indices)]])
        # Solve only for the residual of the fit to all rows, so that the rounding error scales with it.
        full_solution = q.T @ self._T[:, -1]
        residual = self._T[:, -1] - q @ full_solution
        projected = q.T @ grams / self._problem.row_count
        rhs = np.empty((len(grams), len(r), 3))
        rhs[:, :, 0], rhs[:, :, 1:] = projected @ residual, self._probes[: len(r)]
        solved = np.linalg.solve(projected @ q + 1e-13 * np.eye(len(r)), rhs)
        nonsingular = np.abs(solved[:, :, 1:]).max(axis=(1, 2)) < _SINGULARITY_THRESHOLD
        nonsingular &= len(indices) == len(columns)
        changes = solved[:, :, 0]
        weights = scipy.linalg.solve_triangular(r, (full_solution + changes).T, check_finite=False).T
        intercepts = weights[:, 0] + self._center[-1] - weights[:, 1:] @ self._center[indices]
        terms = tuple(self._terms[index] for index in indices)
        models = [
            LinearModel(row[1:], intercept, terms) if is_nonsingular else None
            for row, intercept, is_nonsingular in zip(weights, intercepts.tolist(), nonsingular, strict=True)
        ]
        return models, (changes @ q.T - residual) * nonsingular[:, None]

    def _get_report_boundaries(self, member_indices: range) -> list[int]:
        """Return the member counts at which to report: denser at first, when the error changes most."""
        max_reports = int(np.clip(_REPORTED_ROWS // self._problem.row_count, 2, 16))
        ends = (
            np.geomspace(1, len(member_indices), max_reports)
            if member_indices.start == 0
            else np.linspace(0, len(member_indices), max_reports // 4 + 2)
        )
        return sorted({round(end) for end in ends} - {0})

    def _compute_out_of_bag(
        self, counts: NDArray[np.uint8], error_coordinates: Floats, ends: list[int]
    ) -> tuple[Floats, Floats, list[float | None]]:
        """Return the (reports, rows) out-of-bag member counts and error sums, and each member's OOB loss."""
        dtype = self._basis.dtype
        scale = np.abs(error_coordinates).max() or 1.0  # The data's range may overflow single precision.
        scaled = (error_coordinates / scale).astype(dtype)
        report_indices = np.searchsorted(ends, np.arange(len(counts)), side="right")
        membership = (report_indices == np.arange(len(ends))[:, None]).astype(dtype)
        oob_counts, error_sums = np.empty((2, len(ends), self._problem.row_count))
        squares, oob_row_counts = np.zeros((2, len(counts)))
        for row_slice in self._iter_chunks(_CHUNK_ELEMENTS // 4 // len(counts)):
            oob_mask = (counts[:, row_slice] == 0).astype(dtype)
            errors = scaled @ self._basis[:, row_slice]
            errors *= oob_mask
            oob_counts[:, row_slice], error_sums[:, row_slice] = membership @ oob_mask, membership @ errors
            squares += np.vecdot(errors, errors)
            oob_row_counts += np.vecdot(oob_mask, oob_mask)
        error_sums *= scale
        pairs = zip((squares * scale**2).tolist(), oob_row_counts.tolist(), strict=True)
        return (
            oob_counts,
            error_sums,
            [total / row_slice if row_slice else None for total, row_slice in pairs],
        )
