"""Solving a goal, and the resulting `Optimum`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from gmdh_desktop.optimization.conditions import Margin
from gmdh_desktop.optimization.goal import Goal, InputValue
from gmdh_desktop.optimization.problem import INFEASIBLE_CODE, OptimizationProblem
from gmdh_desktop.optimization.responses import Response, select_response_runs
from gmdh_desktop.optimization.search import minimize_loss
from gmdh_desktop.optimization.space import decode_value
from gmdh_desktop.preprocessing.features import Feature
from gmdh_desktop.workflow.predicting import Predictions, get_required_features, predict_raw
from gmdh_desktop.workflow.result import RunResult
from gmdh_desktop.workflow.run import Run
from gmdh_engine import expressions as ex
from gmdh_engine.arrays import Floats
from gmdh_engine.errors import DataError
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.monitor import Monitor

_MAX_ACTIVE_MARGIN = 1e-4


@dataclass(frozen=True, eq=False)
class Optimum:
    """The best `inputs` for `goal`, and the value of its expression there.

    `features` describes each input. `unused_inputs` affect neither the objective nor a constraint.
    `responses` has a prediction of one row for each target.
    """

    goal: Goal
    inputs: dict[str, InputValue]
    objective: float
    responses: dict[str, Predictions]
    features: dict[str, Feature]
    unused_inputs: tuple[str, ...]
    notes: tuple[TranslatableText, ...]

    @property
    def predictions(self) -> dict[str, InputValue]:
        """The predicted number or class of each target."""
        return {
            target: prediction.get_labels()[0] if prediction.classes else float(prediction.values[0])
            for target, prediction in self.responses.items()
        }

    @property
    def intervals(self) -> dict[str, tuple[float, float]]:
        """The 95% prediction interval of each target that has one."""
        return {
            target: (float(prediction.lower[0]), float(prediction.upper[0]))
            for target, prediction in self.responses.items()
            if prediction.lower is not None and prediction.upper is not None
        }


def optimize_inputs(runs: Sequence[RunResult], goal: Goal, monitor: Monitor | None = None) -> Optimum:
    """Return the best inputs for `goal`. Of several `runs` with one target, the last is used.

    Raises `DataError` with `INFEASIBLE_CODE` if no setting meets the constraints.
    """
    monitor = monitor or Monitor()
    if not (runs_by_target := {run.setup.target: run for run in select_response_runs(runs)}):
        raise DataError(
            "no_run", make_text("Fit a model of a number or a class first. A forecast has no settings.")
        )
    notes = []
    with np.errstate(all="ignore"):
        problem = OptimizationProblem(runs_by_target, goal)
        if goal.hit:
            point, is_reached = _find_required_value(problem, goal.hit[1], monitor)
            if not is_reached:
                notes.append(
                    make_text("No setting reaches {value}. This one is the closest.", value=goal.hit[1])
                )
        else:
            sign = -1 if goal.maximize else 1
            point = _find_minimum(problem, lambda _, objective: sign * objective, problem.margins, monitor)
        objective = float(problem.compute_objective(problem.compute_scenarios(point[None]))[0])
        if not np.isfinite(objective):
            message = make_text("“{text}” has no value at any allowed setting.", text=goal.objective)
            raise DataError(INFEASIBLE_CODE, message)
        if not _is_feasible(problem, point, problem.margins):
            raise _make_infeasible_error(problem, point)
        notes += _describe_position(problem, point)
    return _build_optimum(problem, runs_by_target, point, objective, notes)


def _find_minimum(
    problem: OptimizationProblem,
    compute_losses: Callable[[Floats, Floats], Floats],
    margins: Sequence[Margin],
    monitor: Monitor,
) -> Floats:
    """Minimize `compute_losses(points, objective values)` subject to `margins` and the data region."""

    def evaluate_points(points: Floats) -> tuple[Floats, Floats]:
        scenarios = problem.compute_scenarios(points)
        values = problem.compute_margins(scenarios, margins)
        if not problem.goal.extrapolate:
            values += problem.space.compute_margins(points)
        losses = compute_losses(points, problem.compute_objective(scenarios))
        return losses, np.array(values).reshape(-1, len(points)).T

    return minimize_loss(evaluate_points, problem.domains, problem.space.rows, monitor)


def _find_required_value(problem: OptimizationProblem, value: float, monitor: Monitor) -> tuple[Floats, bool]:
    """Return (the most central point whose objective is `value`, True), or (the closest point, False)."""
    equation = ex.Call((problem.objective, ex.Constant(value)), "=")
    margins = [*problem.margins, *problem.build_margins("", equation)]
    point = _find_minimum(problem, lambda x, _: problem.space.compute_centre_distances(x), margins, monitor)
    if _is_feasible(problem, point, margins):
        return point, True
    point = _find_minimum(problem, lambda _, objective: np.abs(objective - value), problem.margins, monitor)
    return point, _is_feasible(problem, point, margins)


def _list_violations(problem: OptimizationProblem, point: Floats, margins: Sequence[Margin]) -> list[str]:
    values = problem.compute_margins(problem.compute_scenarios(point[None]), margins)
    # The tolerance covers the rounding differences between one point and the batch that it was found in.
    return list(dict.fromkeys(m.text for m, v in zip(margins, values, strict=True) if not v[0] >= -1e-12))


def _is_in_data(problem: OptimizationProblem, point: Floats) -> bool:
    return all(margin[0] >= -1e-12 for margin in problem.space.compute_margins(point[None]))


def _is_feasible(problem: OptimizationProblem, point: Floats, margins: Sequence[Margin]) -> bool:
    is_allowed = problem.goal.extrapolate or _is_in_data(problem, point)
    return is_allowed and not _list_violations(problem, point, margins)


def _make_infeasible_error(problem: OptimizationProblem, point: Floats) -> DataError:
    texts = problem.goal.list_constraints()
    message = (
        make_text("No setting meets: {constraints}.", constraints=texts)
        if problem.goal.extrapolate
        else make_text("No setting within the data meets: {constraints}.", constraints=texts)
    )
    violations = _list_violations(problem, point, problem.margins)
    if violations and len(texts) > len(violations):
        message = make_text(
            "{problem} The closest one fails: {constraints}.", problem=message, constraints=violations
        )
    return DataError(INFEASIBLE_CODE, message)


def _describe_position(problem: OptimizationProblem, point: Floats) -> list[TranslatableText]:
    if not _is_in_data(problem, point):
        return [make_text("This setting is unlike any that was tried, so its predictions may be far off.")]
    if problem.goal.hit:
        return []
    is_at_range_end = any(
        domain.is_continuous and value in (feature.minimum, feature.maximum)
        for feature, domain, value in zip(problem.space.variables, problem.domains, point, strict=True)
    )
    is_at_edge = problem.space.compute_edge_margin(point) < _MAX_ACTIVE_MARGIN
    if is_at_range_end or (is_at_edge and any(domain.is_continuous for domain in problem.domains)):
        return [make_text("This setting is at the edge of the data. New trials beyond it may do better.")]
    return []


def _build_optimum(
    problem: OptimizationProblem,
    runs: Mapping[str, Run],
    point: Floats,
    objective: float,
    notes: list[TranslatableText],
) -> Optimum:
    """Give values to the inputs that the goal does not depend on, and predict every target that has them."""
    variables = problem.space.variables
    offered_names = {feature.name for run in runs.values() for feature in run.preprocessor.features}
    unused_names = offered_names - runs.keys() - {feature.name for feature in variables}
    unused = [feature for name, feature in problem.features.items() if name in unused_names]
    raw_point = np.concatenate([point, problem.space.complete_point(point, unused)])
    values = {f.name: np.array([value]) for f, value in zip([*variables, *unused], raw_point, strict=True)}
    features = {name: feature for name, feature in problem.features.items() if name in values}
    inputs = {name: decode_value(feature, values[name][0]) for name, feature in features.items()}
    responses = {}
    for run in [*(response.run for response in problem.responses), *runs.values()]:
        target = run.setup.target
        if target not in values and all(feature.name in values for feature in get_required_features(run)):
            responses[target] = predict_raw(run, Response(run, problem.features).build_raw_values(values, 1))
            values[target] = responses[target].values
            notes += [
                make_text("For “{target}”, {flag}.", target=target, flag=flag)
                for flag, _ in responses[target].flags
            ]
    for run in (response.run for response in problem.responses):
        if run.accuracy is not None and not run.accuracy.helps:
            message = make_text(
                "The model of “{target}” does not predict unseen rows, so this setting is not reliable.",
                target=run.setup.target,
            )
            notes.insert(0, message)
    return Optimum(
        problem.goal, inputs, objective, responses, features, tuple(f.name for f in unused), tuple(notes)
    )
