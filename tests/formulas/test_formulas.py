"""Each notation is evaluated independently and must reproduce the application's predictions."""

import math
import re
from dataclasses import replace

import numpy as np
import pytest
from factories import MODEL_KINDS, NONLINEAR_TERMS, make_edge_case_run, make_run, make_table

import gmdh_engine as ge
from gmdh_desktop.common.languages import set_language
from gmdh_desktop.exports.predictions import get_column_cells
from gmdh_desktop.formulas.forms import formula_as
from gmdh_desktop.formulas.text import format_run_formula
from gmdh_desktop.workflow.predicting import predict_table

FUNCTIONS = {
    "ln": np.log,
    "sqrt": np.sqrt,
    "max": np.maximum,
    "min": np.minimum,
    "asin": np.arcsin,
    "atan": np.arctan,
}
FUNCTIONS |= {name: getattr(np, name) for name in ("exp", "sin", "cos", "tan", "tanh", "log10")}


def convert_text_to_python(text):
    text = text.replace("·", "*").replace("√", "sqrt").replace("′", "_")
    return text.replace("²", "**2").replace("³", "**3").replace("^", "**")


def convert_latex_to_python(latex):
    body = re.search(r"\\begin\{align\*\}\n(.*)\n\\end", latex, re.DOTALL)[1]
    body = re.sub(
        r"\\text\{(\w+)\}", r"\1", body.replace("\\_", "_").replace("\\\\\n&\\quad", "").replace(" \\\\", "")
    )
    body = re.sub(r"\\left\|(.*?)\\right\|", r"abs(\1)", body).replace(r"\left", "").replace(r"\right", "")
    body = body.replace(r"\log_{10}", "log10").replace(r"\arc", "a")
    for old, new in [(r"\frac", ""), ("}{", ")/("), ("{", "("), ("}", ")"), ("^", "**"), ("'", "_")]:
        body = body.replace(old, new)
    return re.sub(r"\\(cdot|times)", "*", body).replace("&", "").replace("\\", "")


def make_nonlinear_table():
    rng = np.random.default_rng(0)
    a, b, c = rng.uniform(1, 5, (3, 150))
    y = a / b + np.log(c) + a**2 * 1e-1 + 3 * np.maximum(b - 3, 0) + rng.normal(0, 0.02, 150)
    return make_table({"a": a, "b": b, "c": c * 1e7, "y": y})


@pytest.mark.parametrize(
    ("form", "translate"), [("text", convert_text_to_python), ("latex", convert_latex_to_python)]
)
@pytest.mark.parametrize(
    ("method", "terms"), [(ge.Forward(), NONLINEAR_TERMS), (ge.Auto(), {}), (ge.Mia(), {})]
)
def test_printed_formula_reproduces_predictions(form, translate, method, terms):
    run = make_run(make_nonlinear_table(), method, preparation=terms)
    values = FUNCTIONS | {column.name: column.values for column in run.table.columns[:-1]}
    values |= {name + suffix: values[name] for name in "abc" for suffix in ("_", "__")}
    for line in translate(formula_as(run, form)).splitlines():
        if re.match(r"\w+ =", line):
            exec(line, values)
    assert values["y"] == pytest.approx(predict_table(run, run.table).values, abs=2e-4 * np.ptp(values["y"]))


def test_ill_conditioned_cubic_is_printed_with_enough_digits():
    x = np.linspace(100, 350, 40)
    y = 3.21 + 1.23456e-6 * (x - 211.1) ** 3 + 0.01 * np.sin(x)
    run = make_run(make_table({"x": x, "y": y}), preparation={"degree": 3})
    values = {"x": x}
    exec(convert_text_to_python(formula_as(run, "text")), values)
    assert values["y"] == pytest.approx(predict_table(run, run.table).values, abs=2e-4)


def test_exact_coefficients_are_printed_without_extra_digits():
    a, b = np.random.default_rng(0).normal(size=(2, 30))
    run = make_run(make_table({"a": a, "b-c": b, "y": 3 + 2.5 * a - b}))
    assert formula_as(run, "text") == "y = 3 + 2.5·a - “b-c”"
    set_language("en", decimal=",")
    assert formula_as(run, "text") == "y = 3 + 2,5·a - “b-c”"


@pytest.mark.parametrize("kind", MODEL_KINDS)
def test_generated_python_matches_predict_table(kind):
    run = make_edge_case_run(kind)
    namespace = {}
    exec(formula_as(run, "python"), namespace)
    cells = zip(*(get_column_cells(column) for column in run.table.columns), strict=True)
    actual = [namespace["predict"](dict(zip(run.table.column_names, row, strict=True))) for row in cells]
    expected = predict_table(run, run.table)
    if expected.classes:
        assert actual == expected.get_labels()
    else:
        assert all(math.isclose(*pair, rel_tol=1e-9) for pair in zip(actual, expected.values, strict=True))


def test_latex_escapes_column_names():
    latex = formula_as(make_edge_case_run("linear"), "latex")
    assert r"a\textbackslash{}b\_c\%" in latex
    assert r"\textless{}b\textgreater{}x" in latex


def test_empty_category_is_a_separate_level_in_every_notation():
    grade = np.array(["1", "2", "", "1"] * 5)
    run = make_run(make_table({"grade": grade, "y": 1 + 2 * (grade == "2") + 5 * (grade == "")}))
    assert formula_as(run, "text").startswith('y = 1 + 2·[grade = 2] + 5·[grade = ""]')
    assert predict_table(run, make_table({"grade": ["", "2", "7"]})).values == pytest.approx([6, 3, 1])
    assert predict_table(run, make_table({"grade": [np.nan]})).values == pytest.approx([6])
    namespace = {}
    exec(formula_as(run, "python"), namespace)
    actual = [namespace["predict"]({"grade": cell}) for cell in ("", None, math.nan, 2, 2.0, "1")]
    assert actual == pytest.approx([6, 6, 6, 3, 3, 1])


def test_variable_names_do_not_collide_with_column_names():
    columns = zip(("f1_1", "f1_2", "f2_1", "y"), make_nonlinear_table().columns, strict=True)
    run = make_run(make_table({name: column.values for name, column in columns}), ge.Mia())
    values = {column.name: column.values for column in run.table.columns}
    variable_names = [line.split(" = ")[0] for line in formula_as(run, "text").splitlines() if " = " in line][
        :-1
    ]
    assert variable_names
    assert not values.keys() & variable_names


def test_centred_input_is_printed_as_input_minus_centre():
    t = 1_700_000_000 + np.arange(0.0, 1001, 10)
    run = make_run(make_table({"t": t, "y": (t - t[50]) ** 2}), ge.Auto())
    assert "(t - 1700000500)²" in formula_as(run, "text")


SMOOTH_FORMULAS = [
    "p * a / (q + b) - r / (a * b)^2",
    "-(a - p)^2 / q + b^(2/3) * exp(-a / r) - a^(q * b / 9)",
    "p * sin(a) * cos(b) / tanh(q * a) + abs(atan(a - r)) - log10(c) * asin(b / 9)",
]


def make_formula_run(text):
    method = ge.Formula(text, fixed={"q": 1.37, "r": 2.0})
    return make_run(make_nonlinear_table(), method)


@pytest.mark.parametrize(
    ("form", "translate"), [("text", convert_text_to_python), ("latex", convert_latex_to_python)]
)
@pytest.mark.parametrize("text", SMOOTH_FORMULAS)
def test_printed_own_formula_reproduces_predictions(form, translate, text):
    run = make_formula_run(text)
    values = FUNCTIONS | {column.name: column.values for column in run.table.columns}
    exec(translate(formula_as(run, form)).splitlines()[0], values)
    assert np.maximum(values["y"], 0) == pytest.approx(
        predict_table(run, run.table).values, abs=2e-4 * np.ptp(values["y"])
    )


@pytest.mark.parametrize(
    "text", [*SMOOTH_FORMULAS, "if(a > r and not b <= 3 or a = b, p * a, q) + (a <> b) * 2 - min(a, b, 3)"]
)
def test_generated_python_matches_own_formula(text):
    run, namespace = make_formula_run(text), {}
    exec(formula_as(run, "python"), namespace)
    cells = zip(*(column.values for column in run.table.columns), strict=True)
    actual = [namespace["predict"](dict(zip(run.table.column_names, row, strict=True))) for row in cells]
    assert actual == pytest.approx(predict_table(run, run.table).values)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("200 * a / (0.5 + a)", "200·a/(0.5 + a)"),
        ("20 + (90 - 20) * exp(-a / 30)", "20 + 70·exp(-a/30)"),
        ("exp(-(a - 3)^2 / (2 * 1.5^2)) * 4", "4·exp(-(a - 3)²/4.5)"),
        ("2 * a * a / b / b / c * 3", "6·a²/(b²·c)"),
        ("788400000000 * a^-1.5 * b^-0.37 + 250000", "250000 + 7.884e+11·b^-0.37/a^1.5"),
        ("a + a - -b + 0 * c + a^(1/3)", "2·a + b + a^(1/3)"),
    ],
)
def test_own_formula_is_printed_simplified(text, expected):
    run = make_run(make_nonlinear_table(), ge.Formula(text))
    assert formula_as(run, "text").splitlines()[0] == f"y = {expected}"


def test_units_are_listed_under_the_formula():
    table = make_table({"t": np.arange(1.0, 9), "d": 3 * np.arange(1.0, 9)})
    columns = tuple(replace(column, unit=unit) for column, unit in zip(table.columns, "sm", strict=True))
    assert "Units: d (m), t (s)." in formula_as(make_run(replace(table, columns=columns)), "text")


def test_typeset_formula_stacks_fractions_and_escapes_names():
    x = np.arange(1.0, 20)
    table = make_table({"<i>x": x, "y": 1 + 5 / (3 + x**1.5)})
    (row,) = format_run_formula(make_run(table, ge.Formula("1 + p / (q + [<i>x]^n)"))).markup
    cells = [re.findall(r"<td.*?>(.*?)</td>", line) for line in row.split("<tr>")[1:]]
    assert cells == [["y =", "1", "+&nbsp;", "5"], ["3 + &lt;i&gt;x<sup>1.5</sup>"]]
