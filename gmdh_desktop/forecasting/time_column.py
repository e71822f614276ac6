"""Dates that are split over columns: a year with a quarter, or with a month and an optional day."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gmdh_desktop.forecasting.frequencies import DAY, HOUR, Times, to_month_numbers
from gmdh_desktop.forecasting.frequency_detection import is_year_array
from gmdh_desktop.tables.parsing.keywords import MONTHS, normalize_text
from gmdh_desktop.tables.table import Column
from gmdh_engine.arrays import Floats

_MONTH_PATTERN = r"months?|mon|mo|mth|mnth|месяцы?|мес|місяць|місяці|міс|ay|ayi|aylar"
_QUARTER_PATTERN = r"quarters?|qtr|q|кварталы?|квартали|кв|[çc]eyrek"
_PERIOD_PATTERN = r"period|период|період|d[öo]nem"
_DAY_PATTERN = r"day|день|число|g[üu]n"
# Words ignored next to the unit, as in "month no." or "1st quarter".
_STOP_WORD_PATTERN = r"no|nr|num|number|name|номер|st|nd|rd|th|й"
_ROMAN_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
_CLOCK_TIME_PATTERN = (
    r"(?i)([0-9]{1,2})[:.]([0-5][0-9])(?:[:.]([0-5][0-9]))?(?:[.,][0-9]+)?(?:\s?([ap])\.?m\.?)?"
)
_MAX_LEVELS = 100


@dataclass(frozen=True, eq=False)
class TimeColumn:
    """The `column` of row times, and the `source_names` of the table columns that it was built from."""

    column: Column
    source_names: tuple[str, ...]


def combine_date_columns(columns: Sequence[Column]) -> TimeColumn | None:
    """Combine date-part `columns` into one time column, named after the finest part; None if there
    are none.
    """
    for periods_per_year in (12, 4):
        for part in columns:
            if (positions := parse_positions(part, periods_per_year)) is None:
                continue
            for year in columns:
                if (months := _compute_months(year, positions, periods_per_year)) is not None:
                    return _build_time_column(
                        months, (year.name, part.name), columns if periods_per_year == 12 else ()
                    )
    return None


def add_time_of_day(date: Column, columns: Sequence[Column]) -> TimeColumn:
    """Return `date`, joined with the first of `columns` that holds clock times if `date` has none."""
    days = date.values[~date.missing_mask]
    # With one row per day, a clock time is a property of the row, not a finer period.
    if date.kind == "date" and not (days.astype(np.int64) % DAY).any() and len(np.unique(days)) < len(days):
        for column in columns:
            if column.levels and not np.isnan(_parse_clock_time(column.levels[len(column.levels) // 2])):
                seconds = np.array([*map(_parse_clock_time, column.levels), np.nan])[column.values]
                if np.mean(np.isnan(seconds[~date.missing_mask])) < 0.5:
                    times = date.values + np.nan_to_num(seconds).astype("timedelta64[s]")
                    return TimeColumn(Column(date.name, "date", times), (column.name, date.name))
    return TimeColumn(date, (date.name,))


def _parse_clock_time(text: str) -> float:
    """Return the seconds since midnight of a time such as "9:30", "21:30:05" or "9:30 PM", or NaN."""
    if not (match := re.fullmatch(_CLOCK_TIME_PATTERN, text.strip())) or int(match[1]) > 24:
        return np.nan
    hour = int(match[1]) % 12 + 12 * (match[4].lower() == "p") if match[4] else int(match[1])
    return HOUR * hour + 60 * int(match[2]) + int(match[3] or 0)


def parse_positions(column: Column, periods_per_year: int) -> Floats | None:
    """Return each row's 1-based month or quarter (NaN if invalid), or None if `column` holds neither.

    Plain numbers are accepted only if the column name is a time unit, because plot and replicate numbers look
    the same.
    """
    name, unit = (
        " ".join(_tokenize(column.name)),
        _MONTH_PATTERN if periods_per_year == 12 else _QUARTER_PATTERN,
    )
    has_unit_name = bool(re.fullmatch(f"{unit}|{_PERIOD_PATTERN}", name))
    if column.kind == "number" and has_unit_name:
        positions = column.values
    elif 0 < len(column.levels) <= _MAX_LEVELS:
        parsed = [_parse_position(text, periods_per_year, has_unit_name) for text in column.levels]
        positions = np.array([*parsed, np.nan])[column.values]
    else:
        return None
    valid = np.isin(positions, np.arange(1, periods_per_year + 1))
    if valid.sum() <= np.count_nonzero(~column.missing_mask) / 2:
        return None
    if (
        re.fullmatch(_PERIOD_PATTERN, name)
        and column.kind == "number"
        and np.nanmax(positions) != periods_per_year
    ):
        return None
    return np.where(valid, positions, np.nan)


def _tokenize(text: str) -> list[str]:
    return [
        word
        for word in re.findall(r"[0-9]+|[^\W\d_]+", normalize_text(text))
        if not re.fullmatch(_STOP_WORD_PATTERN, word)
    ]


def _parse_position(text: str, periods_per_year: int, has_unit_name: bool) -> float:
    """Parse a month or quarter label such as "Sept.", "M09", "Q3" or "III кв."; return NaN if invalid."""
    words = _tokenize(text)
    if periods_per_year == 12 and (months := [MONTHS[word] for word in words if word in MONTHS]):
        return months[0] if len(months) == 1 else np.nan
    unit = f"{_MONTH_PATTERN}|m" if periods_per_year == 12 else f"{_QUARTER_PATTERN}|ç"
    other_words = [word for word in words if not re.fullmatch(unit, word)]
    # "M1" could be a mix or model label, so it needs a time unit in the column name, as a plain number does.
    if len(other_words) != 1 or not (has_unit_name or (periods_per_year == 4 and len(words) > 1)):
        return np.nan
    number = other_words[0].replace(
        "і", "i"
    )  # Ukrainian text often uses the Cyrillic letter in Roman numerals.
    return (
        float(number)
        if number.isdecimal()
        else _ROMAN_NUMERALS.index(number) + 1
        if number in _ROMAN_NUMERALS
        else np.nan
    )


def _compute_months(year: Column, positions: Floats, periods_per_year: int) -> Times | None:
    """Return each row's month or NaT, or None unless `year` holds years. Missing years are forward-filled."""
    if (
        year.kind != "number"
        or year.missing_mask.all()
        or not is_year_array(distinct_years := np.unique(year.values[~year.missing_mask]))
    ):
        return None
    years = year.values[np.maximum.accumulate(np.where(year.missing_mask, 0, np.arange(len(positions))))]
    row_indices = np.flatnonzero(~np.isnan(years + positions))
    periods = (years[row_indices] - 1970) * periods_per_year + positions[row_indices] - 1
    period_count = len(np.unique(periods))
    # Reject other quantities in the range 1500 to 2200: they are sparse and rarely repeat.
    if period_count < 1.5 * len(distinct_years) or np.ptp(distinct_years) >= 2 * len(distinct_years):
        return None
    rollovers = _count_year_rollovers(years[row_indices], positions[row_indices], periods_per_year)
    adjusted_periods = periods + periods_per_year * rollovers * (
        year.missing_mask[row_indices] | (period_count == len(row_indices))
    )
    if (np.diff(adjusted_periods) >= 0).all() or (np.diff(adjusted_periods) <= 0).all():
        periods = adjusted_periods
    months = np.full(len(positions), "NaT", "datetime64[M]")
    months[row_indices] = periods.astype(np.intp) * (12 // periods_per_year)
    return months


def _count_year_rollovers(years: Floats, positions: Floats, periods_per_year: int) -> Floats:
    """Count the December-to-January rollovers since `years` last changed, as within a fiscal year."""
    rollovers = np.cumsum(-np.trunc(np.diff(positions, prepend=positions[0]) / (periods_per_year - 1)))
    changed = np.diff(years, prepend=years[0]) != 0
    return np.asarray(
        rollovers - rollovers[np.maximum.accumulate(np.where(changed, np.arange(len(years)), 0))]
    )


def _build_time_column(months: Times, source_names: tuple[str, ...], columns: Sequence[Column]) -> TimeColumn:
    """Build the time column from `months`, adding the day of the month if one of `columns` holds it."""
    dates = months
    for day in columns:
        if day.kind == "number" and re.fullmatch(_DAY_PATTERN, " ".join(_tokenize(day.name))):
            valid = np.isin(day.values, np.arange(1, 32))
            if day.values[valid].max(initial=0) >= 28:  # Excludes day-of-week columns.
                dates = months.astype("datetime64[D]") + np.where(valid, day.values - 1, -1).astype(
                    "timedelta64[D]"
                )
                dates[to_month_numbers(dates) != to_month_numbers(months)] = "NaT"
                source_names = (*source_names, day.name)
                break
    return TimeColumn(Column(source_names[-1], "date", dates.astype("datetime64[s]")), source_names)
