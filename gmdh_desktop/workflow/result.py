"""The base class of the result of every task."""

from dataclasses import dataclass

from gmdh_desktop.config import RunConfig
from gmdh_desktop.tables.table import Table
from gmdh_engine.i18n import TranslatableText
from gmdh_engine.result import Result
from gmdh_engine.serializable import Serializable


@dataclass(frozen=True, eq=False)
class RunResult(Serializable):
    """The engine's `result`, with the table and configuration that produced it."""

    table: Table
    setup: RunConfig
    result: Result
    notes: tuple[TranslatableText, ...]
    seconds: float

    @property
    def term_names(self) -> tuple[str, ...]:
        """The name of each column that the engine searched."""
        raise NotImplementedError

    @property
    def output_name(self) -> str:
        """The left side of the model's last equation: the target, or a transformation of it."""
        is_logarithm = self.setup.preparation.log_target and self.setup.task == "number"
        return f"ln({self.setup.target})" if is_logarithm else self.setup.target

    @property
    def needs_validation(self) -> bool:
        """Whether the error on unseen rows is still to be measured."""
        return False

    @property
    def is_manually_selected(self) -> bool:
        return False

    @property
    def supports_prediction(self) -> bool:
        """Whether the model is a function of one table row, so that it can score rows and be replaced."""
        return False

    @property
    def used_row_count(self) -> int | None:
        """The number of table rows that were fitted, or None if rows are not the unit of the fit."""
        return None

    @property
    def input_count(self) -> int:
        return len(self.setup.inputs)

    @property
    def base_levels(self) -> dict[str, str]:
        """The level without a term of its own, for each category that the model uses."""
        return {}

    @property
    def used_column_names(self) -> tuple[str, ...]:
        """The table columns that the model reads or predicts."""
        return (*self.setup.inputs, self.setup.target)

    def has_same_rows(self, other: RunResult) -> bool:
        return self.table is other.table

    def has_same_predictions(self, other: RunResult) -> bool:
        """Return whether `other` is this result, apart from its validation."""
        return self is other

    def is_reproducible(self, hold_out: bool) -> bool:
        """Return whether running and validating `setup` again, with `hold_out`, would give this result."""
        return not self.result.stopped
