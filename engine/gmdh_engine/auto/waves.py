"""Finds a sine term, whose phase is linear in one input or bilinear in two.

Hinges and their products need many terms for an effect that changes direction repeatedly. The phase cannot be
selected from a fixed library, so it is located with a periodogram and refined by nonlinear least squares.
"""

from dataclasses import dataclass
from itertools import combinations, islice
from statistics import multimode

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.auto.basis_functions import BasisFunction, BasisKind, make_centered
from gmdh_engine.auto.sample import WeightedSample
from gmdh_engine.expressions import Call, Expression, Input, Product, Sum
from gmdh_engine.monitor import Monitor

_MIN_ROWS = 60
_MAX_SCAN_ROWS = 400
_MAX_FIT_ROWS = 2000
_MAX_INPUTS = 7
# On fewer distinct values, a wave could alias any pattern.
_MIN_DISTINCT_VALUES = 12
# Over a smaller range of its phase, a wave only imitates a quadratic.
_MIN_PHASE_RANGE = 2.5
_REFINED_COUNT = 3
_MAX_ITERATIONS = 15
_STEP_LENGTHS = (1.0, 0.5, 0.2, 0.05)
_MIN_RELATIVE_GAIN = 1e-4
# A wave is offered if, in place of all terms of its inputs, it leaves at most this multiple of the variance.
_MAX_VARIANCE_RATIO = 1.1
# The frequencies of the periodogram in radians per standard deviation, by the number of inputs.
_STEPS = np.arange(-5, 6) * 0.6
_FREQUENCY_AXES = {1: (np.arange(1.0, 30.0, 0.25),), 2: (_STEPS, _STEPS, np.abs(_STEPS[5:]))}


@dataclass(frozen=True, eq=False)
class _WaveProblem:
    """The fit of `sin(frequencies @ features + phase)`, with the orthonormal `basis` (rows, k) projected out.

    `features` (features, rows) are the values of `terms` divided by `scales`.
    """

    terms: tuple[Expression, ...]
    scales: Floats
    features: Floats
    basis: Floats
    root_weights: Floats
    residuals: Floats

    @classmethod
    def from_columns(
        cls, sample: WeightedSample, columns: tuple[int, ...], model_values: dict[Expression, Floats]
    ) -> _WaveProblem:
        """The wave replaces the terms in `model_values` that use `columns`."""
        terms = tuple(make_centered(Input(column), sample.inputs[column]) for column in columns)
        scales = sample.inputs[list(columns)].std(axis=1)
        if len(terms) == 2:
            terms, scales = (*terms, Product(terms)), np.append(scales, scales.prod())
        features = np.array([term.evaluate(sample.inputs) for term in terms]) / scales[:, None]
        retained = [values for term, values in model_values.items() if not set(term.inputs) & set(columns)]
        root_weights = np.sqrt(sample.weights)
        design = np.array([np.ones(len(root_weights)), *features[: len(columns)], *retained]) * root_weights
        basis, target = np.linalg.qr(design.T)[0], sample.centered_target * root_weights
        return cls(terms, scales, features, basis, root_weights, target - basis @ (target @ basis))

    def scan_frequencies(self, axes: tuple[Floats, ...]) -> tuple[float, Floats]:
        """Return the largest explained fraction of the residuals on the grid `axes`, and its frequencies.

        A complex wave is a product over the features, so each axis needs its sines only once.
        """
        rows = slice(_MAX_SCAN_ROWS)
        root_weights, norm = self.root_weights[rows], np.linalg.norm(self.residuals[rows])
        factors = []
        for axis, feature in zip(axes, self.features[:, rows], strict=True):
            phases = np.outer(axis, feature).astype(np.float32)
            factors.append(np.cos(phases) + 1j * np.sin(phases))
        products = (self.residuals[rows] / max(norm, 1e-300) * root_weights).astype(np.float32)
        for factor in factors[:-1]:
            products = products[..., None, :] * factor
        powers = np.abs(products @ factors[-1].T) ** 2
        peak = np.unravel_index(powers.argmax(), powers.shape)
        explained = 2 * float(powers.max()) / float(root_weights @ root_weights)
        return explained, np.array([axis[index] for axis, index in zip(axes, peak, strict=True)])

    def refine_wave(self, frequencies: Floats) -> tuple[float, Expression]:
        """Return the residual variance and the expression of the best wave near `frequencies`."""
        amplitudes, residuals = self._fit_amplitudes(frequencies)
        for _ in range(_MAX_ITERATIONS):  # Gauss-Newton with a backtracking line search.
            sines, cosines = self._compute_waves(frequencies)
            phase = np.arctan2(amplitudes[1], amplitudes[0])
            slopes = (np.cos(phase) * cosines - np.sin(phase) * sines) * self.features
            jacobian = self._project_values(np.vstack([sines, cosines, slopes]))
            step = np.linalg.lstsq(jacobian.T, residuals)[0][2:] / max(np.hypot(*amplitudes), 1e-300)
            for length in _STEP_LENGTHS:
                trial = self._fit_amplitudes(frequencies + length * step)
                if trial[1] @ trial[1] < (1 - _MIN_RELATIVE_GAIN) * (residuals @ residuals):
                    frequencies, (amplitudes, residuals) = frequencies + length * step, trial
                    break
            else:
                break
        weights = tuple((frequencies / self.scales).tolist())
        argument = Sum(self.terms, weights, float(np.arctan2(amplitudes[1], amplitudes[0])))
        return float(residuals @ residuals), Call((argument,), "sin")

    def _compute_waves(self, frequencies: Floats) -> Floats:
        phases = frequencies @ self.features
        return np.array([np.sin(phases), np.cos(phases)])

    def _project_values(self, values: Floats) -> Floats:
        weighted = values * self.root_weights
        return np.asarray(weighted - (weighted @ self.basis) @ self.basis.T)

    def _fit_amplitudes(self, frequencies: Floats) -> tuple[Floats, Floats]:
        """Return the coefficients of the sine and the cosine, and the residuals that they leave."""
        waves = self._project_values(self._compute_waves(frequencies))
        amplitudes = np.linalg.lstsq(waves.T, self.residuals)[0]
        return amplitudes, self.residuals - amplitudes @ waves


def find_wave(
    sample: WeightedSample, terms: list[Expression], residuals: Floats, columns: list[int], monitor: Monitor
) -> BasisFunction | None:
    """Return a wave in `columns` that could improve the model of `terms`, whose `residuals` are given.

    `columns` are listed most promising first. Raises `CancelledError` if cancelled.
    """
    if sample.effective_size < _MIN_ROWS:
        return None
    rows = np.random.default_rng(0).permutation(len(residuals))[:_MAX_FIT_ROWS]
    weights = sample.weights[rows] / sample.weights[rows].sum()
    sample = WeightedSample(sample.inputs[:, rows], sample.target[rows], weights)
    continuous = (j for j in columns if len(np.unique(sample.inputs[j])) >= _MIN_DISTINCT_VALUES)
    columns = list(islice(continuous, _MAX_INPUTS))
    model_values = {term: term.evaluate(sample.inputs) for term in terms}
    # The periodogram underrates a slow wave, so the pair that the model multiplies most is always refined.
    frequent_pairs = multimode(term.inputs for term in terms if len(term.inputs) == 2)[:1]
    scans = []
    for subset in monitor.iter_until_cancelled([*combinations(columns, 1), *combinations(columns, 2)]):
        problem = _WaveProblem.from_columns(sample, tuple(sorted(subset)), model_values)
        explained, frequencies = problem.scan_frequencies(_FREQUENCY_AXES[len(subset)])
        scans.append((explained + (tuple(sorted(subset)) in frequent_pairs), frequencies, problem))
    scans.sort(key=lambda scan: -scan[0])
    waves = [
        problem.refine_wave(frequencies)
        for _, frequencies, problem in monitor.iter_until_cancelled(scans[:_REFINED_COUNT])
    ]
    waves = [item for item in waves if np.ptp(item[1].children[0].evaluate(sample.inputs)) > _MIN_PHASE_RANGE]
    if not waves:
        return None
    variance, wave = min(
        waves, key=lambda item: item[0] * np.exp(_compute_wave_penalty(item[1], len(rows)) / len(rows))
    )
    if variance > _MAX_VARIANCE_RATIO * (weights @ residuals[rows] ** 2):
        return None
    penalty = _compute_wave_penalty(wave, len(rows))
    return BasisFunction(wave.inputs[0], BasisKind.WAVE, wave, penalty)


def _compute_wave_penalty(wave: Expression, row_count: int) -> float:
    """Return the penalty for the phase and the frequencies, which leave-one-out errors take as given."""
    return float((len(wave.children[0].children) + 1) * (np.log(row_count) + 4))
