"""Expansion of the input features into candidate terms."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, combinations_with_replacement, islice

from gmdh_desktop.config import Preparation
from gmdh_desktop.preprocessing.features import Feature
from gmdh_engine.errors import DataError
from gmdh_engine.expressions import Equals, Expression, Fill, Input, Log, Power, Product, Sum
from gmdh_engine.i18n import make_text

MAX_TERMS = 10_000
MAX_LEVELS = 200
# Both are relative to a feature's range.
_CENTER_DIGITS = 3
_MAX_UNCENTERED_OFFSET = 0.2
_ASCII_TRANSLATION = str.maketrans("·²³⁴⁵⁶⁷⁸⁹", "*23456789", "^ ()")
_NUMBER = r"\d[\d.,]*(?:e[-+]?\d+)?"
# The center and its parenthesis in "(a - 3)" and "(3 + a)".
_CENTER_PATTERN = re.compile(rf"[-+]\s*{_NUMBER}\)|\({_NUMBER}\s*\+")


def normalize_term_name(name: str) -> str:
    """Return a key that is equal for "a^2", "a²" and "(a - 3)²": the center differs between folds."""
    return _CENTER_PATTERN.sub("", name).translate(_ASCII_TRANSLATION)


def build_base_terms(index: int, feature: Feature) -> tuple[Expression, ...]:
    """Return the feature itself or, for a category, a dummy variable for each level except the mode."""
    if feature.kind == "category":
        # A missing value matches no level, so it is encoded as the mode without a `Fill`.
        return tuple(Equals(Input(index), code) for code in range(1, min(len(feature.levels), MAX_LEVELS)))
    term = Fill(Input(index), feature.typical) if feature.is_imputed else Input(index)
    # Counting days from the first date instead of 1970 keeps the intercept interpretable.
    return (Sum((term,), (1.0,), -feature.minimum) if feature.kind == "date" else term,)


def build_terms(features: Sequence[Feature], preparation: Preparation) -> tuple[Expression, ...]:
    """Return each feature's base terms in order, followed by the nonlinear terms."""
    terms = tuple(islice(_generate_terms(features, preparation), MAX_TERMS + 1))
    if len(terms) > MAX_TERMS:
        raise DataError(
            "too_many_terms",
            make_text(
                "That makes over {limit} terms. Choose fewer inputs or kinds of term.", limit=MAX_TERMS
            ),
        )
    return terms


def uncenter_forced_terms(
    terms: tuple[Expression, ...], forced_names: Sequence[str], format_name: Callable[[Expression], str]
) -> tuple[Expression, ...]:
    """Return `terms` with the plain power or product wherever one is forced without a center, as "a^2" is."""
    keys = {normalize_term_name(name) for name in forced_names if not _CENTER_PATTERN.search(name)}
    return tuple(
        remove_centers(term)
        if keys and isinstance(term, Power | Product) and normalize_term_name(format_name(term)) in keys
        else term
        for term in terms
    )


def remove_centers(term: Expression) -> Expression:
    if isinstance(term, Product):
        return Product(tuple(map(remove_centers, term.operands)))
    if isinstance(term, Power):
        return replace(term, operand=remove_centers(term.operand))
    return term.operands[0] if isinstance(term, Sum) else term


def _generate_terms(features: Sequence[Feature], preparation: Preparation) -> Iterator[Expression]:
    for index, feature in enumerate(features):
        yield from build_base_terms(index, feature)
    numeric_terms = {build_base_terms(i, s)[0]: s for i, s in enumerate(features) if s.kind == "number"}
    # Any function of a binary column is collinear with that column.
    nonbinary_terms = {term: feature for term, feature in numeric_terms.items() if not feature.is_binary}
    divisors = [
        term for term, feature in nonbinary_terms.items() if feature.minimum > 0 or feature.maximum < 0
    ]
    centered_terms = {term: _center_term(term, feature) for term, feature in numeric_terms.items()}

    if preparation.squares or preparation.degree > 1:
        yield from (Power(centered_terms[term], 2) for term in nonbinary_terms)
    if preparation.products or preparation.degree > 1:
        yield from (Product(pair) for pair in combinations(centered_terms.values(), 2))
    for degree in range(3, preparation.degree + 1):
        yield from _generate_monomials(
            [centered_terms[term] for term in nonbinary_terms],
            [centered_terms[term] for term in numeric_terms if term not in nonbinary_terms],
            degree,
        )
    if preparation.logarithms:
        yield from (Log(term) for term, feature in nonbinary_terms.items() if feature.minimum > 0)
    if preparation.roots:
        yield from (Power(term, 0.5) for term, feature in nonbinary_terms.items() if feature.minimum >= 0)
    if preparation.reciprocals:
        yield from (Power(term, -1) for term in divisors)
    if preparation.ratios:
        yield from (Product((a, Power(b, -1))) for b in divisors for a in numeric_terms if a != b)


def _center_term(term: Expression, feature: Feature) -> Expression:
    """Return `term` minus a rounded central value, for use in powers and products.

    Uncentered, those are nearly collinear with `term`, whose coefficient is then its slope at zero. A 0/1
    indicator, and a feature that is already spread around zero, are returned unchanged.
    """
    low, high = feature.minimum, feature.maximum
    center = low / 2 + high / 2 if feature.is_binary else feature.typical
    center = round(center, _CENTER_DIGITS - 1 - math.floor(math.log10(high - low)))
    is_indicator = feature.is_binary and (low, high) == (0, 1)
    is_around_zero = low < 0 < high and abs(center) <= _MAX_UNCENTERED_OFFSET * (high - low)
    return term if is_indicator or is_around_zero or not center else Sum((term,), (1.0,), -center)


def _generate_monomials(
    nonbinary_terms: list[Expression], binary_terms: list[Expression], degree: int
) -> Iterator[Expression]:
    for binary_count in range(min(degree, len(binary_terms)) + 1):
        for repeated in combinations_with_replacement(nonbinary_terms, degree - binary_count):
            powers = [term if n == 1 else Power(term, n) for term, n in Counter(repeated).items()]
            for binary_factors in combinations(binary_terms, binary_count):
                factors = (*powers, *binary_factors)
                yield factors[0] if len(factors) == 1 else Product(factors)
