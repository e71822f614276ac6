"""`gmdh optimize`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import Any

from gmdh_desktop.cli.console import print_json, print_notes, print_table, print_text
from gmdh_desktop.cli.project_commands import get_run_number
from gmdh_desktop.optimization import INFEASIBLE_CODE, Goal, optimize_inputs, select_response_runs
from gmdh_desktop.optimization.goal import InputValue
from gmdh_desktop.projects.archive import load_project
from gmdh_desktop.projects.project import Project
from gmdh_desktop.reports.optimum import (
    build_optimum_json,
    build_responses_table,
    build_settings_table,
    format_objective,
)
from gmdh_desktop.workflow.run import Run
from gmdh_engine.errors import DataError, OptionError
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.monitor import Monitor

_LIST_KWARGS: dict[str, Any] = {"nargs": "+", "action": "extend", "default": []}


def add_optimize_flags(parser: ArgumentParser) -> None:
    parser.add_argument("project", metavar="PROJECT", help=tr("A saved project."))
    objective = parser.add_mutually_exclusive_group(required=True)
    objective_help = tr("A response, or a formula such as a cost. A response stands for its prediction.")
    objective.add_argument("--maximize", metavar="EXPR", help=objective_help)
    objective.add_argument("--minimize", metavar="EXPR", help=objective_help)
    objective.add_argument("--hit", metavar="EXPR=VALUE", help=tr("Come as close to a value as possible."))
    for flag, metavar, help_text in (
        ("--subject-to", "EXPR", tr("Conditions that must hold, such as strength >= 40 and age = 28.")),
        ("--fix", "NAME=VALUE", tr("Hold an input at one value.")),
        ("--bounds", "NAME=LOW..HIGH", tr("Keep an input between two values. Either may be left out.")),
    ):
        parser.add_argument(flag, metavar=metavar, help=help_text, **_LIST_KWARGS)
    parser.add_argument(
        "--conservative",
        action="store_true",
        help=tr("Judge each response by the worse end of its interval."),
    )
    parser.add_argument(
        "--extrapolate", action="store_true", help=tr("Allow settings unlike any that were tried.")
    )
    parser.add_argument(
        "--run",
        type=int,
        metavar="N",
        help=tr(
            "The runs to use, from 1. By default, the selected one and the latest of each other response."
        ),
        **_LIST_KWARGS,
    )


def optimize_project(arguments: Namespace, monitor: Monitor) -> None:
    project = load_project(arguments.project, monitor)
    runs = _select_runs(project, arguments.run)
    goal = _build_goal(arguments, runs)
    try:
        optimum = optimize_inputs(runs, goal, monitor)
    except DataError as error:
        if error.code != INFEASIBLE_CODE or goal.extrapolate:
            raise
        message = make_text(
            "{problem} Relax --subject-to, --fix or --bounds, or add --extrapolate.", problem=error.message
        )
        raise DataError(error.code, message) from None
    run_numbers = {run.setup.target: project.run_results.index(run) + 1 for run in runs}
    if len(runs) < len(project.run_results):
        used = [f"{number} ({target})" for target, number in run_numbers.items()]
        print_notes([tr("Runs used: {runs}. Choose others with --run.", runs=used)])
    print_notes(optimum.notes)
    if arguments.json:
        print_json(build_optimum_json(optimum) | {"runs": run_numbers})
        return
    print_text(format_objective(optimum))
    for report_table in (build_settings_table(optimum), build_responses_table(optimum)):
        print_text("")
        print_table(report_table)


def _select_runs(project: Project, requested_numbers: Sequence[int]) -> list[Run]:
    numbers = (get_run_number(project, number, "--run") for number in (None, *requested_numbers))
    return select_response_runs([*project.run_results, *(project.run_results[n - 1] for n in numbers)])


def _build_goal(arguments: Namespace, runs: Sequence[Run]) -> Goal:
    text_names = {column.name for run in runs for column in run.table.columns if column.kind != "number"}

    def parse_value(flag: str, name: str, text: str) -> InputValue:
        return text.strip("\"'") if name in text_names else _parse_number(flag, text)

    fixed = (_split_text("--fix", text, "=", "NAME=VALUE") for text in arguments.fix)
    bounds = {}
    for text in arguments.bounds:
        name, limits = _split_text("--bounds", text, "=", "NAME=LOW..HIGH")
        low, high = (
            parse_value("--bounds", name, limit) if limit else None
            for limit in _split_text("--bounds", limits, "..", "NAME=LOW..HIGH")
        )
        bounds[name] = (low, high)
    hit = None if arguments.hit is None else _split_text("--hit", arguments.hit, "=", "EXPR=VALUE")
    return Goal(
        maximize=arguments.maximize,
        minimize=arguments.minimize,
        hit=hit and (hit[0], _parse_number("--hit", hit[1])),
        subject_to=arguments.subject_to,
        fixed={name: parse_value("--fix", name, text) for name, text in fixed},
        bounds=bounds,
        conservative=arguments.conservative,
        extrapolate=arguments.extrapolate,
    )


def _split_text(flag: str, text: str, separator: str, syntax: str) -> tuple[str, str]:
    left, found, right = (part.strip() for part in text.rpartition(separator))
    if not found:
        message = make_text("Write {flag} as {syntax}, not “{text}”.", flag=flag, syntax=syntax, text=text)
        raise OptionError("usage", message)
    return left, right


def _parse_number(flag: str, text: str) -> float:
    try:
        return float(text)
    except ValueError:
        message = make_text("{flag} needs a number such as 0.5, not “{text}”.", flag=flag, text=text)
        raise OptionError("usage", message) from None
