"""The inputs of a forecast: the target series, its seasons and its exogenous regressors."""

from dataclasses import dataclass, replace

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.i18n import TranslatableText
from gmdh_engine.serializable import Serializable

MIN_OBSERVATIONS = 6


@dataclass(frozen=True)
class Season(Serializable):
    """A seasonal cycle of `length` periods. Period t has position `(t + phase) mod length`.

    `unit` is the name of a position, such as "month". `labels` has one label per position; by default
    positions are numbered from 1.
    """

    length: float
    phase: int = 0
    unit: TranslatableText | None = None
    labels: tuple[str | TranslatableText, ...] = ()


@dataclass(frozen=True, eq=False)
class ExogenousSeries:
    """An exogenous regressor, with NaN for missing values. If `known_ahead`, `values` covers the horizon.

    A calendar regressor (`is_calendar`), such as the working days in a month, has no lagged terms.
    """

    name: str | TranslatableText
    values: Floats
    known_ahead: bool = False
    is_calendar: bool = False


@dataclass(frozen=True, eq=False)
class History:
    """The target series: one value per period, NaN if missing. The first value must be observed.

    A setting of None is inferred from the data. `seasons` are sorted by length. `difference` is "none",
    "previous" or "season". `forced` lists terms that every model must include if they are candidates.
    `confidence` is the level of the prediction interval. `is_quick` trades a little accuracy for speed, for
    one of many series: fewer models are averaged and the backtest has one origin.
    """

    values: Floats
    horizon: int
    seasons: tuple[Season, ...] | None = None
    regressors: tuple[ExogenousSeries, ...] = ()
    log_transform: bool | None = None
    difference: str | None = None
    max_lag: int | None = None
    forced: tuple[Serializable, ...] = ()
    confidence: float = 0.95
    is_quick: bool = False

    @property
    def period_count(self) -> int:
        return len(self.values)

    @property
    def observed_values(self) -> Floats:
        return self.values[~np.isnan(self.values)]

    def truncate(self, origin: int, horizon: int) -> History:
        """Return the history as it was available after `origin` periods, with the given `horizon`."""
        regressors = tuple(
            replace(regressor, values=regressor.values[: origin + horizon * regressor.known_ahead])
            for regressor in self.regressors
        )
        return replace(self, values=self.values[:origin], horizon=horizon, regressors=regressors)
