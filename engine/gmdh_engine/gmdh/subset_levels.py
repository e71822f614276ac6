"""Levels whose candidates are column subsets: the base of COMBI and MULTI, and the baseline of MIA
and RIA.
"""

import math
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import chain

import numpy as np

from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.gmdh.base import GmdhMethod
from gmdh_engine.gmdh.columns import ReducedColumns
from gmdh_engine.gmdh.criteria import CriterionDefinition, DataSplit, Sequential
from gmdh_engine.gmdh.level_search import Gain, StoppingRule, report_level_progress
from gmdh_engine.gmdh.neighbors import score_extensions
from gmdh_engine.gmdh.scoring import MIN_PIVOT, SubsetScorer
from gmdh_engine.gmdh.top_subsets import Terms, TopSubsets
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.linalg.collinearity import describe_excluded_columns
from gmdh_engine.models import LinearModel, Model
from gmdh_engine.monitor import Monitor
from gmdh_engine.problem import Problem
from gmdh_engine.result import Candidate, Level

# Terms such as a square often improve the fit only together with a few others.
_LOOKAHEAD_TERMS = 4
# The far lookahead skips one size for every this many terms, as each subset costs a QR factorization.
_CONSECUTIVE_LOOKAHEAD_SIZE = 25


class SubsetProgress:
    """Counts the subsets of finished levels and reports progress.

    It has no reference to its generator, as a reference cycle would keep the data alive after the search.
    """

    def __init__(self, columns: ReducedColumns) -> None:
        self._columns = columns
        self.finished_count = 0

    def report(self, size: int, covered_count: int) -> None:
        """Report that `covered_count` of the subsets of `size` are scored or pruned."""
        columns = self._columns
        fraction = covered_count / math.comb(len(columns.free), size) if covered_count else None
        report_level_progress(
            columns.monitor, size + len(columns.forced), fraction, self.finished_count + covered_count
        )


class SubsetLevelGenerator:
    """In this class a *size* counts free columns only, and a subset holds indices into the free columns."""

    # Extending a few subsets needs few cross-products, so above this width they are computed on demand.
    max_dense_columns = 250

    def __init__(
        self,
        method: GmdhMethod,
        problem: Problem,
        data_split: DataSplit,
        rule: StoppingRule,
        monitor: Monitor,
    ) -> None:
        self.method, self.data_split, self.rule, self.monitor = method, data_split, rule, monitor
        self._problem = problem
        self.columns = ReducedColumns(problem, data_split, monitor)
        self.scorer = self.create_scorer(data_split.ranking)
        self.screener = self.create_scorer(data_split.screening) if data_split.screening else None
        self.exact = True
        self.notes: list[TranslatableText] = list(self.columns.notes)
        self.score_scale = float(self.columns.scales[-1]) ** 2
        self._best_subsets: dict[int, Terms] = {}
        self._lookahead_subset: Terms = ()
        self._max_noise_floor = float(self.columns.noise_floors.sum()) ** 2 * self.score_scale
        self._compute_rss = cache(self.columns.compute_rss)
        self.progress = SubsetProgress(self.columns)

        # A model that interpolates the training rows is uninformative, so by default leave one degree of
        # freedom.
        size_limit_by_rows = data_split.min_train_row_count
        if rule.uses_size_penalty:
            size_limit_by_rows = min(size_limit_by_rows, round(rule.row_count))
        size_limit_by_rows -= self.columns.fixed_count
        size_limit_by_rows -= rule.limit is None and size_limit_by_rows > 1
        if rule.uses_size_penalty and size_limit_by_rows < self.scorer.free_count:
            # Among more columns than rows, some large subset always fits almost exactly.
            size_limit_by_rows = min(size_limit_by_rows, max((size_limit_by_rows + 1) // 2, 1))
        size_limit_by_option = (method.max_terms or problem.column_count) - len(self.columns.forced)
        self.max_size = max(0, min(self.scorer.free_count, size_limit_by_rows, size_limit_by_option))
        if size_limit_by_rows < min(self.scorer.free_count, size_limit_by_option):
            self.notes.append(
                make_text(
                    "There are too few rows to use every input, so models were limited to size {size}.",
                    size=self.max_size + len(self.columns.forced),
                )
            )

    def create_scorer(self, criterion: CriterionDefinition) -> SubsetScorer:
        return SubsetScorer(self.columns, criterion, self.max_dense_columns)

    def iter_levels(self) -> Iterator[Level]:
        raise NotImplementedError

    def build_baseline(self) -> Level:
        return self.build_level([(self.scorer.baseline_score, ())], 1)

    def build_level(self, best: list[tuple[float, Terms]], candidate_count: int) -> Level:
        forced, free = self.columns.forced, self.columns.free
        self._best_subsets[len(forced) + len(best[0][1])] = best[0][1]
        self.progress.finished_count += candidate_count
        scale = self.score_scale * self.rule.compute_size_factor(len(best[0][1]), len(forced))
        models = [
            Candidate(tuple(sorted([*forced, *[free[index] for index in terms]])), score * scale)
            for score, terms in best
        ]
        return self.method.build_level(len(models[0].terms), models, candidate_count)

    def has_predictive_inputs(self) -> bool:
        return self._has_better_subset(self.create_scorer(self.data_split.validation), (), (), math.inf)

    def measure_gain(self, earlier: Level, later: Level) -> Gain:
        added_terms = later.size - earlier.size
        if not self.data_split.ranking.validation_parts:
            threshold = self.rule.compute_score_threshold(earlier.quality, added_terms)
            return Gain(earlier.quality, later.quality, threshold)
        before, after = (
            self._compute_rss(self._best_subsets[level.size]) * self.score_scale for level in (earlier, later)
        )
        return Gain(
            before, after, self.rule.compute_rss_threshold(before, added_terms, later.size), is_rss=True
        )

    def _is_rss_gain_significant(self, earlier: Terms, later: Terms) -> bool:
        added_terms, size = len(later) - len(earlier), len(later) + len(self.columns.forced)
        return self.rule.is_rss_gain_significant(
            self._compute_rss(earlier), self._compute_rss(later), added_terms, size
        )

    def has_lookahead_gain(self, accepted: Level, current: Level) -> bool:
        if self.rule.uses_size_penalty:  # No subset has a lower RSS than the fit on all columns.
            forced_count = len(self.columns.forced)
            factor = self.rule.compute_size_factor(current.size - forced_count + 1, forced_count)
            return self._min_rss * factor * self.score_scale < accepted.quality
        if not self.data_split.ranking.validation_parts:
            return False
        start, threshold = self._best_subsets[accepted.size], accepted.models[0].score / self.score_scale
        return self._has_better_subset(self.scorer, start, self._best_subsets[current.size], threshold)

    @cached_property
    def _min_rss(self) -> float:
        """A lower bound on the RSS of any subset, as a fraction of y's sum of squares."""
        width, height = self.columns.values.shape
        return self._compute_rss(tuple(range(self.scorer.free_count))) if height >= width else 0.0

    def _has_better_subset(
        self, scorer: SubsetScorer, accepted: Terms, terms: Terms, threshold: float
    ) -> bool:
        """Return whether a subset larger than `terms` scores below `threshold` and significantly beats
        `accepted`.
        """
        lookahead = chain(
            self._iter_near_subsets(scorer, accepted, terms),
            self._iter_far_subsets(scorer, accepted, len(terms)),
        )
        for score, larger in lookahead:
            if score < threshold and self._is_rss_gain_significant(accepted, larger):
                self._lookahead_subset = larger
                return True
        return False

    def _iter_near_subsets(
        self, scorer: SubsetScorer, accepted: Terms, terms: Terms
    ) -> Iterator[tuple[float, Terms]]:
        """Yield (score, subset) for greedy extensions of `terms` by a few columns."""
        while len(terms) < min(self.max_size, len(accepted) + _LOOKAHEAD_TERMS) and not self.monitor.stopped:
            parents = [terms]
            if len(terms) == len(accepted) + 1 and scorer.dense:
                # Two columns can be predictive only jointly, for example through their difference.
                ranked_columns = np.argsort(score_extensions(scorer, np.array([accepted], dtype=np.intp))[0])
                parent_count = min(
                    scorer.free_count - len(accepted), scorer.get_parent_batch_size(len(terms))
                )
                parents += [(*accepted, column) for column in ranked_columns[:parent_count].tolist()]
            scores = score_extensions(scorer, np.array(parents, dtype=np.intp))
            parent, column = divmod(int(scores.argmin()), scorer.free_count)
            if (score := scores[parent, column]) == math.inf:
                break
            terms = (*parents[parent], column)
            yield score, terms

    def _iter_far_subsets(
        self, scorer: SubsetScorer, accepted: Terms, size: int
    ) -> Iterator[tuple[float, Terms]]:
        """Yield (score, subset) above `size` from forward selection on all rows, if enough signal remains."""
        if not self._has_remaining_signal(accepted):
            return
        accepted_rss, forced_count = self._compute_rss(accepted), len(self.columns.forced)
        for rss, terms in _iter_forward_selection(self._gram, accepted):
            if len(terms) > self.max_size or self.monitor.stopped:
                return
            if len(terms) > size and self.rule.is_rss_gain_significant(
                accepted_rss, rss, len(terms) - len(accepted), len(terms) + forced_count
            ):
                size = len(terms) + len(terms) // _CONSECUTIVE_LOOKAHEAD_SIZE
                yield float(scorer.compute_qr_scores(np.array([terms]))[0]), terms

    @cached_property
    def _gram(self) -> Floats:
        """The products on all rows of the free columns and y, with the fixed columns projected out."""
        all_parts = self.data_split.all_parts
        residuals = self.columns.project_out_fixed(all_parts)[0][:, self.columns.get_row_indices(all_parts)]
        return np.asarray(residuals @ residuals.T)

    def _has_remaining_signal(self, accepted: Terms) -> bool:
        """Test the fit on all columns against `accepted`. It detects many small, individually insignificant
        effects.
        """
        free_count, size = self.scorer.free_count, self.scorer.free_count + len(self.columns.forced)
        if (
            not self.scorer.dense
            or self.max_size <= len(accepted) + _LOOKAHEAD_TERMS
            or size + 1 >= self.rule.row_count
        ):
            return False
        # An irrelevant term lowers the RSS by about one noise variance.
        equivalent_terms = _LOOKAHEAD_TERMS + (free_count - len(accepted)) / self.rule.term_penalty
        return self.rule.is_rss_gain_significant(
            self._compute_rss(accepted), self._compute_rss(tuple(range(free_count))), equivalent_terms, size
        )

    def add_lookahead_parent(self, parents: Ints) -> Ints:
        """Return `parents` with the prefix of the subset that the lookahead found."""
        size = parents.shape[1]
        if (
            len(self._lookahead_subset) <= size
            or (lookahead_parent := sorted(self._lookahead_subset[:size])) in parents.tolist()
        ):
            return parents
        return np.vstack([parents, lookahead_parent])

    def is_perfect(self, candidate: Candidate) -> bool:
        if not self.data_split.ranking.error_weights:
            return candidate.score == 0
        if candidate.score > self._max_noise_floor:
            return False
        noise_floors, index_by_column = self.columns.noise_floors, self.columns.index_by_column
        noise_floor = float(
            noise_floors[-1] + noise_floors[[index_by_column[term] for term in candidate.terms]].sum()
        )
        return candidate.score <= noise_floor**2 * self.score_scale

    def build_preview_model(self, candidate: Candidate) -> Model:
        return self._fit_candidate(candidate)

    def _fit_candidate(self, candidate: Candidate) -> LinearModel:
        fit = self.data_split.all_parts if self.method.refit else self.data_split.train_parts
        return self.columns.fit_model(candidate.terms, fit)

    def build_model(self, candidate: Candidate) -> Model:
        model = self._fit_candidate(candidate)
        if dropped := set(candidate.terms).difference(model.terms):  # Forced terms can depend on each other.
            column_count = self._problem.column_count
            retained = [column for column in range(column_count) if column not in dropped]
            self.notes += describe_excluded_columns(
                self._problem, np.zeros(column_count, dtype=np.bool_), retained
            )
        return model

    def extend_parents(
        self,
        parents: Ints,
        top_subsets: TopSubsets,
        keep_count: int,
        approximate_scores: Floats | None = None,
    ) -> int:
        """Submit every one-column extension of `parents` to `top_subsets`. Return the distinct candidate
        count.

        `keep_count` is the k of a sequential pair's shortlist. `approximate_scores` are the candidates'
        scores, if already computed.
        """
        free_count = self.scorer.free_count
        duplicates = _mask_duplicates(parents, free_count)

        def get_subsets(indices: Ints) -> Ints:
            return np.sort(np.column_stack([parents[indices // free_count], indices % free_count]), axis=1)

        def compute_scores(scorer: SubsetScorer, approximate_scores: Floats | None = None) -> Floats:
            """Return (parents * free,) scores; infinite for invalid candidates."""
            approximate_scores = (
                self._score_extensions(scorer, parents) if approximate_scores is None else approximate_scores
            )
            flat: Floats = (approximate_scores + duplicates).ravel()
            if scorer.nearly_collinear:
                ambiguous = np.flatnonzero((approximate_scores == np.inf) & (duplicates == 0))
                ambiguous = ambiguous[: scorer.get_qr_batch_size(parents.shape[1])]
                flat[ambiguous] = scorer.compute_qr_scores(get_subsets(ambiguous))
            return flat

        ranking = compute_scores(self.scorer, approximate_scores)
        if self.screener and isinstance(self.method.criterion, Sequential):
            shortlist = self.method.criterion.select_shortlist(compute_scores(self.screener), keep_count)
            ranking, all_scores = np.full(len(ranking), np.inf), ranking
            ranking[shortlist] = all_scores[shortlist]
        top_subsets.submit(ranking, get_subsets)
        return duplicates.size - int(np.count_nonzero(duplicates))

    def _score_extensions(self, scorer: SubsetScorer, parents: Ints) -> Floats:
        """Return (parents, free) scores; infinite for the parents not reached before cancellation."""
        scores = np.full((len(parents), scorer.free_count), np.inf)
        batch_size = scorer.get_parent_batch_size(parents.shape[1])
        for start in range(0, len(parents), batch_size):
            if start and self.monitor.stopped:
                break
            scores[start : start + batch_size] = score_extensions(scorer, parents[start : start + batch_size])
        return scores


def _iter_forward_selection(gram: Floats, start: Terms) -> Iterator[tuple[float, Terms]]:
    """Yield (RSS, subset) for `start` and its greedy extensions, by a pivoted Cholesky factorization."""
    factor, pivots, target_products = np.empty_like(gram), gram.diagonal().copy(), gram[-1].copy()
    terms: Terms = ()
    for step in range(len(gram) - 1):
        gains = np.where(pivots > MIN_PIVOT, target_products**2 / np.maximum(pivots, MIN_PIVOT), -1.0)[:-1]
        column = start[step] if step < len(start) else int(gains.argmax())
        if gains[column] < 0:
            return
        row = factor[step] = (gram[column] - factor[:step, column] @ factor[:step]) / pivots[column] ** 0.5
        pivots -= row**2
        target_products -= row * row[-1]
        pivots[column], terms = 0.0, (*terms, column)
        yield max(float(pivots[-1]), 0.0), terms


def _mask_duplicates(parents: Ints, free_count: int) -> Floats:
    """Return (parents, free): inf if the column is in the parent or duplicates an earlier
    extension, else 0.
    """
    membership = np.zeros((len(parents), free_count))
    membership[np.arange(len(parents))[:, None], parents] = 1.0
    siblings = np.tril(membership @ membership.T == parents.shape[1] - 1, -1)
    penalties: Floats = np.where(siblings @ membership + membership > 0, np.inf, 0.0)
    return penalties
