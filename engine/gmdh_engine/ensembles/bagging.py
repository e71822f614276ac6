"""Bagging (Breiman, 1996): repeats the whole search on bootstrap samples, then averages or votes."""

import math
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace

import numpy as np

from gmdh_engine.classification.labels import check_classes
from gmdh_engine.ensembles.base import Ensemble, describe_stop_reason, estimate_cost, validate_member
from gmdh_engine.ensembles.bootstrap import BootstrapSummary, summarize_bootstrap
from gmdh_engine.ensembles.combining import combine_models
from gmdh_engine.ensembles.linear_batches import can_fit_in_batches, estimate_batch_seconds
from gmdh_engine.ensembles.members import Member, MemberBatch
from gmdh_engine.ensembles.out_of_bag import (
    MeanAccumulator,
    OutOfBagSummary,
    VoteAccumulator,
    VotingAccuracyCurve,
)
from gmdh_engine.ensembles.sampling import BootstrapSampler
from gmdh_engine.ensembles.stability_selection import fit_stable_candidate
from gmdh_engine.ensembles.summary import MemberTable, TermSummary, summarize_members
from gmdh_engine.ensembles.training import train_members
from gmdh_engine.errors import CancelledError, DataError
from gmdh_engine.gmdh.linear.combi import Combi
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.method import CostEstimate, Method
from gmdh_engine.models import Model
from gmdh_engine.monitor import Monitor
from gmdh_engine.options import declare_option
from gmdh_engine.parallel.processes import choose_process_count
from gmdh_engine.parallel.threads import count_available_cores
from gmdh_engine.problem import Problem
from gmdh_engine.result import Candidate, Level, Result
from gmdh_engine.shared_options import declare_seed_option

_MAX_LEVELS = 200
_MAX_UNCANCELLABLE_CELLS = 100_000
_DISTINCT_ROW_FRACTION = 1 - 1 / math.e


@dataclass(frozen=True, eq=False, kw_only=True)
class BaggingResult(Result):
    """A level's `size` is the member count so far, and its `quality` is the out-of-bag error.

    Only the last level has models: the whole ensemble, then the model of the stable terms. `intercepts` has a
    summary for each output, and `scores` has one for each member score. `out_of_bag` is None if every member
    drew every row. `member_models` is empty in a result saved by a version that did not keep them.
    """

    members: MemberTable
    terms: tuple[TermSummary, ...]
    intercepts: tuple[BootstrapSummary, ...]
    scores: dict[str, BootstrapSummary]
    confidence: float
    out_of_bag: OutOfBagSummary | None
    accuracy_curve: VotingAccuracyCurve | None
    member_models: tuple[Model, ...] = ()


@dataclass(frozen=True)
class Bagging(Ensemble):
    key = "bagging"
    title = make_text("Bagging")
    summary = make_text(
        "Repeats a search on resampled rows and joins the models. Steadier, and shows what is luck."
    )

    base: Method = declare_option(
        Combi(), make_text("Method"), make_text("The search that each member repeats.")
    )
    bags: int = declare_option(
        100,
        make_text("Members (bags)"),
        make_text("How many models are made, each from its own bootstrap sample."),
        low=1,
        high=10_000,
    )
    seed: int = declare_seed_option()
    subspace: float = declare_option(
        1.0,
        make_text("Share of inputs per member (subspace)"),
        make_text("Below 1, each member sees only a random share of the inputs."),
        low=0.01,
        high=1.0,
        advanced=True,
    )
    stable_share: float = declare_option(
        0.7,
        make_text("Agreement for a stable term"),
        make_text("The short model holds the terms that this share of the members chose with the same sign."),
        low=0.05,
        high=1.0,
        advanced=True,
    )
    confidence: float = declare_option(
        0.95,
        make_text("Confidence of the intervals"),
        make_text("The share of the members that a bootstrap interval covers."),
        low=0.5,
        high=0.999,
        advanced=True,
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        validate_member("base", self.base)

    @property
    def member_count(self) -> int:
        return self.bags

    def list_required_inputs(self, levels_by_column: Mapping[str, Sequence[str]]) -> tuple[str, ...] | None:
        return self.base.list_required_inputs(levels_by_column)

    def create_sampler(self, problem: Problem) -> BootstrapSampler:
        """Return the sampler that reproduces each member's rows and columns."""
        return BootstrapSampler(problem, self.seed, self.subspace if self.base.allows_subspace else 1.0)

    def search(self, problem: Problem, monitor: Monitor) -> BaggingResult:
        notes = check_classes(problem) if problem.classes else ()
        if problem.ordered:
            notes += (
                make_text("Members also learn from later rows, so a forecast errs more than out of bag."),
            )
        sampler = self.create_sampler(problem)
        is_unweighted_mean = not (problem.classes or self.weights) and problem.weights is None
        batches = train_members(problem, self.base, sampler, self.bags, is_unweighted_mean, monitor)
        builder = _EnsembleBuilder(self, problem, monitor)
        with closing(batches):
            for batch in batches:
                builder.add(batch)
        return builder.build_result(notes)

    def estimate(self, row_count: int, column_count: int, class_count: int = 0) -> CostEstimate:
        if not (class_count or self.weights) and can_fit_in_batches(self.base, row_count, column_count):
            return CostEstimate(
                self.bags,
                estimate_batch_seconds(self.bags, row_count, column_count) / count_available_cores() ** 0.5,
            )
        subspace_size = max(round(column_count * self.subspace), 1)
        member_cost = estimate_cost(
            self.base,
            math.ceil(row_count * _DISTINCT_ROW_FRACTION),
            subspace_size,
            class_count,
            as_member=True,
        )
        seconds = (self.bags + 2) * (member_cost.seconds + 5e-4 + row_count * (column_count + 10) * 5e-9)
        bounded_method = (
            None if member_cost.faster_method is None else replace(self, base=member_cost.faster_method)
        )
        return self._combine_estimates(
            [member_cost],
            member_cost.candidate_count * self.bags,
            seconds / choose_process_count(seconds),
            bounded_method,
        )

    def get_axis_labels(self) -> tuple[TranslatableText, TranslatableText]:
        return make_text("Members"), make_text("Error on unseen rows (out of bag)")

    @property
    def display_name(self) -> str:
        return f"{self.title}: {self.base.title}"

    def make_bounded(self) -> Method:
        return replace(self, base=self.base.make_bounded())


class _EnsembleBuilder:
    """Accumulates batches of members into a `BaggingResult`."""

    def __init__(self, method: Bagging, problem: Problem, monitor: Monitor) -> None:
        self._method, self._problem, self._monitor = method, problem, monitor
        self._accumulator = (
            VoteAccumulator(problem, method.voting_rule) if problem.classes else MeanAccumulator(problem)
        )
        self._members: list[Member] = []
        self._weights: list[float] = []
        self._levels: list[Level] = []
        self._candidate_count = 0

    def add(self, batch: MemberBatch) -> None:
        method, members = self._method, self._members
        user_weight = method.weights[len(members)] if method.weights else None
        self._weights += [self._accumulator.add(batch.oob_counts, batch.output_sums, user_weight)] * len(
            batch.members
        )
        members += batch.members
        self._candidate_count += sum(member.candidate_count for member in batch.members)
        self._monitor.report(
            make_text("Fitting the members"), len(members) / method.bags, self._candidate_count
        )
        is_level_due = not self._levels or len(members) - self._levels[-1].size >= method.bags / _MAX_LEVELS
        if (
            is_level_due
            and len(members) < method.bags
            and (error := self._accumulator.compute_error()) is not None
        ):
            self._finish_level(error, ())

    def build_result(self, notes: tuple[TranslatableText, ...]) -> BaggingResult:
        method, problem, members = self._method, self._problem, self._members
        weights = np.array(self._weights, dtype=np.float64)
        model = combine_models(problem, [member.model for member in members], weights, method.voting_rule)
        table, terms = summarize_members(problem, members, weights, method.stable_share, method.confidence)
        if (out_of_bag := self._accumulator.summarize()) is not None:
            error = out_of_bag.error
        else:
            error = members[0].loss if problem.classes else members[0].loss ** 0.5
            notes += (
                make_text("No row was left out of any sample, so the error is too low. Use more members."),
            )
        if self._levels and self._levels[-1].size == len(members):
            self._levels.pop()
        self._finish_level(
            error,
            (Candidate(model.inputs, error, model=model), *self._fit_stable_candidates(table, terms, error)),
        )
        scores = {
            key: [score for score in column if score is not None] for key, column in table.scores.items()
        }
        stopped = len(members) < method.bags or not members[0].complete
        return BaggingResult(
            model=model,
            reason=describe_stop_reason(len(members), stopped),
            levels=tuple(self._levels),
            chosen=(len(self._levels) - 1, 0),
            stopped=stopped,
            notes=notes,
            members=table,
            member_models=tuple(member.model for member in members),
            terms=terms,
            intercepts=tuple(summarize_bootstrap(values, method.confidence) for values in table.intercepts.T),
            scores={
                key: summarize_bootstrap(np.array(values), method.confidence)
                for key, values in scores.items()
                if values
            },
            confidence=method.confidence,
            out_of_bag=out_of_bag,
            accuracy_curve=self._accumulator.compute_accuracy_curve()
            if isinstance(self._accumulator, VoteAccumulator)
            else None,
        )

    def _fit_stable_candidates(
        self, table: MemberTable, terms: tuple[TermSummary, ...], ensemble_error: float
    ) -> tuple[Candidate, ...]:
        """Return the model of the stable terms, or () if there are too few groups to cross-validate it.

        After cancellation it is fitted only if that takes negligible time.
        """
        is_fast = (
            self._problem.X.size <= _MAX_UNCANCELLABLE_CELLS
            and table.intercepts.size
            and not self._problem.classes
        )
        monitor = Monitor() if is_fast else self._monitor
        try:
            return (
                fit_stable_candidate(
                    self._problem, self._method.base, terms, ensemble_error, self._method.seed, monitor
                ),
            )
        except CancelledError, DataError:
            return ()

    def _finish_level(self, error: float, models: tuple[Candidate, ...]) -> None:
        new_members = self._members[self._levels[-1].size if self._levels else 0 :]
        self._levels.append(
            Level(len(self._members), error, models, sum(member.candidate_count for member in new_members))
        )
        self._monitor.report_level(self._levels[-1])
