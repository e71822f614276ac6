"""The trade-off between error and length: the errors of the Pareto front, and the default model on it."""

import math
from collections.abc import Iterable

from gmdh_engine.auto.sample import WeightedSample
from gmdh_engine.auto.scored_spec import ScoredSpec

# A shorter model is preferred if its error is at most this multiple of the best model's.
MAX_ERROR_RATIO = 1.02
# It may also lose at most this fraction of the best model's gain over the mean, so weak effects are kept.
_MAX_LOST_GAIN = 0.1


def estimate_errors(
    scored_specs: Iterable[ScoredSpec], best: ScoredSpec, sample: WeightedSample
) -> dict[ScoredSpec, float]:
    """Return the estimated RMSE of `best` and of the specifications that are less accurate.

    The others are omitted: the selection of `best` has attributed their lower error to chance.
    """
    errors = {best: best.rmse}
    for scored in scored_specs:
        if scored.rmse > best.rmse and scored.error > best.error:
            excess_penalty = max(scored.penalty - best.penalty, 0) if scored.size else 0
            errors[scored] = scored.rmse * math.exp(min(excess_penalty / (2 * sample.effective_size), 10))
    return errors


def select_shortest(errors: dict[ScoredSpec, float], best: ScoredSpec, sample: WeightedSample) -> ScoredSpec:
    """Return the shortest specification in `errors` that is almost as accurate as `best`."""
    gain = max(sample.variance**0.5 / best.rmse - 1, 0)
    max_ratio = min(MAX_ERROR_RATIO, 1 + _MAX_LOST_GAIN * gain)
    return min(
        (
            scored
            for scored, error in errors.items()
            if error <= max_ratio * best.rmse and scored.error <= max_ratio * best.error
        ),
        key=lambda scored: (scored.spec.complexity, errors[scored]),
    )
