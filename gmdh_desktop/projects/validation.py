"""Consistency checks that detect a corrupt project when it is loaded, not when it is used."""

import numpy as np

from gmdh_desktop.config import TASKS, RunConfig
from gmdh_desktop.preprocessing.editing import get_edits, get_source_row_indices, get_source_table
from gmdh_desktop.tables.table import Table
from gmdh_desktop.workflow.predicting import predict_case
from gmdh_desktop.workflow.result import RunResult
from gmdh_desktop.workflow.run import Run

_DTYPE_KIND_BY_COLUMN_KIND = {"number": "f", "date": "M", "category": "i", "label": "i"}


def validate_table(table: Table, setup: RunConfig) -> None:
    _require(
        len(set(table.column_names)) == len(table.columns) and table.row_count > 0,
        "the table has duplicate column names or no rows",
    )
    for column in table.columns:
        values = column.values
        _require(
            values.shape == (table.row_count,)
            and values.dtype.kind == _DTYPE_KIND_BY_COLUMN_KIND[column.kind],
            f"column {column.name!r} has the wrong shape or dtype",
        )
        _require(
            values.dtype.kind != "i" or -1 <= values.min() <= values.max() < len(column.levels),
            f"column {column.name!r} has level codes out of range",
        )
    _require(
        {setup.target, *setup.inputs} <= set(table.column_names) and setup.task in TASKS,
        "setup has an unknown column or task",
    )
    _require(
        all(0 <= row < table.row_count for row in (*setup.excluded_rows, *table.summary_rows)),
        "an excluded or summary row index is out of range",
    )
    _validate_edits(table)


def _validate_edits(table: Table) -> None:
    source, edits, row_indices = get_source_table(table), get_edits(table), get_source_row_indices(table)
    _require(
        row_indices.shape == (table.row_count,)
        and 0 <= int(row_indices.min()) <= int(row_indices.max()) < source.row_count,
        "source_row_indices has the wrong shape or is out of range",
    )
    _require(
        all(
            c.column in source.column_names and 0 <= c.row_index < source.row_count for c in edits.corrections
        ),
        "a correction refers to an unknown cell",
    )


def validate_run_result(run_result: RunResult) -> None:
    validate_table(run_result.table, run_result.setup)
    if (chosen := run_result.result.chosen) is not None:
        _require(
            chosen[1] < len(run_result.result.levels[chosen[0]].models),
            f"the selected (level, rank) {chosen} is out of range",
        )
    if isinstance(run_result, Run):
        preprocessor = run_result.preprocessor
        _require(
            run_result.row_mask.shape == (run_result.table.row_count,)
            and run_result.row_mask.dtype == np.bool_,
            "row_mask has the wrong shape or dtype",
        )
        _require(
            len(preprocessor.names) == len(preprocessor.terms),
            "the preprocessor's names and terms differ in length",
        )
        _require(
            {feature.name for feature in preprocessor.features} <= set(run_result.table.column_names),
            "a feature is not a column of the table",
        )
        predict_case(run_result, {})


def _require(condition: bool, message: str) -> None:
    if not condition:
        raise ValueError(f"Inconsistent project: {message}")
