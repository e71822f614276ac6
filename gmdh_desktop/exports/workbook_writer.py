"""An XlsxWriter wrapper that always stores strings as text, never as formulas."""

import io
import math
import re
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import xlsxwriter

from gmdh_desktop.common.atomic_write import save_bytes
from gmdh_desktop.common.formatting import format_date_cell
from gmdh_desktop.formulas.input_cells import ISO_DATE_POSITIONS, CellEncoding, encode_spellings
from gmdh_desktop.formulas.spreadsheet_syntax import format_column_letters
from gmdh_desktop.preprocessing.features import SECONDS_PER_DAY, Feature, convert_to_numbers
from gmdh_desktop.tables.table import Table
from gmdh_engine.monitor import Monitor

_INPUT_STYLE = {"bg_color": "#FFF6CC", "border": 1, "border_color": "#C9B458", "align": "right"}
_STYLES: dict[str, dict[str, Any]] = {
    "title": {"bold": True, "font_size": 12},
    "header": {"bold": True, "bg_color": "#EEF2F6", "bottom": 1},
    "answer": {"bold": True, "font_size": 13, "bg_color": "#DCEEFA"},
    "bound": {"bg_color": "#DCEEFA"},
    "caption": {"font_color": "#5B626C", "align": "right"},
    "total": {"bold": True},
    "percentage": {"num_format": "0.0%"},
    "warning": {"font_color": "#B3400A"},
    "paragraph": {"text_wrap": True, "valign": "top"},
    "date": {"num_format": "yyyy-mm-dd"},
    "time": {"num_format": "yyyy-mm-dd hh:mm:ss"},
    "input": _INPUT_STYLE,
    "input text": _INPUT_STYLE | {"num_format": "@"},
    "input date": _INPUT_STYLE | {"num_format": "yyyy-mm-dd"},
}
_MAX_SHEET_NAME_LENGTH = 28  # Excel allows 31, which leaves room for a number.
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f]")
_RESERVED_SHEET_NAME = "history"
_MAX_ROW_HEIGHT = 409
_UNIX_EPOCH_SERIAL = 25569
_CHARACTERS_PER_LINE = 125
# Excel treats 1900 as a leap year, so applications disagree about serials before 1900-03-01.
_MIN_DATE_SERIAL = 61


class WorkbookWriter:
    def __init__(self) -> None:
        self._buffer = io.BytesIO()
        self._workbook = xlsxwriter.Workbook(self._buffer, {"in_memory": True})
        self._styles = {name: self._workbook.add_format(style) for name, style in _STYLES.items()}

    def set_prediction_precision(self, target_range: float) -> None:
        """Display predictions to about a thousandth of `target_range`. Cells keep full precision."""
        decimals = max(3 - math.floor(math.log10(target_range)), 0)
        number_format = "0.000E+00" if decimals > 8 else "#,##0" + ("." + "0" * decimals) * (decimals > 0)
        for style in ("answer", "bound"):
            self._styles[style].set_num_format(number_format)

    def save(self, path: Path, monitor: Monitor) -> None:
        self._workbook.close()
        monitor.raise_if_cancelled()
        save_bytes(path, self._buffer.getvalue())

    def add_chart(self, options: dict[str, Any]) -> Any:
        return self._workbook.add_chart(options)

    def add_worksheet(self, title: str, widths: Sequence[float]) -> Any:
        name = _shorten_sheet_name(title)
        used_names = {_RESERVED_SHEET_NAME, *(sheet.name.casefold() for sheet in self._workbook.worksheets())}
        candidates = (f"{name} {number}" if number > 1 else name for number in range(1, len(used_names) + 2))
        worksheet = self._workbook.add_worksheet(
            next(candidate for candidate in candidates if candidate.casefold() not in used_names)
        )
        worksheet.fit_to_pages(1, 0)
        for column, width in enumerate(widths):
            worksheet.set_column(column, column, width)
        return worksheet

    @staticmethod
    def format_address(worksheet: Any, row: int, column: int) -> str:
        return f"'{worksheet.name}'!${format_column_letters(column)}${row + 1}"

    def write_cell(self, worksheet: Any, row: int, column: int, value: Any, style: str | None = None) -> None:
        if isinstance(value, np.datetime64):
            value = self._to_date_serial(value)
            style = style or ("time" if isinstance(value, float) and value % 1 else "date")
        cell_format = self._styles.get(style or "")
        if isinstance(value, str):
            if value or cell_format:
                self._write_text(worksheet, row, column, value, cell_format)
        elif isinstance(value, bool):
            worksheet.write_boolean(row, column, value, cell_format)
        elif value is not None and math.isfinite(value):
            worksheet.write_number(row, column, value, cell_format)

    def write_row(self, worksheet: Any, row: int, values: Iterable[Any], style: str | None = None) -> None:
        for column, value in enumerate(values):
            self.write_cell(worksheet, row, column, value, style)

    def write_formula(
        self, worksheet: Any, row: int, column: int, formula: str, value: Any, style: str | None = None
    ) -> None:
        """Write `formula` with the cached result `value`.

        The cached result is displayed where nothing is recalculated, as in a preview or Excel's Protected
        View.
        """
        is_missing = value is None or (isinstance(value, float) and not math.isfinite(value))
        # XlsxWriter does not escape the control characters of a cached result.
        cached_value = (
            "" if is_missing or (isinstance(value, str) and _CONTROL_CHARACTER.search(value)) else value
        )
        worksheet.write_formula(row, column, formula, self._styles.get(style or ""), cached_value)

    def write_paragraph(self, worksheet: Any, row: int, text: str) -> None:
        worksheet.merge_range(row, 0, row, 5, "", self._styles["paragraph"])
        line_count = sum(len(line) // _CHARACTERS_PER_LINE + 1 for line in text.split("\n"))
        worksheet.set_row(row, min(15 * line_count + 4, _MAX_ROW_HEIGHT))
        self.write_cell(worksheet, row, 0, text, "paragraph")

    @staticmethod
    def _write_text(worksheet: Any, row: int, column: int, text: str, cell_format: Any) -> None:
        if text.startswith("<r>") and text.endswith("</r>"):  # XlsxWriter would parse this as rich-text XML.
            worksheet.write_rich_string(
                row, column, text[0], text[1:-1], text[-1], *filter(None, [cell_format])
            )
        else:
            worksheet.write_string(row, column, text, cell_format)

    @staticmethod
    def _to_date_serial(date: np.datetime64) -> float | str:
        serial = int(date.astype("M8[s]").astype(np.int64)) / SECONDS_PER_DAY + _UNIX_EPOCH_SERIAL
        return serial if serial >= _MIN_DATE_SERIAL else format_date_cell(date)


def build_cell_encoding(feature: Feature, table: Table) -> CellEncoding:
    """Return how `WorkbookWriter.write_cell` stores the cells of `feature` in `table`."""
    column = table.column(feature.name)
    if feature.kind == "category":
        return CellEncoding(encode_spellings(feature, column.levels))
    has_text_dates = feature.kind == "date" and bool(
        (convert_to_numbers(column) + _UNIX_EPOCH_SERIAL < _MIN_DATE_SERIAL).any()
    )
    return CellEncoding(date_positions=ISO_DATE_POSITIONS if has_text_dates else None)


def _shorten_sheet_name(title: str) -> str:
    """Return the whole words of `title` that fit a sheet name, without the characters that Excel forbids."""
    return textwrap.wrap(re.sub(r"[\[\]:*?/\\']", " ", title), _MAX_SHEET_NAME_LENGTH)[0].strip(" ,(")
