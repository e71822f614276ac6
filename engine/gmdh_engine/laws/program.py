"""A law compiled to arrays, with its values and its Jacobian by reverse-mode differentiation."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.laws.grammar import IDENTITY, Factor, Number, Term, Terms
from gmdh_engine.laws.sample import Sample

FUNCTIONS: dict[str, Callable[[Floats], Floats]] = {
    IDENTITY: lambda argument: argument,
    "exp": np.exp,
    "log": np.log,
    "sin": np.sin,
    "cos": np.cos,
    "tanh": np.tanh,
    "cosh": np.cosh,
    "asin": np.arcsin,
}
_DERIVATIVES: dict[str, Callable[[Floats, Floats], Floats]] = {
    "exp": lambda argument, value: value,
    "log": lambda argument, value: 1 / argument,
    "sin": lambda argument, value: np.cos(argument),
    "cos": lambda argument, value: -np.sin(argument),
    "tanh": lambda argument, value: 1 - value * value,
    "cosh": lambda argument, value: np.sinh(argument),
    "asin": lambda argument, value: 1 / np.sqrt(1 - argument * argument),
}


class FactorNode(NamedTuple):
    """A factor of the term at index `owner`, whose argument is the sum of the terms in `span`."""

    owner: int
    function: str
    span: slice


class Evaluation(NamedTuple):
    """The intermediate values of a law. The coefficients of the outermost sum are not applied."""

    monomials: Floats  # (terms, rows)
    terms: Floats  # (terms, rows)
    factors: list[tuple[Floats, Floats, Floats]]  # The argument, base and power of each factor.


class Program:
    """The numbers of `terms` as one vector: coefficients, powers of inputs, then exponents of factors."""

    def __init__(self, terms: Terms, sample: Sample) -> None:
        self.sample, self.root_count = sample, len(terms)
        self.terms: list[Term] = []
        self.factors: list[FactorNode] = []
        exponents: list[Number] = []

        def add_sum(siblings: Terms) -> None:
            start = len(self.terms)
            self.terms.extend(siblings)
            for owner, term in enumerate(siblings, start):
                for factor in term.factors:
                    span = slice(len(self.terms), len(self.terms) + len(factor.terms))
                    self.factors.append(FactorNode(owner, factor.function, span))
                    exponents.append(factor.exponent)
                    add_sum(factor.terms)

        add_sum(terms)
        powers = [(owner, *pair) for owner, term in enumerate(self.terms) for pair in term.powers]
        numbers = [term.coefficient for term in self.terms] + [power[2] for power in powers] + exponents
        self.term_count = len(self.terms)
        self.exponent_start = self.term_count + len(powers)
        self.values = np.array([number.value for number in numbers])
        self.is_free = np.array([number.is_free for number in numbers])
        self.power_owners = np.array([power[0] for power in powers], dtype=np.intp)
        self.power_inputs = np.array([power[1] for power in powers], dtype=np.intp)
        # A coefficient that compensates a free exponent changes by orders of magnitude: step its logarithm.
        self.is_logarithmic = np.zeros(len(numbers), dtype=bool)
        self.is_logarithmic[self.root_count : self.term_count] = [
            any(power.is_free for _, power in term.powers)
            or any(factor.function == "exp" for factor in term.factors)
            for term in self.terms[self.root_count :]
        ]
        self._powers = np.zeros((self.term_count, sample.domain.input_count))
        self._powers[self.power_owners, self.power_inputs] = self.values[
            self.term_count : self.exponent_start
        ]
        self._signs = sample.compute_signs(self._powers)
        self._power_logs = sample.logs[self.power_inputs]

    def evaluate(self, values: Floats) -> Evaluation:
        self._powers[self.power_owners, self.power_inputs] = values[self.term_count : self.exponent_start]
        monomials = np.exp(self._powers @ self.sample.logs)
        if self.sample.signs is not None:
            monomials *= self._signs
        if not self.factors:
            return Evaluation(monomials, monomials, [])
        monomials[self.root_count :] *= values[self.root_count : self.term_count, None]
        terms = monomials.copy()
        factors = []
        for node, exponent in zip(
            self.factors[::-1], values[: self.exponent_start - 1 : -1].tolist(), strict=True
        ):
            argument = np.add.reduce(terms[node.span])
            base = FUNCTIONS[node.function](argument)
            power = base if exponent == 1 else base**exponent
            terms[node.owner] *= power
            factors.append((argument, base, power))
        return Evaluation(monomials, terms, factors[::-1])

    def differentiate(self, values: Floats, evaluation: Evaluation) -> tuple[Floats, Floats]:
        """Return the weighted law's Jacobian (numbers, rows), and its derivative by each term (terms, rows).

        The Jacobian is by the logarithm of each nested coefficient, and by the value of every other number.
        """
        jacobian = np.empty((len(values), self.sample.row_count))
        adjoints = np.empty_like(evaluation.terms)
        adjoints[: self.root_count] = values[: self.root_count, None] * self.sample.root_weights
        for index, node in enumerate(self.factors):
            argument, base, power = evaluation.factors[index]
            adjoint = adjoints[node.owner] * evaluation.monomials[node.owner]
            for other_index, other in enumerate(self.factors):
                if other.owner == node.owner and other_index != index:
                    adjoint *= evaluation.factors[other_index][2]
            exponent_index = self.exponent_start + index
            if self.is_free[exponent_index]:
                jacobian[exponent_index] = adjoint * power * np.log(base)
            if (exponent := float(values[exponent_index])) != 1:
                adjoint *= exponent * base ** (exponent - 1)
            if node.function != IDENTITY:
                adjoint *= _DERIVATIVES[node.function](argument, base)
            adjoints[node.span] = adjoint
        np.multiply(adjoints, evaluation.terms, out=jacobian[: self.term_count])
        np.multiply(
            jacobian[self.power_owners], self._power_logs, out=jacobian[self.term_count : self.exponent_start]
        )
        np.multiply(
            evaluation.terms[: self.root_count], self.sample.root_weights, out=jacobian[: self.root_count]
        )
        return jacobian, adjoints

    def apply_step(self, values: Floats, step: Floats) -> Floats:
        """Return `values` moved by `step` (numbers,), which is in the coordinates of the Jacobian."""
        moved = values + step
        nested = slice(self.root_count, self.term_count)
        moved[nested] = values[nested] * np.where(
            self.is_logarithmic[nested], np.exp(step[nested]), 1 + step[nested]
        )
        return moved

    def build_terms(self, values: Floats, is_free: list[bool]) -> Terms:
        numbers = list(map(Number, values.tolist(), is_free, strict=True))
        powers, exponents = (
            iter(numbers[self.term_count : self.exponent_start]),
            numbers[self.exponent_start :],
        )
        terms = [
            Term(number, tuple((index, next(powers)) for index, _ in term.powers))
            for number, term in zip(numbers, self.terms, strict=False)
        ]
        for node, exponent in zip(self.factors[::-1], exponents[::-1], strict=True):
            owner = terms[node.owner]
            factor = Factor(node.function, tuple(terms[node.span]), exponent)
            terms[node.owner] = Term(owner.coefficient, owner.powers, (factor, *owner.factors))
        return tuple(terms[: self.root_count])


def evaluate_law(terms: Terms, sample: Sample) -> Floats:
    """Return the (rows,) unweighted values of `terms`."""
    program = Program(terms, sample)
    values: Floats = program.values[: len(terms)] @ program.evaluate(program.values).terms[: len(terms)]
    return values
