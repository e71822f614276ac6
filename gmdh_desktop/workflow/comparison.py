"""Comparison of all methods on the same rows and folds."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from gmdh_desktop.config import RunConfig
from gmdh_desktop.tables.table import Table
from gmdh_desktop.workflow.assessing import MAX_CROSS_VALIDATION_ROWS
from gmdh_desktop.workflow.dispatch import plan_task, run_task, validate_task
from gmdh_desktop.workflow.planning import estimate_fit_cost, prepare_data
from gmdh_desktop.workflow.result import RunResult
from gmdh_engine.errors import InputError
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.method import CostEstimate
from gmdh_engine.monitor import Monitor
from gmdh_engine.registry import METHODS


def compare_methods(
    table: Table, setup: RunConfig, monitor: Monitor | None = None, previous_results: Sequence[RunResult] = ()
) -> Iterator[RunResult | TranslatableText]:
    """Yield each method's validated result, or a message that says why the method was skipped.

    Configurations in `previous_results` are not run again. The method in `setup` keeps its options. The
    others use their defaults, or the bounded search if the exact one would be slow.
    """
    monitor = monitor or Monitor()
    row_count, estimate_method_cost = _plan_comparison(table, setup, monitor)
    hold_out = row_count > MAX_CROSS_VALIDATION_ROWS
    completed_setups = [
        run_result.setup
        for run_result in previous_results
        if run_result.table is table and run_result.is_reproducible(hold_out)
    ]
    methods = [setup.method if type(setup.method) is kind else kind() for kind in METHODS.values()]
    if setup.method not in methods:
        methods.insert(0, setup.method)
    for method_index, method in enumerate(methods):
        monitor.report(method.title, method_index / len(methods))
        method_setup = replace(setup, method=method)
        try:
            if method_setup not in completed_setups and (
                faster_method := estimate_method_cost(method_setup).faster_method
            ):
                method_setup = replace(method_setup, method=faster_method)
            if method_setup in completed_setups:
                continue
            run_result = run_task(table, method_setup, monitor.make_silent())
            monitor.raise_if_cancelled()
            yield validate_task(run_result, monitor.make_silent(), hold_out)
        except InputError as error:
            yield make_text("{method} was passed over. {reason}", method=method.title, reason=error.message)


def _plan_comparison(
    table: Table, setup: RunConfig, monitor: Monitor
) -> tuple[int, Callable[[RunConfig], CostEstimate]]:
    """Return the row count and a function that estimates the cost of a configuration with another method.

    Only a forecast's terms depend on the method.
    """
    if setup.task == "forecast":
        return plan_task(table, setup).row_count, lambda method_setup: plan_task(table, method_setup).estimate
    prepared = prepare_data(table, setup, monitor)
    return len(prepared.row_indices), lambda method_setup: estimate_fit_cost(
        table, method_setup, prepared.row_indices, prepared.preprocessor
    )
