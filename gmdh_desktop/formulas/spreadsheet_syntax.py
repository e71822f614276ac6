"""Literals, addresses and function calls in spreadsheet formulas, within Excel's limits."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from gmdh_engine.i18n import get_current_language

MAX_FORMULA_LENGTH = 8192
MAX_COLUMNS = 16_384
# Excel allows 255 UTF-16 code units in a string literal, and a character can take two.
_MAX_LITERAL_LENGTH = 127
# Splits around control characters, inside "_x0041_", which is an escape in .xlsx, and before the parenthesis
# of "SORT(", which XlsxWriter would rewrite as a function call.
_LITERAL_BOUNDARY = re.compile(r"([\x00-\x1f])|(?<=_)(?=x[0-9A-Fa-f]{4}_)|(?<=[A-Z])(?=\()")
# A pasted formula must use the spreadsheet's localized function names. Ukrainian Excel uses English.
_RUSSIAN_AND_TURKISH_NAMES = {
    "ABS": ("ABS", "MUTLAK"),
    "AND": ("И", "VE"),
    "CHAR": ("СИМВОЛ", "DAMGA"),
    "DATE": ("ДАТА", "TARİH"),
    "EXACT": ("СОВПАД", "ÖZDEŞ"),
    "EXP": ("EXP", "ÜS"),
    "IF": ("ЕСЛИ", "EĞER"),
    "IFERROR": ("ЕСЛИОШИБКА", "EĞERHATA"),
    "ISNUMBER": ("ЕЧИСЛО", "ESAYIYSA"),
    "LOOKUP": ("ПРОСМОТР", "ARA"),
    "LOWER": ("СТРОЧН", "KÜÇÜKHARF"),
    "MATCH": ("ПОИСКПОЗ", "KAÇINCI"),
    "MAX": ("МАКС", "MAK"),
    "MID": ("ПСТР", "PARÇAAL"),
    "MIN": ("МИН", "MİN"),
    "NOT": ("НЕ", "DEĞİL"),
    "NUMBERVALUE": ("ЧЗНАЧ", "SAYIDEĞERİ"),
    "OR": ("ИЛИ", "YADA"),
    "SIN": ("SIN", "SİN"),
    "SINH": ("SINH", "SİNH"),
    "ASIN": ("ASIN", "ASİN"),
    "SQRT": ("КОРЕНЬ", "KAREKÖK"),
    "SUBSTITUTE": ("ПОДСТАВИТЬ", "YERİNEKOY"),
    "SUMPRODUCT": ("СУММПРОИЗВ", "TOPLA.ÇARPIM"),
    "TRIM": ("СЖПРОБЕЛЫ", "KIRP"),
}
_LOCALIZED_NAMES = {
    code: {name: translations[index] for name, translations in _RUSSIAN_AND_TURKISH_NAMES.items()}
    for index, code in enumerate(("ru", "tr"))
}


@dataclass(frozen=True)
class Dialect:
    """A locale's decimal separator and function names. The defaults are those of the .xlsx format."""

    decimal: str = "."
    function_names: Mapping[str, str] = field(default_factory=dict)

    def format_call(self, function: str, *arguments: object) -> str:
        separator = ";" if self.decimal == "," else ","
        return f"{self.function_names.get(function, function)}({separator.join(map(str, arguments))})"

    def format_number(self, value: float) -> str:
        return repr(float(value)).removesuffix(".0").upper().replace(".", self.decimal)

    def format_string(self, text: str) -> str:
        """Return an expression that equals `text`: a literal, or a concatenation where one is not valid."""
        parts = []
        for piece in filter(None, _LITERAL_BOUNDARY.split(text)):
            if piece < " ":
                parts.append(self.format_call("CHAR", ord(piece)))
            else:
                starts = range(0, len(piece), _MAX_LITERAL_LENGTH)
                chunks = (piece[start : start + _MAX_LITERAL_LENGTH] for start in starts)
                parts += ['"' + chunk.replace('"', '""') + '"' for chunk in chunks]
        return "&".join(parts) or '""'


def get_local_dialect() -> Dialect:
    language = get_current_language()
    return Dialect(language.decimal, _LOCALIZED_NAMES.get(language.code, {}))


def format_column_letters(index: int) -> str:
    quotient, remainder = divmod(index, 26)
    return (format_column_letters(quotient - 1) if quotient else "") + chr(ord("A") + remainder)
