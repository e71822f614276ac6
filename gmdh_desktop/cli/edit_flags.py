"""The flags that edit the table after it is read."""

from argparse import ArgumentParser, Namespace

from gmdh_desktop.cli.console import print_notes
from gmdh_desktop.cli.reading import read_file
from gmdh_desktop.config import ColumnDefinition, DataEdits
from gmdh_desktop.preprocessing.column_expressions import join_conditions
from gmdh_desktop.preprocessing.editing import apply_edits, describe_filter
from gmdh_desktop.tables.table import Table
from gmdh_engine.errors import OptionError
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.monitor import Monitor


def add_edit_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--define",
        action="append",
        default=[],
        metavar='"NAME = EXPR"',
        help=tr("Add a calculated column, such as ratio = water / cement. May be repeated."),
    )
    parser.add_argument(
        "--where",
        action="append",
        default=[],
        metavar="EXPR",
        help=tr("Keep only the rows that meet a condition, such as age >= 28."),
    )


def read_edited_table(arguments: Namespace, monitor: Monitor) -> Table:
    """Read the file, apply `--define` and `--where`, and print the notes on the file."""
    edits = DataEdits(
        definitions=tuple(map(_parse_definition, arguments.define)),
        condition=join_conditions(arguments.where),
    )
    source = read_file(arguments, monitor)
    try:
        table = apply_edits(source, edits)
    except OptionError as error:
        message = make_text("{problem} ({flags})", problem=error.message, flags=f"--{error.code}")
        raise OptionError(error.code, message) from None
    print_notes(note.message for note in table.notes)
    print_notes(filter(None, [describe_filter(table)]))
    return table


def _parse_definition(text: str) -> ColumnDefinition:
    name, separator, expression = (part.strip() for part in text.partition("="))
    if not (name and separator) or name[-1] in "<>!":
        raise OptionError(
            "define", make_text('--define needs a name, = and a formula, as in "ratio = water / cement".')
        )
    return ColumnDefinition(name[1:-1] if name[0] + name[-1] == "[]" else name, expression)
