"""The data and settings that produced a result."""

from collections.abc import Iterator
from datetime import date
from typing import Any

import numpy as np

from gmdh_desktop import __version__
from gmdh_desktop.common.elements import ReportTable, make_report_table
from gmdh_desktop.config import TASKS, RunConfig
from gmdh_desktop.preprocessing.editing import get_edits, get_source_table
from gmdh_desktop.reports.edits import list_edits, summarize_edits
from gmdh_desktop.tables.table import Table
from gmdh_desktop.tables.units import append_unit
from gmdh_desktop.workflow.result import RunResult
from gmdh_desktop.workflow.run import Run
from gmdh_engine.arrays import Ints
from gmdh_engine.i18n import format_number, join_list, make_plural_text, tr
from gmdh_engine.method import Method
from gmdh_engine.options import Options, OptionSpec, get_option_specs

_MAX_RANGES_IN_LINE, _MAX_RANGES_IN_TABLE = 10, 300


def describe_provenance(run_result: RunResult) -> str:
    parts = [run_result.setup.method.display_name, run_result.table.name]
    if (row_count := run_result.used_row_count) is not None:
        parts.append(str(make_plural_text("{count} row", "{count} rows", row_count)))
        parts.append(str(make_plural_text("{count} input", "{count} inputs", run_result.input_count)))
    parts += summarize_edits(run_result.table)
    return " · ".join(filter(None, parts))


def describe_origin() -> str:
    return tr(
        "Made with GMDH Desktop {version} on {date}.", version=__version__, date=date.today().isoformat()
    )


def list_unused_rows(run_result: RunResult) -> list[tuple[str, Ints]]:
    """Return (reason, row indices) for each reason that kept rows out of the fit."""
    is_excluded = np.zeros(run_result.table.row_count, np.bool_)
    is_excluded[list(run_result.setup.excluded_rows)] = True
    masks = {tr("left out"): is_excluded}
    if isinstance(run_result, Run):
        masks[tr("empty or unusable cells")] = ~run_result.row_mask & ~is_excluded
    return [(reason, np.flatnonzero(mask)) for reason, mask in masks.items() if mask.any()]


def describe_used_rows(run_result: RunResult) -> str:
    """Describe in one line which rows were fitted, by their numbers in the source file."""
    table = run_result.table
    span = f"{table.get_file_row_number(0)}–{table.get_file_row_number(table.row_count - 1)}"
    if get_edits(table).condition:  # Not quoted, as it may name a column that a workbook withholds.
        counts = tr("{kept} of {rows} rows", kept=table.row_count, rows=get_source_table(table).row_count)
        span += f" ({tr('Row filter')}: {counts})"
    exceptions = [
        f"{format_row_ranges(table, row_indices, _MAX_RANGES_IN_LINE)} ({reason})"
        for reason, row_indices in list_unused_rows(run_result)
    ]
    if not exceptions:
        return tr("Rows used: {rows}.", rows=span)
    return tr("Rows used: {rows}, except {exceptions}.", rows=span, exceptions="; ".join(exceptions))


def format_row_ranges(table: Table, row_indices: Ints, max_ranges: int) -> str:
    """Format the ascending `row_indices` as file row numbers, such as "3, 7–12"."""
    starts = np.flatnonzero(np.diff(row_indices, prepend=-2) > 1)
    ends = np.append(starts[1:], len(row_indices)) - 1
    ranges = [
        "–".join(str(table.get_file_row_number(row_indices[index])) for index in dict.fromkeys(bounds))
        for bounds in zip(starts[:max_ranges], ends, strict=False)
    ]
    return join_list(ranges) + "…" * (len(starts) > max_ranges)


def build_data_table(run_result: RunResult) -> ReportTable:
    table, setup = run_result.table, run_result.setup
    used_count_text = format_number(run_result.used_row_count) if run_result.used_row_count else ""
    entries = (
        (tr("File"), table.name),
        (tr("Sheet"), table.reading.sheet if len(table.sheet_names) > 1 else ""),
        (tr("Rows in the table"), format_number(get_source_table(table).row_count)),
        *((edit.title, edit.description) for edit in list_edits(table)),
        (tr("Rows used"), used_count_text),
        (
            tr("Rows left out"),
            format_row_ranges(table, np.unique(setup.excluded_rows), _MAX_RANGES_IN_TABLE),
        ),
        (tr("Target"), _format_column_label(table, setup.target)),
        (tr("Task"), str(TASKS[setup.task])),
        (tr("Inputs"), join_list([_format_column_label(table, name) for name in setup.inputs])),
        (tr("Forced terms"), join_list(setup.forced)),
        (tr("Terms left out"), join_list(setup.excluded_terms)),
        (tr("Base level"), "; ".join(f"{name} = {level}" for name, level in run_result.base_levels.items())),
        (tr("Groups"), setup.group),
        (tr("Check on later rows, in order of"), join_list(setup.time_columns)),
    )
    return make_report_table(
        tr("Data"), (tr("Setting"), tr("Value")), [entry for entry in entries if entry[1]]
    )


def _format_column_label(table: Table, name: str) -> str:
    return append_unit(name, table.column(name).unit) if name in table.column_names else name


def build_settings_table(setup: RunConfig) -> ReportTable:
    """Return a table of all method options and the non-default preprocessing options."""
    rows = [(tr("Method"), str(setup.method.title)), *_iter_settings(setup.method)]
    rows += (
        _iter_settings(setup.forecasting)
        if setup.task == "forecast"
        else _iter_settings(setup.preparation, True)
    )
    return make_report_table(tr("Settings"), (tr("Setting"), tr("Value")), rows)


def describe_changed_settings(setup: RunConfig) -> str:
    """List the options of `setup` that differ from their defaults."""
    groups = (setup.method, setup.forecasting if setup.task == "forecast" else setup.preparation)
    return "; ".join(f"{name}: {value}" for group in groups for name, value in _iter_settings(group, True))


def _iter_settings(options: Options, only_changed: bool = False) -> Iterator[tuple[str, str]]:
    for spec in get_option_specs(type(options)):
        value = getattr(options, spec.name)
        if only_changed and value == spec.default:
            continue
        if not (only_changed and isinstance(value, Method)):  # Already part of the run's name.
            yield str(spec.label), _format_setting(spec, value)
        for nested in value if isinstance(value, tuple) else (value,):
            if isinstance(nested, Options):
                yield from _iter_settings(nested, only_changed or nested is not value)


def _format_setting(spec: OptionSpec, value: Any) -> str:
    if value is None:
        return tr("Automatic")
    if isinstance(value, bool):
        return tr("Yes") if value else tr("No")
    if isinstance(value, Options):
        return str(getattr(value, "title", type(value).__name__))
    if isinstance(value, tuple):
        return "; ".join(_format_setting(spec, item) for item in value)
    if isinstance(value, str):
        return str((spec.choices or {}).get(value, value))
    return format_number(value, ".15g")
