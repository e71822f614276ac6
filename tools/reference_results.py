"""Write tests/engine/reference_results.json: the results of the gmdh package and of R on generated tables.

Run it with a Python that has gmdh 1.0.3 (3.11 or older, numpy < 2). `Rscript` must be on the PATH, with the
leaps package (on Debian: r-base-core and r-cran-leaps). It imports nothing from this project.
"""

import json
import subprocess
import tempfile
from pathlib import Path

import gmdh
import numpy as np

TOOLS_DIRECTORY = Path(__file__).resolve().parent
OUTPUT_PATH = TOOLS_DIRECTORY.parent / "tests" / "engine" / "reference_results.json"
PREDICTED_ROW_COUNT = 4
CRITERIA = [criterion.name.lower() for criterion in gmdh.CriterionType]
CRITERION_PAIRS = [
    {"first": "regularity", "second": "sym_stability", "alpha": 0.3},
    {"first": "stability", "second": "regularity", "top": 4},
]
GMDH_RUNS = [
    *(("Combi", {"criterion": criterion}) for criterion in (*CRITERIA, *CRITERION_PAIRS)),
    ("Combi", {"test_size": 0.3, "p_average": 3}),
    ("Combi", {"limit": 8.0}),
    ("Multi", {"k_best": 1}),
    ("Multi", {"k_best": 3, "p_average": 2, "criterion": "sym_regularity"}),
    *(
        (method, {"k_best": k_best, "polynomial": polynomial, "limit": 0.5})
        for method, k_best in (("Mia", 3), ("Ria", 2))
        for polynomial in ("linear", "linear_cov", "quadratic")
    ),
]


def generate_tables():
    """Return the tables by name, with the target in the last column."""
    rng = np.random.default_rng(12)
    sparse = rng.normal(size=(40, 6))
    correlated = rng.normal(size=(31, 7)).cumsum(axis=1) + 10
    curved = rng.uniform(-2, 2, (50, 4))
    signals = {
        "sparse": (sparse, sparse @ [2, 0, -1, 0, 0.4, 0]),
        "correlated": (correlated, correlated @ [0, 1.5, -1.5, 0, 0.6, 0, -0.3]),
        "curved": (curved, curved[:, 0] * curved[:, 1] + curved[:, 2] ** 2 + 2 * curved[:, 3]),
    }
    return {
        name: np.column_stack([X, signal + rng.normal(0, 0.7, len(X))]).round(2)
        for name, (X, signal) in signals.items()
    }


def build_criterion(criterion):
    if isinstance(criterion, str):
        return gmdh.Criterion(gmdh.CriterionType[criterion.upper()])
    first, second = (gmdh.CriterionType[criterion[key].upper()] for key in ("first", "second"))
    if "alpha" in criterion:
        return gmdh.ParallelCriterion(first, second, criterion["alpha"])
    return gmdh.SequentialCriterion(first, second, criterion["top"])


def run_gmdh(table, method, options):
    """Return the package's predictions for the first rows, and its sum of squared errors on all rows."""
    arguments = dict(options, criterion=build_criterion(options.get("criterion", "regularity")))
    if "polynomial" in arguments:
        arguments["polynomial_type"] = gmdh.PolynomialType[arguments.pop("polynomial").upper()]
    X, y = table[:, :-1], table[:, -1]
    predictions = np.asarray(getattr(gmdh, method)().fit(X, y, **arguments).predict(X))
    return {
        "predictions": [float(f"{value:.10g}") for value in predictions[:PREDICTED_ROW_COUNT]],
        "sse": float(f"{((predictions - y) ** 2).sum():.10g}"),
    }


def run_r(table):
    """Return (section, case) pairs from reference_results.R."""
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory) / "table.csv"
        np.savetxt(path, table, delimiter=",", fmt="%.2f")
        output = subprocess.check_output(
            ["Rscript", TOOLS_DIRECTORY / "reference_results.R", path], text=True
        )
    return [json.loads(line) for line in output.splitlines()]


def main():
    sections = {"tables": [], "gmdh": [], "leaps": [], "step": [], "lm": []}
    for name, table in generate_tables().items():
        sections["tables"].append({"table": name, "rows": table.tolist()})
        sections["gmdh"] += [
            {"table": name, "method": method, "options": options} | run_gmdh(table, method, options)
            for method, options in GMDH_RUNS
        ]
        for section, case in run_r(table):
            sections[section].append({"table": name} | case)
    blocks = (
        f'"{section}": [\n' + ",\n".join(map(json.dumps, cases)) + "\n]"
        for section, cases in sections.items()
    )
    OUTPUT_PATH.write_text("{\n" + ",\n".join(blocks) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
