"""Factories of small tables and runs for tests."""

from dataclasses import replace

import numpy as np

import gmdh_engine as ge
from gmdh_desktop.config import Preparation
from gmdh_desktop.tables.table import Column, Table
from gmdh_desktop.workflow.run import fit_table
from gmdh_desktop.workflow.setup import suggest_setup

EDGE_CASE_NAMES = ("=1+1", "<b>x", 'Масса "г"', "class", "a\\b_c%")


def make_column(name, values, kind=None):
    values = np.asarray(values)
    if values.dtype.kind == "M":
        return Column(name, "date", values.astype("M8[s]"))
    if values.dtype.kind != "U":
        return Column(name, "number", values.astype(float))
    levels = sorted(set(values.tolist()) - {""})
    codes = [levels.index(value) if value else -1 for value in values.tolist()]
    return Column(name, kind or "category", np.array(codes, np.int32), tuple(levels))


def make_table(columns, labels=()):
    table_columns = (
        make_column(name, cells, "label" if name in labels else None) for name, cells in columns.items()
    )
    return Table(tuple(table_columns), name="test.csv")


def make_run(table, method=None, target=None, preparation=None, **overrides):
    setup = replace(
        suggest_setup(table, target),
        method=method or ge.LeastSquares(),
        preparation=Preparation(**preparation or {}),
        **overrides,
    )
    return fit_table(table, setup)


def make_edge_case_table(class_count=0, row_count=90, seed=0):
    """Return a table with every column type, missing values, nonlinear effects and names that need
    escaping.
    """
    rng = np.random.default_rng(seed)
    a, b, c = rng.uniform(1, 5, (3, row_count))
    category = rng.choice(['"wet"', "=A1", "глина"], row_count)
    days = rng.integers(0, 400, row_count)
    y = (
        20
        + a * b
        + 6 * np.maximum(c - 3, 0)
        + 3 * (category == "=A1")
        + days / 100
        + rng.normal(0, 0.4, row_count)
    )
    c[::6] = np.nan
    if class_count:
        noisy = y + rng.normal(0, 1.5, row_count)
        y = np.array(["<low>", "mid's", '"top"'])[np.argsort(np.argsort(noisy)) * class_count // row_count]
    cells = (a, b, c, category, np.datetime64("2024-01-01") + days.astype("m8[D]"))
    return make_table(dict(zip(EDGE_CASE_NAMES, cells, strict=True)) | {"@y": y})


NONLINEAR_TERMS = {"products": True, "squares": True, "logarithms": True, "roots": True, "ratios": True}
MODEL_KINDS = {
    "linear": (0, ge.LeastSquares(), {}),
    "built terms": (0, ge.Forward(score="aic"), NONLINEAR_TERMS),
    "log target": (0, ge.LeastSquares(), {"log_target": True, "reciprocals": True, "degree": 2}),
    "automatic": (0, ge.Auto(), {}),
    "network": (0, ge.Mia(), {}),
    "bagged networks": (0, ge.Bagging(base=ge.Ria(), bags=3), {}),
    "two classes": (2, ge.Combi(), {}),
    "three classes": (3, ge.Auto(), {}),
}
VOTING_MODEL_KINDS = {
    "bagged vote": (3, ge.Bagging(base=ge.Forward(), bags=4), {}),
    "consensus": (2, ge.Committee(members=(ge.Combi(), ge.LeastSquares(), ge.Ria()), voting="consensus"), {}),
}


def make_edge_case_run(kind):
    class_count, method, preparation = (MODEL_KINDS | VOTING_MODEL_KINDS)[kind]
    return make_run(
        make_edge_case_table(class_count), method, preparation=preparation, inputs=EDGE_CASE_NAMES
    )
