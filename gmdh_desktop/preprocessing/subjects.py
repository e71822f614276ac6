"""Detection of a column that identifies repeatedly measured subjects, batches or plots."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gmdh_desktop.preprocessing import role_keywords
from gmdh_desktop.preprocessing.association import (
    compute_residuals,
    encode_regressors,
    extract_numbers,
    measure_group_association,
)
from gmdh_desktop.tables.parsing.keywords import NOMINAL_NAME
from gmdh_desktop.tables.table import Column
from gmdh_engine.arrays import Floats, Ints

_MIN_NAMED_GROUPS, _MIN_UNNAMED_GROUPS = 4, 8
_MIN_ROWS_PER_GROUP, _MAX_ROWS_PER_UNNAMED_GROUP = 1.5, 25
# A design is balanced if this fraction of the groups has the commonest size.
_MIN_BALANCED_FRACTION = 0.6
_MAX_NAMED_P_VALUE, _MAX_UNNAMED_P_VALUE = 0.01, 0.001
_MIN_UNNAMED_STRENGTH = 0.2
# The median absolute second difference of independent standard normal values.
_NOISE_SECOND_DIFFERENCE = 1.65


@dataclass(frozen=True, eq=False)
class SubjectColumn:
    """`strength` is the fraction of the target's variance that lies between the subjects."""

    name: str
    is_certain: bool
    strength: float
    group_ids: Ints


def find_subject_columns(columns: Sequence[Column], y: Floats, row_indices: Ints) -> list[SubjectColumn]:
    """Return the subject columns among `columns`, the best one to group by first."""
    subjects = [
        subject for column in columns if (subject := _detect_subject(column, columns, y, row_indices))
    ]
    if not subjects:
        return []
    strongest = max(subjects, key=lambda subject: (subject.is_certain, subject.strength))
    # Grouping by batch also keeps together the samples that are nested in each batch.
    enclosing = (
        subject
        for subject in subjects
        if subject.is_certain == strongest.is_certain and _is_nested(subject.group_ids, strongest.group_ids)
    )
    best = min(enclosing, key=lambda subject: subject.group_ids.max())
    return [best, *(subject for subject in subjects if subject is not best)]


def _detect_subject(
    column: Column, columns: Sequence[Column], y: Floats, row_indices: Ints
) -> SubjectColumn | None:
    values = extract_numbers(column, row_indices)
    present = np.isfinite(values)
    if column.kind == "date" or present.mean() < 0.5 or (values[present] % 1).any():
        return None
    codes, group_ids, sizes = np.unique(values[present], return_inverse=True, return_counts=True)
    if not _MIN_NAMED_GROUPS <= len(codes) <= len(group_ids) / _MIN_ROWS_PER_GROUP:
        return None
    noun, is_identifier = role_keywords.split_name(column.name)
    is_named = bool(role_keywords.SUBJECT.fullmatch(noun)) or (is_identifier and not noun)
    if not is_named and any(
        role_keywords.FACTOR.fullmatch(word) or NOMINAL_NAME.fullmatch(word) for word in noun.split()
    ):
        return None
    is_named |= column.kind == "label"
    is_balanced = np.bincount(sizes)[2:].max() >= _MIN_BALANCED_FRACTION * len(codes)
    is_panel_sized = len(codes) >= max(_MIN_UNNAMED_GROUPS, len(group_ids) / _MAX_ROWS_PER_UNNAMED_GROUP)
    is_cluster = column.kind == "number" and (is_identifier or bool(role_keywords.CLUSTER.fullmatch(noun)))
    if not (is_named or is_cluster or (is_balanced and is_panel_sized)):
        return None

    others = [other for other in columns if other is not column and other.kind in ("number", "category")]
    rows, y = row_indices[present], y[present]
    varying = [other for other in others if not _is_nested(extract_numbers(other, rows), group_ids)]
    has_attributes = any(
        other not in varying and len(np.unique(other.values[rows])) > 1 for other in others
    )  # Such as a subject's sex or diet.
    # Words are categories. Irregular numbers with attributes are a quantity, such as each mix's cement.
    is_value = has_attributes or column.kind != "number"
    if not (is_named or is_cluster or _is_serial_code(column, codes)) and is_value:
        return None
    residuals = compute_residuals(encode_regressors(varying, rows), y)
    strength, p_value = measure_group_association(group_ids, residuals)
    if is_named:
        is_subject = (
            has_attributes or p_value < _MAX_NAMED_P_VALUE or (is_balanced and column.kind == "number")
        )
    else:
        is_subject = p_value < _MAX_UNNAMED_P_VALUE and strength > _MIN_UNNAMED_STRENGTH
        is_subject = is_subject and (is_cluster or _has_irregular_means(group_ids, residuals))
    if not is_subject or not others:
        return None
    all_group_ids = np.full(len(values), -1)
    all_group_ids[present] = group_ids
    is_certain = is_named or (has_attributes and column.kind == "number")
    return SubjectColumn(column.name, is_certain, strength, all_group_ids)


def _is_serial_code(column: Column, codes: Floats) -> bool:
    """Return whether the distinct values are nearly consecutive numbers, or labels such as S01, S02."""
    if column.kind == "number":
        return bool(codes[0] >= 0 and codes[-1] - codes[0] < 1.25 * len(codes))
    return len({re.sub(r"[0-9]+$", "", level) for level in column.levels}) == 1


def _is_nested(values: Floats | Ints, group_ids: Ints) -> bool:
    """Return whether `values` are constant within each group."""
    value_by_group = np.empty(group_ids.max() + 2)
    value_by_group[group_ids] = values
    return np.array_equal(value_by_group[group_ids], values, equal_nan=True)


def _has_irregular_means(group_ids: Ints, y: Floats) -> bool:
    """Return whether the group means jump between adjacent codes, unlike the response to a quantity."""
    sizes = np.bincount(group_ids)
    means = np.bincount(group_ids, y) / sizes
    within_variance = np.sum((y - means[group_ids]) ** 2) / (len(y) - len(sizes))
    noise = _NOISE_SECOND_DIFFERENCE * np.sqrt(within_variance / sizes.mean())
    first_difference, second_difference = (np.median(np.abs(np.diff(means, order))) for order in (1, 2))
    return bool(second_difference > max(first_difference, 1.5 * noise))
