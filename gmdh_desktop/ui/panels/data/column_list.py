"""The column list: input selection and the context menu of a column."""

from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QLineEdit, QMenu, QTableView, QWidget

from gmdh_desktop.preprocessing.editing import get_edits
from gmdh_desktop.preprocessing.expansion import MAX_LEVELS
from gmdh_desktop.tables.table import KINDS, Column
from gmdh_desktop.ui.document import Document
from gmdh_desktop.ui.editing.column_dialog import ColumnDialog
from gmdh_desktop.ui.editing.filter_dialog import FilterDialog
from gmdh_desktop.ui.panels.data.column_model import (
    HISTOGRAM,
    KIND,
    MISSING,
    NAME,
    ColumnModel,
    HistogramDelegate,
)
from gmdh_desktop.ui.panels.data.config_updates import replace_forced, replace_target
from gmdh_desktop.ui.panels.data.intervals import IntervalsDialog
from gmdh_desktop.ui.widgets.controls import make_button, make_hbox, make_icon_button, make_vbox
from gmdh_desktop.ui.widgets.menus import add_menu_action, create_popup_menu
from gmdh_desktop.ui.widgets.tables import TableView
from gmdh_desktop.ui.widgets.text import ElidedLabel, escape_mnemonics, set_accessible_text, set_visible
from gmdh_engine.i18n import make_text, tr

_MAX_COLUMNS_WITHOUT_FILTER = 12
_MIN_NAME_WIDTH = 100
_HISTOGRAM_WIDTH = 60


class ColumnList(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._session = document.session
        self.model = ColumnModel(self._session, self)
        self.view = self._make_view()
        self._heading = ElidedLabel(role="heading")
        self.search_field = QLineEdit(placeholderText=tr("Find a column"), clearButtonEnabled=True)
        set_accessible_text(
            self.search_field, tr("Find a column"), tr("“All” and “None” act on the columns that are found.")
        )
        self.search_field.textChanged.connect(self.model.set_filter)
        self.select_all_button = make_button(
            tr("All"), partial(self._set_all_checked, True), tr("Tick every column in the list."), "link"
        )
        self.select_none_button = make_button(
            tr("None"), partial(self._set_all_checked, False), tr("Clear every tick in the list."), "link"
        )
        self.add_button = make_button(
            tr("Add…"),
            lambda: ColumnDialog(self, self._session).open(),
            tr("Add a calculated column…"),
            "link",
        )
        self._menu_button = make_icon_button(
            "more", tr("More for the selected column"), self._show_menu_at_button
        )
        header_layout = make_hbox(
            self._heading,
            None,
            self.select_all_button,
            self.select_none_button,
            self.add_button,
            self._menu_button,
            spacing=2,
        )
        self.setLayout(make_vbox(header_layout, self.search_field, self.view, spacing=4))
        self._session.table_changed.connect(self._show_table)
        self._session.setup_changed.connect(self._show_count)
        self._show_table()
        self._show_count()

    def build_menu(self, data_column: Column) -> QMenu:
        session, name = self._session, data_column.name
        table, setup = session.table, session.setup
        assert table is not None
        assert setup is not None
        menu = create_popup_menu(self)
        menu.addAction(escape_mnemonics(name[:40])).setEnabled(False)
        can_be_target = data_column.kind in ("number", "category") and name != setup.target
        add_menu_action(
            menu,
            tr("Predict this column"),
            lambda: session.set_setup(replace_target(table, setup, name)),
            can_be_target,
        )
        if not self._add_definition_action(menu, name):
            self._add_kind_actions(menu.addMenu(tr("Kind")), data_column)
        add_menu_action(menu, tr("Filter the rows…"), lambda: FilterDialog(self, session, name).open())
        if setup.task != "forecast":
            if data_column.kind == "category" and name != setup.target:
                self._add_base_level_actions(menu.addMenu(tr("Base level")), data_column, setup.base_levels)
            forced, grouped = name in setup.forced, name == setup.group
            add_menu_action(
                menu,
                tr("Force it into the model"),
                lambda: session.set_setup(replace_forced(table, setup, name, not forced)),
                self.model.can_be_input(data_column),
                forced,
            )
            add_menu_action(
                menu,
                tr("Group the rows by it"),
                lambda: session.update_setup(group=None if grouped else name),
                name != setup.target,
                grouped,
            )
        menu.addSeparator()
        add_menu_action(
            menu,
            tr("Mean, median and spread (bootstrap)…"),
            lambda: IntervalsDialog(self, session, data_column).show(),
            data_column.kind == "number",
        )
        return menu

    def _add_definition_action(self, menu: QMenu, name: str) -> bool:
        """Add the command that edits the column `name`. Return False if it is not calculated."""
        assert self._session.table is not None
        definition = next((d for d in get_edits(self._session.table).definitions if d.name == name), None)
        if definition is not None:
            add_menu_action(
                menu, tr("Change its formula…"), lambda: ColumnDialog(self, self._session, definition).open()
            )
        return definition is not None

    def _add_base_level_actions(self, menu: QMenu, data_column: Column, base_levels: dict[str, str]) -> None:
        name = data_column.name
        other_levels = {key: level for key, level in base_levels.items() if key != name}
        for level in (None, *data_column.levels[:MAX_LEVELS]):
            levels = other_levels if level is None else other_levels | {name: level}
            add_menu_action(
                menu,
                tr("The commonest value") if level is None else level[:60],
                partial(self._session.history.update_setup, make_text("Base level"), base_levels=levels),
                checked=level == base_levels.get(name),
            )

    def _add_kind_actions(self, menu: QMenu, data_column: Column) -> None:
        for kind, title in KINDS.items():
            add_menu_action(
                menu,
                title,
                partial(self._document.set_column_kind, data_column.name, kind),
                checked=kind == data_column.kind,
            )

    def _make_view(self) -> QTableView:
        view = _ColumnView(self.model)
        set_accessible_text(view, tr("Inputs"))
        view.setItemDelegateForColumn(HISTOGRAM, HistogramDelegate(self.model))
        view.setShowGrid(False)
        view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.verticalHeader().hide()
        header, measure_text = view.horizontalHeader(), self.fontMetrics().horizontalAdvance
        header.setSectionsClickable(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(
            KIND, max(measure_text(str(title)) for title in (*KINDS.values(), tr("formula"))) + 12
        )
        header.resizeSection(MISSING, max(measure_text(tr("Gaps")), measure_text("0,000")) + 14)
        header.resizeSection(HISTOGRAM, _HISTOGRAM_WIDTH)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.customContextMenuRequested.connect(self._show_menu)
        view.clicked.connect(self._on_clicked)
        view.doubleClicked.connect(self._on_double_clicked)
        return view

    def _show_table(self) -> None:
        table = self._session.table
        self.search_field.clear()
        set_visible(self.search_field, table and len(table.columns) > _MAX_COLUMNS_WITHOUT_FILTER)

    def _show_count(self) -> None:
        table, setup = self._session.table, self._session.setup
        if table is not None and setup is not None:
            count = sum(map(self.model.is_checked, table.columns))
            is_forecast = setup.task == "forecast"
            self._heading.setText(
                tr("Drivers: {count}", count=count) if is_forecast else tr("Inputs: {count}", count=count)
            )

    def _set_all_checked(self, checked: bool) -> None:
        self.model.set_checked(self.model.columns, checked)

    def _get_selected_column(self) -> Column | None:
        return self.model.columns[max(self.view.currentIndex().row(), 0)] if self.model.columns else None

    def _show_menu(self, position: QPoint) -> None:
        if data_column := self._get_selected_column():
            self.build_menu(data_column).popup(self.view.viewport().mapToGlobal(position))

    def _show_menu_at_button(self) -> None:
        if data_column := self._get_selected_column():
            self.build_menu(data_column).popup(
                self._menu_button.mapToGlobal(self._menu_button.rect().bottomLeft())
            )

    def _on_clicked(self, index: QModelIndex) -> None:
        data_column = self.model.columns[index.row()]
        if index.column() == KIND:
            menu = create_popup_menu(self)
            if not self._add_definition_action(menu, data_column.name):
                self._add_kind_actions(menu, data_column)
            menu.popup(self.view.viewport().mapToGlobal(self.view.visualRect(index).bottomLeft()))

    def _on_double_clicked(self, index: QModelIndex) -> None:
        data_column = self.model.columns[index.row()]
        if index.column() == HISTOGRAM and data_column.kind == "number":
            IntervalsDialog(self, self._session, data_column).show()


class _ColumnView(TableView):
    """Space toggles the check boxes of all selected rows."""

    def __init__(self, model: ColumnModel) -> None:
        super().__init__(model, padding=7)
        self._model = model
        model.dataChanged.connect(self._update_hidden_columns)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._update_hidden_columns()

    def _update_hidden_columns(self) -> None:
        """Hide the missing counts if all are zero, and the histograms if the names need their width."""
        self.setColumnHidden(MISSING, not any(summary.missing for summary in self._model.summaries.values()))
        name_width = self.width() - self.columnWidth(KIND) - self.columnWidth(MISSING) - _HISTOGRAM_WIDTH
        self.setColumnHidden(HISTOGRAM, name_width < _MIN_NAME_WIDTH)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space or not self.currentIndex().isValid():
            super().keyPressEvent(event)
            return
        columns, selection_ranges = self._model.columns, self.selectionModel().selection().toList()
        current = columns[self.currentIndex().row()]
        selected = [
            data_column
            for selection_range in selection_ranges
            for data_column in columns[selection_range.top() : selection_range.bottom() + 1]
        ] or [current]
        self._model.set_checked(selected, not any(map(self._model.is_checked, selected)))
