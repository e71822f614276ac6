"""Parsing of durations and times of day, such as 1:30, 26:05:10.5 and 1 h 30 min."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from gmdh_desktop.tables.parsing.cells import ColumnChunk, get_byte_span, iter_chunk_spans
from gmdh_desktop.tables.parsing.string_buffers import parse_integers
from gmdh_engine.arrays import Floats

_CLOCK = re.compile(
    r"\s*(?P<minus>-)?(?:(?P<days>0{1,4})(?: days?,? |\.(?=00:00:)))?"
    r"(?P<first>0{1,6}):(?P<second>00)(?::(?P<third>00))?(?:[.,](?P<fraction>0{1,9}))?\s*"
)
_WITH_UNITS = re.compile(
    r"(?i)\s*(?P<minus>-)?(?:pt?)?(?:(?P<days>0{1,4})\s?(?:d|days?|д|дн|gün)\.?[\st]?)?"
    r"(?:(?P<hours>0{1,4})\s?(?:h|hrs?|hours?|ч|час\w*|год|sa|saat)\.?\s?)?"
    r"(?:(?P<minutes>0{1,4})\s?(?:m|mins?|minutes?|м|мин|хв|dk|dakika)\.?\s?)?"
    r"(?:(?P<seconds>0{1,4})\s?(?:s|secs?|seconds?|с|сек|sn)\.?)?\s*"
)
_SECONDS_PER_UNIT = {"days": 86_400, "hours": 3600, "minutes": 60, "seconds": 1}


@dataclass(frozen=True)
class DurationFormat:
    spans: dict[str, slice]
    sign: int


@lru_cache(maxsize=256)
def parse_duration_format(shape: str) -> DurationFormat | None:
    if "0" not in shape or not (match := _CLOCK.fullmatch(shape) or _WITH_UNITS.fullmatch(shape)):
        return None
    spans = {
        name: get_byte_span(match, name)
        for name, text in match.groupdict().items()
        if text and name != "minus"
    }
    return DurationFormat(spans, -1 if match["minus"] else 1)


def parse_durations(chunks: Sequence[ColumnChunk]) -> tuple[Floats, str]:
    """Return the durations, with NaN for other cells, and their unit.

    The unit is "h" if any cell has three fields or units; a cell with two is then in minutes and seconds.
    Otherwise it is that of the first field, which is unknown: 1:30 is 1.5 hours or minutes.
    """
    values = np.full(sum(chunk.size for chunk in chunks), np.nan)
    has_three_fields = np.zeros(len(values), bool)
    for span, chunk in iter_chunk_spans(chunks):
        for duration_format, row_indices, byte_matrix in chunk.group_by_format(parse_duration_format):
            spans = duration_format.spans
            fields = {name: parse_integers(byte_matrix[:, field_span]) for name, field_span in spans.items()}
            sexagesimal_fields = [fields[name] for name in ("second", "third") if name in fields]
            total: Floats = np.zeros(len(row_indices)) + fields.get("first", 0)
            for field_values in sexagesimal_fields:
                total = np.where(field_values < 60, total * 60 + field_values, np.nan)
            if "fraction" in fields:
                total += fields["fraction"] / 10 ** (spans["fraction"].stop - spans["fraction"].start)
            for name in fields.keys() & _SECONDS_PER_UNIT.keys():
                total += fields[name] * _SECONDS_PER_UNIT[name]
            values[span][row_indices] = duration_format.sign * total
            has_three_fields[span][row_indices] = "third" in fields or "first" not in fields
    return (values / 3600, "h") if has_three_fields.any() else (values / 60, "")
