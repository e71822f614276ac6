"""Validation of a problem's classes, and a class order that is independent of their labels."""

import numpy as np

from gmdh_engine.arrays import Ints
from gmdh_engine.errors import DataError
from gmdh_engine.i18n import TranslatableText, make_plural_text, make_text
from gmdh_engine.problem import Problem
from gmdh_engine.row_order import rank_strata

MAX_CLASSES = 50
# One row, or one group, for each side of a split.
MIN_CLASS_SIZE = 2


def get_class_codes(problem: Problem) -> Ints:
    return problem.y.astype(np.intp)


def order_classes(problem: Problem) -> tuple[int, ...]:
    """Return the indices into `problem.classes` by descending frequency; ties go by row content."""
    codes = get_class_codes(problem)
    sizes = np.bincount(codes, problem.weights, len(problem.classes))
    ranks = np.zeros(len(sizes), dtype=np.intp)
    if len(np.unique(sizes)) < len(sizes):
        ranks[: codes.max() + 1] = rank_strata(problem, codes)
    return tuple(np.lexsort((ranks, -sizes)).tolist())


def compute_class_sizes(problem: Problem) -> Ints:
    """Return the row count of each class, or its group count if `problem` has groups."""
    codes, class_count = get_class_codes(problem), len(problem.classes)
    if problem.groups is not None:
        codes = np.unique(problem.groups * class_count + codes) % class_count
    return np.bincount(codes, minlength=class_count)


def check_classes(problem: Problem) -> tuple[TranslatableText, ...]:
    """Raise `DataError` above `MAX_CLASSES` classes. Return a note that names any too rare to split."""
    if len(problem.classes) > MAX_CLASSES:
        raise DataError(
            "many_classes",
            make_text(
                "The target has {classes} classes, and the limit is {limit}. "
                "Merge some, or predict it as a number.",
                classes=len(problem.classes),
                limit=MAX_CLASSES,
            ),
        )
    sizes = compute_class_sizes(problem)
    rare_labels = [str(problem.classes[code]) for code in np.flatnonzero(sizes < MIN_CLASS_SIZE)]
    if not rare_labels:
        return ()
    return (
        make_plural_text(
            "{count} class is too rare to both learn and check: {names}. Add rows or merge classes.",
            "{count} classes are too rare to both learn and check: {names}. Add rows or merge classes.",
            len(rare_labels),
            names=rare_labels,
        ),
    )
