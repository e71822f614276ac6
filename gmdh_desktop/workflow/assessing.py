"""Cross-validation of the whole pipeline: preprocessing, model selection and fitting repeat in each fold."""

from dataclasses import dataclass, replace

import numpy as np

from gmdh_desktop.preprocessing.features import factorize_column
from gmdh_desktop.preprocessing.preprocessor import Preprocessor
from gmdh_desktop.preprocessing.row_selection import UsableData
from gmdh_desktop.workflow.folds import split_into_folds
from gmdh_desktop.workflow.intervals import estimate_width_profile
from gmdh_desktop.workflow.model_outputs import compute_model_outputs
from gmdh_desktop.workflow.plain_terms import solve_with_plain_terms
from gmdh_desktop.workflow.planning import (
    fit_preprocessor,
    get_group_ids,
    select_training_data,
)
from gmdh_desktop.workflow.run import Run
from gmdh_desktop.workflow.significance import compute_signal_p_value
from gmdh_desktop.workflow.time_order import get_row_times
from gmdh_desktop.workflow.validation_result import ValidationResult
from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.errors import InputError, OptionError
from gmdh_engine.fitting import choose
from gmdh_engine.i18n import make_text
from gmdh_engine.method import Method
from gmdh_engine.models import Model
from gmdh_engine.monitor import Monitor
from gmdh_engine.replicates import find_replicate_groups

# Above this row count, one fold is used as a hold-out set.
MAX_CROSS_VALIDATION_ROWS = 50_000
# Errors in time order are correlated, so their standard error is computed from this many blocks.
_TIME_BLOCK_COUNT = 8
# Expected errors in a fold, whose smaller training set can make a column constant.
_DEGENERATE_FOLD_ERROR_CODES = (
    "constant_target",
    "no_inputs",
    "too_few_rows",
    "too_many_terms",
    "one_group",
    "expression",
)


@dataclass(frozen=True, eq=False)
class _FoldOutputs:
    """The outputs for a fold's validation rows. See `ValidationResult`."""

    predicted: Floats
    probabilities: Floats
    critical_cutoffs: Floats | None = None

    def get_critical_cutoffs(self) -> Floats:
        return self.probabilities[:, [1, 1]] if self.critical_cutoffs is None else self.critical_cutoffs


def assess(run: Run, monitor: Monitor | None = None, hold_out: bool | None = None) -> Run:
    """Return a copy of `run` with `accuracy` set.

    The folds depend only on the table and the rows used, so runs are comparable.
    """
    monitor = monitor or Monitor()
    usable = select_training_data(run.table, run.setup)
    row_indices, actual = usable.row_indices, get_actual_values(run)
    class_count, group_ids = len(run.model.class_labels), _get_fold_groups(run, usable)
    folds = split_into_folds(run.table, run.setup, row_indices, actual, group_ids)
    if len(row_indices) > MAX_CROSS_VALIDATION_ROWS if hold_out is None else hold_out:
        folds = folds[-1:]

    fold_outputs, baselines, failed_fold_count = [], [], 0
    for fold_index, fold in enumerate(folds):
        monitor.report(make_text("Checking on unseen rows"), fold_index / len(folds))
        baseline_value, class_priors = compute_baseline(actual[fold.train], class_count)
        baselines.append(np.full(len(fold.validation), baseline_value))
        outputs = _FoldOutputs(baselines[-1].copy(), np.tile(class_priors, (len(fold.validation), 1)))
        if fitted := _fit_fold(run, usable, row_indices[np.sort(fold.train)], monitor.make_silent()):
            outputs = _predict_fold(run, *fitted, row_indices[fold.validation], outputs, monitor)
        else:
            failed_fold_count += 1
        fold_outputs.append(outputs)
    positions = np.concatenate([fold.validation for fold in folds])
    is_ordered = run.setup.is_ordered
    signal_p_value = compute_signal_p_value(usable, run.setup, actual, group_ids)
    if is_ordered:
        group_ids = np.zeros(len(actual), np.intp)
        group_ids[positions] = np.arange(len(positions)) * _TIME_BLOCK_COUNT // len(positions)
    has_votes = any(outputs.critical_cutoffs is not None for outputs in fold_outputs)
    validation = ValidationResult(
        row_indices[positions],
        actual[positions],
        np.concatenate([outputs.predicted for outputs in fold_outputs]),
        np.concatenate(baselines),
        len(folds),
        np.concatenate([outputs.probabilities for outputs in fold_outputs]) if class_count else None,
        groups=None if group_ids is None else group_ids[positions],
        failed_fold_count=failed_fold_count,
        critical_cutoffs=np.concatenate([o.get_critical_cutoffs() for o in fold_outputs])
        if has_votes
        else None,
        signal_p_value=signal_p_value,
        is_ordered=is_ordered,
    )
    if not class_count:
        validation = replace(validation, width_profile=estimate_width_profile(run, validation))
    run = replace(run, accuracy=validation)
    return run if run.cutoff == 0.5 else apply_cutoff(run, run.cutoff)


def apply_cutoff(run: Run, cutoff: float) -> Run:
    """Return a copy of the binary `run` that predicts class 1 where its probability exceeds `cutoff`."""
    if len(run.model.class_labels) != 2 or not 0 <= cutoff <= 1:
        raise OptionError(
            "cutoff", make_text("A cut-off lies between 0 and 1, and needs exactly two classes.")
        )
    validation = run.accuracy
    if validation is not None and validation.probabilities is not None:
        default_predicted = (
            validation.predicted
            if validation.default_cutoff_predicted is None
            else validation.default_cutoff_predicted
        )
        limits = (
            validation.probabilities[:, [1, 1]]
            if validation.critical_cutoffs is None
            else validation.critical_cutoffs
        )
        cutoff_predicted = np.select([cutoff < limits[:, 0], cutoff >= limits[:, 1]], [1.0, 0.0], -1.0)
        if cutoff == 0.5:
            validation = replace(validation, predicted=default_predicted, default_cutoff_predicted=None)
        else:
            validation = replace(
                validation, predicted=cutoff_predicted, default_cutoff_predicted=default_predicted
            )
    return replace(run, accuracy=validation, cutoff=cutoff)


def get_actual_values(run: Run) -> Floats:
    """Return the target on the fitted rows, as numbers or as indices into the model's classes."""
    target = run.table.column(run.setup.target)
    if not run.model.class_labels:
        return np.asarray(target.values[run.row_indices], dtype=np.float64)
    labels, codes = factorize_column(target)
    code_by_label = {label: code for code, label in enumerate(run.model.class_labels)}
    return np.array([code_by_label.get(label, -1) for label in labels], dtype=np.float64)[
        codes[run.row_indices]
    ]


def compute_baseline(actual: Floats, class_count: int) -> tuple[float, Floats]:
    """Return (mean, empty array) if `class_count` is 0, otherwise (majority class code, class priors)."""
    if not class_count:
        return float(actual.mean()), np.empty(0)
    codes = actual.astype(np.intp)
    class_priors = np.bincount(codes, minlength=class_count) / len(codes)
    # Ties go to the class that occurs first in `actual`, so the result does not depend on the labels.
    return float(codes[np.argmax(class_priors[codes])]), class_priors


def _get_fold_groups(run: Run, usable: UsableData) -> Ints | None:
    """Return each row's group id: from the group column if set, otherwise from equal times or replicates.

    Replicates are detected on the raw inputs, so every method gets the same groups.
    """
    if run.setup.group is None and run.setup.time_columns:
        return np.unique(get_row_times(run.table, run.setup)[usable.row_indices], return_inverse=True)[1]
    if run.setup.group is not None or run.setup.is_ordered:
        return get_group_ids(run.table, run.setup, usable.row_indices)
    columns = (column.values[usable.row_indices] for column in usable.inputs)
    return find_replicate_groups(columns, len(usable.row_indices), sum(map(len, run.preprocessor.blocks)))


def _get_fold_method(run: Run) -> Method:
    """Return the method to fit in each fold, with effort="bounded" if the full fit was not exact.

    Otherwise every fold would exhaust the time budget again.
    """
    return run.setup.method if run.result.exact else run.setup.method.make_bounded()


def _fit_fold(
    run: Run, usable: UsableData, row_indices: Ints, monitor: Monitor
) -> tuple[Preprocessor, Model] | None:
    try:
        preprocessor = fit_preprocessor(run.table, run.setup, usable, row_indices, monitor)
        setup = replace(run.setup, method=_get_fold_method(run))
        preprocessor, problem, result = solve_with_plain_terms(
            run.table, setup, preprocessor, row_indices, monitor, with_levels=run.is_manually_selected
        )
    except InputError as error:
        if error.code in _DEGENERATE_FOLD_ERROR_CODES:
            return None
        raise
    monitor.raise_if_cancelled()
    if run.is_manually_selected and run.result.chosen is not None and result.levels:
        # Repeat a manual selection by level size and rank. Reusing its terms would leak the validation rows,
        # on which they were selected.
        selected_level, rank = run.result.chosen
        size = run.result.levels[selected_level].size
        nonempty_levels = [index for index, level in enumerate(result.levels) if level.models]
        level = min(
            nonempty_levels,
            key=lambda index: (abs(result.levels[index].size - size), abs(index - selected_level)),
        )
        result = choose(
            problem, run.setup.method, result, level, min(rank, len(result.levels[level].models) - 1)
        )
    return preprocessor, result.model


def _predict_fold(
    run: Run,
    preprocessor: Preprocessor,
    model: Model,
    row_indices: Ints,
    baseline: _FoldOutputs,
    monitor: Monitor,
) -> _FoldOutputs:
    """Return the outputs of `model`, with those of `baseline` wherever it has none."""
    outputs = compute_model_outputs(
        preprocessor,
        model,
        preprocessor.extract_raw_values(run.table, preprocessor.get_feature_indices(model)),
        row_indices,
        monitor,
    )
    defined = outputs.defined
    if outputs.probabilities is None:
        return replace(baseline, predicted=np.where(defined, outputs.values, baseline.predicted))
    predicted, probabilities = baseline.predicted.copy(), baseline.probabilities.copy()
    class_codes = np.array([*(run.model.class_labels.index(label) for label in model.class_labels), -1])
    predicted[defined] = class_codes[outputs.values[defined].astype(np.intp)]
    probabilities[defined] = 0.0
    probabilities[np.flatnonzero(defined)[:, None], class_codes[:-1]] = outputs.probabilities[defined]
    if outputs.critical_cutoffs is None or probabilities.shape[1] != 2:
        return _FoldOutputs(predicted, probabilities)
    critical_cutoffs = np.where(defined[:, None], outputs.critical_cutoffs, baseline.get_critical_cutoffs())
    return _FoldOutputs(predicted, probabilities, critical_cutoffs)
