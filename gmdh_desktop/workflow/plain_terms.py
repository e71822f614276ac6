"""Replaces centered powers and products by plain ones where that makes their main effects redundant.

The search is offered (a - 5)·(b - 3), with which the target 2·a·b needs the terms a and b too.
"""

from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

import numpy as np

from gmdh_desktop.config import RunConfig
from gmdh_desktop.preprocessing.calculated import inline_definitions
from gmdh_desktop.preprocessing.expansion import remove_centers
from gmdh_desktop.preprocessing.preprocessor import Preprocessor
from gmdh_desktop.preprocessing.row_selection import select_usable_data
from gmdh_desktop.printers.text import deduplicate_names, format_term_name
from gmdh_desktop.tables.table import Table
from gmdh_desktop.workflow.planning import build_problem
from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.expressions import Expression, Power, Product
from gmdh_engine.fitting import solve
from gmdh_engine.models import LinearModel
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem
from gmdh_engine.result import Result

# Dropping k terms may raise the RSS by this many noise variances plus 2 k, which chance exceeds in 1 to 2%.
_MAX_NULL_INCREASE = 4.0
_EXACT_FIT_TOLERANCE = 1e-20
_MAX_EXPERIMENT_ROWS, _MIN_SQUARED_T = 60, 50.0
_MAX_TESTED_ROWS = 20_000


class Solution(NamedTuple):
    preprocessor: Preprocessor
    problem: Problem
    result: Result


def solve_with_plain_terms(
    table: Table,
    setup: RunConfig,
    preprocessor: Preprocessor,
    row_indices: Ints,
    monitor: Monitor,
    with_levels: bool = True,
) -> Solution:
    """Run the method, and run it again with plain terms if those promise an equally good, shorter formula."""
    problem = build_problem(table, setup, preprocessor, row_indices, monitor)
    solution = Solution(preprocessor, problem, solve(problem, setup.method, monitor, with_levels))
    model, symbolic = solution.result.model, preprocessor.symbolic
    if monitor.stopped or not setup.method.selects_terms or not isinstance(model, LinearModel):
        return solution
    plain_terms = {
        index: plain
        for index in model.terms
        if isinstance(term := symbolic.terms[index], Power | Product)
        and index not in problem.forced
        and (plain := remove_centers(term)) != term
    }
    if not plain_terms:
        return solution
    stride = -(-len(row_indices) // _MAX_TESTED_ROWS)
    all_terms = _replace_terms(table, setup, preprocessor, row_indices, plain_terms).terms
    plain_values = replace(preprocessor, terms=tuple(all_terms[index] for index in model.terms)).build_matrix(
        preprocessor.extract_raw_values(table), row_indices[::stride]
    )
    test = _RestrictionTest(
        symbolic, model.terms, problem.X[::stride, model.terms], plain_values, problem.y[::stride]
    )
    if not (indices := test.select_plain_terms(list(plain_terms))):
        return solution
    preprocessor = _replace_terms(
        table, setup, preprocessor, row_indices, {i: plain_terms[i] for i in indices}
    )
    problem = build_problem(table, setup, preprocessor, row_indices)
    result = solve(problem, setup.method, monitor.make_silent(), with_levels)
    is_shorter = not result.stopped and result.model.size < model.size
    return (
        Solution(preprocessor, problem, result)
        if is_shorter and set(indices) <= set(result.model.inputs)
        else solution
    )


def _replace_terms(
    table: Table,
    setup: RunConfig,
    preprocessor: Preprocessor,
    row_indices: Ints,
    terms: dict[int, Expression],
) -> Preprocessor:
    symbolic = preprocessor.symbolic
    names = [
        format_term_name(terms[index], symbolic.features) if index in terms else name
        for index, name in enumerate(symbolic.names)
    ]
    symbolic = replace(
        symbolic,
        terms=tuple(terms.get(index, term) for index, term in enumerate(symbolic.terms)),
        names=deduplicate_names(names),
    )
    if preprocessor.uninlined is None:
        return symbolic
    return inline_definitions(symbolic, table, row_indices, select_usable_data(table, setup).imputed_columns)


@dataclass(frozen=True, eq=False)
class _RestrictionTest:
    """`centered_values` and `plain_values` (rows, terms) are the two forms of the model's `term_indices`."""

    preprocessor: Preprocessor
    term_indices: tuple[int, ...]
    centered_values: Floats
    plain_values: Floats
    y: Floats

    def select_plain_terms(self, candidates: list[int]) -> list[int]:
        """Return the `candidates` that pass. Those that share inputs need the same main effects, so they
        pass only together.
        """
        terms, groups = self.preprocessor.terms, list[list[int]]()
        for index in candidates:
            inputs = set(terms[index].inputs)
            linked = [group for group in groups if any(inputs & set(terms[other].inputs) for other in group)]
            groups = [group for group in groups if group not in linked] + [[index, *chain(*linked)]]
        return [
            index
            for group in groups
            if self._is_decisive(group) and self._fits_as_well(group)
            for index in group
        ]

    def _is_decisive(self, indices: list[int]) -> bool:
        """On few rows, the main effects could match a weak term's by chance."""
        if len(self.y) > _MAX_EXPERIMENT_ROWS:
            return True
        min_rss = _compute_rss(self.centered_values, self.y) * (
            1 + _MIN_SQUARED_T / max(self._degrees_of_freedom, 1)
        )
        reduced = (
            np.delete(self.centered_values, self.term_indices.index(index), axis=1) for index in indices
        )
        return all(_compute_rss(values, self.y) > min_rss for values in reduced)

    @property
    def _degrees_of_freedom(self) -> int:
        return len(self.y) - len(self.term_indices) - 1

    def _fits_as_well(self, plain_indices: list[int]) -> bool:
        """Test the plain form of `plain_indices`, without the lower-order terms that centering introduces."""
        terms = self.preprocessor.terms
        is_kept = np.array(
            [
                index in self.preprocessor.forced
                or not any(_is_proper_factor(terms[index], terms[other]) for other in plain_indices)
                for index in self.term_indices
            ]
        )
        if is_kept.all() or self._degrees_of_freedom < 1:
            return False
        values = np.where(np.isin(self.term_indices, plain_indices), self.plain_values, self.centered_values)
        max_increase = (_MAX_NULL_INCREASE + 2 * np.count_nonzero(~is_kept)) / self._degrees_of_freedom
        max_rss = _compute_rss(self.centered_values, self.y) * (1 + max_increase)
        return bool(
            _compute_rss(values[:, is_kept], self.y) <= max_rss + _EXACT_FIT_TOLERANCE * self.y @ self.y
        )


def _list_exponents(term: Expression) -> dict[Expression, float]:
    plain = remove_centers(term)
    factors = plain.operands if isinstance(plain, Product) else (plain,)
    return dict(
        (factor.operand, factor.exponent) if isinstance(factor, Power) else (factor, 1) for factor in factors
    )


def _is_proper_factor(term: Expression, monomial: Expression) -> bool:
    exponents, max_exponents = _list_exponents(term), _list_exponents(monomial)
    return exponents != max_exponents and all(
        1 <= exponent <= max_exponents.get(base, 0) for base, exponent in exponents.items()
    )


def _compute_rss(values: Floats, y: Floats) -> float:
    centered, centered_y = values - values.mean(axis=0), y - y.mean()
    centered /= np.maximum(np.abs(centered).max(axis=0), 1e-300)
    residuals = centered_y - centered @ np.linalg.lstsq(centered, centered_y)[0]
    return float(residuals @ residuals)
