"""Detection of the header row and the first data row."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from statistics import median_high

from gmdh_desktop.tables.parsing.cells import Row
from gmdh_desktop.tables.structure.column_names import (
    add_group_prefixes,
    find_known_names,
    merge_subheader,
    normalize_name,
)
from gmdh_desktop.tables.structure.header_rows import (
    has_empty_corner_cell,
    has_several_names,
    has_units,
    is_column_number_row,
    is_numeric_header,
    is_period_header,
    is_range_header,
)
from gmdh_desktop.tables.structure.row_profiles import (
    RowProfile,
    build_row_profiles,
    is_nonempty,
    is_number_or_date,
)
from gmdh_engine.errors import DataError
from gmdh_engine.i18n import TranslatableText, make_plural_text, make_text

HEAD_ROWS = 200
_MAX_METADATA_ROWS = 10
_MAX_NAME_SEARCH_ROWS = 30
_MAX_GROUP_ROWS = 3
_MAX_SUBHEADER_ROWS = 4


@dataclass(frozen=True)
class Layout:
    """`header_row` is 1-based, or 0 if there is no header. `data_start` is the first data row's index."""

    header_row: int
    data_start: int
    names: tuple[str, ...]
    notes: tuple[TranslatableText, ...] = ()
    units: tuple[str, ...] = ()

    @property
    def preamble_row_count(self) -> int:
        """The number of rows above the table."""
        return self.header_row - 1 if self.header_row else self.data_start


def make_no_data_error() -> DataError:
    return DataError(
        "empty", make_text("There are no rows of data here. Check the file, sheet and header row.")
    )


def detect_layout(head: Sequence[Row], header_row: int | None, known_names: Collection[str] = ()) -> Layout:
    """Detect the layout from the first rows, `head`, which must extend past `header_row` if it is given.

    Detection is unreliable with only one or two data rows, so a row that contains more of `known_names`
    overrides the detected header.
    """
    layout = _infer_layout(head, header_row)
    if header_row is not None or (match_count := len(find_known_names(layout.names, known_names))) == len(
        known_names
    ):
        return layout
    best_layout = layout
    for index, row in enumerate(head[:_MAX_NAME_SEARCH_ROWS]):
        matched_names = find_known_names(row, known_names)
        if len(matched_names) > match_count and (
            index < layout.data_start
            or _is_known_header(row, matched_names, known_names, index == layout.preamble_row_count)
        ):
            match_count, best_layout = len(matched_names), _infer_layout(head, index + 1)
            best_layout = replace(
                best_layout,
                notes=(*_describe_skipped_rows(len(build_row_profiles(head[:index]))), *best_layout.notes),
            )
    return best_layout


def _is_known_header(
    row: Row, matched_names: Collection[str], known_names: Collection[str], is_first: bool
) -> bool:
    """Return whether `row` is a header, and not data that equals a name such as “cement” or 2020."""
    if len(matched_names) < len(known_names):
        return False
    value_count = sum(map(is_number_or_date, filter(is_nonempty, row)))
    return is_first or (
        value_count == sum(map(is_number_or_date, matched_names)) and value_count < len(matched_names)
    )


def _describe_skipped_rows(row_count: int) -> list[TranslatableText]:
    note = make_plural_text(
        "{count} row above the table was skipped.", "{count} rows above the table were skipped.", row_count
    )
    return [note] if row_count else []


def _infer_layout(head: Sequence[Row], header_row: int | None) -> Layout:
    profiles = build_row_profiles(head if header_row is None else head[max(header_row - 1, 0) :])
    if not profiles:
        raise make_no_data_error()
    if header_row is not None:
        names = map(normalize_name, head[header_row - 1]) if header_row else ()
        return _skip_subheader_rows(head, Layout(header_row, header_row, tuple(names)))
    first_row, is_header = _find_first_row(profiles)
    notes = _describe_skipped_rows(sum(profile.index < first_row.index for profile in profiles))
    if not is_header:
        notes.append(make_text("No row of column names was found. If there is one, set the header row."))
        return Layout(0, first_row.index, (), tuple(notes))
    used_columns = frozenset().union(
        *(profile.nonempty_columns for profile in profiles if profile.index > first_row.index)
    )
    grouped_names = tuple(map(normalize_name, first_row.cells))
    for group_row in reversed(head[max(first_row.index - _MAX_GROUP_ROWS, 0) : first_row.index]):
        grouped_names = add_group_prefixes(grouped_names, group_row, used_columns)
    return _skip_subheader_rows(
        head, Layout(first_row.index + 1, first_row.index + 1, grouped_names, tuple(notes))
    )


def _find_first_row(profiles: list[RowProfile]) -> tuple[RowProfile, bool]:
    """Return the table's first row, and whether it is a header: text above number or date columns."""
    body = profiles[len(profiles) // 2 :]
    column_count = median_high(len(profile.nonempty_columns) for profile in body)
    value_counts = Counter(column_index for profile in body for column_index in profile.value_columns)
    text_counts = Counter(column_index for profile in body for column_index in profile.text_columns)
    value_columns = frozenset(
        column_index
        for column_index in value_counts
        if value_counts[column_index] > text_counts[column_index]
    )
    wide_rows = [
        profile
        for profile in profiles
        if 2 * len(profile.nonempty_columns) > column_count or has_empty_corner_cell(profile, column_count)
    ]
    if not value_columns:
        return next(
            profile
            for profile in wide_rows
            if len(profile.nonempty_columns) >= column_count - (column_count > 2)
        ), True
    used_columns = frozenset().union(*(profile.nonempty_columns for profile in body))
    if header := _select_header(
        wide_rows, value_columns, used_columns, {profile.index for profile in profiles}
    ):
        return header, True
    first_row = next(
        profile
        for profile in wide_rows
        if len(profile.nonempty_columns) >= column_count
        or (has_empty_corner_cell(profile, column_count) and is_period_header(profile))
    )
    following_rows = [profile for profile in wide_rows if profile.index > first_row.index]
    has_numeric_names = any(
        predicate(first_row) and not any(map(predicate, following_rows[:3]))
        for predicate in (is_numeric_header, is_period_header)
    )
    if (
        first_row.text_columns & value_columns
        or has_numeric_names
        or is_range_header(first_row, value_columns)
    ):
        return first_row, True
    previous_row = next((profile for profile in profiles if profile.index == wide_rows[0].index - 1), None)
    if previous_row is not None and len(previous_row.text_columns) > 1 and not previous_row.value_columns:
        return previous_row, True
    return wide_rows[0], False


def _select_header(
    wide_rows: list[RowProfile],
    value_columns: frozenset[int],
    used_columns: frozenset[int],
    nonempty_indices: set[int],
) -> RowProfile | None:
    """Return the row with the most distinct names in `used_columns` and text in `value_columns`, or None."""
    header: RowProfile | None = None
    max_data_width = data_row_count = 0
    for index, profile in enumerate(wide_rows):
        if data_row_count >= min(_MAX_METADATA_ROWS, len(wide_rows) - index):
            break
        max_text_count = len(profile.value_columns & value_columns) if index else 0
        if len(profile.text_columns & value_columns) <= max_text_count:
            max_data_width, data_row_count = (
                max(max_data_width, len(profile.nonempty_columns)),
                data_row_count + 1,
            )
            continue
        # Rows before a blank row are a title or metadata, such as “Date, 2024-01-31”.
        follows_blank_row = profile.index - 1 not in nonempty_indices and 3 * data_row_count < len(wide_rows)
        if not follows_blank_row and len(profile.nonempty_columns) <= max_data_width:
            continue
        tie_breaker = follows_blank_row or (
            has_several_names(profile, value_columns) and not has_units(profile, value_columns)
        )
        if header is None or profile.count_distinct(used_columns) + tie_breaker > header.count_distinct(
            used_columns
        ):
            header = profile
    return header


def _skip_subheader_rows(head: Sequence[Row], layout: Layout) -> Layout:
    """Skip the rows below the header that hold units, subcolumn names or column numbers."""
    profiles = (
        build_row_profiles(head[layout.data_start : layout.data_start + _MAX_SUBHEADER_ROWS + 2])
        if layout.header_row
        else []
    )
    if len(profiles) < 2 or profiles[0].index:
        return layout
    profile = profiles[0]
    next_row = next((row for row in profiles[1:] if row.value_columns), profiles[1])
    names = merge_subheader(layout.names, profile, next_row)
    is_text_subheader = layout.data_start - layout.header_row < _MAX_SUBHEADER_ROWS and (
        has_units(profile, next_row.value_columns)
        or has_several_names(profile, next_row.value_columns)
        or (
            bool(layout.units)
            and not profile.value_columns
            and len(profile.text_columns & next_row.value_columns) > 1
        )
    )
    if not is_text_subheader and names == layout.names and not is_column_number_row(profile, profiles[1:]):
        return layout
    if has_units(profile, next_row.value_columns) and names == layout.names and not layout.units:
        layout = replace(
            layout, units=tuple(normalize_name(cell).strip("()[]-–=: ") for cell in profile.cells)
        )
    note = make_text("Row {row:d} holds units or more names, and was skipped.", row=layout.data_start + 1)
    return _skip_subheader_rows(
        head, replace(layout, data_start=layout.data_start + 1, names=names, notes=(*layout.notes, note))
    )
