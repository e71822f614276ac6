"""Parsing of formatted numbers, and disambiguation of decimal marks and thousands separators."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np

from gmdh_desktop.tables.parsing import string_buffers
from gmdh_desktop.tables.parsing.cells import ColumnChunk, iter_chunk_spans
from gmdh_desktop.tables.parsing.number_formats import (
    FLAG_UNITS,
    INVALID_FORMAT,
    MAX_WEIGHTED_BYTES,
    NumberFormat,
    is_currency,
    parse_bound_format,
    parse_number_format,
)
from gmdh_desktop.tables.units import convert_units, is_known_unit
from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.monitor import Monitor

DECIMAL_MARKS = {"point": ".", "comma": ","}
OTHER_MARK = {".": ",", ",": "."}
_MIN_SCALE_SAMPLE_SIZE = 5
_MAX_SCALE_RATIO = 3


@lru_cache(maxsize=256)
def get_unit_factor(cell_unit: str, column_unit: str) -> float | None:
    """Return the factor from `cell_unit` to `column_unit`, or None unless both are units of one quantity."""
    if cell_unit == column_unit:
        return 1.0
    if not cell_unit or not column_unit or "%" in (cell_unit, column_unit):
        return None
    converted = convert_units(np.array([0.0, 1.0]), cell_unit, column_unit)
    return None if converted is None or converted[0] else float(converted[1])


@dataclass
class ParsedNumbers:
    """A column parsed as numbers, with counts of each mark's unambiguous uses.

    `ambiguous_rows` maps a mark to the rows that are 1,000 times larger if it is a thousands separator.
    `unit_rows` and `bound_rows` hold row indices by other unit, and by "<", ">" or "0" (not detected).
    """

    values: Floats
    unit: str = ""
    is_unit_optional: bool = False
    ambiguous_rows: dict[str, list[Ints]] = field(default_factory=dict)
    decimal_counts: Counter[str] = field(default_factory=Counter)
    thousands_counts: Counter[str] = field(default_factory=Counter)
    flags: set[str] = field(default_factory=set)
    unit_rows: dict[str, list[Ints]] = field(default_factory=dict)
    bound_rows: dict[str, list[Ints]] = field(default_factory=dict)

    def adjust_values(self) -> None:
        """Convert cells in other units, and substitute half of a positive detection limit for “<limit”."""
        for unit, row_groups in self.unit_rows.items():
            with np.errstate(over="ignore"):
                converted = self.values[np.concatenate(row_groups)] * (get_unit_factor(unit, self.unit) or 1)
            self.values[np.concatenate(row_groups)] = np.where(np.isinf(converted), np.nan, converted)
        for row_indices in self.bound_rows.get("<", ()):
            self.values[row_indices] = np.minimum(self.values[row_indices], self.values[row_indices] / 2)

    def infer_decimal_marks(self) -> set[str]:
        """Return the decimal marks that the unambiguous cells use or imply."""
        return {mark for mark, cell_count in self.decimal_counts.items() if cell_count} | {
            OTHER_MARK[mark] for mark in self.thousands_counts
        }

    def resolve_ambiguous(self, mark: str, is_decimal: bool) -> None:
        divisor = (1000 if is_decimal else 1) * (100 if self.unit == "%" else 1)
        for row_indices in self.ambiguous_rows[mark] if divisor != 1000 else ():
            self.values[row_indices] = np.rint(self.values[row_indices] * 1000) / divisor


def parse_numbers(
    chunks: Sequence[ColumnChunk], unit: str, monitor: Monitor, is_unit_optional: bool = False
) -> ParsedNumbers:
    """Parse `chunks`, with NaN for each cell that is not a finite number in `unit`.

    Ambiguous cells still require `resolve_ambiguous`, followed by `adjust_values`.
    """
    is_unit_optional = is_unit_optional or not unit or is_currency(unit)
    numbers = ParsedNumbers(np.empty(sum(chunk.size for chunk in chunks)), unit, is_unit_optional)
    for span, chunk in iter_chunk_spans(chunks):
        monitor.raise_if_cancelled()
        values = numbers.values[span]
        values[:] = np.nan if chunk.numbers is None else chunk.numbers
        if not is_unit_optional:
            values[values != 0] = np.nan
        if chunk.text:
            text = chunk.text if chunk.text.isascii() else chunk.text.replace("−".encode(), b"-")
            parsed_values = _parse_chunk(numbers, text, span)
            np.copyto(values, parsed_values, where=parsed_values == parsed_values)
    numbers.values[np.isinf(numbers.values)] = np.nan
    return numbers


def _parse_cell_format(shape: str, column_unit: str) -> NumberFormat:
    number_format = parse_number_format(shape) or parse_bound_format(shape)
    if number_format is None:
        return INVALID_FORMAT
    if not column_unit and number_format.unit in FLAG_UNITS:
        return replace(number_format, unit="", flag=number_format.unit)
    if number_format.bound and not number_format.unit:
        return replace(number_format, unit=column_unit)
    is_convertible = not number_format.unit or get_unit_factor(number_format.unit, column_unit)
    return number_format if is_convertible else INVALID_FORMAT


def _parse_chunk(numbers: ParsedNumbers, text: bytes, span: slice) -> Floats:
    """Return the values in `text`, and update the mark counts and ambiguous rows of `numbers`."""
    shapes, codes = ColumnChunk(span.stop - span.start, text).factorize_shapes()
    formats = [_parse_cell_format(shape, numbers.unit) for shape in shapes]
    parameter_matrix = np.array([number_format.parameters for number_format in formats])
    values = _compute_values(text, formats, parameter_matrix, codes)
    ambiguous_mask = np.abs(values) >= parameter_matrix[:, -1].take(codes)
    if not numbers.is_unit_optional:
        unitless_mask = np.array([not number_format.unit for number_format in formats])[codes]
        values[unitless_mask & (values != 0)] = np.nan  # Only zero is the same in any unit.
        ambiguous_mask &= ~unitless_mask
        formats = [number_format if number_format.unit else INVALID_FORMAT for number_format in formats]
    if numbers.unit == "%":
        values[~ambiguous_mask] /= 100
    row_indices = ambiguous_mask.nonzero()[0]
    ambiguous_counts = np.bincount(codes[row_indices], minlength=len(formats)).tolist()
    for code, (number_format, cell_count, ambiguous_count) in enumerate(
        zip(formats, np.bincount(codes).tolist(), ambiguous_counts, strict=True)
    ):
        if number_format.flag:
            numbers.flags.add(number_format.flag)
        if number_format.unit not in ("", numbers.unit):
            numbers.unit_rows.setdefault(number_format.unit, []).append(
                np.flatnonzero(codes == code) + span.start
            )
        if number_format.bound:
            numbers.bound_rows.setdefault(number_format.bound, []).append(
                np.flatnonzero(codes == code) + span.start
            )
        if number_format.decimal_mark:
            numbers.decimal_counts[number_format.decimal_mark] += cell_count - ambiguous_count
        if number_format.thousands_separator in OTHER_MARK:
            numbers.thousands_counts[number_format.thousands_separator] += cell_count
    marks = dict.fromkeys(
        number_format.decimal_mark
        for number_format, ambiguous_count in zip(formats, ambiguous_counts, strict=True)
        if ambiguous_count
    )
    for mark in marks:
        mark_rows = (
            row_indices
            if len(marks) == 1
            else row_indices[
                np.array([number_format.decimal_mark == mark for number_format in formats])[
                    codes[row_indices]
                ]
            ]
        )
        numbers.ambiguous_rows.setdefault(mark, []).append(mark_rows + span.start)
    return values


def _compute_values(
    text: bytes, formats: list[NumberFormat], parameter_matrix: Floats, codes: Ints
) -> Floats:
    """Return correctly rounded values: up to 15 digits form an exact integer, which is divided once."""
    byte_matrix = string_buffers.to_byte_matrix(text, max(number_format.length for number_format in formats))
    digits = byte_matrix[:, :MAX_WEIGHTED_BYTES] - np.float64(ord("0"))
    magnitudes: Floats = np.einsum(
        "ij,ij->i", digits, parameter_matrix[:, : digits.shape[1]].take(codes, axis=0)
    )
    for code, number_format in enumerate(formats):
        if number_format.byte_indices is not None:
            row_indices = np.flatnonzero(codes == code)
            literal_bytes = byte_matrix[row_indices].take(number_format.byte_indices, axis=1)
            literal_bytes[literal_bytes == ord(",")] = ord(".")
            with np.errstate(over="ignore"):
                magnitudes[row_indices] = literal_bytes.view(f"S{literal_bytes.shape[1]}")[:, 0].astype(float)
    return magnitudes / parameter_matrix[:, -2].take(codes)


def parse_numbers_with_omitted_unit(
    chunks: Sequence[ColumnChunk], unit_counts: Counter[str], monitor: Monitor
) -> ParsedNumbers | None:
    """Parse a column in which only some cells state the unit, or return None unless the rest agree in scale.

    The scale matters because 12 is ambiguous in a column with 15% or 5k.
    """
    if len(unit_counts) != 2 or "" not in unit_counts:
        return None
    unit = max(unit_counts)
    # One letter may be a flag, a multiplier or part of a code.
    if is_currency(unit) or not (unit == "%" or (len(unit) > 1 and is_known_unit(unit))):
        return None
    has_unit = ~np.isnan(parse_numbers(chunks, unit, monitor).values)
    numbers = parse_numbers(chunks, unit, monitor, is_unit_optional=True)
    # Percentages are divided by 100, so a few of them must not rescale a column of plain numbers.
    if unit == "%" and 2 * np.count_nonzero(has_unit) < np.count_nonzero(~np.isnan(numbers.values)):
        return None
    magnitudes = np.abs(numbers.values)
    smaller, larger = sorted((magnitudes[mask & (magnitudes > 0)] for mask in (has_unit, ~has_unit)), key=len)
    if numbers.ambiguous_rows or not len(smaller) or len(larger) < _MIN_SCALE_SAMPLE_SIZE:
        return None
    low, high = np.quantile(larger, [0.05, 0.95])
    return (
        numbers
        if low / _MAX_SCALE_RATIO <= smaller.min() and smaller.max() <= high * _MAX_SCALE_RATIO
        else None
    )


def select_dominant_unit(unit_counts: Counter[str]) -> str:
    """Return the column's unit, given the cell count of each unit in `unit_counts`."""
    ranked = sorted(unit_counts, key=lambda unit: (-unit_counts[unit], unit))
    if ranked and not ranked[0]:
        return next(filter(is_currency, ranked), "")
    return ranked[0] if ranked else ""


def is_decimal_mark(
    mark: str, numbers: ParsedNumbers, requested_mark: str, other_marks: set[str], default_mark: str
) -> bool | None:
    """Return whether `mark` is the decimal mark in the ambiguous cells, or None if the user must choose.

    In order of precedence: the column's unambiguous cells, `requested_mark`, `other_marks` from the other
    columns, and the separator's `default_mark`. One or two unambiguous cells among many ambiguous ones may be
    typos.
    """
    decimal_count, thousands_count = numbers.decimal_counts[mark], numbers.thousands_counts[mark]
    min_count = min(3, sum(map(len, numbers.ambiguous_rows.get(mark, ()))) / 10)
    if bool(decimal_count) != bool(thousands_count) and decimal_count + thousands_count >= min_count:
        return bool(decimal_count)
    if requested_mark:
        return mark == requested_mark
    if column_marks := numbers.infer_decimal_marks():
        return (
            True
            if column_marks == {mark}
            and (other_marks == column_marks or (not other_marks and default_mark == mark))
            else None
        )
    if len(other_marks) == 1:
        return mark in other_marks
    return True if not other_marks and default_mark == mark else None
