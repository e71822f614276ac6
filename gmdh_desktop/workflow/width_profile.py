"""The half-width of a prediction interval as a piecewise linear function of the prediction."""

import math
from dataclasses import dataclass

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.expressions import Expression, Hinge, Sum
from gmdh_engine.serializable import Serializable

_KNOT_COUNTS = (2, 3, 5, 9)
_MIN_ROWS_PER_KNOT = 12
_MIN_KNOT_SPACING = 1e-7
_MAX_ROWS = 20_000
_ITERATION_COUNT = 25
# The log-likelihood that each further knot must gain.
_KNOT_PENALTY = 1.5
# An end knot rests on few rows, so its scale is at least this fraction of its neighbour's.
_MIN_END_RATIO = 0.4
_MIN_ROWS_FOR_LOCAL_QUANTILE = 30


@dataclass(frozen=True, eq=False)
class WidthProfile(Serializable):
    """`half_widths` at the ascending predictions `knots`."""

    knots: Floats
    half_widths: Floats

    def build_expression(self, prediction: Expression) -> Expression:
        """Interpolate between the knots. Beyond them the width continues to grow, but does not shrink."""
        knots, slopes = self.knots.tolist(), (np.diff(self.half_widths) / np.diff(self.knots)).tolist()
        hinges = (Hinge(prediction, knots[0], increasing=False), *(Hinge(prediction, knot) for knot in knots))
        slope_changes = np.diff([0.0, *slopes, max(slopes[-1], 0.0)]).tolist()
        return Sum(hinges, (max(-slopes[0], 0.0), *slope_changes), float(self.half_widths[0]))


def fit_width_profile(predictions: Floats, errors: Floats, coverage: float) -> WidthProfile | None:
    """Fit the `coverage` quantile of the absolute `errors`, or return None if a constant describes them."""
    sample = np.lexsort((errors, predictions))[:: len(errors) // _MAX_ROWS + 1]
    predictions, errors = predictions[sample], errors[sample]
    if not 0 < (mean_error := errors.mean()) < math.inf:
        return None
    errors = np.maximum(errors / mean_error, 1e-9)
    best_loss, best_fit = float(len(errors)), None  # The loss of a constant scale.
    for knot_count in _KNOT_COUNTS:
        knots = np.quantile(predictions, np.linspace(0, 1, knot_count))
        knots = knots[np.diff(knots, prepend=-np.inf) > _MIN_KNOT_SPACING * np.abs(knots).max()]
        if len(knots) < 2 or len(errors) < _MIN_ROWS_PER_KNOT * knot_count:
            continue
        weights = np.array([np.interp(predictions, knots, unit) for unit in np.eye(len(knots))])
        scales = _fit_scales(weights, errors)
        row_scales = scales @ weights
        loss = float(np.sum(np.log(row_scales) + errors / row_scales)) + _KNOT_PENALTY * (len(knots) - 1)
        if loss < best_loss:
            best_loss, best_fit = loss, (knots, weights, scales)
    if best_fit is None:
        return None
    knots, weights, scales = best_fit
    return WidthProfile(
        knots, mean_error * scales * _calibrate(weights, errors / (scales @ weights), coverage)
    )


def _fit_scales(weights: Floats, errors: Floats) -> Floats:
    """Maximize the Laplace likelihood of `errors`, whose scale is `scales @ weights`."""
    scales = np.ones(len(weights))
    for _ in range(_ITERATION_COUNT):
        row_scales = scales @ weights
        scales *= (weights @ (errors / row_scales**2) + 1e-12) / (weights @ (1 / row_scales) + 1e-12)
        scales[[0, -1]] = np.maximum(scales[[0, -1]], _MIN_END_RATIO * scales[[1, -2]] * (len(weights) > 2))
    return np.maximum(scales, 0.02 * scales.max() if len(weights) == 2 else 1e-6)


def _calibrate(weights: Floats, scores: Floats, coverage: float) -> Floats:
    """Return each knot's multiplier: the conformal quantile of `scores`, raised where the tail is heavier."""
    rank = min(math.ceil((len(scores) + 1) * coverage), len(scores)) - 1
    multipliers = np.full(len(weights), np.partition(scores, rank)[rank])
    for index, row_weights in enumerate(weights):
        if row_weights.sum() >= _MIN_ROWS_FOR_LOCAL_QUANTILE:
            local_quantile = np.quantile(scores, coverage, weights=row_weights, method="inverted_cdf")
            multipliers[index] = max(multipliers[index], local_quantile)
    return multipliers
