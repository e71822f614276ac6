from dataclasses import replace

import numpy as np
import pytest
from factories import make_run, make_table

import gmdh_engine as ge
from gmdh_desktop.config import CellCorrection, ColumnDefinition, DataEdits
from gmdh_desktop.formulas.python import format_python_formula
from gmdh_desktop.formulas.text import format_run_formula
from gmdh_desktop.preprocessing.editing import apply_edits, get_edits
from gmdh_desktop.projects.archive import load_project, save_project
from gmdh_desktop.projects.project import Project
from gmdh_desktop.tables.reader import read_pasted
from gmdh_desktop.workflow.assessing import assess
from gmdh_desktop.workflow.editing import add_corrections, migrate_edited_setup, replay_edits, transfer_setup
from gmdh_desktop.workflow.predicting import get_required_features, predict_case, predict_table
from gmdh_desktop.workflow.setup import suggest_setup
from gmdh_engine.errors import InputError

RATIO = ColumnDefinition("ratio", "water / cement")


def make_mix_columns(row_count=60, seed=0):
    rng = np.random.default_rng(seed)
    water, cement = rng.uniform(150, 220, row_count), rng.uniform(200, 500, row_count)
    sand = rng.choice(["fine", "coarse", "mixed"], row_count, p=[0.6, 0.2, 0.2])
    strength = 90 - 70 * water / cement + 4 * (sand == "coarse")
    return {"water": water, "cement": cement, "sand": sand, "strength": strength}


def add_columns(columns, *definitions):
    return apply_edits(make_table(columns), DataEdits(definitions=definitions))


def list_kept_rows(table, condition):
    filtered = apply_edits(table, DataEdits(condition=condition))
    return [filtered.get_file_row_number(index) for index in range(filtered.row_count)]


@pytest.mark.parametrize(
    "method", [ge.LeastSquares(), ge.Combi(), ge.Formula('a + b * ratio + c * (sand = "coarse")')]
)
def test_model_computes_a_calculated_column_from_a_table_without_it(method, tmp_path):
    table = add_columns(make_mix_columns(), RATIO)
    run = assess(make_run(table, method, inputs=("ratio", "sand")))
    save_project(Project(table, run.setup, (run,), 0), tmp_path / "mixes.gmdh")
    project = load_project(tmp_path / "mixes.gmdh")
    (run,) = project.run_results
    assert get_edits(project.table).definitions == (RATIO,)
    assert [feature.name for feature in get_required_features(run)] == ["water", "cement", "sand"]
    new_columns = make_mix_columns(seed=1)
    np.testing.assert_allclose(predict_table(run, make_table(new_columns)).values, new_columns["strength"])
    formula = str(format_run_formula(run))
    assert "70·ratio" in formula
    assert "ratio = water/cement" in formula
    namespace = {}
    exec(format_python_formula(run), namespace)
    assert namespace["predict"]({"water": 200, "cement": 400, "sand": "coarse"}) == pytest.approx(59)


def test_definitions_can_use_earlier_definitions_and_categories():
    columns = make_mix_columns()
    dose = ColumnDefinition("dose", 'if(sand = "fine", ratio, 2 * ratio)')
    columns["strength"] = np.where(columns["sand"] == "fine", 1, 2) * columns["water"] / columns["cement"]
    run = make_run(add_columns(columns, RATIO, dose), inputs=("dose",))
    new_table = make_table({"sand": ["mixed", "fine"], "water": [200, 200], "cement": [400, 400]})
    np.testing.assert_allclose(predict_table(run, new_table).values, [1, 0.5])


def test_calculated_input_outside_its_range_is_flagged_although_its_operands_are_inside():
    water = np.linspace(150, 220, 30)
    cement = 2 * water + np.tile([-10, 0, 10], 10)
    columns = {"water": water, "cement": cement, "strength": 90 - 70 * water / cement}
    run = make_run(add_columns(columns, RATIO), inputs=("ratio",))
    assert "“ratio” is outside" in str(predict_case(run, {"water": 220, "cement": 300}).describe_flags()[-1])


def test_undefined_rows_are_dropped_and_missing_operands_are_imputed():
    columns = make_mix_columns()
    columns["cement"][0], columns["water"][1:20] = 0, np.nan
    run = make_run(add_columns(columns, RATIO), inputs=("ratio",), preparation={"squares": True})
    assert run.used_row_count == 59
    assert any("cannot be calculated" in str(note) for note in run.notes)
    assert predict_table(run, make_table(columns)).defined.tolist() == [False] + [True] * 59
    assert "An empty water counts as" in str(format_run_formula(run))


def test_columns_linked_to_the_target_are_not_inputs():
    table = add_columns(make_mix_columns(), RATIO, ColumnDefinition("efficiency", "strength / cement"))
    assert suggest_setup(table).inputs == ("water", "cement", "sand", "ratio")
    assert suggest_setup(table, "efficiency").inputs == ("water", "sand")
    assert make_run(table, inputs=("ratio", "efficiency")).input_names == ("ratio",)


def test_filter_keeps_file_row_numbers_and_uses_three_valued_logic():
    table = read_pasted(
        "day\tlot\tx\ty\n2024-01-05\tA\t1\t5\n2024-02-05\tB\t\t6\n\n2024-03-05\tA\t3\t7\n2024-04-05\tB\t4\t8\n"
    )
    assert list_kept_rows(table, "x > 1") == [5, 6]
    assert list_kept_rows(table, "not x > 1") == [2]
    assert list_kept_rows(table, "x > 3 or y = 6") == [3, 6]
    assert list_kept_rows(table, 'lot = "A" and day >= "2024-02-01"') == [5]
    assert apply_edits(table, DataEdits(condition='lot <> "A"')).column("lot").levels == ("B",)


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        (DataEdits(condition="x > 9"), "No row"),
        (DataEdits(condition="x + 1"), "needs a comparison"),
        (DataEdits(condition="day > 2024-01-31"), "date in quotes"),
        (DataEdits(condition="z > 1"), "no column “z”"),
        (DataEdits(definitions=(ColumnDefinition("x", "x + 1"),)), "already a column"),
        (DataEdits(definitions=(ColumnDefinition("y", "ln(-x)"),)), "no value in any row"),
        (DataEdits(corrections=(CellCorrection("x", 0, "inf"),)), "does not fit"),
        (DataEdits(corrections=(CellCorrection("day", 0, "soon"),)), "does not fit"),
    ],
)
def test_invalid_edit_is_an_input_error(edits, expected):
    table = make_table({"day": np.array(["2024-01-05", "2024-02-05"], "M8[D]"), "x": [1, 2]})
    with pytest.raises(InputError, match=expected):
        apply_edits(table, edits)


def test_correction_changes_a_copy_and_feeds_calculated_columns():
    rows = "".join(f"{180 + index}\t{'3OO' if index == 2 else 300}\n" for index in range(30))
    source = read_pasted("water\tcement\n" + rows)
    edits = add_corrections(source, DataEdits(definitions=(RATIO,)), [CellCorrection("cement", 2, "364")])
    table = apply_edits(source, edits)
    assert table.column("ratio").values[2] == 0.5
    assert (table.column("cement").invalid_texts, source.column("cement").invalid_texts) == ((), ("3OO",))
    assert not add_corrections(source, edits, [CellCorrection("cement", 2, "3OO")]).corrections


def test_excluded_row_stays_excluded_after_a_filter_hides_it():
    source = make_table({"x": np.arange(10), "y": np.arange(10) ** 2})
    filtered = apply_edits(source, DataEdits(condition="x >= 4"))
    setup = transfer_setup(replace(suggest_setup(source), excluded_rows=(1, 6)), source, filtered)
    assert setup.excluded_rows == (2,)
    assert transfer_setup(setup, filtered, source).excluded_rows == (1, 6)


def test_edits_are_replayed_on_the_same_rows_after_a_reload():
    columns = make_mix_columns()
    corrections = (CellCorrection("water", 5, "199"), CellCorrection("water", 9, "198"))
    table = apply_edits(make_table(columns), DataEdits(corrections, (RATIO,), 'sand <> "mixed"'))
    setup = replace(suggest_setup(table), excluded_rows=(3,))
    columns["water"][9] = 160
    added = make_mix_columns(2, seed=1)
    reloaded = replay_edits(
        table, make_table({n: np.append(added[n], columns[n]) for n in columns}), "strength"
    )
    assert get_edits(reloaded) == replace(table.edits, corrections=(CellCorrection("water", 7, "199"),))
    assert "row 11" in str(reloaded.notes[0].message)
    (excluded_row,) = migrate_edited_setup(setup, table, reloaded).excluded_rows
    assert reloaded.column("strength").values[excluded_row] == table.column("strength").values[3]
    with pytest.raises(InputError, match="no column “cement”"):
        replay_edits(table, make_table({n: columns[n] for n in columns if n != "cement"}), "strength")
    assert not get_edits(replay_edits(table, make_table({"a": [1], "b": [2]}), "strength")).count


def test_base_level_has_no_term_and_is_named():
    table = add_columns(make_mix_columns(), RATIO)
    run = make_run(table, inputs=("sand", "ratio"), base_levels={"sand": "coarse"})
    assert run.term_names == ("[sand = fine]", "[sand = mixed]", "ratio")
    formula = str(format_run_formula(run))
    assert "94 - 4·[sand = fine]" in formula
    assert "compared with: sand = coarse." in formula


def test_square_without_its_linear_term_is_not_centered_in_any_fold():
    x, x2 = np.random.default_rng(0).uniform(10, 20, (2, 40))
    table = make_table({"x": x, "x2": x2, "y": 3 * x**2 + x2})
    run = assess(make_run(table, preparation={"squares": True}, excluded_terms=("x", "x2^2")))
    assert run.term_names == ("x2", "x²")
    np.testing.assert_allclose(run.accuracy.predicted, run.accuracy.actual)
