"""A formula as selectable text that wraps between terms, with a copy button."""

import math
import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QColor, QPalette, QResizeEvent, QTextCharFormat, QTextDocument, QTextOption
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy, QTextEdit, QToolButton, QWidget

from gmdh_desktop.common.elements import FormulaText
from gmdh_desktop.formulas.forms import NOTATIONS, get_notations
from gmdh_desktop.ui.clipboard import copy_formula
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.theme import get_colours
from gmdh_desktop.ui.widgets.controls import make_hbox, make_icon_button, make_vbox
from gmdh_desktop.ui.widgets.text import Label, escape_mnemonics
from gmdh_desktop.workflow.result import RunResult
from gmdh_engine.i18n import tr

_MAX_SUMMANDS = 400
_MAX_REMARKS = 40
_MAX_COMPACT_LINES, _MAX_VISIBLE_LINES = 3, 18
_INDENT = "     "
_SPACE_BEFORE_SIGN = re.compile(r" (?=[-+] )")


class FormulaView(QWidget):
    """If `compact` is True, only the first lines are shown, without the remarks."""

    def __init__(self, session: Session, compact: bool = False) -> None:
        super().__init__()
        self._session, self._compact = session, compact
        self._run_result: RunResult | None = None
        self.text_edit = _FormulaTextEdit(compact)
        self.notes = Label(role="muted", selectable=True)
        self._menu = QMenu(self)
        for form, title in NOTATIONS.items():
            self._menu.addAction(escape_mnemonics(title)).setData(form)
        self._menu.triggered.connect(self._on_notation_selected)
        self._copy_button = make_icon_button("copy", tr("Copy the formula"))
        self._copy_button.setMenu(self._menu)
        self._copy_button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        top = make_hbox(self.text_edit, self._copy_button, spacing=4)
        top.setAlignment(self._copy_button, Qt.AlignmentFlag.AlignTop)
        self.setLayout(make_vbox(top, self.notes, spacing=4))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def set_formula(self, run_result: RunResult, formula: FormulaText) -> None:
        self._run_result = run_result
        for widget in (self.text_edit, self._copy_button):
            widget.setVisible(bool(formula.lines))
        self.text_edit.set_formula(formula)
        visible_remarks = formula.notes[:_MAX_REMARKS] if not self._compact or not formula.lines else ()
        self.notes.show_text(
            " ".join(visible_remarks) + " …" * (len(formula.notes) > len(visible_remarks) > 0)
        )
        for action in self._menu.actions():
            action.setVisible(action.data() in get_notations(run_result))

    def copy(self, form: str) -> None:
        if (run_result := self._run_result) is not None:
            copy_formula(self._session, run_result, form)

    def _on_notation_selected(self, action: QAction) -> None:
        self.copy(action.data())


class _FormulaTextEdit(QTextEdit):
    def __init__(self, compact: bool) -> None:
        super().__init__()
        self._formula, self._compact, self._wrap_width = FormulaText(()), compact, 0
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.setAccessibleName(tr("Formula"))
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.document().setDocumentMargin(8)
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Base, QColor(get_colours().soft))
        self.setPalette(palette)
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 1.1)
        self.setFont(font)
        self.document().documentLayout().documentSizeChanged.connect(self._update_height)

    def set_formula(self, formula: FormulaText) -> None:
        if formula != self._formula:
            self._formula = formula
            self._wrap_text()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.width() != self._wrap_width:
            self._wrap_text()

    def _wrap_text(self) -> None:
        """Wrap between summands only; Qt would also break at spaces and hyphens inside a term."""
        self._wrap_width, metrics = self.width(), self.fontMetrics()
        margins = 2 * (round(self.document().documentMargin()) + self.frameWidth())
        available_width = self.width() - margins - self.verticalScrollBar().sizeHint().width() - 8
        if self._show_markup(available_width):
            return
        text_lines: list[str] = []
        remaining_count = _MAX_SUMMANDS
        for name, summands in self._formula.lines:
            if remaining_count > 0:
                text_lines.append(f"{name} =")
            segments = (
                segment
                for summand in summands[: max(remaining_count, 0)]
                for segment in self._split_summand(summand, available_width)
            )
            for index, segment in enumerate(segments):
                if index and metrics.horizontalAdvance(f"{text_lines[-1]} {segment}") > available_width:
                    text_lines.append(_INDENT)
                text_lines[-1] += f" {segment}"
            remaining_count -= len(summands)
        if self._compact and len(text_lines) > _MAX_COMPACT_LINES:
            text_lines[_MAX_COMPACT_LINES - 1 :] = [
                f"{_INDENT} {tr('… The Model tab has the whole formula.')}"
            ]
        elif remaining_count < 0:
            text_lines.append(tr("… The rest is too long to show. Copy the formula to get all of it."))
        self.setCurrentCharFormat(QTextCharFormat())
        self.setPlainText("\n".join(text_lines))
        self._update_height()

    def _show_markup(self, available_width: int) -> bool:
        """Show the typeset formula, and return False if there is none or it does not fit."""
        rows = self._formula.markup
        if not rows or (self._compact and len(rows) >= _MAX_COMPACT_LINES):
            return False
        document = QTextDocument()
        document.setDefaultFont(self.font())
        document.setHtml("".join(rows))
        if document.idealWidth() > available_width:
            return False
        self.setHtml("".join(rows))
        self._update_height()
        return True

    def _split_summand(self, summand: str, available_width: int) -> list[str]:
        """Split a `summand` wider than `available_width`, such as exp(…), between its inner terms."""
        if self.fontMetrics().horizontalAdvance(summand) <= available_width:
            return [summand]
        segments: list[str] = []
        depth = 0
        for segment in _SPACE_BEFORE_SIGN.split(summand):
            if depth > 1:
                segments[-1] += f" {segment}"
            else:
                segments.append(segment)
            depth += segment.count("(") - segment.count(")")
        return segments

    def _update_height(self) -> None:
        document = self.document()
        max_height = _MAX_VISIBLE_LINES * self.fontMetrics().lineSpacing() + 2 * document.documentMargin()
        self.setFixedHeight(math.ceil(min(document.size().height(), max_height)) + 2 * self.frameWidth())
