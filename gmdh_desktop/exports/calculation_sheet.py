"""The worksheet that evaluates a model term by term for the calculator's inputs."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from gmdh_desktop.exports.workbook_writer import WorkbookWriter
from gmdh_desktop.formulas.input_cells import InputCell
from gmdh_desktop.formulas.spreadsheet import SpreadsheetPrinter, format_probability_heading
from gmdh_desktop.formulas.spreadsheet_syntax import Dialect, format_column_letters
from gmdh_desktop.formulas.text import build_assignments
from gmdh_desktop.preprocessing.features import Feature
from gmdh_desktop.printers.text import format_term_name
from gmdh_desktop.workflow.intervals import PredictionInterval
from gmdh_desktop.workflow.run import Run
from gmdh_engine import expressions as ex
from gmdh_engine.arrays import Floats
from gmdh_engine.ensembles import TIE_TOLERANCE, VotingClassifier
from gmdh_engine.i18n import tr
from gmdh_engine.models import AdditiveModel, Model
from gmdh_engine.statistics import LinearStatistics

_FIRST_LIST_COLUMN = 5
# The leverage takes a square matrix of cells, so a larger model gets no interval.
_MAX_LEVERAGE_TERMS = 700


class CalculationSheet:
    """A worksheet with one row per term, so that each formula fits a cell and can be inspected."""

    def __init__(self, writer: WorkbookWriter, run: Run, cells: Mapping[int, InputCell]) -> None:
        self._writer, self._run, self._features = writer, run, run.preprocessor.features
        self._worksheet = writer.add_worksheet(tr("Calculation"), [46, 22, 20, 20])
        self.name: str = self._worksheet.name
        self.printer = SpreadsheetPrinter(
            self._features, cells, Dialect(), lambda formula: self._write_result(tr("Subtotal"), formula)
        )
        self._typical_values = [np.array([float(feature.typical)]) for feature in self._features]
        self._row, self._list_column = 1, _FIRST_LIST_COLUMN
        # The name, address and value at the typical inputs of each `Variable` of the current model.
        self._names: list[str] = []
        self._addresses: list[str] = []
        self._values: list[Floats] = []
        writer.write_row(
            self._worksheet, 0, [tr("Term"), tr("Coefficient"), tr("Value"), tr("Contribution")], "header"
        )

    def write_levels(self, feature: Feature) -> str:
        """Write the levels of `feature` and return their cell range, for a drop-down list."""
        column = self._list_column
        self._list_column += 1
        for row, text in enumerate((feature.name, *feature.levels)):
            self._writer.write_cell(self._worksheet, row, column, text, None if row else "header")
        first_cell = self._writer.format_address(self._worksheet, 1, column)
        return f"{first_cell}:${format_column_letters(column)}${len(feature.levels) + 1}"

    def write_assignments(self, model: Model) -> list[str]:
        """Write the assignments of `model` and return the addresses of its output cells."""
        assignments = build_assignments(self._run.preprocessor, model)
        self._names = [assignment.name for assignment in assignments]
        self._addresses, self._values = [""] * len(assignments), [np.zeros(1)] * len(assignments)
        self.printer.variable_names = self._addresses
        for index, assignment in enumerate(assignments):
            self._values[index] = self._evaluate(assignment.expression)
            self._addresses[index] = self._write_result(
                assignment.name, self._write_terms(assignment.expression), self._values[index]
            )
            self._row += 1
        return [self._addresses[index] for index, line in enumerate(assignments) if line.is_output]

    def write_interval(self, interval: PredictionInterval, prediction: str) -> list[str]:
        """Return the formulas of the bounds around the cell `prediction`, or none for too large a model."""
        leverage = "0"
        if interval.leverage_fit is not None:
            if len(interval.leverage_fit[0].parts) > _MAX_LEVERAGE_TERMS:
                return []
            leverage = self._write_leverage(*interval.leverage_fit)
        variables = [self._add_variable("", address, np.zeros(1)) for address in (prediction, leverage)]
        return [self.printer.format_expression(b).text for b in interval.build_bound_expressions(*variables)]

    def write_classifier(self, model: Model) -> tuple[list[str], str]:
        """Write `model` and return the addresses of its class probabilities and its predicted class number.

        The class number is 1-based; 0 means undecided.
        """
        if isinstance(model, VotingClassifier):
            return self._write_voting_classifier(model)
        labels, outputs = model.class_labels, self.write_assignments(model)
        scores = [
            self._write_result(tr("score of {label}", label=str(label)), address)
            for label, address in zip(labels, outputs, strict=True)
        ]
        score_range = self._format_last_rows_range(len(scores))
        probabilities = [
            self._write_result(
                format_probability_heading(label), self.printer.format_softmax(score, score_range)
            )
            for label, score in zip(labels, scores, strict=True)
        ]
        class_number = self.printer.format_class_number(score_range, probabilities, self._run.cutoff)
        return probabilities, self._write_result(tr("Number of the chosen class"), class_number)

    def _write_voting_classifier(self, classifier: VotingClassifier) -> tuple[list[str], str]:
        members = [self.write_classifier(member) for member in classifier.members]
        member_names = [tr("Member {number}", number=number + 1) for number in range(len(members))]

        def write_weighted_sum(formulas: list[str]) -> str:
            weights = classifier.weights.tolist()
            return self._write_rows(list(zip(member_names, weights, formulas, strict=True)), "SUM")

        probabilities = [
            self._write_result(
                format_probability_heading(label), write_weighted_sum([cells[code] for cells, _ in members])
            )
            for code, label in enumerate(classifier.classes)
        ]
        vote_sums = [
            write_weighted_sum([f"1*({class_number}={code + 1})" for _, class_number in members])
            for code in classifier.precedence
        ]
        for code, formula in zip(classifier.precedence, vote_sums, strict=True):
            self._write_result(tr("votes for {label}", label=str(classifier.classes[code])), formula)
        votes = self._format_last_rows_range(len(vote_sums))
        threshold = "1" if classifier.rule == "consensus" else f"MAX({votes},2*{TIE_TOLERANCE:E})"
        first_vote_row = self._row - len(vote_sums) + 1
        # Each row passes on the winner among the classes of lower precedence, unless its own class wins.
        winner = "0"
        for offset, code in reversed(list(enumerate(classifier.precedence))):
            formula = f"IF(D{first_vote_row + offset}>={threshold}-{TIE_TOLERANCE:E},{code + 1},{winner})"
            winner = self._write_result("" if offset else tr("Number of the chosen class"), formula)
        return probabilities, winner

    def _write_terms(self, node: ex.Expression) -> str:
        """Write a row for each term or factor of `node`, and return the formula that combines them."""
        if isinstance(node, ex.Sum):
            operands = node.operands if len(node.operands) != 1 else (self._extract_terms(node.operands[0]),)
            rows = [
                (self._format_name(x), w, self._format(x))
                for w, x in zip(node.weights, operands, strict=True)
            ]
            values = [1.0, *(float(self._evaluate(operand)[0]) for operand in operands)]
            return self._write_rows([(tr("Constant"), node.constant, "1"), *rows], "SUM", values)
        if isinstance(node, ex.Product):
            rows = [(self._format_name(factor), 1.0, self._format(factor)) for factor in node.operands]
            return self._write_rows(rows, "PRODUCT", [float(self._evaluate(x)[0]) for x in node.operands])
        return self._format(self._extract_terms(node))

    def _extract_terms(self, node: ex.Expression) -> ex.Expression:
        """Return `node` with the sum or product under its functions written out as a variable."""
        if isinstance(node, ex.Function):
            return replace(node, operand=self._extract_terms(node.operand))
        if not isinstance(node, ex.Sum | ex.Product):
            return node
        name = tr("Sum") if isinstance(node, ex.Sum) else tr("Product")
        value = self._evaluate(node)
        return self._add_variable(name, self._write_result(name, self._write_terms(node), value), value)

    def _write_leverage(self, model: AdditiveModel, statistics: LinearStatistics) -> str:
        """Write `statistics.compute_leverage` to a worksheet of its own, and return the result's address."""
        writer, matrix = self._writer, statistics.whitening_matrix
        if not matrix.size:
            return self.printer.format_number(statistics.base_leverage)
        worksheet = writer.add_worksheet(tr("Interval"), [46, 16])
        terms = [self._run.preprocessor.substitute_features(part) for part in model.parts]
        deviations = np.array([self._evaluate(term)[0] for term in terms]) - statistics.means
        writer.write_row(worksheet, 0, [tr("Term"), tr("Minus its mean"), tr("Weights")], "header")
        for index, (term, mean) in enumerate(zip(terms, statistics.means.tolist(), strict=True)):
            writer.write_row(worksheet, index + 1, [self._format_name(term), None, *matrix[index].tolist()])
            formula = f"{self._format(term)}-({self.printer.format_number(mean)})"
            writer.write_formula(worksheet, index + 1, 1, formula, float(deviations[index]))
        row, whitened = len(terms) + 1, deviations @ matrix
        for column, value in enumerate(whitened.tolist(), 2):
            letters = format_column_letters(column)
            formula = f"SUMPRODUCT(B2:B{row},{letters}2:{letters}{row})"
            writer.write_formula(worksheet, row, column, formula, value, "total")
        base_leverage = self.printer.format_number(statistics.base_leverage)
        formula = f"{base_leverage}+SUMSQ(C{row + 1}:{format_column_letters(len(whitened) + 1)}{row + 1})"
        writer.write_cell(worksheet, row, 0, tr("Leverage"), "total")
        writer.write_formula(
            worksheet, row, 1, formula, statistics.base_leverage + whitened @ whitened, "total"
        )
        return writer.format_address(worksheet, row, 1)

    def _write_rows(
        self, rows: Sequence[tuple[str, float, str]], function: str, values: Sequence[float] = ()
    ) -> str:
        """Write (name, weight, formula) `rows`, and return `function` of their weighted values."""
        writer, worksheet = self._writer, self._worksheet
        for index, (name, weight, formula) in enumerate(rows):
            row, value = self._row, values[index] if values else np.nan
            writer.write_row(worksheet, row, [name, weight])
            writer.write_formula(worksheet, row, 2, formula, value)
            writer.write_formula(worksheet, row, 3, f"B{row + 1}*C{row + 1}", weight * value)
            self._row += 1
        return f"{function}({self._format_last_rows_range(len(rows))})"

    def _write_result(self, name: str, formula: str, value: Floats | None = None) -> str:
        cached_value = None if value is None else float(value[0])
        self._writer.write_cell(self._worksheet, self._row, 0, name, "total")
        self._writer.write_formula(self._worksheet, self._row, 3, formula, cached_value, "total")
        self._row += 1
        return self._writer.format_address(self._worksheet, self._row - 1, 3)

    def _add_variable(self, name: str, address: str, value: Floats) -> ex.Variable:
        self._names.append(name)
        self._addresses.append(address)
        self._values.append(value)
        return ex.Variable(len(self._names) - 1)

    def _evaluate(self, node: ex.Expression) -> Floats:
        with np.errstate(all="ignore"):
            return node.evaluate(self._typical_values, self._values)

    def _format(self, node: ex.Expression) -> str:
        return self.printer.format_expression(node).text

    def _format_name(self, node: ex.Expression) -> str:
        return format_term_name(node, self._features, self._names)

    def _format_last_rows_range(self, row_count: int) -> str:
        return f"D{self._row - row_count + 1}:D{self._row}"
