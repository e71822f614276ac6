"""The arguments of the dictionary's templates: enumerated monomials and learned subexpressions."""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.laws.grammar import IDENTITY, ONE, Number, Term, Terms, get_signature, iter_terms, raise_term
from gmdh_engine.laws.program import evaluate_law
from gmdh_engine.laws.sample import Domain, Sample

_MAX_MONOMIAL_INPUTS = 5
_SINGLE_INPUT_EXPONENTS = (1.0, -1.0, 2.0, -2.0, 0.5, -0.5, 3.0, 4.0)
_MAX_LEARNED_COUNT = 3


def _iter_monomials(input_count: int) -> Iterator[Floats]:
    for exponent in _SINGLE_INPUT_EXPONENTS:
        yield from exponent * np.eye(input_count)
    # A shape is a number of inputs, and how many of them are squared.
    shapes = [(size, count) for size in range(2, _MAX_MONOMIAL_INPUTS + 1) for count in range(size + 1)]
    shapes.sort(key=lambda shape: 1.6 * shape[0] + min(shape[1], 1.1 * (shape[0] - shape[1]) + 0.9))
    for size, square_count in shapes:
        for negative_count in sorted(range(size + 1), key=lambda count: min(count, size - count)):
            for inputs in itertools.combinations(range(input_count), size):
                for squares, negatives in itertools.product(
                    itertools.combinations(inputs, square_count),
                    itertools.combinations(inputs, negative_count),
                ):
                    row = np.zeros(input_count)
                    for index in inputs:
                        row[index] = (2 if index in squares else 1) * (-1 if index in negatives else 1)
                    yield row


@lru_cache(maxsize=64)
def _list_monomials(input_count: int, max_count: int) -> Floats:
    """Return the (monomials, inputs) exponents of the `max_count` simplest monomials."""
    return np.array(list(itertools.islice(_iter_monomials(input_count), max_count)))


def _build_monomial(powers: Iterable[float]) -> Term:
    return Term(ONE, tuple((index, Number(float(power))) for index, power in enumerate(powers) if power))


class Arguments:
    """`scaled` (arguments, rows) holds each argument divided by its entry of `magnitudes`.

    The index arrays `monomials`, `differences`, `sums`, `learned` and `constant` partition the arguments.
    """

    def __init__(self, sample: Sample, inputs: list[int], monomial_count: int, learned: list[Terms]) -> None:
        domain = sample.domain
        numeric = [index for index in inputs if not domain.is_indicator[index]]
        exponents = _list_monomials(len(numeric), monomial_count).reshape(-1 if numeric else 0, len(numeric))
        powers = np.zeros((len(exponents), domain.input_count))
        powers[:, numeric] = exponents
        powers = np.vstack([powers, np.eye(domain.input_count)[sorted(set(inputs) - set(numeric))]])
        is_undefined = ((powers < 0) & ~domain.is_nonzero) | ((powers % 1 != 0) & ~domain.is_nonnegative)
        self.powers = powers[~(is_undefined | ((powers != 0) & (powers != 1) & domain.is_binary)).any(axis=1)]
        pairs = list(itertools.combinations([index for index in inputs if not domain.is_binary[index]], 2))
        signed_pairs = [(*pair, sign) for sign in (-1.0, 1.0) for pair in pairs]
        self._compounds = [
            *(
                (Term(ONE, ((first, ONE),)), Term(Number(sign), ((second, ONE),)))
                for first, second, sign in signed_pairs
            ),
            *learned,
            (Term(ONE),),
        ]
        is_nonzero = np.abs(self.powers) @ (sample.columns == 0) == 0
        values = np.vstack(
            [
                np.exp(self.powers @ sample.logs) * sample.compute_signs(self.powers) * is_nonzero,
                *(
                    sample.columns[first] + sign * sample.columns[second]
                    for first, second, sign in signed_pairs
                ),
                *(evaluate_law(terms, sample) for terms in learned),
                np.ones(sample.row_count),
            ]
        )
        counts = [len(self.powers), len(pairs), len(pairs), len(learned)]
        self.monomials, self.differences, self.sums, self.learned, self.constant = np.split(
            np.arange(len(values)), np.cumsum(counts)
        )
        self.low, self.high = values.min(axis=1), values.max(axis=1)
        self.magnitudes = np.maximum(self.high, -self.low)
        self.scaled = (values / self.magnitudes[:, None]).astype(np.float32)
        self.typical = np.square(np.sqrt(np.abs(self.scaled)).mean(axis=1)) * self.magnitudes
        monomial_costs = (
            2.5 * (self.powers != 0)
            + (np.abs(self.powers) == 2)
            + 2.5 * ~np.isin(self.powers, (-2, -1, 0, 1, 2))
        ).sum(axis=1)
        self.costs = np.r_[monomial_costs, np.full(2 * len(pairs) + len(learned), 6), 0]

    def get_terms(self, index: int) -> Terms:
        if index < len(self.powers):
            return (_build_monomial(self.powers[index].tolist()),)
        return self._compounds[index - len(self.powers)]


def _round_direction(direction: Floats) -> tuple[float, ...] | None:
    """Return the smallest integer vector that is nearly parallel to `direction`, if it has several inputs."""
    if not np.abs(direction).max() > 0.05:
        return None
    for multiplier in (1, 2, 3):
        scaled = direction * multiplier / np.abs(direction).max()
        rounded = np.round(scaled)
        if np.abs(scaled - rounded).max() < 0.28:
            indices = np.flatnonzero(rounded)
            return (
                tuple((rounded * np.sign(rounded[indices[0]]) + 0.0).tolist()) if len(indices) > 1 else None
            )
    return None


def _list_powers(directions: Iterable[tuple[float, ...] | None], domain: Domain) -> list[Terms]:
    monomials = (
        np.array(direction) * exponent for direction in directions if direction for exponent in (1, -1, 2, -2)
    )
    return [
        (_build_monomial(powers),)
        for powers in monomials
        if domain.is_nonzero[powers < 0].all() and np.abs(powers).max() <= 3
    ]


def find_curved_monomials(sample: Sample) -> list[Terms]:
    """Return powers of the monomial `m` for which `y` is most nearly a monomial times a function of `m`.

    The exponents of `m` are the leading eigenvector of the Hessian of `ln|y|` by the log inputs.
    """
    domain = sample.domain
    inputs = np.flatnonzero(domain.is_positive & domain.is_continuous)
    first, second = np.triu_indices(len(inputs))
    if len(inputs) < 2 or 2 * (len(first) + len(inputs)) > sample.row_count:
        return []
    logs = sample.logs[inputs] - sample.logs[inputs].mean(axis=1, keepdims=True)
    magnitudes = np.abs(sample.y) + 1e-300
    weights = magnitudes / (magnitudes + magnitudes.mean())
    design = np.vstack([logs[first] * logs[second], logs, np.ones(sample.row_count)]) * weights
    hessian = np.zeros((len(inputs), len(inputs)))
    hessian[first, second] = np.linalg.lstsq(design.T, np.log(magnitudes) * weights)[0][: len(first)]
    scales = logs.std(axis=1) + 1e-12
    eigenvalues, eigenvectors = np.linalg.eigh((hessian + hessian.T) * np.outer(scales, scales))
    direction = np.zeros(domain.input_count)
    direction[inputs] = eigenvectors[:, np.abs(eigenvalues).argmax()] / scales
    return _list_powers([_round_direction(direction / np.abs(direction).max())], domain)


def collect_subexpressions(laws: Iterable[Terms], domain: Domain) -> list[Terms]:
    """Return the most frequent monomials and algebraic subexpressions of several inputs inside `laws`."""
    directions: Counter[tuple[float, ...] | None] = Counter()
    compounds: dict[object, Terms] = {}
    for law in laws:
        arguments = [factor.terms for term in iter_terms(law) for factor in term.factors]
        for terms in (law, *arguments):
            powers = np.zeros((len(terms), domain.input_count))
            for row, term in zip(powers, terms, strict=True):
                row[[index for index, _ in term.powers]] = [power.value for _, power in term.powers]
            ratios = [left - right for left, right in itertools.combinations(powers, 2)] or (
                [] if terms is law else powers
            )
            directions.update(map(_round_direction, ratios))
        for terms in arguments:
            if (compound := _extract_compound(terms)) is not None:
                compounds.setdefault(tuple(map(get_signature, compound)), compound)
    del directions[None]
    frequent = [direction for direction, _ in directions.most_common(_MAX_LEARNED_COUNT)]
    return _list_powers(frequent, domain) + list(compounds.values())[:_MAX_LEARNED_COUNT]


def _extract_compound(terms: Terms) -> Terms | None:
    """Return the non-constant part of a sum, or its square root, unless that is a monomial or a long sum."""
    terms = tuple(term for term in terms if not term.is_constant)
    nested = list(iter_terms(terms))
    if not 1 < len(nested) <= 4 or any(power.is_free for term in nested for _, power in term.powers):
        return None
    if len(terms) > 1:
        return terms
    term = terms[0]._replace(coefficient=ONE)
    exponents = [power for _, power in term.powers] + [factor.exponent for factor in term.factors]
    if any(exponent.is_free for exponent in exponents):
        return None
    is_square = (
        all(exponent.value % 2 == 0 for exponent in exponents) and term.factors[0].function == IDENTITY
    )
    return (raise_term(term, Number(0.5)) if is_square else term,)
