"""The base class of the methods that wrap other methods: bagging and committees."""

from collections.abc import Sequence
from dataclasses import dataclass

from gmdh_engine.classification.selection import SLOW_RUN_SECONDS, estimate_classification_cost
from gmdh_engine.ensembles.voting import VOTING_RULES, validate_weights
from gmdh_engine.errors import OptionError
from gmdh_engine.i18n import TranslatableText, make_plural_text, make_text
from gmdh_engine.method import CostEstimate, Method
from gmdh_engine.options import declare_option


@dataclass(frozen=True, kw_only=True)
class Ensemble(Method):
    supports_classification = True
    averages_models = True

    voting: str = declare_option(
        "majority",
        make_text("Voting"),
        make_text("How the members agree on a class. Under consensus a row may stay undecided."),
        choices=VOTING_RULES,
    )
    weights: tuple[float, ...] = declare_option(
        (),
        make_text("Members' weights"),
        make_text("A positive number for each member, in place of equal or earned weights."),
        advanced=True,
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        validate_weights(self.weights, self.member_count)

    @property
    def member_count(self) -> int:
        raise NotImplementedError

    @property
    def voting_rule(self) -> str:
        """The effective voting rule: user-supplied `weights` turn "majority" into "weighted"."""
        return "weighted" if self.weights and self.voting == "majority" else self.voting

    def estimate(self, row_count: int, column_count: int, class_count: int = 0) -> CostEstimate:
        raise NotImplementedError

    def _combine_estimates(
        self,
        estimates: Sequence[CostEstimate],
        candidate_count: int,
        seconds: float,
        bounded_method: Method | None,
    ) -> CostEstimate:
        warning = next((estimate.warning for estimate in estimates if estimate.warning is not None), None)
        if warning is None and seconds > SLOW_RUN_SECONDS:
            warning = make_text("This may take minutes. Stop keeps the members that are finished.")
        return CostEstimate(
            candidate_count,
            seconds,
            any(estimate.is_upper_bound for estimate in estimates),
            warning,
            bounded_method,
        )


def describe_stop_reason(member_count: int, stopped: bool) -> TranslatableText:
    if stopped:
        return make_plural_text("Stopped with {count} member.", "Stopped with {count} members.", member_count)
    return make_plural_text("The model has {count} member.", "The model joins {count} members.", member_count)


def validate_member(option_name: str, method: object) -> None:
    if not isinstance(method, Method) or isinstance(method, Ensemble):
        raise OptionError(
            option_name, make_text("A member must be a single method, not bagging or a committee.")
        )


def estimate_cost(
    method: Method, row_count: int, column_count: int, class_count: int = 0, as_member: bool = False
) -> CostEstimate:
    """Estimate the cost of `method`. `class_count` is 0 for regression; `as_member` means in an ensemble."""
    if isinstance(method, Ensemble):
        return method.estimate(row_count, column_count, class_count)
    return (
        estimate_classification_cost(method, row_count, column_count, class_count, as_member)
        if class_count
        else method.estimate(row_count, column_count)
    )
