"""Assembly of a `Table` from a grid: typed columns first, then the structure that spans rows."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gmdh_desktop.tables.column_reader import ColumnReader
from gmdh_desktop.tables.notes import build_invalid_cell_notes, list_row_numbers
from gmdh_desktop.tables.parsing.cells import ColumnChunk
from gmdh_desktop.tables.parsing.numerals import DECIMAL_MARKS
from gmdh_desktop.tables.structure.fill_down import fill_blocks
from gmdh_desktop.tables.structure.grid import Grid
from gmdh_desktop.tables.structure.periods import find_period_column
from gmdh_desktop.tables.structure.raw_columns import RawColumn, extract_raw_columns
from gmdh_desktop.tables.structure.row_profiles import is_number_or_date
from gmdh_desktop.tables.structure.totals import find_total_rows
from gmdh_desktop.tables.table import Column, ColumnSource, Note, ReadOptions, Table
from gmdh_engine.i18n import make_text
from gmdh_engine.monitor import Monitor

_MAX_PERIOD_COLUMN_INDEX = 3
_MAX_MEASURES = 8
_HOURS_PER_DAY = 24


def build_table(grid: Grid, options: ReadOptions, monitor: Monitor) -> Table:
    raw_columns = extract_raw_columns(grid, options.column_prefix, expand_dittos=True)
    table = Table(
        (),
        requested_options=options,
        sheet_names=grid.sheet_names,
        notes=tuple(map(Note, [*grid.layout.notes, *grid.notes])),
        first_row_number=grid.layout.data_start + 1,
        blank_row_positions=grid.blank_row_positions,
        date_system=grid.date_system,
    )
    kinds = options.match_kinds([column.name for column in raw_columns])
    reader = ColumnReader(grid, table, replace(options, kinds=kinds), monitor)
    columns = reader.read(raw_columns)
    sources = {
        column.name: _describe_source(column, raw_column, reader)
        for column, raw_column in zip(columns, raw_columns, strict=True)
    }
    table = replace(table, columns=columns, column_sources=sources)
    if options.total_rows != "keep":
        table = _mark_total_rows(_resolve_periods(table, raw_columns, kinds))
        monitor.raise_if_cancelled()
        table = _reparse_label_columns(table, raw_columns, reader)
    table = _fill_blocks(table, raw_columns, kinds)

    decimal_names = [name for name, mark in DECIMAL_MARKS.items() if mark in reader.decimal_marks]
    resolved_options = replace(
        grid.resolved_options,
        decimal=decimal_names[0] if len(decimal_names) == 1 else options.decimal,
        date_order=min(reader.date_orders) if len(reader.date_orders) == 1 else options.date_order,
        kinds={column.name: column.kind for column in table.columns},
    )
    column_indices = {name: index for index, name in enumerate(table.column_names)}
    column_notes = sorted(reader.notes, key=lambda note: column_indices[note.column or ""])
    notes = (*table.notes, *column_notes, *build_invalid_cell_notes(table))
    return replace(table, reading=resolved_options, notes=notes)


def _describe_source(column: Column, raw_column: RawColumn, reader: ColumnReader) -> ColumnSource:
    if column.name in reader.duration_names:
        return replace(raw_column.source, scale=_HOURS_PER_DAY * (1 if column.unit == "h" else 60))
    return replace(
        raw_column.source,
        has_text_values=bool(reader.grid.sheet_names)
        and column.kind == "number"
        and any(chunk.text and chunk.text.strip(b"\0") for chunk in raw_column.chunks),
        missing_codes=reader.missing_codes.get(column.name, ()),
    )


def _replace_columns(table: Table, columns: dict[str, Column], notes: Sequence[Note]) -> Table:
    return replace(
        table,
        columns=tuple(columns.get(column.name, column) for column in table.columns),
        notes=(*table.notes, *notes),
    )


def _resolve_periods(table: Table, raw_columns: Sequence[RawColumn], kinds: dict[str, str]) -> Table:
    """Date the rows of the first column that mixes period lengths, and mark its other rows as summaries."""
    for raw_column in raw_columns[:_MAX_PERIOD_COLUMN_INDEX]:
        if kinds.get(name := raw_column.name, "date") != "date":
            continue
        measures = [
            column.values for column in table.columns if column.kind == "number" and column.name != name
        ]
        date_order = table.requested_options.date_order
        if periods := find_period_column(name, raw_column.chunks, measures[:_MAX_MEASURES], date_order):
            row_indices = tuple(np.flatnonzero(periods.other_mask).tolist())
            message = make_text(
                "“{column}” mixes periods with their totals or parts. "
                "These rows take no part in fits: {rows}.",
                column=name,
                rows=list_row_numbers(table, row_indices),
            )
            table = _replace_columns(
                table, {name: periods.column} if periods.column else {}, [Note(message, name, row_indices[0])]
            )
            return replace(table, summary_rows=row_indices)
    return table


def _mark_total_rows(table: Table) -> Table:
    all_rows = find_total_rows(table.columns, table.summary_rows, table.blank_row_positions)
    if not (new_rows := sorted(set(all_rows) - set(table.summary_rows))):
        return table
    message = make_text(
        "Rows of totals take no part in fits: {rows}.", rows=list_row_numbers(table, new_rows)
    )
    return replace(table, summary_rows=all_rows, notes=(*table.notes, Note(message, row=new_rows[0])))


def _reparse_label_columns(table: Table, raw_columns: Sequence[RawColumn], reader: ColumnReader) -> Table:
    """Reparse each column that is text only because of summary labels, such as “2021 Total”."""
    if not table.summary_rows:
        return table
    columns, summary_rows = {}, np.array(table.summary_rows)
    for column, raw_column in zip(table.columns, raw_columns, strict=True):
        if not column.levels or column.name in reader.options.kinds | reader.grid.kinds:
            continue
        label_rows = summary_rows[column.values[summary_rows] >= 0]
        data_codes = np.delete(column.values, summary_rows)
        if len(label_rows) and all(
            is_number_or_date(column.levels[code]) for code in np.unique(data_codes) if code >= 0
        ):
            texts = [text for chunk in raw_column.chunks for text in chunk.to_texts()]
            labels = tuple(texts[row_index].strip() for row_index in label_rows)
            for row_index in label_rows:
                texts[row_index] = ""
            [parsed] = reader.read([replace(raw_column, chunks=[ColumnChunk.from_texts(texts)])])
            if not parsed.levels and not parsed.invalid_texts:
                columns[column.name] = replace(parsed, invalid_rows=label_rows, invalid_texts=labels)
    return _replace_columns(table, columns, ())


def _fill_blocks(table: Table, raw_columns: Sequence[RawColumn], kinds: dict[str, str]) -> Table:
    if (action := table.requested_options.empty_cells) == "missing":
        return table
    chunks = [raw_column.chunks for raw_column in raw_columns]
    columns = fill_blocks(table.columns, chunks, table.summary_rows, is_forced=action == "above")
    columns = {name: replace(column, kind=kinds.get(name, column.kind)) for name, column in columns.items()}
    notes = [
        Note(make_text("In “{column}”, an empty cell was read as the value above it.", column=name), name)
        for name in columns
    ]
    sources = {name: replace(table.column_sources[name], is_filled_down=True) for name in columns}
    return replace(_replace_columns(table, columns, notes), column_sources=table.column_sources | sources)
