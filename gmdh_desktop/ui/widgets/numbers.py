"""Parses and formats numbers in text fields."""

import math
import re

from gmdh_engine.i18n import format_number, get_current_language


def parse_number(text: str) -> float | None:
    """Parse a finite number, or return None. "." and "," are decimal separators unless they group
    thousands.
    """
    text = "".join(text.split()).replace("−", "-")
    language = get_current_language()
    thousands, decimal = re.escape(language.thousands or " "), re.escape(language.decimal)
    if re.fullmatch(rf"[-+]?[1-9]\d{{0,2}}({thousands}\d{{3}})+({decimal}\d*)?", text):
        text = text.replace(language.thousands, "")
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def normalize_number_text(text: str) -> str:
    """Return a typed number in the notation of expressions, or `text` if it is not a number."""
    return text if (number := parse_number(text)) is None else f"{number:.15g}"


def format_editable_number(value: float) -> str:
    """Format `value` so that `parse_number` can parse it."""
    return format_number(value, ".15g")
