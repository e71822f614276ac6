"""Report tables as locale-aware CSV for Excel, and as tab-separated text for the clipboard."""

import codecs
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from gmdh_desktop.common.atomic_write import SaveError, open_atomic
from gmdh_desktop.common.elements import ReportTable
from gmdh_desktop.common.formatting import format_date_cell
from gmdh_desktop.exports.float_formatting import format_floats
from gmdh_engine.i18n import get_current_language, make_text
from gmdh_engine.monitor import Monitor

_LINE_TERMINATOR = "\r\n"
_CELLS_PER_CHUNK = 50_000
# Applications would fail to open CSV content saved with one of these suffixes.
_NON_CSV_SUFFIXES = (".xlsx", ".xls", ".ods", ".pdf", ".html", ".gmdh")
# Guards against CSV injection. A single sign or a signed number is not evaluated as a formula.
_FORMULA_PREFIX = re.compile(r"\s*(=|[-+@](?![\d.,\s]*([eE][-+]?\d+|%)?$))")
# Finds, among cells that each follow a NUL, any that may match `_FORMULA_PREFIX`.
_SUSPECT_CELL = re.compile(r"\0\s*+(?:[=@]|[-+](?![\d.,]*+\0))")


def is_csv_path(path: Path | str) -> bool:
    return Path(path).suffix.lower() not in _NON_CSV_SUFFIXES


def check_csv_path(path: Path | str) -> None:
    if not is_csv_path(path):
        raise SaveError(Path(path), make_text("Its name must end in one of: {endings}.", endings=[".csv"]))


def save_csv(path: Path | str, report_table: ReportTable, monitor: Monitor | None = None) -> None:
    """Save the header and the rows of `report_table`, at full precision."""
    check_csv_path(path)
    monitor = monitor or Monitor()
    separator = ";" if get_current_language().decimal == "," else ","
    with open_atomic(path) as file:
        file.write(codecs.BOM_UTF8)  # Without the BOM, Excel decodes with the ANSI code page.
        for progress, text in _iter_chunks(report_table, separator):
            monitor.raise_if_cancelled()
            monitor.report(make_text("Saving"), progress)
            file.write(text.encode(errors="replace"))


def format_clipboard_text(report_table: ReportTable) -> str:
    return "".join(text for _, text in _iter_chunks(report_table, "\t")).replace(_LINE_TERMINATOR, "\n")


def _iter_chunks(report_table: ReportTable, separator: str) -> Iterator[tuple[float, str]]:
    yield 0.0, _join_rows([[_escape_text(name, separator) for name in report_table.header]], separator)
    chunk_size = max(_CELLS_PER_CHUNK // len(report_table.columns), 1)
    for start in range(0, report_table.row_count, chunk_size):
        columns = [
            _format_column(column[start : start + chunk_size], separator) for column in report_table.columns
        ]
        yield start / report_table.row_count, _join_rows(zip(*columns, strict=True), separator)


def _join_rows(rows: Iterable[Sequence[str]], separator: str) -> str:
    """Join escaped cells. `csv.writer` is slower, as it scans every number for characters to quote."""
    return "".join([(separator.join(row) or '""') + _LINE_TERMINATOR for row in rows])


def _format_column(values: Any, separator: str) -> list[str]:
    if isinstance(values, np.ndarray) and values.dtype.kind == "f":
        return format_floats(values, get_current_language().decimal)
    with suppress(TypeError):  # Raised unless all cells are text.
        cells = values.tolist() if isinstance(values, np.ndarray) else list(values)
        if _is_plain_text("\0".join(["", *cells, ""]), separator):
            return cells
    return [_format_cell(value, separator) for value in values]


def _is_plain_text(joined_cells: str, separator: str) -> bool:
    """Return whether no cell needs escaping. Substring tests are far faster than a regular expression."""
    if any(character in joined_cells for character in (separator, '"', "\n", "\r")):
        return False
    return not any(sign in joined_cells for sign in "=@+-") or not _SUSPECT_CELL.search(joined_cells)


def _format_cell(value: Any, separator: str) -> str:
    if isinstance(value, str):
        return _escape_text(value, separator)
    if isinstance(value, np.datetime64):
        return format_date_cell(value)
    if isinstance(value, float | np.floating):
        return format_floats(np.array([value], np.float64), get_current_language().decimal)[0]
    return "" if value is None else _escape_text(str(value), separator)


def _escape_text(text: str, separator: str) -> str:
    text = "'" + text if _FORMULA_PREFIX.match(text) else text
    if separator in text or '"' in text or "\n" in text or "\r" in text:
        return '"' + text.replace('"', '""') + '"'
    return text
