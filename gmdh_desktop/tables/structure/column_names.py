"""Column names from a header of one or more rows."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence

from gmdh_desktop.tables.parsing import keywords
from gmdh_desktop.tables.parsing.cells import Cell, Row, format_raw_cell, get_shape
from gmdh_desktop.tables.parsing.number_formats import parse_number_format
from gmdh_desktop.tables.structure.row_profiles import RowProfile, is_nonempty


def normalize_name(cell: Cell) -> str:
    text = format_raw_cell(cell) if is_nonempty(cell) else ""
    name = unicodedata.normalize("NFC", " ".join(re.sub("[\0\ufeff\u200b]", "", text).split()))
    return re.sub(r"^'(?=[-=+@])", "", name)


def find_known_names(row: Row, known_names: Collection[str]) -> Collection[str]:
    """Return those of `known_names` that occur in `row`."""
    return keywords.match_names(known_names, list(map(normalize_name, row))).keys() if known_names else ()


def add_group_prefixes(header: Row, group_row: Row, used_columns: frozenset[int]) -> tuple[str, ...]:
    """Prefix each duplicate name in `header` with its group name from `group_row`."""
    names, groups = list(map(normalize_name, header)), list(map(normalize_name, group_row))
    if sum(map(bool, groups)) < 2:
        return tuple(names)
    counts, group = Counter(names), ""
    for column_index, name in enumerate(names):
        group_cell = groups[column_index] if column_index < len(groups) else ""
        group = group_cell or group
        if not name and column_index in used_columns:
            names[column_index] = group_cell
        elif name and counts[name] > 1:
            names[column_index] = f"{group} {name}".strip()
    return tuple(names)


def merge_subheader(names: tuple[str, ...], profile: RowProfile, next_row: RowProfile) -> tuple[str, ...]:
    """Combine a name that spans two columns (“Strength”) with the subheader (“7 d”, “28 d”)."""
    padded_names = [*names, *[""] * (len(profile.cells) - len(names))]
    unnamed_columns = {
        column_index for column_index in profile.nonempty_columns if not padded_names[column_index]
    }
    spanned_columns = unnamed_columns | {column_index - 1 for column_index in unnamed_columns}
    if (
        not unnamed_columns
        or profile.nonempty_columns != spanned_columns
        or not profile.nonempty_columns < next_row.nonempty_columns
    ):
        return names
    if not _is_subheader(profile, next_row, unnamed_columns):
        return names
    group = ""
    for column_index in sorted(spanned_columns):
        group = padded_names[column_index] or group
        padded_names[column_index] = f"{group} {normalize_name(profile.cells[column_index])}"
    return tuple(padded_names)


def _is_subheader(profile: RowProfile, next_row: RowProfile, unnamed_columns: set[int]) -> bool:
    """Return whether the row is a subheader, and not a data row with the same pattern of empty cells."""
    texts = {
        column_index: normalize_name(profile.cells[column_index]) for column_index in profile.nonempty_columns
    }
    if all(map(str.isdecimal, texts.values())):  # Years, ages or replicates.
        return all(
            float(texts[column_index - 1]) < float(texts[column_index]) for column_index in unnamed_columns
        )
    return bool(profile.nonempty_columns & next_row.value_columns) and all(
        column_index in profile.text_columns
        or (
            column_index in profile.value_columns
            and _get_unit(text) not in ("", _get_unit(next_row.cells[column_index]))
        )
        for column_index, text in texts.items()
    )


def _get_unit(cell: Cell) -> str:
    number_format = parse_number_format(get_shape(format_raw_cell(cell)))
    return number_format.unit if number_format else ""


def deduplicate_names(names: Sequence[str], column_prefix: str) -> tuple[list[str], list[str]]:
    """Return a unique name for every column, and the names that were duplicated.

    An unnamed column is named with `column_prefix` and its number.
    """
    reserved_names, name_counts, unique_names = set(names), Counter[str](), []
    for column_number, name in enumerate(names, 1):
        base_name = unique_name = name or f"{column_prefix} {column_number}"
        name_counts[base_name] += 1
        if not name or name_counts[base_name] > 1:
            suffix = max(name_counts[base_name], 2)
            while unique_name in reserved_names:
                unique_name, suffix = f"{base_name} ({suffix})", suffix + 1
        reserved_names.add(unique_name)
        unique_names.append(unique_name)
    return unique_names, [name for name, count in Counter(names).items() if name and count > 1]
