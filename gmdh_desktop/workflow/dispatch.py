"""Dispatch from the configured task to a table fit or a time-series forecast."""

from gmdh_desktop.config import RunConfig
from gmdh_desktop.tables.table import Table
from gmdh_desktop.workflow.assessing import assess
from gmdh_desktop.workflow.forecast import plan_forecast, run_forecast
from gmdh_desktop.workflow.planning import Plan, make_plan
from gmdh_desktop.workflow.result import RunResult
from gmdh_desktop.workflow.run import Run, fit_table, select_by_new_score
from gmdh_engine.monitor import Monitor


def plan_task(table: Table, setup: RunConfig, monitor: Monitor | None = None) -> Plan:
    return plan_forecast(table, setup) if setup.task == "forecast" else make_plan(table, setup, monitor)


def run_task(
    table: Table, setup: RunConfig, monitor: Monitor | None = None, previous: RunResult | None = None
) -> RunResult:
    """Run `setup` on `table`. The search of `previous` is reused if only the selection score has changed."""
    if isinstance(previous, Run) and previous.table is table and previous.setup != setup:
        return select_by_new_score(previous, setup, monitor) or run_task(table, setup, monitor)
    return (run_forecast if setup.task == "forecast" else fit_table)(table, setup, monitor)


def validate_task(run_result: RunResult, monitor: Monitor, hold_out: bool | None = None) -> RunResult:
    """Return `run_result` with its error on unseen rows. A forecast is backtested when it is made."""
    return assess(run_result, monitor, hold_out) if isinstance(run_result, Run) else run_result
