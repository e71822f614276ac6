"""The Ensemble tab's pages for one member, the vote on one row, and the jury formula."""

from bisect import bisect_left
from collections.abc import Callable
from typing import ClassVar

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from gmdh_desktop.common.elements import ReportTable
from gmdh_desktop.reports.ensemble_jury import MAX_VOTER_COUNT, build_jury_chart, describe_jury, suggest_jury
from gmdh_desktop.reports.ensemble_members import MemberDetails, MemberInspector, list_member_models
from gmdh_desktop.ui.charts.chart_view import ChartView
from gmdh_desktop.ui.panels.results.formula_view import FormulaView
from gmdh_desktop.ui.report_table_view import ReportTableView
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import make_button, make_hbox, make_vbox, wrap_layout
from gmdh_desktop.ui.widgets.flow_layout import FlowLayout
from gmdh_desktop.ui.widgets.message import MessageBanner
from gmdh_desktop.ui.widgets.option_fields import IntegerField, TextField
from gmdh_desktop.ui.widgets.text import Label
from gmdh_desktop.workflow.run import Run
from gmdh_engine.errors import OptionError
from gmdh_engine.i18n import TranslatableText, make_text, tr
from gmdh_engine.monitor import Monitor
from gmdh_engine.options import OptionSpec


def _make_counter(label: TranslatableText, help_text: TranslatableText) -> IntegerField:
    return IntegerField(OptionSpec("", (int,), 1, label, help_text, 1, MAX_VOTER_COUNT, None, False), "")


class EnsemblePage(QWidget):
    """A page that computes its contents only while it is visible."""

    title: ClassVar[TranslatableText]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._run: Run | None = None
        self._inspector: MemberInspector | None = None
        self._is_stale = False

    def supports_run(self, run: Run) -> bool:
        return bool(list_member_models(run))

    def set_run(self, run: Run) -> None:
        self._session.jobs.cancel(self.title)
        self._run, self._inspector, self._is_stale = run, None, True
        self._reset_fields(run)
        if self.isVisible():
            self._update_if_stale()

    def showEvent(self, event: QShowEvent) -> None:
        self._update_if_stale()

    def _update_if_stale(self) -> None:
        if self._is_stale and self._run is not None and self.supports_run(self._run):
            self._is_stale = False
            self._update_contents()

    def _reset_fields(self, run: Run) -> None:
        raise NotImplementedError

    def _update_contents(self) -> None:
        raise NotImplementedError

    def _inspect_members[T](
        self, compute_contents: Callable[[MemberInspector, Monitor], T], show_contents: Callable[[T], object]
    ) -> None:
        """Run `compute_contents` in a worker, with an inspector that is kept for the next call."""
        run, cached_inspector = self._run, self._inspector
        if run is None:
            return

        def run_job(monitor: Monitor) -> tuple[MemberInspector, T]:
            inspector = cached_inspector or MemberInspector(run, monitor)
            return inspector, compute_contents(inspector, monitor)

        def on_finished(result: tuple[MemberInspector, T]) -> None:
            self._inspector = result[0]
            show_contents(result[1])

        self._session.jobs.start(run_job, on_finished, key=self.title, owner=self)


class MemberPage(EnsemblePage):
    title = make_text("One member")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.member_field = _make_counter(make_text("Member"), make_text("The number of the member to show."))
        self.member_field.value_edited.connect(self._update_contents)
        self.description = Label(selectable=True)
        self.formula_view = FormulaView(session)
        self.sample_view = ReportTableView(session, max_rows=9)
        selector = make_hbox(Label(tr("Member"), wrap=False), self.member_field, None)
        self.setLayout(make_vbox(selector, self.description, self.formula_view, self.sample_view, None))

    def _reset_fields(self, run: Run) -> None:
        with QSignalBlocker(self.member_field):
            self.member_field.setMaximum(max(len(list_member_models(run)), 1))

    def _update_contents(self) -> None:
        member_index = self.member_field.value() - 1
        self._inspect_members(lambda inspector, _: inspector.describe_member(member_index), self._show_member)

    def _show_member(self, details: MemberDetails) -> None:
        self.description.show_text(details.description)
        self.formula_view.set_formula(details.run, details.formula)
        self.sample_view.setVisible(details.sample is not None)
        if details.sample is not None:
            self.sample_view.set_report_table(details.sample)


class VotePage(EnsemblePage):
    title = make_text("Vote on a case")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.row_field = _make_counter(
            make_text("Row"), make_text("The row of the table that is put to the members.")
        )
        self.row_field.value_edited.connect(self._update_contents)
        show_button = make_button(
            tr("Show it in the table"), lambda: session.show_row(self._row_index), role="link"
        )
        self.description = Label(selectable=True)
        self.votes_view = ReportTableView(session, max_rows=12)
        selector = make_hbox(Label(tr("Row"), wrap=False), self.row_field, show_button, None)
        self.setLayout(make_vbox(selector, self.description, self.votes_view, None))

    def _reset_fields(self, run: Run) -> None:
        with QSignalBlocker(self.row_field):
            self.row_field.setRange(*map(run.table.get_file_row_number, (0, run.table.row_count - 1)))

    @property
    def _row_index(self) -> int:
        """The first table row whose number in the file is at least the field's value."""
        assert self._run is not None
        table = self._run.table
        return bisect_left(range(table.row_count), self.row_field.value(), key=table.get_file_row_number)

    def _update_contents(self) -> None:
        row_index = self._row_index
        self._inspect_members(
            lambda inspector, monitor: inspector.describe_votes(row_index, monitor), self._show_votes
        )

    def _show_votes(self, contents: tuple[str, ReportTable]) -> None:
        self.description.show_text(contents[0])
        self.votes_view.set_report_table(contents[1])


class JuryPage(EnsemblePage):
    title = make_text("Jury formula")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        label, help_text = make_text("Chance of a right vote (p)"), make_text("From 0 to 1, for each voter.")
        self._accuracy_spec = OptionSpec("p", (float,), 0.5, label, help_text, 0, 1, None, False)
        self._accuracy: object = 0.5
        self.accuracy_field = TextField(self._accuracy_spec, "")
        self.accuracy_field.setMaximumWidth(80)
        self.accuracy_field.value_edited.connect(self._set_accuracy)
        self.count_field = _make_counter(make_text("Voters (M)"), make_text("How many members vote."))
        self.count_field.value_edited.connect(self._update_contents)
        self.description, self.error_message = Label(selectable=True), MessageBanner()
        self.chart_view = ChartView(260)
        fields = FlowLayout(spacing=12)
        for name, field in ((label, self.accuracy_field), (tr("Voters (M)"), self.count_field)):
            fields.addWidget(wrap_layout(make_hbox(Label(name, wrap=False), field)))
        self.setLayout(make_vbox(fields, self.error_message, self.description, self.chart_view))

    def supports_run(self, run: Run) -> bool:
        return True

    def _reset_fields(self, run: Run) -> None:
        self._accuracy, voter_count = suggest_jury(run)
        self.accuracy_field.set_value(self._accuracy)
        self.count_field.set_value(voter_count)

    def _set_accuracy(self, value: object) -> None:
        self._accuracy = value
        self._update_contents()

    def _update_contents(self) -> None:
        try:
            accuracy = self._accuracy_spec.validate(self._accuracy)
        except OptionError as error:
            self.error_message.show_message(error, "error")
            return
        self.error_message.show_message("")
        self.description.show_text(describe_jury(accuracy, self.count_field.value()))
        self.chart_view.set_chart(build_jury_chart(accuracy, self.count_field.value()))
