"""The base class of the dialogs that edit the table through a typed expression."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QWidget

from gmdh_desktop.config import DataEdits
from gmdh_desktop.preprocessing.editing import apply_edits, get_edits
from gmdh_desktop.tables.table import Table
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.dialogs import Dialog
from gmdh_desktop.ui.widgets.message import MessageBanner
from gmdh_desktop.ui.widgets.text import set_accessible_text
from gmdh_engine.errors import InputError
from gmdh_engine.i18n import TranslatableText
from gmdh_engine.language import ExpressionError

_PREVIEW_DELAY_MS = 350
_JOB_KEY = "edit preview"


class ExpressionDialog(Dialog):
    """Previews `build_edits` in a worker while the user types. OK closes it only if the edits are valid."""

    def __init__(self, parent: QWidget, session: Session, title: TranslatableText, field_name: str) -> None:
        super().__init__(parent, title)
        assert session.table is not None
        self._session, self._title = session, title
        self.table = session.table
        self.edits = get_edits(self.table)
        self.expression_field = QLineEdit(clearButtonEnabled=True)
        set_accessible_text(self.expression_field, field_name)
        self.expression_field.textChanged.connect(self.schedule_preview)
        self.preview = MessageBanner()
        self._preview_timer = QTimer(self, singleShot=True, interval=_PREVIEW_DELAY_MS)
        self._preview_timer.timeout.connect(self._start_preview)
        self.finished.connect(self._cancel_preview)
        session.table_changed.connect(self.reject)  # A reload can finish while the dialog is open.

    def build_edits(self) -> DataEdits:
        raise NotImplementedError

    def describe_result(self, table: Table) -> str:
        raise NotImplementedError

    def schedule_preview(self) -> None:
        self._cancel_preview()
        self._preview_timer.start()

    def accept(self) -> None:
        self._cancel_preview()
        table, edits = self.table, self.build_edits()
        self._session.jobs.start(
            lambda _: apply_edits(table, edits),
            self._commit,
            key=_JOB_KEY,
            owner=self,
            on_error=self._reject_text,
        )

    def _commit(self, table: Table) -> None:
        self._session.table_changed.disconnect(self.reject)
        self._session.history.set_edited_table(self._title, table)
        super().accept()

    def _cancel_preview(self) -> None:
        self._preview_timer.stop()
        self._session.jobs.cancel(_JOB_KEY)

    def _start_preview(self) -> None:
        if not self.expression_field.text().strip():
            self.preview.show_message("")
            return
        table, edits = self.table, self.build_edits()
        self._session.jobs.start(
            lambda _: apply_edits(table, edits),
            lambda edited: self.preview.show_message(self.describe_result(edited)),
            key=_JOB_KEY,
            owner=self,
            on_error=lambda error: self.preview.show_message(error.message, "warning"),
        )

    def _reject_text(self, error: InputError) -> None:
        """Show `error`, and select the mistake if it is in this dialog's expression."""
        self.preview.show_message(error.message, "error")
        text, cause = self.expression_field.text(), error.__cause__
        if isinstance(cause, ExpressionError) and str(error).startswith(f"{text}:"):
            self.expression_field.setFocus()
            self.expression_field.setSelection(cause.start, cause.end - cause.start)
