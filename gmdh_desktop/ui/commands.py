"""Handlers for the menu and toolbar commands that need more than one call."""

from collections.abc import Mapping
from functools import reduce
from operator import or_
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from gmdh_desktop.projects.archive import PROJECT_SUFFIX
from gmdh_desktop.tables.reader import FILE_SUFFIXES
from gmdh_desktop.ui.clipboard import copy_formula
from gmdh_desktop.ui.document import Callback, Document
from gmdh_desktop.ui.export_commands import export_result
from gmdh_desktop.ui.widgets.dialogs import make_message_box
from gmdh_desktop.ui.widgets.file_dialogs import ask_open_path, ask_save_path
from gmdh_engine.errors import DataError
from gmdh_engine.i18n import make_text, tr

_Button = QMessageBox.StandardButton


class Commands(QObject):
    def __init__(self, window: QWidget, document: Document) -> None:
        super().__init__(window)
        self._window = window
        self._document = document
        self._session = document.session

    def open(self) -> None:
        if path := ask_open_path(
            self._window, tr("Open a table or a project"), (*FILE_SUFFIXES, PROJECT_SUFFIX)
        ):
            self._document.open(path)

    def paste(self) -> None:
        if not self.open_mime_data(QGuiApplication.clipboard().mimeData()):
            message = make_text(
                "There is nothing to paste. Copy cells in your spreadsheet, with their headings."
            )
            self._session.jobs.input_error_raised.emit(DataError("nothing_to_paste", message))

    def can_open_mime_data(self, mime_data: QMimeData) -> bool:
        return bool(_get_local_files(mime_data)) or (mime_data.hasText() and not mime_data.hasUrls())

    def open_mime_data(self, mime_data: QMimeData | None) -> bool:
        """Open dropped or pasted data: the first local file, or else the text. Return False if it has
        neither.
        """
        if mime_data is None:
            return False
        if files := _get_local_files(mime_data):
            self._document.open(files[0])
        elif (text := mime_data.text()) and not text.isspace():
            self._document.paste(text)
        else:
            return False
        return True

    def run(self) -> None:
        _commit_focused_field()
        self._session.run()

    def compare(self) -> None:
        _commit_focused_field()
        self._session.compare()

    def choose_source(self) -> None:
        if path := ask_open_path(self._window, tr("Take the data from another file…"), FILE_SUFFIXES):
            self._document.replace_source(path)

    def save(self, callback: Callback | None = None) -> None:
        _commit_focused_field()
        document, path = self._document, self._document.path
        if path is None:
            self.save_as(callback)
        elif document.has_save_conflict:
            question = tr(
                "“{name}” was changed by another window or program. Save yours under another name?",
                name=path.name,
            )
            handlers: dict[_Button, Callback] = {
                _Button.Save: lambda: self.save_as(callback),
                _Button.Discard: lambda: document.save(path, callback),
            }
            message_box = self._ask_question(question, handlers, _Button.Save)
            message_box.button(_Button.Save).setText(tr("Save as…"))
            message_box.button(_Button.Discard).setText(tr("Replace it"))
        else:
            document.save(path, callback)

    def save_as(self, callback: Callback | None = None) -> None:
        file_types = {PROJECT_SUFFIX: tr("GMDH Desktop project")}
        if path := ask_save_path(self._window, tr("Save the project"), self._document.name, file_types):
            self._document.save(path, callback)

    def export(self, suffix: str, all_columns: bool = False) -> None:
        export_result(self._window, self._session, self._document.name, suffix, all_columns)

    def copy_formula(self, notation: str) -> None:
        if (run_result := self._session.current) is not None:
            copy_formula(self._session, run_result, notation)

    @property
    def has_unsaved_work(self) -> bool:
        return self._document.is_modified or self._session.jobs.is_running("search")

    def confirm_unsaved_changes(self, callback: Callback) -> None:
        """Ask about unsaved changes or a running search, then call `callback`.

        It is not called if the user cancels or saving fails.
        """
        if self._document.is_modified:
            question = tr(
                "Save your work on “{name}”? Its results will be lost otherwise.", name=self._document.name
            )
            handlers = {_Button.Save: lambda: self.save(callback), _Button.Discard: callback}
            self._ask_question(question, handlers, _Button.Save)
        elif self.has_unsaved_work:
            question = tr("A run has not finished. Stop it and lose its result?")
            self._ask_question(question, {_Button.Discard: callback}, _Button.Cancel)
        else:
            callback()

    def _ask_question(
        self, question: str, handlers: Mapping[_Button, Callback], default_button: _Button
    ) -> QMessageBox:
        """Open a message box with Cancel and the buttons of `handlers`, and call the clicked handler."""
        buttons = reduce(or_, handlers, _Button.Cancel)
        message_box = make_message_box(self._window, QMessageBox.Icon.Question, question, buttons)
        message_box.setDefaultButton(default_button)

        def on_finished() -> None:
            if handler := handlers.get(message_box.standardButton(message_box.clickedButton())):
                handler()

        message_box.finished.connect(on_finished)
        message_box.open()
        return message_box


def _get_local_files(mime_data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in mime_data.urls() if url.isLocalFile()]


def _commit_focused_field() -> None:
    """Commit the focused field's text. Fields commit on focus-out, which shortcuts and the toolbar skip."""
    if field := QApplication.focusWidget():
        field.clearFocus()
        field.setFocus()
