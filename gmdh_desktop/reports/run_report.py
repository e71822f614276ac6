"""What the reports of regression and classification runs share."""

from typing import Any

from gmdh_desktop.common.elements import Element, FormulaText, ReportTable, Section
from gmdh_desktop.formulas.text import build_run_assignments, format_run_formula, format_summand_names
from gmdh_desktop.reports.alternatives import (
    build_alternatives_json,
    build_alternatives_table,
    build_pareto_chart,
    list_alternatives,
)
from gmdh_desktop.reports.base import Report, ValidationMetrics, make_section
from gmdh_desktop.reports.coefficients import build_coefficient_table
from gmdh_desktop.reports.ensemble_charts import build_ensemble_charts
from gmdh_desktop.reports.ensembles import build_ensemble_tables, describe_ensemble, is_ensemble
from gmdh_desktop.reports.importance import compute_importances
from gmdh_desktop.reports.levels import build_levels_json
from gmdh_desktop.reports.model_plots import list_model_plots
from gmdh_desktop.reports.model_view import create_model_view
from gmdh_desktop.reports.parameters import build_parameter_json
from gmdh_desktop.reports.plot_options import AdjustablePlot
from gmdh_desktop.reports.statistics import compute_run_statistics
from gmdh_desktop.reports.validation_summary import ValidationSummary, summarize_validation
from gmdh_desktop.workflow.run import Run
from gmdh_desktop.workflow.validation_result import ValidationResult
from gmdh_engine.expressions import Sum
from gmdh_engine.i18n import tr
from gmdh_engine.models import AdditiveModel
from gmdh_engine.monitor import Monitor


class RunReport(Report[Run]):
    def summarize(self) -> ValidationSummary:
        return summarize_validation(self.run_result)

    def format_formula(self) -> FormulaText:
        formula = format_run_formula(self.run_result)
        return (
            formula
            if formula.lines
            else FormulaText((), (tr("The members vote, so there is no single formula."),))
        )

    def build_coefficient_table(self) -> ReportTable | None:
        return build_coefficient_table(self.run_result)

    def list_model_plots(self, monitor: Monitor | None = None) -> dict[str, AdjustablePlot]:
        return list_model_plots(self.run_result, monitor)

    def build_statistics_tables(self) -> list[ReportTable]:
        return compute_run_statistics(self.run_result).build_tables()

    def build_json(self) -> dict[str, Any]:
        """`intercept` and `coefficients` are set if one sum gives the prediction."""
        run = self.run_result
        model, accuracy = run.model, run.accuracy
        equations = _list_linear_equations(run)
        classes = model.class_labels
        output_equation = (
            equations[-1] if equations and len(classes) <= 2 else {"intercept": None, "coefficients": {}}
        )
        payload = {
            "method": run.setup.method.key,
            "formula": str(format_run_formula(run)),
            "intercept": output_equation["intercept"],
            "coefficients": output_equation["coefficients"],
            "rows_used": len(run.row_indices),
            "inputs": list(run.input_names),
            "base_levels": run.base_levels,
            "units": {
                name: unit
                for name in (run.setup.target, *run.setup.inputs)
                if (unit := run.table.column(name).unit)
            },
            "group": run.setup.group,
            "ordered": run.setup.is_ordered,
            "exact": run.result.exact,
            "stopped": run.result.stopped,
            "reason": str(run.result.reason),
            "notes": [str(note) for note in (*(note.message for note in run.table.notes), *run.notes)],
            "levels": build_levels_json(run.result.levels),
        }
        if not isinstance(model, AdditiveModel):
            payload |= {"lines": equations, "classes": classes}
        payload |= build_parameter_json(run) | compute_run_statistics(run).build_json()
        view = create_model_view(run)
        payload["importance"] = {
            view.features[i].name: value for i, value in compute_importances(view).items()
        }
        if alternatives := build_alternatives_json(run):
            payload["alternatives"] = alternatives
        if accuracy is not None:
            names = ("error", "uncertainty", "baseline_error", "helps", "folds")
            payload["unseen_rows"] = {name: getattr(accuracy, name) for name in names}
            payload["headline"] = self.format_headline()
        return payload

    def _build_task_sections(self) -> list[Section]:
        run = self.run_result
        model_charts = (plot.render() for plot in self.list_model_plots().values())
        sections = [
            make_section(tr("Accuracy"), *self._build_accuracy_elements()),
            make_section(tr("Model"), self.build_coefficient_table(), *model_charts),
            make_section(tr("Statistics"), *self.build_statistics_tables()),
        ]
        if len(list_alternatives(run)) > 1:
            sections.append(
                make_section(tr("Formulas"), build_pareto_chart(run), build_alternatives_table(run))
            )
        if is_ensemble(run.result):
            charts, tables = build_ensemble_charts(run).values(), build_ensemble_tables(run)[:2]
            sections.append(make_section(tr("Ensemble"), describe_ensemble(run), *charts, *tables))
        return sections

    def _build_task_tables(self) -> list[ReportTable | None]:
        return [
            self.build_coefficient_table(),
            *self._build_accuracy_tables(),
            *self.build_statistics_tables(),
        ]

    def _build_search_tables(self) -> list[ReportTable | None]:
        return [*build_ensemble_tables(self.run_result), *super()._build_search_tables()]

    def _build_accuracy_tables(self) -> list[ReportTable]:
        raise NotImplementedError

    def _build_accuracy_elements(self) -> list[Element | None]:
        raise NotImplementedError

    def _build_validation_metrics(
        self, validation: ValidationResult, errors: tuple[float, float, float], baseline_name: str
    ) -> ValidationMetrics:
        return ValidationMetrics(
            validation.row_indices, validation.actual, validation.folds, *errors, baseline_name
        )


def _list_linear_equations(run: Run) -> list[dict[str, Any]]:
    names = [line.name for line in build_run_assignments(run)]
    return [
        {
            "name": name,
            "intercept": line.expression.constant,
            "coefficients": dict(
                zip(
                    format_summand_names(run.preprocessor, line.expression, names),
                    line.expression.weights,
                    strict=True,
                )
            ),
        }
        for name, line in zip(names, run.model.build_assignments(), strict=True)
        if isinstance(line.expression, Sum)
    ]
