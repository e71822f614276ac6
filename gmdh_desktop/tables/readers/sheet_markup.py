"""Sheet properties that calamine does not expose, read from the XML parts of xlsx and ods files."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import BinaryIO
from xml.etree import ElementTree

from gmdh_engine.monitor import Monitor

# A 0-based row and column index.
type CellIndex = tuple[int, int]

ARCHIVE_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OSError)

_BLOCK_BYTES = 1 << 20
_MAX_SHEET_ROWS = 1 << 20
_ODS_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ODS_FEATURE = re.compile(rb"rows-spanned=.(?!1\D)|visibility=")
_HIDDEN_ROW = re.compile(rb'row (?=[^>]*hidden="(?:1|true)")[^>]*?\br="(\d+)"[^>]*>')
_ACTIVE_FILTER = re.compile(rb"[fF]ilters[ >]|filterMode=.(?:1|true)|top10 |(?:color|dynamic)Filter ")
_FORMULA_TAG = re.compile(rb"[<:]f[ >/]")
_FORMULA_CELL = re.compile(
    rb'r="(?P<column>[A-Z]{1,3})(?P<row>\d+)"(?P<attributes>[^>]*)>\s*<(?:\w+:)?f\b[^>]*?'
    rb"(?:/>|>(?P<formula>[^<]*)</[^>]*>)\s*(?:<(?:\w+:)?v>(?P<value>[^<]*))?"
)


@dataclass
class SheetMarkup:
    """`hidden_rows` are 0-based, and omit the rows of collapsed outline groups, which are ordinary data.

    `uncalculated_cells` maps each formula without a result to whether it aggregates its own column.
    """

    date_system: int = 1900
    hidden_rows: set[int] = field(default_factory=set)
    is_filtered: bool = False
    uncalculated_cells: dict[CellIndex, bool] = field(default_factory=dict)
    merged_ranges: list[tuple[CellIndex, CellIndex]] = field(default_factory=list)


def read_sheet_markup(file: BinaryIO, sheet_name: str, monitor: Monitor) -> SheetMarkup:
    """Return the markup of `sheet_name`. It is empty for the binary formats xls and xlsb."""
    try:
        with zipfile.ZipFile(file) as archive:
            read = _read_ods_markup if "content.xml" in archive.namelist() else _read_xlsx_markup
            return read(archive, sheet_name, monitor)
    except (*ARCHIVE_ERRORS, ElementTree.ParseError):
        return SheetMarkup()


def _iter_blocks(archive: zipfile.ZipFile, part_name: str, monitor: Monitor) -> Iterator[bytes]:
    """Yield the XML of `part_name` in blocks that end between rows."""
    remainder = b""
    with archive.open(part_name) as part:
        while data := part.read(_BLOCK_BYTES):
            monitor.raise_if_cancelled()
            block, separator, tail = data.rpartition(b"row>")
            yield remainder + block + separator
            remainder = tail
    yield remainder


def _find_sheet_part(archive: zipfile.ZipFile, workbook_xml: bytes, sheet_name: str) -> str:
    sheets = {
        sheet.get("name"): sheet for sheet in ElementTree.fromstring(workbook_xml).iterfind(".//{*}sheet")
    }
    attributes = {key.rpartition("}")[2]: value for key, value in sheets[sheet_name].items()}
    relationships = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = {item.get("Id"): item.get("Target", "") for item in relationships}[attributes["id"]]
    return target[1:] if target.startswith("/") else f"xl/{target}"


def _read_xlsx_markup(archive: zipfile.ZipFile, sheet_name: str, monitor: Monitor) -> SheetMarkup:
    workbook_xml = archive.read("xl/workbook.xml")
    markup = SheetMarkup(1904 if re.search(rb"date1904=.(1|true)", workbook_xml) else 1900)
    # A program that cannot calculate requests a full calculation on load, and stores 0 or nothing.
    may_be_uncalculated = True
    has_placeholders = re.search(rb"fullCalcOnLoad=.(1|true)", workbook_xml) is not None
    outline_rows: set[int] = set()
    for block in _iter_blocks(archive, _find_sheet_part(archive, workbook_xml, sheet_name), monitor):
        if b"ilter" in block and _ACTIVE_FILTER.search(block):
            markup.is_filtered = True
        for match in _HIDDEN_ROW.finditer(block) if b"hidden=" in block else ():
            is_grouped = re.search(rb'outlineLevel="[1-9]', match[0])
            (outline_rows if is_grouped else markup.hidden_rows).add(int(match[1]) - 1)
        for match in (
            _FORMULA_CELL.finditer(block) if may_be_uncalculated and _FORMULA_TAG.search(block) else ()
        ):
            value, letters = match["value"], match["column"]
            if not (value == b"0" and has_placeholders) and (value or b't="str"' in match["attributes"]):
                may_be_uncalculated = False
                markup.uncalculated_cells.clear()
                break
            column_index = sum((letter - 64) * 26**power for power, letter in enumerate(letters[::-1])) - 1
            own_range = rb"\b%s\$?\d+:\$?%s\$?\d+" % (letters, letters)
            is_aggregate = re.search(own_range, match["formula"] or b"") is not None
            markup.uncalculated_cells[int(match["row"]) - 1, column_index] = is_aggregate
    if markup.is_filtered:
        markup.hidden_rows |= outline_rows
    return markup


def _read_ods_markup(archive: zipfile.ZipFile, sheet_name: str, monitor: Monitor) -> SheetMarkup:
    markup = SheetMarkup()
    if not any(map(_ODS_FEATURE.search, _iter_blocks(archive, "content.xml", monitor))):
        return markup
    current_name, row_index, group_depth = None, 0, 0
    with archive.open("content.xml") as part:
        for event, element in ElementTree.iterparse(part, ("start", "end")):
            tag = element.tag.removeprefix(_ODS_TABLE)
            if tag == "table" and event == "start":
                current_name = element.get(f"{_ODS_TABLE}name")
            elif tag == "table-row-group":
                group_depth += 1 if event == "start" else -1
            elif tag == "table-row" and event == "end":
                monitor.raise_if_cancelled()
                if current_name == sheet_name:
                    row_index += _add_ods_row(markup, element, row_index, is_grouped=group_depth > 0)
                element.clear()
    return markup


def _add_ods_row(markup: SheetMarkup, row: ElementTree.Element, row_index: int, is_grouped: bool) -> int:
    """Record the visibility and merged cells of `row`, and return the number of rows that it represents."""

    def get_count(element: ElementTree.Element, name: str) -> int:
        return int(element.get(f"{_ODS_TABLE}number-{name}", 1))

    row_count, visibility = get_count(row, "rows-repeated"), row.get(f"{_ODS_TABLE}visibility")
    markup.is_filtered |= visibility == "filter"
    if visibility == "filter" or (visibility == "collapse" and not is_grouped):
        markup.hidden_rows.update(range(row_index, min(row_index + row_count, _MAX_SHEET_ROWS)))
    column_index = 0
    for cell in row:
        if (height := get_count(cell, "rows-spanned")) > 1:
            end = (row_index + height - 1, column_index + get_count(cell, "columns-spanned") - 1)
            markup.merged_ranges.append(((row_index, column_index), end))
        column_index += get_count(cell, "columns-repeated")
    return row_count
