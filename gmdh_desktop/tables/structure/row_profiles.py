"""Classification of the cells in a sheet's first rows as values, text or empty."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from gmdh_desktop.tables.parsing import keywords
from gmdh_desktop.tables.parsing.cells import Cell, Row, get_shape
from gmdh_desktop.tables.parsing.date_formats import parse_date_format
from gmdh_desktop.tables.parsing.number_formats import parse_number_format

_MAX_SAMPLED_COLUMNS = 60


def is_number_or_date(cell: Cell) -> bool:
    if not isinstance(cell, str):
        return True
    shape = get_shape(cell)
    return parse_number_format(shape) is not None or parse_date_format(shape) is not None


def is_nonempty(cell: Cell) -> bool:
    return bool(cell.strip()) if isinstance(cell, str) else cell == cell


@dataclass(frozen=True)
class RowProfile:
    """A non-empty row, with the indices of its non-empty, value (number or date) and text columns."""

    index: int
    cells: Row
    nonempty_columns: frozenset[int]
    value_columns: frozenset[int]
    text_columns: frozenset[int]

    def count_distinct(self, column_indices: frozenset[int]) -> int:
        return len({self.cells[column_index] for column_index in self.nonempty_columns & column_indices})

    def get_texts(self, column_indices: frozenset[int]) -> set[str]:
        return {
            keywords.normalize_text(str(self.cells[column_index]))
            for column_index in self.text_columns & column_indices
        }


def build_row_profiles(head: Sequence[Row]) -> list[RowProfile]:
    """Profile the non-empty rows, using `_MAX_SAMPLED_COLUMNS` columns from the leftmost non-empty one."""
    profiles = []
    first_column = min((_count_leading_empty_cells(row) for row in head if row), default=0)
    for index, row in enumerate(head):
        columns_by_type: dict[str, list[int]] = {"value": [], "word": [], "mark": [], "empty": []}
        for column_index, shape in enumerate(
            _get_shapes(row[first_column : first_column + _MAX_SAMPLED_COLUMNS]), first_column
        ):
            columns_by_type[_classify_shape(shape)].append(column_index)
        value_columns, text_columns = frozenset(columns_by_type["value"]), frozenset(columns_by_type["word"])
        if nonempty_columns := value_columns.union(text_columns, columns_by_type["mark"]):
            profiles.append(RowProfile(index, row, nonempty_columns, value_columns, text_columns))
    return profiles


def _get_shapes(row: Row) -> list[str]:
    texts = [cell if isinstance(cell, str) else "0" if cell == cell else "" for cell in row]
    shapes = get_shape("\0".join(texts)).split("\0")
    return shapes if len(shapes) == len(texts) else list(map(get_shape, texts))


@lru_cache(maxsize=4096)
def _classify_shape(shape: str) -> str:
    """Return "empty", "value", "word" or "mark": a placeholder for a value, such as NA or <0.5."""
    if not shape.strip():
        return "empty"
    if is_number_or_date(shape):
        return "value"
    return "mark" if keywords.is_missing_marker(shape) or keywords.BOUNDED_VALUE.fullmatch(shape) else "word"


def _count_leading_empty_cells(row: Row) -> int:
    return next((column_index for column_index, cell in enumerate(row) if is_nonempty(cell)), len(row))


def count_values(head: Sequence[Row]) -> int:
    return sum(len(profile.value_columns) for profile in build_row_profiles(head))
