"""A scored file: the user's cells as they were written, the predictions, and their error if it is known."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gmdh_desktop.common.atomic_write import SaveError
from gmdh_desktop.common.elements import ReportTable
from gmdh_desktop.common.headings import translate_heading
from gmdh_desktop.exports.csv import is_csv_path, save_csv
from gmdh_desktop.exports.predictions import build_prediction_columns, get_column_cells
from gmdh_desktop.reports.scoring_accuracy import ScoringAccuracy, measure_scoring_accuracy
from gmdh_desktop.tables.parsing.keywords import match_names
from gmdh_desktop.tables.reader import read_source_cells
from gmdh_desktop.tables.summary import compute_sort_order
from gmdh_desktop.tables.table import Column, Table
from gmdh_desktop.workflow.predicting import Predictions, predict_table
from gmdh_desktop.workflow.run import Run
from gmdh_engine.arrays import Ints
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.monitor import Monitor

SCORED_FORMATS = {".csv": make_text("CSV table"), ".xlsx": make_text("Excel workbook")}
_PLAIN_NUMBER = re.compile(r"[-+]?[\d.\s]+([eE][-+]?\d+)?")
_BOOLEANS = {"TRUE": True, "FALSE": False}


@dataclass(frozen=True, eq=False)
class ScoredFile:
    """`report_table` has the unparsed cells of `table`, then the columns of `predictions`.

    `model_column_names` are the columns of `table` that are the model's inputs or target.
    """

    table: Table
    predictions: Predictions
    report_table: ReportTable
    accuracy: ScoringAccuracy | None
    model_column_names: frozenset[str]

    def save(self, path: Path | str, monitor: Monitor | None = None) -> None:
        """Save as a workbook if the suffix of `path` is .xlsx, and otherwise as CSV."""
        path, monitor = Path(path), monitor or Monitor()
        if is_csv_path(path):
            save_csv(path, self.report_table, monitor)
        elif path.suffix.lower() == ".xlsx":
            from gmdh_desktop.exports.xlsx import save_table_workbook

            columns = self.report_table.columns
            typed_columns = map(self._restore_cell_types, self.table.columns, columns, strict=False)
            columns = (*typed_columns, *columns[len(self.table.columns) :])
            save_table_workbook(path, replace(self.report_table, columns=columns), monitor)
        else:
            raise SaveError(
                path, make_text("Its name must end in one of: {endings}.", endings=list(SCORED_FORMATS))
            )

    def compute_sort_order(self, column_index: int, descending: bool) -> Ints:
        """Return the row order for a column of `report_table`, by parsed value, with empty cells last."""
        if column_index < len(self.table.columns):
            return compute_sort_order(self.table.columns[column_index], descending)
        cells = np.asarray(self.report_table.columns[column_index])
        if cells.dtype.hasobject:
            cells = np.where(cells == "", np.nan, np.unique(cells, return_inverse=True)[1])
        return compute_sort_order(Column("", "number", cells), descending)

    def _restore_cell_types(self, column: Column, cells: Sequence[Any] | NDArray[Any]) -> Sequence[Any]:
        """Return `cells` with the numbers, dates and Booleans that the source stores as text converted."""
        source = self.table.column_sources.get(column.name)
        if source is not None and source.has_booleans:
            return [_BOOLEANS.get(cell, cell) for cell in cells]
        # A workbook's numbers have their type already.
        is_number_text = column.kind == "number" and not self.table.sheet_names
        if column.kind == "date" or (
            is_number_text and _can_convert_numbers(column, cells, column.name in self.model_column_names)
        ):
            pairs = zip(cells, column.values, strict=True)
            return [cell if np.isnan(value) else value for cell, value in pairs]
        return list(cells)


def score_table(run: Run, table: Table, monitor: Monitor | None = None) -> ScoredFile:
    """Predict every row of `table`. A column whose name collides with an output is renamed."""
    monitor = monitor or Monitor()
    predictions = predict_table(run, table, monitor)
    output_columns = {
        translate_heading(name): cells for name, cells in build_prediction_columns(predictions).items()
    }
    source_cells = read_source_cells(table, monitor)
    header = list(table.column_names)
    for index in range(len(header)):
        while header[index] in output_columns or header.count(header[index]) > 1:
            header[index] = tr("{name} (in the file)", name=header[index])
    columns = [_get_unparsed_cells(column, source_cells or {}) for column in table.columns]
    return ScoredFile(
        table,
        predictions,
        ReportTable(tr("Predictions"), (*header, *output_columns), (*columns, *output_columns.values())),
        measure_scoring_accuracy(run, table, predictions),
        frozenset(match_names(run.used_column_names, table.column_names).values()),
    )


def _get_unparsed_cells(column: Column, source_cells: Mapping[str, Sequence[object]]) -> NDArray[Any]:
    cells = source_cells.get(column.name)
    return get_column_cells(column) if cells is None else np.fromiter(cells, object, len(cells))


def _can_convert_numbers(column: Column, cells: Sequence[Any] | NDArray[Any], is_quantity: bool) -> bool:
    """Return whether `column.values` lose nothing of `cells`, such as a unit or the zeros of 1.10 or 007.

    Zeros do not matter if `is_quantity` is True.
    """
    for cell, value in zip(cells, column.values.tolist(), strict=True):
        if isinstance(cell, str) and not math.isnan(value):
            text = cell.strip().replace(",", ".")
            if not (
                _PLAIN_NUMBER.fullmatch(text) if is_quantity else text.removesuffix(".0") == f"{value:.15g}"
            ):
                return False
    return True
