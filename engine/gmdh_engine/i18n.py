"""Deferred translation: messages are stored as a template and values, and rendered when displayed.

The template passed to `make_text`, `make_plural_text` or `tr` must be a string literal holding a whole
sentence or label, because the catalogues are extracted from the source. Integers get thousands separators
(`{year:d}` has none), other numbers get four significant digits unless the placeholder has a format spec, and
tuples are rendered as lists.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from numbers import Integral, Real
from typing import Any

import numpy as np

from gmdh_engine.serializable import Serializable

_PLACEHOLDER_PATTERN = re.compile(r"\{(\w+)(?::([^{}]{0,5}))?\}")
_NUMBER_WITH_COMMA = re.compile(r"\d,\d")
_ADJACENT_NUMBERS = re.compile(r"\d, [-−]?\d")
_MAX_LIST_ITEMS = 8


@dataclass(frozen=True)
class Language:
    """A catalogue of translations (by English template, one per plural form) and the number separators.

    If `translates_headings` is False, generated columns keep the names that programs parse.
    """

    code: str = "en"
    catalogue: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    plural_form: Callable[[int], int] = lambda count: int(count != 1)
    decimal: str = "."
    thousands: str = ","
    translates_headings: bool = False


_language = Language()


def activate_language(language: Language) -> None:
    global _language
    _language = language


def get_current_language() -> Language:
    return _language


def format_number(value: float, spec: str = "") -> str:
    """Format `value` with the decimal and thousands separators of the current language."""
    if not spec:
        spec = "," if isinstance(value, Integral) else ",.0f" if 1e3 <= abs(value) < 1e12 else ".4g"
    return format(value, spec).translate({ord("."): _language.decimal, ord(","): _language.thousands})


def join_list(items: Iterable[str]) -> str:
    """Join `items` with commas, or with semicolons if a comma could be read as a part of a number."""
    items = list(items)
    text = ", ".join(items)
    is_ambiguous = _NUMBER_WITH_COMMA.search(text) or (
        _language.decimal == "," and _ADJACENT_NUMBERS.search(text)
    )
    return "; ".join(items) if is_ambiguous else text


@dataclass(frozen=True)
class TranslatableText(Serializable):
    """A message that `str()` translates and renders in the current language."""

    template: str
    values: tuple[tuple[str, Any], ...] = ()
    singular: str = ""

    def __str__(self) -> str:
        values = dict(self.values)
        return _PLACEHOLDER_PATTERN.sub(
            lambda match: _render_value(values[match[1]], match[2] or ""), self._select_template(values)
        )

    def _select_template(self, values: Mapping[str, Any]) -> str:
        forms = _language.catalogue.get(self.template)
        if not self.singular:
            return forms[0] if forms else self.template
        if forms:
            return forms[_language.plural_form(values["count"])]
        return self.singular if values["count"] == 1 else self.template


def make_text(template: str, /, **values: object) -> TranslatableText:
    return TranslatableText(
        template, tuple((name, _convert_to_builtin(value)) for name, value in values.items())
    )


def make_plural_text(
    singular: str, plural: str, /, count: int | np.integer, **values: object
) -> TranslatableText:
    """Return a message whose plural form depends on `count`."""
    return TranslatableText(plural, make_text(plural, count=count, **values).values, singular)


def tr(template: str, /, **values: object) -> str:
    """Translate and render a message immediately, for text that is not stored."""
    return str(make_text(template, **values))


def _convert_to_builtin(value: object) -> object:
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, list | tuple | np.ndarray):
        return tuple(_convert_to_builtin(item) for item in value)
    return value if isinstance(value, str | int | float | TranslatableText) else str(value)


def _render_value(value: Any, spec: str) -> str:
    if isinstance(value, tuple):
        joined_items = join_list(_render_value(item, spec) for item in value[:_MAX_LIST_ITEMS])
        omitted_count = len(value) - _MAX_LIST_ITEMS
        return (
            tr("{items} and {rest} more", items=joined_items, rest=omitted_count)
            if omitted_count > 0
            else joined_items
        )
    return format_number(value, spec) if isinstance(value, Real) else str(value)  # type: ignore[arg-type]
