"""Fits the members of a bagged ensemble one at a time, with any method."""

from dataclasses import dataclass, replace

import numpy as np

from gmdh_engine.arrays import Floats, Ints, Mask
from gmdh_engine.classification.selection import search_classifier_without_levels
from gmdh_engine.method import Method
from gmdh_engine.models import Classifier, Model
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem
from gmdh_engine.result import Result


@dataclass(frozen=True, eq=False)
class Member:
    """A model, the `columns` available to it, and its mean loss in its sample and out of bag.

    The loss is squared error, or 0-1 loss for classification. `target_variance` is measured in the sample.
    `oob_loss` is None if the sample contains every row.
    """

    model: Model
    columns: tuple[int, ...]
    loss: float
    oob_loss: float | None
    target_variance: float
    candidate_count: int = 1
    complete: bool = True


@dataclass(frozen=True, eq=False)
class MemberBatch:
    """Fitted members with, per row, the number for which it is out of bag and the sum of their outputs.

    An output is prediction minus target, or a predicted class code. A batch of classifiers has one member.
    """

    members: list[Member]
    oob_counts: Mask | Floats
    output_sums: Floats


def search_member(problem: Problem, method: Method, monitor: Monitor) -> Result:
    """Run `method` without progress reports and with `keep=1`, since only the final model is needed."""
    if hasattr(method, "keep"):
        method = replace(method, keep=1)  # type: ignore[call-arg]
    if problem.classes:
        return search_classifier_without_levels(problem, method, monitor.make_silent())
    return method.search_without_levels(problem, monitor.make_silent())


def compute_outputs(model: Model, problem: Problem) -> Floats:
    if isinstance(model, Classifier):
        return model.predict_codes(problem.X).astype(np.float64)
    return np.asarray(model.predict(problem.X) - problem.y)


def compute_losses(outputs: Floats, problem: Problem) -> Floats:
    return np.asarray(outputs != problem.y if problem.classes else outputs**2, dtype=np.float64)


def fit_member(
    problem: Problem,
    base: Method,
    counts: Ints,
    columns: tuple[int, ...],
    monitor: Monitor,
    required: bool = False,
) -> MemberBatch:
    """Fit `base` to the distinct sampled rows, weighted by `counts`, so no split separates duplicates.

    Raises `CancelledError` if cancelled, unless the member is `required`; it is then returned incomplete.
    """
    check_cancelled = (Monitor() if required else monitor).raise_if_cancelled
    check_cancelled()
    weights = counts.astype(np.float64)
    if problem.weights is not None:
        weights *= problem.weights
    oob_mask = counts == 0
    sample = replace(problem, weights=weights).select_rows(np.flatnonzero(counts))
    check_cancelled()
    uses_subspace = len(columns) < problem.column_count
    result = search_member(sample.select_columns(columns) if uses_subspace else sample, base, monitor)
    model = result.model.remap_inputs(columns) if uses_subspace else result.model
    check_cancelled()

    outputs = compute_outputs(model, problem)
    check_cancelled()
    losses, normalized_weights = compute_losses(outputs, problem), weights / weights.sum()
    member = Member(
        model,
        columns,
        loss=float(losses @ normalized_weights),
        oob_loss=float(losses @ oob_mask / oob_mask.sum()) if oob_mask.any() else None,
        target_variance=float((problem.y - problem.y @ normalized_weights) ** 2 @ normalized_weights),
        candidate_count=sum(level.candidate_count for level in result.levels),
        complete=not result.stopped,
    )
    return MemberBatch([member], oob_mask, outputs * oob_mask)
