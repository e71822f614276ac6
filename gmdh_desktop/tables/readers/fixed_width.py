"""Fixed-width text, whose columns are aligned with spaces."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, zip_longest

from gmdh_desktop.tables.readers.ragged_rows import make_ragged_row_error
from gmdh_desktop.tables.structure.layout import Layout
from gmdh_desktop.tables.structure.row_profiles import is_number_or_date


def strip_comments(lines: list[str]) -> list[str]:
    """Blank out the leading # comment lines. The last one is kept, without its #, if it is the header."""
    comment_count = next((index for index, line in enumerate(lines) if not line.startswith("#")), 0)
    if not comment_count:
        return lines
    header_line, first_row = " " + lines[comment_count - 1][1:], lines[comment_count].split()
    is_header = len(header_line.split()) == len(first_row) and any(map(is_number_or_date, first_row))
    if not is_header and comment_count == 1 and len(lines[0].split()) == len(first_row):
        return lines  # The first column is named "#".
    return [*["\n"] * (comment_count - 1), header_line if is_header else "\n", *lines[comment_count:]]


def detect_column_boundaries(lines: list[str], head: list[list[str]], layout: Layout) -> list[int]:
    """Return the column boundaries, or [] if `lines` can be split on whitespace.

    Empty cells and spaces inside cells make the field counts differ, and require splitting by position.
    """
    if len({len(row) for row in head[layout.preamble_row_count :] if row}) < 2 or any(
        '"' in line or "\t" in line for line in lines
    ):
        return []
    return _find_boundaries(lines[layout.preamble_row_count :])


def split_fixed_width(
    lines: Iterable[str], boundaries: list[int], preamble_row_count: int
) -> Iterator[list[str]]:
    for index, line in enumerate(lines):
        if index < preamble_row_count:
            yield [line.strip()]
            continue
        if any(line[position : position + 1].strip() for position in boundaries):
            raise make_ragged_row_error(index + 1)
        yield [line[start:end].strip() for start, end in pairwise([0, *boundaries, len(line)])]


def _find_boundaries(lines: Sequence[str]) -> list[int]:
    """Return one position in each range between columns that is blank on every line."""
    occupancy, body_occupancy = _build_occupancy_mask(lines), _build_occupancy_mask(lines[1:])
    spans = [match.span() for match in re.finditer("x+", occupancy)]
    # A single space, as in the name “Flow rate”, is a boundary only if there is data under both words.
    return [
        left[1]
        for left, right in pairwise(spans)
        if right[0] - left[1] > 1 or all("x" in body_occupancy[slice(*span)] for span in (left, right))
    ]


def _build_occupancy_mask(lines: Sequence[str]) -> str:
    """Return a string with "x" at each position where any line has a non-blank character."""
    return "".join(
        "x" if "".join(characters).strip() else " " for characters in zip_longest(*lines, fillvalue=" ")
    )
