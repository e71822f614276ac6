"""Editing a table together with its configuration, and replaying the edits on a reloaded table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from gmdh_desktop.config import CellCorrection, DataEdits, RunConfig
from gmdh_desktop.preprocessing.calculated import find_target_relatives
from gmdh_desktop.preprocessing.corrections import correct_cells, format_invariant_cell
from gmdh_desktop.preprocessing.editing import (
    apply_edits,
    get_edits,
    get_source_row_indices,
    get_source_table,
    map_source_rows,
)
from gmdh_desktop.tables.row_matching import match_rows
from gmdh_desktop.tables.table import Note, Table
from gmdh_desktop.workflow.setup import migrate_setup, remove_column_references, suggest_setup
from gmdh_engine.errors import InputError
from gmdh_engine.i18n import make_text

STALE_EDIT_CODE = "stale_edit"


def add_corrections(source: Table, edits: DataEdits, corrections: Sequence[CellCorrection]) -> DataEdits:
    """Return `edits` with `corrections`. One that restores the cell of `source` removes the earlier one."""
    by_cell = {(entry.column, entry.row_index): entry for entry in (*edits.corrections, *corrections)}
    return replace(
        edits,
        corrections=tuple(
            correction
            for (name, row_index), correction in by_cell.items()
            if correction.text != format_invariant_cell(source.column(name), row_index)
        ),
    )


def transfer_setup(setup: RunConfig, previous_table: Table, table: Table) -> RunConfig:
    """Adapt `setup` from `previous_table` to `table`, another edit of the same source.

    A new calculated column becomes an input, unless it would reveal the target.
    """
    previous_rows, summary_rows = get_source_row_indices(previous_table), get_source_table(table).summary_rows
    source_rows = {
        *previous_rows[list(setup.excluded_rows)].tolist(),
        *setup.hidden_excluded_rows,
        *(set(summary_rows) - map_source_rows(previous_rows, summary_rows).keys()),
    }
    visible_rows = map_source_rows(get_source_row_indices(table), sorted(source_rows))
    if setup.target not in table.column_names:
        setup = replace(suggest_setup(table), method=setup.method, preparation=setup.preparation)
    inputs = set(setup.inputs)
    if setup.task != "forecast":
        added_names = set(table.column_names) - set(previous_table.column_names)
        inputs |= added_names - find_target_relatives(table, setup.target) - {setup.target}
    return replace(
        remove_column_references(setup, set(previous_table.column_names) - set(table.column_names)),
        inputs=tuple(name for name in table.column_names if name in inputs),
        excluded_rows=tuple(visible_rows.values()),
        hidden_excluded_rows=tuple(sorted(source_rows - visible_rows.keys())),
    )


def replay_edits(previous_table: Table, source: Table, target: str) -> Table:
    """Apply the edits of `previous_table` to its reloaded `source`.

    A `source` without the source columns of `target` is another table, and is returned unedited. Otherwise a
    definition or condition that no longer applies raises `InputError`: skipping it would change the model.
    """
    edits, previous_source = get_edits(previous_table), get_source_table(previous_table)
    if not edits.count:
        return source
    target_names = {target} - set(edits.calculated_names) or set(previous_source.column_names)
    if target_names.isdisjoint(source.column_names):
        return source
    matches = list(_match_corrections(previous_source, source, edits.corrections))
    notes = [match for match in matches if isinstance(match, Note)]
    corrections = [match for match in matches if isinstance(match, CellCorrection)]
    source = replace(source, notes=(*notes, *source.notes))
    try:
        return apply_edits(source, add_corrections(source, replace(edits, corrections=()), corrections))
    except InputError as error:
        message = make_text(
            "One of your changes no longer applies. Remove it on the Changes tab. {problem}",
            problem=error.message,
        )
        raise InputError(STALE_EDIT_CODE, message) from None


def migrate_edited_setup(setup: RunConfig, previous_table: Table, table: Table) -> RunConfig:
    """Like `migrate_setup`, but rows are matched before filtering, so hidden ones keep their exclusion."""
    previous_unfiltered, unfiltered = _remove_filter(previous_table), _remove_filter(table)
    setup = transfer_setup(setup, previous_table, previous_unfiltered)
    return transfer_setup(migrate_setup(setup, previous_unfiltered, unfiltered), unfiltered, table)


def _remove_filter(table: Table) -> Table:
    edits = get_edits(table)
    return apply_edits(table, replace(edits, condition="")) if edits.condition else table


def _match_corrections(
    previous_source: Table, source: Table, corrections: Sequence[CellCorrection]
) -> Iterator[CellCorrection | Note]:
    """Yield each correction at its row in `source`, or a note if it no longer applies."""
    has_same_rows = _has_same_cells(previous_source, source)
    matches_by_row = {
        row_index: [row_index] if has_same_rows else match_rows(previous_source, source, (row_index,))
        for row_index in {correction.row_index for correction in corrections}
    }
    for correction in corrections:
        matches = matches_by_row[correction.row_index]
        if matches and _is_applicable(correction, previous_source, source, matches[0]):
            yield replace(correction, row_index=matches[0])
        else:
            message = make_text(
                "Your correction of “{column}” in row {row:d} to “{text}” is dropped: that cell has changed.",
                column=correction.column,
                row=previous_source.get_file_row_number(correction.row_index),
                text=correction.text,
            )
            yield Note(message)


def _has_same_cells(previous_source: Table, source: Table) -> bool:
    """Return whether all columns that kept their name and kind are equal, so that no row has moved."""
    columns = {(column.name, column.kind): column for column in source.columns}
    return previous_source.row_count == source.row_count and all(
        previous.levels == column.levels and np.array_equal(previous.values, column.values, equal_nan=True)
        for previous in previous_source.columns
        if (column := columns.get((previous.name, previous.kind)))
    )


def _is_applicable(correction: CellCorrection, previous_source: Table, source: Table, row_index: int) -> bool:
    if correction.column not in source.column_names:
        return False
    previous, column = previous_source.column(correction.column), source.column(correction.column)
    expected_texts = (format_invariant_cell(previous, correction.row_index), correction.text)
    if previous.kind == column.kind:
        return format_invariant_cell(column, row_index) in expected_texts
    try:
        correct_cells(column, {row_index: correction.text})
    except InputError:
        return False
    return True
