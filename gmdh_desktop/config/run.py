"""The configuration of a run: its task, method and preprocessing options."""

from dataclasses import dataclass, field

from gmdh_desktop.config.forecast import ForecastOptions
from gmdh_engine import Auto
from gmdh_engine.i18n import make_text
from gmdh_engine.method import Method
from gmdh_engine.options import Options, declare_option
from gmdh_engine.serializable import Serializable

TASKS = {
    "number": make_text("A number"),
    "class": make_text("A class"),
    "forecast": make_text("Its future values"),
}
STANDARD_ERROR_TYPES = {
    "auto": make_text("Automatic"),
    "classical": make_text("Classical"),
    "robust": make_text("Robust (HC3)"),
    "cluster": make_text("Clustered by group"),
}


@dataclass(frozen=True)
class Preparation(Options):
    """Preprocessing options that expand columns into candidate terms, independently of the method."""

    squares: bool = declare_option(
        False, make_text("Squares"), make_text("Offer the square of each numeric input.")
    )
    products: bool = declare_option(
        False, make_text("Products"), make_text("Offer the product of each pair of inputs.")
    )
    logarithms: bool = declare_option(
        False,
        make_text("Logarithms"),
        make_text("Offer the logarithm of each input that is always positive."),
    )
    roots: bool = declare_option(
        False,
        make_text("Square roots"),
        make_text("Offer the square root of each input that is never negative."),
    )
    reciprocals: bool = declare_option(
        False, make_text("Reciprocals"), make_text("Offer 1/x for each input that stays on one side of zero.")
    )
    ratios: bool = declare_option(
        False, make_text("Ratios"), make_text("Offer a/b for each pair where b stays on one side of zero.")
    )
    degree: int = declare_option(
        1,
        make_text("Polynomial degree"),
        make_text("Offer all powers and products up to this degree (the Kolmogorov-Gabor polynomial)."),
        low=1,
        high=10,
        advanced=True,
    )
    log_target: bool = declare_option(
        False,
        make_text("Logarithm of the target"),
        make_text("Model the logarithm of a positive target. Suits errors that grow with the value."),
        advanced=True,
    )
    gaps: str = declare_option(
        "auto",
        make_text("Empty cells"),
        make_text(
            "Automatic drops rows with empty cells while that costs few rows, and otherwise fills them."
        ),
        choices={
            "auto": make_text("Automatic"),
            "drop": make_text("Drop those rows"),
            "fill": make_text("Fill with the median"),
        },
        advanced=True,
    )
    ordered: bool = declare_option(
        False,
        make_text("Rows are in time order"),
        make_text("Check each model only on rows later than those it learned from."),
        advanced=True,
    )


@dataclass(frozen=True)
class RunConfig(Serializable):
    """The target, inputs, task and method of a run.

    `task` is a key of `TASKS`; in a forecast, `inputs` are the exogenous regressors. `forced` names terms, or
    columns whose base terms are all forced. `excluded_rows` are row indices of the table. Rows with the same
    value in the column `group` are never separated by a split. `time_columns` name a date column, or the
    parts of a date, by which the rows are sorted so that models are validated on later rows.
    `unconfirmed_group` names a column that may identify subjects: the run does not start until either it is
    None or `group` is set. `standard_errors` is a key of `STANDARD_ERROR_TYPES`.

    `excluded_terms` are offered by `preparation` but not searched. `base_levels` maps a category to the level
    that has no term of its own, by default its mode. `hidden_excluded_rows` are the excluded rows that the
    table's filter hides, as indices of its source.
    """

    target: str
    inputs: tuple[str, ...]
    task: str = "number"
    method: Method = field(default_factory=Auto)
    preparation: Preparation = field(default_factory=Preparation)
    forced: tuple[str, ...] = ()
    excluded_rows: tuple[int, ...] = ()
    group: str | None = None
    forecasting: ForecastOptions = field(default_factory=ForecastOptions)
    time_columns: tuple[str, ...] = ()
    unconfirmed_group: str | None = None
    standard_errors: str = "auto"
    excluded_terms: tuple[str, ...] = ()
    base_levels: dict[str, str] = field(default_factory=dict)
    hidden_excluded_rows: tuple[int, ...] = ()

    @property
    def error_type(self) -> str:
        """`standard_errors`, resolved to "classical", "robust" or "cluster". Clusters require `group`."""
        if self.standard_errors in ("auto", "cluster"):
            return "classical" if self.group is None else "cluster"
        return self.standard_errors

    @property
    def is_ordered(self) -> bool:
        return self.preparation.ordered or bool(self.time_columns)
