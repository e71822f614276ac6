"""A dictionary of short factors, evaluated on a sample so that one matrix product scores all of them."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.laws import templates
from gmdh_engine.laws.arguments import Arguments
from gmdh_engine.laws.grammar import IDENTITY, Number, Term, Terms, raise_term, scale_term, wrap_terms
from gmdh_engine.laws.sample import Sample
from gmdh_engine.laws.templates import Singles, Template
from gmdh_engine.monitor import Monitor

_FREE_NUMBER_COST = 3.0
_MAX_BLOCK_COUNT = 2
# Starting values of a constant, relative to the reciprocal of its argument. Learned arguments get the fine
# grid, and so do the inputs if they are few.
_COARSE_SCALES = (0.5, 1.6)
_FINE_SCALES = tuple(np.geomspace(0.06, 6, 19).tolist())
_MAX_FINE_INPUT_COUNT = 4
_RATE_TEMPLATES = (
    (templates.TANH, 1),
    (templates.COSH, 1),
    (templates.ONE_MINUS_EXP, -1),
    (templates.ONE_MINUS_EXP, 1),
)


@dataclass(frozen=True, eq=False)
class _Family:
    """`template(offsets[k] + scales[k] * argument[indices[k]]) ** exponent` for each entry k.

    The scales are starting values if `is_free`, and otherwise exact.
    """

    template: Template
    indices: Ints
    scales: Floats
    offsets: Floats
    is_free: bool
    exponent: float = 1.0


def _join_families(first: _Family, second: _Family) -> _Family:
    return replace(
        first,
        indices=np.r_[first.indices, second.indices],
        scales=np.r_[first.scales, second.scales],
        offsets=np.r_[first.offsets, second.offsets],
    )


class Columns:
    """`values` (entries, rows) of several families, each row divided by its entry of `norms`."""

    def __init__(self, blocks: list[tuple[_Family, Singles]], arguments: Arguments) -> None:
        self._families, self._arguments = [family for family, _ in blocks], arguments
        self.starts = np.cumsum([0, *(len(values) for _, values in blocks)])
        self.values = np.concatenate([values for _, values in blocks])
        norms = np.sqrt(np.einsum("ij,ij->i", self.values, self.values))
        is_invalid = ~(np.isfinite(norms) & (norms > 0))
        self.values[is_invalid], norms[is_invalid] = 0, 1
        self.values /= norms[:, None]
        self.norms = norms.astype(np.float64)
        self.squares = self.values * self.values
        self.costs = np.concatenate(
            [
                arguments.costs[family.indices]
                + family.template.cost
                + _FREE_NUMBER_COST * (family.is_free + (family.offsets != 0))
                for family in self._families
            ]
        ).astype(np.float32)

    def build_term(self, entry: int) -> Term:
        family_index = int(np.searchsorted(self.starts, entry, side="right")) - 1
        family, row = self._families[family_index], entry - self.starts[family_index]
        terms = self._arguments.get_terms(int(family.indices[row]))
        if len(terms) > 1 and family.is_free:
            terms = (wrap_terms(IDENTITY, terms),)
        terms = tuple(scale_term(term, float(family.scales[row]), family.is_free) for term in terms)
        if family.offsets[row]:
            terms = (Term(Number(float(family.offsets[row]), True)), *terms)
        return raise_term(family.template.build(terms), Number(family.exponent))


def list_best_per_family(starts: Ints, gains: Singles) -> list[int]:
    """Return the best entry of each family by `gains`, best first. `starts` delimit the families."""
    best_entries = [
        start + int(gains[start:stop].argmax()) for start, stop in itertools.pairwise(starts.tolist())
    ]
    return sorted(best_entries, key=lambda entry: -gains[entry])


class Dictionary:
    """The candidates over `inputs`, built on at most `size` monomials and on the `learned` subexpressions.

    `summands` holds the values of candidate terms, the polynomial ones first. `factors` holds the centered
    log magnitudes of candidate factors, and `factor_signs` their signs, or 0 where the sign varies.
    """

    def __init__(
        self, sample: Sample, inputs: list[int], size: int, learned: list[Terms], monitor: Monitor
    ) -> None:
        self.inputs, self._sample, self._size = inputs, sample, size
        blocks = [block for block in sample.domain.blocks if set(block) & set(inputs)]
        # Unless the constants of all categories are few, they are found one at a time.
        self.blocks = (
            blocks if len(blocks) <= _MAX_BLOCK_COUNT and 4 * sum(map(len, blocks)) < sample.row_count else []
        )
        self._arguments = arguments = Arguments(sample, inputs, size, learned)
        summands: list[tuple[_Family, Singles]] = []
        factors: list[tuple[_Family, Singles]] = []
        signs = []
        self.polynomial_family_count = 0
        for family in monitor.iter_until_cancelled(self._iter_families()):
            if not len(family.indices):
                continue
            template = family.template
            values = arguments.scaled[family.indices]
            values *= (family.scales * arguments.magnitudes[family.indices]).astype(np.float32)[:, None]
            if family.offsets.any():
                values += family.offsets.astype(np.float32)[:, None]
            values = template.evaluate(values)
            summands += ((replace(family, exponent=power), values**power) for power in template.exponents)
            self.polynomial_family_count += template in (templates.SUMMAND, templates.SQUARE)
            if template.is_factor:
                signs.append((values.min(axis=1) > 0).astype(int) - (values.max(axis=1) < 0))
                logs = np.log(np.abs(values) + np.float32(1e-20))
                logs -= logs.mean(axis=1, keepdims=True)
                factors.append((family, logs))
        if not factors:
            # A placeholder for tables of indicators alone; a constant factor never gains anything.
            factors.append(
                (self._make_family(templates.FACTOR, arguments.constant, 1.0), 0 * arguments.scaled[-1:])
            )
            signs.append(np.zeros(1, dtype=int))
        self.summands, self.factors = Columns(summands, arguments), Columns(factors, arguments)
        self.factor_signs = np.concatenate(signs)
        self.element_count = self.summands.values.size + self.factors.values.size

    def build_factor(self, entry: int, exponent: Number) -> Term:
        """Return a power of an entry of `factors`. The exponent is a natural number if the sign varies."""
        term, sign = self.factors.build_term(entry), self.factor_signs[entry]
        if sign < 0 and term.factors[0].function == IDENTITY:
            term = wrap_terms(IDENTITY, tuple(scale_term(inner, -1.0) for inner in term.factors[0].terms))
        elif sign <= 0:
            return raise_term(term, Number(float(max(round(exponent.value), 0))))
        return raise_term(term, exponent)

    def _make_family(self, template: Template, indices: Ints, *scales: Floats | float) -> _Family:
        """Each of `scales` is an array over all arguments of starting values, or an exact number."""
        is_free = not isinstance(scales[0], float)
        columns = [np.broadcast_to(scale, self._arguments.low.shape)[indices] for scale in scales]
        all_scales = np.concatenate(columns)
        return _Family(
            template, np.tile(indices, len(scales)), all_scales, np.zeros(len(all_scales)), is_free
        )

    def _iter_families(self) -> Iterator[_Family]:
        arguments, domain, size, make_family = (
            self._arguments,
            self._sample.domain,
            self._size,
            self._make_family,
        )
        powers, monomials, learned = arguments.powers, arguments.monomials, arguments.learned
        low, high, typical, magnitudes = (
            arguments.low,
            arguments.high,
            arguments.typical,
            arguments.magnitudes,
        )
        input_counts = np.count_nonzero(powers, axis=1)
        is_numeric = ~powers[:, domain.is_binary].any(axis=1)
        is_single = is_numeric & (input_counts == 1)
        is_unit = is_numeric & np.isin(powers, (-1, 0, 1)).all(axis=1)
        is_simple = is_unit | (is_single & (powers.sum(axis=1) == 2))
        is_plain = (input_counts == 1) & (powers.sum(axis=1) == 1)
        # 1 + c/m is 1 + m/c times a monomial, so one of m and 1/m is enough.
        is_leading = (powers[monomials, (powers != 0).argmax(axis=1)] > 0) | powers[
            :, ~domain.is_nonzero
        ].any(axis=1)
        singles, plain, simple, leading = (
            np.r_[learned, monomials[mask]]
            for mask in (is_single, is_single & is_plain, is_simple, is_numeric & is_leading)
        )

        for indices in (
            arguments.constant,
            monomials[input_counts == 1],
            monomials[input_counts == 2],
            monomials[input_counts > 2],
            learned,
        ):
            yield make_family(templates.SUMMAND, indices, 1 / magnitudes)
        yield make_family(templates.SQUARE, arguments.differences, 1.0)
        yield make_family(
            templates.FACTOR,
            np.r_[
                monomials[is_plain & ~powers[:, domain.is_indicator].any(axis=1)],
                arguments.differences,
                arguments.sums,
            ],
            1.0,
        )
        # A coefficient of ±1 is plausible only where the argument is of order 1.
        yield make_family(templates.BINOMIAL, leading[np.abs(np.log10(typical[leading])) < 3], 1.0, -1.0)
        yield make_family(templates.BINOMIAL, plain, *(2 * scale / typical for scale in _FINE_SCALES[::2]))
        yield make_family(templates.BINOMIAL, leading[: size // 6], 0.3 / typical, 2 / typical)
        yield make_family(templates.BINOMIAL, leading[: size // 6], -0.85 / magnitudes, -1.3 / low)
        yield make_family(
            templates.SATURATION,
            singles[low[singles] >= 0],
            0.3 / typical,
            1 / typical,
            4 / typical,
            -0.5 / high,
        )
        yield make_family(
            templates.HILL, singles[low[singles] == 0], 0.1 / typical, 0.5 / typical, 2 / typical, 8 / typical
        )
        logarithms = np.r_[learned, monomials[is_unit & is_leading]]
        yield make_family(templates.LOG, logarithms[low[logarithms] > 0][: size // 6], 1.0)
        yield make_family(templates.LOG, plain[low[plain] > 0], 0.2 / high, 1 / typical, 5 / low)
        angles = np.r_[
            np.r_[learned, monomials[is_unit & (powers.max(axis=1) > 0)]][: size // 6], arguments.differences
        ]
        for template in (templates.SINE, templates.COSINE):
            yield self._select_resolved(make_family(template, angles, 1.0, 0.5, 2.0, math.pi, 2 * math.pi))
        coarse = simple[len(learned) : size // 10]
        fine = plain if len(plain) - len(learned) <= _MAX_FINE_INPUT_COUNT else learned
        for template, sign in _RATE_TEMPLATES:
            yield _join_families(
                make_family(template, coarse, *(sign * scale / typical for scale in _COARSE_SCALES)),
                make_family(template, fine, *(sign * scale / typical for scale in _FINE_SCALES)),
            )
        yield from self._iter_curves(plain)

    def _select_resolved(self, family: _Family) -> _Family:
        """Keep the waves that are neither nearly straight nor too fast for the sample."""
        arguments, indices = self._arguments, family.indices
        spans = family.scales * (arguments.high - arguments.low)[indices]
        is_kept = (
            (spans > 0.5)
            & (spans < 4 * self._sample.row_count)
            & (family.scales * arguments.typical[indices] < 60)
        )
        return replace(
            family, indices=indices[is_kept], scales=family.scales[is_kept], offsets=family.offsets[is_kept]
        )

    def _iter_curves(self, indices: Ints) -> Iterator[_Family]:
        """Yield the curves of each argument at `indices`, on grids that are scaled to its range."""
        low = self._arguments.low[indices]
        ranges = self._arguments.high[indices] - low

        def make_grid(template: Template, points: list[tuple[float, float, float]]) -> _Family:
            """Each point is a slope per range, a location as a fraction of the range, and the value there."""
            slopes, locations, values = np.array(points).T[:, :, None]
            offsets = values - slopes * (low / ranges + locations)
            return _Family(
                template, np.tile(indices, len(points)), (slopes / ranges).ravel(), offsets.ravel(), True
            )

        yield make_grid(
            templates.EXP, [(slope, 0.5, 0) for slope in (-40, -20, -10, -5, -2.5, -1, 1, 2.5, 5, 10)]
        )
        yield make_grid(
            templates.ONE_MINUS_EXP,
            [(-slope, location, 0) for slope in (1.5, 3, 7) for location in (-0.4, -0.1, 0.15)],
        )
        steps = [
            (slope, location, 0.0) for slope in (6, 16, -6, -16) for location in (0.15, 0.3, 0.5, 0.7, 0.85)
        ]
        yield make_grid(templates.LOGISTIC, [*steps])
        yield make_grid(templates.GOMPERTZ, [*steps])
        peaks = [
            (slope, (index + 0.5) / (slope + 2), 0.0) for slope in (3, 7, 16) for index in range(slope + 2)
        ]
        yield make_grid(templates.GAUSSIAN, [*peaks])
        yield make_grid(templates.LORENTZIAN, [*peaks])
        max_cycles = min(self._sample.row_count / 3, self._size / (12 * max(len(indices), 1) ** 1.5))
        cycles = np.arange(0.5, max(max_cycles, 1), 1 / 3).tolist()
        yield make_grid(
            templates.WAVE,
            [(2 * math.pi * count, 0.5, phase) for count in cycles for phase in (0.4, 1.45, 2.5)],
        )
