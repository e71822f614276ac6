"""The leverage of the fitted rows, for a model of any kind."""

from collections.abc import Iterator

import numpy as np

from gmdh_desktop.reports.in_sample import iter_matrix_chunks
from gmdh_desktop.reports.inference import get_least_squares_statistics
from gmdh_desktop.workflow.run import Run
from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.models import AdditiveModel
from gmdh_engine.monitor import Monitor

_MAX_COLUMNS = 300


def compute_leverage(run: Run, row_indices: Ints, monitor: Monitor | None = None) -> Floats:
    """Return the diagonal of the hat matrix.

    A model that is not one least-squares fit has no hat matrix, so that of its input columns is used.
    """
    model, statistics = run.model, get_least_squares_statistics(run)
    if statistics is not None and isinstance(model, AdditiveModel):
        chunks = iter_matrix_chunks(run, row_indices, monitor)
        return np.concatenate([statistics.compute_leverage(model.build_design_matrix(X)) for X in chunks])
    columns = list(model.inputs[: min(_MAX_COLUMNS, len(row_indices) // 2)])

    def iter_columns() -> Iterator[Floats]:
        return (X[:, columns] for X in iter_matrix_chunks(run, row_indices, monitor))

    means = np.sum([X.sum(axis=0) for X in iter_columns()], axis=0) / len(row_indices)
    gram = np.zeros((len(columns), len(columns)))
    for X in iter_columns():
        gram += (X - means).T @ (X - means)
    norms = np.where(gram.diagonal() > 0, np.sqrt(gram.diagonal()), 1.0)
    inverse = np.linalg.pinv(gram / norms / norms[:, None], rtol=1e-10, hermitian=True)
    scores = ((X - means) / norms for X in iter_columns())
    return np.concatenate([np.sum(Z @ inverse * Z, axis=1) for Z in scores]) + 1 / len(row_indices)


def standardize_residuals(residuals: Floats, leverage: Floats) -> Floats:
    """Return `residual / (s √(1 - leverage))`, or 0 where that is undefined."""
    variance = residuals @ residuals / max(len(residuals) - leverage.sum(), 1.0)
    standard_errors = np.sqrt(variance * np.where(leverage < 1 - 1e-9, 1 - leverage, 0.0))
    return np.asarray(
        np.divide(residuals, standard_errors, out=np.zeros(len(residuals)), where=standard_errors > 0)
    )
