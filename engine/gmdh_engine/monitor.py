"""Progress reporting and cooperative cancellation for long jobs."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from gmdh_engine.errors import CancelledError
from gmdh_engine.i18n import TranslatableText
from gmdh_engine.models import Model
from gmdh_engine.result import Level

type StopSignal = threading.Event | Callable[[], bool]

_REPORT_INTERVAL_SECONDS = 0.1


@dataclass(frozen=True)
class Progress:
    """`fraction` is the completed fraction of `stage`, if known. `level` is set when a level has ended.

    `build_best_model`, if set, fits the best model so far. It is cheap and may be called from any thread.
    """

    stage: TranslatableText | None = None
    fraction: float | None = None
    candidates: int = 0
    level: Level | None = None
    build_best_model: Callable[[], Model] | None = None


class Monitor:
    """The progress callback and stop signal of a job, which must poll `stopped` at least every 50 ms."""

    def __init__(
        self, progress: Callable[[Progress], None] | None = None, stop: StopSignal | None = None
    ) -> None:
        self._progress = progress
        self._stop = stop.is_set if isinstance(stop, threading.Event) else stop
        self._next_report_time = 0.0

    @property
    def stopped(self) -> bool:
        return self._stop is not None and self._stop()

    def raise_if_cancelled(self) -> None:
        """Raise `CancelledError` if `stopped`. For jobs that have no partial result."""
        if self.stopped:
            raise CancelledError

    def iter_until_cancelled[Item](self, items: Iterable[Item]) -> Iterator[Item]:
        """Yield `items`, calling `raise_if_cancelled` before each."""
        for item in items:
            self.raise_if_cancelled()
            yield item

    def report(
        self, stage: TranslatableText, fraction: float | None = None, candidate_count: int = 0
    ) -> None:
        """Report progress, throttled to about ten reports per second, so frequent calls are cheap."""
        if self._progress is not None and (now := time.monotonic()) >= self._next_report_time:
            self._next_report_time = now + _REPORT_INTERVAL_SECONDS
            self._progress(Progress(stage, fraction, candidate_count))

    def report_level(self, level: Level, build_best_model: Callable[[], Model] | None = None) -> None:
        if self._progress is not None:
            self._progress(Progress(level=level, build_best_model=build_best_model))

    def make_silent(self) -> Monitor:
        """Return a monitor with the same stop signal and no progress callback, for a fold or a bag."""
        return Monitor(stop=self._stop)
