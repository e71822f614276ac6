"""Loaders for the reference data and results in ../shared, which is outside the repository."""

import csv
import json
from functools import cache
from pathlib import Path

import numpy as np
import pytest

SHARED_DIRECTORY = Path(__file__).resolve().parents[2] / "shared"
REFERENCE_DIRECTORY = SHARED_DIRECTORY / "reference"
needs_shared = pytest.mark.skipif(
    not SHARED_DIRECTORY.is_dir(), reason="the ../shared reference directory is absent"
)


def load_expected_cases(name, key="cases"):
    """Return the list `key` of the expected-results file `name`; one skipped case if ../shared is absent."""
    if not SHARED_DIRECTORY.is_dir():
        return [pytest.param(None, marks=needs_shared)]
    return json.loads((REFERENCE_DIRECTORY / "expected" / name).read_text(encoding="utf-8"))[key]


@cache
def load_problem(name):
    """Return X, y and the predictor names of the problem `name` in problems.json."""
    spec = json.loads((REFERENCE_DIRECTORY / "problems.json").read_text(encoding="utf-8"))["problems"][name]
    with (REFERENCE_DIRECTORY / spec["file"]).open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if all(row.values())]
    y = np.array([row[spec["target"]] for row in rows])
    if spec["task"] != "classification":
        y = y.astype(float)
    if spec["task"] == "time_series":
        windows = np.lib.stride_tricks.sliding_window_view(y, spec["lags"] + 1)
        return windows[:, :-1].copy(), windows[:, -1].copy(), spec["predictors"]

    def read_cell(row, name):
        dummy = spec["dummies"].get(name)
        return float(row[dummy["column"]] == dummy["equals"] if dummy else row[name])

    return (
        np.array([[read_cell(row, name) for name in spec["predictors"]] for row in rows]),
        y,
        spec["predictors"],
    )
