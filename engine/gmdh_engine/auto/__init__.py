"""The Automatic method: a search over nonlinear basis functions of the inputs and their products."""

from gmdh_engine.auto.method import Auto
from gmdh_engine.auto.model_spec import MultiplicativeModel

__all__ = ["Auto", "MultiplicativeModel"]
