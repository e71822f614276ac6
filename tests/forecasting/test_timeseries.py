"""Time-series engine tests: lags, season detection, Kalman filters and absence of look-ahead."""

from dataclasses import dataclass, replace

import numpy as np
import pytest
from reference import load_expected_cases

import gmdh_engine as ge
from gmdh_engine.monitor import Monitor
from gmdh_engine.timeseries import kalman
from gmdh_engine.timeseries.autoregression import build_autoregressive_problem, build_autoregressive_spec
from gmdh_engine.timeseries.backtest import run_backtest
from gmdh_engine.timeseries.filter_parameters import sample_filter_parameters
from gmdh_engine.timeseries.forecasting import build_forecast_spec, compute_forecast, compute_interval
from gmdh_engine.timeseries.history import ExogenousSeries, History, Season
from gmdh_engine.timeseries.season_detection import detect_season_length
from gmdh_engine.timeseries.terms import SeasonalDummy
from gmdh_engine.timeseries.transforms import build_lag_matrix, fill_missing


def compute_distribution(history, method):
    return compute_forecast(history, method, build_forecast_spec(history, method), Monitor())


@pytest.mark.parametrize("case", load_expected_cases("gmdh_split.json", "lag_tables"))
def test_lag_matrix_matches_reference(case):
    X, y = build_lag_matrix(np.array(case["series"], float), case["lags"])
    assert (X.tolist(), y.tolist()) == (case["X"], case["y"])


def test_missing_values_are_imputed_from_earlier_values():
    filled = fill_missing(np.array([1, np.nan, 3, np.nan, np.nan, 6]), season_length=3)
    assert filled.tolist() == [1, 1, 3, 1, 1, 6]


@pytest.mark.parametrize(
    ("period_count", "season_length"), [(24, 4), (30, 3), (40, 7), (48, 12), (300, 24), (260, 52)]
)
def test_season_length_is_detected(make_seasonal_series, period_count, season_length):
    assert detect_season_length(make_seasonal_series(period_count, season_length, noise=0.5)) == season_length
    assert detect_season_length(make_seasonal_series(period_count, season_length, noise=0)) == season_length


def test_season_detection_has_low_false_positive_rate():
    noise = np.random.default_rng(0).normal(size=(50, 60))
    assert sum(detect_season_length(values) is not None for values in (*noise, *noise.cumsum(axis=1))) <= 3
    assert detect_season_length(np.arange(40.0)) is None


def test_kalman_filters_match_joint_gaussian_conditioning(monkeypatch):
    monkeypatch.setattr(kalman, "_OUTLIER_THRESHOLD", 1e6)
    values = np.random.default_rng(0).normal(size=14).cumsum()
    parameters = sample_filter_parameters(
        tuple(SeasonalDummy(Season(3), position) for position in range(3)), values, 4.0, 5
    )
    observation_matrix = np.array([[1, 0, 0, 1, *np.eye(3)[period % 3]] for period in range(18)])
    filters = kalman.KalmanFilterBank(parameters)
    for observation_vector, value in zip(observation_matrix, values, strict=False):
        filters.advance()
        filters.update(observation_vector, value)

    for filter_index in range(5):
        transition = np.diag(
            [1, 1, parameters.damping[filter_index], parameters.ar_coefficient[filter_index], 1, 1, 1]
        )
        transition[0, 1:3] = 1
        joint_covariance = parameters.observation_variance[filter_index] * np.eye(18)
        for shock_period in range(-1, 18):
            loadings = np.array(
                [
                    (t >= shock_period)
                    * observation_matrix[t]
                    @ np.linalg.matrix_power(transition, t - shock_period)
                    for t in range(18)
                ]
            )
            joint_covariance += (
                loadings
                @ (parameters.prior_covariance if shock_period < 0 else parameters.process_covariance)[
                    ..., filter_index
                ]
                @ loadings.T
            )
        mean = joint_covariance[17, :14] @ np.linalg.solve(joint_covariance[:14, :14], values)
        assert filters.predict_mean(observation_matrix[17], 4)[filter_index] == pytest.approx(mean, abs=1e-7)


@pytest.mark.parametrize("method", [ge.Auto(), ge.Combi(), ge.Bagging(base=ge.Forward(), bags=3)])
@pytest.mark.parametrize("seasons", [None, (Season(12),)])
def test_backtest_has_no_look_ahead(make_seasonal_series, method, seasons):
    """Future values are replaced by ones that would change the transform, the season and the imputation."""
    values, price = make_seasonal_series(72), np.random.default_rng(1).normal(size=72)
    values[[30, 59]] = price[59] = np.nan
    is_future = np.arange(72) >= 60
    outliers = -1000.0 * (np.arange(72) % 5)

    def run_price_backtest(values, price):
        return run_backtest(
            History(values, 12, seasons, (ExogenousSeries("price", price),)), method, Monitor()
        )

    before, after = (
        run_price_backtest(values, price),
        run_price_backtest(np.where(is_future, outliers, values), np.where(is_future, outliers, price)),
    )
    assert before.origins.max() == 60
    assert after.error > 10 * before.error
    for name in ("values", "lower", "upper", "naive"):
        assert getattr(before, name).tolist() == getattr(after, name).tolist()


def test_design_rows_depend_only_on_earlier_values(make_seasonal_series):
    values = make_seasonal_series(80)
    values[50] = np.nan
    history = History(values, 3, (Season(12),), (ExogenousSeries("price", make_seasonal_series(80, seed=1)),))
    spec = build_autoregressive_spec(history)
    full_problem = build_autoregressive_problem(history, spec)[0]
    for origin in (51, 52, 70):
        truncated_problem, future_inputs = build_autoregressive_problem(history.truncate(origin, 1), spec)
        assert truncated_problem.X.tolist() == full_problem.X[: truncated_problem.row_count].tolist()
        assert future_inputs[0, -1] == full_problem.X[truncated_problem.row_count, -1]


def test_method_receives_ordered_problem(make_seasonal_series):
    calls = []

    @dataclass(frozen=True)
    class RecordingMethod(ge.LeastSquares):
        def search(self, problem, monitor):
            calls.append((problem.ordered, problem.row_count))
            return super().search(problem, monitor)

    run_backtest(History(make_seasonal_series(96), 12, (Season(12),)), RecordingMethod(), Monitor())
    assert len(calls) > 2
    assert all(ordered for ordered, _ in calls)


def test_ar1_forecast_matches_theoretical_mean_and_standard_error():
    rng, values = np.random.default_rng(0), np.zeros(3000)
    for period in range(1, 3000):
        values[period] = 0.7 * values[period - 1] + rng.normal()
    values[-1] = 3
    distribution = compute_distribution(History(values, 6, (), difference="none"), ge.Forward())
    assert distribution.mean == pytest.approx(3 * 0.7 ** np.arange(1, 7), abs=0.15)
    assert distribution.standard_errors == pytest.approx(np.sqrt(np.cumsum(0.49 ** np.arange(6))), rel=0.05)


@pytest.mark.parametrize("method", [ge.Auto(), ge.Forward()])
def test_interval_coverage_is_near_nominal(make_seasonal_series, method):
    covered = []
    for seed in range(40):
        values = (
            make_seasonal_series(64, season_length=4, seed=seed)
            + np.random.default_rng(seed + 99).normal(size=64).cumsum()
        )
        history = History(values[:60], 4, (Season(4),))
        _, lower, upper = compute_interval(compute_distribution(history, method), history, ())
        covered += list((lower <= values[60:]) & (values[60:] <= upper))
    assert 0.88 <= np.mean(covered) < 1


def test_backtest_errors_widen_but_never_narrow_interval(make_seasonal_series):
    history = History(make_seasonal_series(60), 6, (Season(12),), log_transform=False)
    distribution = compute_distribution(history, ge.Auto())
    base_width, low_error_width, high_error_width = (
        np.ptp(compute_interval(distribution, history, m), axis=0) for m in ((), (0.1,), (7.0,))
    )
    assert low_error_width == pytest.approx(base_width)
    assert high_error_width == pytest.approx(2 * base_width)


@pytest.mark.parametrize("method", [ge.LeastSquares(), ge.Mia(), ge.Ria()])
def test_explosive_forecast_is_clipped(method):
    values = (-1.3) ** np.arange(40) + np.random.default_rng(0).normal(size=40)
    history = History(values, 300, (), difference="none")
    assert np.abs(compute_distribution(history, method).mean).max() < 10 * np.ptp(values)
    assert compute_distribution(replace(history, horizon=20), ge.LeastSquares()).clipped


@pytest.mark.parametrize("method", [ge.Auto(), ge.LeastSquares()])
def test_uncertain_growth_is_clipped_and_deterministic_growth_is_not(method):
    uncertain = History(np.array([10, 11, 9, 10, 30, 100, 280, 300.0]), 50, (), log_transform=True)
    assert compute_interval(compute_distribution(uncertain, method), uncertain, ())[0].max() < 5000
    deterministic = History(1.5 ** np.arange(20), 8, ())
    assert compute_interval(compute_distribution(deterministic, method), deterministic, ())[0][
        -1
    ] == pytest.approx(1.5**27, rel=0.01)


def test_auto_tracks_level_shift_and_ignores_single_outlier(make_seasonal_series):
    values, after_shift = make_seasonal_series(72), np.arange(72) >= 57
    for history, true_values in (
        (values + 60 * after_shift, values + 60),
        (values + 60 * (np.arange(72) == 59), values),
    ):
        mean = compute_distribution(
            History(history[:60], 12, (Season(12),), log_transform=False), ge.Auto()
        ).mean
        assert np.abs(mean - true_values[60:]).mean() < 3
