"""The columns of a data table and of predictions, as cells for export."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from gmdh_desktop.common.elements import ReportTable
from gmdh_desktop.tables.table import Column, Table
from gmdh_desktop.workflow.predicting import Predictions
from gmdh_engine.i18n import tr


def get_column_cells(column: Column) -> NDArray[Any]:
    """Return the cells of `column` as in the file, including text that failed to parse."""
    if column.kind in ("category", "label"):
        cells: NDArray[Any] = np.array([*column.levels, ""], dtype=object)[column.values]
        return cells
    if not column.invalid_texts:
        return column.values
    cells = np.fromiter(column.values, dtype=object)
    cells[column.invalid_rows] = column.invalid_texts
    return cells


def build_data_table(table: Table) -> ReportTable:
    return ReportTable(
        tr("Data"), table.column_names, tuple(get_column_cells(column) for column in table.columns)
    )


def build_prediction_columns(predictions: Predictions) -> dict[str, NDArray[Any]]:
    """Return the output columns by their untranslated names."""
    output_columns: dict[str, NDArray[Any]] = {"prediction": predictions.values}
    if predictions.probabilities is not None:
        output_columns["prediction"] = np.array(predictions.get_labels(), dtype=object)
        output_columns |= {
            f"chance {name}": predictions.probabilities[:, k] for k, name in enumerate(predictions.classes)
        }
    if predictions.vote_fractions is not None:
        output_columns |= {
            f"votes {name}": predictions.vote_fractions[:, k] for k, name in enumerate(predictions.classes)
        }
    if predictions.lower is not None and predictions.upper is not None:
        output_columns |= {"lower": predictions.lower, "upper": predictions.upper}
    if predictions.flags:
        remarks = np.full(len(predictions.values), "", dtype=object)
        for message, row_mask in predictions.flags:
            remarks[row_mask & (remarks != "")] += "; "
            remarks[row_mask] += str(message)
        output_columns["remarks"] = remarks
    return output_columns
