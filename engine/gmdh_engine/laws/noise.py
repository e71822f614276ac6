"""Row weights for errors that grow with the target, and for isolated outliers.

Without them, a search spends terms on the few rows with the largest errors.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from gmdh_engine.arrays import Floats, Mask
from gmdh_engine.laws.grammar import Terms
from gmdh_engine.laws.pool import score_fit
from gmdh_engine.laws.program import evaluate_law
from gmdh_engine.laws.sample import Sample
from gmdh_engine.laws.solver import Solver

# The candidates for `NoiseModel.floor`, as multiples of the median magnitude of the predictions.
_RELATIVE_FLOORS = (3.0, 0.7, 0.15, 1e-3)
# The log-likelihood by which errors that grow with the target must beat constant ones.
_MIN_LIKELIHOOD_GAIN = 8.0
_OUTLIER_THRESHOLD = 6.0
# More outliers than this fraction are a feature that the law has missed.
_MAX_OUTLIER_FRACTION = 0.02
_MIN_ROW_COUNT = 8
_MAX_ITERATIONS = 3


@dataclass(frozen=True)
class NoiseModel:
    """The standard deviation of an error is `scale * hypot(prediction / floor, 1)`, by the law `terms`."""

    terms: Terms
    floor: float
    scale: float
    has_outliers: bool

    @property
    def is_relative(self) -> bool:
        return self.floor < math.inf

    def reweight_sample(self, sample: Sample) -> Sample:
        predictions = evaluate_law(self.terms, sample)
        deviations = np.hypot(predictions / self.floor, 1)
        if self.has_outliers:
            errors = np.abs(sample.y - predictions) / self.scale
            deviations = np.where(errors > _OUTLIER_THRESHOLD * deviations, errors, deviations)
        weights = np.nan_to_num(deviations**-2.0, nan=1.0)
        return Sample(sample.X, sample.y, sample.weights * weights, sample.domain)


def estimate_noise(laws: Iterable[Terms], sample: Sample, solver: Solver) -> NoiseModel | None:
    """Return the noise model of the most likely of `laws`, or None if equal weights will do."""
    if sample.row_count < _MIN_ROW_COUNT:
        return None
    best_score, best_model = math.inf, None
    for terms in laws:
        fit = solver.fit_terms(terms, sample, 6)
        for _ in range(_MAX_ITERATIONS):
            if fit.rss == math.inf or fit.is_exact:
                break
            loss, model = _fit_noise_model(fit.terms, sample)
            solver.work += 300 + sample.row_count
            is_weighted = model.is_relative or model.has_outliers
            if (score := loss + score_fit(fit).cost) < best_score:
                best_score, best_model = score, model if is_weighted else None
            if not is_weighted:
                break
            fit = solver.fit_terms(fit.terms, model.reweight_sample(sample), 6)
    return best_model


def _fit_noise_model(terms: Terms, sample: Sample) -> tuple[float, NoiseModel]:
    """Return the lowest negative log-likelihood over the candidate floors, and its model."""
    predictions = evaluate_law(terms, sample)
    residuals = np.abs(sample.y - predictions)
    floors = np.r_[math.inf, np.array(_RELATIVE_FLOORS) * (np.median(np.abs(predictions)) + 1e-300)]
    deviations = np.hypot(predictions / floors[:, None], 1)
    errors = residuals / deviations
    scales, is_outlier = _estimate_scales(errors)
    z_scores = errors / scales[:, None]
    losses = np.where(is_outlier, _OUTLIER_THRESHOLD**2 / 4 + np.log(z_scores), z_scores**2 / 2)
    totals = (losses + np.log(scales[:, None] * deviations)).sum(axis=1) + _MIN_LIKELIHOOD_GAIN * (
        floors < math.inf
    )
    index = int(np.nan_to_num(totals, nan=math.inf).argmin())
    return float(totals[index]), NoiseModel(
        terms, float(floors[index]), float(scales[index]), bool(is_outlier[index].any())
    )


def _estimate_scales(errors: Floats) -> tuple[Floats, Mask]:
    """Return the root mean square of each row of `errors` without its outliers, and the outlier mask."""
    row_count = errors.shape[1]
    max_count = math.ceil(_MAX_OUTLIER_FRACTION * row_count) if row_count >= 2 * _MIN_ROW_COUNT else 0
    trimmed = np.sqrt(np.mean(np.sort(errors, axis=1)[:, : row_count - max_count] ** 2, axis=1))
    is_outlier = errors > _OUTLIER_THRESHOLD * trimmed[:, None]
    scales = np.sqrt(np.sum(errors**2 * ~is_outlier, axis=1) / np.sum(~is_outlier, axis=1))
    return scales + 1e-300, is_outlier
