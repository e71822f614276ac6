"""Default forecasts of series that are kept as a calendar grid, or have a typing error."""

import calendar

import numpy as np
import pytest

from gmdh_desktop.tables.reader import read_pasted
from gmdh_desktop.workflow.forecast import run_forecast
from gmdh_desktop.workflow.setup import suggest_setup

PERIODS = np.arange(48)
SALES = (
    500 + 5 * PERIODS + 80 * np.sin(np.pi * PERIODS / 6) + np.random.default_rng(0).normal(0, 10, 48)
).round()
MONTHS = np.arange("2021-01", "2025-01", dtype="datetime64[M]")


def forecast_rows(rows):
    table = read_pasted("\n".join("\t".join(map(str, row)) for row in rows))
    return run_forecast(table, suggest_setup(table))


def forecast_series(values):
    return forecast_rows([("month", "sales"), *zip(MONTHS, values, strict=False)])


@pytest.mark.parametrize("is_transposed", [False, True])
def test_calendar_grid_is_one_monthly_series(is_transposed):
    cells = np.array([*SALES[:45], "", "", ""], object).reshape(4, 12)
    totals = [sum(filter(None, row)) for row in cells]
    rows = [("", *calendar.month_abbr[1:], "Total"), *((2021 + i, *cells[i], totals[i]) for i in range(4))]
    forecast, expected = (
        forecast_rows(zip(*rows, strict=True) if is_transposed else rows),
        forecast_series(SALES[:45]),
    )
    assert forecast.times[0] == np.datetime64("2024-10")
    assert forecast.values == pytest.approx(expected.values)


@pytest.mark.parametrize("factor", [10, 0.1])
def test_misplaced_decimal_separator_is_named_and_keeps_the_season(factor):
    forecast = forecast_series((SALES * np.where(PERIODS == 20, factor, 1)).round(1))
    assert forecast.values == pytest.approx(forecast_series(SALES).values, rel=0.02)
    assert any("far out of line" in str(note) and "Sep 2022" in str(note) for note in forecast.notes)


def test_yearly_peak_is_not_a_spike():
    forecast = forecast_series((SALES * np.where(PERIODS % 12 == 11, 10, 1))[:36])
    assert forecast.values[11] > 5 * forecast.values[10]
    assert not any("far out of line" in str(note) for note in forecast.notes)
