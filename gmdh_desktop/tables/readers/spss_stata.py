"""Reader for SPSS and Stata files, which have typed columns and value labels."""

import io
import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from gmdh_desktop.tables.limits import check_shape, compute_block_rows
from gmdh_desktop.tables.parsing.cells import Cell, ColumnChunk, format_raw_cell
from gmdh_desktop.tables.parsing.missing_codes import describe_missing_codes
from gmdh_desktop.tables.structure.grid import READING_MESSAGE, Grid
from gmdh_desktop.tables.structure.layout import Layout
from gmdh_desktop.tables.table import ReadOptions, make_not_a_table_error
from gmdh_engine.i18n import make_text
from gmdh_engine.monitor import Monitor
from gmdh_engine.parallel import choose_process_count, map_in_processes

_NOMINAL_WORK_SECONDS = 60.0
_PROGRESS_INTERVAL_BYTES = 100_000
_SURVEY_CODE = re.compile(r"-?(9*[789]|8+|7+)")
# The date formats that pyreadstat leaves as numbers. Stata counts periods from 1960, and SPSS counts seconds.
_PERIOD_FORMATTERS: tuple[tuple[str, Callable[[int], str]], ...] = (
    ("%-?tw", lambda weeks: f"{1960 + weeks // 52}-W{weeks % 52 + 1:02}"),
    ("%-?tm", lambda months: f"{1960 + months // 12}-{months % 12 + 1:02}-01"),
    ("%-?tq", lambda quarters: f"{1960 + quarters // 4}Q{quarters % 4 + 1}"),
    ("%-?th", lambda halves: f"{1960 + halves // 2}H{halves % 2 + 1}"),
    ("%-?(td|d)", lambda days: str(np.datetime64("1960-01-01") + np.timedelta64(days, "D"))),
    ("MOYR|QYR|WKYR", lambda seconds: str(np.datetime64("1582-10-14") + np.timedelta64(seconds, "s"))),
)


def read_spss_or_stata(file: BinaryIO, is_stata: bool, options: ReadOptions, monitor: Monitor) -> Grid:
    """Read `file` into a grid. A column in which every code has a value label becomes a category."""
    monitor.report(READING_MESSAGE)
    if not is_stata and _detect_readstat_crash(file.name, monitor):
        raise make_not_a_table_error()
    _, metadata = _load(file, is_stata, monitor, metadataonly=True, encoding=options.encoding)
    check_shape(metadata.number_rows or 0, metadata.number_columns)
    data, metadata = _load(file, is_stata, monitor, encoding=options.encoding)

    grid = Grid(Layout(0, 0, tuple(name or "" for name in data)), ReadOptions(encoding=options.encoding))
    for name, display_format in metadata.original_variable_types.items():
        if name in data and (format_period := _find_period_formatter(display_format or "")):
            data[name] = [_format_period_cell(cell, format_period) for cell in data[name]]
    labels, kinds = {}, options.match_kinds(grid.layout.names)
    for name, value_labels in metadata.variable_value_labels.items():
        if name not in data or kinds.get(name) == "number":
            continue
        codes = {code for code in set(data[name]) if code is not None and code == code}
        if codes <= value_labels.keys():
            labels[name], grid.kinds[name] = value_labels, "category"
            continue
        if options.missing_codes is None and (missing_codes := _find_missing_codes(codes, value_labels)):
            data[name] = [None if cell in missing_codes else cell for cell in data[name]]
            grid.notes.append(describe_missing_codes(name, _format_codes(missing_codes, value_labels)))
            codes -= missing_codes
        if labelled_codes := _format_codes(codes & value_labels.keys(), value_labels):
            grid.notes.append(
                make_text(
                    "In “{column}”, these codes were read as numbers: {codes}.",
                    column=name,
                    codes=labelled_codes,
                )
            )
    row_count, block_size = len(next(iter(data.values()), ())), compute_block_rows(len(data), in_python=True)
    for start in range(0, row_count, block_size):
        monitor.raise_if_cancelled()
        grid.add_block(
            [
                _make_chunk(cells[start : start + block_size], labels.get(name, {}))
                for name, cells in data.items()
            ]
        )
    return grid


def _format_codes(codes: set[Any], value_labels: dict[Any, str]) -> list[str]:
    return sorted(f"{format_raw_cell(_convert_cell(code))} = {value_labels[code]}" for code in codes)


def _find_missing_codes(codes: set[Any], value_labels: dict[Any, str]) -> set[Any]:
    """Return the labelled codes, such as 99 = refused, that lie apart from the unlabelled measurements.

    A label with a digit, such as “99 or older”, describes a measurement.
    """
    if not all(isinstance(code, int | float) for code in codes):
        return set()
    measurements = codes - value_labels.keys()
    low, high = min(measurements), max(measurements)
    return {
        code
        for code in codes - measurements
        if not re.search(r"\d", value_labels[code])
        and (code < 0 <= low or (not low - 1 <= code <= high + 1 and _SURVEY_CODE.fullmatch(f"{code:g}")))
    }


def _find_period_formatter(display_format: str) -> Callable[[int], str] | None:
    return next(
        (function for prefix, function in _PERIOD_FORMATTERS if re.match(prefix, display_format)), None
    )


def _format_period_cell(cell: Any, format_period: Callable[[int], str]) -> Any:
    return format_period(int(cell)) if isinstance(cell, int | float) and abs(cell) < 1e12 else cell


def _load(
    file: BinaryIO, is_stata: bool, monitor: Monitor, **kwargs: Any
) -> tuple[dict[str, list[Any]], Any]:
    import pyreadstat

    read: Any = pyreadstat.read_dta if is_stata else pyreadstat.read_sav
    file.seek(0)
    try:
        data, metadata = read(_MonitoredFile(file, monitor), output_format="dict", **kwargs)
    except pyreadstat.ReadstatError, pyreadstat.PyreadstatError, OverflowError, ValueError:
        raise make_not_a_table_error() from None
    finally:
        monitor.raise_if_cancelled()
    return data, metadata


def _detect_readstat_crash(path: str, monitor: Monitor) -> bool:
    """Return whether the SPSS dictionary in `path` crashes ReadStat, by reading it in a subprocess.

    `map_in_processes` runs a job in the parent process if its worker has died. Job 0 confirms that the worker
    started.
    """
    if choose_process_count(_NOMINAL_WORK_SECONDS) == 1:
        return False
    started, completed = map_in_processes(
        partial(_try_read_dictionary, path, os.getpid()), (0, 1), 1, monitor
    )
    return started and not completed


def _try_read_dictionary(path: str, parent_pid: int, job_index: int, monitor: Monitor) -> bool:
    is_worker = os.getpid() != parent_pid
    if is_worker and job_index:
        with suppress(Exception), Path(path).open("rb") as file:
            _load(file, False, monitor, metadataonly=True)
    return is_worker


class _MonitoredFile(io.RawIOBase):
    """A file wrapper that reports read progress and returns end-of-file after cancellation."""

    def __init__(self, file: BinaryIO, monitor: Monitor) -> None:
        self._file, self._monitor = file, monitor
        self._unreported_bytes = 0
        self._size = max(os.fstat(file.fileno()).st_size, 1)

    def read(self, size: int = -1) -> bytes:
        chunk = b"" if self._monitor.stopped else self._file.read(size)
        self._unreported_bytes += len(chunk)
        if self._unreported_bytes > _PROGRESS_INTERVAL_BYTES:  # ReadStat reads one row per call.
            self._unreported_bytes = 0
            self._monitor.report(READING_MESSAGE, min(self._file.tell() / self._size, 1))
        return chunk

    def seek(self, offset: int, whence: int = 0) -> int:
        return self._file.seek(offset, whence)

    def tell(self) -> int:
        return self._file.tell()


def _make_chunk(cells: list[Any], labels: dict[Any, str]) -> ColumnChunk:
    if labels:
        cells = [labels.get(cell, cell) for cell in cells]
    elif set(map(type, cells)) <= {float, int, type(None)}:
        return ColumnChunk(len(cells), numbers=np.array(cells, float))
    return ColumnChunk.from_cells([cell if type(cell) is float else _convert_cell(cell) for cell in cells])


def _convert_cell(cell: Any) -> Cell:
    if cell is None:
        return ""
    return float(cell) if isinstance(cell, int | float) else str(cell)
