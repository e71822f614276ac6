"""The dialog that adds or edits a calculated column."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit, QListWidget, QListWidgetItem, QWidget

from gmdh_desktop.config import ColumnDefinition, DataEdits
from gmdh_desktop.tables.table import Table
from gmdh_desktop.ui.editing.expression_dialog import ExpressionDialog
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import make_button, make_hbox, make_vbox
from gmdh_desktop.ui.widgets.text import Label, set_accessible_text
from gmdh_engine.i18n import format_number, make_plural_text, make_text, tr
from gmdh_engine.language import quote_name

_KEYPAD_ROWS = (
    ("+", "-", "*", "/"),
    ("^", "(", ")", ","),
    ("ln(", "exp(", "sqrt(", "abs("),
    ("min(", "max(", "if(", ">"),
)
_PREVIEW_VALUE_COUNT = 4


class ColumnDialog(ExpressionDialog):
    """Edits `definition`, or adds a column if it is None. An unnamed column is named by its expression."""

    def __init__(self, parent: QWidget, session: Session, definition: ColumnDefinition | None = None) -> None:
        super().__init__(parent, session, make_text("Calculated column"), tr("Formula"))
        definitions = self.edits.definitions
        self._index = definitions.index(definition) if definition else len(definitions)
        self.name_field = QLineEdit(definition.name if definition else "", placeholderText=tr("Optional"))
        set_accessible_text(self.name_field, tr("Name of the column"))
        self.name_field.textChanged.connect(self.schedule_preview)
        self.expression_field.setText(definition.expression if definition else "")
        self.column_list = QListWidget()
        self.column_list.setUniformItemSizes(True)
        set_accessible_text(self.column_list, tr("Column"))
        later_names = self.edits.calculated_names[self._index :]
        self.column_list.addItems([name for name in self.table.column_names if name not in later_names])
        self.column_list.itemClicked.connect(self._insert_column)
        keypad = QGridLayout()
        keypad.setSpacing(4)
        for row, symbols in enumerate(_KEYPAD_ROWS):
            for column, symbol in enumerate(symbols):
                button = make_button(symbol, partial(self._insert_text, symbol))
                button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # These can be typed.
                keypad.addWidget(button, row, column)
        hint = tr(
            "Type a formula, or click the columns and signs. The model will calculate it for new rows too."
        )
        layout = make_vbox(
            Label(tr("Formula"), "heading"), self.expression_field, Label(hint, "muted"), margin=14
        )
        layout.addLayout(make_hbox(self.column_list, make_vbox(keypad, None)), 1)
        layout.addLayout(make_hbox(Label(tr("Name of the column"), "heading", wrap=False), self.name_field))
        layout.addWidget(self.preview)
        layout.addWidget(self.make_button_box(ok_cancel=True))
        self.setLayout(layout)
        self.resize(540, 440)
        self.expression_field.setFocus()

    def build_edits(self) -> DataEdits:
        expression = self.expression_field.text()
        definitions = list(self.edits.definitions)
        name = self.name_field.text().strip() or " ".join(expression.split())
        definitions[self._index : self._index + 1] = [ColumnDefinition(name, expression)]
        return replace(self.edits, definitions=tuple(definitions))

    def describe_result(self, table: Table) -> str:
        values = table.column(self.build_edits().definitions[self._index].name).values
        defined = values[~np.isnan(values)]
        first_values = "; ".join(format_number(value, ".4g") for value in defined[:_PREVIEW_VALUE_COUNT])
        lines: list[object] = []
        if len(defined):
            lines.append(tr("First values: {values}", values=first_values))
            lines.append(tr("From {low} to {high}", low=float(defined.min()), high=float(defined.max())))
        if missing_count := len(values) - len(defined):
            lines.append(make_plural_text("{count} empty cell", "{count} empty cells", missing_count))
        return "\n".join(map(str, lines))

    def _insert_column(self, item: QListWidgetItem) -> None:
        self._insert_text(quote_name(item.text()))

    def _insert_text(self, text: str) -> None:
        self.expression_field.insert(f" {text} " if text in ("+", "-", "*", "/", ">") else text)
        self.expression_field.setFocus()
