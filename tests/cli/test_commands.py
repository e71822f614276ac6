import csv
import json
import subprocess
import sys

import numpy as np
import pytest

import gmdh_engine as ge
from gmdh_desktop.cli.main import main
from gmdh_desktop.cli.methods import build_method
from gmdh_desktop.cli.parser import build_parser
from gmdh_desktop.examples import EXAMPLES, example_path

EXAMPLE_PATHS = {example.key: str(example_path(example)) for example in EXAMPLES}


@pytest.fixture
def gmdh(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rng = np.random.default_rng(0)
    a, b, c = rng.normal(size=(3, 80)).round(3)
    rows = zip(a, b, c, 5 + 2 * a - 3 * c + rng.normal(0, 0.05, 80), strict=True)
    (tmp_path / "опыт.csv").write_text("a,b,c,y\n" + "".join(f"{a},{b},{c},{y}\n" for a, b, c, y in rows))

    def run_command(*arguments, status=0):
        assert main([*arguments, "--language", "en"]) == status, capsys.readouterr().err
        output = capsys.readouterr()
        return output.err if status else json.loads(output.out) if "--json" in arguments else output.out

    return run_command


@pytest.mark.parametrize("method", ["auto", "combi", "multi", "best-subset", "forward", "backward"])
def test_fit_recovers_true_coefficients(gmdh, method):
    payload = gmdh("fit", "опыт.csv", "--target", "y", "--method", method, "--json")
    assert payload["coefficients"] == pytest.approx({"a": 2, "c": -3}, abs=0.02)
    assert payload["intercept"] == pytest.approx(5, abs=0.02)
    assert payload["rows_used"] == 80
    assert payload["exact"] == (method in ("combi", "best-subset")) or method == "multi"
    assert payload["unseen_rows"]["error"] == pytest.approx(0.05, abs=0.015)


def test_fit_save_predict_export(gmdh, tmp_path):
    output = gmdh("fit", "опыт.csv", "--target", "y", "--save", "m.gmdh", "--coefficients", "m.csv")
    assert output.startswith(gmdh("formula", "m.gmdh"))
    (tmp_path / "опыт.csv").unlink()
    (tmp_path / "new.csv").write_text("c;note;a\n1,5;first;0,5\n0;second;1\n")
    gmdh("predict", "m.gmdh", "new.csv", "--out", "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert [float(row["prediction"]) for row in rows] == pytest.approx([1.5, 7], abs=0.05)
    assert all(float(row["lower"]) < float(row["prediction"]) < float(row["upper"]) for row in rows)
    assert [row["note"] for row in rows] == ["first", "second"]
    for name, prefix in {
        "r.xlsx": b"PK",
        "r.html": b"<!DOCTYPE",
        "r.csv": (tmp_path / "m.csv").read_bytes(),
    }.items():
        gmdh("export", "m.gmdh", name)
        assert (tmp_path / name).read_bytes().startswith(prefix)


def test_pdf_export_works_without_display(gmdh, tmp_path, monkeypatch):
    gmdh("fit", "опыт.csv", "--target", "y", "--save", "m.gmdh", "--no-check")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    subprocess.run([sys.executable, "-m", "gmdh_desktop.cli.main", "export", "m.gmdh", "r.pdf"], check=True)
    assert (tmp_path / "r.pdf").read_bytes().startswith(b"%PDF")


def test_inspect(gmdh):
    assert gmdh("inspect", "опыт.csv", "--kind", "b=label", "--json")["columns"][1]["kind"] == "label"
    assert "80 rows" in gmdh("inspect", "опыт.csv")


def test_classification(gmdh):
    payload = gmdh("fit", EXAMPLE_PATHS["penguins"], "--target", "species", "--method", "forward", "--json")
    assert payload["classes"] == ["Adelie", "Chinstrap", "Gentoo"]
    assert payload["unseen_rows"]["error"] < 0.04


def test_compare(gmdh):
    methods = gmdh("compare", "опыт.csv", "--target", "y", "--json")["methods"]
    assert {row["method"] for row in methods} == set(ge.METHODS)


def test_forecast(gmdh, tmp_path):
    months = np.arange("2018-01", "2024-01", dtype="M8[M]")
    values = 100 + np.arange(75) + 10 * np.sin(np.arange(75) * np.pi / 6)
    cells = (f"{value:.2f}".replace(".", ",") for value in values)
    lines = (f"{month.item():%d.%m.%Y};{cell}\n" for month, cell in zip(months, cells, strict=False))
    (tmp_path / "s.csv").write_text("month;sales\n" + "".join(lines))
    payload = gmdh("forecast", "s.csv", "--target", "sales", "--horizon", "3", "--json", "--save", "f.gmdh")
    assert [row["date"] for row in payload["forecast"]] == ["2024-01-01", "2024-02-01", "2024-03-01"]
    assert [row["value"] for row in payload["forecast"]] == pytest.approx(values[72:], rel=0.02)
    for name in ("f.csv", "f.xlsx", "f.html"):
        gmdh("export", "f.gmdh", name)
    assert "2024-03" in (tmp_path / "f.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("flags", "method"),
    [
        ("--method combi --split tail --limit 0 --no-refit", ge.Combi(split="tail", limit=0, refit=False)),
        (
            "--method mia --criterion regularity --pair parallel --second stability --alpha 0.7",
            ge.Mia(criterion=ge.Parallel("regularity", "stability", alpha=0.7)),
        ),
        ("--method forward --score cv --bags 7", ge.Bagging(base=ge.Forward(score="cv"), bags=7)),
        ("--method combi --method ria", ge.Committee(members=(ge.Combi(), ge.Ria()))),
    ],
)
def test_flags_build_expected_method(flags, method):
    assert build_method(build_parser().parse_args(["fit", "f", "--target", "y", *flags.split()])) == method


@pytest.mark.parametrize(
    ("arguments", "expected_text"),
    [
        ("fit nope.csv --target y", "nope.csv"),
        ("fit опыт.csv --target Z", "no column “Z”"),
        ("fit опыт.csv", "--target"),
        ("fit опыт.csv --target y --method combi --p-average 0", "at least 1"),
        ("fit опыт.csv --target y --method combi --limit many", "--limit"),
        ("fit опыт.csv --target y --method forward --limit 1", "--limit cannot be used with forward"),
        ("fit опыт.csv --target y --coefficients опыт.csv", "data came from"),
        ("fit опыт.csv --target y --leave-out 1", "Row 1"),
        ("export опыт.csv r.html", "not a GMDH Desktop project"),
    ],
)
def test_input_error_prints_one_line_and_exits_with_status_2(gmdh, arguments, expected_text):
    message = gmdh(*arguments.split(), status=2)
    assert expected_text in message
    assert message.count("\n") == 1


def test_ambiguous_file_error_names_resolving_flag(gmdh, tmp_path):
    (tmp_path / "a.csv").write_text("day,y\n01/02/2024,1\n03/05/2024,2\n07/06/2024,4\n04/11/2024,4\n")
    flag, value = gmdh("inspect", "a.csv", status=2).split("Add one of: ")[1].split(",")[0].split()
    assert flag == "--date-order"
    assert gmdh("inspect", "a.csv", flag, value, "--json")["columns"][0]["kind"] == "date"


def test_cli_does_not_import_qt_or_pandas():
    code = (
        "import sys, gmdh_desktop.cli.parser; sys.exit(any(m in sys.modules for m in ('PySide6', 'pandas')))"
    )
    assert subprocess.call([sys.executable, "-c", code]) == 0


@pytest.mark.parametrize(
    ("flags", "expected_text"),
    [
        (["--coefficients", "m.xlsx"], "must end in one of: .csv"),
        (["--max-terms", "2.5"], "needs a whole number, not 2.5"),
        (["--method", "combi", "--limit", "x"], "needs a number such as 0.5, not x"),
    ],
)
def test_invalid_flag_error_describes_valid_values(gmdh, tmp_path, flags, expected_text):
    assert expected_text in gmdh("fit", "опыт.csv", "--target", "y", "--no-check", *flags, status=2)
    assert not (tmp_path / "m.xlsx").exists()
