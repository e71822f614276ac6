"""The best settings of the inputs, for a goal over the session's fitted responses."""

import math
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGridLayout, QLayout, QLineEdit

from gmdh_desktop.optimization import Goal, Optimum, optimize_inputs, select_response_runs
from gmdh_desktop.optimization.responses import describe_target, format_default_objective
from gmdh_desktop.reports.optimum import build_responses_table, build_settings_table, format_objective
from gmdh_desktop.reports.what_if import parse_feature_value
from gmdh_desktop.ui.panels.results.bounds_form import BoundsForm
from gmdh_desktop.ui.panels.results.tab import ResultTab
from gmdh_desktop.ui.report_table_view import ReportTableView
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import (
    ValueComboBox,
    WrappingCheckBox,
    make_hbox,
    make_vbox,
    wrap_layout,
)
from gmdh_desktop.ui.widgets.message import MessageBanner
from gmdh_desktop.ui.widgets.text import Label, set_accessible_text
from gmdh_desktop.workflow.predicting import get_required_features
from gmdh_desktop.workflow.run import Run
from gmdh_engine.errors import InputError
from gmdh_engine.i18n import make_text, tr

_TYPING_DELAY_MS = 400


class OptimizeTab(ResultTab[Run]):
    title = make_text("Optimise")
    result_class = Run

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.optimum: Optimum | None = None
        self._typing_timer = QTimer(self, singleShot=True, interval=_TYPING_DELAY_MS)
        self._typing_timer.timeout.connect(self.refresh)
        session.run_results_changed.connect(self.refresh)

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self._typing_timer.isActive()

    @property
    def _state(self) -> dict[str, Any]:
        state: dict[str, Any] = self.session.view_state.setdefault("optimization goal", {})
        return state

    def has_contents(self, run_result: Run) -> bool:
        return bool(run_result.model.inputs)

    def build_layout(self) -> QLayout:
        goal_layout = self._build_goal_layout()
        self.conservative_box = self._create_check_box(
            "conservative",
            tr("Allow for the error"),
            tr("Judge each response by the worse end of its interval."),
        )
        self.extrapolate_box = self._create_check_box(
            "extrapolate", tr("Go beyond the data"), tr("Allow settings unlike any that were tried.")
        )
        self.bounds_form = BoundsForm(self._state.setdefault("bounds", {}), self.constraints_edit)
        self.bounds_form.edited.connect(self._on_edited)
        self._runs_label = Label(role="muted")
        self.objective_label, self.message = Label(role="title", selectable=True), MessageBanner()
        self.settings_view = ReportTableView(self.session, max_rows=40)
        self.responses_view = ReportTableView(self.session)
        self._answer = wrap_layout(make_vbox(self.objective_label, self.settings_view, self.responses_view))
        self._answer.hide()
        columns = make_hbox(spacing=16)
        options = (self.bounds_form, self.conservative_box, self.extrapolate_box, self._runs_label)
        columns.addLayout(make_vbox(*options, None), 2)
        columns.addLayout(make_vbox(self.message, self._answer, None), 3)
        return make_vbox(goal_layout, columns, spacing=12)

    def populate(self, run_result: Run) -> None:
        runs = select_response_runs(self.session.run_results, run_result)
        targets = [run.setup.target for run in runs]
        features = {f.name: f for run in runs for f in get_required_features(run) if f.name not in targets}
        self.bounds_form.set_features(list(features.values()))
        self.objective_edit.setPlaceholderText(format_default_objective(run_result))
        self.value_edit.setVisible(self.direction_box.get_value() == "hit")
        self._runs_label.setText(
            tr(
                "Responses: {names}. To add one, choose it under Predict and run again. "
                "The selected run and the latest of each other response are used.",
                names=targets,
            )
        )
        self.show_immediately()
        self.displayed_result = run_result
        try:
            goal = self._build_goal(run_result)
        except InputError as error:
            self._show_error(error)
            return
        self._answer.setEnabled(False)
        # Unlike in `compute_in_background`, an error leaves the form visible.
        self.session.jobs.start(
            lambda monitor: optimize_inputs(runs, goal, monitor),
            self._show_optimum,
            key=self._job_key,
            owner=self,
            on_error=self._show_error,
        )

    def _build_goal_layout(self) -> QLayout:
        directions = {"maximize": tr("Maximise"), "minimize": tr("Minimise"), "hit": tr("Hit a value")}
        self.direction_box = ValueComboBox(
            tr("Goal"), tr("Find the best settings of the inputs."), directions
        )
        self.direction_box.setSizeAdjustPolicy(ValueComboBox.SizeAdjustPolicy.AdjustToContents)
        self.direction_box.set_value(self._state.get("direction", "maximize"))
        self.direction_box.value_edited.connect(partial(self._store_value, "direction"))
        self.objective_edit = self._create_edit(
            "objective",
            tr("Goal"),
            tr("A response, or a formula such as a cost. A response stands for its prediction."),
        )
        self.value_edit = self._create_edit("value", tr("Value"), tr("Come as close to a value as possible."))
        self.value_edit.setPlaceholderText(tr("Value"))
        self.value_edit.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 12)
        conditions_help = tr("Conditions that must hold, such as strength >= 40 and age = 28.")
        self.constraints_edit = self._create_edit("constraints", tr("Subject to"), conditions_help)
        self.constraints_edit.setPlaceholderText(conditions_help)
        layout = QGridLayout()
        layout.setSpacing(6)
        layout.setColumnStretch(1, 1)
        layout.addWidget(self.direction_box, 0, 0)
        layout.addLayout(make_hbox(self.objective_edit, self.value_edit), 0, 1)
        layout.addWidget(Label(tr("Subject to"), wrap=False), 1, 0)
        layout.addWidget(self.constraints_edit, 1, 1)
        return layout

    def _create_edit(self, key: str, name: str, help_text: str) -> QLineEdit:
        line_edit = QLineEdit(self._state.get(key, ""))
        set_accessible_text(line_edit, name, help_text)
        line_edit.textChanged.connect(partial(self._store_value, key))
        return line_edit

    def _create_check_box(self, key: str, name: str, help_text: str) -> WrappingCheckBox:
        check_box = WrappingCheckBox(name, help_text)
        check_box.set_value(self._state.get(key))
        check_box.value_edited.connect(partial(self._store_value, key))
        return check_box

    def _store_value(self, key: str, value: object) -> None:
        self._state[key] = value
        self._on_edited()

    def _on_edited(self) -> None:
        self._answer.setEnabled(False)
        self._typing_timer.start()

    def _build_goal(self, run: Run) -> Goal:
        objective = self.objective_edit.text().strip() or format_default_objective(run)
        direction, constraints = self.direction_box.get_value(), self.constraints_edit.text().strip()
        value = parse_feature_value(describe_target(run), self.value_edit.text())
        fixed, bounds = self.bounds_form.parse_values()
        return Goal(
            maximize=objective if direction == "maximize" else None,
            minimize=objective if direction == "minimize" else None,
            hit=(objective, math.nan if value is None else value) if direction == "hit" else None,
            subject_to=[constraints] if constraints else [],
            fixed=fixed,
            bounds=bounds,
            conservative=self.conservative_box.check_box.isChecked(),
            extrapolate=self.extrapolate_box.check_box.isChecked(),
        )

    def _show_error(self, error: InputError) -> None:
        self.optimum = None
        self._answer.hide()
        self.message.show_message(error, "error")

    def _show_optimum(self, optimum: Optimum) -> None:
        self.optimum = optimum
        self._answer.show()
        self._answer.setEnabled(True)
        self.message.show_message("\n".join(map(str, optimum.notes)))
        self.objective_label.setText(format_objective(optimum))
        self.settings_view.set_report_table(build_settings_table(optimum))
        self.responses_view.set_report_table(build_responses_table(optimum))
