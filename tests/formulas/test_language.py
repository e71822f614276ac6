"""The expression language: values, precedence, and the position of each mistake."""

import numpy as np
import pytest

from gmdh_engine.language import (
    ExpressionError,
    bind_expression,
    make_table_scope,
    parse_expression,
    quote_name,
)

SCOPE = make_table_scope({"x": (), "Time [s]": (), "région": ("north", 'the "south"')})
COLUMNS = np.array([[2.0, 3.0], [10.0, np.nan], [0.0, 1.0]])


def evaluate_text(text):
    return bind_expression(parse_expression(text), SCOPE).expression.evaluate(COLUMNS)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 - x - 2 * x / 4 / 2", [-1.5, -2.75]),
        ("-x^2", [-4, -9]),
        ("2^x^2", [16, 512]),
        ("2^-x * 8", [2, 1]),
        ("x² · 2 − x⁻¹ × x + x**2", [11, 26]),
        ("e^(ln(x)) + SQRT(x^2) + log10(1e2)", [6, 8]),
        ("cos(pi) + abs(-x) + tan(atan(x))", [3, 5]),
        ("min(x, 2.5, 9) + max(x; 2.5)", [4.5, 5.5]),
        ("if(x > 2, 10, 20)", [20, 10]),
        ("x = 2 or x >= 2 and not x <> 3", [1, 1]),
        ("not x = 2 and x < 9", [0, 1]),
        ("[Time [s]] > 5", [1, np.nan]),
        ('(région = "north") + 2 * ("the ""south""" = région) + 4 * (région <> "north")', [1, 6]),
        ("+".join(["x"] * 1000), [2000, 3000]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_expression_has_expected_value(text, expected):
    np.testing.assert_allclose(evaluate_text(text), expected)


@pytest.mark.parametrize(
    ("text", "source", "phrase"),
    [
        ("2 * (x + 1", "(", "never closed"),
        ("x + 1)", ")", "closes nothing"),
        ("x + * 2", "*", "is missing"),
        ("x +", "", "is missing"),
        ("2x", "x", "operator"),
        ("0,5 * x", ",", "0.5"),
        ("log(x)", "log", "log10"),
        ("exp(x, 2)", "exp", "1 value"),
        ("max(x)", "max", "two or more"),
        ("1 < x > 3", ">", "and"),
        ("1e999", "1e999", "too large"),
        ("x + [Tim", "[", "never closed"),
        ("x + [Time]", "[Time]", "no column"),
        ("x * région", "région", "holds text"),
        ('région = "nort"', '"nort"', "north"),
        ('x + "Time"', '"Time"', "square brackets"),
        ("__import__('os')", "__import__", "not a function"),
        ("x.real", ".", "no meaning"),
    ],
)
def test_mistake_is_reported_at_its_position(text, source, phrase):
    with pytest.raises(ExpressionError, match=phrase) as raised:
        evaluate_text(text)
    error = raised.value
    assert text[error.start : error.end] == source
    assert f"character {error.start + 1}:" in str(error)


@pytest.mark.parametrize(
    "text", ["(" * 900 + "x", "-" * 900 + "x", "x^" * 900 + "x", "not " * 400, "x+" * 2000]
)
def test_deep_or_long_text_is_rejected(text):
    with pytest.raises(ExpressionError, match=r"nested|too long"):
        evaluate_text(text)


@pytest.mark.parametrize("name", ["x", "Время", "t, s", "m²", "2nd", "and", "pi", "a [b]"])
def test_quoted_name_resolves_to_its_column(name):
    assert bind_expression(
        parse_expression(quote_name(name)), make_table_scope({name: ()})
    ).expression.inputs == (0,)


FUZZ_TOKENS = [
    *"+-*/^(),;<>=[]\"'.²−\0\n ",
    *("x", "[Time [s]]", "région", '"north"', "and", "or", "not", "if(", "ln(", "min(", "pi", "a"),
    *("1", "0", "2.5", "1e999", "9" * 400, "__import__", "İ"),
]


@pytest.mark.parametrize("seed", range(4))
def test_mutated_expression_evaluates_or_raises_expression_error(seed):
    rng = np.random.default_rng(seed)
    outcomes = set()
    for _ in range(500):
        tokens = ["if(", "x", ">", "1", ",", "ln(", "x", ")", "^", "2", ",", "région", "=", '"north"', ")"]
        for _ in range(rng.integers(1, 4)):
            index = rng.integers(len(tokens) + 1)
            tokens[index : index + rng.integers(3)] = [FUZZ_TOKENS[rng.integers(len(FUZZ_TOKENS))]]
        try:
            bound = bind_expression(parse_expression(" ".join(tokens)), SCOPE, allow_parameters=False)
        except ExpressionError as error:
            outcomes.add("rejected" if str(error) else "no message")
        else:
            with np.errstate(all="ignore"):
                outcomes.add(np.broadcast_to(bound.expression.evaluate(COLUMNS), 2).dtype.name)
    assert outcomes == {"rejected", "float64"}
