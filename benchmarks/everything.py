"""Times every method, criterion, export and project operation on inputs that were not used for tuning.

Each is timed through Python and the command line, with pandas and numpy on the same input as the baseline.
Pass input names to run only those: `python run.py python benchmarks/everything.py noise wide`.
"""

import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import psutil
from timing import format_seconds, make_synthetic_data, measure_best_time, print_header, print_row

import gmdh_engine as ge
from gmdh_desktop.exports.exporting import EXPORT_FORMATS, export
from gmdh_desktop.projects.archive import load_project, save_project
from gmdh_desktop.projects.project import Project
from gmdh_desktop.tables.reader import read_table
from gmdh_desktop.workflow.assessing import assess
from gmdh_desktop.workflow.planning import make_plan
from gmdh_desktop.workflow.predicting import predict_table
from gmdh_desktop.workflow.run import fit_table
from gmdh_desktop.workflow.setup import suggest_setup
from gmdh_engine.monitor import Monitor
from gmdh_engine.options import get_option_specs

# Row count, input count, true term count and the correlation of adjacent columns.
INPUTS = {
    "tiny": (50, 6, 3, 0.3),
    "ordinary": (1_000, 40, 11, 0.3),
    "wide": (200, 2_000, 5, 0.3),
    "long": (100_000, 50, 12, 0.3),
    "tenth": (100_000, 20, 7, 0.3),
    "million": (1_000_000, 20, 7, 0.3),
    "correlated": (1_000, 40, 11, 0.99),
    "noise": (1_000, 40, 0, 0.3),
    "categories": (10_000, 6, 3, 0.3),
}
RUN_TIMEOUT_SECONDS = 20.0
CRITERIA = next(spec.choices for spec in get_option_specs(ge.Combi) if spec.name == "criterion")


def write_input(name: str, path: Path) -> None:
    row_count, input_count, true_term_count, correlation = INPUTS[name]
    X, y, _ = make_synthetic_data(row_count, input_count, true_term_count, seed=909, correlation=correlation)
    frame = pd.DataFrame(X).add_prefix("x")
    if name == "categories":
        rng = np.random.default_rng(909)
        for level_count in (3, 12, 40, 150):
            codes = rng.integers(level_count, size=row_count)
            frame[f"kind{level_count}"] = [f"k{code}" for code in codes]
            y += rng.normal(size=level_count)[codes]
    frame.assign(y=y).round(5).to_csv(path, index=False)


def measure_command(*arguments: object) -> tuple[float, float]:
    """Return the wall time in seconds and the peak RSS in megabytes of a Python command, including
    start-up.
    """
    start, peak = time.perf_counter(), 0
    command_line = [sys.executable, *map(str, arguments)]
    process = psutil.Popen(command_line, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.005)
    if process.returncode:
        raise RuntimeError(f"Command {arguments} exited with status {process.returncode}")
    return time.perf_counter() - start, peak / 1e6


def time_call(function) -> str:
    return format_seconds(measure_best_time(function, repeats=2, time_budget=0.5)[0])


def time_method(table, method: ge.Method) -> str:
    """Return the measured time, followed by the application's cost estimate in parentheses."""
    setup = replace(suggest_setup(table), method=method)
    deadline = time.perf_counter() + RUN_TIMEOUT_SECONDS
    try:
        estimate = make_plan(table, setup).estimate
        monitor = Monitor(stop=lambda: time.perf_counter() > deadline)
        elapsed, run = measure_best_time(lambda: fit_table(table, setup, monitor), repeats=2, time_budget=0.5)
    except ge.InputError:
        return "refused"
    estimate_text = ("≤" if estimate.is_upper_bound else "") + format_seconds(estimate.seconds)
    return f"{'over ' if run.result.stopped else ''}{format_seconds(elapsed)} ({estimate_text})"


def measure_all_steps(path: Path) -> dict[str, str]:
    table, project = read_table(path), path.with_suffix(".gmdh")
    numbers = pd.read_csv(path).select_dtypes("number").to_numpy()
    measurements = {
        "bare `read_csv`": time_call(lambda: pd.read_csv(path)),
        "bare `lstsq`": time_call(lambda: np.linalg.lstsq(numbers[:, :-1], numbers[:, -1])),
        "read": time_call(lambda: read_table(path)),
    }
    measurements |= {key: time_method(table, method_class()) for key, method_class in ge.METHODS.items()}
    measurements["20 bags of combi"] = time_method(table, ge.Bagging(base=ge.Combi(), bags=20))
    measurements |= {
        f"combi, {name}": time_method(table, ge.Combi(criterion=name)) for name in list(CRITERIA)[1:]
    }
    run = fit_table(table, replace(suggest_setup(table), method=ge.Combi()))
    elapsed, run = measure_best_time(lambda: assess(run), repeats=1)
    measurements |= {
        "error on unseen rows": format_seconds(elapsed),
        "predict": time_call(lambda: predict_table(run, table)),
    }
    measurements |= {
        f"export {suffix}": time_call(partial(export, run, path.with_name(f"out{suffix}")))
        for suffix in EXPORT_FORMATS
    }
    measurements["save project"] = time_call(
        lambda: save_project(Project(table, run.setup, (run,), 0), project)
    )
    measurements["open project"] = time_call(lambda: load_project(project))
    gmdh = ("-m", "gmdh_desktop.cli.main")
    for title, arguments in {
        "bare `read_csv` as a command": ("-c", f"import pandas; pandas.read_csv({str(path)!r})"),
        "`gmdh inspect`": (*gmdh, "inspect", path),
        "`gmdh fit --method combi`": (*gmdh, "fit", path, "--target", "y", "--method", "combi"),
        "`gmdh predict`": (*gmdh, "predict", project, path, "--out", path.with_name("scored.csv")),
    }.items():
        elapsed, peak = measure_command(*arguments)
        measurements[title] = f"{format_seconds(elapsed)}, {peak:.0f} MB"
    return measurements


if __name__ == "__main__":
    names = sys.argv[1:] or list(INPUTS)
    with tempfile.TemporaryDirectory() as directory:
        columns = []
        for name in names:
            write_input(name, Path(directory, "input.csv"))
            columns.append(measure_all_steps(Path(directory, "input.csv")))
            print(f"{name} is done", file=sys.stderr)
    print_header(["Step", *(f"{name}, {INPUTS[name][0]:,} x {INPUTS[name][1]:,}" for name in names)])
    for step in columns[0]:
        print_row(step, *(column[step] for column in columns))
