"""The charts of a forecast. `series` is its total or one of its groups."""

from dataclasses import replace

import numpy as np

from gmdh_desktop.common.elements import GREEN, GREY, ORANGE, Chart, Layer
from gmdh_desktop.common.formatting import format_percent
from gmdh_desktop.forecasting.frequencies import to_plot_positions
from gmdh_desktop.forecasting.groups import SeriesForecast
from gmdh_desktop.reports.forecast_tables import describe_naive_forecast, get_time_label
from gmdh_desktop.workflow.forecast import Forecast
from gmdh_desktop.workflow.forecast_review import ForecastReview
from gmdh_engine.i18n import make_plural_text, tr

# A chart limits the history to this many horizons, so that the forecast remains legible.
_HISTORY_HORIZONS, _MIN_HISTORY_PERIODS = 4, 60


def count_chart_periods(forecast: Forecast) -> int:
    """Return the number of history periods to show. A history only a little longer is shown whole."""
    period_count = max(_HISTORY_HORIZONS * len(forecast.times), _MIN_HISTORY_PERIODS)
    return len(forecast.history) if len(forecast.history) < 1.5 * period_count else period_count


def build_forecast_chart(
    forecast: Forecast, series: SeriesForecast | None = None, period_count: int | None = None
) -> Chart:
    """Show the forecast after the last `period_count` periods of history, by default a few horizons."""
    series, period_count = series or forecast.total, period_count or count_chart_periods(forecast)
    future_positions = to_plot_positions(forecast.times)
    history = _build_history_layer(forecast, series, period_count)
    # Start the line and the interval at the last observation, so that they connect to the history.
    times = np.append(history.x[-1:], future_positions)
    values, lower, upper = (
        np.append(history.y[-1:], part) for part in (series.values, series.lower, series.upper)
    )
    band = Layer("band", times, lower, format_band_label(forecast), ORANGE, upper)
    layers: tuple[Layer, ...] = (band, history, Layer("line", times, values, tr("forecast"), ORANGE))
    if len(future_positions) == 1:
        whiskers = replace(band, kind="whiskers", x=future_positions, y=series.lower, upper=series.upper)
        layers = (whiskers, *layers[1:], Layer("points", future_positions, series.values, colour=ORANGE))
    note = make_plural_text(
        "The last {count} period of history is shown.",
        "The last {count} periods of history are shown.",
        period_count,
    )
    is_truncated = not np.isnan(series.history[:-period_count]).all()
    return _build_chart(forecast, series, tr("Forecast"), layers, str(note) if is_truncated else "")


def build_backtest_chart(forecast: Forecast, series: SeriesForecast | None = None) -> Chart | None:
    series = series or forecast.total
    if (backtest := series.backtest) is None:
        return None
    positions = to_plot_positions(forecast.history_times[backtest.periods])
    period_count = (len(series.history) - int(backtest.origins[0])) * 3 // 2 + 1
    history = _build_history_layer(forecast, series, period_count)
    if not np.array_equal(series.history[backtest.periods], backtest.actual):  # The total was restated.
        history = replace(history, x=positions, y=backtest.actual)
    layers = (
        Layer("band", positions, backtest.lower, format_band_label(forecast), ORANGE, backtest.upper),
        Layer("dashes", positions, backtest.naive, describe_naive_forecast(forecast, series), GREY),
        history,
        Layer("line", positions, backtest.values, tr("forecast"), ORANGE),
    )
    return _build_chart(forecast, series, tr("Test on the past"), layers)


def build_review_chart(review: ForecastReview) -> Chart:
    chart, is_known = build_forecast_chart(review.forecast, review.series), ~np.isnan(review.actual)
    positions = to_plot_positions(review.forecast.times[is_known])
    actual = Layer("points", positions, review.actual[is_known], tr("what happened"), GREEN)
    return replace(chart, title=tr("Last forecast and what happened"), layers=(*chart.layers, actual))


def format_band_label(forecast: Forecast) -> str:
    return tr("{level} band", level=format_percent(forecast.setup.forecasting.level / 100))


def _build_chart(
    forecast: Forecast, series: SeriesForecast, title: str, layers: tuple[Layer, ...], note: str = ""
) -> Chart:
    y_label = f"{forecast.quantity}: {series.name}" if forecast.series else forecast.quantity
    is_integer_axis = forecast.times.dtype.kind == "i"
    axes = (get_time_label(forecast), y_label)
    return Chart(title, *axes, layers, x_dates=forecast.has_dates, x_integer=is_integer_axis, note=note)


def _build_history_layer(forecast: Forecast, series: SeriesForecast, period_count: int) -> Layer:
    times, values = forecast.history_times[-period_count:], series.history[-period_count:]
    observed = ~np.isnan(values)
    return Layer("line", to_plot_positions(times[observed]), values[observed], tr("history"))
