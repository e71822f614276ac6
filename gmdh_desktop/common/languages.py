"""The interface languages. Qt Linguist .ts catalogues are parsed directly, so reports do not need Qt."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from xml.etree import ElementTree

from gmdh_engine.i18n import Language, activate_language

LANGUAGES = {"en": "English", "ru": "Русский", "uk": "Українська", "tr": "Türkçe"}

_NO_BREAK_SPACE = "\u00a0"
_NUMBER_SEPARATORS = {
    "en": (".", ","),
    "ru": (",", _NO_BREAK_SPACE),
    "uk": (",", _NO_BREAK_SPACE),
    "tr": (",", "."),
}


def _select_east_slavic_form(count: int) -> int:
    if 11 <= count % 100 <= 14:
        return 2
    return 0 if count % 10 == 1 else 1 if 2 <= count % 10 <= 4 else 2


PLURAL_RULES: dict[str, Callable[[int], int]] = {
    "en": Language().plural_form,
    "ru": _select_east_slavic_form,
    "uk": _select_east_slavic_form,
    "tr": lambda count: 0,
}


def set_language(
    code: str, decimal: str | None = None, thousands: str | None = None, *, translates_headings: bool = False
) -> None:
    """Activate the language `code`. `decimal` and `thousands` override its number separators.

    Only the window sets `translates_headings`, so that a program reads the same headings on every system.
    """
    default_decimal, default_thousands = _NUMBER_SEPARATORS[code]
    decimal = decimal or default_decimal
    if thousands is None or thousands == decimal:
        thousands = default_thousands if decimal == default_decimal else _NO_BREAK_SPACE
    activate_language(
        Language(code, load_catalogue(code), PLURAL_RULES[code], decimal, thousands, translates_headings)
    )


@cache
def load_catalogue(code: str) -> dict[str, tuple[str, ...]]:
    """Return the finished translations by English template, one for each plural form.

    "Vanished" entries count: saved projects hold messages that the source has since reworded or dropped.
    """
    if code == "en":
        return {}
    root = ElementTree.fromstring((files("gmdh_resources") / "translations" / f"gmdh_{code}.ts").read_bytes())
    entries = {}
    for message in root.iter("message"):
        translation = message.find("translation")
        if translation is not None and translation.get("type") != "unfinished":
            forms = translation.findall("numerusform") or [translation]
            entries[message.findtext("source", "")] = tuple(form.text or "" for form in forms)
    return entries
