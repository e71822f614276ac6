"""Plausible values of each parameter, from the data that it is combined with in the template."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from gmdh_engine import expressions as ex
from gmdh_engine.arrays import Floats
from gmdh_engine.formula.derivatives import differentiate
from gmdh_engine.formula.solver import Objective

_FACTORS = np.geomspace(0.02, 50, 30)
_UNITLESS_VALUES = np.geomspace(0.2, 8, 16)
_QUANTILES = np.linspace(0, 1, 41)
_MAX_HALF_CYCLES = 400


@np.errstate(all="ignore")
def list_candidate_values(objective: Objective, index: int, row_count: int) -> Floats:
    """Return the ascending values to try for the parameter `index`, all within its bounds.

    `row_count` is that of the whole table, which limits the frequency of a wave.
    """
    y = objective.problem.y
    groups = [
        _add_signs(_UNITLESS_VALUES),
        _add_signs(np.abs(y).max() * _FACTORS[::5]),
        np.quantile(y, [0, 0.5, 1]),
    ]
    contexts = dict(_iter_contexts(objective.template, index, is_periodic=False))
    for node, is_periodic in contexts.items():
        half_cycle_count = min(row_count, _MAX_HALF_CYCLES) if is_periodic else 0
        groups += _list_context_values(objective, node, index, half_cycle_count)
    lower, upper = objective.lower[index], objective.upper[index]
    if np.isfinite(upper - lower):
        groups.append(np.linspace(lower, upper, 21))
    values = np.concatenate(groups)
    is_inside = (lower <= values) & (values <= upper)
    # A value beyond a bound is reused as a distance from that bound.
    values = np.where(
        is_inside, values, lower + np.abs(values) if np.isfinite(lower) else upper - np.abs(values)
    )
    return np.unique(values[np.isfinite(values) & (lower <= values) & (values <= upper)])


@np.errstate(all="ignore")
def exclude_aliases(objective: Objective) -> Objective:
    """Return `objective` with each frequency or period bounded to at least two rows per cycle."""
    lower, upper = objective.lower.copy(), objective.upper.copy()
    for index in objective.nonlinear_indices:
        for node, is_periodic in _iter_contexts(objective.template, index, is_periodic=False):
            if not is_periodic or not isinstance(node, ex.Product):
                continue
            terms, exponent = _split_product(objective, node, index)
            if len(gaps := np.diff(np.unique(terms))) and abs(exponent) > 0.1:
                limit = (np.pi / np.median(gaps)) ** (1 / exponent)
                low, high = (-limit, limit) if exponent > 0 else (limit, np.inf)
                if max(low, lower[index]) < min(high, upper[index]):
                    lower[index], upper[index] = max(low, lower[index]), min(high, upper[index])
    return replace(objective, lower=lower, upper=upper)


def _add_signs(magnitudes: Floats) -> Floats:
    """Return `magnitudes` and every second one negated, as most parameters are positive."""
    return np.concatenate([magnitudes, -magnitudes[::2]])


def _iter_contexts(
    node: ex.Expression, index: int, is_periodic: bool
) -> Iterator[tuple[ex.Expression, bool]]:
    """Yield each smallest subtree with both the parameter and an input, and whether it is in a wave."""
    is_periodic |= isinstance(node, ex.Call) and node.function in ("sin", "cos", "tan")
    for child in node.children:
        if ex.Variable(index) not in child.iter_nodes():
            continue
        if child.inputs:
            yield from _iter_contexts(child, index, is_periodic)
        else:
            yield node, is_periodic


def _list_context_values(
    objective: Objective, node: ex.Expression, index: int, half_cycle_count: int
) -> list[Floats]:
    """Return the values that make the parameter matter in `node`."""
    columns = objective.problem.X.T
    if not isinstance(node, ex.Sum | ex.Product):  # A threshold, as in max(x, c) or x < c, or an exponent.
        return [np.quantile(columns[column], _QUANTILES) for column in node.inputs]
    if isinstance(node, ex.Sum):  # A location or an offset, as in x - c or K + x.
        at_zero, at_one = _evaluate_node(objective, node, index, (0.0, 1.0))
        locations = _select_finite(at_zero / (at_zero - at_one))
        span = np.ptp(locations)
        groups = [np.quantile(locations, _QUANTILES), _add_signs(np.abs(locations).max() * _FACTORS)]
        groups += [locations.min() - span * _FACTORS[::4], locations.max() + span * _FACTORS[::4]]
        return [*groups, np.quantile(np.abs(locations), _QUANTILES[::3])]
    terms, exponent = _split_product(objective, node, index)  # A rate or a scale, as in k·x or x/τ.
    products = [_FACTORS / np.ptp(terms), _FACTORS / np.median(np.abs(terms))]
    frequencies = np.arange(1, 4 * half_cycle_count) * (np.pi / 4) / np.ptp(terms)
    return [*(_add_signs(product ** (1 / exponent)) for product in products), frequencies ** (1 / exponent)]


def _evaluate_node(
    objective: Objective, node: ex.Expression, index: int, values: tuple[float, float]
) -> Floats:
    """Return the (2, rows) values of `node` with the parameter `index` at `values` and the others at 1."""
    probes = np.ones((2, len(objective.lower))).clip(objective.lower, objective.upper)
    probes[:, index] = values
    return np.asarray(differentiate(node, objective.problem.X.T, probes, ())[0])


def _split_product(objective: Objective, node: ex.Product, index: int) -> tuple[Floats, np.float64]:
    """Return (terms, exponent) such that `node` is `terms * parameter ** exponent`."""
    at_one, at_two = _evaluate_node(objective, node, index, (1.0, 2.0))
    return _select_finite(at_one), np.median(_select_finite(np.log2(at_two / at_one)))


def _select_finite(values: Floats) -> Floats:
    finite = values[np.isfinite(values)]
    return finite if len(finite) else np.ones(1)
