"""A run's formula as text, with the minimum number of significant digits that reproduces the model."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from gmdh_desktop.common.elements import FormulaText
from gmdh_desktop.preprocessing.preprocessor import Preprocessor
from gmdh_desktop.printers.markup import MarkupPrinter
from gmdh_desktop.printers.text import TextPrinter, deduplicate_names, format_term_name, is_thirds
from gmdh_desktop.workflow.run import Run
from gmdh_engine import expressions as ex
from gmdh_engine.arrays import Floats
from gmdh_engine.formula import ParametricModel, simplify_expression
from gmdh_engine.i18n import tr
from gmdh_engine.models import AdditiveModel, Model

MIN_DIGITS, MAX_DIGITS = 4, 15
# Maximum rounding error of a prediction, relative to a quarter of the range of the predictions.
_TOLERANCE = 1e-4
_MAX_SAMPLE_ROWS = 500
_MAX_TYPESET_SUMMANDS, _MAX_TYPESET_LENGTH = 12, 110


def build_assignments(preprocessor: Preprocessor, model: Model) -> tuple[ex.Assignment, ...]:
    """Return the assignments of `model` over the raw columns. Class outputs are named "score of <label>"."""
    assignments = preprocessor.build_formula(model)
    if not model.class_labels:
        return assignments
    labels = iter(model.class_labels)
    return tuple(
        replace(assignment, name=tr("score of {label}", label=str(next(labels))))
        if assignment.is_output
        else assignment
        for assignment in assignments
    )


def build_run_assignments(run: Run) -> tuple[ex.Assignment, ...]:
    return build_assignments(run.preprocessor, run.model)


def format_run_formula(run: Run, printer_class: type[TextPrinter] = TextPrinter) -> FormulaText:
    """Format the formula of `run`. A voting classifier has no single formula and yields no lines."""
    # The floor at zero is printed as a remark, and only if the predictions come near it.
    symbolic = run.preprocessor.symbolic
    assignments = build_assignments(replace(symbolic, is_non_negative=False), run.model)
    raw_values = _sample_raw_values(run)
    digits = find_required_digits(assignments, raw_values)
    arguments = symbolic.features, (), digits, [assignment.expression for assignment in assignments]
    formula = format_assignments(assignments, printer_class(*arguments))
    if printer_class is TextPrinter and _needs_typesetting(formula):
        printer = MarkupPrinter(*arguments)
        ((name, summands),) = format_assignments(assignments, printer).lines
        formula = replace(formula, markup=printer.build_rows(name, summands, formula.lines[0][1]))
    if assignments:
        notes = (*_describe_definitions(run), *formula.notes, *_describe_inputs(run))
        formula = replace(formula, notes=tuple(dict.fromkeys(notes)))
    if run.preprocessor.is_non_negative:
        with np.errstate(all="ignore"):
            outputs = ex.evaluate_assignments(assignments, raw_values)[0]
        if outputs.min() < 0.05 * np.ptp(outputs):
            formula = replace(formula, notes=(*formula.notes, tr("A result below 0 counts as 0.")))
    if not assignments or not run.model.class_labels:
        return formula
    first_output = next(index for index, assignment in enumerate(assignments) if assignment.is_output)
    if len(run.model.class_labels) > 2 or assignments[first_output].expression != ex.Sum((), ()):
        decision_rule = tr("The highest score wins. Each class's chance is in proportion to exp(score).")
        return FormulaText(formula.lines, (decision_rule, *formula.notes))
    decision_rule = tr(
        "The chance of {label} is 1/(1 + exp(-score)). The answer is {label} if that is over {cutoff}, "
        "and otherwise {other}.",
        label=str(run.model.class_labels[1]),
        other=str(run.model.class_labels[0]),
        cutoff=run.cutoff,
    )
    return FormulaText(
        formula.lines[:first_output] + formula.lines[first_output + 1 :], (decision_rule, *formula.notes)
    )


def _describe_definitions(run: Run) -> Iterator[str]:
    """Yield the definition of each calculated input that the model uses, with its remarks."""
    preprocessor, symbolic = run.preprocessor, run.preprocessor.symbolic
    printer = TextPrinter(preprocessor.features)
    for name in (symbolic.features[index].name for index in symbolic.get_feature_indices(run.model)):
        if name in preprocessor.definitions:
            expression = printer.format_expression(preprocessor.definitions[name]).text
            yield tr("Here {name} = {expression}.", name=printer.format_name(name), expression=expression)
    yield from printer.remarks


def _describe_inputs(run: Run) -> Iterator[str]:
    """Yield the base levels, and the units that are not already in the column names."""
    if levels := [f"{name} = {level}" for name, level in run.base_levels.items()]:
        yield tr("Base level, which the other values are compared with: {levels}.", levels="; ".join(levels))
    features = (run.preprocessor.features[index] for index in run.preprocessor.get_feature_indices(run.model))
    pairs = [(run.setup.target, run.target_label), *((feature.name, feature.label) for feature in features)]
    if labels := [label for name, label in pairs if label != name]:
        yield tr("Units: {names}.", names=", ".join(labels))


def _needs_typesetting(formula: FormulaText) -> bool:
    """Return whether `formula` is one short equation with a fraction or a power that plain text lacks."""
    if len(formula.lines) != 1:
        return False
    summands = formula.lines[0][1]
    is_short = len(summands) <= _MAX_TYPESET_SUMMANDS and max(map(len, summands)) <= _MAX_TYPESET_LENGTH
    return is_short and any("/" in summand or "^" in summand for summand in summands)


def format_template(preprocessor: Preprocessor, model: ParametricModel) -> str:
    """Return the equation of `model` with the names of its parameters in place of their values."""
    preprocessor = preprocessor.symbolic
    template = simplify_expression(preprocessor.substitute_features(model.template))
    printer = TextPrinter(preprocessor.features, model.names, expressions=[template])
    target = printer.format_name(preprocessor.target)
    left_side = printer.format_call("ln", target).text if preprocessor.log_target else target
    return f"{left_side} = {printer.format_expression(template).text}"


def format_assignments(assignments: Sequence[ex.Assignment], printer: TextPrinter) -> FormulaText:
    printer.variable_names = [printer.format_name(assignment.name) for assignment in assignments]
    formatted_lines = []
    for name, assignment in zip(printer.variable_names, assignments, strict=True):
        node = assignment.expression
        if isinstance(node, ex.Sum) and node == ex.Sum(node.operands[:1], (1.0,)):
            node = node.operands[0] if _is_clipped_sum(node.operands[0]) else node
        if isinstance(node, ex.Clip):
            node = printer.extract_clip_range(assignment.name, node)
        if isinstance(node, ex.Exp):
            name, node = printer.format_call("ln", name).text, node.operand
        formatted_lines.append(
            (
                name,
                tuple(
                    printer.format_summands(node)
                    if isinstance(node, ex.Sum)
                    else [printer.format_expression(node).text]
                ),
            )
        )
    return FormulaText(tuple(formatted_lines), printer.remarks)


def _is_clipped_sum(node: ex.Expression) -> bool:
    return isinstance(node, ex.Clip) and isinstance(node.operand, ex.Sum)


def find_required_digits(assignments: Sequence[ex.Assignment], raw_values: Sequence[Floats]) -> int:
    if not assignments:
        return MIN_DIGITS
    with np.errstate(all="ignore"):
        exact = np.array(ex.evaluate_assignments(assignments, raw_values))
        max_error = _TOLERANCE * (np.ptp(exact) / 4 if np.ptp(exact) else np.abs(exact).max())
        for digits in range(MIN_DIGITS, MAX_DIGITS):
            rounded = [
                replace(assignment, expression=_round_coefficients(assignment.expression, digits))
                for assignment in assignments
            ]
            if np.abs(np.array(ex.evaluate_assignments(rounded, raw_values)) - exact).max() <= max_error:
                return digits
    return MAX_DIGITS


def _round_coefficients(node: ex.Expression, digits: int) -> ex.Expression:
    def round_value(value: float) -> float:
        return float(f"{value:.{digits}g}")

    if isinstance(node, ex.Constant):
        return ex.Constant(round_value(node.value))
    if isinstance(node, ex.Power) and not is_thirds(node.exponent):
        node = replace(node, exponent=round_value(node.exponent))
    if isinstance(node, ex.Function):
        return replace(node, operand=_round_coefficients(node.operand, digits))
    if isinstance(node, ex.Compound):
        node = replace(node, operands=tuple(_round_coefficients(part, digits) for part in node.operands))
    if isinstance(node, ex.Sum):
        constant, *weights = map(round_value, (node.constant, *node.weights))
        return replace(node, weights=tuple(weights), constant=constant)
    return node


def _sample_raw_values(run: Run) -> list[Floats]:
    """Return the values of the symbolic features on at most `_MAX_SAMPLE_ROWS` training rows."""
    row_indices = run.row_indices
    row_indices = row_indices[:: len(row_indices) // _MAX_SAMPLE_ROWS + 1]
    preprocessor = run.preprocessor
    raw_values = preprocessor.extract_raw_values(
        run.table, preprocessor.get_feature_indices(run.model), row_indices
    )
    values = dict(zip((feature.name for feature in preprocessor.features), raw_values, strict=True))
    with np.errstate(all="ignore"):
        values |= {name: node.evaluate(raw_values) for name, node in preprocessor.definitions.items()}
    return [values[feature.name] for feature in preprocessor.symbolic.features]


def format_expression_name(
    preprocessor: Preprocessor, expression: ex.Expression, variable_names: Sequence[str] = ()
) -> str:
    """Return the display name of `expression`, which refers to design columns and `variable_names`."""
    if isinstance(expression, ex.Input):
        return preprocessor.names[expression.index]
    symbolic = preprocessor.symbolic
    return format_term_name(symbolic.substitute_features(expression), symbolic.features, variable_names)


def format_summand_names(
    preprocessor: Preprocessor, node: ex.Sum, variable_names: Sequence[str] = ()
) -> tuple[str, ...]:
    return deduplicate_names(
        [format_expression_name(preprocessor, part, variable_names) for part in node.operands]
    )


def format_coefficient_names(run: Run) -> tuple[str, ...]:
    """Return the display name of each coefficient of a `AdditiveModel`."""
    parts = run.model.parts if isinstance(run.model, AdditiveModel) else ()
    return deduplicate_names([format_expression_name(run.preprocessor, part) for part in parts])
