"""Stored names of forecasts."""

from gmdh_desktop.config import ForecastOptions
from gmdh_desktop.forecasting.groups import SeriesForecast
from gmdh_desktop.projects.schema.declaration import declare_type
from gmdh_desktop.workflow.forecast import Forecast
from gmdh_engine.timeseries import (
    AutoregressiveTerm,
    Backtest,
    DampedTerm,
    ExogenousTerm,
    ForecastSpec,
    FourierTerm,
    HorizonTerm,
    Season,
    SeasonalDummy,
    TrendTerm,
)

TYPES = (
    declare_type("Season", Season, "length phase unit labels"),
    declare_type("OwnLag", AutoregressiveTerm, "lag"),
    declare_type("Trend", TrendTerm),
    declare_type("Ahead", HorizonTerm),
    declare_type("Fading", DampedTerm, "rate"),
    declare_type("SeasonPlace", SeasonalDummy, "season place=position"),
    declare_type("SeasonWave", FourierTerm, "season harmonic sine=is_sine"),
    declare_type("DriverLag", ExogenousTerm, "driver=regressor_index name lag step=difference_lag knot"),
    declare_type(
        "Recipe", ForecastSpec, "terms seasons logarithm=log_transform step=difference_lag mean_factor"
    ),
    declare_type(
        "Backtest",
        Backtest,
        "periods origins actual values lower upper naive season=season_length misses=standardized_mses",
    ),
    declare_type(
        "ForecastOptions",
        ForecastOptions,
        "horizon date by period country level ending season scale repeats difference lags future",
    ),
    declare_type("SeriesForecast", SeriesForecast, "name history values lower upper backtest remark"),
    declare_type(
        "Forecast",
        Forecast,
        "table setup result notes seconds recipe=spec date=date_column history_times history times values "
        "lower upper inputs backtest series quantity_name planned_drivers source_names",
    ),
)
