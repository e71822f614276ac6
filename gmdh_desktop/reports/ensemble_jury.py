"""Condorcet's jury formula for a member accuracy p and a member count M of the user's choice."""

import numpy as np

from gmdh_desktop.common.elements import ORANGE, Chart, Layer
from gmdh_desktop.common.formatting import format_percent
from gmdh_desktop.workflow.run import Run
from gmdh_engine.ensembles import BaggingResult, CommitteeResult, compute_majority_probability
from gmdh_engine.i18n import tr

MAX_VOTER_COUNT = 10_000
_EXAMPLE_ACCURACY = 0.6


def suggest_jury(run: Run) -> tuple[float, int]:
    """Return the members' mean validation accuracy, or an example for regression, and their count."""
    result, accuracy = run.result, _EXAMPLE_ACCURACY
    if isinstance(result, BaggingResult) and result.accuracy_curve is not None:
        accuracy = result.accuracy_curve.member_accuracy
    elif isinstance(result, CommitteeResult) and run.setup.task == "class":
        accuracy = 1 - float(np.mean(result.errors))
    return round(accuracy, 3), result.levels[-1].size


def describe_jury(accuracy: float, voter_count: int) -> str:
    text = tr(
        "With p = {p} and M = {count}, the majority of independent voters is right in {share} of cases.",
        p=accuracy,
        count=voter_count,
        share=format_percent(float(compute_majority_probability(voter_count, accuracy))),
    )
    return text if voter_count % 2 else f"{text} {tr('A tie counts as wrong.')}"


def build_jury_chart(accuracy: float, voter_count: int) -> Chart:
    # The formula counts a tie as an error, so even counts would give a sawtooth curve.
    counts, chosen = np.arange(1, max(voter_count, 9) + 2, 2), np.array([voter_count])
    layers = (
        Layer(
            "line",
            counts.astype(np.float64),
            100 * compute_majority_probability(counts, accuracy),
            tr("Odd M"),
        ),
        Layer(
            "star",
            chosen.astype(np.float64),
            100 * compute_majority_probability(chosen, accuracy),
            f"M = {voter_count}",
            ORANGE,
        ),
    )
    note = tr("P = Σ C(M, i) · p^i · (1 − p)^(M − i), summed over i > M/2")
    return Chart(tr("Jury formula"), tr("Voters"), tr("Right, %"), layers, x_integer=True, note=note)
