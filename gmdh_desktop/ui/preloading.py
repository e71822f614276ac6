"""Imports the slow libraries on a worker thread after the window is shown."""

import gc
import threading
from functools import cache

_import_lock = threading.Lock()


def preload_modules() -> None:
    """Called first by every job that opens data, so that two threads never import a package concurrently."""
    with _import_lock:
        _import_once()


@cache
def _import_once() -> None:
    import pandas  # noqa: F401
    import scipy.linalg
    import scipy.special  # noqa: F401

    import gmdh_desktop.ui.charts.canvas
    import gmdh_desktop.ui.workspace  # noqa: F401

    gc.freeze()  # These objects are permanent, and traversing them would slow every full collection.
