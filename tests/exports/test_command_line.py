"""The CSV files and scored files that the command line writes."""

import csv
import json
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest
from factories import make_edge_case_run

from gmdh_desktop.cli.main import main
from gmdh_desktop.exports.exporting import export

LOTS = ["1.10", "1.1", "007", "-1e-5"]


@pytest.fixture
def gmdh(capsys, tmp_path, monkeypatch):
    """Run a command with `--json` in a directory that holds lots.csv, and return its output."""
    monkeypatch.chdir(tmp_path)
    a, b, c, noise = np.random.default_rng(0).normal(size=(4, 40)).round(2)
    y = 5 + 2 * a - 3 * c + 0.1 * noise
    rows = [
        f"{LOTS[i % 4]},{a[i]:.2f},{b[i]},{c[i]},{y[i]:.3f},{'pass' if y[i] > 5 else 'fail'}"
        for i in range(40)
    ]
    (tmp_path / "lots.csv").write_text("\n".join(["lot,a,b,c,y,result", *rows]))

    def run_command(command, status=0):
        assert main([*command.split(), "--language", "en", "--json"]) == status, capsys.readouterr().err
        output = capsys.readouterr()
        return output.err if status else json.loads(output.out)

    return run_command


def read_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_candidates_are_exported_with_their_least_squares_coefficients(gmdh):
    fit = "fit lots.csv --target y --inputs a b c --method forward --no-check"
    gmdh(f"{fit} --coefficients m.csv --models best --criteria c.csv --save m.gmdh")
    data, models = pd.read_csv("lots.csv"), pd.read_csv("m.csv")
    assert models.model.nunique() == len(pd.read_csv("c.csv")) > 2
    for _, rows in models.groupby("model"):
        design = data[rows.term[1:]].assign(one=1).iloc[:, np.roll(range(len(rows)), 1)]
        assert list(rows.coefficient) == pytest.approx(np.linalg.lstsq(design, data.y)[0], rel=1e-12)
        assert set(rows.selection_row) == {len(rows) - 1}
        assert rows[["criterion", "standard_error", "p_value"]].notna().all(axis=None)
    assert set(models[models.chosen == 1].term) == {"(constant)", "a", "c"}

    gmdh("export m.gmdh one.csv --runs --models 1")
    assert list(pd.read_csv("one.csv").term) == ["(constant)", "c"]
    assert "--models" in gmdh("export m.gmdh one.csv --models 9", status=2)


@pytest.mark.parametrize("kind", ["network", "three classes", "consensus"])
def test_csv_of_any_model_is_one_table_with_a_coefficient_in_each_row(tmp_path, kind):
    export(make_edge_case_run(kind), tmp_path / "m.csv")
    assert len({len(row) for row in read_rows(tmp_path / "m.csv")}) == 1
    models = pd.read_csv(tmp_path / "m.csv")
    assert np.isfinite(models.coefficient).all()
    assert models.equation.nunique() > 1
    assert not models.duplicated(["equation", "term"]).any()


def test_forecast_is_exported_as_one_table_and_a_workbook_with_a_chart(gmdh, tmp_path):
    rows = [f"{2020 + i // 12}-{i % 12 + 1:02}-01,{50 + i + i % 3},clerk {i}" for i in range(30)]
    (tmp_path / "sales.csv").write_text("\n".join(["month,sales,seller", *rows]))
    gmdh("forecast sales.csv --target sales --horizon 4 --out next.csv --save f.gmdh")
    assert [len(row) for row in read_rows(tmp_path / "next.csv")] == [
        len(pd.read_csv("next.csv").columns)
    ] * 5
    gmdh("export f.gmdh terms.csv --models chosen")
    assert pd.read_csv("terms.csv").coefficient.notna().any()
    gmdh("export f.gmdh book.xlsx")
    assert next(openpyxl.load_workbook("book.xlsx")["Data"].values) == ("month", "sales")
    with zipfile.ZipFile("book.xlsx") as archive:
        assert "xl/charts/chart1.xml" in archive.namelist()


def test_scoring_keeps_the_cells_and_reports_the_error(gmdh, tmp_path):
    gmdh("fit lots.csv --target y --inputs a c --method least-squares --no-check --save m.gmdh")
    accuracy = gmdh("predict m.gmdh lots.csv --out scored.csv")["accuracy"]
    assert [row[:6] for row in read_rows(tmp_path / "scored.csv")] == read_rows(tmp_path / "lots.csv")
    scored = pd.read_csv("scored.csv")
    assert accuracy["error"] == pytest.approx(((scored.prediction - scored.y) ** 2).mean() ** 0.5)

    gmdh("predict m.gmdh lots.csv --out scored.xlsx")
    worksheet = openpyxl.load_workbook("scored.xlsx").active
    lots, inputs, *_ = worksheet.iter_cols(min_row=2, values_only=True)
    assert (list(lots[:4]), list(inputs)) == (LOTS, list(scored.a))
    assert worksheet.auto_filter.ref.startswith("A1:")


def test_scoring_reports_the_confusion_matrix(gmdh):
    gmdh("fit lots.csv --target result --inputs c --method least-squares --no-check --save m.gmdh")
    accuracy = gmdh("predict m.gmdh lots.csv --out scored.csv")["accuracy"]
    scored = pd.read_csv("scored.csv")
    assert accuracy["confusion"] == pd.crosstab(scored.prediction, scored.result).to_dict()
