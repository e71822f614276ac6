"""The numerical engine of GMDH Desktop. It depends on numpy and scipy, and uses neither Qt nor file I/O."""

from gmdh_engine.auto.method import Auto
from gmdh_engine.ensembles.bagging import Bagging
from gmdh_engine.ensembles.committee import Committee
from gmdh_engine.errors import DataError, InputError, OptionError
from gmdh_engine.fitting import choose, fit
from gmdh_engine.formula import CURVES, Formula, ParametricModel, compute_parameter_statistics
from gmdh_engine.gmdh.criteria import Parallel, Sequential
from gmdh_engine.gmdh.linear.combi import Combi
from gmdh_engine.gmdh.linear.multi import Multi
from gmdh_engine.gmdh.multilayer.methods import Mia, Ria
from gmdh_engine.laws import Laws
from gmdh_engine.least_squares import LeastSquares
from gmdh_engine.method import Method
from gmdh_engine.models import Classifier, LinearModel, Model
from gmdh_engine.monitor import Progress
from gmdh_engine.problem import make_problem
from gmdh_engine.registry import METHODS
from gmdh_engine.result import Alternative, Candidate, Level, Result
from gmdh_engine.subsets.best_subset import BestSubset
from gmdh_engine.subsets.greedy import Backward, Forward
from gmdh_engine.subsets.stepwise import Stepwise

__all__ = [
    "CURVES",
    "METHODS",
    "Alternative",
    "Auto",
    "Backward",
    "Bagging",
    "BestSubset",
    "Candidate",
    "Classifier",
    "Combi",
    "Committee",
    "DataError",
    "Formula",
    "Forward",
    "InputError",
    "Laws",
    "LeastSquares",
    "Level",
    "LinearModel",
    "Method",
    "Mia",
    "Model",
    "Multi",
    "OptionError",
    "Parallel",
    "ParametricModel",
    "Progress",
    "Result",
    "Ria",
    "Sequential",
    "Stepwise",
    "choose",
    "compute_parameter_statistics",
    "fit",
    "make_problem",
]
