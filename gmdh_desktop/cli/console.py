"""Console output: results go to stdout, progress and notes to stderr."""

import json
import math
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from gmdh_desktop.common.elements import ReportTable
from gmdh_desktop.common.formatting import contains_text, format_cell_text
from gmdh_engine.monitor import Monitor, Progress

_CLEAR_LINE = "\r" + " " * 70 + "\r"


@contextmanager
def open_monitor() -> Iterator[Monitor]:
    """Yield a monitor that prints progress on a TTY. The first Ctrl+C cancels; the second exits."""
    stop_event = threading.Event()

    def on_interrupt(*_: object) -> None:
        stop_event.set()
        signal.signal(signal.SIGINT, previous_handler)

    previous_handler = signal.signal(signal.SIGINT, on_interrupt)
    try:
        yield Monitor(_print_progress if sys.stderr.isatty() else None, stop_event)
    finally:
        signal.signal(signal.SIGINT, previous_handler)


def _print_progress(progress: Progress) -> None:
    if progress.stage is not None:
        percentage = "" if progress.fraction is None else f" {progress.fraction:.0%}"
        print(f"{_CLEAR_LINE}{str(progress.stage)[:60]}{percentage}", end="", file=sys.stderr, flush=True)


def clear_progress() -> None:
    if sys.stderr.isatty():
        print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)


def print_notes(notes: Iterable[object]) -> None:
    clear_progress()
    for note in notes:
        print(_sanitize_line(str(note)), file=sys.stderr)


def print_text(text: object) -> None:
    clear_progress()
    print("\n".join(map(_sanitize_line, str(text).split("\n"))))


def print_json(data: dict[str, Any]) -> None:
    clear_progress()
    print(json.dumps(_replace_non_finite(data), ensure_ascii=False, indent=2))


def print_table(report_table: ReportTable) -> None:
    aligned = []
    for name, cells in zip(report_table.header, report_table.columns, strict=True):
        texts = [name, *map(format_cell_text, cells)]
        pad, width = str.ljust if contains_text(cells) else str.rjust, max(map(len, texts))
        aligned.append([pad(text, width) for text in texts])
    print_text("\n".join(_sanitize_line("  ".join(row)).rstrip() for row in zip(*aligned, strict=True)))


def _sanitize_line(text: str) -> str:
    """Replace line breaks and terminal control characters, which user data may contain, with spaces."""
    return "".join(
        " " if character < " " or "\x7f" <= character <= "\x9f" else character for character in text
    )


def _replace_non_finite(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _replace_non_finite(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_replace_non_finite(value) for value in data]
    return None if isinstance(data, float) and not math.isfinite(data) else data
