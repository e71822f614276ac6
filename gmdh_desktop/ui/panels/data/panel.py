"""The Data panel: the file name, target, task, inputs and data table."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSplitter, QTabWidget, QWidget

from gmdh_desktop.config import TASKS
from gmdh_desktop.preprocessing.editing import get_edits, get_source_table
from gmdh_desktop.ui.document import Document
from gmdh_desktop.ui.editing.filter_dialog import FilterDialog
from gmdh_desktop.ui.error_routing import is_option_related
from gmdh_desktop.ui.panels.data.changes import ChangeListWidget
from gmdh_desktop.ui.panels.data.column_list import ColumnList
from gmdh_desktop.ui.panels.data.config_updates import replace_target, replace_task
from gmdh_desktop.ui.panels.data.notes import NoteListWidget
from gmdh_desktop.ui.panels.data.questions import DataQuestions
from gmdh_desktop.ui.panels.data.read_options import ReadOptionsWidget
from gmdh_desktop.ui.panels.data.row_options import RowOptionsWidget
from gmdh_desktop.ui.panels.data.table_view import DataTableView
from gmdh_desktop.ui.read_failure_view import ReadFailureView
from gmdh_desktop.ui.widgets.controls import (
    ValueComboBox,
    make_button,
    make_hbox,
    make_icon_button,
    make_scroll_area,
    make_vbox,
    wrap_layout,
)
from gmdh_desktop.ui.widgets.message import MessageBanner
from gmdh_desktop.ui.widgets.text import ElidedLabel, Label, format_tooltip
from gmdh_desktop.workflow.planning import AMBIGUOUS_GROUP_CODE
from gmdh_engine.errors import InputError
from gmdh_engine.i18n import make_plural_text, tr

_ROWS_TAB, _READ_OPTIONS_TAB, _CHANGES_TAB = 1, 2, 3
_MIN_WIDE_WIDTH, _COLUMN_LIST_WIDTH = 620, 330
_MIN_TABLE_ROWS = 6


class DataPanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._session = session = document.session
        self._file_label = ElidedLabel()
        self._row_count_label = Label(role="muted", wrap=False)
        self.filter_button = make_button(
            tr("Filter…"),
            lambda: FilterDialog(self, session).open(),
            tr("Keep only some of the rows."),
            "link",
        )
        self.target = ValueComboBox(
            tr("Predict"), tr("The column that the formula should give (the target).")
        )
        self.target.value_edited.connect(self._set_target)
        self.task = ValueComboBox(
            tr("As"), tr("A number, a class such as pass or fail, or the next values of a series."), TASKS
        )
        self.task.value_edited.connect(self._set_task)
        self.read_failure_view = ReadFailureView(document, is_reload=True)
        self.error_banner = MessageBanner()
        self.questions = DataQuestions(session)
        self.questions.cell_requested.connect(lambda cell: self._edit_cell(cell.row_index, cell.column))
        self.column_list = ColumnList(document)
        self.table_view = DataTableView(session)
        self.edit_banner = MessageBanner()
        self.table_view.edit_failed.connect(self._show_edit_error)
        self.notes = NoteListWidget(session)
        self.notes.note_activated.connect(lambda note: self._select_cell(note.row, note.column))
        self.tabs = self._build_tabs()

        selection_layout = make_vbox(
            self._build_header(), self.read_failure_view, self.error_banner, self.questions, spacing=6
        )
        selection_layout.addWidget(self.column_list, 1)
        self._splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=6)
        self._splitter.addWidget(wrap_layout(selection_layout))
        self._splitter.addWidget(wrap_layout(make_vbox(self.tabs, self.edit_banner, self.notes, spacing=6)))
        self.setLayout(make_vbox(self._splitter))
        self.setFocusProxy(self.target)
        self._has_manual_split = False
        self._splitter.splitterMoved.connect(self._keep_manual_split)

        session.table_changed.connect(self._show_table)
        session.setup_changed.connect(self._show_setup)
        session.plan_changed.connect(self._show_error)
        session.plan_changed.connect(self._update_splitter_sizes)  # After the notes have their height.
        session.row_requested.connect(self._select_cell)
        self._show_table()
        self._show_setup()
        self._show_error()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a wide panel, place the table beside the column list."""
        is_wide = self.width() >= _MIN_WIDE_WIDTH
        if is_wide != self._is_wide:
            self._splitter.setOrientation(Qt.Orientation.Horizontal if is_wide else Qt.Orientation.Vertical)
            self._splitter.setHandleWidth(14 if is_wide else 6)
            self._has_manual_split = False
        self._update_splitter_sizes()

    @property
    def _is_wide(self) -> bool:
        return self._splitter.orientation() == Qt.Orientation.Horizontal

    def _keep_manual_split(self) -> None:
        self._has_manual_split = True

    def _update_splitter_sizes(self) -> None:
        """Give the column list the height of its rows, but never the table's `_MIN_TABLE_ROWS` rows."""
        if self._has_manual_split or (table := self._session.table) is None:
            return
        if self._is_wide:
            self._splitter.setSizes([_COLUMN_LIST_WIDTH, self.width() - _COLUMN_LIST_WIDTH])
            return
        row_height = self.table_view.verticalHeader().defaultSectionSize()
        notes_height = 0 if self.notes.isHidden() else self.notes.height()
        # The tab bar, the header and the scroll bar take about four more rows.
        max_height = self.height() - (_MIN_TABLE_ROWS + 4) * row_height - notes_height
        questions_height = max(self.questions.heightForWidth(self.width()), 0)
        height = min(round(self.height() * (0.3 + 0.035 * len(table.columns))) + questions_height, max_height)
        self._splitter.setSizes([height, self.height() - height])

    def _build_header(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(6)
        grid.setColumnStretch(1, 1)
        grid.addLayout(
            make_hbox(self._file_label, None, self._row_count_label, self.filter_button, spacing=4),
            0,
            0,
            1,
            2,
        )
        for row, combo_box in enumerate((self.target, self.task), 1):
            grid.addWidget(Label(combo_box.accessibleName(), "heading", wrap=False), row, 0)
            grid.addWidget(combo_box, row, 1)
        return grid

    def _build_tabs(self) -> QTabWidget:
        tabs = QTabWidget()
        tabs.tabBar().setAccessibleName(tr("Data"))
        tabs.addTab(self.table_view, tr("Table"))
        tabs.addTab(wrap_layout(make_vbox()), tr("Rows"))
        tabs.addTab(wrap_layout(make_vbox()), tr("Reading"))
        tabs.addTab(wrap_layout(make_vbox()), tr("Changes"))
        tabs.setTabToolTip(
            _CHANGES_TAB, format_tooltip(tr("What you changed here. Your file stays as it is."))
        )
        tabs.currentChanged.connect(self._populate_tab)
        tabs.setTabToolTip(_ROWS_TAB, format_tooltip(tr("Groups of rows, and rows that are left out.")))
        tabs.setTabToolTip(_READ_OPTIONS_TAB, format_tooltip(tr("How the file was read. Correct it here.")))
        self._menu_button = make_icon_button("more", tr("More for the table"), self._show_table_menu)
        tabs.setCornerWidget(wrap_layout(make_hbox(self._menu_button, margin=2)))
        return tabs

    def _populate_tab(self, index: int) -> None:
        """Build the tab at `index` when it is first opened."""
        page = self.tabs.widget(index)
        if page and (page_layout := page.layout()) and page_layout.isEmpty():
            if index == _CHANGES_TAB:
                change_list = ChangeListWidget(self._session)
                change_list.cell_requested.connect(self._edit_cell)
                page_layout.addWidget(change_list)
                return
            content = make_vbox(
                RowOptionsWidget(self._session) if index == _ROWS_TAB else ReadOptionsWidget(self._document)
            )
            content.setContentsMargins(0, 8, 2, 0)
            page_layout.addWidget(make_scroll_area(content))

    def _show_table(self) -> None:
        table = self._session.table
        assert table is not None
        self._file_label.setText(table.name or tr("Pasted cells"))
        self._file_label.setToolTip(format_tooltip(table.path or self._file_label.text()))
        edits = get_edits(table)
        self._row_count_label.setText(
            tr("{kept} of {rows} rows", kept=table.row_count, rows=get_source_table(table).row_count)
            if edits.condition
            else str(make_plural_text("{count} row", "{count} rows", table.row_count))
        )
        self._row_count_label.setToolTip(edits.condition and format_tooltip(edits.condition))
        if not edits.count and self.tabs.currentIndex() == _CHANGES_TAB:
            self.tabs.setCurrentWidget(self.table_view)
        self.tabs.setTabVisible(_CHANGES_TAB, bool(edits.count))
        self.edit_banner.show_message("")
        self.target.set_choices({name: name for name in table.column_names})
        self._update_splitter_sizes()

    def _show_setup(self) -> None:
        if setup := self._session.setup:
            self.target.set_value(setup.target)
            self.task.set_value(setup.task)

    def _show_error(self) -> None:
        error = self._session.error
        if error and (is_option_related(error) or error.code == AMBIGUOUS_GROUP_CODE):
            error = None
        self.error_banner.show_message(error and error.message, "error")

    def _show_edit_error(self, error: InputError) -> None:
        self.edit_banner.show_message(
            error, "error", [(tr("Close"), lambda: self.edit_banner.show_message(""))]
        )

    def _set_target(self, name: str) -> None:
        table, setup = self._session.table, self._session.setup
        if table is not None and setup is not None and name != setup.target:
            self._session.set_setup(replace_target(table, setup, name))

    def _set_task(self, task: str) -> None:
        table, setup = self._session.table, self._session.setup
        if table is not None and setup is not None:
            self._session.set_setup(replace_task(table, setup, task))

    def _select_cell(self, row: int | None, column_name: str | None = None) -> None:
        self.tabs.setCurrentWidget(self.table_view)
        self.table_view.select_cell(row, column_name)

    def _edit_cell(self, row: int, column_name: str) -> None:
        self._select_cell(row, column_name)
        self.table_view.setFocus()
        if (index := self.table_view.currentIndex()).flags() & Qt.ItemFlag.ItemIsEditable:
            self.table_view.edit(index)

    def _show_table_menu(self) -> None:
        self.table_view.build_menu().popup(
            self._menu_button.mapToGlobal(self._menu_button.rect().bottomLeft())
        )
