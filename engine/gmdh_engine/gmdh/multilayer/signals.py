"""The signals of a network: the standardized values of the inputs and node outputs on each row."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from operator import iadd

import numpy as np

from gmdh_engine.arrays import Floats, Ints, Mask
from gmdh_engine.expressions import Input, Variable
from gmdh_engine.linalg.collinearity import is_binary
from gmdh_engine.linalg.qr import select_matrix_rows
from gmdh_engine.monitor import Monitor
from gmdh_engine.parallel.threads import map_parallel, map_with_caller
from gmdh_engine.problem import Problem

_CHUNK_ROWS = 16_384
_CHUNK_ELEMENTS = 250_000
_CHUNKS_PER_TASK = 4
_TASK_ELEMENTS = 400_000
# With fewer elements in a chunk, two threads would only contend for the GIL.
_MIN_PARALLEL_ELEMENTS = 100_000


@dataclass(frozen=True, eq=False)
class Signals:
    """`values` (signals, rows) is `(signal - means) / stds`.

    `chunk_cache` holds the sums and powers of reused signals, keyed by the first row of the chunk.
    """

    sources: Sequence[Input | Variable]
    values: Floats
    means: Floats
    stds: Floats
    chunk_cache: dict[int, tuple[Floats, Floats | None]] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, span: slice) -> Signals:
        if len(self.sources[span]) == len(self):
            return self
        return Signals(self.sources[span], self.values[span], self.means[span], self.stds[span])

    @cached_property
    def binary_mask(self) -> Mask:
        """(signals,) True for two-valued signals, such as dummy columns, whose square is linearly
        dependent.
        """
        mask = is_binary(self.values[:, :8])
        for index in mask.nonzero()[0]:
            mask[index] = is_binary(self.values[index])
        return mask

    def find_indices(self, sources: Sequence[Input | Variable]) -> Ints:
        return np.array([self.sources.index(source) for source in sources])

    def select(self, sources: Sequence[Input | Variable]) -> Signals:
        """Return a copy with only the signals in `sources`."""
        indices = [index for index, source in enumerate(self.sources) if source in sources]
        return Signals(
            [self.sources[index] for index in indices],
            self.values[indices],
            self.means[indices],
            self.stds[indices],
        )


def standardize(values: Floats) -> tuple[Floats, Floats]:
    """Standardize `values` (signals, rows) in place. Return the means and standard deviations."""
    means = values.sum(axis=1) / values.shape[1]
    values -= means[:, None]
    stds = np.sqrt(np.vecdot(values, values) / values.shape[1])
    stds[stds == 0] = 1.0
    values *= 1 / stds[:, None]
    return means, stds


class ChunkedData:
    """A problem's rows, ordered by part and split into chunks.

    forced, target: those columns as signals.
    shared_columns: (forced + 2, rows) the columns in every node's fit: 1, the forced columns and y.
    """

    def __init__(
        self, problem: Problem, parts: Mapping[int, Ints], forced: Sequence[int], monitor: Monitor
    ) -> None:
        self._X, self.monitor = problem.X, monitor
        self._row_indices = np.concatenate(list(parts.values()))
        self.row_count = len(self._row_indices)
        self.parts = list(parts)
        self.weights = None if problem.weights is None else problem.weights[self._row_indices]
        chunk_size = min(_CHUNK_ROWS, max(256, _CHUNK_ELEMENTS // problem.column_count))
        self._tasks: list[tuple[int, list[slice]]] = []
        end = 0
        for part, row_indices in parts.items():
            start, end = end, end + len(row_indices)
            chunks = [
                slice(offset, min(offset + chunk_size, end)) for offset in range(start, end, chunk_size)
            ]
            self._tasks += [
                (part, chunks[offset : offset + _CHUNKS_PER_TASK])
                for offset in range(0, len(chunks), _CHUNKS_PER_TASK)
            ]
        self._chunk_rows = min(chunk_size, self.row_count // len(parts))
        self.forced = self.load_inputs(forced)
        y = problem.y[None, self._row_indices]
        self.target = Signals((), y, *standardize(y))
        self.target_range = float(problem.y.min()), float(problem.y.max())
        self.shared_columns: Floats = np.vstack([np.ones(self.row_count), self.forced.values, y])
        self.weighted_shared_columns = (
            self.shared_columns if self.weights is None else self.shared_columns * self.weights
        )

    def map_signals[T](self, function: Callable[[slice], T], signal_count: int) -> list[T]:
        """Map `function` over slices of `signal_count` signals, in parallel. May raise `CancelledError`
        between slices.
        """
        batch_size = max(1, _TASK_ELEMENTS // self.row_count)

        def run_batch(start: int) -> T:
            if start:
                self.monitor.raise_if_cancelled()
            return function(slice(start, start + batch_size))

        return list(map_parallel(run_batch, range(0, max(signal_count, 1), batch_size)))

    def sum_chunks(
        self, function: Callable[[slice], Floats], signal_count: int, parts: Collection[int] = ()
    ) -> Floats:
        """Return the (parts, ...) sums of `function(rows)` over each part's chunks; see `map_tasks`."""

        def sum_task(chunks: Iterator[slice]) -> Floats:
            return reduce(iadd, map(function, chunks))

        totals: dict[int, Floats] = {}
        for part, task_sum in self.map_tasks(sum_task, signal_count, parts):
            totals[part] = totals[part] + task_sum if part in totals else task_sum
        return np.array(list(totals.values()))

    def map_tasks[T](
        self, function: Callable[[Iterator[slice]], T], signal_count: int, parts: Collection[int] = ()
    ) -> Iterable[tuple[int, T]]:
        """Return (part, result of `function`) for each task, a run of chunks, in `parts` (by default all).

        Tasks run in parallel if `signal_count` is large enough. Raises `CancelledError` between chunks.
        """

        def iter_cancellable(chunks: list[slice]) -> Iterator[slice]:
            for rows in chunks:
                if rows.start > _CHUNK_ROWS or rows is not chunks[0]:
                    self.monitor.raise_if_cancelled()
                yield rows

        map_function = map if signal_count * self._chunk_rows < _MIN_PARALLEL_ELEMENTS else map_with_caller
        tasks = [task for task in self._tasks if not parts or task[0] in parts]
        return map_function(lambda task: (task[0], function(iter_cancellable(task[1]))), tasks)

    def load_inputs(self, columns: Sequence[int]) -> Signals:
        values, indices = np.empty((len(columns), self.row_count)), list(columns)

        def fill(chunks: Iterator[slice]) -> None:
            for rows in chunks if columns else ():
                values[:, rows] = select_matrix_rows(self._X, self._row_indices[rows]).T[indices]

        list(self.map_tasks(fill, len(columns)))
        means, stds = np.hstack(self.map_signals(lambda batch: standardize(values[batch]), len(columns)))
        return Signals([Input(column) for column in columns], values, means, stds)
