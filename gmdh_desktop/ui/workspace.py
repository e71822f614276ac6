"""The three panels side by side. The table has the space until there is a result to show."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from PySide6.QtCore import QSettings, Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QSplitter, QWidget

from gmdh_desktop.ui.document import Document
from gmdh_desktop.ui.panels.algorithm.panel import AlgorithmPanel
from gmdh_desktop.ui.panels.data.panel import DataPanel
from gmdh_desktop.ui.panels.results.panel import ResultsPanel
from gmdh_desktop.ui.theme import load_icon
from gmdh_desktop.ui.widgets.controls import make_hbox, make_icon_button, make_vbox
from gmdh_desktop.ui.widgets.tab_order import iter_tab_stops
from gmdh_desktop.ui.widgets.text import Label
from gmdh_desktop.ui.worker_throttle import pause_workers
from gmdh_engine.i18n import tr

_DEFAULT_WIDTHS = (362, 290, 690)
_MIN_WIDTHS = (270, 250, 340)
_EMPTY_RESULTS_WIDTH = 170
_DATA, _ALGORITHM, _RESULTS = range(3)


class Card(QFrame):
    def __init__(self, step: int, title: str) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setAccessibleName(title)
        step_label = Label(step, "step", wrap=False)
        step_label.setFixedSize(20, 20)
        step_label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.title_layout = make_hbox(step_label, Label(title, "title", wrap=False), None)
        self._layout = make_vbox(self.title_layout, None, margin=10)
        self.setLayout(self._layout)
        self._default_control: QWidget | None = None

    def set_panel(self, panel: QWidget) -> None:
        self._layout.takeAt(1)
        self._layout.addWidget(panel, 1)
        self._default_control = panel.focusProxy()

    def focus_first_control(self) -> None:
        for widget in chain([self._default_control], iter_tab_stops(self)):
            if widget and widget.isEnabled():
                widget.setFocus(Qt.FocusReason.TabFocusReason)
                return


class Workspace(QSplitter):
    """Builds one panel per timer event to keep the window responsive. `is_ready` is True after the last."""

    # Emitted once for each table, after the panels are built and the event loop has painted them.
    ready = Signal()

    data: DataPanel
    algorithm: AlgorithmPanel
    results: ResultsPanel

    def __init__(self, document: Document) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=8)
        self._document = document
        self._session = session = document.session
        self.cards = [
            Card(step, title) for step, title in enumerate((tr("Data"), tr("Algorithm"), tr("Results")), 1)
        ]
        for card, width in zip(self.cards, _MIN_WIDTHS, strict=True):
            card.setMinimumWidth(width)
            self.addWidget(card)
        self._wide_index: int | None = None  # The card that fills the window.
        self._shows_results: bool | None = None
        self._widen_buttons = {
            index: make_icon_button("widen", title, partial(self.toggle_panel_width, index))
            for index, title in (
                (_DATA, tr("Widen or narrow the table")),
                (_RESULTS, tr("Widen or narrow the results")),
            )
        }
        for index, button in self._widen_buttons.items():
            button.setFixedSize(22, 20)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The View menu has its shortcut.
            self.cards[index].title_layout.addWidget(button)
        self._update_widths()
        self.splitterMoved.connect(self._save_widths)
        self._build_queue: list[Callable[[], None]] = [
            self._build_data,
            self._build_algorithm,
            self._build_results,
            lambda: self.results.preload(),
            self._emit_ready,
        ]
        self._build_timer = QTimer(self, singleShot=True, interval=5)
        self._build_timer.timeout.connect(self._build_next)
        self._build_timer.start()
        session.table_changed.connect(self._schedule_ready_signal)
        for signal in (session.search_started, session.comparison_changed):
            signal.connect(self._show_results)
        for signal in (session.run_results_changed, session.search_finished):
            signal.connect(self._update_widths)
        session.row_requested.connect(self._show_table)

    @property
    def is_ready(self) -> bool:
        return all(step == self._emit_ready for step in self._build_queue)

    @property
    def is_busy(self) -> bool:
        return bool(self._build_queue) or self.results.is_busy

    def focus_panel(self, index: int) -> None:
        self._show_card(index)
        self.cards[index].focus_first_control()

    def toggle_panel_width(self, index: int) -> None:
        """Let the card at `index` fill the window, or show all cards again if it already does."""
        self._set_wide_index(None if self._wide_index == index else index)

    def _set_wide_index(self, wide_index: int | None) -> None:
        self._wide_index = wide_index
        for index, card in enumerate(self.cards):
            card.setHidden(wide_index not in (None, index))
        for index, button in self._widen_buttons.items():
            button.setIcon(load_icon("narrow" if index == wide_index else "widen"))

    def _show_card(self, index: int) -> None:
        if self._wide_index not in (None, index):
            self._set_wide_index(None)

    def _show_table(self) -> None:
        self._show_card(_DATA)

    def _show_results(self) -> None:
        self._show_card(_RESULTS)
        self._update_widths()

    def _update_widths(self) -> None:
        """Give the spare width to the results if there are any, and otherwise to the table."""
        session = self._session
        shows_results = bool(session.run_results or session.search_setup or session.is_comparing)
        if shows_results == self._shows_results:
            return
        self._shows_results = shows_results
        self._set_wide_index(None)
        self.setStretchFactor(_DATA, int(not shows_results))
        self.setStretchFactor(_RESULTS, int(shows_results))
        self.cards[_RESULTS].setMinimumWidth(_MIN_WIDTHS[_RESULTS] if shows_results else _EMPTY_RESULTS_WIDTH)
        self._widen_buttons[_RESULTS].setVisible(shows_results)
        if not shows_results:
            data_width = sum(_DEFAULT_WIDTHS) - _DEFAULT_WIDTHS[_ALGORITHM] - _EMPTY_RESULTS_WIDTH
            self.setSizes([data_width, _DEFAULT_WIDTHS[_ALGORITHM], _EMPTY_RESULTS_WIDTH])
        elif not ((splitter_state := QSettings().value("panels")) and self.restoreState(splitter_state)):
            self.setSizes(_DEFAULT_WIDTHS)

    def _save_widths(self) -> None:
        if self._shows_results:
            QSettings().setValue("panels", self.saveState())

    def _schedule_ready_signal(self) -> None:
        if not self._build_queue:
            self._build_queue.append(self._emit_ready)
            self._build_timer.start()

    def _emit_ready(self) -> None:
        self.ready.emit()

    def _build_next(self) -> None:
        build = self._build_queue.pop(0)
        with pause_workers():
            build()
        # Started after the step: an overdue timeout would run in the same iteration as the step's painting.
        if self._build_queue:
            self._build_timer.start()

    def _build_data(self) -> None:
        self.data = DataPanel(self._document)
        self.ready.connect(self.data.column_list.model.start_summaries)
        self.cards[0].set_panel(self.data)
        self.cards[0].focus_first_control()

    def _build_algorithm(self) -> None:
        self.algorithm = AlgorithmPanel(self._session)
        self.cards[1].set_panel(self.algorithm)

    def _build_results(self) -> None:
        self.results = ResultsPanel(self._session)
        self.cards[2].set_panel(self.results)
