"""The validated input of every method."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gmdh_engine.arrays import Floats, Ints, Mask
from gmdh_engine.errors import DataError
from gmdh_engine.i18n import make_plural_text, make_text

MIN_ROW_COUNT = 3
# Squares of larger values would overflow when summed.
MAX_MAGNITUDE = 1e100


@dataclass(frozen=True, eq=False)
class Problem:
    """Finite `X` (rows, columns) and `y` (rows,), which methods must not modify, and their constraints.

    forced:  indices of the columns that every model must contain.
    blocks:  the dummy columns of each categorical input; subset selection adds or drops a whole block.
    groups:  (rows,) group ids; a split never separates the rows of a group.
    weights: (rows,) positive frequency weights. A bootstrap sample is stored as its distinct rows with
             their counts, so a split never separates copies of a row.
    strata:  (rows,) stratum ids; every part of a split should contain each stratum.
    ordered: the rows are in time order, so models are validated only on later rows.
    classes: the sorted class labels, if any; `y` then holds indices into this tuple.
    """

    X: Floats
    y: Floats
    names: tuple[str, ...]
    forced: tuple[int, ...] = ()
    blocks: tuple[tuple[int, ...], ...] = ()
    groups: Ints | None = None
    weights: Floats | None = None
    strata: Ints | None = None
    ordered: bool = False
    classes: tuple[Any, ...] = ()

    @property
    def row_count(self) -> int:
        return len(self.y)

    @property
    def column_count(self) -> int:
        return len(self.names)

    def select_rows(self, row_indices: Ints | Mask) -> Problem:
        def select(values: Any) -> Any:
            return None if values is None else values[row_indices]

        row_fields = ("X", "y", "groups", "weights", "strata")
        return replace(self, **{name: select(getattr(self, name)) for name in row_fields})

    def select_columns(self, columns: Sequence[int]) -> Problem:
        new_indices = {column: index for index, column in enumerate(columns)}
        blocks = (
            tuple(new_indices[column] for column in block if column in new_indices) for block in self.blocks
        )
        return replace(
            self,
            X=self.X[:, list(columns)],
            names=tuple(self.names[column] for column in columns),
            forced=tuple(new_indices[column] for column in self.forced if column in new_indices),
            blocks=tuple(block for block in blocks if block),
        )


def make_problem(
    X: ArrayLike,
    y: ArrayLike,
    *,
    names: Sequence[str] | None = None,
    target: str = "y",
    forced: Sequence[int] = (),
    blocks: Sequence[Sequence[int]] = (),
    groups: ArrayLike | None = None,
    ordered: bool = False,
    classify: bool | None = None,
) -> Problem:
    """Validate the arrays and build a `Problem`.

    If `classify` is None, strings or booleans in `y` select classification.
    """
    if names is None and hasattr(X, "columns"):
        names = [str(name) for name in X.columns]
    inputs = np.asarray(X)
    inputs = inputs[:, None] if inputs.ndim == 1 else inputs
    targets = np.asarray(y)
    targets = targets[:, 0] if targets.shape[1:] == (1,) else targets
    _check_shapes(inputs, targets, names, groups)
    names = tuple(names or (f"x{column}" for column in range(inputs.shape[1])))
    if any(not 0 <= column < len(names) for column in (*forced, *(c for block in blocks for c in block))):
        raise DataError("shape", make_text("A forced or grouped column is not among the inputs."))

    if classify is None:
        classify = targets.dtype.kind in "USb" or any(isinstance(label, str | bool) for label in targets[:1])
    classes, strata = _encode_labels(targets, target) if classify else ((), None)
    target_values = _convert_to_finite((targets if strata is None else strata)[:, None], (target,))[:, 0]
    if target_values.min() == target_values.max():
        raise make_constant_target_error(target)
    return Problem(
        _convert_to_finite(inputs, names),
        target_values,
        names,
        forced=tuple(sorted({int(column) for column in forced})),
        blocks=tuple(tuple(int(column) for column in block) for block in blocks),
        groups=None if groups is None else np.unique(np.asarray(groups), return_inverse=True)[1],
        strata=strata,
        ordered=ordered,
        classes=classes,
    )


def _check_shapes(
    inputs: NDArray[Any], targets: NDArray[Any], names: Sequence[str] | None, groups: ArrayLike | None
) -> None:
    if inputs.ndim != 2 or targets.shape != inputs.shape[:1]:
        raise DataError("shape", make_text("The inputs must be a table with one row for each target value."))
    if names is not None and len(names) != inputs.shape[1]:
        raise DataError("shape", make_text("There must be one name for each input."))
    if groups is not None and np.shape(groups) != targets.shape:
        raise DataError("shape", make_text("There must be one group for each row."))
    if inputs.shape[1] == 0:
        raise DataError("no_inputs", make_text("There are no inputs. Choose at least one."))
    if len(targets) < MIN_ROW_COUNT:
        raise make_too_few_rows_error(len(targets))


def make_constant_target_error(name: str) -> DataError:
    return DataError(
        "constant_target",
        make_text(
            "“{column}” is the same in every row, so there is nothing to predict. Choose another target.",
            column=name,
        ),
    )


def make_too_few_rows_error(row_count: int) -> DataError:
    return DataError(
        "too_few_rows",
        make_plural_text(
            "Only {count} row can be used, and a model needs at least {needed}. Add rows.",
            "Only {count} rows can be used, and a model needs at least {needed}. Add rows.",
            row_count,
            needed=MIN_ROW_COUNT,
        ),
    )


def _encode_labels(labels: NDArray[Any], target: str) -> tuple[tuple[Any, ...], Ints]:
    if labels.dtype.kind == "f":
        _convert_to_finite(labels[:, None], (target,))
    try:
        classes, codes = np.unique(labels, return_inverse=True)
    except TypeError:
        raise DataError(
            "mixed_labels",
            make_text(
                "“{column}” mixes labels with numbers or empty cells. Give every row a label.", column=target
            ),
        ) from None
    return tuple(classes.tolist()), codes


def _convert_to_finite(values: NDArray[Any], names: Sequence[str]) -> Floats:
    try:
        numbers = values.astype(np.float64, copy=False)
    except TypeError, ValueError:
        if len(names) > 1:
            for column, name in enumerate(names):
                _convert_to_finite(values[:, [column]], (name,))
        raise DataError(
            "text", make_text("“{column}” holds text. Turn it into numbers or leave it out.", column=names[0])
        ) from None
    if numbers.min() >= -MAX_MAGNITUDE and numbers.max() <= MAX_MAGNITUDE:
        return numbers
    column = int(np.argmin((np.abs(numbers) <= MAX_MAGNITUDE).all(axis=0)))
    if missing_count := int(np.isnan(numbers[:, column]).sum()):
        raise DataError(
            "empty_cells",
            make_plural_text(
                "“{column}” has {count} empty cell. Drop that row or fill it.",
                "“{column}” has {count} empty cells. Drop those rows or fill them.",
                missing_count,
                column=names[column],
            ),
        )
    raise DataError(
        "infinite",
        make_text(
            "“{column}” holds an infinite or vastly large value. Correct it or drop its row.",
            column=names[column],
        ),
    )
