from dataclasses import replace

import numpy as np
import pytest
from factories import make_run, make_table

import gmdh_engine as ge
from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.workflow.assessing import assess
from gmdh_desktop.workflow.planning import make_plan
from gmdh_desktop.workflow.setup import suggest_setup


def make_panel_columns(name):
    """Return 12 subjects with 6 visits each. The noise between subjects is 10, and within them 1."""
    rng = np.random.default_rng(0)
    subjects, visits = np.divmod(np.arange(72), 6)
    y = 100 + 10 * rng.normal(size=12)[subjects] + 2 * visits + rng.normal(size=72)
    return {name: subjects + 1, "visit": visits, "y": y}


def make_dated_columns(drifts, seed=0):
    rng = np.random.default_rng(seed)
    a, b, y = rng.normal(size=(3, 120)).cumsum(axis=1) if drifts else rng.normal(size=(3, 120))
    return {"date": np.datetime64("2024-01-01") + np.arange(120).astype("m8[D]"), "a": a, "b": b, "y": y}


@pytest.mark.parametrize("name", ["Rat", "patient_id", "Batch No.", "Номер делянки", "Пацієнт", "Hasta no"])
def test_a_named_subject_is_the_group_and_not_an_input(name):
    setup = suggest_setup(make_table(make_panel_columns(name)))
    assert (setup.group, setup.inputs, setup.unconfirmed_group) == (name, ("visit",), None)


def test_the_error_is_that_of_a_new_subject():
    columns = make_panel_columns("subject")
    columns["subject"] = np.char.add("S", columns["subject"].astype(str))
    run = assess(make_run(make_table(columns)))
    assert run.accuracy.error > 5
    assert "for a new “subject”" in create_report(run).format_headline()


def test_an_unnamed_subject_is_a_question_unless_it_has_attributes():
    columns = make_panel_columns("k")
    table = make_table(columns)
    setup = suggest_setup(table)
    with pytest.raises(ge.DataError, match="same “k”") as error:
        make_plan(table, setup)
    assert error.value.code == "ambiguous_group"
    assert make_plan(table, replace(setup, group="k")).terms == ("visit",)
    assert make_plan(table, replace(setup, unconfirmed_group=None)).terms == ("k", "visit")
    assert suggest_setup(make_table({"sex": columns["k"] % 2} | columns)).group == "k"


@pytest.mark.parametrize("name", ["k", "batch size"])
def test_a_repeated_quantity_is_not_a_subject(name):
    columns = make_panel_columns(name)
    columns["y"] = 30 * np.log(columns[name]) + np.random.default_rng(0).normal(size=72)
    setup = suggest_setup(make_table({"half": columns[name] > 6} | columns))
    assert (setup.group, setup.unconfirmed_group) == (None, None)
    assert name in setup.inputs


def test_drifting_rows_are_validated_on_later_rows_in_any_file_order():
    columns = make_dated_columns(drifts=True)
    run, reversed_run = (
        assess(make_run(make_table({name: values[::step] for name, values in columns.items()})))
        for step in (1, -1)
    )
    assert run.setup.time_columns == ("date",)
    assert run.accuracy.row_indices.tolist() == list(range(60, 120))
    assert reversed_run.accuracy.predicted == pytest.approx(run.accuracy.predicted)


def test_unrelated_random_walks_seldom_help_on_later_rows():
    tables = [make_table(make_dated_columns(drifts=True, seed=seed)) for seed in range(10)]
    assert sum(assess(make_run(table)).accuracy.helps for table in tables) <= 2
    assert sum(assess(make_run(table, time_columns=())).accuracy.helps for table in tables) >= 8


def test_dated_rows_without_drift_are_validated_at_random():
    assert suggest_setup(make_table(make_dated_columns(drifts=False))).time_columns == ()


def test_run_numbers_and_other_responses_are_not_inputs_but_covariates_are():
    rng = np.random.default_rng(0)
    a, b = np.tile(np.array(np.divmod(np.arange(9), 3)), 2)
    noise = rng.normal(0, 0.2, (3, 18))
    columns = {"Run": rng.permutation(18) + 1, "a": a, "b": b, "humidity": noise[0]}
    table = make_table(columns | {"hardness": a - b + noise[1], "y": a + b + noise[2]})
    setup = suggest_setup(table)
    assert setup.inputs == ("a", "b", "humidity")
    assert [str(note).rpartition(": ")[2] for note in make_plan(table, setup).notes] == ["Run.", "hardness."]


@pytest.mark.parametrize(("column", "factor"), [("y", 10), ("a", 10), ("a", 0.1), ("y", 0.1)])
def test_a_misplaced_decimal_separator_is_located(column, factor):
    rng = np.random.default_rng(0)
    a, b = rng.uniform(40, 100, (2, 40))
    columns = {"a": a, "b": b, "y": a + b + rng.normal(0, 2, 40)}
    columns[column][7] *= factor
    table = make_table(columns)
    setup = suggest_setup(table)
    assert [(cell.row_index, cell.column) for cell in make_plan(table, setup).outlying_cells] == [(7, column)]
    assert not make_plan(table, replace(setup, excluded_rows=(7,))).outlying_cells


def test_a_long_tail_has_no_outlying_cells():
    a, b = np.random.default_rng(0).lognormal(0, 1.2, (2, 500))
    table = make_table({"a": a, "b": b, "y": a * b})
    assert not make_plan(table, suggest_setup(table)).outlying_cells
