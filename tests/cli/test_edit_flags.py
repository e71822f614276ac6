import json

import numpy as np
import pytest

from gmdh_desktop.cli.main import main


@pytest.fixture
def run_command(capsys, tmp_path, monkeypatch):
    """`run_command(*arguments)` returns the exit status, the JSON output and standard error."""
    monkeypatch.chdir(tmp_path)
    rng = np.random.default_rng(0)
    rows = [
        f"{water},{cement},{lab},{90 - 70 * water / cement + 5 * (lab == 'B') + 500 * (lab == 'C')}"
        for water, cement, lab in zip(
            *rng.integers((150, 200), (220, 500), (60, 2)).T, "AABC" * 15, strict=True
        )
    ]
    (tmp_path / "mixes.csv").write_text("\n".join(["water,cement,lab,strength", *rows]))

    def run(*arguments):
        status = main([*arguments, "--json", "--language", "en"])
        output = capsys.readouterr()
        return status, json.loads(output.out or "{}"), output.err

    return run


FIT = ("fit", "mixes.csv", "--target", "strength", "--method", "forward", "--no-group", "--no-check")


def test_defined_column_and_filter_reach_a_saved_model(run_command, tmp_path):
    flags = ("--define", "w c = water / cement", "--where", 'lab <> "C"', "--where", "[w c] > 0")
    picks = ("--terms", "w c", "lab", "--base-level", "lab=B", "--leave-out", "2", "5")
    status, result, notes = run_command(*FIT, *flags, *picks, "--save", "mixes.gmdh")
    assert (status, result["rows_used"]) == (0, 44)
    assert "95 - 5·[lab = A] - 70·w c" in result["formula"]
    assert "45 of 60" in notes
    (tmp_path / "new.csv").write_text("water,cement,lab\n200,400,A\n")
    assert run_command("predict", "mixes.gmdh", "new.csv", "--out", "out.csv")[0] == 0
    assert float((tmp_path / "out.csv").read_text().splitlines()[1].split(",")[3]) == pytest.approx(55)


def test_statistics_are_printed_and_the_regression_table_is_saved(run_command, capsys, tmp_path):
    for name, expected in (("table.tex", r"\begin{table}"), ("table.html", "<table")):
        assert main([*FIT, "--statistics", "--regression-table", name, "--language", "en"]) == 0
        assert "ANOVA" in capsys.readouterr().out
        assert expected in (tmp_path / name).read_text(encoding="utf-8")
    assert run_command(*FIT, "--regression-table", "mixes.csv")[0] == 2


def test_forecast_uses_only_the_kept_rows_of_a_defined_target(run_command, tmp_path):
    months = np.arange("2020-01", "2023-01", dtype="M8[M]")
    rows = [f"{month}-01,{shop},{units},3" for month in months for shop, units in (("N", 10), ("S", 900))]
    rows[0] = "2020-01-01,N,11,3"
    (tmp_path / "sales.csv").write_text("\n".join(["date,shop,units,price", *rows]))
    flags = ("--define", "revenue = units * price", "--where", 'shop = "N" and date < "2022-07-01"')
    status, result, _ = run_command("forecast", "sales.csv", "--target", "revenue", *flags)
    assert (status, result["forecast"][0]["date"][:7]) == (0, "2022-07")
    assert result["forecast"][0]["value"] == pytest.approx(30, abs=1)


@pytest.mark.parametrize(
    "flags",
    [
        ("--define", "water / cement"),
        ("--define", "ratio = water / sand"),
        ("--where", "__import__('os')"),
        ("--where", 'lab = "D"'),
        ("--terms", "water^2"),
        ("--base-level", "lab=D"),
        ("--base-level", "water=1"),
        ("--errors", "cluster"),
    ],
)
def test_mistake_is_one_line_that_names_the_flag(run_command, flags):
    status, _, message = run_command(*FIT, *flags)
    assert (status, message.count("\n")) == (2, 1)
    assert flags[0] in message
