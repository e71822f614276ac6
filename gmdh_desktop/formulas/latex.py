"""LaTeX notation; requires amsmath."""

from gmdh_desktop.formulas.text import format_run_formula
from gmdh_desktop.printers.base import Fragment, Precedence
from gmdh_desktop.printers.text import TextPrinter
from gmdh_desktop.workflow.run import Run

_SUMMANDS_PER_LINE = 3
_COMMANDS = {
    "asin": r"\arcsin",
    "atan": r"\arctan",
    "log10": r"\log_{10}",
    "<=": r"\le",
    ">=": r"\ge",
    "<>": r"\ne",
    **{name: rf"\operatorname{{{name}}}" for name in ("if", "and", "or", "not")},
}
_ESCAPES = str.maketrans(
    {letter: "\\" + letter for letter in "#$%&_{}"}
    | {
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "\n": " ",
        "\r": " ",
    }
)


def escape_latex(text: str) -> str:
    return text.translate(_ESCAPES)


class LatexPrinter(TextPrinter):
    multiplication_sign = r" \cdot "

    def format_number(self, value: float) -> str:
        mantissa, _, exponent = super().format_number(value).replace(",", "{,}").partition("e")
        return rf"{mantissa} \times 10^{{{int(exponent)}}}" if exponent else mantissa

    def format_name(self, text: str) -> str:
        return rf"\text{{{escape_latex(super().format_name(text))}}}"

    def format_indicator(self, index: int, level: str) -> Fragment:
        return Fragment(rf"\text{{{escape_latex(super().format_indicator(index, level).text)}}}")

    def format_call(self, function: str, *arguments: str) -> Fragment:
        if function == "sqrt":
            return Fragment(rf"\sqrt{{{arguments[0]}}}")
        if function == "abs":
            return Fragment(rf"\left|{arguments[0]}\right|")
        command = _COMMANDS.get(function, f"\\{function}")
        return Fragment(command + self.wrap_in_parentheses(self.join_arguments(arguments)))

    def wrap_in_parentheses(self, text: str) -> str:
        return rf"\left({text}\right)" if r"\frac" in text else f"({text})"

    def format_comparison(self, operator: str, left: str, right: str) -> Fragment:
        return super().format_comparison(_COMMANDS.get(operator, operator), left, right)

    def format_variable_power(self, base: str, exponent: Fragment) -> str:
        return f"{{{base}}}^{{{exponent.text}}}"

    def format_exponentiation(self, base: str, exponent: float) -> str:
        return self.format_variable_power(base, self.format_exponent(exponent))

    def format_division(self, numerator: Fragment, denominator: Fragment) -> Fragment:
        return Fragment(rf"\frac{{{numerator.text}}}{{{denominator.text}}}", Precedence.POWER)

    def append_primes(self, text: str, primes: str) -> str:
        return text + "'" * len(primes)


def format_latex_formula(run: Run) -> str:
    formula = format_run_formula(run, LatexPrinter)
    rows = []
    for name, summands in formula.lines:
        chunks = [
            " ".join(summands[k : k + _SUMMANDS_PER_LINE])
            for k in range(0, len(summands), _SUMMANDS_PER_LINE)
        ]
        rows += [f"{name} &= {chunks[0]}", *(rf"&\quad {chunk}" for chunk in chunks[1:])]
    remarks = [remark.translate(_ESCAPES).replace("′", "$'$") for remark in format_run_formula(run).notes]
    return "\n".join([r"\begin{align*}", " \\\\\n".join(rows), r"\end{align*}", *remarks])
