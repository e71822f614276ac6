"""Display formats of table cells, percentages and error values."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from gmdh_engine.i18n import format_number, tr

_MIN_DISPLAYED_P_VALUE = 0.001
_MAX_FIXED_POINT_VALUE = 1e3


def format_table_cell(cell: Any, spec: str) -> str:
    """Format `cell` according to `spec`, an entry of `ReportTable.formats`."""
    if not spec or not isinstance(cell, float) or math.isnan(cell) or abs(cell) >= _MAX_FIXED_POINT_VALUE:
        return format_cell_text(cell)
    if spec == "p":
        return (
            f"< {format_number(_MIN_DISPLAYED_P_VALUE)}"
            if cell < _MIN_DISPLAYED_P_VALUE
            else format_number(cell, ".3f")
        )
    return format_number(cell, spec)


def format_percent(fraction: float) -> str:
    """Format `fraction` as a percentage. Only 0 and 1 (within 1e-12) are displayed as 0% and 100%."""
    percentage = min(max(100 * fraction, 0.1), 99.9) if 1e-12 < fraction < 1 - 1e-12 else 100 * fraction
    return tr("{value}%", value=round(float(percentage), 1))


def format_error_value(value: float) -> str:
    """Format `value` with three significant digits, the useful precision of an error estimate."""
    return format_number(float(f"{value:.3g}"))


def format_cell_text(cell: Any) -> str:
    if isinstance(cell, np.datetime64):
        return format_date_cell(cell)
    if cell is None or isinstance(cell, str):
        return cell or ""
    return "" if math.isnan(cell) else format_number(cell)


def format_date_cell(value: np.datetime64) -> str:
    return "" if np.isnat(value) else str(value.astype("M8[s]")).replace("T", " ").removesuffix(" 00:00:00")


def contains_text(cells: Iterable[Any]) -> bool:
    return any(isinstance(cell, str) and cell for cell in cells)
