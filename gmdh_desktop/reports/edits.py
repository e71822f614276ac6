"""The edits of a table in words, for the window and the report."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from gmdh_desktop.common.elements import ReportTable, make_report_table
from gmdh_desktop.config import CellCorrection, ColumnDefinition
from gmdh_desktop.preprocessing.calculated import list_source_columns
from gmdh_desktop.preprocessing.column_expressions import list_names
from gmdh_desktop.preprocessing.corrections import format_invariant_cell
from gmdh_desktop.preprocessing.editing import get_edits, get_source_table
from gmdh_desktop.tables.table import Table
from gmdh_engine.i18n import make_plural_text, tr
from gmdh_engine.language import parse_expression


@dataclass(frozen=True)
class EditEntry:
    """One edit: a `definition`, a `correction`, or the filter if both are None."""

    title: str
    description: str
    source_names: set[str]  # The source columns that `description` reveals.
    definition: ColumnDefinition | None = None
    correction: CellCorrection | None = None


def list_edits(table: Table) -> Iterator[EditEntry]:
    edits, source = get_edits(table), get_source_table(table)
    if edits.condition:
        description = tr(
            "{condition} ({kept} of {rows})",
            condition=edits.condition,
            kept=table.row_count,
            rows=source.row_count,
        )
        yield EditEntry(tr("Row filter"), description, _list_source_names(table, edits.condition))
    for definition in edits.definitions:
        yield EditEntry(
            tr("Calculated column"),
            str(definition),
            _list_source_names(table, definition.expression),
            definition,
        )
    for correction in edits.corrections:
        description = tr(
            "{column}, row {row:d}: {old} → {new}",
            column=correction.column,
            row=source.get_file_row_number(correction.row_index),
            old=format_invariant_cell(source.column(correction.column), correction.row_index) or tr("empty"),
            new=correction.text or tr("empty"),
        )
        yield EditEntry(tr("Corrected cell"), description, {correction.column}, correction=correction)


def _list_source_names(table: Table, expression: str) -> set[str]:
    return {column.name for column in list_source_columns(table, list_names(parse_expression(expression)))}


def build_edits_table(table: Table, visible_names: Collection[str]) -> ReportTable:
    """Return the edits that concern only the columns `visible_names`."""
    rows = [(e.title, e.description) for e in list_edits(table) if e.source_names.issubset(visible_names)]
    return make_report_table(tr("Changes"), (tr("Kind"), tr("Value")), rows)


def summarize_edits(table: Table) -> list[str]:
    """Return short phrases for the edits that the formula does not show: the filter and the corrections."""
    edits = get_edits(table)
    phrases = [edits.condition] if edits.condition else []
    if count := len(edits.corrections):
        phrases.append(str(make_plural_text("{count} corrected cell", "{count} corrected cells", count)))
    return phrases
