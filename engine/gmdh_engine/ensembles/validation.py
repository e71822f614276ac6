"""Cross-validation for the models of an ensemble that have no out-of-bag rows."""

from collections.abc import Callable

import numpy as np

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.ensembles.members import compute_losses, compute_outputs
from gmdh_engine.models import Model
from gmdh_engine.monitor import Monitor
from gmdh_engine.parallel.threads import map_parallel
from gmdh_engine.problem import Problem
from gmdh_engine.splits import make_folds

_MAX_PARALLEL_COPY_BYTES = 50e6


def choose_fold_count(row_count: int) -> int:
    """Use 2 folds on a large table, where half of the rows are enough for training."""
    return 5 if row_count < 5_000 else 2


class MemberValidator:
    """The folds of a problem. Outputs, as defined in `MemberBatch`, follow the row order of `validation`."""

    def __init__(self, problem: Problem, seed: int) -> None:
        self._problem = problem
        folds = make_folds(problem, choose_fold_count(problem.row_count), seed)
        self._splits = [
            (folds.get_row_indices(*train), folds.get_row_indices(validation))
            for train, validation in folds.splits
        ]
        row_indices = np.concatenate([validation for _, validation in self._splits])
        self.validation = problem.select_columns(()).select_rows(row_indices)

    def compute_out_of_fold_outputs(self, fit: Callable[[Problem], Model], monitor: Monitor) -> Floats:
        """Call `fit` on each training split and concatenate the outputs. Raises `CancelledError` if
        cancelled.
        """

        def run_fold(split: tuple[Ints, Ints]) -> Floats:
            monitor.raise_if_cancelled()
            train = self._problem.select_rows(split[0])
            monitor.raise_if_cancelled()
            model = fit(train)
            monitor.raise_if_cancelled()
            return compute_outputs(model, self._problem.select_rows(split[1]))

        worker_count = 1 if self._problem.X.nbytes > _MAX_PARALLEL_COPY_BYTES else None
        return np.concatenate(list(map_parallel(run_fold, self._splits, worker_count)))

    def compute_error(self, outputs: Floats) -> float:
        """Return the RMSE, or the misclassification rate for classification."""
        loss = float(compute_losses(outputs, self.validation).mean())
        return loss if self.validation.classes else loss**0.5
