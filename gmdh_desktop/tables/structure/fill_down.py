"""Cells that repeat the value above: ditto marks, and blocks whose value is written on the first row only."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gmdh_desktop.tables.parsing import keywords
from gmdh_desktop.tables.parsing.categories import Levels, normalize_levels
from gmdh_desktop.tables.parsing.cells import Cell, ColumnChunk
from gmdh_desktop.tables.table import Column
from gmdh_engine.arrays import Floats, Ints, Mask
from gmdh_engine.monitor import Monitor

_SAMPLE_SIZE = 500
_MAX_FACTOR_LEVELS = 12
_MIN_EMPTY_FRACTION = 0.4
_MAX_LEADING_COLUMNS = 6


def expand_ditto_marks(chunks: list[ColumnChunk]) -> list[ColumnChunk] | None:
    """Return `chunks` with each ditto mark replaced by the cell above, or None if there is none."""
    shapes = set(chunks[0].get_shapes(_SAMPLE_SIZE))
    if not any(_is_ditto_mark(shape.decode()) for shape in shapes if b"0" not in shape):
        return None
    previous_cell: Cell = ""
    expanded_chunks = []
    for chunk in chunks:
        cells = chunk.to_cells()
        for index, cell in enumerate(cells):
            cells[index] = previous_cell if isinstance(cell, str) and _is_ditto_mark(cell) else cell
            previous_cell = previous_cell if cell == "" else cells[index]
        expanded_chunks.append(ColumnChunk.from_cells(cells))
    return expanded_chunks


def _is_ditto_mark(text: str) -> bool:
    return keywords.normalize_text(text) in keywords.DITTO_MARKS


def fill_blocks(
    columns: Sequence[Column],
    column_chunks: Sequence[list[ColumnChunk]],
    summary_rows: Sequence[int],
    is_forced: bool,
) -> dict[str, Column]:
    """Return the filled version of each column whose empty cells mean “as above”, by name.

    With `is_forced`, that is the first column and every column of dates or text.
    """
    filled_columns: dict[str, Column] = {}
    parent_starts: Mask | None = None
    is_leading = True  # No measurement or complete date column is to the left.
    for index, (column, chunks) in enumerate(zip(columns, column_chunks, strict=True)):
        is_candidate = (
            index == 0 or column.kind != "number"
            if is_forced
            else index < min(_MAX_LEADING_COLUMNS, len(columns) - 1)
        )
        min_fraction = 0 if is_forced or column.kind == "date" else _MIN_EMPTY_FRACTION / 2
        if is_candidate and np.count_nonzero(column.missing_mask) > min_fraction * len(column.values):
            empty_mask = ~np.concatenate([chunk.get_nonempty_mask() for chunk in chunks])
            data_mask = np.ones(len(empty_mask), bool)
            data_mask[list(summary_rows)] = False
            if (empty_mask & data_mask).any() and (
                is_forced or _is_block_key(column, empty_mask, data_mask, parent_starts, is_leading)
            ):
                filled_columns[column.name] = _fill_column(column, empty_mask, data_mask)
                parent_starts = ~empty_mask if parent_starts is None else parent_starts | ~empty_mask
                continue
        is_leading &= column.kind in ("label", "category") or (
            index == 0 and column.kind == "number" and _is_row_number(column.values[:_SAMPLE_SIZE])
        )
    return filled_columns


def _is_row_number(values: Floats) -> bool:
    return bool((values[1:] == values[:-1] + 1).all())


def _is_block_key(
    column: Column, empty_mask: Mask, data_mask: Mask, parent_starts: Mask | None, is_leading: bool
) -> bool:
    """Return whether the filled cells start blocks, as opposed to being sparse observations."""
    starts = np.flatnonzero(~empty_mask & ~column.missing_mask)
    # A subtotal row starts a block only if data rows depend on it, and a label such as “Total” does not.
    starts = starts[data_mask[starts] | np.append(empty_mask & data_mask, False)[starts + 1]]
    if len(starts) < 2 or starts[0] > np.argmax(data_mask):
        return False
    lengths = np.add.reduceat(data_mask.astype(np.intp), starts)
    values = column.values[starts]
    empty_fraction = np.count_nonzero(empty_mask & data_mask) / np.count_nonzero(data_mask)
    if column.kind == "date":
        return _are_block_dates(values.view(np.int64), lengths, empty_fraction, is_leading)
    is_new_value = values[1:] != values[:-1]
    is_nested = parent_starts is not None and not (parent_starts & empty_mask & data_mask).any()
    if parent_starts is not None and is_nested:
        is_new_value |= parent_starts[starts[1:]]
    if min(empty_fraction, np.mean(lengths > 1)) < _MIN_EMPTY_FRACTION or is_new_value.mean() < 0.9:
        return False
    is_regular = np.bincount(lengths).max() >= max(0.75 * len(lengths), 2)
    if column.kind != "number":
        return bool(is_leading or is_nested or (is_regular and len(starts) > 2))
    is_ordered = len(starts) > 2 and len(np.unique(np.sign(np.diff(values)))) == 1
    if not is_leading:
        return bool(is_regular) and _are_evenly_spaced(values) and bool((np.diff(values) > 0).all())
    return bool(is_regular or is_ordered or is_nested) and _are_factor_levels(values)


def _are_block_dates(seconds: Ints, lengths: Ints, empty_fraction: float, is_leading: bool) -> bool:
    steps = np.diff(seconds)
    if max(np.mean(steps > 0), np.mean(steps < 0)) < 0.9:
        return False
    # An empty cell between two consecutive dates cannot be an omitted date.
    block_steps = np.abs(steps[lengths[:-1] > 1])
    has_no_room = len(block_steps) > 0 and np.mean(block_steps <= 1.2 * np.abs(steps[steps != 0]).min()) > 0.5
    return bool((is_leading and has_no_room) or empty_fraction >= (0.3 if is_leading else 0.6))


def _are_factor_levels(values: Floats) -> bool:
    """Return whether `values` were chosen, as doses or years are, and not measured."""
    levels = np.unique(values)
    is_round = len(levels) <= _MAX_FACTOR_LEVELS and all(
        float(f"{level:.2g}") == level or level % 5 == 0 for level in levels.tolist()
    )
    return is_round or _are_evenly_spaced(values) or 2 * len(levels) <= len(values)


def _are_evenly_spaced(values: Floats) -> bool:
    steps = np.diff(np.unique(values))
    return len(steps) > 1 and bool(np.isclose(steps, steps.min(), rtol=1e-9, atol=0).all())


def _fill_column(column: Column, empty_mask: Mask, data_mask: Mask) -> Column:
    row_indices = np.arange(len(empty_mask))
    source_rows = np.where(
        data_mask, np.maximum.accumulate(np.where(empty_mask, 0, row_indices)), row_indices
    )
    values = column.values[source_rows]
    if column.kind != "label" or 2 * len(column.levels) > len(values):
        return replace(column, values=values)
    # The names looked like identifiers because each was written once.
    codes = np.where(values < 0, len(column.levels), values).astype(np.int32)
    names = (*column.levels, "") if (values < 0).any() else column.levels
    levels = normalize_levels(Levels(codes, names), True, Monitor())
    return replace(column, kind="category", values=levels.codes, levels=levels.names)
