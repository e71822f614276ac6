"""The level loop of GMDH and its stopping rule."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from gmdh_engine.errors import CancelledError
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.models import Model
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem
from gmdh_engine.result import Candidate, Level, LevelDecision, Result
from gmdh_engine.shared_options import NO_INPUT_HELPS, STOPPED
from gmdh_engine.small_samples import compute_size_penalty

# Scores whose relative difference is below this are equal up to rounding error.
TIE_TOLERANCE = 1e-9
# The validation gain of the best irrelevant term is about this fraction of its training gain.
_VALIDATION_GAIN_RATIO = 0.7
# A larger factor would hide that an exact fit is zero up to rounding error.
_MAX_PENALTY = 18.0
SIZE_PENALTY_NOTE = make_text(
    "The rows are too few to set some aside, so the criterion is the squared error on all rows, "
    "raised for each term."
)


class Gain(NamedTuple):
    """A decrease of the criterion, or of the RSS if `is_rss`. It is significant if `after <= threshold`."""

    before: float
    after: float
    threshold: float
    is_rss: bool = False


@dataclass(frozen=True)
class StoppingRule:
    """Decides whether a level improves on an earlier one.

    The quality must decrease, by at least `limit` if that is set. If `limit` is None, the gain must also be
    significant. `row_count` and `validation_row_count` count all rows and the criterion's validation rows.
    `term_count` is the number of selectable terms. If `uses_size_penalty`, a score is the RSS on all rows
    times a factor that grows with the size, and the best level of all wins.
    """

    limit: float | None
    row_count: float
    validation_row_count: float
    term_count: int
    all_levels: bool
    max_level: int | None
    uses_size_penalty: bool = False

    def compute_size_factor(self, size: int, forced_count: int, constructed_count: int = 0) -> float:
        """Return the factor on the score of `size` free terms. `constructed_count` adds to `term_count`."""
        if not self.uses_size_penalty:
            return 1.0
        penalty = compute_size_penalty(
            self.row_count, self.term_count + constructed_count, forced_count, size
        )
        return math.exp(min(penalty, _MAX_PENALTY))

    def is_improvement(self, earlier: float, later: float) -> bool:
        return later < earlier * (1 - TIE_TOLERANCE) and earlier - later >= (self.limit or 0.0)

    @property
    def term_penalty(self) -> float:
        """An upper estimate of the gain of the best of `term_count` irrelevant terms, in noise variances."""
        log_terms = math.log(max(self.term_count, 1))
        return log_terms + max(math.log(self.row_count), log_terms + 4.5)

    def compute_rss_threshold(self, earlier_rss: float, added_terms: float, size: int) -> float:
        """Return the highest significant RSS for a fit of `size` terms, of which `added_terms` are new."""
        return earlier_rss * math.exp(-self.term_penalty * added_terms / max(self.row_count - size - 1, 1))

    def compute_score_threshold(self, earlier: float, added_terms: int = 1) -> float:
        """Return the highest criterion value that is a significant gain over `earlier`."""
        return earlier * math.exp(
            -_VALIDATION_GAIN_RATIO * self.term_penalty * added_terms / self.validation_row_count
        )

    def is_rss_gain_significant(
        self, earlier_rss: float, later_rss: float, added_terms: float, size: int
    ) -> bool:
        """Compare two fits on all rows. The later has `size` terms, `added_terms` more than the earlier."""
        return later_rss <= self.compute_rss_threshold(earlier_rss, added_terms, size)

    def is_score_gain_significant(self, earlier: float, later: float, added_terms: int = 1) -> bool:
        """Compare two levels by their criterion values only."""
        return later <= self.compute_score_threshold(earlier, added_terms)


class LevelGenerator(Protocol):
    """Generates the levels of one search lazily. `exact` and `notes` describe the levels generated so far."""

    exact: bool
    notes: list[TranslatableText]

    def build_baseline(self) -> Level:
        """Return the level with a single model: the intercept and any forced terms."""

    def iter_levels(self) -> Iterator[Level]:
        """Yield the levels above the baseline. If cancelled, raise or yield the partial current level."""

    def has_predictive_inputs(self) -> bool:
        """Return whether any input lowers the prediction error. Used for criteria that do not measure it."""

    def measure_gain(self, earlier: Level, later: Level) -> Gain:
        """Return the gain of `later` over `earlier`, with the threshold of the automatic limit."""

    def has_lookahead_gain(self, accepted: Level, current: Level) -> bool:
        """Return whether a lookahead past `current` finds a model that the rule would prefer to
        `accepted`.
        """

    def is_perfect(self, candidate: Candidate) -> bool:
        """Return whether the candidate's score is zero up to rounding error."""

    def build_preview_model(self, candidate: Candidate) -> Model:
        """Return the candidate's model without a pass over the rows or a side effect, from any thread."""

    def build_model(self, candidate: Candidate) -> Model: ...


def report_level_progress(monitor: Monitor, level: int, fraction: float | None, candidate_count: int) -> None:
    monitor.report(make_text("Selection row {row}", row=level), fraction, candidate_count)


class LevelSearch:
    """Consumes levels from a `LevelGenerator` until the stopping rule ends the search.

    `error_count` is the value of `Level.error_count` for every level.
    """

    def __init__(
        self, generator: LevelGenerator, rule: StoppingRule, monitor: Monitor, error_count: float | None
    ) -> None:
        self._error_count = error_count
        self._generator, self._rule, self._monitor = generator, rule, monitor
        self._levels: list[Level] = []
        self._chosen_index = 0
        self._ended_by_rule = False

    def run(self, problem: Problem, measures_error: bool) -> Result:
        automatic = self._rule.limit is None
        try:
            # Two intercept-only fits always agree closely, so a consistency criterion cannot score the
            # baseline.
            if automatic and not measures_error and not self._generator.has_predictive_inputs():
                self._add_level(self._generator.build_baseline())
                reason, self._ended_by_rule = self._describe_no_gain(), True
            else:
                if measures_error if automatic else problem.forced:
                    self._add_level(self._generator.build_baseline())
                reason = self._search_levels()
        except CancelledError:
            reason = STOPPED
        if not self._levels:
            self._add_level(self._generator.build_baseline())
        stopped = reason is STOPPED
        model = self._generator.build_model(
            self._levels[self._chosen_index].models[0]
        )  # This can add a note.
        # Levels that were never searched could hold a model that beats the mean.
        is_unproven = self._ended_by_rule and not self._levels[self._chosen_index].models[0].terms
        return Result(
            model=model,
            reason=reason,
            levels=tuple(self._levels),
            chosen=(self._chosen_index, 0),
            exact=self._generator.exact and not (stopped or is_unproven),
            stopped=stopped,
            notes=(*self._generator.notes, *[SIZE_PENALTY_NOTE] * self._rule.uses_size_penalty),
        )

    def _add_level(self, level: Level) -> bool:
        """Append `level` with the rule's decision, report it, and return whether it is accepted."""
        decision = self._make_decision(level)
        if decision.accepted:
            self._chosen_index = len(self._levels)
        self._levels.append(replace(level, error_count=self._error_count, decision=decision))
        best = self._levels[self._chosen_index].models[0]
        self._monitor.report_level(self._levels[-1], lambda: self._generator.build_preview_model(best))
        return decision.accepted

    def _search_levels(self) -> TranslatableText:
        """Add levels until the search ends, and return the stop reason."""
        all_levels = self._rule.all_levels
        for level in self._generator.iter_levels():
            accepted = self._add_level(level)
            self._monitor.raise_if_cancelled()
            if all_levels:
                continue
            if accepted and self._generator.is_perfect(level.models[0]):
                return make_text("The criterion fell to zero, so no other model can do better.")
            best = self._levels[self._chosen_index]
            if self._rule.uses_size_penalty:
                if not self._generator.has_lookahead_gain(best, level):
                    return self._describe_no_gain()
            elif not accepted and not (
                self._rule.limit is None and self._generator.has_lookahead_gain(best, level)
            ):
                self._monitor.raise_if_cancelled()
                self._ended_by_rule = True
                return self._describe_no_gain()
        self._monitor.raise_if_cancelled()
        if self._rule.uses_size_penalty and self._chosen_index < len(self._levels) - 1:
            return self._describe_no_gain()
        if self._levels and self._levels[-1].size == self._rule.max_level:
            return make_text("The search reached the largest size allowed.")
        return make_text("Every selection row that the data allow was searched.")

    def _make_decision(self, level: Level) -> LevelDecision:
        if not self._levels:
            return LevelDecision(accepted=True)
        rule, best = self._rule, self._levels[self._chosen_index]
        if self._generator.is_perfect(best.models[0]):
            return LevelDecision(False, best.size)
        improves = rule.is_improvement(best.quality, level.quality)
        if self._generator.is_perfect(level.models[0]):
            return LevelDecision(improves or not rule.limit, best.size, rule.limit or 0.0)
        if rule.limit is not None or rule.all_levels or rule.uses_size_penalty:
            return LevelDecision(improves, best.size, rule.limit or 0.0)
        if not improves:
            return LevelDecision(False, best.size)
        gain = self._generator.measure_gain(best, level)
        return LevelDecision(
            bool(gain.after <= gain.threshold),
            best.size,
            float(gain.before - gain.threshold),
            float(gain.before - gain.after) if gain.is_rss else None,
        )

    def _describe_no_gain(self) -> TranslatableText:
        best, last = self._levels[self._chosen_index], self._levels[-1]
        if not best.models[0].terms:
            return NO_INPUT_HELPS
        if self._rule.uses_size_penalty and not best.size:  # Level 0 of a network holds the best sum.
            return make_text("No network did better than a plain sum of terms.")
        if last is best and self._rule.uses_size_penalty:
            return make_text("No further step improves the model.")
        if last.quality >= best.quality * (1 - TIE_TOLERANCE) and last is not best:
            return make_text(
                "Selection row {last} was no better than row {best}.", last=last.size, best=best.size
            )
        if self._rule.limit is None:
            return make_text("After selection row {best}, the gain was no more than chance.", best=best.size)
        return make_text("After selection row {best}, the gain was less than the limit.", best=best.size)
