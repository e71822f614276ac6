"""Charts of a bagged ensemble: selection frequencies, coefficient intervals and voting accuracy."""

from dataclasses import astuple

import numpy as np

from gmdh_desktop.common.elements import BLUE, GREY, ORANGE, Chart, Layer
from gmdh_desktop.common.formatting import format_percent
from gmdh_desktop.reports.ensembles import get_member_term_names, get_output_names
from gmdh_desktop.reports.sampling import sample_plot_indices
from gmdh_desktop.workflow.run import Run
from gmdh_engine.arrays import Floats
from gmdh_engine.ensembles import Bagging, BaggingResult, VotingAccuracyCurve
from gmdh_engine.i18n import tr

_MAX_PLOTTED_TERMS = 16
_MAX_PLOTTED_CLASSES = 6


def build_ensemble_charts(run: Run) -> dict[str, Chart]:
    result, method = run.result, run.setup.method
    if not isinstance(result, BaggingResult) or not isinstance(method, Bagging):
        return {}
    charts = {}
    if result.terms:
        charts["frequency"] = _build_frequency_chart(run, result, method.stable_share)
        for output_index, name in enumerate(get_output_names(run, result)[:_MAX_PLOTTED_CLASSES]):
            charts[f"spread {output_index}"] = _build_coefficient_interval_chart(
                run, result, output_index, name
            )
    if result.accuracy_curve is not None:
        charts["jury"] = _build_voting_accuracy_chart(result.accuracy_curve)
    return charts


def _build_term_axis(run: Run, result: BaggingResult) -> tuple[tuple[str, ...], Floats, str]:
    """Return the tick labels and y positions of the most frequent terms, and a note if some are omitted."""
    names = get_member_term_names(run, result)
    ticks = names[:_MAX_PLOTTED_TERMS][::-1]
    note = tr("The terms most often chosen are shown.") if len(ticks) < len(names) else ""
    return ticks, np.arange(len(ticks), dtype=np.float64)[::-1], note


def _make_horizontal_segments(
    start: Floats, end: Floats, y_positions: Floats, label: str, colour: str
) -> Layer:
    separators = np.full(len(y_positions), np.nan)
    x, y = np.column_stack([start, end, separators]), np.column_stack([y_positions, y_positions, separators])
    return Layer("line", x.ravel(), y.ravel(), label, colour)


def _make_vertical_line(x: float, y_positions: Floats, label: str = "") -> Layer:
    return Layer("dashes", np.full(2, x), np.array([-0.5, len(y_positions) - 0.5]), label, GREY)


def _build_frequency_chart(run: Run, result: BaggingResult, stable_share: float) -> Chart:
    ticks, y_positions, note = _build_term_axis(run, result)
    terms = result.terms[: len(ticks)]
    frequencies = np.array([100 * term.frequency for term in terms])
    layers = [
        _make_vertical_line(100 * stable_share, y_positions, tr("Stable from here")),
        _make_horizontal_segments(0 * frequencies, frequencies, y_positions, "", GREY),
    ]
    if len(result.intercepts) == 1:
        positive, negative = np.array(
            [
                (
                    100 * t.effects[0].positive_count / t.eligible_count,
                    100 * t.effects[0].negative_count / t.eligible_count,
                )
                for t in terms
            ]
        ).T
        layers.append(
            Layer("points", positive[positive > 0], y_positions[positive > 0], tr("With a plus"), BLUE)
        )
        layers.append(
            Layer("squares", negative[negative > 0], y_positions[negative > 0], tr("With a minus"), ORANGE)
        )
    else:
        layers.append(Layer("points", frequencies, y_positions))
    return Chart(
        tr("How often each term was chosen"), tr("Members, %"), "", tuple(layers), y_ticks=ticks, note=note
    )


def _build_coefficient_interval_chart(run: Run, result: BaggingResult, output_index: int, name: str) -> Chart:
    """Plot the coefficient intervals, each scaled by its term's standard deviation to share one axis."""
    ticks, y_positions, note = _build_term_axis(run, result)
    terms, preprocessor, row_indices = result.terms[: len(ticks)], run.preprocessor, run.row_indices
    row_indices = row_indices[sample_plot_indices(len(row_indices))]
    X = preprocessor.build_matrix(
        preprocessor.extract_raw_values(run.table, row_indices=row_indices), np.arange(len(row_indices))
    )
    scales = np.array([term.part.evaluate(X.T).std() for term in terms])
    means, _, lower_bounds, upper_bounds = (
        np.array([astuple(term.effects[output_index].coefficient) for term in terms]).T * scales
    )
    layers = (
        _make_vertical_line(0, y_positions),
        _make_horizontal_segments(
            lower_bounds,
            upper_bounds,
            y_positions,
            tr("{share} of the members", share=format_percent(result.confidence)),
            BLUE,
        ),
        Layer("points", means, y_positions, tr("Mean")),
    )
    title = tr("Spread of the coefficients: {name}", name=name)
    return Chart(
        title, tr("Effect of one standard deviation of the term"), "", layers, y_ticks=ticks, note=note
    )


def _build_voting_accuracy_chart(curve: VotingAccuracyCurve) -> Chart:
    # Condorcet's formula counts a tie as an error, so even sizes would give a sawtooth curve.
    odd_mask = curve.voter_counts % 2 == 1
    voter_counts = curve.voter_counts.astype(np.float64)
    layers = (
        Layer(
            "dashes",
            voter_counts[odd_mask],
            100 * curve.theoretical[odd_mask],
            tr("If they were independent (jury formula)"),
            ORANGE,
        ),
        Layer("line", voter_counts, 100 * curve.measured, tr("Measured out of bag")),
    )
    note = tr(
        "One member is right in {share} of cases. Members make the same mistakes, so a vote gains less.",
        share=format_percent(curve.member_accuracy),
    )
    return Chart(tr("What the vote gains"), tr("Voters"), tr("Right, %"), layers, x_integer=True, note=note)
