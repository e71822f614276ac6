"""Batch scoring: reads a file, prompts for ambiguous read options and shows the predictions."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gmdh_desktop.exports.scoring import ScoredFile, score_table
from gmdh_desktop.tables import reader
from gmdh_desktop.tables.table import AmbiguousFormatError, Table
from gmdh_desktop.ui.panels.results.scored_table_view import ScoredTableView
from gmdh_desktop.ui.report_table_view import ReportTableView
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import ValueComboBox, make_button, make_hbox, make_vbox
from gmdh_desktop.ui.widgets.file_dialogs import ask_open_path
from gmdh_desktop.ui.widgets.message import MessageBanner
from gmdh_desktop.ui.widgets.text import ElidedLabel, Label
from gmdh_desktop.workflow.predicting import Predictions, make_prediction_read_options
from gmdh_desktop.workflow.run import Run
from gmdh_engine.errors import InputError
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.monitor import Monitor

_MAX_REMARKS = 5
_STATE_KEY = "file to score"


class FileScoringWidget(QWidget):
    """The path and read options are stored in the session, and the file is rescored for each model."""

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._file_name_label, self.message = ElidedLabel(role="muted"), MessageBanner()
        self.sheet_selector = ValueComboBox(tr("Sheet"), tr("The sheet of the workbook to read."))
        self.sheet_selector.setMinimumContentsLength(12)
        self.sheet_selector.value_edited.connect(self._select_sheet)
        self.predictions_view = ScoredTableView(session)
        self.accuracy_label, self.confusion_view = (
            Label(selectable=True),
            ReportTableView(session, max_rows=4),
        )
        back_button = make_button(tr("Type a case"), self._close_file)
        top = make_hbox(
            self._file_name_label,
            self.sheet_selector,
            None,
            back_button,
            make_button(tr("Score a file…"), self.ask_for_file),
        )
        layout = make_vbox(top, self.message, self.accuracy_label, self.confusion_view, self.predictions_view)
        layout.setStretchFactor(self.predictions_view, 1)
        layout.addStretch()
        self.setLayout(layout)

    @property
    def has_file(self) -> bool:
        return _STATE_KEY in self._session.view_state

    def ask_for_file(self) -> None:
        session = self._session
        if path := ask_open_path(self, tr("Score a file…"), reader.FILE_SUFFIXES):
            session.view_state[_STATE_KEY] = path, {}
            self.changed.emit()

    def score_file(self, run: Run) -> None:
        path: Path
        read_options: dict[str, Any]
        path, read_options = self._session.view_state[_STATE_KEY]
        self._file_name_label.setText(path.name)
        self.message.show_message("")
        for widget in (self.sheet_selector, self.accuracy_label, self.confusion_view, self.predictions_view):
            widget.hide()

        def compute_contents(monitor: Monitor) -> tuple[Table, ScoredFile | InputError]:
            table = reader.read_table(
                path, replace(make_prediction_read_options(run), **read_options), monitor
            )
            try:
                return table, score_table(run, table, monitor)
            except InputError as error:  # Return the table too: another worksheet may be valid.
                return table, error

        title = make_text("Scoring {name}", name=path.name)
        self._session.jobs.start(
            compute_contents,
            lambda parts: self._show_contents(*parts),
            key=_STATE_KEY,
            title=title,
            owner=self,
            on_error=self._show_error,
        )

    def _show_contents(self, table: Table, scored_file: ScoredFile | InputError) -> None:
        self.sheet_selector.set_choices({name: name for name in table.sheet_names})
        self.sheet_selector.set_value(table.reading.sheet)
        self.sheet_selector.setVisible(len(table.sheet_names) > 1)
        if isinstance(scored_file, InputError):
            self._show_error(scored_file)
            return
        self.message.show_message(_format_remarks(table, scored_file.predictions), "warning")
        if (accuracy := scored_file.accuracy) is not None:
            self.accuracy_label.show_text(accuracy.summary)
            if accuracy.confusion_table is not None:
                self.confusion_view.show()
                self.confusion_view.set_report_table(accuracy.confusion_table)
        self.predictions_view.show()
        self.predictions_view.set_scored_file(scored_file)

    def _show_error(self, error: InputError) -> None:
        if isinstance(error, AmbiguousFormatError):
            actions = [
                (title, partial(self._set_read_option, error.option, value))
                for value, title in error.choices.items()
            ]
            self.message.show_message(error, "warning", actions)
        else:
            self.message.show_message(error, "error")

    def _select_sheet(self, name: str) -> None:
        self._set_read_option("sheet", name)

    def _set_read_option(self, option: str, value: str) -> None:
        path, read_options = self._session.view_state[_STATE_KEY]
        self._session.view_state[_STATE_KEY] = path, read_options | {option: value}
        self.changed.emit()

    def _close_file(self) -> None:
        self._session.jobs.cancel(_STATE_KEY)
        self._session.view_state.pop(_STATE_KEY, None)
        self.changed.emit()


def _format_remarks(table: Table, predictions: Predictions) -> str:
    remarks = [*predictions.describe_flags(), *(note.message for note in table.notes)]
    return "\n".join([*map(str, remarks[:_MAX_REMARKS]), *["…"] * (len(remarks) > _MAX_REMARKS)])
