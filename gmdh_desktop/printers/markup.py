"""Typeset notation, in the subset of HTML that both browsers and Qt's rich text render."""

import re
from collections.abc import Sequence
from html import escape
from typing import Any

from gmdh_desktop.printers.base import Fragment
from gmdh_desktop.printers.text import TextPrinter

# A sum wraps before the term that would make its row longer than this many characters of markup-free text.
_MAX_ROW_LENGTH = 70
_MINUS_SIGN = re.compile(r"(?<=[ (>])-")
_TABLE_STYLE = "border-collapse: collapse; margin: 2px 0;"
_CELL_STYLE = "white-space: nowrap; font-size: 100%; padding: 1px 3px; border: none;"


class MarkupPrinter(TextPrinter):
    """Raises exponents. `build_rows` stacks each term that is a fraction; inner fractions stay inline."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._fractions: dict[str, tuple[str, str]] = {}

    def format_number(self, value: float) -> str:
        mantissa, _, exponent = super().format_number(value).partition("e")
        return f"{mantissa}·10<sup>{int(exponent)}</sup>" if exponent else mantissa

    def format_name(self, text: str) -> str:
        return escape(super().format_name(text))

    def format_indicator(self, index: int, level: str) -> Fragment:
        return Fragment(escape(super().format_indicator(index, level).text))

    def format_comparison(self, operator: str, left: str, right: str) -> Fragment:
        return super().format_comparison(escape(operator) if len(operator) == 1 else operator, left, right)

    def format_exponentiation(self, base: str, exponent: float) -> str:
        return self.format_variable_power(base, self.format_exponent(exponent))

    def format_variable_power(self, base: str, exponent: Fragment) -> str:
        if "<sup>" in exponent.text:  # Qt has only one level of superscript.
            return super().format_variable_power(base, exponent)
        return f"{base}<sup>{exponent.text}</sup>"

    def format_division(self, numerator: Fragment, denominator: Fragment) -> Fragment:
        fragment = super().format_division(numerator, denominator)
        self._fractions[fragment.text] = numerator.text, denominator.text
        return fragment

    def build_rows(
        self, name: str, summands: Sequence[str], plain_summands: Sequence[str]
    ) -> tuple[str, ...]:
        """Return `name = summands` as one table per row. `plain_summands` gives the length of each term."""
        rows, length = [[(f"{name} =", "")]], 0
        for summand, plain_summand in zip(summands, plain_summands, strict=True):
            if length and length + len(plain_summand) > _MAX_ROW_LENGTH:
                rows.append([("&nbsp;" * 4, "")])
                length = 0
            length += len(plain_summand)
            term = summand.removeprefix("+").removeprefix("-").lstrip()
            if sign := summand.removesuffix(term).strip():
                rows[-1].append((sign + "&nbsp;" * (term in self._fractions), ""))
            rows[-1].append(self._fractions.get(term, (term, "")))
        return tuple(_MINUS_SIGN.sub("−", _render_row(cells)) for cells in rows)


def _render_row(cells: Sequence[tuple[str, str]]) -> str:
    """Render (numerator, denominator) pairs side by side. An empty denominator marks plain text."""
    upper_cells = "".join(
        f'<td align="center" style="{_CELL_STYLE} border-bottom: 1px solid #808080;">{numerator}</td>'
        if denominator
        else f'<td rowspan="2" valign="middle" style="{_CELL_STYLE}">{numerator}</td>'
        for numerator, denominator in cells
    )
    lower_cells = "".join(
        f'<td align="center" style="{_CELL_STYLE}">{denominator}</td>'
        for _, denominator in cells
        if denominator
    )
    if not lower_cells:
        upper_cells = upper_cells.replace(' rowspan="2"', "")
    lower_row = f"<tr>{lower_cells}</tr>" if lower_cells else ""
    return f'<table cellspacing="0" style="{_TABLE_STYLE}"><tr>{upper_cells}</tr>{lower_row}</table>'
