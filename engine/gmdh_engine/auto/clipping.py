"""Bounds the inputs and products of an approximation, so that it stays moderate outside the data."""

import math
from dataclasses import replace

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.auto.basis_functions import find_round_number
from gmdh_engine.auto.model_spec import ModelSpec
from gmdh_engine.auto.sample import WeightedSample
from gmdh_engine.expressions import Call, Clip, Expression, Input, Log, Power, Product
from gmdh_engine.linalg.collinearity import is_binary

# SNR is the target's standard deviation over the model's error. Margins are fractions of an input's range.
_MARGIN_PER_SNR = 0.03
_MAX_MARGIN = 0.5
_EXACT_MIN_SNR = 1e5
_EXACT_MAX_TERMS = 5
_EXACT_MARGIN = 1000.0
# A product is bounded if, on in-range inputs, it could add this fraction of the target's range.
_MAX_EXCURSION = 0.5
# A term that spans more than this multiple of that range is cancelled by others, which a bound would upset.
_MAX_UNCANCELLED_RANGE = 1.2


def clip_inputs(spec: ModelSpec, sample: WeightedSample, error: float) -> ModelSpec:
    """Clip each input of a nonlinear term, in all its terms. Purely linear inputs extrapolate freely.

    The smaller `error` is, the wider the range. An exact model is only kept inside its domain.
    """
    snr = sample.variance**0.5 / error
    is_exact = sample.is_exact(error) or (len(spec.terms) <= _EXACT_MAX_TERMS and snr > _EXACT_MIN_SNR)
    margin = min(_MARGIN_PER_SNR * snr, _MAX_MARGIN)
    if spec.is_power_law:
        margin = _MAX_MARGIN
    elif spec.multiplicative:
        is_exact = False  # Even an exact exponential overflows quickly.
    positive_columns = {
        column
        for term in spec.terms
        for node in term.iter_nodes()
        if _needs_positive_input(node)
        for column in node.inputs
    }
    nonlinear_columns = {
        column
        for term in spec.terms
        if spec.multiplicative or not isinstance(term, Input)
        for factor in _list_factors(term)
        for column in factor.inputs
        if not isinstance(factor, Call) and not is_binary(sample.inputs[column])
    }
    ranges = {
        column: _compute_clip_range(
            sample.inputs[column], _EXACT_MARGIN if is_exact else margin, column in positive_columns
        )
        for column in (positive_columns if is_exact else nonlinear_columns)
    }

    def clip_leaf(leaf: Expression) -> Expression:
        return Clip(leaf, *ranges[leaf.inputs[0]]) if leaf.inputs[0] in ranges else leaf

    return replace(spec, terms=tuple(term.map_leaves(clip_leaf) for term in spec.terms))


def clip_products(spec: ModelSpec, sample: WeightedSample, error: float) -> ModelSpec:
    """Bound each product that would dominate the prediction on a new row where its factors peak together."""
    margin = _MARGIN_PER_SNR * sample.variance**0.5 / error
    if spec.multiplicative or margin > _MAX_MARGIN or not any(isinstance(t, Product) for t in spec.terms):
        return spec
    values = np.array([term.evaluate(sample.inputs) for term in spec.terms])
    scales, root_weights = np.maximum(np.abs(values).max(axis=1), 1e-300), np.sqrt(sample.weights)
    design = sample.center(values) / scales[:, None] * root_weights
    slopes = np.abs(np.linalg.lstsq(design.T, sample.centered_target * root_weights)[0]) / scales
    terms = []
    for term, term_values, slope in zip(spec.terms, values, slopes, strict=True):
        corners = np.ones(1)
        for factor in _list_factors(term):
            factor_values = factor.evaluate(sample.inputs)
            corners = np.outer(corners, [factor_values.min(), factor_values.max()]).ravel()
        low, high = _compute_clip_range(term_values, margin, keep_positive=False)
        is_cancelled = slope * np.ptp(term_values) > _MAX_UNCANCELLED_RANGE * np.ptp(sample.target)
        limit = math.inf if is_cancelled else _MAX_EXCURSION * np.ptp(sample.target)
        low = low if slope * (low - corners.min()) > limit else -math.inf
        high = high if slope * (corners.max() - high) > limit else math.inf
        terms.append(term if math.isinf(low) and math.isinf(high) else Clip(term, low, high))
    return replace(spec, terms=tuple(terms))


def _list_factors(term: Expression) -> tuple[Expression, ...]:
    return term.operands if isinstance(term, Product) else (term,)


def _needs_positive_input(node: Expression) -> bool:
    """Return whether `node` is undefined for some arguments at or below zero."""
    if isinstance(node, Power):
        return node.exponent < 0 or node.exponent % 1 != 0
    return isinstance(node, Log)


def _compute_clip_range(x: Floats, margin: float, keep_positive: bool) -> tuple[float, float]:
    """Return round bounds that lie outside the range of `x` by one to two times `margin` of that range."""
    low, high = float(x.min()), float(x.max())
    step = margin * (high - low)
    lower_range = np.array([low - 2 * step, low - step])
    if keep_positive:
        lower_range = np.maximum(lower_range, low / (1 + margin * np.array([4, 2])))
    elif low >= 0:
        lower_range = np.maximum(lower_range, 0)
    return find_round_number(*lower_range.tolist()), find_round_number(high + step, high + 2 * step)
