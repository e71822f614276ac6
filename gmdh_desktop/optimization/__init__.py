"""The search for the input values that optimize an expression of fitted responses."""

from gmdh_desktop.optimization.goal import Goal
from gmdh_desktop.optimization.optimum import Optimum, optimize_inputs
from gmdh_desktop.optimization.problem import INFEASIBLE_CODE
from gmdh_desktop.optimization.responses import select_response_runs

__all__ = ["INFEASIBLE_CODE", "Goal", "Optimum", "optimize_inputs", "select_response_runs"]
