"""Permutation importance, which ranks the inputs of a model of any family."""

from collections import defaultdict

import numpy as np

from gmdh_desktop.common.elements import BLUE, Chart, Layer
from gmdh_desktop.common.formatting import format_percent
from gmdh_desktop.reports.model_view import ModelView
from gmdh_engine.arrays import Floats
from gmdh_engine.i18n import tr
from gmdh_engine.models import Classifier
from gmdh_engine.monitor import Monitor

# A small table is repeated up to `_MAX_ROWS`, so that the result depends little on one permutation.
_MIN_ROWS, _MAX_ROWS, _MAX_TOTAL_ELEMENTS = 100, 2_000, 50_000_000
_MAX_PLOTTED_INPUTS = 15


def compute_importances(view: ModelView, monitor: Monitor | None = None) -> dict[int, float]:
    """Return each used feature's fraction of the total importance, by index, largest first.

    Importance is the mean squared change in the prediction, or in the class probabilities, when the
    feature's values are permuted. For a least-squares fit, that is the expected rise in its squared error.
    """
    preprocessor, model = view.run.preprocessor, view.run.model
    if len(view.indices) < 2:
        return dict.fromkeys(preprocessor.get_feature_indices(model), 1.0)
    cost_per_row = len(view.indices) * (len(preprocessor.terms) + model.size)
    row_count = min(max(_MAX_TOTAL_ELEMENTS // cost_per_row, _MIN_ROWS), _MAX_ROWS)
    rng = np.random.default_rng(0)
    # Sorting by the target first keeps the result independent of most reorderings of the table.
    order = np.argsort(view.actual, kind="stable")
    sample = np.resize(rng.permutation(order), row_count // len(order) * len(order) or row_count)
    permuted_sample = rng.permutation(sample)
    X = preprocessor.build_matrix(view.raw_values, sample, monitor)
    raw_values = [values[sample] for values in view.raw_values]
    columns_by_feature = defaultdict(list)
    for column in model.inputs:
        for index in preprocessor.terms[column].inputs:
            columns_by_feature[index].append(column)

    def predict() -> Floats:
        if isinstance(model, Classifier):
            return model.probabilities(X)
        return np.array(model.predict(X), dtype=np.float64)

    with np.errstate(all="ignore"):
        baseline, changes = predict(), {}
        # A combination of values unlike any row can give a huge prediction, which must not dominate.
        max_change = np.nanmax(baseline) - np.nanmin(baseline)
        for index, columns in columns_by_feature.items():
            if monitor is not None:
                monitor.raise_if_cancelled()
            saved_columns, saved_values = X[:, columns], raw_values[index]
            raw_values[index] = view.raw_values[index][permuted_sample]
            for column in columns:
                X[:, column] = preprocessor.terms[column].evaluate(raw_values)
            relative_changes = np.minimum(np.abs(predict() - baseline) / max_change, 1.0)
            changes[index] = float(np.nansum(relative_changes**2))
            X[:, columns], raw_values[index] = saved_columns, saved_values
    total = sum(changes.values()) or 1.0
    return {index: changes[index] / total for index in sorted(changes, key=lambda i: (-changes[i], i))}


def build_importance_chart(view: ModelView, importances: dict[int, float]) -> Chart:
    indices = list(importances)[:_MAX_PLOTTED_INPUTS][::-1]
    percentages = np.array([100 * importances[index] for index in indices])
    positions, zeros = np.arange(len(indices), dtype=np.float64), np.zeros(len(indices))
    stem_x = np.column_stack([zeros, percentages, zeros + np.nan]).ravel()
    texts = tuple(format_percent(importances[index]) for index in indices)
    notes = [tr("How much the predictions change when the values of an input are shuffled.")]
    if len(importances) > len(indices):
        notes.append(
            tr("The first {shown} of {inputs} inputs are shown.", shown=len(indices), inputs=len(importances))
        )
    return Chart(
        tr("Importance of the inputs"),
        tr("Share of the importance, %"),
        "",
        (
            Layer("line", stem_x, np.repeat(positions, 3), colour=BLUE),
            Layer("points", percentages, positions, colour=BLUE, texts=texts),
        ),
        y_ticks=tuple(view.features[index].name for index in indices),
        note=" ".join(notes),
    )
