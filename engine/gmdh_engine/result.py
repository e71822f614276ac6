"""Immutable search results. A method that reports more subclasses `Result`."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gmdh_engine.i18n import TranslatableText
from gmdh_engine.models import Model
from gmdh_engine.serializable import Serializable


@dataclass(frozen=True)
class Candidate(Serializable):
    """One of the best models of a level. `model` is set only if it cannot be rebuilt from `terms`.

    `error` is the estimated root mean squared error of `model`, in the target's units. Candidates that have
    both compete for `Result.alternatives`.
    """

    terms: tuple[int, ...]
    score: float
    rss: float | None = None
    model: Model | None = None
    error: float | None = None


@dataclass(frozen=True)
class LevelDecision(Serializable):
    """The outcome of GMDH's stopping rule for one level.

    The level was compared with the last accepted level, of `reference_size`, which is None for the first.
    `limit` is the minimum gain for acceptance. It applies to `rss_gain`, the decrease of the RSS on all rows,
    if that is set, and otherwise to the decrease of `Level.quality`. It is None if no limit was applied.
    """

    accepted: bool
    reference_size: int | None = None
    limit: float | None = None
    rss_gain: float | None = None


@dataclass(frozen=True)
class Level(Serializable):
    """One step of a search: a GMDH level, a size on a path, a network layer, or a batch of ensemble members.

    `size` and `quality` are its x and y coordinates in the search plot. `models` are sorted best first.
    `candidate_count` includes both the scored models and those pruned by a bound. `scores` holds all of the
    method's criteria for the step, by option value. If `quality` and the models' scores are sums of squared
    errors, `error_count` is the weighted number of errors in each, so that `sqrt(score / error_count)` is in
    the target's units.
    """

    size: int
    quality: float
    models: tuple[Candidate, ...]
    candidate_count: int = 0
    scores: dict[str, float] = field(default_factory=dict)
    error_count: float | None = None
    decision: LevelDecision | None = None


@dataclass(frozen=True)
class Alternative:
    """A model on the Pareto front of error against complexity. It is `levels[level].models[rank]`."""

    model: Model
    complexity: int
    error: float
    level: int
    rank: int


@dataclass(frozen=True, eq=False, kw_only=True)
class Result(Serializable):
    """The result of a search. `levels` includes the level at which the search ended.

    `chosen` is the model's (index in `levels`, rank in that level), or None if no level lists it. `exact` is
    True only if no potentially optimal candidate was skipped. `reason` says why the search ended.
    """

    model: Model
    reason: TranslatableText
    levels: tuple[Level, ...] = ()
    chosen: tuple[int, int] | None = None
    exact: bool = False
    stopped: bool = False
    notes: tuple[TranslatableText, ...] = ()

    @property
    def alternatives(self) -> tuple[Alternative, ...]:
        """The Pareto front of error against complexity, shortest first."""
        return build_pareto_front(self.levels)


def build_pareto_front(levels: Sequence[Level]) -> tuple[Alternative, ...]:
    """Return the Pareto front, shortest first: each model has a lower error than all shorter ones."""
    candidates = [
        Alternative(candidate.model, compute_complexity(candidate.model), candidate.error, index, rank)
        for index, level in enumerate(levels)
        for rank, candidate in enumerate(level.models)
        if candidate.model is not None and candidate.error is not None
    ]
    front: list[Alternative] = []
    for alternative in sorted(candidates, key=lambda item: (item.complexity, item.error)):
        if not front or alternative.error < front[-1].error:
            front.append(alternative)
    return tuple(front)


def compute_complexity(model: Model) -> int:
    return sum(assignment.expression.complexity for assignment in model.build_assignments())
