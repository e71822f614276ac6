"""The dialog that sets the row filter, from lists or as typed text."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QComboBox, QWidget

from gmdh_desktop.config import DataEdits
from gmdh_desktop.preprocessing.column_expressions import format_comparison, join_conditions
from gmdh_desktop.preprocessing.editing import get_source_table
from gmdh_desktop.tables.table import Column, Table
from gmdh_desktop.ui.editing.expression_dialog import ExpressionDialog
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import ValueComboBox, make_button, make_hbox, make_vbox
from gmdh_desktop.ui.widgets.numbers import normalize_number_text
from gmdh_desktop.ui.widgets.text import Label, set_accessible_text
from gmdh_engine.i18n import make_text, tr

_EQUALITY_OPERATORS = {"=": make_text("is"), "<>": make_text("is not")}
_ORDER_OPERATORS = {
    ">=": make_text("is at least"),
    "<=": make_text("is at most"),
    ">": make_text("is above"),
    "<": make_text("is below"),
}
_MAX_LISTED_LEVELS = 1000


class FilterDialog(ExpressionDialog):
    """The three lists build the last comparison of the condition; the text before it is `_prefix`."""

    def __init__(self, parent: QWidget, session: Session, column_name: str | None = None) -> None:
        super().__init__(parent, session, make_text("Row filter"), tr("Condition"))
        self._prefix, self._connective = self.edits.condition, "and"
        self.column_box = ValueComboBox(
            tr("Column"), choices={name: name for name in self.table.column_names}
        )
        self.column_box.set_value(column_name or self.table.column_names[0])
        self.column_box.value_edited.connect(self._show_column)
        self.operator_box = ValueComboBox(tr("Comparison"))
        self.operator_box.value_edited.connect(self._update_condition)
        self.value_box = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.value_box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        set_accessible_text(self.value_box, tr("Value"))
        self.value_box.editTextChanged.connect(self._update_condition)
        self.expression_field.setText(self.edits.condition)
        self.expression_field.setPlaceholderText(tr("Empty keeps every row."))
        self.expression_field.textEdited.connect(lambda: self._start_comparison("and"))
        comparison_layout = make_hbox()
        for combo_box, weight in ((self.column_box, 4), (self.operator_box, 3), (self.value_box, 3)):
            comparison_layout.addWidget(combo_box, weight)
        self.and_button, self.or_button = (
            make_button(
                title, partial(self._start_comparison, connective), tr("Add another comparison."), "link"
            )
            for connective, title in (("and", tr("And…")), ("or", tr("Or…")))
        )
        self.setLayout(
            make_vbox(
                Label(tr("Keep the rows where"), "heading"),
                comparison_layout,
                make_hbox(self.and_button, self.or_button, None),
                Label(tr("Condition"), "heading"),
                self.expression_field,
                self.preview,
                None,
                self.make_button_box(ok_cancel=True),
                margin=14,
            )
        )
        self.resize(540, 310)
        self._show_column()

    def build_edits(self) -> DataEdits:
        return replace(self.edits, condition=self.expression_field.text().strip())

    def describe_result(self, table: Table) -> str:
        return tr("{kept} of {rows} rows", kept=table.row_count, rows=get_source_table(table).row_count)

    def _get_column(self) -> Column:
        """Return the selected column, with the levels that the present filter hides."""
        name, source = self.column_box.get_value(), get_source_table(self.table)
        column = self.table.column(name)
        hidden_levels = source.column(name).levels if name in source.column_names else ()
        return replace(column, levels=tuple(dict.fromkeys((*hidden_levels, *column.levels))))

    def _show_column(self) -> None:
        column = self._get_column()
        self.operator_box.set_choices(
            _EQUALITY_OPERATORS if column.levels else _ORDER_OPERATORS | _EQUALITY_OPERATORS
        )
        self.value_box.blockSignals(True)
        self.value_box.clear()
        self.value_box.addItems(column.levels[:_MAX_LISTED_LEVELS])
        self.value_box.setCurrentIndex(-1)
        self.value_box.blockSignals(False)
        self._update_condition()

    def _start_comparison(self, connective: str) -> None:
        self._prefix, self._connective = self.expression_field.text(), connective
        self.value_box.setCurrentIndex(-1)
        self.value_box.clearEditText()

    def _update_condition(self) -> None:
        column, text = self.table.column(self.column_box.get_value()), self.value_box.currentText().strip()
        condition = self._prefix
        if text:
            text = normalize_number_text(text) if column.kind == "number" else text
            comparison = format_comparison(column, self.operator_box.get_value(), text)
            condition = join_conditions([self._prefix, comparison], self._connective)
        if condition != self.expression_field.text():
            self.expression_field.setText(condition)
