"""Models that are nonlinear in their parameters, and the fitting of the user's own formula."""

from gmdh_engine.formula.gallery import CURVES, Curve
from gmdh_engine.formula.inference import (
    ParameterEstimate,
    ParameterStatistics,
    compute_parameter_statistics,
    linearize_parametric_model,
)
from gmdh_engine.formula.method import Formula
from gmdh_engine.formula.model import ParametricModel
from gmdh_engine.formula.simplification import simplify_expression

__all__ = [
    "CURVES",
    "Curve",
    "Formula",
    "ParameterEstimate",
    "ParameterStatistics",
    "ParametricModel",
    "compute_parameter_statistics",
    "linearize_parametric_model",
    "simplify_expression",
]
