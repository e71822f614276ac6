"""The search plot of model averaging: the error as more models are averaged."""

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.i18n import make_text
from gmdh_engine.models import LinearModel
from gmdh_engine.result import Candidate, Level

AXIS_LABELS = (make_text("Models averaged"), make_text("Typical error one period ahead"))


def build_levels(
    predictions: Floats, actual: Floats, weights: Floats, model: LinearModel
) -> tuple[Level, ...]:
    """Return one level for the average of the best 1, 2, 4... models, scored by MAE on the second half."""
    order = np.argsort(-weights, kind="stable")
    scored_periods = np.flatnonzero(~np.isnan(actual))
    scored_periods = scored_periods[len(scored_periods) // 2 :]
    sizes = sorted({min(2**power, len(order)) for power in range(len(order).bit_length() + 1)})
    levels = []
    for previous_size, size in zip([0, *sizes], sizes, strict=False):
        best = order[:size]
        mean = predictions[np.ix_(scored_periods, best)] @ weights[best] / weights[best].sum()
        error = float(np.abs(mean - actual[scored_periods]).mean())
        levels.append(Level(size, error, (Candidate(model.terms, error),), size - previous_size))
    return tuple(levels)
