import json

import pytest

from gmdh_desktop.cli.main import main
from gmdh_desktop.examples import EXAMPLES, example_path


@pytest.fixture(scope="module")
def project_path(tmp_path_factory):
    """Runs 1 and 2 predict yield, linearly and quadratically. Run 3 predicts impurity."""
    path = str(tmp_path_factory.mktemp("project") / "reaction.gmdh")
    table_path = example_path(next(example for example in EXAMPLES if example.key == "reaction"))
    for flags in ("yield", "yield --squares --products", "impurity --products"):
        arguments = ["--target", *flags.split(), "--method", "least-squares", "--no-check"]
        assert main(["fit", str(table_path), *arguments, "--save", path, "--append", "--language", "en"]) == 0
    return path


@pytest.fixture
def run_optimize(project_path, capsys):
    def run_command(*arguments):
        capsys.readouterr()
        return main(["optimize", project_path, *arguments, "--language", "en"]), capsys.readouterr()

    return run_command


def test_example_recovers_its_simulated_optimum(run_optimize):
    answer = json.loads(run_optimize("--maximize", "yield", "--json")[1].out)
    assert answer["inputs"] == pytest.approx({"temperature": 84.7, "time": 66.9, "catalyst": 2.19}, rel=0.02)
    assert answer["objective"] == answer["predictions"]["yield"] == pytest.approx(83.9, abs=0.5)
    assert answer["runs"] == {"yield": 2, "impurity": 3}
    linear_answer = json.loads(run_optimize("--maximize", "yield", "--run", "1", "--json")[1].out)
    assert linear_answer["inputs"]["temperature"] > 90


def test_flags_constrain_the_answer(run_optimize):
    flags = (
        "--subject-to",
        "impurity <= 2",
        "--fix",
        "catalyst=2.2",
        "--bounds",
        "time=..55",
        "--conservative",
    )
    answer = json.loads(run_optimize("--maximize", "yield", *flags, "--json")[1].out)
    assert (answer["inputs"]["catalyst"], answer["inputs"]["time"]) == (2.2, 55)
    assert answer["intervals"]["impurity"]["upper"] == pytest.approx(2)
    assert answer["objective"] == pytest.approx(answer["intervals"]["yield"]["lower"])
    assert run_optimize("--hit", "impurity=3")[1].out.startswith("impurity = 3\n")


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        (("--subject-to", "yield > 99"), "No setting within the data meets: yield > 99"),
        (("--fix", "time=200"), "--extrapolate"),
        (("--fix", "time"), "--fix as NAME=VALUE"),
        (("--bounds", "time=a..b"), "--bounds needs a number"),
        (("--subject-to", "pressure < 1"), "no column “pressure”"),
        (("--run", "4"), "--run"),
    ],
)
def test_problem_is_one_line_with_status_2(run_optimize, flags, expected):
    status, output = run_optimize("--maximize", "yield", *flags)
    assert (status, output.out, output.err.count("\n")) == (2, "", 1)
    assert expected in output.err
