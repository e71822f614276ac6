"""Formulas that read a model's input from a spreadsheet cell as the table reader does."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from gmdh_desktop.formulas.spreadsheet_syntax import Dialect
from gmdh_desktop.preprocessing.features import Feature
from gmdh_desktop.printers.base import Fragment, Precedence
from gmdh_desktop.tables.table import Column

MISSING_CODE = -1
ISO_DATE_POSITIONS = (1, 6, 9)
_NUMBER = re.compile(r"[-+]?\d{1,15}([.,]\d+)?")
_ISO_DATE = re.compile(r"(19\d\d|2\d\d\d)-(\d\d)-(\d\d)")


@dataclass(frozen=True)
class CellEncoding:
    """How a sheet stores one input.

    `level_codes` maps each spelling of a category to its raw value (see `Feature`) or to `MISSING_CODE`. A
    number is `scale` times its cell, unless the cell is one of `missing_codes`. If `text_decimal` is set, a
    text cell is a number with that decimal mark once `affixes` are removed. If `date_positions` is set, a
    text cell is a date whose year, month and day start at those 1-based positions.
    """

    level_codes: Mapping[str, int] = field(default_factory=dict)
    scale: float = 1.0
    missing_codes: tuple[float, ...] = ()
    text_decimal: str = ""
    affixes: tuple[str, ...] = ()
    date_positions: tuple[int, int, int] | None = None


def encode_spellings(feature: Feature, spellings: Iterable[str]) -> dict[str, int]:
    """Return the raw value of `spellings`, and of the levels of `feature` with any or plain whitespace."""
    levels = [level for level in feature.levels if level]
    texts = tuple(dict.fromkeys([*levels, *spellings, *(" ".join(level.split()) for level in levels)]))
    codes = feature.encode_column(Column(feature.name, "category", np.arange(len(texts)), texts))
    return dict(zip(texts, codes.astype(int).tolist(), strict=True))


@dataclass(frozen=True)
class InputCell:
    """The cell of `feature`. `reference` is its address, or an expression that looks it up."""

    feature: Feature
    reference: str
    encoding: CellEncoding
    dialect: Dialect

    def format_value(self) -> Fragment:
        """Format the number, or the date as days since 1970. DATE() follows the workbook's date system."""
        call, cell, encoding = self.dialect.format_call, self.reference, self.encoding
        if self.feature.kind == "date":
            number = Fragment(f"{cell}-{call('DATE', 1970, 1, 1)}", Precedence.SUM)
        elif encoding.scale != 1:
            number = Fragment(f"{cell}*{self.dialect.format_number(encoding.scale)}", Precedence.PRODUCT)
        else:
            number = Fragment(cell)
        parsed_text = self._format_parsed_text()
        return (
            Fragment(call("IF", call("ISNUMBER", cell), number.text, parsed_text)) if parsed_text else number
        )

    def format_presence(self) -> str:
        """Format a factor that is 0 if the cell is empty or invalid; a spreadsheet would silently use 0."""
        call, cell = self.dialect.format_call, self.reference
        if self.feature.kind == "category":
            return call("NOT", self.format_match(MISSING_CODE))
        tests = [call("ISNUMBER", cell)]
        if self._format_parsed_text():
            tests = [f'({call("TRIM", cell)}<>"")', call("ISNUMBER", self.format_value().text)]
        tests += [f"({cell}<>{self.dialect.format_number(code)})" for code in self.encoding.missing_codes]
        return "*".join(tests)

    def format_match(self, code: int) -> str:
        """Format a condition that the category has the raw value `code`."""
        call, cell = self.dialect.format_call, self.reference
        is_missing = code == MISSING_CODE or self.feature.levels[code] == ""
        code = MISSING_CODE if is_missing else code
        tests = [f'({call("TRIM", cell)}="")'] if is_missing else []
        spellings = [text for text, text_code in self.encoding.level_codes.items() if text_code == code]
        functions, make_key = self._text_normalization
        for text in {make_key(text): text for text in reversed(spellings)}.values():
            operands = [cell, self.dialect.format_string(text)]
            for function in functions:
                operands = [call(function, operand) for operand in operands]
            tests.append(call("EXACT", *operands))
        tests += [f'({cell}<>"")*({cell}={value})' for value in self._values_by_code.get(code, ())]
        return tests[0] if len(tests) == 1 else f"({'+'.join(tests)}>0)"

    @cached_property
    def _text_normalization(self) -> tuple[tuple[str, ...], Callable[[str], str]]:
        """The most lenient functions that keep the levels distinct, and a key for the texts they merge."""
        spellings = self.encoding.level_codes.items()
        for functions, make_coarse_key, make_key in (
            (
                ("TRIM", "LOWER"),
                _make_caseless_key,
                lambda text: _trim_text(text.lower() if text.isascii() else text),
            ),
            (("TRIM",), _trim_text, _trim_text),
        ):
            codes_by_key: dict[str, int] = {}
            if all(codes_by_key.setdefault(make_coarse_key(text), code) == code for text, code in spellings):
                return functions, make_key
        return (), str

    @cached_property
    def _values_by_code(self) -> dict[int, list[str]]:
        """The numbers, dates and Booleans that a spreadsheet stores for spellings such as "01" or "TRUE"."""
        pairs = {
            (value, code)
            for text, code in self.encoding.level_codes.items()
            if (value := self._format_typed_value(text.strip()))
        }
        code_counts = Counter(value for value, _ in pairs)
        values_by_code: dict[int, list[str]] = {}
        for value, code in sorted(pairs):
            if code_counts[value] == 1 and value not in self.encoding.level_codes:
                values_by_code.setdefault(code, []).append(value)
        return values_by_code

    def _format_typed_value(self, text: str) -> str | None:
        if _NUMBER.fullmatch(text):
            return self.dialect.format_number(float(text.replace(",", ".")))
        if date := _ISO_DATE.fullmatch(text):
            return self.dialect.format_call("DATE", *map(int, date.groups()))
        return {"TRUE": "(1=1)", "FALSE": "(1=0)"}.get(text)  # The names of Booleans are localized.

    def _format_parsed_text(self) -> str | None:
        call, text, encoding = self.dialect.format_call, self.reference, self.encoding
        if encoding.date_positions is not None:
            year, month, day = (
                call("MID", text, start, length)
                for start, length in zip(encoding.date_positions, (4, 2, 2), strict=True)
            )
            # DATE() rejects years before 1900, and the calendar repeats after 2000 years.
            return f"{call('DATE', f'{year}+2000', month, day)}-{call('DATE', 3970, 1, 1)}"
        if not encoding.text_decimal:
            return None
        for affix in encoding.affixes:
            text = call("SUBSTITUTE", text, self.dialect.format_string(affix), '""')
        group_separator = "," if encoding.text_decimal == "." else "."
        return call("NUMBERVALUE", text, f'"{encoding.text_decimal}"', f'"{group_separator}"')


def _trim_text(text: str) -> str:
    """Do what TRIM() does, which affects only the ASCII space."""
    return " ".join(filter(None, text.split(" ")))


def _make_caseless_key(text: str) -> str:
    """Return a key that is equal for all texts that LOWER(TRIM()) merges in any locale."""
    decomposed = unicodedata.normalize("NFD", _trim_text(text).casefold())
    return decomposed.replace("ı", "i").replace("\N{COMBINING DOT ABOVE}", "")
