"""The settings of a run."""

from gmdh_desktop.config.edits import CellCorrection, ColumnDefinition, DataEdits
from gmdh_desktop.config.forecast import ForecastOptions
from gmdh_desktop.config.run import STANDARD_ERROR_TYPES, TASKS, Preparation, RunConfig

__all__ = [
    "STANDARD_ERROR_TYPES",
    "TASKS",
    "CellCorrection",
    "ColumnDefinition",
    "DataEdits",
    "ForecastOptions",
    "Preparation",
    "RunConfig",
]
