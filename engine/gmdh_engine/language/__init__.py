"""The expression language of formulas typed by the user. Text is parsed into a tree and never executed."""

from gmdh_engine.language.binding import BoundExpression, Scope, bind_expression, make_table_scope
from gmdh_engine.language.parser import SyntaxNode, parse_expression, quote_name
from gmdh_engine.language.tokens import ExpressionError

__all__ = [
    "BoundExpression",
    "ExpressionError",
    "Scope",
    "SyntaxNode",
    "bind_expression",
    "make_table_scope",
    "parse_expression",
    "quote_name",
]
