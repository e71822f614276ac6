"""Detection of a rare class, and the default cutoff that catches it."""

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.models import Classifier, Model
from gmdh_engine.problem import Problem

# A class is rare below this fraction of an equal share: 15% of the rows if there are two classes.
_MAX_RARE_FRACTION = 0.3


def find_rare_class(codes: Floats, class_count: int) -> int | None:
    """Return the code of the smallest class that occurs in `codes`, if that class is rare."""
    counts = np.bincount(codes.astype(np.intp))
    smallest = int(np.where(counts > 0, counts, np.inf).argmin())
    return smallest if counts[smallest] < _MAX_RARE_FRACTION * len(codes) / class_count else None


def choose_default_cutoff(problem: Problem, model: Model) -> float:
    """Return the cutoff on the probability of class 1: 0.5, unless one of two classes is rare.

    A rare class is predicted wherever it is likelier than its prior, which weighs the two classes equally.
    If all its rows are far likelier than that, a higher cutoff catches them with fewer false positives.
    """
    if not isinstance(model, Classifier) or len(model.classes) != 2 or not model.inputs:
        return 0.5
    if (rare_class := find_rare_class(problem.y, 2)) is None:
        return 0.5
    is_rare = problem.y == rare_class
    min_probability = model.probabilities(problem.X[is_rare])[:, rare_class].min()
    cutoff = float(f"{max(is_rare.mean(), min_probability / 2):.1g}")
    return cutoff if rare_class else round(1 - cutoff, 12)
