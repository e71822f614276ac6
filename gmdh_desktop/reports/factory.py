"""Selects the report class of a result."""

from typing import Any

from gmdh_desktop.reports.base import Report
from gmdh_desktop.reports.classification_report import ClassificationReport
from gmdh_desktop.reports.forecast import ForecastReport
from gmdh_desktop.reports.regression import RegressionReport
from gmdh_desktop.workflow.result import RunResult

_REPORTS_BY_TASK: dict[str, type[Report[Any]]] = {
    "number": RegressionReport,
    "class": ClassificationReport,
    "forecast": ForecastReport,
}


def create_report(run_result: RunResult) -> Report[Any]:
    return _REPORTS_BY_TASK[run_result.setup.task](run_result)
