"""Parse the body of a large text file with pandas, in blocks that threads can process concurrently."""

import io
import re
from collections import Counter
from dataclasses import dataclass
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray

from gmdh_desktop.tables.parsing import string_buffers
from gmdh_desktop.tables.parsing.cells import ColumnChunk
from gmdh_desktop.tables.readers.ragged_rows import has_suspect_rows
from gmdh_desktop.tables.readers.separators import SEPARATOR_CHARACTERS
from gmdh_desktop.tables.structure.grid import Grid
from gmdh_desktop.tables.table import ReadOptions

if TYPE_CHECKING:
    from pandas import DataFrame

_NA_VALUES = ["", "NA", "N/A", "n/a", "NaN", "nan", "null", "NULL", "#N/A", "?", "-", ":"]
_PLAIN_NUMBER_SHAPE = re.compile(rb"[-+]?(?:0+(?:[.,]0*)?|[.,]0+)(?:[eE][-+]?0+)? *")
_NO_DECIMAL_MARK = "\x01"
_PADDING_BYTES = 8
_MAX_TEXT_WIDTH = 200


@dataclass(frozen=True)
class BlockReader:
    """Converts columns of plain numbers and leaves the others as text. `decimal_mark` may be empty.

    Text columns are read as byte strings of `text_widths`, because creating Python strings holds the GIL. A
    row may end with `extra_column_count` empty cells.
    """

    column_count: int
    extra_column_count: int
    separator: str
    decimal_mark: str
    text_widths: dict[int, int]

    @staticmethod
    def from_sample(
        grid: Grid, options: ReadOptions, separator: str, column_count: int, extra_column_count: int
    ) -> BlockReader:
        """Create a reader for rows with the same column types and widths as those already in `grid`."""
        na_values = {marker.encode() for marker in _NA_VALUES}
        kinds = options.match_kinds(grid.layout.names)
        marks, max_lengths = {}, {}
        for index, (name, chunks) in enumerate(zip_longest(grid.layout.names, grid.columns)):
            shapes = set(chunks[0].get_shapes()) - na_values if chunks else set()
            max_lengths[index] = max(map(len, shapes), default=0)
            if (
                kinds.get(name, "number") == "number"
                and shapes
                and all(map(_PLAIN_NUMBER_SHAPE.fullmatch, shapes))
            ):
                marks[index] = "".join(mark for mark in ".," if mark.encode() in b"".join(shapes))
        allowed_marks = ["."] if separator == "comma" else [".", ","]
        mark_counts = Counter(mark for mark in marks.values() if mark in allowed_marks)
        mark = max(mark_counts, key=mark_counts.__getitem__, default="")
        text_widths = {
            index: min(max_lengths.get(index, 0) * 5 // 4 + _PADDING_BYTES, _MAX_TEXT_WIDTH)
            for index in range(column_count)
            if marks.get(index) not in ("", mark)
        }
        return BlockReader(column_count, max(extra_column_count, 0), separator, mark, text_widths)

    def read(self, data: bytes) -> list[ColumnChunk] | None:
        """Return one chunk per column, or None if `data` must be parsed without pandas."""
        import pandas as pd

        if b"\0" in data:
            return None
        extra_indices = range(self.column_count, self.column_count + self.extra_column_count)
        # Any `dtype` argument makes pandas much slower per column.
        dtypes = {
            index: f"S{size}" for index, size in (self.text_widths | dict.fromkeys(extra_indices, 1)).items()
        }
        try:
            frame = self._parse(
                data,
                dtype=dtypes or None,
                decimal=self.decimal_mark or _NO_DECIMAL_MARK,
                na_values=_NA_VALUES,
            )
        except pd.errors.ParserError:
            return None
        chunks = {
            index: _make_chunk(series.to_numpy()[1:]) for index, (_, series) in enumerate(frame.items())
        }
        if any(chunk is None or chunk.get_nonempty_mask().any() for chunk in map(chunks.pop, extra_indices)):
            return None
        if truncated_indices := [index for index, chunk in chunks.items() if chunk is None]:
            text_frame = self._parse(data, dtype=object, usecols=truncated_indices, na_filter=False)
            chunks |= {index: _make_chunk(text_frame[index].to_numpy()[1:]) for index in truncated_indices}
        block = [chunk for chunk in chunks.values() if chunk]
        return None if has_suspect_rows(block, self.separator) else block

    def _parse(self, data: bytes, **kwargs: Any) -> DataFrame:
        """Parse `data` after a dummy row that fixes the column count, so that pandas rejects longer rows."""
        import pandas as pd

        delimiter = SEPARATOR_CHARACTERS[self.separator]
        dummy_row = delimiter.join("0" * (self.column_count + self.extra_column_count)).encode()
        frame: DataFrame = pd.read_csv(
            io.BytesIO(b"\n".join([dummy_row, data])),
            sep=r"\s+" if self.separator == "space" else delimiter,
            header=None,
            keep_default_na=False,
            skipinitialspace=b" " in data,  # Slows parsing by 25%.
            skip_blank_lines=False,
            low_memory=False,
            **kwargs,
        )
        return frame


def _make_chunk(values: NDArray[Any]) -> ColumnChunk | None:
    """Convert `values` to a chunk, or return None if a cell may have been truncated."""
    if values.dtype.kind in "iuf":
        return ColumnChunk(len(values), numbers=values.astype(float, copy=False))
    if values.dtype.kind == "S":
        buffer = string_buffers.pack_padded(values)
        return None if buffer is None else ColumnChunk(len(values), buffer)
    cells = values.tolist()
    try:
        return ColumnChunk.from_texts(cells)
    except TypeError:
        return ColumnChunk.from_texts([str(cell) if cell == cell else "" for cell in cells])
