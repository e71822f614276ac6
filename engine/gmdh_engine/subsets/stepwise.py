"""Stepwise selection: terms are added and dropped until no single move improves the model."""

import math
from dataclasses import dataclass

import scipy

from gmdh_engine.errors import CancelledError, OptionError
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.linalg.qr import estimate_factorization_seconds, factorize_problem
from gmdh_engine.method import CostEstimate, Method
from gmdh_engine.monitor import Monitor
from gmdh_engine.options import declare_option
from gmdh_engine.problem import Problem
from gmdh_engine.result import Candidate, Level, Result
from gmdh_engine.shared_options import (
    STOPPED,
    declare_keep_option,
    declare_max_terms_option,
    describe_long_runtime,
    make_cancelled_result,
)
from gmdh_engine.subsets.greedy import require_full_model
from gmdh_engine.subsets.scores import (
    SCORES,
    InformationCriteria,
    prepare_selection,
)
from gmdh_engine.subsets.steps import (
    SubsetFit,
    apply_move,
    build_largest_fit,
    estimate_greedy_seconds,
    rank_moves,
)
from gmdh_engine.subsets.updates import IncrementalFit, Move

_LEVEL_SCORES = ("ebic", "bic", "aic", "r2", "adj_r2")


@dataclass(frozen=True)
class Stepwise(Method):
    """`Level.size` is the step index. "aic" and "bic" are n ln(RSS / n) + c (d + 1), as in R's `step`."""

    key = "stepwise"
    builds_path = True
    title = make_text("Stepwise selection")
    summary = make_text("Adds and drops terms until no single change helps, as R and SPSS do.")

    score: str = declare_option(
        "ebic",
        make_text("Judge each step by"),
        make_text("Extended BIC keeps only terms that chance cannot explain. The others tend to keep more."),
        choices={name: SCORES[name] for name in ("ebic", "bic", "aic")}
        | {"p": make_text("Significance of each term (p-values, as in SPSS)")},
    )
    start: str = declare_option(
        "empty",
        make_text("Start with"),
        make_text(
            "The first model. A search that only adds starts with no terms, one that only drops with all."
        ),
        choices={"empty": make_text("No terms"), "full": make_text("All terms")},
    )
    direction: str = declare_option(
        "both",
        make_text("Allowed steps"),
        make_text("Whether terms may enter the model, leave it, or both."),
        choices={
            "both": make_text("Add and drop"),
            "forward": make_text("Only add"),
            "backward": make_text("Only drop"),
        },
        advanced=True,
    )
    p_enter: float = declare_option(
        0.05,
        make_text("p to enter"),
        make_text("When judging by p-values, a term enters if its p is at most this."),
        low=0,
        high=1,
        advanced=True,
    )
    p_remove: float = declare_option(
        0.1,
        make_text("p to remove"),
        make_text("When judging by p-values, a term leaves if its p is above this."),
        low=0,
        high=1,
        advanced=True,
    )
    max_terms: int | None = declare_max_terms_option(advanced=True)
    keep: int = declare_keep_option(3)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.score == "p" and self.direction == "both" and self.p_remove < self.p_enter:
            raise OptionError(
                "p_remove",
                make_text(
                    "“p to remove” must be at least “p to enter”, or a term would enter and leave forever."
                ),
            )

    def search(self, problem: Problem, monitor: Monitor) -> Result:
        try:
            factor = factorize_problem(problem, monitor=monitor)
        except CancelledError:
            return make_cancelled_result(problem)
        reduced, criteria = prepare_selection(problem, factor, self.score, self.max_terms)
        from_full = self.direction == "backward" or (self.direction == "both" and self.start == "full")
        if from_full:
            require_full_model(problem, reduced)
        current_fit = build_largest_fit(reduced, monitor) if from_full else IncrementalFit(reduced)
        fits = [(current_fit.rss, reduced.get_terms(current_fit.active.members.tolist()))]
        levels: list[Level] = []
        visited = set()
        # Blocks of unequal width, or rounding error, could otherwise cause a cycle.
        while fits and fits[0][1] not in visited:
            visited.add(fits[0][1])
            levels.append(self._build_level(len(levels), fits, criteria, len(reduced.units) if levels else 1))
            monitor.report_level(levels[-1])
            monitor.report(make_text("Adding and dropping terms"), None, len(levels) * len(reduced.units))
            fits = [] if monitor.stopped else self._apply_best_move(current_fit, fits[0], criteria)
        terms, stopped = levels[-1].models[0].terms, monitor.stopped
        return Result(
            model=factor.fit(terms),
            reason=STOPPED if stopped else _describe_termination(terms, current_fit),
            levels=tuple(levels),
            chosen=(len(levels) - 1, 0),
            stopped=stopped,
            notes=reduced.notes,
        )

    def estimate(self, row_count: int, column_count: int) -> CostEstimate:
        step_count = min(row_count, column_count)
        seconds = estimate_factorization_seconds(row_count, column_count) + 4 * estimate_greedy_seconds(
            row_count, column_count, step_count
        )
        return CostEstimate(
            1 + step_count * column_count,
            seconds,
            is_upper_bound=True,
            warning=describe_long_runtime(seconds),
        )

    def get_axis_labels(self) -> tuple[TranslatableText, TranslatableText]:
        return make_text("Step"), SCORES[self._quality_score]

    @property
    def _quality_score(self) -> str:
        return "adj_r2" if self.score == "p" else self.score

    def _apply_best_move(
        self, current_fit: IncrementalFit, fit: SubsetFit, criteria: InformationCriteria
    ) -> list[SubsetFit]:
        """Apply the best move and return its fit, then those of the next best moves; [] if none improves."""
        free_slots = current_fit.reduced.max_size - current_fit.active.count
        drops = current_fit.active.find_moves(self.keep) if self.direction != "forward" else []
        adds = (
            current_fit.inactive.find_moves(self.keep)
            if self.direction != "backward" and free_slots > 0
            else []
        )
        adds = [move for move in adds if len(move.unit) <= free_slots]
        rank_candidates = self._rank_by_p_value if self.score == "p" else self._rank_by_score
        ranked = rank_candidates(drops, adds, fit, current_fit, criteria)[: self.keep]
        if not ranked:
            looks_ahead = self.score == "ebic" and self.direction != "backward" and criteria.is_small_sample
            return _add_several_terms(current_fit, fit, criteria) if looks_ahead else []
        (current_fit.drop if ranked[0] in drops else current_fit.add)(ranked[0].unit)
        fits = [apply_move(current_fit.reduced, fit, move) for move in ranked]
        return [(current_fit.rss, fits[0][1]), *fits[1:]]

    def _rank_by_score(
        self,
        drops: list[Move],
        adds: list[Move],
        fit: SubsetFit,
        current_fit: IncrementalFit,
        criteria: InformationCriteria,
    ) -> list[Move]:
        def score_move(move: Move) -> float:
            rss, terms = apply_move(current_fit.reduced, fit, move)
            return _compute_step_score(self.score, rss, len(terms), criteria)

        ranked = sorted(drops + adds, key=score_move)
        too_large = current_fit.active.count > current_fit.reduced.max_size
        current_score = _compute_step_score(self.score, fit[0], len(fit[1]), criteria)
        return ranked if ranked and (too_large or score_move(ranked[0]) < current_score - 1e-7) else []

    def _rank_by_p_value(
        self,
        drops: list[Move],
        adds: list[Move],
        fit: SubsetFit,
        current_fit: IncrementalFit,
        criteria: InformationCriteria,
    ) -> list[Move]:
        def compute_f_test(move: Move) -> tuple[float, float]:
            """Return the p-value of the partial F test, and -F to break ties between p-values that
            underflow.
            """
            moved_fit = apply_move(current_fit.reduced, fit, move)
            rss, terms = max(fit, moved_fit, key=lambda model: len(model[1]))
            degrees_of_freedom = criteria.total_weight - len(terms) - 1
            f = abs(moved_fit[0] - fit[0]) / len(move.unit) / (rss / degrees_of_freedom)
            return float(scipy.special.fdtrc(len(move.unit), degrees_of_freedom, f)), -f

        drops, adds = sorted(drops, key=compute_f_test, reverse=True), sorted(adds, key=compute_f_test)
        if drops and (
            current_fit.active.count > current_fit.reduced.max_size
            or compute_f_test(drops[0])[0] > self.p_remove
        ):
            return drops
        return adds if adds and compute_f_test(adds[0])[0] <= self.p_enter else []

    def _build_level(
        self, step_index: int, fits: list[SubsetFit], criteria: InformationCriteria, candidate_count: int
    ) -> Level:
        models = tuple(
            Candidate(terms, _compute_step_score(self._quality_score, rss, len(terms), criteria), rss)
            for rss, terms in fits
        )
        rss, terms = fits[0]
        names = (*_LEVEL_SCORES, "cp") if criteria.variance else _LEVEL_SCORES
        scores = {name: _compute_step_score(name, rss, len(terms), criteria) for name in names}
        return Level(step_index, models[0].score, models, candidate_count, scores)


def _add_several_terms(
    current_fit: IncrementalFit, fit: SubsetFit, criteria: InformationCriteria
) -> list[SubsetFit]:
    """Move to the best model on the forward path from `fit`, and return its fit; [] if none improves.

    With few rows, the missing terms inflate the error variance so much that none is significant alone.
    """
    reduced = current_fit.reduced
    trial_fit = IncrementalFit(reduced, current_fit.active.members.tolist())
    path, units = [fit], []
    while moves := rank_moves(trial_fit.inactive, 1, reduced.max_size - trial_fit.active.count):
        units.append(moves[0].unit)
        trial_fit.add(units[-1])
        path.append((trial_fit.rss, reduced.get_terms(trial_fit.active.members.tolist())))
    scores = [criteria.compute_score("ebic", rss, len(terms)) for rss, terms in path]
    step_count = scores.index(min(scores))
    for unit in units[:step_count]:
        current_fit.add(unit)
    return [path[step_count]] if step_count else []


def _describe_termination(terms: tuple[int, ...], current_fit: IncrementalFit) -> TranslatableText:
    if not terms:
        return make_text("No input helps on its own. Best subset also tries them together.")
    if current_fit.active.count == current_fit.reduced.max_size < current_fit.reduced.size:
        return make_text("The search reached the largest size allowed.")
    return make_text("No further step improves the model.")


def _compute_step_score(name: str, rss: float, size: int, criteria: InformationCriteria) -> float:
    if name in ("aic", "bic"):
        return criteria.compute_deviance(rss) + (size + 1) * (
            2.0 if name == "aic" else math.log(criteria.total_weight)
        )
    return criteria.compute_score(name, rss, size)
