"""Recovery of known laws: exact, with 1% noise, and with free constants.

    python benchmarks/laws.py DIRECTORY [--method auto|laws|quick] [--suite exact noisy engineering]

DIRECTORY holds `feynman.json`, `engineering-laws.json` and `strogatz/*.csv`; any of them may be absent.
`--peer rils-rols` or `--peer operon` runs that program instead, through `laws_peer.py` under `--peer-python`.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import least_squares
from timing import print_header, print_row

import gmdh_engine as ge
from gmdh_desktop.preprocessing.features import Feature
from gmdh_desktop.printers.text import TextPrinter
from gmdh_engine.laws import Laws

FUNCTIONS = {
    name: getattr(np, name)
    for name in ("sqrt", "exp", "sin", "cos", "tan", "tanh", "arcsin", "arccos", "log", "pi")
} | {"ln": np.log}
METHODS = {"auto": ge.Auto(), "laws": Laws(), "quick": Laws(thorough=False)}
NUMBER = re.compile(r"(?<![\w.])\d+\.?\d*(?:e[-+]?\d+)?|[⁰¹²³⁴-⁹]+")


@dataclass(frozen=True)
class Case:
    """A recovered law has a test RMSE up to `max_error` and prints up to `max_number_count` numbers."""

    name: str
    names: list[str]
    X: np.ndarray
    y: np.ndarray
    test_X: np.ndarray
    test_y: np.ndarray
    max_error: float
    max_number_count: float = np.inf


def evaluate_formula(
    formula: str, names: list[str], X: np.ndarray, parameters: dict[str, float]
) -> np.ndarray:
    """Evaluate a formula of a problem file, which is Python source and must be trusted."""
    return eval(formula, {"__builtins__": {}}, FUNCTIONS | parameters | dict(zip(names, X.T, strict=False)))


def load_problems(path: Path) -> list[dict]:
    return json.loads(path.read_text(encoding="utf-8")) if path.exists() else []


def make_generator(name: str, seed: int) -> np.random.Generator:
    return np.random.default_rng([seed, zlib.crc32(name.encode())])


def iter_physics_cases(directory: Path, noise: float, seed: int) -> Iterator[Case]:
    tables = []
    for problem in load_problems(directory / "feynman.json"):
        names, (low, high) = list(problem["ranges"]), np.array(list(problem["ranges"].values())).T
        X = make_generator(problem["name"], seed).uniform(low, high, (4000, len(names)))
        tables.append((problem["name"], names, X, evaluate_formula(problem["formula"], names, X, {})))
    for path in sorted(directory.glob("strogatz/*.csv")):
        table = np.random.default_rng(seed).permutation(np.loadtxt(path, delimiter=",", skiprows=1))
        tables.append((path.stem, ["x", "y"], table[:, 1:], table[:, 0]))
    for name, names, X, y in tables:
        count = len(y) * 3 // 4
        errors = (
            noise * np.sqrt(np.mean(y[:count] ** 2)) * make_generator(name, seed + 1000).normal(size=count)
        )
        max_error = y[count:].std() * np.sqrt(1e-5 if noise else 1e-12)
        yield Case(name, names, X[:count], y[:count] + errors, X[count:], y[count:], max_error)


def make_engineering_case(problem: dict, seed: int) -> Case:
    rng, formula, parameters = (
        make_generator(problem["name"], seed),
        problem["formula"],
        problem["parameters"],
    )
    names, (low, high) = (
        [*problem["ranges"], "irrelevant"],
        np.array([*problem["ranges"].values(), (1, 10)]).T,
    )
    X, test_X = (
        rng.uniform(low, high, (120, len(names))),
        rng.uniform(low, high + (high - low) / 2, (2000, len(names))),
    )
    y, test_y = (evaluate_formula(formula, names, rows, parameters) for rows in (X, test_X))
    noise = 0.02 * y.std()
    y = y + noise * rng.normal(size=len(y))

    def predict(multipliers: np.ndarray, rows: np.ndarray) -> np.ndarray:
        values = multipliers * list(parameters.values())
        return evaluate_formula(formula, names, rows, dict(zip(parameters, values, strict=True)))

    refitted = least_squares(lambda multipliers: predict(multipliers, X) - y, np.ones(len(parameters))).x
    max_error = max(noise, 3 * np.sqrt(np.mean((predict(refitted, test_X) - test_y) ** 2)))
    number_count = len(NUMBER.findall(formula)) + sum(
        word in parameters for word in re.findall(r"\w+", formula)
    )
    return Case(problem["name"], names, X, y, test_X, test_y, max_error, number_count + 2)


def fit_method(method: ge.Method, case: Case) -> tuple[np.ndarray, str, float]:
    start = time.process_time()
    model = ge.fit(case.X, case.y, method, names=case.names).model
    seconds = time.process_time() - start
    printer = TextPrinter([Feature(name, "number", 0, 0, 0) for name in case.names], digits=4)
    formula = printer.format_expression(model.build_assignments()[-1].expression).text
    return model.predict(case.test_X), formula, seconds


def fit_peer(arguments: argparse.Namespace, case: Case) -> tuple[np.ndarray, str, float]:
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, "case.npz")
        np.savez(path, X=case.X, y=case.y, test_X=case.test_X)
        script = Path(__file__).with_name("laws_peer.py")
        command = [arguments.peer_python, script, arguments.peer, path, str(arguments.peer_seconds)]
        output = json.loads(
            subprocess.run(command, capture_output=True, check=True, text=True).stdout.splitlines()[-1]
        )
    return np.array(output["predictions"]), output["formula"], output["seconds"]


def run_suite(
    cases: list[Case], fit: Callable[[Case], tuple[np.ndarray, str, float]], is_verbose: bool
) -> list[object]:
    recovered_count, times = 0, []
    for case in cases:
        predictions, formula, seconds = fit(case)
        ratio = np.sqrt(np.mean((predictions - case.test_y) ** 2)) / case.max_error
        is_recovered = ratio <= 1 and len(NUMBER.findall(formula)) <= case.max_number_count
        recovered_count += is_recovered
        times.append(seconds)
        if is_verbose or not is_recovered:
            status = "ok" if is_recovered else "MISS"
            print(f"{status:4} {case.name} {seconds:.2f} s, error/limit {ratio:.2g}: {formula[:200]}")
    return [
        f"{recovered_count} of {len(cases)}",
        *(f"{function(times):.2f}" for function in (np.median, np.max, np.sum)),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path)
    parser.add_argument("--method", choices=METHODS, default="auto")
    parser.add_argument(
        "--suite",
        nargs="+",
        choices=("exact", "noisy", "engineering"),
        default=["exact", "noisy", "engineering"],
    )
    parser.add_argument(
        "--only", nargs="+", default=[""], help="keep the problems whose name ends with one of these"
    )
    parser.add_argument("--step", type=int, default=1, help="keep every STEP-th problem")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--verbose", action="store_true", help="print the recovered laws too")
    parser.add_argument("--peer", choices=("rils-rols", "operon"))
    parser.add_argument("--peer-python", default=sys.executable)
    parser.add_argument("--peer-seconds", type=int, default=10)
    arguments = parser.parse_args()

    def fit(case: Case) -> tuple[np.ndarray, str, float]:
        return fit_peer(arguments, case) if arguments.peer else fit_method(METHODS[arguments.method], case)

    rows = []
    for suite in arguments.suite:
        if suite == "engineering":
            problems = load_problems(arguments.directory / "engineering-laws.json")
            cases = [make_engineering_case(problem, arguments.seed) for problem in problems]
        else:
            cases = list(iter_physics_cases(arguments.directory, 0.01 * (suite == "noisy"), arguments.seed))
        if cases := [case for case in cases[:: arguments.step] if case.name.endswith(tuple(arguments.only))]:
            rows.append([suite, *run_suite(cases, fit, arguments.verbose)])
    print_header(["Laws", "Recovered", "Median CPU s", "Longest", "Total"])
    for row in rows:
        print_row(*row)


if __name__ == "__main__":
    main()
