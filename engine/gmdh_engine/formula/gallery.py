"""Standard curves of one input, with the parameter names of the textbooks."""

import re
from dataclasses import dataclass

from gmdh_engine.formula.method import Formula
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.language import quote_name


@dataclass(frozen=True)
class Curve:
    """`formula` is a function of `x`. `positive` lists the parameters that cannot be negative."""

    title: TranslatableText
    formula: str
    positive: tuple[str, ...] = ()

    def build_method(self, column: str, column_names: tuple[str, ...] = ()) -> Formula:
        """Return the method for the input `column`. A parameter named like a column gets a trailing "_"."""

        def rename(name: str) -> str:
            if name == "x":
                return quote_name(column)
            while name == column or name in column_names:
                name += "_"
            return name

        text = re.sub(r"\b[A-Za-z]\w*\b(?!\()", lambda match: rename(match[0]), self.formula)
        return Formula(text, bounds={rename(name): (0.0, None) for name in self.positive})


CURVES = {
    "line": Curve(make_text("Straight line"), "intercept + slope * x"),
    "power": Curve(make_text("Power law"), "a * x^n"),
    "logarithm": Curve(make_text("Logarithmic curve"), "a + b * ln(x)"),
    "growth": Curve(make_text("Exponential growth"), "y0 * exp(k * x)"),
    "half-life": Curve(
        make_text("Exponential decay (half-life)"), "y0 * 0.5^(x / half_life)", ("half_life",)
    ),
    "cooling": Curve(
        make_text("Decay to a plateau (cooling)"), "plateau + (y0 - plateau) * exp(-x / tau)", ("tau",)
    ),
    "rise": Curve(make_text("Rise to a plateau"), "plateau * (1 - exp(-k * x))", ("k",)),
    "two-phase": Curve(make_text("Two-phase decay"), "A1 * exp(-k1 * x) + A2 * exp(-k2 * x)", ("k1", "k2")),
    "michaelis-menten": Curve(make_text("Saturation (Michaelis-Menten)"), "Vmax * x / (Km + x)", ("Km",)),
    "dose-response": Curve(
        make_text("Dose-response (Hill)"),
        "E0 + (Emax - E0) * x^hill / (EC50^hill + x^hill)",
        ("EC50", "hill"),
    ),
    "logistic": Curve(make_text("S-curve (logistic)"), "K / (1 + exp(-r * (x - midpoint)))"),
    "gompertz": Curve(make_text("S-curve (Gompertz)"), "K * exp(-exp(-r * (x - inflection)))"),
    "gaussian": Curve(
        make_text("Peak (Gaussian)"), "baseline + height * exp(-(x - mu)^2 / (2 * sigma^2))", ("sigma",)
    ),
    "lorentzian": Curve(
        make_text("Peak (Lorentzian)"), "baseline + height / (1 + ((x - center) / gamma)^2)", ("gamma",)
    ),
    "arrhenius": Curve(make_text("Arrhenius (temperature in kelvins)"), "A * exp(-Ea / (8.314462618 * x))"),
    "sine": Curve(make_text("Sine wave"), "offset + A * sin(2 * pi * x / period + phase)", ("period",)),
    "damped": Curve(
        make_text("Damped oscillation"),
        "offset + A * exp(-x / tau) * cos(omega * x + phase)",
        ("tau", "omega"),
    ),
}
