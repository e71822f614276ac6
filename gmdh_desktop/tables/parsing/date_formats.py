"""Recognition of the shapes of dates and periods: weeks, months, quarters, half years and split years."""

import re
from dataclasses import dataclass
from functools import lru_cache

from gmdh_desktop.tables.parsing.cells import get_byte_span
from gmdh_desktop.tables.parsing.keywords import MONTHS, WEEKDAYS, normalize_text

_MAX_DATE_LENGTH = 70
_ROMAN_NUMERALS = {"i": 1, "ii": 2, "iii": 3, "iv": 4}

_YEAR = "(?P<year>0000)"
_ANY_YEAR = "(?P<year>0000|00)"
_MONTH = "(?P<month>00?)"
_DAY = "(?P<day>00?)"
_MONTH_NAME = r"(?P<name>[^\W\d_]{3,12})\.?"
_SEPARATOR = r",?\s?[-./_]?\s?"
_QUARTER = "(?:(?P<quarter>0)|(?P<roman>[iі]{1,3}|[iі]v))"
_QUARTER_WORD = r"(?:q|qtr|quarter|quartal|t|trimestre|кв|кв-л|квартал|ç|çey|çeyrek)\.?"
_HALF_YEAR = "(?:(?P<half_year>0)|(?P<roman_half>[iі]{1,2}))"
_HALF_YEAR_WORD = r"(?:h|s|half|полугодие|півріччя|yarıyıl)\.?"
_WEEK = "(?P<week>00?)"
_WEEK_WORD = r"(?:w|wk|week|cw|kw|woche|semaine|semana|нед|неделя|тиж|тиждень|hafta)\.?"
_WEEKDAY = r"[^\W\d_][^\W\d_]?['’]?[^\W\d_]{1,11}"
_TIME = (
    r"(?:(?:t|,?\s+)(?P<hour>00?):(?P<minute>00)(?::(?P<second>00)(?:[.,]0+)?)?(?:\s?(?P<half>[ap])\.?m\.?)?"
    r"(?:\s?(?:z|utc|gmt))?(?:\s?(?P<zone>[-+])(?P<zone_hour>00)(?::?(?P<zone_minute>00))?)?)?"
)


def _build_period_patterns(number: str, word: str) -> tuple[str, ...]:
    """Return the four orders of a year, a period's `number` and its `word`, as in 2021Q2 and 2 кв. 2021."""
    ordinal = rf"{number}(?:-?(?:й|я|е|st|nd|rd|th)|\.)?\s?{word}"
    return (
        rf"{_YEAR}{_SEPARATOR}{word}\s?{number}",
        rf"{_YEAR}{_SEPARATOR}{ordinal}",
        rf"{word}\s?{number}(?:,\s?|[-./\s']){_ANY_YEAR}",
        rf"{ordinal}{_SEPARATOR}{_ANY_YEAR}",
    )


_PATTERNS = (
    rf"{_YEAR}(?P<mark>[-./]){_MONTH}(?P=mark){_DAY}",
    rf"(?P<first>00?)(?P<mark>[-./])(?P<middle>00?)(?P=mark){_ANY_YEAR}",
    rf"{_YEAR}(?:(?P<mark>[-/–]|\.(?=00))|\s?-?m){_MONTH}",
    rf"{_MONTH}(?P<mark>[-./]){_YEAR}",
    rf"{_MONTH_NAME}(?: de|,?)[-./\s]?{_YEAR}",
    rf"{_MONTH_NAME}\s?[-.'’](?P<year>00)",
    rf"{_YEAR}[-./\s]?{_MONTH_NAME}(?:[-./\s]?{_DAY})?",
    rf"{_DAY}(?:\.|st|nd|rd|th| de)?[-./\s]?{_MONTH_NAME}(?: de|,?)[-./\s]?{_ANY_YEAR}",
    rf"{_MONTH_NAME}\s{_DAY}(?:st|nd|rd|th)?,?\s{_YEAR}",
    rf"{_YEAR}-?w{_WEEK}-(?P<day>0)",
    rf"(?:fy\s?)?{_YEAR}\s?[-/–]\s?(?P<next_year>0000)",
    rf"fy\s?{_ANY_YEAR}(?:[-/–](?P<next_year>00))?",
    *_build_period_patterns(_QUARTER, _QUARTER_WORD),
    *_build_period_patterns(_WEEK, _WEEK_WORD),
    *_build_period_patterns(_HALF_YEAR, _HALF_YEAR_WORD),
)
_FIELDS = (
    *("year", "month", "day", "first", "middle", "quarter", "half_year", "week", "next_year"),
    *("hour", "minute", "second", "zone_hour", "zone_minute"),
)
_LEADING_WEEKDAY = re.compile(rf"\s*({_WEEKDAY})\.?,?\s+")
_TRAILING_WEEKDAY = re.compile(rf",?\s+\(?({_WEEKDAY})\.?\)?(?=\s+0+:|\s*$)")


@dataclass(frozen=True)
class DateFormat:
    """The format of one date shape.

    If the order of day and month is ambiguous, `spans` has the keys "first" and "middle" instead.
    `month_count` is the length of the period in months, or 0 for a week or a day.
    """

    spans: dict[str, slice]
    named_month: int
    separator: str
    meridiem: str
    offset_sign: int
    month_count: int

    @property
    def orders(self) -> tuple[str, ...]:
        if "first" not in self.spans:
            return ()
        is_year_first_possible = self._get_width("first") == self._get_width("year")
        return ("dmy", "mdy", "ymd") if is_year_first_possible else ("dmy", "mdy")

    @property
    def has_short_year(self) -> bool:
        return self._get_width("year") == 2

    @property
    def is_number_like(self) -> bool:
        return self.separator == "." and self.spans.keys() == {"year", "month"}

    @property
    def is_year_with_number(self) -> bool:
        """Whether the shape is that of 2023-24 or 24/2023, which is a month, a week or a split year."""
        return self.separator in ("-", "/", "–") and self.spans.keys() == {"year", "month"}

    def _get_width(self, name: str) -> int:
        return int(self.spans[name].stop - self.spans[name].start)


@lru_cache(maxsize=4096)
def parse_date_format(shape: str) -> DateFormat | None:
    if len(shape) > _MAX_DATE_LENGTH or "00" not in shape:
        return None
    if date_format := _match_date_format(shape):
        return date_format
    match = _LEADING_WEEKDAY.match(shape) or _TRAILING_WEEKDAY.search(shape)
    if match is None or normalize_text(match[1]) not in WEEKDAYS:
        return None
    # Padding keeps the byte offsets of the other fields.
    return _match_date_format(shape[: match.start()] + " " * len(match[0].encode()) + shape[match.end() :])


def _match_date_format(shape: str) -> DateFormat | None:
    for pattern in _PATTERNS:
        if match := re.fullmatch(rf"(?i)\s*{pattern}(?:\s?(?:гг?|рр?|года?|року)\.?)?{_TIME}\s*", shape):
            parts = {
                name: normalize_text(text) for name, text in match.groupdict().items() if text is not None
            }
            month_count = _count_period_months(parts)
            month = MONTHS.get(parts["name"], 0) if "name" in parts else 1
            if roman := parts.get("roman") or parts.get("roman_half"):
                month = month_count * (_ROMAN_NUMERALS.get(roman.replace("і", "i"), 1) - 1) + 1
            if month:
                spans = {name: get_byte_span(match, name) for name in _FIELDS if name in parts}
                offset_sign = int(parts["zone"] + "1") if "zone" in parts else 0
                return DateFormat(
                    spans, month, parts.get("mark", ""), parts.get("half", ""), offset_sign, month_count
                )
    return None


def _count_period_months(parts: dict[str, str]) -> int:
    month_counts = {
        **dict.fromkeys(("day", "first", "week"), 0),
        **dict.fromkeys(("quarter", "roman"), 3),
        **dict.fromkeys(("half_year", "roman_half"), 6),
        **dict.fromkeys(("month", "name"), 1),
    }
    return next((month_count for name, month_count in month_counts.items() if name in parts), 12)
