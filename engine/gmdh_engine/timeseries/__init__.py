"""Forecasting of regularly spaced time series."""

from gmdh_engine.timeseries.averaging_levels import AXIS_LABELS
from gmdh_engine.timeseries.backtest import Backtest, estimate_forecast_cost, run_backtest
from gmdh_engine.timeseries.forecasting import build_forecast_spec, compute_forecast, compute_interval
from gmdh_engine.timeseries.history import MIN_OBSERVATIONS, ExogenousSeries, History, Season
from gmdh_engine.timeseries.intermittency import count_zero_runs, is_discontinued, is_intermittent
from gmdh_engine.timeseries.season_detection import get_primary_season_length, resolve_seasons
from gmdh_engine.timeseries.specification import ForecastSpec
from gmdh_engine.timeseries.terms import (
    AutoregressiveTerm,
    DampedTerm,
    ExogenousTerm,
    FourierTerm,
    HorizonTerm,
    SeasonalDummy,
    SeriesTerm,
    TrendTerm,
)
from gmdh_engine.timeseries.transforms import fill_missing

__all__ = [
    "AXIS_LABELS",
    "MIN_OBSERVATIONS",
    "AutoregressiveTerm",
    "Backtest",
    "DampedTerm",
    "ExogenousSeries",
    "ExogenousTerm",
    "ForecastSpec",
    "FourierTerm",
    "History",
    "HorizonTerm",
    "Season",
    "SeasonalDummy",
    "SeriesTerm",
    "TrendTerm",
    "build_forecast_spec",
    "compute_forecast",
    "compute_interval",
    "count_zero_runs",
    "estimate_forecast_cost",
    "fill_missing",
    "get_primary_season_length",
    "is_discontinued",
    "is_intermittent",
    "resolve_seasons",
    "run_backtest",
]
