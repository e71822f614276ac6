"""Standard errors of the parameters of a nonlinear model.

With J the Jacobian at the estimate and s² = RSS / (n - rank J), the covariance is s² (JᵀJ)⁻¹.
"""

from dataclasses import dataclass, replace

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.formula.model import ParametricModel
from gmdh_engine.formula.solver import Objective, compute_column_norms
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.problem import Problem
from gmdh_engine.statistics import Estimates, LinearizedFit, linearize_jacobian

# With this variance inflation, an interval that includes zero is due to the other parameters.
_MAX_VARIANCE_INFLATION = 1e3


@dataclass(frozen=True)
class ParameterEstimate:
    """`lower` and `upper` are 95% confidence limits. All three are None if fixed or not identifiable."""

    value: float
    standard_error: float | None = None
    lower: float | None = None
    upper: float | None = None


@dataclass(frozen=True)
class ParameterStatistics:
    parameters: dict[str, ParameterEstimate]
    rss: float
    degrees_of_freedom: int
    notes: tuple[TranslatableText, ...]
    estimates: Estimates


def linearize_parametric_model(problem: Problem, model: ParametricModel) -> LinearizedFit:
    """Return the linear approximation of `model` at its parameter values. Weights scale the rows."""
    return _linearize_model(problem, model)[0]


def compute_parameter_statistics(
    problem: Problem, model: ParametricModel, error_type: str = "classical"
) -> ParameterStatistics:
    """Compute the statistics of `model` on the rows of `problem`, without refitting it.

    `error_type` is "classical", "robust" (HC3) or "cluster", which uses `problem.groups`.
    """
    fit, jacobian_norms = _linearize_model(problem, model)
    inflations = np.sum((fit.transform * jacobian_norms[:, None]) ** 2, axis=1)
    estimates = fit.estimate(error_type, problem.groups)
    errors, (lower, upper) = np.nan_to_num(estimates.standard_errors), estimates.compute_interval()

    parameters = {name: ParameterEstimate(value) for name, value in model.parameters.items()}
    undetermined_names, imprecise_names = [], []
    for index, (name, value) in enumerate(model.parameters.items()):
        if index in model.fixed:
            continue
        if not inflations[index] or fit.degrees_of_freedom < 1:
            undetermined_names.append(name)
            continue
        low, high = (float(lower[index]), float(upper[index])) if errors[index] else (value, value)
        parameters[name] = ParameterEstimate(value, float(errors[index]), low, high)
        if low < 0 < high and inflations[index] > _MAX_VARIANCE_INFLATION:
            imprecise_names.append(name)
    return ParameterStatistics(
        parameters,
        fit.rss,
        fit.degrees_of_freedom,
        _make_notes(undetermined_names, imprecise_names),
        estimates,
    )


def _linearize_model(problem: Problem, model: ParametricModel) -> tuple[LinearizedFit, Floats]:
    """Return the fit, and the (parameters,) column norms of its Jacobian."""
    values = np.array(model.values, dtype=np.float64)
    objective = Objective(model.template, problem, values, values)
    residuals, jacobians = objective.compute_residuals(values[None], range(len(values)))
    jacobians[:, :, list(model.fixed)] = 0.0
    fit = linearize_jacobian(values, jacobians[0], problem.y, residuals[0])
    if problem.weights is not None:
        fit = replace(fit, degrees_of_freedom=round(problem.weights.sum()) - fit.basis.shape[1])
    return fit, compute_column_norms(jacobians)[0]


def _make_notes(undetermined_names: list[str], imprecise_names: list[str]) -> tuple[TranslatableText, ...]:
    notes = []
    if undetermined_names:
        notes.append(
            make_text(
                "The data cannot determine {names}: other values fit equally well. "
                "Fix a parameter or simplify the formula.",
                names=undetermined_names,
            )
        )
    if imprecise_names:
        notes.append(
            make_text(
                "The data barely determine {names}: very different values fit almost as well. "
                "Fix a parameter or measure over a wider range.",
                names=imprecise_names,
            )
        )
    return tuple(notes)
