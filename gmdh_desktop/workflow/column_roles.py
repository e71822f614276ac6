"""The roles that the default configuration gives to columns other than the target."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gmdh_desktop.config import RunConfig
from gmdh_desktop.preprocessing.association import encode_target
from gmdh_desktop.preprocessing.calculated import find_target_relatives
from gmdh_desktop.preprocessing.editing import get_edits
from gmdh_desktop.preprocessing.non_inputs import find_other_responses, is_run_number
from gmdh_desktop.preprocessing.subjects import find_subject_columns
from gmdh_desktop.tables.table import Table
from gmdh_desktop.workflow.time_order import find_drifting_time
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.problem import MIN_ROW_COUNT

_MAX_EXAMINED_ROWS = 10_000


@dataclass(frozen=True)
class ColumnRoles:
    """`subjects` identify repeated measurements; the first is the one to group by."""

    subjects: tuple[str, ...] = ()
    possible_subject: str | None = None
    time_columns: tuple[str, ...] = ()
    run_numbers: tuple[str, ...] = ()
    responses: tuple[str, ...] = ()

    @property
    def non_inputs(self) -> set[str]:
        return {*self.subjects, *self.run_numbers, *self.responses}


def describe_column_roles(
    table: Table, setup: RunConfig, input_names: Sequence[str]
) -> list[TranslatableText]:
    """Return notes on how `setup` splits the rows, and on why the default leaves columns out."""
    notes = []
    if setup.group is not None:
        notes.append(
            make_text(
                "Rows with the same “{column}” stay together, and it is not an input.", column=setup.group
            )
        )
    if setup.time_columns:
        notes.append(
            make_text("Models are checked on later rows, in order of: {names}.", names=setup.time_columns)
        )
    used_names = {setup.target, setup.group, *setup.inputs, *input_names}
    unused_names = {c.name for c in table.columns if c.kind in ("number", "category")} - used_names
    roles = detect_column_roles(table, setup.target) if unused_names else ColumnRoles()
    if names := [name for name in (*roles.run_numbers, *roles.subjects) if name in unused_names]:
        notes.append(make_text("Left out, as they only number the runs or subjects: {names}.", names=names))
    if names := [name for name in roles.responses if name in unused_names]:
        notes.append(make_text("Left out as other responses of the experiment: {names}.", names=names))
    if names := sorted(unused_names & find_target_relatives(table, setup.target)):
        notes.append(make_text("Left out, as a calculation links them to the target: {names}.", names=names))
    return notes


def detect_column_roles(table: Table, target_name: str) -> ColumnRoles:
    target = table.column(target_name)
    row_mask = ~target.missing_mask
    row_mask[list(table.summary_rows)] = False
    row_indices = np.flatnonzero(row_mask)
    if target.kind not in ("number", "category") or len(row_indices) < MIN_ROW_COUNT:
        return ColumnRoles()
    # Consecutive rows keep a subject's repeats, and a stride covers the whole time range.
    head, stride = (
        row_indices[:_MAX_EXAMINED_ROWS],
        row_indices[:: len(row_indices) // _MAX_EXAMINED_ROWS + 1],
    )
    calculated_names = get_edits(table).calculated_names
    columns = [c for c in table.columns if c is not target and c.name not in calculated_names]
    run_numbers = tuple(column.name for column in columns if is_run_number(column, head))
    columns = [column for column in columns if column.name not in run_numbers]
    if not any(column.kind in ("number", "category") for column in columns):
        return ColumnRoles()  # A trend over the runs is all that can be modelled.
    candidates = find_subject_columns(columns, encode_target(target, head), head)
    subjects = tuple(candidate.name for candidate in candidates if candidate.is_certain)
    time_columns = () if subjects else find_drifting_time(columns, encode_target(target, stride), stride)
    # Years and months are orthogonal like the factors of an experiment.
    non_factors = {*subjects, *time_columns}
    responses = find_other_responses([c for c in columns if c.name not in non_factors], row_indices)
    possible_subject = candidates[0].name if candidates and not subjects else None
    return ColumnRoles(subjects, possible_subject, time_columns, run_numbers, tuple(responses))
