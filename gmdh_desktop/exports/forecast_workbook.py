"""The worksheet of a forecast that holds its chart."""

import numpy as np

from gmdh_desktop.common.elements import BLUE, GREY, ORANGE
from gmdh_desktop.exports.workbook_writer import WorkbookWriter
from gmdh_desktop.reports.forecast_charts import count_chart_periods
from gmdh_desktop.reports.forecast_tables import format_periods, get_time_label
from gmdh_desktop.workflow.forecast import Forecast
from gmdh_engine.i18n import tr

_LINE_STYLES = (
    {"color": BLUE, "width": 1.75},
    {"color": ORANGE, "width": 2.25},
    *[{"color": GREY, "width": 1, "dash_type": "dash"}] * 2,
)


def add_forecast_chart(writer: WorkbookWriter, forecast: Forecast) -> None:
    """Add a worksheet with the recent history and the forecast of the total, and a line chart of them."""
    period_count = count_chart_periods(forecast)
    past_gap, future_gap = np.full(period_count, np.nan), np.full(len(forecast.times), np.nan)
    columns = {
        tr("history"): np.append(forecast.history[-period_count:], future_gap),
        tr("forecast"): np.append(past_gap, forecast.values),
        tr("lower"): np.append(past_gap, forecast.lower),
        tr("upper"): np.append(past_gap, forecast.upper),
    }
    labels = format_periods(forecast, np.append(forecast.history_times[-period_count:], forecast.times))
    worksheet = writer.add_worksheet(tr("Plot"), [18, *[12] * len(columns)])
    writer.write_row(worksheet, 0, (get_time_label(forecast), *columns), "header")
    for row, cells in enumerate(zip(labels, *columns.values(), strict=True), 1):
        writer.write_row(worksheet, row, cells)

    chart = writer.add_chart({"type": "line"})
    for column, line_style in enumerate(_LINE_STYLES, 1):
        chart.add_series(
            {
                "name": [worksheet.name, 0, column],
                "categories": [worksheet.name, 1, 0, len(labels), 0],
                "values": [worksheet.name, 1, column, len(labels), column],
                "line": line_style,
            }
        )
    # The title refers to a cell, because XlsxWriter would read a name such as "=A!B1" as a formula.
    title_column = len(columns) + 2
    writer.write_cell(
        worksheet, 0, title_column, tr("Forecast of {target}", target=forecast.quantity), "title"
    )
    chart.set_title({"name": [worksheet.name, 0, title_column], "name_font": {"size": 12}})
    chart.set_legend({"position": "bottom"})
    chart.set_y_axis({"major_gridlines": {"visible": True, "line": {"color": "#E3E6EA"}}})
    chart.set_size({"width": 820, "height": 400})
    worksheet.insert_chart(1, title_column, chart)
