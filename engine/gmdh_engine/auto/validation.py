"""Cross-validation of the whole search, for data on which its leave-one-out scores are optimistic."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.auto.effort import REDUCED_EFFORT
from gmdh_engine.auto.scored_spec import ScoredSpec
from gmdh_engine.auto.search import AutoSearch, Regularization
from gmdh_engine.i18n import make_text
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import MIN_ROW_COUNT, Problem
from gmdh_engine.splits import make_folds

_FOLD_COUNT = 5
_ORDERED_FOLD_COUNT = 3
_REGULARIZATION_FACTORS = (1e6, 30.0, 10.0, 3.0, 1.0)
_REGULARIZATIONS_STRONGEST_FIRST = tuple(
    Regularization(factor, nonlinear) for nonlinear in (False, True) for factor in _REGULARIZATION_FACTORS
)


@dataclass(frozen=True, eq=False)
class _FoldSearch:
    """A completed search of the `train` rows. `validation_indices` index the rows of the whole problem."""

    search: AutoSearch
    train: Problem
    validation: Problem
    validation_indices: Ints

    def compute_losses(self, scored_specs: list[ScoredSpec]) -> Floats:
        """Return the weighted squared errors, with shape (specifications, validation rows)."""
        models = {scored: self.search.finalize_spec(scored).fit(self.train) for scored in set(scored_specs)}
        squared_errors = (
            np.array([models[scored].predict(self.validation.X) for scored in scored_specs])
            - self.validation.y
        ) ** 2
        return np.asarray(
            squared_errors if self.validation.weights is None else squared_errors * self.validation.weights
        )


@dataclass(frozen=True, eq=False)
class SearchValidator:
    """Cross-validates the search. Raises `CancelledError` if cancelled."""

    problem: Problem
    max_terms: int
    seed: int
    monitor: Monitor

    def select_regularization(self) -> Regularization:
        """Return the strongest regularization within one standard error of the lowest validation error.

        In grouped or time-ordered data, neighboring rows leak a row's target, so they are held out with it.
        """
        if self.problem.groups is None and not self.problem.ordered:
            return Regularization()
        losses, validation_indices = [], []
        for fold in self._iter_fold_searches():
            losses.append(
                fold.compute_losses(
                    [
                        fold.search.select_best(regularization)
                        for regularization in _REGULARIZATIONS_STRONGEST_FIRST
                    ]
                )
            )
            validation_indices.append(fold.validation_indices)
        if not losses:
            return Regularization(allow_nonlinear=False)
        unit_losses = np.hstack(losses)
        if self.problem.groups is not None:
            units = np.unique(self.problem.groups[np.concatenate(validation_indices)], return_inverse=True)[1]
            unit_losses = np.array([np.bincount(units, loss) for loss in unit_losses])
        excess = unit_losses - unit_losses[unit_losses.sum(axis=1).argmin()]
        excess /= np.maximum(np.abs(excess).max(axis=1, keepdims=True), 1e-300)
        within_one_se = excess.mean(axis=1) <= excess.std(axis=1) / excess.shape[1] ** 0.5
        return _REGULARIZATIONS_STRONGEST_FIRST[int(within_one_se.argmax())]

    def _iter_fold_searches(self) -> Iterator[_FoldSearch]:
        folds = make_folds(
            self.problem, _ORDERED_FOLD_COUNT if self.problem.ordered else _FOLD_COUNT, self.seed
        )
        for fold_index, (train_parts, validation_part) in enumerate(folds.splits):
            self.monitor.raise_if_cancelled()
            self.monitor.report(make_text("Checking on left-out rows"), fold_index / len(folds.splits))
            train, validation_indices = (
                self.problem.select_rows(folds.get_row_indices(*train_parts)),
                folds.get_row_indices(validation_part),
            )
            if train.row_count >= MIN_ROW_COUNT:
                search = AutoSearch.run_to_completion(train, self.max_terms, REDUCED_EFFORT, self.monitor)
                yield _FoldSearch(
                    search, train, self.problem.select_rows(validation_indices), validation_indices
                )
