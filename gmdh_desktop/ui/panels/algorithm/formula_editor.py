"""The editor of the user's own formula: its text, the gallery of curves, and the parameters' settings."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from gmdh_desktop.common.elements import RED
from gmdh_desktop.ui.panels.algorithm.parameter_grid import ParameterGrid
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import ValueComboBox, make_vbox
from gmdh_desktop.ui.widgets.disclosure import Disclosure
from gmdh_desktop.ui.widgets.message import MessageBanner
from gmdh_desktop.ui.widgets.text import Label, set_accessible_text, set_visible
from gmdh_engine.errors import InputError
from gmdh_engine.formula import CURVES, Formula
from gmdh_engine.i18n import tr
from gmdh_engine.language import ExpressionError, make_table_scope, quote_name
from gmdh_engine.options import get_option_specs

_VISIBLE_LINES = 3


def is_formula_error(error: InputError) -> bool:
    """Return whether the editor shows `error`, so that the panel does not repeat it."""
    return error.code in ("expression", "formula")


class FormulaEditor(QWidget):
    """Emits `value_edited` with a `Formula` on every edit. Mistakes come back as the session's `error`."""

    value_edited = Signal(object)

    def __init__(self, session: Session, value: Formula) -> None:
        super().__init__()
        self._session, self.value = session, value
        self.curve_box = ValueComboBox(
            tr("Standard curve"),
            tr("Fills in the formula, which you can then edit."),
            {None: tr("Pick a standard curve…"), **{key: curve.title for key, curve in CURVES.items()}},
        )
        self.curve_box.enable_word_wrap()
        self.input_box = ValueComboBox(tr("Input of the curve"), tr("The column that takes the place of x."))
        for combo_box in (self.curve_box, self.input_box):
            combo_box.value_edited.connect(self._apply_curve)
        self.text_edit = _FormulaField()
        self.text_edit.textChanged.connect(self._on_text_edited)
        self.error_banner = MessageBanner()
        self.names_label = Label(role="muted", selectable=True)
        self.parameter_grid = ParameterGrid()
        self.parameter_grid.value_edited.connect(self._emit_value)
        self.advanced = Disclosure(lambda: self.parameter_grid, expanded=bool(value.start or value.fixed))
        widgets = (self.curve_box, self.input_box, self.text_edit, self.error_banner, self.names_label)
        self.setLayout(make_vbox(*widgets, self.advanced, spacing=6))
        session.plan_changed.connect(self._show_error)
        self.set_value(value)
        self._show_error()

    def set_value(self, value: Formula) -> None:
        self.value = value
        if value.formula != self.text_edit.toPlainText():
            with QSignalBlocker(self.text_edit):
                self.text_edit.setPlainText(value.formula)
                self.text_edit.moveCursor(QTextCursor.MoveOperation.End)
        columns, selected_column = self._list_numeric_columns(), self.input_box.get_value()
        self.input_box.set_choices({name: f"x = {name}" for name in columns})
        self.input_box.set_value(selected_column if selected_column in columns else next(iter(columns), None))
        set_visible(self.input_box, len(columns) > 1 and self.curve_box.get_value())
        names = self._list_parameter_names(value)
        self.parameter_grid.set_value(value, names or ())
        set_visible(self.advanced, names)
        self.names_label.show_text(
            tr("Parameters to fit: {names}.", names=[name for name in names if name not in value.fixed])
            if names
            else columns and tr("Columns: {names}.", names=[quote_name(name) for name in columns])
        )

    def _list_numeric_columns(self) -> list[str]:
        """Return the numeric columns other than the target, with the ticked inputs first."""
        table, setup = self._session.table, self._session.setup
        assert table is not None
        assert setup is not None
        names = [c.name for c in table.columns if c.kind == "number" and c.name != setup.target]
        return sorted(names, key=lambda name: name not in setup.inputs)

    def _list_parameter_names(self, value: Formula) -> tuple[str, ...] | None:
        """Return the parameters of `value`, or None if its text has a mistake."""
        assert self._session.table is not None
        scope = make_table_scope({column.name: column.levels for column in self._session.table.columns})
        try:
            return value.bind(scope).parameter_names
        except InputError:
            return None

    def _apply_curve(self) -> None:
        key, column, table = self.curve_box.get_value(), self.input_box.get_value(), self._session.table
        if key and column and table:
            self._emit_value(CURVES[key].build_method(column, table.column_names))

    def _on_text_edited(self) -> None:
        self.curve_box.set_value(None)
        value = replace(self.value, formula=self.text_edit.toPlainText())
        if (names := self._list_parameter_names(value)) is not None:
            value = value.select_parameters(names)
        self._emit_value(value)

    def _emit_value(self, value: Formula) -> None:
        self.set_value(value)
        self.value_edited.emit(value)

    def _show_error(self) -> None:
        error = self._session.error
        error = error if error and is_formula_error(error) else None
        is_empty = not self.value.formula.strip()
        self.error_banner.show_message(error and error.message, "note" if is_empty else "error")
        self.text_edit.mark_error((error.start, error.end) if isinstance(error, ExpressionError) else None)


class _FormulaField(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__()
        (spec,) = get_option_specs(Formula)
        set_accessible_text(self, spec.label, spec.help)
        self.setPlaceholderText("a * x / (b + x)")
        self.setTabChangesFocus(True)
        self.setFixedHeight(_VISIBLE_LINES * self.fontMetrics().lineSpacing() + 14)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()  # The text wraps by itself, and a line break would shift the error positions.
        else:
            super().keyPressEvent(event)

    def mark_error(self, span: tuple[int, int] | None) -> None:
        """Mark `text[start:end]`, or the last character if the span is empty. None removes the mark."""
        selections = []
        if span is not None and (text := self.toPlainText()):
            cursor = self.textCursor()
            # Qt counts UTF-16 code units.
            start, end = (
                len(text[:i].encode("utf-16-le")) // 2 for i in (min(span[0], len(text) - 1), span[1])
            )
            cursor.setPosition(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            selection, text_format = QTextEdit.ExtraSelection(), QTextCharFormat()
            text_format.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
            text_format.setUnderlineColor(QColor(RED))
            text_format.setBackground(QColor(f"#50{RED[1:]}"))
            selection.cursor, selection.format = cursor, text_format
            selections.append(selection)
        self.setExtraSelections(selections)
