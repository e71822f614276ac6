"""Matching of rows between two reads of a table."""

import numpy as np

from gmdh_desktop.tables.parsing.string_buffers import UInt64Array
from gmdh_desktop.tables.table import Column, Table
from gmdh_engine.arrays import Ints

_MAX_COMPARISONS = 200_000_000


def match_rows(previous_table: Table, table: Table, row_indices: tuple[int, ...]) -> list[int]:
    """Return the indices in `table` of the rows `row_indices` of `previous_table`.

    Rows are matched by a hash of their cells. An edited row matches the most similar row that is new.
    """
    column_pairs = [
        (old_column, table.column(old_column.name))
        for old_column in previous_table.columns
        if old_column.name in table.column_names and table.column(old_column.name).kind == old_column.kind
    ]
    if not row_indices or not column_pairs:
        return []
    old_cells, new_cells = ([_encode_column(pair[side], pair[0]) for pair in column_pairs] for side in (0, 1))
    old_keys, new_keys = _hash_rows(old_cells), _hash_rows(new_cells)
    matches = np.flatnonzero(np.isin(new_keys, old_keys[list(row_indices)])).tolist()
    old_kept_mask, new_kept_mask = np.isin(old_keys, new_keys), np.isin(new_keys, old_keys)
    # The number of unchanged rows above a row is its position, regardless of insertions and deletions.
    old_positions, new_positions = np.cumsum(old_kept_mask), np.cumsum(new_kept_mask)
    old_rows, new_rows = np.flatnonzero(~old_kept_mask), np.flatnonzero(~new_kept_mask)
    if len(new_rows) * len(row_indices) * len(column_pairs) > _MAX_COMPARISONS:
        return matches
    for row_index in np.intersect1d(row_indices, old_rows) if len(new_rows) else ():
        new_counts = _count_equal_cells(old_cells, row_index, new_cells, new_rows)
        distances = np.abs(new_positions[new_rows] - old_positions[row_index])
        best = np.lexsort((np.abs(new_rows - row_index), distances, -new_counts))[0]
        # If this row was deleted, the new row may be the edited version of another one.
        best_old_count = _count_equal_cells(new_cells, new_rows[best], old_cells, old_rows).max()
        min_count = len(column_pairs) // 2 + 1 if distances[best] else max((len(column_pairs) + 1) // 2, 1)
        if new_counts[best] >= max(min_count, best_old_count):
            matches.append(int(new_rows[best]))
    return sorted(set(matches))


def _count_equal_cells(
    cells: list[UInt64Array], row_index: int, other_cells: list[UInt64Array], other_rows: Ints
) -> Ints:
    counts = np.zeros(len(other_rows), np.intp)
    for column, other_column in zip(cells, other_cells, strict=True):
        counts += other_column[other_rows] == column[row_index]
    return counts


def _hash_rows(cells: list[UInt64Array]) -> UInt64Array:
    keys = np.zeros(len(cells[0]), np.uint64)
    for column in cells:
        keys ^= column
        keys *= np.uint64(0x9E3779B97F4A7C15)
        keys ^= keys >> np.uint64(31)
    # Duplicate rows are distinguished by their order of occurrence.
    return keys + _count_previous_duplicates(keys)


def _encode_column(column: Column, reference: Column) -> UInt64Array:
    """Return bit patterns that are equal for equal cells of `column` and `reference`."""
    values = column.values.astype(np.float64)
    if column.levels:
        codes = {level: code for code, level in enumerate(reference.levels)}
        values = np.array([*(codes.get(level, -2) for level in column.levels), -1], np.float64)[column.values]
    return np.nan_to_num(values, nan=np.inf, posinf=np.inf).view(np.uint64)


def _count_previous_duplicates(keys: UInt64Array) -> UInt64Array:
    order = np.argsort(keys, kind="stable")
    duplicate_counts = np.empty(len(keys), np.uint64)
    duplicate_counts[order] = np.arange(len(keys)) - np.searchsorted(keys[order], keys[order])
    return duplicate_counts
