"""Detection of target leakage: an input that determines the target, such as the target in other units."""

import numpy as np

from gmdh_desktop.config import RunConfig
from gmdh_desktop.preprocessing.features import convert_to_numbers
from gmdh_desktop.preprocessing.preprocessor import Preprocessor
from gmdh_desktop.tables.table import Column, Table
from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.monitor import Monitor

_MAX_SAMPLE_ROWS = 2000
_MIN_ROWS = 12
_LEAKAGE_CORRELATION_THRESHOLD = 0.999


def detect_leakage(
    table: Table, setup: RunConfig, preprocessor: Preprocessor, row_indices: Ints, monitor: Monitor
) -> list[TranslatableText]:
    if len(preprocessor.features) == 1:  # A calibration curve is expected to correlate almost perfectly.
        return []
    sample_indices = row_indices[:: len(row_indices) // _MAX_SAMPLE_ROWS + 1]
    columns = {column.name: column for column in table.columns}

    def sample_column(name: str) -> Floats:
        return convert_to_numbers(Column(name, columns[name].kind, columns[name].values[sample_indices]))

    y = sample_column(setup.target)
    names = [
        feature.name
        for feature in monitor.iter_until_cancelled(preprocessor.features)
        if _is_leaking(sample_column(feature.name), y, feature.kind == "category", setup.task == "class")
    ]
    warning = make_text(
        "{names} alone gives “{target}” almost exactly. If it is worked out from the target, "
        "or is not known in advance, leave it out.",
        names=names,
        target=setup.target,
    )
    return [warning] if names else []


def _is_leaking(x: Floats, y: Floats, x_is_category: bool, y_is_class: bool) -> bool:
    finite = np.isfinite(x) & np.isfinite(y)
    x, y = x[finite], y[finite]
    if len(x) < _MIN_ROWS or x.min() == x.max() or y.min() == y.max():
        return False
    if x_is_category or y_is_class:
        order = np.argsort(x)
        same_x, same_y = np.diff(x[order]) == 0, np.diff(y[order]) == 0
        if (same_x & ~same_y).any():
            return False
        if x_is_category:
            return bool(same_x.mean() > 0.5)
        return bool(np.count_nonzero(~same_y) < len(np.unique(y)) <= len(x) / 4)
    return (
        max(_compute_abs_correlation(x, y), _compute_abs_correlation(_compute_ranks(x), _compute_ranks(y)))
        > _LEAKAGE_CORRELATION_THRESHOLD
    )


def _compute_ranks(values: Floats) -> Floats:
    return np.unique(values, return_inverse=True)[1].astype(np.float64)


def _compute_abs_correlation(x: Floats, y: Floats) -> float:
    x, y = x - x.mean(), y - y.mean()
    x, y = x / np.abs(x).max(), y / np.abs(y).max()
    return float(abs(x @ y) / np.sqrt((x @ x) * (y @ y)))
