"""Prediction for a single entered case, with what-if curves, or for a file."""

from PySide6.QtWidgets import QLayout

from gmdh_desktop.common.elements import Chart
from gmdh_desktop.reports.what_if import build_what_if_chart, format_typical_value, summarize_prediction
from gmdh_desktop.ui.charts.chart_view import ChartView
from gmdh_desktop.ui.panels.results.case_form import CaseForm
from gmdh_desktop.ui.panels.results.scoring import FileScoringWidget
from gmdh_desktop.ui.panels.results.tab import ResultTab
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import make_button, make_hbox, make_scroll_area, make_vbox, wrap_layout
from gmdh_desktop.ui.widgets.message import MessageBanner
from gmdh_desktop.ui.widgets.text import ElidedLabel, Label
from gmdh_desktop.workflow.predicting import Predictions, get_required_features, predict_case
from gmdh_desktop.workflow.run import Run
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.monitor import Monitor

_MAX_FLAGS = 4


class PredictTab(ResultTab[Run]):
    title = make_text("Predict")
    result_class = Run

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._varied_feature_name = ""  # The x axis of the what-if curve.

    def build_layout(self) -> QLayout:
        self.prediction_label, self.interval_label = (
            Label(role="figure", selectable=True),
            Label(selectable=True),
        )
        self._target_label = ElidedLabel(role="heading")
        self.flags_message, self.what_if_view = MessageBanner(), ChartView()
        self.scoring = FileScoringWidget(self.session)
        self.scoring.changed.connect(self.refresh)
        self.score_button = make_button(
            tr("Score a file…"),
            self.scoring.ask_for_file,
            tr("Predict every row of a table with the same columns."),
        )
        self.form = CaseForm(self.session.view_state.setdefault("typed case", {}), self.score_button)
        self.form.edited.connect(self.refresh)
        self.form.field_focused.connect(self._set_varied_feature)
        self._hint = Label(tr("Select an input to see its what-if curve."), "muted")
        inputs = make_vbox(
            make_hbox(Label(tr("Type a case"), "heading", wrap=False), None, self.score_button),
            make_scroll_area(make_vbox(self.form, self._hint, None)),
        )
        outputs = make_vbox(
            self._target_label,
            self.prediction_label,
            self.interval_label,
            self.flags_message,
            self.what_if_view,
            spacing=4,
        )
        outputs.setStretchFactor(self.what_if_view, 1)
        outputs.addStretch()
        columns_layout = make_hbox(spacing=16)
        columns_layout.addLayout(inputs, 4)
        columns_layout.addLayout(outputs, 5)
        self._single_case_widget = wrap_layout(columns_layout)
        return make_vbox(self._single_case_widget, self.scoring)

    def populate(self, run_result: Run) -> None:
        self._single_case_widget.setVisible(not self.scoring.has_file)
        self.scoring.setVisible(self.scoring.has_file)
        if self.scoring.has_file:
            self.displayed_result = run_result
            self.show_immediately()
            self.scoring.score_file(run_result)
        else:
            self._predict_case(run_result)

    def _predict_case(self, run: Run) -> None:
        self._target_label.setText(tr("Predicted {target}", target=run.setup.target))
        features = get_required_features(run)
        self.form.set_features(features)
        self._hint.setVisible(len(features) > 1)
        case, invalid_feature = self.form.parse_values()
        if invalid_feature is not None:
            self.displayed_result = run
            self.show_immediately()
            self.prediction_label.show_text(tr("No prediction"))
            self.interval_label.show_text("")
            example = format_typical_value(invalid_feature)
            self.flags_message.show_message(
                tr("Type “{column}” like this: {example}", column=invalid_feature.name, example=example),
                "error",
            )
            self.what_if_view.hide()
            return
        varied_feature = next(
            (feature for feature in features if feature.name == self._varied_feature_name),
            features[0] if features else None,
        )

        def compute_contents(_: Monitor) -> tuple[Predictions, Chart | None]:
            prediction = predict_case(run, case)
            return prediction, build_what_if_chart(
                run, case, prediction, varied_feature
            ) if varied_feature else None

        self.compute_in_background(run, compute_contents, lambda parts: self._show_contents(run, *parts))

    def _show_contents(self, run: Run, prediction: Predictions, curve: Chart | None) -> None:
        summary = summarize_prediction(prediction, run.target_unit)
        self.prediction_label.show_text(summary.headline)
        self.interval_label.show_text(summary.detail)
        remarks = (str(flag) for flag, _ in prediction.flags[:_MAX_FLAGS])
        self.flags_message.show_message(
            "\n".join(f"{text[0].upper()}{text[1:]}." for text in remarks), "warning"
        )
        self.what_if_view.setVisible(curve is not None)
        if curve is not None:
            self.what_if_view.set_chart(curve)

    def _set_varied_feature(self, name: str) -> None:
        if name != self._varied_feature_name:
            self._varied_feature_name = name
            self.refresh()
