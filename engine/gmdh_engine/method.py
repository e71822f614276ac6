"""The interface of every algorithm: frozen options with a `search` from a `Problem` to a `Result`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.linalg.qr import fit_terms
from gmdh_engine.models import Model
from gmdh_engine.monitor import Monitor
from gmdh_engine.options import Options
from gmdh_engine.problem import Problem
from gmdh_engine.result import Candidate, Result


@dataclass(frozen=True)
class CostEstimate:
    """The predicted cost of a search.

    `seconds` is accurate within a factor of about 3, or an upper bound if `is_upper_bound`. `warning` is set
    when the search may be long or inexact, and `faster_method` is then the bounded alternative.
    """

    candidate_count: int
    seconds: float
    is_upper_bound: bool = False
    warning: TranslatableText | None = None
    faster_method: Method | None = None


@dataclass(frozen=True)
class Method(Options):
    key: ClassVar[str]
    title: ClassVar[TranslatableText]
    summary: ClassVar[TranslatableText]  # One sentence on when to use it.
    supports_classification: ClassVar[bool] = False  # If False, `search` receives only numeric targets.
    selects_terms: ClassVar[bool] = True  # If False, classical inference on the coefficients is unbiased.
    builds_path: ClassVar[bool] = False  # If True, a level is described by the terms that it adds and drops.
    averages_models: ClassVar[bool] = False  # If True, the levels add members, so exactness does not apply.
    allows_subspace: ClassVar[bool] = True  # If False, a bagging member must be given every column.

    def list_required_inputs(self, levels_by_column: Mapping[str, Sequence[str]]) -> tuple[str, ...] | None:
        """Return the columns that the method itself names, or None if it works on any inputs.

        `levels_by_column` has every column of the table; a numeric column has no levels.
        """
        return None

    def search(self, problem: Problem, monitor: Monitor) -> Result:
        """Search for a model; on cancellation, return the best so far.

        Implementations must accept constant columns and a constant target.
        """
        raise NotImplementedError

    def search_without_levels(self, problem: Problem, monitor: Monitor) -> Result:
        """Select the same model as `search`, for a caller that needs none of the other candidates."""
        return self.search(problem, monitor)

    def estimate(self, row_count: int, column_count: int) -> CostEstimate:
        raise NotImplementedError

    def get_axis_labels(self) -> tuple[TranslatableText, TranslatableText]:
        """Return the labels of `Level.size` and `Level.quality` for the search plot."""
        return make_text("Terms in the model"), make_text("Sum of squared errors")

    def describe_quality(self, result: Result) -> TranslatableText | None:
        """Return the label of `Level.quality` in `result`, if the data made it differ from the usual one."""
        return None

    def describe_stopping_rule(self) -> tuple[TranslatableText, ...]:
        """Return sentences that define `Level.quality` as E and state its limit; () without such a rule."""
        return ()

    def build_model(self, problem: Problem, candidate: Candidate) -> Model:
        """Return the model that the search would have returned had it selected `candidate`."""
        return candidate.model or fit_terms(problem, candidate.terms)

    @property
    def display_name(self) -> str:
        return str(self.title)

    def make_bounded(self) -> Method:
        """Return this method with a bounded search wherever it would otherwise try an exact one first."""
        return self

    def reselect(self, problem: Problem, result: Result) -> Result | None:
        """Return this method's result from the levels of an earlier `result`; None if that needs a search."""
        return None
