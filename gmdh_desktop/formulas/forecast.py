"""The formula of a forecast, with a legend of its symbols."""

from dataclasses import replace

import numpy as np

from gmdh_desktop.common.elements import FormulaText
from gmdh_desktop.forecasting.frequencies import EXTRA_WEEKDAYS
from gmdh_desktop.forecasting.period_labels import label_periods
from gmdh_desktop.forecasting.term_names import format_target_name
from gmdh_desktop.formulas.text import find_required_digits, format_assignments
from gmdh_desktop.preprocessing.features import Feature
from gmdh_desktop.printers.base import Fragment, Precedence
from gmdh_desktop.printers.text import TextPrinter
from gmdh_desktop.workflow.forecast import Forecast
from gmdh_engine import expressions as ex
from gmdh_engine.i18n import tr
from gmdh_engine.models import LinearModel
from gmdh_engine.timeseries import (
    AutoregressiveTerm,
    DampedTerm,
    ExogenousTerm,
    FourierTerm,
    HorizonTerm,
    SeasonalDummy,
    SeriesTerm,
    TrendTerm,
)


def format_forecast_formula(forecast: Forecast) -> FormulaText:
    spec, target = forecast.spec, forecast.quantity
    assignments = forecast.result.model.build_assignments()
    if not assignments:
        return FormulaText(())
    assignments = (
        *assignments[:-1],
        replace(assignments[-1], name=forecast.output_name),
    )
    digits = find_required_digits(assignments, list(forecast.inputs.T)) if forecast.result.model.inputs else 6
    formula = format_assignments(assignments, create_forecast_printer(forecast, digits))
    inverse_difference = (
        format_target_name(spec, target),
        (format_target_name(spec, target, spec.difference_lag), "+ Δ"),
    )
    return FormulaText(
        formula.lines + (inverse_difference,) * bool(spec.difference_lag),
        (*build_legend(forecast), *formula.notes),
    )


def create_forecast_printer(forecast: Forecast, digits: int = 4) -> _TermPrinter:
    features = [Feature(name, "number", 0, 0, 0) for name in forecast.term_names]
    expressions: list[ex.Expression] = [
        assignment.expression for assignment in forecast.result.model.build_assignments()
    ]
    return _TermPrinter(features, digits=digits, expressions=expressions)


def build_legend(forecast: Forecast) -> list[str]:
    """Return the explanations of the symbols that the formula uses."""
    used_terms = [forecast.spec.terms[term] for term in forecast.result.model.inputs]
    first_forecast_time, first_history_time = label_periods(
        np.append(forecast.times[0], forecast.history_times[0]), forecast.history_times
    )

    def has_term_type(*term_types: type[SeriesTerm]) -> bool:
        return any(isinstance(term, term_types) for term in used_terms)

    exogenous_terms = [term for term in used_terms if isinstance(term, ExogenousTerm)]
    legend = []
    if has_term_type(HorizonTerm, DampedTerm):
        legend.append(tr("h counts the periods ahead, and is 1 for {period}.", period=first_forecast_time))
    if has_term_type(TrendTerm, FourierTerm):
        legend.append(tr("t counts the periods, and is 1 for {period}.", period=first_history_time))
    if (
        forecast.spec.difference_lag
        or has_term_type(AutoregressiveTerm)
        or any(term.lag for term in exogenous_terms)
    ):
        legend.append(tr("[t-1] marks a value one period earlier, [t-2] two, and so on."))
    if has_term_type(SeasonalDummy) or any(str(term.name).startswith("[") for term in exogenous_terms):
        legend.append(tr("A condition in square brackets counts as 1 if true and 0 if not."))
    if any(term.name == EXTRA_WEEKDAYS for term in exogenous_terms):
        legend.append(tr("Extra weekdays are a month’s Mondays to Fridays less 5/7 of its days."))
    if forecast.spec.mean_factor != 1:
        legend.append(
            tr(
                "The forecast is the formula’s value times {factor}, because logarithms alone run "
                "below the mean.",
                factor=forecast.spec.mean_factor,
            )
        )
    if not isinstance(forecast.result.model, LinearModel):
        legend.append(tr("Each term is held within the range that it had in the history."))
    return legend


class _TermPrinter(TextPrinter):
    """Prints term names verbatim, because they are already formatted."""

    def format_name(self, text: str) -> str:
        return text

    def format_input(self, index: int) -> Fragment:
        name = self.features[index].name
        return Fragment(name, Precedence.POWER if "^" in name else Precedence.ATOM)
