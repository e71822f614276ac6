"""The search for a compact law: symbolic regression by dictionary screening and nonlinear least squares."""

from gmdh_engine.laws.method import Laws

__all__ = ["Laws"]
