"""Summarizes the members of a bagged ensemble: term selection frequencies and coefficient distributions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from gmdh_engine.arrays import Floats, Mask
from gmdh_engine.classification.model import LogisticModel
from gmdh_engine.ensembles.bootstrap import BootstrapSummary, summarize_bootstrap
from gmdh_engine.ensembles.members import Member
from gmdh_engine.expressions import Clip, Compound, Expression, Function, Hinge, Input
from gmdh_engine.i18n import make_text
from gmdh_engine.models import AdditiveModel, LinearModel, Model
from gmdh_engine.problem import Problem
from gmdh_engine.serializable import Serializable

MEMBER_SCORES = {
    "r2": make_text("R² on the member's own sample"),
    "error": make_text("Error on the member's own sample (RMSE)"),
    "accuracy": make_text("Accuracy on the member's own sample"),
    "oob_r2": make_text("R² on unseen rows (out of bag)"),
    "oob_error": make_text("Error on unseen rows (out-of-bag RMSE)"),
    "oob_accuracy": make_text("Accuracy on unseen rows (out of bag)"),
}


@dataclass(frozen=True, eq=False)
class MemberTable(Serializable):
    """One row per member, with terms in the order of the result's `terms`.

    `selected` is (members, terms), `coefficients` is (members, outputs, terms) and `intercepts` is (members,
    outputs). Regression has one output, as does binary classification (the log-odds of the second class).
    Multiclass models have one per class. Networks have none, and their terms are their inputs. `scores` has
    the applicable keys of `MEMBER_SCORES`; an undefined score is None.
    """

    weights: Floats
    selected: Mask
    coefficients: Floats
    intercepts: Floats
    scores: dict[str, tuple[float | None, ...]]


@dataclass(frozen=True)
class TermEffect(Serializable):
    """A term's coefficient in one output: the number of members with each sign, and its distribution.

    `coefficient` uses 0 for the members that omit the term; `when_selected` excludes those members.
    """

    positive_count: int
    negative_count: int
    coefficient: BootstrapSummary
    when_selected: BootstrapSummary


@dataclass(frozen=True)
class TermSummary(Serializable):
    """`eligible_count` members had the inputs of `part` in their subspace; `selected_count` selected it."""

    part: Expression
    eligible_count: int
    selected_count: int
    stable: bool
    effects: tuple[TermEffect, ...]

    @property
    def frequency(self) -> float:
        return self.selected_count / self.eligible_count


def summarize_members(
    problem: Problem, members: Sequence[Member], weights: Floats, stable_fraction: float, confidence: float
) -> tuple[MemberTable, tuple[TermSummary, ...]]:
    """Return the member table and the term summaries, by descending selection frequency.

    A term is stable if at least `stable_fraction` of the eligible members select it with the same sign.
    """
    parts, selected, coefficients, intercepts = _build_coefficient_table([member.model for member in members])
    subspace_counts = Counter(member.columns for member in members)
    column_masks = np.zeros((len(subspace_counts), problem.column_count), dtype=np.bool_)
    for row, columns in zip(column_masks, subspace_counts, strict=True):
        row[list(columns)] = True
    terms = []
    for index, part in enumerate(parts):
        eligible_count = int(
            np.dot(column_masks[:, list(part.inputs)].all(axis=1), list(subspace_counts.values()))
        )
        effects = tuple(
            TermEffect(
                int(np.count_nonzero(values > 0)),
                int(np.count_nonzero(values < 0)),
                summarize_bootstrap(values, confidence),
                summarize_bootstrap(values[selected[:, index]], confidence),
            )
            for values in coefficients[:, :, index].T
        )
        selected_count = int(np.count_nonzero(selected[:, index]))
        same_sign_count = max(
            (max(effect.positive_count, effect.negative_count) for effect in effects), default=selected_count
        )
        terms.append(
            TermSummary(
                part,
                eligible_count,
                selected_count,
                same_sign_count / eligible_count >= stable_fraction,
                effects,
            )
        )
    order = sorted(range(len(terms)), key=lambda index: (-terms[index].frequency, parts[index].inputs))
    scores = _compute_member_scores(problem, members)
    table = MemberTable(
        weights / weights.sum(), selected[:, order], coefficients[:, :, order], intercepts, scores
    )
    return table, tuple(terms[index] for index in order)


def _compute_member_scores(
    problem: Problem, members: Sequence[Member]
) -> dict[str, tuple[float | None, ...]]:
    oob_losses = [member.oob_loss for member in members]
    if problem.classes:
        return {
            "accuracy": tuple(1 - member.loss for member in members),
            "oob_accuracy": tuple(None if loss is None else 1 - loss for loss in oob_losses),
        }
    variance = float(problem.y.var())
    return {
        "r2": tuple(
            1 - m.loss / m.target_variance if m.target_variance > 1e-9 * variance else None for m in members
        ),
        "error": tuple(member.loss**0.5 for member in members),
        "oob_r2": tuple(None if loss is None or not variance else 1 - loss / variance for loss in oob_losses),
        "oob_error": tuple(None if loss is None else loss**0.5 for loss in oob_losses),
    }


def _build_coefficient_table(models: Sequence[Model]) -> tuple[list[Expression], Mask, Floats, Floats]:
    """Return each term's most common variant, and `MemberTable`'s selected, coefficients and intercepts."""
    rows = [row for model in models if (row := _extract_coefficients(model)) is not None]
    if len(rows) < len(models):
        rows = [(model.inputs, np.empty((0, len(model.inputs))), np.empty(0)) for model in models]
    variants: dict[Expression, Counter[Expression]] = {}
    keys_by_terms = {}
    for terms, count in Counter(terms for terms, _, _ in rows).items():
        parts = [Input(term) if isinstance(term, int) else term for term in terms]
        keys_by_terms[terms] = [_normalize_term(part) for part in parts]
        for key, part in zip(keys_by_terms[terms], parts, strict=True):
            variants.setdefault(key, Counter())[part] += count
    index_by_key = {key: index for index, key in enumerate(variants)}
    indices_by_terms = {terms: [index_by_key[key] for key in keys] for terms, keys in keys_by_terms.items()}
    member_indices = np.repeat(np.arange(len(rows)), [len(terms) for terms, _, _ in rows])
    index = np.array([index for terms, _, _ in rows for index in indices_by_terms[terms]], dtype=np.intp)
    selected = np.zeros((len(rows), len(variants)), dtype=np.bool_)
    selected[member_indices, index] = True
    intercepts = np.array([intercept for _, _, intercept in rows])
    coefficients = np.zeros((*intercepts.shape, len(variants)))
    for output, values in enumerate(np.hstack([values for _, values, _ in rows])):
        np.add.at(coefficients[:, output], (member_indices, index), values)
    return [counter.most_common(1)[0][0] for counter in variants.values()], selected, coefficients, intercepts


def _extract_coefficients(model: Model) -> tuple[tuple[Expression | int, ...], Floats, Floats] | None:
    """Return the terms, (outputs, terms) coefficients and intercepts, or None if `model` is not additive.

    The terms of a `LinearModel` are column indices.
    """
    if isinstance(model, AdditiveModel):
        terms = model.terms if isinstance(model, LinearModel) else model.parts
        return terms, model.coefficients[None], np.array([model.intercept])
    if isinstance(model, LogisticModel) and not model.basis.assignments:
        first_output = 1 if len(model.classes) == 2 else 0
        return model.parts, model.coefficients[first_output:], model.intercepts[first_output:]
    return None


def _normalize_term(part: Expression) -> Expression:
    """Return `part` without its clip bounds and knots, which depend on each member's sample."""
    if isinstance(part, Clip):
        return _normalize_term(part.operand)
    if isinstance(part, Hinge):
        return Hinge(_normalize_term(part.operand), 0.0, part.increasing)
    if isinstance(part, Function):
        return replace(part, operand=_normalize_term(part.operand))
    if isinstance(part, Compound):
        return replace(part, operands=tuple(map(_normalize_term, part.operands)))
    return part
