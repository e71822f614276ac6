from dataclasses import replace

import numpy as np
import pytest
from factories import make_run, make_table

import gmdh_engine as ge
from gmdh_desktop.common.formatting import format_percent
from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.workflow.assessing import assess
from gmdh_desktop.workflow.validation_result import ValidationResult

RNG = np.random.default_rng(0)
X = RNG.normal(size=400)
LINEAR_TABLE = make_table({"x": X, "y": 10 * X + RNG.normal(size=400)})


def test_headline_reports_error_baseline_and_validation_method():
    actual = np.tile([7.0, -7.0], 200)
    validation = ValidationResult(np.arange(400), actual, actual + 1.2345, np.zeros(400), 5)
    run = replace(make_run(LINEAR_TABLE, ge.Combi()), accuracy=validation)
    assert create_report(run).format_headline() == (
        "Typical error in “y”: 1.23. Always the mean: 7. Measured on unseen rows (5-fold cross-validation)."
    )
    assert (
        "400 rows that were held out"
        in create_report(replace(run, accuracy=replace(validation, folds=1))).format_headline()
    )


def test_headline_reports_no_error_before_validation():
    assert (
        create_report(make_run(LINEAR_TABLE, ge.Combi())).format_headline()
        == "The error on unseen rows is not known yet."
    )


def test_a_formula_of_noise_is_not_shown_under_no_input_helps():
    noise_table = make_table(dict(zip("abcdey", np.random.default_rng(1).normal(size=(6, 200)), strict=True)))
    assert (
        create_report(assess(make_run(noise_table))).format_headline().startswith("No better than a constant")
    )


def test_cancelled_search_does_not_report_uninformative_inputs():
    noise_table = make_table(dict(zip("ay", np.random.default_rng(1).normal(size=(2, 50)), strict=True)))
    run = make_run(noise_table, ge.Combi())
    assert create_report(run).format_headline() == "No input helps."
    assert (
        "not known" in create_report(replace(run, result=replace(run.result, stopped=True))).format_headline()
    )


def test_significant_auc_is_not_reported_as_uninformative():
    rng = np.random.default_rng(2)
    x = rng.integers(0, 2, 3000)
    minority_mask = rng.random(3000) < 0.1 + 0.25 * x
    message = create_report(
        assess(make_run(make_table({"x": x, "y": np.where(minority_mask, "fail", "pass")})))
    ).format_headline()
    assert message.startswith("No better than a constant answer. Right in 7")


@pytest.mark.parametrize(
    ("fraction", "expected"), [(0.99996, "99.9%"), (1, "100%"), (1e-6, "0.1%"), (1 - 1e-16, "100%")]
)
def test_format_percent_never_rounds_to_0_or_100(fraction, expected):
    assert format_percent(fraction) == expected


def test_headline_names_a_rare_class_of_six_rows():
    x = np.linspace(0, 10, 200)
    minority_mask = np.isin(np.arange(200), [170, 178, 185, 190, 194, 197])
    message = create_report(
        assess(make_run(make_table({"x": x, "y": np.where(minority_mask, "fail", "pass")})))
    ).format_headline()
    assert message.startswith("“fail”: caught")


@pytest.mark.parametrize("column", ["x", "y"])
def test_headline_identifies_outlier_row(column):
    columns = {name: LINEAR_TABLE.column(name).values[:60].copy() for name in "xy"}
    columns[column][5] = 9999
    table = make_table(columns)
    message = create_report(assess(make_run(table))).format_headline()
    assert message.startswith("An outlier spoils the result.")
    assert f"1 row: {table.get_file_row_number(5)}." in message


@pytest.mark.parametrize(
    ("row_count", "input_count", "expected_prefix"),
    [(3, 1, "Too few rows"), (8, 7, "Too few rows"), (20, 17, "Worse than a constant")],
)
def test_small_sample_is_not_reported_as_uninformative(row_count, input_count, expected_prefix):
    rng = np.random.default_rng(2)
    columns = {f"x{k}": rng.normal(size=row_count) for k in range(input_count)}
    table = make_table(columns | {"y": columns["x0"] + rng.normal(size=row_count)})
    assert create_report(assess(make_run(table))).format_headline().startswith(expected_prefix)


def test_more_terms_than_rows_is_not_reported_as_uninformative():
    inputs = np.random.default_rng(0).normal(size=(60, 40))
    table = make_table({f"x{k}": x for k, x in enumerate(inputs)} | {"y": inputs.sum(axis=0)})
    message = create_report(
        assess(make_run(table, ge.Forward(max_terms=2), forced=("x0",)))
    ).format_headline()
    assert message.startswith("No better than a constant answer.")
    assert message.endswith("Add rows or use fewer terms.")


def test_a_significant_effect_with_a_small_gain_is_called_weak():
    run = assess(make_run(LINEAR_TABLE))
    validation = run.accuracy
    noise = np.random.default_rng(0).normal(size=400)
    run = replace(run, accuracy=replace(validation, predicted=validation.baseline + noise))
    assert create_report(run).summarize().headline == "A weak but real effect"


def test_an_empty_model_of_a_curved_response_is_not_shown_under_no_input_helps():
    x = np.linspace(-1, 1, 13)
    run = assess(make_run(make_table({"x": x, "y": x**2 + 0.01 * X[:13]}), ge.Combi()))
    assert not run.model.inputs
    assert create_report(run).format_headline().endswith("so try another method.")
