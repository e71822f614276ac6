"""Classification metrics. A class code is an index into the classifier's `classes`, or -1 for undecided."""

from dataclasses import dataclass

import numpy as np

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.serializable import Serializable

UNDECIDED = -1
_MAX_ROC_POINTS = 2000


@dataclass(frozen=True, eq=False)
class ConfusionMatrix(Serializable):
    """`counts[true class, predicted class]`, and the `undecided` row count of each true class.

    An undecided row counts as incorrect. A ratio whose denominator is zero is None.
    """

    counts: Ints
    undecided: Ints

    @property
    def support(self) -> Ints:
        """The row count of each true class."""
        support: Ints = self.counts.sum(axis=1) + self.undecided
        return support

    @property
    def row_count(self) -> int:
        return int(self.support.sum())

    @property
    def accuracy(self) -> float:
        return int(np.trace(self.counts)) / max(self.row_count, 1)

    @property
    def precision(self) -> tuple[float | None, ...]:
        """For each class, the fraction of its predictions that are correct."""
        return self._compute_correct_fractions(self.counts.sum(axis=0))

    @property
    def recall(self) -> tuple[float | None, ...]:
        """For each class, the fraction of its rows that are predicted correctly."""
        return self._compute_correct_fractions(self.support)

    def _compute_correct_fractions(self, totals: Ints) -> tuple[float | None, ...]:
        pairs = zip(np.diag(self.counts).tolist(), totals.tolist(), strict=True)
        return tuple(correct / total if total else None for correct, total in pairs)


def compute_confusion_matrix(actual: Ints | Floats, predicted: Ints, class_count: int) -> ConfusionMatrix:
    cells = actual.astype(np.intp) * (class_count + 1) + predicted + 1
    table = np.bincount(cells, minlength=class_count * (class_count + 1)).reshape(
        class_count, class_count + 1
    )
    return ConfusionMatrix(table[:, 1:], table[:, 0])


@dataclass(frozen=True, eq=False)
class RocCurve:
    """The true and false positive rates at descending `thresholds`. The second class is the positive one.

    The curve runs from (0, 0) to (1, 1). A long curve is downsampled, but `area` is that of the full curve.
    """

    thresholds: Floats
    false_positive_rates: Floats
    true_positive_rates: Floats
    area: float


def compute_roc_curve(actual: Ints | Floats, probabilities: Floats) -> RocCurve | None:
    """Compute the ROC curve from (rows, 2) `probabilities`. Return None unless both classes occur."""
    is_positive = actual == 1
    if is_positive.all() or not is_positive.any():
        return None
    order = np.argsort(-probabilities[:, 1])
    scores = probabilities[order, 1]
    threshold_indices = np.append(np.flatnonzero(np.diff(scores)), len(scores) - 1)
    true_positives = np.cumsum(is_positive[order])[threshold_indices]
    tpr = np.append(0.0, true_positives / true_positives[-1])
    fpr = np.append(0.0, (threshold_indices + 1 - true_positives) / (len(scores) - true_positives[-1]))
    thresholds = np.append(np.nextafter(scores[0], 2.0), scores[threshold_indices])
    # Downsampling by distance along the curve preserves its shape when one class is rare.
    bins = np.floor((tpr + fpr) / 2 * _MAX_ROC_POINTS)
    keep_mask = np.diff(bins, prepend=-1) > 0
    return RocCurve(thresholds[keep_mask], fpr[keep_mask], tpr[keep_mask], float(np.trapezoid(tpr, fpr)))


def compute_log_loss(actual: Ints | Floats, probabilities: Floats) -> float:
    """Return the mean of `-ln(probability of the true class)`."""
    true_class_probabilities = probabilities[np.arange(len(actual)), actual.astype(np.intp)]
    return float(-np.log(np.maximum(true_class_probabilities, 1e-15)).mean())
