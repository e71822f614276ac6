"""The terms available to one search, and their penalties for complexity and for multiple comparisons."""

import math
from collections.abc import Sequence

import numpy as np

from gmdh_engine.arrays import Floats, Mask
from gmdh_engine.auto.basis_functions import BasisFunction, BasisKind, multiply_bases
from gmdh_engine.auto.sample import WeightedSample
from gmdh_engine.expressions import Expression

# Ascending indices into `BasisLibrary.functions`, to be multiplied. The empty term is the constant.
type Term = tuple[int, ...]
type Terms = tuple[Term, ...]

MAX_FACTORS = 3

# Penalties are on the scale of `WeightedSample.score_error`. Leave-one-out adds about 2 more per term.
_NONLINEAR_TERM_PENALTY = 1.0
_PENALTY_BY_KIND = {BasisKind.LOG: 1.0, BasisKind.HINGE: 2.0, BasisKind.POWER: 4.0, BasisKind.LEVEL: 6.0}
_EXTRA_FACTOR_PENALTY = 2.0
_FIRST_NONLINEAR_PENALTY = 4.0
_COLLINEARITY_PENALTY = 4.0
_VIF_THRESHOLD = 20.0
_EXTRAPOLATION_PENALTY = 5.0
# Selecting a simple term among up to this many inputs has no penalty, given enough rows.
_MAX_UNPENALIZED_INPUTS = 5


def compute_collinearity_penalty(vifs: Floats) -> Floats:
    """Penalize variance inflation factors above `_VIF_THRESHOLD`, which give large, cancelling
    coefficients.
    """
    return _COLLINEARITY_PENALTY * np.log(np.maximum(vifs / _VIF_THRESHOLD, 1.0))


class BasisLibrary:
    """Basis functions evaluated on a sample. With `allow_products`, a term may be a product of them.

    A term is *simple* if it is an untransformed input or, with `logs_are_simple`, an input's logarithm. If
    `avoid_collinearity` is False, the collinearity penalty does not guide the search, but still counts in the
    final comparison of models.
    """

    def __init__(
        self,
        sample: WeightedSample,
        functions: Sequence[BasisFunction],
        *,
        allow_products: bool,
        logs_are_simple: bool = False,
        avoid_collinearity: bool = True,
    ) -> None:
        self.sample = sample
        self.functions = functions
        self.allow_products = allow_products
        self.logs_are_simple = logs_are_simple
        self.avoid_collinearity = avoid_collinearity
        self.kinds = np.array([function.kind for function in functions])
        self.columns = np.array([function.column for function in functions])
        # Shape (functions, rows), scaled to a maximum magnitude of 1.
        self.values = np.array([function.expression.evaluate(sample.inputs) for function in functions])
        self.values /= np.maximum(np.abs(self.values).max(axis=1, keepdims=True), 1e-300)

        self.simple_mask = self.kinds <= (BasisKind.LOG if logs_are_simple else BasisKind.LINEAR)
        # Lists are indexed much faster than arrays.
        self._is_simple: list[bool] = self.simple_mask.tolist()
        self._is_curve: list[bool] = (self.kinds > BasisKind.LINEAR).tolist()
        # Multiple comparisons: the more inputs there are, the larger the best one's spurious gain.
        log_input_count = math.log(len(sample.inputs))
        kind_penalties = np.array(
            [_PENALTY_BY_KIND.get(function.kind, function.penalty) for function in functions]
        )
        self._factor_penalties = 2 * log_input_count + np.where(self.simple_mask, 0.0, kind_penalties)
        dimension_factor = 1 + min(len(sample.inputs) / sample.effective_size, 1)
        simple_penalty = dimension_factor * max(
            log_input_count - math.log(_MAX_UNPENALIZED_INPUTS) * (2 - dimension_factor), 0
        )
        self._single_penalties = np.where(
            self.simple_mask, simple_penalty, _NONLINEAR_TERM_PENALTY + self._factor_penalties
        )
        self._design_cache: dict[Term, Floats] = {}
        self._expression_cache: dict[Term, Expression] = {}
        self._penalty_cache: dict[Term, float] = {}

    def evaluate_term(self, term: Term) -> Floats:
        product: Floats = self.values[term[0]] if term else np.ones(self.values.shape[1])
        for index in term[1:]:
            product = product * self.values[index]
        return product

    def build_design(self, terms: Terms) -> Floats:
        """Return the centered values of `terms`, with shape (terms, rows)."""
        cache = self._design_cache
        term_values = [
            cache[term] if term in cache else self.sample.center(self.evaluate_term(term)) for term in terms
        ]
        self._design_cache = dict(zip(terms, term_values, strict=True))
        return np.array(term_values).reshape(len(terms), len(self.sample.target))

    def get_expression(self, term: Term) -> Expression:
        if term not in self._expression_cache:
            self._expression_cache[term] = multiply_bases(self.functions[index] for index in term)
        return self._expression_cache[term]

    def is_simple(self, term: Term) -> bool:
        return len(term) == 1 and self._is_simple[term[0]]

    def compute_product_penalties(self, parent: Term) -> Floats:
        """Return the penalty of `parent` times each basis function; infinite for an unreadable product."""
        if not parent:
            return self._single_penalties
        parent_penalty = (
            _NONLINEAR_TERM_PENALTY
            + self._factor_penalties[list(parent)].sum()
            + _EXTRA_FACTOR_PENALTY * len(parent)
        )
        penalties: Floats = parent_penalty + self._factor_penalties
        for index in parent:
            penalties[
                (self.columns == self.columns[index])
                & ~self._can_merge_with(BasisKind(int(self.kinds[index])))
            ] = np.inf
        return penalties

    def get_term_penalty(self, term: Term) -> float:
        """Return the penalty of `term`, including a product's extrapolation penalty.

        That grows with the ratio of the product of the factors' maxima to the term's maximum on these rows. A
        new row on which all factors peak together would get an extreme prediction.
        """
        if term not in self._penalty_cache:
            peak_ratio = 1 / max(float(np.abs(self.evaluate_term(term)).max()), 1e-300)
            self._penalty_cache[term] = float(
                self.compute_product_penalties(term[:-1])[term[-1]]
            ) + _EXTRAPOLATION_PENALTY * math.log(peak_ratio)
        return self._penalty_cache[term]

    def compute_penalties(self, terms: Terms, vifs: Floats) -> tuple[Floats, Floats, float]:
        """Return the per-term penalties, the per-term collinearity penalties and the nonlinearity penalty.

        The first nonlinear term costs most. Each further one costs less, as the data have shown nonlinearity.
        """
        is_penalized = np.array([len(term) > 1 or self._is_curve[term[0]] for term in terms], dtype=np.bool_)
        nonlinear_count = len(terms) - sum(map(self.is_simple, terms))
        term_penalties = np.array([self.get_term_penalty(term) for term in terms])
        return (
            term_penalties,
            is_penalized * compute_collinearity_penalty(vifs),
            _FIRST_NONLINEAR_PENALTY * (nonlinear_count > 0) - math.lgamma(nonlinear_count + 1),
        )

    def _can_merge_with(self, kind: BasisKind) -> Mask:
        """Return a mask of the functions whose product with a `kind` function of the same input is
        a power.
        """
        if kind in (BasisKind.LINEAR, BasisKind.POWER):
            return np.asarray((self.kinds == BasisKind.LINEAR) | (self.kinds == BasisKind.POWER))
        return np.asarray((self.kinds == BasisKind.LOG) & (kind == BasisKind.LOG))
