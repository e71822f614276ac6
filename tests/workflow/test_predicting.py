from dataclasses import replace

import numpy as np
import pytest
from factories import make_run, make_table

import gmdh_engine as ge
from gmdh_desktop.formulas.forms import formula_as
from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.workflow.assessing import assess
from gmdh_desktop.workflow.predicting import predict_case, predict_table
from gmdh_engine.expressions import Assignment, Clip
from gmdh_engine.models import FormulaModel


def make_count_table(row_count, seed):
    rng = np.random.default_rng(seed)
    a = rng.lognormal(0, 1, row_count)
    return make_table({"a": a, "y": rng.poisson(5 * a * rng.lognormal(0, 0.3, row_count))})


def make_table_with_units(columns, units):
    table = make_table(columns)
    return replace(table, columns=tuple(replace(c, unit=units.get(c.name, "")) for c in table.columns))


def list_flags(predictions):
    return {str(message): row_mask.nonzero()[0].tolist() for message, row_mask in predictions.flags}


@pytest.mark.parametrize("method", [ge.LeastSquares(), ge.Combi()])
def test_intervals_hold_in_every_tenth_when_errors_grow(method):
    run, new_table = assess(make_run(make_count_table(800, 0), method)), make_count_table(5000, 1)
    predictions, y = predict_table(run, new_table), new_table.column("y").values
    covered = ((predictions.lower <= y) & (y <= predictions.upper))[np.argsort(predictions.values)]
    assert min(tenth.mean() for tenth in np.split(covered, 10)) >= 0.9
    assert covered.mean() < 0.985
    assert predictions.lower.min() == 0


@pytest.mark.parametrize(("offset", "expected"), [(0, 0), (-1, -11)])
def test_only_a_never_negative_target_is_floored_at_zero(offset, expected):
    a = np.arange(20.0)
    run = make_run(make_table({"a": a, "y": 2 * a + offset}))
    predictions, namespace = predict_case(run, {"a": -5}), {}
    exec(formula_as(run, "python"), namespace)
    assert [predictions.values[0], namespace["predict"]({"a": -5})] == pytest.approx([expected] * 2)
    assert ("the formula gives less than 0, which counts as 0" in list_flags(predictions)) == (not offset)


def test_a_capped_prediction_is_flagged_on_its_row():
    run = make_run(make_table({"a": np.arange(20.0), "y": 1 + np.arange(20.0)}))
    capped_model = FormulaModel(
        (Assignment("y", Clip(run.model.build_assignments()[0].expression, 0.0, 15.0)),)
    )
    run = replace(run, result=replace(run.result, model=capped_model), statistics=None)
    predictions = predict_table(run, make_table({"a": [3, 18]}))
    assert list_flags(predictions) == {"the prediction is held at its cap of 15": [1]}


def test_another_unit_is_converted_or_refused():
    mass = np.arange(100.0, 3100, 100)
    run = make_run(make_table_with_units({"mass (g)": mass, "y": mass / 10}, {"mass (g)": "g", "y": "cm"}))
    in_kilograms = make_table_with_units({"Mass (kg)": [2.0]}, {"Mass (kg)": "kg"})
    assert predict_table(run, in_kilograms).values == pytest.approx([200])
    with pytest.raises(ge.DataError, match="in g, but here it is in m"):
        predict_table(run, make_table_with_units({"mass": [2.0]}, {"mass": "m"}))
    assert " cm. Always the mean: 8" in create_report(assess(run)).format_headline()


def test_other_spellings_are_matched_and_unknown_categories_are_flagged():
    levels = ["Sandy loam", "Tınlı", "A+", "A-", "B1", "Çakıl"]
    run = make_run(make_table({"soil": levels * 4, "y": np.tile(np.arange(1.0, 7), 4)}))
    spellings = ["sandy-loam", "TINLI", "a +", "A−", "В 1", "cakil", "A", "peat"]
    predictions = predict_table(run, make_table({"soil": spellings}))
    assert predictions.values[:6] == pytest.approx([1, 2, 3, 4, 5, 6])
    assert list(list_flags(predictions).values()) == [[6, 7]]
