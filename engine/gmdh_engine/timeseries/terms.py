"""The terms of a forecasting formula. Period indices start at 0; `t` in a formula starts at 1."""

from dataclasses import dataclass, replace

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.i18n import TranslatableText
from gmdh_engine.serializable import Serializable
from gmdh_engine.timeseries.history import ExogenousSeries, History, Season
from gmdh_engine.timeseries.transforms import compute_differences, extend_series, shift_series

_DEFAULT_EXOGENOUS_LAGS, _MAX_EXOGENOUS_LAG = 3, 24
_MAX_KNOTS, _PERIODS_PER_KNOT, _MIN_DISTINCT_VALUES = 6, 24, 10


@dataclass(frozen=True)
class SeriesTerm(Serializable):
    """A candidate input column of a forecasting model."""


@dataclass(frozen=True)
class AutoregressiveTerm(SeriesTerm):
    """The model's target, lagged by `lag` periods."""

    lag: int


@dataclass(frozen=True)
class TrendTerm(SeriesTerm):
    """The period number t."""


@dataclass(frozen=True)
class HorizonTerm(SeriesTerm):
    """The horizon step h: the number of periods since the end of the history."""


@dataclass(frozen=True)
class DampedTerm(SeriesTerm):
    """`rate` to the power h."""

    rate: float


@dataclass(frozen=True)
class SeasonalTerm(SeriesTerm):
    season: Season


@dataclass(frozen=True)
class SeasonalDummy(SeasonalTerm):
    """An indicator of one `position` in the season."""

    position: int


@dataclass(frozen=True)
class FourierTerm(SeasonalTerm):
    """The sine or cosine of `2π·harmonic·t / length`."""

    harmonic: int
    is_sine: bool


@dataclass(frozen=True)
class ExogenousTerm(SeriesTerm):
    """A regressor lagged by `lag` periods, and differenced at `difference_lag` unless that is 0.

    With a `knot`, the regressor is first replaced by the hinge `max(value - knot, 0)`.
    """

    regressor_index: int
    name: str | TranslatableText
    lag: int
    difference_lag: int = 0
    knot: float | None = None


def build_exogenous_terms(history: History, difference_lag: int = 0) -> list[ExogenousTerm]:
    """Return the lagged terms of every regressor that is not constant over the history."""
    terms = []
    for index, regressor in enumerate(history.regressors):
        past = regressor.values[: history.period_count]
        if len(np.unique(past[~np.isnan(past)])) > 1:
            terms += [
                ExogenousTerm(index, regressor.name, lag, difference_lag)
                for lag in _choose_lags(regressor, history)
            ]
            terms += [
                ExogenousTerm(index, regressor.name, 0, difference_lag, knot)
                for knot in _choose_knots(regressor, history)
            ]
    return terms


def _choose_knots(regressor: ExogenousSeries, history: History) -> list[float]:
    """Return rounded quantiles at which the effect of a continuous regressor may change its slope."""
    past = regressor.values[: history.period_count]
    past = past[~np.isnan(past)]
    continuous_count = sum(not other.is_calendar for other in history.regressors)
    if regressor.is_calendar or not regressor.known_ahead or len(np.unique(past)) < _MIN_DISTINCT_VALUES:
        return []
    knot_count = min(len(past) // _PERIODS_PER_KNOT, _MAX_KNOTS) // continuous_count
    quantiles = np.quantile(past, np.linspace(0, 1, knot_count + 2)[1:-1])
    knots = np.round(quantiles, 1 - int(np.floor(np.log10(np.ptp(past)))))
    return [knot for knot in np.unique(knots).tolist() if past.min() < knot < past.max()]


def _choose_lags(regressor: ExogenousSeries, history: History) -> range:
    if regressor.is_calendar:
        return range(1)
    min_lag = 0 if regressor.known_ahead else 1
    if history.max_lag is not None:
        return range(min_lag, min(history.max_lag, _MAX_EXOGENOUS_LAG, history.period_count // 3) + 1)
    # Use fewer lags per regressor if the history is short or there are many regressors.
    return range(
        min_lag,
        min_lag
        + int(np.clip(history.period_count // (4 * len(history.regressors)), 1, _DEFAULT_EXOGENOUS_LAGS)),
    )


def is_forced(term: SeriesTerm, history: History) -> bool:
    return _strip_differencing(term) in map(_strip_differencing, history.forced)


def _strip_differencing(term: Serializable) -> Serializable:
    return replace(term, difference_lag=0) if isinstance(term, ExogenousTerm) else term


def evaluate_terms(terms: tuple[SeriesTerm, ...], history: History, season_length: int) -> Floats:
    """Return the (periods + horizon, terms) matrix, with NaN for unavailable lags and
    autoregressive terms.
    """
    periods = np.arange(history.period_count + history.horizon)
    horizon_steps = np.maximum(periods - history.period_count + 1, 0)
    regressors = [
        extend_series(regressor.values, len(periods), season_length) for regressor in history.regressors
    ]
    matrix = np.full((len(periods), len(terms)), np.nan)
    for column, term in zip(matrix.T, terms, strict=True):
        match term:
            case TrendTerm():
                column[:] = periods + 1
            case HorizonTerm():
                column[:] = horizon_steps
            case DampedTerm():
                column[:] = term.rate**horizon_steps
            case SeasonalDummy():
                column[:] = (periods + term.season.phase) % term.season.length == term.position
            case FourierTerm():
                angles = 2 * np.pi * term.harmonic * (periods + 1) / term.season.length
                column[:] = np.sin(angles) if term.is_sine else np.cos(angles)
            case ExogenousTerm():
                values = regressors[term.regressor_index]
                values = values if term.knot is None else np.maximum(values - term.knot, 0)
                column[:] = shift_series(compute_differences(values, term.difference_lag), term.lag)
    return matrix
