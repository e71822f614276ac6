"""`gmdh forecast`."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from typing import Any

from gmdh_desktop.cli.console import print_json, print_notes, print_table, print_text
from gmdh_desktop.cli.edit_flags import read_edited_table
from gmdh_desktop.cli.fitting import add_column_flags, build_setup, save_project_if_requested
from gmdh_desktop.cli.flags import add_flags, format_flag, parse_options
from gmdh_desktop.cli.reading import resolve_column_name
from gmdh_desktop.config import ForecastOptions, RunConfig
from gmdh_desktop.exports.exporting import EXPORT_FORMATS, export
from gmdh_desktop.forecasting.wide_tables import find_period_columns
from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.reports.forecast_tables import build_forecast_table, build_overview_table
from gmdh_desktop.tables.table import Table
from gmdh_desktop.workflow.forecast import run_forecast
from gmdh_engine.errors import OptionError
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.monitor import Monitor

# The flags that answer each question about the series. The messages name the window's fields.
_FLAGS_BY_CODE = {
    "by": "--by COLUMN, --repeats sum|mean",
    "repeats": "--repeats sum|mean",
    "period": "--period day|week|month|quarter|year",
    "ending": "--ending keep|drop",
    "date": '--date COLUMN, --date ""',
    **{name: format_flag(name) for name in ("country", "scale", "future")},
}


def add_forecast_flags(parser: ArgumentParser) -> None:
    add_column_flags(parser, tr("Other columns that drive the series."), requires_target=False)
    parser.add_argument(
        "--future",
        nargs="+",
        action="append",
        default=[],
        metavar=("NAME", "N"),
        help=tr("A driver and its future values. Without them only its past values are used."),
    )
    parser.add_argument(
        "--out", help=tr("Its name must end in one of: {endings}.", endings=list(EXPORT_FORMATS))
    )
    add_flags(parser, [ForecastOptions])


def forecast_file(arguments: Namespace, monitor: Monitor) -> None:
    table = read_edited_table(arguments, monitor)
    setup = _build_forecast_setup(arguments, table)
    try:
        result = run_forecast(table, setup, monitor)
    except OptionError as error:
        if error.code not in _FLAGS_BY_CODE:
            raise
        raise OptionError(
            error.code,
            make_text("{problem} ({flags})", problem=error.message, flags=_FLAGS_BY_CODE[error.code]),
        ) from None
    print_notes(result.notes)
    if arguments.json:
        print_json(create_report(result).build_json())
    else:
        for report_table in filter(None, (build_overview_table(result), build_forecast_table(result))):
            print_table(report_table)
        print_text(create_report(result).format_headline())
    if arguments.out:
        export(result, arguments.out)
    save_project_if_requested(arguments, [result])


def _build_forecast_setup(arguments: Namespace, table: Table) -> RunConfig:
    """Without `--target`, the flags amend the window's defaults. With it, only the flags count."""
    # In a wide table, the target may be the label of a row.
    is_row_target = arguments.target not in (None, *table.column_names) and bool(find_period_columns(table))
    setup = build_setup(
        Namespace(**vars(arguments) | {"target": None}) if is_row_target else arguments, table, "forecast"
    )
    future = {resolve_column_name(name, table): _parse_numbers(values) for name, *values in arguments.future}
    values: dict[str, Any] = {"future": future}
    if arguments.target is None:
        values |= {
            name: getattr(setup.forecasting, name) for name in ("by", "period") if name not in arguments
        }
    for name in ("by", "date"):
        if getattr(arguments, name, "") not in ("", "auto"):
            values[name] = resolve_column_name(getattr(arguments, name), table)
    inputs = setup.inputs if arguments.inputs or arguments.target is None else ()
    return replace(
        setup,
        target=arguments.target if is_row_target else setup.target,
        inputs=tuple(dict.fromkeys([*inputs, *future])),
        forecasting=parse_options(ForecastOptions, arguments, **values),
    )


def _parse_numbers(raw_values: list[str]) -> tuple[float, ...]:
    try:
        return tuple(float(raw_value) for raw_value in raw_values)
    except ValueError:
        raise OptionError(
            "future",
            make_text("“{option}” cannot be {value}.", option="--future", value=" ".join(raw_values)),
        ) from None
