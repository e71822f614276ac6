"""Voting classifiers, and the accuracy of a majority vote by Condorcet's jury theorem."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import scipy
from numpy.typing import ArrayLike

from gmdh_engine.arrays import Floats, Ints, Mask
from gmdh_engine.classification.metrics import UNDECIDED
from gmdh_engine.errors import OptionError
from gmdh_engine.expressions import Assignment
from gmdh_engine.i18n import make_text
from gmdh_engine.models import Classifier, convert_to_matrix

VOTING_RULES = {
    "majority": make_text("Majority"),
    "weighted": make_text("Weighted by accuracy"),
    "consensus": make_text("Consensus (all must agree)"),
}
# Vote fractions this close are tied, since sums of weights differ by rounding error.
TIE_TOLERANCE = 1e-9
# Weights must be positive, so a member no better than random guessing gets this weight.
_MIN_WEIGHT = 0.01


@dataclass(frozen=True, eq=False)
class VoteResult:
    """Per row: the vote `fractions` of the classes, the winning class code, and whether a tie was broken."""

    fractions: Floats
    codes: Ints
    tied: Mask

    @property
    def undecided(self) -> Mask:
        undecided: Mask = self.codes == UNDECIDED
        return undecided


def resolve_votes(fractions: Floats, rule: str, precedence: Sequence[int] | None = None) -> VoteResult:
    """Find the winners from `fractions`, of shape (classes, rows).

    A tie goes to the earliest class in `precedence`, by default the lowest code.
    """
    max_fraction = fractions.max(axis=0)
    codes = np.full(len(max_fraction), UNDECIDED)
    top_class_counts = np.zeros(len(max_fraction), dtype=np.intp)
    for code in reversed(range(len(fractions)) if precedence is None else precedence):
        is_top = fractions[code] >= max_fraction - TIE_TOLERANCE
        codes[is_top] = code
        top_class_counts += is_top
    decided = max_fraction >= 1 - TIE_TOLERANCE if rule == "consensus" else max_fraction > 0
    return VoteResult(fractions.T, np.where(decided, codes, UNDECIDED), decided & (top_class_counts > 1))


def count_votes(
    votes: Iterable[Ints],
    weights: Sequence[float] | Floats,
    class_count: int,
    rule: str,
    precedence: Sequence[int] | None = None,
) -> VoteResult:
    """Count `votes`, one (rows,) array of class codes per member. An undecided member abstains."""
    all_codes = np.arange(class_count)[:, None]
    totals = sum(weight * (codes == all_codes) for codes, weight in zip(votes, weights, strict=True))
    return resolve_votes(np.asarray(totals) / np.sum(weights), rule, precedence)


def compute_log_odds_weight(correct_count: ArrayLike, total_count: ArrayLike, class_count: int) -> Floats:
    """Return the log-odds of a correct vote minus those of guessing: optimal for independent voters."""
    correct, total = np.asarray(correct_count), np.asarray(total_count)
    odds = (correct + 1.0) / (total - correct + (class_count - 1.0))
    weight: Floats = np.maximum(np.log(odds * (class_count - 1)), _MIN_WEIGHT)
    return weight


def validate_weights(weights: tuple[Any, ...], member_count: int) -> None:
    """Raise `OptionError` unless `weights` is empty or has one positive number per member."""
    all_positive = all(isinstance(weight, int | float) and 0 < weight < 1e100 for weight in weights)
    if weights and (len(weights) != member_count or not all_positive):
        raise OptionError(
            "weights",
            make_text(
                "Give one positive weight for each member ({members} in all), or none.", members=member_count
            ),
        )


def compute_majority_probability(voter_counts: ArrayLike, accuracy: float) -> Floats:
    """Return the probability that over half of the independent voters, each with `accuracy`, are correct."""
    counts = np.asarray(voter_counts)
    return np.asarray(scipy.special.bdtrc(counts // 2, counts, accuracy), dtype=np.float64)


@dataclass(frozen=True, eq=False)
class VotingClassifier(Classifier):
    """A weighted vote of `members`. `weights` are positive and sum to 1.

    If `rule` is "consensus", a row is undecided unless all members agree. Otherwise the class with the
    largest vote fraction wins, and a tie goes to the class that is earliest in `precedence`.
    """

    members: tuple[Classifier, ...]
    weights: Floats
    rule: str
    precedence: tuple[int, ...]

    def build_assignments(self) -> tuple[Assignment, ...]:
        return ()

    @property
    def inputs(self) -> tuple[int, ...]:
        return tuple(sorted({column for member in self.members for column in member.inputs}))

    @property
    def size(self) -> int:
        return sum(member.size for member in self.members)

    def poll(self, X: ArrayLike, cutoff: float = 0.5) -> VoteResult:
        """Count the votes. Of two classes, a member votes for class 1 above the probability `cutoff`."""
        rows = convert_to_matrix(X)
        votes = (
            (member.probabilities(rows)[:, 1] > cutoff).astype(np.intp)
            if len(self.classes) == 2
            else member.predict_codes(rows)
            for member in self.members
        )
        return count_votes(votes, self.weights, len(self.classes), self.rule, self.precedence)

    def compute_critical_cutoffs(self, X: ArrayLike) -> Floats:
        """Return (rows, 2) bounds that determine the result of `poll` at every cut-off, for two classes.

        A row gets class 1 if `cutoff < bounds[:, 0]`, class 0 if `cutoff >= bounds[:, 1]`, and is otherwise
        undecided. Except under consensus, both bounds are the weighted median of the members' probabilities.
        """
        rows = convert_to_matrix(X)
        probabilities = np.column_stack([member.probabilities(rows)[:, 1] for member in self.members])
        if self.rule == "consensus":
            return np.column_stack([probabilities.min(axis=1), probabilities.max(axis=1)])
        order = np.argsort(-probabilities, axis=1)
        winning_fraction = 0.5 + TIE_TOLERANCE / 2 * (1 if self.precedence[0] == 0 else -1)
        deciding_ranks = (self.weights[order].cumsum(axis=1) > winning_fraction).argmax(axis=1, keepdims=True)
        deciding_members = np.take_along_axis(order, deciding_ranks, axis=1)
        return np.take_along_axis(probabilities, deciding_members, axis=1).repeat(2, axis=1)

    def predict_codes(self, X: ArrayLike) -> Ints:
        return self.poll(X).codes

    def probabilities(self, X: ArrayLike) -> Floats:
        """Return the weighted mean of the members' probabilities.

        Vote fractions would be overconfident, because the members are correlated.
        """
        rows = convert_to_matrix(X)
        pairs = zip(self.members, self.weights, strict=True)
        return np.asarray(sum(weight * member.probabilities(rows) for member, weight in pairs))
