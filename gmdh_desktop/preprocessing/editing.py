"""Application of `DataEdits` to a table."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace

import numpy as np

from gmdh_desktop.config import CellCorrection, ColumnDefinition, DataEdits
from gmdh_desktop.preprocessing.column_expressions import compute_column_values, compute_condition_mask
from gmdh_desktop.preprocessing.corrections import correct_cells
from gmdh_desktop.tables.table import Column, Table
from gmdh_engine.arrays import Ints
from gmdh_engine.errors import InputError, OptionError
from gmdh_engine.i18n import TranslatableText, make_text

DEFINITION_ERROR_CODE, CONDITION_ERROR_CODE = "define", "where"


@dataclass(frozen=True, eq=False, kw_only=True)
class EditedTable(Table):
    """`source` with `edits` applied. `source_row_indices` has the index in `source` of each row."""

    source: Table
    edits: DataEdits
    source_row_indices: Ints


def get_source_table(table: Table) -> Table:
    return table.source if isinstance(table, EditedTable) else table


def get_edits(table: Table) -> DataEdits:
    return table.edits if isinstance(table, EditedTable) else DataEdits()


def get_source_row_indices(table: Table) -> Ints:
    return table.source_row_indices if isinstance(table, EditedTable) else np.arange(table.row_count)


def apply_edits(table: Table, edits: DataEdits) -> Table:
    """Return the source of `table` with `edits`, which replace any earlier ones."""
    source = get_source_table(table)
    if not edits.count:
        return source
    edited = _apply_corrections(source, edits.corrections)
    for definition in edits.definitions:
        edited = replace(edited, columns=(*edited.columns, _compute_column(definition, edited.columns)))
    row_indices = np.arange(source.row_count)
    if edits.condition:
        with _prefix_errors(CONDITION_ERROR_CODE, edits.condition):
            row_indices = np.flatnonzero(compute_condition_mask(edits.condition, edited.columns))
            if not len(row_indices):
                raise OptionError("expression", make_text("No row meets this condition."))
    if len(row_indices) < source.row_count:
        edited = _select_rows(edited, row_indices)
    # Without a checksum, the file's unparsed cells are never taken for those of the edited table.
    values = {field.name: getattr(edited, field.name) for field in fields(Table)}
    values["source_checksum"] = None
    return EditedTable(**values, source=source, edits=edits, source_row_indices=row_indices)


def describe_filter(table: Table) -> TranslatableText | None:
    if not (condition := get_edits(table).condition):
        return None
    return make_text(
        "Rows kept: {kept} of {rows}, where {condition}",
        kept=table.row_count,
        rows=get_source_table(table).row_count,
        condition=condition,
    )


def map_source_rows(row_indices: Ints, source_rows: Sequence[int]) -> dict[int, int]:
    """Map each of `source_rows` that is in the ascending `row_indices` to its index there."""
    rows = np.array(source_rows, np.intp)
    indices = np.minimum(row_indices.searchsorted(rows), len(row_indices) - 1)
    is_present = row_indices[indices] == rows
    return dict(zip(rows[is_present].tolist(), indices[is_present].tolist(), strict=True))


@contextmanager
def _prefix_errors(code: str, expression: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        message = make_text("{expression}: {problem}", expression=expression, problem=error.message)
        raise OptionError(code, message) from error


def _apply_corrections(table: Table, corrections: Sequence[CellCorrection]) -> Table:
    texts_by_column: dict[str, dict[int, str]] = {}
    for correction in corrections:
        if not 0 <= correction.row_index < table.row_count:
            raise IndexError(f"row_index {correction.row_index} is outside a table of {table.row_count} rows")
        texts_by_column.setdefault(correction.column, {})[correction.row_index] = correction.text
    corrected = {name: correct_cells(table.column(name), texts) for name, texts in texts_by_column.items()}
    notes = tuple(
        note
        for note in table.notes
        if note.column not in corrected
        or note.row not in texts_by_column[note.column]
        or corrected[note.column].invalid_texts
    )
    return replace(table, columns=tuple(corrected.get(c.name, c) for c in table.columns), notes=notes)


def _compute_column(definition: ColumnDefinition, columns: Sequence[Column]) -> Column:
    name = definition.name
    if not name.strip():
        raise OptionError(DEFINITION_ERROR_CODE, make_text("The new column needs a name."))
    if any(column.name == name for column in columns):
        raise OptionError(
            DEFINITION_ERROR_CODE,
            make_text("There is already a column “{column}”. Choose another name.", column=name),
        )
    with _prefix_errors(DEFINITION_ERROR_CODE, definition.expression):
        values = compute_column_values(definition.expression, columns)
        if np.isnan(values).all():
            raise OptionError("expression", make_text("This has no value in any row."))
    return Column(name, "number", values)


def _select_rows(table: Table, row_indices: Ints) -> Table:
    """Return the rows `row_indices` of `table`. The others count as blank, so file row numbers are kept."""
    removed_rows = np.delete(np.arange(table.row_count), row_indices)
    blank_row_positions = np.sort(
        row_indices.searchsorted(np.append(table.blank_row_positions, removed_rows))
    )
    note_rows = map_source_rows(row_indices, [note.row for note in table.notes if note.row is not None])
    return replace(
        table,
        columns=tuple(_select_column_rows(column, row_indices) for column in table.columns),
        notes=tuple(
            note if note.row is None else replace(note, row=note_rows.get(note.row)) for note in table.notes
        ),
        summary_rows=tuple(map_source_rows(row_indices, table.summary_rows).values()),
        blank_row_positions=blank_row_positions,
    )


def _select_column_rows(column: Column, row_indices: Ints) -> Column:
    values, levels = column.values[row_indices], column.levels
    if column.kind in ("category", "label") and (values >= 0).any():
        is_used = np.bincount(values[values >= 0], minlength=len(levels)) > 0
        levels = tuple(levels[code] for code in np.flatnonzero(is_used).tolist())
        values = np.append(np.cumsum(is_used) - 1, -1).astype(values.dtype)[values]
    is_kept = np.isin(column.invalid_rows, row_indices)
    return replace(
        column,
        values=values,
        levels=levels,
        invalid_rows=row_indices.searchsorted(column.invalid_rows[is_kept]),
        invalid_texts=tuple(column.invalid_texts[index] for index in np.flatnonzero(is_kept)),
    )
