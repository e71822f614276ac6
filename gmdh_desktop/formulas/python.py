"""Generates a Python function for a model, using only the standard library."""

import keyword
import re
import unicodedata
from collections.abc import Iterable, Sequence

from gmdh_desktop.formulas.text import build_run_assignments
from gmdh_desktop.preprocessing.features import Feature
from gmdh_desktop.printers.base import Fragment, Precedence, Printer
from gmdh_desktop.workflow.run import Run
from gmdh_engine.expressions import Expression, Sum

# A longer chain of additions could exceed the recursion limit of Python's compiler.
_MAX_CHAINED_SUMMANDS = 500
_RESERVED_NAMES = {
    *keyword.kwlist,
    "row",
    "math",
    "datetime",
    "abs",
    "bool",
    "min",
    "max",
    "sum",
    "str",
    "float",
    "scores",
    "__debug__",
}
_COMPARISON_OPERATORS = {"=": "==", "<>": "!="}
_PREDICT_TEMPLATE = '''
def predict(row):
    """The predicted class."""
    chance = chances(row)
    return {class_expression}
'''


class PythonPrinter(Printer):
    multiplication_sign = " * "
    negates_before_power = False

    def __init__(self, features: Sequence[Feature], identifiers: Sequence[str]) -> None:
        """`identifiers` has one name per feature, followed by one per assignment."""
        super().__init__(features, identifiers[len(features) :])
        self.identifiers = identifiers

    def format_input(self, index: int) -> Fragment:
        return Fragment(self.identifiers[index])

    def format_indicator(self, index: int, level: str) -> Fragment:
        level = level.lower() if self.features[index].ignores_case else level
        return Fragment(f"({self.identifiers[index]} == {level!r})")

    def format_imputation(self, index: int, fill_value: float) -> Fragment:
        return self.format_input(index)  # Already imputed by `format_input_conversion`.

    def format_call(self, function: str, *arguments: str) -> Fragment:
        match function:
            case "if":
                return Fragment(f"({arguments[1]} if {arguments[0]} else {arguments[2]})")
            case "not":
                return Fragment(f"(not {arguments[0]})")
            case "and" | "or":
                return super().format_call("bool", f" {function} ".join(arguments))
            case "min" | "max" | "abs":
                return super().format_call(function, *arguments)
        return super().format_call("math.log" if function == "ln" else f"math.{function}", *arguments)

    def format_comparison(self, operator: str, left: str, right: str) -> Fragment:
        return Fragment(f"({left} {_COMPARISON_OPERATORS.get(operator, operator)} {right})")

    def format_variable_power(self, base: str, exponent: Fragment) -> str:
        return f"{base} ** {self.format_operand(exponent, Precedence.ATOM)}"

    def format_exponentiation(self, base: str, exponent: float) -> str:
        return f"{base} ** {self.format_number(exponent)}"

    def format_input_conversion(self, index: int) -> str:
        feature = self.features[index]
        cell = f"row[{feature.name!r}]"
        if feature.kind == "category":
            # pandas converts the integer code 2 to 2.0.
            has_integer_levels = all(level.lstrip("-").isdecimal() for level in feature.levels if level)
            value = (
                f"str({cell}).strip()"
                + ".removesuffix('.0')" * has_integer_levels
                + ".lower()" * feature.ignores_case
            )
            missing_test = f"{cell} is None or {cell} != {cell}"  # "None" can be a valid level.
            return f"'' if {missing_test} else {value}" if "" in feature.levels else value
        value = f"float({cell})"
        if feature.kind == "date":
            since_epoch = f"datetime.datetime.fromisoformat(str({cell})) - datetime.datetime(1970, 1, 1)"
            value = f"({since_epoch}) / datetime.timedelta(days=1)"
        empty_test = f"str({cell}) in ('', 'None', 'nan', 'NaT')"
        return (
            f"{self.format_number(feature.typical)} if {empty_test} else {value}"
            if feature.is_imputed
            else value
        )

    def format_assigned_value(self, node: Expression) -> str:
        if not isinstance(node, Sum) or len(node.operands) < 2:
            return self.format_expression(node).text
        if len(node.operands) > _MAX_CHAINED_SUMMANDS:
            return "sum([\n" + "".join(f"        {part},\n" for part in self.format_summands(node)) + "    ])"
        return "(\n" + "".join(f"        {part}\n" for part in self.format_summands(node)) + "    )"


def format_python_formula(run: Run) -> str:
    """Return source code that defines `predict(row)`, where `row` maps column names to values.

    For a classifier it also defines `chances(row)`, which returns the class probabilities.
    """
    assignments, features = build_run_assignments(run), run.preprocessor.features
    printer = PythonPrinter(
        features,
        _make_identifiers([*(s.name for s in features), *(assignment.name for assignment in assignments)]),
    )
    feature_indices = run.preprocessor.get_feature_indices(run.model)
    body = [
        f"{printer.identifiers[index]} = {printer.format_input_conversion(index)}"
        for index in feature_indices
    ]
    body += [
        f"{name} = {printer.format_assigned_value(assignment.expression)}"
        for name, assignment in zip(printer.variable_names, assignments, strict=True)
    ]
    outputs = [
        name
        for name, assignment in zip(printer.variable_names, assignments, strict=True)
        if assignment.is_output
    ]
    function_name, predict_definition = "predict", ""
    if run.model.class_labels:
        labels = [repr(label) for label in run.model.class_labels]
        pairs = ", ".join(f"{label}: {name}" for label, name in zip(labels, outputs, strict=True))
        body += [
            f"scores = {{{pairs}}}",
            "scores = {label: math.exp(score - max(scores.values())) for label, score in scores.items()}",
            "return {label: odds / sum(scores.values()) for label, odds in scores.items()}",
        ]
        binary_expression = f"{labels[1]} if chance[{labels[1]}] > {run.cutoff} else {labels[0]}"
        class_expression = binary_expression if len(labels) == 2 else "max(chance, key=chance.get)"
        function_name, predict_definition = (
            "chances",
            "\n" + _PREDICT_TEMPLATE.format(class_expression=class_expression),
        )
    else:
        body.append(f"return {outputs[0]}")
    code = f'def {function_name}(row):\n    """`row` maps column names to values."""\n'
    code += "".join(f"    {statement}\n" for statement in body) + predict_definition
    imports = "".join(f"import {module}\n" for module in ("datetime", "math") if f"{module}." in code)
    return f"{imports}\n\n{code}" if imports else code


def _make_identifiers(names: Iterable[str]) -> list[str]:
    used_names = dict.fromkeys(_RESERVED_NAMES)
    for name in names:
        identifier = re.sub(r"\W+", "_", unicodedata.normalize("NFKC", name)).strip("_")
        identifier = next(
            candidate for candidate in (identifier, f"x_{identifier}", "x") if candidate.isidentifier()
        )
        while identifier in used_names:
            identifier += "_"
        used_names[identifier] = None
    return list(used_names)[len(_RESERVED_NAMES) :]
