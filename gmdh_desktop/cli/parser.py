"""The subcommands and shared flags of `gmdh`."""

import locale
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NoReturn

from gmdh_desktop import __version__
from gmdh_desktop.cli import fitting, forecasting, optimizing, project_commands, reading
from gmdh_desktop.cli.methods import add_method_flags
from gmdh_desktop.common.languages import LANGUAGES, set_language
from gmdh_desktop.exports.scoring import SCORED_FORMATS
from gmdh_desktop.formulas.forms import NOTATIONS
from gmdh_engine.errors import OptionError
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.monitor import Monitor

_DECIMAL_MARKS = {"point": ".", "comma": ","}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Raise `OptionError` instead of printing the usage and exiting."""
        raise OptionError(
            "usage", make_text("{problem} (see “{command} --help”)", problem=message, command=self.prog)
        )


def parse_arguments(argv: Sequence[str] | None) -> Namespace:
    """Activate the requested language, so that usage errors are translated, then parse `argv`."""
    _choose_language(_build_common_parser().parse_known_args(argv)[0])
    return build_parser().parse_args(argv)


def build_parser() -> ArgumentParser:
    parser = _Parser(
        prog="gmdh", description=tr("Turns a table into a formula that you can read, trust and use.")
    )
    parser.add_argument("--version", action="version", version=f"GMDH Desktop {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add_command(name: str, handler: Callable[[Namespace, Monitor], None], summary: str) -> ArgumentParser:
        subparser = commands.add_parser(
            name, help=summary, description=summary, parents=[_build_common_parser()], allow_abbrev=False
        )
        subparser.set_defaults(command=handler)
        return subparser

    reading.add_file_flags(add_command("inspect", reading.inspect_file, tr("Say how a file is read.")))

    fit = add_command("fit", fitting.fit_file, tr("Find a formula for one column from the others."))
    compare = add_command("compare", fitting.compare_file, tr("Run every method on the same folds."))
    forecast = add_command("forecast", forecasting.forecast_file, tr("Forecast a series."))
    for search_parser in (fit, compare, forecast):
        reading.add_file_flags(search_parser)
        (forecasting.add_forecast_flags if search_parser is forecast else fitting.add_fit_flags)(
            search_parser
        )
        add_method_flags(search_parser)
    fitting.add_result_flags(fit)

    predict = add_command(
        "predict", project_commands.predict_file, tr("Add a saved model's predictions to a table.")
    )
    export = add_command(
        "export", project_commands.export_project, tr("Write a saved result as CSV, a workbook or a report.")
    )
    formula = add_command("formula", project_commands.print_formula, tr("Print a saved model's formula."))
    for project_parser in (predict, export, formula):
        project_commands.add_project_flags(project_parser)
    reading.add_file_flags(predict)
    predict.add_argument(
        "--out",
        required=True,
        help=tr("Its name must end in one of: {endings}.", endings=list(SCORED_FORMATS)),
    )
    project_commands.add_export_flags(export)
    formula.add_argument("--as", dest="form", choices=NOTATIONS, default="text", help=tr("The notation."))
    optimizing.add_optimize_flags(
        add_command("optimize", optimizing.optimize_project, tr("Find the best settings of the inputs."))
    )
    return parser


def _build_common_parser() -> _Parser:
    parser = _Parser(prog="gmdh", add_help=False, allow_abbrev=False)
    parser.add_argument("--json", action="store_true", help=tr("Print the result as JSON."))
    parser.add_argument("--language", choices=LANGUAGES, help=tr("By default, the system's language."))
    parser.add_argument(
        "--write-decimal",
        choices=_DECIMAL_MARKS,
        help=tr("The decimal mark to write. By default, the system's or the chosen language's."),
    )
    return parser


def _choose_language(arguments: Namespace) -> None:
    code, decimal = arguments.language, _DECIMAL_MARKS.get(arguments.write_decimal)
    if code is None:
        code, system_decimal = _detect_system_locale()
        decimal = decimal or system_decimal
    set_language(code, decimal)


def _detect_system_locale() -> tuple[str, str]:
    name, decimal = "", "."
    with suppress(locale.Error):
        name = locale.setlocale(locale.LC_NUMERIC, "").lower()
        decimal = str(locale.localeconv()["decimal_point"])
        locale.setlocale(locale.LC_NUMERIC, "C")
    name = (locale.getlocale()[0] or name).lower().replace("turkish", "tr")  # Windows uses full names.
    return name[:2] if name[:2] in LANGUAGES else "en", decimal if decimal == "," else "."
