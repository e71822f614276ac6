"""Tables and charts as plain data. All text is already translated, and plain unless named `markup`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from numpy.typing import NDArray

from gmdh_engine.arrays import Floats, Ints

# The Okabe-Ito palette, which is colour-blind safe on light and dark backgrounds.
COLOURS = ("#0072B2", "#E69F00", "#009E73", "#D55E00", "#CC79A7", "#56B4E9", "#F0E442")
BLUE, ORANGE, GREEN, RED, PINK, SKY, YELLOW = COLOURS
GREY = "#8A8F98"
# From low to high. Lightness rises monotonically, and neither end vanishes on a light or dark background.
SEQUENTIAL_COLOURS = (
    "#6A4FB3",
    "#5566BE",
    "#3C7DBF",
    "#2492B4",
    "#1FA59B",
    "#45B477",
    "#7DBE4E",
    "#B5C02E",
    "#E8B91C",
)


@dataclass(frozen=True, eq=False)
class ReportTable:
    """Columns of equal length. A cell is text, a number, a datetime64, or None or NaN if empty.

    `hints` optionally holds a tooltip for each column. `formats` optionally holds each column's display
    format: a format spec, "p" for a p-value, or "" for the default. Exported numbers keep full precision.
    `best_rows` optionally holds, for each column, the row whose cell is marked as the best, or None.
    """

    title: str
    header: tuple[str, ...]
    columns: tuple[Sequence[Any] | NDArray[Any], ...]
    note: str = ""
    hints: tuple[str, ...] = ()
    formats: tuple[str, ...] = ()
    best_rows: tuple[int | None, ...] = ()

    @property
    def row_count(self) -> int:
        return len(self.columns[0])


def make_report_table(
    title: str,
    header: Sequence[str],
    rows: Sequence[Sequence[Any]],
    note: str = "",
    hints: Sequence[str] = (),
    formats: Sequence[str] = (),
) -> ReportTable:
    columns = tuple(zip(*rows, strict=True)) or ((),) * len(header)
    return ReportTable(title, tuple(header), columns, note, tuple(hints), tuple(formats))


def select_columns(report_table: ReportTable, column_indices: Sequence[int]) -> ReportTable:
    def select_items[T](values: tuple[T, ...]) -> tuple[T, ...]:
        return tuple(values[index] for index in column_indices) if values else ()

    return ReportTable(
        report_table.title,
        select_items(report_table.header),
        select_items(report_table.columns),
        report_table.note,
        select_items(report_table.hints),
        select_items(report_table.formats),
        select_items(report_table.best_rows),
    )


def drop_blank_columns(report_table: ReportTable) -> ReportTable:
    """Return `report_table` without its blank columns. The first column is always kept."""
    nonblank_flags = (any(cell not in ("", None) for cell in cells) for cells in report_table.columns)
    return select_columns(
        report_table, [index for index, is_nonblank in enumerate(nonblank_flags) if is_nonblank or not index]
    )


@dataclass(frozen=True, eq=False)
class Layer:
    """One data series. A band or whisker extends from `y` to `upper`. A NaN breaks a line.

    `label` is the legend entry. `keys` identify the points when clicked, for example by row index. `texts`
    are the point labels.
    """

    kind: Literal["points", "star", "squares", "line", "dashes", "bars", "band", "whiskers"]
    x: Floats
    y: Floats
    label: str = ""
    colour: str = COLOURS[0]
    upper: Floats | None = None
    keys: Ints | None = None
    texts: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Chart:
    """Tick labels are positioned at 0, 1, 2 and so on. If `x_dates` is True, x is in seconds since 1970."""

    title: str
    x_label: str
    y_label: str
    layers: tuple[Layer, ...]
    x_ticks: tuple[str, ...] = ()
    y_ticks: tuple[str, ...] = ()
    x_dates: bool = False
    x_integer: bool = False
    y_log: bool = False
    note: str = ""


@dataclass(frozen=True)
class FormulaText:
    """Each line is (name, summands), so that it can wrap between summands. `notes` follow the lines.

    `markup`, if not empty, is the same formula typeset as rows of HTML, in which user text is escaped.
    """

    lines: tuple[tuple[str, tuple[str, ...]], ...]
    notes: tuple[str, ...] = ()
    markup: tuple[str, ...] = ()

    def __str__(self) -> str:
        return "\n".join([*(f"{name} = {' '.join(summands)}" for name, summands in self.lines), *self.notes])


type Element = str | FormulaText | ReportTable | Chart


@dataclass(frozen=True, eq=False)
class Section:
    """A titled section of a report. A string element is a paragraph."""

    title: str
    elements: tuple[Element, ...]
