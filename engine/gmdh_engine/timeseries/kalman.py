"""A vectorized bank of Kalman filters for one structural model with different noise variances.

    value = level + ar_state + Σ coefficient·term + noise
    level += drift + damped_slope;  damped_slope *= damping;  ar_state *= ar_coefficient

The states also receive process noise each period. Variances are relative to one unknown scale, which each
filter estimates online by variance discounting (West and Harrison).
"""

from dataclasses import dataclass

import numpy as np

from gmdh_engine.arrays import Floats, Mask

LEVEL, DRIFT, DAMPED_SLOPE, AR_STATE = range(4)
BASE_STATE_COUNT = 4
_VARIANCE_DISCOUNT = 0.97
# Innovations beyond this many standard errors are down-weighted (Huber weights).
_OUTLIER_THRESHOLD = 2.5
_LEVEL_SHIFT_THRESHOLD = 3.0
_STUDENT_T_DF = 6


@dataclass(frozen=True, eq=False)
class FilterParameters:
    """Parameters of all filters, indexed by the last axis. Covariances are (states, states, filters)."""

    observation_variance: Floats
    damping: Floats
    ar_coefficient: Floats
    prior_covariance: Floats
    process_covariance: Floats


class KalmanFilterBank:
    """The state of all filters. `log_likelihood` accumulates each one's one-step predictive log-
    likelihood.

    If `is_robust`, outliers are down-weighted. That biases the level of a skewed series towards its median.
    """

    def __init__(self, parameters: FilterParameters, is_robust: bool = True) -> None:
        self.parameters = parameters
        self.is_robust = is_robust
        self.covariance = parameters.prior_covariance.copy()
        self.state = np.zeros(self.covariance.shape[1:])
        self.scale = np.ones_like(parameters.observation_variance)
        self.degrees_of_freedom = 2.0
        self.log_likelihood = np.zeros_like(parameters.observation_variance)
        self._last_outlier_sign = np.zeros_like(parameters.observation_variance)
        self._squared_error_sum = np.ones_like(parameters.observation_variance)
        self._update_count = 0
        self._outer_product = np.empty_like(self.covariance)

    def advance(self) -> None:
        for array in (self.state, self.covariance, self.covariance.swapaxes(0, 1)):
            array[LEVEL] += array[DRIFT] + array[DAMPED_SLOPE]
            array[DAMPED_SLOPE] *= self.parameters.damping
            array[AR_STATE] *= self.parameters.ar_coefficient
        self.covariance += self.parameters.process_covariance

    def compute_moments(self, observation_vector: Floats) -> tuple[Floats, Floats, Floats]:
        """Return the mean and variance of `observation_vector · state`, and its covariance with
        each state.
        """
        cross_covariance = (
            observation_vector @ self.covariance.reshape(len(observation_vector), -1)
        ).reshape(self.state.shape)
        return (
            observation_vector @ self.state,
            np.maximum(observation_vector @ cross_covariance, 0),
            cross_covariance,
        )

    def predict_mean(self, observation_vector: Floats, lead: int) -> Floats:
        """Return the predicted mean `lead` periods ahead, without changing the state."""
        state, damping = self.state, self.parameters.damping
        trend_increment = lead * state[DRIFT] + state[DAMPED_SLOPE] * (1 - damping**lead) / (1 - damping)
        return np.asarray(
            observation_vector @ state
            + trend_increment
            - state[AR_STATE] * (1 - self.parameters.ar_coefficient**lead)
        )

    def update(self, observation_vector: Floats, value: float) -> None:
        mean, variance, cross_covariance = self.compute_moments(observation_vector)
        variance += self.parameters.observation_variance
        innovation = value - mean
        squared_z = innovation**2 / (variance * self.scale)
        self.degrees_of_freedom = _VARIANCE_DISCOUNT * self.degrees_of_freedom + 1
        if not self.is_robust:
            # A quasi-likelihood: the scale of a series with long runs of zeros is too unstable to weight by.
            self._squared_error_sum += innovation**2
            self._update_count += 1
            self.log_likelihood = -self._update_count / 2 * np.log(self._squared_error_sum)
            self._apply_correction(innovation, variance, cross_covariance)
            self.scale *= 1 + (squared_z - 1) / self.degrees_of_freedom
            return
        self.log_likelihood -= (
            np.log(variance * self.scale) + (_STUDENT_T_DF + 1) * np.log1p(squared_z / _STUDENT_T_DF)
        ) / 2
        shifted = self._detect_level_shift(np.sign(innovation) * (squared_z > _LEVEL_SHIFT_THRESHOLD**2))
        shift_variance = shifted * innovation**2 / self.scale
        self.covariance[LEVEL, LEVEL] += shift_variance
        cross_covariance[LEVEL] += shift_variance
        variance += shift_variance
        squared_z = np.where(shifted, 1, squared_z)
        variance_inflation = np.sqrt(np.maximum(squared_z / _OUTLIER_THRESHOLD**2, 1))
        self._apply_correction(innovation, variance * variance_inflation, cross_covariance)
        self.scale *= 1 + (np.minimum(squared_z, 4 * _OUTLIER_THRESHOLD**2) - 1) / self.degrees_of_freedom

    def _detect_level_shift(self, outlier_sign: Floats) -> Mask:
        """Detect a level shift: two consecutive outlying innovations with the same sign."""
        shifted: Mask = outlier_sign * self._last_outlier_sign > 0
        self._last_outlier_sign = np.where(shifted, 0, outlier_sign)
        return shifted

    def eliminate_state(self, state_index: int) -> None:
        """Condition on the state at `state_index` being exactly zero."""
        mean, variance, cross_covariance = self.compute_moments(np.eye(len(self.state))[state_index])
        self._apply_correction(-mean, np.maximum(variance, 1e-200), cross_covariance)
        self.state[state_index] = self.covariance[state_index] = self.covariance[:, state_index] = 0

    def _apply_correction(self, innovation: Floats, variance: Floats, cross_covariance: Floats) -> None:
        self.state += cross_covariance * (innovation / variance)
        factor = cross_covariance / np.sqrt(variance)
        self.covariance -= np.multiply(factor[:, None], factor[None], out=self._outer_product)
