"""The Pareto front of error against complexity, as a chart, a table and JSON."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from gmdh_desktop.common.elements import ORANGE, Chart, FormulaText, Layer, ReportTable, make_report_table
from gmdh_desktop.config import RunConfig
from gmdh_desktop.formulas.text import MIN_DIGITS, format_assignments, format_run_formula
from gmdh_desktop.preprocessing.features import Feature
from gmdh_desktop.printers.base import Fragment, Precedence
from gmdh_desktop.printers.text import TextPrinter
from gmdh_desktop.workflow.run import Run
from gmdh_engine.expressions import Assignment, Exp, Expression
from gmdh_engine.i18n import tr
from gmdh_engine.models import Model
from gmdh_engine.result import Alternative, Level, build_pareto_front

# A linear axis would flatten the end of a front that falls by more than this factor.
_MIN_LOG_AXIS_RATIO = 10
_NEAR_BEST_RATIO = 1.02


def list_alternatives(run: Run) -> tuple[Alternative, ...]:
    """Return the Pareto front of a regression; a classifier's candidates have no comparable error."""
    return () if run.model.class_labels else run.result.alternatives


def find_chosen_index(run: Run) -> int | None:
    positions = [(alternative.level, alternative.rank) for alternative in list_alternatives(run)]
    return positions.index(run.result.chosen) if run.result.chosen in positions else None


def make_preview_run(run: Run, alternative: Alternative) -> Run:
    """Return `run` with the model of `alternative`, without statistics or validation."""
    result = replace(run.result, model=alternative.model, chosen=(alternative.level, alternative.rank))
    return replace(run, result=result, statistics=None, accuracy=None)


def build_alternatives_json(run: Run) -> list[dict[str, Any]]:
    return [
        {
            "formula": str(replace(format_run_formula(make_preview_run(run, alternative)), notes=())),
            "complexity": alternative.complexity,
            "error": alternative.error,
        }
        for alternative in list_alternatives(run)
    ]


def build_alternatives_table(run: Run) -> ReportTable:
    chosen_index = find_chosen_index(run)
    rows = [
        ("★" * (index == chosen_index), entry["complexity"], entry["error"], entry["formula"])
        for index, entry in enumerate(build_alternatives_json(run))
    ]
    columns = {
        "★": tr("Chosen model"),
        tr("Complexity"): tr("The count of inputs, numbers, operators and functions in the formula."),
        tr("Error"): tr("The search's own estimate of the typical error (RMSE). It ranks the formulas."),
        tr("Formula"): "",
    }
    return make_report_table(
        tr("The best formula of each length"), list(columns), rows, hints=list(columns.values())
    )


def format_best_so_far(setup: RunConfig, term_names: Sequence[str], levels: Sequence[Level]) -> str:
    """Return the shortest formula of a running search whose error is near the lowest, or "" if it has none.

    `term_names` are the names of the columns that the engine searches.
    """
    if setup.task != "number" or not (front := build_pareto_front(levels)):
        return ""
    best = next(item for item in front if item.error <= _NEAR_BEST_RATIO * front[-1].error)
    return format_live_formula(setup, term_names, best.model)


def format_live_formula(setup: RunConfig, term_names: Sequence[str], model: Model) -> str:
    """Return `model` as the best formula so far. Of a network, only the output node is shown."""
    *nodes, last = model.build_assignments()
    expression = last.expression
    features = [Feature(name, "number", 0.0, 0.0, 0.0) for name in term_names]
    printer = _TermPrinter(features, expression, setup.inputs)
    output = Assignment(setup.target, Exp(expression) if setup.preparation.log_target else expression)
    formula = FormulaText(format_assignments([*nodes, output], printer).lines[-1:])
    return tr("Best so far: {formula}", formula=str(formula))


class _TermPrinter(TextPrinter):
    """Prints features that are terms. A name outside `column_names` is already formatted, as a product."""

    def __init__(
        self, features: Sequence[Feature], expression: Expression, column_names: Sequence[str]
    ) -> None:
        super().__init__(features, digits=MIN_DIGITS, expressions=[expression])
        self._column_names = column_names

    def format_input(self, index: int) -> Fragment:
        name = self.features[index].name
        return (
            super().format_input(index) if name in self._column_names else Fragment(name, Precedence.PRODUCT)
        )


def build_pareto_chart(run: Run) -> Chart:
    """Return the chart of the front. A point's key is its index in `list_alternatives`."""
    points = [(alternative.complexity, alternative.error) for alternative in list_alternatives(run)]
    x, y = np.array(points, dtype=np.float64).T
    use_log_axis = bool(y.max() > _MIN_LOG_AXIS_RATIO * y.min())
    y = np.maximum(y, 1e-16 * y.max())  # An exact fit must stay on the logarithmic axis.
    layers = [Layer("line", x, y), Layer("points", x, y, keys=np.arange(len(x)))]
    if (index := find_chosen_index(run)) is not None:
        layers.append(
            Layer("star", x[[index]], y[[index]], tr("Chosen model"), ORANGE, keys=np.array([index]))
        )
    return Chart(
        tr("Error against complexity"),
        tr("Complexity"),
        tr("Error"),
        tuple(layers),
        x_integer=True,
        y_log=use_log_axis,
    )
