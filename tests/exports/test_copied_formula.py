"""The copied formula, pasted into the source sheet and filled down, must give the app's predictions."""

import re
from datetime import datetime, timedelta

import numpy as np
import openpyxl
import pytest
from factories import make_run, make_table
from openpyxl.formula.translate import Translator
from openpyxl.utils.datetime import CALENDAR_MAC_1904
from spreadsheets import assert_formula_within_excel_limits, assert_predictions_equal, recalculate_workbooks

import gmdh_engine as ge
from gmdh_desktop.common.languages import set_language
from gmdh_desktop.config import ColumnDefinition, DataEdits
from gmdh_desktop.formulas.forms import describe_formula_usage, formula_as
from gmdh_desktop.preprocessing.editing import apply_edits
from gmdh_desktop.tables.reader import read_table
from gmdh_desktop.workflow.predicting import predict_table
from gmdh_engine.errors import InputError

ROW_COUNT = 24
DATES = [datetime(2024, 1, 1) + timedelta(days=7 * index**2 % 300) for index in range(ROW_COUNT)]
SPECIAL_COLUMNS = {
    "plain": [float(index % 7) for index in range(ROW_COUNT)],
    "invalid cells": [
        "see note" if index == 9 else None if index == 4 else index % 7 for index in range(ROW_COUNT)
    ],
    "1904 dates": DATES,
    "text dates": [f"{date:%d.%m.%Y}" for date in DATES],
    "Booleans": [index % 3 == 0 for index in range(ROW_COUNT)],
    "text numbers": [f"{index % 7},5 kg" for index in range(ROW_COUNT)],
    "spellings": ["Steel", "steel.", "cast\xa0iron", "n/a", " STEEL\xa0", "cast iron"] * (ROW_COUNT // 6),
    "dittos": ['"' if index % 4 else f"plot {'ABC'[index % 3]}" for index in range(ROW_COUNT)],
    "missing codes": [-999 if index in (5, 9) else index % 7 for index in range(ROW_COUNT)],
    "durations": [timedelta(minutes=50 * (index % 7 + 1)) for index in range(ROW_COUNT)],
    "merged": [f"plot {'ABC'[index // 8]}" for index in range(ROW_COUNT)],
}


def save_source_sheet(path, columns, column_indices, header_row):
    workbook = openpyxl.Workbook()
    if path.stem == "1904 dates":
        workbook.epoch = CALENDAR_MAC_1904
    for column_index, (name, cells) in zip(column_indices, columns.items(), strict=True):
        for row, cell in enumerate([name, *cells], header_row):
            workbook.active.cell(row, column_index, cell)
    if path.stem == "merged":
        for row in range(header_row + 1, header_row + ROW_COUNT, 8):
            workbook.active.merge_cells(None, row, column_indices[0], row + 7, column_indices[0])
    workbook.save(path)
    return workbook


def paste_formula(worksheet, run):
    """Paste the formula where the instruction says and fill down. Return the prediction cells' addresses."""
    first_cell = worksheet[re.search(r"cell (\w+)", str(describe_formula_usage(run, "spreadsheet")))[1]]
    for offset, formula in enumerate(formula_as(run, "spreadsheet").split("\t")):
        assert_formula_within_excel_limits(formula)
        # Spreadsheets add this prefix when they save the function.
        stored_formula = formula.replace("NUMBERVALUE", "_xlfn.NUMBERVALUE")
        cells = [first_cell.offset(row, offset) for row in range(run.table.row_count)]
        translator = Translator(stored_formula, cells[0].coordinate)
        for cell in cells:
            cell.value = translator.translate_formula(cell.coordinate)
    return [cell.coordinate for cell in cells]


def test_pasted_formula_matches_predict_table(tmp_path):
    rng = np.random.default_rng(0)
    cases = {}
    for index, (kind, cells) in enumerate(SPECIAL_COLUMNS.items()):
        x, y = rng.uniform(1, 9, (2, ROW_COUNT)).round(2).tolist()
        path = tmp_path / f"{kind}.xlsx"
        columns = {
            "special": cells,
            "x": x,
            "y": ["low" if value < 5 else "high" for value in y] if index == 0 else y,
        }
        workbook = save_source_sheet(path, columns, (1 + index % 2, 4, 5), header_row=1 + index % 3)
        run = make_run(read_table(path), target="y", inputs=("special", "x"), preparation={"gaps": "fill"})
        assert "special" in run.used_column_names, kind
        cases[path] = run, paste_formula(workbook.active, run)
        workbook.save(path)
    for (path, (run, addresses)), workbook in zip(
        cases.items(), recalculate_workbooks(cases, tmp_path), strict=True
    ):
        cells = [workbook.active[address].value for address in addresses]
        assert_predictions_equal(cells, predict_table(run, run.table), path.stem)


def test_formula_of_a_filtered_table_calculates_from_the_source_columns(tmp_path):
    water, cement = np.random.default_rng(0).uniform(1, 9, (2, ROW_COUNT)).round(2)
    columns = {"water": water.tolist(), "cement": cement.tolist(), "y": (2 * water / cement).tolist()}
    save_source_sheet(tmp_path / "mixes.xlsx", columns, (2, 3, 4), header_row=1)
    edits = DataEdits((), (ColumnDefinition("ratio", "water / cement"),), "water < 5")
    run = make_run(apply_edits(read_table(tmp_path / "mixes.xlsx"), edits), target="y", inputs=("ratio",))
    assert "*B2/C2" in formula_as(run, "spreadsheet")
    assert "cell E2" in str(describe_formula_usage(run, "spreadsheet"))


def test_model_of_360_inputs_is_split_over_several_cells():
    X = np.random.default_rng(0).normal(size=(370, 360))
    run = make_run(make_table({f"x{index}": x for index, x in enumerate(X.T)} | {"y": X @ X[0]}), target="y")
    formulas = formula_as(run, "spreadsheet").split("\t")
    for formula in formulas:
        assert_formula_within_excel_limits(formula)
    assert sum(len(re.findall(r"\d\*[A-Z]+2", formula)) for formula in formulas) == 360


def test_formula_is_refused_if_it_cannot_read_a_column(tmp_path):
    masses = ["<0.5" if index == 7 else index + 1 for index in range(ROW_COUNT)]
    save_source_sheet(tmp_path / "a.xlsx", {"mass": masses, "y": list(np.sin(range(ROW_COUNT)))}, (1, 2), 1)
    run = make_run(read_table(tmp_path / "a.xlsx"), target="y", inputs=("mass",))
    with pytest.raises(InputError, match="cannot read “mass”"):
        formula_as(run, "spreadsheet")


def test_formula_is_localized():
    a = np.arange(1.0, 20)
    run = make_run(
        make_table({"note": ["x"] * 19, "a": a, "y": 1.5 * a**0.5}), ge.Combi(), preparation={"roots": True}
    )
    set_language("ru")
    pattern = r'=ЕСЛИОШИБКА\(ЕСЛИ\(ЕЧИСЛО\(B2\);.*1,[45]\d*\*КОРЕНЬ\(B2\).*;""\);""\)'
    assert re.fullmatch(pattern, formula_as(run, "spreadsheet"))
