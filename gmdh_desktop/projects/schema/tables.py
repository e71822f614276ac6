"""Stored names of tables."""

from gmdh_desktop.projects.schema.declaration import declare_type
from gmdh_desktop.tables.table import Column, ColumnSource, Note, ReadOptions, Table

TYPES = (
    declare_type(
        "ReadOptions",
        ReadOptions,
        "sheet header_row separator decimal date_order encoding kinds usual_decimals=default_decimals "
        "column_prefix "
        "default_missing_codes century missing_codes empty_cells total_rows hidden_rows uncalculated",
    ),
    declare_type(
        "Column", Column, "name kind values levels stray_rows=invalid_rows stray_texts=invalid_texts unit"
    ),
    declare_type(
        "ColumnSource", ColumnSource, "index has_booleans is_filled_down has_text_values missing_codes scale"
    ),
    declare_type("Note", Note, "message column row"),
    declare_type(
        "Table",
        Table,
        "columns name path asked=requested_options reading sheets=sheet_names notes "
        "totals_rows=summary_rows first_row=first_row_number skips=blank_row_positions "
        "column_sources date_system source_checksum",
    ),
)
