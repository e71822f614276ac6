"""The named columns of a grid, before type inference."""

from dataclasses import dataclass
from itertools import zip_longest

from gmdh_desktop.tables.parsing.cells import ColumnChunk
from gmdh_desktop.tables.structure.column_names import deduplicate_names
from gmdh_desktop.tables.structure.fill_down import expand_ditto_marks
from gmdh_desktop.tables.structure.footer import drop_footer
from gmdh_desktop.tables.structure.grid import Grid
from gmdh_desktop.tables.structure.layout import make_no_data_error
from gmdh_desktop.tables.table import ColumnSource
from gmdh_desktop.tables.units import split_heading
from gmdh_engine.i18n import make_text


@dataclass(frozen=True)
class RawColumn:
    """`is_named` is False for a column with an empty header cell. `unit` comes from the header rows."""

    name: str
    chunks: list[ColumnChunk]
    is_named: bool
    has_duration_format: bool
    unit: str
    source: ColumnSource


def extract_raw_columns(grid: Grid, column_prefix: str, expand_dittos: bool) -> list[RawColumn]:
    """Move the cells out of `grid`, without its footer and the columns that have neither name nor cells."""
    if not grid.row_count:
        raise make_no_data_error()
    drop_footer(grid)
    entries = [
        (index, name or "", chunks or [ColumnChunk(grid.row_count)])
        for index, (name, chunks) in enumerate(zip_longest(grid.layout.names, grid.columns))
        if name or any(chunk.get_nonempty_mask().any() for chunk in chunks or ())
    ]
    grid.columns.clear()
    names, duplicate_names = deduplicate_names([name for _, name, _ in entries], column_prefix)
    if duplicate_names:
        grid.notes.append(make_text("Repeated column names were numbered: {names}.", names=duplicate_names))
    units = dict(enumerate(grid.layout.units))
    columns = []
    for name, (index, header_name, chunks) in zip(names, entries, strict=True):
        expanded_chunks = expand_ditto_marks(chunks) if expand_dittos else None
        if expanded_chunks:
            grid.notes.append(
                make_text("In “{column}”, a ditto mark was read as the value above it.", column=name)
            )
        is_filled_down = index in grid.merged_columns or expanded_chunks is not None
        columns.append(
            RawColumn(
                name,
                expanded_chunks or chunks,
                bool(header_name) or not grid.layout.header_row,
                index in grid.duration_columns,
                units.get(index) or split_heading(header_name)[1],
                ColumnSource(grid.first_column + index, index in grid.boolean_columns, is_filled_down),
            )
        )
    return columns
