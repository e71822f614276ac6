"""The history of a search: the criterion value of each level, and the reason for termination."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from gmdh_desktop.common.elements import GREEN, GREY, ORANGE, Chart, Layer, ReportTable
from gmdh_desktop.config import RunConfig
from gmdh_desktop.reports.levels import build_gain_table
from gmdh_desktop.reports.size_scores import build_score_curves, build_score_table
from gmdh_desktop.workflow.forecast import uses_model_averaging
from gmdh_desktop.workflow.result import RunResult
from gmdh_engine.classification import get_classification_axis_labels
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.result import Level
from gmdh_engine.timeseries import AXIS_LABELS

MANUAL_SELECTION_NOTE = make_text("You chose this model in place of the search's own.")
_MAX_POINTS = 1_500
_MAX_POINTS_PER_LEVEL = 10
_MAX_MARKED_LEVELS = 60
# A linear axis would flatten the end of a curve that falls by more than this factor.
_MIN_LOG_AXIS_RATIO = 40


@dataclass(frozen=True)
class SearchHistory:
    """The levels of a running or finished search. `axis_labels` name a level's size and quality.

    `rule_sentences` define the quality E and its limit, and are empty unless the levels are GMDH's.
    `target_label` names the quantity whose squared errors the scores sum.
    """

    levels: Sequence[Level]
    axis_labels: tuple[str, str]
    chosen: tuple[int, int] | None = None
    rule_sentences: tuple[str, ...] = ()
    target_label: str = ""

    @property
    def is_higher_better(self) -> bool:
        return bool(self.levels) and all(level.quality == level.scores.get("adj_r2") for level in self.levels)

    @property
    def candidate_indices(self) -> list[tuple[int, int]]:
        """Each candidate's (level, rank). The list index is its key in charts and its row in tables."""
        return [(index, rank) for index, level in enumerate(self.levels) for rank in range(len(level.models))]


def build_live_history(setup: RunConfig, levels: Sequence[Level]) -> SearchHistory:
    rule_sentences: tuple[str, ...] = ()
    if uses_model_averaging(setup):
        size_label, quality_label = AXIS_LABELS
    elif setup.task == "class" and not setup.method.supports_classification:
        size_label, quality_label = get_classification_axis_labels()
    else:
        size_label, quality_label = setup.method.get_axis_labels()
        rule_sentences = tuple(map(str, setup.method.describe_stopping_rule()))
    # A forecast searches a transformed series, whose units are not the target's.
    target_label = f"ln({setup.target})" if setup.preparation.log_target else setup.target
    return SearchHistory(
        # A search may report a size again once it has found better models of it.
        tuple({level.size: level for level in levels}.values()),
        (str(size_label), str(quality_label)),
        rule_sentences=rule_sentences,
        target_label=target_label if setup.task == "number" else "",
    )


def build_search_history(run_result: RunResult) -> SearchHistory:
    result, search = run_result.result, build_live_history(run_result.setup, ())
    size_label, quality_label = search.axis_labels
    quality_label = str(run_result.setup.method.describe_quality(result) or quality_label)
    return replace(
        search, levels=result.levels, axis_labels=(size_label, quality_label), chosen=result.chosen
    )


def build_search_charts(search: SearchHistory) -> dict[str, Chart]:
    """Return the search chart and, if its scores are squared errors, the same in the target's units."""
    chart = build_search_chart(search)
    error_count = search.levels[0].error_count if search.levels else None
    if not error_count or not search.target_label:
        return {"search": chart}
    layers = tuple(
        replace(
            layer,
            y=np.sqrt(np.maximum(layer.y, 0) / error_count),
            label=_describe_direction(False) if layer.kind == "line" else layer.label,
        )
        for layer in chart.layers
    )
    rescaled_chart = replace(
        chart,
        title=tr("Search in the target's units"),
        y_label=tr("Criterion as RMSE of “{target}”", target=search.target_label),
        layers=layers,
        y_log=_needs_log_axis(layers),
    )
    return {"search": chart, "target units": rescaled_chart}


def build_search_chart(search: SearchHistory) -> Chart:
    levels = search.levels
    sizes = np.array([level.size for level in levels], dtype=np.float64)
    qualities = np.array([level.quality for level in levels], dtype=np.float64)
    points_per_level = min(max(_MAX_POINTS // max(len(levels), 1), 1), _MAX_POINTS_PER_LEVEL)
    has_candidates = bool(levels and levels[0].models)  # Bagging's levels add members and have no candidates.
    points = [
        (levels[index].size, levels[index].models[rank].score, key)
        for key, (index, rank) in enumerate(search.candidate_indices)
        if has_candidates and rank < points_per_level
    ]
    x, scores, keys = np.array(points, dtype=np.float64).reshape(-1, 3).T
    line_label = (
        tr("E (lower is better)") if search.rule_sentences else _describe_direction(search.is_higher_better)
    )
    layers = [
        Layer("points", x, scores, tr("Candidates"), GREY, keys=keys.astype(np.intp)),
        Layer(
            "line", np.sort(sizes), qualities[np.argsort(sizes, kind="stable")], line_label * has_candidates
        ),
    ]
    if len(levels) <= _MAX_MARKED_LEVELS:
        layers.append(Layer("points", sizes, qualities))
    if search.chosen is not None:
        level = levels[search.chosen[0]]
        point = np.array([[level.size], [level.models[search.chosen[1]].score]], dtype=np.float64)
        layers.append(Layer("star", point[0], point[1], tr("Chosen model"), ORANGE))
    title = tr("Course of the search")
    return Chart(title, *search.axis_labels, tuple(layers), x_integer=True, y_log=_needs_log_axis(layers))


def _needs_log_axis(layers: Sequence[Layer]) -> bool:
    values = np.concatenate([layer.y for layer in layers])
    return bool(len(values) and 0 < _MIN_LOG_AXIS_RATIO * values.min() < values.max())


def _describe_direction(is_higher_better: bool) -> str:
    return tr("Higher is better") if is_higher_better else tr("Lower is better")


def build_score_charts(search: SearchHistory) -> dict[str, Chart]:
    """Return a chart of each score of a subset method against model size, with its own best size starred."""
    sizes = np.array([level.size for level in search.levels], dtype=np.float64)
    keys = np.flatnonzero([rank == 0 for _, rank in search.candidate_indices])
    charts = {}
    for name, curve in build_score_curves(search.levels).items():
        values, best = curve.values, [curve.best_index]
        layers = [
            Layer("line", sizes, values, _describe_direction(curve.is_higher_better)),
            Layer("points", sizes, values, keys=keys),
        ]
        if (errors := curve.standard_errors) is not None:
            layers.insert(
                0, Layer("whiskers", sizes, values - errors, tr("One standard error"), GREY, values + errors)
            )
        layers.append(Layer("star", sizes[best], values[best], tr("Best by this score"), GREEN))
        if search.chosen is not None:
            chosen = [search.chosen[0]]
            layers.append(Layer("squares", sizes[chosen], values[chosen], tr("Chosen model"), ORANGE))
        charts[name] = Chart(curve.title, search.axis_labels[0], tr("Score"), tuple(layers), x_integer=True)
    return charts


def build_levels_table(run_result: RunResult) -> ReportTable:
    return build_history_table(build_search_history(run_result))


def build_history_table(search: SearchHistory) -> ReportTable:
    """Return a table with one row for each of `search.levels`."""
    return build_score_table(search.levels, search.axis_labels[0]) or build_gain_table(
        search.levels, search.axis_labels, search.rule_sentences
    )


def describe_termination(run_result: RunResult) -> str:
    """Describe why the search stopped and whether it was exact."""
    result = run_result.result
    sentences = [str(result.reason)]
    if run_result.is_manually_selected:
        sentences = [str(MANUAL_SELECTION_NOTE)]
    is_average = run_result.setup.method.averages_models or uses_model_averaging(run_result.setup)
    if len(result.levels) > 1 and not is_average:
        exact_message = tr("Exact: in the steps shown, no candidate that could win was skipped.")
        sentences.append(exact_message if result.exact else tr("Not exact: a better model may exist."))
    return " ".join(sentences)
