import numpy as np
import pytest

from gmdh_engine.ensembles.bootstrap import bootstrap_column
from gmdh_engine.errors import CancelledError, DataError
from gmdh_engine.monitor import Monitor

STATISTICS = {"mean": np.mean, "median": np.median, "sd": lambda x, axis=None: np.std(x, axis, ddof=1)}


@pytest.mark.parametrize("row_count", [30, 31, 1500])
def test_matches_naive_bootstrap(row_count):
    rng = np.random.default_rng(row_count)
    column = rng.lognormal(size=row_count)
    samples = rng.choice(column, (2000, row_count))
    for key, actual in bootstrap_column(np.append(column, np.nan)).items():
        expected = STATISTICS[key](samples, axis=1)
        assert actual.value == pytest.approx(STATISTICS[key](column))
        assert actual.summary.std == pytest.approx(expected.std(), rel=0.1)
        for bound, quantile in ((actual.summary.low, 0.025), (actual.summary.high, 0.975)):
            assert (expected < bound).mean() - 0.015 < quantile < (expected <= bound).mean() + 0.015
        assert actual.counts.sum() == 2000


@pytest.mark.parametrize("column", [[5.0] * 9, [0.0, 0.0], [1e300, -1e300, 3e299], [1e-300, 3e-300]])
def test_extreme_columns_stay_finite(column):
    for actual in bootstrap_column(column).values():
        assert np.isfinite([actual.value, actual.summary.std, *actual.edges]).all()
        assert actual.summary.low <= actual.value <= actual.summary.high


def test_too_few_values_and_cancellation_raise():
    with pytest.raises(DataError, match="two numbers"):
        bootstrap_column([1.0, np.nan])
    with pytest.raises(CancelledError):
        bootstrap_column([1.0, 2.0], Monitor(stop=lambda: True))
