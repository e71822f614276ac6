"""The user's own formula from the command line: JSON, columns of every kind, projects and exports."""

import json
from datetime import date, timedelta

import numpy as np
import pytest

import gmdh_engine as ge
from gmdh_desktop.cli.main import main
from gmdh_desktop.cli.methods import build_method
from gmdh_desktop.cli.parser import build_parser


@pytest.fixture
def gmdh(capsys, tmp_path, monkeypatch):
    """Runs a command beside "enzyme.csv", where Vmax is 150 for "control" and 210 for "treated"."""
    monkeypatch.chdir(tmp_path)
    rng = np.random.default_rng(0)
    lines = ["day,substrate level,state,pH,rate"]
    for index, level in enumerate(rng.uniform(0.02, 1.1, 36).round(3)):
        state, v_max = ("treated", 210) if index % 3 else ("control", 150)
        acidity = "" if index < 2 else round(rng.uniform(6, 8), 2)
        rate = v_max * level / (0.06 + level) + rng.normal(0, 1)
        lines.append(f"{date(2024, 1, 1) + timedelta(days=index)},{level},{state},{acidity},{rate:.2f}")
    (tmp_path / "enzyme.csv").write_text("\n".join(lines))

    def run_command(*arguments, status=0):
        assert main([*arguments, "--language", "en"]) == status, capsys.readouterr().err
        return capsys.readouterr()

    return run_command


FIT = ("fit", "enzyme.csv", "--target", "rate")
FORMULA = 'if(state = "treated", V1, V0) * [substrate level] / (Km + [substrate level])'


def test_json_has_parameters_and_uses_only_the_named_columns(gmdh):
    output = json.loads(gmdh(*FIT, "--formula", FORMULA, "--start", "Km=5", "V0=1", "--json").out)
    assert output["rows_used"] == 36  # The empty pH cells cost no row.
    assert output["rss"] == pytest.approx(33, rel=0.5)
    assert output["unseen_rows"]["error"] < 1.5
    for name, expected in {"V1": 210, "V0": 150, "Km": 0.06}.items():
        estimate = output["parameters"][name]
        assert estimate["lower"] < estimate["value"] < estimate["upper"]
        assert estimate["value"] == pytest.approx(expected, abs=3 * estimate["standard_error"])


def test_unticked_and_date_columns_are_not_taken_for_parameters(gmdh):
    arguments = (
        "--inputs",
        "state",
        "--squares",
        "--formula",
        "a + b * pH + c * day",
        "--no-check",
        "--json",
    )
    assert list(json.loads(gmdh(*FIT, *arguments).out)["parameters"]) == ["a", "b", "c"]


def test_curve_with_fixed_and_bounded_parameters(gmdh):
    arguments = ("--curve", "michaelis-menten", "substrate level", "--fix", "Vmax=200", "--bound", "Km=0.5:")
    formula = gmdh(*FIT, *arguments, "--no-check").out.splitlines()[0]
    assert formula == "rate = 200·substrate level/(0.5 + substrate level)"


@pytest.mark.parametrize("extra_arguments", [(), ("--bags", "3")], ids=["single", "bagged"])
def test_saved_project_predicts_and_exports(gmdh, tmp_path, extra_arguments):
    printed = gmdh(*FIT, "--formula", FORMULA, *extra_arguments, "--no-check", "--save", "run.gmdh").out
    formula = gmdh("formula", "run.gmdh").out.strip()
    assert "if([state = treated], " in formula
    assert printed.startswith(formula)
    for name in ("report.html", "book.xlsx"):
        gmdh("export", "run.gmdh", name)
    assert "Km" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_stepwise_keeps_its_start_flag():
    arguments = build_parser().parse_args([*FIT, "--method", "stepwise", "--start", "full"])
    assert build_method(arguments) == ge.Stepwise(start="full")


def test_law_search_lists_alternatives(gmdh):
    arguments = ("--inputs", "substrate level", "--method", "laws", "--no-thorough", "--no-check", "--json")
    alternatives = json.loads(gmdh(*FIT, *arguments).out)["alternatives"]
    assert len(alternatives) > 1
    assert np.all(np.diff([entry["complexity"] for entry in alternatives]) > 0)
    assert np.all(np.diff([entry["error"] for entry in alternatives]) < 0)
    assert "substrate level" in alternatives[-1]["formula"]


@pytest.mark.parametrize(
    ("arguments", "phrase"),
    [
        (("--formula", "a * (pH + 1"), "At character 5"),
        (("--formula", 'a * (state = "treatd")'), "never “treatd”"),
        (("--formula", "a * rate + pH"), "target"),
        (("--formula", "a * pH", "--start", "a"), "--start needs"),
        (("--formula", "a * pH", "--bound", "a=1"), "--bound needs"),
        (("--formula", "a * pH", "--fix", "a=one"), "needs a number"),
        (("--formula", "a * pH", "--method", "combi"), "not both"),
        (("--curve", "spline", "pH"), "michaelis-menten"),
        (("--start", "a=1"), "--formula"),
    ],
)
def test_invalid_flags_exit_with_one_line(gmdh, arguments, phrase):
    assert phrase in gmdh(*FIT, *arguments, status=2).err.splitlines()[-1]
