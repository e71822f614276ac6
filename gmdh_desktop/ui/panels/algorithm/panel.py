"""The Algorithm panel: the method, the term or forecast options, and the cost estimate."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gmdh_desktop.ui.durations import describe_candidate_count, describe_estimated_time
from gmdh_desktop.ui.error_routing import is_option_related
from gmdh_desktop.ui.panels.algorithm.forecast import ForecastOptionsWidget
from gmdh_desktop.ui.panels.algorithm.formula_editor import is_formula_error
from gmdh_desktop.ui.panels.algorithm.method import MethodSelector
from gmdh_desktop.ui.panels.algorithm.terms import TermOptionsWidget
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import make_frame, make_scroll_area, make_vbox
from gmdh_desktop.ui.widgets.message import MessageAction, MessageBanner
from gmdh_desktop.ui.widgets.text import Label, set_visible
from gmdh_engine.i18n import tr


class AlgorithmPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.method = MethodSelector(session)
        self.terms = TermOptionsWidget(session)
        self.forecasting: ForecastOptionsWidget | None = None
        self._separator = make_frame(None, "rule")
        self._options_layout = make_vbox(self.method, self._separator, self.terms, None, spacing=10)
        self._options_layout.setContentsMargins(0, 0, 2, 0)
        self.message = MessageBanner()
        self.cost_label = Label(role="muted")
        layout = make_vbox(self.message, self.cost_label)
        layout.insertWidget(0, make_scroll_area(self._options_layout), 1)
        self.setLayout(layout)
        session.setup_changed.connect(self._show_task)
        session.plan_changed.connect(self._show_plan)
        self._show_task()
        self._show_plan()

    def _show_task(self) -> None:
        is_forecast = self._session.setup is not None and self._session.setup.task == "forecast"
        if is_forecast and self.forecasting is None:
            self.forecasting = ForecastOptionsWidget(self._session)
            self._options_layout.insertWidget(2, self.forecasting)
        set_visible(self.terms, not is_forecast)
        self.terms.set_offers_terms(self.method.formula_editor is None)
        if self.forecasting is not None:
            set_visible(self.forecasting, is_forecast)

    def _show_plan(self) -> None:
        session = self._session
        if session.plan is None:
            error = session.error
            is_shown = error and is_option_related(error) and not is_formula_error(error)
            self.message.show_message(error.message if error and is_shown else "", "error")
            self.cost_label.show_text("")
            return
        estimate = session.plan.estimate
        actions: list[MessageAction] = []
        if estimate.faster_method is not None:
            actions = [
                (tr("Use the quick search"), partial(session.update_setup, method=estimate.faster_method))
            ]
        self.message.show_message(estimate.warning, "warning", actions)
        time = describe_estimated_time(estimate.seconds, estimate.is_upper_bound)
        self.cost_label.show_text(
            tr(
                "{candidates}, {time}",
                candidates=describe_candidate_count(estimate.candidate_count),
                time=time,
            )
        )
