"""MIA and RIA: polynomial networks that add a layer of bivariate polynomials at each level."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from gmdh_engine.errors import CancelledError, OptionError
from gmdh_engine.gmdh.base import BeamMethod, declare_k_best_option
from gmdh_engine.gmdh.criteria import DataSplit, Sequential, describe_criterion
from gmdh_engine.gmdh.level_search import Gain, LevelGenerator, StoppingRule, report_level_progress
from gmdh_engine.gmdh.linear.multi import Multi
from gmdh_engine.gmdh.multilayer.layers import (
    Layer,
    compute_max_qr_pairs,
    enumerate_pairs,
    make_nodes,
    refit_network,
)
from gmdh_engine.gmdh.multilayer.network import NetworkModel, NodeStore
from gmdh_engine.gmdh.multilayer.pairs import PairFitter, Pairs
from gmdh_engine.gmdh.multilayer.signals import ChunkedData, Signals
from gmdh_engine.gmdh.subset_levels import SubsetLevelGenerator
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.linalg.qr import estimate_factorization_seconds
from gmdh_engine.method import CostEstimate
from gmdh_engine.models import Model
from gmdh_engine.monitor import Monitor
from gmdh_engine.options import declare_option
from gmdh_engine.problem import Problem
from gmdh_engine.result import Candidate, Level
from gmdh_engine.shared_options import describe_long_runtime

POLYNOMIALS = {
    "linear": make_text("Straight: u, v"),
    "linear_cov": make_text("With the product: u, v, uv"),
    "quadratic": make_text("Quadratic: u, v, uv, u², v²"),
}
_TERM_COUNTS = {"linear": 2, "linear_cov": 3, "quadratic": 5}
MAX_INPUTS = 4000
_MAX_LAYERS = 100
_MAX_AUTOMATIC_LAYERS = 30
# Below this fraction of y's sum of squares, rounding errors determine the ranking of pairs.
_MIN_RELATIVE_SCORE = 1e-15
# With many rows a far smaller gain is significant, but does not justify another layer in the formula.
_MIN_RELATIVE_GAIN = 0.002
# A cancelled search is still refitted if node count times row count is below this.
_MAX_UNINTERRUPTIBLE_REFIT_ROWS = 1_500_000
_NODE_OVERHEAD_ROWS = 20_000


@dataclass(frozen=True)
class Multilayer(BeamMethod):
    pairs_outputs: ClassVar[bool]  # If False, outputs are paired with the inputs, not with each other.

    max_terms: int | None = declare_option(
        None,
        make_text("Most layers"),
        make_text("The largest number of layers that a network may have."),
        low=1,
        high=_MAX_LAYERS,
    )
    polynomial: str = declare_option(
        "quadratic",
        make_text("Polynomial"),
        make_text("The terms that each node makes from its two sources, u and v."),
        choices=POLYNOMIALS,
        advanced=False,
    )
    clip: bool = declare_option(
        True,
        make_text("Keep nodes in range"),
        make_text("Keeps each node near the range of the data, so that an odd row gives no wild answer."),
        advanced=True,
    )

    @property
    def max_level(self) -> int:
        return self.max_terms or (_MAX_AUTOMATIC_LAYERS if self.limit is None else _MAX_LAYERS)

    def create_level_generator(
        self, problem: Problem, data_split: DataSplit, rule: StoppingRule, monitor: Monitor
    ) -> LevelGenerator:
        if problem.column_count > MAX_INPUTS:
            raise OptionError(
                "too_many_inputs",
                make_text("A network can be built from at most {most} inputs. Use MULTI.", most=MAX_INPUTS),
            )
        return _NetworkLevelGenerator(self, problem, data_split, rule, monitor)

    def estimate(self, row_count: int, column_count: int) -> CostEstimate:
        first_pair_count = max(1, math.comb(column_count, 2))
        source_count = self.k_best if self.pairs_outputs else column_count
        later_pair_count = math.comb(self.k_best, 2) if self.pairs_outputs else self.k_best * column_count
        layer_count = self.max_level

        def estimate_layer_seconds(signal_count: int, pair_count: int) -> float:
            gram_seconds = self.fit_count * pair_count * 1e-6 + row_count * (
                signal_count * 5e-9 + pair_count * 1e-9
            )
            qr_seconds = min(pair_count, compute_max_qr_pairs(row_count)) * (row_count + 200) * 2e-8
            return 2e-3 + gram_seconds + qr_seconds + self.k_best * row_count * 2e-8

        seconds = estimate_factorization_seconds(row_count, column_count) + estimate_layer_seconds(
            column_count, first_pair_count
        )
        seconds += layer_count * estimate_layer_seconds(source_count, later_pair_count)
        return CostEstimate(
            first_pair_count + (layer_count - 1) * later_pair_count,
            seconds,
            is_upper_bound=True,
            warning=describe_long_runtime(seconds),
        )

    def get_axis_labels(self) -> tuple[TranslatableText, TranslatableText]:
        return make_text("Selection row (layers in the network)"), describe_criterion(self.criterion)

    def build_model(self, problem: Problem, candidate: Candidate) -> Model:
        if not isinstance(candidate.model, NetworkModel):
            return super().build_model(problem, candidate)
        return refit_network(candidate.model, problem, Monitor()) if self.refit else candidate.model


@dataclass(frozen=True)
class Mia(Multilayer):
    key = "mia"
    title = make_text("Layered network (MIA)")
    summary = make_text(
        "Builds layers of small polynomials, each from two of the layer before. For curved effects."
    )
    pairs_outputs = True

    k_best: int = declare_k_best_option(10, low=3)


@dataclass(frozen=True)
class Ria(Multilayer):
    key = "ria"
    title = make_text("Chain of polynomials (RIA)")
    summary = make_text(
        "Refines the model with one input at a time, by small polynomials. For curved effects."
    )
    pairs_outputs = False

    k_best: int = declare_k_best_option(3)


class _NetworkLevelGenerator:
    def __init__(
        self,
        method: Multilayer,
        problem: Problem,
        data_split: DataSplit,
        rule: StoppingRule,
        monitor: Monitor,
    ) -> None:
        self._method, self._problem, self._data_split, self._monitor = method, problem, data_split, monitor
        self._linear = SubsetLevelGenerator(method, problem, data_split, rule, monitor)
        columns = self._linear.columns
        self.exact = False
        self.notes: list[TranslatableText] = list(columns.notes)
        term_count = _TERM_COUNTS[method.polynomial]
        if term_count > 2 and columns.fixed_count + term_count >= data_split.min_train_row_count:
            term_count = 2
            self.notes.append(make_text("There are too few rows for curves, so the nodes are straight."))
        data = ChunkedData(problem, data_split.rows_by_part, columns.forced, monitor)
        self._fitter = PairFitter(data, term_count)
        self._inputs = data.load_inputs(sorted([*columns.forced, *columns.free]))
        self._noise_floor = (
            max(float(columns.noise_floors.max() * 10) ** 2, _MIN_RELATIVE_SCORE) * self._linear.score_scale
        )
        self._nodes = NodeStore()
        self._candidate_count = 0

    def build_baseline(self) -> Level:
        level = self._linear.build_baseline()
        if self._linear.rule.uses_size_penalty:
            # A node spends five coefficients on two terms, so on few rows a plain sum is often better.
            result = Multi(
                max_terms=self._method.max_terms and 2 * self._method.max_terms, keep=self._method.keep
            ).search(self._problem, self._monitor.make_silent())
            level = result.levels[result.chosen[0]] if result.chosen else level
        return Level(0, level.quality, level.models, level.candidate_count)

    def iter_levels(self) -> Iterator[Level]:
        first = second = self._inputs
        for layer in range(1, self._method.max_level + 1) if len(first) else ():
            level, outputs = self._build_level(layer, enumerate_pairs(first, second))
            yield level
            second = outputs[: self._method.k_best]
            if self._method.pairs_outputs:
                first = second
                if len(first) < 2:
                    return

    def _build_level(self, layer_number: int, pairs: Pairs) -> tuple[Level, Signals]:
        method, data_split = self._method, self._data_split

        def report_progress(scored_count: int) -> None:
            report_level_progress(
                self._monitor, layer_number, scored_count / len(pairs), self._candidate_count + scored_count
            )

        criteria = [criterion for criterion in (data_split.screening, data_split.ranking) if criterion]
        layer = Layer(self._fitter, pairs, criteria, data_split.train_parts, report_progress)
        self._candidate_count += len(pairs)
        candidate_indices = np.arange(len(pairs))
        if isinstance(method.criterion, Sequential):
            candidate_indices = np.sort(method.criterion.select_shortlist(layer.scores[0], method.k_best))
        best, scores, vectors = layer.select_best(candidate_indices, method.k_best)
        start = len(self._nodes)
        clip = method.clip and self._fitter.term_count > 2
        nodes, outputs = make_nodes(self._fitter, best, vectors, layer_number, clip, start)
        for node in nodes:
            self._nodes.add(node)
        if (rule := self._linear.rule).uses_size_penalty:
            size = self._nodes.build_network(start).size
            scores = scores * rule.compute_size_factor(size, 0, constructed_count=size)
        models = [
            self._build_candidate(start + index, score) if index < method.keep else Candidate((), score)
            for index, score in enumerate(scores.tolist())
        ]
        return method.build_level(layer_number, models, len(pairs)), outputs

    def _build_candidate(self, output_index: int, score: float) -> Candidate:
        network = self._nodes.build_network(output_index)
        if score <= self._noise_floor:
            network = network.remove_limits()  # An exact fit also holds outside the data range.
        return Candidate(self._nodes.get_inputs(output_index), score, model=network)

    def has_predictive_inputs(self) -> bool:
        if not len(self._inputs):
            return False
        if self._linear.has_predictive_inputs():
            return True
        data_split, pairs = self._data_split, enumerate_pairs(self._inputs, self._inputs)
        layer = Layer(
            self._fitter, pairs, [data_split.validation], data_split.train_parts, lambda scored_count: None
        )
        baseline = self._linear.create_scorer(data_split.validation).baseline_score * self._linear.score_scale
        return self._linear.rule.is_score_gain_significant(baseline, float(layer.scores.min()), 2)

    def measure_gain(self, earlier: Level, later: Level) -> Gain:
        rule, before = self._linear.rule, earlier.quality
        if earlier.size:
            threshold = min(rule.compute_score_threshold(before), before * (1 - _MIN_RELATIVE_GAIN))
        else:  # The first layer chooses two inputs at once.
            threshold = rule.compute_score_threshold(before, 2)
            if later.quality > threshold and self._linear.has_predictive_inputs():
                threshold = before
        return Gain(before, later.quality, threshold)

    def has_lookahead_gain(self, accepted: Level, current: Level) -> bool:
        rule, network = self._linear.rule, current.models[0].model
        return (
            rule.uses_size_penalty
            and network is not None
            and network.size + self._fitter.term_count + 2 < rule.row_count
        )

    def is_perfect(self, candidate: Candidate) -> bool:
        return candidate.score <= (self._noise_floor if self._data_split.ranking.error_weights else 0)

    def build_preview_model(self, candidate: Candidate) -> Model:
        return candidate.model or self._linear.build_preview_model(candidate)

    def build_model(self, candidate: Candidate) -> Model:
        if candidate.model is None:
            return self._linear.build_model(candidate)
        if self._method.refit and isinstance(candidate.model, NetworkModel):
            is_fast = (
                len(candidate.model.nodes) * (self._problem.row_count + _NODE_OVERHEAD_ROWS)
                < _MAX_UNINTERRUPTIBLE_REFIT_ROWS
            )
            try:
                return refit_network(candidate.model, self._problem, Monitor() if is_fast else self._monitor)
            except CancelledError:
                self.notes.append(make_text("The coefficients come from the learning rows only."))
        return candidate.model
