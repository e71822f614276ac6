"""The rows and columns of each bagging member, which depend only on the seed and the member's index."""

import math

import numpy as np

from gmdh_engine.arrays import Ints
from gmdh_engine.classification.labels import order_classes
from gmdh_engine.problem import MIN_ROW_COUNT, Problem
from gmdh_engine.splits import count_validation_rows, list_units

_UNITS_PER_CHUNK = 32_768


class BootstrapSampler:
    """Samples rows, groups or replicates with replacement: stratified by class, or in blocks if ordered."""

    def __init__(self, problem: Problem, seed: int, subspace: float) -> None:
        self._problem, self._seed = problem, seed
        unit_ids, units = list_units(problem, by_content=not problem.ordered)
        self._unit_count = len(units)
        # From here on, a unit is identified by its index in `units`.
        ranks = np.empty(len(units), dtype=np.intp)
        ranks[units] = np.arange(len(units))
        self._unit_of_row = ranks if unit_ids is None else ranks[unit_ids]
        self._units_by_class: list[Ints] = []
        if unit_ids is None and problem.classes and not problem.ordered:
            codes = problem.y[units]
            units_by_class = (np.flatnonzero(codes == code) for code in order_classes(problem))
            self._units_by_class = [indices for indices in units_by_class if len(indices)]
        self._block_length = round(self._unit_count ** (1 / 3)) if problem.ordered else 1

        self._all_columns = tuple(range(problem.column_count))
        in_blocks = {column for block in problem.blocks for column in block}
        single_columns = ((column,) for column in range(problem.column_count) if column not in in_blocks)
        inputs = sorted((*problem.blocks, *single_columns))
        self._free_inputs = [columns for columns in inputs if not set(columns) & set(problem.forced)]
        self._forced_columns = [
            column for columns in inputs if set(columns) & set(problem.forced) for column in columns
        ]
        self._subspace_size = min(
            max(count_validation_rows(len(self._free_inputs), subspace), 1), len(self._free_inputs)
        )

    @property
    def uses_subspace(self) -> bool:
        return self._subspace_size < len(self._free_inputs)

    def draw_counts(self, member_index: int) -> Ints:
        """Return how many times each row is drawn. A sample too small to split is redrawn."""
        rng = np.random.default_rng((self._seed, member_index))
        while True:
            unit_counts = self._draw_unit_counts(rng)
            counts = unit_counts.take(self._unit_of_row)
            if np.count_nonzero(unit_counts) >= MIN_ROW_COUNT or self._is_large_enough(unit_counts, counts):
                return counts

    def draw_columns(self, member_index: int) -> tuple[int, ...]:
        """Return the member's random subspace as ascending columns. A category's columns stay together."""
        if not self.uses_subspace:
            return self._all_columns
        rng = np.random.default_rng((self._seed, member_index, 1))
        input_indices = rng.choice(len(self._free_inputs), self._subspace_size, replace=False)
        return tuple(
            sorted(
                {
                    *self._forced_columns,
                    *(column for index in input_indices for column in self._free_inputs[index]),
                }
            )
        )

    def _draw_unit_counts(self, rng: np.random.Generator) -> Ints:
        """Return how many times each sampling unit (a row or a group) is drawn."""
        if self._units_by_class:
            counts = np.empty(self._unit_count, dtype=np.intp)
            for indices in self._units_by_class:
                counts[indices] = _resample(len(indices), rng)
            return counts
        if self._block_length == 1:
            return _resample(self._unit_count, rng)
        # Circular block bootstrap: blocks wrap around, so the first and last rows are not undersampled.
        starts = rng.integers(self._unit_count, size=math.ceil(self._unit_count / self._block_length))
        drawn = (starts[:, None] + np.arange(self._block_length)).ravel()[
            : self._unit_count
        ] % self._unit_count
        return np.bincount(drawn, minlength=self._unit_count)

    def _is_large_enough(self, unit_counts: Ints, counts: Ints) -> bool:
        min_rows = min(MIN_ROW_COUNT, self._problem.row_count)
        return bool(
            np.count_nonzero(unit_counts) >= min(2, self._unit_count) and np.count_nonzero(counts) >= min_rows
        )


def _resample(unit_count: int, rng: np.random.Generator) -> Ints:
    """Return the counts of `unit_count` draws, first divided among chunks that fit in the CPU cache."""
    if unit_count <= _UNITS_PER_CHUNK:
        return np.bincount(rng.integers(unit_count, size=unit_count), minlength=unit_count)
    starts = np.arange(0, unit_count, _UNITS_PER_CHUNK)
    sizes = np.diff(starts, append=unit_count)
    counts = np.empty(unit_count, dtype=np.intp)
    for start, size, draw_count in zip(
        starts, sizes, rng.multinomial(unit_count, sizes / unit_count), strict=True
    ):
        counts[start : start + size] = np.bincount(rng.integers(size, size=draw_count), minlength=size)
    return counts
