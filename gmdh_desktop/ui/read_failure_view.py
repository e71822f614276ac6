"""Displays a read error, with buttons or a form to retry with other read options."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from gmdh_desktop.tables.table import AmbiguousFormatError, ReadOptions
from gmdh_desktop.ui.document import Document
from gmdh_desktop.ui.widgets.controls import clear_layout, make_vbox
from gmdh_desktop.ui.widgets.message import MessageAction, MessageBanner
from gmdh_desktop.ui.widgets.options_form import OptionsForm
from gmdh_desktop.ui.widgets.text import set_visible
from gmdh_engine.i18n import tr


class ReadFailureView(QWidget):
    """Shows failures to reload the open table if `is_reload` is True, and otherwise failures to
    open a file.
    """

    def __init__(self, document: Document, is_reload: bool) -> None:
        super().__init__()
        self._document = document
        self._is_reload = is_reload
        self.message = MessageBanner()
        self._options_layout = make_vbox()
        self.setLayout(make_vbox(self.message, self._options_layout))
        document.read_failure_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        failure = self._document.read_failure
        clear_layout(self._options_layout)
        if failure is None or failure.is_reload != self._is_reload:
            self.hide()
            return
        error = failure.error
        actions: list[MessageAction] = []
        if isinstance(error, AmbiguousFormatError):
            actions = [
                (title, partial(self._retry_with_changes, {error.option: key}))
                for key, title in error.choices.items()
            ]
        elif failure.retry is not None and not self._is_reload:
            actions = [(tr("Correct the reading"), self._show_options_form)]
        actions.append((tr("Close"), partial(self._document.set_read_failure, None)))
        self.message.show_message(
            error.message, "warning" if isinstance(error, AmbiguousFormatError) else "error", actions
        )
        set_visible(self, True)

    def _retry_with_changes(self, changes: dict[str, Any]) -> None:
        if failure := self._document.read_failure:
            self._retry(replace(failure.options, **changes))

    def _show_options_form(self) -> None:
        if (failure := self._document.read_failure) and self._options_layout.isEmpty():
            form = OptionsForm(failure.options, inline_labels=True)
            form.setMaximumWidth(420)
            form.value_edited.connect(self._retry)
            self._options_layout.addWidget(form)

    def _retry(self, options: ReadOptions) -> None:
        if (failure := self._document.read_failure) and failure.retry is not None:
            failure.retry(options)
