"""The report of a run that predicts a class."""

from typing import Any

from gmdh_desktop.common.elements import Element, ReportTable
from gmdh_desktop.reports.base import ValidationMetrics
from gmdh_desktop.reports.classification import (
    build_class_metrics_table,
    build_confusion_table,
    build_roc_chart,
    describe_misclassifications,
    get_class_names,
    get_minority_class,
)
from gmdh_desktop.reports.decision_rule import describe_decision_rule
from gmdh_desktop.reports.diagnostics import build_class_leverage_chart
from gmdh_desktop.reports.in_sample import evaluate_in_sample
from gmdh_desktop.reports.run_report import RunReport
from gmdh_desktop.reports.validation_summary import count_class_outcomes
from gmdh_engine.i18n import tr


class ClassificationReport(RunReport):
    def get_validation_metrics(self) -> ValidationMetrics | None:
        """Return the Brier score, which does not depend on the cutoff."""
        if (validation := self.run_result.accuracy) is None:
            return None
        return self._build_validation_metrics(validation, validation.compute_brier_score(), tr("Guessing"))

    def describe_rule(self) -> str:
        return describe_decision_rule(self.run_result)

    def build_json(self) -> dict[str, Any]:
        run, payload = self.run_result, super().build_json()
        if len(run.model.class_labels) == 2:
            payload |= {"cutoff": run.cutoff, "rule": self.describe_rule() or None}
        if (validation := run.accuracy) is not None:
            payload["unseen_rows"] |= {
                "brier_score": validation.compute_brier_score()[0],
                "decided": float(validation.decided_mask.mean()),
                "decided_accuracy": validation.decided_accuracy,
            }
            if (rare_class := validation.rare_class) is not None:
                label, counts = (
                    run.model.class_labels[rare_class],
                    count_class_outcomes(validation, rare_class),
                )
                payload["unseen_rows"]["rare_class"] = {"label": label, **counts}
        return payload

    def _build_accuracy_tables(self) -> list[ReportTable]:
        run = self.run_result
        validation = run.accuracy or evaluate_in_sample(run)
        return [build_confusion_table(run, validation), build_class_metrics_table(run, validation)]

    def _build_accuracy_elements(self) -> list[Element | None]:
        run = self.run_result
        elements: list[Element | None] = [*self._build_accuracy_tables()]
        if len(get_class_names(run)) == 2:
            validation = run.accuracy or evaluate_in_sample(run)
            positive_class = get_minority_class(validation)
            elements += [
                describe_misclassifications(run, validation, positive_class),
                build_roc_chart(run, validation, positive_class),
            ]
        return [*elements, build_class_leverage_chart(run, evaluate_in_sample(run))]
