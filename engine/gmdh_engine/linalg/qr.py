"""QR factorization of the design matrix. The data is read once, and every fit uses the small R factor."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from operator import iadd

import numpy as np
import scipy

from gmdh_engine.arrays import Floats, Ints, Mask
from gmdh_engine.models import LinearModel
from gmdh_engine.monitor import Monitor
from gmdh_engine.parallel.threads import compute_cross_products, map_parallel
from gmdh_engine.problem import Problem

# A column is collinear if its residual on the others is below this fraction of its centered norm.
COLLINEARITY_TOLERANCE = 1e-11
ROUNDING_TOLERANCE = 4 * np.finfo(np.float64).eps
# Cholesky squares the condition number, so it replaces QR only while the loss of precision is small.
_MAX_CHOLESKY_CONDITION = 300.0
_MIN_CHOLESKY_NORM = 1e-140  # The squares of smaller norms underflow.
_MAX_UNBLOCKED_ELEMENTS = 4096
_MAX_UNBLOCKED_COLUMNS = 16
_CHUNK_ELEMENTS = 30_000
_MIN_CHUNK_ROWS = 512
_SPAN_MULTIPLICATIONS = 60_000_000  # Per core, between cancellation checks.


@dataclass(frozen=True, eq=False)
class QRFactor:
    """Upper-triangular `R` with `RᵀR = ZᵀWZ`, where `Z = [1, X - center[:-1], y - center[-1]]`.

    Column j of X is column j + 1 of R. `R[1:, 1:]` is the factor of the mean-centered data. R has at most as
    many rows as the data. `total_weight` is the sum of the row weights.
    """

    R: Floats
    center: Floats
    total_weight: float

    def merge(self, *others: QRFactor) -> QRFactor:
        """Return the factor of the combined rows. All factors must have the same `center`."""
        factors = (self, *others)
        return QRFactor(
            compute_r_factor(np.vstack([factor.R for factor in factors])),
            self.center,
            sum(factor.total_weight for factor in factors),
        )

    def compute_tolerances(self, tolerance: float = COLLINEARITY_TOLERANCE) -> Floats:
        """Return (columns + 1,) norms below which the residual of each column, and of y, is
        rounding error.
        """
        centered_norms: Floats = np.sqrt(np.einsum("ij,ij->j", self.R[1:, 1:], self.R[1:, 1:]))
        offset_norms = np.abs(self.center) * self.total_weight**0.5 + np.abs(self.R[0, 1:])
        tolerances: Floats = tolerance * centered_norms + ROUNDING_TOLERANCE * offset_norms
        return tolerances

    def select_independent(
        self, terms: Sequence[int], tolerance: float = COLLINEARITY_TOLERANCE
    ) -> tuple[int, ...]:
        """Return `terms` without those that are collinear with the intercept and the earlier terms."""
        tolerances = self.compute_tolerances(tolerance)
        term_columns = self.R[1:, [term + 1 for term in terms]]
        if (
            len(terms) <= len(term_columns)
            and (np.abs(compute_r_factor(term_columns).diagonal()) > tolerances[list(terms)]).all()
        ):
            return tuple(terms)
        basis = np.empty((min(term_columns.shape), len(term_columns)))
        retained: list[int] = []
        for term, column in zip(terms, term_columns.T, strict=True):
            current_basis = basis[: len(retained)]
            residual = column - (current_basis @ column) @ current_basis
            residual -= (current_basis @ residual) @ current_basis  # Gram-Schmidt reorthogonalization.
            if len(retained) < len(basis) and (norm := np.linalg.norm(residual)) > tolerances[term]:
                basis[len(retained)] = residual / norm
                retained.append(term)
        return tuple(retained)

    def solve(self, terms: Sequence[int]) -> tuple[Floats, float]:
        """Solve least squares on independent `terms`. Return the coefficients of `[1, terms]` and the RSS.

        The coefficients refer to the shifted columns of Z.
        """
        size = len(terms) + 1
        subset_r = compute_r_factor(self.R[:, [0, *(term + 1 for term in terms), -1]])
        # Call LAPACK directly: on a small system, scipy's wrapper costs many times more than the solve.
        coefficients, info = scipy.linalg.lapack.dtrtrs(subset_r[:size, :size], subset_r[:size, size])
        if info:
            raise np.linalg.LinAlgError(f"Terms {tuple(terms)} are linearly dependent")
        return np.asarray(coefficients, dtype=np.float64), float(
            subset_r[size:, size] @ subset_r[size:, size]
        )

    def fit(self, terms: Sequence[int]) -> LinearModel:
        """Return the least-squares model on `terms`, in the original units. Collinear terms are omitted."""
        retained = self.select_independent(sorted(terms))
        coefficients, _ = self.solve(retained)
        intercept = coefficients[0] + self.center[-1] - coefficients[1:] @ self.center[list(retained)]
        return LinearModel(coefficients[1:], float(intercept), retained)


def compute_r_factor(matrix: Floats) -> Floats:
    """Return R of the QR factorization of `matrix`, or of each matrix in a stack."""
    if matrix.ndim == 2 and matrix.size > _MAX_UNBLOCKED_ELEMENTS and _is_upper_triangular(matrix):
        return matrix[: matrix.shape[1]].copy()
    if matrix.ndim == 2 and 0 < matrix.size <= _MAX_UNBLOCKED_ELEMENTS:
        return _factorize_unblocked(matrix)
    if (
        matrix.ndim == 3
        and matrix.size > _MAX_UNBLOCKED_ELEMENTS * len(matrix)
        and matrix.shape[2] <= _MAX_UNBLOCKED_COLUMNS
    ):
        return np.array([_factorize_unblocked(item) for item in matrix])
    return np.asarray(np.linalg.qr(matrix, mode="r"))


def _factorize_unblocked(matrix: Floats) -> Floats:
    """Call LAPACK directly: on a small or narrow matrix, numpy's wrapper costs as much as the QR or more."""
    packed = scipy.linalg.lapack.dgeqrf(matrix)[0][: matrix.shape[1]]
    return np.where(_get_upper_mask(*packed.shape), packed, 0.0)


def _is_upper_triangular(matrix: Floats) -> bool:
    return not matrix[1:, 0].any() and not np.tril(matrix, -1).any()


@lru_cache(maxsize=256)
def _get_upper_mask(row_count: int, column_count: int) -> Mask:
    return np.arange(row_count)[:, None] <= np.arange(column_count)


def estimate_center(problem: Problem) -> Floats:
    """Return approximate means of X and y from a subsample. Z's intercept column absorbs the error."""
    step = max(1, problem.row_count // 512)
    X, y = problem.X[::step], problem.y[::step]
    sums: Floats = np.concatenate([np.einsum("ij->j", X), y.sum(keepdims=True)])
    return sums / len(y)


def select_matrix_rows(X: Floats, row_indices: Ints | slice) -> Floats:
    """Return `X[row_indices]`. `take` is several times faster, but it would copy a column-major `X`."""
    return (
        X.take(row_indices, axis=0)
        if isinstance(row_indices, np.ndarray) and X.flags.c_contiguous
        else X[row_indices]
    )


def build_centered_rows(problem: Problem, row_indices: Ints | slice, center: Floats) -> Floats:
    """Return the rows `row_indices` of `√W Z`, with Z as defined in `QRFactor`."""
    y = problem.y[row_indices]
    Z = np.empty((len(y), problem.column_count + 2), order="F")
    Z[:, 0] = 1.0
    Z[:, 1:-1] = select_matrix_rows(problem.X, row_indices)
    Z[:, -1] = y
    Z[:, 1:] -= center
    if problem.weights is not None:
        Z *= np.sqrt(problem.weights[row_indices])[:, None]
    return Z


def factorize_problem(
    problem: Problem,
    row_indices: Ints | None = None,
    center: Floats | None = None,
    monitor: Monitor | None = None,
) -> QRFactor:
    """Factorize the rows `row_indices` (default: all), by Cholesky if well-conditioned, else by QR.

    Factors that will be merged or compared need the same `center`. Raises `CancelledError` if `monitor` is
    stopped between two spans of rows; a problem that fits in one span always completes.
    """
    origin = estimate_center(problem) if center is None else center
    row_count = problem.row_count if row_indices is None else len(row_indices)
    width = problem.column_count + 2

    chunk_rows = max(_CHUNK_ELEMENTS // width, _MIN_CHUNK_ROWS)

    def iter_chunks(span: range, rows_per_step: int) -> Iterator[Floats]:
        for start in span[::rows_per_step]:
            chunk_slice = slice(start, min(start + rows_per_step, span.stop))
            yield build_centered_rows(
                problem, chunk_slice if row_indices is None else row_indices[chunk_slice], origin
            )

    def compute_gram_matrix(span: range) -> Floats:
        return np.asarray(
            reduce(iadd, (compute_cross_products(Z.T, Z.T) for Z in iter_chunks(span, chunk_rows)))
        )

    def factorize_span(span: range) -> Floats:
        return reduce(_update_r_factor, iter_chunks(span, max(chunk_rows, 2 * width)), np.empty((0, width)))

    def map_spans(function: Callable[[range], Floats], min_rows: int) -> Iterator[Floats]:
        rows_per_step = max(min_rows, _SPAN_MULTIPLICATIONS // (width * (width + 50)))
        spans = [
            range(start, min(start + rows_per_step, row_count))
            for start in range(0, row_count, rows_per_step)
        ]
        with closing(map_parallel(function, spans)) as results:
            for completed_count, result in enumerate(results, 1):
                if monitor is not None and completed_count < len(spans):
                    monitor.raise_if_cancelled()
                yield result

    R = _try_cholesky(reduce(iadd, map_spans(compute_gram_matrix, chunk_rows))) if row_count > width else None
    if R is None:
        R = reduce(_update_r_factor, map_spans(factorize_span, 4 * width), np.empty((0, width)))
    weights = problem.weights
    return QRFactor(
        R,
        origin,
        row_count
        if weights is None
        else float((weights if row_indices is None else weights[row_indices]).sum()),
    )


def _update_r_factor(R: Floats, new_rows: Floats) -> Floats:
    return compute_r_factor(np.vstack([R, new_rows]) if len(R) else new_rows)


def fit_terms(problem: Problem, terms: Sequence[int]) -> LinearModel:
    """Return the least-squares model on `terms` and all rows, reading only those columns."""
    columns = sorted(terms)
    model = factorize_problem(problem.select_columns(columns)).fit(range(len(columns)))
    return replace(model, terms=tuple(columns[index] for index in model.terms))


def _try_cholesky(gram: Floats) -> Floats | None:
    """Return the Cholesky factor of `gram`, or None if it is ill-conditioned."""
    norms = np.sqrt(gram.diagonal())
    if norms.min() < _MIN_CHOLESKY_NORM:
        return None
    R, info = scipy.linalg.lapack.dpotrf(gram / (norms[:, None] * norms))
    if info or scipy.linalg.lapack.dtrcon(R)[0] * _MAX_CHOLESKY_CONDITION * len(R) ** 0.5 < 1:
        return None
    return np.asarray(R * norms, dtype=np.float64)


def remove_intercept(factor: QRFactor) -> QRFactor:
    """Return a factor whose intercept column is orthogonal to the others, so that fits have no intercept."""
    uncentered_r = compute_r_factor(factor.R[:, 1:] + np.outer(factor.R[:, 0], factor.center))
    R = np.asarray(scipy.linalg.block_diag(factor.total_weight**0.5, uncentered_r), dtype=np.float64)
    return QRFactor(R, np.zeros_like(factor.center), factor.total_weight)


def estimate_factorization_seconds(row_count: int, column_count: int) -> float:
    return 3e-4 + row_count * (column_count + 2) * (min(row_count, column_count) + 100) * 4e-11
