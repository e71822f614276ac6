"""`gmdh fit` and `gmdh compare`."""

from argparse import ArgumentParser, Namespace
from bisect import bisect_left
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from gmdh_desktop.cli import model_flags
from gmdh_desktop.cli.console import print_json, print_notes, print_table, print_text
from gmdh_desktop.cli.edit_flags import add_edit_flags, read_edited_table
from gmdh_desktop.cli.flags import add_flags, parse_options
from gmdh_desktop.cli.methods import build_method
from gmdh_desktop.cli.reading import resolve_column_name, resolve_column_names
from gmdh_desktop.cli.statistics_flags import add_statistics_flags, print_statistics, save_regression_table
from gmdh_desktop.cli.term_flags import add_term_flags, apply_term_flags
from gmdh_desktop.common.atomic_write import check_not_source_file
from gmdh_desktop.common.elements import make_report_table
from gmdh_desktop.config import STANDARD_ERROR_TYPES, Preparation, RunConfig
from gmdh_desktop.formulas.text import format_run_formula
from gmdh_desktop.preprocessing.editing import get_source_row_indices, get_source_table, map_source_rows
from gmdh_desktop.preprocessing.row_selection import list_required_inputs
from gmdh_desktop.projects.archive import load_project, save_project
from gmdh_desktop.projects.project import Project
from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.tables.table import Table
from gmdh_desktop.workflow.assessing import apply_cutoff, assess
from gmdh_desktop.workflow.comparison import compare_methods
from gmdh_desktop.workflow.planning import AMBIGUOUS_GROUP_CODE, PreparedData, estimate_fit_cost, prepare_data
from gmdh_desktop.workflow.result import RunResult
from gmdh_desktop.workflow.run import Run, fit_prepared
from gmdh_desktop.workflow.setup import suggest_setup
from gmdh_engine.errors import CancelledError, DataError, OptionError
from gmdh_engine.i18n import TranslatableText, make_text, tr
from gmdh_engine.monitor import Monitor

_NAME_LIST_KWARGS: dict[str, Any] = {"nargs": "+", "action": "extend", "metavar": "NAME"}


def add_column_flags(parser: ArgumentParser, inputs_help: str, requires_target: bool = True) -> None:
    parser.add_argument(
        "--target", required=requires_target, metavar="NAME", help=tr("The column to predict.")
    )
    parser.add_argument("--inputs", help=inputs_help, **_NAME_LIST_KWARGS)
    parser.add_argument(
        "--leave-out",
        nargs="+",
        action="extend",
        type=int,
        default=[],
        metavar="ROW",
        help=tr("Rows to leave out, numbered as in the file."),
    )
    add_edit_flags(parser)
    parser.add_argument("--save", metavar="PROJECT", help=tr("Save the data and the result as a project."))
    parser.add_argument(
        "--append",
        action="store_true",
        help=tr("Keep the runs already in the --save project, and add this one."),
    )


def add_fit_flags(parser: ArgumentParser) -> None:
    add_column_flags(parser, tr("The columns to predict from. By default, all numbers and categories."))
    parser.add_argument("--exclude", default=[], help=tr("Columns not to use."), **_NAME_LIST_KWARGS)
    parser.add_argument(
        "--force", default=[], help=tr("Columns or terms that the model must hold."), **_NAME_LIST_KWARGS
    )
    grouping = parser.add_mutually_exclusive_group()
    grouping.add_argument(
        "--group", metavar="NAME", help=tr("Keep rows that share this column's value together.")
    )
    grouping.add_argument(
        "--no-group", action="store_true", help=tr("Treat no column as a subject, batch or plot.")
    )
    parser.add_argument(
        "--time",
        help=tr("Check on later rows, in order of this column. --no-ordered checks on random rows."),
        **_NAME_LIST_KWARGS,
    )
    parser.add_argument(
        "--task",
        choices=["number", "class"],
        help=tr("What to predict. By default, it follows the target's kind."),
    )
    parser.add_argument(
        "--errors",
        choices=STANDARD_ERROR_TYPES,
        default="auto",
        help=tr(
            "The standard errors: robust is HC3, and cluster, the default with --group, uses its groups."
        ),
    )
    term_group = parser.add_argument_group(tr("Terms to offer"))
    add_flags(term_group, [Preparation])
    add_term_flags(term_group)


def add_result_flags(parser: ArgumentParser) -> None:
    model_flags.add_fit_export_flags(parser)
    add_statistics_flags(parser)
    parser.add_argument(
        "--no-check", action="store_true", help=tr("Skip measuring the error on unseen rows.")
    )
    parser.add_argument(
        "--cutoff",
        type=float,
        metavar="N",
        help=tr("With two classes: the chance above which the second is chosen."),
    )


def build_setup(arguments: Namespace, table: Table, task: str | None) -> RunConfig:
    if arguments.append and not arguments.save:
        raise OptionError("append", make_text("“{flag}” needs “{other}”.", flag="--append", other="--save"))
    suggested = suggest_setup(table, arguments.target and resolve_column_name(arguments.target, table), task)
    source_rows = _map_file_rows_to_indices(arguments.leave_out, get_source_table(table))
    excluded_rows = map_source_rows(get_source_row_indices(table), source_rows)
    return replace(
        suggested,
        inputs=resolve_column_names(arguments.inputs, table) if arguments.inputs else suggested.inputs,
        method=build_method(arguments),
        excluded_rows=tuple(sorted({*suggested.excluded_rows, *excluded_rows.values()})),
        hidden_excluded_rows=tuple(sorted(set(source_rows) - excluded_rows.keys())),
    )


def fit_file(arguments: Namespace, monitor: Monitor) -> None:
    model_flags.check_fit_exports(arguments)
    if arguments.regression_table:
        check_not_source_file(arguments.regression_table, arguments.file)
    table, setup = _load_table_and_setup(arguments, monitor)
    prepared = _prepare_and_report(table, setup, monitor)
    estimate = estimate_fit_cost(table, setup, prepared.row_indices, prepared.preprocessor)
    print_notes(filter(None, [estimate.warning]))
    run = fit_prepared(prepared, monitor)
    print_notes([*run.result.notes, run.result.reason])
    if arguments.cutoff is not None:
        run = apply_cutoff(run, arguments.cutoff)
    if not arguments.no_check and not run.result.stopped:
        with suppress(CancelledError):
            run = assess(run, monitor)
    # Print before saving, so that a write error does not lose the result.
    report = create_report(run)
    if arguments.json:
        print_json(report.build_json())
    else:
        print_text(format_run_formula(run))
        if rule := report.describe_rule():
            print_text(rule)
        print_text(report.format_headline() if run.accuracy else "")
        print_statistics(arguments, run)
    model_flags.save_fit_exports(arguments, run)
    save_project_if_requested(arguments, [run])
    if arguments.regression_table:
        save_regression_table(arguments.regression_table, run)


def compare_file(arguments: Namespace, monitor: Monitor) -> None:
    table, setup = _load_table_and_setup(arguments, monitor)
    _prepare_and_report(table, setup, monitor)
    runs = []
    for item in compare_methods(table, setup, monitor):
        if isinstance(item, Run):
            runs.append(item)
        elif isinstance(item, TranslatableText):
            print_notes([item])
    metrics_by_run = {
        run: metrics for run in runs if (metrics := create_report(run).get_validation_metrics())
    }
    runs = sorted(
        metrics_by_run, key=lambda run: (metrics_by_run[run].error, run.model.size, run.setup.method.key)
    )
    if arguments.json:
        summaries = (
            {"terms": run.model.size, "method": run.setup.method.key}
            | create_report(run).build_json()["unseen_rows"]
            for run in runs
        )
        print_json({"methods": list(summaries)})
    elif runs:
        error_label = (
            tr("Error of the chances (Brier score)") if setup.task == "class" else tr("Error on unseen rows")
        )
        rows = [
            (
                run.setup.method.key,
                run.model.size,
                metrics_by_run[run].error,
                metrics_by_run[run].standard_error,
            )
            for run in runs
        ]
        print_table(make_report_table("", (tr("Method"), tr("Terms"), error_label, "±"), rows))
    save_project_if_requested(arguments, runs)


def save_project_if_requested(arguments: Namespace, run_results: list[Any]) -> None:
    if arguments.save and run_results:
        first: RunResult = run_results[0]
        is_appending = arguments.append and Path(arguments.save).exists()
        earlier = load_project(arguments.save).run_results if is_appending else ()
        save_project(
            Project(first.table, first.setup, (*earlier, *run_results), len(earlier)), arguments.save
        )


def _load_table_and_setup(arguments: Namespace, monitor: Monitor) -> tuple[Table, RunConfig]:
    build_method(arguments)  # Report an invalid flag before reading a large file.
    if arguments.save:
        check_not_source_file(arguments.save, arguments.file)
    table = read_edited_table(arguments, monitor)
    setup = build_setup(arguments, table, arguments.task)
    required_inputs = list_required_inputs(table, setup)
    if setup.task == "forecast" or (required_inputs is not None and arguments.task is None):
        setup = build_setup(arguments, table, "number")
    excluded = resolve_column_names(arguments.exclude, table)
    setup = replace(
        setup,
        inputs=tuple(name for name in setup.inputs if name not in excluded),
        preparation=parse_options(Preparation, arguments),
        forced=tuple(arguments.force),
        standard_errors=arguments.errors,
    )
    setup = _apply_split_flags(arguments, table, setup, required_inputs or ())
    if arguments.errors == "cluster" and setup.group is None:
        raise OptionError("errors", make_text("--errors cluster needs --group NAME."))
    return table, apply_term_flags(arguments, table, setup, monitor)


def _apply_split_flags(
    arguments: Namespace, table: Table, setup: RunConfig, required_inputs: tuple[str, ...]
) -> RunConfig:
    """Let the flags override the suggested group and time order."""
    subject = setup.group or setup.unconfirmed_group
    requested_inputs = {*(setup.inputs if arguments.inputs else ()), *setup.forced, *required_inputs}
    if arguments.group:
        group = resolve_column_name(arguments.group, table)
        setup = replace(setup, group=group, unconfirmed_group=None, time_columns=())
    elif arguments.no_group or arguments.time or setup.preparation.ordered or subject in requested_inputs:
        setup = replace(setup, group=None, unconfirmed_group=None)
    elif subject is not None and subject not in setup.inputs:
        setup = replace(setup, group=subject, unconfirmed_group=None, time_columns=())
    if arguments.time:
        return replace(setup, time_columns=resolve_column_names(arguments.time, table))
    keeps_time_order = getattr(arguments, "ordered", set(setup.time_columns).isdisjoint(required_inputs))
    return setup if keeps_time_order else replace(setup, time_columns=())


def _prepare_and_report(table: Table, setup: RunConfig, monitor: Monitor) -> PreparedData:
    """Prepare the data and print its notes, with the flags that answer them."""
    try:
        prepared = prepare_data(table, setup, monitor)
    except DataError as error:
        if error.code != AMBIGUOUS_GROUP_CODE:
            raise
        flags = [f'--group "{setup.unconfirmed_group}"', "--no-group"]
        message = make_text("{question} Add one of: {flags}", question=error.message, flags=flags)
        raise DataError(error.code, message) from None
    print_notes(prepared.list_messages())
    if row_numbers := sorted({table.get_file_row_number(cell.row_index) for cell in prepared.outlying_cells}):
        flag = " ".join(["--leave-out", *map(str, row_numbers)])
        print_notes([make_text("To leave out the rows that are far out of line, add: {flag}", flag=flag)])
    return prepared


def _map_file_rows_to_indices(file_rows: list[int], table: Table) -> list[int]:
    row_indices = [
        bisect_left(range(table.row_count), file_row, key=table.get_file_row_number) for file_row in file_rows
    ]
    for row_index, file_row in zip(row_indices, file_rows, strict=True):
        if row_index == table.row_count or table.get_file_row_number(row_index) != file_row:
            raise OptionError("leave_out", make_text("Row {row:d} of the file holds no data.", row=file_row))
    return row_indices
