"""Conversion of a column of texts or numbers to dates."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gmdh_desktop.tables.parsing.cells import ColumnChunk, iter_chunk_spans
from gmdh_desktop.tables.parsing.date_formats import DateFormat, parse_date_format
from gmdh_desktop.tables.parsing.string_buffers import parse_integers
from gmdh_engine.arrays import Floats, Ints, Mask
from gmdh_engine.monitor import Monitor

type Dates = NDArray[np.datetime64]

_PIVOT_YEAR = 50  # 49 is 2049 and 50 is 1950, unless `choose_century` finds otherwise.
_LAST_PAST_YEAR = 2030
_MAX_FUTURE_YEAR = 2070
_MIN_SWAPPED_CELLS = 10
_MAX_MONTH_COUNT = 50_000
_NAT = np.datetime64("NaT", "s")
# Epoch seconds for the years 1000 to 2999. A lookup is several times faster than numpy's conversion.
_MONTH_STARTS = np.arange("1000-01", "3000-02", dtype="datetime64[M]").astype("datetime64[s]").view(np.int64)


@dataclass(frozen=True)
class DateCandidates:
    """A column's dates under each order that parses the most cells. The key is "" if no cell needs
    an order. `short_year_mask` marks the cells with a two-digit year, and `ordered_mask` those
    that need an order.
    """

    by_order: dict[str, Dates]
    formats: tuple[DateFormat, ...]
    short_year_mask: Mask
    ordered_mask: Mask

    def choose_order(self, requested_order: str | None) -> str | None:
        """Return the date order to use, or None if it is ambiguous and the user must choose."""
        if requested_order in self.by_order:
            return requested_order
        if "dmy" in self.by_order and all(
            date_format.separator == "." for date_format in self.formats if date_format.orders
        ):
            return "dmy"
        # A leading two-digit year is rare, so it is considered only with ISO-style dashes.
        plausible = {
            order: dates
            for order, dates in self.by_order.items()
            if order != "ymd" or any(date_format.separator == "-" for date_format in self.formats)
        } or self.by_order
        first, *others = plausible.values()
        if all(np.array_equal(first, other, equal_nan=True) for other in others):
            return next(iter(plausible))
        # In the other order, monthly dates would be the first twelve days of each January.
        monthly_orders = [
            order for order, dates in plausible.items() if has_consecutive_months(dates, min_count=13)
        ]
        return monthly_orders[0] if len(monthly_orders) == 1 else None

    @property
    def is_number_like(self) -> bool:
        """Whether every cell is also a valid number, such as 10.2021 or 2021.10."""
        return all(date_format.is_number_like for date_format in self.formats)


def has_consecutive_months(dates: Dates, min_count: int) -> bool:
    days = np.unique(dates[~np.isnat(dates)].astype("datetime64[D]"))
    return len(days) >= min_count and bool((np.diff(days.astype("datetime64[M]")).astype(int) == 1).all())


def parse_dates(chunks: Sequence[ColumnChunk], monitor: Monitor, is_weekly: bool = False) -> DateCandidates:
    """Parse `chunks` under each date order. Times are converted to UTC only if their offsets differ.

    2024-17 is a week only with `is_weekly`, since months and lot numbers look the same.
    """
    row_count = sum(chunk.size for chunk in chunks)
    by_order: dict[str, Dates] = {"": np.full(row_count, _NAT)}
    offsets = np.zeros(row_count, "timedelta64[m]")
    distinct_offsets: set[int] = set()
    formats = []
    short_year_mask, ordered_mask = np.zeros(row_count, bool), np.zeros(row_count, bool)
    pair_parts = []
    for span, chunk in iter_chunk_spans(chunks):
        monitor.raise_if_cancelled()
        for date_format, row_indices, byte_matrix in chunk.group_by_format(parse_date_format):
            formats.append(date_format)
            if date_format.orders and "" in by_order:
                by_order = {order: by_order[""].copy() for order in ("dmy", "mdy", "ymd")}
            fields = {
                name: parse_integers(byte_matrix[:, field_span])
                for name, field_span in date_format.spans.items()
            }
            if date_format.orders:
                ordered_mask[span][row_indices] = True
            if date_format.has_short_year:
                short_year_mask[span][row_indices] = True
            if date_format.is_year_with_number:
                pair_parts.append(np.stack([row_indices + span.start, fields["year"], fields["month"]]))
            unambiguous_dates = None if date_format.orders else _assemble_dates(date_format, fields, "")
            for order in date_format.orders or by_order:
                by_order[order][span][row_indices] = (
                    _assemble_dates(date_format, fields, order)
                    if unambiguous_dates is None
                    else unambiguous_dates
                )
            minutes = np.asarray(
                date_format.offset_sign * (60 * fields.get("zone_hour", 0) + fields.get("zone_minute", 0))
            )
            if date_format.offset_sign:
                offsets[span][row_indices] = minutes
            distinct_offsets.update(np.unique(minutes).tolist())
    if pair_parts:
        row_indices, years, numbers = np.concatenate(pair_parts, axis=1)
        if (periods := _convert_split_years_or_weeks(years, numbers, is_weekly)) is not None:
            for dates in by_order.values():
                dates[row_indices] = periods
    if len(distinct_offsets) > 1:
        by_order = {order: dates - offsets for order, dates in by_order.items()}
    failure_counts = {order: np.count_nonzero(np.isnat(dates)) for order, dates in by_order.items()}
    best = {
        order: dates
        for order, dates in by_order.items()
        if failure_counts[order] == min(failure_counts.values())
    }
    return DateCandidates(best, tuple(formats), short_year_mask, ordered_mask)


def _convert_split_years_or_weeks(years: Ints, numbers: Ints, is_weekly: bool) -> Dates | None:
    """Interpret cells such as 2023-24 as split years or as weeks. Return None if they are months."""
    if ((years + 1) % 100 == numbers).all() and (np.ptp(years) or not 1 <= numbers[0] <= 12):
        return _make_dates(years, 1, 1)
    return _make_week_dates(years, numbers, 1) if is_weekly else None


def choose_century(dates: Dates, is_birth_date: bool) -> str | None:
    """Return "past" or "future" for `dates` with two-digit years, or None if the user must choose."""
    years = _extract_years(shift_century(dates, "past"))
    if not len(years) or is_birth_date or years.max() + 100 > _MAX_FUTURE_YEAR:
        return "past"
    if years.min() + 100 <= _LAST_PAST_YEAR:
        return "future" if years.max() + 100 < 2000 + _PIVOT_YEAR else None
    return "past" if years.max() >= 1900 + _PIVOT_YEAR else None


def shift_century(dates: Dates, century: str) -> Dates:
    """Move two-digit years by centuries so that they form the shortest range.

    For "past" it ends by `_LAST_PAST_YEAR`, and for "future" it starts in the 2000s.
    """
    if not len(digits := np.unique(_extract_years(dates) % 100)):
        return dates
    gap_index = np.argmax(np.diff(digits, append=digits[0] + 100))
    first_digits, last_digits = digits[(gap_index + 1) % len(digits)], digits[gap_index]
    last_year = _LAST_PAST_YEAR - (_LAST_PAST_YEAR - last_digits) % 100
    if century == "future":
        last_year = 2000 + first_digits + (last_digits - first_digits) % 100
    months = dates.astype("datetime64[M]")
    years = np.where(np.isnat(dates), last_year, months.view(np.int64) // 12 + 1970)
    shifted_months = months + (12 * 100 * ((last_year - years) // 100)).astype("timedelta64[M]")
    return np.asarray(shifted_months + (dates - months), "datetime64[s]")


def _extract_years(dates: Dates) -> Ints:
    return dates[~np.isnat(dates)].astype("datetime64[Y]").astype(np.intp) + 1970


def restore_swapped_dates(dates: Dates, ordered_mask: Mask) -> Dates | None:
    """Undo a spreadsheet's import in the wrong date order, or return None if there is no sign of one.

    Such an import converts the days up to 12, with day and month swapped, and leaves the later days as text.
    It turns the first days of consecutive months into the first twelve days of each January.
    """
    valid_mask = ~np.isnat(dates)
    converted_mask = valid_mask & ~ordered_mask
    if not converted_mask.any() or (not ordered_mask.any() and len(dates) > _MAX_MONTH_COUNT):
        return None
    months = dates.astype("datetime64[M]")
    days = (dates.astype("datetime64[D]") - months).astype(np.intp) + 1
    if ((days <= 12) != converted_mask)[valid_mask].any():
        return None
    converted, restored = dates[converted_mask], dates.copy()
    restored[converted_mask] = _make_dates(
        _extract_years(converted), days[converted_mask], months[converted_mask].astype(np.intp) % 12 + 1
    ) + (converted - converted.astype("datetime64[D]"))
    if not ordered_mask.any():
        is_january = (months[valid_mask].astype(np.intp) % 12 == 0).all()
        return restored if is_january and has_consecutive_months(restored, min_count=13) else None
    before, after = (np.abs(np.diff(values[valid_mask].view(np.int64))).sum() for values in (dates, restored))
    # In unsorted rows the total variation decides nothing, but the split at day 12 is no coincidence.
    max_ratio = 1.5 if len(converted) >= _MIN_SWAPPED_CELLS else 1
    return restored if after < max_ratio * before and (restored != dates)[valid_mask].any() else None


def parse_date_texts(texts: Sequence[str], requested_order: str | None = None) -> Dates:
    """Return the date of each text, or NaT. If the date order is ambiguous, the day comes first."""
    if not texts:
        return np.full(0, _NAT)
    candidates = parse_dates([ColumnChunk.from_texts(texts)], Monitor())
    return candidates.by_order[candidates.choose_order(requested_order) or next(iter(candidates.by_order))]


def _assemble_dates(date_format: DateFormat, fields: dict[str, Any], order: str) -> Dates:
    year, month, day = fields["year"], fields.get("month", date_format.named_month), fields.get("day", 1)
    if order:
        parts = dict(zip(order, (fields["first"], fields["middle"], year), strict=True))
        year, month, day = parts["y"], parts["m"], parts["d"]
    if "quarter" in fields:
        month = 3 * fields["quarter"] - 2
    if "half_year" in fields:
        month = 6 * fields["half_year"] - 5
    if date_format.has_short_year:
        year = year + np.where(year < _PIVOT_YEAR, 2000, 1900)
    if "week" in fields:
        return _make_week_dates(year, fields["week"], day)
    if "next_year" in fields:
        month = ((year + 1 - fields["next_year"]) % 100 == 0).astype(np.intp)  # Month 0 gives NaT.
    hour, minute, second = (fields.get(name, 0) for name in ("hour", "minute", "second"))
    if date_format.meridiem:
        hour = hour % 12 + 12 * (date_format.meridiem == "p")
    dates = _make_dates(year, month, day) + np.asarray(3600 * hour + 60 * minute + second, "timedelta64[s]")
    return np.where((hour <= 24) & (minute < 60) & (second <= 60), dates, _NAT)


def _make_dates(year: Ints, month: Ints | int, day: Ints | int) -> Dates:
    """Return the dates for `year`, `month` and `day`, with NaT where that day does not exist."""
    month_indices = (year - 1000) * 12 + month - 1
    start, end = (_MONTH_STARTS.take(month_indices + step, mode="clip") for step in (0, 1))
    seconds = start + (day - 1) * 86_400
    is_valid = (month >= 1) & (month <= 12) & (start <= seconds) & (seconds < end)
    return np.where(is_valid, seconds.astype("datetime64[s]"), _NAT)


def _make_week_dates(year: Ints, week: Ints, weekday: Ints | int) -> Dates:
    """Return the dates of ISO weeks, in which January 4 is always in week 1 and Monday is `weekday` 1."""
    january_4 = _make_dates(year, 1, 4).astype("datetime64[D]").astype(np.intp)
    is_valid = (week >= 1) & (week <= 53) & (year >= 1900) & (year < 2100)
    days = np.where(is_valid, january_4 - (january_4 + 3) % 7, 0) + 7 * (week - 1) + weekday - 1
    return np.where(is_valid, days.astype("datetime64[D]").astype("datetime64[s]"), _NAT)


def convert_numbers_to_dates(values: Floats, is_weekly: bool = False) -> Dates:
    """Convert numbers such as 2021, 202103, 20210315 or the spreadsheet serial date 44270 to dates.

    With `is_weekly`, 202103 is a week instead of a month.
    """
    values = np.where((values > 0) & (values < 1e8), values, 0)
    integers = np.where(values % 1 == 0, values, 0).astype(np.intp)
    yyyymmdd = np.select(
        [integers < 10_000, integers < 1_000_000], [integers * 10_000 + 101, integers * 100 + 1], integers
    )
    serial_dates = np.datetime64("1899-12-30", "s") + np.rint(values * 86_400).astype("timedelta64[s]")
    calendar_dates = _make_dates(yyyymmdd // 10_000, yyyymmdd // 100 % 100, yyyymmdd % 100)
    if is_weekly:
        week_dates = _make_week_dates(integers // 100, integers % 100, 1)
        calendar_dates = np.where((values >= 100_000) & (values < 1_000_000), week_dates, calendar_dates)
    return np.where((values >= 10_000) & (values < 100_000), serial_dates, calendar_dates)
