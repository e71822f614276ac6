"""The flags that control how a file is read, and `gmdh inspect`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import replace

from gmdh_desktop.cli.console import print_json, print_notes, print_table, print_text
from gmdh_desktop.cli.flags import add_flags, format_flag, parse_options
from gmdh_desktop.common.elements import ReportTable
from gmdh_desktop.tables.parsing.keywords import match_names
from gmdh_desktop.tables.reader import read_table
from gmdh_desktop.tables.summary import inspect_table
from gmdh_desktop.tables.table import KINDS, AmbiguousFormatError, ReadOptions, Table
from gmdh_desktop.tables.units import append_unit
from gmdh_engine.errors import DataError
from gmdh_engine.i18n import make_plural_text, make_text, tr
from gmdh_engine.monitor import Monitor
from gmdh_engine.options import get_option_specs


def add_file_flags(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=tr("The table to read."))
    group = parser.add_argument_group(tr("Reading the file"))
    add_flags(group, [ReadOptions])
    group.add_argument(
        "--kind",
        action="append",
        default=[],
        metavar="NAME=KIND",
        help=tr("Correct a column's kind: {choices}.", choices=", ".join(KINDS)),
    )


def read_file(arguments: Namespace, monitor: Monitor, saved_options: ReadOptions | None = None) -> Table:
    kinds = {name: kind for name, _, kind in (pair.rpartition("=") for pair in arguments.kind)}
    saved_options = saved_options or ReadOptions()
    options = replace(
        parse_options(ReadOptions, arguments),
        kinds=saved_options.kinds | kinds,
        column_prefix=saved_options.column_prefix,
        default_decimals=saved_options.default_decimals,
        default_missing_codes=saved_options.default_missing_codes,
    )
    options = replace(
        options,
        century=options.century or saved_options.century,
        hidden_rows=options.hidden_rows or saved_options.hidden_rows,
        missing_codes=saved_options.missing_codes if options.missing_codes is None else options.missing_codes,
    )
    try:
        table = read_table(arguments.file, options, monitor)
    except AmbiguousFormatError as ambiguity:
        flags = [f"{format_flag(ambiguity.option)} {_quote_argument(choice)}" for choice in ambiguity.choices]
        message = make_text("{question} Add one of: {flags}", question=ambiguity.message, flags=flags)
        raise DataError(ambiguity.code, message) from None
    for name in kinds:
        resolve_column_name(name, table)
    return table


def resolve_column_name(name: str, table: Table) -> str:
    """Return the name of the column that `name` spells, up to capitals, spaces and underscores."""
    return table.column(match_names([name], table.column_names).get(name, name)).name


def resolve_column_names(raw_names: Sequence[str], table: Table) -> tuple[str, ...]:
    """Resolve `raw_names` to column names. An argument is split at commas unless it is itself a
    column name.
    """
    parts = (
        part
        for argument in raw_names
        for part in ([argument] if argument in table.column_names else argument.split(","))
    )
    return tuple(resolve_column_name(part, table) for part in parts)


def inspect_file(arguments: Namespace, monitor: Monitor) -> None:
    table = read_file(arguments, monitor)
    payload = inspect_table(table)
    if arguments.json:
        print_json(payload)
        return
    print_text(f"{table.name}: {make_plural_text('{count} row', '{count} rows', table.row_count)}")
    for spec in get_option_specs(ReadOptions):
        if (value := getattr(table.reading, spec.name)) is not None:
            print_text(f"{spec.label}: {(spec.choices or {}).get(value, value)}")
    headings = {"missing": tr("Empty"), "min": tr("Lowest"), "max": tr("Highest"), "mean": tr("Mean")}
    statistics = ([column.get(key) for column in payload["columns"]] for key in headings)
    kinds = [str(KINDS[column.kind]) for column in table.columns]
    names = [append_unit(column.name, column.unit) for column in table.columns]
    print_text("")
    print_table(ReportTable("", (tr("Column"), tr("Kind"), *headings.values()), (names, kinds, *statistics)))
    print_notes(note.message for note in table.notes)


def _quote_argument(choice: str) -> str:
    return choice if choice.replace("-", "").replace("_", "").isalnum() else f'"{choice}"'
