"""The scored laws of a search, and the checks that a law must pass."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from gmdh_engine.laws.grammar import IDENTITY, Terms, get_signature, measure_structure
from gmdh_engine.laws.program import Program
from gmdh_engine.laws.sample import Sample
from gmdh_engine.laws.solver import Fit

_MAX_EXPONENT = 8.0
# A lower power of an input that reaches 0 is a step function.
_MIN_POWER_OF_ZERO = 0.15
_MAX_EXP_ARGUMENT = 200.0
_MAX_TERM_COUNT = 14
_MAX_PARAMETER_COUNT = 12
_MAX_SOLVED_PARAMETER_COUNT = 2
# A fitted exponent this near an integer only compensates for a wrong structure.
_MIN_EXPONENT_FRACTION = 0.003
# Larger terms, relative to the target, cancel each other: the law only imitates a simpler limit.
_MAX_TERM_RATIO = 30.0
# Between the rows, a law may exceed its range on the rows by this many times that range.
_MAX_OVERSHOOT = 10.0


@dataclass(frozen=True, eq=False)
class Law:
    """`cost` is the description length of the formula, and `score` adds that of the residuals."""

    terms: Terms
    rss: float
    cost: float
    score: float
    is_exact: bool

    @property
    def key(self) -> object:
        return tuple(map(get_signature, self.terms))


def score_fit(fit: Fit) -> Law:
    sample = fit.program.sample
    cost, parameter_count = measure_structure(fit.terms, sample.domain.input_count)
    cost += parameter_count * (1.5 + math.log(sample.row_count) / 2)
    # Twice the small-sample correction of AICc, because the structure is fitted to the same rows.
    spare_count = sample.row_count - parameter_count - 1
    correction = 2 * parameter_count * (parameter_count + 1) / spare_count if spare_count > 0 else math.inf
    score = sample.row_count / 2 * math.log(fit.rss / sample.exact_rss) + cost + correction
    return Law(fit.terms, fit.rss, cost + correction, score, fit.is_exact)


def is_admissible(fit: Fit, probe: Sample) -> bool:
    return _has_ordinary_form(fit) and not has_cancelling_terms(fit) and _is_bounded(fit, probe)


def has_cancelling_terms(fit: Fit) -> bool:
    """Return whether a term is undefined, or far larger than the target."""
    count = fit.program.root_count
    contributions = fit.evaluation.terms[:count] * fit.values[:count, None]
    return not (
        fit.rss < math.inf
        and np.abs(contributions).max() <= _MAX_TERM_RATIO * np.abs(fit.program.sample.y).max()
    )


def select_front(laws: Iterable[Law]) -> list[Law]:
    """Return the Pareto front of error against description length, shortest first."""
    front: list[Law] = []
    for law in sorted(laws, key=lambda law: (law.cost, law.rss)):
        if not front or law.rss < 0.98 * front[-1].rss:
            front.append(law)
    return front


def _has_ordinary_form(fit: Fit) -> bool:
    """Return whether the law is of moderate length, and its exponents are plausible."""
    program, domain = fit.program, fit.program.sample.domain
    exponents, is_free = fit.values[program.term_count :], program.is_free[program.term_count :]
    powers, inputs = exponents[: len(program.power_inputs)], program.power_inputs
    # The constants of categories do not count against the limits.
    indicator_count = domain.is_indicator[inputs].sum()
    return not (
        program.term_count - indicator_count > _MAX_TERM_COUNT
        or program.is_free.sum() - indicator_count > _MAX_PARAMETER_COUNT
        or (np.abs(exponents) > _MAX_EXPONENT).any()
        or (
            not fit.is_exact
            and (is_free & (np.abs(exponents - exponents.round()) < _MIN_EXPONENT_FRACTION)).any()
        )
        or (domain.is_indicator[inputs] & (powers != 1)).any()
        or (~domain.is_nonzero[inputs] & (np.abs(powers) < _MIN_POWER_OF_ZERO)).any()
    )


def _is_bounded(fit: Fit, probe: Sample) -> bool:
    """Return whether the law is finite and has no pole on `probe`."""
    program = fit.program
    evaluation = Program(fit.terms, probe).evaluate(fit.values)
    exponents = fit.values[program.exponent_start :]
    is_in_denominator = np.zeros(program.term_count, dtype=bool)
    for node, exponent, (argument, base, _) in zip(
        program.factors, exponents, evaluation.factors, strict=True
    ):
        if node.function == "exp" and not argument.max() < _MAX_EXP_ARGUMENT:
            return False
        if exponent < 0 and not (base.min() > 0 or base.max() < 0):
            return False
        is_in_denominator[node.span] = exponent < 0 and node.function == IDENTITY
    is_negative = fit.values[program.term_count : program.exponent_start] < 0
    if (
        is_negative
        & ~probe.domain.is_nonzero[program.power_inputs]
        & ~is_in_denominator[program.power_owners]
    ).any():
        return False
    predictions = fit.values[: program.root_count] @ evaluation.terms[: program.root_count]
    low, high = probe.y.min(), probe.y.max()
    margin = _MAX_OVERSHOOT * (high - low) + 1e-9 * abs(high)
    return bool(low - margin <= predictions.min() and predictions.max() <= high + margin)


class LawPool:
    """The best law of each structure on one sample. `best` has the lowest score."""

    def __init__(self, constant: Fit, probe: Sample) -> None:
        self._probe, self._row_count = probe, constant.program.sample.row_count
        self._ordinary_cost: float = 25 + 3 * probe.domain.input_count
        self.constant = self.best = score_fit(constant)
        self.laws = {self.best.key: self.best}

    @property
    def is_solved(self) -> bool:
        """Whether `best` is exact, and not a series that many nested constants have made exact."""
        nested_count = measure_structure(self.best.terms, 1)[1] - len(self.best.terms)
        return self.best.is_exact and nested_count <= _MAX_SOLVED_PARAMETER_COUNT

    @property
    def is_short(self) -> bool:
        return self.best.cost <= self._ordinary_cost

    def add_fit(self, fit: Fit) -> Law | None:
        """Add the law of `fit` and return it, unless it is inadmissible or its structure has a better law."""
        law = score_fit(fit)
        previous = self.laws.get(key := law.key)
        if not law.score < (math.inf if previous is None else previous.score - 0.5) or not is_admissible(
            fit, self._probe
        ):
            return None
        self.laws[key] = law
        if law.score < self.best.score:
            self.best = law
        return law

    def rank_laws(self, row_count: int) -> list[Law]:
        return sorted(self.laws.values(), key=lambda law: self.compute_priority(law, row_count))

    def compute_priority(self, law: Law, row_count: int) -> float:
        """Return the score that `law` would have on at most `row_count` rows, with a surcharge if it is long.

        On precise data, every added term lowers the error of an approximation by a large factor. The full
        score would rank long approximations above the short partial laws that lead to the true one.
        """
        excess = max(law.cost - self._ordinary_cost, 0)
        return min(row_count, self._row_count) / 2 * math.log(law.rss) + law.cost + excess**2 / 25

    def list_front(self) -> list[Law]:
        return select_front(self.laws.values())
