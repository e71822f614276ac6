"""How much work one search may do."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SearchEffort:
    """Some terms help only jointly, so a search goes up to `max_terms_past_best` past its best model.

    Squared error only ranks the moves. The best `max_additions`, and `max_removals` of the swaps and of the
    removals, are then fitted and scored exactly. `seeks_exact_forms` adds the searches for an exact
    polynomial or a wave.
    """

    max_terms_past_best: int
    max_additions: int
    max_removals: int
    seeks_exact_forms: bool


FULL_EFFORT = SearchEffort(max_terms_past_best=8, max_additions=8, max_removals=4, seeks_exact_forms=True)
# For the members of an ensemble, and for the searches that only select a regularization.
REDUCED_EFFORT = SearchEffort(max_terms_past_best=2, max_additions=2, max_removals=1, seeks_exact_forms=False)
