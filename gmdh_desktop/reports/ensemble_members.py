"""One member's bootstrap sample and subspace, and every member's vote on one row."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from gmdh_desktop.common.elements import (
    FormulaText,
    ReportTable,
    drop_blank_columns,
    make_report_table,
)
from gmdh_desktop.common.formatting import format_percent
from gmdh_desktop.formulas.text import format_run_formula
from gmdh_desktop.workflow.assessing import get_actual_values
from gmdh_desktop.workflow.model_outputs import ModelOutputs, compute_model_outputs
from gmdh_desktop.workflow.run import Run
from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.ensembles import Bagging, BaggingResult, Committee, CommitteeResult, VotingClassifier
from gmdh_engine.i18n import join_list, tr
from gmdh_engine.models import Model
from gmdh_engine.monitor import Monitor

# Above this member count times row count, the samples are not redrawn to find one row in them.
_MAX_REDRAWN_CELLS = 50_000_000


@dataclass(frozen=True, eq=False)
class MemberDetails:
    """`run` has the member as its model. `sample` is None if the member was fitted on all rows."""

    run: Run
    formula: FormulaText
    description: str
    sample: ReportTable | None


def list_member_models(run: Run) -> tuple[Model, ...]:
    """Return the members' models; () for bagged regression saved by a version that did not keep them."""
    result = run.result
    if isinstance(result, CommitteeResult):
        return tuple(model for level in result.levels if (model := level.models[1].model))
    if isinstance(result, BaggingResult) and result.member_models:
        return result.member_models
    ensemble = _get_ensemble_model(run)
    return ensemble.members if isinstance(ensemble, VotingClassifier) else ()


def _get_ensemble_model(run: Run) -> Model:
    """Return the whole ensemble, even if the user has selected another model."""
    return run.result.levels[-1].models[0].model or run.model


class MemberInspector:
    """Describes the members of `run`. Construction rebuilds the problem, so it belongs in a worker."""

    def __init__(self, run: Run, monitor: Monitor) -> None:
        result, method = run.result, run.setup.method
        self._run, self._models, self._row_indices = run, list_member_models(run), run.row_indices
        self._sampler = None
        self._names = [str(number) for number in range(1, len(self._models) + 1)]
        if isinstance(result, BaggingResult):
            self._weights: Floats = result.members.weights
            # A version that did not keep the models may have drawn other samples.
            if result.member_models and isinstance(method, Bagging):
                self._sampler = method.create_sampler(run.build_problem(monitor))
        else:
            assert isinstance(result, CommitteeResult)
            assert isinstance(method, Committee)
            self._weights = np.array(result.weights)
            self._names = [str(member.title) for member in method.members[: len(self._models)]]

    @cached_property
    def _file_row_numbers(self) -> Ints:
        return np.fromiter(map(self._run.table.get_file_row_number, self._row_indices), dtype=np.intp)

    def describe_member(self, member_index: int) -> MemberDetails:
        run = self._run
        result = replace(run.result, model=self._models[member_index])
        member_run = replace(run, result=result, statistics=None, accuracy=None)
        formula = format_run_formula(member_run)
        if self._sampler is None:
            description = (
                tr("{method}, fitted on all rows.", method=self._names[member_index])
                if isinstance(result, CommitteeResult)
                else tr("This result was saved without its members' samples. Run it again to see them.")
            )
            return MemberDetails(member_run, formula, description, None)
        counts, columns = self._sampler.draw_counts(member_index), self._sampler.draw_columns(member_index)
        distinct_count = np.count_nonzero(counts)
        sample_text = tr(
            "Draws: {draws}. Different rows drawn: {distinct} of {rows} ({share}). Out of bag: {unseen}.",
            draws=counts.sum(),
            distinct=distinct_count,
            rows=len(counts),
            share=format_percent(distinct_count / len(counts)),
            unseen=len(counts) - distinct_count,
        )
        subspace_text = (
            tr("Subspace: {terms}.", terms=join_list(run.term_names[column] for column in columns))
            if self._sampler.uses_subspace
            else tr("Subspace: all inputs.")
        )
        order = np.argsort(self._row_indices)
        sample = ReportTable(
            tr("Bootstrap sample of member {number}", number=member_index + 1),
            (tr("Row"), tr("Times drawn"), tr("Role")),
            (
                self._file_row_numbers[order],
                counts[order],
                np.array([tr("Out of bag"), tr("In the sample")], dtype=object)[np.sign(counts[order])],
            ),
        )
        return MemberDetails(member_run, formula, f"{sample_text} {subspace_text}", sample)

    def describe_votes(self, row_index: int, monitor: Monitor) -> tuple[str, ReportTable]:
        """Return the ensemble's answer for the table's row `row_index`, and a table of the members' own."""
        run, ensemble = self._run, _get_ensemble_model(self._run)
        preprocessor, labels = run.preprocessor, ensemble.class_labels
        raw_values = preprocessor.extract_raw_values(run.table, row_indices=np.array([row_index]))

        def predict_row(model: Model) -> ModelOutputs:
            return compute_model_outputs(preprocessor, model, raw_values, np.arange(1), monitor, run.cutoff)

        def convert_to_cell(value: float) -> str | float | None:
            if np.isnan(value):
                return None
            return (str(labels[int(value)]) if value >= 0 else tr("Undecided")) if labels else float(value)

        positions = np.flatnonzero(self._row_indices == row_index)
        draw_counts: list[int | None] = [None] * len(self._models)
        if (
            self._sampler
            and len(positions)
            and len(self._models) * len(self._row_indices) <= _MAX_REDRAWN_CELLS
        ):
            member_indices = monitor.iter_until_cancelled(range(len(self._models)))
            draw_counts = [int(self._sampler.draw_counts(index)[positions[0]]) for index in member_indices]
        rows = []
        for name, model, weight, count in zip(
            self._names, self._models, self._weights, draw_counts, strict=True
        ):
            outputs = predict_row(model)
            value = outputs.formula_values[0]
            probability = None
            if outputs.probabilities is not None and not np.isnan(value):
                probability = 100 * outputs.probabilities[0, int(value)]
            usage = "" if count is None else tr("In the sample") if count else tr("Out of bag")
            rows.append((name, convert_to_cell(value), probability, float(weight), count, usage))
        header = (
            tr("Member"),
            tr("Vote") if labels else tr("Predicted"),
            tr("Its chance, %"),
            tr("Weight"),
            tr("Times drawn"),
            tr("Role"),
        )
        title = tr("The members on row {number:d}", number=run.table.get_file_row_number(row_index))
        outputs = predict_row(ensemble)
        sentences = _describe_outputs(outputs, convert_to_cell(outputs.values[0]), labels)
        if preprocessor.log_target:
            sentences.append(tr("The members are averaged on the logarithmic scale."))
        if len(positions):
            actual = convert_to_cell(get_actual_values(run)[positions[0]])
            sentences.append(tr("Actual: {value}.", value=actual))
        else:
            sentences.append(tr("This row was not used in the fit."))
        return " ".join(sentences), drop_blank_columns(make_report_table(title, header, rows))


def _describe_outputs(
    outputs: ModelOutputs, answer: str | float | None, labels: tuple[object, ...]
) -> list[str]:
    if answer is None:
        return [tr("The ensemble has no answer, as this row lacks a value that it needs.")]
    sentences = [tr("The ensemble's answer: {value}.", value=answer)]
    if outputs.vote_fractions is not None:
        fractions = outputs.vote_fractions[0]
        shares = [
            f"{labels[code]} {format_percent(fractions[code])}"
            for code in np.argsort(-fractions)
            if fractions[code]
        ]
        sentences.append(tr("Votes: {shares}.", shares="; ".join(shares)))
    return sentences
