"""Writes a project file of the current format version, and its expected values, to projects/versions."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
from factories import (
    EDGE_CASE_NAMES,
    MODEL_KINDS,
    VOTING_MODEL_KINDS,
    make_edge_case_run,
    make_edge_case_table,
    make_run,
    make_table,
)
from translations import extract_messages

import gmdh_engine as ge
from gmdh_desktop.config import ForecastOptions, RunConfig
from gmdh_desktop.projects.archive import save_project
from gmdh_desktop.projects.migrations import FORMAT_VERSION
from gmdh_desktop.projects.project import Project
from gmdh_desktop.tables.reader import read_pasted
from gmdh_desktop.workflow.assessing import apply_cutoff, assess
from gmdh_desktop.workflow.forecast import run_forecast
from gmdh_desktop.workflow.predicting import predict_table
from gmdh_desktop.workflow.run import Run

VERSIONS_DIRECTORY = Path(__file__).parent / "projects" / "versions"


def collect_snapshot_values(run_result):
    """Return the values that a reloaded result must reproduce. Predictions are recomputed."""
    if not isinstance(run_result, Run):
        model = run_result.result.model
        return [
            *run_result.values,
            *run_result.upper,
            *model.predict(run_result.inputs),
            run_result.backtest.error,
        ]
    predictions = predict_table(run_result, run_result.table)
    secondary_values = (
        predictions.upper if predictions.probabilities is None else predictions.probabilities[:, 0]
    )
    return [
        *predictions.values[:8],
        *secondary_values[:8],
        run_result.accuracy.error,
        len(run_result.result.levels),
    ]


def iter_runs():
    yield from map(make_edge_case_run, MODEL_KINDS | VOTING_MODEL_KINDS)
    yield apply_cutoff(make_edge_case_run("two classes"), 0.3)
    table = make_edge_case_table()
    for method in (
        ge.Combi(criterion=ge.Parallel()),
        ge.Multi(criterion=ge.Sequential()),
        ge.BestSubset(score="cv"),
        ge.Backward(),
        ge.Stepwise(),
        ge.LeastSquares(intercept=False),
        ge.Bagging(base=ge.Combi(), bags=5),
        ge.Bagging(base=ge.Auto(), bags=2),
        ge.Committee(members=(ge.Combi(), ge.Mia())),
    ):
        yield make_run(table, method, forced=EDGE_CASE_NAMES[:1], excluded_rows=(3,))
    rows = "".join(
        f"S{a};{a};{b};{str(2 * a**1.5 / b).replace('.', ',')}\n" for a in range(1, 9) for b in (2, 3, 7)
    )
    yield make_run(read_pasted(f"Title\n\nid;a;b;y\n{rows}S9;oops;1;1\n"), ge.Auto())


def iter_forecasts():
    rng = np.random.default_rng(0)
    for unit, period_count, season_length in (("M", 60, 12), ("W", 130, 52)):
        time, price = np.arange(period_count), rng.uniform(1, 2, period_count)
        sales = (
            90
            + time / 2
            + 20 * np.sin(2 * np.pi * time / season_length)
            - 30 * price
            + rng.normal(size=period_count)
        )
        dates = np.datetime64("2020-01", unit) + time.astype(f"m8[{unit}]")
        table = make_table({"when": dates, "price": price, "sales": sales})
        options = ForecastOptions(horizon=2, future={"price": (1.5, 1.6)})
        setup = RunConfig("sales", ("price",), "forecast", forecasting=options)
        yield run_forecast(table, setup)
        for method in (ge.LeastSquares(), ge.Mia()):
            yield run_forecast(
                table, replace(setup, method=method, forecasting=replace(options, difference="none"))
            )


if __name__ == "__main__":
    path = VERSIONS_DIRECTORY / f"{FORMAT_VERSION}.gmdh"
    assert not path.exists(), f"{path} exists; the fixture of a released version must not be regenerated"
    outcomes = (*(assess(run, hold_out=True) for run in iter_runs()), *iter_forecasts())
    save_project(Project(outcomes[0].table, outcomes[0].setup, outcomes, 0), path)
    figures = (json.dumps(np.array(collect_snapshot_values(run_result)).tolist()) for run_result in outcomes)
    path.with_suffix(".json").write_text("[\n" + ",\n".join(figures) + "\n]\n")
    templates = json.dumps(sorted(extract_messages()), ensure_ascii=False, indent=0)
    path.with_suffix(".messages.json").write_text(templates + "\n", encoding="utf-8")
