"""The estimates of a run with the standard errors that its configuration selects, for each model family."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import singledispatch

import numpy as np

from gmdh_desktop.formulas.text import format_coefficient_names, format_expression_name, format_summand_names
from gmdh_desktop.reports.ensembles import is_ensemble
from gmdh_desktop.workflow.run import Run
from gmdh_engine.auto import MultiplicativeModel
from gmdh_engine.classification import LogisticModel
from gmdh_engine.expressions import Clip, Constant, Exp, Expression, Log, Power, Product, Sum
from gmdh_engine.formula import ParametricModel, linearize_parametric_model
from gmdh_engine.i18n import tr
from gmdh_engine.models import AdditiveModel, Model
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem
from gmdh_engine.statistics import (
    Estimates,
    LinearizedFit,
    LinearStatistics,
    LogitFit,
    fit_logit,
    linearize_additive_model,
    linearize_jacobian,
)

# Limits of memory, in matrix elements, and of the multiplications in one Newton step.
_MAX_ELEMENTS, _MAX_LOGIT_COST, _MAX_LOGIT_PARAMETERS = 20_000_000, 1e9, 400
# With fewer clusters, clustered standard errors are biased downwards.
_MIN_RELIABLE_CLUSTER_COUNT = 30


@dataclass(frozen=True, eq=False)
class Inference:
    """`names` label the `estimates`. A regression has `fit` and its `problem`; a classifier has `logit`.

    `is_logarithmic` is True if the residuals are those of the target's logarithm.
    """

    names: tuple[str, ...]
    estimates: Estimates
    fit: LinearizedFit | None = None
    problem: Problem | None = None
    logit: LogitFit | None = None
    is_logarithmic: bool = False


def compute_inference(run: Run, monitor: Monitor | None = None) -> Inference | None:
    """Return None if the model has no standard errors; `describe_missing_inference` says why."""
    return None if _is_averaged(run) else _compute_model_inference(run.model, run, monitor)


def describe_missing_inference(run: Run) -> str:
    if run.model.class_labels and run.model.list_terms() is not None and not _is_averaged(run):
        return tr("There are no odds ratios: the terms separate the classes, or the model is too large.")
    return tr(
        "A network or an ensemble has no standard errors. For them, run a method that gives one equation."
    )


def get_least_squares_statistics(run: Run) -> LinearStatistics | None:
    """Return the statistics of `run`, or None unless its coefficients come from one least-squares fit."""
    return None if _is_averaged(run) or isinstance(run.model, MultiplicativeModel) else run.statistics


def get_classical_estimates(statistics: LinearStatistics) -> Estimates:
    """Return the stored estimates. Their covariances are omitted, so they must not be combined."""
    root = (statistics.standard_errors * statistics.estimable)[:, None]
    return Estimates(statistics.estimates, root, max(statistics.degrees_of_freedom, 1))


def describe_error_type(run: Run, estimates: Estimates) -> str:
    """Return a sentence that names the standard errors of `estimates`, or "" if they are classical."""
    if estimates.error_type != "cluster":
        return tr("The standard errors are robust (HC3).") if estimates.error_type == "robust" else ""
    text = tr(
        "The standard errors are clustered by “{column}” (groups: {groups}).",
        column=run.setup.group,
        groups=estimates.cluster_count,
    )
    if estimates.cluster_count < _MIN_RELIABLE_CLUSTER_COUNT:
        return f"{text} {tr('With so few groups they may still be too small.')}"
    return text


def iter_multiplicative_parameters(
    model: MultiplicativeModel, run: Run
) -> Iterator[tuple[str, float, Expression]]:
    """Yield the name and value of each parameter, and the derivative of ln(prediction) with respect to it."""
    expression, scale = model.parts[0], float(model.coefficients[0])
    if isinstance(expression, Clip) and isinstance(clipped := expression.operand, Sum):
        expression, scale = clipped.operands[0], scale * clipped.weights[0]
    yield tr("(factor)"), scale, Constant(1 / scale)
    for factor in expression.operands if isinstance(expression, Product) else (expression,):
        if isinstance(factor, Exp) and isinstance(sum_node := factor.operand, Sum):
            if sum_node.constant:  # It only centers the exponent, and is not estimated.
                yield tr("(constant)"), sum_node.constant, Constant(0.0)
            names = format_summand_names(run.preprocessor, sum_node)
            yield from zip(names, sum_node.weights, sum_node.operands, strict=True)
        else:
            base, exponent = (factor.operand, factor.exponent) if isinstance(factor, Power) else (factor, 1.0)
            name = tr("power of {term}", term=format_expression_name(run.preprocessor, base))
            yield name, float(exponent), Log(base)


def _is_averaged(run: Run) -> bool:
    return is_ensemble(run.result) and run.result.chosen is not None and run.result.chosen[1] == 0


def _make_regression_inference(
    run: Run, names: tuple[str, ...], fit: LinearizedFit, problem: Problem, is_logarithmic: bool = False
) -> Inference:
    estimates = fit.estimate(run.setup.error_type, problem.groups)
    return Inference(names, estimates, fit, problem, None, is_logarithmic or run.preprocessor.log_target)


@singledispatch
def _compute_model_inference(model: Model, run: Run, monitor: Monitor | None) -> Inference | None:
    return None


@_compute_model_inference.register
def _compute_linear_inference(model: AdditiveModel, run: Run, monitor: Monitor | None) -> Inference | None:
    if (statistics := run.statistics) is None:
        return None
    names = (tr("(constant)"), *format_coefficient_names(run))
    if run.setup.error_type == "classical" and run.used_row_count * len(names) > _MAX_ELEMENTS:
        return Inference(names, get_classical_estimates(statistics))
    problem = run.build_problem(monitor)
    fit = linearize_additive_model(problem, model, statistics)
    return _make_regression_inference(run, names, fit, problem)


@_compute_model_inference.register
def _compute_parametric_inference(model: ParametricModel, run: Run, monitor: Monitor | None) -> Inference:
    problem = run.build_problem(monitor)
    return _make_regression_inference(run, model.names, linearize_parametric_model(problem, model), problem)


@_compute_model_inference.register
def _compute_multiplicative_inference(
    model: MultiplicativeModel, run: Run, monitor: Monitor | None
) -> Inference:
    """The model is a least-squares fit of ln(target), whose factor was then scaled to match the mean."""
    problem = run.build_problem(monitor)
    names, values, derivatives = zip(*iter_multiplicative_parameters(model, run), strict=True)
    jacobian = np.column_stack([derivative.evaluate(problem.X.T) for derivative in derivatives])
    log_targets = np.log(problem.y)
    residuals = log_targets - jacobian @ values
    fit = linearize_jacobian(np.array(values), jacobian, log_targets, residuals - residuals.mean())
    return _make_regression_inference(run, names, fit, problem, is_logarithmic=True)


@_compute_model_inference.register
def _compute_logistic_inference(model: LogisticModel, run: Run, monitor: Monitor | None) -> Inference | None:
    """The model's own coefficients are shrunk by a penalty, so its terms are refitted without one."""
    parameter_count = (len(model.parts) + 1) * (len(model.classes) - 1)
    element_count = run.used_row_count * parameter_count
    if (
        model.list_terms() is None
        or parameter_count > _MAX_LOGIT_PARAMETERS
        or element_count > min(_MAX_ELEMENTS, _MAX_LOGIT_COST / parameter_count)
    ):
        return None
    problem = run.build_problem(monitor)
    design, codes = model.basis.evaluate_parts(problem.X).T, problem.y.astype(np.intp)
    if (logit := fit_logit(design, codes, run.setup.error_type, problem.groups, monitor)) is None:
        return None
    part_names = format_summand_names(run.preprocessor, Sum(model.parts, (1.0,) * len(model.parts)))
    names = (tr("(constant)"), *part_names)
    if len(model.classes) > 2:
        names = tuple(f"{label}: {name}" for label in model.classes[1:] for name in names)
    return Inference(names, logit.estimates, logit=logit)
