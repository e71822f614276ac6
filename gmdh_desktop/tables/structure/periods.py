"""Columns that mix periods of several lengths, or periods with the items that they sum."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gmdh_desktop.tables.parsing import keywords
from gmdh_desktop.tables.parsing.cells import ColumnChunk, get_shape
from gmdh_desktop.tables.parsing.date_formats import parse_date_format
from gmdh_desktop.tables.parsing.dates import Dates, parse_date_texts
from gmdh_desktop.tables.table import Column
from gmdh_engine.arrays import Floats, Ints, Mask

_MAX_ROWS = 200_000
_SAMPLE_SIZE = 2_000
_MIN_PERIODS = 3
_NOT_A_PERIOD = -1
_LONGER_PERIOD = -2
_MONTH_RANGE = re.compile(r"(\w+)\.?\s?[-–—]\s?(\w+)\.?(?: [0-9]{4}.{0,5})?")
_YEAR = re.compile(r"(?:year )?([0-9]{4})(?:\s?(?:г|р|год|рік|yili?|year)\.?)?")


@dataclass(frozen=True)
class PeriodColumn:
    """A date column for the main periods, or None if they lack a year, and a mask of the other rows."""

    column: Column | None
    other_mask: Mask


def find_period_column(
    name: str, chunks: Sequence[ColumnChunk], measures: Sequence[Floats], date_order: str | None
) -> PeriodColumn | None:
    """Return the dates of the most frequent period length, or None if the column has no such mixture.

    A label without a year, such as “Jan” in a pivot table, takes it from the nearest row that has one.
    """
    if sum(chunk.size for chunk in chunks) > _MAX_ROWS or not _has_mixed_labels(chunks[0]):
        return None
    texts = [text for chunk in chunks for text in chunk.to_texts()]
    label_by_text = {text: _parse_label(text) for text in set(texts)}
    labels, month_counts, has_year = map(np.array, zip(*map(label_by_text.__getitem__, texts), strict=True))
    if not has_year.any():
        return _find_yearless_periods(labels, month_counts)
    dates = parse_date_texts(labels.tolist(), date_order)
    month_counts[np.isnat(dates) & has_year] = _NOT_A_PERIOD
    yearless_mask = ~has_year & (month_counts >= 0)
    if yearless_mask.any():
        year_rows = np.flatnonzero(~np.isnat(dates))
        if not len(year_rows):
            return None
        positions = np.searchsorted(year_rows, np.flatnonzero(yearless_mask))
        source_rows = year_rows.take(positions - (positions[0] > 0), mode="clip")
        years = dates[source_rows].astype("datetime64[Y]")
        dates[yearless_mask] = parse_date_texts(
            [f"{label} {year}" for label, year in zip(labels[yearless_mask], years, strict=True)]
        )
    dated_mask = ~np.isnat(dates)
    if not dated_mask.any():
        return None
    main_length, _ = Counter(month_counts[dated_mask].tolist()).most_common(1)[0]
    main_mask = dated_mask & (month_counts == main_length)
    other_mask = dated_mask & ~main_mask
    if len(np.unique(dates[main_mask])) < _MIN_PERIODS:
        return None
    if other_mask.any() and not (
        yearless_mask.any() or _is_hierarchy(dates, month_counts, main_mask, other_mask)
    ):
        return None
    other_mask |= month_counts == _LONGER_PERIOD
    item_mask = ~dated_mask & ~other_mask & (np.array(texts) != "")
    if _is_sum_of_items(main_mask, item_mask, measures):
        other_mask |= item_mask
    elif not other_mask.any() or 4 * np.count_nonzero(item_mask) > np.count_nonzero(dated_mask):
        return None
    dates[~main_mask] = np.datetime64("NaT", "s")
    invalid_rows = np.flatnonzero(other_mask | item_mask)
    invalid_texts = tuple(texts[row_index].strip() for row_index in invalid_rows)
    return PeriodColumn(Column(name, "date", dates, (), invalid_rows, invalid_texts), other_mask)


def _find_yearless_periods(labels: NDArray[np.str_], month_counts: Ints) -> PeriodColumn | None:
    """Mark the quarters and years in a list of month names whose year is in another column."""
    other_mask = (month_counts > 1) | (month_counts == _LONGER_PERIOD)
    is_month_list = len(set(labels[month_counts == 1])) >= 6 and np.mean(month_counts == 1) > 0.5
    return PeriodColumn(None, other_mask) if is_month_list and other_mask.any() else None


def _has_mixed_labels(chunk: ColumnChunk) -> bool:
    shapes = set(chunk.get_shapes(_SAMPLE_SIZE)) - {b""}
    kinds = {
        _parse_label(shape.decode())[1] for shape in shapes if not keywords.is_missing_marker(shape.decode())
    }
    if chunk.numbers is not None and kinds:
        kinds.add(12)
    return len(kinds) > 1 and not kinds <= {_NOT_A_PERIOD} and any(not shape.isdigit() for shape in shapes)


def _parse_label(text: str) -> tuple[str, int, bool]:
    """Return the text of the period in `text`, its length in months, and whether it includes the year."""
    label = keywords.TOTAL_AFFIX.sub("", keywords.normalize_text(text))
    if match := _YEAR.fullmatch(label):
        is_year = match[1] == "0000" or 1800 <= int(match[1]) <= 2100
        return (f"{match[1]}-01-01", 12, True) if is_year else ("", _NOT_A_PERIOD, False)
    month_range = _MONTH_RANGE.fullmatch(label)
    if keywords.LONGER_PERIOD.fullmatch(label) or (
        month_range and set(month_range.groups()) <= keywords.MONTHS.keys()
    ):
        return "", _LONGER_PERIOD, False
    date_format = parse_date_format(get_shape(label))
    if date_format and not date_format.is_number_like:
        return label, date_format.month_count, True
    if any(map(str.isalpha, label)) and (date_format := parse_date_format(get_shape(f"{label} 2000"))):
        return label, date_format.month_count, False
    return "", _NOT_A_PERIOD, False


def _is_hierarchy(dates: Dates, month_counts: Ints, main_mask: Mask, other_mask: Mask) -> bool:
    """Return whether the other periods are further frequencies of a series, and not imprecise dates."""
    main_counts = np.unique(dates[main_mask], return_counts=True)[1]
    other_counts = Counter(zip(dates[other_mask].tolist(), month_counts[other_mask].tolist(), strict=True))
    if max(other_counts.values()) > main_counts.max():
        return False
    if month_counts[main_mask][0]:
        return True
    months = dates.astype("datetime64[M]").astype(np.intp)
    covered_months = [
        months[row_index] + offset
        for row_index in np.flatnonzero(other_mask)
        for offset in range(month_counts[row_index])
    ]
    return len(other_counts) > 1 and bool(np.isin(months[main_mask], covered_months).mean() > 0.8)


def _is_sum_of_items(period_mask: Mask, item_mask: Mask, measures: Sequence[Floats]) -> bool:
    """Return whether each period's row is the sum of the adjacent items, in each of their nested levels."""
    period_count = int(np.count_nonzero(period_mask))
    if np.count_nonzero(item_mask) < period_count:
        return False
    groups_below = np.cumsum(period_mask)
    with np.errstate(all="ignore"):
        for groups in (groups_below, groups_below + 1 - period_mask):
            for values in measures:
                sums = np.bincount(groups, np.nan_to_num(values) * item_mask, period_count + 2)
                ratios = sums[1 : period_count + 1] / values[period_mask]
                # A grand total among the items spoils one period.
                min_count = max(0.8 * period_count - 1, 2)
                if any(np.count_nonzero(np.abs(ratios - depth) < 0.005) >= min_count for depth in (1, 2, 3)):
                    return True
    return False
