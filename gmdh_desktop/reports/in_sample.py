"""A model's predictions on its training rows."""

from collections.abc import Iterator

import numpy as np

from gmdh_desktop.workflow.assessing import compute_baseline, get_actual_values
from gmdh_desktop.workflow.model_outputs import compute_model_outputs
from gmdh_desktop.workflow.run import Run
from gmdh_desktop.workflow.validation_result import ValidationResult
from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.monitor import Monitor

_CHUNK_ELEMENTS = 500_000


def evaluate_in_sample(run: Run, monitor: Monitor | None = None) -> ValidationResult:
    """Return the in-sample predictions, with `folds` set to 0 because no row was held out."""
    preprocessor, row_indices, actual = run.preprocessor, run.row_indices, get_actual_values(run)
    raw_values = preprocessor.extract_raw_values(run.table, preprocessor.get_feature_indices(run.model))
    outputs = compute_model_outputs(preprocessor, run.model, raw_values, row_indices, monitor, run.cutoff)
    defined, predicted, probabilities = (
        outputs.defined,
        outputs.values,
        outputs.probabilities,
    )
    baseline_value, _ = compute_baseline(actual, 0 if probabilities is None else probabilities.shape[1])
    baseline = np.full(defined.sum(), baseline_value)
    return ValidationResult(
        row_indices[defined],
        actual[defined],
        predicted[defined],
        baseline,
        0,
        None if probabilities is None else probabilities[defined],
    )


def iter_matrix_chunks(run: Run, row_indices: Ints, monitor: Monitor | None = None) -> Iterator[Floats]:
    """Yield the design matrix of `row_indices` in chunks. Only the columns that the model uses are valid."""
    preprocessor = run.preprocessor
    raw_values = preprocessor.extract_raw_values(run.table, preprocessor.get_feature_indices(run.model))
    chunk_size = _CHUNK_ELEMENTS // len(preprocessor.terms) + 1
    return (
        preprocessor.build_matrix(raw_values, row_indices[start : start + chunk_size], monitor)
        for start in range(0, len(row_indices), chunk_size)
    )
