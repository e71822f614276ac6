"""`gmdh predict`, `gmdh export` and `gmdh formula`, which use a saved project."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout
from pathlib import Path

from gmdh_desktop.cli.console import print_json, print_notes, print_table, print_text
from gmdh_desktop.cli.model_flags import add_model_flags, select_models
from gmdh_desktop.cli.reading import read_file
from gmdh_desktop.common.atomic_write import check_not_source_file
from gmdh_desktop.exports.coefficients import build_criteria_table, build_models_table
from gmdh_desktop.exports.csv import save_csv
from gmdh_desktop.exports.exporting import EXPORT_FORMATS, export
from gmdh_desktop.exports.scoring import score_table
from gmdh_desktop.formulas.forms import describe_formula_usage, formula_as
from gmdh_desktop.projects.archive import load_project
from gmdh_desktop.projects.project import Project
from gmdh_desktop.workflow.predicting import make_prediction_read_options
from gmdh_desktop.workflow.result import RunResult
from gmdh_desktop.workflow.run import Run
from gmdh_engine.errors import DataError
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.monitor import Monitor


def add_project_flags(parser: ArgumentParser) -> None:
    parser.add_argument("project", metavar="PROJECT", help=tr("A saved project."))
    parser.add_argument(
        "--run",
        type=int,
        metavar="N",
        help=tr("Which of its runs to use, from 1. By default, the selected one."),
    )


def add_export_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "out", metavar="OUT", help=tr("Its name must end in one of: {endings}.", endings=list(EXPORT_FORMATS))
    )
    add_model_flags(parser)
    parser.add_argument(
        "--runs",
        nargs="*",
        type=int,
        metavar="N",
        help=tr("The runs for the CSV file. Without numbers, all."),
    )
    parser.add_argument(
        "--all-columns", action="store_true", help=tr("Put the unused columns into the workbook too.")
    )


def predict_file(arguments: Namespace, monitor: Monitor) -> None:
    run = _load_run_result(arguments, monitor)
    if not isinstance(run, Run):
        raise DataError("no_run", make_text("This run is a forecast. Use “gmdh export” for its figures."))
    for source_path in (arguments.file, arguments.project, run.table.path):
        check_not_source_file(arguments.out, source_path)
    table = read_file(arguments, monitor, make_prediction_read_options(run))
    scored = score_table(run, table, monitor)
    scored.save(arguments.out, monitor)
    notes = [*(str(note.message) for note in table.notes), *map(str, scored.predictions.describe_flags())]
    print_notes(notes)
    if arguments.json:
        payload = {
            "rows": table.row_count,
            "predicted": int(scored.predictions.defined.sum()),
            "notes": notes,
        }
        print_json(payload | ({"accuracy": scored.accuracy.metrics} if scored.accuracy else {}))
    elif scored.accuracy is not None:
        # Standard output may be the scored file itself.
        with redirect_stdout(sys.stdout if Path(arguments.out).is_file() else sys.stderr):
            print_text(scored.accuracy.summary)
            if scored.accuracy.confusion_table is not None:
                print_table(scored.accuracy.confusion_table)


def export_project(arguments: Namespace, monitor: Monitor) -> None:
    project = load_project(arguments.project, monitor)
    for path in filter(None, (arguments.out, arguments.criteria)):
        for source_path in (arguments.project, project.table.path):
            check_not_source_file(path, source_path)
    run_numbers = [get_run_number(project, arguments.run, "--run")]
    if arguments.runs is not None:
        requested = arguments.runs or range(1, len(project.run_results) + 1)
        run_numbers = [get_run_number(project, number, "--runs") for number in dict.fromkeys(requested)]
    models = [
        model
        for number in run_numbers
        for model in select_models(arguments.models, project.run_results[number - 1], number)
    ]
    if arguments.models or arguments.runs is not None:
        save_csv(arguments.out, build_models_table(models, monitor), monitor)
    else:
        export(models[0].run_result, arguments.out, monitor, all_columns=arguments.all_columns)
    if arguments.criteria:
        save_csv(arguments.criteria, build_criteria_table(models), monitor)
    if arguments.json:
        print_json({"saved": arguments.out})


def print_formula(arguments: Namespace, monitor: Monitor) -> None:
    run_result = _load_run_result(arguments, monitor)
    formula = formula_as(run_result, arguments.form)
    print_notes(filter(None, [describe_formula_usage(run_result, arguments.form)]))
    if arguments.json:
        print_json({"formula": formula})
    else:
        print(formula)


def _load_run_result(arguments: Namespace, monitor: Monitor) -> RunResult:
    project = load_project(arguments.project, monitor)
    return project.run_results[get_run_number(project, arguments.run, "--run") - 1]


def get_run_number(project: Project, requested_number: int | None, flag: str) -> int:
    """Return `requested_number`, the value of `flag`, or the 1-based number of the selected run if None."""
    run_count = len(project.run_results)
    if not run_count:
        raise DataError(
            "no_run", make_text("This project holds no model yet. Run a method and save it again.")
        )
    if requested_number is None:
        return run_count if project.current_index is None else project.current_index + 1
    if not 1 <= requested_number <= run_count:
        raise DataError(
            "no_run",
            make_text("“{flag}” must be from 1 to {runs} for this project.", flag=flag, runs=run_count),
        )
    return requested_number
