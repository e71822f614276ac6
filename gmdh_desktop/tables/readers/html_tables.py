"""Reader for HTML tables and Excel 2003 XML, which web applications often export with the suffix .xls."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import TextIO

from gmdh_desktop.tables.limits import MAX_COLUMNS, check_shape
from gmdh_desktop.tables.structure.grid import READING_MESSAGE, Grid
from gmdh_desktop.tables.structure.layout import HEAD_ROWS, detect_layout
from gmdh_desktop.tables.table import ReadOptions, make_not_a_table_error
from gmdh_engine.monitor import Monitor

_MARKUP_START = re.compile(r"(?i)\s*<(\?xml|!doctype|!--|html|head|meta|style|body|div|table)\b")
_BLOCK_LENGTH = 100_000


@dataclass
class _HtmlTable:
    """`row_spans` maps a column index to the last row index and the text of a cell that spans rows."""

    rows: list[list[str]] = field(default_factory=list)
    row_spans: dict[int, tuple[int, str]] = field(default_factory=dict)
    cell_parts: list[str] | None = None
    cell_height: int = 1
    cell_width: int = 1

    def fill_row_spans(self) -> None:
        row = self.rows[-1]
        while (span := self.row_spans.get(len(row))) and span[0] >= len(self.rows) - 1:
            row.append(span[1])

    def close_cell(self) -> None:
        if self.cell_parts is None:
            return
        row, text = self.rows[-1], " ".join("".join(self.cell_parts).split())
        for cell in (text, *[""] * (self.cell_width - 1)):
            if self.cell_height > 1:
                self.row_spans[len(row)] = (len(self.rows) + self.cell_height - 2, cell)
            row.append(cell)
        self.cell_parts = None
        self.fill_row_spans()
        check_shape(len(self.rows), len(row))


class _TableParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tables: list[_HtmlTable] = []
        self.has_typed_cells = False
        self._open_tables: list[_HtmlTable] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        tag = tag.removeprefix("ss:")
        if tag == "table":
            self.tables.append(_HtmlTable())
            self._open_tables.append(self.tables[-1])
        if not self._open_tables:
            return
        table = self._open_tables[-1]
        if tag in ("br", "p", "div"):
            self.handle_data(" ")
        elif tag in ("tr", "row"):
            table.close_cell()
            table.rows.append([])
            table.fill_row_spans()
        elif tag in ("td", "th", "cell") and table.rows:
            table.close_cell()
            self.has_typed_cells |= tag == "cell"
            counts = {
                name.removeprefix("ss:"): min(int(value[:9]), MAX_COLUMNS)
                for name, value in attrs
                if value and value.isdecimal()
            }
            table.rows[-1] += [""] * (counts.get("index", 0) - 1 - len(table.rows[-1]))
            table.cell_parts = []
            table.cell_height = counts.get("rowspan", counts.get("mergedown", 0) + 1)
            table.cell_width = counts.get("colspan", counts.get("mergeacross", 0) + 1)

    def handle_endtag(self, tag: str) -> None:
        tag = tag.removeprefix("ss:")
        if self._open_tables and tag in ("td", "th", "cell", "data", "table"):
            self._open_tables[-1].close_cell()
            if tag == "table":
                self._open_tables.pop()

    def handle_data(self, data: str) -> None:
        if self._open_tables and (parts := self._open_tables[-1].cell_parts) is not None:
            parts.append(data)


def is_markup(head: str) -> bool:
    return _MARKUP_START.match(head) is not None


def read_html(stream: TextIO, options: ReadOptions, encoding: str, monitor: Monitor) -> Grid:
    """Read the table with the most cells, since smaller ones hold titles and navigation."""
    parser = _TableParser()
    monitor.report(READING_MESSAGE)
    while block := stream.read(_BLOCK_LENGTH):
        monitor.raise_if_cancelled()
        parser.feed(block)
    parser.close()
    for table in parser.tables:
        table.close_cell()
    rows = max((table.rows for table in parser.tables), key=lambda rows: sum(map(len, rows)), default=[])
    if not any(rows):
        raise make_not_a_table_error()
    layout = detect_layout(rows[: (options.header_row or 0) + HEAD_ROWS], options.header_row, options.kinds)
    grid = Grid(layout, ReadOptions(header_row=layout.header_row, encoding=encoding))
    grid.default_mark = "." if parser.has_typed_cells else ""
    grid.add_rows(rows[layout.data_start :])
    return grid
