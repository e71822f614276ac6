"""Option factories, messages and results that several methods share."""

from typing import Any

import numpy as np

from gmdh_engine.errors import OptionError
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.linalg.qr import fit_terms
from gmdh_engine.models import LinearModel
from gmdh_engine.options import declare_option
from gmdh_engine.problem import Problem
from gmdh_engine.result import Result

STOPPED = make_text("Stopped. This is the best model found so far.")
NO_INPUT_HELPS = make_text("No input helps: the mean alone does as well as any model.")
MAY_BE_LONG = make_text("An exact search over this many terms may take very long.")
MAY_BE_INEXACT = make_text(
    "An exact search over this many terms may be out of reach. "
    "The result will then be the best model found, marked as not exact."
)


def make_cancelled_result(problem: Problem) -> Result:
    """Return the result of a search cancelled during factorization: the intercept and the forced terms."""
    if problem.forced:
        model = fit_terms(problem, problem.forced)
    else:
        model = LinearModel(np.empty(0), float(np.average(problem.y, weights=problem.weights)), ())
    return Result(model=model, reason=STOPPED, stopped=True)


def describe_long_runtime(seconds: float) -> TranslatableText | None:
    if seconds < 30:
        return None
    return make_text("This may take minutes. Set “Most terms” or leave some inputs out to make it quicker.")


def declare_max_terms_option(advanced: bool = False) -> Any:
    return declare_option(
        None,
        make_text("Most terms"),
        make_text("The largest number of terms that a model may have."),
        low=1,
        advanced=advanced,
    )


def declare_effort_option(advanced: bool) -> Any:
    return declare_option(
        "auto",
        make_text("Effort"),
        make_text(
            "An exact search over many inputs can take very long. A quick one may miss the best model."
        ),
        choices={
            "auto": make_text("Exact, unless that takes too long"),
            "exact": make_text("Exact, however long it takes"),
            "bounded": make_text("Quick, not exact"),
        },
        advanced=advanced,
    )


def declare_keep_option(default: int) -> Any:
    return declare_option(
        default,
        make_text("Models shown"),
        make_text("How many of the best models are listed at each step, so that you can choose another."),
        low=1,
        high=1000,
        advanced=True,
    )


def declare_folds_option(default: int, max_folds: int) -> Any:
    return declare_option(
        default,
        make_text("Folds"),
        make_text("How many parts cross-validation divides the rows into."),
        low=2,
        high=max_folds,
        advanced=True,
    )


def declare_seed_option() -> Any:
    return declare_option(
        0, make_text("Random seed"), make_text("The same seed gives the same result."), low=0, advanced=True
    )


def make_too_many_terms_error(term_count: int, row_count: int) -> OptionError:
    return OptionError(
        "too_many_terms",
        make_text(
            "There are too few rows ({rows}) to fit all the terms ({terms}) at once. "
            "Use forward selection, or leave some inputs out.",
            rows=row_count,
            terms=term_count,
        ),
    )
