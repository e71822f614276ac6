"""The tokenizer, and the error that points at a position in the text."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from gmdh_engine.errors import OptionError
from gmdh_engine.i18n import TranslatableText, make_text

MAX_LENGTH = 2000

type TokenKind = Literal["number", "name", "column", "text", "operator", "end"]

_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
_SUPERSCRIPT_TRANSLATION = str.maketrans(_SUPERSCRIPTS, "0123456789-")
NAME_PATTERN = rf"[^\W\d{_SUPERSCRIPTS}][^\W{_SUPERSCRIPTS}]*"
_TOKEN_PATTERN = re.compile(
    r"(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)"
    rf"|(?P<name>{NAME_PATTERN})"
    r"|(?P<superscript>⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)"
    r"|(?P<operator>\*\*|[<>=!]=|<>|[-+*/^(),;<>=−–·×÷≤≥≠√])"
    r"""|(?P<text>"(?:[^"]|"")*"|'[^']*'|“[^”]*”|«[^»]*»)"""
)
_OPERATOR_SYNONYMS = {
    "**": "^",
    "==": "=",
    "!=": "<>",
    "≠": "<>",
    "≤": "<=",
    "≥": ">=",
    "−": "-",
    "–": "-",
    "·": "*",
    "×": "*",
    "÷": "/",
    ";": ",",
}
KEYWORDS = ("and", "or", "not")


class Token(NamedTuple):
    """`value` is normalized: it has no quotes or brackets. The token's source is `text[start:end]`."""

    kind: TokenKind
    value: str
    start: int
    end: int


class ExpressionError(OptionError):
    """A mistake in an expression, at `text[start:end]`."""

    start = end = 0


def make_expression_error(token: Token, detail: TranslatableText) -> ExpressionError:
    error = ExpressionError(
        "expression",
        make_text("At character {position:d}: {detail}", position=token.start + 1, detail=detail),
    )
    error.start, error.end = token.start, token.end
    return error


def iter_tokens(text: str) -> Iterator[Token]:
    """Yield the tokens of `text`, followed by one of kind "end"."""
    if len(text) > MAX_LENGTH:
        raise make_expression_error(
            Token("end", "", MAX_LENGTH, len(text)),
            make_text("the formula is too long. The limit is {limit} characters.", limit=MAX_LENGTH),
        )
    start = 0
    while start < len(text):
        if text[start].isspace():
            start += 1
            continue
        tokens = [_read_column(text, start)] if text[start] == "[" else _read_tokens(text, start)
        yield from tokens
        start = tokens[-1].end
    yield Token("end", "", len(text), len(text))


def _read_column(text: str, start: int) -> Token:
    """Read a name in square brackets, which may itself contain balanced brackets: `[Time [s]]`."""
    depth = 0
    for index in range(start, len(text)):
        depth += (text[index] == "[") - (text[index] == "]")
        if not depth:
            return Token("column", text[start + 1 : index], start, index + 1)
    raise make_unclosed_error(Token("operator", "[", start, start + 1))


def make_unclosed_error(token: Token) -> ExpressionError:
    return make_expression_error(token, make_text("this {symbol} is never closed.", symbol=token.value))


def _read_tokens(text: str, start: int) -> list[Token]:
    if (match := _TOKEN_PATTERN.match(text, start)) is None:
        token = Token("operator", text[start], start, start + 1)
        if token.value in "\"'“«":
            raise make_unclosed_error(token)
        raise make_expression_error(
            token,
            make_text(
                "“{symbol}” has no meaning in a formula. If it is part of a column's name, "
                "put the name in square brackets.",
                symbol=token.value,
            ),
        )
    source, end = match[0], match.end()
    match match.lastgroup:
        case "number":
            return [Token("number", source, start, end)]
        case "superscript":
            exponent = source.translate(_SUPERSCRIPT_TRANSLATION)
            return [Token("operator", "^", start, end), Token("number", exponent, start, end)]
        case "text":
            return [Token("text", source[1:-1].replace('""', '"'), start, end)]
        case "name" if source.lower() not in KEYWORDS:
            return [Token("name", source, start, end)]
    if source == "√":
        return [Token("name", "sqrt", start, end)]
    return [Token("operator", _OPERATOR_SYNONYMS.get(source, source.lower()), start, end)]
