from dataclasses import replace

import numpy as np
import pytest

import gmdh_engine as ge
from gmdh_desktop.config import ForecastOptions
from gmdh_desktop.exports.coefficients import build_models_table, list_models
from gmdh_desktop.formulas.forecast import format_forecast_formula
from gmdh_desktop.tables.reader import read_pasted
from gmdh_desktop.workflow.forecast import run_forecast
from gmdh_desktop.workflow.setup import suggest_setup


@pytest.mark.parametrize("method", [ge.Auto(), ge.Mia()], ids=["additive", "network"])
def test_exported_coefficients_belong_to_the_printed_equations(method):
    values = np.exp(0.08 * np.arange(48) + np.random.default_rng(0).normal(0, 0.02, 48))
    table = read_pasted("year\tsales\n" + "".join(f"{1970 + i}\t{v:.4f}\n" for i, v in enumerate(values)))
    setup = replace(
        suggest_setup(table, "sales", "forecast"), method=method, forecasting=ForecastOptions(horizon=2)
    )
    forecast = run_forecast(table, setup)
    exported = build_models_table(list_models(forecast))
    columns = dict(zip(map(str, exported.header), exported.columns, strict=True))
    assert np.isfinite(np.array(columns["coefficient"], float)).all()
    assert columns["equation"][-1] in ("ln(sales)", "Δ")
    assert set(columns["equation"]) <= {name for name, _ in format_forecast_formula(forecast).lines}
