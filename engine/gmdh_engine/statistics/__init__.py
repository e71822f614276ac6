"""Inference for fitted models: standard errors, analysis of variance, and tests of the residuals."""

from gmdh_engine.statistics.anova import AnovaRow, compute_anova, compute_predicted_r2, find_case_ids
from gmdh_engine.statistics.covariance import Estimates, HypothesisTest
from gmdh_engine.statistics.linear import (
    SELECTION_BIAS_NOTE,
    LinearStatistics,
    compute_normal_quantiles,
    linear_statistics,
)
from gmdh_engine.statistics.linearization import LinearizedFit, linearize_additive_model, linearize_jacobian
from gmdh_engine.statistics.logit import LogitFit, fit_logit
from gmdh_engine.statistics.residual_tests import compute_residual_tests

__all__ = [
    "SELECTION_BIAS_NOTE",
    "AnovaRow",
    "Estimates",
    "HypothesisTest",
    "LinearStatistics",
    "LinearizedFit",
    "LogitFit",
    "compute_anova",
    "compute_normal_quantiles",
    "compute_predicted_r2",
    "compute_residual_tests",
    "find_case_ids",
    "fit_logit",
    "linear_statistics",
    "linearize_additive_model",
    "linearize_jacobian",
]
