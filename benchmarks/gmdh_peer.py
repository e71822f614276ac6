"""Times the gmdh package for comparison. It requires numpy < 2, so it runs in a separate interpreter.

Set GMDH_PEER_PYTHON to that interpreter. This file is both the caller's helper and the subprocess script.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from timing import format_seconds, measure_best_time, print_header, print_row

# Engine options that reproduce the package's defaults.
PEER_DEFAULTS = {"split": "tail", "test_size": 0.5, "p_average": 1, "limit": 0.0, "refit": False}
_COMPARED_ROW_COUNT = 200


def run_peer(X, y, method):
    """Return the package's fit time and its predictions for the first rows, using the options of `method`."""
    if not (python := os.environ.get("GMDH_PEER_PYTHON")):
        sys.exit("Set GMDH_PEER_PYTHON to an interpreter that has gmdh 1.0.3.")
    criterion = method.criterion
    settings = {
        "method": type(method).__name__,
        "criterion": criterion if isinstance(criterion, str) else vars(criterion),
        "options": {"limit": method.limit} | ({"k_best": method.k_best} if hasattr(method, "k_best") else {}),
    }
    with tempfile.TemporaryDirectory() as directory:
        data_path = Path(directory) / "data.npz"
        np.savez(data_path, X=X, y=y)
        output = subprocess.check_output([python, __file__, data_path, json.dumps(settings)], text=True)
    elapsed, predictions = json.loads(output)
    return elapsed, np.array(predictions)


def print_comparison_header():
    print_header(["Work", "gmdh 1.0.3", "Ours", "Times faster", "Must", "Aim", "Same answer"])


def compare_method(label, X, y, method, required_speedup, target_speedup):
    """Print one comparison row. Return the package's time and whether the predictions match."""
    import gmdh_engine as ge

    peer_time, peer_predictions = run_peer(X, y, method)
    elapsed, result = measure_best_time(lambda: ge.fit(X, y, method), repeats=30, time_budget=1.0)
    results_match = np.allclose(
        result.model.predict(X[:_COMPARED_ROW_COUNT]), peer_predictions, rtol=0, atol=1e-5 * y.std()
    )
    speedup = f"{peer_time / elapsed:,.{int(peer_time < 10 * elapsed)}f}x"
    print_row(
        label,
        format_seconds(peer_time),
        format_seconds(elapsed),
        speedup,
        required_speedup,
        target_speedup,
        "yes" if results_match else "NO",
    )
    return peer_time, results_match


def _fit_with_peer(data, settings):
    import gmdh

    criterion = settings["criterion"]
    if isinstance(criterion, str):
        criterion = gmdh.Criterion(gmdh.CriterionType[criterion.upper()])
    else:
        first, second = (gmdh.CriterionType[criterion.pop(name).upper()] for name in ("first", "second"))
        pair_class = gmdh.ParallelCriterion if "alpha" in criterion else gmdh.SequentialCriterion
        criterion = pair_class(first, second, **criterion)
    X, y, model_class = data["X"], data["y"], getattr(gmdh, settings["method"])
    elapsed, model = measure_best_time(
        lambda: model_class().fit(X, y, criterion=criterion, n_jobs=2, **settings["options"]),
        repeats=3,
        time_budget=1.0,
    )
    return elapsed, np.asarray(model.predict(X[:_COMPARED_ROW_COUNT])).tolist()


if __name__ == "__main__":
    print(json.dumps(_fit_with_peer(np.load(sys.argv[1]), json.loads(sys.argv[2]))))
