"""Cross-validation of a finished subset search, for comparison with the score that selected its size."""

from dataclasses import replace

import numpy as np

from gmdh_desktop.workflow.planning import estimate_fit_cost
from gmdh_desktop.workflow.run import Run
from gmdh_engine.fitting import solve
from gmdh_engine.i18n import make_text
from gmdh_engine.method import Method
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem
from gmdh_engine.result import Level
from gmdh_engine.splits import make_folds
from gmdh_engine.subsets import CV_STANDARD_ERROR, PathMethod

_MAX_QUICK_SECONDS = 2.0
_FOLD_COUNT = 10


def can_validate_sizes(run: Run) -> bool:
    """Return whether `cross_validate_sizes` can add a validation error that `run` lacks."""
    scores = run.result.levels[0].scores if run.result.levels else {}
    return run.setup.method.builds_path and bool(scores) and "cv" not in scores


def is_validation_quick(run: Run) -> bool:
    cost = estimate_fit_cost(run.table, run.setup, run.row_indices, run.preprocessor)
    return (1 + getattr(run.setup.method, "folds", _FOLD_COUNT)) * cost.seconds <= _MAX_QUICK_SECONDS


def cross_validate_sizes(run: Run, monitor: Monitor) -> tuple[Level, ...]:
    """Return the levels of `run` with their mean squared validation error. Raises `CancelledError`."""
    problem, method, levels = run.build_problem(monitor), run.setup.method, run.result.levels
    if isinstance(method, PathMethod):
        validated_levels = solve(problem, replace(method, score="cv", keep=1), monitor).levels
        monitor.raise_if_cancelled()
        errors_by_size = {
            level.size: {name: level.scores[name] for name in ("cv", CV_STANDARD_ERROR)}
            for level in validated_levels
        }
    else:
        errors = _cross_validate_steps(problem, method, len(levels), monitor)
        errors_by_size = {step: {"cv": error} for step, error in enumerate(errors)}

    def add_errors(level: Level) -> Level:
        # As in a fold, the largest smaller model represents a size that the path lacks.
        size = max((size for size in errors_by_size if size <= level.size), default=min(errors_by_size))
        return replace(level, scores=level.scores | errors_by_size[size])

    return tuple(map(add_errors, levels))


def _cross_validate_steps(problem: Problem, method: Method, step_count: int, monitor: Monitor) -> list[float]:
    """Repeat the search without each fold. Its last model represents the steps that it does not reach."""
    folds = make_folds(problem, _FOLD_COUNT, 0, "random")
    error_sums, row_count = np.zeros(step_count), 0
    for index, (train_folds, validation_fold) in enumerate(folds.splits):
        monitor.report(make_text("Cross-validating"), index / len(folds.splits))
        train = problem.select_rows(folds.get_row_indices(*train_folds))
        validation = problem.select_rows(folds.get_row_indices(validation_fold))
        levels = solve(train, method, monitor.make_silent()).levels
        for step in monitor.iter_until_cancelled(range(step_count)):
            model = method.build_model(train, levels[min(step, len(levels) - 1)].models[0])
            error_sums[step] += np.sum((model.predict(validation.X) - validation.y) ** 2)
        row_count += validation.row_count
    return [float(error_sum / row_count) for error_sum in error_sums]
