"""Vectorized formatting of floats as strings that round-trip exactly."""

import numpy as np

from gmdh_engine.arrays import Floats

_MAX_DECIMALS, _MAX_DIGITS = 6, 15
_POWERS_OF_TEN = 10.0 ** np.arange(_MAX_DIGITS - 1, -1, -1)
_MIN_VECTORIZED_COUNT = 100


def format_floats(values: Floats, decimal: str) -> list[str]:
    """Format `values` with the separator `decimal`. NaN becomes an empty string."""
    text = _format_fixed_point(values) if len(values) >= _MIN_VECTORIZED_COUNT else None
    if text is None:
        text = ("\n".join(map(repr, values.tolist())) + "\n").replace(".0\n", "\n").replace("nan", "")
    return text.replace(".", decimal).split("\n")[:-1]


def _format_fixed_point(values: Floats) -> str | None:
    """Format `values`, one per line, about four times as fast as `repr`.

    Return None unless every value fits `_MAX_DIGITS` digits with `_MAX_DECIMALS` decimals.
    """
    is_present = ~np.isnan(values)
    magnitudes = np.where(is_present, np.abs(values), 0.0)
    if magnitudes.max() >= 10 ** (_MAX_DIGITS - _MAX_DECIMALS):
        return None
    scaled = np.rint(magnitudes * 10**_MAX_DECIMALS)
    if (scaled / 10**_MAX_DECIMALS != magnitudes).any():
        return None
    powers = _POWERS_OF_TEN[max(scaled.max(), 10**_MAX_DECIMALS) >= _POWERS_OF_TEN, None]
    prefixes = np.floor(scaled / powers)  # The leading digits of each value, for every prefix length.
    digits = prefixes.copy()
    digits[1:] -= 10 * prefixes[:-1]
    units_index = len(powers) - _MAX_DECIMALS - 1
    # Leading and trailing zeros become NUL bytes, which are removed at the end.
    digit_mask = np.vstack(
        [prefixes[:units_index] > 0, is_present, prefixes[units_index:-1] * powers[units_index:-1] < scaled]
    )
    characters = (digits.astype(np.uint8) + ord("0")) * digit_mask
    sign, point = (values < 0) * np.uint8(ord("-")), digit_mask[units_index + 1] * np.uint8(ord("."))
    newlines = np.full(len(values), ord("\n"), np.uint8)
    lines = np.vstack([sign, characters[: units_index + 1], point, characters[units_index + 1 :], newlines])
    return lines.T.tobytes().replace(b"\0", b"").decode()
