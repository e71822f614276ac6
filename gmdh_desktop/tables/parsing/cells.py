"""Raw cells, before type inference.

The text of many cells is stored in one byte buffer and is parsed by *shape*: the text with every digit
replaced by 0. A million numbers or dates have only a few shapes, so each shape is parsed once and its cells
are converted in one vectorized operation.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from gmdh_desktop.tables.parsing import string_buffers
from gmdh_engine.arrays import Floats, Ints, Mask

type Cell = str | float
type Row = Sequence[Cell]

_DIGITS_TO_ZERO = bytes.maketrans(b"123456789", b"0" * 9)
_FULL_WIDTH_TO_ASCII = {code + 0xFEE0: code for code in range(0x21, 0x7F)} | {0x3000: 0x20}
_FULL_WIDTH_UTF8_PREFIX = b"\xef\xbc"
# A cell without letters, such as a number or a date.
_LETTERLESS_CELL = re.compile(r"(?<![^\0])(?:[^\w\0]|\d)+(?![^\0])")


def convert_full_width(text: str) -> str:
    """Return `text` with the full-width forms of East Asian keyboards, such as Ａ and １, in ASCII."""
    return text.translate(_FULL_WIDTH_TO_ASCII)


def get_shape(text: str) -> str:
    return text.encode().translate(_DIGITS_TO_ZERO).decode()


def get_byte_span(match: re.Match[str], group: str) -> slice:
    """Return the span of `group` in `match` as UTF-8 byte offsets."""
    start, end = (len(match.string[:position].encode()) for position in match.span(group))
    return slice(start, end)


def format_raw_cell(cell: Cell) -> str:
    return cell if isinstance(cell, str) else repr(float(cell) + 0.0).removesuffix(".0")


@dataclass(frozen=True)
class ColumnChunk:
    """Consecutive raw cells of one column. `text` is UTF-8 with a NUL between cells.

    `numbers` holds the cells that the source stored as numbers, and NaN for the others.
    """

    size: int
    text: bytes | None = None
    numbers: Floats | None = None

    @staticmethod
    def from_texts(texts: Sequence[str]) -> ColumnChunk:
        joined = "\0".join(texts)
        if joined.count("\0") >= len(texts):
            joined = "\0".join(text.replace("\0", "") for text in texts)
        return ColumnChunk(len(texts), joined.encode(errors="replace"))

    @staticmethod
    def from_cells(cells: Sequence[Any]) -> ColumnChunk:
        """Create a chunk from any mix of strings and floats."""
        types = set(map(type, cells))
        if types == {str}:
            return ColumnChunk.from_texts(cells)
        if str not in types:
            return ColumnChunk(len(cells), numbers=np.array(cells, float))
        text = ColumnChunk.from_texts([cell if isinstance(cell, str) else "" for cell in cells]).text
        return ColumnChunk(
            len(cells), text, np.array([np.nan if isinstance(cell, str) else cell for cell in cells])
        )

    def convert_full_width_numbers(self) -> ColumnChunk:
        """Return the chunk with its full-width numbers and dates in ASCII. Words keep their spelling."""
        if not self.text or self.text.isascii() or _FULL_WIDTH_UTF8_PREFIX not in self.text:
            return self
        text = _LETTERLESS_CELL.sub(lambda cell: convert_full_width(cell[0]), self.text.decode())
        return ColumnChunk(self.size, text.encode(), self.numbers)

    def to_texts(self) -> list[str]:
        texts = [""] * self.size if self.text is None else self.text.decode().split("\0")
        if self.numbers is not None:
            for row_index in np.flatnonzero(~np.isnan(self.numbers)).tolist():
                texts[row_index] = format_raw_cell(self.numbers[row_index])
        return texts

    def to_cells(self) -> list[Cell]:
        cells: list[Cell] = [*self._buffer.decode().split("\0")]
        if self.numbers is None:
            return cells
        return [
            number if number == number else cell
            for cell, number in zip(cells, self.numbers.tolist(), strict=True)
        ]

    def factorize_texts(self) -> tuple[list[str], Ints]:
        """Return the texts in order of first occurrence, and each cell's index into them.

        The texts are not deduplicated if the chunk has numeric cells.
        """
        if self.numbers is not None:
            return self.to_texts(), np.arange(self.size)
        buffer, codes = string_buffers.factorize(self._buffer, self.size)
        return buffer.decode().split("\0"), codes

    def get_nonempty_mask(self) -> Mask:
        nonempty_mask = np.zeros(self.size, bool) if self.numbers is None else ~np.isnan(self.numbers)
        if self.text:
            nonempty_mask |= np.diff(string_buffers.find_offsets(self.text)) > 1
        return nonempty_mask

    def select(self, row_indices: Ints) -> ColumnChunk:
        text = self.text
        if text is not None:
            offsets = string_buffers.find_offsets(text)
            spans = map(
                slice, offsets[row_indices].tolist(), (offsets[row_indices + 1] - 1).tolist(), strict=True
            )
            text = b"\0".join(map(text.__getitem__, spans))
        return ColumnChunk(
            len(row_indices), text, None if self.numbers is None else self.numbers[row_indices]
        )

    def get_shapes(self, max_count: int = -1) -> list[bytes]:
        """Return the shapes of the text cells, limited to the first `max_count` unless it is negative."""
        if self.text is None:
            return []
        if not 0 <= max_count < self.size:
            return self.text.translate(_DIGITS_TO_ZERO).split(b"\0")
        return (
            b"\0".join(self.text.split(b"\0", max_count)[:max_count]).translate(_DIGITS_TO_ZERO).split(b"\0")
        )

    def factorize_shapes(self) -> tuple[list[str], Ints]:
        """Return the distinct shapes, and each cell's index into them."""
        shapes, codes = string_buffers.factorize(self._buffer.translate(_DIGITS_TO_ZERO), self.size)
        return shapes.decode().split("\0"), codes

    def group_by_format[FormatT](
        self, parse_format: Callable[[str], FormatT | None]
    ) -> Iterator[tuple[FormatT, Ints, string_buffers.ByteMatrix]]:
        """Yield the format, row indices and byte matrix of each shape that `parse_format` accepts."""
        shapes, codes = self.factorize_shapes()
        formats = {
            code: cell_format
            for code, shape in enumerate(shapes)
            if (cell_format := parse_format(shape)) is not None
        }
        if formats:
            byte_matrix = string_buffers.to_byte_matrix(
                self._buffer, max(len(shapes[code].encode()) for code in formats)
            )
            for code, cell_format in formats.items():
                row_indices = np.flatnonzero(codes == code)
                yield cell_format, row_indices, byte_matrix.take(row_indices, axis=0)

    def get_tail(self, row_count: int) -> ColumnChunk:
        row_count = min(row_count, self.size)
        text = None if self.text is None else b"\0".join(self.text.rsplit(b"\0", row_count)[-row_count:])
        return ColumnChunk(row_count, text, None if self.numbers is None else self.numbers[-row_count:])

    @property
    def _buffer(self) -> bytes:
        return bytes(self.size - 1) if self.text is None else self.text


def iter_chunk_spans(chunks: Sequence[ColumnChunk]) -> Iterator[tuple[slice, ColumnChunk]]:
    """Yield each chunk with the slice of column rows that it covers."""
    start = 0
    for chunk in chunks:
        yield slice(start, start + chunk.size), chunk
        start += chunk.size


def get_raw_text(chunks: Sequence[ColumnChunk], row_index: int) -> str:
    span, chunk = next(item for item in iter_chunk_spans(chunks) if row_index < item[0].stop)
    return chunk.to_texts()[row_index - int(span.start)]
