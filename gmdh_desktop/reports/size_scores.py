"""The scores of a subset method side by side, each with its own best model size."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gmdh_desktop.common.elements import ReportTable
from gmdh_engine.arrays import Floats
from gmdh_engine.i18n import TranslatableText, make_text, tr
from gmdh_engine.result import Level
from gmdh_engine.subsets import CV_STANDARD_ERROR, SCORES

_TITLES = {
    "rss": make_text("Sum of squared errors (RSS)"),
    "r2": make_text("Share explained (R²)"),
    **SCORES,
}
_HEADINGS: dict[str, TranslatableText | str] = {
    "rss": "RSS",
    "r2": "R²",
    "cp": "Cp",
    "aic": "AIC",
    "bic": "BIC",
    "adj_r2": make_text("Adj. R²"),
    "cv": make_text("CV error"),
    "ebic": "EBIC",
    "likelihood_aic": "AIC (R)",
    "likelihood_bic": "BIC (R)",
}
_HIGHER_IS_BETTER = ("r2", "adj_r2")


@dataclass(frozen=True, eq=False)
class ScoreCurve:
    """One score's value at each level. `best_index` is its best level; a tie goes to the smallest size."""

    title: str
    values: Floats
    best_index: int
    is_higher_better: bool
    standard_errors: Floats | None


def build_score_curves(levels: Sequence[Level]) -> dict[str, ScoreCurve]:
    """Return the scores that every level has, by name. Empty unless `levels` are of a subset method."""
    if not levels or not all(level.scores for level in levels):
        return {}
    scores = [{"rss": level.models[0].rss} | level.scores for level in levels]
    sizes = [level.size for level in levels]
    curves = {}
    for name in _HEADINGS:
        if all(level_scores.get(name) is not None for level_scores in scores):
            values = np.array([level_scores[name] for level_scores in scores], dtype=np.float64)
            is_higher_better = name in _HIGHER_IS_BETTER
            curves[name] = ScoreCurve(
                str(_TITLES[name]),
                values,
                int(np.lexsort((sizes, -values if is_higher_better else values))[0]),
                is_higher_better,
                np.array([level.scores[CV_STANDARD_ERROR] for level in levels])
                if name == "cv" and CV_STANDARD_ERROR in levels[0].scores
                else None,
            )
    return curves


def build_score_table(levels: Sequence[Level], size_label: str) -> ReportTable | None:
    if not (curves := build_score_curves(levels)):
        return None
    sizes = [level.size for level in levels]
    is_size = all(level.size == len(level.models[0].terms) for level in levels)
    # Each column is (heading, cells, hint, best row).
    columns: list[tuple[str, Sequence[float], str, int | None]] = [
        (tr("Terms") if is_size else tr("Step"), sizes, size_label, None),
        *(
            (str(_HEADINGS[name]), curve.values.tolist(), curve.title, curve.best_index)
            for name, curve in curves.items()
        ),
        *(
            (tr("Std. error"), curve.standard_errors.tolist(), curve.title, None)
            for curve in curves.values()
            if curve.standard_errors is not None
        ),
        (tr("Candidates"), [level.candidate_count for level in levels], "", None),
    ]
    best_sizes = "; ".join(
        f"{_HEADINGS[name]}: {sizes[curve.best_index]}"
        for name, curve in curves.items()
        if name in SCORES and not name.startswith("likelihood")
    )
    note = tr(
        "★ Best by each score: {sizes}. RSS and R² never get worse as terms are added.", sizes=best_sizes
    )
    header, cells, hints, best_rows = zip(*columns, strict=True)
    return ReportTable(tr("Selection rows"), header, cells, note, hints, best_rows=best_rows)
