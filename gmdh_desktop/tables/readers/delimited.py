"""Reader for CSV, TSV, fixed-width text and pasted cells.

The first rows are always read as text to detect the layout. Columns that hold plain numbers in those rows are
then converted by pandas, which is many times faster.
"""

import csv
import io
import math
import re
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import chain, islice
from typing import BinaryIO, TextIO

from gmdh_desktop.tables.limits import MAX_ROWS, MAX_THREADS, check_shape, compute_block_rows
from gmdh_desktop.tables.parsing.numerals import DECIMAL_MARKS
from gmdh_desktop.tables.readers.blocks import BlockReader
from gmdh_desktop.tables.readers.fixed_width import (
    detect_column_boundaries,
    split_fixed_width,
    strip_comments,
)
from gmdh_desktop.tables.readers.html_tables import is_markup, read_html
from gmdh_desktop.tables.readers.ragged_rows import check_rows
from gmdh_desktop.tables.readers.separators import (
    detect_separator,
    detect_separator_from_names,
    parse_separator_directive,
    split_lines,
)
from gmdh_desktop.tables.structure.grid import READING_MESSAGE, Grid
from gmdh_desktop.tables.structure.layout import HEAD_ROWS, Layout, detect_layout
from gmdh_desktop.tables.structure.row_profiles import is_number_or_date
from gmdh_desktop.tables.table import ENCODINGS, ReadOptions, make_not_a_table_error
from gmdh_engine.errors import DataError
from gmdh_engine.i18n import get_current_language, make_text
from gmdh_engine.monitor import Monitor
from gmdh_engine.parallel import map_parallel

_MAX_HEAD_CHARACTERS = 200_000
_MIN_HEAD_ROWS = 20
_MAX_LINE_LENGTH = 2_000_000
_MAX_BLOCK_LENGTH = 16_000_000
_CHARACTERS_PER_READ = 1_000_000  # Decoding holds the GIL.
_MAX_LINES_PER_CELL = 200
_SAMPLE_BYTES = 1 << 16
_SIGNATURE_LENGTH = 200
_CYRILLIC_BYTE = re.compile(rb"[\xb9\xc0-\xff]")  # № and the basic alphabet in Windows-1251.
_MIN_PANDAS_BYTES = 300_000  # A smaller file is parsed in less time than importing pandas takes.
_DEFAULT_DECIMALS = {"semicolon": "comma", "comma": "point", "space": "point"}


def detect_encoding(file: BinaryIO) -> str:
    """Detect the encoding from the first non-ASCII lines, since numeric rows would dilute the sample."""
    import chardet

    samples = iter(lambda: file.read(_SAMPLE_BYTES), b"")
    sample = next((sample for sample in samples if not sample.isascii() or b"\0" in sample), b"")
    if b"\0" not in sample:
        sample = b"".join(line for line in sample.splitlines(keepends=True) if not line.isascii())
    latin_encoding = "cp1254" if get_current_language().code == "tr" else "cp1252"
    candidates = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", latin_encoding]
    if _CYRILLIC_BYTE.search(sample):  # Signs alone, as in µg/m³, carry no statistical evidence.
        candidates.append("cp1251")
    detection = chardet.detect(
        sample, include_encodings=candidates, compat_names=False, no_match_encoding=latin_encoding
    )
    if detection["encoding"] is None:
        raise make_not_a_table_error()
    return detection["encoding"].removesuffix("-sig")


class TextReader:
    """Reads a text table from a seekable binary stream."""

    def __init__(self, file: BinaryIO, options: ReadOptions, monitor: Monitor) -> None:
        self._file, self._options, self._monitor = file, options, monitor
        self._size = file.seek(0, io.SEEK_END)
        file.seek(0)
        self._encoding = options.encoding or detect_encoding(file)

    def read(self, as_text: bool = False) -> Grid:
        """Read the file into a grid. If `as_text` is True, no cell is converted to a number."""
        self._file.seek(0)
        stream = io.TextIOWrapper(self._file, "utf-8-sig" if self._encoding == "utf-8" else self._encoding)
        try:
            has_markup = is_markup(stream.read(_SIGNATURE_LENGTH))
            stream.seek(0)
            if has_markup:
                return read_html(stream, self._options, self._encoding, self._monitor)
            grid = self._read(stream, as_text or self._size < _MIN_PANDAS_BYTES)
        except UnicodeError:
            raise DataError(
                "encoding",
                make_text(
                    "The text cannot be read as {encoding}. Choose another encoding.",
                    encoding=ENCODINGS[self._encoding],
                ),
            ) from None
        except csv.Error:
            raise DataError(
                "open_quote", make_text("A cell is too long. Look for a quotation mark that is never closed.")
            ) from None
        finally:
            stream.detach()
        return grid or self.read(as_text=True)

    def _read(self, stream: TextIO, as_text: bool) -> Grid | None:
        """Return the grid, or None if later rows differ too much from the first ones to use pandas."""
        lines = _iter_lines(stream)
        sample = _read_head_lines(lines, min(self._options.header_row or 0, MAX_ROWS))
        declared_separator = parse_separator_directive(sample[0]) if sample else None
        if declared_separator:
            sample[0] = "\n"
        preamble_row_count = max((self._options.header_row or 0) - 1, 0)
        separator = (
            self._options.separator
            or declared_separator
            or detect_separator_from_names(sample[preamble_row_count:], self._options.kinds)
            or detect_separator(sample[preamble_row_count:])
        )
        if separator == "space":
            sample = strip_comments(sample)
        rows = split_lines(chain(sample, lines), separator)
        head = list(islice(rows, len(sample)))
        check_shape(0, max(map(len, head), default=0))
        layout = detect_layout(head, self._options.header_row, self._options.kinds)
        if separator == "space" and (boundaries := detect_column_boundaries(sample, head, layout)):
            rows = split_fixed_width(chain(sample, lines), boundaries, layout.preamble_row_count)
            head, as_text = list(islice(rows, len(sample))), True
            layout = detect_layout(head, self._options.header_row, self._options.kinds)
        body = head[layout.data_start :]
        layout = _add_row_name_column(layout, body, separator)
        resolved_options = ReadOptions(
            header_row=layout.header_row, separator=separator, encoding=self._encoding
        )
        default_decimal = (_DEFAULT_DECIMALS | self._options.default_decimals).get(separator, "")
        grid = Grid(layout, resolved_options, default_mark=DECIMAL_MARKS.get(default_decimal, ""))
        column_count = len(layout.names) or next((len(row) for row in body if any(row)), 0)
        while body := body + list(
            islice(rows, max(compute_block_rows(column_count, in_python=True) - len(body), 0))
        ):
            check_rows(body, grid.next_file_row, column_count, separator)
            grid.add_rows([row[:column_count] for row in body])
            body = []
            self._report_progress()
            if grid.row_count and not as_text:
                max_field_count = max(map(len, [layout.names, *head[layout.data_start :]]))
                reader = BlockReader.from_sample(
                    grid, self._options, separator, column_count, max_field_count - column_count
                )
                mean_line_length = sum(map(len, sample[-_MIN_HEAD_ROWS:])) / len(sample[-_MIN_HEAD_ROWS:])
                return self._read_blocks(
                    _iter_blocks(stream, round(compute_block_rows(column_count) * mean_line_length)),
                    reader,
                    grid,
                )
        return grid

    def _read_blocks(self, raw_blocks: Iterator[bytes], reader: BlockReader, grid: Grid) -> Grid | None:
        grid.parsed_mark = reader.decimal_mark
        with closing(map_parallel(reader.read, raw_blocks, MAX_THREADS)) as blocks:
            for block in blocks:
                if block is None:
                    return None
                grid.add_block(block)
                self._report_progress()
        return grid

    def _report_progress(self) -> None:
        self._monitor.raise_if_cancelled()
        self._monitor.report(READING_MESSAGE, self._file.tell() / max(self._size, 1))


def _iter_lines(stream: TextIO) -> Iterator[str]:
    while line := stream.readline(_MAX_LINE_LENGTH):
        if len(line) == _MAX_LINE_LENGTH:
            raise DataError("too_large", make_text("A line is too long for a table. Check the file."))
        yield line


def _iter_blocks(stream: TextIO, length: int) -> Iterator[bytes]:
    """Yield blocks of complete rows as UTF-8. pandas rejects a block that still ends inside quotes."""
    lines = _iter_lines(stream)
    length = min(length, _MAX_BLOCK_LENGTH)
    read_count = math.ceil(length / _CHARACTERS_PER_READ)
    while True:
        parts = [stream.read(length // read_count).encode() for _ in range(read_count)]
        if not parts[0]:
            return
        parts.append(next(lines, "").encode())
        quote_count = sum(part.count(b'"') for part in parts if b'"' in part)
        while quote_count % 2 and len(parts) < read_count + _MAX_LINES_PER_CELL:
            parts.append(next(lines, "").encode())
            quote_count += parts[-1].count(b'"')
        yield b"".join(parts)


def _read_head_lines(lines: Iterator[str], header_row: int) -> list[str]:
    sample, character_count = list(islice(lines, header_row)), 0
    for line_number, line in enumerate(islice(lines, HEAD_ROWS), 1):
        sample.append(line)
        character_count += len(line)
        if character_count > _MAX_HEAD_CHARACTERS and line_number >= _MIN_HEAD_ROWS:
            break
    return sample


def _add_row_name_column(layout: Layout, body: list[list[str]], separator: str) -> Layout:
    """Prepend an empty name if the rows have R-style row names, for which the header has no field."""
    rows = [row for row in body if row]
    if not layout.names or len(rows) < 2 or any(len(row) != len(layout.names) + 1 for row in rows):
        return layout
    first_cells = [row[0] for row in rows]
    has_row_numbers = first_cells == [str(index + 1) for index in range(len(rows))]
    has_row_labels = (
        separator != "comma"
        and len(set(first_cells)) == len(rows)
        and not any(map(is_number_or_date, first_cells))
    )
    if (has_row_numbers or has_row_labels) and any(row[-1] for row in rows):
        return replace(layout, names=("", *layout.names))
    return layout
