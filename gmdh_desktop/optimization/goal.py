"""What the user asks of the optimizer."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from gmdh_engine.errors import OptionError
from gmdh_engine.i18n import make_text
from gmdh_engine.language import quote_name

type InputValue = float | str


@dataclass(frozen=True, kw_only=True)
class Goal:
    """Exactly one of `maximize`, `minimize` and `hit`, which is (expression, required value), must be set.

    In an expression, a target's name stands for its prediction. `bounds` maps an input to (low, high), where
    None is open. A category or a date is given as text. If `conservative`, the objective and each inequality
    use the less favourable end of the prediction intervals. `extrapolate` lifts the restriction to the region
    of the training rows, and lets bounds exceed an input's training range.
    """

    maximize: str | None = None
    minimize: str | None = None
    hit: tuple[str, float] | None = None
    subject_to: Sequence[str] = ()
    fixed: Mapping[str, InputValue] = field(default_factory=dict)
    bounds: Mapping[str, tuple[InputValue | None, InputValue | None]] = field(default_factory=dict)
    conservative: bool = False
    extrapolate: bool = False

    def __post_init__(self) -> None:
        if [self.maximize, self.minimize, self.hit].count(None) != 2:
            raise OptionError("goal", make_text("Choose one goal: maximise, minimise or hit a value."))
        if self.hit is not None and not math.isfinite(self.hit[1]):
            raise OptionError("goal", make_text("The value to hit must be a number."))

    @property
    def objective(self) -> str:
        return self.hit[0] if self.hit else self.maximize or self.minimize or ""

    def list_constraints(self) -> list[str]:
        """Return `fixed`, `bounds` and `subject_to` as conditions in the expression language."""
        comparisons = [(name, "=", value) for name, value in self.fixed.items()] + [
            (name, operator, limit)
            for name, limits in self.bounds.items()
            for operator, limit in zip((">=", "<="), limits, strict=True)
            if limit is not None
        ]
        return [
            *(f"{quote_name(name)} {operator} {format_literal(v)}" for name, operator, v in comparisons),
            *([self.subject_to] if isinstance(self.subject_to, str) else self.subject_to),
        ]


def format_literal(value: InputValue) -> str:
    if isinstance(value, str):
        return '"' + value.replace('"', '""') + '"'
    return repr(float(value)).removesuffix(".0")
