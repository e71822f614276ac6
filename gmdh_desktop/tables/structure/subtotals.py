"""Detection of aggregate rows in any language: the structure proposes rows, and arithmetic confirms them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from gmdh_desktop.tables.parsing import keywords
from gmdh_desktop.tables.structure.aggregates import (
    compute_sum_tolerance,
    count_trailing_statistic_rows,
    estimate_resolution,
    is_group_aggregate,
)
from gmdh_desktop.tables.table import Column
from gmdh_engine.arrays import Floats, Ints, Mask

_MAX_MEASURES = 8
_MAX_KEY_COLUMNS = 8
_MAX_NUMERIC_KEY_INDEX = 4
_MAX_STATISTIC_LEVELS = 200
_MAX_NESTING_DEPTH = 4
_MAX_LEVELS = 5_000
_MAX_BLOCK_ROWS = 2_000
_MAX_DEAD_ENDS = 30
_PROBE_BLOCK_COUNT = 100
_MAX_SUMMED_BLOCKS = 300
_MAX_BLANK_ROWS = 3  # More of them set nothing apart.
# In a longer table, a set of rows is tested only if it is named a total or adds up to the other rows.
_MAX_UNSCREENED_ROWS = 20_000


@dataclass(frozen=True)
class _Rows:
    """The rows that are not yet known to be aggregates. `keys` are the columns that can identify a group."""

    indices: Ints
    measures: list[Floats]
    keys: list[Column]

    @cached_property
    def magnitudes(self) -> list[Floats]:
        """The absolute values of the first and last measure, with 0 for a missing value."""
        return [
            np.asarray(np.fmax(np.abs(values), 0), np.float64)
            for values in (self.measures[0], self.measures[-1])
        ]

    def drop(self, mask: Mask) -> _Rows:
        if not mask.any():
            return self
        keys = [replace(column, values=column.values[~mask]) for column in self.keys]
        return _Rows(self.indices[~mask], [values[~mask] for values in self.measures], keys)


def find_aggregate_rows(
    columns: Sequence[Column], known_rows: Sequence[int], blank_row_positions: Ints
) -> Ints:
    """Return the indices of the rows that aggregate others, including `known_rows`."""
    all_indices = np.arange(len(columns[0].values))
    number_columns = [column.values for column in columns if column.kind == "number"]
    if len(number_columns) > _MAX_MEASURES:
        number_columns[_MAX_MEASURES // 2 : -_MAX_MEASURES // 2] = []
    keys = [
        column
        for index, column in enumerate(columns)
        if column.kind != "number" or index < min(_MAX_NUMERIC_KEY_INDEX, len(columns) - 1)
    ]
    rows = _Rows(all_indices, number_columns, keys[:_MAX_KEY_COLUMNS]).drop(np.isin(all_indices, known_rows))
    with np.errstate(all="ignore"):
        for step in (1, -1) if number_columns else ():
            rows = rows.drop(_find_edge_rows(rows, step, blank_row_positions))
        for _ in range(_MAX_NESTING_DEPTH if number_columns else 0):
            if len(rows.indices) < 6 or (mask := next(_iter_confirmed_masks(rows), None)) is None:
                break
            rows = rows.drop(mask)
    aggregate_mask = np.ones(len(all_indices), bool)
    aggregate_mask[rows.indices] = False
    return np.flatnonzero(aggregate_mask)


def _find_edge_rows(rows: _Rows, step: int, blank_row_positions: Ints) -> Mask:
    """Mark the rows of statistics at the bottom, or at the top if `step` is -1."""
    indices = rows.indices[::step]

    def is_marked(row_count: int) -> bool:
        boundary = max(indices[-row_count - 1], indices[-row_count])
        has_blank_row = (
            boundary in blank_row_positions and len(set(blank_row_positions[:100])) <= _MAX_BLANK_ROWS
        )
        return has_blank_row or any(
            (missing_mask := column.missing_mask[::step])[-row_count:].all()
            and missing_mask[:-row_count].mean() < 0.1
            for column in rows.keys
        )

    measures = [values[::step] for values in rows.measures]
    if len(indices) > _MAX_UNSCREENED_ROWS:
        measures = measures[-2:]
    row_count = count_trailing_statistic_rows(measures, is_marked)
    mask = np.arange(len(indices)) >= len(indices) - row_count
    if any(column.kind == "date" and not column.missing_mask[::step][mask].all() for column in rows.keys[:1]):
        mask[:] = False
    return mask[::step]


def _iter_confirmed_masks(rows: _Rows) -> Iterator[Mask]:
    for mask, key, is_marked, is_named_total in _iter_candidates(rows):
        candidate_count = int(np.count_nonzero(mask))
        if not 2 <= candidate_count <= len(mask) / 2:
            continue
        if len(mask) > _MAX_UNSCREENED_ROWS and not is_named_total and not _has_equal_sums(rows, mask):
            continue
        groupings = [
            _group_by_position(mask, 1),
            _group_by_position(mask, -1),
            *_group_by_keys(rows, mask, key),
        ]
        if any(
            is_group_aggregate(rows.measures, mask, groups, is_marked, is_named_total) for groups in groupings
        ):
            yield mask
        # Further statistics, such as a standard deviation, may follow each mean.
        follower_mask = mask & np.roll(mask, 1)
        if is_marked and 2 * np.count_nonzero(follower_mask) >= candidate_count:
            first_mask, measures = mask[~follower_mask], rows.drop(follower_mask).measures
            if first_mask.sum() > 1 and is_group_aggregate(
                measures, first_mask, _group_by_position(first_mask, 1), is_marked
            ):
                yield mask
    for values in sorted(rows.measures, key=lambda values: -len(np.unique(values[:100])))[:3]:
        for step in (1, -1):
            if (levels := _find_subtotal_levels(values[::step])) is not None:
                levels = levels[::step]
                mask, measures = levels[levels < 2] == 1, rows.drop(levels == 2).measures
                if is_group_aggregate(measures, mask, _group_by_position(mask, step), is_marked=False):
                    yield levels > 0


def _iter_candidates(rows: _Rows) -> Iterator[tuple[Mask, Column, bool, bool]]:
    """Yield row masks, each with its key column, whether the rows are marked, and whether as totals."""
    for key in rows.keys:
        yield key.missing_mask, key, True, False
        if not 1 < len(key.levels) <= _MAX_LEVELS:
            continue
        texts = list(map(keywords.normalize_text, key.levels))
        for pattern in (keywords.TOTAL, keywords.ALL, keywords.AVERAGE):
            if any(matches := [pattern.match(text) is not None for text in texts]):
                yield (
                    np.append(matches, False)[key.values],
                    key,
                    True,
                    pattern is not keywords.AVERAGE and sum(matches) == 1,
                )
        if len(texts) <= _MAX_STATISTIC_LEVELS and any(
            matches := list(map(keywords.is_summary_label, texts))
        ):
            yield np.append(matches, False)[key.values], key, True, False
        if key.kind == "category":
            sums = np.bincount(key.values + 1, rows.magnitudes[-1], len(key.levels) + 1)
            for code in dict.fromkeys([int(sums[1:].argmax()), int(key.values[0]), int(key.values[-1])]):
                yield key.values == code, key, False, False


def _has_equal_sums(rows: _Rows, mask: Mask) -> bool:
    """Return whether the rows in `mask` add up to the others in a measure whose values have one sign."""
    row_indices = np.flatnonzero(mask)
    return any(
        abs(2 * (total := values[row_indices].sum()) - values.sum()) < 0.02 * total
        for values in rows.magnitudes
    )


def _group_by_position(mask: Mask, step: int) -> Ints:
    """Group each row in `mask` with the rows above it, or below it if `step` is -1."""
    return np.asarray(np.cumsum(mask) - mask * (step == 1), np.intp)


def _group_by_keys(rows: _Rows, mask: Mask, excluded_key: Column) -> list[Ints]:
    """Group by the keys, such as the period, whose values the rows in `mask` share with the other rows.

    A numeric key may be a measure instead, so the groupings without and with such keys are both returned.
    """
    groups, groupings = np.zeros(len(mask), np.intp), {}
    for key in sorted(rows.keys, key=lambda key: key.kind == "number"):
        values = key.values.view(np.int64) if key.kind == "date" else key.values
        if key.name != excluded_key.name and np.isin(values[~mask], values[mask]).mean() > 0.8:
            codes = np.unique(values, return_inverse=True)[1]
            groups = np.unique(groups * (codes.max() + 1) + codes, return_inverse=True)[1]
            groupings[key.kind == "number"] = groups
    return list(groupings.values())


def _find_subtotal_levels(values: Floats) -> Ints | None:
    """Partition `values` into blocks that each end with their sum, by depth-first search.

    Return 0 for a data row, 1 for a subtotal and 2 for a sum of subtotals, or None if there is no partition.
    The last block may lack its sum.
    """
    head = values[:_MAX_BLOCK_ROWS]
    # Sums of mixed signs, or of a few distinct values, match by coincidence.
    if len(np.unique(head)) < 6 or abs(np.nansum(head)) < 0.5 * np.nansum(np.abs(head)):
        return None
    resolution, dead_end_count = estimate_resolution(values), 0
    path: list[tuple[int, int]] = []  # The index and level of each aggregate row.
    stack = [(0, -1, 0)]  # A path length, and the index and level of the row to append.
    while stack and dead_end_count < _MAX_DEAD_ENDS:
        path_length, index, level = stack.pop()
        path[path_length:] = [(index, level)]
        if len(path) == _PROBE_BLOCK_COUNT and index < 2.4 * _PROBE_BLOCK_COUNT:
            return None  # Nearly all blocks have one row, so the column merely repeats its values.
        window = np.nan_to_num(values[index + 1 : index + 1 + _MAX_BLOCK_ROWS])
        term_counts = np.arange(len(window))
        errors = np.abs(np.cumsum(window) - 2 * window)
        ends = np.flatnonzero(
            (errors <= compute_sum_tolerance(window, term_counts, resolution)) & (window != 0)
        )
        if len(ends):
            # A block of one row is tried last, since two equal data rows look the same.
            stack += [
                (len(path), index + 1 + end, 1)
                for end in sorted(ends[:4].tolist(), key=lambda end: (end > 1, -end))
            ]
            continue
        indices, levels = np.array(path[-_MAX_SUMMED_BLOCKS:]).T
        subtotal_sums = np.cumsum(values[indices[levels == 1]][::-1])
        if len(window) and np.isclose(subtotal_sums, window[0], rtol=1e-3).any():
            stack.append((len(path), index + 1, 2))
        elif len(subtotal_sums) >= (3 if len(window) else 2) and len(window) < np.diff(indices).max():
            row_levels = np.zeros(len(values), np.intp)
            indices, levels = np.array(path[1:]).T
            row_levels[indices] = levels
            return row_levels
        else:
            dead_end_count += 1
    return None
