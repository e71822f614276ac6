"""Entry points that run a method on a problem."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from numpy.typing import ArrayLike

from gmdh_engine.classification.selection import (
    choose_classifier,
    search_classifier,
    search_classifier_without_levels,
)
from gmdh_engine.method import Method
from gmdh_engine.monitor import Monitor, Progress, StopSignal
from gmdh_engine.parallel.threads import limit_blas_threads
from gmdh_engine.problem import Problem, make_problem
from gmdh_engine.result import Result


def fit(
    X: ArrayLike,
    y: ArrayLike,
    method: Method,
    progress: Callable[[Progress], None] | None = None,
    stop: StopSignal | None = None,
    *,
    names: Sequence[str] | None = None,
    forced: Sequence[int] = (),
    blocks: Sequence[Sequence[int]] = (),
    groups: ArrayLike | None = None,
    ordered: bool = False,
    classify: bool | None = None,
) -> Result:
    """Fit a model of `y` (rows,) on `X` (rows, columns). See `Problem` for the keyword arguments.

    `stop` is an event or a callable; once it is true, the best model so far is returned.
    """
    problem = make_problem(
        X, y, names=names, forced=forced, blocks=blocks, groups=groups, ordered=ordered, classify=classify
    )
    return solve(problem, method, Monitor(progress, stop))


@limit_blas_threads()
def solve(problem: Problem, method: Method, monitor: Monitor, with_levels: bool = True) -> Result:
    """Run `method` with single-threaded BLAS. Unless `with_levels`, the result may lack other candidates.

    numpy and scipy each have a BLAS thread pool, and on small matrices the two only contend for the cores.
    """
    if problem.classes and not method.supports_classification:
        search = search_classifier if with_levels else search_classifier_without_levels
        return search(problem, method, monitor)
    return method.search(problem, monitor) if with_levels else method.search_without_levels(problem, monitor)


def choose(problem: Problem, method: Method, result: Result, level: int, rank: int = 0) -> Result:
    """Return a copy of `result` with `levels[level].models[rank]` as its model."""
    candidate = result.levels[level].models[rank]
    if problem.classes and not method.supports_classification:
        return replace(result, model=choose_classifier(problem, method, candidate), chosen=(level, rank))
    return replace(result, model=method.build_model(problem, candidate), chosen=(level, rank))
