"""The levels of a search with the decisions of its stopping rule, as a table and as JSON."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from gmdh_desktop.common.elements import ReportTable, drop_blank_columns, make_report_table
from gmdh_engine.i18n import tr
from gmdh_engine.result import Level, LevelDecision


def build_levels_json(levels: Sequence[Level]) -> list[dict[str, Any]]:
    return [
        {"size": level.size, "quality": level.quality, "candidates": level.candidate_count}
        | ({"scores": level.scores} if level.scores else {})
        | (asdict(level.decision) if level.decision else {})
        for level in levels
    ]


def build_gain_table(
    levels: Sequence[Level], axis_labels: tuple[str, str], rule_sentences: Sequence[str]
) -> ReportTable:
    """Return a row for each level. `rule_sentences` is empty unless GMDH's stopping rule was applied.

    Without a decision, the gain is measured from the previous level.
    """
    quality_by_size = {level.size: level.quality for level in levels}
    rows = []
    for index, level in enumerate(levels):
        previous_size = levels[index - 1].size if index else None
        decision = level.decision or LevelDecision(False, previous_size)
        reference_size = decision.reference_size
        gain = None if reference_size is None else quality_by_size[reference_size] - level.quality
        outcome = _describe_decision(decision, gain) if level.decision else ""
        rows.append(
            (
                level.size,
                level.candidate_count,
                level.quality,
                gain,
                decision.rss_gain,
                decision.limit,
                outcome,
            )
        )
    quality_name = "E" if rule_sentences else tr("Criterion")
    columns = (
        (tr("Step"), axis_labels[0]),
        (tr("Candidates"), tr("The models that were scored, or ruled out by a bound.")),
        (quality_name, axis_labels[1]),
        (
            tr("Gain in E") if rule_sentences else tr("Gain"),
            tr("How far the criterion fell since the last step that was kept."),
        ),
        (tr("Gain in RSS"), tr("How far the best model's sum of squared errors on all rows fell.")),
        (tr("Limit"), tr("The least gain that is accepted. It applies to the gain in RSS, if one is shown.")),
        (tr("Decision"), ""),
    )
    sentences = list(rule_sentences)
    decisions = [level.decision for level in levels if level.decision]
    if any(decision.rss_gain is not None for decision in decisions):
        sentences.append(tr("E must fall, and the gain in RSS must reach the limit."))
    if len(decisions) > 1 and all(decision.limit == 0 for decision in decisions[1:]):
        sentences.append(tr("The lowest E wins."))
    if any(not decision.accepted for decision in decisions[:-1]):
        sentences.append(tr("The search may go past a rejected row to look for a better one."))
    header, hints = zip(*columns, strict=True)
    return drop_blank_columns(
        make_report_table(tr("Selection rows"), header, rows, " ".join(sentences), hints)
    )


def _describe_decision(decision: LevelDecision, gain: float | None) -> str:
    if gain is None:
        return tr("Starting point")
    if decision.accepted:
        return tr("Accepted")
    return tr("Below the limit") if decision.limit and gain > 0 else tr("E did not fall")
