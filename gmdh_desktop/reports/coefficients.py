"""Tables of a model's coefficients, with their statistics if available."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import singledispatch

import numpy as np

from gmdh_desktop.common.elements import ReportTable, make_report_table
from gmdh_desktop.formulas.text import (
    build_run_assignments,
    format_coefficient_names,
    format_summand_names,
)
from gmdh_desktop.reports.inference import (
    compute_inference,
    describe_error_type,
    get_classical_estimates,
    get_least_squares_statistics,
    iter_multiplicative_parameters,
)
from gmdh_desktop.reports.parameters import build_parameter_table
from gmdh_desktop.workflow.run import Run
from gmdh_engine.auto import MultiplicativeModel
from gmdh_engine.classification import LogisticModel
from gmdh_engine.expressions import Assignment, Sum
from gmdh_engine.formula import ParametricModel
from gmdh_engine.i18n import tr
from gmdh_engine.models import AdditiveModel, Model
from gmdh_engine.statistics import SELECTION_BIAS_NOTE, Estimates, LinearStatistics


def build_coefficient_table(run: Run) -> ReportTable | None:
    """Return the coefficient table, or None for a voting classifier, which has no formula."""
    return _build_model_table(run.model, run)


def build_estimates_table(
    title: str, names: Sequence[str], estimates: Estimates, notes: Iterable[str]
) -> ReportTable:
    interval_hint = tr("The 95% confidence interval of the coefficient.")
    lower, upper = estimates.compute_interval()
    columns = (
        (tr("Term"), names, "", ""),
        (tr("Coefficient"), estimates.values, "", ""),
        (
            tr("Std. error"),
            estimates.standard_errors,
            tr("How much it would vary from sample to sample."),
            "",
        ),
        ("t", estimates.t, tr("The coefficient divided by its standard error."), ".1f"),
        ("p", estimates.p, tr("The chance of so large a t if the term had no effect."), "p"),
        (tr("95% from"), lower, interval_hint, ""),
        (tr("95% to"), upper, interval_hint, ""),
    )
    header, cells, hints, formats = zip(*columns, strict=True)
    return ReportTable(title, header, cells, " ".join(filter(None, notes)), hints, formats)


def _describe_fit(run: Run, statistics: LinearStatistics) -> str:
    r2_values = {"r2": statistics.r2, "adjusted": statistics.adjusted_r2}
    if run.preprocessor.log_target:
        return tr(
            "On the fitted rows and the logarithmic scale: R² {r2}, adjusted R² {adjusted}.", **r2_values
        )
    return tr("On the fitted rows: R² {r2}, adjusted R² {adjusted}.", **r2_values)


@singledispatch
def _build_model_table(model: Model, run: Run) -> ReportTable | None:
    """A model family with a table of its own registers a builder; any other is listed line by line."""
    return _build_network_table(run) if model.build_assignments() else None


_build_model_table.register(ParametricModel, build_parameter_table)


@_build_model_table.register
def _build_linear_table(model: AdditiveModel, run: Run) -> ReportTable:
    names = (tr("(constant)"), *format_coefficient_names(run))
    if (statistics := get_least_squares_statistics(run)) is None:
        values = np.append(model.intercept, model.coefficients)
        return ReportTable(tr("Coefficients"), (tr("Term"), tr("Coefficient")), (names, values))
    # Classical standard errors are stored, and need no pass over the rows.
    inference = None if run.setup.error_type == "classical" else compute_inference(run)
    estimates = inference.estimates if inference else get_classical_estimates(statistics)
    notes = (
        describe_error_type(run, estimates),
        _describe_fit(run, statistics),
        *map(str, statistics.notes),
        str(SELECTION_BIAS_NOTE) if run.setup.method.selects_terms else "",
    )
    table = build_estimates_table(tr("Coefficients"), names, estimates, notes)
    slope_columns = (
        np.where(statistics.estimable, np.append(np.nan, values), np.nan)
        for values in (statistics.standardized_coefficients, statistics.vif)
    )
    return replace(
        table,
        header=(*table.header, "β", "VIF"),
        columns=(*table.columns, *slope_columns),
        hints=(
            *table.hints,
            tr("The standardised coefficient: compare terms by its size."),
            tr("Variance inflation. Above 10, the term nearly repeats the others."),
        ),
        formats=(*table.formats, ".2f", ".1f"),
    )


@_build_model_table.register
def _build_multiplicative_table(model: MultiplicativeModel, run: Run) -> ReportTable:
    """Return a table of the scale factor, the exponent of each power, and the weights inside exp()."""
    note = tr("Each term changes the target by a percentage.")
    if (inference := compute_inference(run)) is None:
        rows = [(name, value) for name, value, _ in iter_multiplicative_parameters(model, run)]
        return make_report_table(tr("Coefficients"), (tr("Term"), tr("Coefficient")), rows, note)
    notes = (note, describe_error_type(run, inference.estimates), str(SELECTION_BIAS_NOTE))
    return build_estimates_table(tr("Coefficients"), inference.names, inference.estimates, notes)


@_build_model_table.register
def _build_logistic_table(model: LogisticModel, run: Run) -> ReportTable:
    if model.list_terms() is None:
        return _build_network_table(run)
    names = format_summand_names(run.preprocessor, Sum(model.parts, (1.0,) * len(model.parts)))
    weights = np.column_stack([model.intercepts, model.coefficients])
    class_codes = [k for k in range(len(model.classes)) if k or weights[k].any() or len(model.classes) > 2]
    return ReportTable(
        tr("Coefficients"),
        (tr("Term"), *(tr("score of {label}", label=str(model.classes[k])) for k in class_codes)),
        ((tr("(constant)"), *names), *(weights[k] for k in class_codes)),
    )


def _build_network_table(run: Run) -> ReportTable:
    node_names = [line.name for line in build_run_assignments(run)]
    return build_assignments_table(
        node_names,
        run.model.build_assignments(),
        lambda node: format_summand_names(run.preprocessor, node, node_names),
    )


def build_assignments_table(
    node_names: Sequence[str], lines: Sequence[Assignment], format_summands: Callable[[Sum], Iterable[str]]
) -> ReportTable:
    """Return a table of the coefficients of each assignment in a multi-line formula."""
    rows: list[tuple[str, str, float]] = []
    for node_name, line in zip(node_names, lines, strict=True):
        sum_node = next((node for node in line.expression.iter_nodes() if isinstance(node, Sum)), None)
        if sum_node is not None and (sum_node.operands or sum_node.constant):
            names = (tr("(constant)"), *format_summands(sum_node))
            weights = (sum_node.constant, *sum_node.weights)
            rows += [(node_name, name, weight) for name, weight in zip(names, weights, strict=True)]
    return make_report_table(tr("Coefficients"), (tr("Node"), tr("Term"), tr("Coefficient")), rows)
