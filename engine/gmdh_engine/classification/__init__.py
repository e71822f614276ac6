"""Classification with any selection method."""

from gmdh_engine.classification.metrics import ConfusionMatrix, compute_confusion_matrix, compute_roc_curve
from gmdh_engine.classification.model import LogisticModel, ScoreTerms
from gmdh_engine.classification.selection import get_classification_axis_labels

__all__ = [
    "ConfusionMatrix",
    "LogisticModel",
    "ScoreTerms",
    "compute_confusion_matrix",
    "compute_roc_curve",
    "get_classification_axis_labels",
]
