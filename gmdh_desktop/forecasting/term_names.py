"""Display names of forecast terms in the current language."""

from gmdh_engine.i18n import format_number, get_current_language, tr
from gmdh_engine.timeseries import (
    AutoregressiveTerm,
    DampedTerm,
    ExogenousTerm,
    ForecastSpec,
    FourierTerm,
    HorizonTerm,
    SeasonalDummy,
    SeriesTerm,
    TrendTerm,
)


def format_term_names(spec: ForecastSpec, target: str) -> tuple[str, ...]:
    return tuple(_format_term_name(term, spec, target) for term in spec.terms)


def format_target_name(spec: ForecastSpec, target: str, lag: int = 0) -> str:
    """Return the name of the transformed `target`, lagged by `lag` periods."""
    return (
        f"ln({_format_lagged_name(target, lag)})" if spec.log_transform else _format_lagged_name(target, lag)
    )


def _format_lagged_name(name: str, lag: int) -> str:
    return f"{name}[t-{lag}]" if lag else name


def _format_regressor(term: ExogenousTerm, lag: int) -> str:
    name = _format_lagged_name(str(term.name), lag)
    if term.knot is None:
        return name
    separator = ";" if get_current_language().decimal == "," else ","
    return f"max({name} {'+' if term.knot < 0 else '-'} {format_number(abs(term.knot), '.12g')}{separator} 0)"


def _format_term_name(term: SeriesTerm, spec: ForecastSpec, target: str) -> str:
    match term:
        case AutoregressiveTerm():
            return (
                _format_lagged_name("Δ", term.lag)
                if spec.difference_lag
                else format_target_name(spec, target, term.lag)
            )
        case TrendTerm():
            return "t"
        case HorizonTerm():
            return "h"
        case DampedTerm():
            return f"{format_number(term.rate)}^h"
        case SeasonalDummy(season=season):
            label = season.labels[term.position] if season.labels else term.position + 1
            return f"[{season.unit or tr('place in the season')} = {label}]"
        case FourierTerm():
            length = format_number(float(term.season.length), "g")
            return f"{'sin' if term.is_sine else 'cos'}({2 * term.harmonic}π·t/{length})"
        case ExogenousTerm():
            lagged_name = _format_regressor(term, term.lag)
            return (
                f"({lagged_name} - {_format_regressor(term, term.lag + term.difference_lag)})"
                if term.difference_lag
                else lagged_name
            )
    raise TypeError(f"No name for {term!r}")
