"""A recursive-descent parser. From the loosest binding: or, and, not, comparison, + -, * /, sign, ^."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass

from gmdh_engine.expressions import COMPARISONS
from gmdh_engine.i18n import make_plural_text, make_text
from gmdh_engine.language.tokens import (
    KEYWORDS,
    NAME_PATTERN,
    ExpressionError,
    Token,
    iter_tokens,
    make_expression_error,
    make_unclosed_error,
)

MAX_DEPTH = 30
# The number of arguments of each function; None means two or more.
ARGUMENT_COUNTS: dict[str, int | None] = {
    **dict.fromkeys(("exp", "ln", "log10", "sqrt", "abs"), 1),
    **dict.fromkeys(("sin", "cos", "tan", "asin", "atan", "sinh", "cosh", "tanh"), 1),
    "min": None,
    "max": None,
    "if": 3,
}


@dataclass(frozen=True)
class SyntaxNode:
    """A leaf, or the operator or function `token.value` applied to `operands`.

    "+", "*", "and" and "or" take any number of operands. "-" and "/" take one, and are its negation and its
    reciprocal.
    """

    token: Token
    operands: tuple[SyntaxNode, ...] = ()


def parse_expression(text: str) -> SyntaxNode:
    """Return the syntax tree of `text`, or raise `ExpressionError` at its first mistake."""
    return _Parser(text).parse()


def quote_name(name: str) -> str:
    """Return the column `name` as it is written in an expression."""
    return name if re.fullmatch(NAME_PATTERN, name) and name.lower() not in KEYWORDS else f"[{name}]"


class _Parser:
    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = iter_tokens(text)
        self._token = next(self._tokens)
        self._depth = 0

    def parse(self) -> SyntaxNode:
        node = self._parse_disjunction()
        if self._token.kind != "end":
            raise self._make_trailing_token_error()
        return node

    def _advance(self) -> Token:
        token, self._token = self._token, next(self._tokens, self._token)
        return token

    def _accept(self, *operators: str) -> Token | None:
        return self._advance() if self._token.kind == "operator" and self._token.value in operators else None

    def _parse_nested(self, parse: Callable[[], SyntaxNode]) -> SyntaxNode:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise make_expression_error(
                self._token,
                make_text("the formula is nested more than {limit} levels deep.", limit=MAX_DEPTH),
            )
        node = parse()
        self._depth -= 1
        return node

    def _parse_chain(self, parse_operand: Callable[[], SyntaxNode], *operators: str) -> SyntaxNode:
        """Parse operands joined by `operators[0]` or by its inverse `operators[1]` into one flat node."""
        operands, first_token = [parse_operand()], self._token
        while token := self._accept(*operators):
            operand = parse_operand()
            operands.append(operand if token.value == operators[0] else SyntaxNode(token, (operand,)))
        if len(operands) == 1:
            return operands[0]
        return SyntaxNode(first_token._replace(value=operators[0]), tuple(operands))

    def _parse_disjunction(self) -> SyntaxNode:
        return self._parse_chain(lambda: self._parse_chain(self._parse_negation, "and"), "or")

    def _parse_negation(self) -> SyntaxNode:
        if token := self._accept("not"):
            return SyntaxNode(token, (self._parse_nested(self._parse_negation),))
        node = self._parse_sum()
        if token := self._accept(*COMPARISONS):
            node = SyntaxNode(token, (node, self._parse_sum()))
        if token := self._accept(*COMPARISONS):
            raise make_expression_error(token, make_text("join two comparisons with “and”."))
        return node

    def _parse_sum(self) -> SyntaxNode:
        return self._parse_chain(lambda: self._parse_chain(self._parse_signed, "*", "/"), "+", "-")

    def _parse_signed(self) -> SyntaxNode:
        if token := self._accept("+", "-"):
            return SyntaxNode(token, (self._parse_nested(self._parse_signed),))
        base = self._parse_atom()
        if token := self._accept("^"):
            return SyntaxNode(token, (base, self._parse_nested(self._parse_signed)))
        return base

    def _parse_atom(self) -> SyntaxNode:
        if opening := self._accept("("):
            node = self._parse_nested(self._parse_disjunction)
            self._expect_closing(opening)
            return node
        if self._token.kind in ("operator", "end"):
            raise make_expression_error(self._token, make_text("a number or a name is missing here."))
        token = self._advance()
        if token.kind == "number" and not math.isfinite(float(token.value)):
            raise make_expression_error(token, make_text("this number is too large."))
        if token.kind == "name" and (opening := self._accept("(")):
            return self._parse_call(token, opening)
        return SyntaxNode(token)

    def _parse_call(self, token: Token, opening: Token) -> SyntaxNode:
        function = token.value.lower()
        if function not in ARGUMENT_COUNTS:
            raise make_expression_error(
                token,
                make_text(
                    "“{name}” is not a function. To multiply, write *. The functions are: {functions}.",
                    name=token.value,
                    functions=" ".join(ARGUMENT_COUNTS),
                ),
            )
        arguments = [self._parse_nested(self._parse_disjunction)]
        while self._accept(","):
            arguments.append(self._parse_nested(self._parse_disjunction))
        self._expect_closing(opening)
        count = ARGUMENT_COUNTS[function]
        if count is None and len(arguments) < 2:
            raise make_expression_error(token, make_text("{name} needs two or more values.", name=function))
        if count is not None and len(arguments) != count:
            raise make_expression_error(
                token,
                make_plural_text(
                    "{name} needs {count} value.", "{name} needs {count} values.", count, name=function
                ),
            )
        return SyntaxNode(token._replace(value=function), tuple(arguments))

    def _expect_closing(self, opening: Token) -> None:
        if not self._accept(")"):
            raise (
                make_unclosed_error(opening)
                if self._token.kind == "end"
                else self._make_trailing_token_error()
            )

    def _make_trailing_token_error(self) -> ExpressionError:
        token = self._token
        if token.kind == "operator" and token.value == ")":
            return make_expression_error(token, make_text("this ) closes nothing."))
        if token.kind == "operator" and token.value == ",":
            return make_expression_error(
                token, make_text("a comma only separates a function's values. Write decimals as 0.5.")
            )
        return make_expression_error(
            token,
            make_text(
                "an operator such as * is missing before “{symbol}”. "
                "A column's name with spaces goes in square brackets.",
                symbol=self._text[token.start : token.end],
            ),
        )
