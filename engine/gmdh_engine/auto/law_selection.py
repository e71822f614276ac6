"""Runs the search for a law, and decides whether the law replaces Automatic's approximation."""

import math
from dataclasses import dataclass

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.auto.pareto import MAX_ERROR_RATIO
from gmdh_engine.auto.residuals import compute_row_correlation, estimate_precisions, has_structure
from gmdh_engine.auto.sample import WeightedSample
from gmdh_engine.auto.scored_spec import ScoredSpec
from gmdh_engine.auto.selection import Selection
from gmdh_engine.auto.subset_posterior import compute_log_bayes_factor
from gmdh_engine.formula import ParametricModel
from gmdh_engine.i18n import make_text
from gmdh_engine.laws import Laws
from gmdh_engine.linalg.collinearity import is_binary
from gmdh_engine.monitor import Monitor, Progress
from gmdh_engine.problem import Problem
from gmdh_engine.result import Candidate, compute_complexity

_MAX_INPUTS = 10
# No short law beats an approximation of more inputs than this that leaves more of the variance than this.
_MAX_NOISY_INPUTS, _MIN_NOISY_UNEXPLAINED = 6, 0.02
# A table this small is always searched, as its residuals are too few to reveal structure.
_MAX_CURVE_ROWS, _MAX_CURVE_INPUTS = 40, 2
# A law is preferred to an equally good approximation if it leaves at most this fraction of the variance.
_MAX_UNEXPLAINED = 0.1
# Log prior odds of a law against a curved approximation, and against any model that is safer to keep.
_LAW_LOG_ODDS = 3.0
_UNLIKELY_LAW_LOG_ODDS = -4.0
_COST_PER_SYMBOL = 0.5
_OPTIMISM_PER_TERM = 2.0
# With dependent rows, a law must leave residuals that are almost independent, or negligible.
_MAX_RESIDUAL_CORRELATION = 0.3
_NEGLIGIBLE_UNEXPLAINED = 1e-4
_MIN_CASES_PER_PARAMETER = 3


@dataclass(frozen=True, eq=False)
class ScoredLaw:
    """`residuals` (rows,) are those on the search's sample. `cost` is minus the structure's log prior."""

    model: ParametricModel
    residuals: Floats
    residual_variance: float
    cost: float
    rmse: float

    @classmethod
    def from_model(cls, model: ParametricModel, sample: WeightedSample) -> ScoredLaw:
        residuals = sample.target - model.predict(sample.inputs.T)
        variance, row_count = float(sample.weights @ residuals**2), sample.effective_size
        cost = _COST_PER_SYMBOL * compute_complexity(model) + len(model.inputs) * math.log(len(sample.inputs))
        # Akaike's final prediction error stands for the leave-one-out error.
        inflation = (row_count + len(model.values)) / max(row_count - len(model.values), 1)
        return cls(
            model, residuals, variance, cost, max((variance * inflation) ** 0.5, sample.rounding_error)
        )

    def make_candidate(self, sample: WeightedSample) -> Candidate:
        """The score is comparable with that of an approximation: a robust error, inflated by the cost."""
        exponent = min((self.cost + len(self.model.values)) / sample.effective_size, 10)
        score = sample.aggregate_errors(self.residuals) * math.exp(exponent)
        return Candidate(self.model.inputs, score, model=self.model, error=self.rmse)


def should_search_laws(problem: Problem, sample: WeightedSample, best: ScoredSpec, residuals: Floats) -> bool:
    """Return whether a law could replace `best`, whose `residuals` are given. The search is expensive."""
    # Weights mark a bootstrap sample, whose model is averaged with others.
    if is_binary(sample.target) or problem.weights is not None:
        return False
    if best.spec.is_linear and sample.is_exact(best.error):
        return False
    is_noisy = best.residual_variance > _MIN_NOISY_UNEXPLAINED * sample.variance
    if is_noisy and len(best.spec.inputs) > _MAX_NOISY_INPUTS:
        return False
    if not best.spec.is_linear and best.residual_variance <= _MAX_UNEXPLAINED * sample.variance:
        return len(best.spec.inputs) <= _MAX_INPUTS
    if len(sample.target) <= _MAX_CURVE_ROWS and problem.column_count <= _MAX_CURVE_INPUTS:
        return True
    return problem.column_count <= _MAX_INPUTS and has_structure(sample.inputs, residuals)


def search_laws(
    problem: Problem, sample: WeightedSample, max_terms: int, seed: int, monitor: Monitor
) -> list[ScoredLaw]:
    """Return the law that the search selects, followed by the shorter ones; empty if it selects none."""

    def report_progress(progress: Progress) -> None:
        monitor.report(make_text("Searching for a law"), None, progress.candidates)

    result = Laws(thorough=False, seed=seed).search(
        problem, Monitor(report_progress, lambda: monitor.stopped)
    )
    max_complexity = compute_complexity(result.model)
    shorter_models = [item.model for item in result.alternatives if item.complexity < max_complexity]
    return [
        ScoredLaw.from_model(model, sample)
        for model in (result.model, *reversed(shorter_models))
        if isinstance(model, ParametricModel) and model.inputs and model.size <= max_terms
    ]


def is_law_better(
    law: ScoredLaw, selection: Selection, residuals: Floats, problem: Problem, sample: WeightedSample
) -> bool:
    """Compare the posterior probabilities of `law` and of `selection`, whose `residuals` are given."""
    best, row_count = selection.best, sample.effective_size
    if sample.is_exact(best.error):  # Of two exact formulas, the law is not clipped to the data's range.
        return sample.is_exact(law.rmse) and len(law.model.values) <= best.size + 1
    # Where the noise grows with the target, fitting the largest rows more closely is no evidence.
    weights = sample.weights * estimate_precisions(sample.target - residuals, residuals, sample.weights)
    variance_ratio = float(weights @ law.residuals**2 / max(weights @ residuals**2, 1e-300))
    unexplained_fraction = variance_ratio * best.residual_variance / sample.variance
    # A curved approximation of dependent rows has been validated on whole groups or later rows.
    is_validated = selection.has_independent_rows or not best.spec.is_linear
    if not is_validated and not _has_independent_residuals(law, problem, unexplained_fraction):
        return False
    # The approximation's error is optimistic, as its terms were selected on the same rows.
    if law.rmse > MAX_ERROR_RATIO * best.rmse * (1 + _OPTIMISM_PER_TERM * best.size / row_count):
        return False
    # A law is not clipped, so on a noisy table it extrapolates less safely than the approximation does.
    if unexplained_fraction > _MAX_UNEXPLAINED or best.spec.is_linear or selection.is_response_surface:
        log_odds = _UNLIKELY_LAW_LOG_ODDS - row_count * math.log(MAX_ERROR_RATIO)
    else:
        is_shorter = compute_complexity(law.model) <= best.spec.complexity + 2
        log_odds = _LAW_LOG_ODDS + is_shorter * row_count * math.log(MAX_ERROR_RATIO)
    size = max(len(law.model.values) - 1, 1)
    log_evidence = compute_log_bayes_factor(unexplained_fraction, size, row_count) - law.cost
    return log_evidence + log_odds > selection.log_evidence


def _has_independent_residuals(law: ScoredLaw, problem: Problem, unexplained_fraction: float) -> bool:
    """Return whether neighboring rows, in time or within a group, have unrelated residuals."""
    case_count = len(np.unique(problem.X[:, list(law.model.inputs)], axis=0))
    if case_count < _MIN_CASES_PER_PARAMETER * len(law.model.values):
        return False
    return (
        unexplained_fraction <= _NEGLIGIBLE_UNEXPLAINED
        or compute_row_correlation(problem, law.residuals) <= _MAX_RESIDUAL_CORRELATION
    )
