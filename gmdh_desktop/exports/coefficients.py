"""Several models as one rectangular table. Its headings are not translated, because programs parse them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from gmdh_desktop.common.elements import ReportTable, make_report_table
from gmdh_desktop.common.formatting import contains_text
from gmdh_desktop.common.headings import translate_heading
from gmdh_desktop.reports.coefficients import build_coefficient_table
from gmdh_desktop.reports.factory import create_report
from gmdh_desktop.reports.inference import get_least_squares_statistics
from gmdh_desktop.reports.search import build_search_history
from gmdh_desktop.workflow.result import RunResult
from gmdh_desktop.workflow.run import Run, select_candidate
from gmdh_engine.ensembles import VotingClassifier
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.monitor import Monitor

type Record = dict[str, Any]

MODEL_SCOPES = ("chosen", "best", "all")
_MODEL_COLUMNS = ("model", "run", "method", "target", "selection_row", "place", "chosen")
_CRITERION_COLUMNS = ("criterion_name", "criterion")
_TERM_COLUMNS = ("equation", "term", "coefficient")
_STATISTIC_COLUMNS = {
    "standard_error": make_text("Std. error"),
    "t": "t",
    "p_value": "p",
    "lower": make_text("95% from"),
    "upper": make_text("95% to"),
    "beta": "β",
    "vif": "VIF",
}
_FIT_COLUMNS = ("rows_used", "r2", "adjusted_r2", "rss", "unseen_error")


@dataclass(frozen=True)
class ModelReference:
    """The candidate of `run_result` at the (level, rank) `position`, or its own model if None."""

    run_result: RunResult
    position: tuple[int, int] | None = None
    run_number: int = 1


def list_models(run_result: RunResult, scope: str = "chosen", run_number: int = 1) -> list[ModelReference]:
    """Return the run's own model, then its candidates in `scope`: "best" of each level, "all" or none."""
    positions = [
        position
        for position in build_search_history(run_result).candidate_indices
        if run_result.supports_prediction
        and position != run_result.result.chosen
        and (scope == "all" or (scope == "best" and position[1] == 0))
    ]
    return [ModelReference(run_result, position, run_number) for position in (None, *positions)]


def build_models_table(models: Sequence[ModelReference], monitor: Monitor | None = None) -> ReportTable:
    """Return a row for each term of each of `models`."""
    monitor = monitor or Monitor()
    records = []
    for index, reference in enumerate(models):
        monitor.raise_if_cancelled()
        monitor.report(make_text("Saving"), index / len(models))
        run_result = reference.run_result
        if reference.position is not None and isinstance(run_result, Run):
            run_result = select_candidate(run_result, *reference.position, monitor.make_silent())
        model_record = {"model": index + 1} | _describe_model(reference, run_result)
        records += [model_record | record for record in list(_iter_terms(run_result)) or [{}]]
    header = (*_MODEL_COLUMNS, *_CRITERION_COLUMNS, *_TERM_COLUMNS, *_STATISTIC_COLUMNS, *_FIT_COLUMNS)
    return _build_record_table(tr("Coefficients"), header, records)


def build_criteria_table(models: Sequence[ModelReference]) -> ReportTable:
    """Return a row for each level of each run in `models`, with every criterion that its method computed."""
    records = []
    for run_number, run_result in {model.run_number: model.run_result for model in models}.items():
        search = build_search_history(run_result)
        records += [
            {
                "run": run_number,
                "method": run_result.setup.method.key,
                "selection_row": level.size,
                "chosen": int(search.chosen is not None and search.chosen[0] == index),
                "candidates": level.candidate_count,
                "criterion_name": search.axis_labels[1],
                "criterion": level.quality,
            }
            | level.scores
            for index, level in enumerate(search.levels)
        ]
    header = ("run", "method", "selection_row", "chosen", "candidates", *_CRITERION_COLUMNS)
    return _build_record_table(tr("Selection rows"), header, records)


def _build_record_table(title: str, first_columns: Iterable[str], records: Sequence[Record]) -> ReportTable:
    header = list(dict.fromkeys([*first_columns, *(key for record in records for key in record)]))
    return make_report_table(
        title,
        [translate_heading(key) for key in header],
        [[record.get(key) for key in header] for record in records],
    )


def _describe_model(reference: ModelReference, run_result: RunResult) -> Record:
    """Return the columns that all terms share. `run_result` has the referenced model as its own."""
    search = build_search_history(run_result)
    record: Record = {
        "run": reference.run_number,
        "method": run_result.setup.method.key,
        "target": run_result.setup.target,
        "chosen": int(reference.position is None),
        "rows_used": run_result.used_row_count,
    }
    if search.chosen is not None:
        level, rank = search.levels[search.chosen[0]], search.chosen[1]
        record |= {"selection_row": level.size, "place": rank + 1}
        record |= {"criterion_name": search.axis_labels[1], "criterion": level.models[rank].score}
    if isinstance(run_result, Run):
        record["unseen_error"] = run_result.accuracy.error if run_result.accuracy else None
        if statistics := get_least_squares_statistics(run_result):
            record |= {"r2": statistics.r2, "adjusted_r2": statistics.adjusted_r2, "rss": statistics.rss}
    return record


def _iter_terms(run_result: RunResult) -> Iterator[Record]:
    model = run_result.result.model
    if not (isinstance(run_result, Run) and isinstance(model, VotingClassifier)):
        yield from _iter_table_records(create_report(run_result).build_coefficient_table(), run_result)
        return
    for number, (member, weight) in enumerate(zip(model.members, model.weights.tolist(), strict=True), 1):
        name = tr("Member {number}", number=number)
        member_run = replace(run_result, result=replace(run_result.result, model=member))
        yield {"equation": name, "term": tr("(weight)"), "coefficient": weight}
        for record in _iter_table_records(build_coefficient_table(member_run), member_run):
            yield record | {"equation": f"{name}: {record['equation']}"}


def _iter_table_records(table: ReportTable | None, run_result: RunResult) -> Iterator[Record]:
    """Yield a record for each coefficient in `table`, whose leading text columns end with the term.

    They are followed by one column of coefficients for each class score, or by a single one with statistics.
    """
    if table is None or not table.row_count:
        return
    first_number_column = next(i for i, cells in enumerate(table.columns) if not contains_text(cells))
    headings = table.header[first_number_column:]
    scores = {tr("score of {label}", label=str(label)) for label in run_result.result.model.class_labels}
    keys = {str(heading): key for key, heading in _STATISTIC_COLUMNS.items()}
    for row in zip(*table.columns, strict=True):
        *equation_names, term = row[:first_number_column]
        values = dict(zip(headings, row[first_number_column:], strict=True))
        equations = [heading for heading in headings if heading in scores]
        statistics = {keys.get(h, h): values[h] for h in headings[1:] if h not in scores}
        for heading in equations or headings[:1]:
            equation = heading if equations else ": ".join(equation_names) or run_result.output_name
            yield {"equation": equation, "term": term, "coefficient": values[heading]} | statistics
