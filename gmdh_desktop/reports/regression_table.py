"""The rounded regression table of a publication, for one or several runs."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

import numpy as np

from gmdh_desktop.common.formatting import format_table_cell
from gmdh_desktop.formulas.text import format_template
from gmdh_desktop.reports.inference import Inference, describe_error_type, get_least_squares_statistics
from gmdh_desktop.reports.publication_table import PublicationTable
from gmdh_desktop.reports.statistics import (
    TEST_TEXTS,
    compute_fit_measures,
    describe_logit_refit,
    select_displayed_tests,
)
from gmdh_desktop.workflow.run import Run
from gmdh_engine.formula import ParametricModel
from gmdh_engine.i18n import format_number, make_text, tr
from gmdh_engine.statistics import SELECTION_BIAS_NOTE, compute_residual_tests

_STAR_LEVELS = (0.05, 0.01, 0.001)
_ERROR_DIGITS, _MAX_DECIMALS, _MAX_FIXED_POINT_VALUE = 3, 6, 1e9
_MEASURE_NAMES = {
    "r2": "R²",
    "adjusted_r2": make_text("Adjusted R²"),
    "predicted_r2": make_text("Predicted R²"),
    "residual_sd": make_text("Residual standard error"),
    "f": "F",
    **{key: texts[0] for key, texts in TEST_TEXTS.items()},
    "pseudo_r2": make_text("Pseudo-R² (McFadden)"),
    "log_likelihood": make_text("Log-likelihood"),
}


def build_regression_table(columns: Mapping[int, tuple[Run, Inference]]) -> PublicationTable:
    """Return a table with a column for each entry of `columns`, whose keys are the run numbers.

    Each coefficient has its standard error in the row below.
    """
    entries = list(columns.values())
    cells = [_format_estimates(inference) for _, inference in entries]
    names = sorted(dict.fromkeys(name for c in cells for name in c), key=lambda n: n == tr("(constant)"))
    body = tuple(
        ("" if line else name, *(column.get(name, ("", ""))[line] for column in cells))
        for name in names
        for line in (0, 1)
    )
    measures = [_format_measures(run, inference) for run, inference in entries]
    footer = [(tr("Observations"), *(format_number(run.used_row_count) for run, _ in entries))]
    footer += [
        (str(name), *(column.get(key, "") for column in measures))
        for key, name in _MEASURE_NAMES.items()
        if any(key in column for column in measures)
    ]
    headings = (
        f"({number}) " * (len(columns) > 1) + _format_response(run) for number, (run, _) in columns.items()
    )
    return PublicationTable(
        tr("Regression table"), (tr("Term"), *headings), body, tuple(footer), _build_note(columns)
    )


def _format_response(run: Run) -> str:
    if len(classes := run.model.class_labels) == 2:
        return f"{run.setup.target} = {classes[1]}"
    return f"ln({run.setup.target})" if run.preprocessor.log_target else run.target_label


def _build_note(columns: Mapping[int, tuple[Run, Inference]]) -> str:
    notes = [tr("Standard errors are in parentheses.")]
    numbers_by_note: dict[str, list[str]] = defaultdict(list)
    for number, (run, inference) in columns.items():
        for note in filter(None, _list_column_notes(run, inference)):
            numbers_by_note[note].append(f"({number})")
    notes += [note for note, numbers in numbers_by_note.items() if len(numbers) == len(columns)]
    notes += [
        f"{', '.join(numbers)}: {note}"
        for note, numbers in numbers_by_note.items()
        if len(numbers) < len(columns)
    ]
    stars = (f"{'*' * count} p < {format_number(level)}" for count, level in enumerate(_STAR_LEVELS, 1))
    return " ".join([*notes, "; ".join(stars) + "."])


def _list_column_notes(run: Run, inference: Inference) -> Iterator[str]:
    if isinstance(run.model, ParametricModel):
        yield tr("In {formula}.", formula=format_template(run.preprocessor, run.model))
    yield describe_error_type(run, inference.estimates)
    if levels := [f"{name} = {level}" for name, level in run.base_levels.items()]:
        yield tr("Base level, which the other values are compared with: {levels}.", levels="; ".join(levels))
    if inference.logit:
        yield tr("The coefficients are log-odds against “{base}”.", base=str(run.model.class_labels[0]))
        yield describe_logit_refit(inference)
    elif inference.is_logarithmic and not run.preprocessor.log_target:
        yield tr("On the logarithmic scale.")
    if run.setup.method.selects_terms:
        yield str(SELECTION_BIAS_NOTE)


def _format_estimates(inference: Inference) -> dict[str, tuple[str, str]]:
    """Return each estimate with its stars, and its standard error, both rounded to the same digit."""
    estimates, cells = inference.estimates, {}
    columns = (estimates.values, estimates.standard_errors, estimates.p)
    for name, (value, error, p_value) in zip(inference.names, np.transpose(columns).tolist(), strict=True):
        if math.isnan(error):
            if value:
                cells[name] = ("—" if math.isnan(value) else _format_signed(value), "")
            continue
        decimals = max(_ERROR_DIGITS - 1 - math.floor(math.log10(error)), 0)
        is_fixed_point = decimals <= _MAX_DECIMALS and max(abs(value), error) < _MAX_FIXED_POINT_VALUE
        value_spec, error_spec = (f",.{decimals}f",) * 2 if is_fixed_point else (".4g", ".2e")
        cells[name] = (
            _format_signed(value, value_spec) + _format_stars(p_value),
            f"({format_number(error, error_spec)})",
        )
    return cells


def _format_measures(run: Run, inference: Inference) -> dict[str, str]:
    cells = {
        key: _format_signed(value, ".3f" if key.endswith("r2") else "")
        for key, value in compute_fit_measures(inference).items()
    }
    if inference.fit:
        for key, residual_test in select_displayed_tests(compute_residual_tests(inference.fit)).items():
            cells[key] = format_table_cell(residual_test.statistic, ".3f") + _format_stars(
                residual_test.p_value
            )
    if inference.fit and not inference.fit.is_exact and get_least_squares_statistics(run):
        slopes = inference.estimates.combine_linearly(np.eye(len(inference.names))[1:])
        if test := slopes.compute_f_test():
            cells["f"] = format_number(test.statistic) + _format_stars(test.p_value)
    return cells


def _format_signed(value: float, spec: str = "") -> str:
    return re.sub("^-", "−", format_number(value, spec))


def _format_stars(p_value: float) -> str:
    return "*" * sum(p_value < level for level in _STAR_LEVELS)
