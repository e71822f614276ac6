"""Predicates on the role of one row near the top of a table: names, units or column numbers."""

import re
from itertools import pairwise

from gmdh_desktop.tables.parsing import keywords
from gmdh_desktop.tables.parsing.cells import format_raw_cell, get_shape
from gmdh_desktop.tables.parsing.date_formats import parse_date_format
from gmdh_desktop.tables.parsing.dates import has_consecutive_months, parse_date_texts
from gmdh_desktop.tables.parsing.number_formats import is_currency, parse_number_format
from gmdh_desktop.tables.structure.column_names import (
    normalize_name,
)
from gmdh_desktop.tables.structure.row_profiles import (
    RowProfile,
    is_nonempty,
)
from gmdh_desktop.tables.units import is_known_unit

_YEAR = re.compile(r"(19|20)[0-9]{2}")
_UNIT = re.compile(r"[(\[].*[)\]]|°.?|[^\W\d]{1,3}\d?/[^\W\d]{1,3}\d?")


def has_several_names(profile: RowProfile, value_columns: frozenset[int]) -> bool:
    return (
        not profile.value_columns & value_columns
        and len(profile.get_texts(value_columns) - keywords.MISSING_WORDS) > 1
    )


def has_units(profile: RowProfile, value_columns: frozenset[int]) -> bool:
    if profile.value_columns & value_columns:
        return False
    if len(profile.cells) > 1 and not any(
        str(profile.cells[column_index]).strip(" -=:") for column_index in profile.nonempty_columns
    ):
        return True
    return any(
        text.rstrip(".") in keywords.UNITS
        or is_currency(text)
        or _UNIT.fullmatch(text)
        or (len(text) > 2 and is_known_unit(text))
        for text in profile.get_texts(value_columns)
    )


def has_empty_corner_cell(profile: RowProfile, column_count: int) -> bool:
    return len(profile.nonempty_columns) == column_count - 1 and not is_nonempty(profile.cells[0])


def is_range_header(profile: RowProfile, value_columns: frozenset[int]) -> bool:
    """Return whether every one of `value_columns` has a name such as <18 or >65."""
    texts = {
        format_raw_cell(profile.cells[column_index])
        for column_index in profile.nonempty_columns & value_columns
    }
    return len(texts) == len(value_columns) and all(map(keywords.BOUNDED_VALUE.fullmatch, texts))


def _get_value_texts(profile: RowProfile) -> list[str]:
    return [format_raw_cell(profile.cells[index]).strip() for index in sorted(profile.value_columns)]


def is_period_header(profile: RowProfile) -> bool:
    """Return whether the row holds dates or evenly spaced years.

    This is separate from `is_numeric_header`, which also matches data rows whose values increase.
    """
    if len(texts := _get_value_texts(profile)) < 3:
        return False
    if all(map(_YEAR.fullmatch, texts)):
        steps = {int(current) - int(previous) for previous, current in pairwise(texts)}
        return steps in ({1}, {-1}, {2}, {5}, {10})
    return all(
        parse_date_format(shape) and not parse_number_format(shape) for shape in map(get_shape, texts)
    ) or has_consecutive_months(parse_date_texts(texts), min_count=len(texts))


def is_numeric_header(profile: RowProfile) -> bool:
    """Return whether the row may be numeric names: years, wavelengths, depths or 0, 1, 2."""
    texts = _get_value_texts(profile)
    if len(texts) > 1 and all(
        (number_format := parse_number_format(get_shape(text))) and number_format.unit for text in texts
    ):
        return True
    if not all(re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", text) for text in texts):
        return False
    numbers = [float(text) for text in texts]
    steps = {round(current - previous, 6) for previous, current in pairwise(numbers)}
    if len(numbers) >= 10:
        return min(steps) > 0
    return steps == {1} and (1900 <= numbers[0] <= 2100 or (numbers[0] == 0 and len(numbers) > 2))


def is_column_number_row(profile: RowProfile, following_rows: list[RowProfile]) -> bool:
    """Return whether the row is the 1, 2, 3, ... that official tables put below the header.

    Data can start that way too, so `following_rows` must provide further evidence.
    """
    texts = [format_raw_cell(profile.cells[cells]).strip() for cells in sorted(profile.nonempty_columns)]
    if len(following_rows) < 2 or len(texts) < 3 or texts != [str(index + 1) for index in range(len(texts))]:
        return False
    column_texts = [
        [
            normalize_name(cell)
            for row in following_rows
            for cell in row.cells[column_index : column_index + 1]
        ]
        for column_index in sorted(profile.nonempty_columns)
    ]
    non_digit_column_count = sum(
        not any(re.fullmatch(r"[0-9]?", text) for text in cells) for cells in column_texts
    )
    has_text_column = any(
        all(column_index in row.text_columns for row in following_rows)
        for column_index in profile.nonempty_columns
    )
    has_date_column = all(
        _YEAR.fullmatch(text) or parse_date_format(get_shape(text)) for text in column_texts[0]
    )
    restarts_numbering = column_texts[0][:2] == ["1", "2"]
    return 2 * non_digit_column_count > len(texts) and (
        len(texts) > 5 or has_text_column or has_date_column or restarts_numbering
    )
