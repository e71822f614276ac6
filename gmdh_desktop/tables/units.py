"""Units of measurement: recognition in headings, and conversion."""

import math
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from gmdh_engine.arrays import Floats

# The unit of a column whose cells, such as 15%, were read as fractions of 1.
FRACTION_UNIT = "%/100"

_PREFIXES = {
    prefix: 10.0**exponent
    for prefixes, exponent in (
        *(("n н", -9), ("μ u мк", -6), ("m м", -3), ("c с", -2), ("d д", -1)),
        *(("h г", 2), ("k к", 3), ("M М", 6), ("G Г", 9)),
    )
    for prefix in prefixes.split()
}
_PRESSURE = "mass length-1 time-2"
_ENERGY = "mass length2 time-2"
_POWER = "mass length2 time-3"
# Spellings, size in base units, and dimension. A spelling that ends with * accepts `_PREFIXES`.
_DEFINITIONS = (
    ("g* г* gr гр gram grams", 1e-3, "mass"),
    ("kgs kilo kilogram kilograms", 1, "mass"),
    ("t т tonne tonnes тонн", 1e3, "mass"),
    ("ц dt", 100, "mass"),
    ("lb lbs", 0.45359237, "mass"),
    ("oz", 0.028349523125, "mass"),
    ("m* м* metre metres meter meters", 1, "length"),
    ("in inch inches", 0.0254, "length"),
    ("ft feet", 0.3048, "length"),
    ("yd", 0.9144, "length"),
    ("mi mile miles", 1609.344, "length"),
    ("ha га", 1e4, "length2"),
    ("da dekar", 1e3, "length2"),
    ("ac acre acres", 4046.8564224, "length2"),
    ("l* L* л* lt litre litres liter liters", 1e-3, "length3"),
    ("cc", 1e-6, "length3"),
    ("s* с* sec сек sn second seconds", 1, "time"),
    ("min mins minute minutes мин хв dk dakika", 60, "time"),
    ("h hr hrs hour hours ч час sa saat", 3600, "time"),
    ("d day days сут дн дней дня діб днів gün", 86_400, "time"),
    ("wk week weeks нед тиж hafta", 604_800, "time"),
    ("month months мес міс ay", 2_629_800, "time"),
    ("yr yrs year years лет років yıl", 31_557_600, "time"),
    ("mph", 0.44704, "length time-1"),
    ("kph", 1 / 3.6, "length time-1"),
    ("Hz* Гц*", 1, "time-1"),
    ("rpm", 1 / 60, "time-1"),
    ("N* Н*", 1, "mass length time-2"),
    ("kgf кгс", 9.80665, "mass length time-2"),
    ("Pa* Па*", 1, _PRESSURE),
    ("bar* бар*", 1e5, _PRESSURE),
    ("atm атм", 101_325, _PRESSURE),
    ("psi", 6894.757293168, _PRESSURE),
    ("mmHg", 133.322387415, _PRESSURE),
    ("J* Дж*", 1, _ENERGY),
    ("cal* кал*", 4.184, _ENERGY),
    ("Wh* Втч*", 3600, _ENERGY),
    ("W* Вт*", 1, _POWER),
    ("V* В*", 1, "voltage"),
    ("A* А*", 1, "current"),
    ("Ω* ohm* Ом*", 1, "voltage current-1"),
    ("mol* моль*", 1, "amount"),
    ("%", 1e-2, "ratio"),
    ("‰", 1e-3, "ratio"),
    ("ppm", 1e-6, "ratio"),
    ("ppb", 1e-9, "ratio"),
    (FRACTION_UNIT, 1, "ratio"),
    ("° deg град", math.pi / 180, "angle"),
    ("rad рад", 1, "angle"),
    ("pcs pc шт adet", 1, "count"),
    ("$ US$ USD", 1, "dollar"),
    ("€ EUR", 1, "euro"),
    ("£ GBP", 1, "sterling"),
    ("₽ RUB руб р", 1, "rouble"),
    ("₴ UAH грн", 1, "hryvnia"),
    ("₺ TRY TL", 1, "lira"),
)
_FACTOR = re.compile(r"([/*·]?)\s?([^\s/*·^\d-]+?)\.?(?:\^?(-?[1-4]))?(?:\s|$|(?=[/*·]))")
_HEADING = re.compile(r"(.*?\S)\s*(?:\(([^()]+)\)|\[([^\[\]]+)\]|,\s*([^,]+)|[_ ]([^_ ]+))")
# Without brackets or a comma, these usually end a name: "temp_min", "flow in", "per day".
_AMBIGUOUS_SUFFIX = re.compile(r"(?i)[^%]|min|мин|in|sec|d[at]|ac|pc|[a-z]s|us|day|week|month|year|hour|ay")


@dataclass(frozen=True)
class _Unit:
    """A value `x` in this unit equals `scale * x + offset` base units."""

    scale: float
    dimension: frozenset[tuple[str, int]]
    offset: float = 0.0


def _build_symbols() -> dict[str, _Unit]:
    prefixed, plain = {}, {}
    for spellings, scale, dimension_text in _DEFINITIONS:
        powers = re.findall(r"([a-z]+)(-?\d)?", dimension_text)
        dimension = frozenset((name, int(power or 1)) for name, power in powers)
        for spelling in spellings.split():
            symbol = spelling.removesuffix("*")
            plain[symbol] = _Unit(scale, dimension)
            for prefix, factor in _PREFIXES.items() if symbol != spelling else ():
                if (prefix.isascii() or prefix == "μ") != bool(re.match("[А-я]", symbol)):
                    prefixed[prefix + symbol] = _Unit(scale * factor, dimension)
    temperature = frozenset({("temperature", 1)})
    plain |= dict.fromkeys(("°C", "°С", "degC"), _Unit(1, temperature, 273.15))
    plain |= dict.fromkeys(("°F", "degF"), _Unit(5 / 9, temperature, 459.67 * 5 / 9))
    plain |= dict.fromkeys(("K", "К"), _Unit(1, temperature))
    return prefixed | plain


def _build_folded_symbols(symbols: dict[str, _Unit]) -> dict[str, _Unit]:
    """Index the symbols that stay distinct without case, such as KG but not MW or mW."""
    units_by_key: dict[str, set[_Unit]] = {}
    for symbol, unit in symbols.items():
        units_by_key.setdefault(symbol.casefold(), set()).add(unit)
    folded = {key: units.pop() for key, units in units_by_key.items() if len(units) == 1 and len(key) > 1}
    return folded | {"mpa": symbols["MPa"], "мпа": symbols["MPa"]}


_SYMBOLS = _build_symbols()
_FOLDED_SYMBOLS = _build_folded_symbols(_SYMBOLS)


def _normalize_unit(text: str) -> str:
    text = unicodedata.normalize("NFKC", text.replace("º", "°")).replace("−", "-").strip().rstrip(".")
    return re.sub(r"(?i)^(?:°|deg)\s*([cсf])$", lambda match: f"°{match[1].upper()}", text)


@lru_cache(maxsize=1024)
def _parse_unit(text: str) -> _Unit | None:
    """Parse a symbol, or a product or quotient of powers such as kg/m³. Return None if it is unknown."""
    text = _normalize_unit(text)
    if unit := _SYMBOLS.get(text):
        return unit
    if not text or _FACTOR.sub("", text):
        return None
    scale, powers = 1.0, Counter[str]()
    for operator, symbol, power_text in _FACTOR.findall(text):
        if (unit := _SYMBOLS.get(symbol) or _FOLDED_SYMBOLS.get(symbol.casefold())) is None:
            return None
        power = int(power_text or 1) * (-1 if operator == "/" else 1)
        scale *= unit.scale**power
        powers.update({name: exponent * power for name, exponent in unit.dimension})
    return _Unit(scale, frozenset((name, power) for name, power in powers.items() if power))


def is_known_unit(text: str) -> bool:
    return _parse_unit(text) is not None


def convert_units(values: Floats, source_unit: str, target_unit: str) -> Floats | None:
    """Return `values` in `target_unit`, or None if the units differ and no conversion is known.

    `values` itself is returned if the units are equivalent, or if either is empty and thus unspecified.
    """
    source, target = _parse_unit(source_unit), _parse_unit(target_unit)
    if source is None or target is None:
        keys = {_normalize_unit(unit).casefold() for unit in (source_unit, target_unit)}
        return values if len(keys) == 1 or "" in keys else None
    if source.dimension != target.dimension:
        return None
    if source.offset == target.offset and math.isclose(source.scale, target.scale):
        return values
    return values * (source.scale / target.scale) + (source.offset - target.offset) / target.scale


def split_heading(name: str) -> tuple[str, str]:
    """Split "dose (mg)", "dose [mg]", "dose, mg" or "dose_mg" into "dose" and "mg".

    The unit is empty unless it is a known one.
    """
    if match := _HEADING.fullmatch(name):
        unit = match[match.lastindex or 0].strip()
        is_ambiguous = match[5] and (
            _AMBIGUOUS_SUFFIX.fullmatch(unit) or not (unit in _SYMBOLS or "/" in unit)
        )
        if not is_ambiguous and is_known_unit(unit):
            return match[1].rstrip(","), unit
    return name, ""


def append_unit(name: str, unit: str) -> str:
    """Return a label such as "dose (mg)", or `name` alone if `unit` adds nothing to it."""
    return name if unit in ("", FRACTION_UNIT, split_heading(name)[1]) else f"{name} ({unit})"
