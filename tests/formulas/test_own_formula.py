"""Fitting the user's own formula: the minimum, the inference, the constraints and the gallery."""

import numpy as np
import pytest
import scipy.optimize

import gmdh_engine as ge
from gmdh_engine.formula import simplify_expression
from gmdh_engine.formula.derivatives import differentiate
from gmdh_engine.language import make_table_scope

SCOPE = make_table_scope({"x": ()})
CURVE_PARAMETERS = {
    "line": (3, -0.02),
    "power": (0.4, 1.7),
    "logarithm": (2, 5),
    "growth": (1e-3, 0.004),
    "half-life": (80, 230),
    "cooling": (21, 90, 310),
    "rise": (5e4, 0.006),
    "two-phase": (7, 0.002, 30, 0.02),
    "michaelis-menten": (212, 64),
    "dose-response": (5, 95, 2.2, 300),
    "logistic": (40, 0.02, 620),
    "gompertz": (40, 0.008, 350),
    "gaussian": (1, -6, 710, 45),
    "lorentzian": (1, 6, 220, 30),
    "arrhenius": (3e4, 2.1e4),
    "sine": (10, 2, 130, 0.9),
    "damped": (1, 4, 500, 0.07, 0.4),
}


def make_saturation_data(row_count=30):
    rng = np.random.default_rng(0)
    x = rng.uniform(0.02, 1.1, row_count)
    return x, 212 * x / (0.064 + x) + rng.normal(0, 5, row_count)


def fit_formula(x, y, text, **options):
    result = ge.fit(x, y, ge.Formula(text, **options), names=["x"])
    return result, ge.compute_parameter_statistics(ge.make_problem(x, y), result.model)


@pytest.mark.parametrize("key", ge.CURVES)
def test_gallery_curve_is_recovered_without_starting_values(key):
    method, x = ge.CURVES[key].build_method("x"), np.linspace(10, 1000, 60)
    bound = method.bind(SCOPE)
    y = ge.ParametricModel(bound.expression, bound.parameter_names, CURVE_PARAMETERS[key]).predict(x)
    y += np.random.default_rng(0).normal(0, 1e-4 * y.std(), len(y))
    assert ge.fit(x, y, method, names=["x"]).model.values == pytest.approx(CURVE_PARAMETERS[key], rel=0.01)


@pytest.mark.parametrize("row_count", [30, 5000])
def test_estimates_and_errors_match_scipy(row_count):
    x, y = make_saturation_data(row_count)
    result, statistics = fit_formula(x, y, "rate = a * x / (b + x)")
    values, covariance = scipy.optimize.curve_fit(lambda x, a, b: a * x / (b + x), x, y, (200, 0.1))
    estimates = list(statistics.parameters.values())
    assert result.model.parameters == pytest.approx(dict(zip("ab", values, strict=True)), rel=1e-5)
    assert [e.standard_error for e in estimates] == pytest.approx(np.sqrt(np.diag(covariance)), rel=1e-4)
    assert estimates[0].lower < 212 < estimates[0].upper
    assert result.notes == ()


def test_poor_start_still_reaches_global_minimum():
    x = np.linspace(0, 20, 80)
    result, _ = fit_formula(x, 3 * np.sin(2.3 * x), "a * sin(w * x)", start={"w": 0.5})
    assert result.model.parameters == pytest.approx({"a": 3, "w": 2.3})


def test_start_decides_which_of_two_like_terms_is_which():
    x = np.linspace(0, 5, 40)
    y = 2 * np.exp(-x) + 5 * np.exp(-4 * x)
    result, _ = fit_formula(x, y, "a*exp(-p*x) + b*exp(-q*x)", start={"p": 30, "q": 20})
    assert result.model.parameters == pytest.approx({"a": 5, "p": 4, "b": 2, "q": 1})


def test_fixed_parameter_is_held_and_has_no_error():
    result, statistics = fit_formula(*make_saturation_data(), "a * x / (b + x)", fixed={"a": 200})
    assert result.model.parameters["a"] == 200
    assert [e.standard_error is None for e in statistics.parameters.values()] == [True, False]
    assert statistics.degrees_of_freedom == 29


def test_active_bound_gives_the_constrained_minimum():
    x, y = make_saturation_data()
    bounded, _ = fit_formula(x, y, "a * x / (b + x)", bounds={"a": (None, 200)})
    fixed, _ = fit_formula(x, y, "a * x / (b + x)", fixed={"a": 200})
    assert bounded.model.parameters == pytest.approx(fixed.model.parameters)
    assert "bound set for a" in str(bounded.notes[0])


def test_redundant_parameters_are_named():
    result, statistics = fit_formula(*make_saturation_data(), "a * c * x / (b + x)")
    assert [name for name, e in statistics.parameters.items() if e.standard_error is None] == ["a", "c"]
    assert "cannot determine a, c" in str(result.notes[0])


def test_saturation_fitted_to_a_line_is_reported_as_undetermined():
    x = np.linspace(1, 2, 20)
    result, _ = fit_formula(x, 3 * x + np.random.default_rng(1).normal(0, 0.2, 20), "a * x / (b + x)")
    assert "determine a, b" in str(result.notes[0])


def test_zero_dose_and_breakpoint_are_fitted():
    x = np.arange(0.0, 30)
    hill, _ = fit_formula(x, 9 / (1 + (x / 7) ** 0.6), "a / (1 + (x / k)^n)")
    hinge, _ = fit_formula(x, 2 + 3 * np.maximum(x - 17.4, 0), "if(x < c, a, a + b * (x - c))")
    assert hill.model.parameters == pytest.approx({"a": 9, "k": 7, "n": 0.6})
    assert hinge.model.parameters == pytest.approx({"c": 17.4, "a": 2, "b": 3})


def test_bagging_averages_refitted_curves():
    x, y = make_saturation_data()
    model = ge.fit(x, y, ge.Bagging(base=ge.Formula("a * x / (b + x)"), bags=5), names=["x"]).model
    assert model.predict(x) == pytest.approx(212 * x / (0.064 + x), rel=0.1)


@pytest.mark.parametrize(
    ("text", "options", "phrase"),
    [
        ("", {}, "Type a formula"),
        ("a * t", {}, "names no column"),
        ("ln(y) = a * x", {}, "before the = sign"),
        ("a * x", {"start": {"b": 1}}, "no parameter b"),
        ("a * x", {"start": {"a": np.nan}}, "cannot be nan"),
        ("a * x", {"bounds": {"a": (2, 1)}}, "above its upper bound"),
        ("a * ln(-x) + exp(b * x)", {}, "has no value"),
    ],
)
def test_invalid_formula_raises_input_error(text, options, phrase):
    with pytest.raises(ge.InputError, match=phrase):
        fit_formula(*make_saturation_data(), text, **options)


EXPRESSION_TEXTS = [
    "sin(a*x) * cos(x/b) + tan(a*x/9) - asin(a*x/9) / atan(b*x)",
    "sinh(a*x) / cosh(b*x) + tanh(a - x) * abs(b - 5*x) + log10(a*x) * ln(b + x)",
    "(a*x)^b + sqrt(a + x) + (b*x)^2 / x + x^-a - (a - (x - b)) / (2*a)",
    "max(a*x, b, 1) - min(a, x) + if(x > 1, a*x, b/x) - (-a*x) * (1/(b*x)) * x^2/x",
]


@pytest.mark.parametrize("text", EXPRESSION_TEXTS)
def test_derivatives_and_simplification_agree_with_evaluation(text):
    bound, x, values = ge.Formula(text).bind(SCOPE), np.linspace(0.11, 2, 9)[None], np.array([0.7, 1.3])

    def evaluate_template(values):
        return bound.expression.evaluate(x, values[:, None] * np.ones_like(x))

    derivatives = differentiate(bound.expression, x, values[None], (0, 1))[1]
    for index, step in enumerate(1e-6 * np.eye(2)):
        expected = (evaluate_template(values + step) - evaluate_template(values - step)) / 2e-6
        assert derivatives[index][0] == pytest.approx(expected, rel=1e-5, abs=1e-7)
    model = ge.ParametricModel(bound.expression, bound.parameter_names, tuple(values))
    assert model.predict(x.T) == pytest.approx(evaluate_template(values))
    assert simplify_expression(model.expression).evaluate(x) == pytest.approx(evaluate_template(values))
