"""The fitted responses: which run predicts each target, and its evaluation on the optimizer's inputs."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from gmdh_desktop.optimization.goal import format_literal
from gmdh_desktop.preprocessing.features import Feature
from gmdh_desktop.tables.table import Column
from gmdh_desktop.workflow.intervals import build_prediction_interval
from gmdh_desktop.workflow.model_outputs import compute_model_outputs
from gmdh_desktop.workflow.predicting import get_required_features
from gmdh_desktop.workflow.result import RunResult
from gmdh_desktop.workflow.run import Run
from gmdh_engine.arrays import Floats
from gmdh_engine.errors import DataError
from gmdh_engine.i18n import make_text
from gmdh_engine.language import quote_name


def select_response_runs(run_results: Sequence[RunResult], selected: RunResult | None = None) -> list[Run]:
    """Return one run for each target, in order of first appearance: `selected`, or else the latest."""
    runs = (result for result in (*run_results, selected) if isinstance(result, Run))
    return list({run.setup.target: run for run in runs}.values())


def order_responses(runs: Mapping[str, Run], required_targets: Collection[str]) -> list[Run]:
    """Return the runs of `required_targets`, each after the runs of the targets that are its inputs.

    A target that is not required, and whose model depends on itself through other models, is left out, and so
    remains an ordinary input.
    """
    parents = {
        target: [feature.name for feature in get_required_features(run) if feature.name in runs]
        for target, run in runs.items()
    }

    def is_cyclic(target: str) -> bool:
        ancestors = set(parents[target])
        for _ in runs:
            ancestors |= {parent for name in ancestors for parent in parents[name]}
        return target in ancestors

    ordered: dict[str, Run] = {}

    def add_response(target: str, path: tuple[str, ...]) -> None:
        if target in path:
            message = make_text(
                "The models of {names} use each other as inputs. Fit them again without the other responses.",
                names=path[path.index(target) :],
            )
            raise DataError("cyclic_responses", message)
        for parent in parents[target]:
            if parent in required_targets or not is_cyclic(parent):
                add_response(parent, (*path, target))
        ordered[target] = runs[target]

    for target in required_targets:
        add_response(target, ())
    return list(ordered.values())


def describe_target(run: Run) -> Feature:
    """Return the target of `run` as an input of other models and expressions."""
    labels = run.model.class_labels
    return Feature(run.setup.target, "category" if labels else "number", 0, 0, 0, labels)


def format_default_objective(run: Run) -> str:
    """Return the expression of the prediction of `run`, or of the probability of its last class."""
    name, labels = quote_name(run.setup.target), run.model.class_labels
    return f"({name} = {format_literal(labels[-1])})" if labels else name


class Response:
    """The model of `run` as a function of values that are encoded as `features` describes."""

    def __init__(self, run: Run, features: Mapping[str, Feature]) -> None:
        self.run, self.target = run, run.setup.target
        self.interval = None if run.model.class_labels else build_prediction_interval(run)
        self.input_names = [feature.name for feature in get_required_features(run)]
        # Runs number the levels of one category differently.
        self._raw_values_by_code = {
            feature.name: _encode_levels(feature, features[feature.name].levels)
            for feature in get_required_features(run)
            if features[feature.name].levels
        }

    def build_raw_values(self, values: Mapping[str, Floats], row_count: int) -> list[Floats]:
        def build_column(feature: Feature) -> Floats:
            if feature.name not in self.input_names:
                return np.full(row_count, float(feature.typical))
            if (raw_values := self._raw_values_by_code.get(feature.name)) is None:
                return values[feature.name]
            return raw_values[np.nan_to_num(values[feature.name], nan=-1).astype(np.intp)]

        return [build_column(feature) for feature in self.run.preprocessor.features]

    def predict(self, raw_values: Sequence[Floats]) -> tuple[Floats, Floats | None]:
        """Return the predicted values or class codes, and the class probabilities."""
        run, row_indices = self.run, np.arange(len(raw_values[0]))
        outputs = compute_model_outputs(
            run.preprocessor, run.model, raw_values, row_indices, None, run.cutoff
        )
        return outputs.values, outputs.probabilities

    def compute_bounds(self, raw_values: Sequence[Floats], predicted: Floats) -> tuple[Floats, Floats]:
        if self.interval is None:
            message = make_text(
                "“{target}” has no interval, as its error on unseen rows is not measured yet.",
                target=self.target,
            )
            raise DataError("no_interval", message)
        X = self.run.preprocessor.build_matrix(raw_values, np.arange(len(predicted)))
        return self.interval.compute_bounds(predicted, X)


def _encode_levels(feature: Feature, levels: tuple[str, ...]) -> Floats:
    """Return the raw value of `feature` for each of `levels`, then NaN for the code -1."""
    if feature.kind == "number":  # The levels are the numeric classes of another response.
        return np.array([*map(float, levels), np.nan])
    column = Column(feature.name, "category", np.arange(len(levels)), levels)
    return np.append(feature.encode_column(column), np.nan)
