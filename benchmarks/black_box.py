"""Test R² of Automatic on SRBench's tables with no known law, compared with SRBench's published results.

Usage: `python benchmarks/black_box.py DIRECTORY`. DIRECTORY holds `black-box/NAME.csv.gz`, each with a column
`target`, and `published/black-box.csv` with the columns `algorithm`, `dataset` and `r2_test`.
"""

import argparse
import math
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split
from timing import format_seconds, print_header, print_row

import gmdh_engine as ge

SEEDS = (23654, 15795, 860)  # The first three of SRBench's splits.
MAX_R2_DEFICIT = 0.15
MIN_UNEXPLAINED_FRACTION = 1e-4  # Keeps one almost exact fit from dominating the geometric mean.


class Measurement(NamedTuple):
    r2: float
    term_count: float
    cpu_seconds: float


def measure_split(X: np.ndarray, y: np.ndarray, seed: int) -> Measurement:
    X_train, X_test, y_train, y_test = train_test_split(X, y, train_size=0.75, random_state=seed)
    start = time.process_time()
    model = ge.fit(X_train, y_train, ge.Auto()).model
    cpu_seconds = time.process_time() - start
    return Measurement(r2_score(y_test, model.predict(X_test)), model.size, cpu_seconds)


def measure_table(path: Path, seeds: list[int]) -> Measurement:
    """Return the median of each figure over the splits of `seeds`."""
    frame = pd.read_csv(path)
    X, y = frame.drop(columns="target").to_numpy(float), frame["target"].to_numpy(float)
    return Measurement(*np.median([measure_split(X, y, seed) for seed in seeds], axis=0))


def compute_rmse_ratio(r2: float, reference_r2: float) -> float:
    return math.sqrt(max(1 - r2, MIN_UNEXPLAINED_FRACTION) / max(1 - reference_r2, MIN_UNEXPLAINED_FRACTION))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path)
    parser.add_argument("--seeds", type=int, nargs="+", default=SEEDS)
    parser.add_argument("--tables", default="*", help="a glob pattern of table names")
    arguments = parser.parse_args()
    published = pd.read_csv(arguments.directory / "published" / "black-box.csv").pivot(
        index="dataset", columns="algorithm", values="r2_test"
    )
    print_header(["Table", "R²", "Operon", "XGBoost", "Line", "RMSE / Operon", "Terms", "CPU time"])
    ratios, lagging_tables, measurements = [], [], []
    for path in sorted((arguments.directory / "black-box").glob(f"{arguments.tables}.csv.gz")):
        name = path.name.removesuffix(".csv.gz")
        operon_r2, xgboost_r2, linear_r2 = published.loc[name, ["Operon", "XGB", "Linear"]]
        measurements.append(measurement := measure_table(path, arguments.seeds))
        ratios.append(compute_rmse_ratio(measurement.r2, operon_r2))
        if measurement.r2 < max(xgboost_r2, linear_r2) - MAX_R2_DEFICIT:
            lagging_tables.append(name)
        print_row(
            name,
            *(f"{value:.3f}" for value in (measurement.r2, operon_r2, xgboost_r2, linear_r2, ratios[-1])),
            f"{measurement.term_count:g}",
            format_seconds(measurement.cpu_seconds),
        )
    median = Measurement(*np.median(measurements, axis=0))
    print_header(["Tables", "Median R²", "RMSE / Operon, geometric mean", "Median terms", "Median CPU time"])
    print_row(
        len(ratios),
        f"{median.r2:.3f}",
        f"{np.exp(np.log(ratios).mean()):.3f}",
        f"{median.term_count:g}",
        format_seconds(median.cpu_seconds),
    )
    print(f"\nOver {MAX_R2_DEFICIT} of R² behind XGBoost or a line: {', '.join(lagging_tables) or 'none'}")


if __name__ == "__main__":
    main()
