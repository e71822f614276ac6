"""Spreadsheet notation for Excel and LibreOffice."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache

from gmdh_desktop.formulas.input_cells import InputCell
from gmdh_desktop.formulas.spreadsheet_syntax import (
    MAX_COLUMNS,
    MAX_FORMULA_LENGTH,
    Dialect,
    format_column_letters,
)
from gmdh_desktop.formulas.text import build_run_assignments
from gmdh_desktop.preprocessing.features import Feature
from gmdh_desktop.printers.base import Fragment, Precedence, Printer
from gmdh_desktop.workflow.run import Run
from gmdh_engine import expressions as ex
from gmdh_engine.i18n import tr

# A cell holds one fragment and one presence check, so together they stay below `MAX_FORMULA_LENGTH`.
_MAX_FRAGMENT_LENGTH, _MAX_PRESENCE_LENGTH = 7000, 1000
_BOOLEAN_FUNCTIONS = ("and", "or", "not")


class SpreadsheetPrinter(Printer):
    """`cells` is keyed by feature index, and `variable_names` has the assignments' addresses.

    A subexpression that would make a formula too long is passed to `store_formula`, which writes it to a
    helper cell and returns the address.
    """

    def __init__(
        self,
        features: Sequence[Feature],
        cells: Mapping[int, InputCell],
        dialect: Dialect,
        store_formula: Callable[[str], str],
    ) -> None:
        super().__init__(features)
        self.cells = cells
        self.dialect = dialect
        self._store_formula = cache(store_formula)
        self._stored_nodes: dict[ex.Expression, Fragment] = {}

    def format_number(self, value: float) -> str:
        return self.dialect.format_number(value)

    def format_input(self, index: int) -> Fragment:
        return self.cells[index].format_value()

    def format_indicator(self, index: int, level: str) -> Fragment:
        condition = self.cells[index].format_match(self.features[index].levels.index(level))
        return Fragment(f"(1*{condition})")

    def format_imputation(self, index: int, fill_value: float) -> Fragment:
        cell = self.cells[index]
        return self.format_call(
            "if", cell.format_presence(), cell.format_value().text, self.format_number(fill_value)
        )

    def format_call(self, function: str, *arguments: str) -> Fragment:
        call = self.dialect.format_call(function.upper(), *arguments)
        # Excel orders Booleans above all numbers, so they are converted.
        return Fragment(f"(1*{call})" if function in _BOOLEAN_FUNCTIONS else call)

    def format_exponentiation(self, base: str, exponent: float) -> str:
        return f"{base}^{self.format_number(exponent)}"

    def format_expression(self, node: ex.Expression) -> Fragment:
        if self._stored_nodes and node in self._stored_nodes:
            return self._stored_nodes[node]
        fragment = super().format_expression(node)
        if len(fragment.text) <= _MAX_FRAGMENT_LENGTH:
            return fragment
        if isinstance(node, ex.Sum):
            return Fragment(self._join_parts(self.format_summands(node), " ", "+"), Precedence.SUM)
        for child in node.children:
            self._stored_nodes[child] = Fragment(self._store_formula(self.format_expression(child).text))
        return super().format_expression(node)

    def format_presence(self) -> str:
        """Format a condition that every required input has a value, or return "" if none is required."""
        tests = [cell.format_presence() for cell in self.cells.values() if not cell.feature.is_imputed]
        condition = self._join_parts(tests, "*", "*")
        return self._store_formula(condition) if len(condition) > _MAX_PRESENCE_LENGTH else condition

    def wrap_in_checks(self, formula: str) -> str:
        """Make `formula` return "" where the app has no prediction: an input is missing or out of domain."""
        if condition := self.format_presence():
            formula = self.format_call("if", condition, formula, '""').text
        return self.format_call("iferror", formula, '""').text

    def format_softmax(self, score: str, score_range: str) -> str:
        call = self.dialect.format_call
        numerator, exponentials = (
            call("EXP", f"{x}-{call('MAX', score_range)}") for x in (score, score_range)
        )
        return f"{numerator}/{call('SUMPRODUCT', exponentials)}"

    def format_class_number(self, score_range: str, probabilities: Sequence[str], cutoff: float) -> str:
        """Format the 1-based number of the predicted class. `cutoff` applies if there are two classes."""
        if len(probabilities) == 2:  # Multiplying by 1 raises an error if the probability is "".
            return f"1+(1*{probabilities[1]}>{self.format_number(cutoff)})"
        return self.dialect.format_call("MATCH", self.dialect.format_call("MAX", score_range), score_range, 0)

    def format_label(self, number: str, labels: Mapping[int, object]) -> str:
        """Format `labels[number]`. Nested IF and CHOOSE would limit the number of classes."""
        options = (
            self.format_call("if", f"{number}={key}", self.dialect.format_string(str(label)), '""').text
            for key, label in labels.items()
        )
        return self._join_parts(options, "&", "&")

    def _join_parts(self, parts: Iterable[str], separator: str, operator: str) -> str:
        """Join `parts` with `separator`. If that is too long, store it in chunks joined by `operator`."""
        chunks: list[str] = []
        for part in parts:
            if chunks and len(chunks[-1]) + len(part) < _MAX_FRAGMENT_LENGTH:
                chunks[-1] += separator + part
            else:
                # Spreadsheets parse a leading -x^2 as (-x)^2.
                chunks.append("0 " + part if part.startswith("- ") else part.removeprefix("+ "))
        return operator.join(map(self._store_formula, chunks)) if len(chunks) > 1 else "".join(chunks)


def build_row_formulas(
    run: Run, cells: Mapping[int, InputCell], first_column: int, row: int | str, dialect: Dialect
) -> list[tuple[str, str]] | None:
    """Return (heading, formula) for the cells of `row` from `first_column`; the prediction is last.

    Return None if the model has no formula or exceeds Excel's limits.
    """
    formulas: list[tuple[str, str]] = []

    def add_cell(formula: str, heading: str = "") -> str:
        formulas.append((heading or tr("part {number}", number=len(formulas) + 1), formula))
        return f"{format_column_letters(first_column + len(formulas) - 1)}{row}"

    printer = SpreadsheetPrinter(run.preprocessor.features, cells, dialect, add_cell)
    printer.format_presence()  # Its helper cells must precede the contiguous output cells.
    variable_names: list[str] = []
    printer.variable_names, outputs = variable_names, []
    for assignment in build_run_assignments(run):
        formula = printer.format_expression(assignment.expression).text
        if assignment.is_output:
            outputs.append((formula, assignment.name))
        variable_names.append(f"({formula})" if assignment.is_output else add_cell(formula, assignment.name))
    if not outputs:
        return None

    prediction = outputs[0][0]
    if labels := run.model.class_labels:
        scores = [add_cell(*output) for output in outputs]
        score_range = f"{scores[0]}:{scores[-1]}"
        probabilities = [
            add_cell(
                printer.wrap_in_checks(printer.format_softmax(score, score_range)),
                format_probability_heading(label),
            )
            for score, label in zip(scores, labels, strict=True)
        ]
        class_number = printer.format_class_number(score_range, probabilities, run.cutoff)
        class_number = add_cell(printer.wrap_in_checks(class_number), tr("Number of the chosen class"))
        prediction = printer.format_label(class_number, dict(enumerate(labels, 1)))
    add_cell(printer.wrap_in_checks(prediction), run.preprocessor.target)
    if first_column + len(formulas) > MAX_COLUMNS or max(len(f) for _, f in formulas) >= MAX_FORMULA_LENGTH:
        return None
    return [(heading, "=" + formula) for heading, formula in formulas]


def format_probability_heading(label: object) -> str:
    return tr("chance of {label}", label=str(label))
