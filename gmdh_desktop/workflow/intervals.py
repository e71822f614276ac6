"""95% prediction intervals."""

import math
from dataclasses import dataclass

import numpy as np
import scipy

from gmdh_desktop.workflow.run import Run
from gmdh_desktop.workflow.validation_result import ValidationResult
from gmdh_desktop.workflow.width_profile import WidthProfile, fit_width_profile
from gmdh_engine.arrays import Floats
from gmdh_engine.auto import MultiplicativeModel
from gmdh_engine.expressions import Clip, Exp, Expression, Input, Log, Power, Product, Sum
from gmdh_engine.models import AdditiveModel
from gmdh_engine.statistics import LinearStatistics

COVERAGE = 0.95
_MIN_ERRORS_FOR_QUANTILE = 60
_MIN_END_COVERAGE, _MIN_END_ROWS = 0.9, 10


@dataclass(frozen=True, eq=False)
class PredictionInterval:
    """A symmetric interval, on the log scale if `relative` is True.

    If `leverage_fit` is set, each row's `half_width` is multiplied by sqrt(1 + leverage). If `profile` is
    set, it multiplies `half_width` too. If `is_non_negative`, the lower bound is at least 0.
    """

    half_width: float
    relative: bool
    leverage_fit: tuple[AdditiveModel, LinearStatistics] | None = None
    profile: WidthProfile | None = None
    is_non_negative: bool = False

    def build_bound_expressions(
        self, prediction: Expression, leverage: Expression
    ) -> tuple[Expression, Expression]:
        """Return the lower and upper bounds. `leverage` is used only if `leverage_fit` is set."""
        factors = []
        if self.profile is not None:
            factors.append(self.profile.build_expression(Log(prediction) if self.relative else prediction))
        if self.leverage_fit is not None:
            factors.append(Power(Sum((leverage,), (1.0,), 1.0), 0.5))

        def build_bound(width: float) -> Expression:
            offset = Sum((Product(tuple(factors)),), (width,)) if factors else Sum((), (), width)
            if self.relative:
                return Product((prediction, Exp(offset)))
            return Sum((prediction, *offset.operands), (1.0, *offset.weights), offset.constant)

        lower = build_bound(-self.half_width)
        return Clip(lower, 0.0, math.inf) if self.is_non_negative else lower, build_bound(self.half_width)

    def compute_bounds(self, values: Floats, X: Floats) -> tuple[Floats, Floats]:
        inputs = [values]
        if self.leverage_fit is not None:
            model, statistics = self.leverage_fit
            inputs.append(statistics.compute_leverage(np.nan_to_num(model.build_design_matrix(X))))
        lower, upper = self.build_bound_expressions(Input(0), Input(1))
        return lower.evaluate(inputs), upper.evaluate(inputs)


def build_prediction_interval(run: Run) -> PredictionInterval | None:
    """Return the prediction interval of `run`, or None if it has no error estimate yet.

    The classical least-squares interval is valid only without term selection. Otherwise the width is
    estimated from the out-of-fold errors.
    """
    statistics, model, validation = run.statistics, run.model, run.accuracy
    relative = _is_relative(run, validation)
    leverage_fit = None
    # The statistics describe the scale on which the model was fitted.
    if (
        isinstance(model, AdditiveModel)
        and statistics is not None
        and relative == run.preprocessor.log_target
    ):
        leverage_fit = (model, statistics) if statistics.degrees_of_freedom > 0 else None
    profile = None if validation is None else validation.width_profile
    if leverage_fit and (validation is None or (profile is None and not run.setup.method.selects_terms)):
        half_width = _compute_t_quantile(leverage_fit[1].degrees_of_freedom) * leverage_fit[1].residual_sd
        return PredictionInterval(half_width, relative, leverage_fit, None, run.preprocessor.is_non_negative)
    if validation is None:
        return None
    half_width = 1.0 if profile else _compute_half_width(_compute_absolute_errors(validation, relative))
    if leverage_fit and profile is None:  # The out-of-fold errors already include the mean leverage.
        half_width /= math.sqrt(1 + (leverage_fit[1].rank + 1) / run.used_row_count)
    return PredictionInterval(half_width, relative, leverage_fit, profile, run.preprocessor.is_non_negative)


def estimate_width_profile(run: Run, validation: ValidationResult) -> WidthProfile | None:
    """Return the half-width as a function of the prediction, or None if the errors have a constant size."""
    relative = _is_relative(run, validation)
    errors = _compute_absolute_errors(validation, relative)
    predicted = np.log(_get_positive_predictions(validation)) if relative else validation.predicted
    if not run.setup.method.selects_terms and _is_covered_at_both_ends(predicted, errors):
        return None  # The textbook interval is kept unless it fails.
    return fit_width_profile(predicted, errors, COVERAGE)


def _is_covered_at_both_ends(predicted: Floats, errors: Floats) -> bool:
    """Return whether a constant width covers the rows with the lowest and the highest predictions."""
    is_covered = errors[np.argsort(predicted)] <= _compute_t_quantile(len(errors)) * np.sqrt(
        np.mean(errors**2)
    )
    end_count = max(len(errors) // 10, _MIN_END_ROWS)
    return bool(min(is_covered[:end_count].mean(), is_covered[-end_count:].mean()) > _MIN_END_COVERAGE)


def _is_relative(run: Run, validation: ValidationResult | None) -> bool:
    is_multiplicative = isinstance(run.model, MultiplicativeModel)
    return run.preprocessor.log_target or (
        is_multiplicative and validation is not None and _has_multiplicative_errors(validation)
    )


def _has_multiplicative_errors(validation: ValidationResult) -> bool:
    """Return whether a relative interval is narrower than an absolute one at the target's geometric mean."""
    geometric_mean = float(np.exp(np.log(validation.actual).mean()))
    return geometric_mean * _compute_half_width(
        _compute_absolute_errors(validation, relative=True)
    ) < _compute_half_width(_compute_absolute_errors(validation, relative=False))


def _compute_absolute_errors(validation: ValidationResult, relative: bool) -> Floats:
    if relative:
        return np.abs(np.log(validation.actual / _get_positive_predictions(validation)))
    return np.abs(validation.actual - validation.predicted)


def _get_positive_predictions(validation: ValidationResult) -> Floats:
    """Replace the predictions <= 0, which come from folds that selected an additive model."""
    return np.where(validation.predicted > 0, validation.predicted, validation.actual.min() / 2)


def _compute_half_width(errors: Floats) -> float:
    """Return the conformal quantile of `errors` at `COVERAGE`, or a Student's t bound for a small sample."""
    if len(errors) < _MIN_ERRORS_FOR_QUANTILE:
        return _compute_t_quantile(len(errors)) * float(np.sqrt(np.mean(errors**2)))
    rank = math.ceil((len(errors) + 1) * COVERAGE) - 1
    return float(np.partition(errors, rank)[rank])


def _compute_t_quantile(degrees_of_freedom: float) -> float:
    return float(scipy.special.stdtrit(degrees_of_freedom, (1 + COVERAGE) / 2))
