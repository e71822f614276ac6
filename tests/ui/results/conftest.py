import pytest
from PySide6.QtWidgets import QApplication

from gmdh_desktop.ui.panels.results.panel import ResultsPanel
from gmdh_desktop.workflow.assessing import assess


@pytest.fixture
def panel(qtbot, session):
    """A results panel with test helpers.

    `load_runs(*runs)` adds `runs` and selects the last. `show_tab(tab_class)` opens a tab and returns it once
    populated.
    """
    panel = ResultsPanel(session)
    qtbot.addWidget(panel)
    panel.resize(670, 570)
    panel.show()

    def wait_until_idle():
        while panel.is_busy or not session.jobs.is_idle:
            qtbot.wait(1)
        QApplication.processEvents()

    def load_runs(*runs):
        runs = [assess(run, hold_out=True) if getattr(run, "accuracy", True) is None else run for run in runs]
        session.reset(runs[-1].table, runs[-1].setup, runs, len(runs) - 1)
        wait_until_idle()
        return runs[-1]

    def show_tab(tab_class):
        tab = panel.open_tab(tab_class)
        wait_until_idle()
        return tab

    panel.wait_until_idle, panel.load_runs, panel.show_tab = wait_until_idle, load_runs, show_tab
    return panel
