"""Labels of dates in the current language, such as "Jan 2027" and "Q1 2027"."""

from datetime import datetime
from typing import Literal

from gmdh_engine.i18n import TranslatableText, make_text

type Precision = Literal["year", "quarter", "month", "day", "time"]

_MONTH_NAMES = (
    *(make_text("Jan"), make_text("Feb"), make_text("Mar"), make_text("Apr")),
    *(make_text("May"), make_text("Jun"), make_text("Jul"), make_text("Aug")),
    *(make_text("Sep"), make_text("Oct"), make_text("Nov"), make_text("Dec")),
)


def label_date(time: datetime, precision: Precision) -> str | TranslatableText:
    match precision:
        case "year":
            return str(time.year)
        case "quarter":
            return make_text("Q{quarter} {year:d}", quarter=(time.month + 2) // 3, year=time.year)
        case "month":
            return make_text("{month} {year:d}", month=_MONTH_NAMES[time.month - 1], year=time.year)
        case "day":
            return make_text("{year:d}-{month:02d}-{day:02d}", year=time.year, month=time.month, day=time.day)
        case "time":
            clock_time = time.time().isoformat("seconds" if time.second else "minutes")
            return make_text("{date} {time}", date=label_date(time, "day"), time=clock_time)
