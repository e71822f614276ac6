"""Stored names of the project and its runs."""

from gmdh_desktop.config import CellCorrection, ColumnDefinition, DataEdits, Preparation, RunConfig
from gmdh_desktop.preprocessing.editing import EditedTable
from gmdh_desktop.preprocessing.features import Feature
from gmdh_desktop.preprocessing.preprocessor import Preprocessor
from gmdh_desktop.projects.project import Project
from gmdh_desktop.projects.schema import tables
from gmdh_desktop.projects.schema.declaration import declare_type
from gmdh_desktop.tables.table import Table
from gmdh_desktop.workflow.run import Run
from gmdh_desktop.workflow.validation_result import ValidationResult
from gmdh_desktop.workflow.width_profile import WidthProfile

_TABLE_FIELDS = " ".join(
    f"{stored_name}={attribute}"
    for stored_type in tables.TYPES
    if stored_type.python_class is Table
    for stored_name, attribute in stored_type.attributes.items()
)

TYPES = (
    declare_type("CellCorrection", CellCorrection, "column row_index text"),
    declare_type("ColumnDefinition", ColumnDefinition, "name expression"),
    declare_type("DataEdits", DataEdits, "corrections definitions condition"),
    declare_type("EditedTable", EditedTable, f"{_TABLE_FIELDS} source edits source_row_indices"),
    declare_type(
        "Preparation",
        Preparation,
        "squares products logarithms roots reciprocals ratios degree log_target gaps ordered",
    ),
    declare_type(
        "Setup",
        RunConfig,
        "target inputs task method preparation forced left_out=excluded_rows group forecasting "
        "time_columns unconfirmed_group standard_errors excluded_terms base_levels hidden_excluded_rows",
    ),
    declare_type(
        "Source",
        Feature,
        "name kind low=minimum high=maximum typical levels filled=is_imputed two_valued=is_binary unit",
    ),
    declare_type(
        "Design",
        Preprocessor,
        "target sources=features terms names forced blocks log_target is_non_negative definitions uninlined",
    ),
    declare_type("Project", Project, "table setup outcomes=run_results current=current_index"),
    declare_type(
        "Run",
        Run,
        "table setup design=preprocessor used=row_mask result notes seconds statistics accuracy "
        "overruled=automatic_selection cutoff default_cutoff",
    ),
    declare_type(
        "Accuracy",
        ValidationResult,
        "rows=row_indices actual predicted baseline folds probabilities unmoved=default_cutoff_predicted "
        "groups unfitted=failed_fold_count critical_cutoffs width_profile signal_p_value is_ordered",
    ),
    declare_type("WidthProfile", WidthProfile, "knots half_widths"),
)
