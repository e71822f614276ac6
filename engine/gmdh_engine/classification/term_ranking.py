"""Ranks the terms that could enter a logistic model by Rao's score test, which needs no refit."""

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.classification.logistic import LabeledData


class ScoreTest:
    """The score test at the fit `W`. A gain is the expected decrease of the deviance.

    Covariances between classes are ignored, so with more than two classes the gains only rank the terms.
    """

    def __init__(self, data: LabeledData, W: Floats, penalty: float) -> None:
        probabilities = data.compute_probabilities(W @ data.design)
        self._design, self._penalty = data.design, penalty
        # Both have shape (scores, rows).
        self.residuals = -data.compute_score_gradients(probabilities)
        self._variances = (probabilities * (1 - probabilities))[-len(W) :] * data.weights

    def screen_products(self, parents: Floats, factors: Floats) -> Floats:
        """Return the approximate gains (parents, factors) of all products, without computing their values.

        The model's terms are not projected out, and all classes share one variance.
        """
        variances = self._variances.mean(axis=0).astype(np.float32)
        left, right, residuals = (array.astype(np.float32) for array in (parents, factors.T, self.residuals))
        squared_scores = np.array([(((residuals * parent) @ right) ** 2).sum(axis=0) for parent in left])
        weighted = left * variances
        sums, square_sums = weighted @ right, (weighted * left) @ right**2
        information = np.maximum(square_sums - sums**2 / (variances.sum() + 1e-30), 1e-4 * square_sums)
        ridge = self._penalty * (left**2 @ right**2) / len(variances)
        return np.asarray(squared_scores / (information + 0.1 * ridge + 1e-30), dtype=np.float64)

    def compute_gains(self, candidates: Floats) -> Floats:
        """Return the gain of each of the standardized `candidates` (candidates, rows)."""
        design = self._design
        weighted = (self._variances[:, None, :] * design).reshape(-1, design.shape[1])
        shape = len(self._variances), len(design), -1
        gram = (weighted @ design.T).reshape(shape) + self._penalty * np.eye(len(design))
        cross_products = (weighted @ candidates.T).reshape(shape)
        explained = np.einsum("ktc,ktc->kc", cross_products, np.linalg.inv(gram) @ cross_products)
        information = np.maximum(self._variances @ (candidates**2).T - explained, 0) + self._penalty
        return np.asarray(((self.residuals @ candidates.T) ** 2 / information).sum(axis=0))
