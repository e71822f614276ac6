"""Rounded, translatable descriptions of durations and large counts."""

from math import log10

from gmdh_engine.i18n import TranslatableText, make_plural_text, make_text

_MINUTE, _HOUR, _DAY, _YEAR = 60, 3600, 86_400, 31_557_600


def describe_duration(seconds: float) -> TranslatableText:
    if seconds < 1.5 * _MINUTE:
        return make_text("{count} s", count=max(round(seconds), 1))
    if seconds < 1.5 * _HOUR:
        return make_text("{count} min", count=round(seconds / _MINUTE))
    if seconds < 2 * _DAY:
        return make_text("{count} h", count=round(seconds / _HOUR))
    return make_plural_text("{count} day", "{count} days", round(seconds / _DAY))


def describe_estimated_time(seconds: float, is_upper_bound: bool) -> TranslatableText:
    if seconds < 1:
        return make_text("under a second")
    if seconds > _YEAR:
        return make_text("possibly years")
    if is_upper_bound:
        return make_text("at most {time}", time=describe_duration(seconds))
    return make_text("about {time}", time=describe_duration(seconds))


def describe_candidate_count(count: int) -> TranslatableText:
    if count < 10**6:
        return make_plural_text("{count} candidate", "{count} candidates", count)
    if count < 10**9:
        return make_text("{number:.1f} million candidates", number=count / 10**6)
    if count < 10**12:
        return make_text("{number:.1f} billion candidates", number=count / 10**9)
    power = str(int(log10(count))).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return make_text("over 10{power} candidates", power=power)
