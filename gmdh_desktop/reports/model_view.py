"""A model as a function of the inputs that the user chose, with a sample of its training rows."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from gmdh_desktop.preprocessing.features import SECONDS_PER_DAY, Feature
from gmdh_desktop.reports.sampling import describe_sample, sample_plot_indices
from gmdh_desktop.workflow.assessing import get_actual_values
from gmdh_desktop.workflow.model_outputs import ModelOutputs, compute_model_outputs
from gmdh_desktop.workflow.predicting import Predictions, predict_raw
from gmdh_desktop.workflow.run import Run
from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.i18n import tr

type Case = Mapping[int, Floats | float]


@dataclass(frozen=True, eq=False)
class ModelView:
    """In `run`, a calculated column is a feature of its own. `indices` are the features that the model uses.

    `row_indices` are the sampled table rows, with each feature's `raw_values` and the `actual` target or
    class code. A case maps feature indices to raw values; the other features take their typical values.
    """

    run: Run
    indices: tuple[int, ...]
    row_indices: Ints
    raw_values: list[Floats]
    actual: Floats

    @property
    def features(self) -> tuple[Feature, ...]:
        return self.run.preprocessor.features

    @property
    def classes(self) -> tuple[str, ...]:
        return tuple(map(str, self.run.model.class_labels))

    def compute_outputs(self, case: Case) -> ModelOutputs:
        run, raw_values = self.run, self._expand_case(case)
        row_indices = np.arange(len(raw_values[0]))
        return compute_model_outputs(run.preprocessor, run.model, raw_values, row_indices, None, run.cutoff)

    def predict_with_interval(self, case: Case) -> Predictions:
        return predict_raw(self.run, self._expand_case(case))

    def get_sample_case(self, *indices: int) -> dict[int, Floats]:
        return {index: self.raw_values[index] for index in indices}

    def describe_fixed_inputs(self, *varied_indices: int) -> str:
        has_others = not set(self.indices) <= set(varied_indices)
        return tr("The other inputs are at their typical values.") if has_others else ""

    def build_note(self, *sentences: str) -> str:
        sampling_note = describe_sample(len(self.row_indices), self.run.used_row_count)
        return " ".join(filter(None, [*sentences, sampling_note]))

    def _expand_case(self, case: Case) -> list[Floats]:
        shape = np.broadcast_shapes((1,), *map(np.shape, case.values()))
        values = (case.get(index, feature.typical) for index, feature in enumerate(self.features))
        return [np.broadcast_to(np.asarray(value, dtype=np.float64), shape) for value in values]


def create_model_view(run: Run) -> ModelView:
    run = replace(run, preprocessor=run.preprocessor.symbolic)
    indices, sample = list_plotted_inputs(run), sample_plot_indices(run.used_row_count)
    row_indices = run.row_indices[sample]
    raw_values = run.preprocessor.extract_raw_values(run.table, indices, row_indices)
    return ModelView(run, indices, row_indices, raw_values, get_actual_values(run)[sample])


def list_plotted_inputs(run: Run) -> tuple[int, ...]:
    """Return the symbolic features of the model. A constant is plotted against a table's only input."""
    symbolic = run.preprocessor.symbolic
    return symbolic.get_feature_indices(run.model) or ((0,) if len(symbolic.features) == 1 else ())


def is_continuous(feature: Feature) -> bool:
    return not feature.levels and not feature.is_binary and feature.minimum < feature.maximum


def make_grid(feature: Feature, point_count: int) -> Floats:
    """Return `point_count` raw values over the training range, or each value of a discrete feature."""
    count = point_count if is_continuous(feature) else len(feature.levels) or 2
    return np.linspace(feature.minimum, feature.maximum, count)


def convert_to_axis(feature: Feature, raw_values: Floats) -> Floats:
    return raw_values * SECONDS_PER_DAY if feature.kind == "date" else raw_values


def get_tick_labels(feature: Feature) -> tuple[str, ...]:
    return tuple(level or tr("(empty)") for level in feature.levels)
