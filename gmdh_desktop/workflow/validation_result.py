"""Out-of-fold predictions and their error metrics."""

from dataclasses import dataclass

import numpy as np

from gmdh_desktop.workflow.rare_class import find_rare_class
from gmdh_desktop.workflow.width_profile import WidthProfile
from gmdh_engine.arrays import Floats, Ints, Mask
from gmdh_engine.serializable import Serializable

# A model must beat the baseline by more than this many standard errors.
_MIN_IMPROVEMENT_STANDARD_ERRORS = 1.0
# Unrelated drifting series often beat the mean by chance. Their errors then persist from row to row, and
# remain a large fraction of the baseline's.
_MIN_SPURIOUS_AUTOCORRELATION, _MIN_SPURIOUS_ERROR_RATIO = 0.6, 0.4
_MIN_RARE_CLASS_STANDARD_ERRORS = 2.5
_MAX_SIGNAL_P_VALUE = 0.01
# An outlier's error exceeds the RMSE of the other rows by this factor.
_OUTLIER_ERROR_RATIO = 10.0
# Its loss is at least this fraction of their total loss.
_MIN_OUTLIER_LOSS_RATIO = 0.25
_MAX_OUTLIERS = 3
_MIN_ROWS_PER_OUTLIER = 10


@dataclass(frozen=True, eq=False)
class ValidationResult(Serializable):
    """Predictions for rows that were excluded from preprocessing, model selection and fitting.

    Each array has one entry per validated row, in the target's units or as class codes (-1: undecided).

    `baseline` is the prediction of the training mean or the majority class. `folds` is 1 for hold-out
    validation. `probabilities` has shape (rows, classes), or is None for regression. If the cutoff is not
    0.5, `default_cutoff_predicted` keeps the original predictions, which for a voting classifier cannot be
    derived from the probabilities. `groups` holds each row's group id, if the split was grouped.
    `failed_fold_count` counts the folds in which no model could be fitted and the baseline was used.

    `critical_cutoffs` is set for a binary vote: class 1 wins at a cutoff below column 0, and class 0 at one
    from column 1 up. `width_profile` is set if the size of the errors depends on the prediction.
    `signal_p_value` tests whether any input is related to the target. If `is_ordered`, each row was predicted
    from earlier rows, and `groups` are blocks of consecutive rows.
    """

    row_indices: Ints
    actual: Floats
    predicted: Floats
    baseline: Floats
    folds: int
    probabilities: Floats | None = None
    default_cutoff_predicted: Floats | None = None
    groups: Ints | None = None
    failed_fold_count: int = 0
    critical_cutoffs: Floats | None = None
    width_profile: WidthProfile | None = None
    signal_p_value: float = 1.0
    is_ordered: bool = False

    @property
    def error(self) -> float:
        """The RMSE for regression, or the misclassification rate for classification."""
        return self._aggregate_losses(self._compute_losses(self.predicted))

    @property
    def baseline_error(self) -> float:
        return self._aggregate_losses(self._compute_losses(self.baseline))

    @property
    def uncertainty(self) -> float:
        """The standard error of `error`."""
        standard_error = self._compute_standard_error(self._compute_losses(self.predicted))
        return (
            standard_error / (2 * self.error) if self.probabilities is None and self.error else standard_error
        )

    @property
    def mean_absolute_error(self) -> float:
        return float(np.abs(self.predicted - self.actual).mean())

    @property
    def r_squared(self) -> float:
        return 1 - (self.error / self.baseline_error) ** 2 if self.baseline_error else 0.0

    @property
    def helps(self) -> bool:
        has_weak_effect = self.has_signal and self.error < self.baseline_error
        return self.beats_baseline or self.detects_rare_class or has_weak_effect

    @property
    def beats_baseline(self) -> bool:
        """Whether the error is clearly below the baseline's. An undecided row favours neither."""
        loss_reductions = self._compute_losses(self.baseline) - self._compute_losses(self.predicted)
        loss_reductions[~self.decided_mask] = 0.0
        if self.is_ordered and self._is_possibly_spurious():
            return False
        standard_error = self._compute_standard_error(loss_reductions)
        return bool(loss_reductions.mean() > _MIN_IMPROVEMENT_STANDARD_ERRORS * standard_error)

    @property
    def has_signal(self) -> bool:
        return self.signal_p_value < _MAX_SIGNAL_P_VALUE

    @property
    def effective_row_count(self) -> int:
        return len(self.actual if self.groups is None or self.is_ordered else np.unique(self.groups))

    @property
    def decided_mask(self) -> Mask:
        return np.asarray((self.predicted >= 0) | (self.probabilities is None))

    @property
    def decided_accuracy(self) -> float:
        """The fraction of correct classes among the rows that are not undecided."""
        return float(np.sum(self.predicted == self.actual) / max(int(self.decided_mask.sum()), 1))

    @property
    def rare_class(self) -> int | None:
        return (
            None if self.probabilities is None else find_rare_class(self.actual, self.probabilities.shape[1])
        )

    @property
    def detects_rare_class(self) -> bool:
        """Whether the rare class is predicted significantly more often for its own rows than for others."""
        rare_class = self.rare_class
        is_predicted, is_actual = self.predicted == rare_class, self.actual == rare_class
        if not is_predicted.any() or is_predicted.all() or is_actual.all():
            return False
        correlation = np.corrcoef(is_predicted, is_actual)[0, 1]
        return bool(correlation * self.effective_row_count**0.5 > _MIN_RARE_CLASS_STANDARD_ERRORS)

    def compute_brier_score(self) -> tuple[float, float, float]:
        """Return the Brier score (0 to 1), its standard error, and the score of the class frequencies."""
        assert self.probabilities is not None
        indicators = self.actual[:, None] == np.arange(self.probabilities.shape[1])
        losses = ((self.probabilities - indicators) ** 2).sum(axis=1) / 2
        baseline_score = (1 - np.sum(indicators.mean(axis=0) ** 2)) / 2
        return float(losses.mean()), self._compute_standard_error(losses), float(baseline_score)

    @property
    def outlier_mask(self) -> Mask:
        """A mask of the few rows, if any, whose losses dominate `error`."""
        losses = self._compute_losses(self.predicted)
        if self.probabilities is None and len(losses) >= _MIN_ROWS_PER_OUTLIER:
            descending = np.sort(losses)[::-1]
            for count in range(min(_MAX_OUTLIERS, len(losses) // _MIN_ROWS_PER_OUTLIER), 0, -1):
                remaining_losses = descending[count:]
                if descending[count - 1] > max(
                    _OUTLIER_ERROR_RATIO**2 * remaining_losses.mean(),
                    _MIN_OUTLIER_LOSS_RATIO * remaining_losses.sum(),
                ):
                    return np.asarray(losses >= descending[count - 1])
        return np.zeros(len(losses), np.bool_)

    def _is_possibly_spurious(self) -> bool:
        errors = self.predicted - self.actual
        is_persistent = errors[1:] @ errors[:-1] > _MIN_SPURIOUS_AUTOCORRELATION * errors @ errors
        is_large = self.error > _MIN_SPURIOUS_ERROR_RATIO * self.baseline_error
        return bool(is_persistent and is_large and not self.has_signal)

    def _compute_losses(self, predicted: Floats) -> Floats:
        if self.probabilities is None:
            return (predicted - self.actual) ** 2
        return np.asarray(predicted != self.actual, dtype=np.float64)

    def _aggregate_losses(self, losses: Floats) -> float:
        return float(losses.mean() ** 0.5 if self.probabilities is None else losses.mean())

    def _compute_standard_error(self, values: Floats) -> float:
        """Return the standard error of the mean of `values`, cluster-robust if `groups` is set."""
        scale = float(np.abs(values).max()) or 1.0
        deviations = (values - values.mean()) / scale
        if self.groups is not None:
            deviations = np.bincount(np.unique(self.groups, return_inverse=True)[1], deviations)
        count = len(deviations)
        return scale * float(np.sqrt(deviations @ deviations * count / max(count - 1, 1))) / len(values)
