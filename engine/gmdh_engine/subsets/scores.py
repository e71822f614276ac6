"""Criteria for comparing model sizes, with n rows, d terms and the full model's error variance s²."""

import math
from dataclasses import dataclass

from gmdh_engine.i18n import make_text
from gmdh_engine.linalg.qr import QRFactor
from gmdh_engine.problem import Problem
from gmdh_engine.replicates import count_independent_rows
from gmdh_engine.serializable import Serializable
from gmdh_engine.small_samples import compute_size_penalty, is_small_sample
from gmdh_engine.subsets.reduced_problem import ReducedProblem, make_reduced_problem

SCORES = {
    "ebic": make_text("Few, sure terms (extended BIC)"),
    "cv": make_text("Error on unseen rows (cross-validation)"),
    "bic": make_text("Error with a high price per term (BIC)"),
    "aic": make_text("Error with a low price per term (AIC)"),
    "cp": make_text("Expected error (Mallows' Cp)"),
    "adj_r2": make_text("Share explained (adjusted R²)"),
    "likelihood_bic": make_text("Likelihood with a high price per term (BIC as in R)"),
    "likelihood_aic": make_text("Likelihood with a low price per term (AIC as in R)"),
}
HIGHER_IS_BETTER = frozenset({"r2", "adj_r2"})
# The key under which `Level.scores` holds the standard error of "cv".
CV_STANDARD_ERROR = "cv_se"
VARIANCE_BASED_SCORES = ("bic", "aic", "cp")


@dataclass(frozen=True)
class InformationCriteria(Serializable):
    """Computes AIC, BIC, extended BIC, Mallows' Cp and adjusted R² from a model's RSS and size.

    `variance` is s², or None without residual degrees of freedom. `unit_count` is the number of selectable
    units, and `forced_count` the number of forced terms. Extended BIC counts only `independent_fraction`
    of the rows, which is below 1 for pseudo-replicates.
    """

    total_weight: float
    tss: float
    variance: float | None
    unit_count: int
    forced_count: int
    independent_fraction: float = 1.0

    @property
    def _independent_count(self) -> float:
        return round(self.total_weight * self.independent_fraction, 6)

    @property
    def is_small_sample(self) -> bool:
        return is_small_sample(self._independent_count - self.forced_count, self.unit_count)

    def compute_scores(self, rss: float, size: int) -> dict[str, float]:
        """Return all scores that do not require cross-validation, by name."""
        names = (
            "ebic",
            *(VARIANCE_BASED_SCORES if self.variance else ()),
            "r2",
            "adj_r2",
            "likelihood_bic",
            "likelihood_aic",
        )
        return {name: self.compute_score(name, rss, size) for name in names}

    def compute_score(self, name: str, rss: float, size: int) -> float:
        n = self.total_weight
        if name == "r2":
            return 1 - rss / self.tss
        if name == "adj_r2":
            return 1 - rss / self.tss * (n - 1) / max(n - size - 1, 1)
        if name == "ebic":
            return self.compute_deviance(rss) + n * compute_size_penalty(
                self._independent_count, self.unit_count, self.forced_count, size - self.forced_count
            )
        penalty_per_term = math.log(n) if name.endswith("bic") else 2.0
        if name not in VARIANCE_BASED_SCORES:
            return (
                self.compute_deviance(rss) + n * (1 + math.log(2 * math.pi)) + penalty_per_term * (size + 2)
            )
        assert self.variance is not None
        return (rss + penalty_per_term * size * self.variance) / (n * self.variance if name == "aic" else n)

    def invert_score(self, name: str, value: float, size: int) -> float:
        """Return the RSS at which a model of `size` terms has the score `value`."""
        score_at_tss, score_at_half_tss = (
            self.compute_score(name, self.tss, size),
            self.compute_score(name, self.tss / 2, size),
        )
        if (
            name == "adj_r2" or name in VARIANCE_BASED_SCORES
        ):  # These are linear in RSS, the others in log RSS.
            return self.tss * (1 + (value - score_at_tss) / (score_at_tss - score_at_half_tss) / 2)
        return self.tss * math.exp(min((value - score_at_tss) / self.total_weight, 1.0))

    def compute_deviance(self, rss: float) -> float:
        return self.total_weight * math.log(rss / self.total_weight)


def make_information_criteria(
    reduced: ReducedProblem, factor: QRFactor, independent_fraction: float = 1.0
) -> InformationCriteria:
    centered_target = factor.R[1:, -1]
    degrees_of_freedom = factor.total_weight - reduced.size - len(reduced.forced) - 1
    return InformationCriteria(
        total_weight=factor.total_weight,
        tss=max(float(centered_target @ centered_target), reduced.min_rss),
        variance=None if reduced.is_wide else reduced.full_rss / max(degrees_of_freedom, 1),
        unit_count=len(reduced.units),
        forced_count=len(reduced.forced),
        independent_fraction=independent_fraction,
    )


def prepare_selection(
    problem: Problem, factor: QRFactor, score: str, max_terms: int | None
) -> tuple[ReducedProblem, InformationCriteria]:
    """Return the reduced problem and its criteria. Extended BIC counts repeated readings only once."""
    independent_count = count_independent_rows(problem)
    row_count = independent_count if score == "ebic" else problem.row_count
    reduced = make_reduced_problem(problem, factor, row_count, max_terms)
    return reduced, make_information_criteria(reduced, factor, independent_count / problem.row_count)
