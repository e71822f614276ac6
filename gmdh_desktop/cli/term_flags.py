"""The flags that pick single terms and base levels."""

from argparse import Namespace, _ActionsContainer
from dataclasses import replace

from gmdh_desktop.cli.reading import resolve_column_name
from gmdh_desktop.config import RunConfig
from gmdh_desktop.tables.table import Table
from gmdh_desktop.workflow.planning import build_offered_terms
from gmdh_desktop.workflow.term_selection import find_terms
from gmdh_engine.errors import OptionError
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.monitor import Monitor


def add_term_flags(parser: _ActionsContainer) -> None:
    for flag, metavar, help_text in (
        ("--terms", "TERM", tr("Of the terms on offer, use only these, such as water cement water^2.")),
        ("--exclude-terms", "TERM", tr("Of the terms on offer, leave out these.")),
        ("--base-level", "NAME=VALUE", tr("The value of a category that the others are compared with.")),
    ):
        parser.add_argument(flag, nargs="+", action="extend", default=[], metavar=metavar, help=help_text)


def apply_term_flags(arguments: Namespace, table: Table, setup: RunConfig, monitor: Monitor) -> RunConfig:
    setup = replace(setup, base_levels=dict(_parse_base_level(text, table) for text in arguments.base_level))
    if not (arguments.terms or arguments.exclude_terms):
        return setup
    offered = build_offered_terms(table, setup, monitor)

    def find_indices(flag: str, names: list[str]) -> set[int]:
        indices_by_name = find_terms(offered, names)
        if unknown_names := [name for name, indices in indices_by_name.items() if not indices]:
            message = make_text(
                "{flag}: {unknown} is not on offer. Add a flag such as --squares, or choose from: {names}.",
                flag=flag,
                unknown=unknown_names,
                names=offered.names,
            )
            raise OptionError("terms", message)
        return {index for indices in indices_by_name.values() for index in indices}

    kept = find_indices("--terms", arguments.terms) or set(range(len(offered.names)))
    kept -= find_indices("--exclude-terms", arguments.exclude_terms)
    return replace(
        setup, excluded_terms=tuple(name for index, name in enumerate(offered.names) if index not in kept)
    )


def _parse_base_level(text: str, table: Table) -> tuple[str, str]:
    name, _, level = (part.strip() for part in text.partition("="))
    column = table.column(resolve_column_name(name, table))
    if column.kind != "category":
        message = make_text(
            "--base-level needs a category. Add: --kind {column}=category", column=column.name
        )
        raise OptionError("base_level", message)
    if level not in column.levels:
        message = make_text(
            "“{option}” cannot be {value}. Choose one of: {choices}.",
            option=f"--base-level {column.name}",
            value=repr(level),
            choices=column.levels,
        )
        raise OptionError("base_level", message)
    return column.name, level
