"""A goal over fitted runs, as losses and margins that are functions of the inputs."""

from collections.abc import Mapping, Sequence
from itertools import product

import numpy as np

from gmdh_desktop.optimization.binding import GoalBinder, Key
from gmdh_desktop.optimization.conditions import (
    Margin,
    build_margins,
    iter_conjuncts,
    restrict_domain,
)
from gmdh_desktop.optimization.goal import Goal
from gmdh_desktop.optimization.responses import Response, order_responses
from gmdh_desktop.optimization.search import Domain, draw_points
from gmdh_desktop.optimization.space import (
    InputSpace,
    decode_value,
    limit_domain,
    make_initial_domain,
)
from gmdh_desktop.preprocessing.features import Feature
from gmdh_desktop.workflow.predicting import get_required_features
from gmdh_desktop.workflow.run import Run
from gmdh_engine import expressions as ex
from gmdh_engine.arrays import Floats
from gmdh_engine.errors import DataError, OptionError
from gmdh_engine.i18n import make_text

INFEASIBLE_CODE = "infeasible"
_SCALE_SAMPLE_SIZE = 200


class OptimizationProblem:
    """`responses` are those that `goal` depends on. `margins` are the constraints that `domains` omit."""

    def __init__(self, runs: Mapping[str, Run], goal: Goal) -> None:
        self.goal = goal
        texts = goal.list_constraints()
        binder = GoalBinder(runs, [goal.objective, *texts])
        self._keys, self.objective = binder.keys, binder.bind_value(goal.objective)
        conditions = [(text, part) for text in texts for part in iter_conjuncts(binder.bind_condition(text))]
        expressions = [self.objective, *(condition for _, condition in conditions)]
        names = [name for expression in expressions for name in binder.list_column_names(expression)]
        response_runs = order_responses(runs, [name for name in names if name in runs])
        targets = {run.setup.target for run in response_runs}
        required = {f.name: f for run in response_runs for f in get_required_features(run)}
        self.features = binder.features | {n: required[n] for n in runs.keys() & required.keys() - targets}
        self.responses = [Response(run, self.features) for run in response_runs]
        self._uncertain_targets = set(names) if goal.conservative else set()
        inputs = {n: f for n, f in self.features.items() if n not in runs or n in required.keys() - targets}
        self.space = InputSpace(response_runs or list(runs.values()), inputs, {*names, *required})
        if not self.space.variables or not self.objective.inputs:
            message = make_text("“{text}” depends on no input, so no setting is best.", text=goal.objective)
            raise OptionError("constant_objective", message)
        self.domains, conditions = self._build_domains(conditions)
        points = draw_points(self.domains, np.random.default_rng(0), _SCALE_SAMPLE_SIZE)
        self._sample = self.compute_scenarios(points)[0]
        self.margins = [m for text, condition in conditions for m in self.build_margins(text, condition)]

    def build_margins(self, text: str, condition: ex.Expression) -> list[Margin]:
        return build_margins(text, condition, self._sample)

    def compute_scenarios(self, points: Floats) -> list[list[Floats]]:
        """Return the expressions' inputs at `points`: with the predictions, then with each combination of
        the ends of their intervals if the goal is conservative.
        """
        values = {
            feature.name: column for feature, column in zip(self.space.variables, points.T, strict=True)
        }
        outputs: dict[Key, Floats] = {}
        alternatives = []
        for response in self.responses:
            target, raw_values = response.target, response.build_raw_values(values, len(points))
            values[target], probabilities = response.predict(raw_values)
            if probabilities is not None:
                outputs |= {(target, index): column for index, column in enumerate(probabilities.T)}
            elif target in self._uncertain_targets:
                alternatives.append(
                    [(target, end) for end in response.compute_bounds(raw_values, values[target])]
                )
        outputs.update(values.items())
        placeholder = np.full(len(points), np.nan)
        scenarios = [outputs, *(outputs | dict(ends) for ends in product(*alternatives) if ends)]
        return [[scenario.get(key, placeholder) for key in self._keys] for scenario in scenarios]

    def compute_objective(self, scenarios: Sequence[Sequence[Floats]]) -> Floats:
        if self.goal.hit:
            return self.objective.evaluate(scenarios[0])
        values = np.array([self.objective.evaluate(scenario) for scenario in scenarios])
        return np.asarray(values.min(axis=0) if self.goal.maximize else values.max(axis=0))

    def compute_margins(
        self, scenarios: Sequence[Sequence[Floats]], margins: Sequence[Margin]
    ) -> list[Floats]:
        return [
            np.min(
                [margin.expression.evaluate(s) for s in scenarios[: 1 if margin.is_equality else None]],
                axis=0,
            )
            for margin in margins
        ]

    def _build_domains(
        self, conditions: Sequence[tuple[str, ex.Expression]]
    ) -> tuple[list[Domain], list[tuple[str, ex.Expression]]]:
        """Return the domain of each variable, and the conditions that no domain expresses."""
        domains, remaining = [], list(conditions)
        for feature in self.space.variables:
            domain, texts = make_initial_domain(feature), []
            for text, condition in conditions:
                is_univariate = [self._keys[index] for index in condition.inputs] == [feature.name]
                if is_univariate and (restricted := restrict_domain(domain, condition)):
                    domain = restricted
                    texts.append(text)
                    remaining.remove((text, condition))
            if (limited := limit_domain(domain, feature, self.goal.extrapolate)) is None:
                raise _make_empty_domain_error(feature, domain, list(dict.fromkeys(texts)))
            domains.append(limited)
        return domains, remaining


def _make_empty_domain_error(feature: Feature, domain: Domain, texts: Sequence[str]) -> DataError:
    if limit_domain(domain, feature, extrapolate=True) is None:
        return DataError(INFEASIBLE_CODE, make_text("No setting meets: {constraints}.", constraints=texts))
    message = make_text(
        "No setting within the data meets: {constraints}. “{column}” was tried from {low} to {high}.",
        constraints=texts,
        column=feature.name,
        low=decode_value(feature, feature.minimum),
        high=decode_value(feature, feature.maximum),
    )
    return DataError(INFEASIBLE_CODE, message)
