"""A sortable table with a row for each series of a forecast."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Signal

from gmdh_desktop.common.elements import ReportTable
from gmdh_desktop.common.formatting import format_cell_text
from gmdh_desktop.ui.report_table_view import ReportTableView
from gmdh_desktop.ui.session import Session

_VISIBLE_ROWS = 5


class ForecastOverview(ReportTableView):
    """The first row, the total, stays on top. `series_selected` gives a row index of the unsorted table."""

    series_selected = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__(session, max_rows=_VISIBLE_ROWS)
        self._unsorted = self.report_table
        self._row_order: list[int] = []
        self._series_index = 0
        self._sort_column, self._is_descending = 1, True
        header = self.table.horizontalHeader()
        header.setSectionsClickable(True)
        header.sectionClicked.connect(self.sort_by_column)
        self.table.setSelectionMode(self.table.SelectionMode.SingleSelection)
        self.row_selected.connect(self._on_row_selected)

    def set_overview(self, overview: ReportTable, series_index: int) -> None:
        self._unsorted, self._series_index = overview, series_index
        self._show_sorted()

    def sort_by_column(self, column_index: int) -> None:
        """Sort names upwards and numbers downwards, or reverse the order if the column is already the key."""
        is_key = column_index == self._sort_column
        self._is_descending = not self._is_descending if is_key else self.model.is_numeric(column_index)
        self._sort_column = column_index
        self._show_sorted()

    def _show_sorted(self) -> None:
        columns, header = self._unsorted.columns, list(self._unsorted.header)
        column_index = min(self._sort_column, len(columns) - 1)
        cells, rows = columns[column_index], range(1, self._unsorted.row_count)
        filled_rows = [row for row in rows if format_cell_text(cells[row])]
        filled_rows.sort(key=cells.__getitem__, reverse=self._is_descending)
        self._row_order = [0, *filled_rows, *sorted(set(rows) - set(filled_rows))]
        sorted_columns = tuple([column[row] for row in self._row_order] for column in columns)
        sorted_table = replace(self._unsorted, columns=sorted_columns)
        # Qt draws its own indicator over a right-aligned heading. The arrow is neither copied nor saved.
        header[column_index] += " ↓" if self._is_descending else " ↑"
        with QSignalBlocker(self):
            self.set_report_table(replace(sorted_table, header=tuple(header)), highlighted_row=0)
            self.report_table = sorted_table
            self.table.selectRow(self._row_order.index(self._series_index))

    def _on_row_selected(self, row: int) -> None:
        if row >= 0:
            self._series_index = self._row_order[row]
            self.series_selected.emit(self._series_index)
