"""Selects the few inputs over which the dictionary is built."""

import numpy as np

from gmdh_engine.arrays import Floats
from gmdh_engine.laws.solver import compute_orthonormal_rows

MAX_INPUT_COUNT = 10


def select_inputs(X: Floats, y: Floats) -> list[int]:
    """Return the ascending indices of distinct, non-constant columns of `X`.

    Up to `MAX_INPUT_COUNT` columns, and as many indicators, are all kept. Otherwise `MAX_INPUT_COUNT`
    columns are added by forward selection of a cubic in each, against the ranks of `y` and of `|y|`.
    Ranks make a product of powers nearly additive.
    """
    varying = np.flatnonzero(X.min(axis=0) < X.max(axis=0))
    columns = (
        np.sort(varying[np.unique(X[:, varying], axis=1, return_index=True)[1]]) if len(varying) else varying
    )
    numeric_count = int((~np.isin(X[:, columns], (0, 1)).all(axis=0)).sum())
    if numeric_count <= MAX_INPUT_COUNT and len(columns) <= 2 * MAX_INPUT_COUNT:
        return list(columns.tolist())
    ranks = _compute_ranks(X[:, columns].T)
    features = np.stack([ranks, ranks**2, ranks**3][: 1 if len(y) < 60 else 3], axis=1)
    features -= features.mean(axis=2, keepdims=True)
    residuals = _compute_ranks(np.array([y, np.abs(y)]))
    selected: list[int] = []
    for _ in range(MAX_INPUT_COUNT):
        grams = features @ features.transpose(0, 2, 1) + 1e-8 * np.eye(features.shape[1])
        products = features @ residuals.T
        gains = (products * np.linalg.solve(grams, products)).sum(axis=1) @ (
            1 / ((residuals**2).sum(axis=1) + 1e-9)
        )
        gains[selected] = -np.inf
        selected.append(int(gains.argmax()))
        basis = compute_orthonormal_rows(features[selected[-1]])
        residuals -= (residuals @ basis.T) @ basis
        features -= (features @ basis.T) @ basis
    return sorted(columns[selected].tolist())


def _compute_ranks(rows: Floats) -> Floats:
    """Return the centered mid-ranks of each row, within ±1."""
    ranks = np.empty(rows.shape)
    for result, row, ordered in zip(ranks, rows, np.sort(rows, axis=1), strict=True):
        result[:] = (np.searchsorted(ordered, row) + np.searchsorted(ordered, row, side="right")) / len(
            row
        ) - 1
    return ranks
