"""Diagnostic charts and tables, run comparison, and what-if input."""

import math
from dataclasses import replace

import numpy as np
import pytest
from factories import make_run, make_table

from gmdh_desktop.preprocessing.features import Feature
from gmdh_desktop.reports.classification import (
    build_class_metrics_table,
    build_confusion_table,
    build_roc_chart,
    describe_misclassifications,
)
from gmdh_desktop.reports.comparison import build_comparison_chart, build_runs_table
from gmdh_desktop.reports.diagnostics import build_diagnostic_charts
from gmdh_desktop.reports.in_sample import evaluate_in_sample
from gmdh_desktop.reports.what_if import adjust_feature_value, format_feature_value, parse_feature_value
from gmdh_desktop.workflow.assessing import assess
from gmdh_desktop.workflow.validation_result import ValidationResult
from gmdh_engine.i18n import Language, activate_language


def make_linear_table(row_count):
    rng = np.random.default_rng(0)
    x, z = rng.normal(size=(2, row_count))
    return make_table({"x": x, "z": z, "y": x + rng.normal(size=row_count)})


def test_diagnostic_charts_use_out_of_fold_predictions_after_validation():
    run = make_run(make_linear_table(50))
    before = build_diagnostic_charts(run, evaluate_in_sample(run))["predicted"]
    validated = assess(run)
    after = build_diagnostic_charts(validated, evaluate_in_sample(validated))["predicted"]
    assert "learned from" in before.note
    assert "unseen rows" in after.note
    assert list(after.layers[0].y) == list(validated.accuracy.predicted)
    assert list(after.layers[0].x) == list(run.table.column("y").values[after.layers[0].keys])


def test_leverage_is_the_diagonal_of_the_hat_matrix():
    run = make_run(make_linear_table(30))
    design_matrix = np.column_stack([np.ones(30), run.build_problem().X])
    points = build_diagnostic_charts(run, evaluate_in_sample(run))["leverage"].layers[0]
    assert points.x == pytest.approx(np.diag(design_matrix @ np.linalg.pinv(design_matrix)))


def test_downsampled_charts_keep_outliers():
    table = make_linear_table(50_000)
    table.column("y").values[31_337] = 40
    run = make_run(table)
    for chart in build_diagnostic_charts(run, evaluate_in_sample(run)).values():
        assert len(chart.layers[0].x) < 2_100
        assert 31_337 in chart.layers[0].keys
        assert "50,000 rows" in chart.note


def test_classification_metrics_use_positive_class():
    run = make_run(make_table({"x": np.arange(12), "y": ["fail", "pass"] * 6}))
    probabilities = np.array([0.1, 0.2, 0.7, 0.4, 0.8, 0.9, 0.6])
    actual, predicted = np.array([0.0, 0, 0, 1, 1, 1, 1]), np.array([0.0, 0, 1, 0, 1, 1, -1])
    validation = ValidationResult(
        np.arange(7), actual, predicted, np.ones(7), 5, np.column_stack([1 - probabilities, probabilities])
    )
    confusion_table = build_confusion_table(run, validation)
    assert confusion_table.header[1:] == ("fail", "pass", "Undecided")
    assert np.array(confusion_table.columns[1:]).T.tolist() == [[2, 1, 0], [1, 2, 1]]
    assert np.array(build_class_metrics_table(run, validation).columns[2:]) == pytest.approx(
        np.array([[200 / 3, 50], [200 / 3] * 2])
    )
    assert (
        describe_misclassifications(run, validation, 0)
        == "Misses: 1 of 3 “fail”. False alarms: 1 of 4 “pass”."
    )
    curve, _, operating_point = build_roc_chart(run, validation, 0).layers
    assert curve.label == "Area 0.833"
    assert (operating_point.x[0], operating_point.y[0]) == pytest.approx((25, 200 / 3))


def test_runs_table_marks_manual_selection():
    run = make_run(make_linear_table(50))
    remarks = build_runs_table([run, replace(run, automatic_selection=(0, 0))], run).columns[-1]
    assert ["You chose" in remark for remark in remarks] == [False, True]


def test_only_runs_validated_on_same_rows_are_compared():
    table = make_linear_table(120)
    first = assess(make_run(table))
    runs = [
        first,
        assess(make_run(table, inputs=("x",))),
        assess(make_run(table, target="x")),
        assess(make_run(table, excluded_rows=(5,))),
        assess(first, hold_out=True),
        assess(make_run(table, preparation={"ordered": True})),
        assess(make_run(replace(table, columns=(*table.columns[:2], replace(table.columns[1], name="y"))))),
    ]
    report_table = build_runs_table(runs, first)
    assert list(build_comparison_chart(runs, first).layers[-1].keys) == [0, 1]
    assert ["Not comparable" in remark for remark in report_table.columns[-1]] == [False] * 2 + [True] * 5
    assert list(np.isnan(report_table.columns[3])) == [False] * 2 + [True] * 5
    # Selecting the hold-out run keeps the cross-validated runs in the chart and omits the hold-out run.
    assert list(build_comparison_chart(runs, runs[4]).layers[-1].keys) == [0, 1]


@pytest.mark.parametrize(
    ("separators", "text", "expected"),
    [
        (".,", "−1.5e2", -150),
        (".,", "1,234", None),
        (", ", "1 234,5", 1234.5),
        (", ", "1.5", 1.5),
        (",.", "1.234", None),
        (".,", "inf", None),
        (".,", "1e308", None),
    ],
)
def test_parse_feature_value_rejects_ambiguous_numbers(separators, text, expected):
    activate_language(Language(decimal=separators[0], thousands=separators[1]))
    try:
        assert parse_feature_value(Feature("x", "number", 0, 1, 0), text) == expected
    finally:
        activate_language(Language())


def test_parse_feature_value_handles_dates_and_empty_text():
    feature = Feature("day", "date", 0, 9, 5)
    assert parse_feature_value(feature, "1970-01-11") == 10
    assert parse_feature_value(feature, "01/02/2024") is None
    assert math.isnan(parse_feature_value(feature, " "))


@pytest.mark.parametrize(
    ("value", "down", "up"), [(0.304, "0.29", "0.31"), (0.01, "0", "0.02"), (1e100, "1e+100", "1e+100")]
)
def test_adjust_feature_value_steps_to_round_values(value, down, up):
    feature = Feature("x", "number", 0, 0.5, 0.25)
    assert [
        format_feature_value(feature, adjust_feature_value(feature, value, direction))
        for direction in (-1, 1)
    ] == [down, up]
