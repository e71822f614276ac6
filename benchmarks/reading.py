"""Times `read_table` against the underlying library call, and checks that both return the same numbers.

The baseline for text is `pandas.read_csv(path)` with explicit field, decimal and thousands separators. It
rounds as the reader does and parses files over 5 MB in parallel, but leaves dates as text and validates no
cell.
"""

import tempfile
import threading
import time
import tracemalloc
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import pandas as pd
import pyreadstat
import xlsxwriter
from timing import format_seconds, measure_best_time, print_header, print_row

from gmdh_desktop.tables.reader import read_table

Case = tuple[str, Path, Callable[[], pd.DataFrame]]
MAX_UNIQUE_ROWS = 20_000


def make_numeric_frame(row_count: int, column_count: int) -> pd.DataFrame:
    values = np.random.default_rng(0).normal(0, 30, (min(row_count, MAX_UNIQUE_ROWS), column_count)).round(3)
    return pd.DataFrame(values).add_prefix("x")


def write_csv_case(
    directory: Path,
    title: str,
    frame: pd.DataFrame,
    row_count: int,
    formatted_frame=None,
    **read_options: str,
) -> Case:
    """Repeat `frame` up to `row_count` rows, because formatting numbers is slower than parsing them."""
    path = directory / "table.csv"
    write_options = {"sep": read_options.get("sep", ","), "decimal": read_options.get("decimal", ".")}
    header, _, body = (
        (frame if formatted_frame is None else formatted_frame)
        .to_csv(index=False, **write_options)
        .partition("\n")
    )
    with path.open("w", encoding="utf-8", newline="") as file:
        file.writelines([header, "\n", *[body] * (row_count // len(frame))])
    return title, path, lambda: pd.read_csv(path, **read_options)


def iter_cases(directory: Path) -> Iterator[Case]:
    rng = np.random.default_rng(1)
    for row_count, column_count in (
        (50, 5),
        (1_000, 40),
        (200, 2_000),
        (100_000, 50),
        (100_000, 20),
        (1_000_000, 20),
    ):
        yield write_csv_case(
            directory,
            f"CSV, {row_count:,} x {column_count:,}",
            make_numeric_frame(row_count, column_count),
            row_count,
        )
    frame = make_numeric_frame(MAX_UNIQUE_ROWS, 20)
    yield write_csv_case(directory, "Decimal commas, 700,000 x 20", frame, 700_000, sep=";", decimal=",")
    large = (frame * 1000).round(2)
    grouped = large.map("{:,.2f}".format)
    yield write_csv_case(
        directory, "Thousands marks, 100,000 x 20", large, 100_000, grouped, sep=";", thousands=","
    )
    mixed = frame.iloc[:, :15].assign(
        day=pd.date_range("1970-01-01", periods=len(frame)).astype(str),
        **{
            f"c{size}": [f"level {n}" for n in rng.integers(size, size=len(frame))] for size in (3, 30, 3_000)
        },
    )
    yield write_csv_case(directory, "Dates and categories, 700,000 x 19", mixed, 700_000)
    with_identifiers = pd.concat([frame.iloc[:, :2]] * 25).assign(
        name=[f"S-{n}" for n in rng.permutation(500_000)]
    )
    yield write_csv_case(directory, "Identifiers, 500,000 x 3", with_identifiers, 500_000)

    xlsx_path, spss_path = directory / "table.xlsx", directory / "table.sav"
    with xlsxwriter.Workbook(xlsx_path) as workbook:
        sheet = workbook.add_worksheet()
        for row, cells in enumerate([list(frame), *frame.to_numpy().tolist()]):
            sheet.write_row(row, 0, cells)
    yield "xlsx, 20,000 x 20", xlsx_path, lambda: pd.read_excel(xlsx_path, engine="calamine")
    pyreadstat.write_sav(frame, spss_path)
    yield "SPSS, 20,000 x 20", spss_path, lambda: pyreadstat.read_sav(spss_path)[0]


def measure_max_latency(path: Path) -> float:
    """Return the longest time that another thread, such as the GUI thread, is blocked while `path` loads."""
    worker = threading.Thread(target=read_table, args=(path,))
    max_latency, last = 0.0, time.perf_counter()
    worker.start()
    while worker.is_alive():
        time.sleep(0.001)
        max_latency, last = max(max_latency, time.perf_counter() - last), time.perf_counter()
    return max_latency


def measure_peak_megabytes(path: Path) -> float:
    tracemalloc.start()
    read_table(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    print_header(
        ["File", "MB", "Bare library", "read_table", "Ratio", "Longest stall", "Peak MB", "Same numbers"]
    )
    with tempfile.TemporaryDirectory() as directory:
        for title, path, read_baseline in iter_cases(Path(directory)):
            baseline_time, frame = measure_best_time(read_baseline, 3, 1.5)
            reader_time, table = measure_best_time(lambda path=path: read_table(path), 3, 1.5)
            numeric = frame.select_dtypes("number")
            results_match = all(np.array_equal(table.column(name).values, numeric[name]) for name in numeric)
            del frame, numeric, table
            print_row(
                title,
                f"{path.stat().st_size / 1e6:.3g}",
                format_seconds(baseline_time),
                format_seconds(reader_time),
                f"{reader_time / baseline_time:.1f}x",
                format_seconds(measure_max_latency(path)),
                f"{measure_peak_megabytes(path):.0f}" if title.startswith("CSV") else "",
                "yes" if results_match else "NO",
            )


if __name__ == "__main__":
    main()
