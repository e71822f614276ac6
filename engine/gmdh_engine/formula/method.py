"""Least-squares fitting of a formula that the user types."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Real

import numpy as np

from gmdh_engine import expressions as ex
from gmdh_engine.errors import DataError, OptionError
from gmdh_engine.formula.global_search import find_best_values
from gmdh_engine.formula.inference import compute_parameter_statistics
from gmdh_engine.formula.model import ParametricModel
from gmdh_engine.formula.solver import Objective
from gmdh_engine.i18n import make_text
from gmdh_engine.language import BoundExpression, Scope, bind_expression, make_table_scope, parse_expression
from gmdh_engine.method import CostEstimate, Method
from gmdh_engine.monitor import Monitor
from gmdh_engine.options import declare_option
from gmdh_engine.problem import Problem
from gmdh_engine.result import Candidate, Level, Result
from gmdh_engine.shared_options import STOPPED

MAX_PARAMETERS = 50
# The names that the application gives to a category's dummy column and to a date column.
_INDICATOR_NAME = re.compile(r"\[(.+?) = (.*)\]", re.DOTALL)
_DATE_NAME = re.compile(r"“?(.+?)”? - \d{4}-\d\d[-\dT:]*")


@dataclass(frozen=True)
class Formula(Method):
    """`start`, `fixed` and `bounds` are keyed by parameter name. A bound of None is no bound."""

    key = "formula"
    title = make_text("Your own formula")
    summary = make_text("Fits the parameters of a formula that you type, or of a standard curve.")
    selects_terms = False
    allows_subspace = False

    formula: str = declare_option(
        "",
        make_text("Formula"),
        make_text("A formula such as a * x / (b + x). A name that is not a column is a parameter to fit."),
    )
    start: dict[str, float] = field(default_factory=dict)
    fixed: dict[str, float] = field(default_factory=dict)
    bounds: dict[str, tuple[float | None, float | None]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        super().__post_init__()
        for option in ("start", "fixed"):
            values = dict(getattr(self, option) or {})
            object.__setattr__(self, option, {name: _validate_value(name, v) for name, v in values.items()})
        bounds = dict(self.bounds or {})
        object.__setattr__(self, "bounds", {name: _validate_bounds(name, b) for name, b in bounds.items()})

    def bind(self, scope: Scope) -> BoundExpression:
        """Parse the formula, with every name outside `scope` as a parameter. A leading "y =" is ignored."""
        if not self.formula.strip():
            raise OptionError("formula", make_text("Type a formula, or pick a standard curve."))
        tree = parse_expression(self.formula)
        if tree.token[:2] == ("operator", "="):
            left, tree = tree.operands
            if left.operands:
                raise OptionError("formula", make_text("Only the target's name may stand before the = sign."))
        bound = bind_expression(tree, scope, allow_parameters=True)
        if not bound.expression.inputs:
            raise OptionError(
                "formula",
                make_text(
                    "The formula names no column. The columns are: {names}.",
                    names=[*scope.values, *scope.indicators],
                ),
            )
        if len(bound.parameter_names) > MAX_PARAMETERS:
            raise OptionError(
                "formula", make_text("A formula can have at most {limit} parameters.", limit=MAX_PARAMETERS)
            )
        return bound

    def select_parameters(self, names: Collection[str]) -> Formula:
        """Return a copy without the starting values, fixed values and bounds of other parameters."""

        def select[T](values: dict[str, T]) -> dict[str, T]:
            return {name: value for name, value in values.items() if name in names}

        return Formula(self.formula, select(self.start), select(self.fixed), select(self.bounds))

    def list_required_inputs(self, levels_by_column: Mapping[str, Sequence[str]]) -> tuple[str, ...]:
        names = list(levels_by_column)
        return tuple(
            names[index] for index in self.bind(make_table_scope(levels_by_column)).expression.inputs
        )

    def search(self, problem: Problem, monitor: Monitor) -> Result:
        bound = self.bind(_make_problem_scope(problem))
        names = bound.parameter_names
        if unknown_names := sorted({*self.start, *self.fixed, *self.bounds} - set(names)):
            raise OptionError(
                "formula",
                make_text(
                    "The formula has no parameter {unknown}. Its parameters are: {names}.",
                    unknown=unknown_names,
                    names=names,
                ),
            )
        lower, upper = np.array([self._get_limits(name) for name in names]).reshape(-1, 2).T
        monitor.report(make_text("Fitting the parameters"))
        start = {names.index(name): value for name, value in self.start.items()}
        values, rss = find_best_values(Objective(bound.expression, problem, lower, upper), start, monitor)
        if not math.isfinite(rss):
            raise DataError(
                "undefined_formula",
                make_text(
                    "The formula has no value on some rows. Look for a division by zero, or a logarithm or "
                    "root of a negative number; leave those rows out or give starting values."
                ),
            )
        held_indices = np.flatnonzero((values <= lower) | (values >= upper)).tolist()
        model = ParametricModel(bound.expression, names, tuple(values.tolist()), tuple(held_indices))
        notes = compute_parameter_statistics(problem, model).notes
        if limited_names := [names[index] for index in held_indices if lower[index] < upper[index]]:
            notes += (make_text("The fit stopped at the bound set for {names}.", names=limited_names),)
        stopped = monitor.stopped
        level = Level(len(names), rss, (Candidate(model.inputs, rss, rss, model),), 1)
        monitor.report_level(level)
        return Result(
            model=model,
            reason=STOPPED if stopped else make_text("The parameters were fitted by least squares."),
            levels=(level,),
            chosen=(0, 0),
            exact=not stopped,
            stopped=stopped,
            notes=notes,
        )

    def estimate(self, row_count: int, column_count: int) -> CostEstimate:
        return CostEstimate(1, 0.2 + 3e-6 * row_count)

    def _get_limits(self, name: str) -> tuple[float, float]:
        if name in self.fixed:
            return self.fixed[name], self.fixed[name]
        lower, upper = self.bounds.get(name, (None, None))
        return -math.inf if lower is None else lower, math.inf if upper is None else upper


def _validate_value(name: str, value: object) -> float:
    if not isinstance(value, Real) or not math.isfinite(value):
        raise OptionError(
            "formula", make_text("“{option}” cannot be {value}.", option=name, value=str(value))
        )
    return float(value)


def _validate_bounds(name: str, bounds: Sequence[object]) -> tuple[float | None, float | None]:
    lower, upper = (
        None if value in (None, unbounded) else _validate_value(name, value)
        for value, unbounded in zip(bounds, (-math.inf, math.inf), strict=True)
    )
    if lower is not None and upper is not None and lower > upper:
        raise OptionError(
            "formula", make_text("The lower bound of {name} is above its upper bound.", name=name)
        )
    return lower, upper


def _make_problem_scope(problem: Problem) -> Scope:
    values: dict[str, ex.Expression] = {}
    indicators: dict[str, dict[str | None, ex.Expression]] = defaultdict(dict)
    dummy_indices = {index for block in problem.blocks for index in block}
    for index, name in enumerate(problem.names):
        if index in dummy_indices and (match := _INDICATOR_NAME.fullmatch(name)):
            indicators[match[1]][match[2]] = ex.Input(index)
            continue
        values[name] = ex.Input(index)
        if match := _DATE_NAME.fullmatch(name):
            values.setdefault(match[1], ex.Input(index))
    for dummies in indicators.values():  # The reference level has no dummy column.
        dummies[None] = ex.Sum(tuple(dummies.values()), (-1.0,) * len(dummies), 1.0)
    return Scope(values, dict(indicators))
