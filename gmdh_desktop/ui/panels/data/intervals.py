"""Bootstrap intervals for a column's mean, median and standard deviation."""

import numpy as np
from PySide6.QtWidgets import QWidget

from gmdh_desktop.common.elements import COLOURS, Chart, Layer, ReportTable
from gmdh_desktop.tables.table import Column
from gmdh_desktop.ui.charts.chart_view import ChartView
from gmdh_desktop.ui.report_table_view import ReportTableView
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import make_vbox
from gmdh_desktop.ui.widgets.dialogs import Dialog
from gmdh_desktop.ui.widgets.message import MessageBanner
from gmdh_desktop.ui.widgets.text import Label
from gmdh_engine.ensembles import STATISTICS, BootstrapStatistic, bootstrap_column
from gmdh_engine.i18n import make_text, tr


class IntervalsDialog(Dialog):
    """Bootstrap statistics of the non-excluded rows. Selecting a statistic draws its histogram."""

    def __init__(self, parent: QWidget, session: Session, data_column: Column) -> None:
        super().__init__(parent, data_column.name)
        self._column_name = data_column.name
        self.statistics: dict[str, BootstrapStatistic] = {}
        self.table = ReportTableView(session)
        self.table.row_selected.connect(self._draw_histogram)
        self.chart = ChartView()
        self.error_banner = MessageBanner()
        note = Label(tr("How much these figures would change with another sample of the same size."), "muted")
        self.setLayout(
            make_vbox(note, self.error_banner, self.table, self.chart, self.make_button_box(), margin=14)
        )
        self.resize(600, 540)
        excluded_rows = session.setup.excluded_rows if session.setup else ()
        session.jobs.start(
            lambda monitor: bootstrap_column(np.delete(data_column.values, list(excluded_rows)), monitor),
            self._show_statistics,
            title=make_text("Drawing bootstrap samples"),
            owner=self,
            on_error=lambda error: self.error_banner.show_message(error.message, "error"),
        )

    def _show_statistics(self, statistics: dict[str, BootstrapStatistic]) -> None:
        self.statistics = statistics
        values = np.array(
            [(s.value, s.summary.std, s.summary.low, s.summary.high) for s in statistics.values()]
        )
        header = (tr("Statistic"), tr("Value"), tr("Standard error"), tr("95% from"), tr("95% to"))
        self.table.set_report_table(
            ReportTable(self._column_name, header, ([str(STATISTICS[key]) for key in statistics], *values.T))
        )
        self.table.table.selectRow(0)

    def _draw_histogram(self, row: int) -> None:
        if row < 0:
            return
        key, statistic = list(self.statistics.items())[row]
        bin_centres = (statistic.edges[:-1] + statistic.edges[1:]) / 2
        heights = np.array([0.0, statistic.counts.max()])
        layers = (
            Layer("bars", bin_centres, statistic.counts.astype(float)),
            Layer("line", np.full(2, statistic.value), heights, tr("Value"), COLOURS[3]),
            Layer("dashes", np.full(2, statistic.summary.low), heights, tr("95% interval"), COLOURS[1]),
            Layer("dashes", np.full(2, statistic.summary.high), heights, "", COLOURS[1]),
        )
        title = str(STATISTICS[key])
        self.chart.set_chart(Chart(title, self._column_name, tr("Bootstrap samples"), layers))
