"""Remarks on the rows whose prediction is missing or doubtful."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from gmdh_desktop.preprocessing.expansion import MAX_LEVELS
from gmdh_desktop.preprocessing.features import UNKNOWN_CATEGORY, Feature
from gmdh_desktop.preprocessing.preprocessor import get_output_limits
from gmdh_desktop.workflow.model_outputs import ModelOutputs
from gmdh_desktop.workflow.run import Run
from gmdh_engine.arrays import Floats, Mask
from gmdh_engine.ensembles import resolve_votes
from gmdh_engine.i18n import TranslatableText, make_text

type Flag = tuple[TranslatableText, Mask]

# A prediction is far out if it passes the target's training range by this fraction of that range.
_FAR_OUT_MARGIN = 0.2
_ROUNDING_TOLERANCE = 1e-9


def compute_flags(run: Run, raw_values: Sequence[Floats], outputs: ModelOutputs) -> tuple[Flag, ...]:
    """Return the flags that apply to any row. Those on the prediction itself come first."""
    flags = list(_iter_value_flags(run, outputs)) if outputs.probabilities is None else []
    unexplained = ~outputs.defined
    for index in run.preprocessor.get_feature_indices(run.model):
        feature = run.preprocessor.features[index]
        flags += _iter_input_flags(feature, raw_values[index])
        if not feature.is_imputed:
            unexplained &= ~np.isnan(raw_values[index])
    flags += _iter_calculated_flags(run, raw_values)
    flags.append((make_text("the formula has no value for these inputs"), unexplained))
    if outputs.vote_fractions is not None:
        is_tied = resolve_votes(outputs.vote_fractions.T, "majority").tied & (outputs.values >= 0)
        flags.append((make_text("the vote is tied"), is_tied))
    return tuple((message, row_mask) for message, row_mask in flags if row_mask.any())


def _iter_calculated_flags(run: Run, raw_values: Sequence[Floats]) -> Iterator[Flag]:
    """Flag a calculated input outside its range, which can happen while each operand is inside its own."""
    symbolic, definitions = run.preprocessor.symbolic, run.preprocessor.definitions
    for feature in (symbolic.features[index] for index in symbolic.get_feature_indices(run.model)):
        if feature.name in definitions:
            with np.errstate(all="ignore"):
                values = definitions[feature.name].evaluate(raw_values)
            yield _make_range_flag(feature, values)


def _iter_value_flags(run: Run, outputs: ModelOutputs) -> Iterator[Flag]:
    targets, values = run.table.column(run.setup.target).values[run.row_mask], outputs.values
    minimum, maximum = float(targets.min()), float(targets.max())
    margin, tolerance = _FAR_OUT_MARGIN * (maximum - minimum), _ROUNDING_TOLERANCE * (maximum - minimum)
    yield (
        make_text(
            "the prediction is far outside the known values, {low} to {high}", low=minimum, high=maximum
        ),
        (values < minimum - margin) | (values > maximum + margin),
    )
    formula = replace(run.preprocessor, is_non_negative=False).build_formula(run.model)
    low, high = get_output_limits(formula[-1].expression)
    yield make_text("the prediction is held at its cap of {limit}", limit=high), values >= high - tolerance
    yield make_text("the prediction is held at its cap of {limit}", limit=low), (values == low) & (low != 0)
    yield (
        make_text("the formula gives less than 0, which counts as 0"),
        values > outputs.formula_values + tolerance,
    )


def _iter_input_flags(feature: Feature, values: Floats) -> Iterator[Flag]:
    name = feature.name
    if feature.is_imputed:
        yield make_text("“{column}” is empty and was filled in", column=name), np.isnan(values)
    else:
        yield make_text("“{column}” is empty", column=name), np.isnan(values)
    if feature.kind == "category":
        yield (
            make_text(
                "“{column}” has a new value, treated as “{level}”", column=name, level=feature.levels[0]
            ),
            values == UNKNOWN_CATEGORY,
        )
        yield (
            make_text(
                "“{column}” has a rare value, treated as “{level}”", column=name, level=feature.levels[0]
            ),
            values >= MAX_LEVELS,
        )
    else:
        yield _make_range_flag(feature, values)


def _make_range_flag(feature: Feature, values: Floats) -> Flag:
    tolerance = _ROUNDING_TOLERANCE * (feature.maximum - feature.minimum)  # For converted units.
    return (
        make_text("“{column}” is outside the range that the model learned from", column=feature.name),
        (values < feature.minimum - tolerance) | (values > feature.maximum + tolerance),
    )
