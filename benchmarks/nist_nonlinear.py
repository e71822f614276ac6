"""`ge.Formula` on NIST's certified nonlinear regressions: `python benchmarks/nist_nonlinear.py DIRECTORY`.

DIRECTORY holds one CSV per problem, with the target in column "y", and `certified.json`: a list of objects
with `name`, `formula`, `rss` and `parameters` (name to `far_start`, `value` and `standard_error`).
"""

import json
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np
from timing import format_seconds, print_header, print_row

import gmdh_engine as ge

RSS_TOLERANCE = 1e-6
PARAMETER_TOLERANCE = 1e-3


def check_fit(directory: Path, case: dict[str, Any], start: dict[str, float]) -> tuple[bool, bool, float]:
    """Return (the RSS is certified, so are all values and standard errors, CPU seconds)."""
    table = np.genfromtxt(directory / f"{case['name']}.csv", delimiter=",", names=True)
    names = [name for name in table.dtype.names or () if name != "y"]
    X, y = np.column_stack([table[name] for name in names]), table["y"]
    start_time = time.process_time()
    model = ge.fit(X, y, ge.Formula(case["formula"], start=start), names=names).model
    seconds = time.process_time() - start_time
    assert isinstance(model, ge.ParametricModel)
    statistics = ge.compute_parameter_statistics(ge.make_problem(X, y), model)
    # Lanczos1 has residuals of 1e-13, which double precision resolves to about three digits.
    rounding_error = 2 * np.finfo(float).eps * np.sqrt(case["rss"] * (y @ y))
    actual = [
        (statistics.parameters[n].value, statistics.parameters[n].standard_error or 0)
        for n in case["parameters"]
    ]
    expected = [(entry["value"], entry["standard_error"]) for entry in case["parameters"].values()]
    return (
        abs(statistics.rss - case["rss"]) <= RSS_TOLERANCE * case["rss"] + rounding_error,
        np.allclose(actual, expected, rtol=PARAMETER_TOLERANCE + rounding_error / case["rss"], atol=0),
        seconds,
    )


def main(directory: Path) -> None:
    print_header(
        [
            "Problem",
            "Far start: RSS",
            "Values and errors",
            "Time",
            "No start: RSS",
            "Values and errors",
            "Time",
        ]
    )
    totals = np.zeros(4, dtype=int)
    for case in json.loads((directory / "certified.json").read_text()):
        far_start = {name: entry["far_start"] for name, entry in case["parameters"].items()}
        cells, checks = [], []
        for start in (far_start, {}):
            *passed, seconds = check_fit(directory, case, start)
            checks += passed
            cells += [*("yes" if check else "no" for check in passed), format_seconds(seconds)]
        totals += np.array(checks, dtype=int)
        print_row(case["name"], *cells)
    print_row("Total", *map(str, totals[:2]), "", *map(str, totals[2:]), "")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
