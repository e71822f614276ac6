"""Calculated columns as model inputs. Definitions are inlined in the terms, so the model computes them."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from gmdh_desktop.preprocessing.column_expressions import list_names, parse_column_expression
from gmdh_desktop.preprocessing.editing import get_edits
from gmdh_desktop.preprocessing.features import Feature, fit_feature
from gmdh_desktop.preprocessing.preprocessor import Preprocessor
from gmdh_desktop.tables.table import Column, Table
from gmdh_engine import expressions as ex
from gmdh_engine.arrays import Ints
from gmdh_engine.language import Scope, bind_expression, parse_expression


def list_dependencies(table: Table, names: Iterable[str]) -> set[str]:
    """Return `names` and every column from which one of them is calculated, directly or not."""
    dependencies, column_names = set(names), table.column_names
    for definition in reversed(get_edits(table).definitions):
        if definition.name in dependencies:
            earlier_names = column_names[: column_names.index(definition.name)]
            dependencies.update(set(list_names(parse_expression(definition.expression))) & set(earlier_names))
    return dependencies


def list_source_columns(table: Table, names: Iterable[str]) -> tuple[Column, ...]:
    """Return the columns `names` in table order, with each calculated one replaced by its operands."""
    source_names = list_dependencies(table, names) - set(get_edits(table).calculated_names)
    return tuple(column for column in table.columns if column.name in source_names)


def find_target_derivatives(table: Table, target: str) -> set[str]:
    """Return the calculated columns that depend on `target`, and so are unknown when it is predicted."""
    calculated_names = set(get_edits(table).calculated_names) - {target}
    return {name for name in calculated_names if target in list_dependencies(table, [name])}


def find_target_relatives(table: Table, target: str) -> set[str]:
    """Return the other columns that `target` is calculated from, or that are calculated from those or it."""
    dependencies = list_dependencies(table, [target])
    calculated_names = get_edits(table).calculated_names
    derivatives = {name for name in calculated_names if dependencies & list_dependencies(table, [name])}
    return (dependencies | derivatives) - {target}


def inline_definitions(
    symbolic: Preprocessor, table: Table, row_indices: Ints, imputed_columns: Collection[str]
) -> Preprocessor:
    """Return the equivalent of `symbolic` whose features are all source columns."""
    features_by_name = {feature.name: feature for feature in symbolic.features}
    edits = get_edits(table)
    if features_by_name.keys().isdisjoint(edits.calculated_names):
        return symbolic
    features = tuple(
        features_by_name.get(column.name) or _fit_operand(column, row_indices, column.name in imputed_columns)
        for column in list_source_columns(table, features_by_name)
    )
    values: dict[str, ex.Expression] = {}
    indicators: dict[str, dict[str | None, ex.Expression]] = {}
    for index, feature in enumerate(features):
        value = ex.Input(index)
        if feature.kind == "category":
            indicators[feature.name] = {
                level: ex.Equals(value, code) for code, level in enumerate(feature.levels)
            }
            indicators[feature.name][None] = ex.Constant(0.0)  # A level that no training row has.
        else:
            values[feature.name] = ex.Fill(value, feature.typical) if feature.is_imputed else value
    dependencies, definitions = list_dependencies(table, features_by_name), {}
    for definition in edits.definitions:
        if definition.name in dependencies:
            tree = parse_column_expression(definition.expression, table.columns)
            expression = bind_expression(tree, Scope(values, indicators)).expression
            values[definition.name] = definitions[definition.name] = expression
    replacements = {feature.name: ex.Input(index) for index, feature in enumerate(features)} | definitions

    def replace_input(leaf: ex.Expression) -> ex.Expression:
        return replacements[symbolic.features[leaf.inputs[0]].name]

    terms = tuple(term.map_leaves(replace_input) for term in symbolic.terms)
    return replace(symbolic, features=features, terms=terms, definitions=definitions, uninlined=symbolic)


def _fit_operand(column: Column, row_indices: Ints, impute: bool) -> Feature:
    """Fit a column that only a definition reads. Unlike an input, it may be constant or a label."""
    if column.kind in ("category", "label"):
        column = replace(column, kind="category")
        code = int(column.values[row_indices].max())
        constant = Feature(column.name, "category", 0, 0, 0, (column.levels[code],), impute)
    else:
        constant = Feature(column.name, column.kind, 0, 0, 0, is_imputed=impute)  # It is empty in this fold.
    return fit_feature(column, row_indices, impute, keep_constant=True) or constant
