"""The Results panel: a summary header above the tabs that apply to the current result."""

from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QTabWidget, QWidget

from gmdh_desktop.ui.panels.results.classification_fit_tab import ClassificationFitTab
from gmdh_desktop.ui.panels.results.compare_tab import CompareTab
from gmdh_desktop.ui.panels.results.ensemble_tab import EnsembleTab
from gmdh_desktop.ui.panels.results.forecast_tab import ForecastTab
from gmdh_desktop.ui.panels.results.formulas_tab import FormulasTab
from gmdh_desktop.ui.panels.results.header import ResultsHeader
from gmdh_desktop.ui.panels.results.model_tab import ModelTab
from gmdh_desktop.ui.panels.results.optimize_tab import OptimizeTab
from gmdh_desktop.ui.panels.results.predict_tab import PredictTab
from gmdh_desktop.ui.panels.results.regression_fit_tab import RegressionFitTab
from gmdh_desktop.ui.panels.results.search_tab import SearchTab
from gmdh_desktop.ui.panels.results.statistics_tab import StatisticsTab
from gmdh_desktop.ui.panels.results.tab import ResultTab
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import make_vbox
from gmdh_desktop.ui.widgets.text import Label, escape_mnemonics
from gmdh_engine.i18n import tr

TAB_CLASSES = (
    ForecastTab,
    FormulasTab,
    SearchTab,
    ModelTab,
    RegressionFitTab,
    ClassificationFitTab,
    StatisticsTab,
    EnsembleTab,
    CompareTab,
    PredictTab,
    OptimizeTab,
)
_STATE_KEY = "results tab"


class ResultsPanel(QWidget):
    """Shows the Search tab during a search, then restores the tab that the user last selected."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._placeholder = Label(role="muted")
        self._placeholder.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.header = ResultsHeader(session)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Results"))
        self.tabs.tabBar().setAccessibleName(tr("Results"))
        self._pages: list[ResultTab[Any]] = []
        layout = make_vbox(self._placeholder, self.header, self.tabs, spacing=4)
        layout.setStretchFactor(self.tabs, 1)
        self.setLayout(layout)
        self.tabs.currentChanged.connect(self._store_selected_tab)
        for signal in (session.current_changed, session.search_started, session.search_finished):
            signal.connect(self._update_tabs)
        session.comparison_changed.connect(self._on_comparing_changed)
        session.table_changed.connect(self._rebuild_pages)
        self._rebuild_pages()

    @property
    def is_busy(self) -> bool:
        return any(page.is_busy for page in self._pages)

    def preload(self) -> None:
        self._get_page(SearchTab).preload()

    def open_tab[T: ResultTab[Any]](self, tab_class: type[T]) -> T:
        page = self._get_page(tab_class)
        self.tabs.setCurrentWidget(page)
        return page

    @property
    def visible_tabs(self) -> list[ResultTab[Any]]:
        """The tabs that apply to the current result."""
        return [page for index, page in enumerate(self._pages) if self.tabs.isTabVisible(index)]

    def _rebuild_pages(self) -> None:
        """Recreate the tabs for each table, because a hidden tab would keep the previous table alive."""
        with QSignalBlocker(self.tabs):
            self.tabs.clear()
            for page in self._pages:
                page.hide()
                page.deleteLater()
            self._pages = [tab_class(self._session) for tab_class in TAB_CLASSES]
            for page in self._pages:
                self.tabs.addTab(page, escape_mnemonics(page.title))
        self._update_tabs()

    def _update_tabs(self) -> None:
        session, run_result = self._session, self._session.current
        search_tab = self._get_page(SearchTab)
        visible_pages = [page for page in self._pages if run_result and page.supports_result(run_result)]
        enabled_pages: list[ResultTab[Any]] = (
            visible_pages if visible_pages and not session.search_setup else [search_tab]
        )
        visible_pages = visible_pages + enabled_pages
        selected_page = next(
            (page for page in enabled_pages if page.title == session.view_state.get(_STATE_KEY)),
            next(
                (page for page in enabled_pages if run_result and page.is_default_for(run_result)),
                enabled_pages[0],
            ),
        )
        with QSignalBlocker(self.tabs):
            for index, page in enumerate(self._pages):
                if self.tabs.isTabVisible(index) != (page in visible_pages):
                    self.tabs.setTabVisible(index, page in visible_pages)
                self.tabs.setTabEnabled(index, page in enabled_pages)
                page.refresh()
            self.tabs.setCurrentWidget(selected_page)
        is_empty = session.search_setup is None and run_result is None
        placeholder_text = tr("Press Run, and the formula and its error will appear here.")
        self._placeholder.show_text(
            (tr("Comparing the methods") if session.is_comparing else placeholder_text) * is_empty
        )
        self.header.setVisible(not is_empty)
        self.tabs.setVisible(not is_empty)

    def _get_page[T: ResultTab[Any]](self, tab_class: type[T]) -> T:
        return next(page for page in self._pages if isinstance(page, tab_class))

    def _store_selected_tab(self, index: int) -> None:
        self._session.view_state[_STATE_KEY] = self._pages[index].title

    def _on_comparing_changed(self) -> None:
        if self._session.is_comparing and not self._session.skipped_methods:
            self._session.view_state[_STATE_KEY] = CompareTab.title
        self._update_tabs()
