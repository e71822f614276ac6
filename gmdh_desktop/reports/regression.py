"""The report of a run that predicts a number."""

from gmdh_desktop.common.elements import Element, ReportTable
from gmdh_desktop.reports.base import ValidationMetrics
from gmdh_desktop.reports.diagnostics import build_diagnostic_charts, build_error_table
from gmdh_desktop.reports.in_sample import evaluate_in_sample
from gmdh_desktop.reports.run_report import RunReport
from gmdh_engine.i18n import tr


class RegressionReport(RunReport):
    def get_validation_metrics(self) -> ValidationMetrics | None:
        if (validation := self.run_result.accuracy) is None:
            return None
        errors = (validation.error, validation.uncertainty, validation.baseline_error)
        return self._build_validation_metrics(validation, errors, tr("Always the mean"))

    def _build_accuracy_tables(self) -> list[ReportTable]:
        return [build_error_table(self.run_result, evaluate_in_sample(self.run_result))]

    def _build_accuracy_elements(self) -> list[Element | None]:
        run = self.run_result
        in_sample = evaluate_in_sample(run)
        return [build_error_table(run, in_sample), *build_diagnostic_charts(run, in_sample).values()]
