"""The workbook, recalculated by LibreOffice, must give the application's predictions."""

import csv
import zipfile

import numpy as np
import openpyxl
import pytest
from factories import MODEL_KINDS, VOTING_MODEL_KINDS, make_run, make_table
from spreadsheets import assert_predictions_equal, assert_workbook_within_excel_limits, recalculate_workbooks

import gmdh_engine as ge
from gmdh_desktop.config import CellCorrection, ColumnDefinition, DataEdits
from gmdh_desktop.exports.exporting import export
from gmdh_desktop.exports.predictions import get_column_cells
from gmdh_desktop.preprocessing.editing import apply_edits
from gmdh_desktop.tables.reader import read_table
from gmdh_desktop.tables.table import ReadOptions
from gmdh_desktop.workflow.assessing import apply_cutoff, assess
from gmdh_desktop.workflow.predicting import predict_table

LEVEL_SETS = (
    ("grade\xa0A", "grade  B", "глина"),
    ("A", "a", "AA"),
    ("aB c", "aB  c", "aB\xa0c"),
    ('say "no"', "=A1", "*"),
    ("x" * 300, "x" * 299 + "y", "two\nlines"),
    ("SORT(1)", "ılık", "İLİK"),
    ("01", "1.5", "TRUE"),
)
INVALID_CELLS = ("see note", "", "#DIV/0!", "?")
INPUT_KINDS = {"=1+1": "number", "<b>x": "number", "mass": "number", "soil": "category", "day": "date"}
FAMILIES = MODEL_KINDS | VOTING_MODEL_KINDS
ROW_COUNT = 48


def read_awkward_table(path, seed, class_count):
    """Write and read a CSV file with unusual category text, invalid cells and sometimes early dates."""
    rng = np.random.default_rng(seed)
    a, b, c = rng.uniform(1, 5, (3, ROW_COUNT)).round(3)
    codes, days = rng.integers(0, 3, ROW_COUNT), rng.integers(0, 400, ROW_COUNT)
    y = 20 + a * b + 6 * np.maximum(c - 3, 0) + 5 * codes + days / 40 + rng.normal(0, 0.3, ROW_COUNT)
    if class_count:
        y = np.array(["<low>", "mid's", '"top"'])[np.argsort(np.argsort(y)) * class_count // ROW_COUNT]
    dates = np.datetime64("2024-01-01" if seed % 3 else "1899-09-01") + days.astype("m8[D]")
    levels = np.array(LEVEL_SETS[seed % len(LEVEL_SETS)])[codes]
    rows = [list(map(str, row)) for row in zip(a, b, c, levels, dates, y, strict=True)]
    for column_index in range(len(INPUT_KINDS)):
        rows[rng.integers(5, ROW_COUNT - 2)][column_index] = (
            "" if column_index == 3 else rng.choice(INVALID_CELLS)
        )
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([[*INPUT_KINDS, "@y"], *rows])
    return read_table(path, ReadOptions(kinds=INPUT_KINDS))


def make_property_runs(directory, first_seed=0):
    runs = {}
    for seed, (kind, (class_count, method, preparation)) in enumerate(FAMILIES.items(), first_seed):
        table = read_awkward_table(directory / "table.csv", seed, class_count)
        preparation = preparation | {"gaps": ("drop", "fill")[seed % 2]}
        runs[kind] = make_run(table, method, "@y", preparation, inputs=tuple(INPUT_KINDS))
    runs["cut-off"] = apply_cutoff(runs["two classes"], 0.2)
    runs["validated"] = assess(runs["built terms"], hold_out=True)
    rng = np.random.default_rng(first_seed)
    x, z = rng.uniform(1, 5, (2, 40))
    table = make_table({"x": x, "z": z, "y": 3 * x**1.5 / z * rng.lognormal(0, 0.01, 40)})
    runs["multiplicative"] = assess(make_run(table, ge.Auto(), "y"), hold_out=True)
    expression = "-x^2 / a + b * abs(sin(z)) + if(x > 2 and not z > 4, c, 0) + min(x, z)^d"
    runs["own formula"] = assess(make_run(table, ge.Formula(expression), "y"), hold_out=True)
    return runs


def make_calculated_runs(directory):
    definitions = (
        ColumnDefinition("ratio", "-[=1+1]^2 / mass"),
        ColumnDefinition("dose", 'if(soil = "A" or day > "2024-06-01", ratio, [<b>x])'),
    )
    runs = {}
    for kind, gaps in (("built terms", "fill"), ("network", "drop"), ("two classes", "fill")):
        class_count, method, preparation = MODEL_KINDS[kind]
        table = read_awkward_table(directory / "table.csv", 1, class_count)
        table = apply_edits(
            table, DataEdits((CellCorrection("mass", 0, "2.5"),), definitions, "[<b>x] < 4.8")
        )
        preparation = preparation | {"gaps": gaps}
        run = make_run(table, method, "@y", preparation, inputs=("ratio", "dose"), forced=("dose",))
        runs[f"calculated {kind}"] = assess(run, hold_out=True)
    return runs


def make_many_class_run():
    labels = np.array([f"{'long name ' * 30}{number}" for number in range(26)]).repeat(2)
    x = np.arange(len(labels)) + np.random.default_rng(0).normal(0, 4, len(labels))
    return make_run(make_table({"x": x, "y": labels}), target="y", task="class")


def write_case(workbook, run, row_index):
    for name, cell, *_ in list(workbook["Calculator"].iter_rows())[4:]:
        if name.value in run.used_column_names[:-1]:
            value = get_column_cells(run.table.column(name.value))[row_index]
            if isinstance(value, np.datetime64) and value < np.datetime64("1900-03-01"):
                value = str(value.astype("M8[D]"))
            cell.value = None if value != value else value if isinstance(value, str) else value.item()
            cell.data_type = "s" if isinstance(value, str) else cell.data_type


def assert_recalculation_matches(runs, directory):
    """Type the row with the most missing inputs into each calculator, and compare every result cell."""
    paths, case_indices = [directory / f"{kind}.xlsx" for kind in runs], []
    for path, run in zip(paths, runs.values(), strict=True):
        export(run, path)
        workbook = openpyxl.load_workbook(path)
        assert_workbook_within_excel_limits(workbook)
        missing_counts = sum(column.missing_mask for column in run.table.columns)
        case_indices.append(np.argmax((1 + missing_counts) * predict_table(run, run.table).defined))
        write_case(workbook, run, case_indices[-1])
        workbook.save(path)
    workbooks = recalculate_workbooks(paths, directory)
    for (kind, run), workbook, index in zip(runs.items(), workbooks, case_indices, strict=True):
        expected = predict_table(run, run.table)
        data_rows = workbook["Data"].iter_rows(min_row=2, max_row=run.table.row_count + 1, values_only=True)
        assert_predictions_equal([row[-1] for row in data_rows], expected, kind)
        result_row, *other_rows = workbook["Calculator"].iter_rows(min_row=3, values_only=True)
        if expected.classes:
            assert result_row[1] == expected.get_labels()[index], kind
            probabilities = [row[1] for row in other_rows[: len(expected.classes)]]
            assert probabilities == pytest.approx(expected.probabilities[index], abs=1e-9), kind
        else:
            bounds = [] if expected.lower is None else [expected.lower[index], expected.upper[index]]
            actual = [cell for cell in result_row[1:4] if cell is not None]
            assert actual == pytest.approx([expected.values[index], *bounds], rel=1e-7), kind


def test_recalculated_workbooks_match_predict_table(tmp_path):
    runs = make_property_runs(tmp_path) | make_calculated_runs(tmp_path)
    assert_recalculation_matches(runs | {"many classes": make_many_class_run()}, tmp_path)


def test_workbook_holds_unused_columns_only_on_request(tmp_path):
    rng = np.random.default_rng(0)
    x, noise = rng.normal(size=(2, 40))
    columns = {"patient": [f"Ivanova {i}" for i in range(40)], "salary": noise, "x": x, "y": 2 * x}
    edits = DataEdits(
        (CellCorrection("salary", 0, "0"), CellCorrection("x", 3, "1")), (), 'patient <> "Ivanova 9"'
    )
    run = make_run(
        apply_edits(make_table(columns, labels=["patient"]), edits), ge.Combi(), "y", excluded_rows=(3,)
    )
    for all_columns in (True, False):
        export(run, tmp_path / "book.xlsx", all_columns=all_columns)
        with zipfile.ZipFile(tmp_path / "book.xlsx") as archive:
            content = b"".join(map(archive.read, archive.namelist()))
        assert [text in content for text in (b"patient", b"Ivanova", b"salary")] == [all_columns] * 3
    assert openpyxl.load_workbook(tmp_path / "book.xlsx")["Changes"]["B2"].value.startswith("x, row 5: ")
    data_rows = list(openpyxl.load_workbook(tmp_path / "book.xlsx")["Data"].values)
    assert data_rows[0] == ("x", "y", "Not used in the fit", "prediction")
    assert [(index, row[2]) for index, row in enumerate(data_rows[1:]) if row[2]] == [(3, "left out")]


def test_sheet_names_are_whole_words_and_each_factor_has_a_row(tmp_path):
    x, z = np.random.default_rng(0).uniform(1, 5, (2, 40))
    run = make_run(make_table({"x": x, "z": z, "y": 3 * x**1.5 / z}), ge.Auto(), "y")
    export(run, tmp_path / "book.xlsx", all_columns=True)
    workbook = openpyxl.load_workbook(tmp_path / "book.xlsx")
    assert "Best models" in workbook.sheetnames
    names = [row[0] for row in workbook["Calculation"].values if row[0]]
    assert any("x" in name and "z" not in name for name in names)
    assert any("z" in name and "x" not in name for name in names)


def test_column_names_are_stored_as_strings_and_predictions_as_formulas(tmp_path):
    a = np.arange(20.0)
    export(make_run(make_table({"=1+1": a, "<r>x</r>": a**2, "y": np.sin(a)})), tmp_path / "book.xlsx")
    workbook = openpyxl.load_workbook(tmp_path / "book.xlsx")
    cells = [cell for worksheet in workbook for row in worksheet.iter_rows() for cell in row]
    assert {cell.data_type for cell in cells if cell.value == "=1+1"} == {"s"}
    assert [cell.value for cell in workbook["Data"][1]] == ["=1+1", "<r>x</r>", "y", "prediction"]
    assert workbook["Data"]["D2"].data_type == workbook["Calculator"]["B3"].data_type == "f"
