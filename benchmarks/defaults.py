"""The time of `gmdh fit` and `gmdh predict` with default settings, beside their peers.

Every command runs in a fresh process on a generated table. Pass words to run only the cases that contain one.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from timing import format_seconds, print_header, print_row

GMDH = ("-m", "gmdh_desktop.cli.main")
FOREST = """
import pandas as pd
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor
from sklearn.model_selection import KFold, cross_val_predict
X = pd.read_csv("table.csv")
y = X.pop("y")
forest = RandomForestRegressor() if y.dtype == float else RandomForestClassifier()
cross_val_predict(forest.fit(X, y), X, y, cv=KFold(10 if len(y) < 100 else 5, shuffle=True))
"""
READ = "import pandas as pd; pd.read_csv('table.csv')"
READ_AND_WRITE = "import pandas as pd; pd.read_csv('table.csv').to_csv('copy.csv', index=False)"
PEER_NAMES = {FOREST: "random forest", READ: "read_csv", READ_AND_WRITE: "read_csv and to_csv"}
FIT = ("fit", "table.csv", "--target", "y")
FIT_COMBI = (*FIT, "--method", "combi")
# Name, the arguments of `make_table`, the command, and the peer's source code.
CASES = (
    ("60 x 8, a number", (60, 8), FIT, FOREST),
    ("60 x 8, 10 classes", (60, 8, 10), FIT, FOREST),
    ("5,000 x 10, 2 classes", (5000, 10, 2), FIT, FOREST),
    ("5,000 x 10, 10 classes", (5000, 10, 10), FIT, FOREST),
    ("2,000 x 10, 50 classes", (2000, 10, 50), FIT, FOREST),
    ("500 x 10, 20 bags", (500, 10), (*FIT, "--bags", "20"), None),
    ("500 x 10, COMBI with squares and products", (500, 10), (*FIT_COMBI, "--squares", "--products"), None),
    ("2,000 x 10, COMBI with 200 category values", (2000, 10, 0, 200), FIT_COMBI, None),
    ("1,000,000 x 20, COMBI", (1_000_000, 20), FIT_COMBI, READ),
    (
        "1,000,000 x 20, predict",
        (1_000_000, 20),
        ("predict", "model.gmdh", "table.csv", "--out", "scored.csv"),
        READ_AND_WRITE,
    ),
)


def make_table(row_count, input_count, class_count=0, level_count=0):
    """Return a table whose target has six linear effects and one interaction."""
    rng = np.random.default_rng(0)
    X = rng.normal(size=(row_count, input_count))
    y = X[:, :6] @ (3 / np.arange(1, 7)) + 0.5 * X[:, 0] * X[:, 1] + rng.normal(size=row_count)
    table = pd.DataFrame((X + 10).round(3)).add_prefix("x")
    if level_count:
        codes = rng.integers(level_count, size=row_count)
        table["site"], y = [f"site{code}x" for code in codes], y + rng.normal(size=level_count)[codes]
    if class_count:
        return table.assign(y=[f"c{code}x" for code in pd.qcut(y, class_count, labels=False)])
    return table.assign(y=y.round(3))


def measure_process(arguments, directory):
    """Return the CPU seconds, which Windows does not report for child processes, and the wall seconds."""
    cpu_start, wall_start = sum(os.times()[2:4]), time.perf_counter()
    subprocess.run([sys.executable, *arguments], cwd=directory, check=True, capture_output=True)
    return sum(os.times()[2:4]) - cpu_start, time.perf_counter() - wall_start


def run_cases(words, directory):
    print_header(["Case", "CPU", "Wall", "Peer", "Its CPU", "Its wall", "CPU ratio"])
    written_shape = None
    for name, shape, command, peer in CASES:
        if words and not any(word in name for word in words):
            continue
        if shape != written_shape:
            make_table(*shape).to_csv(directory / "table.csv", index=False)
            written_shape = shape
        if command[0] == "predict":
            make_table(1000, shape[1]).to_csv(directory / "small.csv", index=False)
            measure_process((*GMDH, "fit", "small.csv", *FIT_COMBI[2:], "--save", "model.gmdh"), directory)
        seconds, peer_cells = measure_process((*GMDH, *command), directory), [""] * 4
        if peer:
            peer_seconds = measure_process(("-c", peer), directory)
            ratio = f"{seconds[0] / peer_seconds[0]:.2f}" if peer_seconds[0] else ""
            peer_cells = [PEER_NAMES[peer], *map(format_seconds, peer_seconds), ratio]
        print_row(name, *map(format_seconds, seconds), *peer_cells)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary_directory:
        run_cases(sys.argv[1:], Path(temporary_directory))
