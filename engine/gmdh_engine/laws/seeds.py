"""Starting laws from regressions on the dictionary, for transforms of the target that make laws linear."""

import math
from collections.abc import Iterator

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.laws.dictionary import Dictionary
from gmdh_engine.laws.grammar import (
    FREE_ONE,
    IDENTITY,
    ONE,
    Number,
    Term,
    Terms,
    build_category_factor,
    multiply_terms,
    scale_term,
    wrap_terms,
)
from gmdh_engine.laws.pursuit import Pursuit, Regression
from gmdh_engine.laws.sample import Sample

_MAX_FACTORS = 4
_MAX_SUMMANDS = 6
_MAX_EXPONENT = 8.0


class SeedGenerator:
    def __init__(self, sample: Sample, dictionary: Dictionary, pursuit: Pursuit) -> None:
        self._sample, self._dictionary, self._pursuit = sample, dictionary, pursuit
        self._polynomial_starts = dictionary.summands.starts[: dictionary.polynomial_family_count + 1]

    def iter_products(self) -> Iterator[Terms]:
        for product in self._iter_products(self._sample.y, _MAX_FACTORS):
            yield (product,)

    def _iter_products(self, target: Floats, depth: int) -> Iterator[Term]:
        """Yield products from regressions of `ln|target|` on the logarithms of inputs and factors."""
        sample, dictionary = self._sample, self._dictionary
        domain, factors, summands = sample.domain, dictionary.factors, dictionary.summands
        magnitudes = np.abs(target) + 1e-300
        weights = self._compute_log_weights(magnitudes)
        inputs = [
            index for index in dictionary.inputs if domain.is_positive[index] and domain.is_continuous[index]
        ]
        inputs = inputs if 2 * len(inputs) < sample.row_count else []
        blocks = dictionary.blocks
        # The logarithm of exp(c·m) is a multiple of the summand m.
        polynomial_count = self._polynomial_starts[-1]
        regression = Regression(
            np.log(magnitudes),
            weights,
            np.vstack(
                [np.ones(sample.row_count), sample.logs[inputs], *(sample.columns[block] for block in blocks)]
            ),
            np.concatenate([factors.values, summands.values[:polynomial_count]]),
            np.r_[factors.costs, summands.costs[:polynomial_count]],
            np.r_[factors.starts, len(factors.values) + self._polynomial_starts[1:]],
            factors.norms,
        )
        for base, subset in self._pursuit.iter_subsets(regression, depth):
            values = iter(base[1:])
            product = Term(FREE_ONE, tuple((index, Number(next(values), True)) for index in inputs))
            for block in blocks:
                multipliers = np.exp([next(values) for _ in block]).tolist()
                product = multiply_terms(product, build_category_factor(block, multipliers))
            for entry, coefficient in subset:
                if (summand := entry - len(factors.values)) >= 0:
                    product = multiply_terms(
                        product, wrap_terms("exp", (self._build_summand(summand, coefficient),))
                    )
                elif abs(exponent := coefficient.value / float(factors.norms[entry])) < _MAX_EXPONENT:
                    product = multiply_terms(
                        product, dictionary.build_factor(entry, Number(exponent, coefficient.is_free))
                    )
                else:
                    break
            else:
                yield product

    def iter_offset_products(self) -> Iterator[Terms]:
        """Yield sums of a product and an offset: a bound of the target, or an input that is close to it."""
        y, columns = self._sample.y, self._sample.columns
        for offset in (y.min() - 0.02 * np.ptp(y), y.max() + 0.02 * np.ptp(y)):
            for product in self._iter_products(y - offset, 2):
                yield Term(FREE_ONE), product
        distances = {
            index: float(np.abs(y - columns[index]).min() + np.std(y - columns[index]))
            for index in self._dictionary.inputs
        }
        for index in sorted(distances, key=lambda index: distances[index])[:2]:
            if distances[index] < 1.5 * y.std():
                for product in self._iter_products(y - columns[index], 2):
                    yield Term(FREE_ONE, ((index, ONE),)), product

    def iter_sums(self) -> Iterator[Terms]:
        y = self._sample.y
        for is_polynomial in (True, False):
            yield from self._iter_sums(y, self._sample.root_weights, is_polynomial)

    def iter_functions_of_sums(self) -> Iterator[Terms]:
        """Yield square roots, reciprocals and arcsines of sums."""
        y, root_weights = self._sample.y, self._sample.root_weights
        if y.min() > 0 or y.max() < 0:
            scaled = np.abs(y) / np.abs(y).max()
            for is_polynomial, depth in ((True, _MAX_SUMMANDS), (False, 3)):
                for terms in self._iter_sums(
                    scaled**2, root_weights / (scaled + scaled.mean()), is_polynomial, depth
                ):
                    yield (wrap_terms(IDENTITY, terms, Number(0.5)),)
            for terms in self._iter_sums(1 / scaled, scaled * self._compute_log_weights(scaled), True):
                yield (wrap_terms(IDENTITY, terms, Number(-1.0)),)
        if 0.5 < np.abs(y).max() < 1.05 * math.pi / 2:
            for terms in self._iter_sums(np.sin(y), root_weights, False, 2):
                yield (wrap_terms("asin", terms),)

    def _iter_sums(
        self, target: Floats, weights: Floats, is_polynomial: bool, depth: int = _MAX_SUMMANDS
    ) -> Iterator[Terms]:
        summands = self._dictionary.summands
        starts = self._polynomial_starts if is_polynomial else summands.starts
        regression = Regression(
            target,
            weights,
            np.ones((1, len(target))),
            summands.values[: starts[-1]],
            summands.costs[: starts[-1]],
            starts,
        )
        for base, subset in self._pursuit.iter_subsets(regression, depth):
            if subset:
                yield (Term(Number(base[0], True)), *(self._build_summand(*pair) for pair in subset))

    def _build_summand(self, entry: int, coefficient: Number) -> Term:
        summands = self._dictionary.summands
        return scale_term(summands.build_term(entry), coefficient.value / float(summands.norms[entry]), True)

    def _compute_log_weights(self, magnitudes: Floats) -> Floats:
        """Return weights for errors in `ln(magnitudes)` that suit both additive and proportional noise."""
        return np.asarray(magnitudes / (magnitudes + magnitudes.mean()) * self._sample.root_weights)
