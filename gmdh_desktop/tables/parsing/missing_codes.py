"""Numbers that stand for a missing value, such as -999, and words for a value under a detection limit."""

import re
from collections.abc import Sequence

import numpy as np

from gmdh_desktop.tables.parsing import keywords
from gmdh_desktop.tables.parsing.cells import ColumnChunk, iter_chunk_spans
from gmdh_desktop.tables.parsing.numerals import ParsedNumbers
from gmdh_engine.arrays import Floats
from gmdh_engine.i18n import TranslatableText, make_text

# Runs of nines, the 997 and 998 of surveys, 8888 and 7777, data loggers' 7999, the limits of int16,
# and netCDF's fill value.
_CODE = re.compile(
    r"-?(9+(\.9+)?|99+[78]|888+(\.8+)?|777+(\.7+)?|[67]999|3276[78]|9\.9692\d*e\+36|9\.9+e\+\d\d|1e\+(20|3\d))|-999\.25"
)
_MAX_CODES_PER_SIDE = 3
_MIN_MEASUREMENTS = 5
_MIN_VALUES_FOR_LIMIT = 10


def describe_missing_codes(name: str, codes: Sequence[str]) -> TranslatableText:
    return make_text(
        "In “{column}”, these codes were read as missing values: {codes}.", column=name, codes=codes
    )


def find_missing_codes(values: Floats) -> tuple[float, ...]:
    """Return the extreme `values` that have the digits of a code and lie apart from all measurements."""
    low_codes, measurements = _split_extreme_codes(values, np.fmin)
    high_codes, measurements = _split_extreme_codes(measurements, np.fmax)
    if not low_codes and not high_codes:
        return ()
    measurements = measurements[~np.isnan(measurements)]
    codes = []
    # A value that only resembles a code is a measurement when the more extreme ones are judged.
    for code in (*reversed(low_codes), *reversed(high_codes)):
        if _is_missing_code(code, int(np.count_nonzero(values == code)), measurements):
            codes.append(code)
        else:
            measurements = np.append(measurements, code)
    return tuple(sorted(codes))


def _split_extreme_codes(values: Floats, extreme: np.ufunc) -> tuple[list[float], Floats]:
    codes: list[float] = []
    while len(values) and len(codes) < _MAX_CODES_PER_SIDE:
        value = float(extreme.reduce(values))
        # Seven digits absorb the error of a code that was stored as float32.
        if (value < 0) != (extreme is np.fmin) or not _CODE.fullmatch(f"{value:.7g}"):
            break
        codes.append(value)
        values = values[values != value]
    return codes, values


def _is_missing_code(code: float, cell_count: int, measurements: Floats) -> bool:
    if not len(measurements):
        return code <= -999
    low, high = float(measurements.min()), float(measurements.max())
    gap, value_range = low - code if code < 0 else code - high, high - low
    if len(measurements) < _MIN_MEASUREMENTS:
        return code <= -99 and gap > value_range
    if code <= -99:
        return low >= 0 or gap > value_range * (0.25 if cell_count > 1 else 1)
    if code < 0:
        return low >= 0 and (cell_count > 1 or gap > value_range)
    is_price_list = np.mean(np.floor(measurements) % 10 == 9) > 0.5
    # Among varied values, a repeated maximum that stands apart is no coincidence.
    is_spike = cell_count > 2 and code >= 999 and len(np.unique(measurements[:1000])) > 20
    return code >= 99 and not is_price_list and gap > value_range * (0.5 if is_spike else 3)


def substitute_non_detects(chunks: Sequence[ColumnChunk], numbers: ParsedNumbers) -> None:
    """Give cells such as “<LOD” a limit: the lowest stated one, else the lowest of many values, else 0.

    As gaps they would be filled with a typical value. “ND” may also mean “no data”, so it counts only if the
    column states a limit or its distribution is cut off at one.
    """
    values, limit_rows = numbers.values, numbers.bound_rows.get("<")
    if not np.isnan(values).any():
        return
    mask, possible_mask = np.zeros(len(values), bool), np.zeros(len(values), bool)
    for span, chunk in iter_chunk_spans(chunks):
        if chunk.text and np.isnan(values[span]).any():
            shapes, codes = chunk.factorize_shapes()
            texts = list(map(keywords.normalize_text, shapes))
            mask[span] = np.array([keywords.NOT_DETECTED.fullmatch(text) is not None for text in texts])[
                codes
            ]
            possible_mask[span] = np.array([text in keywords.POSSIBLY_NOT_DETECTED for text in texts])[codes]
    if not (mask | possible_mask).any():
        return
    measurements = values[values > 0]
    if limit_rows or mask.any() or _is_left_censored(values, int(np.count_nonzero(possible_mask))):
        if not limit_rows and len(measurements) < _MIN_VALUES_FOR_LIMIT:
            limit = 0.0
        else:
            limit = float((values[np.concatenate(limit_rows)] if limit_rows else measurements).min())
        values[mask | possible_mask] = limit
        numbers.bound_rows.setdefault("<" if limit else "0", []).append(np.flatnonzero(mask | possible_mask))


def _is_left_censored(values: Floats, censored_count: int) -> bool:
    """Return whether the density above the lowest value predicts about `censored_count` values below it."""
    measurements = values[~np.isnan(values)]
    if len(measurements) < _MIN_VALUES_FOR_LIMIT:
        return False
    low, quartile, median = np.quantile(measurements, [0, 0.25, 0.5])
    if not 0 < low < min(quartile, 0.6 * median):
        return False
    expected_count = len(measurements) / 4 * low / (quartile - low)
    return bool(censored_count > 2 and 0.35 < censored_count / expected_count < 5)
