"""Calendar regressors for the public holidays of a country."""

import importlib
from collections import defaultdict
from functools import cache

import numpy as np

from gmdh_desktop.forecasting.frequencies import DAY, WEEK, Frequency
from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.errors import OptionError
from gmdh_engine.i18n import TranslatableText, get_current_language, make_text
from gmdh_engine.timeseries import ExogenousSeries

# A holiday whose day of the year varies by more than this is not explained by the yearly season.
_MIN_MOVING_RANGE_DAYS = 14
_MAX_MOVING_HOLIDAYS = 6
_MIN_OCCURRENCES = 2


@cache
def list_countries() -> dict[str, str]:
    """Return the English name of each supported country by its ISO 3166-1 alpha-2 code."""
    countries = importlib.import_module("holidays.registry").COUNTRIES
    return {entry[1]: name.replace("_", " ").title() for name, entry in countries.items()}


def build_holiday_regressors(country: str, frequency: Frequency, periods: Ints) -> list[ExogenousSeries]:
    """Return indicators of holidays and their eves for periods up to a day, else counts of holidays."""
    starts, ends = (frequency.to_times(periods + step) for step in (0, 1))
    if starts.dtype.kind != "M":
        raise OptionError("country", make_text("Holidays need a column of dates."))
    length = np.median((ends - starts).astype(np.int64))
    if length > 4 * WEEK:  # A month or a quarter may be dated on any day of its month.
        starts, ends = starts.astype("datetime64[M]"), ends.astype("datetime64[M]")
    first_days, end_days = (times.astype("datetime64[D]").astype(np.int64) for times in (starts, ends))
    first_year, last_year = (starts[[0, -1]].astype("datetime64[Y]").astype(np.int64) + 1970).tolist()
    days_by_name = _load_holidays(country, range(first_year, last_year + 2))
    all_days = np.unique(np.concatenate([np.empty(0, np.int64), *days_by_name.values()]))

    def count_days(days: Ints) -> Floats:
        return (np.searchsorted(days, end_days) - np.searchsorted(days, first_days)).astype(np.float64)

    effects: dict[str | TranslatableText, Floats]
    if length <= DAY:
        is_holiday = np.isin(first_days, all_days)
        effects = {
            make_text("public holiday"): is_holiday * 1.0,
            make_text("eve of a holiday"): (np.isin(first_days + 1, all_days) & ~is_holiday) * 1.0,
        }
    else:
        effects = {make_text("public holidays"): count_days(all_days)} if length < 4 * WEEK else {}
        moving = [name for name, days in days_by_name.items() if _is_moving(days)]
        effects |= {name: count_days(days_by_name[name]) for name in moving[:_MAX_MOVING_HOLIDAYS]}
    # Holidays that always share a period, such as Good Friday and Easter Monday, are one effect.
    distinct = {values.tobytes(): (name, values) for name, values in reversed(effects.items())}
    return [
        ExogenousSeries(name, values, known_ahead=True, is_calendar=True)
        for name, values in reversed(distinct.values())
    ]


def _load_holidays(country: str, years: range) -> dict[str, Ints]:
    """Return the sorted days since 1970 of each holiday in `years`, by its name."""
    if (code := country.upper()) not in list_countries():
        raise OptionError(
            "country",
            make_text(
                "There are no holidays for “{country}”. Give a code such as DE or TR.", country=country
            ),
        )
    create_calendar = importlib.import_module("holidays").country_holidays
    language = get_current_language().code
    calendar = create_calendar(
        code,
        years=years,
        language=language if language in create_calendar(code).supported_languages else "en_US",
    )
    dates_by_name = defaultdict(list)
    for date in sorted(calendar):
        for name in calendar.get_list(date):
            # "(estimated)" and "(observed)" mark other days of the same holiday.
            dates_by_name[name.partition(" (")[0]].append(date)
    return {
        name: np.unique(np.array(dates, "datetime64[D]").astype(np.int64))
        for name, dates in dates_by_name.items()
    }


def _is_moving(days: Ints) -> bool:
    first_days = days[np.diff(days, prepend=days[0] - 365) > 100]
    shifts = (np.diff(first_days) + 182) % 365.25 - 182
    return (
        len(first_days) >= _MIN_OCCURRENCES and np.ptp(np.append(0, shifts.cumsum())) > _MIN_MOVING_RANGE_DAYS
    )
