"""Evaluation of typed expressions on the columns of a table."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from gmdh_desktop.preprocessing.features import SECONDS_PER_DAY, convert_to_numbers
from gmdh_desktop.tables.parsing.dates import parse_date_texts
from gmdh_desktop.tables.table import Column
from gmdh_engine import expressions as ex
from gmdh_engine.arrays import Floats, Mask
from gmdh_engine.errors import OptionError
from gmdh_engine.i18n import make_text
from gmdh_engine.language import SyntaxNode, bind_expression, make_table_scope, parse_expression, quote_name

_LOGICAL_OPERATORS = ("and", "or", "not")


def format_comparison(column: Column, operator: str, text: str) -> str:
    """Return the condition that compares `column` with `text`, which is a number, a date or a level."""
    value = text if column.kind == "number" else '"' + text.replace('"', '""') + '"'
    return f"{quote_name(column.name)} {operator} {value}"


def join_conditions(conditions: Sequence[str], connective: str = "and") -> str:
    """Join the non-empty `conditions` with "and" or "or", adding parentheses where precedence needs them."""
    parts = [text.strip() for text in conditions if text.strip()]
    if connective == "and" and len(parts) > 1:
        parts = [f"({text})" if re.search(r"\bor\b", text, re.IGNORECASE) else text for text in parts]
    return f" {connective} ".join(parts)


def list_names(tree: SyntaxNode) -> list[str]:
    """Return the distinct names in `tree` that may refer to columns."""
    tokens = (node.token for node in _iter_leaves(tree))
    return list(dict.fromkeys(token.value for token in tokens if token.kind in ("name", "column")))


def _iter_leaves(node: SyntaxNode) -> Iterator[SyntaxNode]:
    if not node.operands:
        yield node
    for operand in node.operands:
        yield from _iter_leaves(operand)


def parse_column_expression(text: str, columns: Sequence[Column]) -> SyntaxNode:
    """Parse `text`. A quoted date that is compared with a date column becomes days since 1970."""
    return _convert_date_literals(parse_expression(text), {column.name: column.kind for column in columns})


def _convert_date_literals(node: SyntaxNode, kinds: Mapping[str, str]) -> SyntaxNode:
    operands = [_convert_date_literals(operand, kinds) for operand in node.operands]
    if operands and node.token.value in ex.COMPARISONS:
        for index, (operand, other) in enumerate(zip(operands, operands[::-1], strict=True)):
            names = [] if other.operands else list_names(other)
            if names and kinds.get(names[0]) == "date" and not list_names(operand):
                operands[index] = _convert_date_literal(operand, names[0])
    return replace(node, operands=tuple(operands))


def _convert_date_literal(node: SyntaxNode, column_name: str) -> SyntaxNode:
    # An unquoted 2024-01-31 would be the number 1992.
    if node.token.kind != "text" or np.isnat(date := parse_date_texts([node.token.value])[0]):
        raise OptionError(
            "expression",
            make_text('Compare “{column}” with a date in quotes, such as "2024-01-31".', column=column_name),
        )
    days = int(date.astype("datetime64[s]").astype(np.int64)) / SECONDS_PER_DAY
    return SyntaxNode(node.token._replace(kind="number", value=repr(days)))


def _bind_columns(text: str, columns: Sequence[Column]) -> tuple[ex.Expression, list[Floats]]:
    """Return the expression of `text` and its input arrays. The columns that it omits are not converted."""
    tree = parse_column_expression(text, columns)
    names = list_names(tree)
    levels_by_column = {column.name: column.levels if column.name in names else () for column in columns}
    expression = bind_expression(tree, make_table_scope(levels_by_column)).expression
    if not expression.inputs:
        raise OptionError(
            "expression",
            make_text("The formula names no column. The columns are: {names}.", names=list(levels_by_column)),
        )
    placeholder = np.broadcast_to(np.nan, len(columns[0].values))
    return expression, [convert_to_numbers(c) if c.name in names else placeholder for c in columns]


def compute_column_values(text: str, columns: Sequence[Column]) -> Floats:
    """Evaluate `text` on every row. The value is NaN where it is undefined or an operand is missing."""
    expression, inputs = _bind_columns(text, columns)
    with np.errstate(all="ignore"):
        values = np.array(expression.evaluate(inputs), dtype=np.float64)
    values[np.isinf(values)] = np.nan
    for index in expression.inputs:
        values[np.isnan(inputs[index])] = np.nan
    return values


def compute_condition_mask(text: str, columns: Sequence[Column]) -> Mask:
    """Return the rows on which the condition `text` is true. A missing number makes a comparison unknown."""
    expression, inputs = _bind_columns(text, columns)
    with np.errstate(all="ignore"):
        truth_values = _evaluate_logic(expression, inputs)
    return np.asarray(truth_values == 1)


def _evaluate_logic(node: ex.Expression, inputs: Sequence[Floats]) -> Floats:
    """Evaluate `node` in three-valued logic, as SQL does: 1 is true, 0 is false and 0.5 is unknown."""
    if isinstance(node, ex.Call) and node.function in _LOGICAL_OPERATORS:
        operands = np.array([_evaluate_logic(operand, inputs) for operand in node.operands])
        if node.function == "not":
            return np.asarray(1 - operands[0])
        return np.asarray(operands.min(axis=0) if node.function == "and" else operands.max(axis=0))
    values = node.evaluate(inputs)
    if not (np.isin(values, (0, 1)) | np.isnan(values)).all():
        raise OptionError("expression", make_text("A filter needs a comparison, such as age >= 28."))
    return np.nan_to_num(values, nan=0.5)
