"""Item model of the data table. Cells are formatted lazily and sorted through an index array."""

from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont

from gmdh_desktop.preprocessing.editing import get_edits, get_source_row_indices, get_source_table
from gmdh_desktop.tables.summary import format_cell, get_invalid_text
from gmdh_desktop.tables.table import Table
from gmdh_desktop.ui.theme import get_colours
from gmdh_desktop.ui.widgets import tables as role
from gmdh_desktop.ui.widgets.tables import ROOT, ModelIndex
from gmdh_desktop.ui.widgets.text import format_tooltip
from gmdh_engine.arrays import Ints, Mask
from gmdh_engine.i18n import format_number, tr

_MAX_CELL_LENGTH = 200
_CALCULATED_FORMAT = ".7g"
_HORIZONTAL = Qt.Orientation.Horizontal
_EDIT_ROLE = Qt.ItemDataRole.EditRole.value
_READ_ONLY_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE_FLAGS = _READ_ONLY_FLAGS | Qt.ItemFlag.ItemIsEditable


class DataTableModel(QAbstractTableModel):
    """`row_order` maps view rows to table rows. `sort_indicators` maps the sorted column to its arrow."""

    cell_edited = Signal(int, int, str)  # The table row, the column index and the typed text.

    def __init__(self, table: Table, parent: QObject) -> None:
        super().__init__(parent)
        self._strikeout_font = QFont()
        self._strikeout_font.setStrikeOut(True)
        self._excluded_colour, self._invalid_colour = (
            QColor(get_colours().disabled),
            QColor(get_colours().warning_background),
        )
        self._edited_colour = QColor(get_colours().accent)
        self._edited_colour.setAlpha(40)
        self.set_table(table)

    def set_table(self, table: Table) -> None:
        self.beginResetModel()
        self._store_table(table)
        self.sort_indicators: dict[int, str] = {}
        self.row_order: Ints = np.arange(table.row_count)
        self.excluded_mask = np.zeros(table.row_count, dtype=np.bool_)
        self.endResetModel()

    def has_same_layout(self, table: Table) -> bool:
        """Return whether `table` has the same rows and columns of the same source."""
        return (
            get_source_table(table) is get_source_table(self.table)
            and table.column_names == self.table.column_names
            and np.array_equal(get_source_row_indices(table), self.source_row_indices)
        )

    def update_cells(self, table: Table) -> None:
        """Show a `table` with the same layout, keeping the sort order and the selection."""
        self._store_table(table)
        self._emit_data_changed()

    def is_calculated(self, column_index: int) -> bool:
        return self.table.columns[column_index].name in self._definitions

    def get_original_text(self, index: ModelIndex) -> str | None:
        """Return the source's text of a corrected cell, or None for other cells."""
        name, source_row = (
            self.table.columns[index.column()].name,
            self.source_row_indices[self.row_order[index.row()]],
        )
        if (name, source_row) not in self._corrected_cells:
            return None
        return format_cell(get_source_table(self.table).column(name), source_row)

    def _store_table(self, table: Table) -> None:
        edits = get_edits(table)
        self.table, self.source_row_indices = table, get_source_row_indices(table)
        self._corrected_cells = {(entry.column, entry.row_index) for entry in edits.corrections}
        self._definitions = {definition.name: str(definition) for definition in edits.definitions}

    def set_row_order(self, order: Ints) -> None:
        self.row_order = order
        self._emit_data_changed()

    def set_excluded_mask(self, excluded_mask: Mask) -> None:
        self.excluded_mask = excluded_mask
        self._emit_data_changed()

    def rowCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.row_order)

    def columnCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.columns)

    def flags(self, index: ModelIndex) -> Qt.ItemFlag:
        return (
            _READ_ONLY_FLAGS if self._definitions and self.is_calculated(index.column()) else _EDITABLE_FLAGS
        )

    def setData(self, index: ModelIndex, value: Any, item_role: int = _EDIT_ROLE) -> bool:
        if value != self.data(index, _EDIT_ROLE):
            self.cell_edited.emit(int(self.row_order[index.row()]), index.column(), value.strip())
        return True

    def data(self, index: ModelIndex, item_role: int = role.DISPLAY) -> Any:
        if item_role in (role.DISPLAY, _EDIT_ROLE):
            column, row = self.table.columns[index.column()], self.row_order[index.row()]
            if column.name in self._definitions and not np.isnan(value := column.values[row]):
                return format_number(value, _CALCULATED_FORMAT)
            return format_cell(column, row)[: _MAX_CELL_LENGTH if item_role == role.DISPLAY else None]
        if item_role == role.ALIGNMENT:
            return self._get_alignment(index.column())
        if item_role in (role.FONT, role.FOREGROUND) and self.excluded_mask[self.row_order[index.row()]]:
            return self._strikeout_font if item_role == role.FONT else self._excluded_colour
        if item_role in (role.BACKGROUND, role.TOOLTIP):
            column, row = self.table.columns[index.column()], self.row_order[index.row()]
            if self._corrected_cells and (text := self.get_original_text(index)) is not None:
                if item_role == role.BACKGROUND:
                    return self._edited_colour
                return format_tooltip(tr("Corrected. The file has “{text}”.", text=text[:_MAX_CELL_LENGTH]))
            if column.invalid_texts and (text := get_invalid_text(column, row)) is not None:
                if item_role == role.BACKGROUND:
                    return self._invalid_colour
                return format_tooltip(tr("“{text}” counts as an empty cell.", text=text[:_MAX_CELL_LENGTH]))
            if item_role == role.TOOLTIP and (text := self.data(index)):
                return format_tooltip(text)
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, item_role: int = role.DISPLAY) -> Any:
        if item_role == role.DISPLAY:
            if orientation == _HORIZONTAL:
                return self.sort_indicators.get(section, "") + self.table.columns[section].name
            return str(self.table.get_file_row_number(self.row_order[section]))
        if item_role == role.ALIGNMENT:
            return self._get_alignment(section) if orientation == _HORIZONTAL else role.RIGHT
        if item_role == role.TOOLTIP and orientation == _HORIZONTAL:
            name = self.table.columns[section].name
            return format_tooltip(self._definitions.get(name, name))
        return None

    def _get_alignment(self, column_index: int) -> int:
        return role.RIGHT if self.table.columns[column_index].kind == "number" else role.LEFT

    def _emit_data_changed(self) -> None:
        self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, self.columnCount() - 1))
