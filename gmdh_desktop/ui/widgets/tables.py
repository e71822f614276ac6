"""A table view that stays responsive with a million rows."""

from PySide6.QtCore import (
    QAbstractItemModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    Qt,
)
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

ModelIndex = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()

# Plain ints: `data` is called for every role of every cell, and enum lookups are slow.
DISPLAY, TOOLTIP = Qt.ItemDataRole.DisplayRole.value, Qt.ItemDataRole.ToolTipRole.value
ALIGNMENT, FONT = Qt.ItemDataRole.TextAlignmentRole.value, Qt.ItemDataRole.FontRole.value
FOREGROUND, BACKGROUND = Qt.ItemDataRole.ForegroundRole.value, Qt.ItemDataRole.BackgroundRole.value
CHECK_STATE, DECORATION = Qt.ItemDataRole.CheckStateRole.value, Qt.ItemDataRole.DecorationRole.value
LEFT = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter).value
RIGHT = (Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter).value


class _HeaderView(QHeaderView):
    def __init__(self, orientation: Qt.Orientation, parent: QWidget) -> None:
        super().__init__(orientation, parent)
        self.setSectionsClickable(True)

    def sizeHint(self) -> QSize:
        """Return the height of one text line. Qt's default repeatedly measures two thousand sections."""
        return QSize(0, self.fontMetrics().height() + 8)


class TableView(QTableView):
    """Uses a fixed row height, so that the layout cost is independent of the row count."""

    def __init__(self, model: QAbstractItemModel, padding: int = 6) -> None:
        super().__init__()
        self.setHorizontalHeader(_HeaderView(Qt.Orientation.Horizontal, self))
        self.setVerticalHeader(_HeaderView(Qt.Orientation.Vertical, self))
        self.setModel(model)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + padding)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            # With the view's selection model, a header tests every cell to see whether a column is selected.
            header.setSelectionModel(QItemSelectionModel(model, header))

    def paintEvent(self, event: QPaintEvent) -> None:
        # Called from Python, painting holds the GIL instead of reacquiring it for every cell.
        super().paintEvent(event)
