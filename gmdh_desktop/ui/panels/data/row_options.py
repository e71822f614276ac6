"""Row options: the group column, the time order and the excluded rows."""

from PySide6.QtWidgets import QWidget

from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import ValueComboBox, make_button, make_hbox, make_vbox
from gmdh_desktop.ui.widgets.text import Label, set_visible
from gmdh_desktop.workflow.time_order import list_time_sources
from gmdh_engine.i18n import make_plural_text, tr


class RowOptionsWidget(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        title = tr("Keep groups together")
        help_text = tr("Rows with the same value here, such as one batch, stay on one side of every split.")
        self.group = ValueComboBox(title, help_text)
        self.group.value_edited.connect(self._set_group)
        time_title = tr("Check on later rows, in order of")
        time_help = tr("Where values drift, random rows make a model look better than it will be.")
        self.time_order = ValueComboBox(time_title, time_help)
        self.time_order.value_edited.connect(self._set_time_order)
        self._time_sources: list[tuple[str, ...]] = []
        self._excluded_label = Label()
        self.restore_button = make_button(
            tr("Put them back"), lambda: session.history.set_excluded_rows(()), role="link"
        )
        self._choices_key: tuple[object, ...] = ()
        layout = make_vbox(Label(title), self.group, Label(help_text, "muted"), spacing=4)
        layout.addSpacing(6)
        layout.addLayout(make_vbox(Label(time_title), self.time_order, spacing=4))
        layout.addSpacing(6)
        self.setLayout(
            make_vbox(layout, self._excluded_label, make_hbox(self.restore_button, None), None, spacing=2)
        )
        session.setup_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        table, setup = self._session.table, self._session.setup
        if table is None or setup is None:
            return
        if (choices_key := (table, setup.target, setup.time_columns)) != self._choices_key:
            self._choices_key = choices_key
            self.group.set_choices(
                {None: tr("No groups"), **{name: name for name in table.column_names if name != setup.target}}
            )
            columns = [column for column in table.columns if column.name != setup.target]
            numbers = [(column.name,) for column in columns if column.kind == "number"]
            self._time_sources = list(
                dict.fromkeys([(), *list_time_sources(columns), setup.time_columns, *numbers])
            )
            titles = (", ".join(names) or tr("No time order") for names in self._time_sources)
            self.time_order.set_choices(dict(enumerate(titles)))
        self.time_order.set_value(self._time_sources.index(setup.time_columns))
        self.time_order.setEnabled(setup.task != "forecast")
        self.group.set_value(setup.group)
        self.group.setEnabled(setup.task != "forecast")
        self._excluded_label.show_text(
            make_plural_text(
                "{count} row is left out.", "{count} rows are left out.", len(setup.excluded_rows)
            )
            if setup.excluded_rows
            else tr("To leave rows out, select them in the table and press Delete.")
        )
        set_visible(self.restore_button, setup.excluded_rows)

    def _set_group(self, name: str | None) -> None:
        self._session.update_setup(group=name, unconfirmed_group=None)

    def _set_time_order(self, index: int) -> None:
        self._session.update_setup(time_columns=self._time_sources[index])
