"""Tests of the overview of many series in the Forecast tab."""

import numpy as np
from factories import make_table

from gmdh_desktop.config import ForecastOptions, RunConfig
from gmdh_desktop.ui.panels.results.forecast_tab import ForecastTab
from gmdh_desktop.ui.session import Session
from gmdh_desktop.workflow.forecast import run_forecast

SETUP = RunConfig("sold", (), "forecast", forecasting=ForecastOptions(by="product", horizon=2))


def make_sales_table(month_count):
    months = np.datetime64("2020-01") + np.arange(month_count).astype("m8[M]")
    products, levels = (np.repeat(values, month_count) for values in (["a", "b", "c"], [20, 30, 10]))
    return make_table({"month": np.tile(months, 3), "product": products, "sold": levels})


def test_sorted_row_opens_its_series_and_reload_adds_actual_values(qtbot):
    session, table = Session(), make_sales_table(24)
    session.reset(table, SETUP, [run_forecast(table, SETUP)], 0)
    tab = ForecastTab(session)
    qtbot.addWidget(tab)
    tab.show()
    qtbot.waitUntil(lambda: tab.displayed_result is not None)
    assert tab.overview.report_table.columns[0] == ["Total", "b", "a", "c"]

    tab.overview.sort_by_column(1)
    tab.overview.table.selectRow(1)
    qtbot.waitUntil(lambda: not tab.is_busy)
    assert tab.gallery.chart.y_label == "sold: c"
    assert tab.review_view.isHidden()

    session.set_table(make_sales_table(25), SETUP)
    tab.refresh()
    qtbot.waitUntil(lambda: not tab.is_busy)
    assert tab.review_view.report_table.columns[-1].tolist() == [10]
    assert tab.gallery.chart.layers[-1].label == "what happened"
    session.shutdown()
