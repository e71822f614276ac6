"""The default configuration for a table, and its adaptation to a reloaded table."""

import re
from collections.abc import Set
from dataclasses import replace

import numpy as np

from gmdh_desktop.config import ForecastOptions, Preparation, RunConfig
from gmdh_desktop.forecasting.suggestions import suggest_forecast
from gmdh_desktop.forecasting.time_column import combine_date_columns
from gmdh_desktop.preprocessing.calculated import find_target_relatives
from gmdh_desktop.preprocessing.editing import get_edits
from gmdh_desktop.tables.row_matching import match_rows
from gmdh_desktop.tables.table import Column, Table
from gmdh_desktop.workflow.column_roles import detect_column_roles

__all__ = ["Preparation", "migrate_setup", "remove_column_references", "suggest_setup"]


def suggest_setup(table: Table, target: str | None = None, task: str | None = None) -> RunConfig:
    """Return the default configuration: the last usable column is the target, and the others are inputs.

    Subjects, run numbers and an experiment's other responses are not inputs. Repeated measurements set
    `group`, and dated rows that drift set `time_columns`. Dates are inputs only if no other column is.
    """
    if task in (None, "forecast") and (forecast := suggest_forecast(table)):
        if target is None or (target == forecast.target and task):
            return forecast
        if task:  # The layout's options hold for any target.
            return replace(forecast, target=target, inputs=())
    usable_columns = [column for column in table.columns if column.kind in ("number", "category")]
    date_column = combine_date_columns([column for column in table.columns if column.name != target])
    value_columns = [
        column for column in usable_columns if not date_column or column.name not in date_column.source_names
    ]
    if target is None:
        target_candidates = (
            column
            for column in reversed(value_columns)
            if not _is_annotation_column(column, table.requested_options.column_prefix)
            and column.name not in get_edits(table).calculated_names
        )
        target = next(target_candidates, (usable_columns or table.columns)[-1]).name
    if task is None:
        task = "class" if _is_class_column(table.column(target)) else "number"
        if task == "number" and len(value_columns) == 1:
            task = (
                "forecast" if date_column or any(column.kind == "date" for column in table.columns) else task
            )
    if task == "forecast":
        return RunConfig(target, (), task, excluded_rows=table.summary_rows)
    roles = detect_column_roles(table, target)
    non_inputs = {target, *roles.non_inputs, *find_target_relatives(table, target)}
    inputs = tuple(column.name for column in usable_columns if column.name not in non_inputs)
    date_names = tuple(c.name for c in table.columns if c.kind == "date" and c.name not in non_inputs)
    return RunConfig(
        target,
        inputs or date_names,
        task,
        excluded_rows=table.summary_rows,
        group=roles.subjects[0] if roles.subjects else None,
        time_columns=roles.time_columns,
        unconfirmed_group=roles.possible_subject,
    )


def _is_class_column(column: Column) -> bool:
    """Return whether `column` is categorical, or is numeric with only the values 0 and 1."""
    if column.kind != "number":
        return column.kind == "category"
    samples = (column.values[:64], column.values)  # The first 64 values reject most columns early.
    return all((np.isin(sample, (0, 1)) | np.isnan(sample)).all() for sample in samples)


def _is_annotation_column(column: Column, column_prefix: str) -> bool:
    """Return whether `column` is a mostly empty text or unnamed column, such as side notes in a sheet."""
    is_text_or_unnamed = column.kind == "category" or column.name.startswith(f"{column_prefix} ")
    return is_text_or_unnamed and bool(column.missing_mask.mean() > 0.5)


def migrate_setup(setup: RunConfig, previous_table: Table, table: Table) -> RunConfig:
    """Adapt `setup`, made for `previous_table`, to the corrected or reloaded `table`."""
    if setup.target not in table.column_names:
        return replace(suggest_setup(table), method=setup.method, preparation=setup.preparation)

    def is_unchanged(name: str) -> bool:
        return (
            name in previous_table.column_names
            and previous_table.column(name).kind == table.column(name).kind
        )

    keep_task = is_unchanged(setup.target) or setup.task == "forecast"
    suggested = suggest_setup(table, setup.target, setup.task if keep_task else None)
    setup = replace(setup, forecasting=_shift_future_values(setup, previous_table, table))
    removed_names = set(previous_table.column_names) - set(table.column_names)
    return replace(
        remove_column_references(setup, removed_names),
        task=suggested.task,
        inputs=tuple(
            n for n in table.column_names if n in (setup.inputs if is_unchanged(n) else suggested.inputs)
        ),
        excluded_rows=tuple(
            sorted({*table.summary_rows, *match_rows(previous_table, table, setup.excluded_rows)})
        ),
        group=suggested.group if setup.group in removed_names else setup.group,
        time_columns=(
            setup.time_columns
            if not removed_names & set(setup.time_columns) and all(map(is_unchanged, setup.time_columns))
            else suggested.time_columns
        ),
        unconfirmed_group=setup.unconfirmed_group and suggested.unconfirmed_group,
    )


def remove_column_references(setup: RunConfig, names: Set[str]) -> RunConfig:
    """Return `setup` without the options that refer to the columns `names`, none of which is its target."""
    if not names:
        return setup
    pattern = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, names))})(?![^\W²³⁴⁵⁶⁷⁸⁹])")
    forecasting = setup.forecasting
    return replace(
        setup,
        inputs=tuple(name for name in setup.inputs if name not in names),
        forced=tuple(term for term in setup.forced if not pattern.search(term)),
        excluded_terms=tuple(term for term in setup.excluded_terms if not pattern.search(term)),
        base_levels={name: level for name, level in setup.base_levels.items() if name not in names},
        group=None if setup.group in names else setup.group,
        unconfirmed_group=None if setup.unconfirmed_group in names else setup.unconfirmed_group,
        time_columns=setup.time_columns if names.isdisjoint(setup.time_columns) else (),
        forecasting=replace(
            forecasting,
            by=None if forecasting.by in names else forecasting.by,
            date=None if forecasting.date in names else forecasting.date,
            future={name: values for name, values in forecasting.future.items() if name not in names},
        ),
    )


def _shift_future_values(setup: RunConfig, previous_table: Table, table: Table) -> ForecastOptions:
    """Drop the future values of exogenous regressors for the periods that `table` now has as history."""
    if not setup.forecasting.future or setup.target not in previous_table.column_names:
        return setup.forecasting
    previous_count, current_count = (
        int(np.count_nonzero(~version.column(setup.target).missing_mask))
        for version in (previous_table, table)
    )
    future = {
        name: values[current_count - previous_count :] for name, values in setup.forecasting.future.items()
    }
    return replace(setup.forecasting, future=future if current_count >= previous_count else {})
