"""The header above the tabs: validation error, provenance, and a warning if the result is stale."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QLabel, QWidget

from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.reports.provenance import (
    build_data_table,
    build_settings_table,
    describe_provenance,
)
from gmdh_desktop.reports.validation_summary import ValidationSummary
from gmdh_desktop.ui.report_table_view import ReportTableView
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.theme import load_icon
from gmdh_desktop.ui.widgets.controls import clear_layout, make_button, make_hbox, make_scroll_area, make_vbox
from gmdh_desktop.ui.widgets.dialogs import Dialog
from gmdh_desktop.ui.widgets.message import MessageAction, MessageBanner
from gmdh_desktop.ui.widgets.text import ElidedLabel, Label, escape_mnemonics
from gmdh_desktop.workflow.result import RunResult
from gmdh_engine.i18n import make_plural_text, tr


class ResultsHeader(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.headline_label, self.detail_label = Label(role="title", selectable=True), Label(selectable=True)
        self.provenance_label, self.warning = ElidedLabel(role="muted"), WarningBar()
        self.notes_link = make_button("", self.show_settings, role="link")
        self.settings_link = make_button(
            tr("Settings"), self.show_settings, tr("The data and settings that made this result."), "link"
        )
        provenance_layout = make_hbox(self.provenance_label, self.settings_link, self.notes_link, None)
        self.setLayout(
            make_vbox(self.headline_label, self.detail_label, provenance_layout, self.warning, spacing=2)
        )
        for signal in (
            session.current_changed,
            session.validation_changed,
            session.search_started,
            session.search_finished,
        ):
            signal.connect(self._show_result)
        session.stale_changed.connect(self._show_warning)
        self._show_result()

    def show_settings(self) -> None:
        if (run_result := self._session.current) is None:
            return
        dialog = Dialog(self, tr("Data and settings"))
        notes = MessageBanner()
        views = ReportTableView(self._session), ReportTableView(self._session, max_rows=20)
        dialog.setLayout(
            make_vbox(make_scroll_area(make_vbox(notes, *views, None)), dialog.make_button_box(), margin=12)
        )
        dialog.resize(560, 560)
        notes.show_message("\n".join(map(str, run_result.notes)))
        views[0].set_report_table(build_data_table(run_result))
        views[1].set_report_table(build_settings_table(run_result.setup))
        dialog.open()

    def _get_displayed_result(self) -> RunResult | None:
        """Return the current result, or None during a search, when the tabs do not show it."""
        return None if self._session.search_setup else self._session.current

    def _show_result(self) -> None:
        session, run_result = self._session, self._get_displayed_result()
        self.settings_link.setVisible(run_result is not None)
        self.notes_link.setVisible(bool(run_result and run_result.notes))
        self._show_warning()
        if run_result is None:
            self._show_summary(
                ValidationSummary(tr("Searching…"), tr("Stop keeps the best model found so far."))
            )
            self.provenance_label.setText(
                session.search_setup.method.display_name if session.search_setup else ""
            )
            return
        self.provenance_label.setText(describe_provenance(run_result))
        notes = make_plural_text("{count} note", "{count} notes", len(run_result.notes))
        self.notes_link.setText(escape_mnemonics(notes))
        self.notes_link.setAccessibleName(str(notes))
        if session.is_validating(run_result):
            self._show_summary(
                ValidationSummary(
                    tr("Checking on unseen rows…"), tr("The model is ready. Its error is on the way.")
                )
            )
        else:
            self._show_summary(create_report(run_result).summarize())

    def _show_summary(self, summary: ValidationSummary) -> None:
        self.headline_label.show_text(summary.headline)
        self.detail_label.show_text(summary.detail)

    def _show_warning(self) -> None:
        session, run_result = self._session, self._get_displayed_result()
        if run_result is None:
            self.warning.show_message("")
        elif session.is_stale:
            actions: list[MessageAction] = [(tr("Run again"), session.run)]
            if run_result.table is session.table:
                actions.append((tr("Use its settings"), lambda: session.set_setup(run_result.setup)))
                self.warning.show_message(tr("The settings have changed since this run."), actions)
            else:
                self.warning.show_message(tr("The data have changed since this run."), actions)
        elif run_result.needs_validation and not session.is_validating(run_result):
            reason = session.get_validation_failure(run_result) or tr(
                "Not checked, because of Stop. A check repeats the search several times."
            )
            self.warning.show_message(
                reason, [(tr("Check on unseen rows"), lambda: session.request_validation(run_result))]
            )
        else:
            self.warning.show_message("")


class WarningBar(QFrame):
    """A single-line warning with action links. It is compact because any settings change shows it."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("message", "warning")
        icon_label = QLabel()
        icon_label.setPixmap(load_icon("warning").pixmap(16, 16))
        self.label, self._actions_layout = Label(), make_hbox(spacing=4)
        layout = make_hbox(icon_label, self.label, self._actions_layout, spacing=6)
        layout.setStretchFactor(self.label, 1)
        layout.setContentsMargins(8, 2, 4, 2)
        self.setLayout(layout)

    def show_message(self, text: object, actions: Sequence[MessageAction] = ()) -> None:
        self.label.setText(str(text))
        clear_layout(self._actions_layout)
        for title, action in actions:
            self._actions_layout.addWidget(make_button(title, action, role="link"))
        self.setVisible(bool(text))
