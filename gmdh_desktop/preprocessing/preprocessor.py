"""The fitted preprocessing of a model: maps raw columns to the engine's design matrix."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from gmdh_desktop.preprocessing.features import Feature
from gmdh_desktop.tables.parsing.keywords import match_names
from gmdh_desktop.tables.table import Column, Table
from gmdh_desktop.tables.units import split_heading
from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.errors import DataError
from gmdh_engine.expressions import Assignment, Clip, Exp, Expression, Input, Sum
from gmdh_engine.i18n import make_text
from gmdh_engine.models import Model
from gmdh_engine.monitor import Monitor
from gmdh_engine.serializable import Serializable

_CHUNK_ELEMENTS = 250_000


@dataclass(frozen=True)
class Preprocessor(Serializable):
    """Column j of the design matrix is `terms[j]`, an expression over `features`, and is named `names[j]`.

    If `is_non_negative`, the target was never negative in training, and a negative prediction becomes 0.

    `features` are always source columns. If an input is calculated, `definitions` has its expression over
    `features`, which is inlined in `terms`, and `uninlined` is the preprocessor in which it is a feature.
    """

    target: str
    features: tuple[Feature, ...]
    terms: tuple[Expression, ...]
    names: tuple[str, ...]
    forced: tuple[int, ...] = ()
    blocks: tuple[tuple[int, ...], ...] = ()
    log_target: bool = False
    is_non_negative: bool = False
    definitions: dict[str, Expression] = field(default_factory=dict, hash=False)
    uninlined: Preprocessor | None = None

    @property
    def symbolic(self) -> Preprocessor:
        """The same terms with calculated columns as plain features, which is how they are displayed."""
        return self.uninlined or self

    def get_feature_indices(self, model: Model) -> tuple[int, ...]:
        """Return the indices in `features` of the columns that `model` requires."""
        return tuple(sorted({index for term in model.inputs for index in self.terms[term].inputs}))

    def extract_raw_values(
        self, table: Table, feature_indices: Iterable[int] | None = None, row_indices: Ints | None = None
    ) -> list[Floats]:
        """Return each feature's raw values on `row_indices` (default: all rows).

        Features that are not in `feature_indices` are filled with their typical value.
        """
        required = set(range(len(self.features)) if feature_indices is None else feature_indices)
        columns = match_columns([feature.name for feature in self.features], table)
        if missing_names := [
            self.features[i].name for i in sorted(required) if self.features[i].name not in columns
        ]:
            raise DataError(
                "missing_columns",
                make_text("The model needs columns that this table lacks: {names}.", names=missing_names),
            )

        def extract_feature(index: int, feature: Feature) -> Floats:
            if index not in required:
                return np.broadcast_to(
                    float(feature.typical), table.row_count if row_indices is None else len(row_indices)
                )
            column = columns[feature.name]
            return feature.encode_column(
                column if row_indices is None else replace(column, values=column.values[row_indices])
            )

        return [extract_feature(index, feature) for index, feature in enumerate(self.features)]

    def build_matrix(
        self, raw_values: Sequence[Floats], row_indices: Ints, monitor: Monitor | None = None
    ) -> Floats:
        """Return the design matrix, with shape (rows, terms). Undefined entries are NaN or infinite."""
        X = np.empty((len(row_indices), len(self.terms)))
        chunk_size = max(_CHUNK_ELEMENTS // len(self.terms), 1024)
        block = np.empty((len(self.terms), min(chunk_size, len(row_indices))))
        with np.errstate(all="ignore"):
            for start in range(0, len(row_indices), chunk_size):
                if monitor is not None:
                    monitor.raise_if_cancelled()
                chunk_indices = row_indices[start : start + chunk_size]
                inputs = [values[chunk_indices] for values in raw_values]
                for term_index, term in enumerate(self.terms):
                    block[term_index, : len(chunk_indices)] = term.evaluate(inputs)
                X[start : start + chunk_size] = block[:, : len(chunk_indices)].T
        return X

    def substitute_features(self, expression: Expression) -> Expression:
        """Rewrite `expression` from design matrix columns to raw features."""
        return expression.map_leaves(lambda leaf: self.terms[leaf.index] if isinstance(leaf, Input) else leaf)

    def build_formula(self, model: Model) -> tuple[Assignment, ...]:
        """Return the assignments of `model` over the raw features, in the target's original units."""
        lines = [
            replace(line, expression=self.substitute_features(line.expression))
            for line in model.build_assignments()
        ]
        column_names = {self.target, *(feature.name for feature in self.features)}
        if any(line.name in column_names for line in lines if not line.is_output):
            lines = [line if line.is_output else replace(line, name=line.name + "′") for line in lines]
        if sum(line.is_output for line in lines) == 1:
            output = Exp(lines[-1].expression) if self.log_target else lines[-1].expression
            if self.is_non_negative and get_output_limits(output)[0] < 0:
                output = Clip(output, 0.0, math.inf)
            lines[-1] = Assignment(self.target, output)
        return tuple(lines)


def get_output_limits(output: Expression) -> tuple[float, float]:
    """Return the range to which the outermost operation of `output` restricts it."""
    match output:
        case Sum(operands=(operand,), weights=(1.0,), constant=0.0):
            return get_output_limits(operand)
        case Clip():
            low, high = get_output_limits(output.operand)
            return max(low, output.low), min(high, output.high)
        case Exp():
            with np.errstate(over="ignore"):
                low, high = np.exp(get_output_limits(output.operand)).tolist()
            return low, high
    return -math.inf, math.inf


def match_columns(names: Sequence[str], table: Table) -> dict[str, Column]:
    """Return the column of `table` for each of `names` that has one, whatever unit its heading names."""
    columns = {column.name: column for column in table.columns}
    matches = match_names(names, columns)
    unmatched_stems, unused_stems = (
        _build_stem_index(set(names) - set(matches)),
        _build_stem_index(set(columns) - set(matches.values())),
    )
    for stem, column_stem in match_names(unmatched_stems, unused_stems).items():
        matches[unmatched_stems[stem]] = unused_stems[column_stem]
    return {name: columns[column_name] for name, column_name in matches.items()}


def _build_stem_index(names: Iterable[str]) -> dict[str, str]:
    """Map each heading without its unit to the heading, omitting those that then coincide."""
    stems = {name: split_heading(name)[0] for name in names}
    counts = Counter(stems.values())
    return {stem: name for name, stem in stems.items() if counts[stem] == 1}
