"""scikit-learn estimators over `fit`. Only this module needs scikit-learn, which is optional."""

from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from gmdh_engine.arrays import Floats
from gmdh_engine.auto.method import Auto
from gmdh_engine.fitting import fit
from gmdh_engine.method import Method
from gmdh_engine.models import Classifier
from gmdh_engine.problem import MIN_ROW_COUNT


class _GmdhEstimator(BaseEstimator):  # type: ignore[misc]
    def __init__(self, method: Method | None = None) -> None:
        """`method` defaults to `Auto()`. After `fit`, `result_` holds its `Result`."""
        self.method = method

    def _fit_result(self, X: Floats, y: NDArray[Any], groups: ArrayLike | None, classify: bool) -> None:
        names = list(self.feature_names_in_) if hasattr(self, "feature_names_in_") else None
        self.result_ = fit(X, y, self.method or Auto(), names=names, groups=groups, classify=classify)

    def _validate_inputs(self, X: ArrayLike) -> Floats:
        check_is_fitted(self)
        matrix: Floats = validate_data(self, X, dtype=np.float64, reset=False)
        return matrix


class GmdhRegressor(RegressorMixin, _GmdhEstimator):  # type: ignore[misc]
    def fit(self, X: ArrayLike, y: ArrayLike, groups: ArrayLike | None = None) -> Self:
        inputs, targets = validate_data(
            self, X, y, dtype=np.float64, y_numeric=True, ensure_min_samples=MIN_ROW_COUNT
        )
        self._fit_result(inputs, targets, groups, classify=False)
        return self

    def predict(self, X: ArrayLike) -> Floats:
        inputs = self._validate_inputs(X)
        return self.result_.model.predict(inputs)


class GmdhClassifier(ClassifierMixin, _GmdhEstimator):  # type: ignore[misc]
    def fit(self, X: ArrayLike, y: ArrayLike, groups: ArrayLike | None = None) -> Self:
        inputs, labels = validate_data(self, X, y, dtype=np.float64, ensure_min_samples=MIN_ROW_COUNT)
        check_classification_targets(labels)
        self.classes_, codes = np.unique(labels, return_inverse=True)
        if len(self.classes_) == 1:
            raise ValueError(f"y has only one class, {self.classes_[0]!r}; at least two are required")
        self._fit_result(inputs, codes, groups, classify=True)
        return self

    def predict_proba(self, X: ArrayLike) -> Floats:
        inputs = self._validate_inputs(X)
        model = self.result_.model
        assert isinstance(model, Classifier)
        return model.probabilities(inputs)

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """Return the most probable class. scikit-learn has no "undecided", so a consensus never abstains."""
        codes = self.predict_proba(X).argmax(axis=1)
        labels: NDArray[Any] = self.classes_[codes]
        return labels
