"""The rows of a worksheet as raw cells, with merged cells, hidden rows and uncalculated formulas resolved."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import TYPE_CHECKING, Any

from gmdh_desktop.tables.parsing.cells import Cell
from gmdh_desktop.tables.readers.sheet_markup import SheetMarkup
from gmdh_desktop.tables.table import (
    HIDDEN_ROW_ACTIONS,
    UNCALCULATED_ACTIONS,
    AmbiguousFormatError,
    ReadOptions,
)
from gmdh_engine.i18n import TranslatableText, make_plural_text, make_text

if TYPE_CHECKING:
    from python_calamine import CalamineSheet


class SheetRows:
    """Iterates over the rows from the sheet's first one, and records the columns with special cells."""

    def __init__(self, sheet: CalamineSheet, markup: SheetMarkup, options: ReadOptions) -> None:
        self._sheet, self._markup, self._options = sheet, markup, options
        self.first_column = sheet.start[1] if sheet.start else 0
        self.boolean_columns: set[int] = set()
        self.duration_columns: set[int] = set()
        self.merged_columns: set[int] = set()
        self._hidden_rows: list[int] = []

    def __iter__(self) -> Iterator[list[Cell]]:
        merges, uncalculated_cells = self._index_merges(), self._markup.uncalculated_cells
        hidden_rows = set() if self._options.hidden_rows == "read" else self._markup.hidden_rows
        active_merges: list[tuple[int, int, Cell]] = []
        for index, cells in enumerate(self._sheet.iter_rows()):
            row: list[Any] = [
                cell if type(cell) in (float, str) else self._convert_cell(cell, column_index)
                for column_index, cell in enumerate(cells)
            ]
            if uncalculated_cells:
                row = [
                    "" if (index, column_index) in uncalculated_cells else cell
                    for column_index, cell in enumerate(row, self.first_column)
                ]
            if active_merges or index in merges:
                active_merges = [merge for merge in active_merges if merge[1] >= index]
                active_merges += [
                    (column_index, bottom, row[column_index])
                    for column_index, bottom in merges.get(index, ())
                    if 0 <= column_index < len(row)
                ]
                for column_index, _, cell in active_merges:
                    row[column_index] = cell
                    self.merged_columns.add(column_index)
            if index in hidden_rows and any(cell != "" for cell in row):
                self._hidden_rows.append(index)
                row = [""] * len(row)
            yield row

    def check_formulas(self, data_start: int) -> None:
        """Raise if a data cell has a formula without a result. An empty total does no harm."""
        cells = self._markup.uncalculated_cells
        row_indices = [
            row for (row, _), is_aggregate in cells.items() if row >= data_start and not is_aggregate
        ]
        if row_indices and self._options.uncalculated is None:
            message = make_text(
                "A formula in row {row:d} was never calculated. Open the file in a spreadsheet program, "
                "recalculate and save it.",
                row=min(row_indices) + 1,
            )
            raise AmbiguousFormatError(message, "uncalculated", UNCALCULATED_ACTIONS)

    def check_hidden_rows(self, data_start: int) -> list[TranslatableText]:
        """Return a note on the skipped rows, after iteration. Raise unless a filter explains them."""
        if not (row_count := sum(index >= data_start for index in self._hidden_rows)):
            return []
        if self._options.hidden_rows is None and not self._markup.is_filtered:
            message = make_plural_text(
                "The sheet has {count} hidden row. Choose whether to read it.",
                "The sheet has {count} hidden rows. Choose whether to read them.",
                row_count,
            )
            raise AmbiguousFormatError(message, "hidden_rows", HIDDEN_ROW_ACTIONS)
        return [
            make_plural_text(
                "{count} row is hidden or filtered out in the sheet, and was skipped.",
                "{count} rows are hidden or filtered out in the sheet, and were skipped.",
                row_count,
            )
        ]

    def _index_merges(self) -> dict[int, list[tuple[int, int]]]:
        """Map the top row of each vertical merge to its column index and bottom row."""
        from python_calamine import MergedCellsNotLoaded, MergedCellsNotSupported

        ranges = self._markup.merged_ranges
        with suppress(MergedCellsNotLoaded, MergedCellsNotSupported):
            ranges = self._sheet.merged_cell_ranges
        merges: dict[int, list[tuple[int, int]]] = {}
        for (top, left), (bottom, right) in ranges:
            if left == right:
                merges.setdefault(top, []).append((left - self.first_column, bottom))
        return merges

    def _convert_cell(self, cell: Any, column_index: int) -> Cell:
        if isinstance(cell, bool):
            self.boolean_columns.add(column_index)
            return str(cell).upper()
        if isinstance(cell, int):
            return float(cell)
        if isinstance(cell, datetime):
            # A time is stored as a fraction of a day, so it must be rounded to the nearest second.
            return (min(cell, datetime(9999, 1, 1)) + timedelta(milliseconds=500)).isoformat(" ", "seconds")
        if isinstance(cell, timedelta):
            self.duration_columns.add(column_index)
            return format_duration(cell.total_seconds())
        if isinstance(cell, time):
            return format_duration(3600 * cell.hour + 60 * cell.minute + cell.second + cell.microsecond / 1e6)
        return cell.isoformat() if isinstance(cell, date) else str(cell)


def format_duration(seconds: float) -> str:
    """Return [-]HH:MM:SS with any number of hours, and with milliseconds if there are any."""
    minutes, milliseconds = divmod(round(abs(seconds) * 1000), 60_000)
    text = f"{minutes // 60:02}:{minutes % 60:02}:{milliseconds / 1000:06.3f}".removesuffix(".000")
    return f"-{text}" if seconds < 0 else text
