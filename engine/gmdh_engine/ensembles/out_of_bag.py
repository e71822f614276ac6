"""Out-of-bag evaluation: each row is predicted by the members not trained on it. Keeps running
totals only.
"""

from dataclasses import dataclass

import numpy as np

from gmdh_engine.arrays import Floats, Ints, Mask
from gmdh_engine.classification.labels import get_class_codes, order_classes
from gmdh_engine.classification.metrics import ConfusionMatrix, compute_confusion_matrix
from gmdh_engine.ensembles.voting import (
    VoteResult,
    compute_log_odds_weight,
    compute_majority_probability,
    resolve_votes,
)
from gmdh_engine.problem import Problem
from gmdh_engine.serializable import Serializable


@dataclass(frozen=True, eq=False)
class VotingAccuracyCurve(Serializable):
    """Voting accuracy by `voter_counts`: `measured` out of bag, and `theoretical` by Condorcet's formula.

    The formula assumes independent voters, each correct with the mean probability `member_accuracy`.
    """

    voter_counts: Ints
    measured: Floats
    theoretical: Floats
    member_accuracy: float


@dataclass(frozen=True, eq=False)
class OutOfBagSummary(Serializable):
    """The RMSE or misclassification rate on the `row_count` rows that are out of bag for some member."""

    row_count: int
    error: float
    r2: float | None = None
    confusion: ConfusionMatrix | None = None
    tie_count: int = 0


class MeanAccumulator:
    """Accumulates the weighted mean of the members' errors on their out-of-bag rows."""

    def __init__(self, problem: Problem) -> None:
        self._y = problem.y
        self._error_sums, self._weight_sums = np.zeros((2, problem.row_count))

    def add(self, oob_counts: Mask | Floats, outputs: Floats, weight: float | None) -> float:
        """Add a batch of members, and return the weight of each: `weight`, or 1 if it is None."""
        self._error_sums += outputs if weight is None else weight * outputs
        self._weight_sums += oob_counts if weight is None else weight * oob_counts
        return weight or 1.0

    def compute_row_errors(self) -> Floats:
        """Return prediction minus target for each row; 0 for a row that is in every member's sample."""
        errors: Floats = self._error_sums / np.maximum(self._weight_sums, 1e-300)
        return errors

    def compute_error(self) -> float | None:
        errors, row_count = self.compute_row_errors(), np.count_nonzero(self._weight_sums > 0)
        return float(np.sqrt(errors @ errors / row_count)) if row_count else None

    def summarize(self) -> OutOfBagSummary | None:
        if (error := self.compute_error()) is None:
            return None
        targets = self._y[self._weight_sums > 0]
        return OutOfBagSummary(
            len(targets), error, r2=1 - error**2 / variance if (variance := float(targets.var())) else None
        )


class VoteAccumulator:
    """Accumulates the members' votes on their out-of-bag rows."""

    def __init__(self, problem: Problem, rule: str) -> None:
        self._true_codes, self._rule, self._precedence = (
            get_class_codes(problem),
            rule,
            order_classes(problem),
        )
        self._votes = np.zeros((len(problem.classes), problem.row_count))
        self._weight_sums = np.zeros(problem.row_count)
        self._voter_counts = np.zeros(problem.row_count, dtype=np.intp)
        self._correct = np.zeros(problem.row_count, dtype=np.bool_)
        self._accuracies: list[float] = []
        # Indexed by a row's voter count at the time: the number of rows voted on, and the number correct.
        self._totals_by_voter_count = np.zeros((2, 1))

    def add(self, oob_counts: Mask | Floats, outputs: Floats, weight: float | None) -> float:
        """Add one member and return its weight: `weight` if set, its log-odds under "weighted", or else 1."""
        row_indices = np.flatnonzero(oob_counts)
        codes, class_count = outputs[row_indices].astype(np.intp), len(self._votes)
        correct = codes == self._true_codes[row_indices]
        row_weights = np.full(len(row_indices), weight or 1.0)
        if weight is None and self._rule == "weighted":
            weight = float(compute_log_odds_weight(correct.sum(), len(row_indices), class_count))
            # Leave-one-out: a row must not contribute to the weight of the vote on that row.
            row_weights = compute_log_odds_weight(correct.sum() - correct, len(row_indices) - 1, class_count)
        if len(row_indices):
            self._accuracies.append(float(correct.mean()))
        self._votes[codes, row_indices] += row_weights
        self._weight_sums[row_indices] += row_weights
        self._voter_counts[row_indices] += 1
        self._correct[row_indices] = self._resolve_rows(row_indices).codes == self._true_codes[row_indices]
        self._totals_by_voter_count = np.pad(self._totals_by_voter_count, ((0, 0), (0, 1)))
        for total, bin_weights in zip(
            self._totals_by_voter_count, (None, self._correct[row_indices]), strict=True
        ):
            total += np.bincount(self._voter_counts[row_indices], bin_weights, len(total))
        return weight or 1.0

    def compute_error(self) -> float | None:
        row_count = np.count_nonzero(self._voter_counts)
        return float(1 - np.count_nonzero(self._correct) / row_count) if row_count else None

    def summarize(self) -> OutOfBagSummary | None:
        if (error := self.compute_error()) is None:
            return None
        row_indices = np.flatnonzero(self._voter_counts)
        vote_result = self._resolve_rows(row_indices)
        matrix = compute_confusion_matrix(self._true_codes[row_indices], vote_result.codes, len(self._votes))
        return OutOfBagSummary(
            len(row_indices), error, confusion=matrix, tie_count=int(vote_result.tied.sum())
        )

    def compute_accuracy_curve(self) -> VotingAccuracyCurve | None:
        """Return the curve for the voter counts reached by 90% of the rows, so that points are comparable."""
        if not self._accuracies:
            return None
        totals, correct = self._totals_by_voter_count
        voter_counts = np.flatnonzero(totals >= 0.9 * totals[1])
        accuracy = float(np.mean(self._accuracies))
        return VotingAccuracyCurve(
            voter_counts,
            correct[voter_counts] / totals[voter_counts],
            compute_majority_probability(voter_counts, accuracy),
            accuracy,
        )

    def _resolve_rows(self, row_indices: Ints) -> VoteResult:
        return resolve_votes(
            self._votes.take(row_indices, axis=1) / self._weight_sums[row_indices],
            self._rule,
            self._precedence,
        )
