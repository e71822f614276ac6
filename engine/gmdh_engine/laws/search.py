"""The beam search over laws on one sample of rows."""

import itertools
import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

import numpy as np

from gmdh_engine.laws.canonical import canonicalize_law
from gmdh_engine.laws.dictionary import Dictionary
from gmdh_engine.laws.grammar import (
    FREE_ONE,
    ONE,
    Number,
    Term,
    Terms,
    get_signature,
    iter_terms,
    list_inputs,
    measure_structure,
    wrap_terms,
)
from gmdh_engine.laws.moves import iter_category_proposals, propose_extensions
from gmdh_engine.laws.pool import Law, LawPool, has_cancelling_terms, score_fit, select_front
from gmdh_engine.laws.pursuit import Pursuit
from gmdh_engine.laws.reductions import iter_limits, iter_pivot_changes, iter_removals
from gmdh_engine.laws.rounding import release_law, release_term, round_numbers
from gmdh_engine.laws.sample import Sample
from gmdh_engine.laws.seeds import SeedGenerator
from gmdh_engine.laws.solver import Fit, Solver

# Successive parents and finalists are ranked as if on these numbers of rows; see `LawPool.compute_priority`.
_RANKING_ROW_COUNTS = (24, 6, 80, 12)
_FINALIST_ROW_COUNTS = (60, 10, 120, 24)
_COARSE_ROUNDING_ROW_COUNT = 12
_MAX_REPLACEMENTS = 5
_MAX_UNROUNDED_COUNT = 4
# A seed that leaves more of the variance unexplained is not worth shortening.
_MAX_REDUCED_FRACTION = 0.1


@dataclass(frozen=True)
class Beam:
    """The numbers of parents per level, of proposals per parent, and of fits that are then rounded."""

    parent_count: int
    proposal_count: int
    finalist_count: int


class BeamSearch:
    """`inputs` are those that a monomial may gain when its exponents are freed."""

    def __init__(self, sample: Sample, probe: Sample, solver: Solver) -> None:
        self.sample, self._solver = sample, solver
        self.inputs = list(range(sample.domain.input_count))
        self.pool = LawPool(solver.fit_terms((Term(FREE_ONE),), sample), probe)
        self._extended: list[Law] = []
        self._reduced: set[object] = set()
        self._replaced: set[object] = set()

    @property
    def unexplained_fraction(self) -> float:
        return self.pool.best.rss / self.pool.constant.rss

    def add_laws(self, laws: Iterable[Terms]) -> None:
        """Refit and round again the laws that were found on another sample."""
        fits = [self._solver.fit_terms(terms, self.sample) for terms in laws]
        for fit in fits:
            self.pool.add_fit(fit)
        for fit in sorted(fits, key=lambda fit: score_fit(fit).score)[:3]:
            self._release_and_round(fit)
        self.reduce_law(self.pool.best)

    def add_baselines(self) -> list[Terms]:
        """Add and return the line, power law and exponentials in the numeric inputs of the best law."""
        domain = self.sample.domain
        inputs = [index for index in list_inputs(self.pool.best.terms) if not domain.is_indicator[index]]
        magnitudes = np.abs(self.sample.columns).max(axis=1) + 1e-100
        linear = tuple(Term(Number(-1 / float(magnitudes[index]), True), ((index, ONE),)) for index in inputs)
        power = Term(FREE_ONE, tuple((index, FREE_ONE) for index in inputs if domain.is_continuous[index]))
        baselines = (
            (Term(FREE_ONE), *linear),
            (power,),
            (wrap_terms("exp", linear),),
            (Term(FREE_ONE), wrap_terms("exp", linear)),
        )
        fits = [self._solver.fit_terms(canonicalize_law(terms, domain), self.sample) for terms in baselines]
        for fit in fits:
            self.pool.add_fit(round_numbers(fit, self._solver))
        if len(inputs) == 1 and fits[-1].rss < math.inf:
            # The stretched exponential, which includes Weibull's curve.
            self._add_rounded(
                self._solver.fit_terms(release_law(fits[-1].terms, domain, []), self.sample, 20)
            )
        return [fit.terms for fit in fits]

    def add_seeds(self, dictionary: Dictionary, pursuit: Pursuit, finalist_count: int) -> None:
        generator = SeedGenerator(self.sample, dictionary, pursuit)
        for iter_seeds in (
            generator.iter_products,
            generator.iter_sums,
            generator.iter_functions_of_sums,
            generator.iter_offset_products,
        ):
            if not self.pool.is_solved:
                self._try_proposals(iter_seeds(), finalist_count)
        if dictionary.blocks:
            self.add_baselines()
            self._add_categories(dictionary.blocks, finalist_count)
        if self.unexplained_fraction < _MAX_REDUCED_FRACTION:
            self.reduce_law(self.pool.best)

    def extend_parent(self, rank: int, dictionary: Dictionary, beam: Beam) -> None:
        """Add one term or factor to the law that is most promising by the ranking with index `rank`."""
        for parent in self.pool.rank_laws(_RANKING_ROW_COUNTS[rank % len(_RANKING_ROW_COUNTS)]):
            # Equal errors mark equivalent laws.
            if not any(
                abs(parent.rss / other.rss - 1) < 2e-3 and parent.cost >= other.cost
                for other in self._extended
            ):
                self._extended.append(parent)
                child = self._try_proposals(
                    self._propose_extensions(parent.terms, dictionary, beam.proposal_count, 0),
                    beam.finalist_count,
                )
                if child is not None and (
                    child.is_exact or child in self.pool.rank_laws(_RANKING_ROW_COUNTS[2])[:2]
                ):
                    self.reduce_law(child)
                return

    def replace_parts(self, dictionary: Dictionary, beam: Beam) -> None:
        """Replace each term or factor in turn, in the best law on which that has not been tried."""
        law = next(
            (law for law in self.pool.rank_laws(_RANKING_ROW_COUNTS[0])[:3] if law.key not in self._replaced),
            None,
        )
        if law is None:
            return
        self._replaced.add(law.key)
        removals = dict.fromkeys(
            canonicalize_law(terms, self.sample.domain) for terms in iter_removals(law.terms)
        )
        proposals = (
            proposal
            for terms in list(removals)[:_MAX_REPLACEMENTS]
            for proposal in self._propose_extensions(terms, dictionary, beam.proposal_count // 2, 6)
        )
        self._try_proposals(proposals, beam.finalist_count + 1)
        self.reduce_law(self.pool.best)

    def reset_parents(self) -> None:
        """Allow every law to be extended again, as after a change of dictionary."""
        self._extended.clear()

    def reduce_law(self, law: Law) -> None:
        """Remove terms and factors from `law` while that improves its score."""
        while law.key not in self._reduced:
            self._reduced.add(law.key)
            proposals = (*iter_removals(law.terms), *iter_pivot_changes(law.terms))
            reduced = self._try_proposals(
                [self._release_if_possible(terms, []) for terms in proposals], 2, False
            )
            if reduced is None or reduced.score > law.score:
                return
            law = reduced

    def _add_categories(self, blocks: list[list[int]], finalist_count: int) -> None:
        """Try categories in several laws that lack them, where the right shape does not stand out yet."""
        is_indicator = self.sample.domain.is_indicator
        laws = [
            law
            for law in self.pool.rank_laws(self.sample.row_count)
            if not is_indicator[list_inputs(law.terms)].any()
        ]
        self._try_proposals(
            (
                terms
                for law in laws[: 2 * finalist_count]
                for terms in iter_category_proposals(law.terms, blocks)
            ),
            finalist_count,
        )

    def _propose_extensions(
        self, terms: Terms, dictionary: Dictionary, count: int, iteration_count: int
    ) -> list[Terms]:
        released = tuple(release_term(term, self.sample.domain, []) for term in terms)
        fit = self._solver.fit_terms(
            released if self._has_spare_rows(released) else terms, self.sample, iteration_count
        )
        return propose_extensions(fit, dictionary, self._solver, count) if fit.rss < math.inf else []

    def _try_proposals(
        self, proposals: Iterable[Terms], finalist_count: int, stop_at_exact: bool = True
    ) -> Law | None:
        """Fit all `proposals` briefly and the best ones fully. Return the best law that entered the pool."""
        fits = {}
        for proposal in proposals:
            terms = canonicalize_law(proposal, self.sample.domain)
            signs = tuple(term.coefficient.value > 0 for term in iter_terms(terms))
            if (key := (tuple(map(get_signature, terms)), signs)) not in fits:
                fits[key] = self._solver.fit_terms(terms, self.sample, 6, 1.0)
                if stop_at_exact and fits[key].is_exact:
                    break
        remaining = {score_fit(fit): fit for fit in fits.values() if not has_cancelling_terms(fit)}
        # The shortest fits may lead to the law even if none of them is a finalist.
        front = [law for law in select_front(remaining) if law.score < self.pool.constant.score]
        for law in front[:_MAX_UNROUNDED_COUNT]:
            self.pool.add_fit(remaining[law])
        laws: list[Law | None] = []
        for row_count in itertools.islice(itertools.cycle(_FINALIST_ROW_COUNTS), finalist_count):
            if not remaining or (stop_at_exact and self.pool.is_solved):
                break
            fit = remaining.pop(min(remaining, key=partial(self.pool.compute_priority, row_count=row_count)))
            remaining = {
                law: other
                for law, other in remaining.items()
                if other.is_exact or abs(other.rss / fit.rss - 1) > 1e-4
            }
            fit = self._solver.fit_terms(fit.terms, self.sample, 20)
            laws += (self._add_rounded(fit), self._release_and_round(fit))
        return min(filter(None, laws), key=lambda law: law.score, default=None)

    def _add_rounded(self, fit: Fit) -> Law | None:
        fit = round_numbers(fit, self._solver)
        laws = [self.pool.add_fit(fit)]
        for terms in itertools.islice(iter_limits(fit.terms, self.sample), 3):
            limit = self._solver.fit_terms(canonicalize_law(terms, self.sample.domain), self.sample)
            if limit.rss < 2 * fit.rss:
                laws.append(self.pool.add_fit(round_numbers(limit, self._solver)))
        # The residuals of a partial law are not noise, so its standard errors are too small.
        inflation = self.sample.row_count / _COARSE_ROUNDING_ROW_COUNT
        if inflation > 2 and not fit.is_exact and fit.program.is_free[fit.program.term_count :].any():
            laws.append(self.pool.add_fit(round_numbers(fit, self._solver, inflation)))
        return min(filter(None, laws), key=lambda law: law.score, default=None)

    def _release_and_round(self, fit: Fit) -> Law | None:
        """Let every monomial take any real powers of `inputs`, then round them."""
        if fit.is_exact:
            return None
        released = self._solver.fit_terms(self._release_if_possible(fit.terms, self.inputs), self.sample, 20)
        added_count = int(released.program.is_free.sum() - fit.program.is_free.sum())
        if self.sample.row_count * math.log(fit.rss / released.rss) > 5 + added_count:
            return self._add_rounded(released)
        return None

    def _release_if_possible(self, terms: Terms, inputs: list[int]) -> Terms:
        for released_inputs in (inputs, []):
            if self._has_spare_rows(released := release_law(terms, self.sample.domain, released_inputs)):
                return released
        return terms

    def _has_spare_rows(self, terms: Terms) -> bool:
        return 2 * measure_structure(terms, 1)[1] <= self.sample.row_count
