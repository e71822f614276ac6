"""Separator detection. A comma may also be a decimal mark, and a space a thousands separator."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from gmdh_desktop.tables.parsing import keywords
from gmdh_desktop.tables.structure.column_names import find_known_names
from gmdh_desktop.tables.structure.row_profiles import is_number_or_date
from gmdh_desktop.tables.table import SEPARATORS, AmbiguousFormatError
from gmdh_engine.i18n import make_text

# The order breaks ties between equal scores.
SEPARATOR_CHARACTERS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ",", "space": " ", "none": "\x1f"}
_SAMPLE_SIZE = 30


def split_lines(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    if separator == "space":
        lines = (line.replace("\t", " ").strip(" \n") for line in lines)
    else:
        lines = _escape_literal_quotes(iter(lines), SEPARATOR_CHARACTERS[separator])
    return csv.reader(lines, delimiter=SEPARATOR_CHARACTERS[separator], skipinitialspace=True)


def _escape_literal_quotes(lines: Iterator[str], delimiter: str) -> Iterator[str]:
    """Quote the cells of a complete row whose quotation marks are text, such as a ditto mark.

    A spreadsheet does not escape them on the clipboard, where they would open a cell of several lines.
    """
    delimiter_count, is_in_quotes = 0, False
    for line in lines:
        if '"' not in line:
            delimiter_count = delimiter_count if is_in_quotes else line.count(delimiter) or delimiter_count
        elif not is_in_quotes and _has_literal_quotes(
            cells := line.rstrip("\n").split(delimiter), delimiter_count, delimiter
        ):
            line = delimiter.join('"' + cell.replace('"', '""') + '"' for cell in cells) + "\n"
        elif is_in_quotes or line.startswith('"') or f'{delimiter}"' in line:
            is_in_quotes ^= line.count('"') % 2 == 1
        yield line


def _has_literal_quotes(cells: list[str], delimiter_count: int, delimiter: str) -> bool:
    # A quotation mark in the last cell may open a cell of several lines even though the row is complete.
    return (
        len(cells) == delimiter_count + 1
        and any(
            cell.strip() == '"' or (delimiter == "\t" and cell.startswith('"') and cell.count('"') == 1)
            for cell in cells[:-1]
        )
        and not any(cell.endswith('"') and cell.strip() != '"' and not cell.startswith('"') for cell in cells)
    )


def parse_separator_directive(line: str) -> str | None:
    """Return the separator that an Excel directive such as “sep=;” declares in `line`, or None."""
    match = re.match(r'"?sep=(.)"?[,;\t]*$', line, re.IGNORECASE)
    return next(
        (name for name, character in SEPARATOR_CHARACTERS.items() if match and character == match[1]), None
    )


def detect_separator_from_names(lines: Sequence[str], known_names: Collection[str]) -> str | None:
    """Return the separator that splits a line into all of `known_names`, or None unless exactly one does."""
    candidates = []
    for separator in SEPARATOR_CHARACTERS if known_names else ():
        # A comma or a space may occur inside a name, as in “Oil, gas, coal;price”.
        preferred_characters = set("\t;|" if separator in ("comma", "space") else "")
        with suppress(csv.Error):
            rows = split_lines(lines[:_SAMPLE_SIZE], separator)
            matching_rows = (
                row for row in rows if len(find_known_names(row, known_names)) == len(known_names)
            )
            if any(preferred_characters.isdisjoint("".join(row)) for row in matching_rows):
                candidates.append(separator)
    if (
        "none" in candidates
    ):  # A name alone on its line is the header of a single column, unless it is a title.
        key = keywords.make_name_key(next(iter(known_names)))
        matching_lines = [line for line in lines[:_SAMPLE_SIZE] if key in keywords.make_name_key(line)]
        return "none" if matching_lines == lines[:1] else None
    # A single name is insufficient: “sales” is also part of “net sales”.
    return candidates[0] if len(candidates) == 1 and len(known_names) > 1 else None


def detect_separator(lines: Sequence[str]) -> str:
    """Return the separator that scores highest on equal field counts and on number or date cells."""
    nonempty_lines = [line.strip() for line in lines if line.strip()]
    scores = {name: _score_separator(lines, name) for name in SEPARATOR_CHARACTERS if name != "none"}
    best = max(scores, key=scores.__getitem__)
    body = nonempty_lines[len(nonempty_lines) // 2 :]
    if not scores[best]:
        return "none"
    single_value_count = sum(
        is_number_or_date(line) or keywords.is_missing_marker_or_word(line) for line in body
    )
    if (
        best in ("comma", "space")
        and single_value_count > 0.8 * len(body)
        and any(map(is_number_or_date, nonempty_lines))
    ):
        return _resolve_ambiguous_separator(nonempty_lines, best)
    return best


def _score_separator(lines: Sequence[str], separator: str) -> float:
    rows: list[list[str]] = []
    with suppress(csv.Error):
        rows += (row for row in split_lines(lines, separator) if any(row))
    if not rows:
        return 0
    body = rows[len(rows) // 2 :]
    column_count, _ = Counter(map(len, body)).most_common(1)[0]
    cells = [cell for row in islice(body, 30) for cell in row[:_SAMPLE_SIZE] if cell]
    value_fraction = sum(map(is_number_or_date, cells)) / max(len(cells), 1)
    if column_count < 2 or (separator == "space" and (value_fraction < 0.3 or _is_single_text_column(rows))):
        return 0
    consistent_fraction = sum(len(row) == column_count for row in rows) / len(rows)
    # Spaces also occur inside dates and names, so their score is penalized.
    return (0.5 + consistent_fraction) * (0.5 + value_fraction) * (0.6 if separator == "space" else 1)


def _is_single_text_column(rows: list[list[str]]) -> bool:
    """Return whether `rows` are one column such as “plot 1”, “plot 2” under a one-word name."""
    return (
        len(rows[0]) == 1
        and len(rows) > 1
        and any(map(is_number_or_date, rows[1]))
        and not all(map(is_number_or_date, rows[1]))
    )


def _resolve_ambiguous_separator(lines: list[str], separator: str) -> str:
    """Use the header to decide whether lines such as 32,9 and 1 200 hold one number or two."""
    first_value_index = next(index for index, line in enumerate(lines) if is_number_or_date(line))
    rows = list(split_lines(filter(is_number_or_date, lines), separator))
    field_counts = set(map(len, rows))
    if separator == "space" and not all(is_number_or_date(cell) for row in rows for cell in row):
        return "none"
    if not first_value_index and len(field_counts) > 1:
        return "none"
    if first_value_index:
        names = next(split_lines([lines[first_value_index - 1]], separator))
        last_name = keywords.normalize_text(names[-1]).strip("().")
        matches_header = field_counts == {len(names)}
        if len(names) < max(*field_counts, 2):
            return "none"
        if separator == "space" or ", " in lines[first_value_index - 1]:
            if not matches_header or last_name in keywords.UNITS:
                return "none"
        elif matches_header and (last_name not in keywords.UNITS or last_name.isascii()):
            return separator
    raise AmbiguousFormatError(
        make_text(
            "“{text}” can be one number or several. Choose the separator.", text=lines[first_value_index]
        ),
        "separator",
        {name: SEPARATORS[name] for name in ("none", separator)},
    )
