"""The reason given for a model without terms, which the F test of the full model must not contradict."""

import scipy

from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.least_squares import LeastSquares
from gmdh_engine.linalg.qr import factorize_problem
from gmdh_engine.problem import Problem
from gmdh_engine.replicates import detect_replicates
from gmdh_engine.shared_options import NO_INPUT_HELPS

_SIGNIFICANCE_LEVEL = 0.005


def describe_empty_model(problem: Problem) -> TranslatableText:
    """Return `NO_INPUT_HELPS`, unless many effects that are too weak to select are jointly significant."""
    if (p_value := _test_full_model(problem)) >= _SIGNIFICANCE_LEVEL:
        return NO_INPUT_HELPS
    return make_text(
        "No term stands out from chance, but together the inputs do have an effect (p = {p}). "
        "“{method}” uses them all.",
        p=p_value,
        method=LeastSquares.title,
    )


def _test_full_model(problem: Problem) -> float:
    """Return the p-value of the overall F test, or 1 if the rows are too few or not independent."""
    if (
        problem.row_count < problem.column_count + 2
        or problem.ordered
        or problem.groups is not None
        or problem.weights is not None
        or detect_replicates(problem) is not None
    ):
        return 1.0
    factor = factorize_problem(problem)
    terms = factor.select_independent(range(problem.column_count))
    rss, tss = factor.solve(terms)[1], factor.solve(())[1]
    if not terms or tss <= factor.compute_tolerances()[-1] ** 2:
        return 1.0
    return float(
        scipy.special.betainc((problem.row_count - len(terms) - 1) / 2, len(terms) / 2, min(rss / tss, 1))
    )
