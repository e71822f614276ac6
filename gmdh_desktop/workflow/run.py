"""Fitting a table, and the resulting `Run`."""

import time
from dataclasses import dataclass, replace

import numpy as np

from gmdh_desktop.config import RunConfig
from gmdh_desktop.preprocessing.preprocessor import Preprocessor
from gmdh_desktop.preprocessing.row_selection import list_required_inputs
from gmdh_desktop.tables.table import Table
from gmdh_desktop.tables.units import FRACTION_UNIT, append_unit
from gmdh_desktop.workflow.plain_terms import solve_with_plain_terms
from gmdh_desktop.workflow.planning import PreparedData, build_problem, prepare_data
from gmdh_desktop.workflow.rare_class import choose_default_cutoff
from gmdh_desktop.workflow.result import RunResult
from gmdh_desktop.workflow.time_order import sort_rows_by_time
from gmdh_desktop.workflow.validation_result import ValidationResult
from gmdh_engine.arrays import Ints, Mask
from gmdh_engine.fitting import choose
from gmdh_engine.i18n import make_text
from gmdh_engine.models import AdditiveModel, Model
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem
from gmdh_engine.result import Result
from gmdh_engine.statistics import LinearStatistics, linear_statistics


@dataclass(frozen=True, eq=False)
class Run(RunResult):
    """A fitted model with the table and configuration that produced it.

    `row_mask` marks the training rows. `accuracy` is None until `assess` sets it. After a manual selection,
    `automatic_selection` holds the (level, rank) that the method selected. A binary classifier predicts class
    1 where its probability exceeds `cutoff`, which starts as `default_cutoff`.
    """

    preprocessor: Preprocessor
    row_mask: Mask
    statistics: LinearStatistics | None
    accuracy: ValidationResult | None = None
    automatic_selection: tuple[int, int] | None = None
    cutoff: float = 0.5
    default_cutoff: float = 0.5

    @property
    def model(self) -> Model:
        return self.result.model

    @property
    def is_manually_selected(self) -> bool:
        return self.automatic_selection is not None

    @property
    def row_indices(self) -> Ints:
        """The training rows in the order of the engine's `Problem`."""
        return sort_rows_by_time(self.table, self.setup, np.flatnonzero(self.row_mask))

    @property
    def target_unit(self) -> str:
        unit = self.table.column(self.setup.target).unit
        return "" if unit == FRACTION_UNIT else unit

    @property
    def target_label(self) -> str:
        return append_unit(self.setup.target, self.target_unit)

    def build_problem(self, monitor: Monitor | None = None) -> Problem:
        """Rebuild the engine's `Problem`, whose arrays are too large to keep for every run."""
        return build_problem(self.table, self.setup, self.preprocessor, self.row_indices, monitor)

    @property
    def term_names(self) -> tuple[str, ...]:
        return self.preprocessor.names

    @property
    def needs_validation(self) -> bool:
        return self.accuracy is None

    @property
    def supports_prediction(self) -> bool:
        return True

    @property
    def used_row_count(self) -> int:
        return int(self.row_mask.sum())

    @property
    def input_count(self) -> int:
        return len(self.input_names)

    @property
    def input_names(self) -> tuple[str, ...]:
        """The columns that were offered to the search, including calculated ones."""
        return tuple(feature.name for feature in self.preprocessor.symbolic.features)

    @property
    def base_levels(self) -> dict[str, str]:
        if list_required_inputs(self.table, self.setup) is not None:  # Its formula names the levels itself.
            return {}
        symbolic = self.preprocessor.symbolic
        features = (symbolic.features[index] for index in symbolic.get_feature_indices(self.model))
        return {feature.name: feature.levels[0] for feature in features if feature.levels}

    @property
    def used_column_names(self) -> tuple[str, ...]:
        indices = self.preprocessor.get_feature_indices(self.model)
        return (*(self.preprocessor.features[index].name for index in indices), self.preprocessor.target)

    def has_same_rows(self, other: RunResult) -> bool:
        return (
            self.table is other.table
            and isinstance(other, Run)
            and np.array_equal(self.row_mask, other.row_mask)
        )

    def has_same_predictions(self, other: RunResult) -> bool:
        return isinstance(other, Run) and self.result is other.result and self.cutoff == other.cutoff

    def is_reproducible(self, hold_out: bool) -> bool:
        is_unmodified = (
            not (self.result.stopped or self.is_manually_selected) and self.cutoff == self.default_cutoff
        )
        return is_unmodified and self.accuracy is not None and (self.accuracy.folds == 1) == hold_out


def fit_table(table: Table, setup: RunConfig, monitor: Monitor | None = None) -> Run:
    """Fit `setup` to `table`. Raises `CancelledError` only if cancelled before any model is found."""
    monitor = monitor or Monitor()
    monitor.report(make_text("Preparing the terms"))
    return fit_prepared(prepare_data(table, setup, monitor), monitor)


def fit_prepared(prepared: PreparedData, monitor: Monitor) -> Run:
    table, setup = prepared.table, prepared.setup
    start_time = time.perf_counter()
    preprocessor, problem, result = solve_with_plain_terms(
        table, setup, prepared.preprocessor, prepared.row_indices, monitor
    )
    row_mask = np.zeros(table.row_count, dtype=np.bool_)
    row_mask[prepared.row_indices] = True
    notes = (*prepared.list_messages(), *result.notes)
    seconds = time.perf_counter() - start_time
    statistics, cutoff = _compute_statistics(problem, result), choose_default_cutoff(problem, result.model)
    return Run(
        table,
        setup,
        result,
        notes,
        seconds,
        preprocessor,
        row_mask,
        statistics,
        cutoff=cutoff,
        default_cutoff=cutoff,
    )


def select_candidate(run: Run, level: int, rank: int, monitor: Monitor | None = None) -> Run:
    """Return a copy of `run` with the candidate at (`level`, `rank`) as its model and `accuracy` reset."""
    problem = run.build_problem(monitor)
    result = choose(problem, run.setup.method, run.result, level, rank)
    original_selection = run.automatic_selection or run.result.chosen
    statistics, automatic_selection = (
        _compute_statistics(problem, result),
        None if original_selection == (level, rank) else original_selection,
    )
    return replace(
        run, result=result, statistics=statistics, accuracy=None, automatic_selection=automatic_selection
    )


def select_by_new_score(run: Run, setup: RunConfig, monitor: Monitor | None = None) -> Run | None:
    """Return the run for `setup` by rescoring the path of `run`, or None if a new search is required."""
    if replace(setup, method=run.setup.method) != run.setup or type(setup.method) is not type(
        run.setup.method
    ):
        return None
    if not setup.method.builds_path:
        return None
    problem = run.build_problem(monitor)
    if (result := setup.method.reselect(problem, run.result)) is None:
        return None
    notes = (*(note for note in run.notes if note not in run.result.notes), *result.notes)
    cutoff = choose_default_cutoff(problem, result.model)
    return replace(
        run,
        setup=setup,
        result=result,
        notes=notes,
        statistics=_compute_statistics(problem, result),
        accuracy=None,
        automatic_selection=None,
        cutoff=cutoff,
        default_cutoff=cutoff,
    )


def _compute_statistics(problem: Problem, result: Result) -> LinearStatistics | None:
    return linear_statistics(problem, result.model) if isinstance(result.model, AdditiveModel) else None
