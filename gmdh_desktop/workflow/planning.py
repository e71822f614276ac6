"""Builds the engine's `Problem` and its cost estimate, with notes on excluded rows and columns."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from gmdh_desktop.config import RunConfig
from gmdh_desktop.preprocessing.calculated import inline_definitions, list_source_columns
from gmdh_desktop.preprocessing.expansion import (
    MAX_LEVELS,
    build_terms,
    uncenter_forced_terms,
)
from gmdh_desktop.preprocessing.features import factorize_column, fit_feature
from gmdh_desktop.preprocessing.leakage import detect_leakage
from gmdh_desktop.preprocessing.outlying_cells import OutlyingCell, find_outlying_cells
from gmdh_desktop.preprocessing.preprocessor import Preprocessor
from gmdh_desktop.preprocessing.row_selection import UsableData, list_required_inputs, select_usable_data
from gmdh_desktop.printers.text import deduplicate_names, format_term_name
from gmdh_desktop.tables.table import Column, Table
from gmdh_desktop.workflow.column_roles import describe_column_roles
from gmdh_desktop.workflow.term_selection import find_terms, map_features_to_terms, remove_terms
from gmdh_desktop.workflow.time_order import sort_rows_by_time
from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.ensembles import estimate_cost
from gmdh_engine.errors import DataError
from gmdh_engine.i18n import TranslatableText, make_plural_text, make_text
from gmdh_engine.method import CostEstimate
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem, make_problem

MAX_MATRIX_ELEMENTS = 300_000_000
AMBIGUOUS_GROUP_CODE = "ambiguous_group"


@dataclass(frozen=True)
class Plan:
    """The row count, candidate terms and estimated cost of a run, computed before it starts.

    `warnings` and `outlying_cells` require a decision by the user and are not included in `notes`.
    """

    row_count: int
    terms: tuple[str, ...]
    notes: tuple[TranslatableText, ...]
    estimate: CostEstimate
    warnings: tuple[TranslatableText, ...] = ()
    outlying_cells: tuple[OutlyingCell, ...] = ()


@dataclass(frozen=True, eq=False)
class PreparedData:
    """The training rows, sorted by `setup.time_columns`, and the preprocessor fitted on them."""

    table: Table
    setup: RunConfig
    row_indices: Ints
    preprocessor: Preprocessor
    notes: tuple[TranslatableText, ...]
    warnings: tuple[TranslatableText, ...]
    outlying_cells: tuple[OutlyingCell, ...]

    def list_messages(self) -> tuple[TranslatableText, ...]:
        cell_warnings = (cell.describe(self.table) for cell in self.outlying_cells)
        return (*self.warnings, *cell_warnings, *self.notes)


def make_plan(table: Table, setup: RunConfig, monitor: Monitor | None = None) -> Plan:
    """Validate `setup` and estimate its cost without building the design matrix."""
    prepared = prepare_data(table, setup, monitor)
    return Plan(
        len(prepared.row_indices),
        prepared.preprocessor.names,
        prepared.notes,
        estimate_fit_cost(table, setup, prepared.row_indices, prepared.preprocessor),
        prepared.warnings,
        prepared.outlying_cells,
    )


def estimate_fit_cost(
    table: Table, setup: RunConfig, row_indices: Ints, preprocessor: Preprocessor
) -> CostEstimate:
    class_count = (
        len(np.unique(table.column(setup.target).values[row_indices])) if setup.task == "class" else 0
    )
    search_cost = estimate_cost(setup.method, len(row_indices), len(preprocessor.terms), class_count)
    preprocessing_seconds = 2e-3 + len(preprocessor.terms) * (2.5e-4 + 1.2e-8 * len(row_indices))
    return replace(search_cost, seconds=search_cost.seconds + preprocessing_seconds)


def select_training_data(table: Table, setup: RunConfig) -> UsableData:
    usable = select_usable_data(table, setup)
    return replace(usable, row_indices=sort_rows_by_time(table, setup, usable.row_indices))


def prepare_data(table: Table, setup: RunConfig, monitor: Monitor | None = None) -> PreparedData:
    monitor = monitor or Monitor()
    selects_inputs = list_required_inputs(table, setup) is None
    if selects_inputs and setup.unconfirmed_group is not None and setup.group is None:
        raise DataError(
            AMBIGUOUS_GROUP_CODE,
            make_text(
                "Rows with the same “{column}” resemble each other. Does it name a subject, batch or plot, "
                "so that you will predict for new ones?",
                column=setup.unconfirmed_group,
            ),
        )
    usable = select_training_data(table, setup)
    preprocessor = fit_preprocessor(table, setup, usable, usable.row_indices, monitor)
    if len(usable.row_indices) * len(preprocessor.terms) > MAX_MATRIX_ELEMENTS:
        raise DataError(
            "too_large",
            make_text(
                "{rows} rows of {terms} terms are over the limit of {limit} numbers. Choose fewer terms.",
                rows=len(usable.row_indices),
                terms=len(preprocessor.terms),
                limit=MAX_MATRIX_ELEMENTS,
            ),
        )
    source_columns = list_source_columns(table, (column.name for column in usable.inputs))
    return PreparedData(
        table,
        setup,
        usable.row_indices,
        preprocessor,
        (
            *usable.notes,
            *describe_column_roles(table, setup, [column.name for column in usable.inputs]),
            *_describe_preprocessing(preprocessor.symbolic, setup, usable),
        ),
        tuple(
            detect_leakage(table, setup, preprocessor.symbolic, usable.row_indices, monitor)
            if selects_inputs
            else ()
        ),
        find_outlying_cells((table.column(setup.target), *source_columns), usable.row_indices, monitor),
    )


def fit_preprocessor(
    table: Table, setup: RunConfig, usable: UsableData, row_indices: Ints, monitor: Monitor
) -> Preprocessor:
    """Fit ranges, levels and imputation values on `row_indices`: all usable rows, or a fold's
    training rows.
    """
    symbolic = _fit_offered_terms(table, setup, usable, row_indices, monitor)
    if setup.excluded_terms and list_required_inputs(table, setup) is None:
        symbolic = remove_terms(symbolic, setup.excluded_terms)
    return inline_definitions(symbolic, table, row_indices, usable.imputed_columns)


def build_offered_terms(table: Table, setup: RunConfig, monitor: Monitor) -> Preprocessor:
    """Return the preprocessor of all terms on offer, including `setup.excluded_terms`."""
    usable = select_usable_data(table, setup)
    return _fit_offered_terms(table, setup, usable, usable.row_indices, monitor)


def _fit_offered_terms(
    table: Table, setup: RunConfig, usable: UsableData, row_indices: Ints, monitor: Monitor
) -> Preprocessor:
    keep_constant = list_required_inputs(table, setup) is not None
    fitted_features = (
        fit_feature(
            column,
            row_indices,
            column.name in usable.imputed_columns,
            keep_constant,
            _get_base_level(column, setup, usable),
        )
        for column in monitor.iter_until_cancelled(usable.inputs)
    )
    features = tuple(feature for feature in fitted_features if feature is not None)
    if not features:
        raise DataError(
            "no_inputs",
            make_text(
                "These inputs are the same in every row: {names}. Choose others.",
                names=[column.name for column in usable.inputs],
            ),
        )
    terms = build_terms(features, setup.preparation)
    terms = uncenter_forced_terms(terms, setup.forced, partial(format_term_name, features=features))
    names = deduplicate_names(
        [format_term_name(term, features) for term in monitor.iter_until_cancelled(terms)]
    )
    terms_by_feature = map_features_to_terms(features)
    offered = Preprocessor(
        setup.target,
        features,
        terms,
        names,
        blocks=tuple(terms_by_feature[feature.name] for feature in features if feature.kind == "category"),
        log_target=setup.preparation.log_target and setup.task == "number",
        is_non_negative=setup.task == "number"
        and bool(table.column(setup.target).values[row_indices].min() >= 0),
    )
    forced = find_terms(offered, setup.forced)
    # A fold may lack a rare level that occurs in the full table.
    if len(row_indices) == len(usable.row_indices) and (
        unknown_terms := [name for name, term_indices in forced.items() if not term_indices]
    ):
        raise DataError(
            "no_such_term",
            make_text(
                "These forced terms are not on offer: {names}. Offer them or unforce them.",
                names=unknown_terms,
            ),
        )
    return replace(offered, forced=tuple(sorted({index for indices in forced.values() for index in indices})))


def _get_base_level(column: Column, setup: RunConfig, usable: UsableData) -> str | None:
    """Return the chosen base level. With excluded terms the default is fixed, so that folds exclude alike."""
    if column.name in setup.base_levels or column.kind != "category" or not setup.excluded_terms:
        return setup.base_levels.get(column.name)
    feature = fit_feature(column, usable.row_indices, impute=False)
    return feature.levels[0] if feature else None


def build_problem(
    table: Table,
    setup: RunConfig,
    preprocessor: Preprocessor,
    row_indices: Ints,
    monitor: Monitor | None = None,
) -> Problem:
    return make_problem(
        preprocessor.build_matrix(preprocessor.extract_raw_values(table), row_indices, monitor),
        _extract_targets(table.column(setup.target), setup, preprocessor, row_indices),
        names=preprocessor.names,
        target=setup.target,
        forced=preprocessor.forced,
        blocks=preprocessor.blocks,
        groups=get_group_ids(table, setup, row_indices),
        ordered=setup.is_ordered,
        classify=setup.task == "class",
    )


def get_group_ids(table: Table, setup: RunConfig, row_indices: Ints) -> Ints | None:
    """Return each row's group id, or None without a group column. Each missing value gets a unique id."""
    if setup.group is None:
        return None
    codes = factorize_column(table.column(setup.group))[1][row_indices]
    return np.where(codes < 0, -1 - row_indices, codes)


def _extract_targets(
    target: Column, setup: RunConfig, preprocessor: Preprocessor, row_indices: Ints
) -> np.ndarray:
    if setup.task == "class":
        labels, codes = factorize_column(target)
        targets: np.ndarray = np.array(labels)[codes[row_indices]]
        return targets
    values: Floats = (
        np.log(target.values[row_indices]) if preprocessor.log_target else target.values[row_indices]
    )
    return values


def _describe_preprocessing(
    preprocessor: Preprocessor, setup: RunConfig, usable: UsableData
) -> list[TranslatableText]:
    notes = []
    feature_names = {feature.name for feature in preprocessor.features}
    if constant_names := [column.name for column in usable.inputs if column.name not in feature_names]:
        notes.append(make_text("Left out, as they are the same in every row: {names}.", names=constant_names))
    notes += [
        make_plural_text(
            "The {count} rarest value of “{column}” is treated as its commonest.",
            "The {count} rarest values of “{column}” are treated as its commonest.",
            len(feature.levels) - MAX_LEVELS,
            column=feature.name,
        )
        for feature in preprocessor.features
        if len(feature.levels) > MAX_LEVELS
    ]
    notes += [
        make_text(
            "“{column}” is never “{level}” in the rows used, so its base level is “{other}”.",
            column=feature.name,
            level=setup.base_levels[feature.name],
            other=feature.levels[0],
        )
        for feature in preprocessor.features
        if feature.levels and setup.base_levels.get(feature.name, feature.levels[0]) != feature.levels[0]
    ]
    return notes
