"""Tables and text that summarize an ensemble and the variation between its members."""

from dataclasses import astuple

import numpy as np

from gmdh_desktop.common.elements import ReportTable, drop_blank_columns, make_report_table
from gmdh_desktop.common.formatting import format_percent
from gmdh_desktop.formulas.text import format_expression_name
from gmdh_desktop.printers.text import deduplicate_names
from gmdh_desktop.reports.in_sample import iter_matrix_chunks
from gmdh_desktop.workflow.run import Run
from gmdh_engine.ensembles import MEMBER_SCORES, BaggingResult, Committee, CommitteeResult, VotingClassifier
from gmdh_engine.i18n import tr
from gmdh_engine.monitor import Monitor
from gmdh_engine.result import Result


def is_ensemble(result: Result) -> bool:
    return isinstance(result, BaggingResult | CommitteeResult)


def build_ensemble_tables(run: Run) -> list[ReportTable]:
    result, method = run.result, run.setup.method
    if isinstance(result, BaggingResult):
        return [
            _build_terms_table(run, result),
            _build_scores_table(run, result),
            _build_members_table(run, result),
        ]
    if not isinstance(result, CommitteeResult) or not isinstance(method, Committee):
        return []
    rows = [
        (str(member.title), level.models[1].model.size if level.models[1].model else None, weight, error)
        for member, level, weight, error in zip(
            method.members, result.levels, result.weights, result.errors, strict=False
        )
    ]
    header = (tr("Method"), tr("Terms"), tr("Weight"), str(method.get_axis_labels()[1]))
    return [make_report_table(tr("Members"), header, rows, _describe_error_scale(run))]


def describe_ensemble(run: Run, monitor: Monitor | None = None) -> str:
    """Describe the ensemble's size and out-of-bag error and, for a vote, the tied and undecided rows."""
    result, model = run.result, run.model
    sentences = [str(result.reason)]
    if isinstance(result, BaggingResult) and (out_of_bag := result.out_of_bag) is not None:
        if out_of_bag.confusion is None:
            sentences.append(tr("Out of bag, the typical error is {error}.", error=out_of_bag.error))
            sentences.append(_describe_error_scale(run))
        else:
            sentences.append(
                tr(
                    "Out of bag, the vote is right in {share} of cases.",
                    share=format_percent(1 - out_of_bag.error),
                )
            )
    if isinstance(model, VotingClassifier):
        row_indices = run.row_indices
        tallies = map(model.poll, iter_matrix_chunks(run, row_indices, monitor))
        tie_count, undecided_count = np.sum(
            [(tally.tied.sum(), tally.undecided.sum()) for tally in tallies], axis=0
        )
        sentences.append(
            tr(
                "Tied votes: {ties}. Undecided: {undecided} of {rows} fitted rows.",
                ties=tie_count,
                undecided=undecided_count,
                rows=len(row_indices),
            )
        )
        if tie_count:
            sentences.append(tr("A tie goes to the commoner class."))
    return " ".join(filter(None, sentences))


def find_stable_model(run: Run) -> tuple[int, int] | None:
    """Return the (level, rank) of bagging's stability selection model, or None if there is none."""
    levels = run.result.levels
    has_stable_model = isinstance(run.result, BaggingResult) and len(levels[-1].models) > 1
    return (len(levels) - 1, 1) if has_stable_model else None


def get_member_term_names(run: Run, result: BaggingResult) -> tuple[str, ...]:
    return deduplicate_names([format_expression_name(run.preprocessor, term.part) for term in result.terms])


def get_output_names(run: Run, result: BaggingResult) -> list[str]:
    """Return the name of each linear output: the target, or a class score."""
    output_count = len(result.intercepts)
    if not run.model.class_labels:
        return [f"ln({run.setup.target})" if run.preprocessor.log_target else run.setup.target] * output_count
    classes = run.model.class_labels
    return [tr("score of {label}", label=str(label)) for label in classes[len(classes) - output_count :]]


def _describe_error_scale(run: Run) -> str:
    return tr("The errors are on the logarithmic scale.") if run.preprocessor.log_target else ""


def _make_interval_header(result: BaggingResult) -> tuple[str, ...]:
    confidence_text = format_percent(result.confidence)
    return (
        tr("Mean"),
        tr("Spread"),
        tr("{share} from", share=confidence_text),
        tr("{share} to", share=confidence_text),
    )


def _build_terms_table(run: Run, result: BaggingResult) -> ReportTable:
    outputs = get_output_names(run, result)
    is_multi_output = len(outputs) > 1
    rows: list[tuple[object, ...]] = []
    for name, term in zip(get_member_term_names(run, result), result.terms, strict=True):
        term_cells = (name, "✓" * term.stable, 100 * term.frequency)
        rows += [
            (
                *term_cells,
                output * is_multi_output,
                effect.positive_count,
                effect.negative_count,
                *astuple(effect.coefficient),
            )
            for output, effect in zip(outputs, term.effects, strict=True)
        ] or [(*term_cells, *[None] * 7)]
    for output, summary in zip(outputs, result.intercepts, strict=True):
        rows.append((tr("(constant)"), "", None, output * is_multi_output, None, None, *astuple(summary)))
    header = (
        tr("Term"),
        tr("Stable"),
        tr("Chosen, %"),
        tr("Class"),
        "> 0",
        "< 0",
        *_make_interval_header(result),
    )
    sign_hint = tr("The members in which the coefficient has this sign.")
    note = tr("A member that left a term out counts as a coefficient of 0.") if outputs else ""
    hints = ("", "", "", "", sign_hint, sign_hint, "", tr("Standard deviation"), "", "")
    return drop_blank_columns(make_report_table(tr("Terms of the members"), header, rows, note, hints))


def _build_scores_table(run: Run, result: BaggingResult) -> ReportTable:
    rows = [(str(MEMBER_SCORES[key]), *astuple(summary)) for key, summary in result.scores.items()]
    return make_report_table(
        tr("Bootstrap intervals"),
        (tr("Measure"), *_make_interval_header(result)),
        rows,
        _describe_error_scale(run),
    )


def _build_members_table(run: Run, result: BaggingResult) -> ReportTable:
    members, names, outputs = (
        result.members,
        get_member_term_names(run, result),
        get_output_names(run, result),
    )
    header = [tr("Member"), tr("Weight"), tr("Terms"), *(str(MEMBER_SCORES[key]) for key in members.scores)]
    member_numbers = np.arange(1, len(members.weights) + 1)
    columns = [member_numbers, members.weights, members.selected.sum(axis=1), *members.scores.values()]
    for output, name in enumerate(outputs):
        header += [f"{term} ({name})" if len(outputs) > 1 else term for term in (tr("(constant)"), *names)]
        columns += [members.intercepts[:, output], *members.coefficients[:, output].T]
    if not outputs:
        header += names
        columns += list(members.selected.T.astype(np.intp))
    return ReportTable(tr("Members"), tuple(header), tuple(columns))
