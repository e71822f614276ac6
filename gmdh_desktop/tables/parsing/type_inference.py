"""Column type inference: number, date, category or label."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from gmdh_desktop.tables.parsing import keywords
from gmdh_desktop.tables.parsing.categories import Levels
from gmdh_desktop.tables.parsing.cells import ColumnChunk, get_shape
from gmdh_desktop.tables.parsing.date_formats import parse_date_format
from gmdh_desktop.tables.parsing.dates import (
    convert_numbers_to_dates,
    has_consecutive_months,
)
from gmdh_desktop.tables.parsing.durations import parse_duration_format
from gmdh_desktop.tables.parsing.number_formats import (
    FLAG_UNITS,
    MAX_EXACT_DIGITS,
    parse_bound_format,
    parse_number_format,
)
from gmdh_desktop.tables.parsing.numerals import ParsedNumbers, get_unit_factor, select_dominant_unit
from gmdh_desktop.tables.table import Column
from gmdh_desktop.tables.units import is_known_unit
from gmdh_engine.arrays import Floats

_SAMPLE_SIZE = 2_000
_MAX_LOW_CARDINALITY = 20
_NUMERIC_DATE_RANGES = ((25_000, 55_000), (1900_00, 2100_00), (1900_00_00, 2100_00_00))


@dataclass(frozen=True)
class TypeCounts:
    """Cell counts by type, estimated from a sample of each chunk. `unit_counts` counts numbers by unit."""

    unit_counts: Counter[str]
    date_count: int
    nonmissing_count: int  # Excludes missing-value markers.
    missing_word_count: (
        int  # Words such as “none”, which mean a missing value only in a number or date column.
    )
    bound_count: int  # Cells such as “<0.5” and “<LOD”.
    lettered_count: int  # Small integers with a letter, such as “1 a”, which are codes if they are frequent.
    time_count: int  # Cells such as 1:30.

    @property
    def number_count(self) -> int:
        return self.unit_counts.total()

    @property
    def may_be_numeric(self) -> bool:
        """Whether the column may be numeric. Codes such as 1A and 2B do not count as numbers with a unit."""
        unit = select_dominant_unit(self.unit_counts)
        other_units = [
            other
            for other in self.unit_counts
            if other and not get_unit_factor(other, unit) and (unit or other not in FLAG_UNITS)
        ]
        other_count = sum(self.unit_counts[other] for other in other_units)
        is_code_column = 2 * self.lettered_count > self.number_count or (
            any(map(str.isalpha, other_units))
            and (
                not has_few_invalid(self.number_count - other_count, other_count)
                or (len(unit) == 1 and unit.isalpha() and min(map(len, other_units)) == 1)
            )
        )
        if is_code_column or (self.missing_word_count and not self.number_count):
            return False
        return 2 * self.number_count >= self.nonmissing_count - self.bound_count


def count_cell_types(chunks: Sequence[ColumnChunk]) -> TypeCounts:
    shape_counts: Counter[bytes] = Counter()
    for chunk in chunks:
        if chunk.numbers is not None:
            shape_counts[b"0"] += int(np.count_nonzero(chunk.numbers == chunk.numbers))
        if chunk.text:
            sample = chunk.get_shapes(max(_SAMPLE_SIZE // len(chunks), 20))
            if sample.count(b"") > len(sample) // 2:
                sample = chunk.get_shapes()
            for encoded, count in Counter(sample).items():
                shape_counts[encoded] += count * chunk.size // len(sample)
    unit_counts: Counter[str] = Counter()
    date_count = nonmissing_count = missing_word_count = bound_count = lettered_count = time_count = 0
    for encoded, count in (+shape_counts).items():
        shape = encoded.decode()
        if (number_format := parse_number_format(shape)) is not None:
            unit_counts[number_format.unit] += count
            lettered_count += count * (number_format.flag.isalpha() and not re.search("000|[.,]0", shape))
        elif parse_bound_format(shape) or keywords.NOT_DETECTED.fullmatch(keywords.normalize_text(shape)):
            bound_count += count
        elif parse_duration_format(shape):
            time_count += count
        elif keywords.is_missing_marker_or_word(shape):
            missing_word_count += count * (not keywords.is_missing_marker(shape))
            continue
        date_count += count * (parse_date_format(shape) is not None)
        nonmissing_count += count
    return TypeCounts(
        unit_counts, date_count, nonmissing_count, missing_word_count, bound_count, lettered_count, time_count
    )


def has_few_invalid(valid_count: int, invalid_count: int) -> bool:
    """Return whether `invalid_count` is low enough to indicate typos rather than another column type."""
    return valid_count >= 4 * invalid_count or (invalid_count == 1 and valid_count >= 2)


def is_numeric_column(column: Column, numbers: ParsedNumbers) -> bool:
    """Return whether `column` is numeric despite its invalid cells and bounds.

    A column with many distinct numbers tolerates more invalid cells. A few repeated integers with a bound,
    such as 1, 2 and 3+, are classes, and so is one integer with an unknown unit, such as “1 Good”.
    """
    if not column.invalid_texts and not numbers.bound_rows:
        return True
    measured_mask = ~column.missing_mask
    for row_indices in chain.from_iterable(numbers.bound_rows.values()):
        measured_mask[row_indices] = False
    measured_values = column.values[measured_mask]
    distinct_count = len(np.unique(measured_values[:_SAMPLE_SIZE]))
    has_many_values, valid_count = distinct_count > 10, int(np.count_nonzero(~column.missing_mask))
    if not has_many_values and not (measured_values % 1).any():
        if numbers.bound_rows and (
            2 * distinct_count <= len(measured_values) or measured_values.max(initial=0) < 10
        ):
            return False
        if distinct_count == 1 and numbers.unit.isalpha() and not is_known_unit(numbers.unit):
            return False
    invalid_count = len(column.invalid_texts) - _count_summary_labels(column)
    return len(measured_values) > 0 and (
        has_few_invalid(valid_count, invalid_count) or (valid_count > invalid_count and has_many_values)
    )


def _count_summary_labels(column: Column) -> int:
    """Count the invalid cells that label a summary row.

    A total counts in any row. A label such as “N” or “max” counts only if it occurs once, after the last
    number.
    """
    texts, row_indices = column.invalid_texts[-_SAMPLE_SIZE:], column.invalid_rows[-_SAMPLE_SIZE:]
    last_valid_index = np.flatnonzero(~column.missing_mask).max(initial=0)
    return sum(
        keywords.TOTAL.match(keywords.normalize_text(text)) is not None
        or (row_index > last_valid_index and keywords.is_summary_label(text) and texts.count(text) == 1)
        for text, row_index in zip(texts, row_indices.tolist(), strict=True)
    )


def is_identifier_column(name: str, values: Floats, first_chunk: ColumnChunk) -> bool:
    """Return whether `values` are distinct integers whose `name` or format marks them as identifiers."""
    if values[0] % 1 > 0:
        return False
    head_values = values[:50][~np.isnan(values[:50])]
    if len(head_values) < 3 or (head_values % 1).any() or head_values.min() < 0:
        return False
    normalized_name = keywords.normalize_text(re.sub(r"(?<=[a-z])(?=I[Dd]$)", " ", name))
    if (digit_count := _get_digit_width(first_chunk)) > MAX_EXACT_DIGITS:
        return True
    is_code = keywords.IDENTIFIER_NAME.fullmatch(normalized_name) or (
        digit_count > 2 and is_zero_padded([first_chunk])
    )
    if not is_code and name and not keywords.ROW_NUMBER_NAME.fullmatch(normalized_name):
        return False
    valid_values = values[~np.isnan(values)]
    if is_code:
        return not (valid_values % 1).any() and bool(np.diff(np.sort(valid_values)).all())
    steps = np.diff(valid_values)
    if name and normalized_name not in ("n", "index"):  # Deleted rows may leave the numbering discontinuous.
        return bool(steps.min() > 0 and np.mean(steps == 1) >= 0.5)
    return bool(valid_values[0] in (0, 1) and (steps == 1).all())


def is_padded_code_column(values: Floats, first_chunk: ColumnChunk) -> bool:
    """Return whether `values` are zero-padded codes: postal codes (01234) or a few short codes (007).

    Many distinct short values may be bearings or days of the year instead.
    """
    if (
        values[0] % 1 > 0
        or (digit_count := _get_digit_width(first_chunk)) < 3
        or not is_zero_padded([first_chunk])
    ):
        return False
    return digit_count >= 5 or len(np.unique(values[:_SAMPLE_SIZE])) <= _MAX_LOW_CARDINALITY


def is_nominal_code_column(name: str, values: Floats) -> bool:
    """Return whether `name` is a factor such as “variety”, and `values` are its repeated codes 1, 2, 3.

    Two codes give the same model as a number or as a category, so they stay numbers.
    """
    if not keywords.NOMINAL_NAME.fullmatch(keywords.normalize_text(name)):
        return False
    codes, counts = np.unique(values[~np.isnan(values)], return_counts=True)
    if not 3 <= len(codes) <= min(_MAX_LOW_CARDINALITY, counts.sum() / 2):
        return False
    return bool(codes[0] in (0, 1) and (np.diff(codes) == 1).all())


def _get_digit_width(first_chunk: ColumnChunk) -> int:
    """Return the digit count of the first cells if they are integers of equal length, otherwise 0."""
    shapes = set(first_chunk.get_shapes(50)) - {b""}
    return len(shape) if len(shapes) == 1 and (shape := shapes.pop()).isdigit() else 0


def is_zero_padded(chunks: Sequence[ColumnChunk]) -> bool:
    return any(chunk.text and re.search(rb"\0 *0[0-9]", b"\0" + chunk.text) for chunk in chunks)


def is_numeric_code_column(chunks: Sequence[ColumnChunk], type_counts: TypeCounts) -> bool:
    """Return whether a category's cells are all plain numbers.

    These are normalized, so that 1, 1.0 and 1,0 are the same level in every file.
    """
    return (
        type_counts.unit_counts[""] == type_counts.nonmissing_count
        and not type_counts.missing_word_count
        and not type_counts.lettered_count
        and not is_zero_padded(chunks)
    )


def is_date_column(column: Column, is_number_like: bool, chunks: Sequence[ColumnChunk]) -> bool:
    """Return whether `column` holds dates. Number-like cells such as 10.2021 need additional evidence."""
    valid_count = int(np.count_nonzero(~column.missing_mask))
    if not valid_count or not has_few_invalid(valid_count, len(column.invalid_rows)):
        return False
    if not is_number_like or is_zero_padded(chunks):
        return True
    if any(parse_number_format(get_shape(text)) for text in column.invalid_texts):
        return False
    return bool(keywords.DATE_NAME.fullmatch(keywords.normalize_text(column.name))) or has_consecutive_months(
        column.values, min_count=12
    )


def is_numeric_date_column(name: str, values: Floats) -> bool:
    """Return whether `name` indicates dates and `values` are YYYYMMDD, YYYYMM, YYYYWW or serial dates."""
    is_week = keywords.is_week_name(name)
    if not is_week and not keywords.DATE_NAME.fullmatch(keywords.normalize_text(name)):
        return False
    valid_values = values[~np.isnan(values)]
    if not len(valid_values) or np.isnat(convert_numbers_to_dates(valid_values, is_week)).any():
        return False
    if is_week:  # A quantity such as “sales per week” does not keep to a few years.
        return bool(
            valid_values.min() > 1900_00 and valid_values.max() < 2100_00 and not (valid_values % 1).any()
        )
    return any(low <= valid_values.min() and valid_values.max() < high for low, high in _NUMERIC_DATE_RANGES)


def is_duration_column(
    column: Column, chunks: Sequence[ColumnChunk], index: int, columns: Sequence[Column]
) -> bool:
    """Return whether `column`, parsed from cells such as 1:30, is a quantity.

    Ratios such as 1:10 stay text, and so does the time of day that completes a column of repeated dates.
    """
    values, name = column.values[~column.missing_mask], keywords.normalize_text(column.name)
    if not len(values) or not has_few_invalid(len(values), len(column.invalid_rows)):
        return False
    if keywords.DURATION_NAME.search(name):
        return True
    has_time_name = keywords.TIME_NAME.search(name) is not None
    has_repeated_dates = any(
        other.kind == "date"
        and (has_time_name or abs(other_index - index) == 1)
        and len(np.unique(sample := other.values[:_SAMPLE_SIZE])) < 0.9 * len(sample)
        for other_index, other in enumerate(columns)
    )
    if has_repeated_dates and values.min() >= 0 and values.max() <= 24:
        return False
    return (
        has_time_name
        or bool(column.unit)
        or is_zero_padded(chunks)
        or len(np.unique(values[:_SAMPLE_SIZE])) > 10
    )


def is_label_column(raw_levels: Levels) -> bool:
    """Return whether the text is mostly unique, so that it identifies rows rather than grouping them."""
    names = raw_levels.names
    if len(names) == len(raw_levels.codes) > _MAX_LOW_CARDINALITY:
        return True
    nonempty_count = int(np.count_nonzero(raw_levels.codes != (names.index("") if "" in names else -1)))
    if len(names) > _MAX_LOW_CARDINALITY:
        return 2 * len(names) > nonempty_count
    return len(set(map(keywords.normalize_text, names)) - {""}) == nonempty_count >= 5
