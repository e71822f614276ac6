"""Forecast options and the future values of the exogenous series."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from gmdh_desktop.config import ForecastOptions
from gmdh_desktop.forecasting.holiday_effects import list_countries
from gmdh_desktop.forecasting.period_labels import label_periods
from gmdh_desktop.forecasting.series import prepare_target_series
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import ValueComboBox, clear_layout, make_vbox, wrap_layout
from gmdh_desktop.ui.widgets.message import MessageBanner
from gmdh_desktop.ui.widgets.numbers import format_editable_number, parse_number
from gmdh_desktop.ui.widgets.options_form import OptionsForm
from gmdh_desktop.ui.widgets.text import Label, set_accessible_text, set_visible
from gmdh_engine.errors import InputError
from gmdh_engine.i18n import TranslatableText, make_plural_text, make_text, tr


class _CountryChoices(Mapping[str | None, str]):
    """Loads the countries when the Advanced section opens, because importing them takes a moment."""

    @cached_property
    def _names(self) -> dict[str | None, str]:
        return {None: tr("No holidays"), **dict(sorted(list_countries().items(), key=lambda item: item[1]))}

    def __getitem__(self, code: str | None) -> str:
        return self._names[code]

    def __iter__(self) -> Iterator[str | None]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


class ForecastOptionsWidget(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._form_layout = make_vbox()
        self.future_values = FutureValuesWidget(session)
        self.setLayout(make_vbox(Label(tr("Forecast"), "heading"), self._form_layout, self.future_values))
        session.table_changed.connect(self._build_form)
        session.setup_changed.connect(self._refresh)
        self._build_form()

    def _build_form(self) -> None:
        table, setup = self._session.table, self._session.setup
        assert table is not None
        assert setup is not None
        time_columns = {
            c.name: c.name for kind in ("date", "number") for c in table.columns if c.kind == kind
        }
        clear_layout(self._form_layout)
        group_columns = {
            c.name: c.name
            for kind in ("category", "label", "number")
            for c in table.columns
            if c.kind == kind
        }
        choices: dict[str, Mapping[Any, object]] = {
            "date": {"": tr("None: the rows are in order"), **time_columns},
            "by": {"": tr("None: one series"), **group_columns},
            "country": _CountryChoices(),
        }
        self.form = OptionsForm(setup.forecasting, choices=choices)
        self.form.value_edited.connect(self._set_options)
        self._form_layout.addWidget(self.form)

    def _refresh(self) -> None:
        if setup := self._session.setup:
            self.form.set_value(setup.forecasting)

    def _set_options(self, options: ForecastOptions) -> None:
        self._session.update_setup(forecasting=options)


class FutureValuesWidget(QWidget):
    """Edits the future values of one exogenous series at a time, one value per line."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._names: tuple[str, ...] = ()
        self._entered_values: tuple[float, ...] = ()
        title, placeholder = tr("Future values of a driver"), tr("Type or paste one value on each line.")
        self.combo_box = ValueComboBox(
            title, tr("The drivers are the inputs that are ticked in the Data panel.")
        )
        self.combo_box.value_edited.connect(self._show_values)
        self.combo_box.value_edited.connect(self._update_periods_label)
        self.text_edit = QPlainTextEdit(placeholderText=placeholder, tabChangesFocus=True)
        self.text_edit.setFixedHeight(5 * self.fontMetrics().height() + 16)
        set_accessible_text(self.text_edit, title, placeholder)
        self.text_edit.textChanged.connect(self._on_text_changed)
        self.error_banner = MessageBanner()
        self._periods_label = Label(role="muted")
        self._editor = wrap_layout(
            make_vbox(
                Label(title),
                self.combo_box,
                self.text_edit,
                self.error_banner,
                self._periods_label,
                spacing=4,
            )
        )
        self._hint_label = Label(tr("To use other columns as drivers, tick them in the Data panel."), "muted")
        self.setLayout(make_vbox(self._hint_label, self._editor))
        session.setup_changed.connect(self._refresh)
        session.plan_changed.connect(self._update_periods_label)
        self._refresh()
        self._update_periods_label()

    @property
    def _options(self) -> ForecastOptions:
        assert self._session.setup is not None
        return self._session.setup.forecasting

    def _refresh(self) -> None:
        table, setup = self._session.table, self._session.setup
        if table is None or setup is None or setup.task != "forecast":
            return
        numeric_names = {c.name for c in table.columns if c.kind == "number"} - {
            setup.target,
            self._options.date,
            self._options.by,
        }
        names = tuple(name for name in setup.inputs if name in numeric_names)
        set_visible(self._hint_label, numeric_names and not names)
        set_visible(self._editor, names)
        if names != self._names:
            selected_name, self._names = self.combo_box.get_value(), names
            self.combo_box.set_choices({name: name for name in names})
            self.combo_box.set_value(selected_name if selected_name in names else next(iter(names), None))
            self._show_values()
        elif self._options.future.get(self.combo_box.get_value(), ()) != self._entered_values:
            self._show_values()

    def _show_values(self) -> None:
        self._entered_values = self._options.future.get(self.combo_box.get_value(), ())
        self.text_edit.blockSignals(True)
        self.text_edit.setPlainText("\n".join(map(format_editable_number, self._entered_values)))
        self.text_edit.blockSignals(False)
        self.error_banner.show_message("")

    def _on_text_changed(self) -> None:
        cells = [cell for cell in re.split(r"[\n\t;]", self.text_edit.toPlainText()) if cell.strip()]
        numbers = [parse_number(cell) for cell in cells]
        invalid_text = cells[numbers.index(None)] if None in numbers else ""
        self.error_banner.show_message(
            invalid_text and tr("“{text}” is not a number.", text=invalid_text[:40]), "error"
        )
        self._entered_values = (
            () if invalid_text else tuple(number for number in numbers if number is not None)
        )
        future = self._options.future | {self.combo_box.get_value(): self._entered_values}
        future = {name: values for name, values in future.items() if values}
        self._session.update_setup(forecasting=replace(self._options, future=future))

    def _update_periods_label(self) -> None:
        table, setup = self._session.table, self._session.setup
        if table is None or setup is None or setup.task != "forecast" or not self._names:
            return
        name = self.combo_box.get_value()

        def describe_required_periods(_: object) -> TranslatableText | None:
            try:
                series = prepare_target_series(table, setup)
            except InputError:
                return None  # The plan job raises and displays the same error.
            if name not in setup.forecasting.future and series.has_future_rows(name):
                return make_text("The table holds the future values. Type others here only to replace them.")
            first, last = label_periods(series.future_times[[0, -1]], series.history_times)
            return make_plural_text(
                "Give {count} value, for {last}. Without it only the driver’s past is used.",
                "Give {count} values, from {first} to {last}. Without them only the driver’s past is used.",
                series.history.horizon,
                first=first,
                last=last,
            )

        self._session.jobs.start(
            describe_required_periods, self._periods_label.show_text, key="periods", owner=self
        )
