"""Distillation: selects the inputs that bring a small classifier closest to the one on all inputs."""

from collections.abc import Iterator

import numpy as np

from gmdh_engine.classification.evaluator import standardize
from gmdh_engine.classification.model import LogisticModel, ScoreTerms
from gmdh_engine.problem import Problem

_DEPENDENCE_TOLERANCE = 1e-9


def iter_extensions(problem: Problem, basis: ScoreTerms, full_model: LogisticModel) -> Iterator[ScoreTerms]:
    """Yield `basis` extended by one input, or one categorical block, at a time.

    This is forward selection with the scores of `full_model` as the target, weighted towards the rows where
    it is uncertain. Those scores are far less noisy than the labels, so the order depends less on noise.
    """
    probabilities = full_model.probabilities(problem.X).T
    weights = (probabilities * (1 - probabilities)).sum(axis=0) + 1e-3
    if problem.weights is not None:
        weights *= problem.weights
    residuals = np.vstack([np.ascontiguousarray(problem.X.T), basis.evaluate_parts(problem.X)])
    standardize(residuals, weights)
    residuals *= np.sqrt(weights / weights.sum())
    target_scores = (full_model.coefficients - full_model.coefficients.mean(axis=0)) @ problem.X.T[
        list(full_model.inputs)
    ]
    target_scores = (target_scores - target_scores.mean(axis=1, keepdims=True)) * np.sqrt(weights)
    block_by_column = {column: block for block in problem.blocks for column in block}
    entering = tuple(range(problem.column_count, len(residuals)))
    while True:
        for term in entering:
            if (squared_norm := residuals[term] @ residuals[term]) > _DEPENDENCE_TOLERANCE:
                residuals -= np.outer(residuals @ residuals[term] / squared_norm, residuals[term])
        squared_norms = np.einsum("tr,tr->t", residuals, residuals)[: problem.column_count]
        if squared_norms.max() <= _DEPENDENCE_TOLERANCE:
            return
        gains = ((residuals[: problem.column_count] @ target_scores.T) ** 2).sum(axis=1) / np.maximum(
            squared_norms, _DEPENDENCE_TOLERANCE
        )
        best = int(np.argmax(np.where(squared_norms > _DEPENDENCE_TOLERANCE, gains, -1.0)))
        entering = block_by_column.get(best, (best,))
        basis = basis.merge_inputs(entering)
        yield basis
