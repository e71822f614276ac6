"""Recognition of the shapes of numbers: signs, marks, units, flags and limits."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from gmdh_desktop.tables.parsing import keywords
from gmdh_desktop.tables.parsing.cells import get_byte_span
from gmdh_engine.arrays import Floats, Ints

MAX_EXACT_DIGITS = 15

_MAX_NUMBER_LENGTH = 400
MAX_WEIGHTED_BYTES = 40
_MINUS = "[-−–—‒‐‑]"
_CURRENCY = r"(?:[A-Z]{0,2}\$|[€£¥₽₴₺₹₸]|(?i:usd|eur|rub|uah|try|tl|руб\.?|р\.|грн\.?))"
_NUMBER = re.compile(
    rf"""\s*'?(?:(?P<approximate>[~≈])\s?)?(?P<minus>{_MINUS}|\()?\+?\s?
    (?:(?P<before>{_CURRENCY}|%)\s?(?P<inner_minus>{_MINUS}|\()?)?
    (?P<digits>0(?:[0.,'’\s]*0)?[.,]?|[.,]0+)
    (?P<exponent>[eE][-+]?0+)?
    (?P<uncertainty>\s?(?:±|\+/?-)\s?0+(?:[.,]0+)?)?
    (?P<close>\))?
    (?:\s?(?P<after>{_CURRENCY}|%|°?(?![¹²³])[^\W\d_]{{1,7}}(?:/[^\W\d_]{{1,4}})?\.?|°))?
    (?P<end>\)|{_MINUS})?(?:\s?(?P<flag>[*†‡?]{{1,3}}|\([^\W\d_]{{1,2}}\)|\[\w{{1,2}}\]|[¹²³⁴]\)))?\s*""",
    re.VERBOSE,
)
# The status letters of statistical offices (p for provisional), and the letters of multiple comparisons.
_FLAG_LETTERS = re.compile(r"(?!bn|cc|ac|[fp]c)[a-fnpruz][a-fnprsuz]{0,2}|[PERопуе]")
FLAG_UNITS = ("s", "d")  # These are flags only among numbers without a unit.
_ORDINAL_SUFFIX = re.compile(r"(?i)st|nd|rd|th|й|я|ый|ий|ой|[iıuü]?nc[iıuü]")
_DIGITS = re.compile(
    r"(?:0*|0{1,3}(?P<group>[.,'’\s])000(?:(?P=group)000)*|00?(?P<lakh>,)(?:00,)+000)(?:(?P<mark>[.,])0*)?"
)
_ACCOUNTING_ZERO = re.compile(rf"\s*(?:({_CURRENCY})\s*-|-\s*({_CURRENCY}))\s*")
_AMBIGUOUS_SHAPE = re.compile(r"0{1,3}[.,]000")


@dataclass(frozen=True, eq=False)
class NumberFormat:
    """The format of one number shape. An ambiguous one such as 1,234 is first parsed with `decimal_mark`.

    `parameters` holds the weight of each byte, then the signed divisor, then the minimum ambiguous value. A
    number that cannot be computed as a weighted sum has `byte_indices` instead: the bytes to pass to float().
    """

    length: int
    parameters: Floats
    byte_indices: Ints | None = None
    decimal_mark: str = ""
    thousands_separator: str = ""
    unit: str = ""
    flag: str = ""
    bound: str = ""  # "<" or ">" if the number is a limit.


def _pack_parameters(weights: dict[int, int], divisor: float, min_ambiguous_value: float = np.nan) -> Floats:
    return np.array(
        [*(weights.get(index, 0) for index in range(MAX_WEIGHTED_BYTES)), divisor, min_ambiguous_value],
        float,
    )


INVALID_FORMAT = NumberFormat(1, _pack_parameters({}, np.nan))


@lru_cache(maxsize=4096)
def parse_number_format(shape: str) -> NumberFormat | None:
    if len(shape) > _MAX_NUMBER_LENGTH:
        return None
    if match := _ACCOUNTING_ZERO.fullmatch(shape):
        return NumberFormat(1, _pack_parameters({}, 1), unit=match[1] or match[2])
    match = _NUMBER.fullmatch(shape)
    digits = _DIGITS.fullmatch(match["digits"]) if match else None
    if match is None or digits is None:
        return None
    signs = "".join(match[name] or "" for name in ("minus", "inner_minus", "close", "end"))
    decimal_mark, thousands_separator = digits["mark"] or "", digits["group"] or digits["lakh"] or ""
    if not re.fullmatch(rf"{_MINUS}?|\(\)", signs) or (match["before"] and match["after"]):
        return None
    if decimal_mark and decimal_mark == thousands_separator:
        return None
    unit = match["before"] or match["after"] or ""
    flag = match["flag"] or match["approximate"] or ("±" if match["uncertainty"] else "")
    is_integer = not decimal_mark or match["digits"].endswith(decimal_mark)
    is_attached = is_integer and match.start("after") == match.end("digits")
    if (
        match["after"]
        and not is_currency(unit)
        and (match["digits"].endswith(".") or (is_attached and _ORDINAL_SUFFIX.fullmatch(unit)))
    ):
        return None  # A numbered label such as “1. Good”, or an ordinal.
    if _FLAG_LETTERS.fullmatch(unit) and unit not in FLAG_UNITS and not is_attached:
        unit, flag = "", unit
    encoded, span = shape.encode(), get_byte_span(match, "digits")
    byte_indices = [
        index for index in range(span.start, span.stop) if chr(encoded[index]) in ("0", decimal_mark)
    ]
    digit_indices = [index for index in reversed(byte_indices) if encoded[index] == ord("0")]
    # A number with a thousands separator never starts with zero.
    is_ambiguous = _AMBIGUOUS_SHAPE.fullmatch(match["digits"]) and not match["exponent"]
    min_ambiguous_value = 10 ** (len(digit_indices) - 4) if is_ambiguous else np.nan
    sign, end = -1 if signs else 1, span.stop + len(match["exponent"] or "")
    attributes = (decimal_mark, thousands_separator, unit, flag)
    if match["exponent"] or len(digit_indices) > MAX_EXACT_DIGITS or end > MAX_WEIGHTED_BYTES:
        required_indices = np.array([*byte_indices, *range(span.stop, end)])
        return NumberFormat(
            end, _pack_parameters({}, sign, min_ambiguous_value), required_indices, *attributes
        )
    decimal_count = len(match["digits"].rpartition(decimal_mark)[2]) if decimal_mark else 0
    weights = {index: 10**power for power, index in enumerate(digit_indices)}
    return NumberFormat(
        end, _pack_parameters(weights, sign * 10**decimal_count, min_ambiguous_value), None, *attributes
    )


@lru_cache(maxsize=4096)
def parse_bound_format(shape: str) -> NumberFormat | None:
    """Return the format of the limit in a cell such as “<0.5” or “65+”."""
    if not (match := keywords.BOUNDED_VALUE.fullmatch(shape)):
        return None
    group = "limit" if match["limit"] else "open_limit"
    limit_format = parse_number_format(" " * get_byte_span(match, group).start + match[group])
    return limit_format and replace(limit_format, bound="<" if match["below"] else ">")


@lru_cache(maxsize=256)
def is_currency(unit: str) -> bool:
    return re.fullmatch(_CURRENCY, unit) is not None
