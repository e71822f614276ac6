"""Committees: one model from each of several methods, combined by averaging or voting."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.auto.method import Auto
from gmdh_engine.classification.labels import check_classes, order_classes
from gmdh_engine.ensembles.base import Ensemble, describe_stop_reason, estimate_cost, validate_member
from gmdh_engine.ensembles.combining import combine_models
from gmdh_engine.ensembles.members import search_member
from gmdh_engine.ensembles.validation import MemberValidator, choose_fold_count
from gmdh_engine.ensembles.voting import compute_log_odds_weight, count_votes
from gmdh_engine.errors import OptionError
from gmdh_engine.gmdh.linear.combi import Combi
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.method import CostEstimate, Method
from gmdh_engine.models import Model
from gmdh_engine.monitor import Monitor
from gmdh_engine.options import declare_option
from gmdh_engine.problem import Problem
from gmdh_engine.result import Candidate, Level, Result
from gmdh_engine.shared_options import declare_seed_option
from gmdh_engine.subsets.stepwise import Stepwise


@dataclass(frozen=True, eq=False, kw_only=True)
class CommitteeResult(Result):
    """Level i is the committee of the first i members: its models are that committee, then member i alone.

    `weights` and `errors` have one entry per member. Errors are cross-validated: the RMSE, or the
    misclassification rate.
    """

    weights: tuple[float, ...]
    errors: tuple[float, ...]


@dataclass(frozen=True)
class Committee(Ensemble):
    key = "committee"
    title = make_text("Committee")
    summary = make_text("Joins the models of several methods, so that no one method's mistakes decide.")

    members: tuple[Method, ...] = declare_option(
        (Auto(), Combi(), Stepwise()),
        make_text("Members"),
        make_text("The methods that each give one model."),
    )
    seed: int = declare_seed_option()

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.members:
            raise OptionError("members", make_text("A committee needs members. Choose at least one method."))
        for member in self.members:
            validate_member("members", member)

    @property
    def member_count(self) -> int:
        return len(self.members)

    def search(self, problem: Problem, monitor: Monitor) -> CommitteeResult:
        notes = check_classes(problem) if problem.classes else ()
        validator = MemberValidator(problem, self.seed)
        models: list[Model] = []
        outputs: list[Floats] = []
        levels: list[Level] = []
        for member_index, method in enumerate(self.members):
            stage = make_text("Fitting the member “{name}”", name=method.title)
            monitor.report(stage, member_index / len(self.members))
            result = search_member(problem, method, monitor)
            member_outputs = validator.compute_out_of_fold_outputs(
                partial(_fit_fold, method, result.model, monitor), Monitor()
            )
            stopped = monitor.stopped
            if stopped and models:
                break
            models.append(result.model)
            outputs.append(member_outputs)
            notes += result.notes
            weights = self._compute_weights(validator, outputs)
            committee = combine_models(problem, models, weights, self.voting_rule)
            error = validator.compute_error(self._combine_outputs(problem, outputs, weights))
            candidates = (
                Candidate(committee.inputs, error, model=committee),
                Candidate(result.model.inputs, validator.compute_error(outputs[-1]), model=result.model),
            )
            levels.append(
                Level(len(models), error, candidates, sum(lv.candidate_count for lv in result.levels))
            )
            monitor.report_level(levels[-1])
            if stopped:
                notes += (
                    make_text("The member was stopped before it was checked, so its error is too low."),
                )
                break
        return CommitteeResult(
            model=committee,
            reason=describe_stop_reason(len(models), stopped),
            levels=tuple(levels),
            chosen=(len(levels) - 1, 0),
            stopped=stopped,
            notes=tuple(dict.fromkeys(notes)),
            weights=tuple(weights.tolist()),
            errors=tuple(level.models[1].score for level in levels),
        )

    def estimate(self, row_count: int, column_count: int, class_count: int = 0) -> CostEstimate:
        estimates = [
            estimate_cost(member, row_count, column_count, class_count, as_member=True)
            for member in self.members
        ]
        run_count = 1 + choose_fold_count(row_count)
        bounded_members = tuple(
            estimate.faster_method or member for estimate, member in zip(estimates, self.members, strict=True)
        )
        return self._combine_estimates(
            estimates,
            run_count * sum(estimate.candidate_count for estimate in estimates),
            0.7 * run_count * sum(estimate.seconds for estimate in estimates),
            None if bounded_members == self.members else replace(self, members=bounded_members),
        )

    def get_axis_labels(self) -> tuple[TranslatableText, TranslatableText]:
        return make_text("Members"), make_text("Error on unseen rows (cross-validation)")

    def _compute_weights(self, validator: MemberValidator, outputs: list[Floats]) -> Floats:
        """Return normalized member weights: user-supplied, derived from validation errors, or equal.

        Derived weights are log-odds for classification and 1 / MSE for regression.
        """
        errors = np.array([validator.compute_error(member_outputs) for member_outputs in outputs])
        if self.weights:
            weights = np.array(self.weights[: len(outputs)], dtype=np.float64)
        elif self.voting != "weighted":
            weights = np.ones(len(outputs))
        elif class_count := len(validator.validation.classes):
            weights = compute_log_odds_weight(
                (1 - errors) * validator.validation.row_count, validator.validation.row_count, class_count
            )
        else:
            weights = np.maximum(errors / (errors.max() or 1.0), 1e-6) ** -2
        return np.asarray(weights / weights.sum())

    def _combine_outputs(self, problem: Problem, outputs: list[Floats], weights: Floats) -> Floats:
        if not problem.classes:
            average: Floats = weights @ np.array(outputs)
            return average
        votes = (codes.astype(np.intp) for codes in outputs)
        vote_result = count_votes(
            votes, weights, len(problem.classes), self.voting_rule, order_classes(problem)
        )
        return vote_result.codes.astype(np.float64)

    def make_bounded(self) -> Method:
        return replace(self, members=tuple(member.make_bounded() for member in self.members))


def _fit_fold(method: Method, full_model: Model, monitor: Monitor, train: Problem) -> Model:
    """Fit `method` to `train`. After cancellation, return `full_model` instead."""
    return full_model if monitor.stopped else search_member(train, method, monitor).model
