"""Convert a grid of raw cells to typed columns, with a note on each non-obvious conversion."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gmdh_desktop.tables.date_columns import correct_dates, make_date_order_error
from gmdh_desktop.tables.limits import MAX_THREADS
from gmdh_desktop.tables.notes import describe_numbers
from gmdh_desktop.tables.parsing import keywords, type_inference
from gmdh_desktop.tables.parsing.categories import factorize_chunks, normalize_levels
from gmdh_desktop.tables.parsing.cells import ColumnChunk, format_raw_cell, get_raw_text, iter_chunk_spans
from gmdh_desktop.tables.parsing.dates import convert_numbers_to_dates, parse_dates
from gmdh_desktop.tables.parsing.durations import parse_durations
from gmdh_desktop.tables.parsing.missing_codes import (
    describe_missing_codes,
    find_missing_codes,
    substitute_non_detects,
)
from gmdh_desktop.tables.parsing.number_formats import MAX_EXACT_DIGITS
from gmdh_desktop.tables.parsing.numerals import (
    DECIMAL_MARKS,
    OTHER_MARK,
    ParsedNumbers,
    is_decimal_mark,
    parse_numbers,
    parse_numbers_with_omitted_unit,
    select_dominant_unit,
)
from gmdh_desktop.tables.structure.grid import Grid
from gmdh_desktop.tables.structure.raw_columns import RawColumn
from gmdh_desktop.tables.table import (
    DECIMALS,
    AmbiguousFormatError,
    Column,
    Note,
    ReadOptions,
    Table,
)
from gmdh_desktop.tables.units import FRACTION_UNIT
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.monitor import Monitor
from gmdh_engine.parallel import map_parallel

_MIN_PARALLEL_ROWS = 50_000


class RawTextRequiredError(Exception):
    """Raised when cells that pandas already converted to numbers are needed as raw text."""


@dataclass
class _PendingColumn:
    """A numeric column whose ambiguous cells are resolved after all columns are parsed."""

    chunks: list[ColumnChunk]
    numbers: ParsedNumbers
    column: Column
    kind: str


@dataclass
class ColumnReader:
    """Parses the columns of one grid. `partial_table` maps row indices to the file's row numbers."""

    grid: Grid
    partial_table: Table
    options: ReadOptions
    monitor: Monitor
    notes: list[Note] = field(default_factory=list)
    decimal_marks: set[str] = field(default_factory=set)
    date_orders: set[str] = field(default_factory=set)
    duration_names: set[str] = field(default_factory=set)
    missing_codes: dict[str, tuple[float, ...]] = field(default_factory=dict)
    _time_names: set[str] = field(default_factory=set)

    def read(self, raw_columns: Sequence[RawColumn]) -> tuple[Column, ...]:
        raw_columns = [
            replace(column, chunks=[chunk.convert_full_width_numbers() for chunk in column.chunks])
            for column in raw_columns
        ]
        # Parsing short columns mostly holds the GIL, so threads would not help.
        thread_count = MAX_THREADS if self.grid.row_count >= _MIN_PARALLEL_ROWS else 1
        parsed_columns = []
        with closing(map_parallel(self._parse_column, raw_columns, thread_count)) as columns:
            for column in columns:
                parsed_columns.append(column)
                self.monitor.report(make_text("Reading the columns"), len(parsed_columns) / len(raw_columns))
        resolved_columns = list(self._resolve_columns(parsed_columns))
        for index, raw_column in enumerate(raw_columns):
            column = self._try_parse_durations(raw_column, index, resolved_columns) or resolved_columns[index]
            has_header_unit = column.kind == "number" and raw_column.unit and not column.unit
            resolved_columns[index] = replace(column, unit=raw_column.unit) if has_header_unit else column
        return tuple(resolved_columns)

    def _parse_column(self, raw_column: RawColumn) -> Column | _PendingColumn:
        name, chunks, is_named = raw_column.name, raw_column.chunks, raw_column.is_named
        kind = self.options.kinds.get(name) or self.grid.kinds.get(name)
        type_counts = type_inference.count_cell_types(chunks)
        column: Column | _PendingColumn | None = None
        if kind in (None, "number") and 5 * type_counts.time_count > type_counts.nonmissing_count:
            self._time_names.add(name)
        if kind == "date" or (kind is None and 2 * type_counts.date_count > type_counts.nonmissing_count):
            column = self._try_parse_dates(name, chunks, type_counts, is_forced=kind is not None)
        if column is None:
            column = self._try_parse_numbers(name, chunks, type_counts, kind, is_named)
        return column or self._parse_text(name, chunks, kind)

    def _resolve_columns(self, parsed_columns: list[Column | _PendingColumn]) -> tuple[Column, ...]:
        pending_columns = [pending for pending in parsed_columns if isinstance(pending, _PendingColumn)]
        mark_counts = Counter(
            mark for pending in pending_columns for mark in pending.numbers.infer_decimal_marks()
        )
        ambiguous_marks = {mark for pending in pending_columns for mark in pending.numbers.ambiguous_rows}
        self.decimal_marks |= mark_counts.keys()
        # If both marks occur in ambiguous cells, one of them groups thousands, so the default does not apply.
        default_mark = self.grid.default_mark if len(ambiguous_marks) < 2 else ""
        return tuple(
            self._resolve_column(item, _get_other_columns_marks(mark_counts, item.numbers), default_mark)
            if isinstance(item, _PendingColumn)
            else item
            for item in parsed_columns
        )

    def _try_parse_dates(
        self, name: str, chunks: list[ColumnChunk], type_counts: type_inference.TypeCounts, is_forced: bool
    ) -> Column | None:
        if is_forced and 2 * type_counts.date_count <= type_counts.nonmissing_count:
            values = parse_numbers(chunks, "", self.monitor).values
            dates = convert_numbers_to_dates(values, keywords.is_week_name(name))
            return self._build_column(name, "date", dates, chunks)
        candidates = parse_dates(chunks, self.monitor, keywords.is_week_name(name))
        order = candidates.choose_order(self.options.date_order)
        first = next(iter(candidates.by_order.values()))
        column = self._build_column(
            name, "date", first if order is None else candidates.by_order[order], chunks
        )
        if not is_forced and not type_inference.is_date_column(column, candidates.is_number_like, chunks):
            return None
        describe_cell = partial(self._get_cell_fields, name, chunks)
        if order is None:
            raise make_date_order_error(candidates, describe_cell)
        for message in correct_dates(name, column.values, candidates, self.options.century, describe_cell):
            self._add_note(name, message)
        self.date_orders.update({order} - {""})
        return column

    def _try_parse_durations(
        self, raw_column: RawColumn, index: int, columns: Sequence[Column]
    ) -> Column | None:
        """Parse cells such as 1:30 last, because the other `columns` tell a time of day from a duration."""
        if (name := raw_column.name) not in self._time_names:
            return None
        values, unit = parse_durations(raw_column.chunks)
        column = replace(self._build_column(name, "number", values, raw_column.chunks), unit=unit)
        is_declared = raw_column.has_duration_format or name in self.options.kinds
        if not is_declared and not type_inference.is_duration_column(
            column, raw_column.chunks, index, columns
        ):
            return None
        self.duration_names.add(name)
        row_index = int(np.argmax(values % 1 > 0))
        message = make_text(
            "The times in “{column}” were read as numbers: “{text}” in row {row:d} is {value}.",
            value=f"{values[row_index]:.4g} {unit}".strip(),
            **self._get_cell_fields(name, raw_column.chunks, row_index),
        )
        self._add_note(name, message)
        return column

    def _try_parse_numbers(
        self,
        name: str,
        chunks: list[ColumnChunk],
        type_counts: type_inference.TypeCounts,
        kind: str | None,
        is_named: bool,
    ) -> Column | _PendingColumn | None:
        if kind == "label" or (
            kind == "category" and not type_inference.is_numeric_code_column(chunks, type_counts)
        ):
            return None
        numbers = parse_numbers_with_omitted_unit(chunks, type_counts.unit_counts, self.monitor)
        if numbers is None:
            if kind is None and not type_counts.may_be_numeric:
                return None
            numbers = parse_numbers(chunks, select_dominant_unit(type_counts.unit_counts), self.monitor)
        if kind != "category":
            substitute_non_detects(chunks, numbers)
        column = self._build_column(name, "number", numbers.values, chunks)
        if kind == "category" and (len(column.invalid_rows) or numbers.bound_rows):
            return None
        if kind is None and not type_inference.is_numeric_column(column, numbers):
            return None
        if kind is None and not numbers.unit and not numbers.ambiguous_rows:
            if type_inference.is_identifier_column(name if is_named else "", numbers.values, chunks[0]):
                if (
                    type_inference.is_zero_padded(chunks)
                    or np.nanmax(numbers.values) >= 10**MAX_EXACT_DIGITS
                    or column.invalid_texts
                ):
                    return self._parse_text(name, chunks, "label")
                kind = "label"
            elif type_inference.is_numeric_date_column(name, numbers.values):
                self._add_note(name, make_text("The numbers in “{column}” were read as dates.", column=name))
                return replace(
                    column,
                    kind="date",
                    values=convert_numbers_to_dates(numbers.values, keywords.is_week_name(name)),
                )
            elif type_inference.is_padded_code_column(numbers.values, chunks[0]):
                return None
            elif not column.invalid_texts and type_inference.is_nominal_code_column(name, numbers.values):
                message = make_text(
                    "The numbers in “{column}” were read as codes of a category.", column=name
                )
                self._add_note(name, message)
                kind = "category"
        return _PendingColumn(chunks, numbers, column, kind or "number")

    def _resolve_column(self, pending: _PendingColumn, other_marks: set[str], default_mark: str) -> Column:
        self.monitor.raise_if_cancelled()
        name, numbers = pending.column.name, pending.numbers
        requested_mark = DECIMAL_MARKS.get(self.options.decimal or "", "")
        parsed_mark = self.grid.parsed_mark
        if (
            parsed_mark
            and not is_decimal_mark(parsed_mark, numbers, requested_mark, other_marks, default_mark)
            and _has_fractions(pending.chunks)
        ):
            raise RawTextRequiredError
        for mark, row_groups in numbers.ambiguous_rows.items():
            is_decimal, row_index = (
                is_decimal_mark(mark, numbers, requested_mark, other_marks, default_mark),
                int(row_groups[0][0]),
            )
            if is_decimal is None:
                message = make_text(
                    "The number “{text}” in “{column}”, row {row:d}, can be read in two ways. "
                    "Choose the decimal mark.",
                    **self._get_cell_fields(name, pending.chunks, row_index),
                )
                raise AmbiguousFormatError(message, "decimal", DECIMALS)
            numbers.resolve_ambiguous(mark, is_decimal)
            self.decimal_marks.add(mark if is_decimal else OTHER_MARK[mark])
            if not is_decimal and not requested_mark and not numbers.thousands_counts[mark]:
                message = make_text(
                    "“{text}” in “{column}”, row {row:d}, was read as {value}, "
                    "to agree with the other columns.",
                    value=format_raw_cell(numbers.values[row_index]),
                    **self._get_cell_fields(name, pending.chunks, row_index),
                )
                self.notes.append(Note(message, name, row_index))
        if pending.kind != "number":
            parts = (numbers.values[span] for span, _ in iter_chunk_spans(pending.chunks))
            return self._encode_levels(
                name, [ColumnChunk(len(part), numbers=part) for part in parts], pending.kind
            )
        numbers.adjust_values()
        for message in describe_numbers(name, numbers):
            self._add_note(name, message)
        self._remove_missing_codes(name, numbers.values)
        return replace(pending.column, unit=FRACTION_UNIT if numbers.unit == "%" else numbers.unit)

    def _remove_missing_codes(self, name: str, values: NDArray[np.float64]) -> None:
        if (candidates := self.options.parse_missing_codes()) is None:
            default_codes = self.options.default_missing_codes
            known_names = keywords.match_names(default_codes, [name]) if default_codes else ()
            candidates = (
                *find_missing_codes(values),
                *(code for key in known_names for code in default_codes[key]),
            )
        if codes := tuple(code for code in sorted(set(candidates)) if code in values):
            values[np.isin(values, codes)] = np.nan
            self.missing_codes[name] = codes
            self._add_note(name, describe_missing_codes(name, [f"{code:.7g}" for code in codes]))

    def _parse_text(self, name: str, chunks: list[ColumnChunk], kind: str | None) -> Column:
        if self.grid.parsed_mark is not None and any(chunk.numbers is not None for chunk in chunks):
            raise RawTextRequiredError
        return self._encode_levels(name, chunks, kind)

    def _encode_levels(self, name: str, chunks: list[ColumnChunk], kind: str | None) -> Column:
        raw_levels = factorize_chunks(chunks, self.monitor)
        kind = kind or ("label" if type_inference.is_label_column(raw_levels) else "category")
        levels = normalize_levels(raw_levels, kind == "category", self.monitor)
        if levels.merged_variants:
            message = make_text(
                "In “{column}”, other spellings of the same value were joined: {texts}.",
                column=name,
                texts=levels.merged_variants,
            )
            self._add_note(name, message)
        return Column(name, kind, levels.codes, levels.names)

    def _build_column(self, name: str, kind: str, values: NDArray[Any], chunks: list[ColumnChunk]) -> Column:
        """Build a column, recording as invalid each cell that failed to parse and is not a missing-value
        marker.
        """
        invalid_rows: list[int] = []
        invalid_texts: list[str] = []
        missing_mask = np.isnan(values)
        for span, chunk in iter_chunk_spans(chunks if missing_mask.any() else []):
            self.monitor.raise_if_cancelled()
            if len(row_indices := np.flatnonzero(missing_mask[span] & chunk.get_nonempty_mask())):
                texts = chunk.select(row_indices).to_texts()
                stripped_by_text = {
                    text: text.strip() for text in set(texts) if not keywords.is_missing_marker_or_word(text)
                }
                invalid_rows += (
                    span.start + row_index
                    for row_index, text in zip(row_indices.tolist(), texts, strict=True)
                    if text in stripped_by_text
                )
                invalid_texts += (stripped_by_text[text] for text in texts if text in stripped_by_text)
        return Column(name, kind, values, (), np.array(invalid_rows, np.intp), tuple(invalid_texts))

    def _get_cell_fields(self, name: str, chunks: list[ColumnChunk], row_index: int) -> dict[str, object]:
        return {
            "column": name,
            "text": get_raw_text(chunks, row_index).strip(),
            "row": self.partial_table.get_file_row_number(row_index),
        }

    def _add_note(self, name: str, message: TranslatableText) -> None:
        self.notes.append(Note(message, name))


def _get_other_columns_marks(mark_counts: Counter[str], numbers: ParsedNumbers) -> set[str]:
    column_marks = numbers.infer_decimal_marks()
    return {mark for mark, column_count in mark_counts.items() if column_count > (mark in column_marks)}


def _has_fractions(chunks: list[ColumnChunk]) -> bool:
    converted = (chunk.numbers for chunk in chunks if chunk.numbers is not None)
    return any((np.floor(values) < values).any() for values in converted)
