"""Selection of the usable rows and columns, and handling of missing values."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from gmdh_desktop.config import RunConfig
from gmdh_desktop.preprocessing.association import compute_residuals, encode_regressors, encode_target
from gmdh_desktop.preprocessing.calculated import find_target_derivatives, list_source_columns
from gmdh_desktop.preprocessing.editing import get_edits
from gmdh_desktop.preprocessing.features import is_checkbox_column
from gmdh_desktop.tables.table import Column, Table
from gmdh_engine.arrays import Ints, Mask
from gmdh_engine.errors import DataError, OptionError
from gmdh_engine.i18n import TranslatableText, make_plural_text, make_text
from gmdh_engine.problem import MIN_ROW_COUNT, make_constant_target_error, make_too_few_rows_error

# Limits of gaps="auto": the fraction of rows that may be dropped, and the fraction of missing values above
# which an input is excluded.
MAX_DROPPED_FRACTION = 0.1
MAX_MISSING_FRACTION = 0.5
# A larger fraction may be dropped if imputed rows would have this many times the squared error of the others.
_MAX_HARMFUL_DROPPED_FRACTION = 1 / 3
_MAX_IMPUTED_ERROR_RATIO = 4
_MIN_COMPLETE_ROWS_PER_REGRESSOR = 4
_MAX_EXAMINED_ROWS = 5_000


@dataclass(frozen=True, eq=False)
class UsableData:
    row_indices: Ints
    inputs: tuple[Column, ...]
    imputed_columns: frozenset[str]
    notes: tuple[TranslatableText, ...]


def list_required_inputs(table: Table, setup: RunConfig) -> tuple[str, ...] | None:
    """Return the columns that the method names itself, or None if it takes `setup.inputs`."""
    return setup.method.list_required_inputs({column.name: column.levels for column in table.columns})


def select_usable_data(table: Table, setup: RunConfig) -> UsableData:
    required_names = list_required_inputs(table, setup)
    if required_names is not None:
        _check_required_inputs(table, setup, required_names)
    target = table.column(setup.target)
    notes: list[TranslatableText] = []
    row_mask = np.ones(table.row_count, dtype=np.bool_)
    if setup.excluded_rows:
        row_mask[list(setup.excluded_rows)] = False
        notes.append(
            make_plural_text(
                "{count} row is left out.", "{count} rows are left out.", table.row_count - row_mask.sum()
            )
        )
    if missing_target_count := np.count_nonzero(row_mask & target.missing_mask):
        row_mask &= ~target.missing_mask
        notes.append(
            make_plural_text(
                "{count} row is dropped because “{column}” is empty there.",
                "{count} rows are dropped because “{column}” is empty there.",
                missing_target_count,
                column=target.name,
            )
        )
    _check_target(target, setup, row_mask)
    if required_names is None:
        inputs = _select_usable_inputs(table, setup, row_mask, notes)
    else:
        inputs = tuple(column for column in table.columns if column.name in required_names)
    source_columns = list_source_columns(table, (column.name for column in inputs))
    checkbox_names = [column.name for column in source_columns if is_checkbox_column(column)]
    if checkbox_names:
        notes.append(make_text("An empty cell means “no” in: {names}.", names=checkbox_names))
    source_columns = tuple(column for column in source_columns if column.name not in checkbox_names)
    imputed_columns = _handle_missing_values(source_columns, target, setup.preparation.gaps, row_mask, notes)
    imputed_columns |= set(checkbox_names)
    _drop_undefined_rows(table, inputs, row_mask, notes)
    _check_target(target, setup, row_mask)
    return UsableData(np.flatnonzero(row_mask), inputs, imputed_columns, tuple(notes))


def _drop_undefined_rows(
    table: Table, inputs: tuple[Column, ...], row_mask: Mask, notes: list[TranslatableText]
) -> None:
    """Clear the rows of `row_mask` where a calculated input has no value although its operands have."""
    calculated_names = get_edits(table).calculated_names
    for column in (column for column in inputs if column.name in calculated_names):
        undefined = row_mask & column.missing_mask
        for operand in list_source_columns(table, [column.name]):
            undefined &= ~operand.missing_mask
        if undefined.any():
            row_mask &= ~undefined
            notes.append(
                make_plural_text(
                    "{count} row is dropped because “{column}” cannot be calculated there.",
                    "{count} rows are dropped because “{column}” cannot be calculated there.",
                    np.count_nonzero(undefined),
                    column=column.name,
                )
            )


def _check_required_inputs(table: Table, setup: RunConfig, names: tuple[str, ...]) -> None:
    if {setup.target, *find_target_derivatives(table, setup.target)}.intersection(names):
        raise OptionError(
            "formula", make_text("The formula cannot use the target “{column}” itself.", column=setup.target)
        )
    if setup.task != "number":
        raise OptionError("formula", make_text("Your own formula predicts a number. Choose that task."))


def _check_target(target: Column, setup: RunConfig, row_mask: Mask) -> None:
    values = target.values[row_mask]
    if len(values) < MIN_ROW_COUNT:
        raise make_too_few_rows_error(len(values))
    if (values == values[0]).all():
        raise make_constant_target_error(target.name)
    if target.kind in ("label", "date"):
        raise DataError(
            "target_kind",
            make_text(
                "“{column}” holds dates, identifiers or free text, which cannot be predicted. "
                "Choose another target or correct its kind.",
                column=target.name,
            ),
        )
    if setup.task != "number":
        return
    if target.kind == "category":
        raise DataError(
            "target_kind",
            make_text(
                "“{column}” holds words. Predict it as a class or correct its kind.", column=target.name
            ),
        )
    if setup.preparation.log_target and values.min() <= 0:
        raise DataError(
            "log_target",
            make_text(
                "“{column}” is zero or negative in places. Untick “Logarithm of the target”.",
                column=target.name,
            ),
        )


def _select_usable_inputs(
    table: Table, setup: RunConfig, row_mask: Mask, notes: list[TranslatableText]
) -> tuple[Column, ...]:
    """Return the selected input columns in table order, without label columns and mostly missing ones."""
    selected_names = set(setup.inputs) - {setup.target, setup.group}
    for name in selected_names - set(table.column_names):
        table.column(name)
    if derived_names := selected_names & find_target_derivatives(table, setup.target):
        notes.append(
            make_text(
                "Left out, as they are calculated from the target: {names}.", names=sorted(derived_names)
            )
        )
        selected_names -= derived_names
    if label_names := [c.name for c in table.columns if c.kind == "label" and c.name != setup.group]:
        notes.append(make_text("Left out as identifiers or free text: {names}.", names=label_names))
    if date_names := [
        c.name for c in table.columns if c.kind == "date" and c.name not in {*selected_names, setup.group}
    ]:
        notes.append(make_text("Dates are used only if chosen as inputs: {names}.", names=date_names))
    inputs = [column for column in table.columns if column.name in selected_names and column.kind != "label"]

    def is_mostly_missing(column: Column) -> bool:
        missing_fraction = np.count_nonzero(column.missing_mask & row_mask) / np.count_nonzero(row_mask)
        is_automatic = setup.preparation.gaps == "auto" and column.name not in setup.forced
        is_sparse = missing_fraction > MAX_MISSING_FRACTION and not is_checkbox_column(column)
        return bool(missing_fraction == 1 or (is_automatic and is_sparse))

    if mostly_missing_names := [column.name for column in inputs if is_mostly_missing(column)]:
        notes.append(make_text("Left out, as they are mostly empty: {names}.", names=mostly_missing_names))
        inputs = [column for column in inputs if column.name not in mostly_missing_names]
    candidate_columns = (
        c for c in table.columns if c.kind in ("number", "category") and c.name != setup.target
    )
    if not inputs and (selected_names or (label_names and not any(candidate_columns))):
        raise DataError(
            "no_inputs",
            make_text(
                "No input can be used: {names} hold free text or are mostly empty. "
                "Choose others or correct their kind.",
                names=[*label_names, *mostly_missing_names],
            ),
        )
    if not inputs:
        raise DataError("no_inputs", make_text("There are no inputs. Choose at least one."))
    return tuple(inputs)


def _handle_missing_values(
    inputs: tuple[Column, ...], target: Column, policy: str, row_mask: Mask, notes: list[TranslatableText]
) -> frozenset[str]:
    """Return the names of the columns to impute, and clear the rows of `row_mask` that are dropped.

    Rows that imputation would distort are dropped from training, but their columns are imputed in prediction.
    """
    incomplete = np.zeros_like(row_mask)
    missing_counts: dict[str, int] = {}
    for column in inputs:
        if (missing := column.missing_mask & row_mask).any():
            incomplete |= missing
            missing_counts[column.name] = int(np.count_nonzero(missing))
    if not missing_counts:
        return frozenset()
    names = sorted(missing_counts, key=lambda name: -missing_counts[name])
    incomplete_count, row_count = np.count_nonzero(incomplete), np.count_nonzero(row_mask)
    is_imputed = policy == "fill" or (
        policy == "auto" and incomplete_count > MAX_DROPPED_FRACTION * row_count
    )
    imputed_names = frozenset(names if is_imputed else ())
    if is_imputed:
        # An empty category is a level of its own, so only filled numbers can distort the fit.
        category_columns = {column.name for column in inputs if column.kind == "category"}
        number_names = [name for name in names if name not in category_columns]
        incomplete = np.zeros_like(row_mask)
        for column in (column for column in inputs if column.name in number_names):
            incomplete |= column.missing_mask & row_mask
        if policy == "fill" or not _is_imputation_harmful(inputs, target, row_mask, incomplete):
            notes += _describe_imputation({name: missing_counts[name] for name in names}, category_columns)
            return imputed_names
        names, incomplete_count = number_names, np.count_nonzero(incomplete)
    if row_count - incomplete_count < MIN_ROW_COUNT:
        raise DataError(
            "too_few_rows",
            make_text(
                "Empty cells in {names} leave too few rows. Fill them or drop those inputs.", names=names
            ),
        )
    row_mask &= ~incomplete
    notes.append(
        make_plural_text(
            "{count} row of {rows} is dropped for empty cells in: {names}.",
            "{count} rows of {rows} are dropped for empty cells in: {names}.",
            incomplete_count,
            rows=row_count,
            names=names,
        )
    )
    return imputed_names


def _is_imputation_harmful(
    inputs: tuple[Column, ...], target: Column, row_mask: Mask, incomplete: Mask
) -> bool:
    """Return whether imputed rows would dominate the error of a linear fit, and enough others remain."""
    row_indices = np.flatnonzero(row_mask)
    row_indices = row_indices[:: len(row_indices) // _MAX_EXAMINED_ROWS + 1]
    is_incomplete = incomplete[row_indices]
    if target.kind != "number" or not 0 < is_incomplete.mean() <= _MAX_HARMFUL_DROPPED_FRACTION:
        return False
    X, y = encode_regressors(inputs, row_indices), encode_target(target, row_indices)
    complete_count, parameter_count = np.count_nonzero(~is_incomplete), X.shape[1] + 1
    if complete_count < _MIN_COMPLETE_ROWS_PER_REGRESSOR * parameter_count:
        return False
    complete_squares = np.sum(compute_residuals(X[~is_incomplete], y[~is_incomplete]) ** 2)
    added_squares = np.sum(compute_residuals(X, y) ** 2) - complete_squares
    complete_variance = complete_squares / (complete_count - parameter_count)
    return bool(added_squares / is_incomplete.sum() > _MAX_IMPUTED_ERROR_RATIO * complete_variance)


def _describe_imputation(
    missing_counts: dict[str, int], category_columns: set[str]
) -> Iterator[TranslatableText]:
    if numeric_names := [name for name in missing_counts if name not in category_columns]:
        yield make_plural_text(
            "{count} empty cell is filled with its column's median, in: {names}.",
            "{count} empty cells are filled with their column's median, in: {names}.",
            sum(missing_counts[name] for name in numeric_names),
            names=numeric_names,
        )
    if categorical_names := [name for name in missing_counts if name in category_columns]:
        yield make_plural_text(
            "{count} empty cell counts as a value of its own, in: {names}.",
            "{count} empty cells count as a value of their own, in: {names}.",
            sum(missing_counts[name] for name in categorical_names),
            names=categorical_names,
        )
