"""The flags that print a model's statistics and save its regression table."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from gmdh_desktop.cli.console import print_table, print_text
from gmdh_desktop.common.atomic_write import save_bytes
from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.reports.inference import compute_inference, describe_missing_inference
from gmdh_desktop.reports.parameters import find_parameter_table
from gmdh_desktop.reports.regression_table import build_regression_table
from gmdh_desktop.workflow.run import Run
from gmdh_engine.errors import OptionError
from gmdh_engine.i18n import make_text, tr


def add_statistics_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--statistics",
        action="store_true",
        help=tr(
            "Also print the coefficients with their standard errors, the ANOVA and the tests of the errors."
        ),
    )
    parser.add_argument(
        "--regression-table",
        metavar="FILE",
        help=tr("Save the rounded regression table: LaTeX if the name ends in .tex, otherwise HTML."),
    )


def print_statistics(arguments: Namespace, run: Run) -> None:
    """Print the requested tables. The parameters of the user's own formula are always printed."""
    if arguments.statistics or arguments.errors != "auto":
        report = create_report(run)
        for table in filter(None, [report.build_coefficient_table(), *report.build_statistics_tables()]):
            print_text(table.title)
            print_table(table)
            print_text(table.note)
    elif parameter_table := find_parameter_table(run):
        print_table(parameter_table)
        print_text(parameter_table.note)


def save_regression_table(path: str, run: Run) -> None:
    if (inference := compute_inference(run)) is None:
        problem = describe_missing_inference(run)
        message = make_text("{problem} ({flags})", problem=problem, flags="--regression-table")
        raise OptionError("regression_table", message)
    table = build_regression_table({1: (run, inference)})
    is_latex = Path(path).suffix.lower() == ".tex"
    save_bytes(path, (table.render_latex() if is_latex else table.render_html()).encode())
