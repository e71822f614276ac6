"""The parameters of a nonlinear model, with their standard errors and intervals."""

from dataclasses import asdict
from typing import Any

from gmdh_desktop.common.elements import ReportTable, make_report_table
from gmdh_desktop.formulas.text import format_template
from gmdh_desktop.reports.inference import describe_error_type
from gmdh_desktop.workflow.run import Run
from gmdh_engine.formula import ParametricModel, compute_parameter_statistics
from gmdh_engine.i18n import tr


def build_parameter_table(model: ParametricModel, run: Run) -> ReportTable | None:
    if not model.names:
        return None
    statistics = compute_parameter_statistics(run.build_problem(), model, run.setup.error_type)
    rows = [
        (name, estimate.value, estimate.standard_error, estimate.lower, estimate.upper)
        for name, estimate in statistics.parameters.items()
    ]
    fixed_names = [model.names[index] for index in model.fixed]
    notes = [
        tr("In {formula}.", formula=format_template(run.preprocessor, model)),
        tr(
            "Sum of squared errors: {rss}. Degrees of freedom: {degrees}.",
            rss=statistics.rss,
            degrees=statistics.degrees_of_freedom,
        ),
        describe_error_type(run, statistics.estimates),
        tr("Held fixed: {names}.", names=fixed_names) if fixed_names else "",
        *(str(note) for note in statistics.notes if note not in run.notes),
        tr("The intervals assume that this form is right.") if run.setup.method.selects_terms else "",
    ]
    interval_hint = tr("The 95% confidence interval of the parameter.")
    return make_report_table(
        tr("Parameters"),
        (tr("Parameter"), tr("Value"), tr("Std. error"), tr("95% from"), tr("95% to")),
        rows,
        " ".join(filter(None, notes)),
        ("", "", tr("How much it would vary from sample to sample."), interval_hint, interval_hint),
    )


def find_parameter_table(run: Run) -> ReportTable | None:
    """Return the table of `run`, or None for a model without named parameters."""
    return build_parameter_table(run.model, run) if isinstance(run.model, ParametricModel) else None


def build_parameter_json(run: Run) -> dict[str, Any]:
    """Return the `rss` and `parameters` of `--json`; empty for a model without named parameters."""
    if not isinstance(run.model, ParametricModel):
        return {}
    statistics = compute_parameter_statistics(run.build_problem(), run.model, run.setup.error_type)
    return {
        "rss": statistics.rss,
        "parameters": {name: asdict(estimate) for name, estimate in statistics.parameters.items()},
    }
