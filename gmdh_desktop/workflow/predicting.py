"""Prediction for a table, for a single case, or along the range of one input."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from gmdh_desktop.preprocessing.features import Feature
from gmdh_desktop.tables.table import ReadOptions, Table
from gmdh_desktop.workflow.intervals import build_prediction_interval
from gmdh_desktop.workflow.model_outputs import compute_model_outputs, split_into_chunks
from gmdh_desktop.workflow.prediction_flags import compute_flags
from gmdh_desktop.workflow.run import Run
from gmdh_engine.arrays import Floats, Mask
from gmdh_engine.i18n import TranslatableText, make_plural_text, make_text
from gmdh_engine.monitor import Monitor

_CURVE_POINT_COUNT = 80


@dataclass(frozen=True, eq=False)
class Predictions:
    """`values`, `probabilities` and `vote_fractions` are as in `ModelOutputs`.

    `lower` and `upper` bound a 95% prediction interval. Each of `flags` is a (message, row mask) pair.
    """

    values: Floats
    probabilities: Floats | None
    vote_fractions: Floats | None
    classes: tuple[str, ...]
    lower: Floats | None
    upper: Floats | None
    flags: tuple[tuple[TranslatableText, Mask], ...]

    @property
    def defined(self) -> Mask:
        return np.asarray(np.isfinite(self.values))

    def describe_flags(self) -> list[TranslatableText]:
        return [
            make_plural_text("In {count} row, {flag}.", "In {count} rows, {flag}.", row_mask.sum(), flag=flag)
            for flag, row_mask in self.flags
        ]

    def get_labels(self) -> list[str]:
        """Return the predicted class names, with an empty string where there is no prediction."""
        names = np.array([*self.classes, "", str(make_text("undecided"))], dtype=object)
        return list(names[np.nan_to_num(self.values, nan=-2).astype(np.intp)])


def get_required_features(run: Run) -> tuple[Feature, ...]:
    return tuple(
        run.preprocessor.features[index] for index in run.preprocessor.get_feature_indices(run.model)
    )


def make_prediction_read_options(run: Run) -> ReadOptions:
    """Return options that read a new file with the training table's column kinds and decimal separator.

    Hidden rows are read, so that the scored file keeps every data row of its source.
    """
    separator, decimal = run.table.reading.separator, run.table.reading.decimal
    return ReadOptions(
        kinds={feature.name: feature.kind for feature in get_required_features(run)},
        missing_codes=run.table.requested_options.missing_codes,
        hidden_rows="read",
        century=run.table.requested_options.century,
        column_prefix=run.table.requested_options.column_prefix,
        default_missing_codes={
            name: source.missing_codes
            for name, source in run.table.column_sources.items()
            if source.missing_codes
        },
        default_decimals={separator: decimal, "none": decimal} if separator and decimal else {},
    )


def predict_table(run: Run, table: Table, monitor: Monitor | None = None) -> Predictions:
    """Predict every row of `table`. Columns are matched by name; only those in the formula are required."""
    return predict_raw(
        run,
        run.preprocessor.extract_raw_values(table, run.preprocessor.get_feature_indices(run.model)),
        monitor,
    )


def predict_case(run: Run, case: Mapping[str, float]) -> Predictions:
    """Predict one row from raw values (see `Feature`) by column name. Omitted features take typical
    values.
    """
    return predict_raw(run, _repeat_case(run, case, 1))


def compute_what_if_curve(
    run: Run, case: Mapping[str, float], feature_name: str
) -> tuple[Floats, Predictions]:
    """Vary `feature_name` over its training range in `case`, and return (its raw values, predictions)."""
    index, feature = next((i, s) for i, s in enumerate(run.preprocessor.features) if s.name == feature_name)
    point_count = len(feature.levels) or (2 if feature.is_binary else _CURVE_POINT_COUNT)
    raw_values = _repeat_case(run, case, point_count)
    raw_values[index] = np.linspace(feature.minimum, feature.maximum, point_count)
    return raw_values[index], predict_raw(run, raw_values)


def predict_raw(run: Run, raw_values: Sequence[Floats], monitor: Monitor | None = None) -> Predictions:
    preprocessor, model = run.preprocessor, run.model
    row_indices = np.arange(len(raw_values[0]))
    outputs = compute_model_outputs(preprocessor, model, raw_values, row_indices, monitor, run.cutoff)
    values, lower, upper = outputs.values, None, None
    if outputs.probabilities is None and (interval := build_prediction_interval(run)):
        lower, upper = np.empty((2, len(row_indices)))
        with np.errstate(all="ignore"):
            for chunk in split_into_chunks(preprocessor, row_indices):
                lower[chunk], upper[chunk] = interval.compute_bounds(
                    values[chunk], preprocessor.build_matrix(raw_values, chunk, monitor)
                )
    classes = model.class_labels
    return Predictions(
        values,
        outputs.probabilities,
        outputs.vote_fractions,
        classes,
        lower,
        upper,
        compute_flags(run, raw_values, outputs),
    )


def _repeat_case(run: Run, case: Mapping[str, float], row_count: int) -> list[Floats]:
    return [
        np.full(row_count, float(case.get(feature.name, feature.typical)))
        for feature in run.preprocessor.features
    ]
