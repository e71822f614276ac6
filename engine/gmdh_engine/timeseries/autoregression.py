"""Recursive forecasting with a selection method.

The method selects among lags, trend, seasonal terms and exogenous regressors. Each prediction becomes a
lagged input of the following steps.
"""

import time
from dataclasses import replace

import numpy as np

from gmdh_engine.arrays import Floats, Ints, Mask
from gmdh_engine.errors import DataError
from gmdh_engine.fitting import solve
from gmdh_engine.i18n import make_text
from gmdh_engine.method import Method
from gmdh_engine.models import LinearModel, Model
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import MIN_ROW_COUNT, Problem
from gmdh_engine.result import Result
from gmdh_engine.timeseries.history import History
from gmdh_engine.timeseries.season_detection import get_primary_season_length, resolve_seasons
from gmdh_engine.timeseries.specification import (
    ForecastDistribution,
    ForecastSpec,
    add_mean_factor,
    build_seasonal_spec,
    remove_exogenous_effects,
)
from gmdh_engine.timeseries.terms import (
    AutoregressiveTerm,
    ExogenousTerm,
    SeasonalDummy,
    SeasonalTerm,
    SeriesTerm,
    TrendTerm,
    build_exogenous_terms,
    evaluate_terms,
    is_forced,
)
from gmdh_engine.timeseries.transforms import (
    build_lag_matrix,
    compute_differences,
    compute_variance,
    fill_missing,
)

_MAX_HARMONICS = 6
_DEFAULT_LAG_COUNT = 3
_MAX_SEASONAL_LAG = 400
_MIN_PERIODS_FOR_CALENDAR_EFFECTS = 60
# The distance that a prediction may lie outside the range of the training targets, as a fraction of that
# range.
_EXTRAPOLATION_MARGIN = 0.25
_OUTLIER_THRESHOLD = 8
# A cancelled search still produces a forecast if the recursion finishes within this time.
_CANCEL_GRACE_SECONDS = 0.05


def build_autoregressive_spec(history: History) -> ForecastSpec:
    spec = build_seasonal_spec(history, resolve_seasons(history), _MAX_HARMONICS)
    seasons, season = spec.seasons, get_primary_season_length(spec.seasons)
    difference_lag = _choose_difference_lag(
        history, remove_exogenous_effects(spec.transform(history.values), history, season), season
    )
    row_count = history.period_count - difference_lag
    lags = set(
        range(1, min(history.max_lag or min(_DEFAULT_LAG_COUNT, max(row_count // 8, 1)), row_count // 2) + 1)
    )
    for length in (round(season.length) for season in seasons if history.max_lag is None):
        lags |= {
            lag for lag in (length, length + 1, 2 * length) if lag <= min(row_count / 3, _MAX_SEASONAL_LAG)
        }
    # Seasonal differencing already removes the primary season.
    seasonal_terms = [
        term
        for term in spec.terms
        if isinstance(term, SeasonalTerm)
        and (difference_lag < 2 or term.season != seasons[0])
        and not (isinstance(term, SeasonalDummy) and term.position == 0)
    ]
    exogenous_terms = [
        term for term in build_exogenous_terms(history, difference_lag) if _is_candidate_term(term, history)
    ]
    trend_terms = [TrendTerm()] if difference_lag == 0 else []
    autoregressive_terms = [AutoregressiveTerm(lag) for lag in sorted(lags)]
    return replace(
        spec,
        terms=(*autoregressive_terms, *trend_terms, *seasonal_terms, *exogenous_terms),
        difference_lag=difference_lag,
    )


def _is_candidate_term(term: ExogenousTerm, history: History) -> bool:
    return (
        not history.regressors[term.regressor_index].is_calendar
        or history.period_count >= _MIN_PERIODS_FOR_CALENDAR_EFFECTS
    )


def _choose_difference_lag(history: History, transformed: Floats, season_length: int) -> int:
    """Return the differencing lag: 0 for a stationary series, else 1 or `season_length`, chosen by
    variance.
    """
    allow_seasonal = season_length > 1 and history.period_count >= season_length + 2 * MIN_ROW_COUNT
    if history.difference is not None:
        return {"none": 0, "previous": 1, "season": season_length if allow_seasonal else 1}[
            history.difference
        ]
    differences = compute_differences(transformed, 1)
    if allow_seasonal and compute_variance(
        compute_differences(differences, season_length)
    ) < 1.3 * compute_variance(differences):
        return season_length
    return int(compute_variance(differences) < 0.6 * compute_variance(transformed))


def build_autoregressive_problem(
    history: History, spec: ForecastSpec, names: tuple[str, ...] = ()
) -> tuple[Problem, Floats]:
    """Return the training problem and the (horizon, terms) future inputs, with NaN for autoregressive terms.

    A missing value is never a target. As a lagged input it is imputed from earlier values.
    """
    season_length = get_primary_season_length(spec.seasons)
    targets = compute_differences(
        fill_missing(spec.transform(history.values), season_length), spec.difference_lag
    )
    term_matrix = evaluate_terms(spec.terms, history, season_length)
    column_indices, lags = _find_autoregressive_columns(spec.terms)
    max_lag = int(lags.max())
    term_matrix[max_lag : history.period_count, column_indices] = build_lag_matrix(targets, max_lag)[0][
        :, max_lag - lags
    ]
    past_inputs, future_inputs = np.split(term_matrix, [history.period_count])
    row_mask = ~np.isnan(past_inputs).any(axis=1) & ~np.isnan(history.values) & ~np.isnan(targets)
    if (
        spec.difference_lag == 1
        and all(regressor.is_calendar for regressor in history.regressors)
        and row_mask.any()
    ):
        row_mask &= ~_detect_outliers(targets, targets[row_mask])
    if row_mask.sum() < MIN_ROW_COUNT:
        raise DataError(
            "short_history",
            make_text("The history is too short for this method. Use Automatic, or fewer lags or drivers."),
        )
    forced = tuple(column for column, term in enumerate(spec.terms) if is_forced(term, history))
    dummy_columns = tuple(column for column, term in enumerate(spec.terms) if isinstance(term, SeasonalDummy))
    names = names or tuple(f"x{column + 1}" for column in range(len(spec.terms)))
    blocks = (dummy_columns,) if dummy_columns else ()
    return Problem(
        past_inputs[row_mask], targets[row_mask], names, forced, blocks, ordered=True
    ), future_inputs


def _detect_outliers(differences: Floats, observed: Floats) -> Mask:
    """Return a mask of the outlying `differences`, which would bias the estimated drift."""
    low, median, high = np.quantile(observed, (0.1, 0.5, 0.9))
    return np.asarray((np.abs(differences - median) > _OUTLIER_THRESHOLD * (high - low)) & (high > low))


def forecast_by_autoregression(
    method: Method, history: History, spec: ForecastSpec, monitor: Monitor, names: tuple[str, ...] = ()
) -> ForecastDistribution:
    problem, future_inputs = build_autoregressive_problem(history, spec, names)
    transformed = fill_missing(spec.transform(history.values), get_primary_season_length(spec.seasons))
    if np.ptp(problem.y) <= 1e-13 * np.abs(transformed).max():
        constant_model = LinearModel(np.empty(0), float(problem.y.mean()), ())
        result = Result(
            model=constant_model, reason=make_text("The series follows an exact rule."), exact=True
        )
    else:
        result = solve(problem, method, monitor)
    model = result.model
    degrees_of_freedom = max(problem.row_count - min(model.size, problem.column_count) - 1, 1)
    residuals = problem.y - model.predict(problem.X)
    residual_std = float(np.sqrt(np.square(residuals).sum() / degrees_of_freedom))
    spec = add_mean_factor(spec, residuals)

    paths, clipped = _forecast_recursively(
        model, problem, spec, transformed, future_inputs, residual_std, monitor
    )
    # The paths differ by the impulse response to one residual standard deviation. The second term is the
    # error of the estimated intercept, which accumulates over the steps.
    impulse_response = paths[1] - paths[0]
    variances = (
        np.cumsum(impulse_response**2) * (problem.row_count / degrees_of_freedom)
        + np.cumsum(impulse_response) ** 2 / problem.row_count
    )
    return ForecastDistribution(
        spec, result, future_inputs, paths[0], np.sqrt(variances), degrees_of_freedom, clipped
    )


def _find_autoregressive_columns(terms: tuple[SeriesTerm, ...]) -> tuple[Ints, Ints]:
    """Return the column indices and the lags of the autoregressive terms."""
    column_indices, lags = np.array(
        [(c, term.lag) for c, term in enumerate(terms) if isinstance(term, AutoregressiveTerm)]
    ).T
    return column_indices, lags


def _forecast_recursively(
    model: Model,
    problem: Problem,
    spec: ForecastSpec,
    transformed: Floats,
    future_inputs: Floats,
    shock: float,
    monitor: Monitor,
) -> tuple[Floats, bool]:
    """Return two transformed paths of shape (2, horizon), and whether the first one was clipped.

    The second path adds `shock` at the first step. The autoregressive columns of `future_inputs` are filled
    in place. To prevent divergence, the inputs of a nonlinear model are clipped to their training range, and
    every prediction is clipped to the range of the targets plus a margin.
    """
    period_count, difference_lag = len(transformed), spec.difference_lag
    column_indices, lags = _find_autoregressive_columns(spec.terms)
    paths = np.tile(np.append(transformed, np.zeros(len(future_inputs))), (2, 1))
    targets = np.tile(
        np.append(compute_differences(transformed, difference_lag), np.zeros(len(future_inputs))), (2, 1)
    )
    input_min, input_max = problem.X.min(axis=0), problem.X.max(axis=0)
    target_min, target_max = problem.y.min(), problem.y.max()
    allowance = _compute_extrapolation_allowance(model, spec, future_inputs, input_min, input_max)
    clipped, deadline = False, time.monotonic() + _CANCEL_GRACE_SECONDS
    for step, input_row in enumerate(future_inputs):
        if time.monotonic() > deadline:
            monitor.raise_if_cancelled()
        period = period_count + step
        rows = np.tile(input_row, (2, 1))
        rows[:, column_indices] = targets[:, period - lags]
        input_row[:] = rows[0]
        predictions = model.predict(
            rows if isinstance(model, LinearModel) else np.clip(rows, input_min, input_max)
        )
        margin = _EXTRAPOLATION_MARGIN * (target_max - target_min) + allowance[step] + 1e-9 * abs(target_max)
        targets[:, period] = np.clip(predictions, target_min - margin, target_max + margin)
        clipped |= bool(targets[0, period] != predictions[0])
        targets[1, period] += shock * (step == 0)
        paths[:, period] = targets[:, period] + (paths[:, period - difference_lag] if difference_lag else 0)
    return paths[:, period_count:], clipped


def _compute_extrapolation_allowance(
    model: Model, spec: ForecastSpec, future_inputs: Floats, input_min: Floats, input_max: Floats
) -> Floats:
    """Return the extra margin per step that lets a linear model extrapolate a trend or a regressor."""
    if not isinstance(model, LinearModel):
        return np.zeros(len(future_inputs))
    excess = np.nan_to_num(np.abs(future_inputs - np.clip(future_inputs, input_min, input_max)))[
        :, list(model.terms)
    ]
    is_autoregressive = np.array(
        [isinstance(spec.terms[term], AutoregressiveTerm) for term in model.terms], dtype=np.bool_
    )
    long_run_multiplier = 1 / max(1 - model.coefficients[is_autoregressive].sum(), 0.1)
    return np.asarray(
        np.maximum.accumulate(excess @ np.abs(model.coefficients)) * max(long_run_multiplier, 1)
    )
