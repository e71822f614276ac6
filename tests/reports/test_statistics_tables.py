"""The statistics of a run, against statsmodels and scipy."""

from dataclasses import replace
from itertools import product
from xml.etree import ElementTree

import numpy as np
import pytest
from factories import MODEL_KINDS, VOTING_MODEL_KINDS, make_edge_case_run, make_run, make_table
from scipy import stats

import gmdh_engine as ge
from gmdh_desktop.reports.coefficients import build_coefficient_table
from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.reports.inference import compute_inference
from gmdh_desktop.reports.regression_table import build_regression_table
from gmdh_desktop.reports.statistics import compute_run_statistics

sm = pytest.importorskip("statsmodels.api")

RNG = np.random.default_rng(0)
A, B = RNG.uniform(1, 5, (2, 120))
FIRMS = np.arange(120) // 10
Y = 30 + 2 * A - B + RNG.normal(0, 1, 12)[FIRMS] + RNG.normal(0, 0.4, 120) * A
DESIGN = np.column_stack([np.ones(120), A, B])
REFERENCE_OPTIONS = {
    "classical": {},
    "robust": {"cov_type": "HC3"},
    "cluster": {"cov_type": "cluster", "cov_kwds": {"groups": FIRMS}},
}


def make_panel_run(error_type="classical", y=Y, method=None, **overrides):
    table = make_table({"a": A, "b": B, "firm": np.char.add("f", FIRMS.astype(str)), "y": y})
    group = "firm" if error_type in ("cluster", "auto") else None
    settings = {
        "inputs": ("a", "b"),
        "group": group,
        "unconfirmed_group": None,
        "standard_errors": error_type,
    }
    return make_run(table, method, "y", **settings | overrides)


def build_json(run):
    return compute_run_statistics(run).build_json()


@pytest.mark.parametrize("has_intercept", [True, False])
@pytest.mark.parametrize("error_type", REFERENCE_OPTIONS)
def test_coefficient_table_matches_statsmodels(error_type, has_intercept):
    first = int(not has_intercept)
    expected = sm.OLS(Y, DESIGN[:, first:]).fit(use_t=True, **REFERENCE_OPTIONS[error_type])
    run = make_panel_run(error_type, method=ge.LeastSquares(intercept=has_intercept))
    actual = np.array(build_coefficient_table(run).columns[2:7])[:, first:]
    assert actual == pytest.approx(
        np.array([expected.bse, expected.tvalues, expected.pvalues, *expected.conf_int().T])
    )
    test = compute_inference(run).estimates.combine_linearly(np.eye(3)[1:]).compute_f_test()
    assert (test.statistic, test.p_value) == pytest.approx((expected.fvalue, expected.f_pvalue))


def test_group_column_selects_clustered_errors():
    payload = create_report(make_panel_run("auto")).build_json()
    expected = sm.OLS(Y, DESIGN).fit(**REFERENCE_OPTIONS["cluster"]).bse
    assert payload["errors"] == "cluster"
    assert payload["standard_errors"] == pytest.approx(
        dict(zip(("(constant)", "a", "b"), expected, strict=True))
    )


@pytest.mark.parametrize("error_type", REFERENCE_OPTIONS)
def test_formula_parameters_use_the_error_type(error_type):
    run = make_panel_run(error_type, method=ge.Formula("k + m * a + n * b"))
    expected = sm.OLS(Y, DESIGN).fit(**REFERENCE_OPTIONS[error_type]).bse
    parameters = create_report(run).build_json()["parameters"]
    assert [parameters[name]["standard_error"] for name in "kmn"] == pytest.approx(expected)


def test_power_law_has_the_errors_of_the_log_fit(monkeypatch):
    monkeypatch.setattr("gmdh_engine.auto.method.should_search_laws", lambda *_: False)
    y = 2 * A**1.37 / B**0.71 * np.exp(np.random.default_rng(1).normal(0, 0.1, 120))
    errors = build_json(make_panel_run(y=y, method=ge.Auto()))["standard_errors"]
    expected = sm.OLS(np.log(y), np.column_stack([np.ones(120), np.log(A), np.log(B)])).fit().bse[1:]
    assert [errors["power of a"], errors["power of b"]] == pytest.approx(expected, rel=0.02)


@pytest.mark.parametrize("row_count", [9, 120])
def test_diagnostics_match_statsmodels(row_count):
    actual = build_json(make_panel_run(excluded_rows=tuple(range(row_count, 120))))["diagnostics"]
    fit = sm.OLS(Y[:row_count], DESIGN[:row_count]).fit()
    expected = {
        "breusch_pagan": sm.stats.het_breuschpagan(fit.resid, DESIGN[:row_count])[:2],
        "jarque_bera": sm.stats.jarque_bera(fit.resid)[:2],
        "shapiro_wilk": tuple(stats.shapiro(fit.resid)),
    }
    for key, values in expected.items():
        assert (actual[key]["statistic"], actual[key]["p_value"]) == pytest.approx(values, rel=1e-4)
    assert actual["durbin_watson"]["statistic"] == pytest.approx(sm.stats.durbin_watson(fit.resid))
    assert actual["predicted_r2"] == pytest.approx(1 - fit.get_influence().ess_press / fit.centered_tss)
    assert actual["adjusted_r2"] == pytest.approx(fit.rsquared_adj)


def test_durbin_watson_p_value_matches_simulation():
    noise = np.random.default_rng(2).normal(size=(120, 5000))
    simulated = sm.stats.durbin_watson(noise - DESIGN @ np.linalg.lstsq(DESIGN, noise)[0])
    test = build_json(make_panel_run(y=A + noise[:, 0]))["diagnostics"]["durbin_watson"]
    fraction = np.mean(simulated < test["statistic"])
    assert test["p_value"] == pytest.approx(2 * min(fraction, 1 - fraction), abs=0.03)


def test_designed_experiment_has_coded_units_and_lack_of_fit():
    axial = [(1.414, 0), (-1.414, 0), (0, 1.414), (0, -1.414)]
    u, v = np.array([*product((-1, 1), repeat=2), *axial, *[(0, 0)] * 5]).T
    y = 80 + u + 0.5 * v - 1.4 * u**2 - v**2 + 0.3 * u * v + np.random.default_rng(3).normal(0, 0.2, 13)
    table = make_table({"time": 85 + 5 * u, "heat": 175 + 10 * v, "y": y})
    payload = build_json(make_run(table, target="y", preparation={"degree": 2}, inputs=("time", "heat")))
    expected = sm.OLS(y, np.column_stack([np.ones(13), u, v, u**2, v**2, u * v])).fit()
    assert payload["coded_units"]["factors"]["heat"] == {"center": 175, "step": 10}
    terms = payload["coded_units"]["terms"]
    assert list(terms) == ["(constant)", "time", "heat", "time²", "heat²", "time·heat"]
    assert [term["coefficient"] for term in terms.values()] == pytest.approx(expected.params)
    assert [term["t"] for term in terms.values()] == pytest.approx(expected.tvalues)
    rows = {row["term"] or row["source"]: row for row in payload["anova"]}
    assert (rows["model"]["f"], rows["time"]["f"]) == pytest.approx(
        (expected.fvalue, expected.tvalues[1] ** 2)
    )
    cell_means = sm.OLS(y, np.eye(9)[np.minimum(np.arange(13), 8)]).fit()
    actual = [rows["lack_of_fit"][key] for key in ("f", "p_value", "degrees_of_freedom")]
    assert actual == pytest.approx(cell_means.compare_f_test(expected))
    assert rows["pure_error"]["sum_of_squares"] == pytest.approx(cell_means.ssr)


def test_anova_tests_the_levels_of_a_category_together():
    payload = build_json(make_panel_run(inputs=("a", "b", "firm")))
    full = sm.OLS(Y, np.column_stack([A, B, np.eye(12)[FIRMS]])).fit()
    row = next(row for row in payload["anova"] if row["term"] == "firm")
    expected = full.compare_f_test(sm.OLS(Y, DESIGN).fit())
    assert (row["f"], row["p_value"], row["degrees_of_freedom"]) == pytest.approx(expected)
    assert "coded_units" not in payload


@pytest.mark.parametrize("error_type", REFERENCE_OPTIONS)
def test_odds_ratios_match_statsmodels(error_type):
    is_high = np.median(Y) < Y
    payload = build_json(make_panel_run(error_type, np.where(is_high, "yes", "no")))
    options = REFERENCE_OPTIONS[error_type] if error_type == "cluster" else {}
    fit = sm.GLM(is_high, DESIGN, sm.families.Binomial()).fit(tol=1e-12, **options)
    errors = fit.bse
    if error_type == "robust":  # The HC3 of statsmodels omits the leverage for a GLM; that of R does not.
        scores = fit.model.score_obs(fit.params) / (1 - fit.get_hat_matrix_diag())[:, None]
        errors = np.linalg.norm(scores @ fit.cov_params(), axis=0)
    expected = np.exp(fit.params[:, None] + errors[:, None] * stats.norm.ppf([0.5, 0.025, 0.975]))
    actual = [
        [row[key] for key in ("odds_ratio", "lower", "upper")] for row in payload["odds_ratios"].values()
    ]
    assert actual == pytest.approx(expected, rel=1e-4)


def test_odds_ratio_of_a_large_valued_term_is_shown_per_power_of_ten():
    is_high = np.random.default_rng(4).random(120) < A / 6
    run = make_run(make_table({"a": 1000 * A, "y": np.where(is_high, "yes", "no")}), target="y")
    names, ratios, *_ = compute_run_statistics(run).build_tables()[0].columns
    assert names[1] == "a (per 1,000)"
    assert ratios[1] == pytest.approx(np.exp(sm.Logit(is_high, DESIGN[:, :2]).fit(disp=False).params[1]))


def test_multinomial_errors_match_statsmodels():
    codes = np.argsort(np.argsort(Y)) // 40
    estimates = compute_inference(make_panel_run(y=np.array(["p", "q", "r"])[codes])).estimates
    expected = sm.MNLogit(codes, DESIGN).fit(disp=False)
    assert estimates.values == pytest.approx(expected.params.T.ravel(), rel=1e-5)
    assert estimates.standard_errors == pytest.approx(expected.bse.T.ravel(), rel=1e-5)


def test_separated_classes_have_no_odds_ratios():
    assert compute_inference(make_panel_run(y=np.where(A > 3, "yes", "no"))) is None


def test_one_separating_level_leaves_the_other_odds_ratios():
    is_high = np.where(FIRMS == 11, True, np.random.default_rng(4).random(120) < A / 6)
    kinds, mask = np.where(FIRMS == 11, "rare", "common"), FIRMS < 11
    run = make_run(make_table({"a": A, "kind": kinds, "y": np.where(is_high, "yes", "no")}), target="y")
    estimates, expected = (
        compute_inference(run).estimates,
        sm.Logit(is_high[mask], DESIGN[mask, :2]).fit(disp=False),
    )
    assert estimates.values == pytest.approx([*expected.params, np.nan], rel=1e-5, nan_ok=True)
    assert estimates.standard_errors == pytest.approx([*expected.bse, np.nan], rel=1e-5, nan_ok=True)


def test_exact_fit_has_no_residual_tests():
    assert compute_run_statistics(make_panel_run(y=1 + A + 2 * B)).tests == {}


def test_regression_table_aligns_runs_and_rounds_to_the_standard_error():
    runs = {1: make_panel_run(inputs=("a",)), 3: make_panel_run("robust")}
    table = build_regression_table({number: (run, compute_inference(run)) for number, run in runs.items()})
    expected = sm.OLS(Y, DESIGN).fit(cov_type="HC3")
    assert table.header == ("Term", "(1) y", "(3) y")
    assert table.body[2:4] == (
        ("b", "", f"−{-expected.params[2]:.3f}***"),
        ("", "", f"({expected.bse[2]:.3f})"),
    )
    assert "(3): The standard errors are robust (HC3)." in table.note


@pytest.mark.parametrize("kind", [*MODEL_KINDS, *VOTING_MODEL_KINDS])
def test_every_model_kind_has_valid_tables(kind):
    run = make_edge_case_run(kind)
    statistics = compute_run_statistics(replace(run, setup=replace(run.setup, standard_errors="robust")))
    assert (statistics.inference is None) == ("network" in kind or kind in VOTING_MODEL_KINDS)
    if statistics.inference:
        assert statistics.build_tables()
        table = build_regression_table({1: (run, statistics.inference)})
        document = ElementTree.fromstring(table.render_html().replace('<meta charset="utf-8">', ""))
        cells = [tuple(cell.text or "" for cell in row) for row in document.iter("tr")]
        assert cells == [table.header, *table.body, *table.footer]
        assert "a\\b_c%" not in table.render_latex()
