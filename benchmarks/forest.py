"""Automatic's classifier compared with a default random forest, on public tables."""

import time
from functools import partial

import numpy as np
from classification import DATASETS, cross_validate, fit_engine, load_dataset
from sklearn import datasets
from sklearn.ensemble import RandomForestClassifier
from timing import print_header, print_row

import gmdh_engine as ge

MAX_ROWS = 1500
# In the format of `DATASETS`.
CURVED_DATASETS = (
    ("MASS", "fgl", "type", []),
    ("MASS", "biopsy", "class", ["ID"]),
    ("MASS", "synth.te", "yc", []),
    ("DAAG", "spam7", "yesno", []),
    ("modeldata", "mlc_churn", "churn", ["state"]),
    ("modeldata", "cells", "class", ["case"]),
    ("modeldata", "parabolic", "class", []),
    ("modeldata", "hpc_data", "class", []),
    ("ISLR", "Auto", "origin", ["name"]),
    ("dslabs", "olive", "area", ["region"]),
)


def iter_tables():
    """Yield (name, X, y), with at most `MAX_ROWS` rows."""
    tables = [(dataset[1], load_dataset(*dataset)) for dataset in (*DATASETS, *CURVED_DATASETS)]
    for name in ("iris", "wine", "breast_cancer", "digits"):
        tables.append((name, getattr(datasets, f"load_{name}")(return_X_y=True)))
    for name, (X, y) in tables:
        row_indices = np.random.default_rng(0).permutation(len(y))[:MAX_ROWS]
        yield name, X[row_indices], y[row_indices]


def fit_forest(X, y):
    return RandomForestClassifier(random_state=0).fit(X, y).predict_proba


def compare_accuracy():
    print_header(["Table", "Rows x inputs", "Classes", "Forest, %", "Automatic, %", "CPU seconds"])
    accuracies = []
    for name, X, y in iter_tables():
        forest_accuracy, start = cross_validate(fit_forest, X, y)[0], time.process_time()
        accuracies.append((forest_accuracy, cross_validate(partial(fit_engine, ge.Auto()), X, y)[0]))
        figures = (f"{value:.1f}" for value in (*accuracies[-1], time.process_time() - start))
        print_row(name, f"{len(y):,} x {X.shape[1]}", y.max() + 1, *figures)
    print_row("Mean", "", "", *(f"{value:.1f}" for value in np.mean(accuracies, axis=0)), "")


if __name__ == "__main__":
    compare_accuracy()
