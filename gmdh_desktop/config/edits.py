"""The user's edits of a table. They are applied to a copy, so the source file never changes."""

from dataclasses import dataclass

from gmdh_engine.serializable import Serializable


@dataclass(frozen=True)
class CellCorrection(Serializable):
    """The new `text` of a cell. `row_index` refers to the source table, before any filter.

    `text` is a level, a number with a decimal point or an ISO date, and is empty for a missing value.
    """

    column: str
    row_index: int
    text: str


@dataclass(frozen=True)
class ColumnDefinition(Serializable):
    """A calculated column. `expression` may name the source's columns and earlier calculated ones."""

    name: str
    expression: str

    def __str__(self) -> str:
        return f"{self.name} = {self.expression}"


@dataclass(frozen=True)
class DataEdits(Serializable):
    """The edits, in the order of application. A non-empty `condition` keeps the rows that meet it."""

    corrections: tuple[CellCorrection, ...] = ()
    definitions: tuple[ColumnDefinition, ...] = ()
    condition: str = ""

    @property
    def count(self) -> int:
        return len(self.corrections) + len(self.definitions) + bool(self.condition)

    @property
    def calculated_names(self) -> tuple[str, ...]:
        return tuple(definition.name for definition in self.definitions)
