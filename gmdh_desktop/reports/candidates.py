"""The best candidates of each search level, as a table and as a map of their terms."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

import numpy as np

from gmdh_desktop.common.elements import (
    BLUE,
    ORANGE,
    Chart,
    Layer,
    ReportTable,
    drop_blank_columns,
    make_report_table,
)
from gmdh_desktop.formulas.text import format_expression_name, format_template
from gmdh_desktop.reports.search import SearchHistory, build_search_history
from gmdh_desktop.workflow.result import RunResult
from gmdh_desktop.workflow.run import Run
from gmdh_engine.fitting import choose
from gmdh_engine.formula import ParametricModel
from gmdh_engine.i18n import join_list, tr
from gmdh_engine.monitor import Monitor
from gmdh_engine.result import Candidate

_MAX_MAP_TERMS, _MAX_MAP_SIZES = 20, 30


class TermNameResolver:
    """Returns the names of a candidate's terms or, for a network, of its inputs."""

    def __init__(self, run_result: RunResult) -> None:
        self._run_result, self._column_names = run_result, run_result.term_names
        self._format_term = (
            cache(partial(format_expression_name, run_result.preprocessor))
            if isinstance(run_result, Run)
            else None
        )

    def __call__(self, candidate: Candidate) -> list[str]:
        terms = candidate.model.list_terms() if candidate.model else None
        if terms is None or self._format_term is None:
            return [self._column_names[term] for term in candidate.terms]
        return list(map(self._format_term, terms))

    def describe_candidate(self, candidate: Candidate) -> str:
        """Return the list of terms, or the equation of a law, because different laws share their inputs."""
        if isinstance(candidate.model, ParametricModel) and isinstance(self._run_result, Run):
            return format_template(self._run_result.preprocessor, candidate.model)
        return join_list(self(candidate)) or tr("(the constant alone)")


def build_candidates_table(run_result: RunResult) -> ReportTable:
    """Return a table with one row for each of the search's `candidate_indices`."""
    search, get_term_names = build_search_history(run_result), TermNameResolver(run_result)
    rows = []
    best_terms: list[str] | None = None
    for index, rank in search.candidate_indices:
        level = search.levels[index]
        terms = get_term_names(level.models[rank])
        reference = terms if best_terms is None else best_terms
        added, dropped = _format_difference(terms, reference), _format_difference(reference, terms)
        if rank == 0:
            best_terms = terms
        marker = "★" if (index, rank) == search.chosen else ""
        terms_text = get_term_names.describe_candidate(level.models[rank])
        rows.append((marker, level.size, rank + 1, level.models[rank].score, added, dropped, terms_text))
    difference_hint = tr("Compared with the best model of this selection row, or of the row before.")
    columns = {
        "★": tr("Chosen model"),
        tr("Step"): search.axis_labels[0],
        tr("Place"): tr("1 is the best model of its selection row."),
        tr("Criterion"): tr(
            "{criterion}. It chose the model, and is not its accuracy.", criterion=search.axis_labels[1]
        ),
        tr("Added"): difference_hint,
        tr("Dropped"): difference_hint,
        tr("Terms"): "",
    }
    title = tr("Best models of every selection row")
    return drop_blank_columns(make_report_table(title, list(columns), rows, hints=list(columns.values())))


def _format_difference(names: list[str], other_names: list[str]) -> str:
    excluded = set(other_names)
    return join_list(name for name in names if name not in excluded)


def build_candidate_preview(run: Run, level: int, rank: int, monitor: Monitor) -> Run:
    """Return `run` with the model of candidate (`level`, `rank`), without statistics or validation."""
    result = choose(run.build_problem(monitor), run.setup.method, run.result, level, rank)
    return replace(run, result=result, statistics=None, accuracy=None)


def describe_best_classifier(search: SearchHistory, column_names: Sequence[str]) -> str:
    """Name the inputs of the best classifier of a running search. Its coefficients are not yet final."""
    candidates = [level.models[0] for level in search.levels if level.models]
    if not candidates:
        return ""
    best = min(candidates, key=lambda candidate: candidate.score)
    names = [column_names[term] for term in best.terms]
    return tr("The best model so far uses: {terms}.", terms=names or tr("(the constant alone)"))


def build_term_map(run_result: RunResult) -> Chart | None:
    """Return a chart of the terms in the best model of each size, with the most frequent term at the top."""
    search, get_term_names = build_search_history(run_result), TermNameResolver(run_result)
    nonempty_levels = [index for index, level in enumerate(search.levels) if level.models]
    selected_level = search.chosen[0] if search.chosen else 0
    nearest_levels = sorted(nonempty_levels, key=lambda index: abs(index - selected_level))[:_MAX_MAP_SIZES]
    visible_levels = sorted(nearest_levels, key=lambda index: search.levels[index].size)
    terms_by_level = {index: get_term_names(search.levels[index].models[0]) for index in visible_levels}
    if search.chosen is not None:
        terms_by_level[selected_level] = get_term_names(
            search.levels[selected_level].models[search.chosen[1]]
        )
    counts = Counter(name for terms in terms_by_level.values() for name in terms)
    if len(visible_levels) < 2 or not counts:
        return None
    ticks = tuple(name for name, _ in reversed(counts.most_common(_MAX_MAP_TERMS)))

    def make_square_layer(indices: list[int], label: str, colour: str) -> Layer:
        cells = [
            (visible_levels.index(i), ticks.index(name))
            for i in indices
            for name in terms_by_level[i]
            if name in ticks
        ]
        x, y = np.array(cells, dtype=np.float64).reshape(-1, 2).T
        return Layer("squares", x, y, label, colour)

    selected_levels = [selected_level] if search.chosen else []
    layers = (
        make_square_layer(
            [index for index in visible_levels if index not in selected_levels], tr("In the best model"), BLUE
        ),
        make_square_layer(selected_levels, tr("Chosen model"), ORANGE),
    )
    sizes = tuple(str(search.levels[index].size) for index in visible_levels)
    is_truncated = len(counts) > len(ticks) or len(visible_levels) < len(nonempty_levels)
    note = tr("Only the commonest terms and the sizes near the chosen one are shown.") if is_truncated else ""
    return Chart(tr("Map of terms"), search.axis_labels[0], "", layers, sizes, ticks, note=note)
