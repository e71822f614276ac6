"""Pure functions that return a `RunConfig` updated for a change in the Data panel."""

from collections.abc import Collection
from dataclasses import replace

from gmdh_desktop.config import ForecastOptions, RunConfig
from gmdh_desktop.tables.table import Table
from gmdh_desktop.workflow.setup import suggest_setup


def replace_target(table: Table, setup: RunConfig, target: str) -> RunConfig:
    """Return `setup` with a new `target`. The previous target does not become an input.

    What the user changed is kept, and the rest follows the default for the new target.
    """
    is_forecast = setup.task == "forecast" and table.column(target).kind == "number"
    previous = suggest_setup(table, setup.target, setup.task)
    suggested = suggest_setup(table, target, "forecast" if is_forecast else None)
    added, removed = set(setup.inputs) - set(previous.inputs), set(previous.inputs) - set(setup.inputs)
    if (suggested.task == "forecast") != (setup.task == "forecast"):
        setup, added, removed = replace(setup, forced=()), set(), set()
    is_answered = (
        setup.unconfirmed_group is None and suggested.unconfirmed_group == previous.unconfirmed_group
    )
    has_default_time = setup.time_columns == previous.time_columns or target in setup.time_columns
    updated = replace(
        setup,
        target=target,
        task=suggested.task,
        group=suggested.group if setup.group in (previous.group, target) else setup.group,
        time_columns=suggested.time_columns if has_default_time else setup.time_columns,
        unconfirmed_group=None if is_answered else suggested.unconfirmed_group,
    )
    return replace_inputs(table, updated, {*suggested.inputs, *added} - {*removed, setup.target, target})


def replace_task(table: Table, setup: RunConfig, task: str) -> RunConfig:
    """Return `setup` with a new `task`.

    Switching to or from "forecast" resets the inputs, the group and the time order to their defaults.
    """
    updated = replace(setup, task=task)
    if (task == "forecast") == (setup.task == "forecast"):
        return updated
    suggested = suggest_setup(table, setup.target, task)
    return replace(
        updated,
        inputs=suggested.inputs,
        forced=(),
        forecasting=suggested.forecasting if setup.forecasting == ForecastOptions() else setup.forecasting,
        group=suggested.group,
        time_columns=suggested.time_columns,
        unconfirmed_group=suggested.unconfirmed_group,
    )


def replace_inputs(table: Table, setup: RunConfig, inputs: Collection[str]) -> RunConfig:
    """Return `setup` with new `inputs`. Columns that are no longer inputs are removed from `forced`."""
    selected_names = set(inputs)
    removed_names = set(table.column_names) - selected_names
    return replace(
        setup,
        inputs=tuple(name for name in table.column_names if name in selected_names),
        forced=tuple(term for term in setup.forced if term not in removed_names),
    )


def replace_forced(table: Table, setup: RunConfig, name: str, forced: bool) -> RunConfig:
    other_terms = tuple(term for term in setup.forced if term != name)
    if not forced:
        return replace(setup, forced=other_terms)
    return replace(replace_inputs(table, setup, {*setup.inputs, name}), forced=(*other_terms, name))
