"""Best-subset and stepwise selection."""

from gmdh_engine.subsets.best_subset import BestSubset
from gmdh_engine.subsets.path import PathMethod, PathResult, rescore
from gmdh_engine.subsets.scores import CV_STANDARD_ERROR, SCORES, InformationCriteria
from gmdh_engine.subsets.stepwise import Stepwise

__all__ = [
    "CV_STANDARD_ERROR",
    "SCORES",
    "BestSubset",
    "InformationCriteria",
    "PathMethod",
    "PathResult",
    "Stepwise",
    "rescore",
]
