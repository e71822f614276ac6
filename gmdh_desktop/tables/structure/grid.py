"""The raw body of a table, accumulated block by block from any file format."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

import numpy as np

from gmdh_desktop.tables.limits import check_shape
from gmdh_desktop.tables.parsing.cells import ColumnChunk, Row
from gmdh_desktop.tables.structure.layout import Layout
from gmdh_desktop.tables.table import ReadOptions
from gmdh_engine.arrays import Ints
from gmdh_engine.i18n import TranslatableText, make_text

READING_MESSAGE = make_text("Reading the file")


@dataclass
class Grid:
    """Columns as lists of chunks, without the blank rows.

    `parsed_mark` is the decimal mark with which pandas already converted numbers, or None if it was not used.
    `default_mark` is the conventional decimal mark for the file's separator. `kinds` holds the column types
    that the file declares. `first_column` is the sheet index of `columns[0]`. `boolean_columns`,
    `duration_columns` and `merged_columns` are indices into `columns`.
    """

    layout: Layout
    resolved_options: ReadOptions
    sheet_names: tuple[str, ...] = ()
    notes: list[TranslatableText] = field(default_factory=list)
    parsed_mark: str | None = None
    default_mark: str = ""
    kinds: dict[str, str] = field(default_factory=dict)
    first_column: int = 0
    date_system: int = 1900
    boolean_columns: set[int] = field(default_factory=set)
    duration_columns: set[int] = field(default_factory=set)
    merged_columns: set[int] = field(default_factory=set)
    columns: list[list[ColumnChunk]] = field(default_factory=list)
    row_count: int = 0
    _chunk_sizes: list[int] = field(default_factory=list)
    _blank_row_positions: list[Ints] = field(default_factory=list)
    _file_row_count: int = 0

    @property
    def next_file_row(self) -> int:
        return self.layout.data_start + self._file_row_count + 1

    @property
    def blank_row_positions(self) -> Ints:
        positions = np.concatenate([np.empty(0, np.intp), *self._blank_row_positions])
        return positions[positions < self.row_count]

    def add_rows(self, rows: Sequence[Row]) -> None:
        block = [ColumnChunk.from_cells(cells) for cells in zip_longest(*rows, fillvalue="")]
        self.add_block(block or [ColumnChunk(len(rows))])

    def add_block(self, block: list[ColumnChunk]) -> None:
        size = block[0].size
        self._file_row_count += size
        check_shape(self._file_row_count, max(len(block), len(self.columns)))
        nonempty_mask = np.zeros(size, bool)
        for chunk in block:
            nonempty_mask |= chunk.get_nonempty_mask()
            if nonempty_mask.all():
                break
        else:
            self._blank_row_positions.append(self.row_count + np.cumsum(nonempty_mask)[~nonempty_mask])
            block = [chunk.select(np.flatnonzero(nonempty_mask)) for chunk in block]
        if size := block[0].size:
            self.columns += [list(map(ColumnChunk, self._chunk_sizes)) for _ in block[len(self.columns) :]]
            for index, chunks in enumerate(self.columns):
                chunks.append(block[index] if index < len(block) else ColumnChunk(size))
            self._chunk_sizes.append(size)
            self.row_count += size

    def drop_last_rows(self, row_count: int) -> None:
        """Drop the last `row_count` rows, which must all be in the last chunk."""
        for chunks in self.columns:
            chunks[-1] = chunks[-1].select(np.arange(chunks[-1].size - row_count))
        self.row_count -= row_count
