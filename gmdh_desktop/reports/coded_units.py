"""The polynomial of a designed experiment in coded units, where each factor runs from -1 to +1."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce

import numpy as np

from gmdh_desktop.printers.text import format_term_name
from gmdh_desktop.reports.inference import Inference, get_least_squares_statistics
from gmdh_desktop.workflow.run import Run
from gmdh_engine import expressions as ex
from gmdh_engine.arrays import Floats
from gmdh_engine.i18n import tr

_MAX_RUNS, _MAX_LEVELS, _MAX_DEGREE, _MAX_TERMS = 1_000, 5, 10, 200
# The first two are relative to half of a factor's range.
_SYMMETRY_TOLERANCE, _BALANCE_TOLERANCE, _MAX_CORRELATION = 0.02, 0.25, 0.3

# A monomial is a sorted tuple of variables, each a (feature index, category level or -1).
type _Monomial = tuple[tuple[int, int], ...]
type _Polynomial = dict[_Monomial, float]


@dataclass(frozen=True)
class FactorCoding:
    """A coded value is `(value - center) / step`."""

    center: float
    step: float


@dataclass(frozen=True, eq=False)
class CodedModel:
    """The coefficients of `terms`, after the intercept, are `matrix @` those of the run's model.

    `terms` are expressions of the coded symbolic features. `names` include the intercept.
    """

    codings: dict[str, FactorCoding]
    terms: tuple[ex.Expression, ...]
    names: tuple[str, ...]
    matrix: Floats


def convert_to_coded_units(run: Run, inference: Inference) -> CodedModel | None:
    """Return None unless the rows are a designed experiment and the model is a polynomial in its factors."""
    parts, fit, symbolic = run.model.list_terms(), inference.fit, run.preprocessor.symbolic
    if not parts or fit is None or get_least_squares_statistics(run) is None:
        return None
    if run.used_row_count > _MAX_RUNS or len(parts) > _MAX_TERMS:
        return None
    raw_values = symbolic.extract_raw_values(run.table, row_indices=run.row_indices)
    codings = _find_codings({i: raw_values[i] for i, f in enumerate(symbolic.features) if f.kind == "number"})
    expanded = [_expand_polynomial(symbolic.substitute_features(part), codings) for part in parts]
    polynomials: list[_Polynomial] = [{(): 1.0}, *filter(None, expanded)]
    if not codings or len(polynomials) <= len(parts):
        return None
    monomials = sorted(
        {monomial for polynomial in polynomials for monomial, weight in polynomial.items() if weight},
        key=lambda monomial: (len(monomial), len(set(monomial)), monomial),
    )
    matrix = np.array([[polynomial.get(m, 0.0) for polynomial in polynomials] for m in monomials])
    terms = tuple(map(_build_term, monomials[1:]))

    for index, coding in codings.items():
        raw_values[index] = (raw_values[index] - coding.center) / coding.step
    design = np.column_stack([np.ones(run.used_row_count), *(term.evaluate(raw_values) for term in terms)])
    errors = design @ matrix @ fit.values - (fit.targets - fit.residuals)
    if not np.abs(errors).max() <= 1e-6 * np.ptp(fit.targets):
        return None  # A limit on an input is active in some row.
    used_indices = symbolic.get_feature_indices(run.model)
    return CodedModel(
        {symbolic.features[index].name: coding for index, coding in codings.items() if index in used_indices},
        terms,
        (tr("(constant)"), *(format_term_name(term, symbolic.features) for term in terms)),
        matrix,
    )


def _find_codings(columns: Mapping[int, Floats]) -> dict[int, FactorCoding]:
    """Return the coding of each factor in `columns`; empty unless there are two or more, all uncorrelated."""
    codings = {index: coding for index, values in columns.items() if (coding := _find_coding(values))}
    if len(codings) < 2:
        return {}
    correlations = np.corrcoef([(columns[i] - c.center) / c.step for i, c in codings.items()])
    return codings if np.abs(np.triu(correlations, 1)).max() < _MAX_CORRELATION else {}


def _find_coding(values: Floats) -> FactorCoding | None:
    """A factor has few, symmetric and balanced levels. The commonest pair, not the axial one, is ±1."""
    levels, counts = np.unique(values, return_counts=True)
    if not 2 <= len(levels) <= _MAX_LEVELS or np.isnan(levels).any():
        return None
    middle, half_range = levels[0] / 2 + levels[-1] / 2, levels[-1] / 2 - levels[0] / 2
    is_symmetric = np.abs(levels / 2 + levels[::-1] / 2 - middle).max() <= _SYMMETRY_TOLERANCE * half_range
    if not is_symmetric or abs(values.mean() - middle) > _BALANCE_TOLERANCE * half_range:
        return None
    index = int(np.argmax((counts + counts[::-1])[: len(levels) // 2]))
    low, high = float(levels[index]), float(levels[-1 - index])
    return FactorCoding(float(f"{(low + high) / 2:.12g}"), float(f"{(high - low) / 2:.12g}"))


def _expand_polynomial(node: ex.Expression, codings: Mapping[int, FactorCoding]) -> _Polynomial | None:
    """Return `node` as a polynomial in the coded factors and category indicators, or None if it is not."""
    match node:
        case ex.Input(index=index) if index in codings:
            return {(): codings[index].center, ((index, -1),): codings[index].step}
        case ex.Equals(ex.Input(index=index), level):
            return {((index, int(level)),): 1.0}
    operands = [p for child in node.children if (p := _expand_polynomial(child, codings)) is not None]
    if len(operands) < len(node.children):
        return None
    match node:
        case ex.Clip() | ex.Fill():
            return operands[0]
        case ex.Product():
            return reduce(_multiply_polynomials, operands)
        case ex.Power(exponent=exponent) if exponent in range(1, _MAX_DEGREE + 1):
            return reduce(_multiply_polynomials, operands * int(exponent))
        case ex.Sum():
            summands: dict[_Monomial, list[float]] = defaultdict(list, {(): [node.constant]})
            for operand, weight in zip(operands, node.weights, strict=True):
                for monomial, value in operand.items():
                    summands[monomial].append(weight * value)
            return {monomial: math.fsum(values) for monomial, values in summands.items()}
    return None


def _multiply_polynomials(left: _Polynomial, right: _Polynomial) -> _Polynomial:
    product: _Polynomial = defaultdict(float)
    for left_monomial, left_value in left.items():
        for right_monomial, right_value in right.items():
            product[tuple(sorted(left_monomial + right_monomial))] += left_value * right_value
    return product


def _build_term(monomial: _Monomial) -> ex.Expression:
    factors: list[ex.Expression] = []
    for (index, level), exponent in Counter(monomial).items():
        variable = ex.Input(index) if level < 0 else ex.Equals(ex.Input(index), level)
        factors.append(variable if exponent == 1 else ex.Power(variable, exponent))
    return factors[0] if len(factors) == 1 else ex.Product(tuple(factors))
