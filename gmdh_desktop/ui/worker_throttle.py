"""Pauses worker threads so that the GUI thread gets the GIL.

Qt calls into Python hundreds of times to build or paint a panel. While a worker runs Python code, each call
waits for the GIL, and a step of 20 ms takes 150 ms.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_MAX_PAUSE_SECONDS = 0.1

_gui_idle = threading.Event()
_gui_idle.set()


@contextmanager
def pause_workers() -> Iterator[None]:
    """Pause workers at their next cancellation check until the block exits. Use on the GUI thread."""
    is_outermost = _gui_idle.is_set()
    _gui_idle.clear()
    try:
        yield
    finally:
        if is_outermost:
            _gui_idle.set()


def wait_while_paused() -> None:
    """Block the calling worker while `pause_workers` is active, for at most `_MAX_PAUSE_SECONDS`."""
    if not _gui_idle.is_set():
        _gui_idle.wait(_MAX_PAUSE_SECONDS)
