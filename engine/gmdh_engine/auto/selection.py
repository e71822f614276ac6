"""Selects the approximation among the models of the floating searches and of the small-sample posterior."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from gmdh_engine.auto.pareto import estimate_errors, select_shortest
from gmdh_engine.auto.scored_spec import ScoredSpec
from gmdh_engine.auto.search import AutoSearch, Regularization
from gmdh_engine.auto.small_sample import find_design_factors, select_on_small_sample
from gmdh_engine.auto.subset_posterior import compute_log_bayes_factor
from gmdh_engine.errors import CancelledError
from gmdh_engine.linalg.collinearity import is_binary
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem

_MIN_INNOVATION_FRACTION = 0.8


@dataclass(frozen=True)
class Selection:
    """`errors` has the estimated RMSE of the candidates for the Pareto front, including `best`.

    `log_evidence` is the log of the prior of `best` times its Bayes factor against the mean.
    """

    best: ScoredSpec
    errors: dict[ScoredSpec, float]
    log_evidence: float
    has_independent_rows: bool
    is_response_surface: bool


def select_approximation(
    search: AutoSearch, problem: Problem, regularization: Regularization, max_terms: int, monitor: Monitor
) -> Selection:
    """Select a model, and add those of the small-sample posterior to `search` if one of them is selected."""
    sample, factors = search.sample, find_design_factors(problem)
    best = search.select_best(regularization)
    is_autocorrelated = (
        best.innovation_variance is not None
        and best.innovation_variance < _MIN_INNOVATION_FRACTION * best.residual_variance
    )
    has_independent_rows = not is_autocorrelated and (
        regularization == Regularization() or _is_blocked_design(problem, factors)
    )
    errors = estimate_errors(search.list_eligible(regularization), best, sample)
    if not is_binary(sample.target):  # The squared error of a class indicator understates a term's value.
        best = select_shortest(errors, best, sample)
    log_evidence = -best.penalty / 2
    if best.size:
        unexplained_fraction = best.residual_variance / sample.variance
        log_evidence += compute_log_bayes_factor(unexplained_fraction, best.size, sample.effective_size)
    if has_independent_rows and not sample.is_exact(best.error):
        with suppress(CancelledError):
            posterior = select_on_small_sample(problem, sample, factors, max_terms, monitor)
            if posterior is not None and (best.spec.is_linear or posterior.log_evidence > log_evidence):
                search.added_specs += posterior.specs
                best, log_evidence = posterior.best, posterior.log_evidence
                errors = estimate_errors(search.list_eligible(regularization), best, sample)
    return Selection(best, errors, log_evidence, has_independent_rows, bool(factors and search.added_specs))


def _is_blocked_design(problem: Problem, factors: list[int]) -> bool:
    """Return whether the groups are blocks of runs: each of the design's `factors` varies within one."""
    if problem.groups is None or problem.ordered or not factors:
        return False
    _, first_rows, group_ids = np.unique(problem.groups, return_index=True, return_inverse=True)
    values = problem.X[:, factors]
    return bool((values != values[first_rows[group_ids]]).any(axis=0).all())
