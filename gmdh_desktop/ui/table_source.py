"""The source of a table, kept so that it can be reread with other options."""

import csv
import io
from dataclasses import dataclass, replace
from pathlib import Path

from gmdh_desktop.tables.reader import is_source_unchanged, read_pasted, read_table
from gmdh_desktop.tables.summary import format_cell
from gmdh_desktop.tables.table import ReadOptions, Table
from gmdh_engine.i18n import get_current_language
from gmdh_engine.monitor import Monitor


@dataclass(frozen=True)
class TableSource:
    """A file or pasted text. Projects do not store pasted text, so both fields may be None."""

    path: Path | None = None
    pasted_text: str | None = None

    @property
    def is_available(self) -> bool:
        return self.path.is_file() if self.path else self.pasted_text is not None

    def read(self, options: ReadOptions, monitor: Monitor) -> Table:
        if self.path:
            return read_table(self.path, options, monitor)
        return read_pasted(self.pasted_text or "", options, monitor)

    def apply_kinds(self, table: Table, options: ReadOptions, monitor: Monitor) -> Table:
        """Return `table` with the column kinds of `options`. A file is reread only if it has not changed."""
        if self.pasted_text is not None or is_source_unchanged(table):
            return self.read(options, monitor)
        for name, kind in options.match_kinds(table.column_names).items():
            if kind != table.column(name).kind:
                table = _convert_column_kind(table, name, kind, monitor)
        return table


def _convert_column_kind(table: Table, name: str, kind: str, monitor: Monitor) -> Table:
    """Return `table` with column `name` reparsed as `kind` from its display text, without the source."""
    old_column = table.column(name)
    buffer = io.StringIO()
    cells = (
        (row, format_cell(old_column, row)) for row in range(table.row_count)
    )  # The row number keeps empty cells.
    csv.writer(buffer, delimiter="\t").writerows([("row", "cell"), *cells])
    decimal = "comma" if get_current_language().decimal == "," else "point"
    options = ReadOptions(header_row=1, separator="tab", decimal=decimal, kinds={"cell": kind})
    new_column = replace(
        read_pasted(buffer.getvalue(), options, monitor).column("cell"), name=name, unit=old_column.unit
    )
    return replace(
        table,
        columns=tuple(new_column if column is old_column else column for column in table.columns),
        requested_options=replace(
            table.requested_options, kinds=table.requested_options.kinds | {name: kind}
        ),
    )
