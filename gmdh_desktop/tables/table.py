"""The table model: one typed numpy array per column."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gmdh_desktop.tables.parsing.keywords import match_names
from gmdh_engine.arrays import Ints, Mask
from gmdh_engine.errors import DataError, OptionError
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.options import Options, declare_option
from gmdh_engine.serializable import Serializable

KINDS = {
    "number": make_text("number"),
    "category": make_text("category"),
    "date": make_text("date"),
    "label": make_text("label"),
}
SEPARATORS = {
    "comma": make_text("Comma"),
    "semicolon": make_text("Semicolon"),
    "tab": make_text("Tab"),
    "bar": make_text("Vertical bar"),
    "space": make_text("Spaces"),
    "none": make_text("One column"),
}
DECIMALS = {"point": make_text("Point (1,234.5)"), "comma": make_text("Comma (1.234,5)")}
DATE_ORDERS = {
    "dmy": make_text("Day, month, year"),
    "mdy": make_text("Month, day, year"),
    "ymd": make_text("Year, month, day"),
}
ENCODINGS = {
    "utf-8": make_text("Unicode (UTF-8)"),
    "utf-16": make_text("Unicode (UTF-16)"),
    "utf-16-le": make_text("Unicode (UTF-16 LE)"),
    "utf-16-be": make_text("Unicode (UTF-16 BE)"),
    "cp1251": make_text("Cyrillic (Windows-1251)"),
    "cp866": make_text("Cyrillic (DOS 866)"),
    "koi8-u": make_text("Cyrillic (KOI8)"),
    "cp1254": make_text("Turkish (Windows-1254)"),
    "cp1252": make_text("Western (Windows-1252)"),
    "cp1250": make_text("Central European (Windows-1250)"),
}
HIDDEN_ROW_ACTIONS = {"skip": make_text("Skip hidden rows"), "read": make_text("Read hidden rows")}
TOTAL_ROW_ACTIONS = {"keep": make_text("Keep as data")}
UNCALCULATED_ACTIONS = {"empty": make_text("Read them as empty cells")}
CENTURIES = {"past": make_text("Past (40 is 1940)"), "future": make_text("Future (40 is 2040)")}
EMPTY_CELL_ACTIONS = {"missing": make_text("Missing values"), "above": make_text("Same as above")}


@dataclass(frozen=True)
class ReadOptions(Options):
    """Overrides for reading a file. None means automatic detection."""

    sheet: str | None = declare_option(
        None, make_text("Sheet"), make_text("The sheet of the workbook to read.")
    )
    header_row: int | None = declare_option(
        None,
        make_text("Header row"),
        make_text("The row that holds the column names; 0 if there is none."),
        low=0,
    )
    separator: str | None = declare_option(
        None,
        make_text("Separator"),
        make_text("What stands between the cells of a text file."),
        choices=SEPARATORS,
    )
    decimal: str | None = declare_option(
        None,
        make_text("Decimal mark"),
        make_text("Settles numbers such as 1,234 that can be read in two ways."),
        choices=DECIMALS,
    )
    date_order: str | None = declare_option(
        None,
        make_text("Date order"),
        make_text("Settles dates such as 01/02/2024 that can be read in two ways."),
        choices=DATE_ORDERS,
    )
    encoding: str | None = declare_option(
        None, make_text("Encoding"), make_text("Change it if the letters look wrong."), choices=ENCODINGS
    )
    kinds: dict[str, str] = field(
        default_factory=dict
    )  # By column name. The names also help to detect the header.
    default_decimals: dict[str, str] = field(
        default_factory=dict
    )  # By separator, from the user's earlier files.
    # By column name, from the training file. They apply in addition to the detected codes.
    default_missing_codes: dict[str, tuple[float, ...]] = field(default_factory=dict)
    # Unnamed columns are named with this word and their number. It is stored, so that rereading a file or
    # scoring another gives the same names in any language.
    column_prefix: str = "column"
    century: str | None = declare_option(
        None,
        make_text("Two-digit years"),
        make_text("Settles dates such as 15.03.40 that can be in two centuries."),
        choices=CENTURIES,
    )
    missing_codes: str | None = declare_option(
        None,
        make_text("Missing-value codes"),
        make_text(
            "Numbers that stand for a missing value, such as -999, with spaces between them; or “none”."
        ),
    )
    empty_cells: str | None = declare_option(
        None,
        make_text("Empty cells"),
        make_text("What an empty cell means in the first column and in columns of dates or categories."),
        choices=EMPTY_CELL_ACTIONS,
    )
    total_rows: str | None = declare_option(
        None,
        make_text("Rows of totals"),
        make_text("Rows that summarise other rows are left out of fits unless you keep them."),
        choices=TOTAL_ROW_ACTIONS,
    )
    hidden_rows: str | None = declare_option(
        None,
        make_text("Hidden rows"),
        make_text("Rows that are hidden or filtered out in the sheet."),
        choices=HIDDEN_ROW_ACTIONS,
    )
    uncalculated: str | None = declare_option(
        None,
        make_text("Uncalculated formulas"),
        make_text("Formulas that were saved without their results."),
        choices=UNCALCULATED_ACTIONS,
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        self.parse_missing_codes()
        for name, kind in self.kinds.items():
            if kind not in KINDS:
                raise OptionError(
                    "kinds",
                    make_text(
                        "“{option}” cannot be {value}. Choose one of: {choices}.",
                        option=name,
                        value=repr(kind),
                        choices=", ".join(KINDS),
                    ),
                )

    def parse_missing_codes(self) -> tuple[float, ...] | None:
        """Return `missing_codes` as numbers, or None for automatic detection."""
        if self.missing_codes is None:
            return None
        words = re.split(r",?\s+|;", self.missing_codes.replace("−", "-").lower())
        try:
            return tuple(float(word.replace(",", ".")) for word in words if word not in ("", "none"))
        except ValueError:
            message = make_text(
                "“{option}” cannot be {value}.",
                option=make_text("Missing-value codes"),
                value=repr(self.missing_codes),
            )
            raise OptionError("missing_codes", message) from None

    def match_kinds(self, names: Collection[str]) -> dict[str, str]:
        """Return `kinds` keyed by the matching entries of `names`, the column names of a file."""
        return {actual_name: self.kinds[name] for name, actual_name in match_names(self.kinds, names).items()}


class AmbiguousFormatError(DataError):
    """The file has several valid interpretations. `choices` are values of the `ReadOptions` field
    `option`.
    """

    def __init__(
        self, message: TranslatableText, option: str, choices: Mapping[str, TranslatableText]
    ) -> None:
        super().__init__("ambiguous", message)
        self.option = option
        self.choices = choices


def make_not_a_table_error() -> DataError:
    return DataError(
        "not_a_table", make_text("The file is damaged or is not a table. Save it again as xlsx or CSV.")
    )


def _make_empty_indices() -> Ints:
    return np.empty(0, np.intp)


@dataclass(frozen=True, eq=False)
class Column(Serializable):
    """A typed column. `values` depends on `kind`:

    - number: float64, with NaN for a missing value.
    - date: datetime64[s], with NaT for a missing value.
    - category and label (an identifier or free text): int32 indices into `levels`, or -1 if missing.

    `invalid_rows` are the ascending indices of cells that failed to parse and count as missing.
    `invalid_texts` holds their raw text. `unit` is the unit of `values`, from the cells, the heading or a
    unit row, or empty if it is unknown.
    """

    name: str
    kind: str
    values: NDArray[Any]
    levels: tuple[str, ...] = ()
    invalid_rows: Ints = field(default_factory=_make_empty_indices)
    invalid_texts: tuple[str, ...] = ()
    unit: str = ""

    @property
    def missing_mask(self) -> Mask:
        mask: Mask = self.values < 0 if self.values.dtype.kind == "i" else np.isnan(self.values)
        return mask


@dataclass(frozen=True)
class ColumnSource(Serializable):
    """How the source stores a column. `index` is its 0-based position in the sheet, where A is 0.

    `is_filled_down` means that empty or merged cells took the value above. `has_text_values` means that a
    workbook stores numbers as text. `missing_codes` are numbers that were read as missing values.
    A value equals `scale` times the number that a workbook stores, which for a duration is in days.
    """

    index: int
    has_booleans: bool = False
    is_filled_down: bool = False
    has_text_values: bool = False
    missing_codes: tuple[float, ...] = ()
    scale: float = 1.0


@dataclass(frozen=True)
class Note(Serializable):
    """A message for the user about the file, optionally with the column and row index that it refers to."""

    message: TranslatableText
    column: str | None = None
    row: int | None = None


@dataclass(frozen=True, eq=False)
class Table(Serializable):
    """Columns of equal length with distinct names.

    `name` is the file name, and `path` is empty for pasted cells. `requested_options` holds the user's
    overrides and `reading` the resolved options. `summary_rows` aggregate other rows, so fits exclude them.
    The data start at the file's `first_row_number`. For each blank row after it, `blank_row_positions` holds
    the index of the next data row. `column_sources` is keyed by column name, and is empty in older projects.
    `date_system` is the workbook's epoch year, 1900 or 1904. `source_checksum` is the CRC-32 of the file.
    """

    columns: tuple[Column, ...]
    name: str = ""
    path: str = ""
    requested_options: ReadOptions = field(default_factory=ReadOptions)
    reading: ReadOptions = field(default_factory=ReadOptions)
    sheet_names: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    summary_rows: tuple[int, ...] = ()
    first_row_number: int = 2
    blank_row_positions: Ints = field(default_factory=_make_empty_indices)
    column_sources: dict[str, ColumnSource] = field(default_factory=dict)
    date_system: int = 1900
    source_checksum: int | None = None

    def get_file_row_number(self, row_index: int) -> int:
        """Return the 1-based row number in the source file for `row_index`."""
        return (
            self.first_row_number
            + int(row_index)
            + int(np.searchsorted(self.blank_row_positions, row_index, side="right"))
        )

    @property
    def row_count(self) -> int:
        return len(self.columns[0].values)

    @property
    def column_names(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    def column(self, name: str) -> Column:
        for column in self.columns:
            if column.name == name:
                return column
        raise DataError(
            "no_such_column",
            make_text(
                "There is no column “{column}”. The columns are: {names}.",
                column=name,
                names=self.column_names,
            ),
        )
