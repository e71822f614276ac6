"""The schedule of a search: a quick stage, then wider ones for as long as a law looks within reach."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from gmdh_engine.laws.arguments import collect_subexpressions, find_curved_monomials
from gmdh_engine.laws.dictionary import Dictionary
from gmdh_engine.laws.grammar import Terms, list_inputs
from gmdh_engine.laws.noise import NoiseModel, estimate_noise
from gmdh_engine.laws.pursuit import Pursuit
from gmdh_engine.laws.sample import Sample
from gmdh_engine.laws.search import Beam, BeamSearch
from gmdh_engine.laws.solver import Solver

_PROBE_ROW_COUNT = 300
_MAX_WORK = 1.5e6
_MAX_QUICK_WORK = 9.5e5
# The work that a search may use, by the fraction of the variance that its best law leaves unexplained.
_UNEXPLAINED_FRACTIONS = (0.003, 0.02, 0.06, 0.15, 0.4)
_WORK_LIMITS = (_MAX_WORK, 6e5, 2.5e5, 1.2e5, 6e4)
# Below this unexplained fraction, the inputs that no leading law uses are left out of the dictionary.
_SETTLED_FRACTION = 0.02
# Rows are weighted only if a law explains most of the variance, and again only after a change this large.
_MAX_WEIGHTED_FRACTION = 0.15
_MIN_WEIGHT_CHANGE = 0.3
_TOP_LAW_COUNT = 5
# These limits are suspended for the first extension, unless more than this fraction is unexplained,
# and for as long as each level multiplies the RSS by less than this ratio.
_MAX_EXTENDED_FRACTION = 0.7
_IMPROVING_RATIO = 0.6
_MAX_TRANSFERRED_COUNT = 10


@dataclass(frozen=True)
class _Stage:
    """A stage ends after `max_idle_levels` levels without gain, or at `work_fraction` of the work.

    `seed_width` and `seed_family_count` configure `Pursuit`; a width of 0 means no seeds.
    """

    row_count: int
    dictionary_size: int
    seed_width: int
    seed_family_count: int
    beam: Beam
    replaces_parts: bool
    max_idle_levels: int
    work_fraction: float


_STAGES = (
    _Stage(160, 1000, 4, 2, Beam(2, 8, 2), False, 1, 0.13),
    _Stage(160, 200, 3, 6, Beam(2, 10, 4), True, 1, 0.35),
    _Stage(160, 3000, 9, 3, Beam(4, 12, 3), True, 1, 0.7),
    _Stage(160, 200, 3, 6, Beam(4, 12, 3), True, 2, 1.0),
)
_FINAL_STAGE = _Stage(1500, 150, 0, 0, Beam(1, 8, 2), False, 1, 1.3)


def build_probe(sample: Sample) -> Sample:
    """Return the points at which laws are checked for poles: extreme rows, others, and points between."""
    X = sample.X
    rows = np.r_[
        X.argmin(axis=0),
        X.argmax(axis=0),
        sample.y.argmin(),
        sample.y.argmax(),
        : min(len(X), _PROBE_ROW_COUNT),
    ]
    first, second = np.resize(rows, _PROBE_ROW_COUNT), np.resize(np.roll(rows, 1), _PROBE_ROW_COUNT)
    between = X[first] + np.linspace(0, 1, _PROBE_ROW_COUNT)[:, None] * (X[second] - X[first])
    between = np.where(sample.domain.is_binary, X[first], between)
    y = sample.y[np.r_[rows, first]]
    return Sample(np.vstack([X[rows], between]), y, np.ones(len(y)), sample.domain)


class Schedule:
    """Searches on the leading rows of the shuffled `sample`. Unless `is_thorough`, it gives up early."""

    def __init__(self, sample: Sample, solver: Solver, is_thorough: bool) -> None:
        self._sample, self._solver = sample, solver
        # A class indicator follows no law.
        self._is_indicator = len(np.unique(sample.y)) <= 2
        self._is_thorough = is_thorough
        self._probe = build_probe(sample)
        self._is_improving = False
        self.noise_model: NoiseModel | None = None
        self._search = BeamSearch(sample.select_rows(slice(_STAGES[0].row_count)), self._probe, solver)

    def iter_levels(self) -> Iterator[BeamSearch]:
        """Yield the search after each level."""
        yield self._search
        idle_count = 0
        for stage in _STAGES:
            max_idle_count = 1 if self._search.pool.is_short and not self._is_thorough else 2
            if idle_count >= max_idle_count or not self._has_work_left(stage):
                continue
            score = self._search.pool.best.score
            yield from self._run_stage(stage)
            idle_count = idle_count + 1 if self._search.pool.best.score > score - 1 else 0
            if self._update_noise_model():
                idle_count = 0
                yield self._search
        if self._sample.row_count > self._search.sample.row_count and self._has_work_left(_FINAL_STAGE):
            self._change_sample(self._sample.select_rows(slice(_FINAL_STAGE.row_count)))
            yield self._search
            if self._has_work_left(_FINAL_STAGE):
                yield from self._run_stage(_FINAL_STAGE)

    def _update_noise_model(self) -> bool:
        """Estimate `noise_model` again, and return whether the search has moved to the new weights."""
        search, pool = self._search, self._search.pool
        baselines = search.add_baselines()
        if pool.best.is_exact or search.unexplained_fraction > _MAX_WEIGHTED_FRACTION:
            return False
        sample = self._sample.select_rows(slice(search.sample.row_count))
        laws = dict.fromkeys(
            (pool.best.terms, pool.rank_laws(24)[0].terms, pool.rank_laws(6)[0].terms, baselines[1])
        )
        model = estimate_noise(laws, sample, self._solver)
        weighted = model.reweight_sample(sample) if model else sample
        log_ratios = np.log(weighted.root_weights / search.sample.root_weights)
        if log_ratios.std() < _MIN_WEIGHT_CHANGE and np.abs(log_ratios).max() < 1:
            return False
        self.noise_model = model
        self._change_sample(sample, *([model.terms] if model else []))
        return True

    def _change_sample(self, sample: Sample, *extra_laws: Terms) -> None:
        """Continue on `sample`, weighted by `noise_model`, from the leading laws so far."""
        pool = self._search.pool
        laws = (
            pool.best,
            *pool.rank_laws(_STAGES[0].row_count)[:_TOP_LAW_COUNT],
            *pool.list_front()[:_MAX_TRANSFERRED_COUNT],
        )
        search = BeamSearch(
            self.noise_model.reweight_sample(sample) if self.noise_model else sample,
            self._probe,
            self._solver,
        )
        search.add_laws(dict.fromkeys((*extra_laws, *(law.terms for law in laws))))
        self._search = search

    def _run_stage(self, stage: _Stage) -> Iterator[BeamSearch]:
        search = self._search
        dictionary = self._build_dictionary(stage)
        search.reset_parents()
        if stage.seed_width:
            pursuit = Pursuit(self._solver, stage.seed_width, stage.seed_family_count)
            search.add_seeds(dictionary, pursuit, stage.beam.finalist_count)
            yield search
        self._is_improving = stage is _STAGES[0] and search.unexplained_fraction < _MAX_EXTENDED_FRACTION
        idle_count = 0
        while idle_count < stage.max_idle_levels and self._has_work_left(stage):
            score, rss = search.pool.best.score, search.pool.best.rss
            if stage.replaces_parts:
                search.replace_parts(dictionary, stage.beam)
            for rank in range(stage.beam.parent_count):
                if self._has_work_left(stage):
                    search.extend_parent(rank, dictionary, stage.beam)
                    self._is_improving = search.pool.best.rss < _IMPROVING_RATIO * rss
            idle_count = idle_count + 1 if search.pool.best.score > score - 1 else 0
            yield search

    def _build_dictionary(self, stage: _Stage) -> Dictionary:
        search = self._search
        top_laws = [law.terms for law in (*search.pool.rank_laws(16)[:_TOP_LAW_COUNT], search.pool.best)]
        if search.unexplained_fraction < _SETTLED_FRACTION and stage.seed_width:
            search.inputs = (
                sorted({index for terms in top_laws for index in list_inputs(terms)}) or search.inputs
            )
        learned = find_curved_monomials(search.sample) + collect_subexpressions(
            top_laws, search.sample.domain
        )
        dictionary = Dictionary(
            search.sample,
            search.inputs,
            stage.dictionary_size,
            list(dict.fromkeys(learned)),
            self._solver.monitor,
        )
        self._solver.work += 3000 + 5e-3 * dictionary.element_count
        return dictionary

    def _has_work_left(self, stage: _Stage) -> bool:
        search, limit = self._search, stage.work_fraction * _MAX_WORK
        if not self._is_thorough:
            limit = min(limit, _MAX_QUICK_WORK * max(stage.work_fraction, 1))
        if self._is_indicator:
            limit = _WORK_LIMITS[-1]
        elif not (self._is_thorough or self._is_improving):
            limit = min(
                limit, float(np.interp(search.unexplained_fraction, _UNEXPLAINED_FRACTIONS, _WORK_LIMITS))
            )
        return self._solver.work < limit and not search.pool.is_solved
